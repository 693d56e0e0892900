"""The player's networks as one floating-point matrix, fitted to comparisons of options."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from deckbuilder.games.animo.engine.specs import Spec
from deckbuilder.games.animo.player.judge import PARTS, ROLE, ROLES, VALUES
from deckbuilder.games.animo.player.network import COLUMNS, ONE, UNITS
from deckbuilder.games.animo.player.terms import terms_of
from deckbuilder.games.animo.player.weights import NETWORKS, Rows
from training.games import Comparisons

Floats = NDArray[np.float32]

_SIGNS = np.repeat(np.array([1, -1], "f"), UNITS // 2)
_MOMENTUM, _MEMORY = 0.9, 0.998
_RATING = 4.0
"""The lead in rating at which one option is e times as likely as another to prove better."""
_USUAL_LEAD, _LARGEST_LEAD = 0.5, 4.0
"""Beyond the first, a lead is mostly luck, so it counts for less; beyond the second, no more."""


@dataclass(frozen=True)
class Batch:
    features: sparse.csr_array
    starts: sparse.csr_array
    """Adds each row's position to it."""
    margins: sparse.csr_array
    """Turns the rows' ratings into the log odds that each pair's first is the better."""
    leads: Floats


class Model:
    """Each network has a row for each of its columns, and then one for each term."""

    def __init__(self, specs: Sequence[Spec], seed: int) -> None:
        found = {(s.number * PARTS + p): terms_of(s, p) for s in specs for p in range(PARTS)}
        terms = sorted({term for each in found.values() for term, _ in each})
        names = [*map(str, range(COLUMNS)), *terms]
        places = {name: place for place, name in enumerate(names)}
        spread = sparse.lil_array((COLUMNS + max(found) + 1, len(names)), dtype="f")
        spread[range(COLUMNS), range(COLUMNS)] = 1
        for card, each in found.items():
            for term, amount in each:
                spread[COLUMNS + card, places[term]] = amount
        self._keys = [(network, name) for network in NETWORKS for name in names]
        self._width = spread.shape[0]
        self._spread = sparse.block_diag([spread] * len(NETWORKS), format="csr")
        weights = np.random.default_rng(seed).normal(0, 0.04, (len(NETWORKS), len(names), UNITS))
        weights[:, COLUMNS:] *= 0.1
        # It starts out willing to do whatever it is offered, so that its first games go somewhere.
        eager = [network in ("play", "activate", "take") for network in NETWORKS]
        weights[eager, ROLES:COLUMNS:ROLE, : UNITS // 2] += 0.4
        self.weights: Floats = weights.reshape(-1, UNITS).astype("f")
        self.rows = self._rows(self.weights, np.ones(len(self.weights)))
        """The weights to play with."""
        self.batches: list[Batch] = []
        self._mean, self._square = np.zeros_like(self.weights), np.zeros_like(self.weights)
        self._steps = 0
        self._uses, self._sizes = np.zeros(len(self.weights)), np.zeros(len(self.weights))

    def _rows(self, weights: Floats, uses: NDArray[np.float64]) -> Rows:
        whole = np.rint(weights * ONE).astype(int).tolist()
        return {key: row for key, row, used in zip(self._keys, whole, uses, strict=True) if used}

    def batch(self, found: Comparisons) -> Batch:
        columns, values = np.divmod(np.array(found.features, np.int32), VALUES)
        ends, rows = np.array(found.ends, np.int32), len(found.positions)
        columns += np.repeat(np.array(found.networks, np.int32) * self._width, np.diff(ends))
        shape = (rows, self._spread.shape[0])
        raw = sparse.csr_array(((values - VALUES // 2).astype("f"), columns, ends), shape)
        starts = _in_twos(np.stack([np.arange(rows), found.positions], axis=1), (1, 1), rows)
        margins = _in_twos(np.array(found.pairs), (1 / _RATING, -1 / _RATING), rows)
        leads = np.array(found.leads, "f").clip(-_LARGEST_LEAD, _LARGEST_LEAD)
        leads = 0.6 * leads.clip(-_USUAL_LEAD, _USUAL_LEAD) + 0.4 * leads
        return Batch(raw @ self._spread, starts, margins, leads)

    def admit(self, batches: list[Batch], kept: int) -> None:
        """Note how large each feature tends to be, which sets how fast its weights move."""
        for features in (batch.features for batch in batches):
            self._uses += np.bincount(features.indices, minlength=len(self.weights))
            self._sizes += np.bincount(features.indices, features.data**2, len(self.weights))
        self.batches = (self.batches + batches)[-kept:]

    def fit(self, steps: int, rate: float, shrinkage: float, chance: Random) -> None:
        """By Adam. The mean of the weights over the later steps is steadier than the last."""
        pace = (rate * np.sqrt((self._uses + 1) / (self._sizes + 1))).astype("f")[:, None]
        mean, first = np.zeros_like(self.weights), steps // 4
        for step in range(steps):
            gradient = self._gradient(chance.choice(self.batches))
            gradient -= shrinkage / len(self.batches) * self.weights
            self._steps += 1
            self._mean += (1 - _MOMENTUM) * (gradient - self._mean)
            self._square += max(1 - _MEMORY, 1 / self._steps) * (gradient * gradient - self._square)
            self.weights += pace * self._mean / (np.sqrt(self._square) + 1e-6)
            if step >= first:
                mean += self.weights
        mean /= steps - first
        self.rows = self._rows(mean, self._uses)

    def _gradient(self, batch: Batch) -> Floats:
        """Of the log chance of picking the better option, each pair counting as much as its lead.

        That is highest where the option that is better on average has the higher rating.
        """
        fired = np.maximum(batch.starts @ (batch.features @ self.weights), 0)
        right = np.sign(batch.leads) * (batch.margins @ (fired @ _SIGNS))
        slopes = batch.margins.T @ (batch.leads / (1 + np.exp(np.clip(right, -30, 30))))
        back = np.sign(fired, out=fired)
        back *= slopes[:, None]
        gradient: Floats = batch.features.T @ (batch.starts.T @ back) * _SIGNS
        return gradient


def _in_twos(
    columns: NDArray[np.int_], values: tuple[float, float], width: int
) -> sparse.csr_array:
    rows = columns.size // 2
    data = np.tile(np.array(values, "f"), rows)
    return sparse.csr_array((data, columns.ravel(), 2 * np.arange(rows + 1)), (rows, width))
