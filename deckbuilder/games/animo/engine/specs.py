"""What the engine knows of a version of a card, whichever deck it is in."""

from enum import Enum
from itertools import count
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from deckbuilder.games.animo.cards import LETTERS, TYPES
from deckbuilder.games.animo.cards import Card as Face
from deckbuilder.games.animo.engine import topics, triggers
from deckbuilder.games.animo.engine.script import ANY, EVERY_CARD, Filter, Rule

SPEND: Final = 0
DISCARD: Final = 1
SHUFFLE: Final = 2
PAYMENTS: Final = ("spend", "discard", "shuffle")
NO_TYPE: Final = -1
TYPE_NAMES: Final = list(TYPES)
LANE: Final = 8
"""Counts by type are held in one integer, with this many bits for each type."""
_NUMBERS: Final = count()


class Kind(Enum):
    SEEKER = "truth-seeker"
    VIRTUOUS = "virtuous"
    SINNIE = "sinnie"
    STORY = "story"
    EQUIPMENT = "equipment"
    HINDRANCE = "hindrance"
    POWER = "power"
    SPECIAL_POWER = "special-power"


@final
class Symbol:
    def __init__(self, type: int, payment: int) -> None:
        self.type: i64 = type
        self.payment: i64 = payment
        self.burns = payment != SPEND
        """It takes a card out of the pool."""
        self.rank = (2 if type == ANY else 0) + (0 if payment != SPEND else 1)
        """The fewer powers can pay it, the lower."""

    def __str__(self) -> str:
        return LETTERS[TYPE_NAMES[self.type]] + ("", "x", "-")[self.payment]


_SYMBOLS: Final = [Symbol(type, payment) for type in range(ANY + 1) for payment in range(3)]


def symbol(type: int, payment: int) -> Symbol:
    return _SYMBOLS[type * 3 + payment]


@final
@mypyc_attr(acyclic=True)
class Cost:
    def __init__(self, symbols: list[Symbol], extra: int) -> None:
        ordered: list[Symbol] = []
        for rank in range(4):
            for each in symbols:
                if each.rank == rank:
                    ordered.append(each)
        burns = any_burns = any_spends = 0
        for each in symbols:
            if each.burns:
                burns += 1
            if each.rank == 2:
                any_burns += 1
            elif each.rank == 3:
                any_spends += 1
        self.symbols = ordered
        """The hardest to pay come first. A payment lists its powers in this order."""
        self.extra: i64 = extra
        """How many more powers of any type may be spent, for a variable cost."""
        self.size: i64 = len(symbols)
        self.least: i64 = len(symbols) + min(extra, 1)
        """The fewest symbols to pay, since a variable cost takes at least one power."""
        self.burns: i64 = burns
        self.any_burns: i64 = any_burns
        self.any_spends: i64 = any_spends
        typed = ordered[: len(symbols) - any_burns - any_spends]
        self.typed: i64 = sum([1 << LANE * int(each.type) for each in typed])
        """The symbols that name a type, counted in lanes."""
        self.typed_burns: i64 = sum([1 << LANE * int(each.type) for each in typed if each.burns])
        self.changes: dict[int, Cost] = {}


def _type_index(name: str | None) -> int:
    return TYPE_NAMES.index(name) if name is not None and name in TYPE_NAMES else NO_TYPE


@final
class Spec:
    def __init__(self, face: Face, rules: list[Rule]) -> None:
        kind = Kind(face.kind)
        self.number: i64 = next(_NUMBERS)
        self.face = face
        self.rules = rules
        self.name: str = face.name
        self.kind = kind
        self.is_power = kind is Kind.POWER or kind is Kind.SPECIAL_POWER
        self.is_hostile = kind is Kind.SINNIE or kind is Kind.HINDRANCE
        self.type: i64 = _type_index(face.type)
        self.level: i64 = face.level or 0
        self.line: str = face.base if kind is Kind.VIRTUOUS and not face.rank else ""
        """Its growth line, if it has one."""
        self.next_stage = Filter(lambda other: _grows_into(face, other))
        self.points: i64 = face.points or 0
        self.fellowship: i64 = _type_index(face.fellowship)
        self.fellowship_points: i64 = face.fellowship_points or 0
        self.is_action: bool = kind is Kind.VIRTUOUS and face.timing == "action"
        self.unique: str = face.unique or ""
        self.compounds: bool = face.consequence == "compounding"
        self.counters: bool = face.consequence == "counter"
        self.weak_to = Filter(lambda other: other.weakens(face))
        self.counts_as: i64 = 2 if face.rank == "MEGA+" else 1
        """How many Sinnies it is worth when overcome."""
        self.stacks: i64 = 0
        """How many of its name may lie on each other."""
        self.swarms = False
        self.plays_from_discard = False
        self.spaces: i64 = 1
        self.attaches_to: Filter = EVERY_CARD
        self.uses: i64 = 1 if self.is_power or kind is Kind.SEEKER else 0
        """How many symbols it can pay in a turn."""
        self.provides: i64 = 1 << self.type if self.uses and 0 <= self.type < ANY else 0
        """The types that it can pay, as bits. Every power can pay an "any" symbol."""
        self.pairs = False
        """One use can pay two "any" symbols of one Animo."""
        self.wins_at_points: i64 = 0
        self.wins_at_sinnies: i64 = 0
        self.cost: Cost = _printed_cost(face, rules)
        self.triggers: i64 = 0
        """Those of all its rules, as bits."""
        self.stands = False
        """It has a rule that holds, or waits, while it is in play."""
        for rule in rules:
            _read_rule(self, rule)

    def fits(self, cards: Filter) -> bool:
        """Whether its printed face passes a filter."""
        verdicts = cards.verdicts
        while len(verdicts) <= self.number:
            verdicts.append(None)
        verdict = verdicts[self.number]
        if verdict is None:
            verdict = verdicts[self.number] = cards.accepts(self.face)
        return verdict

    def grows_into(self, other: "Spec", stages: i64 = 1) -> bool:
        return other.level == self.level + stages and self.line == other.line and self.line != ""


def _grows_into(face: Face, other: Face) -> bool:
    if face.rank or other.rank or other.kind != "virtuous":
        return False
    return other.base == face.base and other.level == (face.level or 0) + 1


def is_standing(rule: Rule) -> bool:
    return rule.trigger.standing and rule.trait.topic.sort != topics.PRINTED


def _printed_cost(face: Face, rules: list[Rule]) -> Cost:
    symbols = [
        symbol(_type_index(each.type), PAYMENTS.index(each.payment))
        for each in face.cost
        if each.payment != "variable"
    ]
    for rule in rules:
        if rule.trait.topic is topics.EXTRA_POWERS:
            return Cost(symbols, rule.trait.amount.each)
    # With no script to say how it varies, a variable symbol is an ordinary one.
    variable = [symbol(_type_index(s.type), SPEND) for s in face.cost if s.payment == "variable"]
    return Cost(symbols + variable, 0)


def _read_rule(spec: Spec, rule: Rule) -> None:
    trait = rule.trait
    topic, number = trait.topic, trait.amount.each
    spec.triggers |= rule.trigger.bit
    spec.stands = spec.stands or is_standing(rule)
    if rule.trigger is not triggers.ALWAYS:
        return
    if topic is topics.PROVIDES:
        spec.uses = number
        spec.provides = trait.types & ~(1 << ANY)
    elif topic is topics.PAIRS:
        spec.pairs = True
    elif topic is topics.SPACES:
        spec.spaces = number
    elif topic is topics.HOSTS:
        spec.attaches_to = trait.cards
    elif topic is topics.WIN_POINTS:
        spec.wins_at_points = number
    elif topic is topics.WIN_SINNIES:
        spec.wins_at_sinnies = number
    elif topic is topics.STACKS or topic is topics.SWARMS:
        spec.stacks = number
        spec.swarms = topic is topics.SWARMS
    elif topic is topics.FROM_DISCARD:
        spec.plays_from_discard = True
