"""The most points that the powers at hand can buy this turn.

It is quick and nearly exact: `payment` finds the real powers for an activation.
"""

from typing import Final, final

from mypy_extensions import i64

from deckbuilder.games.animo.engine.pieces import Card
from deckbuilder.games.animo.engine.script import UNLIMITED, Filter, Zone
from deckbuilder.games.animo.engine.specs import Cost, Spec
from deckbuilder.games.animo.player.notes import Note
from deckbuilder.games.animo.player.supply import Supply, excess

_FREE: Final = Cost([], 0)
_ITEMS: Final = 14
UNPAYABLE: Final = -1


@final
class Item:
    """An Animo that could be activated, or that has been."""

    def __init__(self, spec: Spec) -> None:
        self.card: Card | None = None
        self.spec = spec
        self.cost: Cost = _FREE
        self.size: i64 = 0
        self.typed: i64 = 0
        """With `size`: its cost, and any power that it would no longer provide."""
        self.points: i64 = 0
        self.fellowship: i64 = 0
        """What its fellowship bonus would add."""
        self.partners: Filter | None = None
        self.rally: i64 = 0
        self.per_power: i64 = 0
        self.unlockers: i64 = 0
        """The set of items that would unlock its fellowship bonus."""

    def become(self, card: Card, note: Note, cost: Cost, points: i64) -> None:
        spec = self.spec = card.spec
        self.card = card
        self.cost = cost
        self.size = cost.least
        self.typed = cost.typed
        self.points = points
        self.fellowship = max(spec.fellowship_points - spec.points, 0)
        self.partners = None
        self.rally = 0
        self.per_power = note.per_power
        if card.uses and card.zone is Zone.GROUP:
            self.size += card.uses
            self.typed += 0 if note.flexible else note.lanes * card.uses

    def is_unlocked_by(self, other: "Item") -> bool:
        partners = self.partners
        if partners is None:
            return other.spec.type == self.spec.fellowship
        return other.spec.fits(partners)


@final
class Budget:
    """A set of items is an integer with a bit for each place."""

    def __init__(self, spec: Spec) -> None:
        self.supply = Supply()
        self.items = [Item(spec) for _ in range(_ITEMS)]
        self.size: i64 = 0
        self.done: i64 = 0
        """How many of the first items have been activated already."""
        self.most: i64 = UNLIMITED
        """The activations still allowed."""
        self.banned: i64 = 0
        self.required: i64 = 0
        self.special: i64 = 0
        """The items whose points depend on the rest of the plan."""
        self.points: i64 = 0
        self.chosen: i64 = 0
        self.spare: i64 = 0
        self.typed: i64 = 0
        """With the three above: the best plan, the uses that it leaves, and its typed symbols."""

    def is_full(self) -> bool:
        """One place is kept for trying an item out."""
        return self.size >= _ITEMS - 1

    def append(self) -> Item:
        self.size += 1
        return self.items[self.size - 1]

    def append_done(self, card: Card, note: Note, points: i64) -> Item:
        item = self.append()
        item.become(card, note, _FREE, points)
        item.per_power = 0
        self.done += 1
        return item

    def bit_of(self, card: Card) -> i64:
        for place in range(self.done, self.size):
            if self.items[place].card is card:
                return 1 << place
        return 0

    def item_of(self, card: Card) -> Item | None:
        for place in range(self.done, self.size):
            if self.items[place].card is card:
                return self.items[place]
        return None

    def plan(self, required: i64 = 0, banned: i64 = 0) -> i64:
        """The turn's points from the best set of items, or UNPAYABLE."""
        self.required, self.banned = required, banned
        self.points = UNPAYABLE
        self.special = 0
        points: i64 = 0
        for place in range(self.size):
            item = self.items[place]
            item.unlockers = self._unlockers(place) if item.fellowship else 0
            if item.unlockers or item.rally or item.per_power:
                self.special |= 1 << place
            if place < self.done:
                points += item.points
        self._search(self.done, (1 << self.done) - 1, self.most, points, 0, 0, 0, 0, 0)
        return self.points

    def _unlockers(self, place: i64) -> i64:
        item = self.items[place]
        found: i64 = 0
        for other in range(self.size):
            if other != place and item.is_unlocked_by(self.items[other]):
                found |= 1 << other
        return found

    def _search(
        self,
        start: i64,
        chosen: i64,
        left: i64,
        points: i64,
        size: i64,
        typed: i64,
        pairs: i64,
        burns: i64,
        typed_burns: i64,
    ) -> None:
        """Score a payable set, and try it with each later item."""
        supply = self.supply
        if not self.required & ~chosen:
            spare = supply.uses + min(pairs, supply.pairs) - size
            total = points + self._extras(chosen, spare) if chosen & self.special else points
            if total > self.points or (total == self.points and spare > self.spare):
                self.points, self.chosen, self.spare, self.typed = total, chosen, spare, typed
        if left <= 0:
            return
        for place in range(start, self.size):
            if self.required & ~chosen & (1 << place) - 1:
                return
            item = self.items[place]
            cost = item.cost
            more_size, more_typed = size + item.size, typed + item.typed
            more_pairs = pairs + (cost.any_spends >> 1)
            more_burns, more_typed_burns = burns + cost.burns, typed_burns + cost.typed_burns
            if (
                more_size <= supply.uses + min(more_pairs, supply.pairs)
                and not self.banned >> place & 1
                and more_burns <= supply.burnable
                and not supply.shortfall(more_typed)
                and not excess(more_typed_burns, supply.burnable_lanes)
            ):
                self._search(
                    place + 1,
                    chosen | 1 << place,
                    left - 1,
                    points + item.points,
                    more_size,
                    more_typed,
                    more_pairs,
                    more_burns,
                    more_typed_burns,
                )

    def _extras(self, chosen: i64, spare: i64) -> i64:
        """The points that depend on the company, or on the power left over."""
        points: i64 = 0
        for place in range(self.size):
            if not (chosen & self.special) >> place & 1:
                continue
            item = self.items[place]
            if item.per_power:
                more = min(spare, item.cost.extra - 1)
                points += item.per_power * (1 + more)
                spare -= more
            if item.unlockers & chosen:
                points += item.fellowship
            others = chosen & chosen - 1 if item.rally else 0
            while others:
                points += item.rally
                others &= others - 1
        return points
