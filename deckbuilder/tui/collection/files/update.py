"""What an update from a file would do, shown before it is made."""

from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Button, Static

from deckbuilder.drawing.text import plain
from deckbuilder.model.holding import card_label
from deckbuilder.services.collection.files.importing import CardChange, Mode, Plan
from deckbuilder.tui.dialogs.base import Dialog
from deckbuilder.tui.widgets.rows import Cell, Column, RowList


class UpdateDialog(Dialog[Mode]):
    HELP = """Keeping up with a sheet

    Update makes the counts the file's: rows that were added come in, rows that were deleted go,
    and edited rows change. Cards that came from anywhere else stay, and so do sleeved and lent
    ones. Add again is for when you really own all the file's cards a second time.

    One undo in the collection takes back either.
    """
    AUTO_FOCUS = "RowList"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("a", "again", "Add again")]

    def __init__(self, update: Plan, warnings: list[str], adding: str) -> None:
        title = "Update the collection from this file?"
        super().__init__(title, confirm="Update" if update.delta else "", classes="large")
        self._update, self._warnings, self._adding = update, warnings, adding
        columns = Column(width=5, right=True), Column("Card", 30), Column("Owned", 9), Column()
        empty = "The collection is as the file has it."
        self._rows: RowList[CardChange] = RowList(columns, _cells, empty=empty, classes="fill")

    def body(self) -> ComposeResult:
        yield Static(plain("\n".join(self._warnings)), classes="hint")
        yield Static(plain(f"An update means {self._update.summary}.", "bold"))
        yield self._rows
        yield Static(id="change", classes="hint")

    def buttons(self) -> ComposeResult:
        *update, cancel = super().buttons()
        yield from (*update, Button(f"Add {self._adding} again", id="again"), cancel)

    def on_mount(self) -> None:
        self._rows.show(self._update.changes)

    def on_row_list_highlighted(self, event: RowList.Highlighted) -> None:
        self.query_one("#change", Static).update(plain(str(event.item or "")))

    def on_row_list_selected(self) -> None:
        self.action_confirm()

    def answer(self) -> Mode | None:
        return "update" if self._update.delta else None

    @on(Button.Pressed, "#again")
    def action_again(self) -> None:
        self.finish(lambda: "again")


def _cells(change: CardChange) -> tuple[Cell, ...]:
    gain = change.after - change.before
    mark = plain(f"{gain:+,}", "green" if gain > 0 else "bold red") if gain else ""
    return mark, card_label(change.printing), change.counts, plain(change.remark, "dim")
