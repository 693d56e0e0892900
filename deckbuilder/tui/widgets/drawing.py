"""A scrolling view of anything that Rich can draw."""

from collections.abc import Sequence

from rich.console import RenderableType
from rich.style import Style
from textual.geometry import Size
from textual.strip import Strip

from deckbuilder.tui.widgets.lines import Lines


class Drawing(Lines, can_focus=True):
    """Draws once for each size. A Static would draw its charts again at each change of focus."""

    MOST_WIDTH = 1000
    _content: RenderableType | None = None
    _lines: Sequence[Strip] = ()
    _drawn_size: Size | None = None
    _frame = 0, 0, Style()
    """What all the lines of a frame share: the first in view, the width and the style."""

    def draw(self, content: RenderableType | None) -> None:
        self._content, self._drawn_size = content, None
        self.on_resize()

    def on_resize(self) -> None:
        width, height = self.scrollable_content_region.size
        if (size := Size(min(width, self.MOST_WIDTH), height)) != self._drawn_size:
            self._drawn_size = size
            self._lines = self.lay_out(self._content, size) if self._content and width else ()
            self.set_length(len(self._lines))

    def lay_out(self, content: RenderableType, size: Size) -> list[Strip]:
        options = self.app.console_options.update(width=size.width, height=None, highlight=False)
        return [Strip(line, size.width) for line in self.app.console.render_lines(content, options)]

    def start_frame(self, width: int) -> None:
        self.on_resize()  # Textual sends no Resize to a widget that was measured while it mounted.
        self._frame = self.scroll_offset.y, width, self.visual_style.rich_style

    def render_line(self, y: int) -> Strip:
        top, width, style = self._frame
        if (line := self.line(top + y)) is None:
            return Strip.blank(width, style)
        return line.apply_style(style).adjust_cell_length(width, style)

    def line(self, place: int) -> Strip | None:
        return self._lines[place] if place < len(self._lines) else None
