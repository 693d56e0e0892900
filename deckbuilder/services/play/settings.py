"""A game's own settings, as given with `--set`."""

from collections.abc import Mapping

from deckbuilder.model.errors import UserError
from deckbuilder.model.game import Game
from deckbuilder.model.text import listed


def check_settings(game: Game, settings: Mapping[str, str]) -> None:
    known = [setting.name for setting in game.settings]
    for name in settings:
        if name not in known:
            choices = f" It has {listed(known)}." if known else ""
            raise UserError(f'{game.title} has no setting "{name}".{choices}')
