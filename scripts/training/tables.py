"""The tables that the player is trained at."""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace

from benchmarks import _decks
from deckbuilder.games.animo.plan import Plan

_KINDS: dict[Callable[[int], Plan], int] = {
    _decks.themed: 14,
    _decks.strong: 11,
    _decks.altered: 36,
    _decks.pile: 34,
    _decks.home_made: 3,
    _decks.narrow: 2,
}
_SAME_KIND, _SAME_DECK = 0.8, 0.2
"""A rival is mostly of the same kind, since an even game teaches most."""


def random_plans(chance: random.Random, sizes: Sequence[int]) -> list[Plan]:
    """The sizes are the odds of one seat, of two, and so on."""
    (seats,) = chance.choices(range(1, len(sizes) + 1), sizes)
    kind = _kind(chance)
    plans = [_deck(kind, chance)]
    while len(plans) < seats:
        other = kind if chance.random() < _SAME_KIND else _kind(chance)
        plans.append(plans[0] if chance.random() < _SAME_DECK else _deck(other, chance))
    if seats == 1 and chance.random() < 0.02:
        plans = [replace(plans[0], against=_deck(_decks.themed, chance).cards)]
    target = 60 if chance.random() < 0.08 else 77
    return [replace(plan, target=target, first=chance.random() < 0.9) for plan in plans]


def _kind(chance: random.Random) -> Callable[[int], Plan]:
    return chance.choices(list(_KINDS), list(_KINDS.values()))[0]


def _deck(kind: Callable[[int], Plan], chance: random.Random) -> Plan:
    return kind(chance.randrange(_decks.UNSEEN))
