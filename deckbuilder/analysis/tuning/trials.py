"""Playing many decks on the same shuffles, within a budget of games."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

from deckbuilder.analysis.batches import add_totals
from deckbuilder.analysis.workers import Workers
from deckbuilder.model.game import Game
from deckbuilder.model.simulation import Totals, Watch
from deckbuilder.model.tuning import Lineup, Tuner
from deckbuilder.model.views import Report

T = TypeVar("T")

_SEARCH_SEEDS = 2**64
"""Added to the seed for the games that choose. No user can give a seed so large, so the games
that measure a choice are never among those that made it."""
MOST_CHECKING_GAMES = 8000
"""Enough to measure a gain to within a few hundredths of a turn."""
_TASK_SECONDS = 0.05
_FIRST_PASS, _LONGEST_PASS = 50, 4000
_PARTING_SECONDS = 1.0
"""How long measuring goes on once the player has had enough."""


class Enough(Exception):
    """The player wants the best so far."""


@dataclass(frozen=True, slots=True)
class Control:
    """How a search is followed and ended. Cancelling by the watch gives no result at all."""

    watch: Watch = field(default_factory=Watch)
    enough: Callable[[], bool] = lambda: False
    """True ends the search, and keeps the best so far."""
    tell: Callable[[str], None] = lambda news: None
    """Is given a line about each thing that is found."""


@dataclass(frozen=True, slots=True)
class Measured:
    clocks: bytes
    report: Report

    @property
    def clock(self) -> float:
        return sum(self.clocks) / len(self.clocks)


class Trials:
    """What is played depends on the seed and the budget alone, never on workers or timing."""

    def __init__(
        self, game: Game, plan: Any, seed: int, budget: int, workers: Workers, control: Control
    ) -> None:
        self.seed = seed
        self.budget = budget
        self.control = control
        self.played = 0
        self.stopped = False
        self._game = game
        self._plan = plan
        self._workers = workers
        self._dealt = 0
        self._games_per_task = 8

    @cached_property
    def tuner(self) -> Tuner:
        """Measuring plans needs none, so a game without one can still compare decks."""
        return self._game.tuner()

    @property
    def left(self) -> int:
        return self.budget - self.played

    def deal(self, games: int) -> range:
        """Shuffles that the search has not used yet."""
        self._dealt += games
        return range(self._dealt - games, self._dealt)

    def explore(self, trials: Iterable[tuple[Lineup, range]]) -> list[bytes]:
        """The clocks of each lineup in its games. Raises Enough."""
        self._stop_if_enough()
        plans = ((self.tuner.with_lineup(self._plan, lineup), games) for lineup, games in trials)
        clocks: list[bytes] = []
        for place, more in self._play(self.tuner.clocks, plans, self.seed + _SEARCH_SEEDS):
            clocks[place:] = [b"".join(clocks[place:]) + more]
            self._stop_if_enough()
        return clocks

    def reserve(self, share: float, decks: int) -> int:
        """The games to keep back for measuring so many decks."""
        return min(int(self.budget * share), decks * MOST_CHECKING_GAMES)

    def measure(self, lineups: Sequence[Lineup], most: int | None = None) -> list[Measured]:
        """With what is left of the budget, on the seed's own games, which chose nothing."""
        games = max(2, min(self.left // len(lineups), most or MOST_CHECKING_GAMES))
        return self.measure_plans([self.tuner.with_lineup(self._plan, x) for x in lineups], games)

    def measure_plans(self, plans: Sequence[Any], games: int) -> list[Measured]:
        """Fewer games are played if the player has had enough, but as many for each plan."""
        record = self._game.stopwatch().record
        self.budget = self.played + games * len(plans)
        clocks = [bytearray() for _ in plans]
        totals: list[Totals] = [{} for _ in plans]
        done, began = 0, time.perf_counter()
        while done < games:
            numbers = range(done, min(done + min(max(done, _FIRST_PASS), _LONGEST_PASS), games))
            trials = ((plan, numbers) for plan in plans)
            for place, (more, counters) in self._play(record, trials, self.seed):
                clocks[place] += more
                add_totals(totals[place], counters)
            done = numbers.stop
            if self.control.enough() and time.perf_counter() - began > _PARTING_SECONDS:
                self.stopped |= done < games
                break
        return [
            Measured(bytes(played), self._game.simulator().report(plan, self.seed, done, counters))
            for plan, played, counters in zip(plans, clocks, totals, strict=True)
        ]

    def _stop_if_enough(self) -> None:
        if self.control.enough():
            self.stopped = True
            raise Enough

    def _play(
        self, play: Callable[[Any, int, range], T], trials: Iterable[tuple[Any, range]], seed: int
    ) -> Iterator[tuple[int, T]]:
        """The results in order, each with the place of the trial that it is a piece of."""
        self.control.watch.step(self.played, self.budget)
        tasks = ((play, seed, pieces) for pieces in self._packed(trials))
        for games, seconds, results in self._workers.map(_play_pieces, tasks):
            self.played += games
            fitting = int(games * _TASK_SECONDS / max(seconds, 1e-6))
            self._games_per_task = max(1, min(4 * self._games_per_task, fitting))
            self.control.watch.step(self.played, self.budget)
            yield from results

    def _packed(
        self, trials: Iterable[tuple[Any, range]]
    ) -> Iterator[list[tuple[int, Any, range]]]:
        """Short trials share a task, and long ones are split."""
        pieces: list[tuple[int, Any, range]] = []
        held = 0
        for place, (plan, games) in enumerate(trials):
            while games:
                piece, games = games[: self._games_per_task], games[self._games_per_task :]
                pieces.append((place, plan, piece))
                if (held := held + len(piece)) >= self._games_per_task:
                    yield pieces
                    pieces, held = [], 0
        if pieces:
            yield pieces


def _play_pieces(
    play: Callable[[Any, int, range], T], seed: int, pieces: list[tuple[int, Any, range]]
) -> tuple[int, float, list[tuple[int, T]]]:
    start = time.perf_counter()
    results = [(place, play(plan, seed, games)) for place, plan, games in pieces]
    return sum(len(games) for _, _, games in pieces), time.perf_counter() - start, results
