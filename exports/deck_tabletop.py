"""A Tabletop Simulator saved object, with one pile for each section."""

from itertools import count
from typing import Any

from exports.deck_records import DeckCard, DeckRecord
from exports.json_document import write_json

_PILE_SPACING = 3.0


def write_tabletop(deck: DeckRecord, back: str) -> bytes:
    """Each card's `image` is an address, and so is `back`."""
    sheets = count(1)
    piles = []
    for place, section in enumerate(deck.sections):
        cards = []
        for card in section.cards:
            cards += [_card(card, next(sheets), back)] * card.count
        name = f"{deck.name}: {section.title}" if place else deck.name
        # The game has no deck of one card.
        pile = cards[0] if len(cards) == 1 else _pile(name, cards)
        piles.append({**pile, "Transform": _transform(place)})
    return write_json({"SaveName": deck.name, "GameMode": deck.game, "ObjectStates": piles})


def _card(card: DeckCard, sheet: int, back: str) -> dict[str, Any]:
    """A card's id is a hundred times its sheet plus its place there. Ours have a sheet each."""
    return {
        "Name": "Card",
        "Transform": _transform(0),
        "Nickname": card.name,
        "Description": card.text,
        "GMNotes": card.id,
        "CardID": sheet * 100,
        "CustomDeck": {
            str(sheet): {
                "FaceURL": card.image,
                "BackURL": back,
                "NumWidth": 1,
                "NumHeight": 1,
                "BackIsHidden": True,
                "UniqueBack": False,
            }
        },
    }


def _pile(name: str, cards: list[dict[str, Any]]) -> dict[str, Any]:
    return {
        "Name": "DeckCustom",
        "Nickname": name,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {key: sheet for card in cards for key, sheet in card["CustomDeck"].items()},
        "ContainedObjects": cards,
    }


def _transform(place: int) -> dict[str, float]:
    """Face down, in a row."""
    parts = {"pos": (place * _PILE_SPACING, 1, 0), "rot": (0, 180, 180), "scale": (1, 1, 1)}
    return {part + axis: n for part, ns in parts.items() for axis, n in zip("XYZ", ns, strict=True)}
