"""What all dialogs share: a frame, buttons, and a place for what went wrong."""

from collections.abc import Callable
from typing import ClassVar, TypeVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.events import Click
from textual.screen import ModalScreen
from textual.widgets import Button, Static

from deckbuilder.drawing.text import plain
from deckbuilder.services.errors import PLAIN_ERRORS
from deckbuilder.tui.remedies import worded
from deckbuilder.tui.widgets.base import AppWidget

T = TypeVar("T")


class Dialog(ModalScreen[T | None], AppWidget):
    """A subclass gives `body`, and `answer` if it has a button to confirm with.

    `check` is given the answer before the dialog closes, and may store it. If it or `answer`
    raises a plain error, the dialog shows that and stays open, so nothing typed is lost.
    The class `large` makes a dialog fill most of the screen.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "cancel", "Cancel"),
        Binding("ctrl+s", "confirm", "Confirm"),
        Binding("question_mark,f1", "app.help", "Help", show=False),
    ]
    CANCEL = "Cancel"

    def __init__(
        self,
        title: str,
        *,
        confirm: str = "",
        check: Callable[[T], object] | None = None,
        classes: str | None = None,
    ) -> None:
        super().__init__(classes=classes)
        self._title, self._confirm, self._check = title, confirm, check

    def compose(self) -> ComposeResult:
        with Vertical(id="dialog") as frame:
            frame.border_title = plain(self._title)
            yield from self.body()
            with Vertical(id="dialog-foot"):
                yield Static(id="problem")
                with Horizontal(id="dialog-buttons"):
                    yield from self.buttons()

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def buttons(self) -> ComposeResult:
        if self._confirm:
            yield Button(plain(self._confirm), "primary", id="confirm")
        yield Button(self.CANCEL, id="cancel")

    def answer(self) -> T | None:
        """What confirming gives. With None, the dialog stays open."""
        return None

    def show_problem(self, message: str) -> None:
        problem = self.query_one("#problem", Static)
        problem.update(plain(message))
        problem.display = bool(message)

    @on(Button.Pressed, "#confirm")
    def action_confirm(self) -> None:
        self.finish(self.answer)

    def finish(self, get_answer: Callable[[], T | None]) -> None:
        try:
            with self.app.patiently(lambda: self.call_later(self.finish, get_answer)):
                if not self.is_active or (answer := get_answer()) is None:
                    return
                if self._check:
                    self._check(answer)
                self.dismiss(answer)
        except PLAIN_ERRORS as error:
            self.show_problem(worded(error))

    @on(Button.Pressed, "#cancel")
    def action_cancel(self) -> None:
        if self.is_active:
            self.dismiss(None)

    def on_input_submitted(self) -> None:
        self.action_confirm()

    def on_click(self, event: Click) -> None:
        outside = not self.query_one("#dialog").region.contains_point(event.screen_offset)
        if outside and not self.query("Input, TextArea, JobBar"):
            self.action_cancel()
