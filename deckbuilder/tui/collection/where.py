"""Where copies are, and where they go."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Button, Static

from deckbuilder.drawing.text import plain
from deckbuilder.model.holding import Holding
from deckbuilder.model.printing import Printing
from deckbuilder.services.collection import listing
from deckbuilder.services.owned import stock
from deckbuilder.tui.collection.rows import identity, named, under_locations
from deckbuilder.tui.collection.table import Table
from deckbuilder.tui.dialogs.base import Dialog
from deckbuilder.tui.page import Page
from deckbuilder.tui.widgets.rows import Cell, Column, RowList

_WIDTH = 90


class _ListDialog(Dialog[None]):
    """As tall as its rows, where the screen has room."""

    CANCEL = "Close"
    DEFAULT_CSS = """
    _ListDialog RowList { height: auto; max-height: 60vh; }
    """

    def on_mount(self) -> None:
        self.query_one("#dialog").styles.width = _WIDTH

    def on_row_list_selected(self) -> None:
        self.action_cancel()


class WhereDialog(_ListDialog):
    """Every copy of every printing of a card's name."""

    def __init__(self, printing: Printing) -> None:
        super().__init__(f"Where is {printing.name}?")
        self._card = printing.name

    def body(self) -> ComposeResult:
        printings = stock.namesakes(self.workspace.catalogue, [self._card])
        self._found = listing.where(self.workspace, printings)
        if self._found.holdings:
            yield Static(plain(f"{self._found.summary}."), classes="hint")
        columns = Column("Qty", 4, right=True), Column("Id", 8), Column("Where")
        yield RowList(columns, self._cells, empty="You own no copy.")

    def on_mount(self) -> None:
        self.query_one(RowList).show(self._found.holdings)

    def _cells(self, holding: Holding) -> Sequence[Cell]:
        remarks = f"from {holding.location}" if not holding.free else "", holding.remark
        place = plain(self._found.place(holding), "" if holding.free else "blue")
        place += plain(f"  {'; '.join(filter(None, remarks))}", "dim")
        return str(holding.copies), holding.printing.id, place


class WalkDialog(_ListDialog):
    """The cards to pull or put back, by location, which stays up while the player does it."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("e", "print", "Print")]

    def __init__(self, title: str, pull: Sequence[Holding], put_back: Sequence[Holding]) -> None:
        super().__init__(title)
        self._pull, self._put_back = pull, put_back

    def body(self) -> ComposeResult:
        yield Static("Space ticks off a card, and e prints the list.", classes="hint")
        columns = Column(width=3, right=True), Column(width=8), Column(), Column()
        unsorted = [(column, None) for column in columns]
        yield Table(unsorted, self._cells, identity, checklist=True, classes=None)

    def buttons(self) -> ComposeResult:
        yield Button("Print…", action="screen.print")
        yield from super().buttons()

    def on_mount(self) -> None:
        pull = under_locations("Pull from", self._pull)
        self.query_one(RowList).show(pull + under_locations("Put back in", self._put_back))

    def action_print(self) -> None:
        from deckbuilder.services.collection.files import lists
        from deckbuilder.tui.collection.files.saving import ask_to_save

        page = next(s for s in reversed(self.app.screen_stack) if isinstance(s, Page))
        ask_to_save(page, lists.of_walk(self._title, self._pull, self._put_back))

    def _cells(self, holding: Holding) -> Sequence[Cell]:
        name = named(self.workspace.game, holding.printing)
        return str(holding.copies), holding.printing.id, name, holding.remark
