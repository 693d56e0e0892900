"""What the collection's pages and their tabs share."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.message import Message
from textual.widgets import Static

from deckbuilder.drawing.text import plain
from deckbuilder.model.holding import Holding
from deckbuilder.model.printing import Printing
from deckbuilder.services.collection import holdings
from deckbuilder.services.collection.ledger import LogEntry
from deckbuilder.tui.collection.forms import CopiesForm
from deckbuilder.tui.collection.where import WhereDialog
from deckbuilder.tui.widgets.base import AppWidget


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
        self.update(plain(text), layout=False)


class Pane(Vertical, AppWidget):
    """One tab. Only the one in view is kept up to date."""

    TITLE: ClassVar[str]
    DEFAULT_CSS = """
    Pane .summary { height: 1; padding: 0 1; color: $text-muted; }
    Pane .main { width: 1fr; }
    """

    def reload(self) -> None:
        raise NotImplementedError

    def take_focus(self) -> None:
        self.query_one("RowList").focus()

    def changed(self, entry: LogEntry) -> None:
        self.post_message(Changed(entry))

    def summarise(self, text: str, style: str = "") -> None:
        self.query_one(".summary", Static).update(Text.assemble(plain(text, style)), layout=False)


class CardPane(Pane):
    """A tab with a card under its cursor."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("w", "where", "Where", tooltip="Show where every copy of the card is"),
    ]

    @property
    def printing(self) -> Printing | None:
        raise NotImplementedError

    def action_where(self) -> None:
        if self.printing:
            self.app.push_screen(WhereDialog(self.printing))

    def add_copies(self, like: Holding) -> None:
        self.ask_details("Add", like, lambda new: holdings.add(self.workspace, new))

    def ask_details(
        self,
        verb: str,
        holding: Holding,
        store: Callable[[Holding], LogEntry],
        fields: tuple[str, ...] = CopiesForm.FIELDS,
        most: int | None = None,
    ) -> None:
        def check(new: Holding) -> None:
            self.changed(store(new))

        self.app.push_screen(CopiesForm(verb, holding, check, fields, most))
