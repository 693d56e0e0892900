"""From the command line's words to a workspace, a deck or a card.

Command modules import services inside their functions, so that `--help` loads none of them.
"""

import os
from collections.abc import Sequence
from contextvars import ContextVar
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from deckbuilder.cli.output import note
from deckbuilder.model.errors import UserError

if TYPE_CHECKING:
    from deckbuilder.model.deck import Deck
    from deckbuilder.model.printing import Printing
    from deckbuilder.services.workspace import Workspace


class Invocation:
    """One run of `animo`, with the options that come before its command."""

    def __init__(self, ctx: typer.Context, db: Path | None, game: str, demo: bool) -> None:
        self._ctx, self._db, self._game, self._demo = ctx, db, game, demo

    @property
    def database_path(self) -> Path:
        if self._demo:
            raise UserError("--demo keeps nothing, so it has no database file.")
        if self._db is not None:
            return Path(os.path.expanduser(self._db))  # noqa: PTH111 (Path's raises for ~nobody)
        from platformdirs import user_data_path

        return user_data_path("animo-deckbuilder", appauthor=False) / "animo.db"

    @cached_property
    def workspace(self) -> "Workspace":
        from deckbuilder.services import opening

        path = None if self._demo else self.database_path
        opened: Workspace = self._ctx.with_resource(opening.open_workspace(path, self._game))
        note(*opened.database.warnings)
        return opened


invocation: ContextVar[Invocation] = ContextVar("invocation")


def open_workspace() -> "Workspace":
    """The chosen database, which stays open from the first call until the command ends."""
    return invocation.get().workspace


def find_deck(text: str, format: str | None = None) -> "Deck":
    """A DECK argument: a saved name, a file's path, or `NAME@3` for an earlier state."""
    from deckbuilder.services.decks import finding, in_format

    deck, notes = finding.find_state(open_workspace(), text)
    note(*notes)
    return in_format(open_workspace(), deck, format)


def saved_deck(name: str) -> "Deck":
    from deckbuilder.services import decks

    return decks.saved(open_workspace(), name)


def find_card(text: str, prefer: Sequence["Printing"] = ()) -> "Printing":
    """A CARD argument. Any guess is reported."""
    from deckbuilder.services import cards

    found = cards.find_card(open_workspace(), text, prefer)
    note(*found.notes)
    return found.printing


def read_settings(pairs: list[str] | None) -> dict[str, str]:
    settings = {}
    for pair in pairs or ():
        name, equals, value = pair.partition("=")
        if not equals or not name.strip():
            raise UserError(f'--set takes NAME=VALUE, not "{pair}".')
        settings[name.strip().lower()] = value.strip()
    return settings
