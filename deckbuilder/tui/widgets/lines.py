"""The base of the widgets that are redrawn at each keystroke."""

from functools import lru_cache
from typing import Any, Self

from rich.segment import Segment
from textual.geometry import Region, Size
from textual.scroll_view import ScrollView
from textual.scrollbar import ScrollBar
from textual.strip import Strip
from textual.widget import Widget

from deckbuilder.tui.widgets.base import AppWidget


class Lines(ScrollView, AppWidget):
    """A subclass draws its own lines, and says how many there are.

    Textual lays the whole screen out again when a widget's content changes size, which costs two
    more frames. So the scroll bar always has its column, and only the bar is brought up to date.
    Textual's way of framing and tinting each line takes a third of a keystroke's time, so the bar,
    and a widget with no border, go round it.
    """

    _last_frame: tuple[object, list[Strip]] | None = None

    def start_frame(self, width: int) -> None:
        """Work out what all the lines have in common. They should have this width."""

    def set_length(self, lines: int) -> None:
        """Say that the content is new. The blank lines below a short one are not drawn again."""
        used = max(lines, self.virtual_size.height)
        if lines != self.virtual_size.height:
            self.set_reactive(Lines.virtual_size, Size(0, lines))
            if self.styles.auto_dimensions:
                self.refresh(layout=True)
            if self.is_mounted and used > self.size.height:
                self._scroll_update(self.virtual_size)
        self.refresh(Region(0, 0, self.size.width, min(used, self.size.height)))

    def refresh(self, *regions: Region, **how: Any) -> Self:
        self._last_frame = None
        return super().refresh(*regions, **how)

    def render_lines(self, crop: Region) -> list[Strip]:
        top, _, bottom, left = self.styles.padding
        if self.styles.border or top or bottom or crop.x or self.opacity < 1:
            self.start_frame(self.size.width)
            return super().render_lines(crop)
        look = crop, self.scroll_offset, self.get_line_filters()
        if self._last_frame is None or self._last_frame[0] != look:
            self.start_frame(width := min(self.size.width, crop.width - left))
            lines = [self.render_line(y) for y in crop.line_range]
            distinct = {id(line): line for line in lines}  # The blank ones are all one.
            margins = left, crop.width - left - width, self.rich_style
            padded = [line.crop_pad(width, *margins) for line in distinct.values()]
            finished = dict(zip(distinct, _filtered(self, padded), strict=True))
            self._last_frame = look, [finished[id(line)] for line in lines]
        return list(self._last_frame[1])

    @property
    def vertical_scrollbar(self) -> ScrollBar:
        if self._vertical_scrollbar is None:
            self._vertical_scrollbar = bar = _Bar(name="vertical")
            bar.display = False
            self.app._start_widget(self, bar)
        return self._vertical_scrollbar


class _Bar(ScrollBar):
    _last_frame: tuple[object, list[Strip]] | None = None

    def refresh(self, *regions: Region, **how: Any) -> Self:
        self._last_frame = None
        return super().refresh(*regions, **how)

    def render_lines(self, crop: Region) -> list[Strip]:
        look = crop, self.size, self.get_line_filters()
        if self._last_frame is None or self._last_frame[0] != look:
            options = self.app.console_options.update_dimensions(*self.size)
            cells = self.app.console.render(self.render(), options)
            lines = [_alone(cell) for cell in cells if cell.text != "\n"]
            self._last_frame = look, _filtered(self, lines[crop.y : crop.bottom])
        return self._last_frame[1]


@lru_cache(maxsize=64)
def _alone(cell: Segment) -> Strip:
    return Strip([cell])


def _filtered(widget: Widget, lines: list[Strip]) -> list[Strip]:
    """In the theme's own colours, or in greys."""
    background = widget.background_colors[1]
    for each in widget.get_line_filters():
        lines = [line.apply_filter(each, background) for line in lines]
    return lines
