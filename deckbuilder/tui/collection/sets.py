"""The tab that shows how complete each set is, as the pages of a binder."""

from collections.abc import Sequence
from typing import ClassVar

from rich.segment import Segment
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.widgets import Static

from deckbuilder.drawing.collection import Binder, legend
from deckbuilder.drawing.text import plain
from deckbuilder.model.printing import Printing
from deckbuilder.services.collection import holdings, progress, wishlist
from deckbuilder.services.collection.holdings import Details
from deckbuilder.services.collection.progress import Pocket, SetProgress
from deckbuilder.tui.cards.view import CardView, card_label
from deckbuilder.tui.collection.pane import CardPane
from deckbuilder.tui.collection.table import Table
from deckbuilder.tui.widgets.base import AppWidget
from deckbuilder.tui.widgets.rows import Cell, Column

_BAR = 8


class BinderGrid(ScrollView, AppWidget, can_focus=True):
    ALLOW_SELECT = False
    DEFAULT_CSS = "BinderGrid { overflow-x: hidden; overflow-y: scroll; padding-left: 1; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1, 0)", "Left", show=False, system=True),
        Binding("right", "step(1, 0)", "Right", show=False, system=True),
        Binding("up", "step(0, -1)", "Up", show=False, system=True),
        Binding("down", "step(0, 1)", "Down", show=False, system=True),
        Binding("pageup", "skip(-9)", "Page before", show=False, system=True),
        Binding("pagedown", "skip(9)", "Next page", show=False, system=True),
        Binding("home", "skip(-1000000)", "First", show=False, system=True),
        Binding("end", "skip(1000000)", "Last", show=False, system=True),
    ]

    class Moved(Message):
        """The cursor is on another pocket, or the pockets changed."""

    def __init__(self) -> None:
        super().__init__(classes="fill")
        self._binder = Binder((), 0, 0)
        self._cursor = 0

    @property
    def current(self) -> Pocket | None:
        return self._binder.pockets[self._cursor] if self._binder.pockets else None

    def show(self, pockets: Sequence[Pocket], *, keep: bool = True) -> None:
        self._binder = Binder(pockets, *self.scrollable_content_region.size)
        self.virtual_size = Size(0, self._binder.height)
        self._move_to(self._cursor if keep else 0)

    def on_resize(self) -> None:
        self.show(self._binder.pockets)

    def on_click(self, event: events.Click) -> None:
        if spot := event.get_content_offset(self):
            line = spot.y + self.scroll_offset.y
            if (place := self._binder.place(self._binder.column_at(spot.x), line)) is not None:
                self._move_to(place)

    def action_step(self, across: int, down: int) -> None:
        column, line = self._binder.spot(self._cursor)
        for stride in (1, 2):  # The second steps over a page's heading.
            place = self._binder.place(column + across, line + down * stride)
            if place is not None:
                self._move_to(place)
                return

    def action_skip(self, pockets: int) -> None:
        self._move_to(self._cursor + pockets)

    def render_line(self, y: int) -> Strip:
        line = self._binder.line(y + self.scroll_offset.y, self._cursor)
        segments = Segment.apply_style(line.render(self.app.console), self.rich_style)
        return Strip(segments).crop_extend(0, self.size.width, self.rich_style)

    def _move_to(self, place: int) -> None:
        self._cursor = max(0, min(place, len(self._binder.pockets) - 1))
        line = self._binder.spot(self._cursor)[1]
        self.scroll_to_region(Region(0, line - 1, 1, 2), animate=False, immediate=True)
        self.refresh()
        self.post_message(self.Moved())


class SetsPane(CardPane):
    TITLE = "Sets"
    BY_OWNER = True
    HELP = """Set progress

    A set is complete by printing when you own one of each, and by playset when you own three of
    each, or the card's own limit. Sleeved and lent copies count.

    Below is the chosen set as a binder with nine pockets to a page. Each pocket shows its
    number, a mark, and the copies that you own.
    """
    DEFAULT_CSS = """
    SetsPane RowList { height: auto; max-height: 25%; max-width: 100; }
    SetsPane .line { height: 1; padding: 0 1; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left_square_bracket", "turn(-1)", "Previous set", show=False),
        Binding("right_square_bracket", "turn(1)", "Next set"),
        Binding("a,enter", "add", "Add", tooltip="Add copies of this card"),
        Binding("plus,equals_sign", "one_more", "One more", tooltip="Add one, unsorted"),
        Binding("minus", "one_fewer", "One fewer", tooltip="Remove the plainest free copy"),
        Binding("w", "wish", "Wish", tooltip="Put one copy on the wishlist"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._sets = Table[SetProgress](
            [
                (Column("Set"), lambda found: found.code),
                (Column("Printings", _BAR + 16), lambda found: found.owned / len(found.pockets)),
                (Column("Playsets", _BAR + 16), lambda found: found.playsets / len(found.pockets)),
                (Column("Copies", 7, right=True), lambda found: found.copies),
            ],
            self._cells,
            lambda found: found.code,
            empty="There are no cards yet.",
            ticks=False,
            classes=None,
        )
        self._grid = BinderGrid()
        self._shown = ""

    def compose(self) -> ComposeResult:
        with Horizontal():
            with Vertical(classes="main"):
                yield self._sets
                yield self._grid
                yield Static(id="pocket", classes="line")
                yield Static(legend(), classes="line")
            yield CardView(classes="aside")

    @property
    def printing(self) -> Printing | None:
        return pocket.printing if (pocket := self._grid.current) else None

    def take_focus(self) -> None:
        self._grid.focus()

    def reload(self) -> None:
        stocked = self.workspace.catalogue.stored
        self._sets.show(progress.set_progress(self.workspace, self.whose) if stocked else ())

    def on_row_list_highlighted(self) -> None:
        if found := self._sets.current:
            self._grid.show(found.pockets, keep=found.code == self._shown)
            self._shown = found.code

    def on_row_list_selected(self) -> None:
        self.take_focus()

    def on_binder_grid_moved(self) -> None:
        self.query_one(CardView).show(self.printing)
        if pocket := self._grid.current:
            owned = (
                f"  {pocket.printing.id}  You own {pocket.owned:,}; a playset is {pocket.playset}."
            )
            label = card_label(self.workspace.game, pocket.printing)
            self.query_one("#pocket", Static).update(label + plain(owned), layout=False)

    def action_turn(self, step: int) -> None:
        self._sets.move_to((self._sets.cursor + step) % max(len(self._sets.items), 1))

    def action_add(self) -> None:
        if self.printing:
            self.add_copies(self.printing)

    def action_one_more(self) -> None:
        if self.printing:
            self.changed(holdings.add(self.workspace, self.new_copies(self.printing)))

    def action_one_fewer(self) -> None:
        if self.printing:
            theirs = Details(owner=self.whose.owner)
            chosen = holdings.choose(self.workspace, [self.printing], theirs, 1)
            self.changed(holdings.remove(self.workspace, chosen))

    def action_wish(self) -> None:
        if self.printing:
            self.changed(wishlist.add(self.workspace, self.printing, exact=True))

    def _cells(self, found: SetProgress) -> Sequence[Cell]:
        title = self.workspace.game.set_titles.get(found.code, "")
        name = plain(found.code) + plain(f"  {title}", "dim")
        return name, _bar(found, found.owned), _bar(found, found.playsets), f"{found.copies:,}"


def _bar(found: SetProgress, count: int) -> Text:
    filled = _BAR * count // len(found.pockets)
    return Text.assemble(
        ("━" * filled, "green"), ("─" * (_BAR - filled), "dim"), f" {found.share(count)}"
    )
