"""The playtest table's page: dealing, choosing, undoing and asking for a hint."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, Horizontal
from textual.geometry import Size
from textual.widgets import Static

from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import UserError
from deckbuilder.model.playtest import TableCard
from deckbuilder.model.simulation import PlayOptions
from deckbuilder.services.play import playtests
from deckbuilder.services.play.playtests import Position
from deckbuilder.tui.decks.pages import DeckPage
from deckbuilder.tui.dialogs.forms import Notice
from deckbuilder.tui.dialogs.questions import AskText, Confirm
from deckbuilder.tui.play.options import AskPlayOptions
from deckbuilder.tui.play.table.board import Board
from deckbuilder.tui.play.table.moves import Moves
from deckbuilder.tui.play.table.reading import Log, Pile, Reader, standing
from deckbuilder.tui.remedies import worded
from deckbuilder.tui.widgets.link import Link

_SEED_DIGITS = 18
_ROOMY = Size(120, 34)


class PlaytestScreen(DeckPage):
    HELP = """Playtest

    Play the deck by hand. The table keeps the rules, and asks whenever a card gives you a
    choice. Undo takes back anything, even a new deal.

    The seed decides the shuffle. Enter the same seed, with the same deck and options, to play
    the same game again. In the options you can go second, or face another deck.
    """
    DEFAULT_CSS = """
    PlaytestScreen #standing { width: 1fr; padding: 0 1; text-wrap: nowrap; }
    PlaytestScreen #seed { color: $text-muted; }
    PlaytestScreen #playmat {
        layout: grid; grid-size: 3; grid-columns: 3fr 4fr 3fr; grid-rows: 1fr 14;
    }
    PlaytestScreen Board { column-span: 3; height: 100%; }
    PlaytestScreen Log { border: round $border-blurred; padding: 0 1; }
    PlaytestScreen Reader { padding: 0 1; }
    PlaytestScreen Log:focus, PlaytestScreen Reader:focus { background: $surface; }
    PlaytestScreen .brief { display: none; }

    PlaytestScreen.small #playmat { grid-size: 2; grid-columns: 3fr 2fr; grid-rows: auto auto 1fr; }
    PlaytestScreen.small Board { column-span: 2; height: auto; min-height: 7; max-height: 46vh; }
    PlaytestScreen.small Log {
        column-span: 2; height: auto; min-height: 2; max-height: 17vh; border: none; color: $accent;
    }
    PlaytestScreen.small Reader { padding: 1 1 0 1; }
    PlaytestScreen.small .roomy { display: none; }
    PlaytestScreen.small .brief { display: block; }
    """
    AUTO_FOCUS = "Moves RowList"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("e", "end_turn", "End turn"),
        Binding("u,ctrl+z", "undo", "Undo"),
        Binding("r,ctrl+y", "redo", "Redo", show=False),
        Binding("h", "hint", "Hint", tooltip="Ask what the computer would do"),
        Binding("n", "deal", "New deal"),
        Binding("s", "seed", "Seed", show=False, tooltip="Play a seed from its start"),
        Binding("o", "options", "Options", tooltip="Go second, or face another deck"),
        Binding("l", "log", "Log", tooltip="Read all that has happened"),
    ]

    def __init__(self, deck: Deck) -> None:
        super().__init__("Playtest", deck)
        self._past: list[Position] = []
        """Ends with the position on the table."""
        self._undone: list[Position] = []
        afterwards = (
            ("Deal a new game", self.action_deal),
            ("Play this deal again", lambda: self.action_deal(self.position.seed)),
            ("Take back the last move", self.action_undo),
        )
        self._board, self._moves = Board(), Moves(self._choose, afterwards)
        self._log, self._reader = Log(), Reader()

    @property
    def position(self) -> Position:
        return self._past[-1]

    def body(self) -> ComposeResult:
        yield Horizontal(Static(id="standing"), Link("", "screen.seed", id="seed"), classes="row")
        yield Container(self._board, self._log, self._moves, self._reader, id="playmat")

    def on_resize(self) -> None:
        self.set_class(self.size.width < _ROOMY.width or self.size.height < _ROOMY.height, "small")
        self.call_after_refresh(self._follow_cursor)

    def show(self) -> None:
        if self._past:
            self.notify("The deck has changed. The next deal will use it.")
            return
        try:
            self._deal(PlayOptions(), None)
        except UserError:
            self.action_back()
            raise

    def action_deal(self, seed: int | None = None) -> None:
        self._deal(self.position.options, seed)

    def action_seed(self) -> None:
        hint = "The same seed always gives the same shuffle. The game starts again."
        dialog = AskText("Seed", str(self.position.seed), hint=hint, confirm="Deal", check=_seed)
        self.ask(dialog, lambda text: self.action_deal(_seed(text)))

    def action_options(self) -> None:
        position = self.position
        dialog = AskPlayOptions(self.deck, position.options, policy=False)
        self.ask(dialog, lambda options: self._deal(options, position.seed))

    def action_end_turn(self) -> None:
        options = self.position.view.options
        if (ending := next((at for at, o in enumerate(options) if o.ends_turn), None)) is not None:
            self._choose(ending)
        elif options:
            self.notify("Answer the question first.")

    def action_undo(self) -> None:
        if len(self._past) > 1:
            self._undone.append(self._past.pop())
            self._draw()
        else:
            self.notify("There is nothing to undo.")

    def action_redo(self) -> None:
        if self._undone:
            self._past.append(self._undone.pop())
            self._draw()
        else:
            self.notify("There is nothing to redo.")

    def action_hint(self) -> None:
        position, pool, moves = self.position, self.pool, self._moves
        if position.view.options and not moves.job.running:
            moves.rows.focus()
            moves.job.start("Thinking", lambda _: playtests.hint(position, pool), moves.point_at)

    def action_log(self) -> None:
        position = self.position
        lines = (*map(worded, position.notes), *position.view.log)
        self.app.push_screen(notice := Notice(f"The game of seed {position.seed}", lines))
        notice.call_after_refresh(lambda: notice.query_one("VerticalScroll").focus().scroll_end())

    def action_back(self) -> None:
        if self._moves.job.running:
            self._moves.job.cancel()
        elif self._moves.opened:
            self._moves.action_close()
        elif self._past and self.position.choices and self.position.view.options:
            message = f"The game is not kept. Its seed is {self.position.seed}."
            self.ask(Confirm("Leave the table?", message, "Leave"), lambda _: self.dismiss())
        else:
            super().action_back()

    def on_row_list_highlighted(self) -> None:
        self._follow_cursor()

    def on_board_pointed(self, event: Board.Pointed) -> None:
        if isinstance(event.thing, TableCard):
            self._reader.show(event.thing.printing)

    def on_board_selected(self, event: Board.Selected) -> None:
        if not isinstance(event.thing, TableCard):
            self.app.push_screen(Pile(event.thing))
        elif self._moves.open_card(event.thing):
            self._moves.rows.focus()
        else:
            self.notify(f"{event.thing.printing.name} has no move just now.", timeout=2)

    def _deal(self, options: PlayOptions, seed: int | None) -> None:
        self._go_to(playtests.deal(self.workspace, self.deck, options, seed))

    def _choose(self, option: int) -> None:
        self._go_to(playtests.choose(self.position, option))

    def _go_to(self, position: Position) -> None:
        self._past.append(position)
        self._undone.clear()
        self._draw()

    def _draw(self) -> None:
        position, view = self.position, self.position.view
        self.query_one("#standing", Static).update(standing(view))
        self.query_one("#seed", Link).update(f"Seed {position.seed}")
        self._board.show(view.rows)
        self._log.show(view.log, self._first_fresh_line(), list(map(worded, position.notes)))
        self._moves.show(view)
        self._moves.rows.focus()

    def _follow_cursor(self) -> None:
        if (row := self._moves.rows.current) is None:
            return
        options = [self.position.view.options[at] for at in row.options]
        self._board.mark(frozenset().union(*(option.about for option in options)))
        if printing := (options[0].printing if options else None) or self._reader.printing:
            self._reader.show(printing, "" if self._moves.fits(row) else row.text.plain)

    def _first_fresh_line(self) -> int:
        """Where the latest news begins. Answering a question may add no line."""
        this_game = self._past[-len(self.position.choices) - 1 :]
        lengths = [len(position.view.log) for position in this_game]
        return max((length for length in lengths if length < lengths[-1]), default=0)


def _seed(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= _SEED_DIGITS):
        raise UserError(f"A seed is a whole number of up to {_SEED_DIGITS} digits.")
    return int(text)
