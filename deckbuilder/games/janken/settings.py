"""The two things that the rule sheet leaves unsaid, and so are settings."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from deckbuilder.games.janken.battle import ZONES
from deckbuilder.games.janken.cards import (
    ASSUMED_LEVELS,
    ELEMENTS,
    LEVELS,
    PER_ELEMENT,
    PRINTINGS,
    Card,
    card_of,
    standard_cards,
)
from deckbuilder.games.values import whole_number
from deckbuilder.model.analyses import Parameter
from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import UserError
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import counted, listed

_SMALLEST_HAND, _LARGEST_HAND = 3, 48
SETTINGS = (
    Parameter(
        "levels",
        f"How many of each element's {PER_ELEMENT} cards are Lv.1 to Lv.5",
        ",".join(map(str, ASSUMED_LEVELS)),
    ),
    Parameter("hand", "The cards in a hand", "7"),
)


@dataclass(frozen=True, slots=True)
class Settings:
    levels: tuple[int, ...]
    hand: int

    @property
    def note(self) -> str:
        spread = listed(f"{count} Lv.{level}" for level, count in enumerate(self.levels, 1))
        return (
            f"Assumed, as the rule sheet does not say: a hand of {self.hand} (hand={self.hand}), "
            f"and {spread} in each element (levels={','.join(map(str, self.levels))})."
        )

    def to_json(self) -> dict[str, Any]:
        return {"levels": list(self.levels), "hand": self.hand}

    def cards(self, deck: Deck) -> list[Printing]:
        """A deck's cards in a fixed order. Other levels than the assumed ones replace its own."""
        cards = deck.copies()
        if self.levels != ASSUMED_LEVELS:
            kinds = Counter(card.kind for card in cards)
            if any(kinds[element] != PER_ELEMENT for element in ELEMENTS):
                raise UserError(
                    f'levels needs {PER_ELEMENT} cards of each element, which "{deck.name}" lacks.'
                )
            others = [card for card in cards if card.kind not in ELEMENTS]
            cards = [card for card in standard_cards(self.levels) if card.kind in ELEMENTS] + others
        return sorted(cards, key=lambda card: card.id)

    def pile(self, deck: Deck) -> tuple[Card, ...]:
        """The same cards, for a deck that is to be played."""
        if len(cards := self.cards(deck)) < ZONES:
            raise UserError(f'"{deck.name}" has {counted(len(cards), "card")}, and a turn takes 3.')
        return tuple(map(card_of, cards))

    def notes(self, deck: Deck) -> tuple[str, ...]:
        """What to print with a result about this deck."""
        used = Counter(card.id for card in self.cards(deck))
        fixed = Counter(card.id for card in standard_cards(self.levels))
        if all(used[card.id] == fixed[card.id] for card in PRINTINGS):
            return (self.note,)
        return (self.note, f'"{deck.name}" is not those 48 cards, and is used as it stands.')


def read_settings(values: Mapping[str, str]) -> Settings:
    values = {setting.name: values.get(setting.name, setting.default or "") for setting in SETTINGS}
    counts = re.split(r"\s*[,\s]\s*", values["levels"].strip())
    numeric = all(re.fullmatch("[0-9]{1,2}", count) for count in counts)
    if not numeric or len(counts) != len(LEVELS) or sum(map(int, counts)) != PER_ELEMENT:
        raise UserError(
            f"levels must be five counts that add up to {PER_ELEMENT}, such as "
            f'{SETTINGS[0].default}, not "{values["levels"]}".'
        )
    hand = whole_number(values, "hand", _SMALLEST_HAND, _LARGEST_HAND)
    return Settings(tuple(map(int, counts)), hand)
