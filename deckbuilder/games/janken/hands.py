"""The special sets of three cards, and the exact chance that a hand holds each."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import combinations, product
from math import comb, prod
from typing import NamedTuple

from deckbuilder.games.janken.cards import DARK, ELEMENTS, Card
from deckbuilder.model.errors import Note
from deckbuilder.model.text import listed

COMBO, TRINITY = "Combo", "Trinity"
ECLIPSE, GREAT_ECLIPSE, GOD_LIGHT = "Eclipse", "Great Eclipse", "God Light"


class Special(NamedTuple):
    meaning: str
    groups: tuple[Callable[[Card], bool], ...]
    """No card is in two of them."""
    one_of_each: bool = False
    """It takes a card of each group. Otherwise it takes three of any one."""

    def counts(self, cards: Sequence[Card]) -> list[int]:
        return [sum(map(group, cards)) for group in self.groups]

    def held_in(self, cards: Sequence[Card]) -> bool:
        counts = self.counts(cards)
        return all(counts) if self.one_of_each else max(counts) >= 3


def _kind(kind: str) -> Callable[[Card], bool]:
    return lambda card: card.kind == kind


# From the weakest up.
SPECIAL_HANDS = {
    COMBO: Special("Three of one element", tuple(map(_kind, ELEMENTS))),
    TRINITY: Special("Rock, Paper and Scissors", tuple(map(_kind, ELEMENTS)), one_of_each=True),
    ECLIPSE: Special(
        "DARK with VOID or ABYSS",
        (lambda card: card.id == DARK, lambda card: card.kind == "unknown" and card.id != DARK),
        one_of_each=True,
    ),
    GREAT_ECLIPSE: Special("Three Unknown cards", (_kind("unknown"),)),
    GOD_LIGHT: Special("Three Divine cards", (_kind("divine"),)),
}


def formation(cards: Sequence[Card]) -> str:
    """The strongest special set among some cards, or nothing."""
    return next(
        (name for name in reversed(SPECIAL_HANDS) if SPECIAL_HANDS[name].held_in(cards)), ""
    )


def chance(name: str, pile: Sequence[Card], size: int) -> Fraction:
    """The chance that `size` cards from the pile include the special set."""
    special, total = SPECIAL_HANDS[name], len(pile)
    size, groups = min(size, total), special.counts(pile)
    if special.one_of_each:
        # Inclusion and exclusion, over the groups that a hand misses.
        hands = sum(
            (-1) ** count * comb(total - sum(missed), size)
            for count in range(len(groups) + 1)
            for missed in combinations(groups, count)
        )
    else:
        hands = comb(total, size) - sum(
            prod(map(comb, groups, held)) * comb(total - sum(groups), size - sum(held))
            for held in product(range(3), repeat=len(groups))
            if sum(held) <= size
        )
    return Fraction(hands, comb(total, size))


def chances_note(pile: Sequence[Card], size: int) -> str:
    each = listed(f"{name} {float(chance(name, pile, size)):.2%}" for name in SPECIAL_HANDS)
    return Note(f"Chances in a hand of {size}: {each}.", "odds-by-name")
