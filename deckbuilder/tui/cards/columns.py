"""The columns that a list of cards has, in any game."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.text import Text

from deckbuilder.drawing.text import plain
from deckbuilder.model.printing import Printing
from deckbuilder.search.catalogue import Catalogue
from deckbuilder.tui.cards.view import card_label
from deckbuilder.tui.widgets.rows import Cell, Column

LESS, MORE = Column(width=1, button=True), Column(" ", width=1, button=True)
_SAMPLE = 1000
_WIDEST = 20
_LETTER = 2


class CardColumns:
    """The name, the game's own columns and the id. Where room is short, the narrow ones stay."""

    def __init__(self, catalogue: Catalogue, taken: int) -> None:
        """`taken` is the width of the list's other columns."""
        self._game = catalogue.game
        titles = (*self._game.list_columns, "Id")
        sample = catalogue.printings[:: len(catalogue.printings) // _SAMPLE + 1]
        rows = [titles, *map(self._facts, sample)]
        widths = [min(max(map(cell_len, cells)), _WIDEST) for cells in zip(*rows, strict=True)]
        names = sorted(cell_len(printing.name) for printing in sample) or [0]
        most_names = names[len(names) * 19 // 20]
        needs, room = {}, taken + _LETTER + min(most_names, _WIDEST + 4)
        for place in sorted(range(len(titles)), key=widths.__getitem__):
            needs[place] = room = room + widths[place] + 1
        self.columns = [
            Column("Name"),
            *(Column(title, widths[at], needs=needs[at]) for at, title in enumerate(titles)),
        ]

    def cells(self, printing: Printing, remark: Text | None = None) -> list[Cell]:
        *facts, id = self._facts(printing)
        name = card_label(self._game, printing)
        return [name + " " + remark if remark else name, *facts, plain(id, "dim")]

    def _facts(self, printing: Printing) -> Sequence[str]:
        return (*self._game.list_cells(printing), printing.id)
