"""How often the 95% interval of `compare` covers the long-run difference, over 500 seeds."""

import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks import Figure, shared
from deckbuilder.analysis.tuning.trials import Control
from deckbuilder.analysis.workers import Workers
from deckbuilder.model.deck import Deck, Entry
from deckbuilder.services import decks
from deckbuilder.services.card_data import updates
from deckbuilder.services.cards import find_card
from deckbuilder.services.opening import open_workspace
from deckbuilder.services.tuning.compare import compare
from deckbuilder.services.tuning.requests import CLOCK, WINS, Request
from deckbuilder.services.workspace import Workspace

SEEDS, GAMES = 500, 100
LONG_RUN = 60_000
"""Its own error is a twenty-fourth of that of one short comparison."""
LEAST, MOST = 0.92, 0.98


def run() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder, open_workspace(Path(folder) / "a.db") as space:
        updates.import_plugin(space, shared("data/animo"))
        percy = decks.saved(space, "RLD Percy Starter")
        swap = (("Frankincense", -1), ("Hope", 1))
        swapped = percy.plus(Entry(find_card(space, name).printing, n, "main") for name, n in swap)
        with Workers(2, isolated=True) as workers:
            yield _coverage(space, "One swap, by wins", percy, swapped, WINS, workers)
            other = decks.saved(space, "RLD Treashell Starter")
            yield _coverage(space, "Two starters, by the clock", percy, other, CLOCK, workers)


def _coverage(space: Workspace, what: str, a: Deck, b: Deck, goal: str, workers: Workers) -> Figure:
    def interval(seed: int, games: int = GAMES) -> list[float]:
        report = compare(space, a, b, Request(games, seed, goal), Control(workers))
        return list(report.data["win_difference_ci95" if goal == WINS else "difference_ci95"])

    truth = sum(interval(SEEDS, LONG_RUN)) / 2
    with ThreadPoolExecutor(2) as threads:  # One short comparison cannot keep two cores busy.
        intervals = list(threads.map(interval, range(SEEDS)))
    share = sum(low <= truth <= high for low, high in intervals) / SEEDS
    return Figure(
        f"{what}: intervals from {GAMES} games that cover the difference of {truth:+.3f}",
        f"{share:.1%} of {SEEDS}",
        f"{LEAST:.0%} to {MOST:.0%}",
        LEAST <= share <= MOST,
    )
