"""Finding the strings that hold a part, or that are a few typos from a word, among very many."""

import re
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate

from rapidfuzz import process
from rapidfuzz.distance import OSA

_FEW = 12
"""A part in under a twelfth of the strings is quicker to find in them joined than one by one."""


def typos_allowed(word: str) -> int:
    return 0 if len(word) < 4 else 1 if len(word) < 8 else 2 if len(word) < 14 else 3


class Spellings:
    def __init__(self, words: Iterable[str]) -> None:
        self._words = sorted(words, key=lambda word: (len(word), word))

    def near(self, word: str, limit: int) -> list[tuple[str, int]]:
        """The nearest first, each with its number of typos."""
        most = typos_allowed(word)
        start = bisect_left(self._words, len(word) - most, key=len)
        alike = self._words[start : bisect_right(self._words, len(word) + most, key=len)]
        near = process.extract(word, alike, scorer=OSA.distance, limit=limit, score_cutoff=most)
        return [(found, int(typos)) for found, typos, _ in near]


class Haystack:
    """Strings of one line each."""

    def __init__(self, strings: Sequence[str]) -> None:
        self._strings = strings
        self._joined = "\n".join(strings)
        self._ends = array("I", accumulate(len(string) + 1 for string in strings))

    def having(self, part: str, among: Sequence[int] | None = None) -> list[int]:
        """The places of those that hold the part, in the order of `among` or else their own."""
        strings = self._strings
        if among is not None:
            return [place for place in among if part in strings[place]]
        if self._joined.count(part) * _FEW > len(strings):
            return [place for place, string in enumerate(strings) if part in string]
        starts = (found.start() for found in re.finditer(re.escape(part), self._joined))
        return list(dict.fromkeys(bisect_right(self._ends, start) for start in starts))
