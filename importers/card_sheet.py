"""A sheet of the user's own cards: one card a row, under the columns that a game asks for."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from importers import limits
from importers.delimited import Table, heading_key, whole_number
from importers.errors import ReadError
from importers.spreadsheets import TOTAL, is_filler, overflow_fault, read_sheets

_SYNONYMS = {
    "name": ("cardname", "card"),
    "set": ("setcode",),
    "number": ("cardnumber", "collectornumber", "no", "cardno", "#", "card#"),
    "text": ("cardtext", "rulestext"),
    "script": ("effectscript",),
}
_RESPELLED_NUMBER = re.compile(r"[0-9]+[.,]0{1,2}|[0-9](?:\.[0-9]+)?E\+0[0-9]")
_FULL_WIDTH = re.compile(r"[\uff01-\uff5e\s]+")


@dataclass(frozen=True, slots=True)
class CardLine:
    place: str
    """Such as `Row 4`."""
    cells: dict[str, str]
    fault: str = ""


@dataclass(slots=True)
class CardSheet:
    lines: list[CardLine] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)


def read_card_sheet(data: bytes, titles: Mapping[str, str], required: Sequence[str]) -> CardSheet:
    """`titles` gives each column's heading by its key, and the key may stand as a heading too."""
    key_of = {heading_key(key): key for key in titles}
    for key, title in titles.items():
        key_of |= dict.fromkeys((heading_key(title), *_SYNONYMS.get(heading_key(title), ())), key)
    result = CardSheet()
    tables, lacking = {}, list(required)
    for sheet in read_sheets(data, key_of):
        result.remarks += filter(None, [sheet.remark])
        keys = {key_of.get(heading) for heading in sheet.table.keys} if sheet.table else set()
        absent = [key for key in required if key not in keys]
        if sheet.table and not absent and not sheet.hidden:
            tables[sheet.name] = sheet.table
            continue
        lacking = min(lacking, absent or lacking, key=len)
        if len(keys - {None}) > 1:
            why = f'has no "{titles[absent[0]]}" column' if absent else "is hidden"
            result.remarks.append(f'The sheet "{sheet.name}" {why}, and was not read.')
    if not tables:
        headings = ", ".join(f'"{titles[key]}"' for key in lacking)
        raise ReadError(f"The file has no column headed {headings}.")
    for name, table in tables.items():
        unit = f'Sheet "{name}", row' if len(tables) > 1 else "Row"
        _read_table(table, key_of, required, unit, result)
    if not result.lines:
        raise ReadError("The file has a header but lists no cards.")
    return result


def _read_table(
    table: Table, key_of: Mapping[str, str], required: Sequence[str], unit: str, result: CardSheet
) -> None:
    columns = _columns(table, key_of)
    unused = set(range(len(table.header))) - set(columns.values())
    filled: set[int] = set()
    result.remarks += (
        f"{unit} {number} stands above the header and was skipped." for number, _ in table.above
    )
    for number, cells in table.rows:
        if is_filler(cells):
            continue
        if TOTAL.fullmatch(cells[0]) and not all(cells[columns[key]] for key in required):
            result.remarks.append(f"{unit} {number} is a total and was skipped.")
            continue
        limits.check_count(len(result.lines) + 1, limits.OWN_CARDS, "cards")
        filled.update(column for column in unused if cells[column])
        row = {key: _tidy(cells[column]) for key, column in columns.items()}
        fault = overflow_fault(table, cells)
        if any(len(cell) > limits.CARD_CELL_LENGTH for cell in row.values()):
            row, fault = {}, f"a cell is over the limit of {limits.CARD_CELL_LENGTH:,} characters"
        result.lines.append(CardLine(f"{unit} {number}", row, fault))
    if filled:
        headings = (table.header[column] or f"column {column + 1}" for column in sorted(filled))
        result.remarks.append(f"These columns were not used: {', '.join(headings)}.")


def _columns(table: Table, key_of: Mapping[str, str]) -> dict[str, int]:
    columns: dict[str, int] = {}
    for column, heading in enumerate(table.keys):
        if (key := key_of.get(heading)) and (first := columns.setdefault(key, column)) != column:
            raise ReadError(
                f'The columns "{table.header[first]}" and "{table.header[column]}" mean the same. '
                "Remove or rename one."
            )
    return columns


def _tidy(cell: str) -> str:
    if _FULL_WIDTH.fullmatch(cell):
        cell = unicodedata.normalize("NFKC", cell)
    if _RESPELLED_NUMBER.fullmatch(cell):
        with suppress(ValueError):
            return str(whole_number(cell))
    # A Mac may save `É` as `E` and a combining accent.
    return unicodedata.normalize("NFC", cell).replace("\r\n", "\n").replace("\xa0", " ")
