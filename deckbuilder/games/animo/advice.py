"""Cards that a legal deck could never use, and a deck that could never win."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from deckbuilder.games.animo import cards
from deckbuilder.games.animo.cards import LARGEST, SMALLEST, TARGETS, CostSymbol
from deckbuilder.model.deck import Deck
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import listed
from deckbuilder.model.verdict import Finding

_ANY = "universal"
_PROVIDES = re.compile(r"\bprovides (\d) ([^.]*?) powers?\b", re.IGNORECASE)


def advice(deck: Deck) -> tuple[Finding, ...]:
    copies = list(deck.copies()) if SMALLEST <= deck.size <= LARGEST else []
    reason = out_of_reach(copies, TARGETS.get(deck.format, TARGETS["tournament"])) if copies else ""
    hopeless = [Finding("cannot-win", reason, ())] if reason else []
    return (*hopeless, *_growth_gaps(deck), *_power_gaps(deck))


def out_of_reach(cards: Sequence[Printing], target: int) -> str:
    """Why these cards cannot score enough to win, or nothing."""
    shortages = _shortages(Counter(cards))
    unpayable = {name for names in shortages.values() for name in names}
    firsts = [c for c in cards if c.details["level"] == 1 and c.name not in unpayable]
    if sum(card.details["points"] or 0 for card in firsts) >= target:
        return ""
    from deckbuilder.games.animo.reach import shortfall  # It loads the scripts, which takes time.

    return shortfall(cards, target)


def provided_types(printing: Printing) -> frozenset[str]:
    """The types of power that a Power, Special Power or Truth Seeker can be."""
    if printing.kind in ("power", "truth-seeker"):
        return frozenset({printing.details["type"]})
    return _stated_power(printing.text)[0] if printing.kind == "special-power" else frozenset()


@lru_cache(maxsize=1024)
def _stated_power(text: str) -> tuple[frozenset[str], int]:
    """The types and the number of powers that a card's text says it provides."""
    if (found := _PROVIDES.search(text)) is None:
        return frozenset(), 0
    named = re.findall(r"\w+", found[2])
    types = (t for t, letter in cards.LETTERS.items() if letter in named or t.title() in named)
    return frozenset(types), int(found[1])


def _growth_gaps(deck: Deck) -> Iterator[Finding]:
    names = dict.fromkeys(entry.printing.name for entry in deck.counted)
    growing = {e.printing.name: e.printing.details for e in deck.counted}
    for name, details in growing.items():
        if (details["level"] or 0) > 1:
            below = f"Lv.{details['level'] - 1} {details['base']}"
            if below not in names:
                message = f"{name} has nothing to grow from: add {below}, or remove it."
                yield Finding("growth-gap", message, (name,))


def _power_gaps(deck: Deck) -> Iterator[Finding]:
    counts: Counter[Printing] = Counter()
    for entry in deck.counted:
        counts[entry.printing] += entry.count
    for short, names in _shortages(counts).items():
        unique = tuple(dict.fromkeys(names))
        message = f"The deck cannot pay for {listed(unique)}: add {short} power."
        yield Finding("power-gap", message, unique)


def _shortages(counts: Counter[Printing]) -> dict[str, list[str]]:
    """The names that cannot be paid for, by the kind of power that is short."""
    in_pool: Counter[frozenset[str]] = Counter()
    others: Counter[frozenset[str]] = Counter()
    seekers = [printing for printing in counts if printing.kind == "truth-seeker"]
    others.update(map(provided_types, seekers[:1]))
    for printing, count in counts.items():
        if printing.kind in ("power", "special-power"):
            in_pool[provided_types(printing)] += count
        elif printing.kind == "virtuous":
            types, amount = _stated_power(printing.text)
            others[types] += amount * count
    stranded: dict[str, list[str]] = defaultdict(list)
    for printing in counts:
        if short := _shortage(cards.parse_cost(printing.details["cost"]), in_pool, others):
            stranded[short].append(printing.name)
    return stranded


def _shortage(
    cost: tuple[CostSymbol, ...], in_pool: Counter[frozenset[str]], others: Counter[frozenset[str]]
) -> str:
    """The kind of power that the deck has too little of for a cost, or nothing.

    By Hall's theorem a cost can be paid unless some group of its symbols has fewer sources than
    members. Only a card in the pool can be discarded or shuffled.
    """
    wanted = Counter(cost)
    for size in range(1, len(wanted) + 1):
        for group in combinations(wanted, size):
            types = {symbol.type for symbol in group}
            kept = {s.type for s in group if s.payment in ("spend", "variable")}
            supply = _sources(in_pool, types) + _sources(others, kept)
            if wanted[CostSymbol(_ANY, "spend")] > 1 and _ANY in kept:  # Fasting pays two.
                supply += sum(n for gives, n in in_pool.items() if _ANY in gives and len(gives) > 1)
            if supply < sum(wanted[symbol] for symbol in group):
                return listed(sorted(cards.TYPES[t] for t in types - {_ANY}), "or") or "more"
    return ""


def _sources(supply: Counter[frozenset[str]], types: set[str]) -> int:
    return sum(count for gives, count in supply.items() if _ANY in types or gives & types)
