"""Playing decks against each other many times."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Select

from deckbuilder.analysis.matches import Match, run_match
from deckbuilder.model.deck import Deck
from deckbuilder.model.simulation import MatchOptions, Watch
from deckbuilder.model.views import Report
from deckbuilder.services import decks
from deckbuilder.services.play import matches
from deckbuilder.tui.dialogs.base import Dialog
from deckbuilder.tui.dialogs.forms import field, parameter_fields, typed_values
from deckbuilder.tui.page import Page
from deckbuilder.tui.play.batch import BatchPage
from deckbuilder.tui.play.seats import Seats, computer_players, rival_of


def open_match(page: Page, deck: Deck) -> None:
    page.workspace.game.match_simulator()  # Refuses, in a game that has no matches.
    keys = (deck.key, rival_of(deck.key, decks.names(page.workspace)))
    dialog = AskMatch(keys, MatchOptions(("default", "default")))
    page.ask(dialog, lambda match: page.app.push_screen(MatchPage(match)))


class AskMatch(Dialog[Match]):
    AUTO_FOCUS = "#confirm"

    def __init__(self, keys: tuple[int | None, ...], options: MatchOptions) -> None:
        super().__init__("Match", confirm="Play", classes="form")
        self._keys, self._options = keys, options

    def body(self) -> ComposeResult:
        game, options = self.workspace.game, self._options
        simulator = game.match_simulator()
        titles = [f"Deck {seat + 1}" for seat in range(simulator.most_seats)]
        policies = computer_players(simulator.policies)
        starts = [(title, seat) for seat, title in enumerate(titles)]
        first = Select.NULL if options.first is None else options.first
        self._first = Select(starts, prompt="Each in turn", value=first)
        with VerticalScroll(can_focus=False):
            yield Seats(titles, policies, list(zip(self._keys, options.policies, strict=True)))
            yield from field("Goes first", self._first)
            yield from parameter_fields(game.settings, options.settings)

    def answer(self) -> Match:
        chosen, policies = self.query_one(Seats).chosen()
        first, settings = self._first.selection, typed_values(self)
        return matches.prepare(self.workspace, chosen, policies, first, settings)


class MatchPage(BatchPage):
    HELP = """Match

    The computer plays the decks against each other, over and over. The true share of wins is
    very likely inside its interval, and more games make that narrower.

    The same seed gives the same games. Leave it blank for new ones each time.
    """

    def __init__(self, match: Match) -> None:
        super().__init__("Match")
        self._match = match

    def on_mount(self) -> None:
        self._start(self._match)

    def default_games(self) -> int:
        return self._match.default_games

    def player(self, games: int, seed: int) -> Callable[[Watch], Report]:
        return partial(run_match, self._match, seed, games, self.pool)

    def one_game(self, seed: int) -> list[str]:
        return self._match.log(seed)

    def action_options(self) -> None:
        keys = tuple(deck.key for deck in self._match.decks)
        self.ask(AskMatch(keys, self._match.options), self._start)

    def _start(self, match: Match) -> None:
        self._match = match
        self.set_heading(match.title)
        self.action_play()
