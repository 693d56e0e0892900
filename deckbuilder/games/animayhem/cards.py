"""The kinds of Ani-Mayhem card, their zones, and how their printed stats read as numbers."""

import re
from functools import cache

from deckbuilder.model.deck import Deck
from deckbuilder.model.game import Zone
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import fold

KINDS = {
    "character": "Character",
    "haven": "Haven",
    "enhancement": "Enhancement",
    "equipment": "Equipment",
    "flash-effect": "Flash Effect",
    "global-effect": "Global Effect",
    "location": "Location",
    "item": "Item",
    "major-disaster": "Major Disaster",
    "minor-disaster": "Minor Disaster",
    "combat": "Combat",
}
STATS = ("attack", "defense", "movement", "charm", "energy")
DISASTER_CLASSES = ("combat major", "non-combat major", "combat minor", "non-combat minor")
HAND_SIZE = 7

# In the plugin's order and under its titles, since deck files rely on both.
ZONES = (
    Zone("characters", "Characters"),
    Zone("deck", "Deck"),
    Zone("haven", "Haven"),
    Zone("items", "Items"),
    Zone("locations", "Locations"),
    Zone("disasters", "Disasters"),
    Zone("combats", "Combats"),
)
_HOME_ZONES = {
    "character": "characters",
    "haven": "haven",
    "item": "items",
    "location": "locations",
    "major-disaster": "disasters",
    "minor-disaster": "disasters",
    "combat": "combats",
}
_DRAW_LABELS = ("deck", "draw", "draw deck", "draw pile")
_NUMBER = re.compile(r"([+-]?)(\d{1,4})(?![\dx])")


def zone_for(printing: Printing, label: str = "") -> str:
    """A card's kind decides, except that a Character or Haven may wait in the draw deck."""
    if printing.kind in ("character", "haven") and fold(label) in _DRAW_LABELS:
        return "deck"
    return _HOME_ZONES.get(printing.kind, "deck")


def by_zone(deck: Deck) -> dict[str, list[Printing]]:
    """One item per copy under each zone's key, by id, so that their order decides nothing."""
    zones: dict[str, list[Printing]] = {zone.key: [] for zone in ZONES}
    for entry in deck.counted:
        zones[zone_for(entry.printing, entry.zone)] += [entry.printing] * entry.count
    for copies in zones.values():
        copies.sort(key=lambda printing: printing.id)
    return zones


@cache
def numbers(printed: str | None) -> tuple[int, ...]:
    """The number of each form in a stat such as `8/11`. `*` and `x2` have none."""
    forms = (_NUMBER.match(form.strip()) for form in (printed or "").split("/"))
    return tuple(int(form[0]) for form in forms if form)


def score(printing: Printing, stat: str) -> int | None:
    """A card's own score in its first form. None for a blank, a `*` or a bonus."""
    found = _NUMBER.match(printing.details[stat] or "")
    return int(found[2]) if found and not found[1] else None


def bonus(printing: Printing, stat: str) -> int:
    """What a signed stat such as `+1` adds to another card."""
    found = _NUMBER.match(printing.details[stat] or "")
    return int(found[0]) if found and found[1] else 0


def is_disaster(printing: Printing) -> bool:
    return printing.kind.endswith("disaster")


def is_combat_disaster(printing: Printing) -> bool:
    return is_disaster(printing) and any(printing.details[s] for s in ("attack", "defense"))


def disaster_class(printing: Printing) -> str:
    """One of DISASTER_CLASSES."""
    size = printing.kind.removesuffix("-disaster")
    return f"{'combat' if is_combat_disaster(printing) else 'non-combat'} {size}"
