"""What a deck may hold: the rules, the ban list, the collection and the player's wishes."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy

from deckbuilder.analysis.tuning.lineups import copies, distinct
from deckbuilder.model.banlist import BanList
from deckbuilder.model.game import Game
from deckbuilder.model.printing import Printing
from deckbuilder.model.tuning import SEEKER, SINNIES, Lineup, Move, Quota, Tuner

Values = Mapping[str, float]
"""By version, the turns that one copy is thought to save."""
Offer = tuple[Printing, ...]
"""A card to bring in, after the lower levels that the deck lacks for it."""

_LATER_COPY = 0.02
"""Each copy that goes makes those that stay dearer, by about this many turns."""


class Limits:
    def __init__(
        self, game: Game, tuner: Tuner, cards: Iterable[Printing], banlist: BanList | None
    ) -> None:
        self.game = game
        self.tuner = tuner
        self.cards = distinct(cards)
        """The first printing of every version that could come in."""
        self.floor: Counter[str] = Counter()
        """By version, the copies that must stay."""
        self.whole_lines: set[str] = set()
        """The growth lines whose first level does not stay once the second has gone."""
        self._banlist = banlist
        self._numbered: dict[str, tuple[Quota, ...]] = {SEEKER: ()}
        """The groups whose cards go only to make way for others of the group."""
        self._ceilings: dict[str, Quota] = {}
        self._quotas: dict[str, tuple[Quota, ...]] = {}
        self._stages: dict[str, tuple[str, int] | None] = {}

    def within(self, stock: Mapping[str, int]) -> "Limits":
        """A copy that allows no more of a version than the stock has, and none of any other."""
        limits = copy(self)
        limits.cards = [card for card in self.cards if stock.get(card.version)]
        limits._ceilings, limits._quotas = dict(self._ceilings), {}
        for card in limits.cards:
            limits.cap(card.version, stock[card.version], f"There is no more {card.name}")
        return limits

    def for_the_clock(self, lineup: Lineup) -> "Limits":
        """A copy that judges cards for a goldfish, and so keeps a usual number of the Sinnies."""
        limits = copy(self)
        limits.tuner = tuner = self.game.tuner()
        sinnies = [card for card in lineup if tuner.group(card) == SINNIES]
        limits.floor = self.floor | copies(sinnies[: tuner.usual_sinnies])
        return limits

    def fix_number(self, group: str, number: int) -> None:
        """Of a group's cards, in a deck that has so many already."""
        self._numbered[group] = (Quota(group, number, f"{number} were asked for"),)
        self._quotas.clear()

    def keep(self, cards: Iterable[Printing]) -> None:
        self.floor |= copies(cards)

    def cap(self, version: str, most: int, rule: str) -> None:
        if version not in self._ceilings or most < self._ceilings[version].most:
            self._ceilings[version] = Quota(f"version {version}", most, rule)
            self._quotas.pop(version, None)

    def quotas(self, card: Printing) -> tuple[Quota, ...]:
        if card.version not in self._quotas:
            ceiling = [self._ceilings[card.version]] if card.version in self._ceilings else []
            rules = (*self._bans(card), *self.tuner.quotas(card))
            numbered = self._numbered.get(self.tuner.group(card), ())
            self._quotas[card.version] = (*rules, *ceiling, *numbered)
        return self._quotas[card.version]

    def broken(self, cards: Sequence[Printing]) -> Quota | None:
        """A quota that the cards exceed."""
        held, used = copies(cards), dict[str, int]()
        kinds = [(self.quotas(card), held[card.version]) for card in distinct(cards)]
        for quotas, count in kinds:
            for quota in quotas:
                used[quota.key] = used.get(quota.key, 0) + count
        return next((q for quotas, _ in kinds for q in quotas if used[q.key] > q.most), None)

    def room(self, lineup: Lineup) -> Callable[[Printing], bool]:
        """A test of whether one more of a card fits, by that card's own quotas alone."""
        used = Counter(quota.key for card in lineup for quota in self.quotas(card))
        return lambda card: all(used[quota.key] < quota.most for quota in self.quotas(card))

    def counts_toward(self, card: Printing, quota: Quota) -> bool:
        return any(own.key == quota.key for own in self.quotas(card))

    def allowed(self, card: Printing) -> bool:
        """Whether a deck may hold even one copy."""
        return all(quota.most for quota in self.quotas(card))

    def extended(
        self, lineup: Lineup, cards: Iterable[Printing], most: int | None = None
    ) -> Lineup:
        """The lineup with as many of the cards as fit, taken in order, up to `most` of them."""
        largest = self.tuner.sizes[-1]
        size = largest if most is None else min(len(lineup) + most, largest)
        for card in cards:
            if len(lineup) < size and not self.broken((*lineup, card)):
                lineup = (*lineup, card)
        return lineup

    def stage(self, card: Printing) -> tuple[str, int] | None:
        if card.version not in self._stages:
            self._stages[card.version] = self.game.growth_line(card)
        return self._stages[card.version]

    def offers(self, lineup: Lineup, cards: Iterable[Printing], values: Values) -> list[Offer]:
        """Each card that has something to grow from, or can bring it along."""
        present = set(map(self.stage, lineup))
        best: dict[tuple[str, int] | None, Printing] = {}
        for card in sorted(filter(self.allowed, self.cards), key=lambda c: values[c.version]):
            best[self.stage(card)] = card
        offers = []
        for card in cards:
            line, level = self.stage(card) or ("", 1)
            lacking = [(line, lower) for lower in range(1, level) if (line, lower) not in present]
            if all(stage in best for stage in lacking):
                offers.append((*(best[stage] for stage in lacking), card))
        return offers

    def move(self, lineup: Lineup, into: Offer, values: Values, growth: int = 0) -> Move | None:
        """Bring cards in for the least valuable ones, leaving the deck `growth` cards larger.

        None if that would break a limit, or leave a card with nothing to grow from.
        """
        cards, entering = [*lineup, *into], copies(into)
        out: list[Printing] = []
        while True:
            quota, due = self.broken(cards), len(into) - growth - len(out)
            if quota is None and not due:
                return Move(*self._paired(out, into))
            gone = copies(out)
            bundles = [
                bundle
                for bundle in self._removable(cards, quota)
                if len(bundle) <= due and not any(card.version in entering for card in bundle)
            ]
            if not bundles:
                return None
            cheapest = min(
                bundles,
                key=lambda bundle: (
                    sum(values[c.version] + _LATER_COPY * gone[c.version] for c in bundle)
                    / len(bundle)
                ),
            )
            for card in cheapest:
                del cards[next(at for at, held in enumerate(cards) if held is card)]
            out += cheapest

    def _removable(self, cards: list[Printing], quota: Quota | None) -> list[list[Printing]]:
        """Each card that may go, with those that must go with it. A quota must be eased by it."""
        held, stages = copies(cards), Counter(map(self.stage, cards))
        bundles = []
        for card in distinct(cards):
            if held[card.version] <= self.floor[card.version]:
                continue
            free = self.tuner.group(card) not in self._numbered
            if self.counts_toward(card, quota) if quota else free:
                stage = self.stage(card)
                others = self._rest_of_line(cards, stage) if stage and stages[stage] == 1 else []
                if not any(self.floor[c.version] for c in others):
                    bundles.append([card, *others])
        return bundles

    def _rest_of_line(self, cards: list[Printing], stage: tuple[str, int]) -> list[Printing]:
        """What goes with the last copy of a level."""
        line, level = stage
        levels = [(c, s[1]) for c in cards if (s := self.stage(c)) and s[0] == line]
        if level == 2 and line in self.whole_lines:
            return [card for card, other in levels if other != level]
        grows = any(other == level + 1 for _, other in levels)
        return [card for card, other in levels if grows and other > level]

    def _paired(self, out: list[Printing], into: Offer) -> tuple[Offer, Offer]:
        """A Truth Seeker's slot is not shuffled, so it can pass only to another."""

        def shuffled(card: Printing) -> bool:
            return self.tuner.group(card) != SEEKER

        return tuple(sorted(out, key=shuffled)), tuple(sorted(into, key=shuffled))

    def _bans(self, card: Printing) -> Iterable[Quota]:
        if self._banlist is None:
            return
        for place, entry in enumerate(self._banlist.entries):
            if entry.allowed is not None and entry.covers(card):
                status = f"limited to {entry.allowed}" if entry.allowed else "banned"
                rule = f"{entry.name} is {status} by {self._banlist.name}"
                yield Quota(f"ban {place}", entry.allowed, rule)


def promised(limits: Limits, lineup: Lineup) -> dict[str, float]:
    promises = limits.tuner.promises(lineup, distinct((*lineup, *limits.cards)))
    return {version: promise.value for version, promise in promises.items()}


def ranked(offers: list[Offer], values: Values) -> list[Offer]:
    """The best for each card first."""
    return sorted(offers, key=lambda offer: -sum(values[c.version] for c in offer) / len(offer))
