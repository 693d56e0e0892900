"""Playing a deck alone many times, and the charts of how that went."""

from dataclasses import replace
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Button, Label

from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import UserError
from deckbuilder.model.simulation import PlayOptions, Watch
from deckbuilder.model.views import Report
from deckbuilder.services.play import simulations
from deckbuilder.tui.decks.pages import DeckPage
from deckbuilder.tui.dialogs.forms import Notice
from deckbuilder.tui.play.options import AskPlayOptions
from deckbuilder.tui.widgets.job import JobBar
from deckbuilder.tui.widgets.numbers import NumberBox
from deckbuilder.tui.widgets.report import ReportView

GAMES = 10_000
LOOKAHEAD_GAMES = 20


class GoldfishPage(DeckPage):
    HELP = """Goldfish

    The computer plays the deck over and over, as if against a goldfish that never gets in the
    way, and charts how the games went. More games give a steadier answer.

    The same seed gives the same games. Leave it blank for new ones each time.
    """
    AUTO_FOCUS = "ReportView"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("g", "play", "Play again"),
        Binding("o", "options", "Options"),
        Binding("l", "log", "One game", tooltip="Show one game, move by move"),
    ]

    def __init__(self, deck: Deck) -> None:
        super().__init__("Goldfish", deck)
        self._options = PlayOptions()
        self._games = NumberBox(GAMES, 7, id="games")
        self._seed = NumberBox(None, 9, "random", id="seed")
        self._last_seed = 0
        self._job, self._view = JobBar(), ReportView()
        self._view.charts_first = True

    def body(self) -> ComposeResult:
        with Horizontal(classes="row toolbar"):
            yield from (Label("Games"), self._games, Label("Seed"), self._seed)
            yield Button("Play", "primary", action="screen.play")
            yield Button("Options…", action="screen.options")
            yield Button("One game…", action="screen.log")
        yield self._job
        yield self._view

    def show(self) -> None:
        self.action_play()

    def on_input_submitted(self) -> None:
        self.action_play()

    def on_job_bar_stopped(self) -> None:
        if self._view.report is None:
            self._view.say("No games were played. Press g to play.")

    def action_play(self) -> None:
        if not (games := self._games.number):
            raise UserError("Give the number of games to play.")
        seed = self._last_seed = simulations.chosen_seed(self._seed.number)
        workspace, deck, options, pool = self.workspace, self.deck, self._options, self.pool

        def play(watch: Watch) -> Report:
            return simulations.goldfish(workspace, deck, options, games, seed, pool, watch)

        self._view.focus()
        self._job.start("Playing", play, lambda report: self._view.show(replace(report, title="")))

    def action_options(self) -> None:
        def chosen(options: PlayOptions) -> None:
            if (slow := options.policy == "lookahead") != (self._options.policy == "lookahead"):
                self._games.value = str(LOOKAHEAD_GAMES if slow else GAMES)
            self._options = options
            self.action_play()

        self.ask(AskPlayOptions(self.deck, self._options), chosen)

    def action_log(self) -> None:
        seed = self._last_seed
        self.run_job(
            "Playing one game",
            lambda watch: simulations.game_log(self.workspace, self.deck, self._options, seed)[0],
            lambda lines: self.app.push_screen(Notice(f"The first game of seed {seed}", lines)),
        )

    def action_back(self) -> None:
        if self._job.running and self._view.report:
            self._job.cancel()
        else:
            super().action_back()
