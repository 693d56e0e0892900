"""Whether a deck is legal in the classic or the fifth-edition format."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import ceil
from typing import NamedTuple

from deckbuilder.games.animayhem.cards import (
    DISASTER_CLASSES,
    by_zone,
    disaster_class,
    is_combat_disaster,
)
from deckbuilder.games.animayhem.prospects import prospects
from deckbuilder.games.animayhem.requirements import base_name
from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import UserError
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import counted, listed
from deckbuilder.model.verdict import Finding, Gauge, Verdict

FORMATS = ("classic", "fifth-edition")

_PARTY = 4
_CLASSIC_LOCATIONS, _CLASSIC_ITEMS, _CLASSIC_DRAW, _CLASSIC_EXTRA_CHARACTERS = 7, 12, 20, 4
_FIFTH_COMBATS, _FIFTH_COPIES = 21, 3
_SINGLETON_KINDS = ("character", "haven", "location")

Zones = Mapping[str, Sequence[Printing]]


class _Rule(NamedTuple):
    """One count that a format fixes."""

    name: str
    gauge: Gauge
    message: str
    """Shown when the gauge is not ok."""
    cards: Sequence[Printing] = ()


def check(deck: Deck, *, advise: bool = True) -> Verdict:
    if deck.format not in FORMATS:
        raise UserError(f'Ani-Mayhem has no format "{deck.format}". Use {listed(FORMATS, "or")}.')
    zones = by_zone(deck)
    classic = deck.format == "classic"
    rules = list(_classic(zones) if classic else _fifth_edition(zones))
    problems = [Finding(r.name, r.message, _names(r.cards)) for r in rules if not r.gauge.ok]
    problems += _own_limits(deck) if classic else _fifth_edition_limits(deck)
    gauges = tuple(rule.gauge for rule in rules)
    advice = tuple(_advice(deck, zones)) if advise else ()
    return Verdict(deck.format, deck.size, tuple(problems), advice, gauges)


def _classic(zones: Zones) -> Iterator[_Rule]:
    draw = zones["deck"]
    yield _party(zones)
    havens = [*zones["haven"], *(card for card in draw if card.kind == "haven")]
    if len(havens) == 1 and not zones["haven"]:
        yield _starting_haven(zones)
    else:
        yield _exactly("haven", "Haven", "Haven", havens, 1)._replace(cards=havens)
    yield _exactly("locations", "Locations", "Location", zones["locations"], _CLASSIC_LOCATIONS)
    yield _at_least("draw", "Draw", "draw card", draw, _CLASSIC_DRAW)
    extra = [card for card in draw if card.kind == "character"]
    most = _CLASSIC_EXTRA_CHARACTERS
    yield _Rule(
        "extra-characters",
        Gauge("Extra Characters", f"{len(extra)}/{most}", len(extra) <= most),
        f"The draw deck has {len(extra)} Characters and may have {most}. "
        f"Remove {len(extra) - most}.",
        extra,
    )
    why = ", one for each draw card"
    yield _exactly("disasters", "Disasters", "Disaster", zones["disasters"], len(draw), why)
    yield _even_split(zones["disasters"])
    yield _exactly("items", "Items", "Item", zones["items"], _CLASSIC_ITEMS)


def _fifth_edition(zones: Zones) -> Iterator[_Rule]:
    locations, power = len(zones["locations"]), len(zones["deck"])
    yield _party(zones)
    yield _starting_haven(zones)
    yield _Rule(
        "locations",
        Gauge("Locations", f"{locations} (odd)", locations % 2 == 1),
        f"The deck has {counted(locations, 'Location')} and needs an odd number. "
        + ("Add or remove 1." if locations else "Add at least 1."),
    )
    why = f", 2 for each of {counted(locations, 'Location')} and 1 for every 3 of its {power} "
    wanted = 2 * locations + power // 3
    yield _exactly(
        "disasters", "Disasters", "Disaster", zones["disasters"], wanted, why + "Power cards"
    )
    yield _enough_combat_and_major(zones["disasters"])
    why = ", 1.5 for each Location, rounded up"
    yield _exactly("items", "Items", "Item", zones["items"], (3 * locations + 1) // 2, why)
    yield _at_least("combat", "Combat", "Combat card", zones["combats"], _FIFTH_COMBATS)


def _party(zones: Zones) -> _Rule:
    return _starting("characters", "Party", "starting Character", zones, _PARTY)


def _starting_haven(zones: Zones) -> _Rule:
    return _starting("haven", "Haven", "starting Haven", zones, 1)


def _starting(zone: str, label: str, noun: str, zones: Zones, wanted: int) -> _Rule:
    rule = _exactly(zone, label, noun, zones[zone], wanted)
    if len(zones[zone]) <= wanted:
        return rule
    message = rule.message.removesuffix(".") + ', or move the extra to the zone "deck".'
    return rule._replace(message=message, cards=zones[zone])


def _exactly(
    name: str, label: str, noun: str, cards: Sequence[Printing], wanted: int, why: str = ""
) -> _Rule:
    have = len(cards)
    fix = f"Add {wanted - have}" if have < wanted else f"Remove {have - wanted}"
    message = f"The deck has {counted(have, noun)} and needs {wanted}{why}. {fix}."
    return _Rule(name, Gauge(label, f"{have}/{wanted}", have == wanted), message)


def _at_least(name: str, label: str, noun: str, cards: Sequence[Printing], least: int) -> _Rule:
    have = len(cards)
    message = f"The deck has {counted(have, noun)} and needs at least {least}. Add {least - have}."
    return _Rule(name, Gauge(label, f"{have}/{least}+", have >= least), message)


def _even_split(disasters: Sequence[Printing]) -> _Rule:
    tally = Counter(map(disaster_class, disasters))
    counts = [tally[name] for name in DISASTER_CLASSES]
    return _Rule(
        "disaster-split",
        Gauge("Split", "-".join(map(str, counts)), max(counts) - min(counts) <= 1),
        f"The Disasters are {listed(f'{tally[name]} {name}' for name in DISASTER_CLASSES)}. "
        "Swap some, so that the four differ by at most one.",
    )


def _enough_combat_and_major(disasters: Sequence[Printing]) -> _Rule:
    total = len(disasters)
    combat, least_combat = sum(map(is_combat_disaster, disasters)), ceil(total / 2)
    major, least_major = sum(card.kind == "major-disaster" for card in disasters), ceil(total / 3)
    return _Rule(
        "disaster-split",
        Gauge(
            "Split",
            f"{combat}/{least_combat}+ combat, {major}/{least_major}+ major",
            combat >= least_combat and major >= least_major,
        ),
        f"Of {counted(total, 'Disaster')}, at least {least_combat} must be combat (half) and "
        f"{least_major} major (a third). The deck has {combat} combat and {major} major.",
    )


def _own_limits(deck: Deck) -> Iterator[Finding]:
    by_name = defaultdict(list)
    for card in deck.copies():
        by_name[card.name].append(card)
    for copies in by_name.values():
        if (limit := _stated_limit(copies)) is not None and len(copies) > limit:
            yield _too_many(copies, limit, "its own text allows")


def _fifth_edition_limits(deck: Deck) -> Iterator[Finding]:
    families = defaultdict(list)
    for card in deck.copies():
        families[base_name(card.name)].append(card)
    for copies in families.values():
        limit, source = _stated_limit(copies), "its own text allows"
        if limit is None:
            single = any(card.kind in _SINGLETON_KINDS for card in copies)
            limit, source = 1 if single else _FIFTH_COPIES, "the format allows"
        limit = max(limit, len({card.version for card in copies}))
        if len(copies) > limit:
            yield _too_many(copies, limit, source)


def _stated_limit(copies: Sequence[Printing]) -> int | None:
    limits: list[int | None] = [card.details["limit"] for card in copies]
    return min((limit for limit in limits if limit is not None), default=None)


def _too_many(copies: Sequence[Printing], limit: int, source: str) -> Finding:
    names = _names(copies)
    message = (
        f"The deck has {len(copies)} copies of {listed(names)}, and {source} {limit}. "
        f"Remove {len(copies) - limit}."
    )
    return Finding("copies", message, names)


def _advice(deck: Deck, zones: Zones) -> Iterator[Finding]:
    for prospect in prospects(deck, examples=False) if zones["characters"] else ():
        if prospect.status == "never":
            name = prospect.location.name
            yield Finding(
                "cannot-scavenge", f"{name} cannot be scavenged. {prospect.detail}.", (name,)
            )
    if deck.format == "classic" and zones["disasters"] and not zones["combats"]:
        yield Finding("no-combat", "The deck has no Combat cards, so its fights have no bonuses.")


def _names(cards: Sequence[Printing]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(card.name for card in cards))
