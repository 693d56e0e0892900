"""What the parts of the default player share: its view of the game, and its judge."""

from typing import Final, final

from mypy_extensions import i64

from deckbuilder.games.animo.engine.pieces import Card
from deckbuilder.games.animo.engine.state import Game
from deckbuilder.games.animo.player import features
from deckbuilder.games.animo.player.forecast import Forecast
from deckbuilder.games.animo.player.judge import Judge
from deckbuilder.games.animo.player.network import Network, Weights
from deckbuilder.games.animo.player.outlook import Outlook
from deckbuilder.games.animo.player.prospects import Prospects

NO_VERSION: Final = -1


@final
class Mind:
    def __init__(self, game: Game, weights: Weights) -> None:
        outlook = Outlook(game)
        self.weights = weights
        self.outlook = outlook
        self.forecast = Forecast(outlook)
        self.judge = Judge(weights.play)
        self.prospects = Prospects(outlook, game.seats[0].cards[0])
        self.waiting: Network | None = None
        self.optional = False
        self.cause: Card | None = None
        self.shunned: i64 = NO_VERSION
        """The number of a version to leave alone, so a search can ask what else it would do."""

    def begin(self, network: Network, optional: bool, cause: Card | None = None) -> None:
        """Begin a decision. The position is described only if it turns out to have options."""
        self.waiting, self.optional, self.cause = network, optional, cause

    def option(self, role: i64, card: Card) -> None:
        network = self.waiting
        if network is not None:
            self.waiting = None
            features.describe_position(self.judge, network, self.forecast, self.cause)
            self.judge.open(self.optional)
        self.judge.option(role, self.outlook.note(card))

    def note_trial(self, points: i64) -> None:
        """Describe the plan that a trial has just left in the budget."""
        outlook, judge = self.outlook, self.judge
        judge.note(points - outlook.points)
        judge.flag(points > outlook.points)
        judge.note(outlook.budget.spare - outlook.spare)
        judge.note(4 if points >= outlook.to_win else 0)

    def note_playing(self, card: Card) -> None:
        """Describe what it would bring if it were played now."""
        self.prospects.of_playing(card)
        self.prospects.describe(self.judge)

    def leads(self, card: Card) -> bool:
        """Finish an option with the features of one of the seat's own cards."""
        features.describe_card(self.judge, self.forecast, card)
        return self.judge.leads()
