"""Hands, odds, batches of games and analyses."""

from deckbuilder.cli.play import analyses, simulations

COMMANDS = {"": [simulations.app, analyses.app]}
