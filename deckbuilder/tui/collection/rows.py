"""Holdings as rows of a list."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from rich.text import Text

from deckbuilder.drawing.text import plain
from deckbuilder.model.game import Game
from deckbuilder.model.holding import NEAR_MINT, NORMAL, Holding, price_text
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import counted
from deckbuilder.services.owned import stock
from deckbuilder.tui.cards.view import card_label
from deckbuilder.tui.widgets.rows import Cell, Column, Heading

HOLDING_COLUMNS = (
    Column("Qty", 4, right=True),
    Column("Card"),
    Column("Id", 8),
    Column("Finish", 7),
    Column("Cond", 4),
    Column("Where"),
    Column("Paid", 7, right=True, needs=90),
    Column("Note", needs=100),
)


def named(game: Game, printing: Printing) -> Text:
    label = card_label(game, printing)
    return label + Text(" (retired)", "dim") if printing.retired else label


def holding_cells(game: Game, holding: Holding, place: str) -> Sequence[Cell]:
    grade = "".join(word[0] for word in holding.condition.split("-")).upper()
    return (
        str(holding.copies),
        named(game, holding.printing),
        holding.printing.id,
        plain(holding.finish.split("-")[0], "dim" if holding.finish == NORMAL else "yellow"),
        plain(grade, "dim" if holding.condition == NEAR_MINT else ""),
        Text.assemble(plain(place, "blue"), plain(f" from {holding.location}", "dim"))
        if holding.deck
        else place,
        price_text(holding.price),
        holding.note,
    )


def under_locations(heading: str, holdings: Iterable[Holding]) -> list[Holding | Heading]:
    """`heading` comes before each location's name, as "Pull from" does."""
    rows: list[Holding | Heading] = []
    for location, group in groupby(holdings, lambda holding: holding.location):
        here = list(group)
        rows += Heading(f"{heading} {location} ({counted(stock.total(here), 'card')})"), *here
    return rows
