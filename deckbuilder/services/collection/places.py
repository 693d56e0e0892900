"""The boxes and binders that copies are kept in."""

from dataclasses import dataclass
from typing import Any

from database import holdings as stored
from deckbuilder.model.errors import UserError
from deckbuilder.model.holding import parse_location
from deckbuilder.model.text import counted, fold
from deckbuilder.search.names import suggest
from deckbuilder.services.cards import hint
from deckbuilder.services.collection import ledger
from deckbuilder.services.collection.delta import Delta
from deckbuilder.services.collection.ledger import LogEntry
from deckbuilder.services.owned import stock
from deckbuilder.services.workspace import Workspace

NOT_FOR_DECKS = "not for decks"


@dataclass(frozen=True, slots=True)
class Location:
    name: str
    free: int
    sleeved: int
    """Copies that came from here and are now in decks."""
    lent: int
    for_decks: bool

    @property
    def remark(self) -> str:
        remarks = [] if self.for_decks else [NOT_FOR_DECKS]
        remarks += [f"{self.sleeved:,} more in decks"] if self.sleeved else []
        remarks += [f"{self.lent:,} more lent"] if self.lent else []
        return ", ".join(remarks)

    def to_json(self) -> dict[str, Any]:
        counts = {"count": self.free, "sleeved": self.sleeved, "lent": self.lent}
        return {"name": self.name, **counts, "for_decks": self.for_decks}


def locations(workspace: Workspace) -> list[Location]:
    with workspace.database.read() as connection:
        rows = stored.locations(connection, workspace.game.key)
        closed = stock.not_for_decks(workspace)
    found = (
        Location(name, copies - sleeved - lent, sleeved, lent, fold(name) not in closed)
        for name, copies, sleeved, lent in rows
    )
    return sorted(found, key=lambda location: fold(location.name))


def known_location(workspace: Workspace, text: str) -> str:
    """A location that is in use, as it is spelled there. Raises UserError, with suggestions."""
    in_use = stock.locations(workspace)
    if (found := in_use.get(fold(parse_location(text)))) is None:
        close = hint([f'"{name}"' for name in suggest(text, in_use.values())])
        raise UserError(f'Nothing is kept in "{text}".{close}')
    return found


def mark(workspace: Workspace, text: str, *, for_decks: bool) -> LogEntry:
    """Say whether decks may take copies from a location. The mark outlasts its cards."""
    with workspace.database.write():
        name, closed = parse_location(text), stock.not_for_decks(workspace)
        if fold(name) in stock.locations(workspace) or fold(name) not in closed:
            name = known_location(workspace, text)
        state = "for decks" if for_decks else NOT_FOR_DECKS
        if (fold(name) not in closed) == for_decks:
            raise UserError(f"{name} is already marked as {state}.")
        delta = Delta(for_decks={fold(name): for_decks})
        return ledger.commit(workspace, delta, f"Marked {name} as {state}")


def relocate(workspace: Workspace, source: str, target: str) -> LogEntry:
    """Move all of a location, which also renames it. Its copies that are away follow."""
    with workspace.database.write():
        source, target = known_location(workspace, source), parse_location(target)
        in_use, closed = stock.locations(workspace), stock.not_for_decks(workspace)
        if fold(target) != fold(source):
            target = in_use.get(fold(target), target)
        before = [h for h in stock.all_holdings(workspace) if fold(h.location) == fold(source)]
        if not (delta := Delta().take(before).put(h._replace(location=target) for h in before)):
            raise UserError("Those copies are there already.")
        if fold(source) in closed and fold(target) not in {*in_use, *closed}:
            delta.for_decks = {fold(source): True, fold(target): False}
        moved = counted(stock.total(before), "card")
        return ledger.commit(workspace, delta, f"Moved all of {source} to {target} ({moved})")
