"""Whether a deck would win sooner with the same number of powers in another mix.

The printed costs suggest a few mixes. They race on the same shuffles, and the winner is then
measured against the deck on games that chose nothing.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import permutations
from math import ceil, log2
from typing import Any

from deckbuilder.analysis.tuning.estimates import Estimate, difference
from deckbuilder.analysis.workers import Workers
from deckbuilder.model.game import PowerDemand
from deckbuilder.model.printing import Printing
from deckbuilder.model.simulation import Watch
from deckbuilder.model.tuning import Lineup, Tuner

Shift = tuple[tuple[str, str], ...]
"""Copies to exchange, each as the name that goes and the name that comes."""

_SEED = 1
_GAMES_PER_TASK = 100
_WORTH_SAYING = 0.05
"""Turns."""


@dataclass(frozen=True, slots=True)
class BetterMix:
    shift: Shift
    gain: Estimate
    """The turns saved."""


def better_mix(
    tuner: Tuner,
    plan: Any,
    demand: Mapping[str, PowerDemand],
    powers: Mapping[str, Printing],
    budget: int,
    workers: Workers,
    watch: Watch,
) -> BetterMix | None:
    """None unless the gain is clear. Half the budget of games chooses, and half measures."""
    if not 0 < len(shifts := _candidates(demand)) < budget:
        return None
    lineup, played = tuner.lineup(plan), 0

    def play(tried: Sequence[Shift], games: range) -> list[bytes]:
        nonlocal played
        plans = [tuner.with_lineup(plan, _shifted(lineup, shift, powers)) for shift in tried]
        starts = range(0, len(games), _GAMES_PER_TASK)
        tasks = ((each, _SEED, games[at : at + _GAMES_PER_TASK]) for each in plans for at in starts)
        clocks = bytearray()
        for more in workers.map(tuner.clocks, tasks):
            clocks += more
            watch.step(played := played + len(more), budget)
        return [bytes(clocks[at : at + len(games)]) for at in range(0, len(clocks), len(games))]

    measuring, rounds = range(budget // 4), ceil(log2(len(shifts)))
    turns, games = Counter[Shift](), measuring
    for _ in range(rounds):
        games = range(games.stop, games.stop + max(1, budget // (2 * rounds * len(shifts))))
        turns.update(dict(zip(shifts, map(sum, play(shifts, games)), strict=True)))
        shifts = sorted(shifts, key=turns.__getitem__)[: ceil(len(shifts) / 2)]
    gain = difference(*play([(), shifts[0]], measuring))
    is_better = gain.clear and gain.mean >= _WORTH_SAYING
    return BetterMix(shifts[0], gain) if is_better else None


def _candidates(demand: Mapping[str, PowerDemand]) -> list[Shift]:
    """Each step on the way to an even load, and each single shift from either end of that way."""
    way = [(), *_evening_out(demand)]
    mixes: dict[frozenset[tuple[str, int]], Shift] = {}
    for shift in (*way, *((*end, step) for end in ((), way[-1]) for step in _steps(demand, end))):
        mixes.setdefault(frozenset(_changes(shift).items()), shift)
    return [_shortest(shift) for shift in mixes.values()][1:]


def _evening_out(demand: Mapping[str, PowerDemand]) -> Iterator[Shift]:
    def strain(shift: Shift) -> float:
        changes = _changes(shift)
        return sum(
            each.symbols * each._replace(sources=each.sources + changes.get(name, 0)).load
            for name, each in demand.items()
        )

    shift: Shift = ()
    while steps := [(*shift, step) for step in _steps(demand, shift)]:
        if strain(best := min(steps, key=strain)) >= strain(shift):
            return
        yield (shift := best)


def _steps(demand: Mapping[str, PowerDemand], shift: Shift) -> list[tuple[str, str]]:
    changes = _changes(shift)
    return [
        (out, into)
        for out, into in permutations(demand, 2)
        if demand[out].copies + changes.get(out, 0) and demand[into].symbols
    ]


def _changes(shift: Shift) -> dict[str, int]:
    changes = Counter(into for _, into in shift)
    changes.subtract(out for out, _ in shift)
    return {name: change for name, change in changes.items() if change}


def _shortest(shift: Shift) -> Shift:
    changes = Counter(_changes(shift))
    return tuple(zip((-changes).elements(), changes.elements(), strict=True))


def _shifted(lineup: Lineup, shift: Shift, powers: Mapping[str, Printing]) -> Lineup:
    """Each new power takes the slot of the one that it replaces, so the games stay alike."""
    cards = list(lineup)
    for out, into in shift:
        cards[[card.name for card in cards].index(out)] = powers[into]
    return tuple(cards)
