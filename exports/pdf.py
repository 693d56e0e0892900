"""What the PDFs share: paper, a font with accents, and text that fits its space.

Lengths are in points, and `y` runs down from the top of the page. Text is drawn directly, never
as ReportLab's markup, so nothing that a user typed is interpreted.
"""

import io
import unicodedata
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Literal, NamedTuple

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from exports.errors import WriteError

MM = 72 / 25.4
MARGIN = 14 * MM
_PAPERS = {"letter": LETTER, "a4": A4}
_FONT_FILES = {"regular": "Regular", "bold": "Semibold", "italic": "It"}
_LEAST_SQUEEZE = 0.8
"""How far a line shrinks to fit before its end is cut."""


class Pdf(NamedTuple):
    data: bytes
    notes: tuple[str, ...] = ()
    """What could not be printed as it was given."""


@dataclass(frozen=True, slots=True)
class Style:
    size: float
    font: Literal["regular", "bold", "italic"] = "regular"
    grey: float = 0
    """From 0 for black to 1 for white."""

    @property
    def leading(self) -> float:
        return self.size * 1.22


class Document:
    def __init__(self, title: str, paper: str) -> None:
        if (size := _PAPERS.get(paper.casefold())) is None:
            raise WriteError(f'There is no paper "{paper}". Choose letter or a4.')
        self.width, self.height = size
        self._buffer = io.BytesIO()
        self._missing: dict[str, None] = {}
        self._canvas = Canvas(self._buffer, pagesize=size)
        self._canvas.setTitle(title.encode("utf-8", "replace").decode())
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setCreator("animo-deckbuilder")
        # Proxies and their sleeves only match at full size.
        self._canvas.setViewerPreference("PrintScaling", "None")

    def measure(self, text: str, style: Style) -> float:
        return _font(style.font).stringWidth(self._printable(text), style.size)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        style: Style,
        *,
        width: float | None = None,
        align: float = 0,
    ) -> None:
        """One line on the baseline `y`. `align` is 0 to start at `x`, and 1 to end there."""
        text, size, font = self._printable(text), style.size, _font(style.font)
        if width is not None and (natural := font.stringWidth(text, size)) > width:
            size *= max(width / natural, _LEAST_SQUEEZE)
            if width / natural < _LEAST_SQUEEZE:
                room = width - font.stringWidth("…", size)
                text = text[: self._fitting(text, Style(size, style.font), room)].rstrip() + "…"
        self._canvas.setFont(font.fontName, size)
        self._canvas.setFillGray(style.grey)
        self._canvas.drawString(x - align * font.stringWidth(text, size), self.height - y, text)

    def wrap(self, text: str, style: Style, width: float) -> list[str]:
        lines: list[str] = []
        for paragraph in text.splitlines():
            rest = self._printable(paragraph)
            while rest:
                end = self._fitting(rest, style, width)
                if end < len(rest) and (space := rest.rfind(" ", 0, end + 1)) > 0:
                    end = space
                lines.append(rest[:end])
                rest = rest[end:].lstrip()
        return lines

    def lines(self, x: float, top: float, lines: list[str], style: Style) -> float:
        """Draw wrapped lines below `top`, and return where they end."""
        for place, line in enumerate(lines):
            self.text(x, top + place * style.leading + style.size * 0.9, line, style)
        return top + len(lines) * style.leading

    def rule(self, x: float, y: float, to_x: float, to_y: float, grey: float = 0.55) -> None:
        self._pen(grey, 0.4)
        self._canvas.line(x, self.height - y, to_x, self.height - to_y)

    def box(
        self, x: float, y: float, width: float, height: float, *, radius: float = 0, grey: float = 0
    ) -> None:
        self._pen(grey, 0.6)
        if radius:
            self._canvas.roundRect(x, self.height - y - height, width, height, radius)
        else:
            self._canvas.rect(x, self.height - y - height, width, height)

    def footer(self, text: str) -> None:
        style, y = Style(7.5, grey=0.4), self.height - MARGIN + 12
        self.text(MARGIN, y, text, style, width=self.width - 2 * MARGIN - 50)
        self.text(self.width - MARGIN, y, f"Page {self._canvas.getPageNumber()}", style, align=1)

    def end_page(self) -> None:
        self._canvas.showPage()

    def finish(self, *notes: str) -> Pdf:
        self._canvas.save()
        if self._missing:
            shown = " ".join(list(self._missing)[:12])
            notes += (f'The font has no {shown}, so the PDF shows "?" instead.',)
        return Pdf(self._buffer.getvalue(), notes)

    def _pen(self, grey: float, width: float) -> None:
        self._canvas.setStrokeGray(grey)
        self._canvas.setLineWidth(width)

    def _fitting(self, text: str, style: Style, width: float) -> int:
        """How many characters fit, and at least one."""
        font = _font(style.font)
        for end, char in enumerate(text):
            width -= font.stringWidth(char, style.size)
            if width < 0:
                return max(end, 1)
        return len(text)

    def _printable(self, text: str) -> str:
        text = " ".join(unicodedata.normalize("NFC", text).split())
        if text.isascii() and text.isprintable():
            return text
        known = _font("regular").face.charToGlyph
        shown = [char for char in text if char.isprintable()]
        self._missing.update({char: None for char in shown if ord(char) not in known})
        return "".join(char if ord(char) in known else "?" for char in shown)


@cache
def _font(name: str) -> TTFont:
    """Source Sans, because the fonts built into PDF have only western Europe's accents."""
    file = files("font_source_sans_pro") / "files" / f"SourceSansPro-{_FONT_FILES[name]}.ttf"
    font = TTFont(name, io.BytesIO(file.read_bytes()))
    registerFont(font)
    return font
