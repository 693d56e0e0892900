"""A line of words, each of which can be clicked."""

from collections.abc import Callable, Sequence

from rich.console import Console, ConsoleOptions, RenderResult
from rich.measure import Measurement
from rich.style import Style
from rich.text import Text
from textual.events import Click
from textual.widgets import Static

from deckbuilder.tui.widgets.base import AppWidget

Choice = tuple[Text, Callable[[], object] | None]


class _Flow:
    """Breaks lines between the pieces, and inside one only if it needs more than a line."""

    def __init__(self, pieces: Sequence[Text], gap: str) -> None:
        self._pieces, self._gap = pieces, gap
        self.width = sum(piece.cell_len + len(gap) for piece in pieces) - len(gap) * bool(pieces)

    def __rich_measure__(self, console: Console, options: ConsoleOptions) -> Measurement:
        return Measurement(self.width, self.width)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        line = Text()
        for piece in self._pieces:
            if line and line.cell_len + len(self._gap) + piece.cell_len > options.max_width:
                yield line
                line = Text()
            line.append(self._gap * bool(line)).append_text(piece)
        yield line


class Choices(Static, AppWidget):
    """The class `steady` marks one whose width does not depend on its words."""

    ALLOW_SELECT = False
    _choices: Sequence[Choice] = ()

    def show(self, choices: Sequence[Choice], gap: str = "  ") -> None:
        before, self._choices = self._choices, choices
        if before and [(w, w.style) for w, _ in before] == [(w, w.style) for w, _ in choices]:
            return
        pieces = [words.copy() for words, _ in choices]
        for place, piece in enumerate(pieces):
            piece.stylize(Style(meta={"choice": place}))
        flow = _Flow(pieces, gap)
        # Laying the screen out costs two frames, so it is done only if the size may change.
        same = self.has_class("steady") and flow.width <= self.size.width and self.size.height == 1
        self.update(flow, layout=not same)

    def on_click(self, event: Click) -> None:
        place = event.style.meta.get("choice", len(self._choices))
        if place < len(self._choices) and (act := self._choices[place][1]):
            event.stop()
            act()
