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
from deckbuilder.services.decks.history import Revision, Sitting
from deckbuilder.tui.decks.pages import DeckPage, OpensDecks
from deckbuilder.tui.dialogs.questions import AskText
from deckbuilder.tui.page import Page
from deckbuilder.tui.widgets.rows import Cell, Column, RowList

_COLUMNS = (
    Column("No.", 7, right=True, needs=70),
    Column("When", 12, needs=56),
    Column("Change"),
    Column("Cards", 5, right=True),
    Column("", 6),
)


class HistoryPage(DeckPage):
    HELP = """History

    Each row is the deck after a change, the newest first. The edits of one sitting share a row
    marked [+], and Enter shows them one by one. Restoring a state is itself a change, so nothing
    is ever lost.

    Name a state that you want to find again, such as the deck that you took to a tournament.
    To set any two states side by side, mark one and move to the other.
    """
    AUTO_FOCUS = "RowList"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("R", "restore", "Restore", tooltip="Restore this state"),
        Binding("f2", "name", "Name", tooltip="Name this state"),
        Binding("space", "mark", "Mark", tooltip="Mark this state, to compare others with it"),
    ]

    def __init__(self, deck: Deck) -> None:
        super().__init__("History", deck)
        self._rows = RowList(
            _COLUMNS, self._cells, key=lambda row: row.numbers, empty="Loading…", classes="panel"
        )
        self._revisions: dict[int, Revision] = {}
        self._unfolded: set[str] = set()
        self._inner: set[int] = set()
        self._marked: int | None = None

    def body(self) -> ComposeResult:
        with Horizontal(classes="row toolbar"):
            yield Button("Restore this state", action="screen.restore")
            yield Button("Name it…", action="screen.name")
            yield Button("Mark, to compare", action="screen.mark")
        with Horizontal(classes="split"):
            yield self._rows
            yield VerticalScroll(Static(id="changes"), id="difference", classes="panel")

    def show(self, cursor: int | None = None) -> None:
        def loaded(revisions: list[Revision]) -> None:
            self._revisions = {revision.number: revision for revision in revisions}
            self._list()
            self._rows.move_to_first(
                lambda row: row.last.number == cursor if cursor else row.last.current
            )

        self.in_background(lambda _: history.history(self.workspace, self.deck), loaded)

    def on_row_list_highlighted(self) -> None:
        if (row := self._rows.current) is None:
            return
        base = self._revisions[self._marked] if self._marked else row.before
        before, after = base.deck if base else Deck("", row.last.deck.format), row.last.deck
        title = f"Since {_called(base)}" if base and self._marked else "What changed"
        self.query_one("#difference").border_title = plain(title)
        changes = changes_view(self.workspace.game, before, after)
        if base and before.name != after.name:
            changes += plain(f"\nName: {before.name} → {after.name}")
        self.query_one("#changes", Static).update(changes)

    def on_row_list_selected(self, event: RowList.Selected) -> None:
        self._unfolded ^= {event.item.numbers}
        self._list()

    def action_mark(self) -> None:
        if row := self._rows.current:
            self._marked = None if self._marked == row.last.number else row.last.number
            self._rows.move_to(self._rows.cursor)
            self._rows.focus()

    def action_name(self) -> None:
        if row := self._rows.current:
            dialog = ask_revision_name(self, self.deck, row.last)
            self.ask(dialog, lambda _: self.show(row.last.number))

    def action_restore(self) -> None:
        if row := self._rows.current:
            if history.restore(self.workspace, self.deck, row.last.number) == self.deck:
                self.notify("The deck is like that now.")
            else:
                self.notify(f"Restored {_called(row.last)}. Undo takes that back.")
            self.sync()

    def _list(self) -> None:
        rows, self._inner = [], set()
        for sitting in reversed(history.sittings(list(self._revisions.values()))):
            rows.append(sitting)
            if len(sitting.revisions) > 1 and sitting.numbers in self._unfolded:
                for revision in reversed(sitting.revisions):
                    rows.append(Sitting((revision,), self._revisions.get(revision.parent or 0)))
                    self._inner.add(revision.number)
        self._rows.show(rows)

    def _cells(self, row: Sitting) -> tuple[Cell, ...]:
        last = row.last
        if len(row.revisions) > 1:
            fold = "[−] " if row.numbers in self._unfolded else "[+] "
        else:
            fold = "    " * (last.number in self._inner)
        name = plain(f"“{last.name}” " * bool(last.name), "bold")
        return (
            Text(row.numbers, "dim"),
            Text(f"{last.made_at:%d %b %H:%M}", "dim"),
            Text.assemble((fold, "dim"), name, plain(row.description)),
            str(last.deck.size),
            Text("marked" if last.number == self._marked else "now" * last.current, "bold yellow"),
        )


def ask_revision_name(page: Page, deck: Deck, revision: Revision | None = None) -> AskText:
    """Without a revision, for the deck as it is now."""
    number = revision.number if revision else None
    return AskText(
        "Name this state of the deck",
        revision.name if revision else "",
        hint="Such as Spring final. History can take you back to it.",
        check=lambda name: history.name_revision(page.workspace, deck, name, number),
    )


def name_present(page: OpensDecks) -> None:
    def named(name: str) -> None:
        page.notify(f"History now has “{name}”." if name else "This state has no name.")

    page.ask(ask_revision_name(page, page.require_deck()), named)


def _called(revision: Revision) -> str:
    return f"“{revision.name}”" if revision.name else f"the deck of {revision.made_at:%d %b %H:%M}"
