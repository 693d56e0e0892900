"""The sheets of an xlsx, xls or ods workbook, as rows of text.

calamine reads it in a process of its own, under a cap on memory and time. A few damaged or
repeated bytes can make it ask for gigabytes, and it aborts the process that is refused them.
"""

import os
import pickle
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from importers import limits
from importers.errors import ReadError


class Merged(str):
    """The text of a merged cell, in a row below the one that it starts in."""

    __slots__ = ()


class Worksheet(NamedTuple):
    name: str
    hidden: bool
    rows: list[tuple[int, list[str]]]
    """The rows that hold anything, by their numbers, with trimmed cells."""


def read_workbook(data: bytes) -> list[Worksheet]:
    """A formula gives its saved result or, where it was saved without one, its own text."""
    search_path = [str(Path(__file__).parents[2]), *filter(None, [os.environ.get("PYTHONPATH")])]
    try:
        reader = subprocess.run(
            [sys.executable, "-P", "-m", "importers.workbook.reader"],
            input=data,
            capture_output=True,
            check=True,
            timeout=limits.WORKBOOK_SECONDS,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(search_path)},
        )
    except subprocess.SubprocessError:
        raise ReadError(
            "The workbook is damaged, or needs more than the limit of "
            f"{limits.WORKBOOK_MEMORY // limits.MEGABYTE:,} MB or {limits.WORKBOOK_SECONDS} "
            "seconds to read. Delete any stray cell far from the cards, or save it as CSV."
        ) from None
    answer: list[Worksheet] | ReadError = pickle.loads(reader.stdout)
    if isinstance(answer, ReadError):
        raise answer
    return answer
