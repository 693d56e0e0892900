"""Finding and looking at cards."""

from deckbuilder.cli.cards import search, show

COMMANDS = {"": [search.app], "cards": [show.app]}
