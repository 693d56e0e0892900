"""The practice cards by role, and short ways to stock a collection with them."""

from dataclasses import replace

from deckbuilder.model.card_data import CardSet
from deckbuilder.model.deck import Deck, Entry
from deckbuilder.model.holding import Holding
from deckbuilder.services import decks
from deckbuilder.services.card_data import updates
from deckbuilder.services.collection import holdings, listing

PEBBLIT, OTHER_PEBBLIT = "DEMO-1", "DEMO-4"
"""Two versions of Lv.1 Pebblit."""
PROMO = "DEMO-P1"
"""Another printing of PEBBLIT's version, once `with_promo` has made it."""
ANCHORSE, SINNIE, FAITH = "DEMO-5", "DEMO-38", "DEMO-55"


def card(workspace, id):
    return workspace.catalogue.by_id(id)


def update_cards(workspace, change):
    """Install the card data again, as `change` leaves its list of printings."""
    printings = [replace(printing, key=0) for printing in workspace.catalogue.printings]
    updates.install(workspace, CardSet(tuple(change(printings))))


def with_promo(workspace):
    promo = replace(card(workspace, PEBBLIT), id=PROMO, number="P1", image="promo", key=0)
    update_cards(workspace, lambda printings: [*printings, promo])


def own(workspace, id, count=1, **details):
    holding = holdings.Details(**details).given_to(Holding(card(workspace, id), count))
    return holdings.add(workspace, holding)


def make_deck(workspace, name, counts, replace=False):
    entries = (Entry(card(workspace, id), count, "main") for id, count in counts.items())
    return decks.save_new(
        workspace, Deck(name, "tournament").plus(entries), "Made", replace=replace
    )


def places(workspace, query=""):
    """Copies by id and by where they are right now."""
    found, copies = listing.listing(workspace, query), {}
    for holding in found.holdings:
        spot = holding.printing.id, found.place(holding)
        copies[spot] = copies.get(spot, 0) + holding.copies
    return copies


def rows(items, *keys):
    return [tuple(item[key] for key in keys) for item in items]
