"""Finding the move that most improves a deck: scout widely, then race the best few."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from math import sqrt
from random import Random

from deckbuilder.analysis.tuning.beliefs import Beliefs
from deckbuilder.analysis.tuning.limits import Limits, Offer, Values, ranked
from deckbuilder.analysis.tuning.lineups import applied, copies, distinct
from deckbuilder.analysis.tuning.race import FEWEST_GAMES, Entrant, gains_over, race
from deckbuilder.analysis.tuning.trials import Deal, Trials
from deckbuilder.analysis.tuning.wording import describe
from deckbuilder.model.printing import Printing
from deckbuilder.model.tuning import SEEKER, Lineup, Move

_PARTY = 8
"""Scouts that play the same shuffles as each other, and as the deck itself."""
_OFFERS_PER_SCOUT = 4
_SCOUT_GAMES = 40
_LESSONS = 8
"""How many times in one scouting the beliefs are brought up to date."""
_BOLDNESS_IN, _BOLDNESS_OUT, _BOLDNESS_RACE, _BOLDNESS_BUNDLE = 1.5, 2.0, 0.8, 0.3
"""How far a choice strays from the beliefs, in standard deviations. Scouts stray furthest."""
_EVIDENT = 1.0
"""Standard deviations."""
_CANDIDATES, _BUNDLES = 6, (2, 2, 3, 3, 4, 6)
_ROUNDS, _ROUND_GAMES, _SCOUTING_SHARE = 12, range(300, 12_000), 0.65
"""With the line above: of a climb."""

Wanted = Callable[[Offer], bool]


class Search:
    def __init__(
        self,
        trials: Trials,
        limits: Limits,
        lineup: Lineup,
        chance: Random,
        *,
        resize: bool = False,
    ) -> None:
        self.trials = trials
        self.limits = limits
        self.lineup = lineup
        self.beliefs = Beliefs(limits.tuner.usual_clock)
        self._chance = chance
        self._resize = resize
        self._known = distinct((*lineup, *limits.cards))
        self._expect()

    def become(self, lineup: Lineup) -> None:
        """Go on from another deck that is much like this one."""
        self.lineup = lineup
        self._expect()

    def make(self, move: Move) -> None:
        self.beliefs.forget(move)
        self.become(applied(self.lineup, move))

    def climb(
        self, budget: int, wanted: Wanted = bool, permits: Callable[[Lineup], bool] = bool
    ) -> None:
        """Make move after move, of any size, for so many games."""
        trials = self.trials
        end = trials.played + budget
        games = max(_ROUND_GAMES.start, min(budget // _ROUNDS, _ROUND_GAMES.stop))
        while (left := end - trials.played) >= _ROUND_GAMES.start:
            stop = trials.played + min(games, left)
            self.scout(int((stop - trials.played) * _SCOUTING_SHARE), wanted)
            moves = self.candidates(_CANDIDATES, wanted) + self.bundles(_BUNDLES, wanted)
            moves += self.resizings()
            if not (moves := [move for move in moves if permits(applied(self.lineup, move))]):
                return
            if convincing(winner := self.race(moves, stop - trials.played, per_swap=False)[0]):
                self.make(winner.move)
                trials.control.tell(describe(winner.move))
            else:
                games += games // 4  # The gains that are left are small, and need more games.

    def scout(
        self, budget: int, wanted: Wanted = bool, learnt: Callable[[], object] = lambda: None
    ) -> None:
        """Learn what the cards are worth, from decks that each differ in a few random ways."""
        games = min(_SCOUT_GAMES, max(budget // (_PARTY + 1) // _LESSONS, FEWEST_GAMES))
        parties = budget // (games * (_PARTY + 1))
        for lesson in range(_LESSONS):
            self._send_scouts((parties + lesson) // _LESSONS, games, self._offers(wanted))
            learnt()

    def hunches(self, swaps: int) -> list[Move]:
        """Moves to make in turn that the games so far speak for, though none has been raced."""
        values, lineup = self.beliefs.values, self.lineup
        moves: list[Move] = []
        for offer in ranked(self._offers(bool), values)[: 2 * swaps]:
            gone = copies(card for move in moves for card in move.out)
            while len(offer) <= swaps and self.limits.offers(lineup, offer[-1:], values) == [offer]:
                move = self.limits.move(lineup, offer, values)
                if (
                    move is None
                    or copies(move.into) & gone
                    or copies(move.out) - copies(self.lineup)
                ):
                    break
                gain, variance = self.beliefs.gain(move)
                if gain <= _EVIDENT * sqrt(variance):
                    break
                moves.append(move)
                lineup, swaps = applied(lineup, move), swaps - move.swaps
        return moves

    def candidates(self, number: int, wanted: Wanted = bool, growth: int = 0) -> list[Move]:
        """The moves that look best, the likeliest first, and then some that might be."""
        offers = self._offers(wanted)
        moves: dict[object, Move] = {}
        for attempt in range(number):
            values = (
                self.beliefs.sample(self._chance, _BOLDNESS_RACE)
                if attempt
                else self.beliefs.values
            )
            fresh = (m for m in self._moves(offers, values, growth) if _key(m) not in moves)
            for move in list(islice(fresh, 2 if attempt else max(number // 3, 1))):
                moves[_key(move)] = move
            if len(moves) >= number:
                break
        return list(moves.values())

    def best_for_each(self, wanted: Wanted) -> list[Move]:
        """One move for each offer that can be taken up, the likeliest first."""
        return list(self._moves(self._offers(wanted), self.beliefs.values))

    def resizings(self) -> list[Move]:
        """The likeliest cut and the likeliest addition, where the size may change."""
        moves: list[Move | None] = []
        if self._may_grow(-1):
            moves.append(self.limits.move(self.lineup, (), self.beliefs.values, -1))
        if self._may_grow(1):
            moves += self.candidates(1, lambda offer: len(offer) == 1, growth=1)
        return [move for move in moves if move]

    def bundles(self, sizes: Iterable[int], wanted: Wanted = bool) -> list[Move]:
        """Moves that each take up several of the best offers at once."""
        offers, moves = self._offers(wanted), []
        for size in sizes:
            values = self.beliefs.sample(self._chance, _BOLDNESS_BUNDLE)
            if move := self._combined(iter(ranked(offers, values)), size, values):
                moves.append(move)
        return moves

    def race(
        self, moves: Iterable[Move], budget: int, *, per_swap: bool, winners: int = 1
    ) -> list[Entrant]:
        entrants = []
        for move in {_key(move): move for move in moves}.values():
            gain, variance = self.beliefs.gain(move)
            price = move.swaps if per_swap else 1
            entrants.append(Entrant(applied(self.lineup, move), move, gain, variance, price))
        entrants.sort(key=lambda entrant: -entrant.expected / entrant.price)
        return race(self.trials, self.lineup, entrants, budget, winners, self.beliefs.learn)

    def _expect(self) -> None:
        self.beliefs.expect(self.limits.tuner.promises(self.lineup, self._known))

    def _offers(self, wanted: Wanted) -> list[Offer]:
        cards = filter(self._may_enter(), self.limits.cards)
        return list(filter(wanted, self.limits.offers(self.lineup, cards, self.beliefs.values)))

    def _may_enter(self) -> Callable[[Printing], bool]:
        """A quick test that saves looking for a move where there is plainly none."""
        tuner, limits, held = self.limits.tuner, self.limits, copies(self.lineup)
        settled = any(tuner.group(c) == SEEKER and limits.floor[c.version] for c in self.lineup)
        return lambda card: (
            tuner.can_help(card)
            and all(held[card.version] < quota.most for quota in limits.quotas(card))
            and not (settled and tuner.group(card) == SEEKER)
        )

    def _may_grow(self, growth: int) -> bool:
        return self._resize and len(self.lineup) + growth in self.limits.tuner.sizes

    def _moves(self, offers: list[Offer], values: Values, growth: int = 0) -> Iterator[Move]:
        for offer in ranked(offers, values):
            if move := self.limits.move(self.lineup, offer, values, growth):
                yield move

    def _combined(
        self, offers: Iterator[Offer], number: int, values: Values, growth: int = 0
    ) -> Move | None:
        """One move for the next few offers, passing over those that do not fit."""
        first = list(islice(offers, number))
        if not first:
            return None
        if found := self.limits.move(self.lineup, tuple(chain(*first)), values, growth):
            return found
        offers = chain(first, offers)
        while number and (offer := next(offers, None)):
            into = (*(found.into if found else ()), *offer)
            if move := self.limits.move(self.lineup, into, values, growth):
                found, number = move, number - 1
        return found

    def _send_scouts(self, parties: int, games: int, offers: list[Offer]) -> None:
        sent: list[list[Move]] = []

        def trials() -> Iterator[tuple[Lineup, Deal]]:
            for _ in range(parties):
                if not (party := self._party(offers)):
                    return
                sent.append([Move(), *party])
                deal = self.trials.deal(games)
                yield from ((applied(self.lineup, move), deal) for move in sent[-1])

        turns = iter(self.trials.explore(trials()) if parties else ())
        results = []
        for moves in sent:
            own, *others = islice(turns, len(moves))
            if not self.trials.field:
                self.beliefs.time(own)
            results.append(gains_over(own, others))
        # Pooled, so that a party that met a rare lost game is not the less believed for it.
        noise = sum(variance for _, variance in results) / max(len(results), 1) / 2 / games
        for moves, (gains, _) in zip(sent, results, strict=True):
            self.beliefs.learn(moves, [0.0, *gains], noise)

    def _party(self, offers: list[Offer]) -> list[Move]:
        order = ranked(offers, self.beliefs.sample(self._chance, _BOLDNESS_IN))
        leaders = order[: _PARTY * _OFFERS_PER_SCOUT]
        self._chance.shuffle(leaders)  # Or the best would always travel together.
        waiting, held = chain(leaders, order[len(leaders) :]), copies(self.lineup)
        party = []
        for _ in range(_PARTY):
            growth = self._chance.choice([0, 0, *filter(self._may_grow, (-1, 1))])
            values = self.beliefs.sample(self._chance, _BOLDNESS_OUT, held)
            if move := self._combined(waiting, _OFFERS_PER_SCOUT, values, growth):
                party.append(move)
        return party


def convincing(entrant: Entrant) -> bool:
    """Whether a race's winner is likely enough to be a gain, and was seen to be one."""
    return entrant.saved > 0 and entrant.gain > entrant.doubt


def _key(move: Move) -> object:
    return frozenset(copies(move.out).items()), frozenset(copies(move.into).items())
