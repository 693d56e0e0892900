"""What it takes to make a deck's sleeves hold what its list says.

Any printing of a version stands for any other. Nothing here changes the collection.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from deckbuilder.model.deck import Deck
from deckbuilder.model.holding import Holding, SleevedDeck
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import counted, fold, listed
from deckbuilder.services.collection import wishlist
from deckbuilder.services.collection.holdings import known_location, plainness
from deckbuilder.services.collection.ledger import LogEntry
from deckbuilder.services.owned import ownership, stock
from deckbuilder.services.workspace import Workspace

NOTHING_TO_WISH_FOR = "Nothing is missing that the wishlist does not have already."
_SUBSTITUTES_NAMED = 3


@dataclass(frozen=True, slots=True)
class Substitute:
    """Free copies of another version, or copies of the same version in another deck."""

    printing: Printing
    count: int
    deck: SleevedDeck | None = None

    def __str__(self) -> str:
        place = f"in {self.deck}" if self.deck else "(another version)"
        return f"{self.count:,} {self.printing.id} {place}"

    def to_json(self) -> dict[str, Any]:
        return {
            "id": self.printing.id,
            "name": self.printing.name,
            "count": self.count,
            "deck": self.deck and self.deck.name,
        }


@dataclass(frozen=True, slots=True)
class Missing:
    printing: Printing
    count: int
    substitutes: tuple[Substitute, ...]

    @property
    def offer(self) -> str:
        """The first few substitutes, in words."""
        named = [str(substitute) for substitute in self.substitutes[:_SUBSTITUTES_NAMED]]
        others = sum(substitute.count for substitute in self.substitutes[_SUBSTITUTES_NAMED:])
        return "; ".join([*named, f"{others:,} more"] if others else named)

    def to_json(self) -> dict[str, Any]:
        return {
            "id": self.printing.id,
            "name": self.printing.name,
            "count": self.count,
            "substitutes": [substitute.to_json() for substitute in self.substitutes],
        }


@dataclass(frozen=True, slots=True)
class Plan:
    deck: Deck
    sleeved: SleevedDeck | None
    pull: Sequence[Holding]
    """Free copies to take, by location."""
    put_back: Sequence[Holding]
    """Sleeved copies that are no longer wanted, by the location that they go back to."""
    missing: Sequence[Missing] = ()

    @property
    def total_missing(self) -> int:
        return sum(missing.count for missing in self.missing)

    @property
    def moves_cards(self) -> bool:
        return bool(self.pull or self.put_back)

    def to_json(self) -> dict[str, Any]:
        return {
            "deck": self.deck.name,
            "pull": [holding.to_json() for holding in self.pull],
            "put_back": [holding.to_json() for holding in self.put_back],
            "missing": [missing.to_json() for missing in self.missing],
        }


def plan(workspace: Workspace, deck: Deck, prefer: str | None = None) -> Plan:
    """Copies that are in the sleeves stay there. `prefer` is the location to pull from first."""
    listed_copies = Counter[int]()
    for entry in deck.counted:
        listed_copies[entry.printing.key] += entry.count
    with workspace.database.read():
        catalogue = workspace.catalogue
        preferred = None if prefer is None else known_location(workspace, prefer)
        names = {entry.printing.name for entry in deck.counted}
        around = stock.holdings_of(workspace, stock.namesakes(catalogue, names))
        held = stock.holdings_in(workspace, deck.key)
        decks = stock.sleeved_decks(workspace)
    needs = [Holding(catalogue.by_key[key], count) for key, count in listed_copies.items()]
    needs, _, put_back = _meet(needs, sorted(held, key=plainness, reverse=True))
    free = _in_pulling_order([holding for holding in around if holding.deck is None], needs)
    needs, first, rest = _meet(needs, [h for h in free if h.location == preferred])
    needs, then, free = _meet(needs, rest + [h for h in free if h.location != preferred])
    elsewhere = [holding for holding in around if holding.deck not in (None, deck.key)]
    missing = [
        Missing(
            need.printing,
            need.copies,
            _substitutes(need.printing, free + put_back, elsewhere, decks),
        )
        for need in by_location(workspace, needs)
    ]
    sleeved = decks.get(deck.key) if deck.key else None
    return Plan(
        deck,
        sleeved,
        by_location(workspace, first + then),
        by_location(workspace, put_back),
        missing,
    )


def wish_for_missing(
    workspace: Workspace, decks: Sequence[Deck], *, together: bool = False
) -> LogEntry | None:
    """Wish for what any one of the decks lacks, or for enough to build them all at once."""
    decks = list({deck.key or deck: deck for deck in decks}.values())  # Each once.
    with workspace.database.write():
        wanted: Counter[str] = Counter()
        for standing in ownership.deck_stocks(workspace, decks):
            for version, count in (standing.needed - standing.held).items():
                wanted[version] = (
                    wanted[version] + count if together else max(wanted[version], count)
                )
        printings = {e.printing.version: e.printing for d in decks[::-1] for e in d.counted[::-1]}
        lacking = wanted - stock.counts(workspace).free_of_version
        needs = [(printings[version], count) for version, count in lacking.items()]
        named = listed(d.name for d in decks) if len(decks) <= 3 else counted(len(decks), "deck")
        return wishlist.top_up(workspace, needs, f"for {named}")


def unknown_notes(deck: Deck) -> tuple[str, ...]:
    if not deck.unknown:
        return ()
    lines = counted(len(deck.unknown), "unknown line")
    return (f"The collection leaves out {lines} of {deck.name}.",)


def by_location(workspace: Workspace, holdings: Iterable[Holding]) -> list[Holding]:
    """In the order of one walk through each box or binder, with equal holdings merged."""
    places = {printing.key: place for place, printing in enumerate(workspace.catalogue.stored)}
    merged: dict[object, Holding] = {}
    for holding in holdings:
        if (same := merged.get(slot := stock.slot_of(holding))) is not None:
            holding = holding._replace(copies=holding.copies + same.copies)
        merged[slot] = holding
    return sorted(merged.values(), key=lambda h: (fold(h.location), places[h.printing.key]))


def _meet(
    needs: Sequence[Holding], supply: Sequence[Holding]
) -> tuple[list[Holding], list[Holding], list[Holding]]:
    """The needs that are left, the copies that met the others, and the supply that is left.

    Every need gets its own printing before any gets another printing of its version.
    """
    lacking = [need.copies for need in needs]
    left = [holding.copies for holding in supply]
    of_version = defaultdict(list)
    for place, holding in enumerate(supply):
        of_version[holding.printing.version].append(place)
    for exact in (True, False):
        for index, need in enumerate(needs):
            for place in of_version[need.printing.version]:
                if lacking[index] and (
                    not exact or supply[place].printing.key == need.printing.key
                ):
                    taken = min(lacking[index], left[place])
                    lacking[index] -= taken
                    left[place] -= taken
    used = [holding.copies - rest for holding, rest in zip(supply, left, strict=True)]
    return (
        stock.recounted(needs, lacking),
        stock.recounted(supply, used),
        stock.recounted(supply, left),
    )


def _in_pulling_order(free: Sequence[Holding], needs: Sequence[Holding]) -> list[Holding]:
    """Plain copies before foils, and then the locations that have most, to open few boxes."""
    wanted = {need.printing.version for need in needs}
    found = {(h.location, h.printing.version) for h in free if h.printing.version in wanted}
    useful = Counter(location for location, _ in found)
    return sorted(
        free, key=lambda h: (plainness(h)[:2], -useful[h.location], h.location, plainness(h))
    )


def _substitutes(
    printing: Printing,
    loose: Iterable[Holding],
    elsewhere: Iterable[Holding],
    decks: dict[int, SleevedDeck],
) -> tuple[Substitute, ...]:
    """Other versions first, since taking them leaves every deck whole; lent decks last."""
    found: Counter[tuple[int, int | None]] = Counter()
    printings = {}
    for holding in loose:
        if holding.printing.name == printing.name:
            found[holding.printing.key, None] += holding.copies
            printings[holding.printing.key] = holding.printing
    for holding in elsewhere:
        if holding.printing.version == printing.version:
            found[holding.printing.key, holding.deck] += holding.copies
            printings[holding.printing.key] = holding.printing
    substitutes = [
        Substitute(printings[key], count, decks[deck] if deck else None)
        for (key, deck), count in found.items()
    ]
    substitutes.sort(key=lambda s: (bool(s.deck), bool(s.deck and s.deck.lent_to), -s.count))
    return tuple(substitutes)
