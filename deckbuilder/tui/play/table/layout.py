"""Laying the table out as lines of text: as small cards if they fit, or else as names."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from textwrap import wrap

from rich.text import Text
from textual.geometry import Region

from deckbuilder.drawing.text import badge, plain
from deckbuilder.model.playtest import TableCard, TableSeat, TableZone
from deckbuilder.model.printing import Printing
from deckbuilder.model.views import CardFace

Faces = Callable[[Printing], CardFace]
Thing = TableCard | TableZone
"""What the cursor can rest on: a card, or a pile."""

_INDENT = 2
_GAP = 2
_NARROWEST_TILE, _WIDEST_TILE = 19, 28
_LONGEST_GAUGE = 10
_ROOM_FOR_GAUGES = 110


@dataclass(frozen=True, slots=True)
class _Look:
    """How fully a seat is drawn."""

    tile_height: int = 0
    """0 draws cards as names."""
    minor_tiles: bool = False
    badges: bool = False
    """Minor cards are only badges."""
    brief: bool = False
    """Costs, minor piles and empty zones are left out, and the rows run together."""
    folded: bool = False
    """Until it is the seat's turn, its last rows are only piles."""


_NAMES, _BADGES, _BRIEF = _Look(), _Look(badges=True), _Look(badges=True, brief=True)
_TILED = (
    *((_Look(height, minor_tiles=True),) * 2 for height in (8, 7, 6)),
    *((_Look(height),) * 2 for height in (7, 6, 5)),
    *((_Look(height), _NAMES) for height in (7, 6, 5, 4)),
    (_Look(4), _BADGES),
)
_NAMED = (
    (_NAMES, _NAMES),
    (_NAMES, _BADGES),
    (_BADGES, _BADGES),
    (_BADGES, _BRIEF),
    (_BADGES, replace(_BRIEF, folded=True)),
)
"""With the one above: for the viewer's seat and for the others, from the tallest."""


def lay_out(
    seats: Sequence[TableSeat], faces: Faces, width: int, height: int, tiles: bool
) -> "Layout":
    for near, far in _TILED * tiles + _NAMED:
        layout = Layout(faces, width)
        for seat in seats:
            layout.add(seat, near if seat is seats[-1] else far)
        if len(layout.lines) <= height:
            break
    return layout


class Layout:
    def __init__(self, faces: Faces, width: int) -> None:
        self.lines: list[Text] = []
        self.spots: list[tuple[Region, Thing]] = []
        self.titles: list[int] = []
        """The lines on which seats begin."""
        self._faces, self._width = faces, width

    def add(self, seat: TableSeat, look: _Look) -> None:
        title = _title(seat, self._width)
        self.titles.append(len(self.lines))
        self._put(0, len(self.lines), [title])
        x = title.cell_len
        for zone in seat.rows[0]:
            x = self._put_names(zone, look, x)
        x = self._width
        for depth, row in enumerate(seat.rows[1:]):
            if look.folded and depth and not seat.playing:
                row = tuple(replace(zone, pile=str(len(zone.cards))) for zone in row)
            spread = [zone for zone in row if look.tile_height and not zone.pile]
            tiled = [zone for zone in spread if look.minor_tiles or not zone.minor]
            x = x if look.badges else self._width
            for zone in row:
                needed = zone.cards and not (zone.minor and zone.pile)
                if zone not in tiled and (needed or not look.brief):
                    x = self._put_names(zone, look, x)
            self._put_tiles(tiled, look.tile_height)

    def _put(self, x: int, y: int, block: Sequence[Text], thing: Thing | None = None) -> None:
        """Each line is filled from left to right."""
        self.lines += (Text() for _ in range(y + len(block) - len(self.lines)))
        for line, text in zip(self.lines[y:], block, strict=False):
            line.pad_right(x - line.cell_len)
            line.append_text(text)
        if thing is not None:
            self.spots.append((Region(x, y, max(t.cell_len for t in block), len(block)), thing))

    def _put_names(self, zone: TableZone, look: _Look, x: int) -> int:
        """A zone joins the line that ends at `x` if all of it fits. Gives the new end."""
        names: list[tuple[Text, Thing | None]]
        short = zone.minor and look.badges
        if zone.pile:
            names = [
                (plain(zone.pile, "underline"), zone) if zone.cards else (plain(zone.pile), None)
            ]
        elif short:
            names = [(_mark(card, self._faces(card.printing)), card) for card in zone.cards]
        else:
            names = [(_name(c, self._faces(c.printing), look.brief), c) for c in zone.cards]
        names, gap = names or [(Text("none", "dim"), None)], 1 if short else _GAP
        title, y = plain(zone.title, "dim"), len(self.lines)
        if x + _GAP + title.cell_len + sum(name.cell_len + gap for name, _ in names) <= self._width:
            x, y = x + _GAP, y - 1
        else:
            x = _INDENT
        self._put(x, y, [title])
        x += title.cell_len + 1
        for place, (name, thing) in enumerate(names):
            if place and x + name.cell_len > self._width:
                x, y = _INDENT + title.cell_len + 1, y + 1
            name.truncate(max(self._width - x, 1), overflow="ellipsis")
            self._put(x, y, [name], thing)
            x += name.cell_len + gap
        if zone.pile and zone.cards:  # A click on its title opens it too.
            self.spots[-1] = self.spots[-1][0].grow((0, 0, 0, title.cell_len + 1)), zone
        return x - gap

    def _put_tiles(self, zones: Sequence[TableZone], down: int) -> None:
        """Each line of small cards has a line above it for the titles of its zones."""
        count = sum(max(zone.places, len(zone.cards)) for zone in zones)
        if count * (_NARROWEST_TILE + _GAP) > self._width:  # Empty places give way to cards.
            zones = [replace(zone, places=min(zone.places, 1)) for zone in zones]
            count = sum(max(zone.places, len(zone.cards)) for zone in zones)
        room = (self._width - _GAP * (len(zones) - 1)) // max(count, 1)
        size = (max(min(room, _WIDEST_TILE), _NARROWEST_TILE), down)
        x, y = self._width, 0
        for zone in zones:
            for place, (tile, card) in enumerate(_tiles(zone, self._faces, size)):
                if x + size[0] > self._width:
                    x, y = 0, len(self.lines)
                if place == 0:
                    self._put(x + _INDENT, y, [plain(zone.title, "dim")])
                self._put(x, y + 1, tile, card)
                x += size[0]
            x += _GAP


def _title(seat: TableSeat, width: int) -> Text:
    line = plain(f"{'▶' if seat.playing else ' '} {seat.title}", "bold")
    line.truncate(max(width - 56, width // 4), overflow="ellipsis")
    line = Text().append_text(line)
    for gauge in seat.gauges:
        line += Text.assemble(plain(f"  {gauge.title} ", "dim"), (str(gauge.value), "bold"))
        line.append(f"/{gauge.goal}")
        if width >= _ROOM_FOR_GAUGES:
            length = min(gauge.goal, _LONGEST_GAUGE)
            full = min(length * gauge.value // max(gauge.goal, 1), length)
            line += Text.assemble(" ", ("━" * full, "green"), ("─" * (length - full), "dim"))
    return line


def _mark(card: TableCard, face: CardFace) -> Text:
    """A card as its badge, which is in brackets once it is spent."""
    text = f"({face.badge.text})" if card.resting else face.badge.text
    return _rested(card, plain(text, f"bold {face.badge.colour}"))


def _name(card: TableCard, face: CardFace, brief: bool) -> Text:
    """A card in one line."""
    mark = plain(face.badge.text, f"bold {face.badge.colour}")
    cost = Text().join(plain(symbol.text, symbol.colour) for symbol in face.cost if not brief)
    note = plain(f"({card.note})" if card.note else "", "italic")
    parts = (
        mark,
        plain(face.title),
        cost,
        plain(card.figures and f"★{card.figures}", "bold"),
        note,
    )
    return _rested(card, Text(" ").join(part for part in parts if part))


def _tiles(
    zone: TableZone, faces: Faces, size: tuple[int, int]
) -> Iterator[tuple[list[Text], TableCard | None]]:
    for card in zone.cards:
        yield _tile(card, faces(card.printing), size), card
    for _ in range(zone.places - len(zone.cards)):
        yield _framed((), size, "dim", "┄┆"), None


@lru_cache(512)  # Finding the look that fits draws each card many times over.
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
