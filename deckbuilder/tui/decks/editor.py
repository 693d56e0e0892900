"""The deck editor: the catalogue, the card under the cursor and the open deck."""

import gc
from dataclasses import replace
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widget import Widget

from deckbuilder.drawing.cards import card_view
from deckbuilder.drawing.reports import ChartsView
from deckbuilder.drawing.text import plain
from deckbuilder.model.deck import Deck, Entry
from deckbuilder.model.errors import UserError
from deckbuilder.model.printing import Printing
from deckbuilder.model.simulation import Watch
from deckbuilder.search.catalogue import Catalogue
from deckbuilder.services import decks
from deckbuilder.services.decks import overview, verdicts
from deckbuilder.services.owned import ownership
from deckbuilder.tui.cards.search import SearchPanel
from deckbuilder.tui.cards.view import CardView
from deckbuilder.tui.cards.welcome import Welcome
from deckbuilder.tui.decks.clock import Clock
from deckbuilder.tui.decks.pages import OpensDecks
from deckbuilder.tui.decks.panel import DeckPanel, Line
from deckbuilder.tui.decks.summary import DeckSummary
from deckbuilder.tui.widgets.drawing import Drawing
from deckbuilder.tui.widgets.link import Link

OPEN_DECK, GROUPING = "tui-deck", "tui-grouping"
"""Settings, so that the editor opens as it was left."""


class Editor(OpensDecks):
    AUTO_FOCUS = "QueryBox"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "back", show=False),
        Binding("tab", "cycle(1)", show=False),
        Binding("shift+tab", "cycle(-1)", show=False),
        Binding("left", "pane('cards')", "Go to the catalogue", show=False),
        Binding("right", "pane('deck')", "Go to the deck", show=False),
    ]

    def __init__(self) -> None:
        super().__init__("")
        self.deck: Deck | None = None
        self.grouping = ""
        self.search: SearchPanel = SearchPanel(self._show_card)
        self.deck_panel, self.card = DeckPanel(), CardView()
        self._charts = Drawing(id="charts", classes="panel")
        self._charts.border_title, self._charts.can_focus = "At a glance", False
        self.clock = Clock(self, self._show_clock, self.reload)
        self._catalogue: Catalogue | None = None

    @property
    def empty(self) -> bool:
        """There are no cards yet."""
        return self.has_class("empty")

    @property
    def in_deck(self) -> bool:
        """The deck's list, and not the catalogue's, is the one that commands act on."""
        return self.has_class("in-deck")

    @property
    def line(self) -> Line | None:
        return self.deck_panel.rows.current if self.in_deck else None

    @property
    def printing(self) -> Printing | None:
        if self.in_deck:
            return self.line.printing if isinstance(self.line, Entry) else None
        return self.search.rows.current

    def body(self) -> ComposeResult:
        yield DeckSummary(id="strip")
        with Horizontal(id="tabs"):
            yield Link("Cards", "screen.pane('cards')", id="cards-tab")
            yield Link("Deck", "screen.pane('deck')", id="deck-tab")
            yield Link("All decks", "screen.command('Your decks')")
        with Horizontal(id="panes"):
            yield self.search
            yield self.card
            yield self.deck_panel
            yield self._charts

    def reload(self) -> None:
        if self._catalogue is None:  # A large catalogue takes a second or more to load.
            self.in_background(self._load, self._show)
        else:
            self._show(self.workspace.catalogue)

    def _load(self, watch: Watch) -> Catalogue:
        catalogue = self.workspace.catalogue
        if catalogue.printings:  # The first card to be drawn builds the tables that all cards use.
            card_view(catalogue, catalogue.printings[0])
        return catalogue

    def _show(self, catalogue: Catalogue) -> None:
        workspace, game = self.workspace, catalogue.game
        self._welcome(not catalogue.stored)
        if catalogue is not self._catalogue:
            self._catalogue = catalogue
            gc.unfreeze()
            self.call_after_refresh(
                self.in_background, lambda _: _warm(catalogue), id, group="warm"
            )
        deck = self.deck = self._stored_deck()
        names = overview.grouping_names(game)
        self.grouping = chosen if (chosen := workspace.setting(GROUPING)) in names else names[0]
        verdict = verdicts.check(workspace, deck) if deck else None
        self.clock.follow(deck, verdict)
        if verdict and (advice := self.clock.advice):
            offer = replace(advice.finding, message=f"{advice.swap} Shift+A does it.")
            verdict = replace(verdict, advice=(offer, *verdict.advice))
        self.search.show(
            catalogue, deck, ownership.owned_counts(workspace, ownership.drawn_on(deck))
        )
        stock = ownership.deck_stock(workspace, deck) if deck else None
        self.deck_panel.show(catalogue, deck, verdict, self.grouping, stock)
        for summary in self.query(DeckSummary):
            summary.show(deck, verdict, stock)
        self.search.border_title = plain(f"{game.title} cards")
        self.deck_panel.border_title = plain(deck.name if deck else "Deck")
        self.query_one("#deck-tab", Link).update(plain(f"Deck: {deck.name}" if deck else "Deck"))
        self._charts.draw(ChartsView(game.statistics(deck)) if deck and deck.size else None)

    def _stored_deck(self) -> Deck | None:
        names = decks.names(self.workspace)
        # Another window's choice of deck must not change this one's.
        for wanted in (str(self.deck and self.deck.key), self.workspace.setting(OPEN_DECK) or ""):
            if wanted.isdecimal() and int(wanted) in names:
                return decks.by_key(self.workspace, int(wanted))
        return decks.by_key(self.workspace, min(names)) if names else None

    def _welcome(self, empty: bool) -> None:
        if empty == self.empty:
            return
        self.set_class(empty, "empty")
        if empty:
            self.query_one("#page").mount(Welcome())
            self.call_after_refresh(lambda: self.query("Welcome Button").focus())
        else:
            self.query(Welcome).remove()
            self.go_to(self.search.box)

    def _show_card(self) -> None:
        self.card.show(self.printing)

    def _show_clock(self, clock: Text) -> None:
        for summary in self.query(DeckSummary):
            summary.show_clock(clock)

    def require_deck(self) -> Deck:
        if self.deck is None:
            raise UserError("No deck is open. Press n for a new one, or d to see your decks.")
        return self.deck

    def require_card(self) -> Printing:
        if self.printing is None:
            raise UserError("Choose a card first.")
        return self.printing

    def open_deck(self, deck: Deck) -> None:
        self.deck = deck
        self.workspace.prefer(OPEN_DECK, str(deck.key))
        self.deck_panel.rows.show((), keep=False)
        self.reload()
        self.go_to(self.deck_panel.rows if deck.entries or deck.unknown else self.search.box)

    def go_to(self, target: Widget) -> None:
        """Focus it, first bringing its panel into view on a screen that shows one at a time."""
        self.note_pane(target)
        self.set_focus(target)

    def note_pane(self, focused: Widget) -> None:
        if focused is not self.card:
            self.set_class(focused is self.deck_panel.rows, "in-deck")
            self._show_card()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("cycle", "pane") or not self.empty

    def action_pane(self, pane: str) -> None:
        self.go_to(self.deck_panel.rows if pane == "deck" else self.search.rows)

    def action_cycle(self, step: int) -> None:
        stops: list[Widget] = [self.search.box, self.search.rows, self.deck_panel.rows]
        if self.card.max_scroll_y:
            stops.insert(3 if self.in_deck else 2, self.card)
        place = stops.index(self.focused) if self.focused in stops else 0
        self.go_to(stops[(place + step) % len(stops)])

    def action_back(self) -> None:
        if not self.empty:
            self.action_pane("cards")

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if event.widget is self.focused:
            self.note_pane(event.widget)

    def on_row_list_highlighted(self) -> None:
        self._show_card()


def _warm(catalogue: Catalogue) -> None:
    catalogue.index.warm()
    # All this stays. Left to the collector, it would be walked again and again, each time
    # stalling a keystroke for a fifth of a second or more.
    gc.freeze()
