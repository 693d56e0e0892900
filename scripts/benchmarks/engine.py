"""The simulator's speed on one core and on two, and its memory over a long batch."""

import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from benchmarks import ANIMO, Figure, run_command, shared
from benchmarks._animo import starters
from deckbuilder.analysis.workers import cores
from deckbuilder.games.animo.build import engine_build
from deckbuilder.games.animo.match import AnimoMatches, MatchPlan
from deckbuilder.games.animo.runs import Runs
from deckbuilder.games.animo.simulator import AnimoSimulator
from deckbuilder.model.simulation import MatchOptions

DECK = "RLD Percy Starter"
TURNS_OF_TIMING = 15


def run() -> Iterator[Figure]:
    compiled = engine_build() == "compiled"
    yield Figure("engine", engine_build())
    plans, games = starters(), 400 if compiled else 10
    for plan, rival in zip(plans, [*plans[1:], plans[0]], strict=True):
        goldfish = partial(AnimoSimulator().play, plan, 1)
        yield _speed(f"goldfish, {plan.name}", goldfish, games, 10)
        match = MatchPlan((plan, rival), MatchOptions(("default", "default")))
        yield _speed(
            f"match, against {rival.name}", partial(AnimoMatches().play, match, 1), games, 25
        )
    start = time.process_time()
    Runs(plans, 1)
    seconds = time.process_time() - start
    yield Figure("preparing four decks", f"{seconds * 1000:.1f} ms", "under a second", seconds < 1)
    if not compiled:
        yield Figure("two cores, and memory", "not measured: too slow without the compiled engine")
        return
    with tempfile.TemporaryDirectory() as folder:
        animo = (*ANIMO, "--db", str(Path(folder) / "bench.db"))
        run_command([*animo, "cards", "import", shared("data/animo")])
        yield _scaling(animo)
        yield from _memory(animo)


def _speed(what: str, play: Callable[[range], object], games: int, target: int) -> Figure:
    """The two are timed by turns, so that a change in the machine's speed touches both."""
    cards = list(range(53))
    ratios, seconds = [], []
    for turn in range(TURNS_OF_TIMING):
        start = time.process_time()
        for _ in range(3000):
            random.shuffle(cards)
        middle = time.process_time()
        play(range(turn * games, (turn + 1) * games))
        seconds.append((time.process_time() - middle) / games)
        ratios.append(seconds[-1] / ((middle - start) / 3000))
    shuffles, rate = statistics.median(ratios), 1 / statistics.median(seconds)
    measured = f"{shuffles:.1f} shuffles a game ({rate:,.0f} games a second)"
    return Figure(what, measured, f"at most {target}", shuffles <= target)


def _goldfish(animo: tuple[str, ...], games: int, jobs: int) -> list[str]:
    return [*animo, "goldfish", DECK, "--json", "--seed=1", f"--games={games}", f"--jobs={jobs}"]


def _scaling(animo: tuple[str, ...]) -> Figure:
    if cores() < 2:
        return Figure("two cores against one", "not measured: this machine has one core")
    rates: dict[int, list[float]] = {1: [], 2: []}
    for jobs in (1, 2, 1, 2):
        report = json.loads(run_command(_goldfish(animo, 25_000 * jobs, jobs)))
        rates[jobs].append(report["games_per_second"])
    gain = max(rates[2]) / max(rates[1])
    return Figure("two cores against one", f"{gain:.2f} times", "at least 1.7", gain >= 1.7)


def _memory(animo: tuple[str, ...]) -> Iterator[Figure]:
    if sys.platform == "win32":
        yield Figure("memory", "not measured: it needs wait4")
        return
    small, large = (_peak_megabytes(_goldfish(animo, games, 2)) for games in (10**3, 10**6))
    growth = large / small - 1
    yield Figure("memory, 1,000,000 games over 1,000", f"{growth:+.1%}", "10%", growth <= 0.1)
    yield Figure("memory of the largest process", f"{large:.0f} MB", "under 150 MB", large < 150)


def _peak_megabytes(command: list[str]) -> float:
    """The peak of the command or of any worker, whichever is larger."""
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as child:
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode:
        raise subprocess.CalledProcessError(child.returncode, command)
    return usage.ru_maxrss / (10**6 if sys.platform == "darwin" else 10**3)
