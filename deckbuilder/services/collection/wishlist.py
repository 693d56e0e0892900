"""Cards that the player wants. Adding one to the collection crosses it off."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from database import holdings as stored
from deckbuilder.model.amounts import up_to
from deckbuilder.model.errors import UserError
from deckbuilder.model.holding import card_label
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import counted
from deckbuilder.services.collection import ledger, listing
from deckbuilder.services.collection.delta import Delta
from deckbuilder.services.collection.ledger import LogEntry
from deckbuilder.services.workspace import Workspace
from importers.limits import COPIES_PER_ROW


@dataclass(frozen=True, slots=True)
class Wish:
    printing: Printing
    count: int
    exact: bool = False
    """No other printing of the version will do."""

    @property
    def remark(self) -> str:
        return "only this printing" if self.exact else ""

    def to_json(self) -> dict[str, Any]:
        return self.printing.brief_json(count=self.count, exact=self.exact)


def wishes(workspace: Workspace) -> list[Wish]:
    """In the catalogue's order."""
    with workspace.database.read() as connection:
        wanted = stored.wishes(connection, workspace.game.key)
        printings = workspace.catalogue.stored if wanted else ()
    return [
        Wish(printing, count, exact)
        for printing in printings
        for exact in (True, False)
        if (count := wanted.get((printing.key, exact)))
    ]


def matching(workspace: Workspace, query: str) -> list[Wish]:
    if not query.strip():
        return wishes(workspace)
    keys = {printing.key for printing in listing.selected(workspace, query)}
    return [wish for wish in wishes(workspace) if wish.printing.key in keys]


def add(
    workspace: Workspace, printing: Printing, count: int = 1, *, exact: bool = False
) -> LogEntry:
    """Wish for more copies."""
    if not 0 < count <= COPIES_PER_ROW:
        raise UserError(f"The count must be from 1 to {COPIES_PER_ROW:,}.")
    delta = Delta(wishes=Counter({(printing.key, exact): count}))
    return ledger.commit(workspace, delta, f"Wished for {count:,} {card_label(printing)}")


def top_up(
    workspace: Workspace, needs: Iterable[tuple[Printing, int]], why: str
) -> LogEntry | None:
    """Wish for at least so many copies of each version, so that asking twice doubles nothing.

    `why` ends the log's sentence, as "for Percy" does. None means that all were wished for.
    """
    with workspace.database.write():
        wanted: Counter[str] = Counter()
        for wish in wishes(workspace):
            wanted[wish.printing.version] += wish.count
        delta = Delta()
        for printing, count in needs:
            if (more := count - wanted[printing.version]) > 0:
                delta.wishes[printing.key, False] += more
                wanted[printing.version] += more
        if not delta:
            return None
        added = counted(delta.wishes.total(), "card")
        return ledger.commit(workspace, delta, f"Wished for {added} {why}")


def remove(workspace: Workspace, printings: Sequence[Printing], count: int | None) -> LogEntry:
    """Wish for fewer copies of a card, or for none when there is no count."""
    keys = {printing.key for printing in printings}
    with workspace.database.write():
        found = [wish for wish in wishes(workspace) if wish.printing.key in keys]
        if (wanted := sum(wish.count for wish in found)) < (count or 1):
            has = f"only {wanted:,}" if wanted else "no"
            raise UserError(f"The wishlist has {has} {printings[0].name}. Nothing was changed.")
        taken = zip(found, up_to(count or wanted, (wish.count for wish in found)), strict=True)
        return drop(workspace, [replace(wish, count=n) for wish, n in taken if n])


def drop(workspace: Workspace, unwanted: Sequence[Wish]) -> LogEntry:
    delta = _without(unwanted)
    count, first = -delta.wishes.total(), unwanted[0].printing
    one_card = all(wish.printing.name == first.name for wish in unwanted)
    what = f"{count:,} {card_label(first)}" if one_card else counted(count, "card")
    return ledger.commit(workspace, delta, f"Took {what} off the wishlist")


def clear(workspace: Workspace) -> LogEntry:
    with workspace.database.write():
        if not (delta := _without(wishes(workspace))):
            raise UserError("The wishlist is empty already.")
        return ledger.commit(workspace, delta, "Cleared the wishlist")


def cross_off(workspace: Workspace, delta: Delta) -> int:
    """Make a delta that adds copies take them off the wishlist too. Returns how many it took."""
    if not (wanted := wishes(workspace)):
        return 0
    printings: Mapping[int, Printing] = workspace.catalogue.by_key
    gained: dict[str, Counter[int]] = {}
    for slot, count in delta.holdings.items():
        gained.setdefault(printings[slot.printing].version, Counter())[slot.printing] += count
    for wish in sorted(wanted, key=lambda wish: not wish.exact):
        copies = gained.get(wish.printing.version, Counter())
        left = wish.count
        for key in [wish.printing.key] if wish.exact else list(copies):
            taken = min(left, max(copies[key], 0))
            copies[key] -= taken
            left -= taken
        delta.wishes[wish.printing.key, wish.exact] -= wish.count - left
    return -delta.wishes.total()


def _without(unwanted: Iterable[Wish]) -> Delta:
    return Delta(wishes=Counter({(w.printing.key, w.exact): -w.count for w in unwanted}))
