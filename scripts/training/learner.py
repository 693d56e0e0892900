"""Fitting a network to its latest lessons."""

import random
from collections import deque
from dataclasses import dataclass
from typing import Any

import torch
from torch.optim.swa_utils import AveragedModel

from training.critic import Critic
from training.pupil import Pupil


@dataclass(frozen=True)
class Regime:
    rate: float
    decay: float
    memory: int
    """The most lessons kept. Only the latest third are used, as a worse player made the rest."""
    repeats: int
    """How often a lesson is studied, on average."""
    lot: int
    """The lessons behind each step."""


class Learner:
    def __init__(self, model: Critic | Pupil, regime: Regime) -> None:
        self._model, self._regime = model, regime
        self._lessons: deque[Any] = deque(maxlen=regime.memory)
        self._seen = 0
        layers = [each.weight for each in model.modules() if isinstance(each, torch.nn.Linear)]
        rest = [each for each in model.parameters() if not any(each is layer for layer in layers)]
        self._optimisers = [
            torch.optim.Muon(layers, 0, regime.decay, 0.9, adjust_lr_fn="match_rms_adamw"),
            torch.optim.AdamW(rest, 0, (0.9, 0.99), weight_decay=regime.decay, fused=True),
        ]
        self._mean = AveragedModel(model, use_buffers=True)

    @property
    def steady(self) -> Any:
        """The model with the mean of its weights over the later steps of its last study."""
        return self._mean.module

    def study(self, lessons: list[Any], pace: float, chance: random.Random) -> None:
        regime = self._regime
        if not self._lessons:
            self._model.calibrate(lessons)
        self._lessons += lessons
        self._seen += len(lessons)
        recent = list(self._lessons)[-max(self._seen // 3, len(lessons)) :]
        for optimiser in self._optimisers:
            optimiser.param_groups[0]["lr"] = regime.rate * pace
        self._mean.n_averaged.zero_()
        steps = regime.repeats * len(lessons) // regime.lot
        for step in range(steps):
            self._model.zero_grad()
            for lesson in chance.choices(recent, k=regime.lot):
                self._model.loss(lesson).backward()
            for optimiser in self._optimisers:
                optimiser.step()
            if step >= steps // 4 and step % 3 == 0:
                self._mean.update_parameters(self._model)
