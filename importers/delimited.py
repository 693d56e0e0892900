"""A table as people and spreadsheets save it. `csv` splits the text, and this finds the header."""

import csv
import re
import unicodedata
from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, islice

from importers import limits
from importers.errors import ReadError

Row = tuple[int, list[str]]
"""A row's number as a spreadsheet shows it, and its cells."""

_DELIMITERS = ",;\t|"
_HEADER_DEPTH = 30
"""How many filled rows may stand above the header."""
_SEP_LINE = re.compile(r'\s*"?sep=([^"\n])"?[,;\t ]*\n', re.IGNORECASE)
_GUARDED = re.compile(r"'+\s*[=+\-@]")
_WHOLE = re.compile(
    r"\+?([0-9]{1,15}|[1-9][0-9]{0,2}(?:[ '’][0-9]{3}){1,4})(?:[.,]0{1,2}|[.,]0{4,})?"
)
_SCIENTIFIC = re.compile(r"[0-9](?:[.,][0-9]{1,9})?[eE]\+?0?[0-9]")


@dataclass(frozen=True, slots=True)
class Table:
    header: tuple[str, ...]
    """The headings as they were typed."""
    above: tuple[Row, ...]
    """The filled rows above the header, such as a title."""
    rows: Iterator[Row]
    """Read once, lazily. Each has at least the header's cells, and more only if they hold text."""
    delimiter: str = ""

    @property
    def keys(self) -> tuple[str, ...]:
        return tuple(map(heading_key, self.header))


def heading_key(heading: str) -> str:
    """The form in which headings compare: `Card No.` and `card_no` are both `cardno`."""
    return re.sub(r"[^\w#]|_", "", unicodedata.normalize("NFKC", heading).casefold())


def read_table(text: str, headings: Container[str]) -> Table | None:
    """The table under the row with the most of these heading keys, or None if no row has any.

    The delimiter is the one that shows that row, unless a `sep=` line names it. `csv.Sniffer`
    is misled by a title and by decimal commas.
    """
    delimiters = _DELIMITERS
    if named := _SEP_LINE.match(text):
        # Spreadsheets hide this line, so it is not counted as a row.
        delimiters, text = named[1], text[named.end() :]
    limits.check_count(text.count("\n") - _HEADER_DEPTH, limits.ROWS, "rows")
    limits.check_count(max(map(text.count, delimiters)), limits.CELLS, "cells")
    # A quote left open on the last line takes in the extra one, and so is noticed like any other.
    lines = re.findall(r".*\n", text + "\n\n")

    def best_score(delimiter: str) -> int:
        best = 0
        with suppress(ReadError):  # Quotes look broken under the wrong delimiter.
            for _, cells in islice(_rows(lines, delimiter), _HEADER_DEPTH + 1):
                best = max(best, _score(cells, headings))
        return best

    delimiter = max(delimiters, key=best_score)
    return find_table(_rows(lines, delimiter), headings, delimiter)


def find_table(rows: Iterable[Row], headings: Container[str], delimiter: str = "") -> Table | None:
    """The same for rows from elsewhere, such as a workbook: trimmed cells, and no blank rows."""
    rows = iter(rows)
    top = list(islice(rows, _HEADER_DEPTH + 1))
    scores = [_score(cells, headings) for _, cells in top]
    if not any(scores):
        return None
    place = scores.index(max(scores))
    header = _fitted(top[place][1], 0)
    width = len(header)
    below = (
        (number, fitted)
        for number, cells in chain(top[place + 1 :], rows)
        # Joined files and printed pages repeat the header.
        if (fitted := cells if len(cells) == width else _fitted(cells, width)) != header
    )
    return Table(tuple(header), tuple(top[:place]), below, delimiter)


def whole_number(cell: str) -> int:
    """Read `3`, `3.0`, `3,00` or `1 200`. A ValueError says, as a clause, what else it is."""
    text = unicodedata.normalize("NFKC", cell)
    if found := _WHOLE.fullmatch(text):
        return int(re.sub(r"\D", "", found[1]))
    if _SCIENTIFIC.fullmatch(text) and (value := float(text.replace(",", "."))).is_integer():
        return int(value)
    if found := re.fullmatch(r"([1-9][0-9]{0,2})[.,]([0-9]{3})", text):
        plain = found[1] + found[2]
        raise ValueError(f'"{cell}" could be {plain} or a decimal: write it with digits only')
    raise ValueError(f'"{cell[:40]}" is not a whole number of 0 or more')


def _score(cells: Sequence[str], headings: Container[str]) -> int:
    keys = {heading_key(cell[:100]) for cell in cells[: limits.COLUMNS]}
    return sum(key in headings for key in keys)


def _rows(lines: list[str], delimiter: str) -> Iterator[Row]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    number = start = 0
    try:
        for raw in reader:
            end = reader.line_num
            if end > start + 1:
                # A cell of several lines, or a stray quote that swallowed the rows after it?
                snug = (re.sub(r'" +', '"', line) for line in lines[start:end])
                list(csv.reader(snug, reader.dialect, strict=True))
            number += 1
            if any(cells := list(map(str.strip, raw))):
                if end > start + 1 or "'" in lines[start]:
                    cells = [c[1:] if c[:1] == "'" and _GUARDED.match(c) else c for c in cells]
                yield number, cells
            start = end
    except csv.Error:
        raise ReadError(
            f"Row {number + 1} has a quotation mark that is never closed, or a very long cell."
        ) from None


def _fitted(cells: list[str], width: int) -> list[str]:
    """Padded to the width, and cut back to it as far as the cells are blank."""
    limits.check_count(len(cells) * any(cells[limits.COLUMNS :]), limits.COLUMNS, "columns")
    cells = cells[: limits.COLUMNS]
    while len(cells) > width and not cells[-1]:
        cells.pop()
    return cells + [""] * (width - len(cells))
