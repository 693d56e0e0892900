"""The table's page: making moves, watching the computer's, and replaying a game."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.geometry import Size
from textual.timer import Timer

from deckbuilder.model.playtest import Lesson, Move, Option, TableCard
from deckbuilder.services import saved_games
from deckbuilder.services.play.table import Sitting
from deckbuilder.tui.cards.picture import open_picture
from deckbuilder.tui.dialogs.forms import Notice
from deckbuilder.tui.dialogs.questions import Choose, Confirm
from deckbuilder.tui.page import Page
from deckbuilder.tui.play.table.board import Board
from deckbuilder.tui.play.table.moves import Command, Moves
from deckbuilder.tui.play.table.reading import HandArt, Lessons, Log, Pile, Reader
from deckbuilder.tui.play.table.recite import Recite
from deckbuilder.tui.remedies import worded

PACES = {"Slow": 2.5, "Steady": 1.2, "Quick": 0.4, "At once": 0.0}
"""The seconds for which each of the computer's moves is shown."""
PACE_SETTING = "table pace"
_ROOMY = Size(120, 34)
_TALL = 46
_WHY_NOT = "Why not my other cards?"
_STRAY_KEY_SECONDS = 0.4
"""One Enter too many must not make the player's first move, or show the next player's hand."""


class TablePage(Page):
    HELP = """How to play

    You win by filling your Score, or by overcoming enough Sinnies. You lose if your deck runs out.

    Each turn you draw until you hold 5 cards. Then, in any order: add one power to your pool,
    play Lv.1 Animo into your small group, grow them, play one Story, attach cards, confront an
    opponent with a Sinnie, and discard what you do not want. Last, activate Animo: your powers pay
    their cost, and you score their ★ points. Spent powers are ready again next turn.

    While you face a Sinnie, your points go against its ★ first. If an Animo in your small group is
    the Sinnie's weakness, recite that Animo's verse to halve it.

      F Faith   H Hope   L Love   S Spirit   W Wisdom   P Worship   U any
      X Sinnie   T Story   E Equipment   N Hindrance   * Special Power
      In a cost: Fx discards the power, and H- shuffles it into your deck

    Only legal moves are listed. Choose one with a click, with the arrow keys and Enter, or by its
    number. Point at a card to read it, or press Tab. Every move is saved, so you can leave at any
    time and go on later.
    """
    AUTO_FOCUS = "Moves RowList"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("full_stop", "end_turn", "End turn"),
        Binding("u,ctrl+z", "undo", "Undo"),
        Binding("r,ctrl+y", "redo", "Redo", show=False),
        Binding("left_square_bracket", "step(-1)", "Previous"),
        Binding("right_square_bracket", "step(1)", "Next"),
        Binding("H", "hint", "Hint", tooltip="Ask what the computer would do"),
        Binding("I", "picture", "Picture", show=False, tooltip="See the card's picture large"),
        Binding("n", "deal", "New deal", tooltip="Shuffle the same decks again"),
        Binding("o", "pace", "Options", tooltip="How fast the computer's moves are shown"),
        Binding("l", "log", "Log", tooltip="Read all that has happened"),
    ]

    def __init__(self, sitting: Sitting) -> None:
        super().__init__("Table")
        self.sitting = sitting
        self._board, self._moves = Board(), Moves(self._choose)
        self._log, self._reader = Log(), Reader()
        self._art = HandArt()
        self._timer: Timer | None = None
        self._hurrying = self._running_on = False
        """Whether the computer's moves are being skipped, and whether a replay plays itself."""
        self._waiting = self._stalled = False
        """Whether it is the computer's move, and whether a dialog has held that up."""
        self._told = self._fresh = 0
        """How many lines of the log have been shown, and the first that is news."""

    def body(self) -> ComposeResult:
        yield self._board
        yield self._art
        yield Container(self._log, self._moves, self._reader, id="below")

    def on_mount(self) -> None:
        pace = self.workspace.setting(PACE_SETTING)
        self._pace = pace if pace in PACES else "Steady"
        self.on_resize()
        self._sit(self.sitting)
        if not (self.sitting.moves or saved_games.all_games(self.workspace)):
            self.notify("New to the game? Press ? for how to play.", timeout=6)

    def on_screen_resume(self) -> None:
        if self._stalled:
            self._draw()

    def on_resize(self) -> None:
        width, height = self.app.size
        self.set_class(width < _ROOMY.width or height < _ROOMY.height, "small")
        self.set_class(height >= _TALL, "tall")
        self._board.show(self.sitting.view.seats)
        self.call_after_refresh(self._follow_cursor)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("end_turn", "hint"):
            return not (self.sitting.replaying or self.sitting.over)
        if action in ("undo", "redo"):
            return not self.sitting.replaying
        return self.sitting.replaying if action == "step" else True

    def action_end_turn(self) -> None:
        options = self.sitting.view.options
        if ending := next((option for option in options if option.ends_turn), None):
            self._choose(ending)
        elif options:
            self.notify("Answer the question first.")

    def action_undo(self) -> None:
        if self.sitting.can_undo:
            self._change(self.sitting.undo)
        else:
            self.notify("There is nothing to undo.")

    def action_redo(self) -> None:
        if self.sitting.can_redo:
            self._change(self.sitting.redo)
        else:
            self.notify("There is nothing to redo.")

    def action_step(self, direction: int) -> None:
        self._step(self.sitting.redo if direction > 0 else self.sitting.undo)

    def action_hint(self) -> None:
        sitting, pool, moves = self.sitting, self.pool, self._moves
        if sitting.view.options and not moves.job.running:
            moves.rows.focus()
            moves.job.start("Thinking", lambda _: sitting.think(pool), moves.point_at)

    def action_picture(self) -> None:
        if self._reader.printing:
            open_picture(self, self._reader.printing)

    def action_deal(self) -> None:
        sitting = self.sitting
        if sitting.can_undo and not (sitting.over or sitting.replaying):
            question = Confirm("Start a new game?", "This one is kept in Your games.", "New game")
            self.ask(question, lambda _: self._sit(sitting.deal_again()))
        else:
            self._sit(sitting.deal_again())

    def action_pace(self) -> None:
        def chosen(pace: str) -> None:
            self._pace = pace
            self.workspace.prefer(PACE_SETTING, pace)

        self.ask(Choose("The computer's pace", list(PACES), current=self._pace), chosen)

    def action_log(self) -> None:
        sitting = self.sitting
        lines = (*map(worded, sitting.notes), *(sitting.game.log or sitting.view.log))
        self.app.push_screen(notice := Notice(f"The game of seed {sitting.game.deal.seed}", lines))
        notice.call_after_refresh(lambda: notice.query_one("VerticalScroll").focus().scroll_end())

    def action_back(self) -> None:
        if self._moves.job.running:
            self._moves.job.cancel()
        elif self._moves.opened:
            self._moves.action_close()
        else:
            super().action_back()

    def on_row_list_highlighted(self) -> None:
        self._follow_cursor()

    def on_board_pointed(self, event: Board.Pointed) -> None:
        if isinstance(card := event.thing, TableCard):
            self._reader.show(card.printing, card.refusal)

    def on_board_selected(self, event: Board.Selected) -> None:
        if not isinstance(card := event.thing, TableCard):
            self.app.push_screen(Pile(card))
        elif self._moves.open_card(card):
            self._moves.rows.focus()
        elif self.sitting.view.options:
            self.notify(card.refusal or f"{card.printing.name} has no move just now.", timeout=4)

    def _choose(self, option: Option) -> None:
        if recital := option.recital:
            dialog = Recite(recital.reference)
            self.ask(dialog, lambda said: self._make(option.move if said else recital.failed))
        else:
            self._make(option.move)

    def _make(self, move: Move) -> None:
        self._change(partial(self.sitting.make, move))

    def _sit(self, sitting: Sitting) -> None:
        self.sitting, self._running_on = sitting, False
        self._told = self._fresh = max(len(sitting.view.log) - 2, 0) if sitting.moves else 0
        self._reader.show(None)
        self.refresh_bindings()
        self._draw()

    def _change(self, change: Callable[[], object]) -> None:
        """A move that cannot be saved is still made, and is saved with the next."""
        try:
            with self.app.patiently(self.sitting.save):
                change()
        finally:
            self._draw()

    def _draw(self) -> None:
        sitting, view = self.sitting, self.sitting.view
        self.workers.cancel_group(self, "computer")
        self._stalled = False
        if self._timer:
            self._timer.stop()
        news = len(view.log) != self._told
        if news and not self._hurrying:
            self._fresh = self._told if self._told < len(view.log) else max(len(view.log) - 2, 0)
        self._told = len(view.log)
        self._hurrying &= sitting.policy is not None
        self.set_heading(f"{'Replay: ' * sitting.replaying}{view.moment}")
        self._board.show(view.seats)
        zones = (zone for row in view.seats[-1].rows for zone in row)
        self._art.show(next((zone.cards for zone in zones if zone.hand), ()))
        self._log.show(view.log, self._fresh, list(map(worded, sitting.notes)))
        self._reader.show(view.latest)
        self._moves.show(*self._offer())
        if sitting.changing_hands or (self._waiting and view.options):
            self._moves.ignore_keys(min(PACES[self._pace], _STRAY_KEY_SECONDS))
        self._waiting = sitting.policy is not None
        if sitting.over != self.has_class("over"):
            self.toggle_class("over").refresh_bindings()
        self._moves.set_class(sitting.over and view.winner in sitting.people, "won")
        self._moves.rows.focus()
        if sitting.policy is not None:
            self._after(news, self._think)
        elif self._running_on:
            self._running_on = sitting.can_redo
            self._after(news, partial(self._change, sitting.redo))

    def _after(self, news: bool, then: Callable[[], object]) -> None:
        """Once there has been time to read the news, if there is any, and no dialog hides it."""

        def go_on() -> None:
            self._stalled = not self.is_active
            if self.is_active:
                then()

        # A replay that played itself at once would only jump to its end.
        pace = PACES[self._pace] or PACES["Quick"] * self._running_on
        if pause := pace * (news and not self._hurrying):
            self._timer = self.set_timer(pause, go_on)
        else:
            self.call_later(go_on)

    def _think(self) -> None:
        sitting, moves, pool = self.sitting, self.sitting.moves, self.pool

        def make(move: Move) -> None:
            if self.sitting is sitting and sitting.moves is moves:
                self._make(move)

        if sitting.policy is not None:
            self.in_background(lambda _: sitting.think(pool), make, group="computer")

    def _offer(self) -> tuple[str, tuple[Option, ...], list[Command]]:
        sitting, view = self.sitting, self.sitting.view
        review: Command = ("See where a better move mattered", self._review)
        if sitting.replaying:
            commands: list[Command] = [
                ("Pause", self._step) if self._running_on else ("Watch", self._run_on),
                ("Next move", partial(self._step, sitting.redo)),
                ("Next turn", partial(self._step, sitting.next_turn)),
                ("Play on from here", lambda: self._sit(sitting.branch(len(sitting.moves)))),
            ]
            if not sitting.can_redo:
                commands[:3] = [("Back to the start", lambda: self._sit(sitting.replay()))]
            prompt = view.prompt if sitting.over else "This is a replay."
            return prompt, (), [*commands[: 1 if sitting.over else None], review]
        if view.chooser is None:
            replay: Command = ("Watch it again", lambda: self._sit(sitting.replay()))
            record = f" With this deck: {found}." if (found := sitting.record()) else ""
            return view.prompt + record, (), [review, ("Play again", self.action_deal), replay]
        if sitting.changing_hands:
            name = sitting.seats[view.chooser].name
            take: Command = ("Show my cards", partial(self._change, sitting.take_keyboard))
            return f"Pass the keyboard to the player of {name}.", (), [take]
        if sitting.policy:
            return view.prompt, (), [("Skip ahead", self._hurry)]
        cards = (card for row in view.seats[-1].rows for zone in row for card in zone.cards)
        why = [*dict.fromkeys(f"{c.printing.name}. {c.refusal}" for c in cards if c.refusal)]
        explain = partial(self._explain, why)
        return view.prompt, view.options, [(_WHY_NOT, explain)] * bool(why)

    def _hurry(self) -> None:
        self._hurrying, self._fresh = True, self._told
        self._draw()

    def _run_on(self) -> None:
        self._running_on = True
        self._change(self.sitting.redo)

    def _step(self, step: Callable[[], object] = lambda: None) -> None:
        """A replay stops playing itself."""
        self._running_on = False
        self._change(step)

    def _explain(self, reasons: list[str]) -> None:
        self.app.push_screen(Notice(_WHY_NOT, [f"· {reason}" for reason in reasons]))

    def _review(self) -> None:
        sitting, pool = self.sitting, self.pool

        def again(lesson: Lesson) -> None:
            self._sit(sitting.branch(lesson.moves_before))
            self.notify(f"The better move was: {lesson.better}", timeout=8)

        def show(lessons: list[Lesson]) -> None:
            names = [seat.name for seat in sitting.seats] * (len(sitting.people) > 1)
            self.ask(Lessons(lessons, names), again)

        self._step()
        self.run_job("Looking back over the game", partial(sitting.lessons, pool), show)

    def _follow_cursor(self) -> None:
        if (row := self._moves.rows.current) is None:
            return
        self._board.mark(frozenset().union(*(option.about for option in row.options)))
        if row.options and row.options[0].recital:
            self._reader.show(None, row.text.plain)  # The card's picture has the verse on it.
        elif row.options and (printing := row.options[0].printing or self._reader.printing):
            self._reader.show(printing, "" if self._moves.fits(row) else row.text.plain)
