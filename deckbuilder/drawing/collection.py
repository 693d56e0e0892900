"""A set as the pages of a binder, nine pockets to a page."""

from collections.abc import Sequence

from rich.console import Console, ConsoleOptions, RenderResult
from rich.text import Text

from deckbuilder.drawing.text import plain
from deckbuilder.services.collection.progress import Pocket

SIDE = 3
PAGE = SIDE * SIDE
GUTTER = " │ "
_LONGEST_NUMBER = 6
_SHORTEST_NAME, _LONGEST_NAME = 14, 26


class Binder:
    """Where each pocket falls, when pages stand side by side.

    Pockets show their cards' names if the whole set then fits the room, and only numbers if not.
    """

    def __init__(self, pockets: Sequence[Pocket], width: int, height: int | None = None) -> None:
        self.pockets = pockets
        self._number_width = max((len(_number(pocket)) for pocket in pockets), default=1)
        self._lay_out(width, _SHORTEST_NAME)
        if self._page_width > width + len(GUTTER) or (height is not None and self.height > height):
            self._lay_out(width, 0)
        else:
            spare = (width + len(GUTTER)) // self.across - self._page_width
            self._lay_out(width, min(_SHORTEST_NAME + spare // SIDE, _LONGEST_NAME), self.across)

    def _lay_out(self, width: int, name_width: int, across: int = 0) -> None:
        self._name_width = name_width
        self.pocket_width = self._number_width + len(" ●3 ") + name_width
        self._page_width = SIDE * self.pocket_width + len(GUTTER)
        self.across = across or max(1, (width + len(GUTTER)) // self._page_width)
        self.height = -(-len(self.pockets) // (PAGE * self.across)) * (SIDE + 1)

    def spot(self, place: int) -> tuple[int, int]:
        """A pocket's column among the pockets, and its line."""
        page, pocket = divmod(place, PAGE)
        band, page = divmod(page, self.across)
        row, column = divmod(pocket, SIDE)
        return page * SIDE + column, band * (SIDE + 1) + 1 + row

    def place(self, column: int, line: int) -> int | None:
        """The reverse of `spot`. None where there is no pocket."""
        band, row = divmod(line, SIDE + 1)
        page, pocket = divmod(column, SIDE)
        place = (band * self.across + page) * PAGE + (row - 1) * SIDE + pocket
        inside = row > 0 and 0 <= page < self.across and 0 <= place < len(self.pockets)
        return place if inside else None

    def column_at(self, x: int) -> int:
        page, within = divmod(x, self._page_width)
        return page * SIDE + min(within // self.pocket_width, SIDE - 1)

    def line(self, line: int, cursor: int | None = None) -> Text:
        band, row = divmod(line, SIDE + 1)
        pages = []
        for page in range(self.across):
            number = band * self.across + page
            if number * PAGE >= len(self.pockets):
                break
            places = (self.place(page * SIDE + column, line) for column in range(SIDE))
            if row:
                text = Text().join(
                    self._pocket(at, at == cursor) for at in places if at is not None
                )
            else:
                text = Text(f" Page {number + 1} ".center(SIDE * self.pocket_width, "─"), "dim")
            text.align("left", SIDE * self.pocket_width)
            pages.append(text)
        return Text.assemble((GUTTER if row else " " * len(GUTTER), "dim")).join(pages)

    def _pocket(self, place: int, chosen: bool) -> Text:
        pocket = self.pockets[place]
        mark, style = _mark(pocket)
        count = "" if not pocket.owned else str(pocket.owned) if pocket.owned < 10 else "+"
        label = f"{_number(pocket):>{self._number_width}} {mark}{count:<1} "
        text = plain(label, f"{style} reverse" if chosen else style)
        if self._name_width:
            name = plain(pocket.printing.name)
            name.truncate(self._name_width - 1, overflow="ellipsis", pad=True)
            text.append(f"{name.plain} ")
        return text


class BinderView:
    def __init__(self, pockets: Sequence[Pocket]) -> None:
        self._pockets = pockets

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        binder = Binder(self._pockets, options.max_width)
        yield from map(binder.line, range(binder.height))
        yield Text()
        yield legend()


def legend() -> Text:
    return Text.assemble(
        ("● a playset", "green"),
        "   ",
        ("◐ fewer", "yellow"),
        "   ",
        ("· none", "dim"),
        ("   then the copies (+ is ten or more)", "dim"),
    )


def _mark(pocket: Pocket) -> tuple[str, str]:
    if pocket.owned >= pocket.playset:
        return "●", "green"
    return ("◐", "yellow") if pocket.owned else ("·", "dim")


def _number(pocket: Pocket) -> str:
    return (pocket.printing.number or pocket.printing.id)[-_LONGEST_NUMBER:]
