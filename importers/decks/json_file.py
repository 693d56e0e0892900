"""A deck as JSON: what `deck export --to json` and `deck show --json` write."""

from typing import Any

from importers.decks.lines import (
    DeckLine,
    DeckList,
    Reading,
    check_length,
    check_lines,
    copies,
    several_decks,
    shown,
)
from importers.decks.text import card_readings
from importers.errors import ReadError
from importers.json_document import COUNT_KEYS, parse_json


def read_json(text: str) -> DeckList:
    document = parse_json(text)
    if isinstance(document, list):
        decks = [item for item in document if isinstance(item, dict) and "cards" in item]
        if len(decks) > 1:
            raise several_decks([_text(deck, "name", "A deck") for deck in decks])
        document = decks[0] if decks == document != [] else {"cards": document}
    if "objectstates" in document:
        raise ReadError("The file is a Tabletop Simulator object, which cannot be read as a deck.")
    if not isinstance(cards := document.get("cards"), list):
        raise ReadError('The file is JSON with no list of "cards", so it is not a deck.')
    if not isinstance(unknown := document.get("unknown") or [], list):
        raise ReadError('The deck\'s "unknown" is not a list.')
    check_lines(len(cards) + len(unknown))
    lines = [_line(number, item) for number, item in enumerate([*cards, *unknown], 1)]
    name, game, format, notes, owner = (
        _text(document, key, "The deck") for key in ("name", "game", "format", "notes", "owner")
    )
    return DeckList(tuple(lines), name, game, format, notes, unit="Entry", player=owner)


def _line(number: int, item: object) -> DeckLine:
    where = f"Entry {number}"
    if not isinstance(item, dict):
        raise ReadError(f'{where} is not an object such as {{"id": "CT-8", "count": 3}}.')
    id, name, text, zone = (_text(item, key, where) for key in ("id", "name", "text", "zone"))
    if "cards" in item:
        raise ReadError(f"{where} is a whole deck, among single cards.")
    if not (id or name or text):
        raise ReadError(f'{where} has neither an "id" nor a "name".')
    check_length(id + name or text, where)
    count = copies(str(next((item[key] for key in COUNT_KEYS if key in item), 1)), where)
    if id or name:
        reading = Reading(name, count, _tags(item, where))
        return DeckLine(number, shown(name, id), count, (reading,), zone=zone, place=id)
    # An unknown line gets another chance, since the catalogue may have gained its card.
    return DeckLine(number, text, count, card_readings(text, count), zone=zone)


def _tags(item: dict[str, Any], where: str) -> tuple[str, ...]:
    tags = item.get("tags") or []
    tags = [tags] if isinstance(tags, str) else tags
    if not isinstance(tags, list) or not all(isinstance(tag, str) for tag in tags):
        raise ReadError(f'{where} has "tags" that are not a list of texts.')
    return tuple(tags)


def _text(fields: dict[str, Any], key: str, where: str) -> str:
    value = fields.get(key)
    if isinstance(value, dict | list | bool):
        raise ReadError(f'{where} has a "{key}" that is not text.')
    return "" if value is None else str(value).strip()
