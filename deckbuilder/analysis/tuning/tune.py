"""Swapping a deck's cards, one move at a time."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import accumulate, pairwise
from random import Random

from deckbuilder.analysis.tuning.limits import Limits, Offer
from deckbuilder.analysis.tuning.lineups import applied, copies
from deckbuilder.analysis.tuning.measures import Measured, Step, explained
from deckbuilder.analysis.tuning.repairs import Repair, stand_ins
from deckbuilder.analysis.tuning.search import Search, convincing
from deckbuilder.analysis.tuning.trials import Enough, Trials
from deckbuilder.model.tuning import Lineup, Move

_CHECKING_SHARE = 0.3
_SURVEY_SHARE = 0.3
"""Of the search's games, those spent on learning the cards before the first move."""
_SCOUTING_SHARE = 0.55
"""Of each later round's."""
_SMALLEST_ROUND = 100
_CANDIDATES, _STAND_INS = 10, 24
_BUNDLES = (2, 3, 4)
"""Only a move of several cards can take out a whole growth line."""


def tune(
    trials: Trials,
    limits: Limits,
    lineup: Lineup,
    repairs: Sequence[Repair],
    swaps: int,
    *,
    resize: bool,
) -> tuple[list[Step], Measured, Measured]:
    """Make the repairs, and then the best of the swaps that are left.

    Gives the steps, and the deck before and after them.
    """
    search = Search(trials, limits, lineup, Random(trials.seed), resize=resize)
    tuning = _Tuning(search, max(swaps, len(repairs)))
    rules = [r.rule for at, r in enumerate(repairs) if tuning.repair(r, repairs[at + 1 :])]
    tuning.swaps = max(swaps - len(rules), 0)
    try:
        tuning.improve()
    except Enough:
        tuning.moves += search.hunches(tuning.swaps)
    moves = tuning.moves
    measured = trials.measure(list(accumulate(moves, applied, initial=lineup)))
    wins = measured[-1].gain_over(measured[len(rules)]).wins
    if wins and wins.mean <= wins.margin:
        del moves[len(rules) :], measured[len(rules) + 1 :]
    steps = [
        explained(limits.tuner, move, *pair, *rules[at : at + 1])
        for at, (move, pair) in enumerate(zip(moves, pairwise(measured), strict=True))
    ]
    return steps, measured[0], measured[-1]


class _Tuning:
    def __init__(self, search: Search, swaps: int) -> None:
        self.search, self.trials = search, search.trials
        self.moves: list[Move] = []
        self.swaps = swaps
        """Those still to make."""
        self._reserve = self.trials.reserve(_CHECKING_SHARE, swaps + 1)

    @property
    def _left(self) -> int:
        return self.trials.left - self._reserve

    def repair(self, repair: Repair, later: Sequence[Repair]) -> bool:
        """Whether it could be made."""
        search = self.search
        moves = stand_ins(search.limits, search.lineup, repair, later, search.beliefs.values)
        if len(moves) > 1:
            with suppress(Enough):
                games = self._left // (self.swaps + (self.swaps > len(later) + 1))
                moves = [search.race(moves[:_STAND_INS], games, per_swap=False)[0].move]
        if moves:
            self._make(moves[0])
        return bool(moves)

    def improve(self) -> None:
        """A round that finds nothing leaves fewer games for the rest, so the search always ends."""
        search, budget = self.search, self._left
        if self.swaps:
            search.scout(int(budget * _SURVEY_SHARE), self._affordable, self._suggest)
        smallest = max(budget // (4 * self.swaps + 1), _SMALLEST_ROUND)
        while self.swaps and self._left >= smallest:
            games = max(self._left // self.swaps, smallest)
            end = self.trials.played + games
            search.scout(int(games * _SCOUTING_SHARE), self._affordable)
            moves = [*search.candidates(_CANDIDATES, self._affordable), *search.resizings()]
            moves += (move for move in search.bundles(_BUNDLES) if self._is_one_idea(move))
            if not moves:
                return
            if convincing(winner := search.race(moves, end - self.trials.played, per_swap=True)[0]):
                self._make(winner.move)
            self._suggest()

    def _affordable(self, offer: Offer) -> bool:
        return len(offer) <= self.swaps

    def _is_one_idea(self, move: Move) -> bool:
        """Whether it takes out one growth line, and so could not be made a card at a time."""
        stages = set(map(self.search.limits.stage, move.out))
        lines = {stage and stage[0] for stage in stages}
        return move.swaps <= self.swaps and len(lines) == 1 < len(stages)

    def _make(self, move: Move) -> None:
        search, limits = self.search, self.search.limits
        search.make(move)
        self.moves.append(move)
        self.swaps -= move.swaps
        # No later move undoes this one, so the list is as short as it can be.
        held, entered = copies(search.lineup), copies(move.into)
        limits.keep(card for card in search.lineup if card.version in entered)
        for card in move.out:
            limits.cap(card.version, held[card.version], "it was taken out")

    def _suggest(self) -> None:
        if suggest := self.trials.control.suggest:
            suggest([*self.moves, *self.search.hunches(self.swaps)])
