"""A command, declared once for its key, its menu and the palette.

Each feature lists its own in its `commands.py`, and `home` gathers them.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from importlib import import_module
from typing import Any

from deckbuilder.model.game import Game

Run = Callable[[Any], object]
Offered = Callable[[Any], bool]
"""Both are given the deck editor."""

_KEY_NAMES = {"slash": "/", "exclamation_mark": "!", "asterisk": "*", "at": "@"}


class Section(Enum):
    """Where a command stands: a menu, and a heading in it."""

    MAIN = "Menu", ""
    CARD_DATA = "Menu", "Cards"
    PROGRAM = "Menu", "Program"
    DECKS = "Deck", ""
    THIS_DECK = "Deck", "This deck"
    CARD = "Card", ""
    FINDING = "Card", "Finding cards"
    TEST = "Test", ""

    def __init__(self, menu: str, heading: str) -> None:
        self.menu, self.heading = menu, heading


@dataclass(frozen=True, slots=True)
class Command:
    section: Section
    title: str
    run: Run
    key: str = ""
    """The first is the one shown."""
    footer: str = ""
    offered: Offered = lambda editor: True
    last: bool = False
    """It comes after the other features' commands in its section."""
    anywhere: bool = False
    """It is the app's own, so the palette runs it without going back to the editor."""

    @property
    def shown_key(self) -> str:
        first = self.key.partition(",")[0]
        return _KEY_NAMES.get(first, first)


def load(path: str) -> Any:
    """A function or page of `tui`, imported when it is first used, which keeps start-up quick."""
    module, _, name = path.rpartition(".")
    return getattr(import_module(f"deckbuilder.tui.{module}"), name)


def call(path: str) -> Run:
    return lambda editor: load(path)(editor)


def page(path: str) -> Run:
    return lambda editor: editor.app.push_screen(load(path)())


def deck_page(path: str) -> Run:
    return lambda editor: editor.app.push_screen(load(path)(editor.require_deck()))


def can(capability: str) -> Offered:
    """A game that lacks a capability has only the refusal that it inherited."""
    return lambda e: getattr(type(e.workspace.game), capability) is not getattr(Game, capability)


def has_cards(editor: Any) -> bool:
    return not editor.empty


def has_plugin(editor: Any) -> bool:
    return editor.workspace.game.plugin is not None and not editor.workspace.demo
