"""A deck's past: undo, redo, and going back to any earlier state."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from database import decks as stored
from database.connection import Connection
from database.decks import DeckRecord, RevisionRecord
from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import UserError
from deckbuilder.services import decks
from deckbuilder.services.decks.states import deck_of
from deckbuilder.services.workspace import Workspace


@dataclass(frozen=True, slots=True)
class Revision:
    number: int
    parent: int | None
    """The revision that this one changed."""
    made_at: datetime
    """In the user's time zone."""
    description: str
    deck: Deck
    current: bool

    def to_json(self) -> dict[str, Any]:
        return {
            "revision": self.number,
            "made_at": self.made_at.isoformat(),
            "description": self.description,
            "size": self.deck.size,
            "current": self.current,
        }


def history(workspace: Workspace, deck: Deck) -> list[Revision]:
    """Every state that the deck has had, the oldest first. Undone ones are kept too."""
    with workspace.database.read() as connection:
        record = decks.live_record(connection, deck.key)
        catalogue = workspace.catalogue
        return [
            Revision(
                r.number,
                r.parent,
                r.made_at.astimezone(),
                r.description,
                deck_of(r.state, catalogue, None),
                r.number == record.head,
            )
            for r in stored.revisions(connection, record.key)
        ]


def state_at(workspace: Workspace, deck: Deck, number: int) -> Deck:
    """The deck as one revision left it, as an unsaved deck."""
    with workspace.database.read() as connection:
        revision = _revision(connection, decks.live_record(connection, deck.key), number)
        return deck_of(revision.state, workspace.catalogue, None)


def undo(workspace: Workspace, deck: Deck) -> tuple[Deck, str]:
    """The deck after the undo, and the description of what was undone."""
    with workspace.database.write() as connection:
        record = decks.live_record(connection, deck.key)
        if record.parent is None:
            raise UserError(f"{record.name} has nothing to undo.")
        undone = _revision(connection, record, record.head).description
        target = _revision(connection, record, record.parent)
        return _go_to(workspace, connection, record, target, [*record.redo, record.head]), undone


def redo(workspace: Workspace, deck: Deck) -> tuple[Deck, str]:
    with workspace.database.write() as connection:
        record = decks.live_record(connection, deck.key)
        if not record.redo:
            raise UserError(f"{record.name} has nothing to redo.")
        target = _revision(connection, record, record.redo[-1])
        return _go_to(workspace, connection, record, target, record.redo[:-1]), target.description


def restore(workspace: Workspace, deck: Deck, number: int) -> Deck:
    """Go back to an earlier state as a new change, under the deck's present name."""

    def change(now: Deck) -> Deck:
        return replace(state_at(workspace, now, number), name=now.name)

    return decks.edit(workspace, deck.key, change, f"Restored revision {number}")


def _revision(connection: Connection, record: DeckRecord, number: int) -> RevisionRecord:
    if 0 < number < 2**31 and (found := stored.revisions(connection, record.key, number)):
        return found[0]
    raise UserError(f"{record.name} has no revision {number}.", "list-revisions")


def _go_to(
    workspace: Workspace,
    connection: Connection,
    record: DeckRecord,
    target: RevisionRecord,
    redo: list[int],
) -> Deck:
    deck = deck_of(target.state, workspace.catalogue, record.key)
    try:
        decks.take_name(workspace, connection, record.key, deck.name)
    except UserError:
        raise UserError(
            f'That would rename the deck to "{deck.name}", which another deck is now called. '
            "Rename that one first."
        ) from None
    stored.move_head(connection, record.key, target.number, redo)
    return deck
