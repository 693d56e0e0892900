"""Successive halving: every entrant plays a little, and the better half plays on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil, inf, log2, sqrt

from deckbuilder.analysis.tuning.estimates import moments
from deckbuilder.analysis.tuning.trials import Trials, Turns
from deckbuilder.model.tuning import Lineup, Move

FEWEST_GAMES = 12
"""With fewer games each, preparing the decks would take longer than playing them."""
_LEAST_NOISE = 0.25
"""No variance of one game is believed to be below this, since a few games can agree by luck."""


@dataclass(slots=True)
class Entrant:
    lineup: Lineup
    move: Move
    expected: float = 0.0
    """The turns that it was thought to save before the race."""
    variance: float = inf
    """How unsure that was."""
    price: int = 1
    """Entrants are ranked by their gain for each of this."""
    games: int = 0
    saved: float = 0.0
    """Over all of its games."""
    noise: float = _LEAST_NOISE

    @property
    def doubt(self) -> float:
        return 1 / sqrt(1 / self.variance + self.games / self.noise or 1e-12)

    @property
    def gain(self) -> float:
        """What was expected and what was seen, each weighted by how sure it is."""
        return (self.expected / self.variance + self.saved / self.noise) * self.doubt**2


Learner = Callable[[Sequence[Move], Sequence[float], float], None]


def gains_over(base: Turns, others: Sequence[Turns]) -> tuple[list[float], float]:
    """The turns that each saved in a mean game, and the variance of one game's saving."""
    measured = [moments(base, turns) for turns in others]
    variance = sum(variance for _, variance in measured) / len(measured)
    return [mean for mean, _ in measured], max(variance, _LEAST_NOISE)


def race(
    trials: Trials,
    base: Lineup,
    entrants: Sequence[Entrant],
    budget: int,
    winners: int = 1,
    learn: Learner | None = None,
) -> list[Entrant]:
    """The winners, the best first. Those that the budget has no room for are cut from the end."""
    running = list(entrants)
    while len(running) > winners and _games_each(budget, len(running), winners) < FEWEST_GAMES:
        running.pop()
    while running:
        games = _games_each(budget, len(running), winners)
        if games:
            budget -= games * (len(running) + 1)
            deal = trials.deal(games)
            own, *others = trials.explore((x, deal) for x in (base, *(e.lineup for e in running)))
            gains, noise = gains_over(own, others)
            if learn:
                learn([Move(), *(e.move for e in running)], [0.0, *gains], noise / 2 / games)
            for entrant, gain in zip(running, gains, strict=True):
                entrant.noise += (noise - entrant.noise) * games / (entrant.games + games)
                entrant.games += games
                entrant.saved += gain * games
        running.sort(key=lambda entrant: -entrant.gain / entrant.price)
        if len(running) <= 2 * winners:
            break
        del running[ceil(len(running) / 2) :]
    return running[:winners]


def _games_each(budget: int, entrants: int, winners: int) -> int:
    heats = max(ceil(log2(entrants / winners)), 1)
    return max(budget, 0) // heats // (entrants + 1)
