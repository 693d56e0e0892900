"""A box for the search language."""

import asyncio
from dataclasses import dataclass
from typing import ClassVar

from rich.highlighter import Highlighter
from rich.text import Text
from textual.binding import Binding, BindingType
from textual.events import Paste
from textual.geometry import Size
from textual.message import Message
from textual.reactive import Reactive
from textual.widgets import Input

from deckbuilder.search.query import QueryError
from deckbuilder.services import cards
from deckbuilder.tui.widgets.base import AppWidget


class _Fault(Highlighter):
    span = (0, 0)

    def highlight(self, text: Text) -> None:
        text.highlight_regex(r"(?i)(?<![^\s(-])[a-z]+(?=[:<>=]|!=)", "bold")
        text.stylize("underline red", *self.span)


class QueryBox(Input, AppWidget):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("tab", "complete", "Complete", show=False)]

    virtual_size = Reactive(Size(0, 0), layout=False)  # As in Lines: no layout for a keystroke.

    @dataclass
    class ListPasted(Message):
        """Several lines were pasted, which is no query."""

        text: str

    def __init__(self, value: str = "", placeholder: str = "") -> None:
        self._fault = _Fault()
        self.finder: cards.Finder | None = None
        """One that its owner keeps up to date, which spares each key a look at the database."""
        super().__init__(value, placeholder, self._fault)
        self.cursor_blink = False

    def completions(self) -> list[str]:
        finder = self.finder or cards.Finder(self.workspace)
        return [query for query in finder.completions(self.value) if query != self.value]

    def put(self, query: str) -> None:
        self.value = query
        self.action_end()

    async def caught_up(self) -> None:
        """Wait until the keys that were sent here have been typed."""
        done = asyncio.Event()
        if self.call_later(done.set):
            await done.wait()

    def point_at(self, error: Exception | None) -> None:
        self._fault.span = (error.start, error.end) if isinstance(error, QueryError) else (0, 0)
        self.refresh()

    def check_consume_key(self, key: str, character: str | None) -> bool:
        """Textual takes these for unprintable, and would offer their commands in the footer."""
        return key in ("plus", "minus", "slash") or super().check_consume_key(key, character)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """With nothing to complete, Tab moves on as it does everywhere."""
        return action != "complete" or bool(self.value and self.completions())

    def action_complete(self) -> None:
        self.put(self.completions()[0])

    def on_paste(self, event: Paste) -> None:
        if len(event.text.strip().splitlines()) > 1:
            event.prevent_default().stop()
            self.post_message(self.ListPasted(event.text))
