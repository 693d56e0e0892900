"""Queries on the collection's log."""

import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import ColumnElement, Connection, func, insert, select, update

from database.collection_tables import StoredChange
from database.tables import table_of

_changes = table_of(StoredChange)
_c = _changes.c


@dataclass(frozen=True, slots=True)
class ChangeRecord:
    number: int
    made_at: datetime
    description: str
    copies: int
    """How many more copies were owned afterwards."""
    undone: bool
    target: int | None
    """For an undo or a redo, the entry that it acted on."""


def append(
    connection: Connection, game: str, description: str, copies: int, what: dict[str, Any] | int
) -> ChangeRecord:
    """`what` is a change's delta or, for an undo or a redo, the number of the change."""
    last = select(func.max(_c.number)).where(_c.game == game)
    number = (connection.execute(last).scalar() or 0) + 1
    now = datetime.now(UTC).replace(microsecond=0)
    target, delta = (what, {}) if isinstance(what, int) else (None, what)
    record = ChangeRecord(number, now, description, copies, False, target)
    packed = json.dumps(delta, separators=(",", ":"), check_circular=False)
    row = asdict(record) | {"game": game, "made_at": now.isoformat(), "delta": packed}
    connection.execute(insert(_changes), row)
    return record


def numbered(connection: Connection, game: str, number: int) -> ChangeRecord | None:
    return _newest(connection, game, _c.number == number) if 0 < number < 2**63 else None


def last_standing(connection: Connection, game: str) -> ChangeRecord | None:
    """The newest change that has not been undone, and is no undo or redo itself."""
    return _newest(connection, game, ~_c.undone, _c.target.is_(None))


def last_undone(connection: Connection, game: str) -> ChangeRecord | None:
    """Of the changes that are undone, the one that was undone last."""
    undone = select(_c.number).where(_c.game == game, _c.undone)
    undo = _newest(connection, game, _c.target.in_(undone))
    return numbered(connection, game, undo.target) if undo and undo.target else None


def delta_of(connection: Connection, game: str, number: int) -> dict[str, Any]:
    query = select(_c.delta).where(_c.game == game, _c.number == number)
    delta: dict[str, Any] = json.loads(connection.execute(query).scalar_one())
    return delta


def standing_deltas(connection: Connection, game: str) -> Iterator[dict[str, Any]]:
    """Of the changes that are not undone, the oldest first."""
    query = select(_c.delta).where(_c.game == game, ~_c.undone, _c.target.is_(None))
    return map(json.loads, connection.execute(query.order_by(_c.number)).scalars())


def set_undone(connection: Connection, game: str, number: int, undone: bool) -> None:
    connection.execute(
        update(_changes).where(_c.game == game, _c.number == number).values(undone=undone)
    )


def _newest(
    connection: Connection, game: str, *conditions: ColumnElement[bool]
) -> ChangeRecord | None:
    return next(iter(latest(connection, game, 1, *conditions)), None)


def latest(
    connection: Connection, game: str, limit: int | None, *conditions: ColumnElement[bool]
) -> list[ChangeRecord]:
    """The newest first."""
    rows = connection.execute(
        select(_c.number, _c.made_at, _c.description, _c.copies, _c.undone, _c.target)
        .where(_c.game == game, *conditions)
        .order_by(_c.number.desc())
        .limit(limit)
    )
    return [ChangeRecord(number, datetime.fromisoformat(at), *rest) for number, at, *rest in rows]
