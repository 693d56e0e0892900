"""One of the player's networks in floating point, fitted to comparisons of options."""

from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, from_numpy, nn

from deckbuilder.games.animo.player.network import ONE, STEP, UNITS
from deckbuilder.games.animo.player.sections import OPTION_WIDTH, POSITION_WIDTH, ROLE, ROLES
from deckbuilder.games.animo.player.weights import RELAY
from training.rows import Rows, Scaled, Vocabulary

_SIGNS = torch.tensor([1.0, -1.0]).repeat_interleave(UNITS // 2)
_RATING = 6.0
"""The lead in rating at which one option is e times as likely as another to prove better."""
_ROOM = 14.0
"""Units are kept within this. The player's have room for 32."""
_THRIFT = 2e-4
"""The price of firing in the first layer, since the player skips the units that do not."""
_ROLE_FLAGS, _ROUNDING = slice(ROLES - POSITION_WIDTH, None, ROLE), 1 << STEP - 1
"""Every option has one role, so adding to its flag turns the dropping of low bits into rounding."""


@dataclass(frozen=True)
class Comparisons:
    rows: Rows
    pairs: NDArray[np.int64]
    """Of options. The index after the last is declining."""
    leads: NDArray[np.float32]
    """By how much the first proved better."""


class Pupil(nn.Module):
    def __init__(self, vocabulary: Vocabulary, eager: bool, known: dict[str, list[int]]) -> None:
        """It goes on from the known rows of a weights file.

        With none, an eager one starts out doing whatever it is offered, so its games go somewhere.
        """
        super().__init__()
        self.vocabulary, self.known = vocabulary, known
        self.position = Scaled(POSITION_WIDTH + len(vocabulary.position_terms), UNITS, False)
        self.option = Scaled(OPTION_WIDTH, UNITS, False)
        self.card = Scaled(len(vocabulary.option_terms), UNITS, False)
        self.card.calibrate([vocabulary.options.to(torch.int8).numpy()])
        self.relay = nn.Linear(UNITS, UNITS)
        with torch.no_grad():
            self.position.weight[:, POSITION_WIDTH:] = self.card.weight[:] = 0
            self.relay.bias[:] = 0.2 + 0.1 * eager * _SIGNS
        self._recall()

    def calibrate(self, samples: list[Comparisons]) -> None:
        self.position.calibrate([each.rows.positions for each in samples])
        self.option.calibrate([each.rows.options for each in samples])
        self._recall()

    def forward(self, rows: Rows) -> tuple[Tensor, Tensor]:
        """The units of both layers, for each option."""
        cards, places = np.unique(rows.cards, return_inverse=True)
        first = self.position(from_numpy(rows.positions)).index_select(0, from_numpy(rows.owners))
        first = first + self.option(from_numpy(rows.options))
        first += self.card(self.vocabulary.options[cards]).index_select(0, from_numpy(places))
        return first, self.relay(first.relu())

    def loss(self, comparisons: Comparisons) -> Tensor:
        """Each pair counts as much as its lead, so the option that is better on average wins."""
        first, second = self(comparisons.rows)
        ratings = nn.functional.pad(second.relu() @ _SIGNS, (0, 1)) / _RATING
        leads, (one, other) = from_numpy(comparisons.leads), from_numpy(comparisons.pairs).T
        loss = leads.abs() @ nn.functional.softplus(leads.sign() * (ratings[other] - ratings[one]))
        beyond = nn.functional.softshrink(torch.cat([first, second]), _ROOM)
        return (loss + _THRIFT * first.relu().sum() + 0.01 * beyond.square().sum()) / 100

    @torch.no_grad()
    def whole_numbers(self) -> dict[str, list[int]]:
        """Its rows of the weights file."""
        positions, options = self.position.folded().T * ONE, self.option.folded().T * ONE
        options[_ROLE_FLAGS] += _ROUNDING
        columns = torch.cat([positions[:POSITION_WIDTH], options])
        relays = torch.cat([self.relay.weight.T * (1 << STEP), self.relay.bias[None] * ONE])
        weights = torch.cat(
            [columns, relays, positions[POSITION_WIDTH:], self.card.folded().T * ONE]
        )
        rows = zip(self._names(), weights.round().int().tolist(), strict=True)
        return {name: row for name, row in rows if any(row)}

    @torch.no_grad()
    def _recall(self) -> None:
        """The reverse of `whole_numbers`."""
        if not self.known:
            return
        weights = torch.tensor([self.known.get(name, [0] * UNITS) for name in self._names()])
        sizes = [POSITION_WIDTH, OPTION_WIDTH, UNITS, 1, len(self.vocabulary.position_terms)]
        positions, options, relays, start, terms, cards = weights.split(
            [*sizes, len(self.vocabulary.option_terms)]
        )
        options[_ROLE_FLAGS] -= _ROUNDING
        for layer, rows in (
            (self.position, torch.cat([positions, terms])),
            (self.option, options),
            (self.card, cards),
        ):
            layer.weight[:] = rows.T / ONE / layer.scale
        self.relay.weight[:], self.relay.bias[:] = relays.T / (1 << STEP), start[0] / ONE

    def _names(self) -> list[str]:
        columns = map(str, range(POSITION_WIDTH + OPTION_WIDTH))
        relays = (f"{RELAY}{unit}" for unit in range(UNITS + 1))
        return [*columns, *relays, *self.vocabulary.position_terms, *self.vocabulary.option_terms]
