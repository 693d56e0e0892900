"""The columns that a list of cards has, in any game."""

from collections.abc import Sequence
from typing import Literal

from rich.cells import cell_len
from rich.text import Text

from deckbuilder.drawing.cards import cost_symbols
from deckbuilder.drawing.text import plain
from deckbuilder.model.printing import Printing
from deckbuilder.search.catalogue import Catalogue
from deckbuilder.tui.cards.view import card_label
from deckbuilder.tui.widgets.rows import Cell, Column

LESS, MORE = Column(width=1, button=True), Column(" ", width=1, button=True)
_COST = "Cost"
_SAMPLE = 1000
_WIDEST = 20
_LETTER = 2


class CardColumns:
    """The name, the game's own columns and the id.

    Where room is short, the cost stays, and the column to `keep`, and then the narrow ones. The set
    is shown only if it is kept, and only until the id fits.
    """

    def __init__(
        self, catalogue: Catalogue, taken: int, *, keep: Literal["", "Set", "Id"] = ""
    ) -> None:
        """`taken` is the width of the list's other columns."""
        self._game = game = catalogue.game
        self._cost = game.list_columns.index(_COST) if _COST in game.list_columns else None
        titles = (*game.list_columns, "Set", "Id")
        sample = catalogue.printings[:: len(catalogue.printings) // _SAMPLE + 1]
        rows = [titles, *map(self._facts, sample)]
        widths = [min(max(map(cell_len, cells)), _WIDEST) for cells in zip(*rows, strict=True)]
        names = sorted(cell_len(printing.name) for printing in sample) or [0]
        room = taken + _LETTER + min(names[len(names) * 19 // 20], _WIDEST + 4)
        width = {title: size + 1 for title, size in zip(titles, widths, strict=True)}
        needs = {title: 0 for title in titles if title in (_COST, keep)}
        room += sum(map(width.__getitem__, needs))
        for title in sorted((t for t in titles if t not in (*needs, "Set")), key=width.__getitem__):
            room += width[title] - (width["Set"] if (keep, title) == ("Set", "Id") else 0)
            needs[title] = room
        until = {"Set": needs["Id"] if keep == "Set" else 0}
        self.columns = [
            Column("Name"),
            *(Column(t, width[t] - 1, needs=needs.get(t, 0), until=until.get(t)) for t in titles),
        ]

    def cells(self, printing: Printing, remark: Text | None = None) -> list[Cell]:
        *facts, set, id = self._facts(printing)
        name = card_label(self._game, printing)
        cells: list[Cell] = [*facts, plain(set, "dim"), plain(id, "dim")]
        if self._cost is not None:
            cells[self._cost] = cost_symbols(self._game.face(printing).cost) or facts[self._cost]
        return [name + " " + remark if remark else name, *cells]

    def _facts(self, printing: Printing) -> Sequence[str]:
        return (*self._game.list_cells(printing), printing.id.partition("-")[0], printing.id)
