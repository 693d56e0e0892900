"""The tab that lists every change to the collection."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from deckbuilder.drawing.text import plain
from deckbuilder.services.collection import ledger
from deckbuilder.services.collection.ledger import LogEntry
from deckbuilder.tui.collection.pane import Pane
from deckbuilder.tui.collection.table import Table
from deckbuilder.tui.widgets.rows import Cell, Column

_AT_FIRST = 500
"""Entries to read. More are read when the cursor reaches the last, and all for a sort."""


class LogPane(Pane):
    TITLE = "Log"
    HELP = """The log

    Every change to the collection, the newest first. A whole import is one change.

    Any change can be undone while later ones stand, unless its copies have since been moved,
    removed or sleeved. An undone change can be made again.
    """
    DEFAULT_CSS = (
        "LogPane #whole { height: auto; max-height: 3; padding: 0 1; color: $text-muted; }"
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(
            "enter",
            "toggle_entry",
            "Undo or redo this one",
            priority=True,
            tooltip="Undo the change under the cursor, or make it again",
        ),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._rows = Table[LogEntry](
            [
                (Column("#", 5, right=True), lambda entry: entry.number),
                (Column("When", 16), lambda entry: (entry.made_at, entry.number)),
                (Column("Cards", 7, right=True), lambda entry: entry.copies),
                (Column("Change"), lambda entry: entry.label),
            ],
            _cells,
            lambda entry: entry.number,
            empty="Nothing has been changed yet.",
            ticks=False,
        )
        self._stay = False
        self._limit: int | None = _AT_FIRST

    def compose(self) -> ComposeResult:
        yield self._rows
        yield Static(id="whole")

    def reload(self) -> None:
        entries = ledger.history(self.workspace, self._limit)
        self._rows.show(entries, keep=self._stay or self._rows.cursor > 0)
        self._stay = False

    def on_row_list_highlighted(self) -> None:
        if self._limit and (self._rows.is_sorted or self._rows.cursor == self._limit - 1):
            self._limit = None if self._rows.is_sorted else self._limit * 4
            self.reload()
        entry = self._rows.current
        self.query_one("#whole", Static).update(plain(f"{entry.label}." if entry else ""))

    def action_toggle_entry(self) -> None:
        if entry := self._rows.current:
            act = ledger.redo if entry.undone else ledger.undo
            self.changed(act(self.workspace, entry.number))
            self._stay = True  # On this change, so that Enter again takes the undo back.


def _cells(entry: LogEntry) -> Sequence[Cell]:
    style = "dim" if entry.undone or entry.target else ""
    gain = plain(entry.gain, style or ("green" if entry.copies > 0 else "red"))
    return (
        plain(str(entry.number), style),
        plain(entry.when, "dim"),
        gain,
        plain(entry.label, style),
    )
