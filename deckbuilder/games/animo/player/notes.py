"""What a player works out about a deck from its list, before any game."""

from typing import Final, final

from mypy_extensions import i64

from deckbuilder.games.animo.engine import topics, triggers
from deckbuilder.games.animo.engine.script import ANY, Measure, Op, Rule, Scope, Step, Zone
from deckbuilder.games.animo.engine.seat import Seat
from deckbuilder.games.animo.engine.specs import LANE, Kind, Spec
from deckbuilder.games.animo.player.network import NETWORKS, Units
from deckbuilder.games.animo.player.sections import PARTS
from deckbuilder.games.animo.player.traits import Scale, traits_of

_NAME_BITS: Final = 62
"""Names beyond this many share bits, which only blurs a player's judgement a little."""
FIELD: Final = 12
"""The bits of each count in `Note.counts`."""


@final
class Demand:
    """The typed symbols of some cost."""

    def __init__(self, typed: i64) -> None:
        self.typed = typed
        self.points: i64 = 0
        """`Reach` counts here the points of the cards that are left and have it."""


@final
class Note:
    """On one version. A set of names is an integer with a bit for each."""

    def __init__(self, spec: Spec, name: i64, demand: Demand) -> None:
        self.spec = spec
        self.name = name
        self.demand = demand
        self.lower: i64 = 0
        self.higher: i64 = 0
        self.lowest: i64 = 0
        self.highest: i64 = 0
        """With the three above: the names one level and two levels from it in its line."""
        self.grows_from: list[int] = []
        self.grows_into: list[int] = []
        """With the one above: places in its seat's versions."""
        self.growth_gain: i64 = 0
        self.viable = True
        """The deck has the powers for it, and the levels below it."""
        self.worth: i64 = 0
        """The points that it can add to a game."""
        self.fellowship: i64 = 0
        """What its fellowship bonus adds, if the deck has a partner for it."""
        self.recycling: i64 = 0
        """Roughly, the points of the Animo that it brings back from the discard pile."""
        self.hope: i64 = 0
        """What it may add beyond `worth`, by those two and by its text."""
        self.counts: i64 = 0
        """Four fields that add up over a pile: its powers, first levels, dead cards and worth."""
        self.lanes: i64 = 0
        """A one in the lane of each type that it provides."""
        self.pool_lanes: i64 = 0
        """The same for a power, and nothing for an Animo that provides."""
        self.share: i64 = 0
        """The eighths of the deck's typed symbols that it could pay."""
        self.flexible = spec.provides & (spec.provides - 1) != 0
        self.per_power: i64 = 0
        self.scores_by_text = False
        self.starts_slowly = False
        """Its own text keeps it from being activated, at least on the turn that it enters."""
        self.reads_hand = False
        """What it does depends on how many cards are in the hand."""
        self.traits: list[int] = []
        self.sums: list[Units | None] = [None] * (len(NETWORKS) * PARTS)
        """The judge's, once it has needed them."""


@final
class DeckNotes:
    def __init__(self, seat: Seat) -> None:
        specs = [version.spec for version in seat.versions]
        names = list(dict.fromkeys([spec.name for spec in specs]))
        demands = {int(spec.cost.typed): Demand(spec.cost.typed) for spec in specs}
        self.demands = list(demands.values())
        self.notes = [
            Note(spec, 1 << names.index(spec.name) % _NAME_BITS, demands[spec.cost.typed])
            for spec in specs
        ]
        copies = [card.spec for card in seat.cards]
        animo = [spec for spec in copies if spec.kind is Kind.VIRTUOUS]
        many = max(len(animo), 1)
        self.mean_cost: i64 = 4 * sum([int(spec.cost.size) for spec in animo]) // many
        self.mean_burn: i64 = 8 * sum([int(spec.cost.burns) for spec in animo]) // many
        self.mean_points: i64 = sum([int(spec.points) for spec in animo]) // many
        self.growth_share: i64 = 8 * len([spec for spec in animo if spec.level > 1]) // many
        self.uses_discards = any(_reads_discards(rule) for spec in specs for rule in spec.rules)
        self.scale = Scale(len(copies))
        self.powers: i64 = self.scale.of(len([spec for spec in copies if spec.is_power]))
        self.sinnies = [int(card.slot) for card in seat.cards if card.spec.kind is Kind.SINNIE]
        traits = traits_of(seat.versions, self.scale)
        for place, note in enumerate(self.notes):
            note.traits = traits[place]
            _relate(note, self.notes)
            _read_powers(note, copies)
            _read_rules(note)
        self.recyclers: i64 = 0
        self.first_levels: i64 = 0
        self.stages: list[int] = []
        """The places in the seat's versions of the later levels with one below, lowest first."""
        for level in (0, 1, 2, 3):
            for place, note in enumerate(self.notes):
                if note.spec.level == level:
                    _weigh(note, self.notes, copies)
                    _raise_hopes(note, animo)
                    self.recyclers |= note.name if note.recycling else 0
                    self.first_levels |= note.name if level == 1 else 0
                    self.stages += [place] if note.lower else []


def _relate(note: Note, notes: list[Note]) -> None:
    spec = note.spec
    for place, other in enumerate(notes):
        if spec.grows_into(other.spec):
            note.higher = other.name
            note.grows_into.append(place)
            note.growth_gain = max(note.growth_gain, other.spec.points - spec.points)
        elif other.spec.grows_into(spec):
            note.lower = other.name
            note.grows_from.append(place)
        elif spec.grows_into(other.spec, 2):
            note.highest = other.name
        elif other.spec.grows_into(spec, 2):
            note.lowest = other.name


def _read_powers(note: Note, copies: list[Spec]) -> None:
    if not note.spec.uses:
        return
    for type in range(ANY):
        if note.spec.provides >> type & 1:
            note.lanes |= 1 << LANE * type
    note.pool_lanes = note.lanes if note.spec.is_power else 0
    wanted = [each.type for spec in copies for each in spec.cost.symbols if each.type != ANY]
    paid = [type for type in wanted if note.spec.provides >> type & 1]
    note.share = 8 * len(paid) // max(len(wanted), 1)


def _read_rules(note: Note) -> None:
    for rule in note.spec.rules:
        trait = rule.trait
        if trait.topic is topics.WORTH and trait.amount.measure is Measure.PAID:
            note.per_power = trait.amount.each
        if trait.topic is topics.ACTIVATING and trait.scope is not Scope.OTHERS:
            note.starts_slowly = True
        if rule.trigger is triggers.ACTIVATED and _scores(rule.steps):
            note.scores_by_text = True
        if rule.trigger.bit & (triggers.USED | triggers.PLAYED.bit) and _reads_hand(rule):
            note.reads_hand = True


def _scores(steps: list[Step]) -> bool:
    for step in steps:
        if step.op in (Op.SCORE, Op.BECOME, Op.RALLY) or any(_scores(b) for b in step.branches):
            return True
    return False


def _reads_hand(rule: Rule) -> bool:
    conditions = rule.conditions + [each for step in rule.steps for each in step.conditions]
    amounts = [condition.amount for condition in conditions]
    return any(a.measure is Measure.CARDS and a.zone is Zone.HAND for a in amounts)


def _reads_discards(rule: Rule) -> bool:
    amounts = [each.amount for each in rule.conditions] + [step.amount for step in rule.steps]
    counted = any(amount.zone is Zone.DISCARD for amount in amounts)
    return counted or any(step.source is Zone.DISCARD for step in rule.steps)


def _weigh(note: Note, notes: list[Note], copies: list[Spec]) -> None:
    spec = note.spec
    if spec.kind is Kind.VIRTUOUS:
        below = [notes[place] for place in note.grows_from if notes[place].viable]
        grown = spec.level == 1 or len(note.grows_from) > 0
        note.viable = grown and is_payable(spec, copies)
        if note.viable:
            # A later level only adds to what the one below would have scored.
            note.worth = max(min(spec.points, 30) - (below[0].spec.points if below else 0), 0)
    first = spec.kind is Kind.VIRTUOUS and spec.level == 1 and note.viable
    dead = spec.is_hostile or not note.viable
    note.counts = int(spec.is_power) | int(first) << FIELD | int(dead) << 2 * FIELD
    note.counts |= note.worth << 3 * FIELD


def _raise_hopes(note: Note, animo: list[Spec]) -> None:
    spec = note.spec
    if spec.is_hostile or not note.viable:
        return
    if any(each.type == spec.fellowship for each in animo if each.level == 1):
        note.fellowship = max(spec.fellowship_points - spec.points, 0)
    gain: i64 = 0
    for rule in spec.rules:
        gain += rule.trait.amount.each if rule.trait.topic is topics.GAIN else 0
        for step in rule.steps:
            gain += step.amount.each if step.op in (Op.SCORE, Op.RALLY) else 0
            source, cards = step.source, step.cards
            if step.op is Op.SWAP:
                source, cards = step.target, step.partner
            if source is Zone.DISCARD and any(each.fits(cards) for each in animo):
                note.recycling += 6 * min(step.amount.each, 3)
    note.hope = min(note.fellowship + note.recycling + gain, 20)


def is_payable(spec: Spec, copies: list[Spec]) -> bool:
    """Whether these cards hold enough powers of each type for a printed cost."""
    for symbol in spec.cost.symbols:
        wanted = len([each for each in spec.cost.symbols if symbol.type in (each.type, ANY)])
        able = [each for each in copies if symbol.type == ANY or each.provides >> symbol.type & 1]
        if sum([int(each.uses) + int(each.pairs) for each in able]) < wanted:
            return False
    return True
