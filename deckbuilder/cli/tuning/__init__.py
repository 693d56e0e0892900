"""Comparing, tuning and building decks."""

from deckbuilder.cli.tuning import commands

COMMANDS = {"": [commands.app]}
