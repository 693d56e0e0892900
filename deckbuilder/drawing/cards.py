"""A card's face, and how its versions differ."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import zip_longest

from rich import box
from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.padding import Padding
from rich.panel import Panel
from rich.segment import Segment, SegmentLines
from rich.text import Text

from deckbuilder.drawing.text import badge, plain, safe, white_on
from deckbuilder.model.printing import Printing
from deckbuilder.model.views import Badge, CardFace
from deckbuilder.search.catalogue import Catalogue

_ORIGINS = {"user": "Your own card", "practice": "Unofficial practice card"}
_DIFFERS = "yellow"
_MOST_OTHERS = 12
_LEGEND_SAMPLE = 600
_REWORDED = 0.6
"""Texts that share more of their words than this have only the other words marked."""


def card_view(catalogue: Catalogue, printing: Printing) -> Group:
    """The face, then the card's growth line, reprints and other versions."""
    face = catalogue.game.face(printing)
    lines: list[Text] = []
    growth = dict.fromkeys(other.name for other in catalogue.growth_line(printing))
    if len(growth) > 1:
        lines.append(Text("Growth line", "dim"))
        lines += (
            plain(f"▸ {name}", "bold") if name == printing.name else plain(f"  {name}")
            for name in growth
        )
    if same := [p.id for p in catalogue.of_version(printing.version) if p.id != printing.id]:
        ids = ", ".join(same[:_MOST_OTHERS]) + _more(len(same))
        lines.append(Text.assemble(("Also printed as ", "dim"), plain(ids)))
    if others := [p for p in catalogue.versions(printing.name) if p.version != printing.version]:
        lines.append(Text("Other versions (* differs)", "dim"))
        for other in others[:_MOST_OTHERS]:
            lines += _version(other.id, catalogue.game.face(other), face)
        lines += [Text(_more(len(others)), "dim")] * (len(others) > _MOST_OTHERS)
    below = [Padding(Text("\n").join(lines), (0, 1, 0, 2))] if lines else []
    return Group(face_view(face, printing), *below)


def face_view(face: CardFace, printing: Printing) -> Panel:
    stats = [(label, plain(value, "bold")) for label, value in face.stats]
    if face.cost:
        counts = Counter(symbol.meaning for symbol in face.cost if symbol.meaning)
        words = ", ".join(f"{what} ×{n}" if n > 1 else what for what, n in counts.items())
        symbols = Text(" ").join(map(badge, face.cost))
        stats.insert(0, ("Cost", Text.assemble(symbols, plain(words and f"\n{words}", "dim"))))
    foot: list[RenderableType] = [_Facts((label, plain(value)) for label, value in face.footnotes)]
    remark = "No longer in the card data" if printing.retired else _ORIGINS.get(printing.origin)
    foot += [Text(remark or "", "dim italic")] * bool(remark)
    parts: list[RenderableType] = [_Band(face), _Facts(stats)]
    if face.text:
        parts += [_Rule(face.badge.colour)] * bool(stats) + [plain(face.text)]
    if face.footnotes or remark:
        parts += _Rule(face.badge.colour), *foot
    return _framed(Group(*parts), face, printing, title=face.title)


def tile_view(face: CardFace, printing: Printing, height: Callable[[], int]) -> Panel:
    """A small card that fills a height. Text that does not fit ends in an ellipsis."""
    parts: list[RenderableType] = [plain(face.title, "bold"), _Band(face)]
    parts += [Text(" ").join(cost_symbols([symbol]) for symbol in face.cost)] * bool(face.cost)
    parts += (Text.assemble(plain(f"{name} ", "dim"), plain(value)) for name, value in face.stats)
    parts += [_Rule(face.badge.colour), plain(face.text)] * bool(face.text)
    return _framed(_Filled(Group(*parts), lambda: height() - 2), face, printing, padding=0)


def caption_view(face: CardFace) -> Text:
    """What goes under a picture, whose own print may be too small to read."""
    facts = [cost_symbols(face.cost), *(plain(" ".join(stat), "dim") for stat in face.stats[:1])]
    lines = plain(face.title, "bold"), "\n", Text(" ").join(filter(None, facts))
    return Text.assemble(*lines, justify="center", no_wrap=True, overflow="ellipsis")


def cost_symbols(cost: Sequence[Badge]) -> Text:
    """Each symbol on its colour, side by side."""
    return Text.assemble(*((safe(mark.text), white_on(mark.colour)) for mark in cost))


def cost_legend(catalogue: Catalogue) -> list[Text]:
    """What each symbol that these cards use stands for."""
    game, printings = catalogue.game, catalogue.printings
    sample = printings[:: len(printings) // _LEGEND_SAMPLE + 1] if game.cost_legend else ()
    used = {letter for p in sample for symbol in game.face(p).cost for letter in symbol.text}
    return [
        Text.assemble(cost_symbols([mark]), plain(f" {mark.meaning}"))
        for mark in game.cost_legend
        if mark.text in used
    ]


def _framed(
    inside: RenderableType, face: CardFace, printing: Printing, title: str = "", padding: int = 1
) -> Panel:
    return Panel(
        inside,
        box=box.ROUNDED,
        title=plain(title, "bold default"),
        title_align="left",
        subtitle=plain(printing.id, "default"),
        subtitle_align="right",
        border_style=face.badge.colour,
        padding=(0, padding),
    )


class _Filled:
    def __init__(self, content: RenderableType, height: Callable[[], int]) -> None:
        self._content, self._height = content, height

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        lines, height = console.render_lines(self._content, options), max(self._height(), 1)
        if len(lines) > height:
            lines[height - 1] = [Segment("…")]
        yield SegmentLines(Segment.set_shape(lines, options.max_width, height), new_lines=True)


class _Band:
    """The strip of colour across the top of a card, with its letter."""

    def __init__(self, face: CardFace) -> None:
        self._face = face

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        band = badge(self._face.badge).append_text(plain(f"{self._face.subtitle}", "not bold"))
        for line in band.wrap(console, options.max_width):
            line.align("left", options.max_width)
            yield line


class _Rule:
    def __init__(self, colour: str) -> None:
        self._colour = colour

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield Text(("-" if options.ascii_only else "╌") * options.max_width, self._colour)


class _Facts:
    """Labels and values. A card is drawn at each keystroke, and a table takes twice as long."""

    def __init__(self, facts: Iterable[tuple[str, Text]]) -> None:
        self._facts = [(plain(label).plain, value) for label, value in facts]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        indent = max((cell_len(label) for label, _ in self._facts), default=0) + 1
        for label, value in self._facts:
            lines = value.wrap(console, max(options.max_width - indent, 8))
            for name, line in zip_longest([label], lines, fillvalue=""):
                yield Text.assemble((name + " " * (indent - cell_len(name)), "dim"), line)


def _more(count: int) -> str:
    return f" and {count - _MOST_OTHERS:,} more" if count > _MOST_OTHERS else ""


def _version(id: str, other: CardFace, face: CardFace) -> Iterator[Text]:
    mine, theirs = _traits(face), _traits(other)
    pieces = [
        plain(trait) if trait == mine.get(label) else plain(f"*{trait}", _DIFFERS)
        for label, trait in theirs.items()
        if label != "type" or trait != mine[label]
    ]
    lacks = [label.lower() for label in mine if label not in theirs]
    lacks += ["text"] * bool(face.text and not other.text)
    pieces += (plain(f"*no {label}", _DIFFERS) for label in lacks)
    yield Text.assemble(plain(f"{id} ", "bold"), Text(", ").join(pieces))
    if other.text and other.text != face.text:
        yield Text.assemble(("*", _DIFFERS), _marked(other.text, face.text))


def _marked(text: str, base: str) -> Text:
    words = text.split()
    matcher = SequenceMatcher(None, base.split(), words)
    alike = matcher.ratio() > _REWORDED
    return Text(" ").join(
        plain(
            " ".join(words[start:end]), f"underline {_DIFFERS}" if alike and how != "equal" else ""
        )
        for how, _, _, start, end in matcher.get_opcodes()
        if start < end
    )


def _traits(face: CardFace) -> dict[str, str]:
    cost = {"cost": "Cost " + "".join(symbol.text for symbol in face.cost)} if face.cost else {}
    stats = {label: f"{label} {value}" for label, value in face.stats}
    return {"type": face.subtitle, **cost, **stats}
