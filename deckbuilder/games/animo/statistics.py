"""Ways to group an Animo deck, and the charts of what it holds."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from deckbuilder.games.animo import cards
from deckbuilder.games.animo.advice import provided_types
from deckbuilder.games.animo.cards import Card, card_of
from deckbuilder.games.animo.scripture import SCRIPTURE_TYPES
from deckbuilder.model.deck import Deck
from deckbuilder.model.game import Grouping, PowerDemand
from deckbuilder.model.printing import Printing
from deckbuilder.model.views import Chart, Series


def _by_kind(printing: Printing) -> tuple[int, str]:
    return list(cards.KINDS).index(printing.kind), cards.KINDS[printing.kind]


def _after_animo(printing: Printing) -> tuple[int, str]:
    place, heading = _by_kind(printing)
    return (100 + place if place else -1), heading


def _by_type(printing: Printing) -> tuple[int, str]:
    if (type := printing.details["type"]) is None:
        return _after_animo(printing)
    return list(cards.TYPES).index(type), cards.TYPES[type]


def _by_growth_line(printing: Printing) -> tuple[int, str]:
    if printing.kind != "virtuous":
        return _after_animo(printing)
    return (1, "ULTRA") if printing.details["rank"] else (0, printing.details["base"])


GROUPINGS: Mapping[str, Grouping] = {
    "kind": _by_kind,
    "type": _by_type,
    "growth line": _by_growth_line,
}


def charts(deck: Deck) -> tuple[Chart, ...]:
    copies = deck.copies()
    animo = [card_of(printing) for printing in copies if printing.kind == "virtuous"]
    kinds = Counter(printing.kind for printing in copies)
    scripture = Counter(card.scripture for card in animo)
    return (
        *_costs(animo),
        _power(copies),
        _growth_lines(animo),
        _counts("Kinds", "kind", {title: kinds[kind] for kind, title in cards.KINDS.items()}),
        _counts("Scripture types", "scripture", {s.title(): scripture[s] for s in SCRIPTURE_TYPES}),
    )


def power_demand(deck: Deck) -> dict[str, PowerDemand]:
    copies = deck.copies()
    wanted, supplied = _wanted_and_supplied(copies)
    held = Counter(printing.name for printing in copies if printing.kind == "power")
    return {
        name: PowerDemand(wanted[type], supplied[type], held[name])
        for type, name in cards.TYPES.items()
        if type != "universal"
    }


def _counts(title: str, axis: str, values: Mapping[str, float], series: str = "cards") -> Chart:
    return Chart(title, "bar", tuple(values), (Series(series, tuple(values.values())),), axis)


def _costs(animo: list[Card]) -> tuple[Chart, Chart]:
    points = defaultdict(list)
    for card in animo:
        points[len(card.cost)].append(card.points or 0)
    costs = range(min([1, *points]), max([3, *points]) + 1)
    curve = {str(cost): len(points[cost]) for cost in costs}
    means = {str(cost): round(sum(points[cost]) / max(len(points[cost]), 1), 1) for cost in costs}
    return (
        _counts("Cost curve", "cost", curve, "Animo"),
        _counts("Points by cost", "cost", means, "mean points"),
    )


def _wanted_and_supplied(copies: list[Printing]) -> tuple[Counter[str], Counter[str]]:
    animo = (card_of(printing) for printing in copies if printing.kind == "virtuous")
    wanted = Counter(symbol.type for card in animo for symbol in card.cost)
    seekers = [printing for printing in copies if printing.kind == "truth-seeker"]
    powers = [printing for printing in copies if printing.kind in ("power", "special-power")]
    sources = [provided_types(printing) for printing in (*seekers[:1], *powers)]
    supplied = Counter(type for types in sources for type in types)
    supplied["universal"] = len(sources)
    return wanted, supplied


def _power(copies: list[Printing]) -> Chart:
    wanted, supplied = _wanted_and_supplied(copies)
    types = [type for type in cards.TYPES if wanted[type] or supplied[type]]
    return Chart(
        "Power wanted and supplied",
        "bar",
        tuple("Any" if type == "universal" else cards.TYPES[type] for type in types),
        (
            Series("cost symbols", tuple(wanted[type] for type in types)),
            Series("cards that pay them", tuple(supplied[type] for type in types)),
        ),
        "type",
    )


def _growth_lines(animo: list[Card]) -> Chart:
    copies = Counter((card.base, card.level) for card in animo if not card.rank)
    lines = sorted({base for base, level in copies if level != 1})
    series = tuple(
        Series(f"Lv.{level}", tuple(copies[base, level] for base in lines)) for level in (1, 2, 3)
    )
    return Chart("Growth lines", "bar", tuple(lines), series, "line")
