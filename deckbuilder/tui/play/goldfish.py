"""Playing a deck alone many times."""

from collections.abc import Callable
from functools import partial

from deckbuilder.model.deck import Deck
from deckbuilder.model.simulation import PlayOptions, Watch
from deckbuilder.model.views import Report
from deckbuilder.services.play import simulations
from deckbuilder.tui.decks.pages import DeckPage
from deckbuilder.tui.play.batch import BatchPage
from deckbuilder.tui.play.options import AskPlayOptions


class GoldfishPage(BatchPage, DeckPage):
    HELP = """Goldfish

    The computer plays the deck over and over, as if against a goldfish that never gets in the
    way, and charts how the games went. More games give a steadier answer.

    The same seed gives the same games. Leave it blank for new ones each time.
    """

    def __init__(self, deck: Deck) -> None:
        super().__init__("Goldfish", deck)
        self._options = PlayOptions()

    def show(self) -> None:
        self.action_play()

    def default_games(self) -> int:
        return self.workspace.game.simulator().default_games(self._options.policy)

    def player(self, games: int, seed: int) -> Callable[[Watch], Report]:
        play = partial(simulations.goldfish, self.workspace, self.deck, self._options)
        return partial(play, games, seed, self.pool)

    def one_game(self, seed: int) -> list[str]:
        return simulations.game_log(self.workspace, self.deck, self._options, seed)[0]

    def action_options(self) -> None:
        def chosen(options: PlayOptions) -> None:
            self._options = options
            self.action_play()

        self.ask(AskPlayOptions(self.deck, self._options), chosen)
