"""Rules of thumb for what a card adds to a deck. They only say where a search looks first."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from deckbuilder.games.animo.advice import provided_types
from deckbuilder.games.animo.cards import card_of
from deckbuilder.games.animo.effects.library import spec_of, status
from deckbuilder.games.animo.engine import topics
from deckbuilder.games.animo.engine.script import Op, Step, Zone
from deckbuilder.model.printing import Printing
from deckbuilder.model.tuning import Lineup, Promise

ALWAYS_OF_USE = ("virtuous", "power", "special-power", "truth-seeker")
USUAL_POWERS = 12
ANY = "universal"

# In points, which are worth this many turns for each copy in a deck.
_TURNS_PER_POINT = 0.03
_DEAD = -4.0
"""A card that is only ever discarded."""
_PER_SYMBOL, _PER_BURN = 1.8, 2.0
_STEP_POINTS = {Op.DRAW: 0.8, Op.RALLY: 2.0}
_TRAIT_POINTS = {topics.PROVIDES: 2.5, topics.GAIN: 0.5, topics.WORTH: 1.0}
_FETCH_POINTS = {Zone.POOL: 2.5, Zone.HAND: 1.0, Zone.GROUP: 1.0}
"""With the above: for each card or point that a step of a script names, up to three."""
_ONE_USE = -2.0
"""A Story or Equipment, before its text."""
_SINNIE, _PER_RESISTANCE, _SINNIE_TEXT, _PER_CREDIT = 2.0, 0.35, 1.5, -4.0
"""In a duel. One that counts as two when it is overcome has a credit more."""
_USUAL_SINNIES, _CROWDING = 9, 0.9
"""A rival faces one Sinnie at a time, so each one more in the deck is worth less."""
_FELLOWSHIP_SHARE = 0.25
_GROWTH_ODDS = (0.3, 0.3, 0.45, 0.6)
"""How much of a level's worth is had, by the copies of the level below."""
_SOURCES_PER_SYMBOL = 4.0
_SEEKER_SOURCES = 4.0
"""A Truth Seeker is always in play, so it is as good as several powers in the deck."""

_PLAIN_DOUBT, _TEXT_DOUBT, _SEEKER_DOUBT = 0.05, 0.1, 0.4
_DUEL_DOUBT = 1.4
"""These rules see less of what a card does in a duel."""


@dataclass(frozen=True, slots=True)
class Profile:
    points: float
    """What it nets when it can be paid for."""
    needs: tuple[tuple[str, int], ...]
    """The symbols of its cost that name a type."""
    provides: frozenset[str]
    stage: tuple[str, int] | None
    has_text: bool
    """That does something in a goldfish."""
    needs_opponent: bool


@lru_cache(maxsize=4096)
def profile(printing: Printing) -> Profile:
    card = card_of(printing)
    has_text = status(printing) == "played"
    needs_opponent = status(printing) == "needs_opponent"
    points = card.points or 0
    text = sum(map(_step_points, _steps(printing))) if has_text else 0.0
    burns = sum(symbol.payment in ("discard", "shuffle") for symbol in card.cost)
    fellowship = _FELLOWSHIP_SHARE * max((card.fellowship_points or 0) - points, 0)
    return Profile(
        points + fellowship + text - _PER_SYMBOL * len(card.cost) - _PER_BURN * burns,
        tuple(Counter(symbol.type for symbol in card.cost if symbol.type != ANY).items()),
        provided_types(printing),
        (card.base, card.level) if card.level and not card.rank else None,
        has_text,
        needs_opponent,
    )


def _steps(printing: Printing) -> list[Step]:
    return [step for rule in spec_of(printing).rules for step in rule.steps]


def _step_points(step: Step) -> float:
    each = _FETCH_POINTS.get(step.target, 0) if step.op is Op.MOVE else _STEP_POINTS.get(step.op, 0)
    each += _TRAIT_POINTS.get(step.topic, 0)
    return each * min(int(step.amount.each), 3)


def demand(cards: Sequence[Printing]) -> Counter[str]:
    """The cost symbols of each type."""
    wanted: Counter[str] = Counter()
    for card in cards:
        for type, number in profile(card).needs:
            wanted[type] += number
    return wanted


def promises(lineup: Lineup, cards: Sequence[Printing], *, opposed: bool) -> dict[str, Promise]:
    deck = _Deck(lineup, opposed)
    return {card.version: deck.promise(card) for card in cards}


class _Deck:
    def __init__(self, lineup: Lineup, opposed: bool) -> None:
        self.opposed = opposed
        self.sinnies = sum(card.kind == "sinnie" for card in lineup)
        self.versions = {card.version for card in lineup}
        self.stages = Counter(profile(card).stage for card in lineup)
        self.powers = sum(card.kind in ("power", "special-power") for card in lineup)
        self.demand = demand(lineup)
        self.sources: dict[str, float] = {}
        for card in lineup:
            weight = _SEEKER_SOURCES if card.kind == "truth-seeker" else 1.0
            for type in profile(card).provides:
                self.sources[type] = self.sources.get(type, 0.0) + weight

    def promise(self, card: Printing) -> Promise:
        own = profile(card)
        has_text = own.has_text or (self.opposed and own.needs_opponent)
        doubt = _TEXT_DOUBT if has_text else _PLAIN_DOUBT
        if card.kind == "virtuous":
            odds = self._payable(own) * self._growable(card, own)
            points = _DEAD + odds * (own.points - _DEAD)
            if not has_text:  # Text may be of use even where the cost cannot be paid.
                doubt *= 0.3 + 0.7 * self._payable(own)
        elif card.kind in ("power", "special-power"):
            points, doubt = self._power(own), _TEXT_DOUBT
        elif card.kind == "truth-seeker":
            points, doubt = self._seeker(card, own), _SEEKER_DOUBT
        elif self.opposed and card.kind == "sinnie":
            points, doubt = self._sinnie(card, has_text), _TEXT_DOUBT
        elif has_text and (self.opposed or card.kind in ("story", "equipment")):
            points = _ONE_USE + own.points
        else:
            # Dead in a goldfish. Of two Sinnies, the one that is harder to overcome is preferred.
            points, doubt = _DEAD + (card.details["points"] or 0) / 1000, _PLAIN_DOUBT
        return Promise(points * _TURNS_PER_POINT, doubt * (_DUEL_DOUBT if self.opposed else 1))

    def _payable(self, own: Profile) -> float:
        odds = 1.0
        for type, number in own.needs:
            odds *= min(self.sources.get(type, 0.0) / (_SOURCES_PER_SYMBOL * (number + 1)), 1.0)
        return odds

    def _growable(self, card: Printing, own: Profile) -> float:
        """A card that is not in the deck would come in with the levels below it."""
        base, level = own.stage or ("", 1)
        odds = 1.0
        for lower in range(1, level):
            below = self.stages[base, lower]
            if not below and card.version in self.versions:
                return 0.0
            odds *= _GROWTH_ODDS[min(below, len(_GROWTH_ODDS) - 1)]
        return odds

    def _share(self, own: Profile) -> float:
        """Of the symbols that name a type, those that this can pay."""
        return sum(self.demand[type] for type in own.provides) / max(self.demand.total(), 1)

    def _power(self, own: Profile) -> float:
        sources = sum(self.sources.values()) or 1.0
        supplied = sum(self.sources.get(type, 0.0) for type in own.provides) / sources
        share = self._share(own)
        return 0.8 * (USUAL_POWERS - self.powers) + 3.0 * share + 4.0 * (share - supplied)

    def _sinnie(self, card: Printing, has_text: bool) -> float:
        spec = spec_of(card)
        own = _PER_RESISTANCE * int(spec.points) + _PER_CREDIT * (int(spec.counts_as) - 1)
        return _SINNIE + own + _SINNIE_TEXT * has_text + _CROWDING * (_USUAL_SINNIES - self.sinnies)

    def _seeker(self, card: Printing, own: Profile) -> float:
        return 20.0 * self._share(own) + (40.0 if spec_of(card).wins_at_points else 0.0)
