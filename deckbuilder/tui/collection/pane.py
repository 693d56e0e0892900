"""What the collection's pages and their tabs share."""

from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar, cast

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Static

from deckbuilder.drawing.text import plain
from deckbuilder.model.holding import EVERYONE, SHARED, Holding, Whose
from deckbuilder.model.printing import Printing
from deckbuilder.services.collection import holdings
from deckbuilder.services.collection.ledger import LogEntry
from deckbuilder.tui.cards.picture import open_picture
from deckbuilder.tui.cards.view import CardView
from deckbuilder.tui.collection.forms import CopiesForm
from deckbuilder.tui.collection.table import Table
from deckbuilder.tui.collection.where import WhereDialog
from deckbuilder.tui.page import Page
from deckbuilder.tui.widgets.base import AppWidget

T = TypeVar("T")


@dataclass
class Changed(Message):
    """The player changed the collection."""

    entry: LogEntry


class Status(Static):
    """The last change. A toast for each would pile up over the list that is being worked on."""

    DEFAULT_CSS = """
    Status { height: 1; padding: 0 1; color: $success; text-wrap: nowrap; text-overflow: ellipsis; }
    Status.-problem { color: $error; text-style: bold; }
    """

    def say(self, text: str, *, problem: bool = False) -> None:
        self.set_class(problem, "-problem")
        self.update(plain(f"✗ {text}" if problem else text), layout=False)


class Pane(Vertical, AppWidget):
    """One tab. Only the one in view is kept up to date."""

    TITLE: ClassVar[str]
    BY_OWNER: ClassVar[bool] = False
    """It shows only `whose` cards."""
    DEFAULT_CSS = """
    Pane .summary { height: 1; padding: 0 1; color: $text-muted; }
    Pane .summary { text-wrap: nowrap; text-overflow: ellipsis; }
    Pane .main { width: 1fr; }
    """
    whose: Whose = EVERYONE

    def reload(self) -> None:
        raise NotImplementedError

    def export(self) -> None:
        """Save what the tab lists, or else the whole collection."""
        from deckbuilder.tui.collection.files.export_page import ExportScreen

        self.app.push_screen(ExportScreen())

    def take_focus(self) -> None:
        self.query_one("RowList").focus()

    def changed(self, entry: LogEntry) -> None:
        self.post_message(Changed(entry))

    def summarise(self, text: str, style: str = "") -> None:
        self.query_one(".summary", Static).update(Text.assemble(plain(text, style)), layout=False)


class CardPane(Pane):
    """A tab with a card under its cursor."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("W", "where", "Where every copy of the card is", show=False),
        Binding("I", "picture", "Picture of the card", show=False),
    ]

    @property
    def printing(self) -> Printing | None:
        raise NotImplementedError

    def action_where(self) -> None:
        if self.printing:
            self.app.push_screen(WhereDialog(self.printing))

    def action_picture(self) -> None:
        if self.printing:
            open_picture(cast(Page, self.screen), self.printing)

    def new_copies(self, printing: Printing, count: int = 1) -> Holding:
        """They are the person's whose cards are in view."""
        return Holding(printing, count, owner=self.whose.owner or SHARED)

    def add_copies(self, printing: Printing, count: int = 1) -> None:
        def store(new: Holding) -> None:
            self.changed(holdings.add(self.workspace, new))

        self.app.push_screen(CopiesForm(self.new_copies(printing, count), store))


class ListPane(CardPane, Generic[T]):
    """A table, what it adds up to, and the card under its cursor."""

    WITH_TICKS: ClassVar[str]
    """The keys that act on ticked rows."""
    rows: Table[T]
    _summary = ""

    def compose(self) -> ComposeResult:
        with Horizontal():
            with Vertical(classes="main"):
                yield from self.above()
                yield self.rows
                yield Static(classes="summary")
            yield CardView(classes="aside")

    def above(self) -> list[Widget]:
        return []

    def sum_up(self, summary: str) -> None:
        self._summary = summary if self.rows.items else ""
        self.on_table_ticked()

    def done(self, entry: LogEntry) -> None:
        """The chosen rows were changed, so none stays ticked."""
        self.changed(entry)
        self.rows.action_untick()

    def on_table_ticked(self) -> None:
        if ticked := self.rows.ticked:
            self.summarise(f"{len(ticked):,} ticked: {self.WITH_TICKS}, esc untick", "bold")
        else:
            self.summarise(self._summary)

    def on_row_list_highlighted(self) -> None:
        self.query_one(CardView).show(self.printing)
