"""The errors whose message is meant for the user, whichever layer raised them."""

from collections.abc import Sequence

from database.errors import Busy, Damaged, StorageError
from deckbuilder.model.errors import UserError
from deckbuilder.model.text import counted
from exports.errors import WriteError
from importers.errors import ReadError

__all__ = ["Busy", "Damaged"]
PLAIN_ERRORS = (UserError, ReadError, WriteError, StorageError)


class BadRows(UserError):
    """Each of `rows` gives a row's place and what is wrong with it."""

    def __init__(self, rows: Sequence[str], *, some_good: bool) -> None:
        self.rows, self.some_good = tuple(rows), some_good
        self.summary = f"{counted(len(rows), 'row')} cannot be read"
        cause = "\n".join((f"{self.summary}, so nothing was imported.", *rows))
        super().__init__(cause, *["skip-bad"] * some_good)
