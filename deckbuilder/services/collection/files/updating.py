"""Making the collection follow a file that has been edited since its cards came in.

It is a merge of three: what the file said, what it says now, and what became of the copies. So a
copy that was moved, regraded, sleeved or lent here stays so, unless the file changed that too.
"""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field

from database.holdings import FREE, Slot
from deckbuilder.model.holding import NEAR_MINT, NORMAL, SHARED, UNSORTED
from deckbuilder.services.collection.files.known import Copies, take

FIELDS = ("finish", "condition", "location", "price", "note", "owner", "lent_to")
"""All that a file decides of a copy that is here already."""
_UNSAID = Slot(0, NORMAL, NEAR_MINT, UNSORTED, "", "", SHARED, "", "", FREE)
_MOST_COMPARED = 20
"""New rows of one printing. Beyond this they are paired with the old in any order."""


@dataclass(slots=True)
class Merge:
    holdings: Counter[Slot] = field(default_factory=Counter)
    """The change in each holding's count."""
    copies: Copies = field(default_factory=Copies)
    """The file's copies afterwards."""
    added: Counter[Slot] = field(default_factory=Counter)
    edited: set[tuple[Slot, Slot]] = field(default_factory=set)
    stuck: Counter[Slot] = field(default_factory=Counter)
    """Copies that would have gone or changed, were they not sleeved or lent."""


def merge(
    before: Copies,
    listed: Counter[Slot],
    fields: Collection[str],
    *,
    spared: Collection[int],
    lent_decks: Collection[int],
) -> Merge:
    """`fields` are those that the file has a column for. No copy of a `spared` printing goes."""
    unsaid = {name: getattr(_UNSAID, name) for name in FIELDS if name not in fields}

    def saying(slot: Slot) -> Slot:
        slot = slot._replace(**unsaid, lent_on="", deck=FREE)
        # The spelling of these follows the collection's.
        place, owner, to = map(str.casefold, (slot.location, slot.owner, slot.lent_to))
        return slot._replace(location=place, owner=owner, lent_to=to)

    result = Merge()
    wanted: dict[Slot, Counter[Slot]] = defaultdict(Counter)
    for slot, count in listed.items():
        wanted[saying(slot)][slot] += count
    # Rows that are as they were keep their copies, and first those that could not be removed.
    unmatched = []
    for (said, now), count in sorted(before.items(), key=lambda item: _is_free(item[0][1])):
        said = saying(said)
        if kept := sum(n for _, n in take(wanted[said], count)):
            result.copies[said, now] += kept
        if kept < count:
            unmatched.append((said, now, count - kept))
    fresh: dict[int, Counter[Slot]] = defaultdict(Counter)
    for said, slots in wanted.items():
        fresh[said.printing].update(slots)
    for said, now, count in _closest_first(unmatched, fresh):
        for new, paired in take(_closest_last(fresh, said), count):
            count -= paired
            _edit(result, said, now, new, paired, saying(new), lent_decks)
        removable = not now.deck and now.lent_to.casefold() in ("", said.lent_to)
        if count and removable and said.printing not in spared:
            result.holdings[now] -= count
        elif count:
            result.copies[said, now] += count
            result.stuck[now] += count * (said.printing not in spared)
    owners = {now.owner for _, now in before}
    for slots in fresh.values():
        for slot, count in slots.items():
            # New rows of a sheet that is all one person's are that person's too.
            owner = min(owners) if len(owners) == 1 and "owner" not in fields else slot.owner
            now = slot._replace(owner=owner)
            result.added[now] += count
            result.copies[saying(slot), now] += count
    result.holdings.update(result.added)
    return result


def _edit(
    result: Merge, said: Slot, now: Slot, new: Slot, count: int, says: Slot, lent: Collection[int]
) -> None:
    changed = [name for name in FIELDS if getattr(said, name) != getattr(says, name)]
    changed += ["lent_on"] if "lent_to" in changed else []
    after = now._replace(**{name: getattr(new, name) for name in changed})
    if now.deck in lent or (after.deck and after.lent_to):
        result.copies[said, now] += count
        result.stuck[now] += count
        return
    result.copies[says, after] += count
    if after != now:
        result.holdings[now] -= count
        result.holdings[after] += count
        result.edited.add((now, after))


def _closest_first(
    unmatched: list[tuple[Slot, Slot, int]], fresh: dict[int, Counter[Slot]]
) -> list[tuple[Slot, Slot, int]]:
    """Of two rows that changed, the one that is more like a new row became it."""

    def rank(item: tuple[Slot, Slot, int]) -> tuple[bool, int]:
        said, now, _ = item
        few = rivals if len(rivals := fresh[said.printing]) <= _MOST_COMPARED else ()
        return _is_free(now), -max((_likeness(said, new) for new in few), default=0)

    return sorted(unmatched, key=rank)


def _closest_last(fresh: dict[int, Counter[Slot]], said: Slot) -> Counter[Slot]:
    if 1 < len(rivals := fresh[said.printing]) <= _MOST_COMPARED:
        order = sorted(rivals, key=lambda new: _likeness(said, new))
        fresh[said.printing] = Counter({new: rivals[new] for new in order})
    return fresh[said.printing]


def _likeness(one: Slot, other: Slot) -> int:
    return sum(getattr(one, name).casefold() == getattr(other, name).casefold() for name in FIELDS)


def _is_free(slot: Slot) -> bool:
    return not (slot.deck or slot.lent_to)
