"""The base of the pages that play many games and chart how they went."""

from collections.abc import Callable
from dataclasses import replace
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Button, Label

from deckbuilder.model.errors import UserError
from deckbuilder.model.simulation import Watch
from deckbuilder.model.views import Report
from deckbuilder.services.play import simulations
from deckbuilder.tui.dialogs.forms import Notice
from deckbuilder.tui.page import Page
from deckbuilder.tui.widgets.job import JobBar
from deckbuilder.tui.widgets.numbers import NumberBox
from deckbuilder.tui.widgets.report import ReportView

GAMES = 10_000
"""The most that are played unasked."""


class BatchPage(Page):
    """A subclass gives `default_games`, `player`, `one_game` and `action_options`."""

    AUTO_FOCUS = "ReportView"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("g", "play", "Go again"),
        Binding("o", "options", "Options"),
        Binding("l", "log", "Log of one game", tooltip="Show one game, move by move"),
    ]

    def default_games(self) -> int:
        raise NotImplementedError

    def player(self, games: int, seed: int) -> Callable[[Watch], Report]:
        raise NotImplementedError

    def one_game(self, seed: int) -> list[str]:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        self._games = NumberBox(None, 7, id="games")
        self._seed = NumberBox(None, 9, "random", id="seed")
        self._last_seed = self._last_default = 0
        self._job, self._view = JobBar(), ReportView()
        self._view.charts_first = True
        with Horizontal(classes="row toolbar"):
            yield from (Label("Games"), self._games, Label("Seed"), self._seed)
            yield Button("Go", "primary", action="screen.play")
            yield Button("Options…", action="screen.options")
            yield Button("One game…", action="screen.log")
        yield from (self._job, self._view)

    def on_input_submitted(self) -> None:
        self.action_play()

    def on_job_bar_stopped(self) -> None:
        if self._view.report is None:
            self._view.say("No games were played. Press g to go again.")

    def action_play(self) -> None:
        if (default := min(self.default_games(), GAMES)) != self._last_default:
            self._games.value, self._last_default = str(default), default
        if not (games := self._games.number):
            raise UserError("Give the number of games to play.")
        self._last_seed = simulations.chosen_seed(self._seed.number)
        self._view.focus()
        play = self.player(games, self._last_seed)
        self._job.start("Playing", play, lambda report: self._view.show(replace(report, title="")))

    def action_log(self) -> None:
        seed = self._last_seed
        self.run_job(
            "Playing one game",
            lambda watch: self.one_game(seed),
            lambda lines: self.app.push_screen(Notice(f"The first game of seed {seed}", lines)),
        )

    def action_back(self) -> None:
        if self._job.running and self._view.report:
            self._job.cancel()
        else:
            super().action_back()
