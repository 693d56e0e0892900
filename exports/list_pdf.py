"""A list on paper, to take to the shelves, a shop or a trade."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from exports.list_records import CardList, Value
from exports.pdf import MARGIN, Document, Pdf, Style

_ROW = 16
_TOP = MARGIN + 58
_GAP = 12
_BOX = 9
_CELL = Style(9.5)
_COLUMN = Style(8, "bold", 0.4)
_GROUP = Style(11, "bold")

_Line = str | Sequence[Value]
"""A group's heading, or a row."""


def write_list_pdf(cards: CardList, paper: str) -> Pdf:
    document = Document(cards.title, paper)
    left, right = MARGIN + (_BOX + 7) * cards.ticks, document.width - MARGIN
    widths = _widths(document, cards, right - left)
    counts = {at for at in widths if any(isinstance(row[at], int) for row in cards.rows)}

    def draw(cells: Sequence[Value], y: float, style: Style) -> None:
        x = left
        for at, width in widths.items():
            align = at in counts
            document.text(x + width * align, y, str(cells[at]), style, width=width + 1, align=align)
            x += width + _GAP

    for page in _pages(cards, int((document.height - MARGIN - _TOP) / _ROW)):
        document.text(MARGIN, MARGIN + 16, cards.title, Style(20, "bold"), width=right - MARGIN)
        document.text(MARGIN, MARGIN + 32, cards.summary, Style(10), width=right - MARGIN)
        draw(cards.header, _TOP - 5, _COLUMN)
        document.rule(MARGIN, _TOP, right, _TOP, grey=0)
        for place, line in enumerate(page, 1):
            y = _TOP + place * _ROW
            if isinstance(line, str):
                document.text(MARGIN, y - 3, line, _GROUP, width=right - MARGIN)
                continue
            if cards.ticks:
                document.box(MARGIN, y - _BOX - 3.5, _BOX, _BOX)
            draw(line, y - 4.5, _CELL)
            document.rule(left, y, right, y, grey=0.85)
        document.footer("")
        document.end_page()
    return document.finish()


def _widths(document: Document, cards: CardList, room: float) -> dict[int, float]:
    """Of each column that is printed. The widest give way until all fit."""
    widths = {}
    for at, heading in enumerate(cards.header):
        cells = {str(row[at]) for row in cards.rows}
        if heading not in (cards.group_by, *cards.unprinted) and cells != {""}:
            widths[at] = max(document.measure(cell, _CELL) for cell in (heading, *cells))
    room -= _GAP * (len(widths) - 1)
    for done, at in enumerate(sorted(widths, key=widths.__getitem__)):
        widths[at] = min(widths[at], room / (len(widths) - done))
        room -= widths[at]
    return widths


def _pages(cards: CardList, length: int) -> Iterator[list[_Line]]:
    """A heading is never the last line of a page, and is repeated where its group goes on."""
    at = cards.header.index(cards.group_by) if cards.group_by else None
    page: list[_Line] = []
    for heading, rows in groupby(cards.rows, lambda row: "" if at is None else str(row[at])):
        above = [heading] if heading else []
        for row in rows:
            if len(page) + len(above) >= length:
                yield page
                page, above = [], [heading] if heading else []
            page += (*above, row)
            above = []
    yield page
