"""Matching loose words against names."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from deckbuilder.model.fields import NameParts
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import squash, words_of
from deckbuilder.search.lookup import Haystack, Spellings
from deckbuilder.search.postings import Postings

_MOST_GUESSES = 8
_LEAST_INSIDE = 3
"""Fewer letters than this are inside too many names, so they find those that they begin."""


class Fits(NamedTuple):
    """The places of the names that have all the words. Each set includes those before it."""

    whole: set[int]
    started: set[int]
    inside: set[int]


class WordIndex:
    def __init__(self, printings: Sequence[Printing], split: Callable[[str], NameParts]) -> None:
        self._split = split
        share = dict[str, str]().setdefault
        tags: list[str] = []

        def read(printing: Printing) -> list[str]:
            parts = split(printing.name)
            tags.append(share(parts.tag, parts.tag))
            return [share(word, word) for word in {*words_of(printing.name), squash(parts.base)}]

        self._words = Postings(map(read, printings))
        self._tagged = Postings((tag,) for tag in tags)
        self._parts, self._spellings = Haystack(self._words.keys), Spellings(self._words.keys)

    def find(self, text: str) -> Fits:
        """A level must be exact."""
        words, tagged = self._read(text)
        started = _common(*tagged, *map(self._words.starting, words))
        too_short = started and max(map(len, words), default=0) < _LEAST_INSIDE
        inside = started if too_short else _common(*tagged, *map(self._holding, words))
        return Fits(_common(*tagged, *map(self._words.get, words)), started, inside)

    def find_misspelled(self, text: str) -> list[int]:
        """Where a word is in no name, the nearest words that are will do, the nearest first."""
        words, tagged = self._read(text)
        among = dict.fromkeys(tagged[0]) if tagged else None
        for word in words:
            found = self._holding(word)
            places = sorted(found) if among is None else [at for at in among if at in found]
            if not places and word.isalpha():
                for other, _ in self._spellings.near(word, _MOST_GUESSES):
                    places += (at for at in self._words.get(other) if among is None or at in among)
            if not (among := dict.fromkeys(places)):
                break
        return list(among or ())

    def _read(self, text: str) -> tuple[list[str], list[Sequence[int]]]:
        """The words to look for, and the places that have the level, if the text names one."""
        parts = self._split(text)
        if parts.base and parts.tag:
            return words_of(parts.base), [self._tagged.get(parts.tag)]
        words = words_of(text)
        if parts.tag and not _common(*map(self._holding, words)):  # As `lv2`, or `mega plus`.
            return [], [self._tagged.get(parts.tag)]
        return words, []

    def _holding(self, part: str) -> set[int]:
        return self._words.union(self._parts.having(part))


def _common(*lots: Iterable[int]) -> set[int]:
    return set(lots[0]).intersection(*lots[1:]) if lots else set()
