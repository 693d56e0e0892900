"""Asking for a line of text, a yes, or one of a list."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from textual.app import ComposeResult
from textual.events import Key
from textual.widgets import Input, Static

from deckbuilder.drawing.text import plain, safe
from deckbuilder.tui.dialogs.base import Dialog
from deckbuilder.tui.widgets.rows import Cell, Column, Heading, RowList

T = TypeVar("T")


class AskText(Dialog[str]):
    def __init__(
        self,
        title: str,
        value: str = "",
        *,
        hint: str = "",
        confirm: str = "OK",
        check: Callable[[str], object] | None = None,
    ) -> None:
        super().__init__(title, confirm=confirm, check=check, classes="form" * (len(value) > 50))
        self._value, self._hint = value, hint

    def body(self) -> ComposeResult:
        if self._hint:
            yield Static(plain(self._hint), classes="hint")
        yield Input(safe(self._value))

    def answer(self) -> str:
        return self.query_one(Input).value.strip()


class Confirm(Dialog[bool]):
    def __init__(self, title: str, message: str, confirm: str = "Yes") -> None:
        super().__init__(title, confirm=confirm)
        self._message = message

    def body(self) -> ComposeResult:
        yield Static(plain(self._message))

    def answer(self) -> bool:
        return True


class Choose(Dialog[T]):
    """One of some items, each drawn by `cells` as a row."""

    def __init__(
        self,
        title: str,
        items: Sequence[T | Heading],
        cells: Callable[[T], Sequence[Cell]] = lambda item: (str(item),),
        *,
        columns: Sequence[Column] = (Column(),),
        current: T | None = None,
        hint: str = "",
        keyed: bool = False,
        classes: str | None = None,
    ) -> None:
        """With `keyed`, each item is the key that chooses it."""
        super().__init__(title, classes=classes)
        self._keyed = keyed
        self._items, self._current, self._hint = items, current, hint
        self._rows = RowList(columns, cells, one_click=True, empty="There is nothing to choose.")

    def body(self) -> ComposeResult:
        if self._hint:
            yield Static(plain(self._hint), classes="hint")
        yield self._rows

    def on_mount(self) -> None:
        self._rows.show(self._items)
        self._rows.move_to_first(lambda item: item == self._current)

    def on_row_list_selected(self) -> None:
        self.action_confirm()

    def on_key(self, event: Key) -> None:
        if self._keyed and event.character in self._items:
            event.stop()
            self._rows.move_to_first(lambda item: item == event.character)
            self.action_confirm()

    def answer(self) -> T | None:
        return self._rows.current
