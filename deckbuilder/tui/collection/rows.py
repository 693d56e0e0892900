"""Holdings as rows of a list."""

from collections.abc import Hashable, Iterable
from itertools import groupby

from rich.text import Text

from deckbuilder.model.game import Game
from deckbuilder.model.holding import Holding
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import counted
from deckbuilder.services.owned import stock
from deckbuilder.tui.cards.view import card_label
from deckbuilder.tui.widgets.rows import Heading


def identity(holding: Holding) -> Hashable:
    return holding.printing.key, holding[2:]


def named(game: Game, printing: Printing) -> Text:
    label = card_label(game, printing)
    return label + Text(" (retired)", "dim") if printing.retired else label


def under_locations(heading: str, holdings: Iterable[Holding]) -> list[Holding | Heading]:
    """`heading` comes before each location's name, as "Pull from" does."""
    rows: list[Holding | Heading] = []
    for location, group in groupby(holdings, lambda holding: holding.location):
        here = list(group)
        rows += Heading(f"{heading} {location} ({counted(stock.total(here), 'card')})"), *here
    return rows
