"""Which cards' text the simulator plays."""

from textual.app import ComposeResult

from deckbuilder.services import cards
from deckbuilder.tui.page import Page
from deckbuilder.tui.widgets.report import ReportView


class CoveragePage(Page):
    HELP = """Card text that is simulated

    The clock and the goldfish charts count only the text that the simulator plays.
    """

    def __init__(self) -> None:
        super().__init__("Card text that is simulated")

    def body(self) -> ComposeResult:
        yield ReportView()

    def reload(self) -> None:
        view = self.query_one(ReportView)
        self.in_background(lambda watch: cards.coverage(self.workspace), view.show)
