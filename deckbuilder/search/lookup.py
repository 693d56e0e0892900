"""Finding the strings that hold a part, or that are a few typos from a word, among very many."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

_REMEMBERED = 32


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
    """Strings in which parts are looked for, mostly as they are typed, a letter at a time."""

    def __init__(self, strings: Sequence[str]) -> None:
        self.strings = strings
        self._found: dict[str, Sequence[int]] = {}

    def having(self, part: str) -> Sequence[int]:
        """The places of those that hold the part."""
        strings, known = self.strings, self._found
        if (found := known.get(part)) is None:
            # Those that hold a part are among those that hold any part of it.
            wider = (places for less, places in known.items() if less in part)
            among = min(wider, key=len, default=range(len(strings)))
            found = array("I", [at for at in among if part in strings[at]])
            self._found = dict([*known.items(), (part, found)][-_REMEMBERED:])  # Threads share it.
        return found
