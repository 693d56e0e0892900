"""`animo collection`: the log of changes, undo and redo."""

from typing import TYPE_CHECKING, Annotated

import typer

from deckbuilder.cli.context import open_workspace
from deckbuilder.cli.options import Json
from deckbuilder.cli.output import note, print_json, say
from deckbuilder.cli.owned import show_entry, table_lines

if TYPE_CHECKING:
    pass

app = typer.Typer()


ChangeNumber = Annotated[
    int | None, typer.Argument(metavar="[NUMBER]", help="A number from `collection history`.")
]


@app.command()
def history(
    ctx: typer.Context,
    limit: Annotated[
        int, typer.Option(metavar="N", min=0, max=10**9, help="The latest N; 0 for all.")
    ] = 50,
    as_json: Json = False,
) -> None:
    """List the changes to the collection, the newest last."""
    from deckbuilder.services.collection import ledger

    entries = ledger.history(open_workspace(ctx), limit or None)[::-1]
    if as_json:
        print_json([entry.to_json() for entry in entries])
    elif entries:
        rows = [(str(e.number), e.gain, e.when, e.label) for e in entries]
        say(*table_lines(("#", "Cards", "When", "Change"), rows, right=2))
        if entries[0].number > 1:
            note("--limit 0 lists the earlier changes too.")
    else:
        note("The collection has not been changed yet.")


@app.command()
def undo(ctx: typer.Context, number: ChangeNumber = None, as_json: Json = False) -> None:
    """Take back the last change, or any one by its number. A whole import is one change."""
    from deckbuilder.services.collection import ledger

    show_entry(ledger.undo(open_workspace(ctx), number), as_json)


@app.command()
def redo(ctx: typer.Context, number: ChangeNumber = None, as_json: Json = False) -> None:
    """Make an undone change again: the last that was undone, or one by its number."""
    from deckbuilder.services.collection import ledger

    show_entry(ledger.redo(open_workspace(ctx), number), as_json)
