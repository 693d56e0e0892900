"""A deck's past: undo, redo, and going back to any earlier state."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from database import decks as stored
from database.connection import Connection
from database.decks import DeckRecord, RevisionRecord
from deckbuilder.model.deck import MAYBE, Deck
from deckbuilder.model.errors import UserError
from deckbuilder.model.text import fold
from deckbuilder.services import decks
from deckbuilder.services.decks.states import deck_of
from deckbuilder.services.workspace import Workspace

_BREAK = timedelta(minutes=30)
"""A longer pause starts a new sitting."""
_SMALL_EDITS = ("+", "-", "Tagged", "Untagged", "Changed", "Removed", "Renamed", "Edited")
_MOST_TOLD = 3
_LONGEST_NAME = 60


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
    name: str = ""

    def to_json(self) -> dict[str, Any]:
        return {
            "revision": self.number,
            "made_at": self.made_at.isoformat(),
            "description": self.description,
            "size": self.deck.size,
            "current": self.current,
            "name": self.name,
        }


@dataclass(frozen=True, slots=True)
class Sitting:
    """Revisions that were made one after another, told as one change."""

    revisions: tuple[Revision, ...]
    before: Revision | None

    @property
    def last(self) -> Revision:
        return self.revisions[-1]

    @property
    def numbers(self) -> str:
        return "-".join(dict.fromkeys(str(r.number) for r in (self.revisions[0], self.last)))

    @property
    def description(self) -> str:
        if len(self.revisions) == 1 or self.before is None:
            return self.last.description
        changes = self.before.deck.changes_to(self.last.deck)
        steps = [change.after - change.before for change in changes if change.zone != MAYBE]
        added, removed = sum(s for s in steps if s > 0), -sum(s for s in steps if s < 0)
        parts = [f"{added} in"] * bool(added) + [f"{removed} out"] * bool(removed)
        outcome = ", ".join(map(str, changes) if len(changes) <= _MOST_TOLD else parts)
        return f"{len(self.revisions)} edits: {outcome or 'the same cards in the deck'}"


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
                r.name,
            )
            for r in stored.revisions(connection, record.key)
        ]


def sittings(revisions: Sequence[Revision]) -> list[Sitting]:
    """A sitting ends at a pause, and at any state worth finding again.

    Those are a named one, the present one, and both sides of a restore, a tuning or an import.
    """
    by_number = {revision.number: revision for revision in revisions}
    runs: list[list[Revision]] = []
    for previous, revision in zip([None, *revisions], revisions, strict=False):
        if (
            previous is None
            or previous.name
            or previous.current
            or revision.made_at - previous.made_at > _BREAK
            or not all(r.description.startswith(_SMALL_EDITS) for r in (previous, revision))
        ):
            runs.append([])
        runs[-1].append(revision)
    return [Sitting(tuple(run), by_number.get(run[0].parent or 0)) for run in runs]


def name_revision(workspace: Workspace, deck: Deck, name: str, number: int | None = None) -> int:
    """Name a revision, by default the present one, and return its number. No name clears it."""
    name = " ".join(name.split())
    if name.isdecimal() or "@" in name or len(name) > _LONGEST_NAME or not name.isprintable():
        raise UserError(f"Give a name of up to {_LONGEST_NAME} characters: not a number, and no @.")
    with workspace.database.write() as connection:
        record = decks.live_record(connection, deck.key)
        number = _revision(connection, record, record.head if number is None else number).number
        for other in stored.revisions(connection, record.key):
            if name and fold(other.name) == fold(name) and other.number != number:
                raise UserError(f'Revision {other.number} is called "{other.name}" already.')
        stored.name_revision(connection, record.key, number, name)
    return number


def revision_number(workspace: Workspace, deck: Deck, text: str) -> int:
    """From a revision's number or its name."""
    if text.isdecimal():
        return int(text[:12])
    for revision in history(workspace, deck):
        if revision.name and fold(revision.name) == fold(text):
            return revision.number
    raise UserError(f'{deck.name} has no revision "{text}".', "list-revisions")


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
    """Go back to an earlier state as a new change, under the deck's present name and owner."""

    def change(now: Deck) -> Deck:
        return replace(state_at(workspace, now, number), name=now.name, owner=now.owner)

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
