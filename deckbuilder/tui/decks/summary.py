"""What a deck builder keeps an eye on: the verdict, the counts and the clock."""

from collections.abc import Callable

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Vertical

from deckbuilder.drawing.reports import gauge_view, verdict_line
from deckbuilder.drawing.text import plain
from deckbuilder.model.deck import Deck
from deckbuilder.model.verdict import Verdict
from deckbuilder.services.owned.ownership import DeckStock
from deckbuilder.tui.widgets.base import AppWidget
from deckbuilder.tui.widgets.choices import Choice, Choices

SLEEVE = "Missing cards, sleeve and lend"
"""The collection's command."""
_CLOCK = "The turn on which this deck wins, on average, when it plays alone. Lower is faster."


class DeckSummary(Vertical, AppWidget):
    def compose(self) -> ComposeResult:
        yield Choices(classes="verdict")
        yield Choices(classes="clock").with_tooltip(_CLOCK)
        yield Choices(classes="gauges")

    def show(self, deck: Deck | None, verdict: Verdict | None, stock: DeckStock | None) -> None:
        line: list[Choice] = [
            (Text("No deck is open. Start one…", "blue"), self._does("New deck…"))
        ]
        gauges: list[Choice] = []
        if deck and verdict:
            explain = self._does("Problems and advice")
            line = [
                (verdict_line(verdict), explain),
                (plain(deck.format, "dim"), self._does("Format…")),
            ]
            if deck.owner:
                line.append((plain(f"{deck.owner}'s", "dim"), self._does("Owner…")))
            gauges = [(gauge_view(gauge), explain) for gauge in verdict.gauges]
            if stock and deck.size:
                words = f"{stock.missing} missing" if stock.missing else stock.verdict
                owning = plain(words, "green" if stock.buildable else "yellow")
                gauges.append((owning, self._does(SLEEVE)))
            if verdict.advice:
                gauges.append((Text(f"Advice ({len(verdict.advice)})", "yellow"), explain))
        self.query_one(".verdict", Choices).show(line, " · ")
        self.query_one(".gauges", Choices).show(gauges)

    def show_clock(self, clock: Text) -> None:
        line = self.query_one(".clock", Choices)
        line.show([(clock, self._does("Goldfish: play many games"))])
        line.set_class(bool(clock), "ticking")

    def _does(self, command: str) -> Callable[[], object]:
        return lambda: self.app.call_later(self.app.run_action, f"screen.command({command!r})")
