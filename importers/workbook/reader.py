"""The process behind `read_workbook`: a workbook on standard input, and its sheets pickled out."""

import gc
import io
import pickle
import sys
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from decimal import Decimal

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from importers import limits
from importers.errors import ReadError
from importers.workbook import Merged, Worksheet
from importers.workbook.gaps import Gaps, Span, find_gaps

_TAGS_PER_CELL = 10
_CELL_MARKS = (b"<c ", b"c>", b"table-cell ")


def read_sheets(data: bytes) -> list[Worksheet]:
    try:
        gaps = find_gaps(_unpacked(data)) if data.startswith(b"PK") else {}
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets, rows, cells = [], 0, 0
        for index, about in enumerate(book.sheets_metadata):
            if about.typ == SheetTypeEnum.WorkSheet:
                sheet = book.get_sheet_by_index(index)
                last_row, last_column = sheet.end or (0, 0)
                limits.check_count(last_column + 1, limits.COLUMNS, "columns")
                limits.check_count(cells := cells + last_row * last_column, limits.CELLS, "cells")
                filled = _rows(sheet, gaps.get(index, Gaps([], {})))
                limits.check_count(rows := rows + len(filled) - 1, limits.ROWS, "rows")
                hidden = about.visible != SheetVisibleEnum.Visible
                sheets.append(Worksheet(about.name, hidden, filled))
    except PasswordError:
        raise ReadError("The workbook has a password. Save it without one.") from None
    except (CalamineError, zipfile.BadZipFile, zlib.error) as error:
        if "Cell limit" in str(error):
            limits.check_count(limits.CELLS + 1, limits.CELLS, "cells")
        raise ReadError(
            "The file is a damaged workbook, or another kind of document. "
            "Save it as .xlsx, .xls, .ods or CSV."
        ) from None
    return sheets


def _unpacked(data: bytes) -> dict[str, bytes]:
    """The XML of a zipped workbook, once it is known to be within the limits."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        # zipfile never gives more of a part than its stated size, so the sizes can be trusted.
        size = sum(part.file_size for part in archive.infolist())
        limits.check_size(size, limits.UNPACKED_BYTES, "The workbook, once unpacked,")
        parts = {n: archive.read(n) for n in archive.namelist() if n.endswith((".xml", ".rels"))}
    if any(b"<!ENTITY" in xml[:4096] for xml in parts.values()):
        raise ReadError("The workbook declares XML entities, which no spreadsheet does.")
    tags = sum(xml.count(b"<") for xml in parts.values())
    for mark in _CELL_MARKS:
        if tags > limits.WORKBOOK_TAGS:
            tags -= _TAGS_PER_CELL * sum(xml.count(mark) for xml in parts.values())
    limits.check_count(tags, limits.WORKBOOK_TAGS, "XML tags that belong to no cell")
    return parts


def _rows(sheet: CalamineSheet, gaps: Gaps) -> list[tuple[int, list[str]]]:
    shown = _Texts().__getitem__
    indent = [""] * (sheet.start or (0, 0))[1]
    grid = [[*indent, *map(shown, cells)] for cells in sheet.iter_rows()] if sheet.start else []
    for (row, column), text in gaps.unread.items():
        if row < len(grid) and column < limits.COLUMNS:
            grid[row] += [""] * (column + 1 - len(grid[row]))
            grid[row][column] = text
    for row, column, text in _merged_down(grid, sheet.merged_cell_ranges or gaps.merged):
        grid[row][column] = text
    return [(number, cells) for number, cells in enumerate(grid, 1) if any(cells)]


def _merged_down(grid: list[list[str]], spans: Sequence[Span]) -> Iterator[tuple[int, int, str]]:
    """A merged cell is stored in its first row, and holds for each other row that has anything."""
    for (top, column), (bottom, _) in spans:
        if top < len(grid) and column < len(grid[top]) and grid[top][column]:
            text = Merged(grid[top][column])
            below = range(top + 1, min(bottom + 1, len(grid)))
            yield from ((row, column, text) for row in below if any(grid[row]))


class _Texts(dict[object, str]):
    """Each value as a spreadsheet shows it. A long sheet repeats a few."""

    def __missing__(self, value: object) -> str:
        if value in (0, 1):  # Not kept, since TRUE and 1 would be one key.
            return str(value).removesuffix(".0")
        if isinstance(value, float):
            # Spreadsheets show 15 digits, which hides the binary error in 0.1 + 0.2.
            text = f"{Decimal(f'{value:.15g}'):f}"
        else:
            text = value.strip() if isinstance(value, str) else str(value).removesuffix(" 00:00:00")
        return self.setdefault(value, text)


def main() -> None:
    gc.disable()
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):  # The cap is lower already, or macOS takes none.
            resource.setrlimit(resource.RLIMIT_AS, (limits.WORKBOOK_MEMORY,) * 2)
    answer: list[Worksheet] | ReadError
    try:
        answer = read_sheets(sys.stdin.buffer.read())
    except ReadError as error:
        answer = error
    pickle.dump(answer, sys.stdout.buffer)


if __name__ == "__main__":
    main()
