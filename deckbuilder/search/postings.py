"""Lookup tables that stay small on a large catalogue."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from typing import Generic, TypeVar

Key = TypeVar("Key", str, float)
_LAST_CHARACTER = "\U0010ffff"


class Postings(Generic[Key]):
    """Which places have each key, in flat arrays: a dict of lists takes four times the memory."""

    def __init__(self, keys_by_place: Iterable[Iterable[Key]]) -> None:
        keys: list[Key] = []
        places = array("I")
        for place, own in enumerate(keys_by_place):
            for key in own:
                keys.append(key)
                places.append(place)
        order = sorted(range(len(keys)), key=keys.__getitem__)
        self.keys: list[Key] = []
        """Each once, in order."""
        self._starts = array("I")
        self._places = array("I", map(places.__getitem__, order))
        for start, key in enumerate(map(keys.__getitem__, order)):
            if not start or key != self.keys[-1]:
                self.keys.append(key)
                self._starts.append(start)
        self._starts.append(len(order))

    def get(self, key: Key) -> Sequence[int]:
        """The places that have a key, in order."""
        number = bisect_left(self.keys, key)
        return self.at(number) if number < len(self.keys) and self.keys[number] == key else ()

    def at(self, number: int) -> Sequence[int]:
        """The places that have `keys[number]`."""
        return self._places[self._starts[number] : self._starts[number + 1]]

    def starting(self: "Postings[str]", start: str) -> Sequence[int]:
        """The places that have a key with this start, some of them more than once."""
        first, end = (bisect_left(self.keys, edge) for edge in (start, start + _LAST_CHARACTER))
        return self._places[self._starts[first] : self._starts[end]]

    def union(self, numbers: Iterable[int]) -> set[int]:
        places, starts = self._places, self._starts
        found = array("I")
        for number in numbers:
            found += places[starts[number] : starts[number + 1]]
        return set(found)


class Hashes:
    """Which places have a key, where the keys are quick to make again and so need not be kept."""

    def __init__(self, size: int, key_at: Callable[[int], str]) -> None:
        self._key_at = key_at
        hashes = array("q", map(hash, map(key_at, range(size))))
        self._places = array("I", sorted(range(size), key=hashes.__getitem__))
        self._hashes = array("q", map(hashes.__getitem__, self._places))

    def get(self, key: str) -> list[int]:
        start, end = bisect_left(self._hashes, hash(key)), bisect_right(self._hashes, hash(key))
        return [place for place in self._places[start:end] if self._key_at(place) == key]
