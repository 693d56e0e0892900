"""Small neural networks, in whole numbers, so that they are fast and the same on every machine.

A network has one layer of 32 rectified units. The first 16 add to a rating, and the rest take from
it. Four units share each machine word, 15 bits apiece, so that one multiplication serves four.
"""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

UNITS: Final = 32
ONE: Final = 512
"""The integer that stands for a weight or a rating of 1."""
LARGEST: Final = 24
"""Features are clipped to this, which keeps every unit within its bits."""
COLUMNS: Final = 320
"""The features that each network has room for."""

_BITS: Final = 15
_FIELD: Final = 0x7FFF
_SIGNS: Final = 0x0800_1000_2000_4000
"""The top bit of each field."""
_ALTERNATE: Final = 0x1FFF_C000_7FFF
"""The first and third fields."""


@final
@mypyc_attr(acyclic=True)
class Units:
    """A number for each unit: the weights of one feature, or a sum of such."""

    def __init__(self, words: list[int]) -> None:
        self.a: i64 = words[0]
        self.b: i64 = words[1]
        self.c: i64 = words[2]
        self.d: i64 = words[3]
        self.e: i64 = words[4]
        self.f: i64 = words[5]
        self.g: i64 = words[6]
        self.h: i64 = words[7]

    def start_from(self, other: "Units") -> None:
        self.a, self.b, self.c, self.d = other.a, other.b, other.c, other.d
        self.e, self.f, self.g, self.h = other.e, other.f, other.g, other.h

    def add(self, other: "Units", times: i64) -> None:
        self.a += other.a * times
        self.b += other.b * times
        self.c += other.c * times
        self.d += other.d * times
        self.e += other.e * times
        self.f += other.f * times
        self.g += other.g * times
        self.h += other.h * times

    def rating(self) -> i64:
        up = _fired(self.a) + _fired(self.b) + _fired(self.c) + _fired(self.d)
        down = _fired(self.e) + _fired(self.f) + _fired(self.g) + _fired(self.h)
        return _total(up) - _total(down)


def _fired(word: i64) -> i64:
    """The positive units of a word, summed into two wide fields."""
    word += _SIGNS
    signs = word & _SIGNS
    word &= signs - (signs >> _BITS - 1)
    return (word & _ALTERNATE) + (word >> _BITS & _ALTERNATE)


def _total(word: i64) -> i64:
    return (word & 0x3FFF_FFFF) + (word >> 2 * _BITS)


def packed(weights: list[int]) -> Units:
    words: list[int] = []
    for first in range(0, UNITS, 4):
        word = 0
        for place in range(4):
            word += weights[first + place] << _BITS * place
        words.append(word)
    return Units(words)


ZERO: Final = packed([0] * UNITS)


@final
class Network:
    def __init__(self, number: i64, columns: list[Units], terms: dict[str, Units]) -> None:
        self.number = number
        self.columns = columns
        """The weights of each feature of a position."""
        self.terms = terms
        """The weights of each term that describes a card."""
        self.cards: list[Units | None] = []
        """The sum of each card's terms, for each part that it can have, once it has been needed."""


@final
class Weights:
    def __init__(self, networks: list[Network]) -> None:
        self.play = networks[0]
        """Rates a setup move, or agreeing to some steps."""
        self.activate = networks[1]
        self.take = networks[2]
        """Rates gaining a card."""
        self.give = networks[3]
        """Rates parting with one."""
        self.harm = networks[4]
        """Rates what is done to a rival."""
