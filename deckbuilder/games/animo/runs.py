"""Dealing and playing the games of some plans."""

from collections.abc import Sequence

from deckbuilder.games.animo.engine import moves
from deckbuilder.games.animo.engine.chance import Chance, seeded
from deckbuilder.games.animo.engine.events import Event
from deckbuilder.games.animo.engine.state import Game, Player
from deckbuilder.games.animo.plan import Plan, table_for
from deckbuilder.games.animo.player.default import DefaultPlayer
from deckbuilder.games.animo.player.lookahead import Referee
from deckbuilder.games.animo.player.weights import learnt

POLICIES = ("default", "lookahead", "easy")
_CARELESSNESS = 7
"""How far the easy player strays from the default's judgement."""
_WHIMS = 1 << 20
"""The branch of a game's chance that is the easy player's own."""


def easy_player(game: Game, chance: Chance) -> DefaultPlayer:
    """It has the default player's ideas, and follows them loosely."""
    player = DefaultPlayer(game, learnt())
    player.mind.judge.loosen(chance, _CARELESSNESS)
    return player


class Runs:
    """A table with a player in each seat. Threads must not share one."""

    def __init__(self, plans: Sequence[Plan], seed: int) -> None:
        self.game = game = table_for(plans)
        self._chance = seeded(seed)
        policies = [plan.policy for plan in plans] + ["default"] * (len(game.seats) - len(plans))
        self._easy = easy_player(game, self._chance) if "easy" in policies else None
        known = {"default": DefaultPlayer(game, learnt()), "easy": self._easy}
        players: list[Player | None] = [known.get(policy) for policy in policies]
        seated = [player for player in players if player is not None]
        game.players = seated if None not in players else [Referee(game, players)] * len(players)
        self._goes_second = len(plans) == 1 and not plans[0].first

    def deal(self, number: int, first: int = 0) -> Game:
        """That game of the seed, not yet begun. A goldfish's plan says whether it goes first."""
        game, chance = self.game, self._chance.branch(number)
        if self._goes_second:
            first = 1 if len(game.seats) > 1 else -1
        game.deal(chance, first)
        if self._easy is not None:
            self._easy.mind.judge.loosen(chance.branch(_WHIMS), _CARELESSNESS)
        return game

    def play(self, number: int, first: int = 0) -> Game:
        moves.play_out(self.deal(number, first))
        return self.game

    def events(self, number: int, first: int = 0) -> list[Event]:
        log: list[Event] = []
        self.game.log = log
        self.play(number, first)
        self.game.log = None
        return log
