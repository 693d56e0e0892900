"""Ten swaps in each starter deck, with the default budget; and the first suggestion."""

import time
from collections.abc import Iterator, Sequence

from benchmarks import Figure
from benchmarks._tuning import SEARCH_SEED, Animo, real_database
from deckbuilder.analysis.tuning.trials import Control
from deckbuilder.analysis.workers import Workers
from deckbuilder.model.tuning import Move
from deckbuilder.services import decks
from deckbuilder.services.opening import open_workspace
from deckbuilder.services.tuning import budgets
from deckbuilder.services.tuning.requests import Request
from deckbuilder.services.tuning.tune import tune

WINS, SECONDS, FIRST_SECONDS = 0.70, 60, 5


def run() -> Iterator[Figure]:
    with real_database() as animo:
        starters = animo.starters()
        yield from _first_suggestion(animo, starters[0])
        for name in starters:
            animo("tune", name, "--seed", SEARCH_SEED, "--save", "Tuned", "--replace")
            yield animo.time(f"{name}, {budgets.TUNE:,} games", SECONDS)
            yield animo.wins(f"{name}, tuned, against itself untuned", "Tuned", [name], WINS)


def _first_suggestion(animo: Animo, name: str) -> Iterator[Figure]:
    """As the interface runs it, from no workers. It is stopped there, and those swaps measured."""
    times: list[float] = []

    def suggest(moves: Sequence[Move]) -> None:
        times.extend([time.perf_counter() - start] * bool(moves))

    with open_workspace(animo.database) as space, Workers(2, isolated=True) as workers:
        control = Control(workers, enough=lambda: bool(times), suggest=suggest)
        deck, start = decks.saved(space, name), time.perf_counter()
        data = tune(
            space, deck, Request(budgets.TUNE, SEARCH_SEED), budgets.SWAPS, control
        ).report.data
    yield Figure(
        "The first suggestion", f"{times[0]:.1f} s", f"{FIRST_SECONDS} s", times[0] <= FIRST_SECONDS
    )
    rates = f"{data['win_rate_before']:.1%} to {data['win_rate_after']:.1%} of wins"
    yield Figure("What it is worth", rates, "a clear gain", data["win_gain_ci95"][0] > 0)
