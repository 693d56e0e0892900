"""Opening a workspace, with any cards that come with the program."""

import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from database.connection import Database
from deckbuilder.games import GAME_KEYS, load_game
from deckbuilder.services.workspace import Workspace


@contextmanager
def open_workspace(path: Path | None, game: str = GAME_KEYS[0]) -> Iterator[Workspace]:
    """With no path, a throwaway database that holds the practice set."""
    chosen = load_game(game)
    with ExitStack() as stack:
        demo = path is None
        if path is None:
            folder = tempfile.TemporaryDirectory(prefix="animo-", ignore_cleanup_errors=True)
            path = Path(stack.enter_context(folder)) / "practice.db"
        database = Database(path, throwaway=demo)
        stack.callback(database.close)
        yield _stocked(Workspace(database, chosen, demo=demo))


def for_game(workspace: Workspace, key: str) -> Workspace:
    """Another game in the same database."""
    return _stocked(Workspace(workspace.database, load_game(key), demo=workspace.demo))


def _stocked(workspace: Workspace) -> Workspace:
    game = workspace.game
    if cards := game.practice_set() if workspace.demo else game.built_in():
        from deckbuilder.services.card_data.updates import install

        install(workspace, cards)
    return workspace
