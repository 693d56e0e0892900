"""Queries on the files that the collection was imported from or exported to."""

import json
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, insert, select

from database.collection_tables import StoredChange, StoredSheet
from database.tables import table_of

_sheets = table_of(StoredSheet)
_changes = table_of(StoredChange)
_s = _sheets.c
_EXPORTS_KEPT = 5


class SheetRecord(NamedTuple):
    key: int
    path: str
    made_at: datetime
    exported: bool
    change: int
    """The log's entry for an import, or its last entry at the time of an export."""


def add(
    connection: Connection,
    game: str,
    path: str,
    change: int,
    rows: Any = None,
    *,
    exported: bool = False,
    replaces: Sequence[int] = (),
) -> None:
    """With no `rows`, the file holds just what its change added."""
    exports = select(_s.key).where(_s.game == game, _s.exported).order_by(_s.key.desc())
    connection.execute(
        insert(_sheets).values(
            game=game,
            path=path,
            made_at=datetime.now(UTC).replace(microsecond=0).isoformat(),
            exported=exported,
            change=change,
            replaces=json.dumps(list(replaces)),
            rows="" if rows is None else json.dumps(rows, separators=(",", ":")),
        )
    )
    if exported:
        for stale in (exports.where(_s.path == path).offset(1), exports.offset(_EXPORTS_KEPT)):
            connection.execute(delete(_sheets).where(_s.key.in_(stale)))


def standing(connection: Connection, game: str) -> list[SheetRecord]:
    """Oldest first, without imports that were undone and files that an update has replaced."""
    entry = (_changes.c.game == _s.game) & (_changes.c.number == _s.change)
    rows = connection.execute(
        select(_s.key, _s.path, _s.made_at, _s.exported, _s.change, _s.replaces)
        .outerjoin(_changes, entry)
        .where(_s.game == game, _s.exported | ~_changes.c.undone)
        .order_by(_s.key)
    ).all()
    replaced = {key for row in rows for key in json.loads(row.replaces)}
    return [
        SheetRecord(key, path, datetime.fromisoformat(at), exported, change)
        for key, path, at, exported, change, _ in rows
        if key not in replaced
    ]


def rows_of(connection: Connection, key: int) -> Any:
    text = connection.execute(select(_s.rows).where(_s.key == key)).scalar_one()
    return json.loads(text) if text else None
