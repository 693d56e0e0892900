"""All the saved decks, and the deleted ones."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.events import Paste
from textual.message import Message
from textual.widgets import Button, Input, Static

from deckbuilder.drawing.text import plain
from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import UserError
from deckbuilder.model.text import fold
from deckbuilder.services import decks
from deckbuilder.services.decks import overview, verdicts
from deckbuilder.services.decks.overview import Listed
from deckbuilder.tui.decks import club, files, managing
from deckbuilder.tui.decks.editor import Editor
from deckbuilder.tui.decks.pages import OpensDecks
from deckbuilder.tui.decks.panel import contents_view
from deckbuilder.tui.dialogs.questions import Choose
from deckbuilder.tui.widgets.rows import Cell, Column, RowList

_TASKS: dict[str, Callable[["DecksPage"], None]] = {
    "new": managing.new,
    "paste": files.paste,
    "import": files.import_file,
    "rename": managing.rename,
    "owner": managing.choose_owner,
    "club": club.choose_folder,
    "copy": managing.copy,
    "delete": managing.delete,
    "differences": managing.differences,
    "export": files.export,
}


def browse(editor: Editor) -> None:
    editor.app.push_screen(DecksPage(editor.deck, editor.open_deck))


class DecksPage(OpensDecks):
    HELP = """Your decks

    Enter or a double click opens a deck in the editor. A deleted deck keeps its history, and
    can be restored at any time.
    """
    AUTO_FOCUS = "RowList"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("n", "task('new')", "New", tooltip="New deck"),
        Binding("f2", "task('rename')", "Rename"),
        Binding("C", "task('copy')", "Copy", tooltip="Save a copy"),
        Binding("x,delete", "task('delete')", "Delete"),
        Binding("D", "task('differences')", "Differences", tooltip="Differences from another"),
        Binding("e", "task('export')", "Export"),
        Binding("p", "play('table')", "Play", tooltip="Play a game with it"),
        Binding("j", "play('match')", "Match", tooltip="Match against other decks"),
        Binding("slash", "find", "Find", tooltip="Find a deck by name"),
        Binding("P", "task('paste')", "Paste a deck list", show=False),
        Binding("i", "task('import')", "Import a deck file", show=False),
        Binding("R", "undelete", "Restore a deleted deck", show=False),
        Binding("at", "task('owner')", "Owner", show=False),
        Binding("Y", "task('club')", "Club night: check a folder of lists", show=False),
        Binding("down", "to_list", show=False),
    ]

    @dataclass
    class Play(Message):
        """Asks for a deck to be played: in a `match`, or at the `table`."""

        where: str
        deck: Deck

    def __init__(self, current: Deck | None, opened: Callable[[Deck], object]) -> None:
        super().__init__("Your decks")
        self._start_key, self._opened = current and current.key, opened
        self._all: list[Listed] = []
        self._rows = RowList(
            _columns([]), self._cells, key=lambda row: row.deck.key, empty="Loading…"
        )

    def body(self) -> ComposeResult:
        with Horizontal(classes="row toolbar"):
            yield Button("Open", "primary", action="screen.open")
            yield Button("New", action="screen.task('new')")
            yield Button("Paste a list", action="screen.task('paste')")
            yield Button("Import a file", action="screen.task('import')")
            yield Button("Club night", action="screen.task('club')")
            yield Button("Deleted decks", action="screen.undelete")
        with Horizontal(classes="split"):
            yield Vertical(Input(placeholder="Find by name"), self._rows, classes="panel")
            yield VerticalScroll(Static(id="contents"), id="preview", classes="panel")

    def reload(self) -> None:
        self.in_background(lambda watch: overview.listing(self.workspace), self._list)

    def require_deck(self) -> Deck:
        if self._rows.current is None:
            raise UserError("There is no deck here. Press n for a new one.")
        return self._rows.current.deck

    def open_deck(self, deck: Deck) -> None:
        self.action_back()
        self._opened(deck)

    def on_input_changed(self) -> None:
        wanted = fold(self.query_one(Input).value)
        self._rows.empty = "No deck matches." if self._all else "No decks yet. Press n for one."
        self._rows.show([row for row in self._all if wanted in fold(row.deck.name)])

    def on_input_submitted(self) -> None:
        self.action_to_list()

    def on_row_list_selected(self) -> None:
        self.action_open()

    def on_row_list_highlighted(self) -> None:
        deck = self._rows.current and self._rows.current.deck
        self.query_one("#preview").border_title = plain(deck.name if deck else "")
        workspace = self.workspace
        contents = deck and contents_view(workspace.game, deck, verdicts.check(workspace, deck))
        record = self._rows.current and self._rows.current.record
        self.query_one("#preview").border_subtitle = f"Your games: {record}" if record else ""
        self.query_one("#contents", Static).update(contents or "")

    def on_paste(self, event: Paste) -> None:
        files.paste(self, event.text)

    def action_open(self) -> None:
        self.open_deck(self.require_deck())

    def action_task(self, name: str) -> None:
        _TASKS[name](self)

    def action_play(self, where: str) -> None:
        self.post_message(self.Play(where, self.require_deck()))

    def action_find(self) -> None:
        self.set_focus(self.query_one(Input))

    def action_to_list(self) -> None:
        self.set_focus(self._rows)

    def action_undelete(self) -> None:
        if not (deleted := decks.all_decks(self.workspace, deleted=True)):
            raise UserError("No deck has been deleted.")

        def restore(deck: Deck) -> None:
            restored = decks.undelete(
                self.workspace, deck, decks.free_name(self.workspace, deck.name)
            )
            self._start_key = restored.key
            self.notify(f"Restored {restored.name}.")

        columns = [Column("Name"), Column("Cards", 5, right=True)]
        dialog = Choose("Restore", deleted, lambda d: (d.name, str(d.size)), columns=columns)
        self.ask(dialog, restore)

    def _list(self, listed: list[Listed]) -> None:
        self._all, self._rows.columns = listed, _columns(listed)
        self.set_class(any(row.stock for row in listed), "crowded")
        self.on_input_changed()
        self._rows.move_to_first(lambda row: row.deck.key == self._start_key)
        self._start_key = None

    def _cells(self, row: Listed) -> tuple[Cell, ...]:
        missing = row.stock.missing if row.stock else 0
        cells: dict[str, Cell] = {
            "Name": row.deck.name,
            "Owner": row.deck.owner,
            "Format": plain(row.deck.format, "dim"),
            "Cards": str(row.deck.size),
            "Legal": Text("yes", "green") if row.legal else Text("no", "bold red"),
            "Won-lost": row.record.brief if row.record else "",
            "Sleeved": plain(row.sleeves, "dim" if row.sleeves == "no" else ""),
            "Missing": Text(str(missing), "yellow" if missing else "dim"),
        }
        return tuple(cells[column.title] for column in self._rows.columns)


def _columns(rows: list[Listed]) -> list[Column]:
    """Someone with no owners or no collection sees no column for them."""
    owner = min(max((len(row.deck.owner) for row in rows), default=0), 12)
    sleeves = min(max((len(row.sleeves) for row in rows if row.stock), default=0), 14)
    extras = [Column("Sleeved", max(sleeves, 7)), Column("Missing", 7, right=True)] * bool(sleeves)
    return [
        Column("Name"),
        *[Column("Owner", max(owner, 5))] * bool(owner),
        Column("Format", 13, needs=90 if extras else 60),
        Column("Cards", 5, right=True),
        Column("Legal", 5),
        *[Column("Won-lost", 8, right=True)] * any(row.record for row in rows),
        *extras,
    ]
