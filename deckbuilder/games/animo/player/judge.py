"""Rating the options of one decision with a network, and keeping the best.

A decision is described feature by feature, in the order of `sections`.
"""

from math import log
from typing import Final, final

from mypy_extensions import i64

from deckbuilder.games.animo.engine.chance import Chance
from deckbuilder.games.animo.player.network import LARGEST, ONE, UNITS, ZERO, Network, Units, blank
from deckbuilder.games.animo.player.notes import Note
from deckbuilder.games.animo.player.sections import OPTION, PARTS, ROLE, ROLES, TRAITS
from deckbuilder.games.animo.player.tape import Decision, Tape
from deckbuilder.games.animo.player.terms import terms_of

_WORST: Final = -(1 << 40)
_DRAWS: Final = 1024
_GUMBEL: Final = [round(-ONE * log(-log((each + 0.5) / _DRAWS))) for each in range(_DRAWS)]
"""Adding one of these to each rating picks an option with the odds of its exponential."""


def below(value: i64, ceiling: i64) -> i64:
    """How far a number has fallen below a ceiling."""
    return max(ceiling - max(value, 0), 0)


@final
class Judge:
    def __init__(self, network: Network) -> None:
        self.network = network
        self.columns = network.columns
        self.seat: i64 = 0
        self.position = blank()
        self.sum = blank()
        self.second = blank()
        self.column: i64 = 0
        self.best: i64 = 0
        self.chance: Chance | None = None
        self.carelessness: i64 = 0
        self.draws: i64 = 0
        # The rest is for training.
        self.tape: Tape | None = None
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
        if self.tape is not None:
            self.tape.add_position()

    def mention(self, note: Note, part: i64) -> None:
        """Add a card to the position, for its part in it."""
        self.sum.add(self._units_of(note, part), 1)
        if self.tape is not None:
            self.tape.add_mention(note.spec.number, part)

    def surveyed(self) -> None:
        self.position.start_from(self.sum)

    def open(self, optional: bool) -> None:
        """Begin a decision. Declining, where that is allowed, rates zero."""
        self.best = self._noise() if optional else _WORST
        self.options = 0
        self.countdown -= 1
        self.dictating = self.countdown == 0
        tape = self.tape
        if tape is not None:
            decision = Decision(self.network.number, self.seat, optional, tape.option + 1)
            tape.decisions.append(decision)

    def option(self, role: i64, note: Note) -> None:
        """Begin describing an option that is about a card. Its role's features follow."""
        self.sum.start_from(self.position)
        self.sum.add(self._units_of(note, OPTION), 1)
        tape = self.tape
        if tape is not None:
            tape.add_option(note.spec.number)
            for place, trait in enumerate(note.traits):
                tape.write(TRAITS + place, trait)
        self.column = ROLES + role * ROLE
        self.flag(True)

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
        if self.tape is not None:
            self.tape.write(self.column, value)

    def leads(self) -> bool:
        """Finish an option, and say whether it is the best so far."""
        self.options += 1
        if self.dictating:
            return self.options == self.dictated
        relays, second = self.network.relays, self.second
        second.start_from(relays[UNITS])
        second.add_layer(self.sum, relays)
        rating = second.rating() + self._noise()
        leads = rating > self.best
        if leads:
            self.best = rating
        if self.tape is not None:
            decision = self.tape.decisions[-1]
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

    def _units_of(self, note: Note, part: i64) -> Units:
        units = note.sums[self.network.number * PARTS + part]
        return self._sum_up(note, part) if units is None else units

    def _sum_up(self, note: Note, part: i64) -> Units:
        """What never changes about a card is added up once."""
        units = note.sums[self.network.number * PARTS + part] = blank()
        for term, amount in terms_of(note.spec, part):
            units.add(self.network.terms.get(term, ZERO), amount)
        if part == OPTION:
            for place, trait in enumerate(note.traits):
                units.add(self.columns[TRAITS + place], trait)
        return units
