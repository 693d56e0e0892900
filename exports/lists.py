"""Any list of cards as a file: a workbook, CSV, or a PDF to print."""

from decimal import Decimal

from exports.delimited import write_csv
from exports.list_records import CardList

SUFFIXES = (".xlsx", ".csv", ".pdf")


def write_list(
    cards: CardList, suffix: str, paper: str = "letter"
) -> tuple[bytes, tuple[str, ...]]:
    """The file for one of SUFFIXES, and notes on what it could not show."""
    if suffix == ".pdf":
        from exports.list_pdf import write_list_pdf

        return write_list_pdf(cards, paper)
    if suffix == ".xlsx":
        from exports.workbook import SheetData, write_workbook

        name = "".join(char for char in cards.title if char.isalnum() or char == " ")[:31]
        return write_workbook([SheetData(name, cards.header, cards.rows)]), ()
    texts = ([f"{c:f}" if isinstance(c, Decimal) else c for c in row] for row in cards.rows)
    return write_csv(cards.header, texts), ()
