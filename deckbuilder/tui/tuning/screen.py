"""Tuning a deck, comparing it, valuing its cards, and what to get for it."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from deckbuilder.model.deck import Deck
from deckbuilder.tui.commands import can
from deckbuilder.tui.decks.pages import DeckPage
from deckbuilder.tui.tuning.field import FieldScreen
from deckbuilder.tui.tuning.pane import SearchPane, leave
from deckbuilder.tui.tuning.panes import (
    ComparePane,
    MatchupsPane,
    TunePane,
    UpgradesPane,
    WorthPane,
)
from deckbuilder.tui.widgets.keys import Tabs

_PANES = (TunePane, ComparePane, WorthPane, UpgradesPane, MatchupsPane)


class TuningScreen(DeckPage):
    HELP = """Compare and tune

    The computer plays the deck thousands of times against the field: the decks that you expect to
    face, which J lets you choose. The keys 1 to 5 change the tab.

    In the options, the goal can be the clock instead. That is the turn on which the deck wins with
    no opponent, on average, so a lower clock is a faster deck.

    A figure such as +2.5% ±1.5 is a measurement with its 95% interval. It comes from fresh games,
    not from those that chose the cards. Each swap is measured with those above it made.

    Esc stops a search and keeps the best so far. No deck changes until you accept.
    """
    AUTO_FOCUS = None
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(str(at + 1), f"tab({at})", p.TITLE, show=False) for at, p in enumerate(_PANES)),
        Binding("J", "field", "Field", tooltip="The decks that you expect to face"),
    ]

    def __init__(self, deck: Deck) -> None:
        super().__init__("Compare and tune", deck)
        self._panes: list[SearchPane] = []

    def body(self) -> ComposeResult:
        offered = _PANES if can("tuner")(self) else (ComparePane,)
        yield Tabs(pane.TITLE for pane in offered)
        self._panes = [pane(self.deck) for pane in offered]
        yield from self._panes

    def on_mount(self) -> None:
        self.action_tab(0)

    def show(self) -> None:
        for pane in self._panes:
            pane.follow(self.deck)

    def action_tab(self, tab: int) -> None:
        tab = min(tab, len(self._panes) - 1)
        for at, pane in enumerate(self._panes):
            pane.display = at == tab
        self.query_one(Tabs).mark(tab)
        self._panes[tab].take_focus()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "field" or can("tuner")(self)

    def action_field(self) -> None:
        self.app.push_screen(FieldScreen())

    def action_back(self) -> None:
        leave(self, sorted(self._panes, key=lambda pane: not pane.display), super().action_back)
