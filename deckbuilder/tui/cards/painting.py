"""Turning a picture into lines of the terminal, in the best way that the terminal has."""

import io
import logging
import os
import re
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any, Literal

from rich.console import Console
from rich.control import Control
from rich.segment import ControlType, Segment
from textual.app import App, SuspendNotSupported
from textual.strip import Strip

from deckbuilder.model.errors import Cancelled

if TYPE_CHECKING:
    from PIL.Image import Image

Method = Literal["sixel", "kitty", "blocks"]
_QUESTIONS = "\x1b_Gi=1,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\\x1b[c"
"""Only kitty answers the first. Every terminal answers the second, with its abilities."""
_ABILITIES = re.compile(r"\x1b\[\?([\d;]*)c")
_KEY_SECONDS = 0.05
_SIXEL_COLOURS = 128
_SIXELS_START, _SAVE_CURSOR, _RESTORE_CURSOR = "\x1bP", "\x1b7", "\x1b8"
_NEW_COLOUR = re.compile(r"(#\d+);2;\d+;\d+;\d+")
_ONE_AT_A_TIME = threading.Lock()
"""kitty is sent a picture in pieces, which must not mix with another's."""
_TAKES_NO_ROOM = [(ControlType.CURSOR_FORWARD, 0)]


@dataclass(frozen=True, slots=True)
class Painting:
    lines: list[Strip]
    overlay: Segment | None
    """Sixels, which cover the lines when written at the start of the line below them."""
    fragile: bool
    """It is spoilt by being dimmed, covered or cut, as coloured blocks are not."""
    release: Callable[[], None]
    """Lets the terminal forget it."""


@cache
def ask_terminal() -> Method:
    """Call it while Textual is not reading the keys, or the answer would be typed into a box.

    textual-image asks as it is imported, but gives a slow terminal too little time to answer and
    makes a quick one wait. So it is imported with no terminal in sight.
    """
    logging.getLogger("textual_image").addHandler(logging.NullHandler())
    from textual_image import _terminal

    terminal, sys.__stdout__ = sys.__stdout__, None  # type: ignore[misc]
    try:
        import textual_image.renderable  # noqa: F401
    finally:
        sys.__stdout__ = terminal  # type: ignore[misc]
    if not (terminal and terminal.isatty() and os.isatty(0)):
        return "blocks"
    heard, abilities = "", None
    with _terminal.capture_mode(), suppress(TimeoutError, UnicodeError):  # type: ignore[attr-defined]
        _terminal.get_cell_size()
        print(_QUESTIONS, end="", file=terminal, flush=True)
        while not (abilities := _ABILITIES.search(heard)) and (more := _terminal.read(0, 1024, 2)):  # type: ignore[attr-defined]
            heard += more
    if abilities and "4" in abilities[1].split(";"):
        return "sixel"
    return "kitty" if ";OK" in heard else "blocks"


def method(app: App[Any]) -> Method | None:
    """None where there are too few colours for a picture."""
    if not ask_terminal.cache_info().currsize:  # The first pictures came after the start.
        with suppress(SuspendNotSupported), app.suspend():
            ask_terminal()
    colourful = app.is_headless or app.console.color_system in ("256", "truecolor")
    how = ask_terminal()
    return None if app.no_color or (how != "sixel" and not colourful) else how


@contextmanager
def giving_way(
    last_key: Callable[[], float], dropped: threading.Event, how: Method
) -> Iterator[None]:
    """Hold this thread still after each key, and raise Cancelled in it once it is `dropped`.

    Python shares one core evenly among its threads, so a key would take twice as long. The library
    that paints cannot be asked to pause, so that happens whenever it calls a function.
    """

    def pause(*_: object) -> None:
        if (wait := last_key() + _KEY_SECONDS - time.monotonic()) > 0 and dropped.wait(wait):
            raise Cancelled

    sys.settrace(None if how == "kitty" else pause)  # Half a message would confuse kitty.
    try:
        yield
    finally:
        sys.settrace(None)


def paint(picture: "Image", how: Method, width: int, height: int) -> Painting:
    """As large as fits, and centred. It is slow, so call it in a thread."""
    from textual_image.renderable import HalfcellImage, SixelImage, TGPImage
    from textual_image.renderable.sixel import SixelOptions

    drawn: SixelImage | TGPImage | HalfcellImage
    if how == "sixel":
        drawn = SixelImage(picture, "auto", "auto", SixelOptions(colors=_SIXEL_COLOURS))
    else:
        drawn = (TGPImage if how == "kitty" else HalfcellImage)(picture, "auto", "auto")
    console = Console(file=io.StringIO(), width=width, height=height)
    with _ONE_AT_A_TIME:
        segments = list(console.render(drawn))
    rows = list(Segment.split_lines(segment for segment in segments if not segment.control))
    used = Segment.get_line_length(rows[0]) if rows else 0
    left = (width - used) // 2
    margins = Segment(" " * left), Segment(" " * (width - used - left))
    lines = [Strip([margins[0], *row, margins[1]], width) for row in rows]
    overlay = None
    for sixels in (segment.text for segment in segments if segment.text.startswith(_SIXELS_START)):
        # xterm does not take up a colour as it is made.
        sixels = _NEW_COLOUR.sub(r"\g<0>\1", sixels)
        code = f"{_SAVE_CURSOR}{Control.move(left, -len(rows))}{sixels}{_RESTORE_CURSOR}"
        overlay = Segment(code, None, _TAKES_NO_ROOM)
    return Painting(lines, overlay, how != "blocks", drawn.cleanup)
