"""`animo deck`: a deck's past."""

from typing import Annotated

from deckbuilder.cli.commands import Commands
from deckbuilder.cli.context import find_deck, open_workspace, saved_deck
from deckbuilder.cli.decks.output import show_change
from deckbuilder.cli.options import SavedDeck, argument, option
from deckbuilder.cli.output import answer, print_json, show_table, wants_json

app = Commands()

_STATE = "A deck, or NAME@3 for a saved deck as revision 3, or a named one, left it."


@app.command()
def history(
    deck: SavedDeck, every: Annotated[bool, option("--all", "List each edit of a sitting.")] = False
) -> None:
    """List the changes to a deck, a sitting to a row. The JSON has every revision."""
    from deckbuilder.services.decks import history

    revisions = history.history(open_workspace(), saved_deck(deck))
    sittings = history.sittings(revisions)
    if wants_json():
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
    deck: SavedDeck,
    name: Annotated[str, argument("NAME", 'Such as "Spring final". "" takes a name off.')],
    revision: Annotated[int | None, option("N", "By default, the deck as it is now.")] = None,
) -> None:
    """Name a state of a deck, for `deck restore` and DECK@NAME."""
    from deckbuilder.services.decks import history

    workspace, name = open_workspace(), " ".join(name.split())
    number = history.name_revision(workspace, saved_deck(deck), name, revision)
    now = f'is now "{name}"' if name else "has no name"
    answer({"revision": number, "name": name}, f"Revision {number} {now}.")


@app.command()
def undo(deck: SavedDeck) -> None:
    """Undo the last change to a deck."""
    from deckbuilder.services.decks import history

    after, undone = history.undo(open_workspace(), saved_deck(deck))
    show_change(after, f"Undid: {undone}.")


@app.command()
def redo(deck: SavedDeck) -> None:
    """Make the last undone change again."""
    from deckbuilder.services.decks import history

    after, redone = history.redo(open_workspace(), saved_deck(deck))
    show_change(after, f"Redid: {redone}.")


@app.command()
def restore(
    deck: SavedDeck,
    revision: Annotated[str, argument("REVISION", "A number or a name from `deck history`.")],
) -> None:
    """Take a deck back to an earlier state. This can be undone too."""
    from deckbuilder.services.decks import history

    workspace = open_workspace()
    found = saved_deck(deck)
    after = history.restore(workspace, found, history.revision_number(workspace, found, revision))
    show_change(after, f"Restored revision {revision}.")


@app.command()
def diff(
    first: Annotated[str, argument("FIRST", _STATE)],
    second: Annotated[str, argument("SECOND", _STATE)],
) -> None:
    """Show the cards that turn the first deck into the second."""
    a, b = find_deck(first), find_deck(second)
    changes = a.changes_to(b)
    data = {"a": a.name, "b": b.name, "changes": [change.to_json() for change in changes]}
    answer(data, "\n".join(map(str, changes)) or "They hold the same cards.")
