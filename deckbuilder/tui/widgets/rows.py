"""A table that draws only the rows in view, so that its length costs nothing."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Any, ClassVar, Generic, TypeVar

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style
from rich.text import Span, Text
from textual import events
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.strip import Strip

from deckbuilder.drawing.text import apart, safe
from deckbuilder.tui.widgets.lines import Lines

T = TypeVar("T")
Cell = str | Text
"""A string is shown as typed."""
_ONE_LINE = str.maketrans("\n\t", "  ")
_MOST_REMEMBERED = 600


@dataclass(frozen=True, slots=True)
class Column:
    title: str = ""
    width: int | None = None
    """None shares the room that the others leave."""
    right: bool = False
    needs: int = 0
    """The column is left out of a list narrower than this."""
    button: bool = False
    """A click on it sends `Pressed`."""
    until: int | None = None
    """The column is left out of a list this wide, or wider."""

    def fits(self, width: int) -> bool:
        return self.needs <= width and (self.until is None or width < self.until)


@dataclass(frozen=True, slots=True)
class Heading:
    """A row that the cursor passes over."""

    text: str


class RowList(Lines, Generic[T], can_focus=True):
    COMPONENT_CLASSES: ClassVar[set[str]] = {"rows--header", "rows--heading", "rows--cursor"}
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "step(-1)", "Up", show=False, system=True),
        Binding("down", "step(1)", "Down", show=False, system=True),
        Binding("pageup", "page(-1)", "Page up", show=False, system=True),
        Binding("pagedown", "page(1)", "Page down", show=False, system=True),
        Binding("home", "end(-1)", "First", show=False, system=True),
        Binding("end", "end(1)", "Last", show=False, system=True),
        Binding("enter", "select", "Choose", show=False, system=True),
    ]

    @dataclass
    class RowMessage(Message):
        rows: "RowList[Any]"
        item: Any

        @property
        def control(self) -> "RowList[Any]":
            return self.rows

    class Highlighted(RowMessage):
        """The cursor moved, or the rows changed. The item is None when there is none."""

    class Selected(RowMessage):
        """Enter, or a double click."""

    @dataclass
    class Pressed(RowMessage):
        column: int

    def __init__(
        self,
        columns: Sequence[Column],
        cells: Callable[[T], Sequence[Cell]],
        *,
        key: Callable[[T], Hashable] | None = None,
        empty: str = "",
        one_click: bool = False,
        remember: bool = False,
        id: str | None = None,
        classes: str | None = None,
    ) -> None:
        """`key` tells an item from the others, so that the cursor can stay on it.

        With `remember`, an item's row is drawn once, until `forget` is called.
        """
        super().__init__(id=id, classes=classes)
        self.columns = columns
        self.empty = empty
        self.items: Sequence[T | Heading] = ()
        self.cursor = 0
        self._cells = cells
        self._item_key = key
        self._one_click = one_click
        self._styles: dict[str, Style] = {}
        self._layout_now: dict[int, int] = {}
        self._remember = remember
        self._drawn: dict[Hashable, tuple[T, Strip]] = {}
        self._look: object = None
        self._frame = 0, 0, 0
        """The header's height, the first row in view and the width."""

    @property
    def current(self) -> T | None:
        item = self.items[self.cursor] if self.items else None
        return None if isinstance(item, Heading) else item

    def show(self, items: Sequence[T | Heading], *, keep: bool = True) -> None:
        """Replace the rows. The cursor keeps its item or its place, or else goes to the top."""
        place = self.cursor if keep else 0
        if keep and (key := self._item_key) and (current := self.current) is not None:
            wanted = key(current)
            same = (
                at for at, i in enumerate(items) if not isinstance(i, Heading) and key(i) == wanted
            )
            place = min(same, key=lambda at: abs(at - self.cursor), default=place)
        self.items = items
        self.set_length(max(len(items), 1) + self._header)
        self.move_to(place)

    def forget(self) -> None:
        self._drawn.clear()
        self.refresh()

    def move_to(self, place: int, direction: int = 1) -> None:
        place = max(0, min(place, len(self.items) - 1))
        ahead, behind = range(place, len(self.items)), range(place, -1, -1)
        rows = (
            at
            for run in (ahead, behind)[::direction]
            for at in run
            if self.items and not isinstance(self.items[at], Heading)
        )
        self.cursor = next(rows, 0)
        self._reveal_cursor()
        self.set_length(self.virtual_size.height)
        self.post_message(self.Highlighted(self, self.current))

    def move_to_first(self, wanted: Callable[[T], bool]) -> None:
        for place, item in enumerate(self.items):
            if not isinstance(item, Heading) and wanted(item):
                self.move_to(place)
                return

    def action_step(self, rows: int) -> None:
        self.move_to(self.cursor + rows, 1 if rows > 0 else -1)

    def action_page(self, direction: int) -> None:
        self.action_step(direction * max(self._room - 1, 1))

    def action_end(self, direction: int) -> None:
        self.action_step(direction * len(self.items))

    def action_select(self) -> None:
        if (item := self.current) is not None:
            self.post_message(self.Selected(self, item))

    def on_resize(self) -> None:
        self._reveal_cursor()

    def on_click(self, event: events.Click) -> None:
        if (spot := event.get_content_offset(self)) is None or spot.y < self._header:
            return
        place = spot.y - self._header + self.scroll_offset.y
        if place >= len(self.items) or isinstance(item := self.items[place], Heading):
            return
        self.move_to(place)
        edge = 1
        for index, width in self._widths().items():
            if self.columns[index].button and edge <= spot.x < edge + width:
                self.post_message(self.Pressed(self, item, index))
                return
            edge += width + 1
        if event.chain == (1 if self._one_click else 2):
            self.action_select()

    def start_frame(self, width: int) -> None:
        self._frame = self._header, self.scroll_offset.y, width
        base = self.rich_style
        self._styles = {n: base + self.get_component_rich_style(n) for n in self.COMPONENT_CLASSES}
        self._styles[""] = base
        self._layout_now = self._widths()
        look = base, self._layout_now, width
        if look != self._look or len(self._drawn) > _MOST_REMEMBERED:
            self._look = look
            self._drawn.clear()

    def render_line(self, y: int) -> Strip:
        header, top, width = self._frame
        place = y - header + top
        if y < header:
            return self._row([c.title for c in self.columns], " ", self._styles["rows--header"])
        if not self.items and place == 0:
            return self._sentence(self.empty, self._styles["rows--header"])
        if place >= len(self.items):
            return Strip.blank(width, self._styles[""])
        if isinstance(item := self.items[place], Heading):
            return self._sentence(item.text, self._styles["rows--heading"])
        if place == self.cursor:
            return self._row(self._cells(item), "▸", self._styles["rows--cursor"])
        if not (self._remember and self._item_key):
            return self._row(self._cells(item), " ", self._styles[""])
        known = self._drawn.get(key := self._item_key(item))
        if known is None or known[0] is not item:
            known = self._drawn[key] = item, self._row(self._cells(item), " ", self._styles[""])
        return known[1]

    @property
    def _header(self) -> int:
        return int(any(column.title for column in self.columns))

    @property
    def _room(self) -> int:
        return self.size.height - self._header

    def _reveal_cursor(self) -> None:
        if self._room > 0:
            above = self.cursor > 0 and isinstance(self.items[self.cursor - 1], Heading)
            top = max(min(self.scroll_offset.y, self.cursor - above), self.cursor - self._room + 1)
            if top != self.scroll_offset.y:
                self.scroll_to(y=top, animate=False, immediate=True, force=True)

    def _widths(self) -> dict[int, int]:
        """By the place of each column that there is room for."""
        whole = self.size.width
        shown = {at: c.width for at, c in enumerate(self.columns) if c.fits(whole)}
        spare = self.scrollable_content_region.width - sum((w or 0) + 1 for w in shown.values())
        share = max(spare // max(list(shown.values()).count(None), 1), 4)
        return {at: width or share for at, width in shown.items()}

    def _row(self, cells: Sequence[Cell], marker: str, style: Style) -> Strip:
        segments = []
        for at, width in self._layout_now.items():
            segments.append(Segment(marker, style))
            segments += _fitted(cells[at], width, style, self.columns[at].right)
            marker = " "
        used = sum(self._layout_now.values()) + len(self._layout_now)
        segments.append(Segment(" " * (self._frame[2] - used), style))
        return Strip(Segment.simplify(segments), max(used, self._frame[2]))

    def _sentence(self, text: str, style: Style) -> Strip:
        width = max(self.scrollable_content_region.width, 1)
        return Strip(_fitted(f" {text}", width, style)).adjust_cell_length(self.size.width, style)


def _fitted(cell: Cell, width: int, base: Style, right: bool = False) -> list[Segment]:
    """Rich's own wrapping and joining would take most of a keystroke's time."""
    whole = (safe(cell) if isinstance(cell, str) else cell.plain).translate(_ONE_LINE)
    spare = width - cell_len(whole)
    text = whole if spare >= 0 else set_cell_size(whole, width - 1) + "…"
    segments = [Segment(text, base)]
    if isinstance(cell, Text) and text and (cell.style or cell.spans):
        spans = [Span(0, len(text), cell.style), *cell.spans]
        edges = sorted({min(edge, len(text)) for span in spans for edge in span[:2]})
        segments = [
            Segment(
                text[start:end],
                _styled(base, *(s.style for s in spans if s.start <= start < s.end)),
            )
            for start, end in pairwise(edges)
        ]
    padding = [Segment(" " * spare, base)] if spare > 0 else []
    return padding + segments if right else segments + padding


@lru_cache(maxsize=1024)
def _styled(base: Style, *styles: str | Style) -> Style:
    """A game's own colours are fitted to the row's background, as the theme's already are."""
    style = Style.chain(base, *(Style.parse(s) if isinstance(s, str) else s for s in styles))
    ink, paper = (colour and colour.triplet for colour in (style.color, style.bgcolor))
    return style + Style(color=apart(ink, paper).hex) if ink and paper else style
