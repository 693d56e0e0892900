"""The tables in a spreadsheet file, be it CSV, TSV, xlsx, xls or ods."""

import re
from collections.abc import Container, Sequence
from dataclasses import dataclass

from importers.decoding import read_text
from importers.delimited import Table, find_table, read_table

TOTAL = re.compile(r"(?:grand |sub)?(?:totals?|sum)(?: cards| copies)?:?", re.IGNORECASE)
COUNT_HEADINGS = (
    "count quantity qty qnty quant copies amount howmany cardcount numberofcopies #ofcopies"
    " noofcopies numberofcards #ofcards anzahl menge aantal antal cantidad quantité"
    " quantità quantidade"
)
_ZIP = b"PK\x03\x04"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"


@dataclass(frozen=True, slots=True)
class Sheet:
    name: str
    """Empty for a text file."""
    table: Table | None
    """None when no row holds any of the headings sought."""
    hidden: bool = False
    remark: str = ""
    """On the encoding of a text file."""


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_EXCEL))


def read_sheets(data: bytes, headings: Container[str]) -> list[Sheet]:
    """The format is told from the content, whatever the file is called."""
    if not is_workbook(data):
        text, remark = read_text(data)
        return [Sheet("", read_table(text, headings), remark=remark)]
    from importers.workbook import read_workbook

    return [
        Sheet(sheet.name, find_table(sheet.rows, headings), sheet.hidden)
        for sheet in read_workbook(data)
    ]


def overflow_fault(table: Table, cells: Sequence[str]) -> str:
    """In a text file, a cell past the last heading means that the row's cells have slipped."""
    if not table.delimiter or len(cells) <= len(table.header):
        return ""
    mark = "a tab" if table.delimiter == "\t" else f'"{table.delimiter}"'
    return f"it has more cells than the header: put quotation marks round a cell that holds {mark}"


def is_filler(cells: Sequence[str]) -> bool:
    """Whether a row is only a rule, such as `-----`."""
    return not any(char.isalnum() for cell in cells for char in cell)
