"""Choosing the decks and players of a game at the table."""

from textual import on
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Button, Input, Select, Static

from deckbuilder.drawing.text import plain
from deckbuilder.model.deck import Deck
from deckbuilder.model.playtest import PERSON
from deckbuilder.services import cards, decks, saved_games
from deckbuilder.services.play import table
from deckbuilder.services.play.table import Sitting
from deckbuilder.tui.dialogs.base import Dialog
from deckbuilder.tui.dialogs.forms import field
from deckbuilder.tui.play.seats import Seats, computer_players, rival_of
from deckbuilder.tui.widgets.numbers import NumberBox

_STARTS = (("Toss for it", -1), ("You", 0), ("Your opponent", 1))


class NewGame(Dialog[Sitting]):
    """It offers the last game's opponents, and the deck's unfinished game if there is one."""

    HELP = """A new game

    Choose a deck for each opponent, and who plays it: the computer, or another person at this
    keyboard. With nobody to play against, you play alone, to see how fast the deck is.

    The same seed always gives the same shuffles. Leave it blank for a new game.
    """
    AUTO_FOCUS = "#dialog-buttons Button"

    def __init__(self, deck: Deck | None) -> None:
        super().__init__("Play", confirm="Start a new game", classes="form")
        self._key = deck.key if deck else None
        self._seed, self._seeker = NumberBox(None, 18, "random"), Input("", "the deck's own")
        self._first = Select(_STARTS, allow_blank=False)
        self._unfinished: str | None = None

    def body(self) -> ComposeResult:
        dealer, names = self.workspace.game.dealer(), decks.names(self.workspace)
        games = [(g.name, g.summary) for g in saved_games.all_games(self.workspace) if g.summary]
        last = games[0][1].seats if games else ()
        wanted = (self._key, *(seat.deck_key for seat in last[:1]), *names)
        own = next(key for key in wanted if key in names)
        players = computer_players(dealer.policies)
        players[PERSON] = "Another person"
        rivals = [(seat.deck_key, seat.player) for seat in last[1:]]
        if not last or not all(key in names and player in players for key, player in rivals):
            rivals = [(rival_of(own, names), "default")]
        titles = ["Your deck", *(f"Opponent {at}" for at in range(1, dealer.most_seats))]
        with VerticalScroll(can_focus=False):
            for name, game in games:
                if not game.over and game.seats[0].deck_key == own:
                    self._unfinished = name
                    yield Static(plain(f"Unfinished: {game.title}. {game.moment}."), classes="hint")
                    break
            yield Seats(titles, players, [(own, ""), *rivals])
            yield from field("Goes first", self._first)
            yield from field("Truth Seeker", self._seeker)
            yield from field("Seed", self._seed)

    def buttons(self) -> ComposeResult:
        if self._unfinished:
            yield Button("Go on with it", "primary", id="resume")
        yield from super().buttons()

    @on(Button.Pressed, "#resume")
    def resume(self) -> None:
        self.finish(lambda: table.resume(self.workspace, self._unfinished or ""))

    def answer(self) -> Sitting:
        workspace, typed = self.workspace, self._seeker.value.strip()
        chosen, (_, *opponents) = self.query_one(Seats).chosen()
        seeker = cards.find_card(workspace, typed, chosen[0].copies()).printing if typed else None
        first = None if self._first.selection == -1 else self._first.selection
        seed = self._seed.number
        return table.deal(workspace, chosen, opponents, seed=seed, first=first, seeker=seeker)
