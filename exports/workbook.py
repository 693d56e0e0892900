"""xlsx workbooks in which text stays text. They are made in memory, with no temporary file."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from typing import Any

from xlsxwriter import Workbook

from exports.errors import WriteError
from exports.list_records import Value

_LONGEST_CELL = 32_767
_EXACT_DIGITS = 15
_ROWS_MEASURED = 500
_WIDEST = 70
_TEXT = "@"
"""The number format under which a cell stays text when someone edits it."""
_SPECIAL_STARTS = ("=", "+", "-", "@", "#")


@dataclass(frozen=True, slots=True)
class SheetData:
    name: str
    header: Sequence[str]
    rows: Sequence[Sequence[Value]]
    text_only: bool = False
    """Keep what is typed in later as text, so that `7/17` does not become a date."""


def write_workbook(sheets: Sequence[SheetData]) -> bytes:
    book = Workbook(out := io.BytesIO(), {"in_memory": True})
    heading = book.add_format({"bold": True, "bg_color": "#DDE5F0"})
    style = cache(lambda number_format: book.add_format({"num_format": number_format}))
    for data in sheets:
        sheet = book.add_worksheet(data.name)
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, len(data.rows), len(data.header) - 1)
        for at, values in enumerate(zip(data.header, *data.rows[:_ROWS_MEASURED], strict=True)):
            width = min(_WIDEST, max(len(str(value)) for value in values) + 4)
            sheet.set_column(at, at, width, style(_TEXT) if data.text_only else None)
            sheet.write_string(0, at, data.header[at], heading)
        for number, row in enumerate(data.rows, 1):
            for at, value in enumerate(row):
                _write_cell(sheet, (number, at), value, style)
    book.close()
    return out.getvalue()


def _write_cell(sheet: Any, place: tuple[int, int], value: Value, style: Any) -> None:
    if isinstance(value, int):
        sheet.write_number(*place, value)
    elif isinstance(value, Decimal):
        _, digits, exponent = value.as_tuple()
        if len(digits) > _EXACT_DIGITS:
            sheet.write_string(*place, f"{value:f}")
        else:
            sheet.write_number(*place, float(value), style("0." + "0" * max(2, -int(exponent))))
    elif len(value) > _LONGEST_CELL:
        raise WriteError(f"A workbook cannot hold a cell of over {_LONGEST_CELL:,} characters.")
    elif value.startswith("<r>"):
        # XlsxWriter takes such a string for ready-made XML, but escapes it when it comes in parts.
        sheet.write_rich_string(*place, value[0], value[1], value[2:])
    elif value:
        sheet.write_string(*place, value, style(_TEXT) if value[0] in _SPECIAL_STARTS else None)
