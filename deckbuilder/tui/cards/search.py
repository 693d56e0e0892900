"""The catalogue: a query, quick filters and the cards that match."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical

from deckbuilder.drawing.text import plain
from deckbuilder.model.deck import MAYBE, Deck
from deckbuilder.model.errors import UserError
from deckbuilder.model.fields import QuickFilter
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import counted
from deckbuilder.search.catalogue import Catalogue
from deckbuilder.services import cards
from deckbuilder.tui.cards.columns import LESS, MORE, CardColumns
from deckbuilder.tui.cards.query import QueryBox
from deckbuilder.tui.dialogs.questions import Choose
from deckbuilder.tui.widgets.base import AppWidget
from deckbuilder.tui.widgets.choices import Choice, Choices
from deckbuilder.tui.widgets.rows import Cell, Column, Heading, RowList

_OWNING = (
    QuickFilter("Own", "Owned", "owned>0"),
    QuickFilter("Own", "Free to use", "free>0"),
    QuickFilter("Own", "Not owned", "owned=0"),
)
_BEST_MATCH = ("Best match", "")
_LAST_TERM = re.compile(r'"[^"]*"$|[^\s(:=-]+:?$')


class SearchPanel(Vertical, AppWidget):
    BINDINGS: ClassVar[list[BindingType]] = [
        # Priority moves the focus before the next key is sent on, however fast that comes.
        Binding("down,enter", "to_results", "Results", priority=True),
        Binding("escape", "escape", "Leave the box, or clear the search", show=False),
    ]

    def __init__(self, searched: Callable[[], None]) -> None:
        super().__init__(classes="panel")
        self._searched = searched
        self.box = QueryBox(placeholder="Search by name, or press F1 for more ways")
        self.rows: RowList[Printing] = RowList(
            [Column("Name")],
            self._cells,
            key=lambda p: p.key,
            empty="Loading…",
            remember=True,
            id="results",
        )
        self._hint, self._filter_line = (
            Choices(id="search-hint", classes="steady"),
            Choices(id="filters"),
        )
        self._columns: CardColumns | None = None
        self._catalogue: Catalogue | None = None
        self._filters: dict[str, QuickFilter] = {}
        self._passing: set[int] | None = None
        self._sort = _BEST_MATCH
        self._last_good = ""
        self._in_deck: Counter[int] = Counter()
        self._aside: Counter[int] = Counter()
        self._owned: Mapping[int, int] = {}

    @property
    def HELP(self) -> str:  # type: ignore[override]
        fields = "\n".join(f"  {f.name:<12} {f.help}" for f in cards.search_fields(self.workspace))
        return (
            "Finding cards\n\n"
            "Type part of a name; a typo or two does not matter. Or click a filter, such as Kind. "
            "Down goes to the results, where Enter or + adds a card to the deck.\n\n"
            "To ask for more, write field:value, and Tab completes it. Numbers take : = < <= > >= "
            "and !=. A space means and. There are also or, - for not, (brackets) and "
            f'"quotes" round a value of several words. The fields are:\n\n{fields}'
        )

    def compose(self) -> ComposeResult:
        yield self.box
        yield self._hint
        yield self._filter_line
        yield self.rows

    def show(self, catalogue: Catalogue, deck: Deck | None, owned: Mapping[int, int]) -> None:
        self._in_deck, self._aside = Counter(), Counter()
        for entry in deck.entries if deck else ():
            (self._aside if entry.zone == MAYBE else self._in_deck)[entry.printing.key] += (
                entry.count
            )
        fresh = catalogue is not self._catalogue or owned != self._owned
        if fresh:
            self._catalogue, self._owned = catalogue, owned
            self._columns = CardColumns(catalogue, taken=13 if owned else 9)
            own = [Column("Own", 3, right=True)] * bool(owned)
            self.rows.columns = [*self._columns.columns, *own, LESS, Column("In", 2, True), MORE]
            self.rows.empty = "No card matches."
        # Only a field, such as `deck:` or `free`, can depend on anything but the cards.
        if fresh or self._filters or self._sort[1] or re.search("[:=<>]", self._last_good):
            self._apply_filters(keep=True)
        self.rows.forget()

    def on_mount(self) -> None:
        # A watcher runs at once, unlike a message, so a key and its results share one frame.
        self.watch(self.box, "value", self._typed, init=False)

    def _typed(self) -> None:
        if self._catalogue:
            self._search()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "to_results" or self.screen.focused is self.box

    async def action_to_results(self) -> None:
        await self.box.caught_up()
        self.screen.set_focus(self.rows)

    def action_escape(self) -> None:
        if self.box.has_focus:
            self.screen.set_focus(self.rows)
        else:
            self.box.value = ""
            self._filters.clear()
            self._apply_filters()

    def choose_filter(self, group: str | None = None) -> None:
        items: list[QuickFilter | Heading] = []
        for name, filters in self._groups().items():
            if group in (None, name):
                items += [Heading(name)] * (group is None) + [
                    QuickFilter(name, "Any", ""),
                    *filters,
                ]

        def cells(item: QuickFilter) -> tuple[Cell, ...]:
            return "✓" * (item in self._filters.values()), item.label, plain(item.query, "dim")

        def chosen(item: QuickFilter) -> None:
            self._filters.pop(item.group, None)
            if item.query:
                self._filters[item.group] = item
            self._apply_filters()

        columns = [Column(width=1), Column(), Column()]
        current = self._filters.get(group or "")
        self.ask(Choose(group or "Filter", items, cells, columns=columns, current=current), chosen)

    def choose_sort(self) -> None:
        sorts = [_BEST_MATCH]
        for field in cards.search_fields(self.workspace):
            title = field.name.capitalize()
            if field.numbers:
                sorts += [
                    (f"{title}, low first", field.name),
                    (f"{title}, high first", f"-{field.name}"),
                ]
            elif field.name not in ("is", "text", "deck"):
                sorts.append((title, field.name))

        def chosen(sort: tuple[str, str]) -> None:
            self._sort = sort
            self._apply_filters()

        self.ask(Choose("Sort by", sorts, lambda sort: sort[:1], current=self._sort), chosen)

    def _groups(self) -> dict[str, list[QuickFilter]]:
        groups: dict[str, list[QuickFilter]] = {}
        for item in (*self.workspace.game.quick_filters(), *(_OWNING if self._owned else ())):
            groups.setdefault(item.group, []).append(item)
        return groups

    def _apply_filters(self, *, keep: bool = False) -> None:
        """Filters are a search of their own, so that a typed name still finds its card first."""
        self._filters = {g: item for g, item in self._filters.items() if g in self._groups()}
        query = " ".join(f"({item.query})" for item in self._filters.values())
        self._passing = {p.key for p in cards.search(self.workspace, query)} if query else None

        def label(name: str, chosen: str | None) -> Text:
            return plain(f"{chosen or name}▾", "bold reverse" if chosen else "blue")

        choices: list[Choice] = [
            (
                label(group, f.label if (f := self._filters.get(group)) else None),
                partial(self.choose_filter, group),
            )
            for group in self._groups()
        ]
        choices.append((label("Sort", self._sort[1] and self._sort[0]), self.choose_sort))
        self._filter_line.show(choices)
        self._search(keep=keep, again=True)

    def _search(self, *, keep: bool = False, again: bool = False) -> None:
        """A query that cannot be answered leaves the results of the last one that could."""
        problem = None
        try:
            self._list(self.box.value, keep)
        except UserError as error:
            problem = error
            if again:
                with suppress(UserError):  # It may name a deck that has since gone.
                    self._list(self._last_good, keep)
        self.box.point_at(problem)
        self._hint.show(self._hints(problem))

    def _list(self, query: str, keep: bool) -> None:
        found = cards.search(self.workspace, query, self._sort[1])
        if self._passing is not None:
            found = [printing for printing in found if printing.key in self._passing]
        self._last_good = query
        if keep or self.rows.cursor or found != self.rows.items:
            self.rows.show(found, keep=keep)
        self._searched()

    def _hints(self, problem: UserError | None) -> list[Choice]:
        if completions := self.box.completions():
            hints: list[Choice] = [(Text("Tab:", "dim"), None)]
            for query in completions:
                end = plain(found[0] if (found := _LAST_TERM.search(query)) else query, "yellow")
                taken = sum(words.cell_len + 2 for words, _ in hints)
                if len(hints) > 1 and taken + end.cell_len > self._hint.size.width:
                    break
                hints.append((end, partial(self.box.put, query)))
            return hints
        if problem:
            return [(plain(str(problem), "red"), None)]
        return [(Text(counted(len(self.rows.items), "card"), "dim"), None)]

    def _cells(self, printing: Printing) -> list[Cell]:
        assert self._columns
        count, aside = self._in_deck[printing.key], self._aside[printing.key]
        own = [plain(str(self._owned.get(printing.key) or "·"), "dim")] if self._owned else []
        return [
            *self._columns.cells(printing, Text("maybe", "dim italic") if aside else None),
            *own,
            Text("−" if count or aside else "", "dim"),
            Text(str(count or ""), "bold yellow"),
            Text("+", "dim"),
        ]
