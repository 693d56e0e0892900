"""`animo collection`: lending cards, and all that is out."""

from typing import Annotated

import typer

from deckbuilder.cli.collection.holdings import choose
from deckbuilder.cli.collection.options import (
    Every,
    Matching,
    OfCondition,
    OfFinish,
    OfLocation,
    OfOwner,
    text,
)
from deckbuilder.cli.collection.saving import ListFile, save_list
from deckbuilder.cli.context import open_workspace
from deckbuilder.cli.options import CardArgument, Count, Force, Json, Paper
from deckbuilder.cli.output import note, print_json, say
from deckbuilder.cli.owned import show_by_location, show_entry, table_lines
from deckbuilder.model.errors import UserError
from deckbuilder.model.text import counted

app = typer.Typer()


@app.command()
def lend(
    ctx: typer.Context,
    card: CardArgument,
    to: Annotated[str, text("--to", "NAME", "Who borrows them.")],
    count: Count = 1,
    finish: OfFinish = None,
    condition: OfCondition = None,
    location: OfLocation = None,
    owner: OfOwner = None,
    every: Every = False,
    matching: Matching = False,
    as_json: Json = False,
) -> None:
    """Record that someone has borrowed free copies of a card. `deck lend` lends a whole deck."""
    from deckbuilder.services.collection import holdings, loans

    workspace = open_workspace(ctx)
    details = holdings.Details(finish, condition, location, owner=owner)
    with workspace.database.write():
        entry = loans.lend(workspace, choose(workspace, card, details, count, every, matching), to)
    show_entry(entry, as_json)


@app.command("return")
def return_(
    ctx: typer.Context,
    card: CardArgument,
    count: Count = 1,
    borrower: Annotated[str | None, text("--from", "NAME", "Who brought them back.")] = None,
    every: Annotated[bool, typer.Option("--all", help="All the copies that are lent.")] = False,
    as_json: Json = False,
) -> None:
    """Record that lent copies of a card have come back, and say where they go."""
    from deckbuilder.services.collection import listing, loans, plans

    if every and count != 1:
        raise UserError("Give --count or --all, not both.")
    workspace = open_workspace(ctx)
    with workspace.database.write():
        printings, notes = listing.printings_meant(workspace, card)
        back = loans.choose_returned(workspace, printings, borrower, None if every else count)
        entry = loans.take_back(workspace, back)
    note(*notes)
    if not as_json:
        show_by_location("Put back in", plans.by_location(workspace, back))
    show_entry(entry, as_json)


@app.command("loans")
def loans_(
    ctx: typer.Context,
    output: ListFile = None,
    force: Force = False,
    paper: Paper = "letter",
    as_json: Json = False,
) -> None:
    """List the cards and decks that are out, with whom and since when."""
    from deckbuilder.services.collection import loans
    from deckbuilder.services.collection.files import lists

    out = loans.loans(workspace := open_workspace(ctx))
    if output and save_list(workspace, lists.of_loans(out), output, force, paper, as_json):
        return
    total = sum(loan.lent.copies for loan in out)
    if as_json:
        print_json({"total": total, "loans": [loan.to_json() for loan in out]})
    elif out:
        rows = [(str(o.lent.copies), o.what, o.owner, o.borrower, o.since_when) for o in out]
        say(*table_lines(("Cards", "What", "Owner", "With", "Since"), rows))
        say("", f"{counted(total, 'card')} out.")
    else:
        note("Nothing is lent.")
