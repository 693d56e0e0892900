"""One game in one open database: what every service works on."""

import threading
from contextlib import suppress
from pathlib import Path

from database import printings, settings
from database.connection import Database
from database.errors import Busy
from deckbuilder.model.errors import UserError
from deckbuilder.model.game import Game
from deckbuilder.search.catalogue import Catalogue
from deckbuilder.services.printing_rows import load_printings
from exports.files import write_file


class Workspace:
    """Threads may share one."""

    def __init__(self, database: Database, game: Game, *, demo: bool = False) -> None:
        self.database = database
        self.game = game
        self.demo = demo
        self._catalogue: tuple[str, Catalogue] | None = None
        self._loading = threading.Lock()

    @property
    def catalogue(self) -> Catalogue:
        """The catalogue as it is stored now. Each use costs a query, so hold it for a loop."""
        with self.database.read() as connection:
            stamp = printings.stamp(connection, self.game.key)
            with self._loading:
                if self._catalogue is None or self._catalogue[0] != stamp:
                    stored = load_printings(connection, self.game.key)
                    merges = printings.merges(connection, self.game.key)
                    self._catalogue = stamp, Catalogue(self.game, stored, merges)
                return self._catalogue[1]

    def stocked_catalogue(self) -> Catalogue:
        """The catalogue, for work that makes no sense without cards."""
        if not (catalogue := self.catalogue).stored:
            cause = f"There are no {self.game.title} cards yet."
            raise UserError(cause, "get-cards", subject=self.game.key)
        return catalogue

    def write_file(self, path: Path | str, data: bytes, force: bool) -> None:
        """To a path that the user named, which may be anything but this database."""
        write_file(path, data, force=force, database=self.database.path)

    def stamp(self) -> str:
        """Differs after any change to the database, made here or by another program."""
        return self.database.stamp()

    def setting(self, name: str) -> str | None:
        with self.database.read() as connection:
            return settings.get(connection, self.game.key, name)

    def set_setting(self, name: str, value: str | None) -> None:
        """Store a value for this game, or remove it with None."""
        with self.database.write() as connection:
            settings.put(connection, self.game.key, name, value)

    def prefer(self, name: str, value: str | None) -> None:
        """As `set_setting`, for a convenience that is not worth a wait for another program."""
        with suppress(Busy):
            self.set_setting(name, value)
