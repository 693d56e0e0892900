"""The menus' commands for playing a deck."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from deckbuilder.model.deck import Deck
from deckbuilder.model.game import Game
from deckbuilder.tui.commands import (
    Command,
    Section,
    can,
    deck_page,
    load,
    page,
)


def open_for(screen: Any, where: str, deck: Deck) -> None:
    """Play a deck in a `match`, or at the `table`."""
    if where == "match":
        load("play.match.open_match")(screen, deck)
    elif can("dealer")(screen):
        load("play.table.games.sit_down")(screen, deck)
    else:
        screen.app.push_screen(load("play.hand.HandPage")(deck))


def analyses(game: Game) -> Iterator[Command]:
    for analysis in game.analyses():
        run = partial(load("play.analysis.open_analysis"), analysis=analysis)
        yield Command(Section.TEST, f"Analyse: {analysis.name}", run, last=True)


COMMANDS = (
    Command(Section.TEST, "Draw odds", deck_page("play.odds.OddsPage"), "O"),
    Command(
        Section.TEST,
        "Goldfish: play many games",
        deck_page("play.goldfish.GoldfishPage"),
        "g",
        "Goldfish",
    ),
    Command(
        Section.TEST,
        "Match against other decks…",
        lambda editor: open_for(editor, "match", editor.require_deck()),
        "j",
        offered=can("match_simulator"),
    ),
    Command(
        Section.TEST, "Play a game", lambda e: open_for(e, "table", e.require_deck()), "p", "Play"
    ),
    Command(Section.TEST, "Opening hands", deck_page("play.hand.HandPage")),
    Command(Section.TEST, "Your games", page("play.table.games.GamesPage"), offered=can("dealer")),
)
