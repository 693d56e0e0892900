"""A word to click."""

from rich.text import Text
from textual.events import Click
from textual.widgets import Static

from deckbuilder.drawing.text import plain
from deckbuilder.tui.widgets.base import AppWidget


class Link(Static, AppWidget):
    """Runs an action. It takes no focus, so its action needs a key too."""

    ALLOW_SELECT = False

    def __init__(
        self, label: str | Text, action: str, *, id: str | None = None, classes: str | None = None
    ) -> None:
        super().__init__(plain(label) if isinstance(label, str) else label, id=id, classes=classes)
        self._click_action = action

    def on_click(self, event: Click) -> None:
        event.stop()
        self.app.call_later(self.app.run_action, self._click_action, self.screen)
