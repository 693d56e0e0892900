"""One turn, sketched with the cards in sight: each way in which an Animo could come to score."""

from typing import Final, final

from mypy_extensions import i64

from deckbuilder.games.animo.engine import bars, topics
from deckbuilder.games.animo.engine.pieces import Animo, Card
from deckbuilder.games.animo.player.budget import Budget, Item, bit_for
from deckbuilder.games.animo.player.outlook import Outlook

NO_WAY: Final = -1
_BARRED: Final = 99
"""A cost that nothing pays."""
_SKIP: Final = 1 << 62
"""Stands for the card behind a skip of a stage that has been granted already."""


@final
class Sketch:
    """Sets of cards are as in `Budget`."""

    def __init__(self, outlook: Outlook, later: bool) -> None:
        self.outlook = outlook
        self.later = later
        """It is of the seat's next turn."""
        self.budget = Budget(outlook.seat.cards[0].spec)
        self.playing = False
        """Cards of the hand can be played in it."""
        self.hurried = False
        """An Animo from the hand would enter in the turn itself, and so pay for growth."""
        self.skip: i64 = 0
        """The card that lets one stage be skipped."""
        self.ways: i64 = 0
        self.points: i64 = 0
        self.spare: i64 = 0
        self.cards: i64 = 0
        """With the three above: as things stand."""

    def draw(self, playing: bool, hurried: bool) -> None:
        outlook, budget = self.outlook, self.budget
        self.playing, self.hurried = playing, hurried
        self.skip = self._skip() if playing and outlook.stages_in_hand else 0
        budget.size = 0
        budget.done = 0 if self.later else outlook.budget.done
        for place in range(budget.done):
            budget.append().copy(outlook.budget.items[place])
        for animo in outlook.seat.group:
            if not budget.is_full():
                self._keep(animo)
        if playing:
            for card in outlook.seat.hand:
                self._place(card)
        self.ways = budget.size

    def _skip(self) -> i64:
        seat = self.outlook.seat
        if seat.turn.stage_skips > 0 and not self.later:
            return _SKIP
        if self.outlook.stories_in_hand and (self.later or seat.turn.story is None):
            for card in seat.hand:
                if self.outlook.note(card).skips:
                    return bit_for(card)
        return 0

    def admit(self, card: Card) -> None:
        """Add the ways that one more card in the hand would open, until `forget`."""
        if self.playing:
            for place in range(self.budget.done, self.ways):
                self._stack(self.budget.items[place], card)
            self._place(card)

    def forget(self) -> None:
        self.budget.size = self.ways

    def settle(self) -> None:
        """Take the budget's plan as the one to compare others with."""
        budget = self.budget
        self.points, self.spare, self.cards = budget.points, budget.spare, budget.cards
        for place in range(budget.done, budget.size):
            item = budget.items[place]
            item.regret = NO_WAY if item.best < 0 else budget.points - item.best

    def regret(self, card: Card) -> i64:
        """The points that it would cost the turn to score with a card, or NO_WAY."""
        budget, bit = self.budget, bit_for(card)
        least: i64 = NO_WAY
        for place in range(budget.done, self.ways):
            item = budget.items[place]
            if item.cards & bit and item.regret != NO_WAY:
                least = item.regret if least == NO_WAY else min(least, item.regret)
        return least

    def _keep(self, animo: Animo) -> None:
        outlook, top, item = self.outlook, animo.top, self.budget.append()
        known = outlook.budget.item_of(top)
        if known is None:
            item.become(top, outlook.note(top), top.spec.cost, top.spec.points)
            item.size += 0 if self.later else _BARRED
        else:
            item.copy(known)
        item.hurried = not self.later and animo.entered == outlook.game.turn
        item.bonus = 0 if known is None else animo.bonus
        if self.playing and (self.later or not bars.is_resting(outlook.game, outlook.seat, animo)):
            self._grow(item)

    def _place(self, card: Card) -> None:
        level = card.spec.level
        if level == 1 or (level == 2 and self.skip):
            item = self._way(card, self.hurried, 0)
            if item is not None:
                item.cards |= self.skip if level == 2 else 0
                item.spaces = card.spec.spaces
                self._grow(item)

    def _grow(self, below: Item) -> None:
        outlook, top = self.outlook, below.card
        if top is not None and outlook.stages_in_hand:
            note = outlook.note(top)
            if outlook.hand & (note.higher | note.highest):
                for card in outlook.seat.hand:
                    self._stack(below, card)

    def _stack(self, below: Item, card: Card) -> None:
        outlook, top = self.outlook, below.card
        if top is None:
            return
        note, name = outlook.note(top), outlook.note(card).name
        skipping = self.skip & ~below.cards if name == note.highest else 0
        if (name != note.higher and not skipping) or card.spec.level <= top.spec.level:
            return
        if not self.later and bars.barred(outlook.game, outlook.seat, topics.GROWING, card):
            return
        item = self._way(card, below.hurried, below.bonus)
        if item is not None:
            item.cards |= below.cards | skipping
            item.spaces = below.spaces
            item.tolls = below.tolls + (1 if below.hurried and not skipping else 0)
            item.size += item.tolls
            self._grow(item)

    def _way(self, card: Card, hurried: bool, bonus: i64) -> Item | None:
        """With a card from the hand on top, if it can be played."""
        outlook = self.outlook
        game, seat = outlook.game, outlook.seat
        if self.budget.is_full() or not (self.later or bars.may_play(game, seat, card)):
            return None
        item = self.budget.append()
        outlook.as_newcomer(item, card)
        item.hurried, item.bonus = hurried, bonus
        item.points += bonus
        slow = hurried and outlook.note(card).starts_slowly
        if slow or (not self.later and bars.barred(game, seat, topics.ACTIVATING, card)):
            item.size += _BARRED
        return item
