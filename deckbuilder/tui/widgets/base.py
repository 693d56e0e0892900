"""The base of every page, dialog and panel."""

import asyncio
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from textual.message import Message
from textual.screen import Screen
from textual.widget import Widget

from deckbuilder.analysis.workers import Workers
from deckbuilder.model.simulation import Watch
from deckbuilder.services.workspace import Workspace
from deckbuilder.tui.base_app import BaseApp, DatabaseChanged

T = TypeVar("T")


class AppWidget(Widget):
    """Name it after the Textual class, as in `class Panel(Vertical, AppWidget)`.

    An error raised in a handler, an action or a callback becomes a message. `HELP`, in plain
    text, is what `?` shows while the widget or something in it has the focus.
    """

    if TYPE_CHECKING:

        @property
        def app(self) -> BaseApp: ...  # type: ignore[override]

    @property
    def workspace(self) -> Workspace:
        return self.app.workspace

    @property
    def pool(self) -> Workers:
        """The worker processes that all simulations share."""
        return self.app.pool

    def ask(self, dialog: Screen[T | None], then: Callable[[T], object]) -> None:
        """Open a dialog, and call `then` with its answer unless it was cancelled."""

        def answered(answer: T | None) -> None:
            if answer is not None:
                with self.app.patiently(lambda: self.call_later(answered, answer)):
                    then(answer)
                    self.screen.post_message(DatabaseChanged())

        self.app.push_screen(dialog, answered)

    def in_background(
        self,
        work: Callable[[Watch], T],
        then: Callable[[T], object],
        *,
        group: str = "background",
        failed: Callable[[Exception], object] | None = None,
        progress: Callable[[int, int], None] = lambda done, total: None,
    ) -> None:
        """Do `work` in a thread, and then give its result to `then` on the interface's own.

        Earlier work of the same group is cancelled, as is all work when this widget goes.
        `progress` is called in the thread.
        """

        async def run() -> None:
            stop = threading.Event()
            try:
                result = await asyncio.to_thread(work, Watch(progress, stop.is_set))
            except Exception as error:
                (failed or self.app.report)(error)
            else:
                then(result)
            finally:
                stop.set()

        self.run_worker(run, group=group, exclusive=True)  # type: ignore[arg-type]

    async def _on_message(self, message: Message) -> None:
        # Textual ends a widget's message loop at the first error that reaches it.
        try:
            with self.app.patiently(lambda: self.call_later(self._on_message, message)):
                await super()._on_message(message)
        except Exception as error:
            self.app.report(error)
