"""From the command line's words to a workspace, a deck or a card.

Command modules import services inside their functions, so that `--help` loads none of them.
"""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from deckbuilder.cli.output import note
from deckbuilder.model.errors import UserError

if TYPE_CHECKING:
    from deckbuilder.model.deck import Deck
    from deckbuilder.model.printing import Printing
    from deckbuilder.services.workspace import Workspace


@dataclass(frozen=True)
class Choices:
    """The options that come before the command."""

    db: Path | None
    game: str
    demo: bool

    @property
    def path(self) -> Path:
        if self.demo:
            raise UserError("--demo keeps nothing, so it has no database file.")
        if self.db is not None:
            return Path(os.path.expanduser(self.db))  # noqa: PTH111 (Path's raises for ~nobody)
        from platformdirs import user_data_path

        return user_data_path("animo-deckbuilder", appauthor=False) / "animo.db"


def choices(ctx: typer.Context) -> Choices:
    found: Choices = ctx.find_root().obj
    return found


def open_workspace(ctx: typer.Context) -> "Workspace":
    """Open the chosen database until the command ends."""
    from deckbuilder.services import opening

    chosen = choices(ctx)
    opened: Workspace = ctx.with_resource(
        opening.open_workspace(None if chosen.demo else chosen.path, chosen.game)
    )
    note(*opened.database.warnings)
    return opened


def find_deck(workspace: "Workspace", text: str) -> "Deck":
    """A DECK argument: a saved name, a file's path, or `NAME@3` for an earlier state."""
    from deckbuilder.services.decks.finding import find_state

    deck, notes = find_state(workspace, text)
    note(*notes)
    return deck


def find_card(workspace: "Workspace", text: str, prefer: Sequence["Printing"] = ()) -> "Printing":
    """A CARD argument. Any guess is reported."""
    from deckbuilder.services import cards

    found = cards.find_card(workspace, text, prefer)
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
