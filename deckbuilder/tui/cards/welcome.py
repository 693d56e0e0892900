"""What a new player sees, before there are any cards."""

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Button, Static

from deckbuilder.drawing.text import plain
from deckbuilder.tui.widgets.base import AppWidget

_OFFERS = (
    (
        "Download the newest cards…",
        "Download the cards",
        "From the players' LackeyCCG plugin, with any starter decks.",
    ),
    (
        "Import cards from a folder…",
        "Import a folder",
        "If that plugin is on this computer already.",
    ),
    (
        "Open the practice set",
        "Open the practice set",
        "Unofficial cards and decks to try. Nothing is kept.",
    ),
    ("Choose the game…", "Choose another game", ""),
)


class Welcome(Vertical, AppWidget):
    HELP = """Getting started

    The program holds no publisher's cards, so it needs them once, from the LackeyCCG plugin
    that players keep up. After that it works with no connection.
    """
    BINDINGS = [("up", "app.focus_previous"), ("down", "app.focus_next")]  # noqa: RUF012

    def compose(self) -> ComposeResult:
        title = self.workspace.game.title
        with Vertical(classes="panel"):
            yield Static(plain(f"Welcome. There are no {title} cards here yet.", "bold"))
            for command, label, remark in _OFFERS:
                yield Button(label, action=f"screen.command({command!r})")
                yield Static(remark, classes="hint")
