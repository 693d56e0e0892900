"""Backing up to a file of the player's choice."""

from datetime import date
from pathlib import Path

from deckbuilder.services import backups
from deckbuilder.tui.dialogs.path import AskPath
from deckbuilder.tui.page import Page


def back_up(page: Page) -> None:
    def save(path: Path) -> None:
        page.run_job(
            "Backing up",
            lambda watch: backups.back_up(page.workspace, path, force=True),
            lambda _: page.notify(f"Saved every game's decks and collection in {path}"),
        )

    page.ask(AskPath("Back up everything", "save", f"animo-{date.today()}.db"), save)
