"""Hands, odds, batches of games, the table and analyses."""

from deckbuilder.cli.play import analyses, simulations, table

COMMANDS = {"": [simulations.app, table.app, analyses.app]}
