"""The difference between two decks that played the same games."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import hypot, sqrt
from operator import mul, sub

_Z95 = 1.959964
_FEW_GAMES = {1: 12.706, 2: 4.303, 3: 3.182}
"""Student's t, for the degrees of freedom at which the series below is poor."""


@dataclass(frozen=True, slots=True)
class Estimate:
    """A mean, with half the width of its 95% interval."""

    mean: float
    margin: float

    @property
    def interval(self) -> list[float]:
        return [self.mean - self.margin, self.mean + self.margin]

    @property
    def clear(self) -> bool:
        """Whether the interval leaves out zero."""
        return abs(self.mean) > self.margin

    def __neg__(self) -> "Estimate":
        return Estimate(0 - self.mean, self.margin)

    @property
    def percent(self) -> str:
        """For a difference between two shares."""
        return f"{round(self.mean, 3) + 0:+.1%} ±{100 * self.margin:.1f}"

    def __str__(self) -> str:
        return f"{round(self.mean, 2) + 0:+.2f} ±{self.margin:.2f}"  # Adding 0 turns -0.0 into 0.0.


def moments(first: Sequence[float], second: Sequence[float]) -> tuple[float, float]:
    """The mean of `first` minus `second`, game by game, and the variance of one such difference."""
    games = len(first)
    gaps = list(map(sub, first, second))
    total, squares = sum(gaps), sum(map(mul, gaps, gaps))
    return total / games, (games * squares - total * total) / (games * max(games - 1, 1))


def difference(first: bytes, second: bytes) -> Estimate:
    """`first` minus `second`. Games that all went alike give exactly zero."""
    mean, variance = moments(first, second)
    if mean and not variance:
        variance = 1 / len(first)  # A few games that agree by luck do not make a certainty.
    return Estimate(mean, _student(max(len(first) - 1, 1)) * sqrt(variance / len(first)))


def weighted(parts: Iterable[tuple[float, Estimate]]) -> Estimate:
    """Of independent estimates, each after its share."""
    means, margins = zip(*((w * part.mean, w * part.margin) for w, part in parts), strict=True)
    return Estimate(sum(means), hypot(*margins))


def _student(freedom: int) -> float:
    """The 97.5th percentile of Student's t, by its expansion about the normal distribution."""
    z = _Z95
    first, second = (z**3 + z) / 4, (5 * z**5 + 16 * z**3 + 3 * z) / 96
    return _FEW_GAMES.get(freedom, z + first / freedom + second / freedom**2)
