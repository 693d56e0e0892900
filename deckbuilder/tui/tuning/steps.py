"""A list of measured moves, with the reason and the cards of the one under the cursor."""

from collections.abc import Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Static

from deckbuilder.analysis.tuning.measures import Step
from deckbuilder.analysis.tuning.wording import card_list
from deckbuilder.drawing.text import plain
from deckbuilder.model.views import Report
from deckbuilder.services.tuning import figures
from deckbuilder.services.tuning.requests import WINS
from deckbuilder.tui.cards.view import CardView
from deckbuilder.tui.remedies import worded
from deckbuilder.tui.widgets.base import AppWidget
from deckbuilder.tui.widgets.rows import Cell, Column, RowList


class StepsView(Vertical, AppWidget):
    SCOPED_CSS = False  # Some rules start from the page.
    DEFAULT_CSS = """
    StepsView > .headline { height: auto; padding: 0 1; text-style: bold; }
    StepsView > RowList { height: auto; max-height: 55%; max-width: 110; }
    StepsView > .below { height: 1fr; border-top: solid $border-blurred; }
    StepsView .below > VerticalScroll { width: 1fr; padding: 0 1; }
    StepsView .below > CardView { width: 29%; max-width: 50; border: none; }
    Page.-short StepsView CardView, Page.-narrow StepsView CardView { display: none; }
    Page.-tall StepsView > RowList { margin: 1 0; }
    """

    def __init__(self) -> None:
        super().__init__()
        self.rows = RowList([Column()], self._cells, empty="There are none.")
        self.ticked: set[int] | None = None
        """The places of the steps that are wanted, where the player may choose."""
        self._remarks = Text()
        self.display = False

    def compose(self) -> ComposeResult:
        yield Static(classes="headline")
        yield self.rows
        with Horizontal(classes="below"):
            yield VerticalScroll(Static(classes="why"))
            yield from (CardView(), CardView())

    def set_headline(self, headline: str) -> None:
        self.query_one(".headline", Static).update(plain(headline))

    def show(self, report: Report, steps: Sequence[Step], ticked: set[int] | None = None) -> None:
        self.ticked = ticked
        gain = Column(figures.gain_title(report.data["goal"] == WINS), 13, right=True)
        tick = Column(width=3, button=True)
        self.rows.columns = [*[tick] * (ticked is not None), Column("Out"), Column("In"), gain]
        self.set_headline(report.headline)
        notes = (f"· {worded(note)}" for note in report.notes)
        facts = (f"{label}: {value}" for label, value in report.facts)
        self._remarks = plain("\n".join((*notes, *facts)), "dim")
        self.rows.show(steps, keep=False)

    def toggle(self) -> None:
        if self.ticked is not None and self.rows.current:
            self.ticked ^= {self.rows.cursor}
            self.rows.refresh()

    def on_row_list_selected(self) -> None:
        self.toggle()

    def on_row_list_pressed(self) -> None:
        self.toggle()

    def on_row_list_highlighted(self, event: RowList.Highlighted) -> None:
        step: Step | None = event.item
        reason = plain(f"{figures.why(step)}\n" if step else "")
        self.query_one(".why", Static).update(reason + self._remarks)
        sides = (step.move.out[:1], step.move.into[-1:]) if step else ((), ())
        for view, cards in zip(self.query(CardView), sides, strict=True):
            view.show(cards[0] if cards else None)

    def _cells(self, step: Step) -> tuple[Cell, ...]:
        gain = step.gain.judged
        colour = "dim" if not gain.clear else "green" if gain.mean > 0 else "red"
        cells = card_list(step.move.out), card_list(step.move.into), plain(str(step.gain), colour)
        if self.ticked is None:
            return cells
        wanted = any(self.rows.items[place] is step for place in self.ticked)
        return plain("[✓]", "bold green") if wanted else "[ ]", *cells
