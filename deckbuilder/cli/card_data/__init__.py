"""Getting the cards, and the user's own."""

from deckbuilder.cli.card_data import own_cards, updates

COMMANDS = {"cards": [updates.app, own_cards.app]}
