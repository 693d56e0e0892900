"""A tape as tensors."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
import torch
from numpy.typing import NDArray
from scipy import sparse
from torch import Tensor

from deckbuilder.games.animo.engine.specs import Spec
from deckbuilder.games.animo.player.sections import (
    IN_HAND,
    OPTION,
    OPTION_WIDTH,
    PARTS,
    POSITION_WIDTH,
)
from deckbuilder.games.animo.player.tape import Tape
from deckbuilder.games.animo.player.terms import terms_of


class Vocabulary:
    """The terms of all the cards that training can meet."""

    def __init__(self, specs: Sequence[Spec]) -> None:
        self.cards = max(spec.number for spec in specs) + 1
        others = [part for part in range(PARTS) if part != OPTION]
        self.option_terms, options = self._table(specs, [OPTION])
        self.position_terms, self.mentions = self._table(specs, others)
        self.options = torch.from_numpy(options[OPTION::PARTS].toarray()).float()
        """The amount of each term in each card."""
        outlines = self._table(specs, [IN_HAND])[1][IN_HAND::PARTS]
        self.outlines = torch.from_numpy(outlines.toarray()).float()

    def _table(self, specs: Sequence[Spec], parts: list[int]) -> tuple[list[str], sparse.csr_array]:
        found = {spec.number * PARTS + p: terms_of(spec, p) for spec in specs for p in parts}
        terms = sorted({term for each in found.values() for term, _ in each})
        places = {term: place for place, term in enumerate(terms)}
        table = sparse.lil_array((self.cards * PARTS, len(terms)), dtype=np.int8)
        for row, each in found.items():
            for term, amount in each:
                table[row, places[term]] = amount
        return terms, table.tocsr()


@dataclass(frozen=True)
class Rows:
    """Arrays, since those cross between processes as plain bytes."""

    positions: NDArray[np.int8]
    """Each one's columns, and then its cards' terms."""
    options: NDArray[np.int8]
    owners: NDArray[np.int64]
    cards: NDArray[np.int64]
    """With the one above: each option's position, and its card."""

    @classmethod
    def of(cls, tape: Tape, vocabulary: Vocabulary) -> Self:
        columns = np.frombuffer(tape.positions, np.int8).reshape(-1, POSITION_WIDTH)
        rows, cards, parts = np.array(tape.mentions).reshape(-1, 3).T
        shape = (len(columns), vocabulary.cards * PARTS)
        mentions = sparse.csr_array(
            (np.ones(len(rows), np.int8), (rows, cards * PARTS + parts)), shape
        )
        positions = np.hstack([columns, (mentions @ vocabulary.mentions).toarray()])
        options = np.frombuffer(tape.options, np.int8).reshape(-1, OPTION_WIDTH)
        owners, cards = np.array(tape.subjects).reshape(-1, 2).T
        return cls(positions, options, owners, cards)

    def only(self, positions: NDArray[np.int64], options: NDArray[np.int64]) -> Self:
        """Both are in ascending order, and the options belong to the positions."""
        owners = np.searchsorted(positions, self.owners[options])
        return type(self)(
            self.positions[positions], self.options[options], owners, self.cards[options]
        )


class Scaled(torch.nn.Linear):
    """A first layer, in which a column of large numbers learns no faster than one of flags."""

    scale: Tensor

    def __init__(self, columns: int, units: int, bias: bool = True) -> None:
        super().__init__(columns, units, bias)
        self.register_buffer("scale", torch.ones(columns))

    def calibrate(self, samples: list[NDArray[np.int8]]) -> None:
        values = torch.from_numpy(np.vstack(samples)).float()
        self.scale.copy_(((values.count_nonzero(0) + 1) / (values.square().sum(0) + 1)).sqrt())

    def folded(self) -> Tensor:
        return self.weight * self.scale

    def forward(self, input: Tensor) -> Tensor:
        return torch.nn.functional.linear(input.float(), self.folded(), self.bias)
