"""The physical collection, and sleeved decks."""

from deckbuilder.cli.collection import files, holdings, reports, sleeves, wishlist

COMMANDS = {
    "collection": [holdings.app, reports.app, wishlist.app, files.app],
    "deck": [sleeves.app],
}
