"""Telling the headings of a deck list from its cards."""

import re
from collections.abc import Sequence
from functools import cached_property

from deckbuilder.model.deck import MAYBE
from deckbuilder.model.text import squash
from deckbuilder.search.catalogue import Catalogue
from importers.deck_list import DeckLine


def _key(heading: str) -> str:
    """The same for `Story`, `Stories` and `STORY CARDS`."""
    return re.sub(r"(?:ie|y)?s?(?:cards?)?$", "", squash(heading))


def _keys(headings: str) -> frozenset[str]:
    return frozenset(map(_key, headings.split(",")))


_MAYBE = _keys(f"{MAYBE}, maybeboard, considering, wishlist")
_SIDE = _keys("sideboard, side, side deck, sb, reserve, tokens")
_COMMON = _keys(
    "about, deck, deck list, main, main deck, mainboard, library, companion, commander, "
    "name, card name, other, unknown"
)


def is_side(label: str) -> bool:
    return _key(label) in _SIDE


def is_aside(label: str) -> bool:
    """Whether the cards under it belong in the maybeboard. No game here has a sideboard."""
    return _key(label) in _MAYBE or is_side(label)


def adds_up(lines: Sequence[DeckLine], place: int) -> bool:
    """Whether the number in a line such as `Faith (10)` is the sum of the cards under it."""
    total = 0
    for line in lines[place + 1 :]:
        if line.heading:
            break
        total += line.count
    return lines[place].heading != lines[place].readings[0].name and total == lines[place].count


class Headings:
    """The words that head a part of a list in this game: its zones, kinds and groups."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue

    def __contains__(self, text: str) -> bool:
        return bool(key := _key(text)) and (key in _COMMON or is_aside(text) or key in self._own)

    def zone(self, label: str) -> str:
        """The zone for a line whose card is unknown, or nothing if that depends on the card."""
        zones = self._catalogue.game.zones
        if is_aside(label):
            return MAYBE
        named = (z.key for z in zones if _key(label) in (_key(z.key), _key(z.title)))
        return next(named, zones[0].key if len(zones) == 1 else "")

    @cached_property
    def _own(self) -> set[str]:
        game, printings = self._catalogue.game, self._catalogue.printings
        groups = {group(p)[1] for group in game.groupings().values() for p in printings}
        # A growth line has its first card's name, and a line with only that name is the card.
        groups -= {line[0] for p in printings if (line := game.growth_line(p))}
        kinds = {p.kind for p in printings}
        kinds |= {kind.rpartition("-")[2] for kind in kinds}  # `Seeker` for `truth-seeker`.
        words = {game.title, *groups, *kinds, *(zone.title for zone in game.zones)}
        # Players add the game's name to a kind, as in `Virtuous Animo`.
        return {_key(text) for word in words for text in (word, f"{word} {game.title}")}
