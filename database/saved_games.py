"""Queries on the games played at the table. What a row says is for its reader to check."""

from sqlalchemy import Connection, LargeBinary, cast, delete, insert, select

from database.tables import StoredGame, table_of

_games = table_of(StoredGame)
_g = _games.c
_SUMMARY = cast(_g.summary, LargeBinary)  # As text, one bad byte would fail the whole query.


def put(connection: Connection, game: str, name: str, summary: str, body: bytes) -> None:
    row = insert(_games).values(game=game, name=name, summary=summary, body=body)
    connection.execute(row.prefix_with("OR REPLACE"))


def get(connection: Connection, game: str, name: str) -> tuple[bytes, bytes] | None:
    query = select(_SUMMARY, cast(_g.body, LargeBinary)).where(_g.game == game, _g.name == name)
    return next(((summary, body) for summary, body in connection.execute(query)), None)


def summaries(connection: Connection, game: str) -> dict[str, bytes]:
    """By name."""
    query = select(_g.name, _SUMMARY).where(_g.game == game)
    return {row[0]: row[1] for row in connection.execute(query)}


def remove(connection: Connection, game: str, name: str) -> None:
    connection.execute(delete(_games).where(_g.game == game, _g.name == name))
