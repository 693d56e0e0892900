"""The one page that a player hands in at a tournament."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from exports.deck_records import DeckCard, DeckRecord, Section
from exports.pdf import MARGIN, Document, Pdf, Style

CLUB_TITLE = "Deck sheets"
"""That of a PDF made from a folder of lists."""

_LABEL = Style(7.5, "bold", 0.4)
_VALUE = Style(11)
_PROBLEM = Style(9.5)
_MOST_PROBLEM_LINES = 10
_GUTTER = 18
_SIGNATURES = 44
_LAYOUTS = ((2, 17), (2, 15), (2, 13), (3, 13), (3, 11), (3, 10), (3, 9), (4, 9), (5, 7), (6, 6))
"""Columns and row heights, from the roomiest to the tightest that can still be read."""


@dataclass(frozen=True, slots=True)
class SheetHeading:
    size: int
    problems: tuple[str, ...]
    """Empty for a legal deck."""
    banlist: str | None
    day: str
    player: str = ""
    event: str = ""
    file: str = ""


class _Title(NamedTuple):
    text: str
    size: int | None


_Row = _Title | DeckCard | None


def write_deck_sheets(sheets: Sequence[tuple[DeckRecord, SheetHeading]], paper: str) -> Pdf:
    """Each deck starts a page."""
    first, first_heading = sheets[0]
    document = Document(CLUB_TITLE if first_heading.file else f"{first.name}: deck sheet", paper)
    notes = [
        f"{deck.name} is too long for one page, and takes {pages}."
        for deck, heading in sheets
        if (pages := _draw_sheet(document, deck, heading)) > 1
    ]
    return document.finish(*notes)


def _draw_sheet(document: Document, deck: DeckRecord, heading: SheetHeading) -> int:
    top = _draw_heading(document, deck, heading)
    room = document.height - MARGIN - _SIGNATURES - top
    for across, height in _LAYOUTS:
        columns = _balanced(deck.sections, across, int(room / height))
        if len(columns) <= across:
            break
    width = (document.width - 2 * MARGIN + _GUTTER) / across - _GUTTER
    pages = [columns[start : start + across] for start in range(0, len(columns) or 1, across)]
    for number, page in enumerate(pages):
        if number:
            _draw_heading(document, deck, heading)
        for place, column in enumerate(page):
            _draw_column(document, column, MARGIN + place * (width + _GUTTER), top, width, height)
        _draw_signatures(document)
        document.footer("Checked by animo-deckbuilder, an unofficial tool. The judge decides.")
        document.end_page()
    return len(pages)


def _draw_heading(document: Document, deck: DeckRecord, heading: SheetHeading) -> float:
    width = document.width - 2 * MARGIN
    document.text(MARGIN, MARGIN + 8, f"{deck.game} deck sheet".upper(), _LABEL)
    document.text(MARGIN + width, MARGIN + 8, heading.file, _LABEL, width=width / 2, align=1)
    document.text(MARGIN, MARGIN + 31, deck.name, Style(22, "bold"), width=width)
    _draw_fields(
        document, MARGIN + 50, [("Player", heading.player, 2), ("Event", heading.event, 3)]
    )
    facts = [
        ("Format", deck.format, 1),
        ("Cards", str(heading.size), 1),
        ("Ban list", heading.banlist or "None used", 2),
        ("Date", heading.day, 1),
    ]
    _draw_fields(document, MARGIN + 84, facts)
    top = MARGIN + 114
    lines = [
        line
        for problem in heading.problems
        for line in document.wrap(f"• {problem}", _PROBLEM, width - 20)
    ]
    if len(lines) > _MOST_PROBLEM_LINES:
        lines[_MOST_PROBLEM_LINES - 1 :] = [f"… {len(heading.problems)} problems in all."]
    verdict = "NOT LEGAL" if heading.problems else "LEGAL"
    document.text(MARGIN + 10, top + 18, verdict, Style(14, "bold"))
    bottom = document.lines(MARGIN + 10, top + 23, lines, _PROBLEM) + (6 if lines else 3)
    document.box(MARGIN, top, width, bottom - top, radius=4)
    return bottom + 10


def _draw_fields(document: Document, y: float, fields: list[tuple[str, str, int]]) -> None:
    """Labelled values on lines to write on, each as wide as its share."""
    unit = (document.width - 2 * MARGIN + _GUTTER) / sum(share for _, _, share in fields)
    x = MARGIN
    for label, value, share in fields:
        width = unit * share - _GUTTER
        document.text(x, y, label.upper(), _LABEL)
        document.text(x, y + 15, value, _VALUE, width=width)
        document.rule(x, y + 19, x + width, y + 19)
        x += unit * share


def _draw_signatures(document: Document) -> None:
    y = document.height - MARGIN - _SIGNATURES + 20
    _draw_fields(document, y, [("Player's signature", "", 1), ("Judge", "", 1)])


def _balanced(sections: tuple[Section, ...], across: int, most: int) -> list[list[_Row]]:
    """Whole sections if they fit, and otherwise broken ones, in columns as even as can be."""
    for whole in (True, False):
        for rows in range(3, most + 1):
            columns = _columns(sections, rows, whole=whole)
            if len(columns) <= across and all(len(column) <= rows for column in columns):
                return columns
    return columns


def _columns(sections: tuple[Section, ...], rows: int, *, whole: bool) -> list[list[_Row]]:
    columns: list[list[_Row]] = []
    for section in sections:
        needed = 2 + (len(section.cards) if whole else 1)
        if not columns or len(columns[-1]) + needed > rows:
            columns.append([])
        else:
            columns[-1].append(None)
        columns[-1].append(_Title(section.title, section.size))
        for card in section.cards:
            if not whole and len(columns[-1]) == rows:
                columns.append([_Title(f"{section.title}, continued", None)])
            columns[-1].append(card)
    return columns


def _draw_column(
    document: Document, rows: list[_Row], x: float, top: float, width: float, height: float
) -> None:
    size = min(10.5, height * 0.76)
    plain, bold, faint = Style(size), Style(size, "bold"), Style(size * 0.85, grey=0.35)
    for place, row in enumerate(rows, 1):
        bottom = top + place * height
        y = bottom - height * 0.27
        if isinstance(row, _Title):
            document.text(x, y, row.text, bold, width=width - size * 2)
            document.text(x + width, y, str(row.size or ""), bold, align=1)
            document.rule(x, bottom, x + width, bottom, grey=0)
        elif row is not None:
            id, indent = row.id or "unknown", size * 2.2
            document.text(x + size * 1.5, y, str(row.count), bold, align=1)
            room = width - indent - document.measure(id, faint) - 3
            document.text(x + indent, y, row.name, plain, width=room)
            document.text(x + width, y, id, faint, align=1)
            document.rule(x, bottom, x + width, bottom, grey=0.85)
