"""Waiting, without freezing, for another program to finish its change."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.screen import ModalScreen
from textual.widgets import Button, Static

from deckbuilder.services.workspace import Workspace

_LOOK_SECONDS = 0.1


class Waiting(ModalScreen[bool]):
    """Answers whether the database came free. Meanwhile no cursor can move under the change."""

    AUTO_FOCUS = ""  # So that an Enter typed ahead cancels nothing.
    DEFAULT_CSS = "Waiting { align: center middle; background: $background 55%; }"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss(False)", "Cancel")]

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._database = workspace.database

    def compose(self) -> ComposeResult:
        with Vertical(id="dialog") as frame:
            frame.border_title = "One moment"
            yield Static("Another program is saving. Your change will be made when it finishes.")
            with Horizontal(id="dialog-buttons"):
                yield Button("Cancel my change", action="screen.dismiss(False)")

    def on_mount(self) -> None:
        self.app.bell()  # Someone who is entering a stack is looking at the cards.

        self.set_interval(_LOOK_SECONDS, self._look)

    def _look(self) -> None:
        if self.is_active and self._database.is_free():
            self.dismiss(True)
