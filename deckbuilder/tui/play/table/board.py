"""The zones of the table, with a cursor that goes from card to card."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from deckbuilder.model.playtest import TableCard, TableSeat
from deckbuilder.tui.play.table.layout import Layout, Thing, lay_out
from deckbuilder.tui.widgets.base import AppWidget

_BELOW = 11
"""The rows that a small screen needs for all else."""
_MARGINS = 3
"""The padding, and a column for the scroll bar, so that its coming changes nothing."""


class Board(ScrollView, AppWidget, can_focus=True):
    HELP = """The table

    Point at a card to read it, or move with the arrow keys. A click or Enter lists the moves of
    that card, or the cards of a pile. After a card's name come its cost and its ★ points.
    Where room is short a power is just its letter, in brackets once it is spent.
    """
    COMPONENT_CLASSES: ClassVar[set[str]] = {"board--cursor", "board--marked", "board--title"}
    DEFAULT_CSS = """
    Board { overflow-x: hidden; overflow-y: auto; padding: 0 1; }
    Board > .board--cursor { background: $cursor; }
    Board:nocolor > .board--cursor { text-style: reverse; }
    Board > .board--marked { background: $primary 30%; }
    Board > .board--title { background: $panel; }
    """
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1)", "Left", show=False, system=True),
        Binding("right", "step(1)", "Right", show=False, system=True),
        Binding("up", "climb(-1)", "Up", show=False, system=True),
        Binding("down", "climb(1)", "Down", show=False, system=True),
        Binding("enter", "select", "This card's moves", show=False),
    ]

    @dataclass
    class Pointed(Message):
        thing: Thing

    @dataclass
    class Selected(Message):
        thing: Thing

    def __init__(self) -> None:
        super().__init__()
        self._seats: Sequence[TableSeat] = ()
        self._drawn = Layout(lambda printing: self.workspace.game.face(printing), 0)
        self._cursor = 0
        self._marked: frozenset[int] = frozenset()

    def show(self, seats: Sequence[TableSeat]) -> None:
        self._seats = seats
        self._draw()

    def mark(self, keys: frozenset[int]) -> None:
        """Shade the cards that a move is about."""
        self._marked = keys
        self.refresh()

    def on_resize(self) -> None:
        self._draw()

    def on_focus(self) -> None:
        marked = (at for at, (_, thing) in enumerate(self._drawn.spots) if self._is_marked(thing))
        self._move_to(next(marked, self._cursor))

    def on_blur(self) -> None:
        self.refresh()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if (place := self._under(event)) is not None:
            self._move_to(place)

    def on_click(self, event: events.Click) -> None:
        if (place := self._under(event)) is not None:
            self._move_to(place)
            self.action_select()

    def focus_on_click(self) -> bool:
        """The keys stay with the list of moves."""
        return False

    def action_step(self, places: int) -> None:
        self._move_to(self._cursor + places)

    def action_climb(self, direction: int) -> None:
        regions = [region for region, _ in self._drawn.spots]
        here = regions[self._cursor] if regions else self.region
        ahead = (
            (rise, abs(region.x - here.x), at)
            for at, region in enumerate(regions)
            if (rise := (region.y - here.y) * direction) > 0
        )
        self._move_to(min(ahead, default=(0, 0, self._cursor))[-1])

    def action_select(self) -> None:
        if self._drawn.spots:
            self.post_message(self.Selected(self._drawn.spots[self._cursor][1]))

    def render_line(self, y: int) -> Strip:
        y, style = y + self.scroll_offset.y, self.rich_style
        if y >= len(self._drawn.lines):
            return Strip.blank(self.size.width, style)
        if y in self._drawn.titles:
            style += self.get_component_rich_style("board--title", partial=True)
        strip = Strip(self._drawn.lines[y].render(self.app.console))
        for at, (region, thing) in enumerate(self._drawn.spots):
            pointed = self.has_focus and at == self._cursor
            if region.y <= y < region.bottom and (pointed or self._is_marked(thing)):
                shade = self.get_component_rich_style(f"board--{'cursor' if pointed else 'marked'}")
                card = strip.crop(region.x, region.right).apply_style(shade)
                strip = Strip.join([strip.crop(0, region.x), card, strip.crop(region.right)])
        return strip.apply_style(style).crop_extend(0, self.size.width, style)

    def _is_marked(self, thing: Thing) -> bool:
        return isinstance(thing, TableCard) and thing.key in self._marked

    def _draw(self) -> None:
        faces, width = self.workspace.game.face, max(self.app.size.width - _MARGINS, 20)
        small = self.screen.has_class("small")
        height = max(self.screen.size.height - _BELOW, 1) if small else self.size.height
        self.styles.max_height = height if small else None
        self._drawn = lay_out(self._seats, faces, width, height, tiles=not small)
        self._cursor = max(min(self._cursor, len(self._drawn.spots) - 1), 0)
        self.virtual_size = Size(0, len(self._drawn.lines))
        self.refresh(layout=True)
        self.scroll_end(animate=False)

    def _under(self, event: events.MouseEvent) -> int | None:
        if (offset := event.get_content_offset(self)) is None:
            return None
        point = offset + self.scroll_offset
        return next(
            (at for at, (r, _) in enumerate(self._drawn.spots) if r.contains_point(point)), None
        )

    def _move_to(self, place: int) -> None:
        if 0 <= place < len(self._drawn.spots):
            self._cursor = place
            region, thing = self._drawn.spots[place]
            self.scroll_to_region(region, animate=False, immediate=True, x_axis=False)
            self.refresh()
            self.post_message(self.Pointed(thing))
