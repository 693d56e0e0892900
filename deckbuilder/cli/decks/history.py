"""`animo deck`: a deck's past."""

from typing import Annotated

import typer

from deckbuilder.cli.context import find_deck, open_workspace
from deckbuilder.cli.decks.output import show_change
from deckbuilder.cli.options import Json, SavedDeck
from deckbuilder.cli.output import print_json, say, show_table

app = typer.Typer()

_STATE = "A deck, or NAME@3 for a saved deck as revision 3 left it."


@app.command()
def history(ctx: typer.Context, deck: SavedDeck, as_json: Json = False) -> None:
    """List every change to a deck."""
    from deckbuilder.services import decks
    from deckbuilder.services.decks import history

    workspace = open_workspace(ctx)
    revisions = history.history(workspace, decks.saved(workspace, deck))
    if as_json:
        print_json([revision.to_json() for revision in revisions])
        return
    rows = (
        (
            str(r.number),
            "now" if r.current else "",
            f"{r.made_at:%Y-%m-%d %H:%M}",
            str(r.deck.size),
            r.description,
        )
        for r in revisions
    )
    show_table(("Revision", "", "When", "Cards", "Change"), rows)


@app.command()
def undo(ctx: typer.Context, deck: SavedDeck, as_json: Json = False) -> None:
    """Undo the last change to a deck."""
    from deckbuilder.services import decks
    from deckbuilder.services.decks import history

    workspace = open_workspace(ctx)
    after, undone = history.undo(workspace, decks.saved(workspace, deck))
    show_change(workspace, after, f"Undid: {undone}.", as_json)


@app.command()
def redo(ctx: typer.Context, deck: SavedDeck, as_json: Json = False) -> None:
    """Make the last undone change again."""
    from deckbuilder.services import decks
    from deckbuilder.services.decks import history

    workspace = open_workspace(ctx)
    after, redone = history.redo(workspace, decks.saved(workspace, deck))
    show_change(workspace, after, f"Redid: {redone}.", as_json)


@app.command()
def restore(
    ctx: typer.Context,
    deck: SavedDeck,
    revision: Annotated[int, typer.Argument(help="A number from `deck history`.")],
    as_json: Json = False,
) -> None:
    """Take a deck back to an earlier state. This can be undone too."""
    from deckbuilder.services import decks
    from deckbuilder.services.decks import history

    workspace = open_workspace(ctx)
    after = history.restore(workspace, decks.saved(workspace, deck), revision)
    show_change(workspace, after, f"Restored revision {revision}.", as_json)


@app.command()
def diff(
    ctx: typer.Context,
    first: Annotated[str, typer.Argument(help=_STATE)],
    second: Annotated[str, typer.Argument(help=_STATE)],
    as_json: Json = False,
) -> None:
    """Show the cards that turn the first deck into the second."""
    workspace = open_workspace(ctx)
    a, b = find_deck(workspace, first), find_deck(workspace, second)
    changes = a.changes_to(b)
    if as_json:
        print_json({"a": a.name, "b": b.name, "changes": [change.to_json() for change in changes]})
    else:
        say("\n".join(map(str, changes)) or "They hold the same cards.")
