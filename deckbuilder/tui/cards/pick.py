"""Choosing one card, by searching for it or from a few."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Input

from deckbuilder.drawing.text import safe
from deckbuilder.model.errors import UserError
from deckbuilder.model.printing import Printing
from deckbuilder.services import cards
from deckbuilder.tui.cards.columns import CardColumns
from deckbuilder.tui.cards.view import CardView
from deckbuilder.tui.dialogs.base import Dialog
from deckbuilder.tui.remedies import worded
from deckbuilder.tui.widgets.rows import Cell, Column, RowList


class PickCard(Dialog[Printing]):
    HELP = """Choosing a card

    Type part of a name, or any search. The arrow keys move through the matches, and Enter or a
    double click takes one.
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "step(-1)", "Up", show=False, system=True),
        Binding("down", "step(1)", "Down", show=False, system=True),
    ]

    def __init__(
        self,
        title: str,
        query: str = "",
        *,
        among: Sequence[Printing] | None = None,
        current: Printing | None = None,
    ) -> None:
        super().__init__(title, confirm="Choose", classes="large")
        self._query, self._among, self._current = query, among, current
        self._rows: RowList[Printing] = RowList([Column()], self._cells, empty="No card matches.")

    def body(self) -> ComposeResult:
        yield Input(safe(self._query), placeholder="Type a name, or words on the card")
        with Horizontal(classes="fill"):
            yield self._rows
            yield CardView()

    def on_mount(self) -> None:
        self._finder = cards.Finder(self.workspace)
        self._columns = CardColumns(self.workspace.catalogue, taken=2, keep="Id")
        self._rows.columns = self._columns.columns
        self._search(self._query)
        self._rows.move_to_first(lambda printing: printing == self._current)

    def on_input_changed(self, event: Input.Changed) -> None:
        if event.value != self._query:
            self._search(event.value)

    def on_row_list_highlighted(self, event: RowList.Highlighted) -> None:
        self.query_one(CardView).show(event.item)

    def on_row_list_selected(self) -> None:
        self.action_confirm()

    def action_step(self, rows: int) -> None:
        self._rows.action_step(rows)

    def answer(self) -> Printing | None:
        return self._rows.current

    def _search(self, query: str) -> None:
        self._query = query
        try:
            found = self._finder.search(query, retired=self._among is not None)
        except UserError as error:
            self.show_problem(worded(error))
            return
        if self._among is not None:
            ids = {printing.id for printing in found}
            found = [printing for printing in self._among if printing.id in ids]
        self.show_problem("")
        self._rows.show(found, keep=False)

    def _cells(self, printing: Printing) -> list[Cell]:
        return self._columns.cells(printing)
