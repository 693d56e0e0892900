"""A box for a whole number."""

from textual.widgets import Input

from deckbuilder.tui.widgets.base import AppWidget


class NumberBox(Input, AppWidget):
    def __init__(
        self, value: int | None, digits: int, placeholder: str = "", *, id: str | None = None
    ) -> None:
        self._first = "" if value is None else str(value)
        super().__init__(None, placeholder, restrict=f"[0-9]{{0,{digits}}}", id=id)
        self.styles.width = max(digits + 1, len(placeholder)) + 2

    def on_mount(self) -> None:
        self.value = (
            self.value or self._first
        )  # An Input cannot be given one before there is an app.

    @property
    def number(self) -> int | None:
        return int(self.value) if self.value else None
