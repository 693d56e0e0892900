"""An open database, and its transactions."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import cast

from sqlalchemy import Connection, Engine, QueuePool, StaticPool, create_engine

from database import backups, files, migrations, stamps
from database.errors import Busy, Damaged, StorageError, explained, explained_files

__all__ = ["Connection", "Database"]
_HURRIED_MS = 150
_HURRIED_COMMIT_MS = 2_000
"""A commit waits only for readers, which are mostly this program's own other threads."""


class Database:
    """Created or brought up to date on opening. Threads may share it."""

    def __init__(self, path: Path, *, throwaway: bool = False) -> None:
        self.path = path
        self.warnings: list[str] = []
        self.commits = 0
        """How many changes were made through this object."""
        self._throwaway = throwaway
        self._verified = throwaway
        self._open = threading.local()
        self._hurried: int | None = None
        self._snapshot: Engine | None = None
        self._shut_out = False
        self._engine = create_engine(
            "sqlite://", creator=self._connect, poolclass=QueuePool, max_overflow=-1
        )
        with self._offering_a_backup():
            self._make_ready()

    def close(self) -> None:
        self._engine.dispose()
        self._snapshot = None

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """One consistent view. Inside another transaction of this thread, it is that one."""
        if (connection := getattr(self._open, "connection", None)) is not None:
            yield connection
        else:
            with self._transaction(writing=False) as connection:
                yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """One change, stored whole or not at all. Inside another, it is part of that one.

        Other writers wait for it, so never simulate, download or prompt inside. Read what the
        change depends on inside, and no update is lost.
        """
        if (connection := getattr(self._open, "connection", None)) is not None:
            assert self._open.writing, "a change cannot start inside a read"
            yield connection
            return
        with self._transaction(writing=True) as connection:
            driver = _driver(connection)
            if not self._verified:  # Writing to a damaged file could make it worse.
                files.verify(driver, self.path, quick=True)
                self._verified = True
            changes = driver.total_changes
            yield connection
            if changed := driver.total_changes != changes:
                stamps.renew(driver)
            if self._in_a_hurry:
                _wait_at_most(connection, _HURRIED_COMMIT_MS)
        self.commits += changed

    def stamp(self) -> str:
        """Differs after any change, by this process or another."""
        with self.read() as connection:
            return stamps.current(_driver(connection))

    def restore(self, backup: Path) -> Path | None:
        """As `backups.restore`, for a database that stays open."""
        self._engine.dispose()  # A damaged file is moved away, and these would follow it.
        try:
            return backups.restore(self.path, backup)
        finally:
            self._engine.dispose()

    def hurry_this_thread(self) -> None:
        """For an interface's own thread, which must never wait long for another program.

        Its changes raise Busy instead. Its reads fall back on the last snapshot.
        """
        self._hurried = threading.get_ident()
        self.take_snapshot()

    def take_snapshot(self) -> None:
        """A large one goes to a temporary file. With no room for that, reads wait instead."""
        copy = sqlite3.connect("", isolation_level=None, check_same_thread=False)
        with self.read() as connection:
            try:
                files.transfer(_driver(connection), copy, self.path)
            except sqlite3.OperationalError:
                self._snapshot = None
                return
        self._snapshot = create_engine("sqlite://", creator=lambda: copy, poolclass=StaticPool)

    def is_free(self, *, to_write: bool = True) -> bool:
        """Whether a change, or else a read, could be made right now."""
        with suppress(Busy), explained(self.path), self._engine.connect() as connection:
            _wait_at_most(connection, 0)
            connection.exec_driver_sql("BEGIN EXCLUSIVE" if to_write else "PRAGMA schema_version")
            return True
        return False

    @property
    def _in_a_hurry(self) -> bool:
        return threading.get_ident() == self._hurried

    @contextmanager
    def _transaction(self, *, writing: bool) -> Iterator[Connection]:
        with self._offering_a_backup(), explained(self.path), ExitStack() as stack:
            connection = stack.enter_context(self._engine.connect())
            if self._in_a_hurry and not writing and (snapshot := self._snapshot):
                if not self._begin_reading_at_once(connection):
                    connection = stack.enter_context(snapshot.connect())
            else:
                patient = not (self._in_a_hurry and writing)
                _wait_at_most(connection, files.WAIT_SECONDS * 1000 if patient else _HURRIED_MS)
                connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
            self._open.connection, self._open.writing = connection, writing
            try:
                yield connection
                connection.commit()
            finally:
                self._open.connection = None

    def _begin_reading_at_once(self, connection: Connection) -> bool:
        """Another program's commit is worth a short wait, but only the first time."""
        _wait_at_most(connection, 0 if self._shut_out else _HURRIED_MS)
        connection.exec_driver_sql("BEGIN")
        self._shut_out = True
        with suppress(Busy), explained(self.path):
            _driver(connection).execute("PRAGMA schema_version")  # The first read takes the lock.
            self._shut_out = False
        return not self._shut_out

    @contextmanager
    def _offering_a_backup(self) -> Iterator[None]:
        try:
            yield
        except Damaged as error:
            error.offer(backups.newest_sound(self.path))
            raise

    def _connect(self) -> sqlite3.Connection:
        connection = files.connect(self.path)
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA cache_spill = OFF")  # Others can read until the very commit.
        if self._throwaway:
            connection.execute("PRAGMA synchronous = OFF")
        return connection

    def _make_ready(self) -> None:
        path, folder = self.path, backups.folder_of(self.path)
        with explained_files(path):
            if path.is_dir():
                raise StorageError(f"{path} is a folder. The database is a file: name one.")
            path.parent.mkdir(parents=True, exist_ok=True)
            # The folder comes after the database's first commit, so it is looked for first.
            was_in_use, exists = folder.exists(), path.exists()
        schema = files.schema_at(path)
        if schema == migrations.SCHEMA:
            self._back_up_daily()
            return
        if schema:
            backups.take(path, backups.BEFORE_UPGRADE)
        elif was_in_use and exists:
            raise Damaged(path, "it is empty")
        elif was_in_use and (backup := backups.newest_sound(path)):
            self.warnings.append(
                f"{path} was gone, so a new database was made. The old one's newest backup, which "
                f"can be restored, is {backup}."
            )
        files.migrate(path)
        with suppress(OSError):
            folder.mkdir(exist_ok=True)

    def _back_up_daily(self) -> None:
        try:
            if not self._throwaway:
                backups.take_daily(self.path)
        except Damaged:
            raise
        except StorageError as error:
            self.warnings.append(f"Today's backup was not made. {error}")


def _driver(connection: Connection) -> sqlite3.Connection:
    return cast(sqlite3.Connection, connection.connection.driver_connection)


def _wait_at_most(connection: Connection, milliseconds: int) -> None:
    if connection.info.get("wait") != milliseconds:
        _driver(connection).execute(f"PRAGMA busy_timeout = {milliseconds:.0f}")
        connection.info["wait"] = milliseconds
