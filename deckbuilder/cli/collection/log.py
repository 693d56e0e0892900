"""`animo collection`: the log of changes, undo and redo."""

from typing import Annotated

from deckbuilder.cli.commands import Commands
from deckbuilder.cli.context import open_workspace
from deckbuilder.cli.options import argument, option
from deckbuilder.cli.output import note, print_json, say, wants_json
from deckbuilder.cli.owned import show_entry, table_lines

app = Commands()


ChangeNumber = Annotated[int | None, argument("[NUMBER]", "A number from `collection history`.")]


@app.command()
def history(
    limit: Annotated[int, option("N", "The latest N; 0 for all.", min=0, max=10**9)] = 50,
) -> None:
    """List the changes to the collection, the newest last."""
    from deckbuilder.services.collection import ledger

    entries = ledger.history(open_workspace(), limit or None)[::-1]
    if wants_json():
        print_json([entry.to_json() for entry in entries])
    elif entries:
        rows = [(str(e.number), e.gain, e.when, e.label) for e in entries]
        say(*table_lines(("#", "Cards", "When", "Change"), rows, right=2))
        if entries[0].number > 1:
            note("--limit 0 lists the earlier changes too.")
    else:
        note("The collection has not been changed yet.")


@app.command()
def undo(number: ChangeNumber = None) -> None:
    """Take back the last change, or any one by its number. A whole import is one change."""
    from deckbuilder.services.collection import ledger

    show_entry(ledger.undo(open_workspace(), number))


@app.command()
def redo(number: ChangeNumber = None) -> None:
    """Make an undone change again: the last that was undone, or one by its number."""
    from deckbuilder.services.collection import ledger

    show_entry(ledger.redo(open_workspace(), number))
