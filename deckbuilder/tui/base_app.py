"""What every page can count on: a workspace, worker processes, and errors shown as messages."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

from rich.terminal_theme import TerminalTheme
from textual import events
from textual.actions import SkipAction
from textual.app import App, ScreenStackError
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.notifications import SeverityLevel
from textual.widgets import Input
from textual.worker import WorkerFailed

from deckbuilder.analysis.workers import Workers
from deckbuilder.drawing.text import safe
from deckbuilder.model.errors import Cancelled
from deckbuilder.services.errors import PLAIN_ERRORS, Busy
from deckbuilder.services.workspace import Workspace
from deckbuilder.tui.remedies import worded
from deckbuilder.tui.themes import DARK, LIGHT, ansi_colours
from deckbuilder.tui.waiting import Waiting

POLL_SECONDS = 1.0
_HERE = Path(__file__).parent
_THEME = "tui-theme"
_ERROR_SECONDS = 8
_ERASERS = {"backspace": "delete_left", "delete": "delete_right", "ctrl+u": "delete_left_all"}


class DatabaseChanged(Message, bubble=False):
    """Sent to the page in view after a change, perhaps by another program."""


class BaseApp(App[None]):
    CSS_PATH = [_HERE / "base.tcss", *sorted(_HERE.glob("*/*.tcss"))]  # noqa: RUF012
    TITLE = "Animo deck builder"
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (120, "-medium"), (170, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (34, "-tall")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("question_mark,f1", "help", "Help", show=False),
        Binding("ctrl+t", "toggle_theme", "Light or dark", show=False),
        Binding("ctrl+q", "quit", "Quit", show=False, priority=True),
    ]

    def __init__(self, workspace: Workspace, pool: Workers) -> None:
        super().__init__()
        self.workspace = workspace
        self.kept: Workspace | None = None if workspace.demo else workspace
        """The player's own database, to go back to from the practice set."""
        self.pool = pool
        self.faults: list[BaseException] = []
        """The errors that were no user's doing."""
        self.animation_level = "none"
        self.ansi_theme_dark: TerminalTheme = ansi_colours(DARK)
        self.ansi_theme_light: TerminalTheme = ansi_colours(LIGHT)
        for theme in (DARK, LIGHT):
            self.register_theme(theme)
        self.theme = LIGHT.name if workspace.setting(_THEME) == LIGHT.name else DARK.name
        self._css_variables = self.get_css_variables()
        self.stylesheet.set_variables(self._css_variables)
        self._stamp = self.stamp()
        self.last_key = 0.0
        """When, by `time.monotonic`."""

    def refresh_css(self, animate: bool = True) -> None:
        """Textual would read every style again for each setting above."""
        if (variables := self.get_css_variables()) != self._css_variables:
            self._css_variables = variables
            super().refresh_css(animate)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and not event.is_forwarded:
            self.last_key = time.monotonic()
            box = self.focused
            if isinstance(box, Input) and (action := _ERASERS.get(event.key)):
                # As a binding it would go the long way, and letters typed later could overtake it.
                box.call_later(box.run_action, action)
                return
        await super().on_event(event)

    def on_mount(self) -> None:
        if self.kept:
            self.kept.database.hurry_this_thread()
        self.set_interval(POLL_SECONDS, lambda: self.run_worker(self.poll(), exclusive=True))

    def stamp(self) -> str:
        """Differs after any change, and after midnight, when a ban may begin."""
        return f"{date.today()} {self.workspace.stamp()}"

    async def poll(self) -> None:
        """Look for changes, in a thread: another program may hold the database for a while."""

        def look() -> str:
            if not (database := self.workspace.database).is_free(to_write=False):
                return self._stamp
            if (stamp := self.stamp()) != self._stamp:
                self.workspace.catalogue  # noqa: B018 (loads new cards before a page needs them)
                database.take_snapshot()
            return stamp

        # The player hears of a locked or missing database when they next ask something of it.
        with suppress(*PLAIN_ERRORS, ScreenStackError):
            if (stamp := await asyncio.to_thread(look)) != self._stamp:
                self._stamp = stamp
                self.screen.post_message(DatabaseChanged())

    def notify(
        self,
        message: str,
        *,
        title: str = "",
        severity: SeverityLevel = "information",
        timeout: float | None = None,
        markup: bool = False,
    ) -> None:
        """Messages hold the names of cards and decks, so they are never read as markup."""
        if all(shown.message != safe(message) for shown in self._notifications):
            super().notify(
                safe(message), title=safe(title), severity=severity, timeout=timeout, markup=False
            )

    def report(self, error: BaseException) -> None:
        if isinstance(error, WorkerFailed):
            error = error.error
        if isinstance(error, PLAIN_ERRORS):
            self.notify(worded(error), severity="error", timeout=_ERROR_SECONDS)
        elif not isinstance(error, Cancelled):
            self.faults.append(error)
            self.notify(
                f"{type(error).__name__}: {error}\nYour saved decks and cards are safe.",
                title="Something went wrong",
                severity="error",
                timeout=_ERROR_SECONDS,
            )

    @contextmanager
    def patiently(self, again: Callable[[], object]) -> Iterator[None]:
        """Work that meets another program's change is done `again` once that has ended."""
        commits = self.workspace.database.commits
        try:
            yield
        except Busy:
            if self.workspace.database.commits != commits or isinstance(self.screen, Waiting):
                raise  # A part of it was stored, and must not be stored twice.

            def waited(free: bool | None) -> None:
                if free:
                    self.call_later(again)

            self.push_screen(Waiting(self.workspace), waited)

    async def run_action(self, *args: Any, **kwargs: Any) -> bool:
        try:
            with self.patiently(partial(self.run_action, *args, **kwargs)):
                return await super().run_action(*args, **kwargs)
        except SkipAction:
            raise
        except Exception as error:
            self.report(error)
        return True

    def _handle_exception(self, error: Exception) -> None:
        """Textual calls this for an error in a timer, worker or callback, and would exit."""
        if self._task is asyncio.current_task():  # The app's own loop has ended, so it must.
            super()._handle_exception(error)
        else:
            self.report(error)

    def get_key_display(self, binding: Binding) -> str:
        """As it is written on the keyboard."""
        return super().get_key_display(binding).replace("^", "ctrl+").replace("⏎", "enter")

    def action_help_quit(self) -> None:
        self.notify("Press ctrl+q to quit.")

    def action_toggle_theme(self) -> None:
        self.theme = LIGHT.name if self.current_theme.dark else DARK.name
        self.workspace.prefer(_THEME, self.theme)
