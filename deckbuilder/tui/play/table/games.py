"""The saved games: to go on with, to replay or to delete."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Button

from deckbuilder.drawing.text import plain
from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import UserError
from deckbuilder.services import decks, saved_games
from deckbuilder.services.play import table
from deckbuilder.services.play.table import Sitting
from deckbuilder.services.saved_games import Listed
from deckbuilder.tui.dialogs.questions import Confirm
from deckbuilder.tui.page import Page
from deckbuilder.tui.play.table.new_game import NewGame
from deckbuilder.tui.play.table.screen import TablePage
from deckbuilder.tui.widgets.rows import Cell, Column, RowList

_COLUMNS = (
    Column("Played", 10),
    Column(width=5, needs=100),
    Column("Decks"),
    Column("How it stands", 20, until=100),
    Column("How it stands", 36, needs=100),
)


def sit_down(page: Page, deck: Deck | None) -> None:
    """Ask who is to play, and open the table."""
    page.workspace.game.dealer()
    if not decks.names(page.workspace):
        raise UserError("There is no deck to play with yet.")
    page.ask(NewGame(deck), lambda sitting: page.app.push_screen(TablePage(sitting)))


class GamesPage(Page):
    HELP = """Your games

    Every game at the table is saved as it is played. Enter goes on with an unfinished one, and
    replays a finished one. A game keeps its own cards, so changing a deck does not change it.
    """
    AUTO_FOCUS = "RowList"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("n", "new", "New game"),
        Binding("x,delete", "delete", "Delete"),
    ]

    def __init__(self) -> None:
        super().__init__("Your games")
        empty = "No games yet. Press n to play one."
        self._rows = RowList(_COLUMNS, _cells, key=lambda game: game.name, empty=empty)

    def body(self) -> ComposeResult:
        with Horizontal(classes="row toolbar"):
            yield Button("New game", "primary", action="screen.new")
            yield Button("Open", action="screen.open")
            yield Button("Delete", action="screen.delete")
        yield self._rows

    def reload(self) -> None:
        self._rows.show(saved_games.all_games(self.workspace), keep=False)

    def on_row_list_selected(self) -> None:
        self.action_open()

    def action_new(self) -> None:
        sit_down(self, None)

    def action_open(self) -> None:
        if game := self._rows.current:
            self.app.push_screen(TablePage(table.resume(self.workspace, game.name)))

    def action_delete(self) -> None:
        if game := self._rows.current:

            def delete(_: bool) -> None:
                saved_games.delete(self.workspace, game.name)
                self.sync()

            what = game.summary.title if game.summary else game.name
            message = f"{what} will be gone for good, and will leave its decks' records."
            self.ask(Confirm("Delete this game?", message, "Delete"), delete)


def _cells(game: Listed) -> tuple[Cell, ...]:
    if (summary := game.summary) is None:
        return "", "", game.name, *[plain("Cannot be read", "red")] * 2
    day, time = f"{summary.saved_at.astimezone():%Y-%m-%d %H:%M}".split()
    return day, time, summary.title, summary.outcome, summary.outcome


def open_table(page: Page, wanted: Sitting | Deck | None) -> None:
    """Open at a game that is dealt, at a new one for a deck, or else at the saved games."""
    if isinstance(wanted, Sitting):
        page.app.push_screen(TablePage(wanted))
    elif wanted is None and saved_games.all_games(page.workspace):
        page.app.push_screen(GamesPage())
    else:
        sit_down(page, wanted)
