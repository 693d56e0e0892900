"""`animo deck`: a deck's past."""

from typing import Annotated

import typer

from deckbuilder.cli.context import find_deck, open_workspace
from deckbuilder.cli.decks.output import show_change
from deckbuilder.cli.options import Json, SavedDeck
from deckbuilder.cli.output import print_json, say, show_table

app = typer.Typer()

_STATE = "A deck, or NAME@3 for a saved deck as revision 3, or a named one, left it."


@app.command()
def history(
    ctx: typer.Context,
    deck: SavedDeck,
    every: Annotated[bool, typer.Option("--all", help="List each edit of a sitting.")] = False,
    as_json: Json = False,
) -> None:
    """List the changes to a deck, a sitting to a row. The JSON has every revision."""
    from deckbuilder.services import decks
    from deckbuilder.services.decks import history

    workspace = open_workspace(ctx)
    revisions = history.history(workspace, decks.saved(workspace, deck))
    sittings = history.sittings(revisions)
    if as_json:
        numbered = ((n, r) for n, sitting in enumerate(sittings, 1) for r in sitting.revisions)
        print_json([revision.to_json() | {"sitting": number} for number, revision in numbered])
        return
    rows = (
        (
            s.numbers,
            "now" if s.last.current else "",
            f"{s.last.made_at:%Y-%m-%d %H:%M}",
            str(s.last.deck.size),
            f'"{s.last.name}"  {s.description}' if s.last.name else s.description,
        )
        for s in ([history.Sitting((r,), None) for r in revisions] if every else sittings)
    )
    show_table(("Revision", "", "When", "Cards", "Change"), rows)


@app.command()
def name_revision(
    ctx: typer.Context,
    deck: SavedDeck,
    name: Annotated[str, typer.Argument(help='Such as "Spring final". "" takes a name off.')],
    revision: Annotated[
        int | None, typer.Option(metavar="N", help="By default, the deck as it is now.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Name a state of a deck, for `deck restore` and DECK@NAME."""
    from deckbuilder.services import decks
    from deckbuilder.services.decks import history

    workspace, name = open_workspace(ctx), " ".join(name.split())
    number = history.name_revision(workspace, decks.saved(workspace, deck), name, revision)
    if as_json:
        print_json({"revision": number, "name": name})
    else:
        say(f'Revision {number} is now "{name}".' if name else f"Revision {number} has no name.")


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
    revision: Annotated[str, typer.Argument(help="A number or a name from `deck history`.")],
    as_json: Json = False,
) -> None:
    """Take a deck back to an earlier state. This can be undone too."""
    from deckbuilder.services import decks
    from deckbuilder.services.decks import history

    workspace = open_workspace(ctx)
    found = decks.saved(workspace, deck)
    after = history.restore(workspace, found, history.revision_number(workspace, found, revision))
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
