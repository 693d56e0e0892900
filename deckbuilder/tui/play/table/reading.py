"""What there is to read beside the table: a card, a pile, the log and the lessons of a game."""

from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest

from rich.console import Group
from rich.padding import Padding
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.events import Click
from textual.widgets import OptionList, Static

from deckbuilder.drawing.text import badge, plain
from deckbuilder.model.playtest import Lesson, TableCard, TableZone
from deckbuilder.model.printing import Printing
from deckbuilder.model.views import CardFace
from deckbuilder.tui.cards import painting
from deckbuilder.tui.cards.view import CardTile, CardView, card_label
from deckbuilder.tui.dialogs.base import Dialog
from deckbuilder.tui.play.table.board import Board
from deckbuilder.tui.widgets.base import AppWidget
from deckbuilder.tui.widgets.rows import Column, RowList

_MOST_PICTURES = 10
_MOST_LINES = 40


def summary(face: CardFace) -> Text:
    """A card with no frame."""
    cost = " + ".join(symbol.meaning for symbol in face.cost)
    facts = (f"Cost: {cost}" if cost else face.subtitle, *map(": ".join, face.stats))
    lines = (
        Text.assemble(badge(face.badge), " ", plain(face.title, "bold")),
        plain(". ".join(facts), "dim"),
        plain(face.text),
        *(plain(f"{label}: {value}", "dim") for label, value in face.footnotes),
    )
    return Text("\n").join(line for line in lines if line)


class Reader(Horizontal, AppWidget):
    HELP = """The card

    The card that you point at, that the move under the cursor is about, or that was just played.
    """
    printing: Printing | None = None
    _remark = ""

    def compose(self) -> ComposeResult:
        yield from (CardTile(), VerticalScroll(Static()))

    def show(self, printing: Printing | None, remark: str = "") -> None:
        """The remark is why the card cannot be played, or a move too long for its row."""
        if (printing, remark) == (self.printing, self._remark):
            return
        self.printing, self._remark = printing, remark
        lines = [plain(remark, "yellow")] * bool(remark)
        lines += [summary(self.workspace.game.face(printing))] if printing else []
        self.query_one(Static).update(Text("\n").join(lines))
        self.query_one(VerticalScroll).scroll_home(animate=False)
        tile = self.query_one(CardTile)
        tile.set_class(drawable := bool(printing and _can_draw(tile, printing)), "drawn")
        tile.show(printing if drawable else None)


class HandArt(Horizontal, AppWidget):
    """The viewer's hand as pictures, on a tall screen that can draw them."""

    _cards: Sequence[TableCard] = ()

    def compose(self) -> ComposeResult:
        return (CardTile() for _ in range(_MOST_PICTURES))

    def show(self, cards: Sequence[TableCard]) -> None:
        self._cards, tiles = cards, self.query(CardTile)
        # Once there, it stays, so that the table does not jump about as the hand empties.
        if any(_can_draw(tiles[0], card.printing) for card in cards):
            self.add_class("drawn")
        for tile, card in zip_longest(tiles, cards[:_MOST_PICTURES]):
            tile.show(card.printing if card and self.has_class("drawn") else None)

    def on_click(self, event: Click) -> None:
        for tile, card in zip(self.query(CardTile), self._cards, strict=False):
            if event.widget is tile:
                self.post_message(Board.Selected(card))


def _can_draw(tile: CardTile, printing: Printing) -> bool:
    return bool(tile.picture_file(printing) and painting.method(tile.app))


class Log(VerticalScroll, AppWidget):
    HELP = """What happened

    Each move and all that it set off. The latest lines are the bright ones, and l shows them all.
    """

    def compose(self) -> ComposeResult:
        yield from (Static(classes="roomy"), Static(classes="brief"))

    def show(self, lines: Sequence[str], fresh: int, notes: Sequence[str]) -> None:
        """`fresh` is the first of the lines that the latest move wrote."""
        told = [plain(note, "yellow") for note in notes]
        start = max(len(lines) - _MOST_LINES, 0)
        whole = (
            Padding.indent(plain(words, "dim" * (at < fresh)), len(line) - len(words))
            for at, line in enumerate(lines[start:], start)
            for words in [line.lstrip()]
        )
        self.query_one(".roomy", Static).update(Group(*told * (not start), *whole))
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


class Lessons(Dialog[Lesson]):
    CANCEL = "Close"
    DEFAULT_CSS = "Lessons OptionList { height: auto; max-height: 16; }"

    def __init__(self, lessons: Sequence[Lesson], names: Sequence[str]) -> None:
        """`names` are the seats', where several people played."""
        confirm = "Try that turn again" * bool(lessons)
        super().__init__("Where a better move mattered most", confirm=confirm, classes="form")
        self._lessons, self._names = lessons, names

    def body(self) -> ComposeResult:
        if not self._lessons:
            yield Static("The computer found no move that would clearly have changed this game.")
            return
        yield Static("As the computer judges it, from what you could see.", classes="hint")
        yield OptionList(*map(self._told, self._lessons), compact=True)

    def on_option_list_option_selected(self) -> None:
        self.action_confirm()

    def answer(self) -> Lesson | None:
        return self._lessons[self.query_one(OptionList).highlighted or 0] if self._lessons else None

    def _told(self, lesson: Lesson) -> Text:
        whose = f", {self._names[lesson.seat]}" if self._names else ""
        return Text.assemble(
            plain(f"Turn {lesson.turn}{whose}: {lesson.cost}\n", "bold"),
            plain(f"  You chose: {lesson.played}\n  Better:    {lesson.better}"),
        )
