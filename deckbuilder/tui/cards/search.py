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

from deckbuilder.drawing.cards import cost_legend
from deckbuilder.drawing.text import plain
from deckbuilder.model.deck import MAYBE, Deck
from deckbuilder.model.errors import UserError
from deckbuilder.model.fields import QuickFilter
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import counted
from deckbuilder.search import filters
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
        Binding("down", "to_results", "Results", priority=True),
        Binding("enter", "to_results(True)", "Results", priority=True, show=False),
        Binding("escape", "escape", "Leave the box, or clear the search", show=False),
    ]

    def __init__(self, searched: Callable[[], None]) -> None:
        super().__init__(classes="panel")
        self._searched = searched
        self.box = QueryBox(placeholder="Type a name, or words on the card")
        self.rows: RowList[Printing] = RowList(
            [Column("Name")],
            self._cells,
            key=lambda p: p.version,
            empty="Loading…",
            remember=True,
            id="results",
        )
        self._hint = Choices(id="search-hint", classes="steady")
        self._filter_line = Choices(id="filters", classes="steady")
        self._legend = Choices(id="legend")
        self._columns: CardColumns | None = None
        self._catalogue: Catalogue | None = None
        self._groups: dict[str, list[QuickFilter]] = {}
        self._sort = _BEST_MATCH
        self._last_good = ""
        self.count: int | None = None
        """The 3 of `3 Percy`: the copies that choosing a row stands for."""
        self._owned: Mapping[int, int] = {}
        self._listed: set[int] = set()
        # These three are by version.
        self._in_deck: Counter[str] = Counter()
        self._aside: Counter[str] = Counter()
        self._own: Counter[str] = Counter()

    @property
    def HELP(self) -> str:  # type: ignore[override]
        fields = "\n".join(f"  {f.name:<12} {f.help}" for f in cards.Finder(self.workspace).fields)
        return (
            "Finding cards\n\n"
            "Type part of a name; a typo or two does not matter. Words that name no card, such as "
            "draw, are looked for in the cards' text. Or click a filter, such as Kind, which "
            "writes the search for you. Down goes to the results, where Enter or + adds a "
            "card to the deck. Type 3 Percy and Enter to add three at once.\n\n"
            "Printings that play alike share a row. Own counts your copies of them all, and In "
            "those in the deck. The line under the list says what the symbols of a cost mean.\n\n"
            "To ask for more, write field:value, and Tab completes it. Numbers take : = < <= > >= "
            "and !=. A space means and. There are also or, - for not, (brackets) and "
            f'"quotes" round a value of several words. The fields are:\n\n{fields}'
        )

    def compose(self) -> ComposeResult:
        yield self.box
        yield self._hint
        yield self._filter_line
        yield self.rows
        yield self._legend

    def show(self, catalogue: Catalogue, deck: Deck | None, owned: Mapping[int, int]) -> None:
        self.box.finder = cards.Finder(self.workspace, by_version=True)
        entries = deck.entries if deck else ()
        self._in_deck, self._aside = Counter(), Counter()
        for entry in entries:
            counts = self._aside if entry.zone == MAYBE else self._in_deck
            counts[entry.printing.version] += entry.count
        listed = {entry.printing.key for entry in entries}
        fresh = catalogue is not self._catalogue or owned != self._owned
        if fresh:
            self._lay_out(catalogue, owned)
        # A row stands for the deck's printing, and a field such as `free` reads more than cards.
        stale = listed != self._listed or self._sort[1] or re.search("[:=<>]", self._last_good)
        self._listed = listed
        if fresh or stale:
            self._search(keep=True, again=True)
        self.rows.forget()

    def _lay_out(self, catalogue: Catalogue, owned: Mapping[int, int]) -> None:
        if catalogue is not self._catalogue:
            legend = cost_legend(catalogue)
            # The marks that are no letter stand in the frame, so that 80x24 has room for all.
            self._legend.show([(entry, None) for entry in legend if entry.plain[0].isupper()], " ")
            self.border_subtitle = Text(" ").join(e for e in legend if not e.plain[0].isupper())
            self._legend.display = bool(catalogue.game.cost_legend)
        self._catalogue, self._owned, self._own = catalogue, owned, Counter()
        for key, copies in owned.items():
            self._own[catalogue.by_key[key].version] += copies
        self._columns = CardColumns(catalogue, taken=13 if owned else 9, keep="Set")
        own = [Column("Own", 3)] * bool(owned)
        self.rows.columns = [*self._columns.columns, *own, LESS, Column("In", 2, True), MORE]
        self.rows.empty = "No card matches."
        self._groups = {}
        for item in (*catalogue.game.quick_filters(), *(_OWNING if owned else ())):
            self._groups.setdefault(item.group, []).append(item)

    def on_mount(self) -> None:
        # A watcher runs at once, unlike a message, so a key and its results share one frame.
        self.watch(self.box, "value", self._typed, init=False)

    def _typed(self) -> None:
        if self._catalogue:
            self._search()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "to_results" or self.screen.focused is self.box

    async def action_to_results(self, choose: bool = False) -> None:
        await self.box.caught_up()
        if choose and self.count:
            self.rows.action_select()
        else:
            self.screen.set_focus(self.rows)

    def on_row_list_highlighted(self) -> None:
        if self.count:
            self._hint.show(self._hints(None))

    def action_escape(self) -> None:
        if self.box.has_focus:
            self.screen.set_focus(self.rows)
        else:
            self.box.value = ""

    def choose_filter(self, group: str | None = None) -> None:
        items: list[QuickFilter | Heading] = []
        current = []
        for name, choices in self._groups.items():
            if group in (None, name):
                anything = QuickFilter(name, "Any", "")
                items += *[Heading(name)] * (group is None), anything, *choices
                current.append(filters.chosen(self.box.value, choices) or anything)

        def cells(item: QuickFilter) -> tuple[Cell, ...]:
            return "✓" * (item in current), item.label, plain(item.query, "dim")

        def chosen(item: QuickFilter) -> None:
            wanted = item if item.query else None
            self.box.put(filters.with_filter(self.box.value, self._groups[item.group], wanted))

        columns = [Column(width=1), Column(), Column()]
        first = current[0] if current else None
        self.ask(Choose(group or "Filter", items, cells, columns=columns, current=first), chosen)

    def choose_sort(self) -> None:
        sorts = [_BEST_MATCH]
        for field in cards.Finder(self.workspace).fields:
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
            self._search(again=True)

        self.ask(Choose("Sort by", sorts, lambda sort: sort[:1], current=self._sort), chosen)

    def _show_filters(self) -> None:
        """Each shows what the query asks of it, whether that was clicked or typed."""

        def label(name: str, chosen: str | None) -> Text:
            return plain(f"{chosen or name}▾", "bold reverse" if chosen else "blue")

        choices: list[Choice] = []
        for name, group in self._groups.items():
            item = filters.chosen(self.box.value, group)
            words = label(name, item.label if item else None)
            choices.append((words, partial(self.choose_filter, name)))
        choices.append((label("Sort", self._sort[1] and self._sort[0]), self.choose_sort))
        self._filter_line.show(choices)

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
        self._show_filters()

    def _list(self, query: str, keep: bool) -> None:
        finder = self.box.finder
        assert finder
        count, wanted = finder.split_count(query)
        listed, owned = self._listed, self._owned
        found = finder.search(
            wanted, self._sort[1], liking=lambda p: (p.key in listed, owned.get(p.key, 0))
        )
        self._last_good, self.count = query, count
        if keep or self.rows.cursor or found != self.rows.items:
            self.rows.show(found, keep=keep)
        self._searched()

    def _hints(self, problem: UserError | None) -> list[Choice]:
        if self.count and not problem and (printing := self.rows.current):
            return [(plain(f"Enter adds {self.count} × {printing.name}", "bold"), None)]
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
        count, aside = self._in_deck[printing.version], self._aside[printing.version]
        own = [plain(str(self._own[printing.version] or "·"), "dim")] if self._owned else []
        return [
            *self._columns.cells(printing, Text("maybe", "dim italic") if aside else None),
            *own,
            Text("−" if count or aside else "", "dim"),
            Text(str(count or ""), "bold yellow"),
            Text("+", "dim"),
        ]
