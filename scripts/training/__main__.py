"""Trains the default player from random weights, on random decks. No starter is among them as sold.

Each round plays games with the weights so far, and tries other options at their decisions. A critic
learns from the games what a position is worth, and the player learns to take the options that the
critic prefers. The same seed gives the same weights on the same kind of processor.
"""

import argparse
import gc
import random
import time
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path

import torch

from benchmarks import _decks
from deckbuilder.games.animo.effects.library import spec_of
from deckbuilder.games.animo.player.network import NETWORKS, Weights
from deckbuilder.games.animo.player.weights import FILE, Rows, shipped_rows, weights_of
from training.critic import Critic
from training.experiments import experiment
from training.learner import Learner, Regime
from training.lessons import Lesson, lesson_from
from training.pupil import Pupil
from training.rows import Vocabulary

_SHIPPED = Path(__file__).parents[2] / "deckbuilder/games/animo/player" / FILE
_HEADING = "# Written by scripts/train: a network, one of its inputs, and its weight in each unit."
_TABLES = 24
"""Behind each lesson."""
_MOST_LESSONS = 100
"""In a round. The first rounds are shorter, since the player changes fast."""
_CRITIC = Regime(rate=0.003, decay=0.03, memory=600, repeats=3, lot=1)
_PUPIL = Regime(rate=0.006, decay=0.08, memory=1500, repeats=4, lot=4)


@dataclass(frozen=True)
class Stage:
    """Each has a new critic, whose mistakes are not those that the player has already learnt."""

    rounds: int
    sizes: tuple[int, ...]
    """The odds of a table of one seat, of two, and so on."""
    watching: int = 0
    """The first rounds, in which only the critic learns."""
    daring: float = 1.0
    """How fast the player learns."""


_STAGES = (
    Stage(rounds=135, sizes=(860, 132, 5, 3)),
    Stage(rounds=130, sizes=(580, 400, 12, 8), watching=40, daring=0.65),
    Stage(rounds=130, sizes=(720, 266, 8, 6), watching=36, daring=0.65),
)


class School:
    def __init__(self, stage: Stage, seed: int, known: Rows) -> None:
        torch.manual_seed(seed)
        self.stage, self.chance = stage, random.Random(seed)
        self.vocabulary = words = Vocabulary([spec_of(card) for card in _decks.every_card()])
        self.critic = Learner(Critic(words), _CRITIC)
        self.pupils = []
        for network in NETWORKS:
            own = {name: row for (owner, name), row in known.items() if owner == network}
            eager = network in ("play", "activate", "take")
            self.pupils.append(Learner(Pupil(words, eager, own), _PUPIL))

    def study(self, lessons: list[Lesson], round: int) -> None:
        """The pace eases off as lessons add up, and comes nearly to a stop over the last third."""
        stage = self.stage
        pace = float((1 + round / 25) ** -0.5 * min(1.0, 3 * (1 - round / stage.rounds)))
        self.critic.study([lesson.verdicts for lesson in lessons], pace, self.chance)
        if round >= stage.watching:
            for network, pupil in enumerate(self.pupils):
                comparisons = [lesson.comparisons[network] for lesson in lessons]
                pupil.study(comparisons, pace * stage.daring, self.chance)

    def rows(self) -> Rows:
        return {
            (network, name): row
            for network, pupil in zip(NETWORKS, self.pupils, strict=True)
            for name, row in pupil.steady.whole_numbers().items()
        }


# The workers are forked with these, as a card's number is its process's.
school: School
weights: Weights


def main() -> None:
    global school
    parser = argparse.ArgumentParser(prog="scripts/train", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--output", type=Path, default=_SHIPPED)
    parser.add_argument(
        "--further", action="store_true", help="run only the last stage, from the shipped weights"
    )
    options = parser.parse_args()

    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    known = shipped_rows() if options.further else {}
    for number, stage in list(enumerate(_STAGES))[-1 if options.further else 0 :]:
        school = School(stage, options.seed + number, known)
        _teach(options.seed + number, options.jobs, options.output)
        known = school.rows()


def _teach(seed: int, jobs: int, output: Path) -> None:
    """Each round's games are played while those of the round before are studied."""
    global weights
    began = time.monotonic()
    lessons: list[Lesson] = []
    for round in range(school.stage.rounds):
        weights = weights_of(school.rows())
        seeds = [f"{seed} {round} {n}" for n in range(min(10 + 2 * round, _MOST_LESSONS))]
        with get_context("fork").Pool(jobs, gc.disable) as workers:
            coming = workers.map_async(_lesson, seeds, 1)
            if lessons:
                school.study(lessons, round)
            lessons = coming.get()
        lines = [f"{n}\t{name}\t{' '.join(map(str, r))}" for (n, name), r in school.rows().items()]
        output.write_text("\n".join([_HEADING, *lines, ""]), "utf-8")
        print(f"Round {round + 1} ended after {time.monotonic() - began:.0f} s", flush=True)


def _lesson(seed: str) -> Lesson:
    found = experiment(weights, seed, _TABLES, school.stage.sizes)
    return lesson_from(found, school.critic.steady, school.vocabulary)


if __name__ == "__main__":
    main()
