"""What a deck holds, as charts."""

from dataclasses import replace

from textual.app import ComposeResult

from deckbuilder.model.deck import Deck
from deckbuilder.services.decks import overview
from deckbuilder.tui.decks.pages import DeckPage
from deckbuilder.tui.widgets.report import ReportView


class StatisticsPage(DeckPage):
    HELP = """Statistics

    What the deck holds, without its maybeboard. The arrow keys and the wheel scroll.
    """

    def __init__(self, deck: Deck) -> None:
        super().__init__("Statistics", deck)

    def body(self) -> ComposeResult:
        yield ReportView()

    def show(self) -> None:
        report = overview.statistics(self.workspace.game, self.deck)
        self.query_one(ReportView).show(replace(report, title=""))
