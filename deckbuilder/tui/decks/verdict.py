"""Every problem and all the advice for a deck."""

from rich.console import Group
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from deckbuilder.drawing.reports import findings_view, gauges_line, verdict_line
from deckbuilder.drawing.text import plain
from deckbuilder.model.deck import Deck
from deckbuilder.services.decks import verdicts
from deckbuilder.tui.decks.pages import DeckPage


class VerdictPage(DeckPage):
    HELP = """Problems and advice

    A problem makes the deck illegal in its format. Advice does not: it points at cards that
    may be hard to play.
    """

    def __init__(self, deck: Deck) -> None:
        super().__init__("Problems and advice", deck)

    def body(self) -> ComposeResult:
        yield VerticalScroll(Static(id="verdict"), classes="reading")

    def reload(self) -> None:
        super().reload()
        self.show()  # The ban list may have changed, though the deck has not.

    def show(self) -> None:
        verdict = verdicts.check(self.workspace, self.deck)
        rules = f" in the {verdict.format} format"
        rules += f", with the ban list {verdict.banlist}" if verdict.banlist else ""
        self.query_one("#verdict", Static).update(
            Group(
                Text.assemble(verdict_line(verdict), plain(rules)),
                gauges_line(verdict),
                Text(),
                findings_view(verdict.problems, verdict.advice),
            )
        )
