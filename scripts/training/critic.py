"""The critic: a larger network, for training only, that says what a scene is worth to each seat."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, from_numpy, nn

from deckbuilder.games.animo.player.sections import POSITION_WIDTH, ROLE, ROLES
from training.rows import Rows, Scaled, Vocabulary
from training.scenes import Scenes

_WIDE, _CARD, _BAG = 128, 64, 32
_ITEM_WIDTH = ROLES + 4 * ROLE - POSITION_WIDTH
_LEAST_DOUBT = 0.01
_GAPS = 6.0
"""How much more a mistake in the gap between two scenes counts than one in a single scene."""


@dataclass(frozen=True)
class Views:
    """A row for each seat in each of some scenes."""

    rows: Rows
    decks: NDArray[np.uint8]
    """The copies of each card that are left to draw."""
    scenes: NDArray[np.int64]
    solo: NDArray[np.bool_]

    @classmethod
    def of(cls, scenes: Scenes, vocabulary: Vocabulary) -> Self:
        decks = np.zeros((len(scenes.solo), vocabulary.cards), np.uint8)
        owners = np.repeat(np.arange(len(decks)), list(map(len, scenes.in_deck)))
        cards = np.frombuffer(b"".join(scenes.versions), np.int16)
        decks[owners, cards] = np.frombuffer(b"".join(scenes.in_deck), np.uint8)
        rows = Rows.of(scenes.tape, vocabulary)
        rows = Rows(rows.positions, rows.options[:, :_ITEM_WIDTH], rows.owners, rows.cards)
        return cls(rows, decks, np.array(scenes.scenes), np.array(scenes.solo))

    def only(self, wanted: NDArray[np.int64]) -> tuple[Self, NDArray[np.int64]]:
        """The whole of each scene that has one of these rows, and the rows that this keeps."""
        mask = np.isin(self.scenes, self.scenes[wanted])
        kept = np.flatnonzero(mask)
        rows = self.rows.only(kept, np.flatnonzero(mask[self.rows.owners]))
        scenes = np.searchsorted(kept, self.scenes[kept])
        return type(self)(rows, self.decks[kept], scenes, self.solo[kept]), kept


@dataclass(frozen=True)
class Verdicts:
    """What some views turned out to be worth. An index past the views is one of the results."""

    views: Views
    results: NDArray[np.float32]
    singles: NDArray[np.int64]
    worths: NDArray[np.float32]
    pairs: NDArray[np.int64]
    gaps: NDArray[np.float32]
    gap_doubts: NDArray[np.float32]


class Critic(nn.Module):
    def __init__(self, vocabulary: Vocabulary) -> None:
        super().__init__()
        self.outlines = vocabulary.outlines
        self.outline = nn.Linear(self.outlines.shape[1], _CARD + _BAG, bias=False)
        self.cards = nn.Parameter(torch.zeros(vocabulary.cards, _CARD + _BAG))
        self.terms = nn.Parameter(torch.zeros(len(vocabulary.position_terms), _BAG))
        self.position = Scaled(POSITION_WIDTH, _WIDE)
        self.bags = nn.Linear(2 * _BAG, _WIDE, bias=False)
        self.item = Scaled(_ITEM_WIDTH, _CARD)
        self.context = nn.Linear(_WIDE, _CARD, bias=False)
        self.deeper = nn.Linear(_CARD, _CARD)
        self.whole = nn.Linear(_WIDE + _CARD, _WIDE)
        self.top = nn.Linear(_WIDE, _WIDE)
        self.heads = nn.Parameter(torch.zeros(_WIDE, 3))

    def calibrate(self, samples: list[Verdicts]) -> None:
        self.position.calibrate([each.views.rows.positions[:, :POSITION_WIDTH] for each in samples])
        self.item.calibrate([each.views.rows.options for each in samples])

    def forward(self, views: Views) -> tuple[Tensor, Tensor]:
        """Each row's worth, from 0 to 1, and how far from that things are likely to turn out."""
        rows, silu = views.rows, nn.functional.silu
        owners, positions = from_numpy(rows.owners), from_numpy(rows.positions).float()
        cards = self.outline(self.outlines) + self.cards
        deck = from_numpy(views.decks).float() @ (cards[:, _CARD:] / 8)
        bags = torch.cat([deck, positions[:, POSITION_WIDTH:] @ self.terms], 1)
        position = silu(self.position(positions[:, :POSITION_WIDTH]) + self.bags(bags))
        items = self.item(from_numpy(rows.options))
        items += self.context(position).index_select(0, owners)
        items += cards[:, :_CARD].index_select(0, from_numpy(rows.cards))
        items = self.deeper(items.relu_()).relu_()
        held = torch.zeros(len(position), _CARD).index_add_(0, owners, items)
        whole = silu(self.whole(torch.cat([position, held / 2], 1)))
        alone, strength, doubt = ((whole + silu(self.top(whole))) @ self.heads / 4).unbind(1)
        scenes, strength = from_numpy(views.scenes), strength.clamp(-30, 30).exp()
        share = strength / torch.zeros(len(strength)).index_add(0, scenes, strength)[scenes]
        worth = torch.where(from_numpy(views.solo), alone.sigmoid(), share)
        return worth, _LEAST_DOUBT + (doubt - 3).sigmoid()

    def loss(self, verdicts: Verdicts) -> Tensor:
        """A scene counts for less the more luck decides what follows it."""
        worth, doubt = self(verdicts.views)
        singles, (first, second) = from_numpy(verdicts.singles), from_numpy(verdicts.pairs).T
        errors, doubt = worth[singles] - from_numpy(verdicts.worths), doubt[singles]
        worth = torch.cat([worth, from_numpy(verdicts.results)])
        gap_errors = worth[first] - worth[second] - from_numpy(verdicts.gaps)
        loss = (errors.square() / doubt.detach()).sum()
        loss += _GAPS * (gap_errors.square() / from_numpy(verdicts.gap_doubts)).sum()
        loss += 0.005 * ((errors.detach().abs() + _LEAST_DOUBT) / doubt + doubt.log()).sum()
        return torch.as_tensor(loss / 100)
