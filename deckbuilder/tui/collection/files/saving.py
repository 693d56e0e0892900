"""Saving the list on a page as a sheet, or as a PDF to print."""

from pathlib import Path
from typing import cast

from deckbuilder.model.errors import UserError
from deckbuilder.services.collection.files import lists
from deckbuilder.services.collection.files.lists import CardList
from deckbuilder.tui.dialogs.forms import tell
from deckbuilder.tui.dialogs.path import AskPath
from deckbuilder.tui.dialogs.questions import Choose
from deckbuilder.tui.page import Page
from deckbuilder.tui.widgets.base import AppWidget

_FORMATS = {
    "PDF to print, on Letter paper": (".pdf", "letter"),
    "PDF to print, on A4 paper": (".pdf", "a4"),
    "Excel workbook": (".xlsx", ""),
    "CSV": (".csv", ""),
}


def ask_to_save(widget: AppWidget, cards: CardList) -> None:
    """`widget` is a Page, or on one."""
    if not cards.rows:
        raise UserError("The list is empty, so there is nothing to save.")
    page, workspace = cast(Page, widget.screen), widget.workspace

    def save(path: Path, paper: str) -> None:
        page.run_job(
            f"Writing {path.name}",
            lambda _: lists.save(workspace, cards, path, force=True, paper=paper or "letter"),
            lambda notes: tell(page, f"Wrote {path}.", notes),
        )

    def ask_path(choice: str) -> None:
        suffix, paper = _FORMATS[choice]
        if paper:
            workspace.set_setting("paper", paper)
        name = "-".join("".join(c if c.isalnum() else " " for c in cards.title.lower()).split())
        dialog = AskPath(f"Save: {cards.title}", "save", name + suffix, check=lists.check_name)
        page.ask(dialog, lambda path: save(path, paper))

    usual = next(
        (k for k, (_, size) in _FORMATS.items() if size == workspace.setting("paper")), None
    )
    page.ask(Choose(f"Print or save: {cards.title}", [*_FORMATS], current=usual), ask_path)
