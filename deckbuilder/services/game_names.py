"""Refusing a file that says it is for another game."""

from deckbuilder.games import GAME_KEYS, load_game
from deckbuilder.model.errors import UserError
from deckbuilder.model.game import Game
from deckbuilder.model.text import squash


def require_game(game: Game, written: str, what: str) -> None:
    """`written` is the game that the file names, if any, and `what` the kind of file."""
    if not written or _is_called(game, written):
        return
    other = next((each for each in map(load_game, GAME_KEYS) if _is_called(each, written)), None)
    if other is None:
        raise UserError(f'This {what} is for "{written[:60]}", not {game.title}.')
    raise UserError(
        f"This {what} is for {other.title}, not {game.title}.", "switch-game", subject=other.key
    )


def _is_called(game: Game, written: str) -> bool:
    """Copies of a plugin add to its name, as `Ani-Mayhem_Classic` does."""
    return squash(written).startswith((squash(game.key), squash(game.title)))
