"""The exact chance of drawing some cards."""

from dataclasses import replace
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalGroup
from textual.widgets import Button, Label, Static

from deckbuilder.drawing.text import plain
from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import UserError
from deckbuilder.model.fields import QuickFilter
from deckbuilder.model.simulation import Watch
from deckbuilder.model.views import Report
from deckbuilder.services import cards
from deckbuilder.services.errors import PLAIN_ERRORS
from deckbuilder.services.play import odds
from deckbuilder.tui.cards.query import QueryBox
from deckbuilder.tui.decks.pages import DeckPage
from deckbuilder.tui.dialogs.questions import Choose
from deckbuilder.tui.remedies import worded
from deckbuilder.tui.widgets.base import AppWidget
from deckbuilder.tui.widgets.numbers import NumberBox
from deckbuilder.tui.widgets.report import ReportView
from deckbuilder.tui.widgets.rows import Heading


class WantRow(Horizontal, AppWidget):
    def __init__(self, first: bool) -> None:
        super().__init__(classes="row")
        self._first = first
        self.count = NumberBox(1, 2)
        self.box = QueryBox(placeholder="a card's name, or any search")

    def compose(self) -> ComposeResult:
        yield from (Label("At least" if self._first else "and", classes="lead"), self.count)
        yield from (Label("of"), self.box, Button("Pick…"))


class OddsPage(DeckPage):
    HELP = """Draw odds

    Say which cards you hope for: pick them from a list, or type a name or any search. With
    several rows, the cards drawn must meet them all, and a card counts for every row that it
    fits. A blank row is left out. The answer is exact, and not a simulation.
    """
    AUTO_FOCUS = "QueryBox"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+o", "pick", "Pick cards"),
        Binding("ctrl+n", "more", "And…", tooltip="Ask for another card as well"),
    ]

    def __init__(self, deck: Deck) -> None:
        super().__init__("Draw odds", deck)
        self._drawn = NumberBox(None, 3, id="drawn")
        self._view, self._problem = ReportView(), Static(id="odds-problem")

    def body(self) -> ComposeResult:
        self._drawn.placeholder = str(self.workspace.game.draw_pile(self.deck, {}).hand_size)
        yield VerticalGroup(WantRow(first=True), id="wants")
        with Horizontal(classes="row"):
            yield from (Label("in the first", classes="lead"), self._drawn, Label("cards"))
            yield Button("And another…", action="screen.more")
        yield self._problem
        yield self._view

    def show(self) -> None:
        rows = [row for row in self.query(WantRow) if row.box.value.strip()]
        wants = [odds.Want(row.box.value.strip(), row.count.number or 1) for row in rows]
        workspace, deck, drawn = self.workspace, self.deck, self._drawn.number

        def work(watch: Watch) -> Report | None:
            return odds.odds(workspace, deck, wants, drawn) if wants else None

        self.in_background(work, self._answered, failed=self._refused)

    def on_input_changed(self) -> None:
        self.show()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if isinstance(row := event.button.parent, WantRow):
            self._pick(row)

    def action_pick(self) -> None:
        rows = self.query(WantRow)
        self._pick(next((row for row in rows if row.has_focus_within), rows.last()))

    async def action_more(self) -> None:
        if len(self.query(WantRow)) >= odds.MOST_WANTS:
            raise UserError(f"You can ask for up to {odds.MOST_WANTS} things at once.")
        await self.query_one("#wants").mount(row := WantRow(first=False))
        self.set_focus(row.box)

    def _pick(self, row: WantRow) -> None:
        game = self.workspace.game
        pile = game.draw_pile(self.deck, {})
        held = {printing.key for printing in pile.cards}
        offers = [
            *(QuickFilter("Hands", name, name) for name in pile.named_hands),
            *(
                item
                for item in game.quick_filters()
                if any(p.key in held for p in cards.select(self.workspace, item.query))
            ),
            *(QuickFilter("Cards", name, name) for name in sorted({p.name for p in pile.cards})),
        ]
        items: list[QuickFilter | Heading] = []
        for group in dict.fromkeys(offer.group for offer in offers):
            items += [Heading(group), *(offer for offer in offers if offer.group == group)]
        dialog = Choose("Which cards?", items, lambda item: (item.label,))
        self.ask(dialog, lambda item: row.box.put(item.query))

    def _answered(self, report: Report | None) -> None:
        self._problem.update("")
        if report:
            self._view.show(replace(report, title=""))
        else:
            self._view.say("Pick the cards that you hope to draw, or type a name or a search.")

    def _refused(self, error: Exception) -> None:
        """A half-typed query leaves the last answer in view."""
        if isinstance(error, PLAIN_ERRORS):
            self._problem.update(plain(worded(error), "red"))
        else:
            self.app.report(error)
