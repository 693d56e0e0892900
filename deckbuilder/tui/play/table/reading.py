"""What there is to read beside the table: the score, a card, a pile and the log."""

from collections import Counter
from collections.abc import Sequence

from rich.console import Group
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Static

from deckbuilder.drawing.cards import face_view
from deckbuilder.drawing.text import badge, plain
from deckbuilder.model.playtest import TableView, TableZone
from deckbuilder.model.printing import Printing
from deckbuilder.model.views import CardFace
from deckbuilder.tui.cards.view import CardView, card_label
from deckbuilder.tui.dialogs.base import Dialog
from deckbuilder.tui.widgets.base import AppWidget
from deckbuilder.tui.widgets.rows import Column, RowList

_LONGEST_GAUGE = 10


def standing(view: TableView) -> Text:
    line = plain(view.moment, "bold")
    for gauge in view.gauges:
        length = min(gauge.goal, _LONGEST_GAUGE)
        full = min(length * gauge.value // max(gauge.goal, 1), length)
        line += Text.assemble(plain(f"  {gauge.title} ", "dim"), (str(gauge.value), "bold"))
        line += Text.assemble(f"/{gauge.goal} ", ("━" * full, "green"))
        line.append("─" * (length - full), "dim")
    return line


def summary(face: CardFace) -> Text:
    """A card with no frame, for a small screen."""
    cost = [f"Cost {' '.join(symbol.text for symbol in face.cost)}"] * bool(face.cost)
    stats = ", ".join(cost + [f"{label} {value}" for label, value in face.stats])
    lines = (
        Text.assemble(badge(face.badge), " ", plain(face.title, "bold")),
        plain(stats or face.subtitle, "dim"),
        plain(face.text),
        *(plain(f"{label}: {value}", "dim") for label, value in face.footnotes),
    )
    return Text("\n").join(line for line in lines if line)


class Reader(VerticalScroll, AppWidget):
    HELP = """The card

    The card that you point at, or that the move under the cursor is about.
    """
    printing: Printing | None = None
    _move = ""

    def compose(self) -> ComposeResult:
        yield from (Static(classes="roomy"), Static(classes="brief"))

    def show(self, printing: Printing, move: str = "") -> None:
        """`move` is for one that is too long for its row."""
        if (printing, move) == (self.printing, self._move):
            return
        self.printing, self._move = printing, move
        face, above = self.workspace.game.face(printing), [plain(move, "blue")] * bool(move)
        self.query_one(".roomy", Static).update(Group(*above, face_view(face, printing)))
        self.query_one(".brief", Static).update(Group(*above, summary(face)))
        self.scroll_home(animate=False)


class Log(VerticalScroll, AppWidget):
    HELP = """What happened

    Each move and all that it set off. The latest lines are the bright ones.
    """

    def compose(self) -> ComposeResult:
        yield from (Static(classes="roomy"), Static(classes="brief"))

    def show(self, lines: Sequence[str], fresh: int, notes: Sequence[str]) -> None:
        """`fresh` is the first of the lines that the latest move wrote."""
        told = [plain(note, "yellow") for note in notes]
        whole = [plain(line, "dim" * (at < fresh)) for at, line in enumerate(lines)]
        self.query_one(".roomy", Static).update(Text("\n").join(told + whole))
        sentences = (line.strip().removesuffix(".") + "." for line in lines[fresh:])
        latest = Text(" ").join(told) if told and not fresh else plain(" ".join(sentences))
        self.query_one(".brief", Static).update(latest)
        self.on_resize()

    def on_resize(self) -> None:
        """The whole log is read from its end, and the latest news from its start."""
        if self.query_one(".roomy").display:
            self.anchor()
        else:
            self.anchor(False)
            self.scroll_home(animate=False)


class Pile(Dialog[None]):
    CANCEL = "Close"
    DEFAULT_CSS = "Pile RowList, Pile CardView { width: 1fr; }"

    def __init__(self, zone: TableZone) -> None:
        super().__init__(f"{zone.title}: {zone.pile}", classes="large")
        self._copies = Counter(card.printing for card in zone.cards)

    def body(self) -> ComposeResult:
        def cells(printing: Printing) -> tuple[str, Text]:
            return str(self._copies[printing]), card_label(self.workspace.game, printing)

        rows = RowList([Column(width=3, right=True), Column()], cells, empty="It is empty.")
        yield Horizontal(rows, CardView(), classes="fill")

    def on_mount(self) -> None:
        self.query_one(RowList).show(list(self._copies))

    def on_row_list_highlighted(self, event: RowList.Highlighted) -> None:
        self.query_one(CardView).show(event.item)
