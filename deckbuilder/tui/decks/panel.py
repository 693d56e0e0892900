"""The open deck's cards, under their headings."""

from collections.abc import Hashable

from rich.console import Group, RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.widgets import Static

from deckbuilder.drawing.reports import findings_view, verdict_line
from deckbuilder.drawing.text import plain
from deckbuilder.model.deck import MAYBE, Deck, Entry, UnknownLine
from deckbuilder.model.game import Game
from deckbuilder.model.verdict import Verdict
from deckbuilder.search.catalogue import Catalogue
from deckbuilder.services.decks import overview
from deckbuilder.services.owned.ownership import DeckStock
from deckbuilder.tui.cards.columns import LESS, MORE, CardColumns
from deckbuilder.tui.cards.view import card_label
from deckbuilder.tui.decks.summary import DeckSummary
from deckbuilder.tui.widgets.base import AppWidget
from deckbuilder.tui.widgets.rows import Cell, Column, Heading, RowList

Line = Entry | UnknownLine


class DeckPanel(Vertical, AppWidget):
    HELP = """The deck

    Every change is saved at once, and can be undone even after you quit. A deck need not be
    legal to be saved. Enter lists all that you can do with a card, and − and + can be clicked.

    Type a number to set how many copies of a card the deck has, and * to add one of each level
    of its growth line. In the search box, 3 Percy and Enter adds three.

    A ! marks a card that a problem names. Cards on the maybeboard count toward nothing. If you
    keep a collection, Own is the copies of that version that you own. It has a ! if too few of
    them are free for this deck: the others are sleeved, lent or someone else's.

    The clock is the turn on which the deck wins, on average, when it plays alone: lower is
    faster. It is worked out again after each change, while the deck's size is legal. A difference
    smaller than the ± is chance. If another mix of powers is faster, advice appears below the
    deck, and A accepts it.
    """

    def __init__(self) -> None:
        super().__init__(classes="panel")
        self.rows: RowList[Line] = RowList([Column()], self._cells, key=_identity, id="entries")
        self._remarks = Static()
        self._columns: CardColumns | None = None
        self._laid_out_for: tuple[Catalogue, bool] | None = None
        self._faulty: set[str] = set()
        self._stock: DeckStock | None = None

    def compose(self) -> ComposeResult:
        yield DeckSummary()
        yield self.rows
        yield VerticalScroll(self._remarks, id="remarks", can_focus=False)

    def show(
        self,
        catalogue: Catalogue,
        deck: Deck | None,
        verdict: Verdict | None,
        grouping: str,
        stock: DeckStock | None,
    ) -> None:
        self._stock = stock
        if self._laid_out_for != (catalogue, stock is not None):
            self._laid_out_for = catalogue, stock is not None
            self._columns = CardColumns(catalogue, taken=11 if stock is None else 15)
            own = [] if stock is None else [Column("Own", 3, True)]
            self.rows.columns = [
                LESS,
                Column(width=2, right=True),
                MORE,
                *self._columns.columns,
                *own,
            ]
        legend = "! in Own: you need more · " if stock and stock.missing else ""
        self.border_subtitle = Text(f"{legend}by {grouping}" if deck else "")
        self.rows.empty = (
            "Find a card, and press Enter to add it." if deck else "Press n for a new deck."
        )
        self._faulty = {name for p in verdict.problems for name in p.cards} if verdict else set()
        lines: list[Line | Heading] = []
        remarks: list[RenderableType] = []
        if deck and verdict:
            if deck.unknown:
                lines += [Heading("Not recognised: Enter corrects one"), *deck.unknown]
            for group in overview.grouped(catalogue.game, deck, grouping):
                lines += [Heading(f"{group.heading} ({group.size})"), *group.entries]
            if verdict.problems or verdict.advice:
                remarks.append(findings_view(verdict.problems, verdict.advice, narrow=True))
            if deck.notes:
                remarks.append(plain(deck.notes, "italic"))
        self.rows.show(lines)
        self._remarks.update(Group(*remarks))
        self.query_one("#remarks").display = bool(remarks)

    def _cells(self, line: Line) -> list[Cell]:
        assert self._columns
        counter = [Text("−", "dim"), Text(str(line.count), "bold"), Text("+", "dim")]
        if isinstance(line, UnknownLine):
            return [*counter, plain(f"? {line.text}", "red"), *[""] * len(self.rows.columns)]
        remark = plain(" ".join(f"#{tag}" for tag in line.tags), "dim italic")
        if line.zone != MAYBE and line.printing.name in self._faulty:
            remark = Text.assemble(("! ", "bold red"), remark)
        cells = [*counter, *self._columns.cells(line.printing, remark)]
        if stock := self._stock:
            short = line.zone != MAYBE and stock.short(line.printing)
            owned = f"{'!' * bool(short)}{stock.owned(line.printing)}"
            cells.append(Text(owned, "bold yellow" if short else "dim"))
        return cells


def contents_view(game: Game, deck: Deck, verdict: Verdict) -> Group:
    """A deck to read and not to edit, under its problems."""
    parts: list[RenderableType] = [
        verdict_line(verdict),
        findings_view(verdict.problems, (), narrow=True),
    ]
    for group in overview.grouped(game, deck):
        parts.append(plain(f"{group.heading} ({group.size})", "bold blue"))
        parts += (Text(f"{e.count:>2} ") + card_label(game, e.printing) for e in group.entries)
    return Group(*parts, plain(deck.notes, "italic"))


def _identity(line: Line) -> Hashable:
    return (line.printing.key, line.zone) if isinstance(line, Entry) else line
