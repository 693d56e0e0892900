"""A checklist of each set with the copies owned, to take to a shop or a trade."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from exports.pdf import MARGIN, Document, Pdf, Style

_ACROSS = 3
_GUTTER = 14
_ROW = 13.2
_TOP = MARGIN + 50
_BOX = 14
_NAME = Style(8.5)
_FAINT = Style(7, grey=0.35)


@dataclass(frozen=True, slots=True)
class ChecklistCard:
    number: str
    name: str
    kind: str
    owned: int


@dataclass(frozen=True, slots=True)
class ChecklistSet:
    name: str
    cards: Sequence[ChecklistCard]


def write_checklist(title: str, sets: Sequence[ChecklistSet], paper: str = "letter") -> Pdf:
    """Each set starts a page. A card that is not owned has an empty box to fill in."""
    document = Document(title, paper)
    per_page = _ACROSS * int((document.height - MARGIN - _TOP) / _ROW)
    width = (document.width - 2 * MARGIN + _GUTTER) / _ACROSS - _GUTTER
    for card_set in sets or [ChecklistSet("No cards", ())]:
        for start in range(0, len(card_set.cards) or 1, per_page):
            _draw_heading(document, title, card_set)
            cards = card_set.cards[start : start + per_page]
            for place, card in enumerate(cards):
                column, row = divmod(place, ceil(len(cards) / _ACROSS))
                x = MARGIN + column * (width + _GUTTER)
                _draw_card(document, card, x, _TOP + row * _ROW, width)
            document.footer("Each box shows the copies owned.")
            document.end_page()
    return document.finish()


def _draw_heading(document: Document, title: str, card_set: ChecklistSet) -> None:
    right, y = document.width - MARGIN, MARGIN + 31
    owned = [card.owned for card in card_set.cards if card.owned]
    copies = "1 copy" if sum(owned) == 1 else f"{sum(owned):,} copies"
    summary = f"{len(owned):,} of {len(card_set.cards):,} owned, {copies}"
    document.text(MARGIN, MARGIN + 8, title, Style(9, "bold", 0.4), width=right - MARGIN)
    document.text(MARGIN, y, card_set.name, Style(20, "bold"), width=right - MARGIN - 190)
    document.text(right, y, summary, Style(11), align=1)
    document.rule(MARGIN, y + 8, right, y + 8, grey=0)


def _draw_card(document: Document, card: ChecklistCard, x: float, top: float, width: float) -> None:
    y = top + 9.4
    document.box(x, top + 1.4, _BOX, _ROW - 2.8, grey=0 if card.owned else 0.6)
    if card.owned:
        count = str(card.owned) if card.owned < 1000 else "999+"
        document.text(x + _BOX / 2, y, count, Style(8, "bold"), width=_BOX - 1, align=0.5)
    document.text(x + _BOX + 17, y, card.number, _FAINT, width=15, align=1)
    indent = _BOX + 21
    document.text(x + indent, y, card.name, _NAME, width=width - indent)
    needed = document.measure(card.name, _NAME) + document.measure(card.kind, _FAINT) + 4
    if needed < width - indent:
        document.text(x + width, y, card.kind, _FAINT, align=1)
    document.rule(x + indent, top + _ROW - 0.8, x + width, top + _ROW - 0.8, grey=0.88)
