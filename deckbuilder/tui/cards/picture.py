"""A card's picture as large as it can be, and turning the pictures on and off."""

import webbrowser
from contextlib import suppress
from pathlib import Path

from textual.app import ComposeResult

from deckbuilder.model.errors import UserError
from deckbuilder.model.printing import Printing
from deckbuilder.model.simulation import Watch
from deckbuilder.services.cards import pictures
from deckbuilder.tui.cards import painting
from deckbuilder.tui.cards.view import HIDDEN, CardTile, CardView
from deckbuilder.tui.dialogs.base import Dialog
from deckbuilder.tui.page import Page

_TEXT_BROWSERS = ("www-browser", "links", "elinks", "lynx", "w3m")
"""These would take over the terminal, and could not show the picture."""


class _Large(CardTile):
    MOST_WIDTH = 1000

    def picture_file(self, printing: Printing) -> Path | None:
        return pictures.find(self.workspace, printing)


class PictureDialog(Dialog[bool]):
    CANCEL = "Close"
    AUTO_FOCUS = "#cancel"

    def __init__(self, printing: Printing) -> None:
        super().__init__(f"{printing.name} ({printing.id})", confirm="Open in the browser")
        self._printing = printing

    def body(self) -> ComposeResult:
        yield _Large(self._printing)

    def answer(self) -> bool:
        return True


def open_picture(page: Page, printing: Printing) -> None:
    """Here if it is on this computer and can be drawn, and otherwise in the browser."""
    file = pictures.find(page.workspace, printing)
    url = file.resolve().as_uri() if file else pictures.address(page.workspace, printing)
    if url is None:
        raise UserError(f"There is no picture of {printing.name}.")

    def browse(watch: Watch) -> str:
        with suppress(webbrowser.Error):
            if (browser := webbrowser.get()).name not in _TEXT_BROWSERS and browser.open(url):
                return f"Opened {printing.name} in your browser."
        raise UserError(f"No browser could be opened. The picture is at {url}")

    def in_browser(_: object = None) -> None:
        page.in_background(browse, page.notify, group="picture")

    if file and painting.method(page.app):
        page.ask(PictureDialog(printing), in_browser)
    else:
        in_browser()


def toggle_pictures(page: Page) -> None:
    hide = not page.workspace.setting(HIDDEN)
    page.workspace.set_setting(HIDDEN, "yes" if hide else None)
    for view in page.query(CardView):
        view.redraw()
    page.notify("Pictures are hidden." if hide else "Pictures are shown.")
