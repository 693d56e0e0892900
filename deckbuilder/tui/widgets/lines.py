"""The base of the widgets that are redrawn at each keystroke."""

from textual.geometry import Region, Size
from textual.scroll_view import ScrollView

from deckbuilder.tui.widgets.base import AppWidget


class Lines(ScrollView, AppWidget):
    """A subclass draws its own lines, and says how many there are.

    Textual lays the whole screen out again when a widget's content changes size, which costs two
    more frames. So the scroll bar always has its column, and only the bar is brought up to date.
    """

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
