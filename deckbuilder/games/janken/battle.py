"""One battle of three zones. Sides are 0 and 1, and nothing here changes any state."""

from functools import cache
from typing import NamedTuple

from deckbuilder.games.janken.cards import BEATS, Card
from deckbuilder.games.janken.hands import (
    COMBO,
    ECLIPSE,
    GOD_LIGHT,
    GREAT_ECLIPSE,
    TRINITY,
    formation,
)

FORGE, POWER, REFLECT = "Forge", "Power", "Reflect"
ZONE_SPELLS = (FORGE, POWER, REFLECT)
ZONES = 3

_FORGE_DAMAGE, _POWER_DAMAGE, _REFLECT_COST = 2, 3, 1
_UNKNOWN_SPELL_DAMAGE = 6
_LEAST_BONUS, _PERFECT_WIN = 3, 5
_FORMATION_DAMAGE = {ECLIPSE: 6, GREAT_ECLIPSE: 7, GOD_LIGHT: 8}
_ORDINARY, _BEATS_EVERYTHING = 0, 1
_RANKS = {ECLIPSE: _BEATS_EVERYTHING, GREAT_ECLIPSE: 2, GOD_LIGHT: 3}


class Placed(NamedTuple):
    card: Card
    spells: frozenset[str] = frozenset()

    def __str__(self) -> str:
        return " + ".join([self.card.name, *(s for s in ZONE_SPELLS if s in self.spells)])


Field = tuple[Placed, ...]
"""One side's three cards."""


class Effect(NamedTuple):
    """A change in one side's health."""

    side: int
    change: int
    cause: str
    zone: int | None = None


class Duel(NamedTuple):
    winner: int | None
    damage: int = 0
    cause: str = ""


class Battle(NamedTuple):
    duels: tuple[Duel, ...]
    formations: tuple[str, str]
    """What each side's cards made. A Combo or Trinity with no use left is none."""
    effects: list[Effect]


def barred_spell(placed: Placed) -> str | None:
    """A spell that may not go on this card."""
    barred = {"divine": ZONE_SPELLS, "unknown": (FORGE,)}.get(placed.card.kind, ())
    return next((spell for spell in barred if spell in placed.spells), None)


def resolve(fields: tuple[Field, Field], spent: tuple[set[str], set[str]]) -> Battle:
    """`spent` holds Combo or Trinity for a side that has no use of it left."""
    ours, theirs = fields
    first, second = _formation(ours, spent[0]), _formation(theirs, spent[1])
    duels = tuple([_duel(ours[zone], first, theirs[zone], second) for zone in range(ZONES)])
    effects = []
    for zone, duel in enumerate(duels):
        if duel.winner is not None:
            effects.append(_blow(zone, duel, duel.winner, fields[1 - duel.winner][zone]))
    for side, name in enumerate((first, second)):
        for zone, placed in enumerate(fields[side]):
            if REFLECT in placed.spells:
                effects.append(Effect(side, -_REFLECT_COST, "Reflect's cost", zone))
        if name in (COMBO, TRINITY):
            bonus = max(_LEAST_BONUS, *(placed.card.level for placed in fields[side]))
            effects.append(Effect(1 - side, -bonus, name))
            if all(duel.winner == side for duel in duels):
                effects.append(Effect(1 - side, -_PERFECT_WIN, "Perfect Win"))
    return Battle(duels, (first, second), effects)


def _formation(field: Field, spent: set[str]) -> str:
    name = _made(field[0].card, field[1].card, field[2].card)
    return "" if name in spent else name


@cache
def _made(*cards: Card) -> str:
    return formation(cards)


def _blow(zone: int, duel: Duel, winner: int, loser: Placed) -> Effect:
    if REFLECT not in loser.spells or duel.cause in (GOD_LIGHT, GREAT_ECLIPSE):
        return Effect(1 - winner, -duel.damage, duel.cause, zone)
    damage = _UNKNOWN_SPELL_DAMAGE if loser.card.kind == "unknown" else duel.damage
    return Effect(winner, -damage, REFLECT, zone)


@cache
def _duel(first: Placed, first_made: str, second: Placed, second_made: str) -> Duel:
    claims = (_claim(first, first_made), _claim(second, second_made))
    ranks = [rank for rank, _, _ in claims]
    if ranks[0] != ranks[1]:
        winner = ranks.index(max(ranks))
        return Duel(winner, *claims[winner][1:])
    if ranks[0] != _ORDINARY:
        return Duel(None)
    for side, (ours, theirs) in enumerate(((first, second), (second, first))):
        forged = _FORGE_DAMAGE if FORGE in ours.spells else 0
        if _beats(ours.card.kind, theirs.card.kind):
            return Duel(side, ours.card.level + 1 + forged, "Zone")
        if ours.card.kind == theirs.card.kind and POWER in ours.spells - theirs.spells:
            return Duel(side, _POWER_DAMAGE + forged, POWER)
    return Duel(None)


def _claim(placed: Placed, made: str) -> tuple[int, int, str]:
    """A card's rank, with the damage and the cause if it wins by that rank."""
    unknown = placed.card.kind == "unknown"
    if made == GOD_LIGHT or (unknown and made in _RANKS):
        return _RANKS[made], _FORMATION_DAMAGE[made], made
    if unknown and POWER in placed.spells:
        return _BEATS_EVERYTHING, _UNKNOWN_SPELL_DAMAGE, POWER
    return _ORDINARY, 0, ""


def _beats(kind: str, other: str) -> bool:
    if kind == "divine":
        return other in BEATS
    if kind == "unknown":
        return other == "divine"
    return other in (BEATS[kind], "unknown")
