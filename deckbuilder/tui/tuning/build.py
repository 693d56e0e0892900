"""Building a whole deck."""

from dataclasses import replace
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Button, Checkbox, Label

from deckbuilder.analysis.tuning.lineups import distinct
from deckbuilder.analysis.tuning.trials import Control
from deckbuilder.drawing.text import plain
from deckbuilder.model.deck import Deck
from deckbuilder.model.printing import Printing
from deckbuilder.model.tuning import SEEKER
from deckbuilder.services import decks
from deckbuilder.services.tuning import budgets, build, proposals
from deckbuilder.services.tuning.proposals import Proposal
from deckbuilder.tui.cards.pick import PickCard
from deckbuilder.tui.decks.editor import Editor
from deckbuilder.tui.page import Page
from deckbuilder.tui.tuning.pane import leave
from deckbuilder.tui.tuning.proposing import ProposingPane
from deckbuilder.tui.widgets.choices import Choices
from deckbuilder.tui.widgets.numbers import NumberBox

_UNNAMED = "New deck"


class BuildPane(ProposingPane):
    GO = "Build"
    INTRODUCTION = """Builds the fastest legal deck that it can find: around a Truth Seeker or your
    favourite cards if you name some, and from your own collection if you wish.
    Nothing is saved until you accept it."""
    DEFAULT_CSS = """
    BuildPane Choices { height: auto; padding: 0 1; }
    BuildPane #finish { max-width: 1fr; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("t", "seeker", "Truth Seeker"),
        Binding("f", "favourite", "Favourite", tooltip="Add a card that the deck must have"),
        Binding("x", "drop", "Drop", tooltip="Take back the card that was added last"),
    ]

    def __init__(self, deck: Deck, sinnies: int) -> None:
        super().__init__(deck, budgets.SEARCH)
        self._wanted: list[Printing] = []
        self._sinnies = NumberBox(sinnies, 2)
        self._owned = Checkbox("Only my cards")
        self._finish = Checkbox(plain(f"Finish {deck.name}"), id="finish")
        self._finish.display = deck.key is not None and bool(deck.size)
        self._chips = Choices()

    def controls(self) -> ComposeResult:
        title = self.workspace.game.tuner().sinnie_title
        yield from (Label(plain(f"{title}s")), self._sinnies, self._owned)

    def more_controls(self) -> ComposeResult:
        with Horizontal(classes="row"):
            yield Button(plain(f"{self.workspace.game.tuner().seeker_title}…"), action="seeker")
            yield Button("Favourite card…", action="favourite")
            yield self._finish
        yield self._chips

    def on_mount(self) -> None:
        self._show_wanted()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(self._wanted) if action == "drop" else super().check_action(action, parameters)

    def action_seeker(self) -> None:
        tuner, cards = self.workspace.game.tuner(), self.workspace.catalogue.printings
        seekers = distinct(card for card in cards if tuner.group(card) == SEEKER)
        self.ask(PickCard(f"Choose the {tuner.seeker_title}", among=seekers), self._want)

    def action_favourite(self) -> None:
        self.ask(PickCard("Choose a card that the deck must have"), self._want)

    def action_drop(self, place: int = -1) -> None:
        del self._wanted[place]
        self._show_wanted()

    def _want(self, card: Printing) -> None:
        if self._is_seeker(card):
            self._wanted = [held for held in self._wanted if not self._is_seeker(held)]
        self._wanted.append(card)
        self._show_wanted()

    def _is_seeker(self, card: Printing) -> bool:
        return self.workspace.game.tuner().group(card) == SEEKER

    def _show_wanted(self) -> None:
        chips = [
            (plain(f"{card.name} ×", "bold"), partial(self.action_drop, place))
            for place, card in enumerate(self._wanted)
        ]
        self._chips.show([(plain("Built around:", "dim"), None), *chips])
        self._chips.display = bool(chips)
        self.refresh_bindings()

    def action_go(self) -> None:
        workspace, pool, sinnies = self.workspace, self.pool, self._sinnies.number
        start = self.deck if self._finish.value else Deck(_UNNAMED, workspace.game.formats[0])
        start = decks.in_format(workspace, start, self.options.format)
        seeker = next(filter(self._is_seeker, self._wanted), None)
        favourites = [card for card in self._wanted if card is not seeker]
        request = self.options.request
        request = replace(
            request, owned=self._owned.value, play=replace(request.play, seeker=seeker)
        )

        def work(control: Control) -> Proposal | build.Short:
            try:
                return build.build(workspace, start, request, favourites, sinnies, pool, control)
            except build.Short as short:
                return short

        self.search("Building", work, self._show)

    def _show(self, result: Proposal | build.Short) -> None:
        if isinstance(result, build.Short):
            self.say(str(result))
            return
        self.proposal = result
        headline = f"{result.deck.size} cards. {result.report.headline}. Press a to accept."
        self.show_report(replace(result.report, headline=headline))

    def action_accept(self) -> None:
        if (proposal := self.proposal) is None:
            return
        if proposal.start.key is None:
            deck = proposals.save(self.workspace, proposal, self.suggested_name(proposal))
        else:
            deck = proposals.accept(self.workspace, proposal)
        self.proposal = None
        self.saved(deck)

    def suggested_name(self, proposal: Proposal) -> str:
        seeker = next(filter(self._is_seeker, proposal.deck.copies()))
        name = f"{seeker.name}'s deck" if proposal.start.key is None else proposal.start.name
        return proposals.free_name(self.workspace, name, "built")

    def saved(self, deck: Deck) -> None:
        self.notify(f"Saved {deck.name}.")
        for screen in self.app.screen_stack:
            if isinstance(screen, Editor):
                screen.call_later(screen.open_deck, deck)
        self.screen.call_later(self.app.run_action, "screen.back")


class BuildScreen(Page):
    HELP = """Building a deck

    The computer drafts several decks, plays each many times with no opponent, and keeps swapping
    cards in the fastest. A favourite gets a full set of copies where there is room, and the levels
    that it grows from.

    Tick Finish to keep every card of the open deck and choose only the rest.

    Esc stops the search and keeps the best so far. Nothing is saved until you accept.
    """
    AUTO_FOCUS = "ReportView"

    def __init__(self, deck: Deck | None) -> None:
        super().__init__("Build a deck")
        self._deck = deck

    def body(self) -> ComposeResult:
        game = self.workspace.game
        yield BuildPane(self._deck or Deck(_UNNAMED, game.formats[0]), game.tuner().usual_sinnies)

    def reload(self) -> None:
        pane = self.query_one(BuildPane)
        if pane.deck.key is not None and (deck := decks.by_key(self.workspace, pane.deck.key)):
            pane.follow(deck)

    def action_back(self) -> None:
        leave(self, [self.query_one(BuildPane)], super().action_back)
