"""Every problem and all the advice for a deck."""

from typing import ClassVar

from rich.console import Group
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widgets import Button, Static

from deckbuilder.drawing.reports import findings_view, gauges_line, verdict_line
from deckbuilder.drawing.text import plain
from deckbuilder.model.deck import Deck
from deckbuilder.services.decks import powers, verdicts
from deckbuilder.services.decks.powers import PowerAdvice
from deckbuilder.tui.decks.pages import DeckPage


class VerdictPage(DeckPage):
    HELP = """Problems and advice

    A problem makes the deck illegal in its format. Advice does not: it points at cards that
    may be hard to play.

    Advice on powers comes from playing the deck alone, some thousands of times, with other mixes
    of the same number of powers. It is given only if the gain is too large to be chance.
    """
    AUTO_FOCUS = "VerticalScroll"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("A", "accept", "Accept the swap")]

    def __init__(self, deck: Deck) -> None:
        super().__init__("Problems and advice", deck)
        self._advice: PowerAdvice | None = None
        self._accept = Button("Accept the swap", "primary", action="screen.accept", id="accept")
        self._accept.display = False

    def body(self) -> ComposeResult:
        verdict, powers, advice = (Static(id=id) for id in ("verdict", "powers", "advice"))
        yield VerticalScroll(verdict, powers, self._accept, advice, classes="reading")

    def reload(self) -> None:
        self._shown = False  # The ban list may have changed, though the deck has not.
        super().reload()

    def show(self) -> None:
        workspace, deck = self.workspace, self.deck
        verdict = verdicts.check(workspace, deck)
        rules = f" in the {verdict.format} format"
        rules += f", with the ban list {verdict.banlist}" if verdict.banlist else ""
        self.query_one("#verdict", Static).update(
            Group(
                Text.assemble(verdict_line(verdict), plain(rules)),
                gauges_line(verdict),
                Text(),
                findings_view(verdict.problems, ()),
            )
        )
        self.query_one("#advice", Static).update(findings_view((), verdict.advice))
        self.workers.cancel_group(self, "background")
        self._advise(None, "")
        if verdict.legal_size and workspace.game.power_demand(deck):
            self._advise(None, "Trying other mixes of powers…")
            self.in_background(
                lambda watch: powers.advise(workspace, deck, self.pool, watch),
                lambda advice: self._advise(advice, powers.NO_BETTER_MIX),
                failed=lambda error: self._advise(None, f"Powers were not tried. {error}"),
            )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "accept" or self._advice is not None

    def action_accept(self) -> None:
        if self._advice:
            powers.accept(self.workspace, self.deck, self._advice)
            self.notify("Swapped the powers. Undo takes that back.")
            self.sync()

    def _advise(self, advice: PowerAdvice | None, otherwise: str) -> None:
        self._advice, self._accept.display = advice, advice is not None
        view = findings_view((), [advice.finding]) if advice else plain(otherwise, "dim")
        self.query_one("#powers", Static).update(view)
        self.refresh_bindings()
