"""What the panes that search share: their options, their progress, and stopping early."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from threading import Event
from typing import ClassVar, TypeVar

from rich.console import Group
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widget import Widget
from textual.widgets import Button

from deckbuilder.analysis.tuning.trials import Control
from deckbuilder.analysis.tuning.wording import describe
from deckbuilder.drawing.reports import report_view
from deckbuilder.drawing.tuning import answer_view
from deckbuilder.model.deck import Deck
from deckbuilder.model.simulation import Watch
from deckbuilder.model.tuning import Move
from deckbuilder.model.views import Report
from deckbuilder.services import decks
from deckbuilder.services.tuning.requests import Request
from deckbuilder.tui.dialogs.questions import Confirm
from deckbuilder.tui.remedies import worded
from deckbuilder.tui.tuning.options import AskOptions, Options
from deckbuilder.tui.widgets.base import AppWidget
from deckbuilder.tui.widgets.job import JobBar
from deckbuilder.tui.widgets.report import ReportView

T = TypeVar("T")
_NEWS_SECONDS = 0.2
_NEWS_LINES = 12
_STOPPING = "Esc stops, and keeps the best so far."
_SO_FAR = "The best swaps so far, which have yet to be measured:"


class SearchBar(JobBar):
    """Its button ends a search with the best so far. A second press gives that up too."""

    def __init__(self) -> None:
        super().__init__()
        self.enough = Event()

    def stop(self) -> None:
        if self.enough.is_set():
            self.cancel()
        else:
            self.enough.set()
            self._label = "Measuring the best so far"

    def on_button_pressed(self, event: Button.Pressed) -> None:
        event.prevent_default().stop()
        self.stop()


class SearchPane(Vertical, AppWidget):
    """A subclass gives `controls` and `action_go`, which calls `search`."""

    TITLE = ""
    INTRODUCTION = ""
    GO = ""
    FIELDS: ClassVar[frozenset[str]] = frozenset({"goal", "seeker"})
    """The options that it takes, beyond those that all do."""
    SCOPED_CSS = False  # Some rules start from the page.
    DEFAULT_CSS = """
    SearchPane #accept { display: none; }
    SearchPane > .row { margin-top: 1; }
    Page.-short SearchPane > .row { margin-top: 0; }
    SearchPane > ReportView, SearchPane > StepsView { margin-top: 1; height: 1fr; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("g", "go", "Go"),
        Binding("o", "options", "Options"),
    ]

    def __init__(self, deck: Deck, games: int) -> None:
        super().__init__()
        self.deck = deck
        self.options = Options(Request(games))
        self.bar, self.view = SearchBar(), ReportView()
        self._news: list[str] = []
        self._news_shown: list[str] = []

    def compose(self) -> ComposeResult:
        with Horizontal(classes="row"):
            yield Button(self.GO, "primary", name="go")
            yield from self.controls()
            yield Button("Options…", name="options")
            yield Button("Accept", "primary", name="accept", id="accept")
        yield from self.more_controls()
        yield self.bar
        yield self.view

    def controls(self) -> ComposeResult:
        yield from ()

    def more_controls(self) -> ComposeResult:
        yield from ()

    def on_mount(self) -> None:
        self.call_after_refresh(self.clear)
        self.set_interval(_NEWS_SECONDS, self._show_news)

    @property
    def unaccepted(self) -> bool:
        """Whether leaving would lose a deck that the player waited for."""
        return False

    @property
    def played(self) -> Deck:
        """The deck, in the format that was chosen."""
        return decks.in_format(self.workspace, self.deck, self.options.format)

    def follow(self, deck: Deck) -> None:
        """The deck has changed, so what was found for it no longer holds."""
        stale, self.deck = deck.counted != self.deck.counted, deck
        if stale and not self.unaccepted and not self.bar.running:
            self.clear()

    def clear(self) -> None:
        self.say(" ".join(self.INTRODUCTION.split()) + "\n\nPress g to start.")

    def say(self, message: str) -> None:
        self.view.say(message)
        self.reveal(self.view)

    def show_report(self, report: Report) -> None:
        """The answer goes first, and how it was reached after it, since 24 lines hold little."""
        facts = () if report.charts else report.facts
        answer = replace(report, title="", notes=(), facts=() if facts else report.facts)
        remarks = Report("", facts=facts, notes=tuple(map(worded, report.notes)))
        self.view.draw(Group(answer_view(answer), "", report_view(remarks)))
        self.view.scroll_home(animate=False)
        self.reveal(self.view)

    def refresh_bindings(self) -> None:
        self.query_one("#accept").display = self.unaccepted
        super().refresh_bindings()

    def reveal(self, result: Widget) -> None:
        """Show one of the ways to give a result, and hide the others."""
        for each in self.query("ReportView, StepsView"):
            each.display = each is result
        self.take_focus()
        self.refresh_bindings()

    def take_focus(self) -> None:
        if self.display:
            (self.view if self.view.display else self.query_one("RowList")).focus()

    def search(self, label: str, work: Callable[[Control], T], then: Callable[[T], object]) -> None:
        if self.bar.running:
            return
        enough = self.bar.enough = Event()
        news = self._news = []
        self._news_shown, pool = [], self.pool

        def suggest(moves: Sequence[Move]) -> None:
            news[:] = [_SO_FAR, *map(describe, moves)] if moves else []

        def run(watch: Watch) -> T:
            return work(Control(pool, watch, enough.is_set, news.append, suggest))

        self.clear()
        self.say(_STOPPING)
        self.bar.start(label, run, then)

    def action_go(self) -> None:
        raise NotImplementedError

    def action_options(self) -> None:
        def chosen(options: Options) -> None:
            self.options = options
            self.take_focus()

        self.ask(AskOptions(self.deck, self.options, self.FIELDS), chosen)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        """A button is named for its action. Its own `action` would be looked for in its row."""
        self.take_focus()
        self.app.call_later(self.app.run_action, str(event.button.name), self)

    def on_input_submitted(self) -> None:
        self.action_go()

    def on_checkbox_changed(self) -> None:
        self.take_focus()

    def on_job_bar_stopped(self) -> None:
        self.clear()

    def _show_news(self) -> None:
        if self.bar.running and self._news != self._news_shown:
            self._news_shown = list(self._news)
            self.view.say("\n".join((_STOPPING, "", *self._news_shown[-_NEWS_LINES:])))


def leave(page: AppWidget, panes: list[SearchPane], back: Callable[[], object]) -> None:
    """What Esc does: stop a search, or else go back, asking first if a result would be lost."""
    if running := [pane for pane in panes if pane.bar.running]:
        running[0].bar.stop()
    elif any(pane.unaccepted for pane in panes):
        question = Confirm("Leave", "The deck that was found is not saved. Leave it?", "Leave")
        page.ask(question, lambda _: page.call_later(back))
    else:
        back()
