"""What each card is thought to be worth to a deck, and how sure that is."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import sqrt
from random import Random

from deckbuilder.model.tuning import Move, Promise

_SIZE = ""
"""Stands among the versions for the effect of one more card, whichever it is."""
_SIZE_PROMISE = Promise(-0.05, 0.1)
_DRIFT = 0.012**2
"""The variance that any swap adds to the worth of every card."""
_OWN_DRIFT = 0.04**2
"""And to the worth of the next copy of a card that was swapped."""
_INTERPLAY = 0.03**2
"""The variance, for each swap, of what a sum of the cards' values cannot foresee."""
_KINSHIP = 0.8
_CLOCK_MEMORY = 30
_LARGEST_SCALE = 4.0


class Beliefs:
    """A card's worth is the game's promise, plus what the games played have shown of its error.

    A move is taken to gain the worth of what comes in less the worth of what goes out. So a trial
    deck with several swaps teaches something about each of them, for the price of one trial.
    This is a Kalman filter that keeps only the diagonal of its covariance.
    """

    def __init__(self, usual_clock: float) -> None:
        self.values: dict[str, float] = {}
        """In turns saved by a deck with the usual clock."""
        self._usual_clock = self._clock = usual_clock
        self._promised: dict[str, float] = {}
        self._variances: dict[str, float] = {}

    def expect(self, promises: Mapping[str, Promise]) -> None:
        """Take the promises for a new deck, and keep what was learnt on the last one."""
        for version, promise in {**promises, _SIZE: _SIZE_PROMISE}.items():
            learnt = self.values.get(version, 0.0) - self._promised.get(version, 0.0)
            self.values[version] = promise.value + learnt
            self._promised[version] = promise.value
            self._variances.setdefault(version, promise.doubt**2)

    def time(self, clocks: Sequence[float]) -> None:
        """Note some goldfish games of the deck itself."""
        weight = len(clocks) / (len(clocks) + _CLOCK_MEMORY)
        self._clock += weight * (sum(clocks) / len(clocks) - self._clock)

    @property
    def _scale(self) -> float:
        """The faster a deck is, the less any card can save."""
        return min((self._clock / self._usual_clock) ** 2, _LARGEST_SCALE)

    def forget(self, move: Move) -> None:
        """The deck has changed, so all that is known of it is less sure."""
        for version in self._variances:
            self._variances[version] += _DRIFT * move.swaps
        for card in (*move.out, *move.into):
            self._variances[card.version] += _OWN_DRIFT

    def borrow(self, other: "Beliefs") -> None:
        """Start from what was learnt on another deck, since a good card tends to stay good."""
        for version, promised in self._promised.items():
            learnt = other.values.get(version, 0.0) - other._promised.get(version, 0.0)
            self.values[version] = promised + _KINSHIP * learnt

    def sample(
        self, chance: Random, boldness: float, versions: Iterable[str] | None = None
    ) -> dict[str, float]:
        """Values that might be the true ones. Acting on these tries what is good or unknown."""
        return self.values | {
            version: chance.gauss(self.values[version], boldness * sqrt(self._variances[version]))
            for version in versions or self.values
        }

    def gain(self, move: Move) -> tuple[float, float]:
        """The turns that a move is expected to save, and the variance of that."""
        gain, variance = self._predict(_terms(move))
        return gain * self._scale, (variance + _INTERPLAY * move.swaps**2) * self._scale**2

    def learn(self, moves: Sequence[Move], gains: Sequence[float], noise: float) -> None:
        """From moves that played the same games, each with an error whose variance is `noise`.

        Only their differences count, which takes out the luck of those games.
        """
        terms = list(map(_terms, moves))
        common: dict[str, float] = defaultdict(float)
        for each in terms:
            for version, count in each.items():
                common[version] += count / len(moves)
        mean_gain = sum(gains) / len(gains)
        scale = self._scale
        for move, each, gain in zip(moves, terms, gains, strict=True):
            centred = {version: each.get(version, 0) - share for version, share in common.items()}
            expected, variance = self._predict(centred)
            surprise = (gain - mean_gain) / scale - expected
            spread = variance + noise / scale**2 + _INTERPLAY * move.swaps
            for version, weight in centred.items():
                trust = self._variances[version] * weight / spread
                self.values[version] += trust * surprise
                self._variances[version] *= 1 - trust * weight

    def _predict(self, terms: Mapping[str, float]) -> tuple[float, float]:
        return (
            sum(self.values[version] * count for version, count in terms.items()),
            sum(self._variances[version] * count * count for version, count in terms.items()),
        )


def _terms(move: Move) -> dict[str, float]:
    terms: dict[str, float] = defaultdict(float, {_SIZE: len(move.into) - len(move.out)})
    for card in move.into:
        terms[card.version] += 1
    for card in move.out:
        terms[card.version] -= 1
    return terms
