"""Storage failures in plain words, each with the way to recover."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class StorageError(Exception):
    """The database could not be used, and is as it was."""

    def __init__(self, cause: str, *remedies: str) -> None:
        super().__init__(cause)
        self.remedies = remedies


class Damaged(StorageError):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(
            f"{path} is damaged or is not an Animo Deckbuilder database ({cause}). It was left as "
            "it is.",
            "move-database",
        )
        self.path, self.cause = path, cause
        self.backup: Path | None = None

    def offer(self, backup: Path | None) -> None:
        """Name the newest sound backup, if there is one."""
        if backup:
            self.backup, self.remedies, self.subject = backup, ("restore-backup",), str(backup)


class Busy(StorageError):
    def __init__(self, path: Path) -> None:
        super().__init__(
            f"Another program is holding {path}. Nothing was changed. Let that program finish, or "
            "close it, and try again."
        )


_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_NO_ACCESS = (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM)
_NO_ROOM = (errno.ENOSPC, errno.EFBIG)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn what SQLite says about a file into a StorageError. Faults in our SQL pass through."""
    try:
        yield
    except UnicodeEncodeError as error:
        raise StorageError(f"{error.object!a} is not valid text, so it was not stored.") from error
    except Exception as error:
        cause = getattr(error, "orig", error)  # SQLAlchemy wraps the driver's error.
        code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
        if code in _DAMAGE:
            raise Damaged(path, str(cause)) from error
        if code == sqlite3.SQLITE_ERROR and path.is_file() and not path.stat().st_size:
            raise Damaged(path, "it is empty") from error
        if code == sqlite3.SQLITE_FULL:
            raise _no_room(path) from error
        if code in _NO_ACCESS:
            raise _no_access(path, str(cause)) from error
        if code == sqlite3.SQLITE_BUSY:
            raise Busy(path) from error
        if code == sqlite3.SQLITE_IOERR:
            raise StorageError(
                f"The disk failed while using {path} ({cause}). Nothing was changed. "
                "Check that the drive is connected and not full, then try again."
            ) from error
        raise


@contextmanager
def explained_files(path: Path) -> Iterator[None]:
    """As `explained`, for work that also makes, moves or removes files."""
    try:
        with explained(path):
            yield
    except OSError as error:
        if error.errno in _NO_ROOM:
            raise _no_room(path) from error
        raise _no_access(path, error.strerror or str(error)) from error


def _no_room(path: Path) -> StorageError:
    return StorageError(
        f"The disk that holds {path} is full. Nothing was changed. Free some space and try again."
    )


def _no_access(path: Path, cause: str) -> StorageError:
    return StorageError(
        f"Cannot write to {path} ({cause}). Nothing was changed. Make sure that its folder exists "
        "and that neither is read-only, or choose another place."
    )
