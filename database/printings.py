"""Queries on the catalogue."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, bindparam, func, insert, select, update

from database import settings
from database.tables import StoredPrinting, table_of

_printings = table_of(StoredPrinting)
_STAMP = "catalogue-stamp"
COLUMNS = (
    *("id", "name", "set", "number", "kind", "version", "text", "plugin_name", "image"),
    *("details", "script", "origin", "retired", "key"),
)


def stamp(connection: Connection, game: str) -> str:
    """Differs after any change to the game's catalogue."""
    return settings.get(connection, game, _STAMP) or ""


def load(connection: Connection, game: str) -> Iterator[Sequence[Any]]:
    """The COLUMNS of every printing that was not merged away, the plugin's first."""
    c = _printings.c
    yield from connection.execute(
        select(*(c[name] for name in COLUMNS))
        .where(c.game == game, c.merged_into.is_(None))
        .order_by(c.origin == "user", c.position, c.key)
    )


def merges(connection: Connection, game: str) -> dict[int, int]:
    """The key that each merged printing now stands for."""
    c = _printings.c
    query = select(c.key, c.merged_into).where(c.game == game, c.merged_into.is_not(None))
    return {key: into for key, into in connection.execute(query)}  # noqa: C416


def save(connection: Connection, game: str, rows: Sequence[Mapping[str, Any]]) -> None:
    """Update the rows that have a key, and add those whose key is 0.

    A row has COLUMNS. A new one with no `position` goes last, and an old one keeps its own.
    """
    if not rows:
        return
    c = _printings.c
    change = update(_printings).where(c.key == bindparam("stored"))
    if old := [row for row in rows if row["key"]]:
        # Printings may trade ids, so each steps aside before any takes its new one.
        connection.execute(change, [{"stored": r["key"], "id": f"\t{r['key']}"} for r in old])
        for row in old:
            connection.execute(change, {**row, "stored": row["key"]})
    last = connection.execute(select(func.coalesce(func.max(c.position), 0))).scalar_one()
    new = [
        {"position": last + place, **row, "game": game, "key": None}
        for place, row in enumerate(rows, 1)
        if not row["key"]
    ]
    if new:
        connection.execute(insert(_printings), new)
    settings.restamp(connection, game, _STAMP)


def merge(connection: Connection, game: str, key: int, into: int) -> None:
    """Make one printing stand for another from now on, and free its id."""
    c = _printings.c
    connection.execute(update(_printings).where(c.merged_into == key).values(merged_into=into))
    connection.execute(
        update(_printings).where(c.key == key).values(merged_into=into, id=f"\t{key}")
    )
    settings.restamp(connection, game, _STAMP)


def unmerge(connection: Connection, game: str, key: int, id: str) -> None:
    connection.execute(
        update(_printings).where(_printings.c.key == key).values(merged_into=None, id=id)
    )
    settings.restamp(connection, game, _STAMP)
