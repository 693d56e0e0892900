"""Making, checking, importing and exporting decks."""

from deckbuilder.cli.decks import banlists, check, editing, files, history

COMMANDS = {
    "": [check.app],
    "deck": [editing.app, history.app, files.app],
    "banlist": [banlists.app],
}
