"""A deck as a table. Every row repeats what is said of the deck, so the rows can be sorted."""

import csv
import io

from exports.deck_records import DeckRecord
from exports.list_records import CardList
from exports.lists import write_list

_HEADER = ("Count", "Name", "Id", "Set", "Number", "Zone", "Tags", "Deck", "Game", "Format")


def write_deck_table(deck: DeckRecord, suffix: str) -> bytes:
    """As CSV or as a workbook."""
    about = (deck.name, deck.game, deck.format)
    rows = [
        (card.count, card.name, card.id, card.set, card.number, card.zone, _cell(card.tags), *about)
        for card in deck.cards
    ]
    return write_list(CardList("Deck", _HEADER, rows), suffix)[0]


def _cell(tags: tuple[str, ...]) -> str:
    """Tags are themselves a line of CSV, so that one may hold a comma."""
    line = io.StringIO()
    csv.writer(line).writerow(tags)
    return line.getvalue().strip()
