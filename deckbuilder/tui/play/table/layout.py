"""Laying a table's zones out as lines of text: as small cards if they fit, or else as names."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from textwrap import wrap

from rich.text import Text
from textual.geometry import Region

from deckbuilder.drawing.text import badge, plain
from deckbuilder.model.playtest import TableCard, TableZone
from deckbuilder.model.printing import Printing
from deckbuilder.model.views import CardFace

Rows = Sequence[Sequence[TableZone]]
Faces = Callable[[Printing], CardFace]
Thing = TableCard | TableZone
"""What the cursor can rest on: a card, or a pile."""

_TITLE_WIDTH = 12
_GAP = 2
_NARROWEST_TILE, _WIDEST_TILE = 19, 28
_TILE_HEIGHTS = (8, 7, 6, 5, 4)


@dataclass(slots=True)
class Layout:
    lines: list[Text] = field(default_factory=list)
    spots: list[tuple[Region, Thing]] = field(default_factory=list)

    def put(self, x: int, y: int, block: Sequence[Text], thing: Thing | None = None) -> None:
        """Each line is filled from left to right."""
        self.lines += (Text() for _ in range(y + len(block) - len(self.lines)))
        for line, text in zip(self.lines[y:], block, strict=False):
            line.pad_right(x - line.cell_len)
            line.append_text(text)
        if thing is not None:
            self.spots.append((Region(x, y, max(t.cell_len for t in block), len(block)), thing))


def lay_out(rows: Rows, faces: Faces, width: int, height: int) -> Layout:
    across = _tile_width(rows, width)
    for down in _TILE_HEIGHTS:
        if len((layout := _tiled(rows, faces, width, (across, down))).lines) <= height:
            return layout
    return named(rows, faces, width)


def named(rows: Rows, faces: Faces, width: int) -> Layout:
    """A zone joins the line of the one before it if all of it fits there."""
    layout = Layout()
    for row in rows:
        x = width
        for zone in row:
            x = _put_names(layout, zone, faces, width, x)
    return layout


def _name(card: TableCard, face: CardFace) -> Text:
    """A card in one line."""
    mark = plain(face.badge.text, f"bold {face.badge.colour}")
    cost = Text().join(plain(symbol.text, symbol.colour) for symbol in face.cost)
    note = plain(f"({card.note})" if card.note else "", "italic")
    parts = (mark, plain(face.title), cost, plain(card.figures, "bold"), note)
    return _rested(card, Text(" ").join(part for part in parts if part))


def _put_names(layout: Layout, zone: TableZone, faces: Faces, width: int, x: int) -> int:
    """Gives the column at which the zone's last line ends."""
    names: list[tuple[Text, Thing | None]]
    if zone.pile:
        names = [(plain(zone.pile, "underline"), zone)]
    else:
        names = [(_name(card, faces(card.printing)), card) for card in zone.cards]
    names = names or [(Text("empty", "dim"), None)]
    title, y = plain(zone.title, "dim"), len(layout.lines)
    if x + _GAP + title.cell_len + sum(name.cell_len + _GAP for name, _ in names) <= width:
        layout.put(x + _GAP, y := y - 1, [title])
        x += _GAP + title.cell_len + 1
    else:
        layout.put(0, y, [title])
        x = max(_TITLE_WIDTH, title.cell_len + 1)
    for place, (name, thing) in enumerate(names):
        if place and x + name.cell_len > width:
            x, y = _TITLE_WIDTH, y + 1
        name.truncate(max(width - x, 1), overflow="ellipsis")
        layout.put(x, y, [name], thing)
        x += name.cell_len + _GAP
    return x


def _tile_width(rows: Rows, width: int) -> int:
    """As wide as lets the fullest row stay on one line."""
    across = _WIDEST_TILE
    for row in rows:
        if tiles := sum(max(zone.places, len(zone.cards)) for zone in row if not zone.pile):
            across = min(across, (width - _GAP * (len(row) - 1)) // tiles)
    return max(across, _NARROWEST_TILE)


def _tiled(rows: Rows, faces: Faces, width: int, size: tuple[int, int]) -> Layout:
    """Each line of small cards has a line above it for the titles of its zones."""
    layout, across = Layout(), size[0]
    for row in rows:
        x, y = width, 0
        for zone in row:
            if zone.pile:
                x = _put_names(layout, zone, faces, width, x)
                continue
            for place, (tile, card) in enumerate(_tiles(zone, faces, size)):
                if x + across > width:
                    x, y = 0, len(layout.lines)
                if place == 0:
                    layout.put(x + 1, y, [plain(zone.title, "dim")])
                layout.put(x, y + 1, tile, card)
                x += across
            x += _GAP
    return layout


def _tiles(
    zone: TableZone, faces: Faces, size: tuple[int, int]
) -> Iterator[tuple[list[Text], TableCard | None]]:
    for card in zone.cards:
        yield _tile(card, faces(card.printing), size), card
    for _ in range(zone.places - len(zone.cards)):
        yield _framed((), size, "dim", "┄┆"), None


def _tile(card: TableCard, face: CardFace, size: tuple[int, int]) -> list[Text]:
    room = size[0] - 4
    title = Text.assemble(badge(face.badge), " ", plain(face.title, "bold"))
    cost = Text(" ").join(plain(symbol.text, f"bold {symbol.colour}") for symbol in face.cost)
    figures = plain(card.figures and f"★{card.figures}", "bold")
    facts = Text("  ").join(part for part in (figures, cost) if part)
    note = plain(card.note, "italic yellow")
    if facts and facts.cell_len + 1 + note.cell_len > room and size[1] > 4:
        lines = [title, facts, note]
    else:
        lines = [title, Text(" ").join(part for part in (facts, note) if part)]
    lines = [line for line in lines if line]
    if (spare := size[1] - 2 - len(lines)) > 0:
        # The first of a face's stats is the one that the figures stand for.
        rest = [face.text, *(f"{label}: {value}." for label, value in face.stats[1:])]
        words = wrap(" ".join(rest).strip(), room, max_lines=spare, placeholder="…")
        lines += (plain(line, "dim") for line in words)
    return [_rested(card, line) for line in _framed(lines, size, face.badge.colour, "─│")]


def _framed(lines: Iterable[Text], size: tuple[int, int], style: str, edges: str) -> list[Text]:
    (across, down), flat, upright = size, edges[0], edges[1]
    inside = [*lines, *(Text() for _ in range(down))][: down - 2]
    for line in inside:
        line.truncate(across - 3, overflow="ellipsis", pad=True)
    return [
        Text(f"╭{flat * (across - 2)}╮", style),
        *(Text.assemble((upright, style), " ", line, (upright, style)) for line in inside),
        Text(f"╰{flat * (across - 2)}╯", style),
    ]


def _rested(card: TableCard, text: Text) -> Text:
    if card.resting:
        text.stylize("dim not bold")
    return text
