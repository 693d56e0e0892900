"""Finding the printings that one line of a deck list means."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from deckbuilder.model.printing import Printing
from deckbuilder.model.text import fold, words_of
from deckbuilder.search.catalogue import Catalogue
from deckbuilder.services.cards.typed_names import match_typed, with_level, with_namesakes
from importers.deck_list import Reading, shown

_LONGEST_NAME = 200


@dataclass(frozen=True, slots=True)
class Found:
    reading: Reading
    printings: Sequence[Printing]
    """All that fit."""
    guessed: bool = False
    """The name was not written as the card or the plugin has it."""
    doubt: str = ""
    """Which part of the line was followed, where its name and its place disagree."""


class LineFinder:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._split = catalogue.game.split_name

    def exactly(self, readings: Sequence[Reading], *, plugin_spelling: bool) -> Found | None:
        """The first reading that is a card just as it stands."""
        for reading in map(self._sorted_out, readings):
            if (printings := self._fitting(reading)) and not self._may_be_level(reading, printings):
                if plugin_spelling:
                    name = fold(reading.name)
                    printings = [p for p in printings if fold(p.plugin_name) == name] or printings
                elif not reading.place:
                    printings = with_namesakes(self._catalogue, reading.name, printings)
                return Found(reading, printings)
        return None

    def loosely(self, reading: Reading) -> Found | None:
        """Forgive the spelling. Where the name and the place disagree, follow the name."""
        reading = self._sorted_out(reading)
        name, placed = reading.name, self._at(reading.place)
        if reading.place and not placed:
            # It may be no place but the end of the name, as in `Trusty (Lv 2)`.
            if match := self._catalogue.match(f"{name} {reading.place}"):
                return Found(reading, match.printings, match.quality != "exact")
            if self._is_rank(name, reading.place):
                return None
        if len(placed) == 1 and self._is_bare_name_of(name, placed[0]):
            return Found(reading, placed)
        if (match := match_typed(self._catalogue, name)) is None:
            return self._by_place_alone(reading, placed)
        guessed, meant = match.quality != "exact", match.printings[0].name
        if not reading.place:
            return Found(reading, match.printings, guessed)
        if agreed := [p for p in placed if p.name == meant]:
            return Found(reading, agreed, guessed)
        if len(placed) == 1:
            doubt = f'"{reading.place}" is {placed[0].name}, not {meant}'
        else:
            doubt = f'{meant} has no printing "{reading.place}"'
        return Found(reading, match.printings, guessed, f"{doubt}, so the name was followed")

    def suggestions(self, reading: Reading) -> tuple[str, ...]:
        placed = self._at(reading.place)
        names = self._catalogue.names.suggestions(reading.name) if reading.name else []
        return (*([shown(placed[0].name, placed[0].id)] if len(placed) == 1 else []), *names)

    def _by_place_alone(self, reading: Reading, placed: Sequence[Printing]) -> Found | None:
        """A card may have been renamed since. A level that does not exist is another matter."""
        if len(placed) != 1:
            return None
        (printing,) = placed
        if self._split(reading.name).tag not in ("", self._split(printing.name).tag):
            return None
        if _place_key(reading.place) not in map(_place_key, _full_places(printing)):
            return None
        doubt = f'no card is called "{reading.name}", so {printing.id}, {printing.name}, was taken'
        return Found(reading, placed, doubt=doubt)

    def _fitting(self, reading: Reading) -> Sequence[Printing]:
        placed = self._at(reading.place)
        named = self._catalogue.names.exact(reading.name)
        if reading.image:
            image = _image_key(reading.image)
            if pictured := [p for p in placed or named if _image_key(p.image or p.id) == image]:
                return [p for p in pictured if p in named] or pictured
        if not reading.name:
            return placed if len(placed) == 1 else ()
        if not reading.place:
            return named
        return [p for p in named if any(p is other for other in placed)]

    def _sorted_out(self, reading: Reading) -> Reading:
        if reading.level:
            reading = replace(
                reading, name=with_level(self._catalogue, reading.name, reading.level)
            )
        return self._without_false_tags(reading)

    def _without_false_tags(self, reading: Reading) -> Reading:
        """Square brackets hold tags, but also sets and ranks: `Gold [RLD]`, `Tollkrow [MEGA]`."""
        if reading.place or not reading.tags or reading.name.endswith("]"):
            return reading
        first, rest = reading.tags[0], reading.tags[1:]
        if self._is_rank(reading.name, first):
            return replace(reading, name=f"{reading.name} {first}", tags=rest)
        return replace(reading, place=first, tags=rest) if self._at(first) else reading

    def _may_be_level(self, reading: Reading, printings: Sequence[Printing]) -> bool:
        """The 3 of `Trusty 3` is no count, though the 3 of `Gold 3` or `Lv.1 Trusty 3` can be."""
        return reading.doubtful and (
            self._split(reading.name).tag != self._split(printings[0].name).tag
        )

    def _is_rank(self, name: str, word: str) -> bool:
        """Whether the word, added to the name, would change only its level or rank."""
        if len(name) > _LONGEST_NAME:
            return False
        alone, joined = self._split(name), self._split(f"{name} {word}")
        return alone.base == joined.base and alone.tag != joined.tag

    def _is_bare_name_of(self, name: str, printing: Printing) -> bool:
        parts = self._split(name)
        return not parts.tag and fold(parts.base) == fold(self._split(printing.name).base)

    def _at(self, place: str) -> Sequence[Printing]:
        if not place:
            return ()
        if printing := self._catalogue.by_id(place):
            return (printing,)
        return self._places.get(_place_key(place), ())

    @cached_property
    def _places(self) -> dict[str, list[Printing]]:
        places = defaultdict(list)
        for p in self._catalogue.printings:
            spellings = [*_full_places(p), p.set, p.id.partition("-")[0], f"#{p.number}"]
            if title := self._catalogue.game.set_titles.get(p.set):
                spellings += [title, f"{title} {p.number}"]
            # The plugin tells printings apart with marks such as `(L)`.
            marks = re.findall(r"\((\w+)\)", p.plugin_name) if p.plugin_name != p.name else []
            for key in {_place_key(spelling) for spelling in spellings + marks}:
                places[key].append(p)
        return places


def _full_places(printing: Printing) -> tuple[str, str]:
    return printing.id, f"{printing.set} {printing.number}"


def _place_key(place: str) -> str:
    """The same for `RLD-7`, `rld#007` and `RLD 7/141`."""
    words = words_of(re.sub(r"/\d+$", "", place))
    return ("#" if place.startswith("#") else "") + "".join(w.lstrip("0") or "0" for w in words)


def _image_key(image: str) -> str:
    """A plugin may give `front,back`, and may leave out the extension."""
    return re.sub(r"\.(?:jpe?g|png|gif)$", "", fold(image).partition(",")[0])
