"""Any list of cards as a file: a workbook, CSV, or a PDF to print."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from exports.delimited import write_csv

SUFFIXES = (".xlsx", ".csv", ".pdf")
Value = str | int | Decimal


@dataclass(frozen=True, slots=True)
class CardList:
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[Value]]
    summary: str = ""
    """Printed under the title."""
    group_by: str = ""
    """On paper, this column becomes a heading over each run of rows that share it."""
    unprinted: Sequence[str] = ()
    """Columns that only a spreadsheet needs."""
    ticks: bool = False
    """On paper, each row has a box to tick."""


def write_list(cards: CardList, suffix: str, paper: str) -> tuple[bytes, tuple[str, ...]]:
    """The file for one of SUFFIXES, and notes on what it could not show."""
    if suffix == ".pdf":
        from exports.list_pdf import write_list_pdf

        pdf = write_list_pdf(cards, paper)
        return pdf.data, pdf.notes
    if suffix == ".xlsx":
        from exports.workbook import SheetData, write_workbook

        name = "".join(char for char in cards.title if char.isalnum() or char == " ")[:31]
        return write_workbook([SheetData(name, cards.header, cards.rows)]), ()
    texts = ([f"{c:f}" if isinstance(c, Decimal) else c for c in row] for row in cards.rows)
    return write_csv(cards.header, texts), ()
