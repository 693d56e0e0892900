"""The field, and comparing, tuning and building decks."""

from deckbuilder.cli.tuning import building, field, measuring, swapping

COMMANDS = {"": [measuring.app, swapping.app, building.app], "field": [field.app]}
