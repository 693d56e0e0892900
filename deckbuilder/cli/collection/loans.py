"""`animo collection`: lending cards, and all that is out."""

from typing import Annotated

from deckbuilder.cli.collection.options import Copies, ListFile, find_printings
from deckbuilder.cli.commands import Commands
from deckbuilder.cli.context import open_workspace
from deckbuilder.cli.options import CardArgument, Count, option
from deckbuilder.cli.output import note, print_json, say, wants_json
from deckbuilder.cli.owned import show_by_location, show_entry, table_lines
from deckbuilder.model.errors import UserError
from deckbuilder.model.text import counted

app = Commands()


@app.command()
def lend(copies: Copies, to: Annotated[str, option("NAME", "Who borrows them.")]) -> None:
    """Record that someone has borrowed free copies of a card. `deck lend` lends a whole deck."""
    from deckbuilder.services.collection import loans

    workspace = open_workspace()
    with workspace.database.write():
        entry = loans.lend(workspace, copies.chosen(), to)
    show_entry(entry)


@app.command()
def return_(
    card: CardArgument,
    count: Count = 1,
    borrower: Annotated[str | None, option("--from NAME", "Who brought them back.")] = None,
    every: Annotated[bool, option("--all", "All the copies that are lent.")] = False,
) -> None:
    """Record that lent copies of a card have come back, and say where they go."""
    from deckbuilder.services.collection import loans, plans

    if every and count != 1:
        raise UserError("Give --count or --all, not both.")
    workspace = open_workspace()
    with workspace.database.write():
        printings = find_printings(card)
        back = loans.choose_returned(workspace, printings, borrower, None if every else count)
        entry = loans.take_back(workspace, back)
    if not wants_json():
        show_by_location("Put back in", plans.by_location(workspace, back))
    show_entry(entry)


@app.command()
def loans_(saving: ListFile) -> None:
    """List the cards and decks that are out, with whom and since when."""
    from deckbuilder.services.collection import loans
    from deckbuilder.services.collection.files import lists

    out = loans.loans(open_workspace())
    if saving.save(lists.of_loans(out)):
        return
    total = sum(loan.lent.copies for loan in out)
    if wants_json():
        print_json({"total": total, "loans": [loan.to_json() for loan in out]})
    elif out:
        rows = [(str(o.lent.copies), o.what, o.owner, o.borrower, o.since_when) for o in out]
        say(*table_lines(("Cards", "What", "Owner", "With", "Since"), rows))
        say("", f"{counted(total, 'card')} out.")
    else:
        note("Nothing is lent.")
