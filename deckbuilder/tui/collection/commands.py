"""The menus' commands for the collection."""

from deckbuilder.tui.commands import Command, Section, deck_page, has_cards, page

COMMANDS = (
    Command(
        Section.MAIN,
        "Your collection",
        page("collection.screen.CollectionScreen"),
        "c",
        offered=has_cards,
    ),
    Command(
        Section.THIS_DECK,
        "Missing cards, sleeve and lend",
        deck_page("collection.deck.DeckCopiesScreen"),
        "k",
    ),
)
