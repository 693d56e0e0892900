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
)


def open_for(page: Any, where: str, deck: Deck) -> None:
    """Play a deck in a `match`."""
    load({"match": "play.match.open_match"}[where])(page, deck)


def _playtest(editor: Any) -> None:
    table = can("playtest")(editor)
    deck_page("play.table.screen.PlaytestScreen" if table else "play.hand.HandPage")(editor)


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
    Command(Section.TEST, "Playtest", _playtest, "p"),
)
