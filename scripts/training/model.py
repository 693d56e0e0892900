"""The player's networks as one floating-point matrix, fitted to comparisons of options."""

from collections.abc import Sequence
from dataclasses import dataclass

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
_RATING = 4.0
"""The lead in rating at which one option is e times as likely as another to prove better."""
_LARGEST_LEAD = 4.0
_MOMENTUM, _MEMORY = 0.9, 0.998


@dataclass(frozen=True)
class Batch:
    features: sparse.csr_array
    """Two rows for each comparison."""
    leads: Floats


class Model:
    """Each network has a row for each of its columns, and then one for each term."""

    def __init__(self, specs: Sequence[Spec], seed: int) -> None:
        found = {(s.number * PARTS + p): terms_of(s, p) for s in specs for p in range(PARTS)}
        terms = sorted({term for each in found.values() for term, _ in each})
        self.names = [*map(str, range(COLUMNS)), *terms]
        places = {name: place for place, name in enumerate(self.names)}
        spread = sparse.lil_array((COLUMNS + max(found) + 1, len(self.names)), dtype="f")
        spread[range(COLUMNS), range(COLUMNS)] = 1
        for card, each in found.items():
            for term, amount in each:
                spread[COLUMNS + card, places[term]] = amount
        self._spread = sparse.block_diag([spread] * len(NETWORKS), format="csr")
        weights = np.random.default_rng(seed).normal(0, 0.05, (len(NETWORKS), len(places), UNITS))
        weights[:, COLUMNS:] *= 0.1
        # It starts out willing to do whatever it is offered, so that its first games go somewhere.
        weights[:3, ROLES:COLUMNS:ROLE, : UNITS // 2] += 0.4
        self.weights: Floats = weights.reshape(-1, UNITS).astype("f")
        self._mean, self._square = np.zeros_like(self.weights), np.zeros_like(self.weights)
        self._steps = 0
        self._uses, self._sizes = np.zeros(len(self.weights)), np.zeros(len(self.weights))

    def rows(self, weights: Floats) -> Rows:
        """Those that have been fitted, or all of them before the first comparisons."""
        whole = np.rint(weights * ONE).astype(int).tolist()
        keys = ((network, name) for network in NETWORKS for name in self.names)
        used = self._uses > 0 if self._steps else self._uses == 0
        return {key: row for key, row, kept in zip(keys, whole, used, strict=True) if kept}

    def batch(self, found: Comparisons) -> Batch:
        columns, values = np.divmod(np.array(found.features, np.int32), VALUES)
        starts = np.array([0, *found.ends], np.int32)
        width = self._spread.shape[0] // len(NETWORKS)
        networks = np.repeat(np.array(found.networks, np.int32), 2)
        columns += np.repeat(networks * width, np.diff(starts))
        shape = (len(networks), self._spread.shape[0])
        raw = sparse.csr_array(((values - VALUES // 2).astype("f"), columns, starts), shape)
        leads = np.clip(found.leads, -_LARGEST_LEAD, _LARGEST_LEAD).astype("f")
        return Batch(raw @ self._spread, leads)

    def admit(self, batch: Batch) -> None:
        """Note how large each feature tends to be, which sets how fast its weights move."""
        features, rows = batch.features, len(self.weights)
        self._uses += np.bincount(features.indices, minlength=rows)
        self._sizes += np.bincount(features.indices, features.data**2, rows)

    def margins(self, batch: Batch, weights: Floats) -> tuple[Floats, Floats]:
        """The units that fire, and the log odds that each first option is the better."""
        fired = np.maximum(batch.features @ weights, 0)
        ratings = fired @ _SIGNS
        return fired, (ratings[::2] - ratings[1::2]) / _RATING

    def fit(self, batch: Batch, rate: float, shrinkage: float) -> None:
        """One step of Adam on the log loss, with each comparison counting as much as its lead.

        That loss is least where the option that is better on average has the higher rating.
        """
        fired, margins = self.margins(batch, self.weights)
        slopes = batch.leads / (1 + np.exp(np.clip(np.sign(batch.leads) * margins, -30, 30)))
        back = np.sign(fired, out=fired)
        back *= np.stack([slopes, -slopes], axis=1).reshape(-1, 1)
        gradient = batch.features.T @ back * _SIGNS - shrinkage * self.weights
        self._steps += 1
        self._mean += (1 - _MOMENTUM) * (gradient - self._mean)
        self._square += max(1 - _MEMORY, 1 / self._steps) * (gradient * gradient - self._square)
        pace = (rate * np.sqrt((self._uses + 1) / (self._sizes + 1))).astype("f")
        self.weights += pace[:, None] * self._mean / (np.sqrt(self._square) + 1e-6)
