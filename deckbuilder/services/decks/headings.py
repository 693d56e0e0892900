"""Telling the headings of a deck list from its cards."""

import re
from functools import cached_property

from deckbuilder.model.deck import MAYBE
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import squash
from deckbuilder.search.catalogue import Catalogue


def _key(heading: str) -> str:
    """The same for `Story`, `Stories (4)` and `4 STORY CARDS`."""
    words = re.sub(r"\([^()]*\)|^\d+x?\s|\s\d+$", "", heading)
    return re.sub(r"(?:ie|y)?s?(?:cards?)?$", "", squash(words))


def _keys(headings: str) -> frozenset[str]:
    return frozenset(map(_key, headings.split(",")))


_SIDE = _keys("sideboard, side, side deck, sb, reserve, tokens")
_ASIDE = _SIDE | _keys(f"{MAYBE}, maybeboard, considering, wishlist")
"""The cards under these go to the maybeboard. No game here has a sideboard."""
_MAIN = _keys("deck, deck list, main, main deck, mainboard, library")
_OTHER = _keys("about, companion, commander, name, card name, other, unknown")


def is_side(label: str) -> bool:
    return _key(label) in _SIDE


def is_aside(label: str) -> bool:
    return _key(label) in _ASIDE


class Headings:
    """The words that head a part of a list in this game: its zones, kinds and groups."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._game = catalogue.game

    def __contains__(self, text: str) -> bool:
        key = _key(text)
        return bool(key) and (key in _ASIDE | _MAIN | _OTHER | self._zones or key in self._groups)

    def leaves_maybeboard(self, heading: str) -> bool:
        """Only a zone does. A kind of card, such as `Equipment`, divides the maybeboard too."""
        return _key(heading) in _MAIN | (self._zones - self._groups)

    def covers(self, heading: str, printing: Printing) -> bool:
        groups = [group(printing)[1] for group in self._game.groupings().values()]
        return _key(heading) in map(_key, (printing.name, *groups))

    def zone(self, label: str) -> str:
        """The zone for a line whose card is unknown, or nothing if that depends on the card."""
        zones = self._game.zones
        if is_aside(label):
            return MAYBE
        named = (z.key for z in zones if _key(label) in (_key(z.key), _key(z.title)))
        return next(named, zones[0].key if len(zones) == 1 else "")

    @cached_property
    def _zones(self) -> frozenset[str]:
        return frozenset(_key(zone.title) for zone in self._game.zones)

    @cached_property
    def _groups(self) -> frozenset[str]:
        game, printings = self._game, self._catalogue.printings
        groups = {group(p)[1] for group in game.groupings().values() for p in printings}
        # A growth line has its first card's name, and a line with only that name is the card.
        groups -= {line[0] for p in printings if (line := game.growth_line(p))}
        kinds = {p.kind for p in printings}
        kinds |= {kind.rpartition("-")[2] for kind in kinds}  # `Seeker` for `truth-seeker`.
        # Players add the game's name to a kind, as in `Virtuous Animo`.
        words = (game.title, *groups, *kinds)
        return frozenset(_key(text) for word in words for text in (word, f"{word} {game.title}"))
