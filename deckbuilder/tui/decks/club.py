"""Club night: the verdicts on a folder of deck lists."""

from pathlib import Path
from typing import ClassVar

from rich.console import Group, RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Button, Static

from deckbuilder.drawing.text import plain
from deckbuilder.model.errors import UserError
from deckbuilder.services.decks import club
from deckbuilder.services.decks.club import ClubNight, Entrant
from deckbuilder.services.decks.exporting import Options
from deckbuilder.tui.decks.panel import contents_view
from deckbuilder.tui.decks.printing import AskPrinting, save_file
from deckbuilder.tui.dialogs.path import AskPath
from deckbuilder.tui.dialogs.questions import Choose
from deckbuilder.tui.page import Page
from deckbuilder.tui.widgets.rows import Cell, Column, RowList

_COLUMNS = (Column("File"), Column("Cards", 5, right=True), Column("Verdict", 10))
_OWN_FORMAT = "Each list's own"


def choose_folder(page: Page) -> None:
    def chosen(path: Path) -> None:
        page.app.push_screen(ClubPage(path if path.is_dir() else path.parent))

    hint = "The folder that holds everyone's deck list, one to a file."
    page.ask(AskPath("Check a folder of lists", "folder", hint=hint), chosen)


class ClubPage(Page):
    HELP = """Club night

    Each file in the folder is judged as a deck list, by the installed ban list unless you choose
    another. Nothing is added to your decks. After a player mends a file, read the folder again.

    Print makes one PDF, with a deck sheet for each list that could be read. A line such as
    "Player: Sam" in a list puts the name on its sheet.
    """
    AUTO_FOCUS = "RowList"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("e", "print", "Print the sheets"),
        Binding("F", "format", "Format"),
        Binding("f5", "read", "Read again"),
    ]

    def __init__(self, folder: Path) -> None:
        super().__init__(f"Club night: {folder.name}")
        self._folder = folder
        self._format: str | None = None
        self._banlist: Path | None = None
        self._night: ClubNight | None = None
        self._rows = RowList(_COLUMNS, _cells, key=lambda e: e.file, empty="", classes="panel")

    def body(self) -> ComposeResult:
        with Horizontal(classes="row toolbar"):
            yield Button("Print the sheets…", "primary", action="screen.print")
            yield Button("Format…", action="screen.format")
            yield Button("Ban list…", action="screen.banlist")
            yield Button("Read again", action="screen.read")
        yield Static("Reading…", id="summary")
        with Horizontal(classes="split"):
            yield self._rows
            yield VerticalScroll(Static(id="contents"), id="preview", classes="panel")

    def on_mount(self) -> None:
        self.action_read()

    def action_read(self) -> None:
        self._read(self._format, self._banlist)

    def action_format(self) -> None:
        def chosen(name: str) -> None:
            self._read(None if name == _OWN_FORMAT else name, self._banlist)

        names = [_OWN_FORMAT, *self.workspace.game.formats]
        dialog = Choose("Format", names, lambda name: (name.capitalize(),), current=self._format)
        self.ask(dialog, chosen)

    def action_banlist(self) -> None:
        dialog = AskPath("Ban list", hint="It is used for this check, and is not installed.")
        self.ask(dialog, lambda path: self._read(self._format, path))

    def action_print(self) -> None:
        if (night := self._night) is None:
            raise UserError("No list has been read.")

        def chosen(options: Options) -> None:
            def write(path: Path) -> tuple[str, ...]:
                event, paper = options.event, options.paper
                return club.export_sheets(self.workspace, night, path, True, event, paper)

            save_file(self, f"{options.event or self._folder.name} sheets", ".pdf", write)

        self.ask(AskPrinting("Deck sheets", event=True), chosen)

    def on_row_list_highlighted(self) -> None:
        if (entrant := self._rows.current) is None:
            return
        parts: list[RenderableType] = [plain(note, "dim") for note in entrant.notes]
        if sheet := entrant.sheet:
            parts.insert(0, contents_view(self.workspace.game, sheet.deck, sheet.verdict))
        else:
            parts.append(plain(entrant.error))
        names = (sheet.player, sheet.deck.name) if sheet else (entrant.file,)
        self.query_one("#preview").border_title = plain(": ".join(filter(None, names)))
        self.query_one("#contents", Static).update(Group(*parts))

    def _read(self, format: str | None, banlist: Path | None) -> None:
        """A choice that fails leaves the verdicts, and the rules that they name, as they were."""

        def show(night: ClubNight) -> None:
            self._night, self._format, self._banlist = night, format, banlist
            self.query_one("#summary", Static).update(
                plain(" ".join((night.summary, *night.notes)))
            )
            self._rows.show(night.entrants)

        def failed(error: Exception) -> None:
            if self._night is None:
                self.action_back()
            self.app.report(error)

        self.in_background(
            lambda watch: club.check_folder(self.workspace, self._folder, watch, format, banlist),
            show,
            failed=failed,
        )


def _cells(entrant: Entrant) -> tuple[Cell, ...]:
    size = str(entrant.sheet.verdict.size) if entrant.sheet else ""
    return entrant.file, size, Text(entrant.standing, "green" if entrant.legal else "bold red")
