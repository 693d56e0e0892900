"""The one way in which the collection changes: a checked delta, logged so that it can be undone."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from database import collection_log as log
from database import holdings as stored
from database.collection_log import ChangeRecord
from database.connection import Connection
from database.holdings import Slot
from deckbuilder.model.errors import UserError
from deckbuilder.model.printing import Printing
from deckbuilder.services.collection import checks
from deckbuilder.services.collection.delta import Delta
from deckbuilder.services.owned import stock
from deckbuilder.services.workspace import Workspace


@dataclass(frozen=True, slots=True)
class LogEntry(ChangeRecord):
    """With its time in the user's zone."""

    @property
    def when(self) -> str:
        return f"{self.made_at:%Y-%m-%d %H:%M}"

    @property
    def gain(self) -> str:
        return f"{self.copies:+,}" if self.copies else ""

    @property
    def label(self) -> str:
        return f"(undone) {self.description}" if self.undone else self.description

    def to_json(self) -> dict[str, Any]:
        return {
            "change": self.number,
            "made_at": self.made_at.isoformat(),
            "description": self.description,
            "copies": self.copies,
            "undone": self.undone,
            "target": self.target,
        }


def commit(workspace: Workspace, delta: Delta, description: str) -> LogEntry:
    """Apply a delta and log it, or raise UserError and change nothing."""
    game = workspace.game.key
    with workspace.database.write() as connection:
        checks.require_possible(workspace, connection, delta)
        packed = _packed(delta, _deck_sizes(workspace, delta))
        _apply(workspace, connection, delta)
        copies = delta.holdings.total()
        return _entry(log.append(connection, game, description, copies, packed))


def history(workspace: Workspace, limit: int | None = None) -> list[LogEntry]:
    """The newest first."""
    with workspace.database.read() as connection:
        return [_entry(record) for record in log.latest(connection, workspace.game.key, limit)]


def logged(workspace: Workspace, number: int) -> Delta:
    """What a change did. It must be no undo or redo."""
    with workspace.database.read() as connection:
        packed = log.delta_of(connection, workspace.game.key, number)
        return _unpacked(packed, workspace.catalogue.by_key, backwards=False)


def undo(workspace: Workspace, number: int | None = None) -> LogEntry:
    """Take back a change, by default the last that still stands. Returns the undo's own entry."""
    with workspace.database.write() as connection:
        record = _meant(workspace, connection, number, log.last_standing, "undo")
        if record.undone:
            raise UserError(f"Change {record.number} is already undone.")
        return _replay(workspace, connection, record, backwards=True)


def redo(workspace: Workspace, number: int | None = None) -> LogEntry:
    """Make an undone change again, by default the one that was undone last."""
    with workspace.database.write() as connection:
        record = _meant(workspace, connection, number, log.last_undone, "redo")
        if not record.undone:
            raise UserError(f"Change {record.number} is not undone, so it cannot be redone.")
        return _replay(workspace, connection, record, backwards=False)


def merge_printing(workspace: Workspace, old: Printing, new: Printing) -> None:
    """Give one printing's copies and wishes to another.

    Call it in the transaction that merges them in the catalogue. The log keeps the old key, which
    the catalogue then reads as the new one.
    """
    game = workspace.game.key
    with workspace.database.write() as connection:
        held = stock.holdings_of(workspace, [old])
        delta = Delta().put(holding._replace(printing=new) for holding in held)
        for holding in held:  # Its printing may be `new` already, if the catalogue went first.
            delta.holdings[stock.slot_of(holding._replace(printing=old))] -= holding.copies
        for (key, exact), count in stored.wishes(connection, game).items():
            if key == old.key:
                delta.wishes[old.key, exact] -= count
                delta.wishes[new.key, exact] += count
        stored.adjust(connection, game, delta.holdings)
        stored.adjust_wishes(connection, game, delta.wishes)


def _meant(
    workspace: Workspace,
    connection: Connection,
    number: int | None,
    default: Callable[[Connection, str], ChangeRecord | None],
    verb: str,
) -> ChangeRecord:
    if number is None:
        if (last := default(connection, workspace.game.key)) is None:
            raise UserError(f"The collection has nothing to {verb}.")
        return last
    if (record := log.numbered(connection, workspace.game.key, number)) is None:
        raise UserError(f"There is no change {number}.", "list-changes")
    if record.target is not None:
        raise UserError(
            f"Entry {number} only records an undo or a redo. Undo or redo change "
            f"{record.target} itself."
        )
    return record


def _replay(
    workspace: Workspace, connection: Connection, record: ChangeRecord, *, backwards: bool
) -> LogEntry:
    game = workspace.game.key
    packed = log.delta_of(connection, game, record.number)
    delta = _unpacked(packed, workspace.catalogue.by_key, backwards)
    did, done = ("Undid", "undone") if backwards else ("Redid", "redone")
    try:
        checks.require_possible(workspace, connection, delta)
        checks.require_same_sleeves(workspace, packed["sizes"], backwards)
    except UserError as error:
        raise UserError(
            f"Change {record.number} ({record.description}) cannot be {done}. {error}"
        ) from None
    _apply(workspace, connection, delta)
    log.set_undone(connection, game, record.number, backwards)
    description = f"{did} change {record.number}: {record.description}"
    copies = delta.holdings.total()
    return _entry(log.append(connection, game, description, copies, record.number))


def _apply(workspace: Workspace, connection: Connection, delta: Delta) -> None:
    stock.adjust(workspace, delta.holdings)
    stored.adjust_wishes(connection, workspace.game.key, delta.wishes)
    for deck, (_, after) in delta.loans.items():
        stored.set_loan(connection, deck, after)
    stored.mark_for_decks(connection, workspace.game.key, delta.for_decks)


def _deck_sizes(workspace: Workspace, delta: Delta) -> list[tuple[int, int, int]]:
    """Each deck that a delta fills or empties, with its copies before and after."""
    gains: Counter[int] = Counter()
    for slot, count in delta.holdings.items():
        if slot.deck:
            gains[slot.deck] += count
    held = {d.key: d.copies for d in stock.sleeved_decks(workspace).values()} if gains else {}
    return [(key, held.get(key, 0), held.get(key, 0) + n) for key, n in gains.items() if n]


def _packed(delta: Delta, sizes: list[tuple[int, int, int]]) -> dict[str, Any]:
    return {
        "sizes": sizes,
        "holdings": [(*slot, count) for slot, count in delta.holdings.items() if count],
        "wishes": [(*slot, count) for slot, count in delta.wishes.items() if count],
        "loans": [(deck, *loans) for deck, loans in delta.loans.items()],
        "for_decks": delta.for_decks,
    }


def _unpacked(packed: dict[str, Any], printings: Mapping[int, Printing], backwards: bool) -> Delta:
    """With each key as the catalogue reads it now, since printings may have been merged."""
    delta, sign = Delta(), -1 if backwards else 1
    for key, *rest, count in packed["holdings"]:
        delta.holdings[Slot(printings[key].key, *rest)] += sign * count
    for key, exact, count in packed["wishes"]:
        delta.wishes[printings[key].key, exact] += sign * count
    for deck, *loans in packed["loans"]:
        before, after = ((loan[0], loan[1]) if loan else None for loan in loans[::sign])
        delta.loans[deck] = before, after
    delta.for_decks = {name: on != backwards for name, on in packed.get("for_decks", {}).items()}
    return delta


def _entry(r: ChangeRecord) -> LogEntry:
    return LogEntry(r.number, r.made_at.astimezone(), r.description, r.copies, r.undone, r.target)
