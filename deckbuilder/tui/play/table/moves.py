"""The prompt and its answers. Several ways to do one thing share a row until it is opened."""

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
from deckbuilder.model.playtest import Option, TableCard, TableView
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
    options: tuple[int, ...] = ()
    """Those of the view that it makes, or opens."""


class MoveRows(RowList[Row]):
    def on_mouse_move(self, event: events.MouseMove) -> None:
        """One click makes a move, so pointing is how a mouse reads its card first."""
        if (spot := event.get_content_offset(self)) is not None:
            place = spot.y + self.scroll_offset.y
            if place != self.cursor and place < len(self.items):
                self.move_to(place)


class Moves(Vertical, AppWidget):
    HELP = """Your move

    Only legal moves are listed. Choose one with a click, with the arrow keys and Enter, or by
    its number. A row that ends in › opens a list of the ways to do it.
    """
    DEFAULT_CSS = """
    Moves > #prompt { height: auto; padding: 0 1; text-style: bold; }
    Moves.won > #prompt { color: $success; }
    Moves > RowList { height: 1fr; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(key, f"number({key})", show=False) for key in _DIGITS),
        Binding("left,backspace", "close", "Back to all the moves", show=False),
    ]

    def __init__(self, choose: Callable[[int], object], afterwards: Sequence[Command]) -> None:
        """`afterwards` is what is offered once the game is over."""
        super().__init__(classes="panel")
        self._choose, self._afterwards = choose, afterwards
        self._prompt, self.job = Static(id="prompt"), JobBar()
        self.rows = MoveRows([Column(width=1), Column()], self._cells, one_click=True)
        self._question = ""
        self._options: Sequence[Option] = ()
        self._hinted: int | None = None
        self._again: str | None = None
        self.opened = False

    def compose(self) -> ComposeResult:
        yield from (self._prompt, self.rows, self.job)

    def show(self, view: TableView) -> None:
        """A list of ways stays open while it has more, as for discarding several cards."""
        self.job.cancel()
        self._question, self._options, self._hinted = view.prompt, view.options, None
        self.set_class(view.won, "won")
        again, self._again = self._ways().get(self._again), None
        if again:
            self._open_ways(again)
        else:
            self.action_close()

    def action_close(self) -> None:
        rows = [self._row(places) for places in self._ways().values()]
        self.opened = False
        self._list(self._question, rows or [Row(plain(text), do) for text, do in self._afterwards])

    def open_card(self, card: TableCard) -> bool:
        """List only the moves of one card, if it has any."""
        places = [at for at, option in enumerate(self._options) if card.key in option.about]
        if places:
            self._open(self._question, [self._row([at]) for at in places])
        return bool(places)

    def point_at(self, place: int) -> None:
        """Put the cursor on the hinted option."""
        self._hinted = place
        self.action_close()
        self.rows.move_to_first(lambda row: place in row.options)
        if (row := self.rows.current) and len(row.options) > 1:
            row.do()
            self.rows.move_to_first(lambda row: place in row.options)
        advice = plain(f"\nHint: {self._options[place]}", "yellow")
        self._prompt.update(plain(self._question) + advice)

    def fits(self, row: Row) -> bool:
        return row.text.cell_len <= self.rows.size.width - _MARGINS

    def action_number(self, number: int) -> None:
        if number <= len(self.rows.items):
            self.rows.move_to(number - 1)
            self.rows.action_select()

    def on_row_list_selected(self, event: RowList.Selected) -> None:
        # A second press can be on its way while the first changes the rows.
        if any(row is event.item for row in self.rows.items):
            event.item.do()

    def _ways(self) -> dict[object, list[int]]:
        ways: dict[object, list[int]] = {}
        for at, option in enumerate(self._options):
            ways.setdefault(option.label if option.detail else at, []).append(at)
        return ways

    def _choose_way(self, place: int) -> None:
        if self._hinted is None:
            self._again = self._options[place].label
        self._choose(place)

    def _row(self, places: list[int]) -> Row:
        option = self._options[places[0]]
        if len(places) == 1:
            return Row(plain(str(option)), partial(self._choose, places[0]), (places[0],))
        text = Text.assemble(plain(option.label), (f"… {len(places)} choices ›", "dim"))
        return Row(text, partial(self._open_ways, places), tuple(places))

    def _open_ways(self, places: list[int]) -> None:
        rows = [
            Row(plain(self._options[at].detail), partial(self._choose_way, at), (at,))
            for at in places
        ]
        self._open(f"{self._options[places[0]].label}…", rows)

    def _open(self, prompt: str, rows: list[Row]) -> None:
        self.opened = True
        self._list(prompt, [*rows, Row(Text("‹ All moves", "dim"), self.action_close)])

    def _list(self, prompt: str, rows: list[Row]) -> None:
        self._prompt.update(plain(prompt))
        self.rows.show(rows, keep=False)

    def _cells(self, row: Row) -> tuple[Text, Text]:
        place = next(at for at, each in enumerate(self.rows.items) if each is row)
        text = row.text.copy()
        if self._hinted in row.options:
            text.stylize("yellow")
        return Text(_DIGITS[place : place + 1], "dim"), text
