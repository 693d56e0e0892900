"""Playing many games, of one deck alone or of several against each other."""

import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import zip_longest
from typing import Any

from deckbuilder.analysis.workers import Workers
from deckbuilder.model.simulation import Setup, Simulator, Totals, Watch
from deckbuilder.model.views import Report

Play = Callable[[Any, int, range], Totals]
"""A simulator's `play`."""

_CHUNK_SECONDS = 0.05


def run_batch(
    simulator: Simulator, setup: Setup, seed: int, games: int, workers: Workers, watch: Watch
) -> Report:
    """The goldfish report on games 0 to `games` - 1. Only its speed depends on the workers."""
    totals, speed = play_games(simulator.play, setup.plan, seed, games, workers, watch)
    return finished(simulator.report(setup.plan, seed, games, totals), setup, speed)


def play_games(
    play: Play, plan: Any, seed: int, games: int, workers: Workers, watch: Watch
) -> tuple[Totals, float]:
    """The totals of games 0 to `games` - 1, and how many were played in a second."""
    chunk = 1

    def tasks() -> Iterator[tuple[Any, ...]]:
        start = 0
        while start < games:
            numbers = range(start, min(start + chunk, games))
            yield play, plan, seed, numbers
            start = numbers.stop

    totals: Totals = {}
    done = 0
    began = time.perf_counter() - workers.startup_seconds
    watch.step(done, games)
    for played, seconds, more in workers.map(_timed, tasks()):
        add_totals(totals, more)
        done += played
        chunk = max(1, min(8 * played, int(played * _CHUNK_SECONDS / max(seconds, 1e-6))))
        watch.step(done, games)
    return totals, games / max(time.perf_counter() - workers.startup_seconds - began, 1e-6)


def finished(report: Report, setup: Setup, games_per_second: float) -> Report:
    """With the notes on how the games were set up, and their speed."""
    notes = tuple(dict.fromkeys(setup.notes + report.notes))
    data = {**report.data, "notes": list(notes), "games_per_second": round(games_per_second, 1)}
    return replace(report, notes=notes, data=data)


def add_totals(totals: Totals, more: Totals) -> None:
    for name, counts in more.items():
        totals[name] = [a + b for a, b in zip_longest(totals.get(name, ()), counts, fillvalue=0)]


def _timed(play: Play, plan: Any, seed: int, games: range) -> tuple[int, float, Totals]:
    start = time.perf_counter()
    totals = play(plan, seed, games)
    return len(games), time.perf_counter() - start, totals
