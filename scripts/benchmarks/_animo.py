"""The real Animo cards and decks that the engine and its players are measured on."""

import tempfile
from functools import cache
from pathlib import Path

from benchmarks import shared
from deckbuilder.games.animo.plan import Plan, plan_of
from deckbuilder.model.deck import Deck
from deckbuilder.model.printing import Printing
from deckbuilder.services import decks
from deckbuilder.services.card_data import updates
from deckbuilder.services.opening import open_workspace


@cache
def real_cards() -> tuple[list[Deck], list[Printing]]:
    """The starter decks, and one printing of every version."""
    with tempfile.TemporaryDirectory() as folder, open_workspace(Path(folder) / "a.db") as space:
        updates.import_plugin(space, shared("data/animo"))
        versions = {printing.version: printing for printing in space.catalogue.printings}
        return decks.all_decks(space), list(versions.values())


@cache
def starters() -> list[Plan]:
    return [plan_of(deck)[0] for deck in real_cards()[0]]
