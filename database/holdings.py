"""Queries on holdings, loans and the wishlist."""

import json
from collections.abc import Collection, Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Table, case, delete, func, insert, select

from database import settings
from database.collection_tables import StoredHolding, StoredLoan, StoredWish
from database.tables import DeckRevision, StoredDeck, table_of

FREE = 0
"""The deck of copies that are in none."""


class Slot(NamedTuple):
    """What makes holdings equal, as it is stored. The log keeps these fields in this order."""

    printing: int
    finish: str
    condition: str
    location: str
    price: str
    note: str
    owner: str
    lent_to: str
    lent_on: str
    deck: int


WishSlot = tuple[int, bool]
"""A printing, and whether no other will do."""
LoanRow = tuple[str, str]
"""The borrower and the date."""


_holdings = table_of(StoredHolding)
_loans = table_of(StoredLoan)
_wishes = table_of(StoredWish)
_decks = table_of(StoredDeck)
_revisions = table_of(DeckRevision)
_HEAD = (_revisions.c.deck == _decks.c.key) & (_revisions.c.number == _decks.c.head)
_DECK_OWNER = func.coalesce(func.json_extract(_revisions.c.state, "$.owner"), "")
_STAMP = "collection-stamp"
_NOT_FOR_DECKS = "not-for-decks"
_MOST_LISTED = 500
_BATCH = 80
"""Rows in one INSERT, which is a quarter quicker than one statement for each."""


def stamp(connection: Connection, game: str) -> str:
    """Differs after any change to the game's holdings, places or wishlist."""
    return settings.get(connection, game, _STAMP) or ""


def load(
    connection: Connection, game: str, printings: Collection[int] | None = None
) -> Sequence[Sequence[Any]]:
    """Each holding's Slot and then its count, in the order of the slots."""
    if printings is None:
        return _rows(connection, "game = ?", game)
    if len(printings) > _MOST_LISTED:
        return [row for row in load(connection, game) if row[0] in printings]
    marks = ", ".join("?" * len(printings))
    return _rows(connection, f"game = ? AND printing IN ({marks})", game, *printings)


def totals(connection: Connection, game: str, closed: Collection[str]) -> Sequence[Sequence[Any]]:
    """Each printing and owner, with the copies, the free ones, and those outside `closed`."""
    c = _holdings.c
    free = (c.deck == FREE) & (c.lent_to == "")
    sums = func.sum(c["count"]), _copies(free), _copies(free & c.location.not_in(closed))
    query = select(c.printing, c.owner, *sums).where(c.game == game)
    return connection.execute(query.group_by(c.printing, c.owner)).all()


def locations(connection: Connection, game: str) -> Sequence[Sequence[Any]]:
    """Each location, with the copies that belong there and how many are sleeved, and lent."""
    c = _holdings.c
    sums = func.sum(c["count"]), _copies(c.deck != FREE), _copies(c.lent_to != "")
    query = select(c.location, *sums).where(c.game == game)
    return connection.execute(query.group_by(c.location)).all()


def not_for_decks(connection: Connection, game: str) -> frozenset[str]:
    """The folded names of the locations that decks take nothing from."""
    return frozenset(json.loads(settings.get(connection, game, _NOT_FOR_DECKS) or "[]"))


def mark_for_decks(connection: Connection, game: str, marks: Mapping[str, bool]) -> None:
    if marks:
        closed = [n for n in not_for_decks(connection, game) | set(marks) if not marks.get(n)]
        settings.put(connection, game, _NOT_FOR_DECKS, json.dumps(sorted(closed)))
        settings.restamp(connection, game, _STAMP)


def away(connection: Connection, game: str, deck: int | None = None) -> Sequence[Sequence[Any]]:
    """As `load`, for the copies in one deck, or else for all that are sleeved or lent."""
    if deck is None:
        return _rows(connection, "game = ? AND (deck != ? OR lent_to != '')", game, FREE)
    return _rows(connection, "game = ? AND deck = ?", game, deck)


def location_names(connection: Connection, game: str) -> list[str]:
    c = _holdings.c
    return list(connection.execute(select(c.location).where(c.game == game).distinct()).scalars())


def owner_names(connection: Connection, game: str) -> list[str]:
    """Of the saved decks, and then of the holdings. The shared box's is among them."""
    c, d = _holdings.c, _decks.c
    of_decks = select(_DECK_OWNER).join_from(_decks, _revisions, _HEAD)
    queries = of_decks.where(d.game == game, ~d.deleted), select(c.owner).where(c.game == game)
    return [name for query in queries for name in connection.execute(query.distinct()).scalars()]


def sleeved_decks(connection: Connection, game: str) -> Sequence[Sequence[Any]]:
    """Each deck that holds copies: key, name, whether deleted, copies, borrower, date and owner."""
    c, d, loan = _holdings.c, _decks.c, _loans.c
    held = (
        select(c.deck, func.sum(c["count"]).label("copies"))
        .where(c.game == game, c.deck != FREE)
        .group_by(c.deck)
        .subquery()
    )
    return connection.execute(
        select(d.key, d.name, d.deleted, held.c.copies, loan.borrower, loan.since, _DECK_OWNER)
        .join_from(held, _decks, d.key == held.c.deck)
        .join(_revisions, _HEAD)
        .outerjoin(_loans, loan.deck == d.key)
        .order_by(d.folded_name, d.key)
    ).all()


def adjust(connection: Connection, game: str, changes: Mapping[Slot, int]) -> None:
    """Add to each holding's count. One that reaches zero goes, and one below zero is an error."""
    _adjust(connection, game, _holdings, changes)


def wishes(connection: Connection, game: str) -> dict[WishSlot, int]:
    c = _wishes.c
    rows = connection.execute(select(c.printing, c.exact, c["count"]).where(c.game == game))
    return {(printing, exact): count for printing, exact, count in rows}


def adjust_wishes(connection: Connection, game: str, changes: Mapping[WishSlot, int]) -> None:
    _adjust(connection, game, _wishes, changes)


def loans(connection: Connection) -> dict[int, LoanRow]:
    return {deck: (to, since) for deck, to, since in connection.execute(select(_loans))}


def set_loan(connection: Connection, deck: int, loan: LoanRow | None) -> None:
    connection.execute(delete(_loans).where(_loans.c.deck == deck))
    if loan:
        connection.execute(insert(_loans).values(deck=deck, borrower=loan[0], since=loan[1]))


def _copies(condition: ColumnElement[bool]) -> ColumnElement[int]:
    return func.sum(case((condition, _holdings.c["count"]), else_=0))


def _rows(connection: Connection, condition: str, *values: object) -> Sequence[Sequence[Any]]:
    """The driver's own tuples, since wrapping 20,000 rows takes as long as reading them."""
    slot = ", ".join(Slot._fields)
    query = f"SELECT {slot}, count FROM holding WHERE {condition} ORDER BY {slot}"
    with connection.exec_driver_sql(query, values) as result:
        return result.cursor.fetchall()


def _adjust(connection: Connection, game: str, table: Table, changes: Mapping[Any, int]) -> None:
    """Rows go to the driver as tuples: binding 100,000 by name takes longer than storing them."""
    keys = [column.name for column in table.primary_key]
    same = " AND ".join(f"{key} = ?" for key in keys)
    gains = [(game, *slot, count) for slot, count in changes.items() if count > 0]
    whole = len(gains) - len(gains) % _BATCH
    batches = [tuple(chain(*gains[at : at + _BATCH])) for at in range(0, whole, _BATCH)]
    for rows, size in ((batches, _BATCH), (gains[whole:], 1)):
        if rows:
            marks = ", ".join([f"({'?, ' * len(keys)}?)"] * size)
            connection.exec_driver_sql(
                f"INSERT INTO {table.name} ({', '.join(keys)}, count) VALUES {marks} "
                f"ON CONFLICT ({', '.join(keys)}) DO UPDATE SET count = count + excluded.count",
                rows,
            )
    if losses := [(-count, game, *slot) for slot, count in changes.items() if count < 0]:
        connection.exec_driver_sql(f"DELETE FROM {table.name} WHERE count = ? AND {same}", losses)
        connection.exec_driver_sql(
            f"UPDATE {table.name} SET count = count - ? WHERE {same}", losses
        )
    if gains or losses:
        settings.restamp(connection, game, _STAMP)
