"""Printings to and from their database rows."""

import json
from typing import Any

from database import printings
from database.connection import Connection
from deckbuilder.model.printing import Printing

_DETAILS = printings.COLUMNS.index("details")


def load_printings(connection: Connection, game: str) -> list[Printing]:
    """Equal strings are shared between printings, which halves a large catalogue's memory."""
    strings: dict[str, str] = {}
    share = strings.setdefault

    class Holder:
        """The `__dict__`s of one class share their keys too, and so are half the size of others."""

    def details(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        holder = Holder()
        for key, value in pairs:
            setattr(holder, key, share(value, value) if type(value) is str else value)
        return holder.__dict__

    decode = json.JSONDecoder(object_pairs_hook=details).decode
    loaded = []
    for row in printings.load(connection, game):
        before: list[Any] = [share(text, text) for text in row[:_DETAILS]]
        script, origin, retired, key = row[_DETAILS + 1 :]
        before += decode(row[_DETAILS]), script, share(origin, origin), retired, key
        loaded.append(Printing(*before))
    return loaded


def row_of(printing: Printing) -> dict[str, Any]:
    row = {name: getattr(printing, name) for name in printings.COLUMNS}
    return row | {"details": json.dumps(dict(printing.details), separators=(",", ":"))}
