"""Two things that calamine reads as blank cells, which would be counted wrongly without a word.

They are the merged cells of an ods file, and an xlsx formula whose result is an error or unsaved.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

Cell = tuple[int, int]
"""A row and a column, from 0."""
Span = tuple[Cell, Cell]

_ODS_TAG = re.compile(rb"<table:(?:covered-)?table-(row|cell)(?![\w-])([^>]*)>")
_XLSX_CELL = re.compile(
    rb'<c r="([A-Z]{1,3})([0-9]{1,7})"([^>]*)>'
    rb"(?:<f[^>]*+(?:(?<=/)>|>([^<]*)</f>))?(?:<v>([^<]*)</v>|<v ?/>)?</c>"
)


class Gaps(NamedTuple):
    merged: list[Span]
    unread: dict[Cell, str]


def find_gaps(parts: Mapping[str, bytes]) -> dict[int, Gaps]:
    """By the index of each sheet, from the XML parts of a zipped workbook."""
    if content := parts.get("content.xml"):
        sheets = content.split(b"<table:table ")[1:]
        return {index: Gaps(_ods_merges(xml), {}) for index, xml in enumerate(sheets)}
    links = re.findall(rb"<Relationship [^>]*>", parts.get("xl/_rels/workbook.xml.rels", b""))
    targets = {_attribute(link, b"Id"): _attribute(link, b"Target") for link in links}
    gaps = {}
    for index, tag in enumerate(re.findall(rb"<sheet [^>]*>", parts.get("xl/workbook.xml", b""))):
        name = targets.get(_attribute(tag, b"id"), "").removeprefix("/xl/")
        gaps[index] = Gaps([], _xlsx_unread(parts.get(f"xl/{name}", b"")))
    return gaps


def _ods_merges(xml: bytes) -> list[Span]:
    spans = []
    row = next_row = column = 0
    for found in _ODS_TAG.finditer(xml) if b"rows-spanned" in xml else ():
        kind, tag = found.groups()
        if kind == b"row":
            row, column = next_row, 0
            next_row += int(_attribute(tag, b"number-rows-repeated") or 1)
            continue
        if rows := _attribute(tag, b"number-rows-spanned"):
            spans.append(((row, column), (row + int(rows) - 1, column)))
        column += int(_attribute(tag, b"number-columns-repeated") or 1)
    return spans


def _xlsx_unread(xml: bytes) -> dict[Cell, str]:
    unread = {}
    for found in _XLSX_CELL.finditer(xml) if b"</f>" in xml or b"#" in xml else ():
        letters, row, tag, formula, value = found.groups(b"")
        # A result that is empty text has the type "str". A missing result has none.
        if b't="e"' in tag or (b"<f" in found[0] and not value and b't="str"' not in tag):
            column = sum((letter - 64) * 26**at for at, letter in enumerate(reversed(letters)))
            unread[int(row) - 1, column - 1] = (value or b"=" + formula).decode(errors="replace")
    return unread


def _attribute(tag: bytes, name: bytes) -> str:
    found = re.search(rb'[ :]%s="([^"]*)"' % name, tag)
    return found[1].decode(errors="replace") if found else ""
