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
    """The places of the names that have all the words. Each list includes those before it."""

    whole: Sequence[int]
    started: Sequence[int]
    inside: Sequence[int]


class WordIndex:
    def __init__(self, printings: Sequence[Printing], split: Callable[[str], NameParts]) -> None:
        self._split = split
        read: dict[str, tuple[str, str]] = {}
        vocabulary: set[str] = set()
        for name in {printing.name for printing in printings}:
            parts = split(name)
            words = {*words_of(name), squash(parts.base)}
            vocabulary |= words
            read[name] = f" {' '.join(words)} ", parts.tag
        self._vocabulary = Spellings(vocabulary)
        self._names = Haystack([read[printing.name][0] for printing in printings])
        """Each word between spaces, so that a plain `in` finds a whole word or the start of one."""
        self._tagged = Postings((read[printing.name][1],) for printing in printings)

    def find(self, text: str) -> Fits:
        """A level must be exact."""
        words, among = self._read(text)
        started = self._having([f" {word}" for word in words], among)
        too_short = started and max(map(len, words), default=0) < _LEAST_INSIDE
        inside = started if too_short else self._having(words, among)
        return Fits(self._having([f" {word} " for word in words], started), started, inside)

    def find_misspelled(self, text: str) -> Sequence[int]:
        """Where a word is in no name, the nearest words that are will do."""
        words, among = self._read(text)
        for word in words:
            if not (found := [*self._names.having(word, among)]) and word.isalpha():
                for other, _ in self._vocabulary.near(word, _MOST_GUESSES):
                    found += self._names.having(f" {other} ", among)
            if not (among := list(dict.fromkeys(found))):
                break
        return among or ()

    def _read(self, text: str) -> tuple[list[str], Sequence[int] | None]:
        """The words to look for, and the places to look in, unless that is everywhere."""
        parts = self._split(text)
        if parts.base and parts.tag:
            return words_of(parts.base), self._tagged.get(parts.tag)
        words = words_of(text)
        if parts.tag and not self._having(words, None):  # As `lv2`, or `mega plus`.
            return [], self._tagged.get(parts.tag)
        return words, None

    def _having(self, parts: Iterable[str], among: Sequence[int] | None) -> Sequence[int]:
        for part in parts:
            among = self._names.having(part, among)
        return among or ()
