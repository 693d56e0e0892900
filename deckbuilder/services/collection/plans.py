"""What it takes to make a deck's sleeves hold what its list says.

Any printing of a version stands for any other. Nothing here changes the collection.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import UserError
from deckbuilder.model.holding import EVERYONE, NORMAL, SHARED, Holding, SleevedDeck, Whose
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import counted, fold, listed
from deckbuilder.services.collection import wishlist
from deckbuilder.services.collection.holdings import plainness
from deckbuilder.services.collection.ledger import LogEntry
from deckbuilder.services.collection.places import NOT_FOR_DECKS, known_location
from deckbuilder.services.owned import ownership, stock
from deckbuilder.services.workspace import Workspace

NOTHING_TO_WISH_FOR = "Nothing is missing that the wishlist does not have already."
_SUBSTITUTES_NAMED = 3


@dataclass(frozen=True, slots=True)
class Substitute:
    """Copies of another version that could be pulled, or of the same version that cannot."""

    printing: Printing
    count: int
    where: str
    deck: SleevedDeck | None = None

    def __str__(self) -> str:
        return f"{self.count:,} {self.printing.id} {self.where}"

    def to_json(self) -> dict[str, Any]:
        deck = self.deck and self.deck.name
        return self.printing.brief_json(count=self.count, deck=deck, where=self.where)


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
        substitutes = [substitute.to_json() for substitute in self.substitutes]
        return self.printing.brief_json(count=self.count, substitutes=substitutes)


@dataclass(frozen=True, slots=True)
class Plan:
    deck: Deck
    sleeved: SleevedDeck | None
    pull: Sequence[Holding]
    """Free copies to take, by location."""
    put_back: Sequence[Holding]
    """Sleeved copies that are no longer wanted, by the location that they go back to."""
    missing: Sequence[Missing] = ()
    whose: Whose = EVERYONE

    @property
    def total_missing(self) -> int:
        return sum(missing.count for missing in self.missing)

    @property
    def moves_cards(self) -> bool:
        return bool(self.pull or self.put_back)

    @property
    def notes(self) -> tuple[str, ...]:
        limit = () if self.whose == EVERYONE else (f"This draws on {self.whose}.",)
        return unknown_notes(self.deck) + limit

    def to_json(self) -> dict[str, Any]:
        return {
            "deck": self.deck.name,
            "pull": [holding.to_json() for holding in self.pull],
            "put_back": [holding.to_json() for holding in self.put_back],
            "missing": [missing.to_json() for missing in self.missing],
        }


def plan(
    workspace: Workspace, deck: Deck, prefer: str | None = None, whose: Whose | None = None
) -> Plan:
    """Copies that are in the sleeves stay there. `prefer` is the location to pull from first."""
    whose = ownership.drawn_on(deck, whose)
    listed_copies = Counter(printing.key for printing in deck.copies())
    with workspace.database.read():
        catalogue, closed = workspace.catalogue, stock.not_for_decks(workspace)
        preferred = None if prefer is None else known_location(workspace, prefer)
        if preferred and fold(preferred) in closed:
            raise UserError(f"{preferred} is marked as {NOT_FOR_DECKS}.", "open-place")
        names = {entry.printing.name for entry in deck.counted}
        around = stock.holdings_of(workspace, stock.namesakes(catalogue, names))
        held = stock.holdings_in(workspace, deck.key)
        decks = stock.sleeved_decks(workspace)
        free = pullable(workspace, around, whose)
    needs = [Holding(catalogue.by_key[key], count) for key, count in listed_copies.items()]
    needs, _, put_back = _meet(needs, sorted(held, key=plainness, reverse=True))

    def tier(h: Holding) -> tuple[bool, ...]:
        """Within one, the listed printing goes first. Across them, it does not matter."""
        return h.location != preferred, h.finish != NORMAL, h.owner != (whose.owner or deck.owner)

    pull, loose = [], list(put_back)
    for _, supply in groupby(sorted(_in_pulling_order(free, needs), key=tier), tier):
        needs, taken, left = _meet(needs, list(supply))
        pull += taken
        loose += left
    reachable = set(map(id, free))
    beyond = [h for h in around if id(h) not in reachable and (not h.deck or h.deck != deck.key)]
    missing = [
        Missing(n.printing, n.copies, _substitutes(n.printing, loose, beyond, decks, whose))
        for n in by_location(workspace, needs)
    ]
    pull, put_back = by_location(workspace, pull), by_location(workspace, put_back)
    return Plan(deck, decks.get(deck.key or 0), pull, put_back, missing, whose)


def pullable(workspace: Workspace, holdings: Iterable[Holding], whose: Whose) -> list[Holding]:
    closed = stock.not_for_decks(workspace)
    free = (holding for holding in holdings if holding.free and whose.includes(holding.owner))
    return [holding for holding in free if not closed or fold(holding.location) not in closed]


def wish_for_missing(
    workspace: Workspace, decks: Sequence[Deck], *, together: bool = False
) -> LogEntry | None:
    """Wish for what any one of the decks lacks, or for enough to build them all at once."""
    decks = list({deck.key or deck: deck for deck in decks}.values())  # Each once.
    with workspace.database.write():
        standings = ownership.deck_stocks(workspace, decks)
        lacking = _lacking_together(workspace, decks, standings) if together else Counter()
        for standing in standings:
            lacking |= standing.lacking
        printings = {e.printing.version: e.printing for d in decks[::-1] for e in d.counted[::-1]}
        needs = [(printings[version], count) for version, count in lacking.items()]
        named = listed(d.name for d in decks) if len(decks) <= 3 else counted(len(decks), "deck")
        return wishlist.top_up(workspace, needs, f"for {named}")


def _lacking_together(
    workspace: Workspace, decks: Sequence[Deck], standings: Sequence[ownership.DeckStock]
) -> Counter[str]:
    """People's decks use their own cards and then the shared ones. The rest use what is left."""
    wanted: dict[str, Counter[str]] = defaultdict(Counter)
    for deck, standing in zip(decks, standings, strict=True):
        wanted[deck.owner].update(standing.needed - standing.held)
    beyond_their_own: Counter[str] = Counter()
    for owner in filter(None, wanted):
        beyond_their_own += wanted[owner] - stock.counts(workspace, Whose(owner)).usable_of_version
    shared, all_ = (stock.counts(workspace, w).usable_of_version for w in (Whose(SHARED), EVERYONE))
    return (beyond_their_own - shared) | (sum(wanted.values(), Counter()) - all_)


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
                if not exact or supply[place].printing.key == need.printing.key:
                    taken = min(lacking[index], left[place])
                    lacking[index] -= taken
                    left[place] -= taken
    used = [holding.copies - rest for holding, rest in zip(supply, left, strict=True)]
    unmet = stock.recounted(needs, lacking)
    return unmet, stock.recounted(supply, used), stock.recounted(supply, left)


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
    beyond: Iterable[Holding],
    decks: dict[int, SleevedDeck],
    whose: Whose,
) -> tuple[Substitute, ...]:
    """Other versions first, since taking them leaves every deck whole; lent copies last."""

    def place(h: Holding) -> tuple[int, str]:
        if h.deck:
            return 3 if decks[h.deck].lent_to else 2, f"in {decks[h.deck]}"
        if h.lent_to:
            return 3, f"lent to {h.lent_to}"
        if not whose.includes(h.owner):
            return 1, f"of {h.owner}'s" if h.owner else "in the shared box"
        return 1, f"in {h.location} ({NOT_FOR_DECKS})"

    others = (h._replace(deck=None) for h in loose if h.printing.name == printing.name)
    offers = [(h, 0, "(another version)") for h in others]
    offers += [(h, *place(h)) for h in beyond if h.printing.version == printing.version]
    found: Counter[tuple[int, int, str, int | None]] = Counter()
    for holding, rank, where in offers:
        found[rank, holding.printing.key, where, holding.deck] += holding.copies
    printings = {holding.printing.key: holding.printing for holding, *_ in offers}
    return tuple(
        Substitute(printings[key], count, where, decks[deck] if deck else None)
        for (_, key, where, deck), count in sorted(found.items(), key=lambda f: (f[0][0], -f[1]))
    )
