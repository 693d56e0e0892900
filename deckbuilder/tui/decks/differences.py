"""Two decks side by side."""

from rich.console import Group
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from deckbuilder.drawing.decks import changes_view
from deckbuilder.drawing.text import plain
from deckbuilder.model.deck import Deck
from deckbuilder.tui.decks.pages import DeckPage


class DifferencesPage(DeckPage):
    HELP = """Differences

    Take out the cards marked − and put in those marked +, and the first deck is the second.
    """

    def __init__(self, deck: Deck, other: Deck) -> None:
        super().__init__("Differences", deck)
        self._other = other

    def body(self) -> ComposeResult:
        yield VerticalScroll(Static(id="changes"), classes="reading")

    def show(self) -> None:
        title = plain(f"To turn {self.deck.name} into {self._other.name}", "bold")
        changes = changes_view(self.workspace.game, self.deck, self._other)
        self.query_one("#changes", Static).update(Group(title, Text(), changes))
