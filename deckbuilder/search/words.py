"""Matching loose words against names."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from deckbuilder.model.fields import NameParts
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import squash, words_of
from deckbuilder.search.names import typos_allowed
from deckbuilder.search.postings import Postings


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
        self._vocabulary = list(vocabulary)
        self._names = [read[printing.name][0] for printing in printings]
        """Each word between spaces, so that a plain `in` finds a whole word or the start of one."""
        self._tagged = Postings((read[printing.name][1],) for printing in printings)

    def find(self, text: str) -> Fits:
        """A level must be exact."""
        words, among = self._read(text)
        inside = self._having(words, among)
        started = self._having([f" {word}" for word in words], inside)
        return Fits(self._having([f" {word} " for word in words], started), started, inside)

    def find_misspelled(self, text: str) -> Sequence[int]:
        """Where a word is in no name, the nearest words that are will do."""
        words, among = self._read(text)
        for word in words:
            if spelled := self._having([word], among):
                among = spelled
                continue
            near = process.extract(
                word,
                self._vocabulary if word.isalpha() else (),
                scorer=OSA.distance,
                limit=20,
                score_cutoff=typos_allowed(word),
            )
            found = (at for other, _, _ in near for at in self._having([f" {other} "], among))
            if not (among := list(dict.fromkeys(found))):
                break
        return among

    def _read(self, text: str) -> tuple[list[str], Sequence[int]]:
        """The words to look for, and the places to look in."""
        parts = self._split(text)
        if parts.base and parts.tag:
            return words_of(parts.base), self._tagged.get(parts.tag)
        words, everywhere = words_of(text), range(len(self._names))
        if parts.tag and not self._having(words, everywhere):  # As `lv2`, or `mega plus`.
            return [], self._tagged.get(parts.tag)
        return words, everywhere if words else ()

    def _having(self, parts: Iterable[str], among: Sequence[int]) -> Sequence[int]:
        names = self._names
        for part in parts:
            among = [place for place in among if part in names[place]]
        return among
