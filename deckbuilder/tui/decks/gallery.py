"""A deck laid out as cards on a table."""

from textual.app import ComposeResult
from textual.containers import ItemGrid, Vertical, VerticalScroll
from textual.widget import Widget
from textual.widgets import Static

from deckbuilder.model.deck import MAYBE, Deck, Entry
from deckbuilder.model.text import counted
from deckbuilder.services.decks import overview
from deckbuilder.tui.cards.view import CardTile
from deckbuilder.tui.decks.pages import DeckPage

_TILE_WIDTH = 21
_MOST_TILES = 120
"""Far more than a deck has different cards. Each is a widget, and takes time to lay out."""


class GalleryPage(DeckPage):
    HELP = """The deck in pictures

    Each card of the deck, with how many copies it has. A card whose picture you do not have is
    shown as text.
    """
    AUTO_FOCUS = "VerticalScroll"

    def __init__(self, deck: Deck) -> None:
        super().__init__("In pictures", deck)
        self._table = VerticalScroll(id="gallery")

    def body(self) -> ComposeResult:
        yield self._table

    def show(self) -> None:
        groups = overview.grouped(self.workspace.game, self.deck)
        entries = [entry for group in groups for entry in group.entries]
        grid = ItemGrid(*map(_tile, entries[:_MOST_TILES]), min_column_width=_TILE_WIDTH)
        more = f"There is no room for {counted(len(entries) - _MOST_TILES, 'other card')}."
        remark = more if entries[_MOST_TILES:] else "" if entries else "The deck has no cards yet."
        self._table.remove_children()
        self._table.mount(grid, Static(remark))


def _tile(entry: Entry) -> Widget:
    copies = counted(entry.count, "copy", "copies") + " (maybe)" * (entry.zone == MAYBE)
    return Vertical(Static(copies, classes="count"), CardTile(entry.printing))
