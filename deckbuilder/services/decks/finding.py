"""The deck that a person means: a saved one, an earlier state of it, or a file."""

import os
from dataclasses import replace

from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import UserError
from deckbuilder.services import decks
from deckbuilder.services.decks.history import revision_number, state_at
from deckbuilder.services.workspace import Workspace
from importers.files import STANDARD_INPUT


def find(workspace: Workspace, text: str) -> tuple[Deck, tuple[str, ...]]:
    """A saved deck by name, or else a deck file by path; with any notes from reading it."""
    if deck := decks.named(workspace, text):
        return deck, ()
    if text != STANDARD_INPUT and not os.path.exists(os.path.expanduser(text)):  # noqa: PTH110, PTH111
        raise decks.not_found(workspace, text, "saved deck or file")
    from deckbuilder.services.decks.importing import read_deck_file

    reading = read_deck_file(workspace, text)
    return reading.deck, reading.notes


def find_state(workspace: Workspace, text: str) -> tuple[Deck, tuple[str, ...]]:
    """As `find`, and `NAME@3` is a saved deck as revision 3, or one with that name, left it."""
    name, _, revision = text.rpartition("@")
    try:
        return find(workspace, text)
    except UserError:
        if (deck := decks.named(workspace, name)) is None:
            raise
    state = state_at(workspace, deck, revision_number(workspace, deck, revision))
    return replace(state, name=f"{deck.name}@{revision}"), ()


def is_folder(workspace: Workspace, text: str) -> bool:
    """A saved deck comes before a folder of the same name."""
    return os.path.isdir(os.path.expanduser(text)) and not decks.named(workspace, text)  # noqa: PTH111, PTH112
