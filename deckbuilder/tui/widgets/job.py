"""A long job's progress, with a way to stop it."""

import time
from collections.abc import Callable
from typing import TypeVar

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.message import Message
from textual.widgets import Button, Static

from deckbuilder.drawing.text import plain
from deckbuilder.model.simulation import Watch
from deckbuilder.tui.widgets.base import AppWidget

T = TypeVar("T")
_REDRAW_SECONDS = 0.1
_WAITING = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏"


class JobBar(Horizontal, AppWidget):
    """One line, hidden while there is no job."""

    class Stopped(Message):
        """The job was cancelled, or it failed and the player has been told."""

    running = False
    _label = ""
    _progress = (0, 0)

    def compose(self) -> ComposeResult:
        yield Static()
        yield Button("Cancel")

    def on_mount(self) -> None:
        self.display = self.running
        self.set_interval(_REDRAW_SECONDS, self._draw)

    def start(self, label: str, work: Callable[[Watch], T], then: Callable[[T], object]) -> None:
        """Run `work` in a thread, in place of any job that is still running."""

        def note(done: int, total: int) -> None:
            self._progress = done, total

        def finish(result: T) -> None:
            self.running = self.display = False
            then(result)

        def fail(error: Exception) -> None:
            self.app.report(error)
            self.cancel()

        self._label, self._progress = label, (0, 0)
        self.running = self.display = True
        self.in_background(work, finish, group="job", failed=fail, progress=note)

    def cancel(self) -> None:
        if self.running:
            self.running = self.display = False
            self.workers.cancel_group(self, "job")
            self.post_message(self.Stopped())

    def on_button_pressed(self, event: Button.Pressed) -> None:
        event.stop()
        self.cancel()

    def _draw(self) -> None:
        if not self.running:
            return
        view = self.query_one(Static)
        done, total = self._progress
        line = plain(f"{self._label} " if self._label else "")
        if total > 0:
            room = max(view.size.width - line.cell_len - len(" 100%"), 4)
            full = room * min(done, total) // total
            line += Text.assemble(("━" * full, "blue"), ("─" * (room - full), "dim"))
            line.append(f" {min(done / total, 1):.0%}")
        else:
            line.append(_WAITING[int(time.monotonic() / _REDRAW_SECONDS) % len(_WAITING)], "blue")
        view.update(line, layout=False)
