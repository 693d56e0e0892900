"""A card on the screen: its picture where there is one, and its text."""

import asyncio
import os
import threading
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from rich.console import RenderableType
from rich.text import Text
from textual.geometry import Region, Size
from textual.strip import Strip

from deckbuilder.drawing.cards import caption_view, card_view, tile_view
from deckbuilder.drawing.text import plain
from deckbuilder.model.game import Game
from deckbuilder.model.printing import Printing
from deckbuilder.services.cards import pictures
from deckbuilder.tui.cards import painting
from deckbuilder.tui.widgets.drawing import Drawing

HIDDEN = "tui-no-pictures"
"""The setting that keeps the pictures out of the lists' pages."""
REST_SECONDS = 0.12
"""A picture is drawn once the cursor has rested this long, so that browsing never waits."""
_ROWS_PER_COLUMN = 0.7
"""Of a card that is 5 by 7, in cells twice as high as they are wide."""
_LEAST_ROWS = 7


def card_label(game: Game, printing: Printing) -> Text:
    """A card's name after its coloured letter, for a row of a list."""
    mark = game.face(printing).badge
    colour = "" if "NO_COLOR" in os.environ else mark.colour  # As a grey it is too faint.
    return Text.assemble(plain(mark.text, f"bold {colour}"), " ", plain(printing.name))


class CardView(Drawing):
    """The text is there at once, under a space that the picture fills a moment later."""

    HELP = """The card

    The letter on the band of colour gives the card's type or kind. Under the card are its growth
    line and its other versions, where * marks what differs from this one.
    """

    MOST_WIDTH = 64
    printing: Printing | None = None
    _file: Path | None = None
    _unreadable: frozenset[Path] = frozenset()
    _wanted: tuple[Path, Size] | None = None
    _put_off: tuple[Path, Size] | None = None
    """It is wanted, but has not been scrolled into view yet."""
    _painting: painting.Painting | None = None
    _in_view: Sequence[Strip] = ()

    @property
    def has_picture(self) -> bool:
        """It is on the screen now."""
        return self._painting is not None

    def show(self, printing: Printing | None) -> None:
        if printing is not self.printing:  # New card data brings new printings.
            self.printing = printing
            self.scroll_y = self.scroll_target_y = 0
            self.redraw()

    def redraw(self) -> None:
        printing = self.printing
        file = self.picture_file(printing) if printing else None
        usable = file and file not in self._unreadable and painting.method(self.app)
        self._file = file if usable else None
        if self._file is None:
            self._paint(None)
        self.draw(self.text(printing) if printing else None)

    def picture_file(self, printing: Printing) -> Path | None:
        file = pictures.find(self.workspace, printing)
        return None if not file or self.workspace.setting(HIDDEN) else file

    def text(self, printing: Printing) -> RenderableType:
        return card_view(self.workspace.catalogue, printing)

    def with_picture(self, lines: list[Strip], size: Size) -> tuple[int, list[Strip]]:
        """The most rows that the picture may have, and the lines to go under it."""
        face = next((at + 1 for at, line in enumerate(lines) if line.text[:1] == "╰"), len(lines))
        spare = max(size.height - face, _LEAST_ROWS)
        return min(spare, size.height // 2), lines

    def lay_out(self, content: RenderableType, size: Size) -> list[Strip]:
        lines = super().lay_out(content, size)
        if self._file:
            rows, under = self.with_picture(lines, size)
            if (rows := min(rows, round(size.width * _ROWS_PER_COLUMN))) >= _LEAST_ROWS:
                self._paint((self._file, Size(size.width, rows)))
                return [Strip.blank(size.width)] * rows + under
        self._paint(None)
        return lines

    def render_lines(self, crop: Region) -> list[Strip]:
        self._start()
        drawn = self._painting
        spoilt = drawn and drawn.fragile and (self.scroll_offset.y or not self.screen.is_active)
        self._in_view = () if spoilt or not drawn else drawn.lines
        strips = super().render_lines(crop)
        if drawn and drawn.overlay and self._in_view:
            # Added last, since Textual would count the sixels as text when it crops a line.
            x, y = self.gutter.left, self.gutter.top + len(drawn.lines)
            if crop.y == 0 and crop.contains(x, y):  # Not where the page has scrolled it away.
                line, at = strips[y - crop.y], x - crop.x
                segments = [*line.crop(0, at), drawn.overlay, *line.crop(at)]
                strips[y - crop.y] = Strip(segments, line.cell_length)
        return strips

    def line(self, place: int) -> Strip | None:
        return self._in_view[place] if place < len(self._in_view) else super().line(place)

    def on_mount(self) -> None:
        self.app.screen_change_signal.subscribe(self, lambda _: self._painting and self.refresh())

    def on_unmount(self) -> None:
        self._paint(None)

    def _paint(self, wanted: tuple[Path, Size] | None) -> None:
        if wanted == self._wanted:
            return
        if self._painting:
            self._painting.release()
        self._wanted, self._painting = wanted, None
        self.workers.cancel_group(self, "picture")
        self._put_off = wanted
        if wanted and self.region.overlaps(self.screen.size.region):
            self._start()

    def _start(self) -> None:
        wanted, self._put_off = self._put_off, None
        if wanted and (method := painting.method(self.app)):
            self.run_worker(partial(self._arrive, *wanted, method), group="picture")  # type: ignore[arg-type]

    async def _arrive(self, file: Path, size: Size, method: painting.Method) -> None:
        def work() -> painting.Painting | None:
            if (picture := pictures.load(file)) is None:
                return None
            with painting.giving_way(lambda: app.last_key, dropped, method):
                drawn = painting.paint(picture, method, *size)
                for line in drawn.lines:  # Textual remembers what it works out for each colour.
                    for each in filters:
                        line.apply_style(style).apply_filter(each, background).render(app.console)
                return drawn

        style, filters = self.visual_style.rich_style, self.get_line_filters()
        background, app, dropped = self.background_colors[1], self.app, threading.Event()
        await asyncio.sleep(REST_SECONDS)
        try:
            drawn = await asyncio.to_thread(work)
        finally:
            dropped.set()
        if drawn:
            self._painting = drawn
            self.refresh(Region(0, 0, self.size.width, len(drawn.lines) + 1))
        else:
            self._unreadable |= {file}
            self.call_later(self.redraw)


class CardTile(CardView, can_focus=False):
    """A card as one of several: its picture over a caption, or else a text card of that size."""

    DEFAULT_CSS = "CardTile { width: 20; height: 16; }"

    def __init__(self, printing: Printing | None = None, *, classes: str | None = None) -> None:
        super().__init__(classes=classes)
        self._first = printing

    def on_mount(self) -> None:
        self.styles.overflow_y = "hidden"
        if self._first and not self.printing:
            self.show(self._first)

    def text(self, printing: Printing) -> RenderableType:
        return tile_view(self.workspace.game.face(printing), printing, lambda: self.size.height)

    def with_picture(self, lines: list[Strip], size: Size) -> tuple[int, list[Strip]]:
        assert self.printing
        caption = Drawing.lay_out(self, caption_view(self.workspace.game.face(self.printing)), size)
        return size.height - len(caption), caption
