"""Known errors in the plugin's card file. Each is mended only while it is still there.

Errors that decide how a row is read are mended in the row. Misprints are mended in the card, which
also reaches the printings that an earlier release stored, so a new correction belongs there.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from deckbuilder.games.animo.cards import Card, parse_cost
from deckbuilder.model.card_data import CardRow

MISPRINTS = {
    # Printing: the card's field, the wrong words, the right words.
    "CT-35": [("cost", "LUU", "LU")],
    "CT-77": [("cost", "UU", "U")],
    "FL-105": [("name", "Floatation", "Flotation"), ("base", "Floatation", "Flotation")],
    "CT-10": [("text", "Sinnies actions", "Sinnies' actions")],
    "CT-33": [("text", "nay", "any"), ("verse", "1 Corinthians 16:23", "1 Chronicles 16:23")],
    "CT-108": [("text", "DIscard", "Discard")],
    "CT-112": [("text", "a card", "an Animo")],
    "CT-116": [("text", "ANimo", "Animo")],
    "RLD-81": [("text", "Animo activated", "Animo also activated")],
    "RLD-112": [("text", "paly", "play")],
    "RLD-123": [("text", "Sinie", "Sinnie")],
    "FL-16": [("text", "form", "from")],
    "FL-FP2": [("text", "form", "from")],
    "FL-75": [("text", "tfrom", "from")],
    "FL-76": [("text", "tfrom", "from")],
    "FL-94": [("text", "interactedd", "interacted")],
    "FL-101": [("text", "oly", "only"), ("text", "it's owner", "its owner")],
    "CT-3": [("verse", "Matthew 20:7b", "Matthew 17:20")],
    "CT-6": [("verse", "2 Corinthians 4:28", "2 Corinthians 4:18")],
    "CT-64": [("verse", "Corithians", "Corinthians")],
    "CT-81": [("verse", "Romans 8:18", "Romans 8:1")],
    "CT-89": [("verse", "1 Timothy 2:16", "2 Timothy 2:16")],
    "RLD-26": [("verse", "John 4:25b", "John 4:35b")],
    "RLD-28": [("verse", "28;20b", "28:20b")],
    "RLD-47": [("verse", "John 4:12-14a", "John 4:13-14a")],
    "RLD-55": [("verse", "Matthew 6:9 (KJV)", "Matthew 6:9-13")],
    "RLD-110": [("verse", "Matthew 13:45-46", "Matthew 13:44")],
    "FL-38": [("verse", "Corinthinas", "Corinthians")],
}
_CONSEQUENCES = {"action": "instant", "ability": "constant"}
_REPLACEMENTS = [
    # Printing, column, the wrong part, the right part.
    ("FL-S05", "Name", "Agepesaur", "Agapesaur"),
    ("FL-90", "Name", "Conformeon", "Conformeleon"),
    ("FL-91", "Name", "Squatch (", "Squatchie ("),
    ("FL-104", "Name", "Kings Scepter", "King's Scepter"),
    ("CT-11", "AbilityText", "ABILITY:", "SWAP (1x):"),
    ("RLD-46", "AbilityText", "ABILITY:", "SWAP (1x):"),
    ("CT-13", "AbilityText", "ABILITY:", "PRESERVE FAITH (1x):"),
    ("RLD-94", "Weakness", "Glimmer Lv. 2", "Glimmer Lv. 1"),
    ("RLD-104", "Weakness", "Fetchy", "Fetchie"),
]
_BLANKS = {
    **{f"FL-{n}": ("CardType", "Power") for n in (108, 109, 110, 111, 114, 115, 116, 117)},
    **{f"FL-{n}": ("CardType", "Special Power") for n in (112, 113, "FP5", "FP6")},
    # A (1x) name hides whether text is an action. The other such texts are abilities.
    **{f"FL-{n}": ("Timing", "action") for n in (4, 9, 23, 43, "S02")},
}
_STATS = ("CardType", "Level", "VirtueScoreOrSinnieDefense", "ActivationCost")
_WORDS = ("AbilityText", "Attribute", "VerseReference")
_TWINS = {
    # A printing whose blank cells are those of another.
    "FL-118": ("RLD-141", _STATS),
    "FL-S06": ("FL-36", _STATS + _WORDS),
    "FL-S07": ("FL-47", _STATS + _WORDS),
    "CT-139": ("RLD-135", ("AbilityText",)),
    "CT-140": ("RLD-136", ("AbilityText",)),
}


def row_id(row: CardRow) -> str:
    return f"{row.get('Set', '')}-{row.get('Number', '')}".upper()


def corrected(rows: Sequence[CardRow]) -> list[CardRow]:
    mended = [dict(row) for row in rows]
    by_id = {row_id(row): row for row in mended}
    for id, column, wrong, right in _REPLACEMENTS:
        if column in by_id.get(id, ()):
            by_id[id][column] = by_id[id][column].replace(wrong, right, 1)
    for id, (column, value) in _BLANKS.items():
        _fill(by_id.get(id, {}), {column: value})
    for id, (twin_id, columns) in _TWINS.items():
        row, twin = by_id.get(id, {}), by_id.get(twin_id, {})
        if row.get("Name", "").split()[:1] == twin.get("Name", "").split()[:1]:
            _fill(row, {column: twin.get(column, "") for column in columns})
    return [*mended]


def corrected_card(id: str, card: Card) -> Card:
    """Without its misprints and, for a Sinnie, with the consequence that its text implies."""
    for field, wrong, right in MISPRINTS.get(id, ()):
        if field == "cost":
            if card.cost == parse_cost(wrong):
                card = replace(card, cost=parse_cost(right))
        else:
            words = re.sub(rf"(?<!\w){re.escape(wrong)}(?!\w)", right, getattr(card, field))
            card = replace(card, **{field: words})  # type: ignore[arg-type]
    if card.kind == "sinnie" and card.timing and not card.consequence:
        card = replace(card, consequence=_CONSEQUENCES[card.timing])
    return card


def _fill(row: dict[str, str], values: Mapping[str, str]) -> None:
    for column, value in values.items():
        row[column] = row.get(column) or value
