"""Trains the default player from random weights, on random decks. No starter is among them.

Each round plays games with the weights so far, tries other options at their decisions, and fits the
weights to which turned out better in the later rounds. The same seed gives the same weights.
"""

import argparse
import gc
import random
import time
from multiprocessing import get_context
from pathlib import Path

import numpy as np

from benchmarks import _decks
from deckbuilder.games.animo.effects.library import spec_of
from deckbuilder.games.animo.player.network import packed
from deckbuilder.games.animo.player.weights import FILE, Rows, weights_of
from training import games
from training.model import Batch, Model

_SHIPPED = Path(__file__).parents[2] / "deckbuilder/games/animo/player" / FILE
_TABLES = 40
"""The games behind each batch."""
_REMEMBERED = 0.7
"""The share of all the batches so far that is still fitted to."""
_RATE, _SHRINKAGE = 0.006, 15.0
_REUSE = 12
"""Steps of fitting for each new batch."""
_HEADING = "# Written by scripts/train: a network, a column or term, and its weight in each unit."

model: Model


def main() -> None:
    global model  # The workers are forked with it, since a card's number is its process's own.
    parser = argparse.ArgumentParser(prog="scripts/train", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=60)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--output", type=Path, default=_SHIPPED)
    options = parser.parse_args()

    model = Model([spec_of(card) for card in _decks.every_card()], options.seed)
    chance = random.Random(options.seed)
    batches: list[Batch] = []
    rows, made, began = model.rows(model.weights), 0, time.monotonic()
    gc.freeze()
    with get_context("fork").Pool(options.jobs) as workers:
        for round in range(1, options.rounds + 1):
            seeds = [f"{options.seed} {round} {each}" for each in range(2 * round + 2)]
            new = workers.starmap(_experiment, [(rows, seed) for seed in seeds], chunksize=2)
            for batch in new:
                model.admit(batch)
            made += len(new)
            batches = (batches + new)[-max(int(made * _REMEMBERED), len(new)) :]
            rows = _fit(batches, max(_REUSE * len(new), 150), chance)
            lines = [f"{net}\t{name}\t{' '.join(map(str, r))}" for (net, name), r in rows.items()]
            options.output.write_text("\n".join([_HEADING, *lines, ""]), "utf-8")
            kept = sum(len(batch.leads) for batch in batches)
            print(f"Round {round}: {kept:,} comparisons, after {time.monotonic() - began:.0f} s")


def _experiment(rows: Rows, seed: str) -> Batch:
    weights = weights_of({key: packed(row) for key, row in rows.items()})
    return model.batch(games.experiment(weights, seed, _TABLES))


def _fit(batches: list[Batch], steps: int, chance: random.Random) -> Rows:
    """Gives the mean of the weights over the later steps, which is steadier than the last."""
    mean = np.zeros_like(model.weights)
    for step in range(steps):
        model.fit(chance.choice(batches), _RATE, _SHRINKAGE / len(batches))
        mean += model.weights * (step >= steps // 4)
    mean /= steps - steps // 4
    return model.rows(mean)


if __name__ == "__main__":
    main()
