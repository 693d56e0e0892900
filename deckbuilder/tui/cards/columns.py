"""The columns that a list of cards has, in any game."""

from collections.abc import Sequence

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

    Where room is short, the cost stays and then the narrow ones. With `sets`, so does the set,
    which the id replaces where that fits.
    """

    def __init__(self, catalogue: Catalogue, taken: int, *, sets: bool = False) -> None:
        """`taken` is the width of the list's other columns."""
        self._game = game = catalogue.game
        self._cost = game.list_columns.index(_COST) if _COST in game.list_columns else None
        titles = (*game.list_columns, "Set", "Id")
        sample = catalogue.printings[:: len(catalogue.printings) // _SAMPLE + 1]
        rows = [titles, *map(self._facts, sample)]
        widths = [min(max(map(cell_len, cells)), _WIDEST) for cells in zip(*rows, strict=True)]
        names = sorted(cell_len(printing.name) for printing in sample) or [0]
        room = taken + _LETTER + min(names[len(names) * 19 // 20], _WIDEST + 4)
        *others, set_at, id_at = range(len(titles))
        needs = dict.fromkeys((at for at in others if at == self._cost), 0) | {set_at: 0}
        room += sum(widths[at] + 1 for at in needs if sets or at != set_at)
        for at in sorted({*others, id_at} - needs.keys(), key=widths.__getitem__):
            more = widths[at] - widths[set_at] if sets and at == id_at else widths[at] + 1
            needs[at] = room = room + more
        until = {set_at: needs[id_at] if sets else 0}
        self.columns = [
            Column("Name"),
            *(
                Column(title, widths[at], needs=needs[at], until=until.get(at))
                for at, title in enumerate(titles)
            ),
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
