"""Rating the options of one decision with a network, and keeping the best.

A decision is described feature by feature. Features come in sections, and within a section a
feature is known by its place. So a new one goes at the end of its section, and any change needs
the weights to be trained again.
"""

from math import log
from typing import Final, final

from mypy_extensions import i64

from deckbuilder.games.animo.engine.chance import Chance
from deckbuilder.games.animo.engine.specs import Spec
from deckbuilder.games.animo.player.network import (
    COLUMNS,
    LARGEST,
    ONE,
    UNITS,
    ZERO,
    Network,
    Units,
    packed,
)
from deckbuilder.games.animo.player.terms import terms_of

# Where each section starts.
POSITION: Final = 0
CARD: Final = 56
PROSPECTS: Final = 92
ROLES: Final = 112
ROLE: Final = 12
"""The size of each role's own section. A role is a kind of option, numbered within its network."""

OPTION: Final = 0
IN_FORCE: Final = 1
CAUSE: Final = 2
PARTS: Final = 3
"""A card's part in a decision: an option is about it, its text is in force, or it asks."""

_WORST: Final = -(1 << 40)
_DRAWS: Final = 1024
_GUMBEL: Final = [round(-ONE * log(-log((each + 0.5) / _DRAWS))) for each in range(_DRAWS)]
"""Adding one of these to each rating picks an option with the odds of its exponential."""
VALUES: Final = 64
"""A recorded feature is its column times this, plus half of this, plus its value."""


@final
class Decision:
    """A record of one, for training. Option 0 is declining, whether or not that was allowed."""

    def __init__(self, network: int, seat: int, position: list[int], optional: bool) -> None:
        self.network = network
        self.seat = seat
        self.position = position
        self.optional = optional
        self.options: list[list[int]] = [[]]
        self.ratings: list[int] = [0]
        self.taken = 0


@final
class Judge:
    def __init__(self, network: Network) -> None:
        self.network = network
        self.columns = network.columns
        self.seat: i64 = 0
        self.position = packed([0] * UNITS)
        self.sum = packed([0] * UNITS)
        self.column: i64 = 0
        self.best: i64 = 0
        self.chance: Chance | None = None
        self.carelessness: i64 = 0
        self.draws: i64 = 0
        # The rest is for training.
        self.record: list[Decision] | None = None
        self.features: list[int] = []
        self.position_features: list[int] = []
        self.countdown: i64 = 0
        self.dictated: i64 = 0
        self.dictating = False
        self.options: i64 = 0

    def loosen(self, chance: Chance, carelessness: i64) -> None:
        """From now on, take each option with odds that follow its rating."""
        self.chance, self.carelessness, self.draws = chance, carelessness, 0

    def dictate(self, decision: i64, option: i64) -> None:
        """After that many decisions, take that option in the next, whatever its rating."""
        self.countdown, self.dictated = decision + 1, option

    def survey(self, network: Network, seat: i64) -> None:
        """Begin describing a position, which one decision or several will share."""
        self.network, self.columns, self.seat = network, network.columns, seat
        self.sum.start_from(ZERO)
        self.column = POSITION
        if self.record is not None:
            self.features = self.position_features = []

    def surveyed(self) -> None:
        self.position.start_from(self.sum)

    def open(self, optional: bool) -> None:
        """Begin a decision. Declining, where that is allowed, rates zero."""
        self.best = self._noise() if optional else _WORST
        self.options = 0
        self.countdown -= 1
        self.dictating = self.countdown == 0
        if self.record is not None:
            self.record.append(
                Decision(self.network.number, self.seat, self.position_features, optional)
            )

    def option(self, role: i64, spec: Spec) -> None:
        """Begin describing an option that is about a card. Its role's features follow."""
        self.sum.start_from(self.position)
        if self.record is not None:
            self.features = []
        self.mention(spec, OPTION)
        self.column = ROLES + role * ROLE
        self.note(1)

    def mention(self, spec: Spec, part: i64) -> None:
        """Add the terms of a card, for its part in the decision."""
        place = spec.number * PARTS + part
        cards = self.network.cards
        units = cards[place] if place < len(cards) else None
        self.sum.add(self._sum_of_terms(spec, part) if units is None else units, 1)
        if self.record is not None:
            self.features.append((COLUMNS + place) * VALUES + VALUES // 2 + 1)

    def section(self, start: i64) -> None:
        self.column = start

    def note(self, value: i64) -> None:
        if value:
            self._add(max(min(value, LARGEST), -LARGEST))
        self.column += 1

    def flag(self, true: bool) -> None:
        if true:
            self._add(1)
        self.column += 1

    def _add(self, value: i64) -> None:
        self.sum.add(self.columns[self.column], value)
        if self.record is not None:
            self.features.append(self.column * VALUES + VALUES // 2 + value)

    def leads(self) -> bool:
        """Finish an option, and say whether it is the best so far."""
        self.options += 1
        if self.dictating:
            return self.options == self.dictated
        rating = self.sum.rating() + self._noise()
        leads = rating > self.best
        if leads:
            self.best = rating
        if self.record is not None:
            decision = self.record[-1]
            decision.options.append(self.features)
            decision.ratings.append(rating)
            decision.taken = self.options if leads else decision.taken
        return leads

    def _noise(self) -> i64:
        chance = self.chance
        if chance is None:
            return 0
        self.draws += 1
        noise: i64 = _GUMBEL[chance.below(self.draws, _DRAWS)]
        return noise * self.carelessness

    def _sum_of_terms(self, spec: Spec, part: i64) -> Units:
        cards, place = self.network.cards, spec.number * PARTS + part
        while len(cards) <= place:
            cards.append(None)
        units = packed([0] * UNITS)
        for term, amount in terms_of(spec, part):
            units.add(self.network.terms.get(term, ZERO), amount)
        cards[place] = units
        return units
