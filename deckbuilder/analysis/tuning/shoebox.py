"""Several decks from one box of cards: each as good as it can be made, and then evenly matched."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import combinations, islice
from random import Random

from deckbuilder.analysis.tuning.drafts import dealt, foundations, picked, seeker_first
from deckbuilder.analysis.tuning.limits import Limits, ranked
from deckbuilder.analysis.tuning.lineups import applied, copies, distinct
from deckbuilder.analysis.tuning.search import Search
from deckbuilder.analysis.tuning.trials import Enough, Trials
from deckbuilder.model.tuning import SEEKER, Lineup, Move

Decks = tuple[Lineup, ...]

_CHECKING_SHARE = 0.08
_CLIMBING_SHARE = 0.45
_EVENINGS = 14
"""The most rounds of evening out. Each plays more games than the last."""
_FEWEST_GAMES = 20
_GIFTS = (0.5, 1.0, 1.5, 1.0)
"""For each thing tried in a round, the share that it should close of the widest gap."""
_GAP_PER_CARD = 0.04
"""About how much of a pairing's win rate one good card takes with it to the other deck."""
_MOST_CARDS = 8
_EVEN = 0.02
_BOLDNESS = 1.0


def share_out(trials: Trials, limits: Limits, stock: Counter[str], number: int) -> Decks:
    """There must be cards enough. The games that are left afterwards are for measuring."""
    checking = trials.reserve(_CHECKING_SHARE, number * (number - 1) // 2)
    box = _Box(trials, limits, stock, _drafted(limits, stock, number))
    with suppress(Enough):
        turns = 2 * number
        share = int(trials.budget * _CLIMBING_SHARE) // turns
        for turn in range(turns):
            box.climb(turn if turn < number else box.weakest(share // 10), share * 9 // 10)
        for round in range(1, _EVENINGS + 1):
            games = (trials.left - checking) * round // sum(range(round, _EVENINGS + 1))
            box.even_out(games)
    return box.decks


def _spare(stock: Counter[str], decks: Sequence[Lineup], place: int) -> Counter[str]:
    """What one deck may draw on."""
    return stock - copies(card for at, deck in enumerate(decks) if at != place for card in deck)


def _drafted(limits: Limits, stock: Counter[str], number: int) -> Decks:
    """Each takes a Truth Seeker and a fair share of the powers, and then they pick in turn."""
    tuner = limits.tuner
    decks: list[Lineup] = [()] * number
    for place in range(number):
        own = limits.within(spare := _spare(stock, decks, place))
        fair = 1 + sum(spare[card.version] for card in tuner.powers(own.cards)) // (number - place)
        decks[place] = max((each[:fair] for each in foundations(own, ())), key=len)
    before = None
    while decks != before:
        before = list(decks)
        for place in sorted(range(number), key=lambda place: len(decks[place])):
            decks[place] = picked(limits.within(_spare(stock, decks, place)), decks[place])
    decks = dealt(limits, decks, stock)
    if min(map(len, decks)) < tuner.sizes[0]:  # The box is too tight for anyone to choose.
        decks = dealt(limits, [()] * number, stock)
    return tuple(seeker_first(limits, deck) for deck in decks)


class _Box:
    def __init__(self, trials: Trials, limits: Limits, stock: Counter[str], decks: Decks) -> None:
        self._trials, self._limits, self._stock = trials, limits, stock
        self._chance = Random(trials.seed)
        self._searches = [Search(trials, limits, deck, self._chance) for deck in decks]
        self._pairs = list(combinations(range(len(decks)), 2))
        self._leads: list[float] = []
        """By pair, how far the first deck's win rate was last seen to be above a half."""

    @property
    def decks(self) -> Decks:
        return tuple(search.lineup for search in self._searches)

    def climb(self, place: int, games: int) -> None:
        trials, search, decks = self._trials, self._searches[place], self.decks
        trials.control.tell(f"Improving deck {place + 1}")
        trials.face(trials.rivals(decks[:place] + decks[place + 1 :]))
        search.limits = self._within(decks, place)
        search.climb(games)

    def weakest(self, games: int) -> int:
        [self._leads] = self._tables([self.decks], games)
        strengths = [0.0] * len(self._searches)
        for (first, second), lead in zip(self._pairs, self._leads, strict=True):
            strengths[first] += lead
            strengths[second] -= lead
        return strengths.index(min(strengths))

    def even_out(self, games: int) -> None:
        """Try a few gifts across the widest gap, and keep whichever table is the most even."""
        lead, pair = max(zip(self._leads, self._pairs, strict=True), key=lambda each: abs(each[0]))
        giver, taker = pair if lead > 0 else pair[::-1]
        tried = [self.decks]
        if abs(lead) > _EVEN:
            sizes = (round(share * abs(lead) / _GAP_PER_CARD) for share in _GIFTS)
            tried += (self._gift(giver, taker, max(1, min(n, _MOST_CARDS))) for n in sizes)
        else:
            games //= len(_GIFTS)
        tables = self._tables(tried, games)
        self._leads, decks = min(
            zip(tables, tried, strict=True), key=lambda each: sum(lead**2 for lead in each[0])
        )
        for search, deck in zip(self._searches, decks, strict=True):
            search.become(deck)
        widest = max(map(abs, self._leads))
        self._trials.control.tell(f"The least even pairing is about {0.5 + widest:.0%}")

    def _within(self, decks: Sequence[Lineup], place: int) -> Limits:
        return self._limits.within(_spare(self._stock, decks, place))

    def _tables(self, tried: Sequence[Decks], budget: int) -> list[list[float]]:
        """The leads of each set of decks. A pairing that several have is played once."""
        tables = [[(decks[a], decks[b]) for a, b in self._pairs] for decks in tried]
        pairs = list(dict.fromkeys(pair for table in tables for pair in table))
        if (games := budget // len(pairs)) < _FEWEST_GAMES:
            return [[0.0] * len(table) for table in tables]
        plans = [(self._trials.plan(a), self._trials.plan(b)) for a, b in pairs]
        rates = dict(zip(pairs, self._trials.win_rates(plans, games), strict=True))
        return [[rates[pair] - 0.5 for pair in table] for table in tables]

    def _gift(self, giver: int, taker: int, cards: int) -> Decks:
        """The decks after some good cards have left one, for the other if it can use them."""
        decks = list(self.decks)
        values = [search.beliefs.sample(self._chance, _BOLDNESS) for search in self._searches]
        tuner, limits = self._limits.tuner, self._limits
        for _ in range(cards):
            stages = Counter(map(limits.stage, decks[giver]))
            loose = [
                card
                for card in distinct(decks[giver])
                if tuner.group(card) != SEEKER
                and not tuner.powers([card])
                and not ((s := limits.stage(card)) and stages[s] == 1 and stages[s[0], s[1] + 1])
            ]
            loose.sort(key=lambda card: -values[giver][card.version] - values[taker][card.version])
            for card in islice(loose, _MOST_CARDS):
                if passed := self._passed(decks, Move(out=(card,)), giver, taker, values):
                    decks = passed
                    break
        return tuple(decks)

    def _passed(
        self,
        decks: Sequence[Lineup],
        gift: Move,
        giver: int,
        taker: int,
        values: Sequence[dict[str, float]],
    ) -> list[Lineup] | None:
        """The giver fills the gap with the best that is spare, or with what the taker let go."""
        after, [card] = list(decks), gift.out
        after[giver] = rest = applied(decks[giver], gift)
        limits, worth = self._within(after, taker), values[taker]
        if limits.offers(after[taker], [card], worth) == [(card,)]:
            move = limits.move(after[taker], (card,), worth)
            if move and worth[card.version] > worth[move.out[0].version]:
                after[taker] = applied(after[taker], move)
        limits, worth = self._within(after, giver), values[giver]
        spare = [
            c
            for c in filter(limits.room(rest), limits.cards)
            if worth[c.version] < worth[card.version]
        ]
        for offer in ranked(limits.offers(rest, spare, worth), worth):
            if len(offer) == 1:
                after[giver] = applied(decks[giver], Move(gift.out, offer))
                return after
        return None
