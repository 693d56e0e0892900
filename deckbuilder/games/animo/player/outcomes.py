"""How well a finished game went for a seat, finely enough to tell near things apart."""

from typing import Final

from mypy_extensions import i64

from deckbuilder.games.animo.engine import sinnies
from deckbuilder.games.animo.engine.seat import Seat
from deckbuilder.games.animo.engine.state import GOLDFISH_TURNS, Ending, Game

_EASE: Final = 0.25
_FULL_TURN: Final = 22.0
"""With the one above: a last turn that needed fewer points than this is up to so much shorter."""
_MARGIN: Final = 1.0
"""What a lead of a whole game's progress is worth, beside 1 for the win."""


def outcome(game: Game, number: i64) -> float:
    """More is better. In a goldfish it is about minus the clock; in a match, 1 or so for a win."""
    seat = game.seats[number]
    if game.solo:
        if game.winner != number:
            return progress(game, seat) - GOLDFISH_TURNS - 1.0
        needed = seat.target - seat.score + seat.turn.earned
        ease = max(1.0 - float(needed) / _FULL_TURN, 0.0) if game.ending is Ending.POINTS else 0.0
        return _EASE * ease - float(seat.turns)
    best = max([progress(game, rival) for rival in game.seats if rival is not seat])
    return (1.0 if game.winner == number else 0.0) + _MARGIN * (progress(game, seat) - best)


def progress(game: Game, seat: Seat) -> float:
    """The share of the way to a win."""
    if game.winner == seat.number:
        return 1.0
    by_sinnies = float(seat.overcome) / float(max(sinnies.needed_to_win(game, seat), 1))
    return min(max(float(seat.score) / float(max(seat.target, 1)), by_sinnies), 1.0)
