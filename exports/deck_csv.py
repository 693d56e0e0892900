"""A deck as a table. Every row repeats what is said of the deck, so the rows can be sorted."""

import csv
import io

from exports.deck_records import DeckRecord
from exports.delimited import write_csv

_HEADER = ("Count", "Name", "Id", "Set", "Number", "Zone", "Tags", "Deck", "Game", "Format")


def write_deck_csv(deck: DeckRecord) -> bytes:
    return write_csv(_HEADER, _rows(deck))


def write_deck_workbook(deck: DeckRecord) -> bytes:
    from exports.workbook import SheetData, write_workbook

    return write_workbook([SheetData("Deck", _HEADER, _rows(deck))])


def _rows(deck: DeckRecord) -> list[tuple[str | int, ...]]:
    about = (deck.name, deck.game, deck.format)
    return [
        (card.count, card.name, card.id, card.set, card.number, card.zone, _cell(card.tags), *about)
        for card in deck.cards
    ]


def _cell(tags: tuple[str, ...]) -> str:
    """Tags are themselves a line of CSV, so that one may hold a comma."""
    line = io.StringIO()
    csv.writer(line).writerow(tags)
    return line.getvalue().strip()
