"""What the critic makes of some findings: a lesson for itself, and one for each network."""

from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray

from deckbuilder.games.animo.player.network import NETWORKS
from training.critic import Critic, Verdicts, Views
from training.experiments import DECLINED, Findings
from training.pupil import Comparisons
from training.rows import Rows, Vocabulary
from training.scenes import DISCOUNT

_TRUST = 0.3
"""The share of a scene's worth that is the critic's word on the next, and not what followed."""
_HINDSIGHT = 0.3
"""The share of a lead that is judged a round later, where the game was followed that far."""
_LEAST_LEAD, _LARGEST_LEAD = 1e-3, 4.0


@dataclass(frozen=True)
class Lesson:
    verdicts: Verdicts
    comparisons: list[Comparisons]
    """By network."""


def lesson_from(found: Findings, critic: Critic, vocabulary: Vocabulary) -> Lesson:
    views = Views.of(found.scenes, vocabulary)
    with torch.no_grad():
        estimates, doubts = (each.numpy() for each in critic(views))
    # A result's index is negative, and so counts from the end.
    results = np.array(found.scenes.results[::-1], np.float32)
    worth = np.concatenate([estimates, results])
    discounts = np.concatenate([np.where(views.solo, DISCOUNT, 1), np.ones(len(results))])

    trials = np.array(found.trials)
    networks, options, before = trials[:, 0], trials[:, 1:3], trials[:, 3]
    after, later = trials[:, 4:6], trials[:, 6:8]
    followed = (after != later).any(1)
    gaps = -np.diff(discounts[after] * worth[later]).ravel()
    leads = -np.diff(worth[after]).ravel()
    leads = np.where(followed, leads + _HINDSIGHT * (gaps - leads), leads) / doubts[before]

    singles, worths = _returns(found.courses, worth.tolist(), discounts.tolist())
    pairs = after[followed]
    views, kept = views.only(np.concatenate([singles, pairs[pairs >= 0]]))
    pairs = np.where(pairs < 0, pairs + len(kept) + len(results), np.searchsorted(kept, pairs))
    verdicts = Verdicts(
        views,
        results,
        np.searchsorted(kept, singles),
        worths,
        pairs,
        gaps[followed].astype(np.float32),
        doubts[before[followed]],
    )
    rows, clear = Rows.of(found.tape, vocabulary), abs(leads) > _LEAST_LEAD
    chosen = (clear & (networks == network) for network in range(len(NETWORKS)))
    return Lesson(verdicts, [_comparisons(rows, options[each], leads[each]) for each in chosen])


def _returns(
    courses: list[list[int]], worth: list[float], discounts: list[float]
) -> tuple[NDArray[np.int64], NDArray[np.float32]]:
    """Each scene of each game, and its worth by what followed: TD(λ)."""
    found: dict[int, float] = {}
    for course in courses:
        sequel = 0.0
        for row in reversed(course):
            if row < 0:
                sequel = worth[row]
            else:
                found[row] = discounts[row] * sequel
                sequel = found[row] + _TRUST * (worth[row] - found[row])
    return np.array(list(found)), np.array(list(found.values()), np.float32)


def _comparisons(rows: Rows, pairs: NDArray[np.int64], leads: NDArray[np.float64]) -> Comparisons:
    options = np.unique(pairs[pairs != DECLINED])
    return Comparisons(
        rows.only(np.unique(rows.owners[options]), options),
        np.where(pairs == DECLINED, len(options), np.searchsorted(options, pairs)),
        leads.clip(-_LARGEST_LEAD, _LARGEST_LEAD).astype(np.float32),
    )
