"""The files that the collection already holds the cards of, and where those copies are now."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from database import collection_files
from database import holdings as stored
from database.collection_files import SheetRecord
from database.holdings import Slot, WishSlot
from deckbuilder.model.text import fold
from deckbuilder.services.collection import ledger
from deckbuilder.services.owned import stock
from deckbuilder.services.owned.caching import remembered
from deckbuilder.services.workspace import Workspace

Copies = Counter[tuple[Slot, Slot]]
"""By what the file said of them, and by what they are like in the collection."""


@dataclass(slots=True)
class KnownFile:
    record: SheetRecord
    copies: Copies
    """As they stood when it was imported or exported."""
    wishes: set[WishSlot]
    owned: Counter[int] = field(default_factory=Counter)
    """Its copies of each printing, as far as so many are still owned."""

    def __str__(self) -> str:
        when = f"{self.record.made_at.astimezone():%Y-%m-%d at %H:%M}"
        name = Path(self.record.path).name or "an earlier file"
        if self.record.exported:
            return f"{name}, exported from this collection on {when}"
        return f"{name}, already imported on {when} as change {self.record.change}"


def identity(path: Path, chosen_sheets: Sequence[str] = ()) -> str:
    if str(path) == "-":
        return ""
    names = ", ".join(sorted(map(fold, chosen_sheets)))
    try:
        whole = str(path.expanduser().resolve()).encode(errors="replace").decode()
    except (OSError, ValueError, RuntimeError):
        return ""  # Reading the file will say what is wrong with the path.
    return f"{whole} [{names}]" if names else whole


@remembered(Workspace.stamp)
def known_files(workspace: Workspace) -> Sequence[KnownFile]:
    """Oldest first."""
    found = []
    with workspace.database.read() as connection:
        printings, owned = workspace.catalogue.by_key, stock.counts(workspace).owned

        def slot(row: Sequence[Any]) -> Slot:
            return Slot(printings[row[0]].key, *row[1:])  # It may have been merged.

        for record in collection_files.standing(connection, workspace.game.key):
            file = KnownFile(record, Copies(), set())
            if (rows := collection_files.rows_of(connection, record.key)) is None:
                added = ledger.logged(workspace, record.change)
                file.copies.update({(s, s): count for s, count in (+added.holdings).items()})
                file.wishes.update(+added.wishes)
            else:
                for count, said, *now in rows["copies"]:
                    file.copies[slot(said), slot(now[0] if now else said)] += count
                file.wishes.update((printings[key].key, exact) for key, exact in rows["wishes"])
            for (said, _), count in file.copies.items():
                file.owned[said.printing] += count
            file.owned &= owned
            found.append(file)
    return found


def packed(copies: Copies, wishes: Iterable[WishSlot]) -> dict[str, Any]:
    rows = [(n, said) if said == now else (n, said, now) for (said, now), n in copies.items()]
    return {"copies": rows, "wishes": list(wishes)}


def preferences(workspace: Workspace, source: str) -> Mapping[int, int]:
    """Which printing a bare name most likely means: the one that it meant last time."""
    ranks = dict.fromkeys(+stock.counts(workspace).owned, 1)
    for file in known_files(workspace):
        rank = 3 if source and file.record.path == source else 1 if file.record.exported else 2
        ranks |= {key: max(rank, ranks[key]) for key in file.owned}
    return ranks


def recent_paths(workspace: Workspace) -> list[Path]:
    """The files that are still there to update from, newest first."""
    with workspace.database.read() as connection:
        records = collection_files.standing(connection, workspace.game.key)
    paths = (Path(re.sub(r" \[.*\]$", "", record.path)) for record in reversed(records))
    return [path for path in dict.fromkeys(paths) if os.path.isfile(path)]  # noqa: PTH113


def held_now(workspace: Workspace) -> Counter[Slot]:
    with workspace.database.read() as connection:
        rows = stored.load(connection, workspace.game.key)
    return Counter({Slot(*row[:-1]): row[-1] for row in rows})


def traced(workspace: Workspace, files: Iterable[KnownFile]) -> Copies:
    """The files' copies that are still owned, followed through every change since."""
    held, found = held_now(workspace), Copies()
    unclaimed = held.copy()
    for file in files:
        at: dict[Slot, Counter[Slot]] = defaultdict(Counter)
        for (said, now), count in file.copies.items():
            at[now][said] += count
        changes = list(_changes_since(workspace, file.record.change))
        level = held.copy()
        for change in changes:
            level.subtract(change)
        for change in changes:
            level.update(change)
            _follow(at, change, level)
        for now, saids in at.items():
            for said, count in saids.items():
                if count := min(count, unclaimed[now]):
                    found[said, now] += count
                    unclaimed[now] -= count
    return found


def _changes_since(workspace: Workspace, number: int) -> Iterator[Mapping[Slot, int]]:
    """A change and its undo cancel out, so a removal that was undone loses track of nothing."""
    log = {entry.number: entry for entry in reversed(ledger.history(workspace))}
    later = [entry for entry in log.values() if entry.number > number]
    toggles = Counter(entry.target for entry in later)
    for entry in later:
        if entry.target is None:
            if not entry.undone:
                yield ledger.logged(workspace, entry.number).holdings
        elif entry.target <= number and toggles.pop(entry.target, 0) % 2:
            sign = -1 if log[entry.target].undone else 1
            earlier = ledger.logged(workspace, entry.target).holdings
            yield {slot: sign * count for slot, count in earlier.items()}


def _follow(at: dict[Slot, Counter[Slot]], change: Mapping[Slot, int], left: Counter[Slot]) -> None:
    """Copies that leave a holding went to those of their printing that the same change fills.

    Where a holding mixes them with copies from elsewhere, those are taken to have left first.
    """
    room: dict[int, Counter[Slot]] = defaultdict(Counter)
    for slot, count in change.items():
        if count > 0:
            room[slot.printing][slot] = count
    for slot in [slot for slot, count in change.items() if count < 0 and slot in at]:
        gone = take(at[slot], at[slot].total() - max(left[slot], 0))
        for said, count in gone:
            for target, moved in take(room[slot.printing], count):
                at[target][said] += moved


def take(pile: Counter[Slot], count: int) -> list[tuple[Slot, int]]:
    """Remove up to so many copies, from the end of the pile."""
    taken = []
    while count > 0 and pile:
        slot, there = pile.popitem()
        if there > count:
            pile[slot] = there - count
        taken.append((slot, min(there, count)))
        count -= there
    return taken
