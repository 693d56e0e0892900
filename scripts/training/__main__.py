"""Trains the default player from random weights, on random decks. No starter is among them as sold.

Each round plays games with the weights so far, tries other options at their decisions, and fits the
weights to those that turned out better. The same seed gives the same weights.
"""

import argparse
import gc
import random
import time
from multiprocessing import get_context
from pathlib import Path

from benchmarks import _decks
from deckbuilder.games.animo.effects.library import spec_of
from deckbuilder.games.animo.player.weights import FILE, Rows, weights_of
from training import games
from training.model import Batch, Model

_SHIPPED = Path(__file__).parents[2] / "deckbuilder/games/animo/player" / FILE
_TABLES = 50
"""The games behind each batch."""
_HEADING = "# Written by scripts/train: a network, a column or term, and its weight in each unit."

model: Model


def main() -> None:
    global model  # The workers are forked with it, as a card's number is its process's.
    parser = argparse.ArgumentParser(prog="scripts/train", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=42)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--output", type=Path, default=_SHIPPED)
    options = parser.parse_args()

    model = Model([spec_of(card) for card in _decks.every_card()], options.seed)
    chance, made, began = random.Random(options.seed), 0, time.monotonic()
    gc.freeze()
    with get_context("fork").Pool(options.jobs) as workers:
        for round in range(1, options.rounds + 1):
            seeds = [f"{options.seed} {round} {each}" for each in range(2 * round + 2)]
            found = workers.starmap(_experiment, [(model.rows, seed) for seed in seeds])
            made += len(found)
            _learn(found, made, chance)
            lines = [f"{n}\t{name}\t{' '.join(map(str, r))}" for (n, name), r in model.rows.items()]
            options.output.write_text("\n".join([_HEADING, *lines, ""]), "utf-8")
            seconds = time.monotonic() - began
            print(f"Round {round}: {made * _TABLES:,} games, after {seconds:.0f} s")


def _experiment(rows: Rows, seed: str) -> Batch:
    return model.batch(games.experiment(weights_of(rows), seed, _TABLES))


def _learn(found: list[Batch], made: int, chance: random.Random) -> None:
    """Early batches are forgotten, since a worse player made them."""
    model.admit(found, max(made * 9 // 10, len(found)))
    model.fit(150 + 30 * len(found), 0.003, 5, chance)


if __name__ == "__main__":
    main()
