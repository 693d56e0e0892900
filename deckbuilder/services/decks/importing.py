"""Reading deck files and pasted lists."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import UserError
from deckbuilder.model.game import Game
from deckbuilder.search.card_lines import LineMatcher, with_level
from deckbuilder.search.catalogue import Catalogue
from deckbuilder.services import decks
from deckbuilder.services.cards import hint
from deckbuilder.services.decks.assembly import Assembly, DeckReading, Match
from deckbuilder.services.decks.headings import Headings
from deckbuilder.services.game_names import require_game
from deckbuilder.services.owned import ownership
from deckbuilder.services.workspace import Workspace
from importers import limits
from importers.decks import read_deck_list
from importers.decks.lines import DeckLine, DeckList
from importers.files import STANDARD_INPUT, read_file

_ENOUGH_TO_JUDGE = 5
_LEAST_KNOWN = 0.1
"""The share of lines. Another game may have a card or two with our names."""


def import_deck(
    workspace: Workspace,
    path: Path | str,
    name: str | None = None,
    format: str | None = None,
    *,
    replace_deck: bool = False,
) -> DeckReading:
    """Read a file, or standard input for `-`, and save the deck."""
    reading = read_deck_file(workspace, path)
    deck = decks.in_format(workspace, reading.deck, format)
    deck = deck if name is None else replace(deck, name=name)
    source = "" if str(path) == STANDARD_INPUT else f" from {printable(Path(path).name)}"
    saved = decks.save_new(workspace, deck, f"Imported{source}", replace=replace_deck)
    return replace(reading, deck=saved)


def read_deck_file(workspace: Workspace, path: Path | str) -> DeckReading:
    name = "Imported deck" if str(path) == STANDARD_INPUT else printable(Path(path).stem)
    return read_deck(workspace, read_file(path, limits.DECK_BYTES), name)


def read_deck(workspace: Workspace, data: bytes, name: str) -> DeckReading:
    """An unsaved deck, called `name` unless the list has a name of its own."""
    catalogue = workspace.stocked_catalogue()
    owned = cache(lambda: ownership.owned_counts(workspace))

    listing = read_deck_list(data)  # Bytes to lines,
    require_game(workspace.game, listing.game, "deck")
    matches = _match_lines(listing, catalogue)  # lines to printings,
    assembly = Assembly(listing, matches, catalogue, lambda p: owned().get(p.key, 0))
    reading = assembly.reading(name)  # and printings to a deck.

    if not listing.game:
        _require_known_cards(workspace.game, listing, reading.deck)
    return reading


def _match_lines(listing: DeckList, catalogue: Catalogue) -> list[Match | None]:
    """For each line, the reading that names a card and the printings that it can mean."""
    matcher, headings = LineMatcher(catalogue), Headings(catalogue)

    def match(line: DeckLine) -> Match | None:
        readings = [
            replace(reading, card=with_level(catalogue, reading.card, line.level))
            for reading in line.readings
            if not reading.label or reading.label in headings
        ]
        if not readings:
            return None
        plainest, place = readings[-1], [line.place]
        if line.image and (found := matcher.pictured(plainest.card, line.place, line.image)):
            return plainest, found
        if exact := [(r, f) for r in reversed(readings) if (f := matcher.exactly(r.card, place))]:
            return max(exact, key=lambda match: len(match[1].name))
        found = matcher.loosely(plainest.card, place)
        if found is None and line.counted:
            found = matcher.renamed(plainest.card, place)
        return (plainest, found) if found else None

    def match_either_way(line: DeckLine) -> Match | None:
        """The last number of `Faith (6)` is its count, unless it has to be the card's own."""
        whole = match(line)
        if not (reading := line.if_counted) or not (found := matcher.loosely(reading.card)):
            return whole
        name, bracketed = found.printings[0].name, line.heading != line.text
        if whole and not whole[1].doubt:
            is_own = whole[1].printings[0].name != name or reading.count > 9 or not bracketed
            if is_own or catalogue.names.exact(line.text):
                return whole
        # `Kitefin 3` may be a level that does not exist.
        split = catalogue.game.split_name
        return (reading, found) if bracketed or split(found.name).tag == split(name).tag else None

    return [match_either_way(line) for line in listing.lines]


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


def printable(name: str) -> str:
    """A file's name may hold bytes that are not text."""
    return name.encode("utf-8", "replace").decode()
