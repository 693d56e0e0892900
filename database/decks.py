"""Queries on decks and their revisions."""

import json
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import ColumnElement, Connection, func, insert, select, update

from database.tables import DeckRevision, StoredDeck, table_of

_decks = table_of(StoredDeck)
_revisions = table_of(DeckRevision)


@dataclass(frozen=True, slots=True)
class DeckRecord:
    """A deck, with its head revision."""

    key: int
    name: str
    deleted: bool
    head: int
    parent: int | None
    redo: list[int]
    state: dict[str, Any]


@dataclass(frozen=True, slots=True)
class RevisionRecord:
    number: int
    parent: int | None
    made_at: datetime
    description: str
    state: dict[str, Any]
    name: str


def all_of(connection: Connection, game: str, *, deleted: bool = False) -> list[DeckRecord]:
    return _records(connection, _decks.c.game == game, _decks.c.deleted == deleted)


def named(connection: Connection, game: str, folded_name: str) -> DeckRecord | None:
    c = _decks.c
    found = _records(connection, c.game == game, c.folded_name == folded_name, ~c.deleted)
    return found[0] if found else None


def keyed(connection: Connection, key: int) -> DeckRecord | None:
    found = _records(connection, _decks.c.key == key)
    return found[0] if found else None


def names(connection: Connection, game: str) -> dict[int, str]:
    """The names of the decks that are not deleted, by key."""
    c = _decks.c
    query = select(c.key, c.name).where(c.game == game, ~c.deleted).order_by(c.folded_name)
    return {key: name for key, name in connection.execute(query)}  # noqa: C416


def create(connection: Connection, game: str, name: str, folded_name: str) -> int:
    """A deck with no revision yet: add one in the same transaction."""
    row = {"game": game, "name": name, "folded_name": folded_name, "deleted": False}
    return connection.execute(insert(_decks).values(**row, head=0, redo="[]")).lastrowid


def add_revision(
    connection: Connection, key: int, parent: int | None, description: str, state: dict[str, Any]
) -> None:
    """Make a new state the deck's head. What was undone can no longer be redone."""
    last = select(func.coalesce(func.max(_revisions.c.number), 0)).where(_revisions.c.deck == key)
    number = connection.execute(last).scalar_one() + 1
    connection.execute(
        insert(_revisions).values(
            deck=key,
            number=number,
            parent=parent,
            made_at=datetime.now(UTC).isoformat(timespec="seconds"),
            description=description,
            state=json.dumps(state, separators=(",", ":")),
        )
    )
    move_head(connection, key, number, [])


def name_revision(connection: Connection, key: int, number: int, name: str) -> None:
    c = _revisions.c
    connection.execute(
        update(_revisions).where(c.deck == key, c.number == number).values(name=name)
    )


def move_head(connection: Connection, key: int, head: int, redo: list[int]) -> None:
    _set(connection, key, head=head, redo=json.dumps(redo))


def set_name(connection: Connection, key: int, name: str, folded_name: str) -> None:
    _set(connection, key, name=name, folded_name=folded_name)


def set_deleted(connection: Connection, key: int, deleted: bool) -> None:
    _set(connection, key, deleted=deleted)


def revisions(connection: Connection, key: int, number: int | None = None) -> list[RevisionRecord]:
    """All of a deck's revisions, the oldest first; or just the one with that number."""
    query = select(_revisions).where(_revisions.c.deck == key).order_by(_revisions.c.number)
    if number is not None:
        query = query.where(_revisions.c.number == number)
    return [
        RevisionRecord(number, parent, datetime.fromisoformat(at), why, json.loads(state), name)
        for _, number, parent, at, why, state, name in connection.execute(query)
    ]


def _set(connection: Connection, key: int, **values: object) -> None:
    connection.execute(update(_decks).where(_decks.c.key == key).values(**values))


def _records(connection: Connection, *conditions: ColumnElement[bool]) -> list[DeckRecord]:
    d, r = _decks.c, _revisions.c
    rows = connection.execute(
        select(d.key, d.name, d.deleted, d.head, r.parent, d.redo, r.state)
        .join(_revisions, (r.deck == d.key) & (r.number == d.head))
        .where(*conditions)
        .order_by(d.folded_name, d.key)
    )
    return [
        DeckRecord(key, name, deleted, head, parent, json.loads(redo), json.loads(state))
        for key, name, deleted, head, parent, redo, state in rows
    ]
