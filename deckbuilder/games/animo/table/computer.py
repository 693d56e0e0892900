"""All that the table asks of the computer players."""

from collections.abc import Callable, Sequence

from deckbuilder.games.animo.engine.chance import seeded
from deckbuilder.games.animo.engine.move import Move
from deckbuilder.games.animo.engine.state import Choice, Game, Player
from deckbuilder.games.animo.player.lookahead import Lookahead
from deckbuilder.games.animo.runs import easy_player
from deckbuilder.games.animo.table.position import Position

POLICIES = ("easy", "default", "lookahead")
_BRISK = ((12, 4), (24, 2), (48, 1))
_BRISKER = ((6, 3), (12, 2), (20, 1))
"""The strong player's search, for up to two seats and for more. It must answer within a second."""


def move(position: Position, policy: str) -> Move:
    game = position.game
    if policy == "lookahead":
        return _strong(game).best_move(game)
    return _quick(position, policy).next_move(game)


def hint(game: Game) -> Move:
    """One that a person is offered, or that differs from it only by copies."""
    return _strong(game).hint(game)


def answer(position: Position, choice: Choice, before: Game, policy: str) -> int:
    """`before` is the game as it was before the move that asks."""
    game = position.game
    if policy == "lookahead":
        return _strong(before).best_answer(before, position.move, position.answers, game, choice)
    return _quick(position, policy).choose(game, choice)


def prospects(game: Game) -> Callable[[Sequence[Move], int], list[list[float]]]:
    """For some moves and a number of deals: how each move fares in each of the same deals.

    More is better. Alone it is about minus the winning turn, and otherwise above 0.5 for a win.
    Asking for more deals keeps the earlier ones first.
    """
    lookahead = Lookahead(game)
    return lambda moves, deals: lookahead.prospects(game, moves, deals)


def _strong(game: Game) -> Lookahead:
    return Lookahead(game, _BRISK if len(game.seats) <= 2 else _BRISKER)


def _quick(position: Position, policy: str) -> Player:
    if policy == "easy":
        return easy_player(position.game, seeded(position.deal.seed).branch(position.followed + 1))
    return Lookahead(position.game).default
