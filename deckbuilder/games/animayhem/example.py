"""A legal deck of real cards, by id, which arrives with the card data.

The plugin has no decks. This one is the project's own, chosen from cards whose text is all played.
"""

from collections import Counter
from collections.abc import Iterable

from deckbuilder.model.printing import Printing

DECK_NAME = "First Expedition"

# One id for each copy. A Character's id puts them in the starting party, so there are just four.
_CARDS = {
    "party and Haven": "S0-5 S0-23 S0-81 S0-90 S0-368",
    "Enhancements": "S0-135 S0-135 S0-135 S0-137 S0-137 S0-150 S1-102 S1-102",
    "Equipment": "S0-182 S0-184 S0-186 S0-186 S0-195 S0-216 S2-175",
    "effects": "S0-326 S0-326 S0-326 S1-306 S1-306",
    "Locations": "S0-456 S0-470 S0-484 S0-485 S0-490 S0-511 S1-512",
    "Items": "S0-387 S0-395 S0-398 S0-409 S0-411 S0-417 S0-419 S0-429 S0-430 S1-454 S2-406 S2-450",
    "combat majors": "S0-558 S1-557 S2-572 S2-594 S2-596",
    "non-combat majors": "S1-586 S1-586 S1-588 S1-588 S1-606",
    "combat minors": "S0-623 S0-628 S1-650 S1-653 S1-670",
    "non-combat minors": "S0-657 S0-711 S1-644 S1-689 S1-692",
    "attacks": "S0-720 S0-724 S0-733 S0-757 S0-769 S0-775 S1-721 S1-722 S1-783 S1-785",
    "defenses and slips": "S0-739 S0-742 S0-758 S0-765 S0-766 S0-772 S1-729 S1-755 S1-762 S1-778",
}


def example_decks(printings: Iterable[Printing]) -> dict[str, Counter[str]]:
    """Nothing, if the card data lacks any of its cards."""
    copies = Counter(" ".join(_CARDS.values()).split())
    return {DECK_NAME: copies} if copies.keys() <= {card.id for card in printings} else {}
