"""The prompt and its answers. Several ways to do one thing share a row until it is opened."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widgets import Static

from deckbuilder.drawing.text import plain
from deckbuilder.model.playtest import Move, Option, TableCard
from deckbuilder.tui.widgets.base import AppWidget
from deckbuilder.tui.widgets.job import JobBar
from deckbuilder.tui.widgets.rows import Column, RowList

Command = tuple[str, Callable[[], object]]
_DIGITS = "123456789"
_MARGINS = 5
"""The columns of a row that the cursor, the number and the scroll bar take."""


@dataclass(frozen=True, slots=True)
class Row:
    text: Text
    do: Callable[[], object]
    options: Sequence[Option] = ()
    """Those that it makes, or opens."""


class MoveRows(RowList[Row]):
    def on_mouse_move(self, event: events.MouseMove) -> None:
        """One click makes a move, so pointing is how a mouse reads its card first."""
        if (spot := event.get_content_offset(self)) is not None:
            place = spot.y + self.scroll_offset.y
            if place != self.cursor and place < len(self.items):
                self.move_to(place)


class Moves(Vertical, AppWidget):
    DEFAULT_CSS = """
    Moves > #prompt { height: auto; padding: 0 1; text-style: bold; }
    Moves.won > #prompt { color: $success; }
    Moves > RowList { height: 1fr; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(key, f"number({key})", show=False) for key in _DIGITS),
        Binding("left,backspace", "close", "Back to all the moves", show=False),
    ]

    def __init__(self, choose: Callable[[Option], object]) -> None:
        super().__init__(classes="panel")
        self._choose = choose
        self._prompt, self.job = Static(id="prompt"), JobBar()
        self.rows = MoveRows([Column(width=1), Column()], self._cells, one_click=True)
        self._question = ""
        self._options: Sequence[Option] = ()
        self._commands: Sequence[Command] = ()
        self._hinted: Option | None = None
        self._again: str | None = None
        self._deaf_until = 0.0
        self.opened = False

    def compose(self) -> ComposeResult:
        yield from (self._prompt, self.rows, self.job)

    def show(self, prompt: str, options: Sequence[Option], commands: Sequence[Command]) -> None:
        """A list of ways stays open while it has more, as for discarding several cards."""
        self.job.cancel()
        # Stepping through a replay by Enter needs the cursor to stay on its row.
        stays = not options and [c[0] for c in commands] == [c[0] for c in self._commands]
        place = self.rows.cursor
        self._question, self._options, self._commands = prompt, options, commands
        self._hinted = None
        again, self._again = self._ways().get(self._again), None
        if again:
            self._open_ways(again)
        else:
            self.action_close()
            self.rows.move_to(place if stays else 0)

    def action_close(self) -> None:
        rows = [self._row(ways) for ways in self._ways().values()]
        self.opened = False
        self._list(plain(self._question), rows + [Row(plain(t), do) for t, do in self._commands])

    def open_card(self, card: TableCard) -> bool:
        """List only the moves of one card, if it has any, under why it has no others."""
        if found := [option for option in self._options if card.key in option.about]:
            prompt = plain(card.refusal, "yellow") if card.refusal else plain(self._question)
            self._open(prompt, [self._row([option]) for option in found])
        return bool(found)

    def point_at(self, move: Move) -> None:
        """Put the cursor on the hinted option."""
        self._hinted = hinted = next(option for option in self._options if option.move == move)
        self.action_close()
        self.rows.move_to_first(lambda row: hinted in row.options)
        if (row := self.rows.current) and len(row.options) > 1:
            row.do()
            self.rows.move_to_first(lambda row: hinted in row.options)

    def ignore_keys(self, seconds: float) -> None:
        self._deaf_until = time.monotonic() + seconds

    def fits(self, row: Row) -> bool:
        return row.text.cell_len + len(self._tail(row)) <= self.rows.size.width - _MARGINS

    def action_number(self, number: int) -> None:
        if number <= len(self.rows.items):
            self.rows.move_to(number - 1)
            self.rows.action_select()

    def on_row_list_selected(self, event: RowList.Selected) -> None:
        # A second press can be on its way while the first changes the rows.
        if (
            any(row is event.item for row in self.rows.items)
            and time.monotonic() >= self._deaf_until
        ):
            event.item.do()

    def _ways(self) -> dict[object, list[Option]]:
        ways: dict[object, list[Option]] = {}
        for option in self._options:
            ways.setdefault(option.label if option.detail else option.move, []).append(option)
        return ways

    def _choose_way(self, option: Option) -> None:
        if self._hinted is None:
            self._again = option.label
        self._choose(option)

    def _row(self, ways: list[Option]) -> Row:
        if len(ways) == 1:
            return Row(plain(str(ways[0])), partial(self._choose, ways[0]), ways)
        return Row(plain(f"{ways[0].label}…"), partial(self._open_ways, ways), ways)

    def _open_ways(self, ways: list[Option]) -> None:
        rows = [Row(plain(way.detail), partial(self._choose_way, way), (way,)) for way in ways]
        self._open(plain(f"{ways[0].label}… ") + plain(ways[0].advice, "not bold dim"), rows)

    def _open(self, prompt: Text, rows: list[Row]) -> None:
        self.opened = True
        self._list(prompt, [*rows, Row(Text("‹ All moves", "dim"), self.action_close)])

    def _list(self, prompt: Text, rows: list[Row]) -> None:
        self._prompt.update(prompt)
        self.rows.show(rows, keep=False)

    def _tail(self, row: Row) -> str:
        """It is shown even where the row's own words are cut short."""
        return " ← hint" if self._hinted in row.options else " ›" * (len(row.options) > 1)

    def _cells(self, row: Row) -> tuple[Text, Text]:
        place = next(at for at, each in enumerate(self.rows.items) if each is row)
        text, tail = row.text.copy(), self._tail(row)
        text.truncate(max(self.rows.size.width - _MARGINS - len(tail), 1), overflow="ellipsis")
        text.append(tail)
        if self._hinted in row.options:
            text.stylize("yellow")
        return Text(_DIGITS[place : place + 1], "dim"), text
