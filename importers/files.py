"""Getting the bytes of a file that a user named."""

import sys
from itertools import islice
from pathlib import Path

from importers import limits
from importers.errors import ReadError

STANDARD_INPUT = "-"


def describe(path: Path | str) -> str:
    """How a message names the file."""
    return "Standard input" if str(path) == STANDARD_INPUT else f'"{path}"'


def read_file(path: Path | str, limit: int = limits.FILE_BYTES) -> bytes:
    """The whole file, or standard input for `-`. Never reads much past the limit."""
    name = describe(path)
    try:
        if str(path) == STANDARD_INPUT:
            data = sys.stdin.buffer.read(limit + 1)
        elif (file := Path(path).expanduser()).is_dir():
            raise ReadError(f"{name} is a folder, not a file.")
        else:
            limits.check_size(file.stat().st_size, limit, name)
            # A pipe has no size, so the read is bounded too.
            with file.open("rb") as stream:
                data = stream.read(limit + 1)
    except (FileNotFoundError, NotADirectoryError):
        raise ReadError(f"There is no file {name}.") from None
    except OSError as error:
        raise ReadError(f"{name} cannot be read: {error.strerror or error}.") from None
    except (ValueError, RuntimeError):
        raise ReadError(f"{name} is not a path that this system accepts.") from None
    limits.check_size(len(data), limit, name)
    if not data:
        raise ReadError(f"{name} is empty.")
    return data


def list_folder(folder: Path) -> list[Path]:
    try:
        paths = list(islice(folder.expanduser().iterdir(), limits.DECK_FILES + 1))
    except OSError as error:
        raise ReadError(f"{describe(folder)} cannot be read: {error.strerror or error}.") from None
    limits.check_count(len(paths), limits.DECK_FILES, "files", "The folder")
    return paths
