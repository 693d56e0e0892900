"""Playtest cards: text and thin lines only, the size of a real card, nine to a page."""

from collections.abc import Sequence
from dataclasses import dataclass

from exports.pdf import MM, Document, Pdf, Style

_WIDTH, _HEIGHT = 63 * MM, 88 * MM
_ACROSS = _DOWN = 3
_PADDING = 4 * MM
_INNER = _WIDTH - 2 * _PADDING
_SYMBOL = 15.0
_TEXT_SIZES = (10.0, 9.0, 8.0, 7.0, 6.0, 5.0)
_LARGE = Style(48, grey=0.8)
_SUBTITLE = Style(8.5, grey=0.25)
_SMALL = Style(6.5, grey=0.35)

_Facts = tuple[tuple[str, str], ...]
_Block = tuple[list[str], Style]


@dataclass(frozen=True, slots=True)
class Proxy:
    title: str
    id: str
    badge: str = ""
    subtitle: str = ""
    cost: tuple[str, ...] = ()
    stats: _Facts = ()
    text: str = ""
    footnotes: _Facts = ()


def write_proxies(title: str, cards: Sequence[Proxy], paper: str) -> Pdf:
    document = Document(f"{title}: proxies", paper)
    left = (document.width - _ACROSS * _WIDTH) / 2
    top = (document.height - _DOWN * _HEIGHT) / 2
    cut: dict[str, None] = {}
    for start in range(0, len(cards), _ACROSS * _DOWN):
        for place, card in enumerate(cards[start : start + _ACROSS * _DOWN]):
            row, column = divmod(place, _ACROSS)
            if not _draw(document, card, left + column * _WIDTH, top + row * _HEIGHT):
                cut[card.title] = None
        document.end_page()
    return document.finish(*(f"The text of {name} is too long, and is cut." for name in cut))


def _draw(document: Document, card: Proxy, left: float, top: float) -> bool:
    """Returns whether all of the text fitted."""
    document.box(left, top, _WIDTH, _HEIGHT, grey=0.6)
    x, bottom = left + _PADDING, top + _HEIGHT - _PADDING
    y = _draw_head(document, card, x, top + _PADDING)
    document.text(x, bottom, card.id, _SMALL, width=_INNER / 2)
    document.text(x + _INNER, bottom, "Playtest proxy", _SMALL, align=1)
    floor = bottom - 10
    for size in _TEXT_SIZES:
        stats, text, footnotes = _blocks(document, card, size)
        spare = floor - y - sum(_height(block) + 4 for block in (stats, text, footnotes))
        if spare >= 0:
            break
    for lines, style in (stats, text):
        room = int((floor - y) / style.leading)
        if len(lines) > room:
            lines = [*lines[: room - 1], "…"] if room > 0 else []
        y = document.lines(x, y, lines, style) + (4 if lines else 0)
    if spare > _LARGE.size * 1.3:
        # In place of the art, something to know the card by from across the table.
        middle = y + spare / 2 + _LARGE.size / 3
        document.text(left + _WIDTH / 2, middle, card.badge, _LARGE, width=_INNER, align=0.5)
    if spare >= 0:
        document.lines(x, floor - _height(footnotes), *footnotes)
    return spare >= 0


def _draw_head(document: Document, card: Proxy, x: float, y: float) -> float:
    badge = _draw_symbol(document, card.badge, x, y, radius=3) + 4 if card.badge else 0
    style = Style(12, "bold")
    if document.measure(card.title, style) * 0.8 <= _INNER - badge:
        document.text(x + badge, y + 11.7, card.title, style, width=_INNER - badge)
        y += _SYMBOL
    else:
        style = Style(9.5, "bold")
        title = document.wrap(card.title, style, _INNER - badge)[:3]
        y = document.lines(x + badge, y, title, style)
    y = document.lines(x, y + 3, document.wrap(card.subtitle, _SUBTITLE, _INNER)[:4], _SUBTITLE) + 3
    if card.cost:
        document.text(x, y + 10.5, "Cost", _SUBTITLE)
        offset = start = 22.0
        for symbol in card.cost:
            if offset + _symbol_width(document, symbol) > _INNER:
                offset, y = start, y + _SYMBOL + 2
            offset += _draw_symbol(document, symbol, x + offset, y, radius=_SYMBOL / 2) + 2
        y += _SYMBOL + 4
    document.rule(x, y, x + _INNER, y)
    return y + 5


def _symbol_width(document: Document, text: str) -> float:
    return max(_SYMBOL, document.measure(text, Style(9, "bold")) + 7)


def _draw_symbol(document: Document, text: str, x: float, y: float, radius: float) -> float:
    width = _symbol_width(document, text)
    document.box(x, y, width, _SYMBOL, radius=radius)
    document.text(x + width / 2, y + 10.5, text, Style(9, "bold"), align=0.5)
    return width


def _blocks(document: Document, card: Proxy, size: float) -> list[_Block]:
    parts = (
        (_listed(card.stats), Style(size, "bold")),
        (card.text, Style(size)),
        (_listed(card.footnotes), Style(size * 0.8, "italic", 0.2)),
    )
    return [(document.wrap(text, style, _INNER), style) for text, style in parts]


def _listed(facts: _Facts) -> str:
    return "\n".join(f"{label}: {value}" for label, value in facts)


def _height(block: _Block) -> float:
    lines, style = block
    return len(lines) * style.leading
