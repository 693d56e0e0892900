"""Telling a deck file's format from its content."""

import re
from dataclasses import replace

from importers import decoding, limits
from importers.decks.json_file import read_json
from importers.decks.lines import DeckList, check_lines, check_total
from importers.decks.table import find_deck_table, read_csv, read_workbook
from importers.decks.text import read_text
from importers.errors import ReadError
from importers.spreadsheets import is_workbook

_TOP_COMMENTS = re.compile(r"\A(?:\s*(?://|#).*\n)+")
_XML = re.compile(r"\s*<[A-Za-z?!]")
# `[RLD#7] Trusty` and `[ ] 3 Gold` are lines of text.
_JSON = re.compile(r'\s*(?:\{|\[\s*(?:[{\["]|\]\s*\Z|\Z))')


def read_deck_list(data: bytes) -> DeckList:
    limits.check_size(len(data), limits.DECK_BYTES, "The deck file")
    if is_workbook(data):
        deck = read_workbook(data)
    else:
        text, remark = decoding.read_text(data)
        deck = _read_text(decoding.unfenced(text))
        deck = replace(deck, remarks=(remark, *deck.remarks)) if remark else deck
    check_lines(len(deck.lines))
    check_total(sum(line.count for line in deck.lines))
    return deck


def _read_text(text: str) -> DeckList:
    if not text.strip():
        raise ReadError("The file is empty.")
    # XML and JSON have no such comments, but people put them on top all the same.
    code = _TOP_COMMENTS.sub(lambda found: "\n" * found[0].count("\n"), text, count=1)
    if _XML.match(code):
        # The XML parser takes longer to load than any deck takes to read.
        from importers.decks.dek import read_dek

        return read_dek(code)
    if _JSON.match(code):
        return read_json(code)
    table = find_deck_table(text)
    return read_csv(table) if table else read_text(text)
