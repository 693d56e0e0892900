"""A database file from the outside: opening, identifying, checking and upgrading it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import NullPool, create_engine

from database.errors import Busy, Damaged, StorageError, explained, explained_files
from database.migrations import APPLICATION_ID, SCHEMA, upgrade

WAIT_SECONDS = 60
"""How long to wait for another program's transaction."""


def connect(path: Path, *, read_only: bool = False) -> sqlite3.Connection:
    """A connection that begins no transaction by itself.

    The journal is SQLite's default one, not WAL: at rest the database is a single file, which a
    user can copy or sync, and it can be read in a read-only folder.
    """
    return sqlite3.connect(
        f"{path.absolute().as_uri()}?mode=ro" if read_only else path,
        uri=read_only,
        timeout=WAIT_SECONDS,
        isolation_level=None,
        check_same_thread=False,
    )


def schema_at(path: Path) -> int:
    with explained_files(path), closing(connect(path)) as connection:
        return schema_of(connection, path)


def schema_of(connection: sqlite3.Connection, path: Path) -> int:
    """The file's schema, or 0 for an empty one. Refuses another program's, and a newer one."""
    owner, schema, objects = connection.execute(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
        "FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if owner != APPLICATION_ID and (owner or schema or objects):
        raise StorageError(
            f"{path} is another program's database, not Animo Deckbuilder's. It was left as it "
            "is. Choose another file."
        )
    if schema > SCHEMA:
        raise StorageError(
            f"{path} was saved by a newer release (schema {schema}; this release knows up to "
            f"{SCHEMA}). It was left as it is. Upgrade the program to open it."
        )
    if not objects and path.stat().st_size == 1:  # SQLite takes any single byte as empty.
        raise Damaged(path, "file is not a database")
    return int(schema)


def verify(connection: sqlite3.Connection, path: Path, *, quick: bool = False) -> None:
    check = "quick_check" if quick else "integrity_check"
    (result,) = connection.execute(f"PRAGMA {check}(1)").fetchone()
    if result != "ok":
        raise Damaged(path, result.splitlines()[-1])


def transfer(source: sqlite3.Connection, target: sqlite3.Connection, path: Path) -> None:
    """Copy every page. Left to itself, Python would retry a busy database for ever."""

    def stop_if_busy(status: int, remaining: int, total: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise Busy(path)

    source.backup(target, progress=stop_if_busy)


def migrate(path: Path) -> None:
    """Bring a file up to the latest schema, whole or not at all."""
    engine = create_engine("sqlite://", creator=lambda: connect(path), poolclass=NullPool)
    with explained(path), engine.connect() as connection:
        connection.exec_driver_sql("PRAGMA foreign_keys = OFF")  # Ignored after BEGIN.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        upgrade(connection)
        connection.commit()
