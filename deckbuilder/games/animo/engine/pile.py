"""The deck in play.

The cards whose place nobody knows are always in uniformly random order. So a shuffle need only put
the known ones back at random, which is as fair as a full one, far cheaper, and leaves two similar
decks drawing the same cards. It holds because nothing picks a card by its position.
"""

from typing import Final, final

from mypy_extensions import i64

from deckbuilder.games.animo.engine.chance import Chance
from deckbuilder.games.animo.engine.pieces import Card, remove
from deckbuilder.games.animo.engine.script import Zone

_RETURN: Final = 1 << 12
"""More than any deck has slots."""


@final
class Pile:
    def __init__(self, order: list[Card], chance: Chance) -> None:
        self.order = order
        """The top card is last. This is hidden information, which no player may read."""
        self.chance = chance
        self.known: i64 = 0
        """How many of the cards have a place that some seat knows."""
        self.seen: i64 = 0
        """How many different cards have been drawn, fetched or looked at."""

    def size(self) -> i64:
        return len(self.order)

    def known_at(self, depth: i64, seat: i64) -> Card | None:
        """The card that far from the top, if the seat knows it."""
        if not self.known or depth >= self.size():
            return None
        card = self.order[self.size() - 1 - depth]
        return card if card.known >> seat & 1 else None

    def draw(self, top: bool) -> Card:
        card = self.order.pop() if top else self.order.pop(0)
        self._release(card)
        return card

    def take(self, card: Card) -> None:
        remove(self.order, card)
        self._release(card)

    def look(self, number: i64, top: bool, seats: i64) -> list[Card]:
        size = self.size()
        cards: list[Card] = []
        for depth in range(min(number, size)):
            card = self.order[size - 1 - depth if top else depth]
            cards.append(card)
            self._see(card)
            self._show(card, seats)
        return cards

    def put(self, card: Card, depth: i64, seats: i64) -> None:
        """Place a card, in the sight of some seats, with that many cards above it."""
        self._accept(card, max(self.size() - depth, 0))
        self._show(card, seats)

    def shuffle_in(self, card: Card) -> None:
        self.shuffle()
        self._accept(card, self._random_place(card))

    def shuffle(self) -> None:
        if not self.known:
            return
        known = [card for card in self.order if card.known]
        for card in known:
            remove(self.order, card)
            card.known = 0
        self.known = 0
        for card in known:
            self.order.insert(self._random_place(card), card)

    def _random_place(self, card: Card) -> i64:
        card.returns += 1
        return self.chance.below(card.returns * _RETURN + card.slot, self.size() + 1)

    def _accept(self, card: Card, place: i64) -> None:
        self.order.insert(place, card)
        card.zone = Zone.DECK
        card.known = 0
        card.version.in_deck += 1

    def _release(self, card: Card) -> None:
        card.version.in_deck -= 1
        if card.known:
            card.known = 0
            self.known -= 1
        self._see(card)

    def _show(self, card: Card, seats: i64) -> None:
        if not card.known:
            self.known += 1
        card.known |= seats

    def _see(self, card: Card) -> None:
        if not card.seen:
            card.seen = True
            self.seen += 1


def shuffled(cards: list[Card], chance: Chance) -> list[Card]:
    """A Fisher-Yates shuffle that runs upward, so that one more card moves only one other."""
    order = cards.copy()
    size: i64 = len(order)
    for place in range(1, size):
        other = chance.below(place, place + 1)
        card = order[place]
        order[place] = order[other]
        order[other] = card
    return order
