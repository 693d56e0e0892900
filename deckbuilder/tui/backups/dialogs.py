"""Backing up to a file of the player's choice, and going back to a backup."""

from datetime import date
from pathlib import Path
from typing import Any, cast

from deckbuilder.model.simulation import Watch
from deckbuilder.services import backups
from deckbuilder.services.opening import for_game
from deckbuilder.services.workspace import Workspace
from deckbuilder.tui.dialogs.path import AskPath
from deckbuilder.tui.dialogs.questions import Choose, Confirm
from deckbuilder.tui.page import Page
from deckbuilder.tui.widgets.rows import Column

_OTHER_FILE = "Another file…", "", ""


def back_up(page: Page) -> None:
    def save(path: Path) -> None:
        page.run_job(
            "Backing up",
            lambda watch: backups.back_up(page.workspace, path, force=True),
            lambda _: page.notify(f"Saved all decks, collections and games in {path}"),
        )

    page.ask(AskPath("Back up everything", "save", f"animo-{date.today()}.db"), save)


def restore(page: Page) -> None:
    found = backups.automatic(page.workspace.database.path)
    rows = [*map(backups.described, found), _OTHER_FILE]

    def chosen(place: int) -> None:
        if place < len(found):
            _confirm(page, found[place].path, f"The backup of {rows[place][0]}")
        else:
            page.ask(AskPath("Restore which file?"), lambda path: _confirm(page, path, path.name))

    dialog = Choose(
        "Restore a backup",
        range(len(rows)),
        rows.__getitem__,
        columns=(Column("When", 17), Column("Why", 17), Column("It has")),
        hint="All decks, collections and saved games go back to how they were then.",
        classes="form",
    )
    page.ask(dialog, chosen)


def _confirm(page: Page, file: Path, name: str) -> None:
    app, workspace = page.app, page.workspace

    def work(watch: Watch) -> Workspace:
        workspace.database.restore(file)
        return for_game(workspace, workspace.game.key)

    def done(restored: Workspace) -> None:
        cast(Any, app).switch_to(restored)
        app.notify('Restored. To undo that, restore the backup marked "Before a restore".')

    message = f"{name} has {backups.contents(file)}. What you have now is backed up first."
    question = Confirm("Go back to this backup?", message, "Restore")
    page.ask(question, lambda _: page.run_job("Restoring", work, done))
