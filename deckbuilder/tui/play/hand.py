"""Opening hands."""

from itertools import zip_longest
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Button, Label, Static

from deckbuilder.drawing.text import plain
from deckbuilder.model.deck import Deck
from deckbuilder.model.printing import Printing
from deckbuilder.model.simulation import PlayOptions
from deckbuilder.services.play import simulations
from deckbuilder.tui.cards.columns import CardColumns
from deckbuilder.tui.cards.view import CardTile, CardView
from deckbuilder.tui.decks.pages import DeckPage
from deckbuilder.tui.remedies import worded
from deckbuilder.tui.widgets.numbers import NumberBox
from deckbuilder.tui.widgets.rows import RowList

_MOST_TILES = 7


class CardText(CardView):
    """It leaves the picture to the tiles, where there is room for those."""

    def picture_file(self, printing: Printing) -> Path | None:
        return None if self.screen.has_class("-tall") else super().picture_file(printing)


class HandPage(DeckPage):
    HELP = """Opening hand

    The same seed always deals the same hand: type one and press Enter to see it again.
    """
    AUTO_FOCUS = "RowList"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("n", "deal", "New deal")]

    def __init__(self, deck: Deck) -> None:
        super().__init__("Opening hand", deck)
        self._seed = NumberBox(None, 9)

    def body(self) -> ComposeResult:
        columns = CardColumns(self.workspace.catalogue, taken=2)
        with Horizontal(classes="row toolbar"):
            yield Button("New deal", "primary", action="screen.deal")
            yield from (Label("Seed"), self._seed)
        yield Horizontal(*(CardTile() for _ in range(_MOST_TILES)), id="tiles")
        with Horizontal(classes="split"):
            yield RowList[Printing](columns.columns, columns.cells, classes="panel")
            yield CardText()
        yield Static(id="notes", classes="hint")

    def show(self) -> None:
        self.action_deal(self._seed.number)

    def on_input_submitted(self) -> None:
        self.show()

    def on_row_list_highlighted(self, event: RowList.Highlighted) -> None:
        self.query_one(CardText).show(event.item)

    def action_deal(self, seed: int | None = None) -> None:
        hand = simulations.hand(self.workspace, self.deck, PlayOptions(), seed)
        self._seed.value = str(hand.seed)
        for tile, card in zip_longest(self.query(CardTile), hand.cards[:_MOST_TILES]):
            tile.display = card is not None
            tile.show(card)
        self.query_one(RowList).show(hand.cards, keep=False)
        self.query_one("#notes", Static).update(plain("\n".join(map(worded, hand.notes))))
