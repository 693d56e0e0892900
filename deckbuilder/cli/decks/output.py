"""Printing a deck, and what a command did to one."""

from typing import TYPE_CHECKING

from deckbuilder.cli.context import open_workspace
from deckbuilder.cli.output import answer, say, show
from deckbuilder.cli.owned import note_swaps
from deckbuilder.model.text import counted, listed

if TYPE_CHECKING:
    from deckbuilder.model.deck import Deck


def show_change(deck: "Deck", what: str) -> None:
    """The deck as JSON, or a sentence on what was done and where the deck stands."""
    answer(deck.to_json(), f"{what} {standing(deck)}")
    note_swaps(deck)


def standing(deck: "Deck") -> str:
    from deckbuilder.services.decks import verdicts

    rules = dict.fromkeys(
        problem.rule for problem in verdicts.check(open_workspace(), deck).problems
    )
    verdict = f"is not legal ({listed(rules)})" if rules else "is legal"
    return f"{deck.name} has {counted(deck.size, 'card')} and {verdict}."


def show_deck(deck: "Deck", group_by: str | None = None) -> None:
    from rich.table import Table

    from deckbuilder.drawing.text import plain
    from deckbuilder.services.cards import hint
    from deckbuilder.services.decks.overview import grouped
    from deckbuilder.services.owned.ownership import deck_stock

    workspace, table = open_workspace(), Table.grid(padding=(0, 2, 0, 0))
    table.add_column(justify="right")
    for group in grouped(workspace.game, deck, group_by):
        table.add_row()
        table.add_row(plain(str(group.size), "bold"), plain(group.heading, "bold underline"))
        for entry in group.entries:
            cells = (entry.printing.id, *workspace.game.list_cells(entry.printing), *entry.tags)
            dim = (plain(cell, "dim") for cell in cells)
            table.add_row(plain(str(entry.count)), plain(entry.printing.name), *dim)
    stock = deck_stock(workspace, deck)
    about = f"Format: {deck.format}." + f" Owner: {deck.owner}." * bool(deck.owner)
    about += f" {stock.verdict}." if stock else ""
    show(plain(standing(deck), "bold"), plain(about), table)
    if deck.unknown:
        say("", "Unknown lines")
    for line in deck.unknown:
        say(f'  {line.count} "{line.text}", from line {line.line}.{hint(line.suggestions)}')
    if deck.notes:
        say("", deck.notes)
