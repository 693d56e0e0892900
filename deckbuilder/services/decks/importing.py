"""Reading deck files and pasted lists."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import UserError
from deckbuilder.model.game import Game
from deckbuilder.services import decks
from deckbuilder.services.cards import hint
from deckbuilder.services.decks.resolution import DeckReading, Resolution
from deckbuilder.services.game_names import require_game
from deckbuilder.services.owned import ownership
from deckbuilder.services.workspace import Workspace
from importers import limits
from importers.deck_list import DeckList
from importers.decks import read_deck_list
from importers.files import STANDARD_INPUT, read_file

_ENOUGH_TO_JUDGE = 5
_LEAST_KNOWN = 0.1
"""The share of lines. Another game may have a card or two with our names."""


def read_deck(workspace: Workspace, data: bytes, name: str) -> DeckReading:
    """An unsaved deck, called `name` unless the list has a name of its own."""
    listing = read_deck_list(data)
    require_game(workspace.game, listing.game, "deck")
    catalogue = workspace.stocked_catalogue()
    owned = cache(lambda: ownership.owned_counts(workspace))
    reading = Resolution(listing, catalogue, lambda p: owned().get(p.key, 0)).reading(name)
    if not listing.game:
        _require_known_cards(workspace.game, listing, reading.deck)
    return reading


def import_deck(
    workspace: Workspace,
    path: Path | str,
    name: str | None = None,
    format: str | None = None,
    *,
    replace_deck: bool = False,
) -> DeckReading:
    """Read a file, or standard input for `-`, and save the deck."""
    piped = str(path) == STANDARD_INPUT
    data = read_file(path, limits.DECK_BYTES)
    reading = read_deck(workspace, data, "Imported deck" if piped else Path(path).stem)
    deck = decks.in_format(workspace, reading.deck, format)
    deck = deck if name is None else replace(deck, name=name)
    description = "Imported" if piped else f"Imported from {_printable(Path(path).name)}"
    return replace(reading, deck=decks.save_new(workspace, deck, description, replace=replace_deck))


def _require_known_cards(game: Game, listing: DeckList, deck: Deck) -> None:
    """A few unknown lines are typos. A file of little else is not a deck of this game."""
    known, lines = len(deck.entries), len(deck.entries) + len(deck.unknown)
    if not known and not any(line.counted for line in listing.lines):
        close = hint(deck.unknown[0].suggestions) if lines == 1 else ""
        raise UserError(
            f"This is not a deck list: no line has a count or names a card of {game.title}.{close}"
        )
    if lines >= _ENOUGH_TO_JUDGE and known < lines * _LEAST_KNOWN:
        raise UserError(
            f"This list seems to be for another game: {lines - known:,} of its {lines:,} lines, "
            f'such as "{deck.unknown[0].text[:60]}", name no card of {game.title}. '
            f'To keep a typed list as it is, start it with "Game: {game.title}".',
            "choose-game",
        )


def _printable(name: str) -> str:
    """A file's name may hold bytes that are not text."""
    return name.encode("utf-8", "replace").decode()
