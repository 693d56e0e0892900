"""How long a person waits at the table, over a game between starters at each level."""

import time
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import Figure, shared
from deckbuilder.analysis.workers import Workers
from deckbuilder.model.simulation import Watch
from deckbuilder.services import decks
from deckbuilder.services.card_data import updates
from deckbuilder.services.opening import open_workspace
from deckbuilder.services.play import table

SECONDS = 1
OPENING = 150
"""The moves timed of the strong player, which is slowest while most of the game lies ahead."""


def run() -> Iterator[Figure]:
    """A move is thought of, made, saved and viewed. The person takes a hint, or the first move."""
    workers = Workers(1)
    with TemporaryDirectory() as folder, open_workspace(Path(folder) / "table.db") as workspace:
        updates.import_plugin(workspace, shared("data/animo"))
        starters, policies = decks.all_decks(workspace), workspace.game.dealer().policies
        for seats, policy in product((2, 4), policies):
            sitting = table.deal(workspace, starters[:seats], [policy] * (seats - 1), seed=1)
            answers: list[float] = []
            hints: list[float] = []
            while not sitting.over and (policy != policies[-1] or len(sitting.moves) < OPENING):
                start, times = time.process_time(), answers if sitting.policy else hints
                thinks = sitting.policy or policy == policies[-1]
                sitting.make(sitting.think(workers) if thinks else sitting.view.options[0].move)
                times.append(time.process_time() - start)
            yield _slowest(f"{seats} seats, {policy}", answers)
            if policy == policies[-1]:
                yield _slowest(f"{seats} seats, a hint", hints)
            elif policy == "default":
                start = time.process_time()
                sitting.lessons(workers, Watch())
                yield Figure(f"{seats} seats, the review", f"{time.process_time() - start:.1f} s")


def _slowest(what: str, times: list[float]) -> Figure:
    measured = f"{max(times):.2f} s at most, {sum(times) / len(times):.2f} s on average"
    return Figure(what, measured, f"{SECONDS} s", max(times) <= SECONDS)
