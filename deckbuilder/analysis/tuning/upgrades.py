"""The cards, of those that the player lacks, that would most improve a deck."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from random import Random

from deckbuilder.analysis.tuning.limits import Limits, Offer
from deckbuilder.analysis.tuning.lineups import applied
from deckbuilder.analysis.tuning.measures import Measured, Step, explained
from deckbuilder.analysis.tuning.search import Search
from deckbuilder.analysis.tuning.trials import Enough, Trials
from deckbuilder.model.printing import Printing
from deckbuilder.model.tuning import Lineup

_CHECKING_SHARE = 0.35
_SCOUTING_SHARE = 0.7
_ENTRANTS_PER_WINNER = 3


def upgrades(
    trials: Trials, limits: Limits, lineup: Lineup, spare: Counter[str], number: int
) -> tuple[Measured, list[Step]]:
    """`spare` counts, by version, the copies that the player has beyond the deck's.

    Each step is made to the deck as it is, and the best for each card swapped comes first. One that
    fresh games show to be no gain is left out.
    """

    def missing(cards: Iterable[Printing]) -> Offer:
        return tuple(card for card in cards if spare[card.version] < 1)

    def wanted(offer: Offer) -> bool:
        return bool(missing(offer[-1:]))

    budget = trials.budget - trials.reserve(_CHECKING_SHARE, number + 1)
    search = Search(trials, limits, lineup, Random(trials.seed))
    with suppress(Enough):
        search.scout(int(budget * _SCOUTING_SHARE), wanted)
    moves = search.best_for_each(wanted)[: number * _ENTRANTS_PER_WINNER]
    with suppress(Enough):
        winners = search.race(moves, budget - trials.played, per_swap=True, winners=number)
        moves = [winner.move for winner in winners]
    del moves[number:]
    own, *others = trials.measure([lineup, *(applied(lineup, move) for move in moves)])
    steps = [
        replace(explained(limits.tuner, move, own, other), missing=missing(move.into))
        for move, other in zip(moves, others, strict=True)
    ]
    steps.sort(key=lambda step: -step.gain.judged.mean / step.move.swaps)
    return own, [step for step in steps if step.gain.judged.mean > 0]
