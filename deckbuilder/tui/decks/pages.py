"""The bases of the pages that are about decks."""

from deckbuilder.model.deck import Deck
from deckbuilder.services import decks
from deckbuilder.tui.page import Page


class DeckPage(Page):
    """A subclass gives `show`, which is called again whenever the deck changes."""

    def __init__(self, subject: str, deck: Deck) -> None:
        super().__init__(f"{subject}: {deck.name}")
        self.deck = deck
        self._subject = subject
        self._shown = False

    def reload(self) -> None:
        if (deck := decks.by_key(self.workspace, self.deck.key or 0)) is None:
            self.notify(f"{self.deck.name} has been deleted.", severity="warning")
            self.action_back()
        elif deck != self.deck or not self._shown:
            self.deck, self._shown = deck, True
            self.set_heading(f"{self._subject}: {deck.name}")
            self.show()

    def show(self) -> None:
        raise NotImplementedError


class OpensDecks(Page):
    """A page from which decks are made, opened and managed."""

    def require_deck(self) -> Deck:
        """The deck that commands act on. Raises UserError if there is none."""
        raise NotImplementedError

    def open_deck(self, deck: Deck) -> None:
        raise NotImplementedError
