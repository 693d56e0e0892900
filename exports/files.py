"""Putting bytes in a file: whole or not at all, and never over something by accident."""

import os
import re
import shutil
import sys
from contextlib import suppress
from pathlib import Path

from exports.errors import WriteError

STANDARD_OUTPUT = "-"
_DATABASE_FILES = ("", "-wal", "-shm", "-journal")
_CONTROLS = re.compile(rb"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]|\xc2[\x80-\x9f]")
"""What a terminal would obey rather than show, in UTF-8."""


def check_target(path: Path | str, *, force: bool, database: Path | None) -> Path:
    """The file that a write would make, following links. Call it to refuse before long work."""
    try:
        given = Path(path).expanduser()
        target = given.resolve()
        if database is not None and _belongs_to(target, database.resolve()):
            raise WriteError(f'"{path}" is part of the database in use. Choose another file.')
        if target.is_dir():
            raise WriteError(f'"{path}" is a folder. Give the name of a file.')
        if not target.parent.is_dir():
            raise WriteError(f'There is no folder "{Path(path).parent}".')
        if given.exists():  # `/dev/stdout` does, but may resolve to a name that does not.
            if not target.is_file():
                raise WriteError(f'"{path}" is a device or a pipe, not a file.')
            if not force:
                raise _exists(path)
    except OSError as error:
        raise _failed(path, error) from None
    except (ValueError, RuntimeError):
        raise WriteError(f'"{path}" is not a path that this system accepts.') from None
    return target


def write_file(path: Path | str, data: bytes, *, force: bool, database: Path | None) -> None:
    """Write beside the target and then rename, so that a failure leaves any old file whole.

    `-` is standard output.
    """
    if str(path) == STANDARD_OUTPUT:
        try:
            sys.stdout.buffer.write(_CONTROLS.sub(b"?", data) if sys.stdout.isatty() else data)
            sys.stdout.buffer.flush()
        except BrokenPipeError:
            raise  # Whoever reads has seen enough, which is no fault.
        except OSError as error:
            raise _failed(path, error) from None
        return
    target = check_target(path, force=force, database=database)
    draft = target.with_name(f".animo-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        if not force:
            _claim(draft, target)
        else:
            with suppress(OSError):
                shutil.copymode(target, draft)
            draft.replace(target)
    except FileExistsError:
        raise _exists(path) from None
    except OSError as error:
        raise _failed(path, error) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def _claim(draft: Path, target: Path) -> None:
    """Unlike a rename, a link fails if another program has made the file since the check."""
    try:
        target.hardlink_to(draft)
    except (OSError, NotImplementedError):
        # Memory sticks and some network drives have no links.
        if target.exists():
            raise FileExistsError from None
        draft.replace(target)


def _belongs_to(target: Path, database: Path) -> bool:
    for ending in _DATABASE_FILES:
        file = database.with_name(database.name + ending)
        if target == file or (target.exists() and file.exists() and target.samefile(file)):
            return True
    return False


def _exists(path: Path | str) -> WriteError:
    return WriteError(f'"{path}" already exists.', "overwrite")


def _failed(path: Path | str, error: OSError) -> WriteError:
    return WriteError(f'"{path}" cannot be written: {error.strerror or error}.')
