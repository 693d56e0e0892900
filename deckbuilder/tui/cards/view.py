"""The card under the cursor."""

import os

from rich.text import Text

from deckbuilder.drawing.cards import card_view
from deckbuilder.drawing.text import plain
from deckbuilder.model.game import Game
from deckbuilder.model.printing import Printing
from deckbuilder.search.catalogue import Catalogue
from deckbuilder.tui.widgets.drawing import Drawing


def card_label(game: Game, printing: Printing) -> Text:
    """A card's name after its coloured letter, for a row of a list."""
    mark = game.face(printing).badge
    ink = (
        "bold" if "NO_COLOR" in os.environ else f"bold {mark.colour}"
    )  # As a grey it is too faint.
    return Text.assemble(plain(mark.text, ink), " ", plain(printing.name))


class CardView(Drawing):
    HELP = """The card

    The letter on the band of colour gives the card's type or kind. Under the card are its growth
    line and its other versions, where * marks what differs from this one.
    """

    MOST_WIDTH = 64
    printing: Printing | None = None
    _catalogue: Catalogue | None = None

    def show(self, printing: Printing | None) -> None:
        catalogue = self.workspace.catalogue
        if (printing, catalogue) != (self.printing, self._catalogue):
            self.printing, self._catalogue = printing, catalogue
            self.scroll_y = self.scroll_target_y = 0
            self.draw(card_view(catalogue, printing) if printing else None)
