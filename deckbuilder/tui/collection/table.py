"""A list that sorts by any column, and whose rows can be ticked."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any, ClassVar, TypeVar

from textual import events
from textual.binding import Binding, BindingType
from textual.message import Message

from deckbuilder.drawing.text import plain
from deckbuilder.tui.dialogs.questions import Choose
from deckbuilder.tui.widgets.rows import Cell, Column, Heading, RowList

T = TypeVar("T")
Sort = Callable[[T], Any] | str | None
"""What a column sorts by: a key, or the name of an order that the list's owner supplies."""

HIDDEN = 10_000
"""As the width that a column needs, it keeps the column out of sight."""
_BOX = Column(width=3, button=True)
_TICKED, _UNTICKED = plain("[✓]", "bold green"), plain("[ ]", "dim")


class Table(RowList[T]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "tick", "Tick", tooltip="Tick this row, or untick it"),
        Binding("ctrl+a", "tick_all", "Select all the rows, or none", show=False),
        Binding("escape", "untick", "Untick all", show=False, system=True),
        Binding("S", "sort", "Sort", tooltip="Sort by a column. A click on its title does too"),
    ]

    class Resorted(Message):
        """`order` has changed, so the rows must be shown again."""

    class Ticked(Message):
        pass

    def __init__(
        self,
        columns: Sequence[tuple[Column, Sort[T]]],
        cells: Callable[[T], Sequence[Cell]],
        key: Callable[[T], Hashable],
        *,
        empty: str = "",
        ticks: bool = True,
        checklist: bool = False,
        classes: str | None = "fill",
    ) -> None:
        """The ticks of a `checklist` are work done, so Esc does not clear them."""

        def with_box(item: T) -> Sequence[Cell]:
            return _TICKED if self._all or key(item) in self._ticked else _UNTICKED, *cells(item)

        drawn = with_box if ticks else cells
        super().__init__((), drawn, key=key, empty=empty, remember=True, classes=classes)
        self._key, self._has_ticks, self._checklist = key, ticks, checklist
        self._ticked: dict[Hashable, T] = {}
        self._all = False
        """Every row is ticked, which takes no time however many there are."""
        self._unsorted: Sequence[T | Heading] = ()
        self._sorted_by: tuple[int, bool] | None = None
        self.set_columns(columns)

    @property
    def order(self) -> str:
        """The named order that is asked for, after a minus sign if it is reversed."""
        sort = self._sorts[self._sorted_by[0]] if self._sorted_by else None
        return "-" * self._sorted_by[1] + sort if self._sorted_by and isinstance(sort, str) else ""

    @property
    def is_sorted(self) -> bool:
        return self._sorted_by is not None

    @property
    def listed(self) -> list[T]:
        return [item for item in self.items if not isinstance(item, Heading)]

    @property
    def ticked(self) -> list[T]:
        return self.listed if self._all else list(self._ticked.values())

    @property
    def chosen(self) -> list[T]:
        """The ticked rows, or else the one under the cursor."""
        return self.ticked or ([] if self.current is None else [self.current])

    def set_columns(self, columns: Sequence[tuple[Column, Sort[T]]]) -> None:
        every = [(_BOX, None), *columns] if self._has_ticks else columns
        self._plain, self._sorts = [column for column, _ in every], [sort for _, sort in every]
        self._mark_title()

    def show(self, items: Sequence[T | Heading], *, keep: bool = True) -> None:
        """Ticks stay on rows that stay. A row that is new is never ticked."""
        if keep or self._all or self._ticked:
            self.forget()
        was = set(map(self._key, self.ticked)) if keep else set()
        self._all, self._unsorted = False, items
        if self.has_focus and bool(items) != bool(self.items):
            self.call_later(self.refresh_bindings)
        if self._sorted_by and callable(sort := self._sorts[self._sorted_by[0]]):
            runs = groupby(items, lambda item: isinstance(item, Heading))
            items = [
                item
                for headings, run in runs
                for item in (run if headings else sorted(run, key=sort, reverse=self._sorted_by[1]))  # type: ignore[arg-type]
            ]
        here = items[self.cursor] if keep and self.cursor < len(items) else Heading("")
        if (
            isinstance(here, Heading)
            or not self.current
            or self._key(here) != self._key(self.current)
        ):
            super().show(items, keep=keep)
        else:  # The cursor's row has not moved, so there is no need to look for it.
            self.items = items
            self.set_length(len(items) + self._header)
            self.move_to(self.cursor)
        self._ticked = {
            k: row for row in (self.listed if was else ()) if (k := self._key(row)) in was
        }

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {
            "tick": self._has_ticks and bool(self.items),
            "tick_all": self._has_ticks,
            "untick": (self._all or bool(self._ticked)) and not self._checklist,
            "sort": any(self._sorts) and bool(self.items),
        }.get(action, True)

    def action_tick(self, step: int = 1) -> None:
        if (item := self.current) is not None:
            ticks = {self._key(row): row for row in self.listed} if self._all else self._ticked
            if ticks.pop(self._key(item), None) is None:
                ticks[self._key(item)] = item
            self._drawn.pop(self._key(item), None)
            self._set_ticks(ticks)
            self.action_step(step)

    def action_tick_all(self) -> None:
        self.forget()
        self._set_ticks({}, every=not self._all)

    def action_untick(self) -> None:
        self.forget()
        self._set_ticks({})

    def action_sort(self) -> None:
        shown = [
            at for at, sort in enumerate(self._sorts) if sort and self._plain[at].needs < HIDDEN
        ]
        dialog = Choose(
            "Sort by",
            shown,
            lambda at: (self.columns[at].title,),
            current=self._sorted_by[0] if self._sorted_by else None,
            hint="Choose the same column again to reverse the order.",
        )
        self.ask(dialog, self._sort_by)

    def on_click(self, event: events.Click) -> None:
        spot, edge = event.get_content_offset(self), 0
        for at, width in self._widths().items() if spot and spot.y < self._header else ():
            if spot and edge < spot.x <= edge + width:
                self._sort_by(at)
            edge += width + 1

    def on_row_list_pressed(self, event: RowList.Pressed) -> None:
        event.stop()
        self.action_tick(step=0)

    def _sort_by(self, at: int) -> None:
        if self._sorts[at] is None:
            return
        self._sorted_by = at, self._sorted_by == (at, False)
        self._mark_title()
        if self.order:
            self.post_message(self.Resorted())
        else:
            self.show(self._unsorted)
            self.move_to(0)

    def _mark_title(self) -> None:
        columns = list(self._plain)
        if self._sorted_by:
            at, reverse = self._sorted_by
            columns[at] = replace(columns[at], title="▲▼"[reverse] + columns[at].title)
        self.columns = columns

    def _set_ticks(self, ticks: dict[Hashable, T], *, every: bool = False) -> None:
        self._ticked, self._all = ticks, every
        self.refresh()
        self.post_message(self.Ticked())
