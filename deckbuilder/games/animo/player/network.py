"""Small neural networks, in whole numbers, so that they are fast and the same on every machine.

A network has two layers of rectified units. Half of the second layer adds to a rating, and the rest
takes from it. Four units share each machine word, so that one multiplication serves four.
"""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from deckbuilder.games.animo.player.sections import COLUMNS

NETWORKS: Final = ("play", "activate", "take", "give", "harm")
UNITS: Final = 48
ONE: Final = 512
"""The integer that stands for 1 in a unit or a rating."""
STEP: Final = 5
"""The low bits that a unit of the first layer loses on its way to the second."""
LARGEST: Final = 24
"""Features are clipped to this, which keeps every unit within its bits."""

_BITS: Final = 15
_FIELD: Final = 0x7FFF
_SIGNS: Final = 0x0800_1000_2000_4000
"""The top bit of each field."""
_ALTERNATE: Final = 0x1FFF_C000_7FFF
"""The first and third fields."""


@final
@mypyc_attr(acyclic=True)
class Units:
    """A number for each unit of a layer: the weights of one input, or a sum of such."""

    def __init__(self, words: list[int]) -> None:
        self.a: i64 = words[0]
        self.b: i64 = words[1]
        self.c: i64 = words[2]
        self.d: i64 = words[3]
        self.e: i64 = words[4]
        self.f: i64 = words[5]
        self.g: i64 = words[6]
        self.h: i64 = words[7]
        self.i: i64 = words[8]
        self.j: i64 = words[9]
        self.k: i64 = words[10]
        self.l: i64 = words[11]

    def start_from(self, other: "Units") -> None:
        self.a, self.b, self.c, self.d = other.a, other.b, other.c, other.d
        self.e, self.f, self.g, self.h = other.e, other.f, other.g, other.h
        self.i, self.j, self.k, self.l = other.i, other.j, other.k, other.l

    def add(self, other: "Units", times: i64) -> None:
        self.a += other.a * times
        self.b += other.b * times
        self.c += other.c * times
        self.d += other.d * times
        self.e += other.e * times
        self.f += other.f * times
        self.g += other.g * times
        self.h += other.h * times
        self.i += other.i * times
        self.j += other.j * times
        self.k += other.k * times
        self.l += other.l * times

    def add_layer(self, below: "Units", weights: list["Units"]) -> None:
        """Add what each positive unit of the layer below passes on."""
        self._feed(below.a, weights, 0)
        self._feed(below.b, weights, 4)
        self._feed(below.c, weights, 8)
        self._feed(below.d, weights, 12)
        self._feed(below.e, weights, 16)
        self._feed(below.f, weights, 20)
        self._feed(below.g, weights, 24)
        self._feed(below.h, weights, 28)
        self._feed(below.i, weights, 32)
        self._feed(below.j, weights, 36)
        self._feed(below.k, weights, 40)
        self._feed(below.l, weights, 44)

    def _feed(self, word: i64, weights: list["Units"], unit: i64) -> None:
        word = _positive(word)
        while word:
            strength = (word & _FIELD) >> STEP
            if strength:
                self.add(weights[unit], strength)
            word >>= _BITS
            unit += 1

    def rating(self) -> i64:
        up = _pairs(self.a) + _pairs(self.b) + _pairs(self.c)
        up += _pairs(self.d) + _pairs(self.e) + _pairs(self.f)
        down = _pairs(self.g) + _pairs(self.h) + _pairs(self.i)
        down += _pairs(self.j) + _pairs(self.k) + _pairs(self.l)
        return _total(up) - _total(down)


def _positive(word: i64) -> i64:
    """A word with its negative units set to zero."""
    word += _SIGNS
    signs = word & _SIGNS
    return word & signs - (signs >> _BITS - 1)


def _pairs(word: i64) -> i64:
    """The positive units of a word, summed into two wide fields."""
    word = _positive(word)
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


def blank() -> Units:
    return Units([0] * (UNITS // 4))


ZERO: Final = blank()


@final
class Network:
    def __init__(self, number: i64) -> None:
        self.number = number
        self.columns = [ZERO] * COLUMNS
        """The first layer's weights for each feature."""
        self.terms: dict[str, Units] = {}
        """And for each term that describes a card."""
        self.relays = [ZERO] * (UNITS + 1)
        """The second layer's weights for each unit of the first, and last where it starts from."""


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
