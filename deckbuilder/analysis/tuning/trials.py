"""Playing many decks on the same shuffles, alone or against a field, within a budget of games."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from math import ceil
from typing import Any, TypeVar

from deckbuilder.analysis.batches import add_totals
from deckbuilder.analysis.tuning.measures import Matchup, Measured, Rival
from deckbuilder.analysis.workers import Workers
from deckbuilder.model.game import Game
from deckbuilder.model.simulation import Totals, Watch
from deckbuilder.model.tuning import Lineup, Move

T = TypeVar("T")

Turns = Sequence[float]
"""For each game, the clock or the lag behind the rival. Fewer are better."""
Deal = list[tuple[Rival | None, range]]
"""Some numbered games, each lot with whom they are against."""
Batch = tuple[Callable[[range], T], range]
"""Games to play, and what plays them. It pickles."""
Record = tuple[bytes, Totals]

_SEARCH_SEEDS = 2**64
"""Added to the seed for the games that choose. No user can give a seed so large, so the games
that measure a choice are never among those that made it."""
_RIVAL_SEEDS = 2**65
"""Added for each rival after the first, so that a deck's luck against one is not that against
the next, and their intervals can be combined."""
MOST_CHECKING_GAMES = 8000
"""Enough to measure a gain to within a few hundredths of a turn, or a win in a hundred."""
_GOLDFISH_SHARE = 0.15
"""Of the games that measure a deck against a field, those that find its clock."""
_LOT = 40
"""Setting a table takes as long as a few games, so none is set for fewer than this."""
_TASK_SECONDS = 0.05
_FIRST_PASS, _LONGEST_PASS = 10, 4000
"""Measuring can stop between passes, which double from so many games a batch to so many in all."""
_PARTING_SECONDS = 1.5
"""How long measuring goes on once the player has had enough."""


class Enough(Exception):
    """The player wants the best so far."""


@dataclass(frozen=True, slots=True)
class Control:
    """Where a search runs, and how it is followed. Cancelling by the watch gives no result."""

    workers: Workers
    watch: Watch = field(default_factory=Watch)
    enough: Callable[[], bool] = lambda: False
    """True ends the search, and keeps the best so far."""
    tell: Callable[[str], None] = lambda news: None
    """Is given a line about each thing that is found."""
    suggest: Callable[[Sequence[Move]], None] | None = None
    """Is given, again and again, the swaps that stopping now would try."""


class Trials:
    """What is played depends on the seed and the budget alone, never on workers or timing."""

    def __init__(
        self,
        game: Game,
        plan: Any,
        field: Sequence[Rival],
        seed: int,
        budget: int,
        control: Control,
    ) -> None:
        """With no field, the goal is the clock."""
        self.field = field
        self.seed = seed
        self.budget = budget
        self.control = control
        self.played = 0
        self.stopped = False
        self._game = game
        self._plan = plan
        self._dealt = 0
        self._met: Counter[int] = Counter()
        self._games_per_task = 8

    @property
    def left(self) -> int:
        return self.budget - self.played

    def plan(self, lineup: Lineup) -> Any:
        return self._game.tuner().with_lineup(self._plan, lineup)

    def rivals(self, lineups: Sequence[Lineup], names: Sequence[str] = ()) -> list[Rival]:
        """A field of decks of the search's own making."""
        return [
            Rival(names[at] if names else "", self.plan(lineup), 1 / len(lineups))
            for at, lineup in enumerate(lineups)
        ]

    def face(self, field: Sequence[Rival]) -> None:
        self.field = field
        self._met.clear()

    # Choosing

    def deal(self, games: int) -> Deal:
        """Shuffles that the search has not used yet. Each lot goes to the rival most overdue."""
        if not self.field:
            return [(None, self.unused(games))]
        lots, due = max(games // _LOT, 1), Counter[int]()
        for lot in range(lots):
            size = (games + lot) // lots
            place = min(
                range(len(self.field)), key=lambda at: (self._met[at] + size) / self.field[at].share
            )
            self._met[place] += size
            due[place] += size
        return [(self.field[place], self.unused(number)) for place, number in due.items()]

    def unused(self, games: int) -> range:
        self._dealt += games
        return range(self._dealt - games, self._dealt)

    def explore(self, trials: Iterable[tuple[Lineup, Deal]]) -> list[Turns]:
        """How each lineup did in its games. Raises Enough."""
        tuner, seed = self._game.tuner(), self.seed + _SEARCH_SEEDS
        results: list[list[float]] = []
        owners: list[list[float]] = []

        def batches() -> Iterator[Batch[Turns]]:
            for lineup, deal in trials:
                plan = self.plan(lineup)
                results.append([])
                for rival, games in deal:
                    owners.append(results[-1])
                    if rival is None:
                        yield partial(tuner.clocks, plan, seed), games
                    else:
                        yield partial(tuner.lags, plan, rival.plan, seed), games

        for place, turns in self._search(batches()):
            owners[place] += turns
        return list(results)

    def win_rates(self, pairs: Sequence[tuple[Any, Any]], games: int) -> list[float]:
        """Of the first of each pair of plans, on new shuffles. Raises Enough."""
        record, numbers = self._game.tuner().record_duels, self.unused(games)
        seed, wins = self.seed + _SEARCH_SEEDS, [0] * len(pairs)
        batches = ((partial(record, a, b, seed), numbers) for a, b in pairs)
        for place, (won, _) in self._search(batches):
            wins[place] += sum(won)
        return [won / games for won in wins]

    def _search(self, batches: Iterable[Batch[T]]) -> Iterator[tuple[int, T]]:
        self._stop_if_enough()
        for result in self._play(batches):
            yield result
            self._stop_if_enough()

    def _stop_if_enough(self) -> None:
        if self.control.enough():
            self.stopped = True
            raise Enough

    # Measuring, on the seed's own games, which chose nothing

    def reserve(self, share: float, decks: int) -> int:
        """The games to keep back for measuring so many decks."""
        return min(int(self.budget * share), decks * MOST_CHECKING_GAMES)

    def measure(self, lineups: Sequence[Lineup], most: int | None = None) -> list[Measured]:
        """With what is left of the budget."""
        games = min(self.left // len(lineups), most or MOST_CHECKING_GAMES)
        alone = int(games * _GOLDFISH_SHARE) if self.field else games
        return self.measure_plans(list(map(self.plan, lineups)), alone, games - alone)

    def measure_plans(self, plans: Sequence[Any], alone: int, opposed: int) -> list[Measured]:
        """Each plays so many games alone, and so many shared among the field."""
        record, report = self._game.stopwatch().record, self._game.simulator().report
        batches = [(partial(record, plan, self.seed), range(max(alone, 2))) for plan in plans]
        games = [max(int(opposed * rival.share), 2) for rival in self.field]
        pairs = [(plan, rival, at) for plan in plans for at, rival in enumerate(self.field)]
        records = self._record([*batches, *self._duels(pairs, games)])
        matchups = self._matchups(pairs, records[len(plans) :])
        return [
            Measured(
                clocks,
                report(plan, self.seed, len(clocks), totals),
                tuple(matchups[place * len(games) :][: len(games)]),
            )
            for place, (plan, (clocks, totals)) in enumerate(zip(plans, records, strict=False))
        ]

    def measure_duels(self, pairs: Sequence[tuple[Any, Rival, int]], games: int) -> list[Matchup]:
        """Each plan against its rival. Pairs with the same number play the same shuffles."""
        return self._matchups(pairs, self._record(self._duels(pairs, [games] * len(pairs))))

    def _duels(
        self, pairs: Sequence[tuple[Any, Rival, int]], games: Sequence[int]
    ) -> list[Batch[Record]]:
        return [
            (
                partial(
                    self._game.tuner().record_duels, plan, rival.plan, self.seed + at * _RIVAL_SEEDS
                ),
                range(games[at]),
            )
            for plan, rival, at in pairs
        ]

    def _matchups(
        self, pairs: Sequence[tuple[Any, Rival, int]], records: Sequence[Record]
    ) -> list[Matchup]:
        return [
            Matchup(rival, won, self._game.tuner().duel_figures(plan, rival.plan, len(won), totals))
            for (plan, rival, _), (won, totals) in zip(pairs, records, strict=True)
        ]

    def _record(self, batches: Sequence[Batch[Record]]) -> list[Record]:
        """If the player has had enough, the same share of each batch is played."""
        total = sum(len(games) for _, games in batches)
        self.budget = self.played + total
        longest = max(_LONGEST_PASS, _LOT * len(batches))
        records: list[tuple[bytearray, Totals]] = [(bytearray(), {}) for _ in batches]
        done, began = 0, time.perf_counter()
        while done < total:
            done += max(_FIRST_PASS * len(batches), min(done, longest))
            pieces = [
                (play, games[len(results) : max(ceil(len(games) * done / total), 2)])
                for (play, games), (results, _) in zip(batches, records, strict=True)
            ]
            for place, (results, totals) in self._play(pieces):
                records[place][0].extend(results)
                add_totals(records[place][1], totals)
            if self.control.enough() and time.perf_counter() - began > _PARTING_SECONDS:
                self.stopped |= done < total
                break
        return [(bytes(results), totals) for results, totals in records]

    # Playing

    def _play(self, batches: Iterable[Batch[T]]) -> Iterator[tuple[int, T]]:
        """The results in order, each with the place of the batch that it is a piece of."""
        watch = self.control.watch
        watch.step(self.played, self.budget)
        for games, seconds, results in self.control.workers.map(_play_task, self._tasks(batches)):
            self.played += games
            fitting = int(games * _TASK_SECONDS / max(seconds, 1e-6))
            self._games_per_task = max(1, min(4 * self._games_per_task, fitting))
            watch.step(self.played, self.budget)
            yield from results

    def _tasks(self, batches: Iterable[Batch[T]]) -> Iterator[tuple[list[tuple[int, Batch[T]]]]]:
        """Short batches share a task, and long ones are split."""
        pieces: list[tuple[int, Batch[T]]] = []
        held = 0
        for place, (play, games) in enumerate(batches):
            while games:
                piece, games = games[: self._games_per_task], games[self._games_per_task :]
                pieces.append((place, (play, piece)))
                if (held := held + len(piece)) >= self._games_per_task:
                    yield (pieces,)
                    pieces, held = [], 0
        if pieces:
            yield (pieces,)


def _play_task(pieces: list[tuple[int, Batch[T]]]) -> tuple[int, float, list[tuple[int, T]]]:
    start = time.thread_time()  # On a busy machine, smaller tasks would only add to the work.
    results = [(place, play(games)) for place, (play, games) in pieces]
    return sum(len(games) for _, (_, games) in pieces), time.thread_time() - start, results
