"""Verified copies of a database, made and restored through SQLite's backup interface."""

import re
import sqlite3
import time
import uuid
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path

from database import files, stamps
from database.errors import Damaged, StorageError, explained, explained_files
from database.migrations import SCHEMA

KEPT = 7
"""How many automatic backups of each kind are always kept."""
DAILY, BEFORE_UPGRADE, BEFORE_RESTORE = "daily", "before-upgrade", "before-restore"
_NAME = re.compile(
    rf"({DAILY}|{BEFORE_UPGRADE}|{BEFORE_RESTORE})-(\d{{4}}-\d\d-\d\d)(-\d{{6}}-\d{{6}})?\.db"
)
_TIME = "%Y-%m-%d-%H%M%S-%f"
_ABANDONED_SECONDS = 24 * 60 * 60


@dataclass(frozen=True, slots=True, order=True)
class Backup:
    made_at: datetime
    """From its name, since copying a folder changes the times of its files."""
    kind: str
    path: Path


def folder_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.backups")


def automatic(path: Path) -> list[Backup]:
    """The automatic backups of a database, the newest first."""
    found = []
    for file in folder_of(path).glob("*.db"):
        with suppress(ValueError):
            if named := _NAME.fullmatch(file.name):
                made_at = datetime.strptime(named[2] + (named[3] or "-000000-0"), _TIME)
                found.append(Backup(made_at.astimezone(), named[1], file))
    return sorted(found, reverse=True)


def newest_sound(path: Path) -> Path | None:
    """The backup to offer in place of a database that is damaged or gone."""
    return next((backup.path for backup in automatic(path) if _holds(backup.path, "")), None)


def size_of(backup: Path) -> tuple[int, int] | None:
    """The decks and the copies that it holds, in all games. None if it cannot be read."""
    with suppress(StorageError), _reading(backup) as connection:
        (decks,) = connection.execute("SELECT count(*) FROM deck WHERE NOT deleted").fetchone()
        if files.schema_of(connection, backup) < 2:
            return decks, 0
        return decks, int(connection.execute("SELECT total(count) FROM holding").fetchone()[0])
    return None


def copy(path: Path, target: Path) -> None:
    """Copy the database. The target appears only once the copy has passed its check."""
    with explained_files(path), closing(files.connect(path)) as source:
        source.execute("BEGIN")  # So the state that is checked is the one that is copied.
        _save(source, path, target)


def take(path: Path, kind: str) -> None:
    with explained_files(folder_of(path)):
        folder_of(path).mkdir(exist_ok=True)
    copy(path, _named(path, kind))
    _prune(path)


def take_daily(path: Path) -> None:
    if not any(folder_of(path).glob(f"{DAILY}-{date.today()}*.db")):
        take(path, DAILY)


def restore(path: Path, backup: Path) -> Path | None:
    """Replace the database with a backup. Returns where what it replaced was saved."""
    if not backup.is_file():
        raise StorageError(f"There is no backup file at {backup}.")
    if path.exists() and backup.samefile(path):
        raise StorageError(f"{backup} is the database itself, not a backup of it.")
    if (schema := files.schema_at(backup)) == 0:
        raise StorageError(f"{backup} is empty, so nothing was restored.")
    with explained_files(path), _scratch(path) as upgraded:
        folder_of(path).mkdir(parents=True, exist_ok=True)
        copy(backup, upgraded)
        if schema < SCHEMA:  # Now, since a program that has the database open never would.
            files.migrate(upgraded)
        try:
            saved = _overwrite(path, upgraded)
        except Damaged as error:
            if error.path != path:
                raise
            # SQLite cannot copy or write over a damaged file, so it is moved as it is.
            saved = path.replace(_named(path, "damaged").with_suffix(".bad"))
            _overwrite(path, upgraded)
    _prune(path)
    return saved


def _overwrite(path: Path, replacement: Path) -> Path | None:
    """One lock covers the safety copy and the overwrite, so no change can fall between them."""
    saved = None
    with explained(path), closing(files.connect(path)) as live:
        live.execute("BEGIN EXCLUSIVE")
        in_use = files.schema_of(live, path)
        live.execute("PRAGMA locking_mode = EXCLUSIVE")  # The lock outlasts the transaction.
        live.execute("ROLLBACK")
        if in_use:
            _save(live, path, saved := _named(path, BEFORE_RESTORE))
        with closing(files.connect(replacement)) as source:
            files.transfer(source, live, path)
    return saved


def _save(source: sqlite3.Connection, path: Path, target: Path) -> None:
    with explained(path):
        files.verify(source, path)
    with explained_files(target), _scratch(target) as partial:
        with closing(files.connect(partial)) as made:
            files.transfer(source, made, path)
            files.verify(made, target)
        partial.replace(target)


@contextmanager
def _scratch(beside: Path) -> Iterator[Path]:
    partial = beside.with_name(f".{uuid.uuid4().hex}.partial")
    try:
        yield partial
    finally:
        with suppress(OSError):
            partial.unlink()


def _named(path: Path, kind: str) -> Path:
    return folder_of(path) / f"{kind}-{datetime.now():{_TIME}}.db"


def _prune(path: Path) -> None:
    """Past the newest few of its kind, a backup goes if a newer one carries on from it."""
    seen: Counter[str] = Counter()
    kept: list[Path] = []
    with suppress(OSError):  # Another process may be pruning too, and a spare backup is harmless.
        for backup in automatic(path):
            seen[backup.kind] += 1
            if seen[backup.kind] > KEPT and _superseded(backup.path, kept):
                backup.path.unlink()
            else:
                kept.append(backup.path)
        for partial in folder_of(path).glob(".*.partial*"):
            if time.time() - partial.stat().st_mtime > _ABANDONED_SECONDS:
                partial.unlink()


def _superseded(backup: Path, newer: list[Path]) -> bool:
    try:
        with _reading(backup) as connection:
            stamp = stamps.current(connection)
    except StorageError as error:
        return isinstance(error, Damaged)
    return any(_holds(other, stamp) for other in newer)


def _holds(backup: Path, stamp: str) -> bool:
    """Whether a backup is sound, and is or carries on from the state with that stamp."""
    with suppress(StorageError), _reading(backup) as connection:
        if stamps.has_had(connection, stamp):
            files.verify(connection, backup, quick=True)
            return True
    return False


@contextmanager
def _reading(backup: Path) -> Iterator[sqlite3.Connection]:
    with explained_files(backup), closing(files.connect(backup, read_only=True)) as connection:
        if not files.schema_of(connection, backup):
            raise Damaged(backup, "it is empty")
        yield connection
