"""Every state that a deck has had."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Button, Static

from deckbuilder.drawing.decks import changes_view
from deckbuilder.drawing.text import plain
from deckbuilder.model.deck import Deck
from deckbuilder.services.decks import history
from deckbuilder.services.decks.history import Revision
from deckbuilder.tui.decks.pages import DeckPage
from deckbuilder.tui.widgets.rows import Cell, Column, RowList

_COLUMNS = (
    Column("No.", 4, right=True),
    Column("When", 12, needs=56),
    Column("Change"),
    Column("Cards", 5, right=True),
    Column("", 6),
)


class HistoryPage(DeckPage):
    HELP = """History

    Each row is the deck after one change, the newest first. Restoring a state is itself a
    change, so nothing is ever lost.

    To set any two states side by side, mark one and move to the other.
    """
    AUTO_FOCUS = "RowList"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("r", "restore", "Restore", tooltip="Restore this state"),
        Binding("space", "mark", "Mark", tooltip="Mark this state, to compare others with it"),
    ]

    def __init__(self, deck: Deck) -> None:
        super().__init__("History", deck)
        self._rows = RowList(_COLUMNS, self._cells, empty="Loading…", classes="panel")
        self._revisions: dict[int, Revision] = {}
        self._marked: int | None = None

    def body(self) -> ComposeResult:
        with Horizontal(classes="row toolbar"):
            yield Button("Restore this state", action="screen.restore")
            yield Button("Mark, to compare", action="screen.mark")
        with Horizontal(classes="split"):
            yield self._rows
            yield VerticalScroll(Static(id="changes"), id="difference", classes="panel")

    def show(self) -> None:
        self.in_background(lambda _: history.history(self.workspace, self.deck), self._list)

    def on_row_list_highlighted(self) -> None:
        if (revision := self._rows.current) is None:
            return
        base = self._revisions.get(self._marked or revision.parent or 0)
        before = base.deck if base else Deck("", revision.deck.format)
        start = f"From {base.number}" if base else "From nothing"
        self.query_one("#difference").border_title = f"{start} to {revision.number}"
        changes = changes_view(self.workspace.game, before, revision.deck)
        if base and before.name != revision.deck.name:
            changes += plain(f"\nName: {before.name} → {revision.deck.name}")
        self.query_one("#changes", Static).update(changes)

    def action_mark(self) -> None:
        if revision := self._rows.current:
            self._marked = None if self._marked == revision.number else revision.number
            self._rows.move_to(self._rows.cursor)
            self._rows.focus()

    def action_restore(self) -> None:
        if revision := self._rows.current:
            if history.restore(self.workspace, self.deck, revision.number) == self.deck:
                self.notify("The deck is like that now.")
            else:
                self.notify(f"Restored state {revision.number}. Undo takes that back.")
            self.sync()

    def _list(self, revisions: list[Revision]) -> None:
        self._revisions = {revision.number: revision for revision in revisions}
        self._rows.show(revisions[::-1], keep=False)
        self._rows.move_to_first(lambda revision: revision.current)

    def _cells(self, revision: Revision) -> tuple[Cell, ...]:
        mark = "marked" if revision.number == self._marked else "now" * revision.current
        return (
            str(revision.number),
            Text(f"{revision.made_at:%d %b %H:%M}", "dim"),
            revision.description,
            str(revision.deck.size),
            Text(mark, "bold yellow"),
        )
