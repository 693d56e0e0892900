"""Where copies are, and where they go."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.widgets import Static

from deckbuilder.drawing.text import plain
from deckbuilder.model.holding import Holding
from deckbuilder.model.printing import Printing
from deckbuilder.services.collection import listing
from deckbuilder.services.owned import stock
from deckbuilder.tui.collection.rows import named, under_locations
from deckbuilder.tui.dialogs.base import Dialog
from deckbuilder.tui.widgets.rows import Cell, Column, Heading, RowList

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
        remarks = f"from {holding.location}" if holding.deck else "", holding.remark
        place = plain(self._found.place(holding), "blue" if holding.deck else "")
        place += plain(f"  {'; '.join(filter(None, remarks))}", "dim")
        return str(holding.copies), holding.printing.id, place


class WalkDialog(_ListDialog):
    """The cards to pull or put back, by location, which stays up while the player does it."""

    def __init__(self, title: str, pull: Sequence[Holding], put_back: Sequence[Holding]) -> None:
        super().__init__(title)
        self._rows: list[Holding | Heading] = under_locations("Pull from", pull)
        self._rows += under_locations("Put back in", put_back)

    def body(self) -> ComposeResult:
        yield RowList(
            (Column(width=4, right=True), Column(width=8), Column(), Column()), self._cells
        )

    def on_mount(self) -> None:
        self.query_one(RowList).show(self._rows)

    def _cells(self, holding: Holding) -> Sequence[Cell]:
        name = named(self.workspace.game, holding.printing)
        return str(holding.copies), holding.printing.id, name, holding.remark
