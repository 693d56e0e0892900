"""Opening a card's picture in the browser."""

import webbrowser
from contextlib import suppress

from deckbuilder.model.errors import UserError
from deckbuilder.model.printing import Printing
from deckbuilder.model.simulation import Watch
from deckbuilder.services import cards
from deckbuilder.tui.page import Page

_TEXT_BROWSERS = ("www-browser", "links", "elinks", "lynx", "w3m")
"""These would take over the terminal, and could not show the picture."""


def open_picture(page: Page, printing: Printing) -> None:
    if (url := cards.image_url(page.workspace, printing)) is None:
        raise UserError(f"There is no picture of {printing.name}.")

    def browse(watch: Watch) -> str:
        with suppress(webbrowser.Error):
            if (browser := webbrowser.get()).name not in _TEXT_BROWSERS and browser.open(url):
                return f"Opened {printing.name} in your browser."
        raise UserError(f"No browser could be opened. The picture is at {url}")

    page.in_background(browse, page.notify, group="picture")
