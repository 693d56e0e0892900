"""Showing text as typed, in colours that can be read."""

import re
from functools import lru_cache

from rich.color import Color, blend_rgb
from rich.color_triplet import ColorTriplet
from rich.text import Text

from deckbuilder.model.views import Badge

_WHITE, _GREY, _BLACK = (ColorTriplet(level, level, level) for level in (255, 118, 0))
_LEAST_CONTRAST = 4.6
_UNSAFE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def safe(text: str) -> str:
    """With the characters that a terminal would obey written out instead, as `\\x1b`."""
    return _UNSAFE.sub(lambda char: ascii(char[0])[1:-1], text)


def plain(text: str, style: str = "") -> Text:
    """Text that is never read as markup or as terminal escapes."""
    return Text(safe(text), style=style)


def badge(mark: Badge) -> Text:
    return plain(f" {mark.text} ", white_on(mark.colour))


@lru_cache(maxsize=64)
def white_on(colour: str) -> str:
    return f"bold #ffffff on {apart(Color.parse(colour).get_truecolor(), _WHITE).hex}"


def apart(colour: ColorTriplet, other: ColorTriplet) -> ColorTriplet:
    """The colour, made as much lighter or darker as text needs to be read against the other."""
    away = _WHITE if _light(other) < _light(_GREY) else _BLACK
    for step in range(20):
        moved = blend_rgb(colour, away, step / 20)
        darker, lighter = sorted((_light(moved), _light(other)))
        if lighter / darker >= _LEAST_CONTRAST:
            return moved
    return away


def _light(colour: ColorTriplet) -> float:
    """Near enough to WCAG's measure, of which a contrast is the ratio."""
    red, green, blue = (float(part**2.2) for part in colour.normalized)
    return 0.05 + 0.2126 * red + 0.7152 * green + 0.0722 * blue
