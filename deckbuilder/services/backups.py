"""Backing up the database and restoring it. Restoring works on a database that will not open."""

from pathlib import Path

from database import backups
from database.backups import Backup, automatic, restore
from deckbuilder.model.text import counted
from deckbuilder.services.workspace import Workspace
from exports.files import check_target

__all__ = ["automatic", "restore"]

_OCCASIONS = {
    backups.DAILY: "Start of the day",
    backups.BEFORE_UPGRADE: "Before an upgrade",
    backups.BEFORE_RESTORE: "Before a restore",
}


def back_up(workspace: Workspace, target: Path, *, force: bool = False) -> None:
    check_target(target, force=force, database=workspace.database.path)
    backups.copy(workspace.database.path, target)


def described(backup: Backup) -> tuple[str, str, str]:
    """When and why it was made, and what it holds."""
    return f"{backup.made_at:%Y-%m-%d %H:%M}", _OCCASIONS[backup.kind], contents(backup.path)


def contents(file: Path) -> str:
    if (size := backups.size_of(file)) is None:
        return "nothing that can be read"
    return f"{counted(size[0], 'deck')} and {counted(size[1], 'card')}"
