"""Building a whole deck."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Button, Label

from deckbuilder.analysis.tuning.lineups import distinct
from deckbuilder.analysis.tuning.trials import Control
from deckbuilder.drawing.text import plain
from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import UserError
from deckbuilder.model.printing import Printing
from deckbuilder.model.tuning import SEEKER
from deckbuilder.services import decks
from deckbuilder.services.tuning import budgets, build, lots, proposals
from deckbuilder.services.tuning.proposals import Proposal
from deckbuilder.tui.cards.pick import PickCard
from deckbuilder.tui.decks.editor import Editor
from deckbuilder.tui.page import Page
from deckbuilder.tui.tuning.pane import leave
from deckbuilder.tui.tuning.proposing import ProposingPane
from deckbuilder.tui.widgets.choices import Choices
from deckbuilder.tui.widgets.numbers import NumberBox
from deckbuilder.tui.widgets.tick import Tick

_UNNAMED, _SHOEBOX = "New deck", "Shoebox"


class BuildPane(ProposingPane):
    GO = "Build"
    INTRODUCTION = """Builds the legal deck that wins most against the field: around a Truth Seeker
    or your favourite cards if you name some, and from your own collection if you wish. Ask for
    several decks, and your collection is shared out into evenly matched ones.
    Nothing is saved until you accept it."""
    FIELDS = frozenset({"goal", "owner"})
    DEFAULT_CSS = """
    BuildPane Choices { height: auto; padding: 0 1; }
    BuildPane #finish { max-width: 1fr; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+o", "seeker", "Choose Seeker"),
        Binding("a", "favourite", "Add favourite", tooltip="A card that the deck must have"),
        Binding("x", "drop", "Drop", tooltip="Take back the card that was added last"),
    ]

    def __init__(self, deck: Deck) -> None:
        super().__init__(deck, budgets.BUILD)
        self._wanted: list[Printing] = []
        self._sinnies = NumberBox(None, 2, "any")
        self._number = NumberBox(1, 1)
        self._owned = Tick("Only my cards")
        self._finish = Tick(plain(f"Finish {deck.name}"), id="finish")
        self._finish.display = deck.key is not None and bool(deck.size)
        self._chips = Choices()

    def controls(self) -> ComposeResult:
        title = self.workspace.game.tuner().sinnie_title
        yield from (Label(plain(f"{title}s")), self._sinnies, Label("Decks"), self._number)
        yield self._owned

    def more_controls(self) -> ComposeResult:
        with Horizontal(classes="row"):
            yield Button(plain(f"{self.workspace.game.tuner().seeker_title}…"), name="seeker")
            yield Button("Favourite card…", name="favourite")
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
        number = self._number.number or 1
        job = self._one() if number == 1 else self._several(number)

        def work(control: Control) -> Proposal | build.Short:
            try:
                return job(control)
            except build.Short as short:
                return short

        self.search("Building", work, self._show)

    def _one(self) -> Callable[[Control], Proposal]:
        workspace, format = self.workspace, self.options.format
        seeker = next(filter(self._is_seeker, self._wanted), None)
        favourites = [card for card in self._wanted if card is not seeker]
        request = replace(self.options.request, owned=self._owned.value, seeker=seeker)
        start = (
            self.played if self._finish.value else build.blank(workspace, _UNNAMED, format, request)
        )
        return partial(build.build, workspace, start, request, favourites, self._sinnies.number)

    def _several(self, number: int) -> Callable[[Control], Proposal]:
        if self._wanted or self._finish.value or self._sinnies.number is not None:
            raise UserError(
                "For several decks the computer chooses every card, so drop the favourites, "
                "Finish and the number of Sinnies."
            )
        self._owned.value = True
        workspace, options = self.workspace, self.options
        names = lots.free_numbered(workspace, _SHOEBOX, number)
        return partial(lots.shoebox, workspace, names, options.format, options.request)

    def _show(self, result: Proposal | build.Short) -> None:
        if isinstance(result, build.Short):
            self.say(str(result))
            return
        self.proposal, report = result, result.report
        if result.decks[1:]:
            tables = (build.deck_table(self.workspace.game, d, d.name) for d in result.decks)
            report = replace(report, tables=tuple(tables))
        else:
            report = replace(report, headline=f"{result.deck.size} cards. {report.headline}.")
        self.show_report(replace(report, headline=f"{report.headline} Press A to accept."))

    def action_accept(self) -> None:
        if (proposal := self.proposal) is None:
            return
        if proposal.start.key is not None:
            deck = proposals.accept(self.workspace, proposal)
        else:
            several = [deck.name for deck in proposal.decks] if proposal.decks[1:] else None
            names = several or [self.suggested_name(proposal)]
            deck, *_ = proposals.save(self.workspace, proposal, names)
        self.proposal = None
        self.saved(deck)

    def suggested_name(self, proposal: Proposal) -> str:
        if proposal.decks[1:]:
            return _SHOEBOX
        seeker = next(filter(self._is_seeker, proposal.deck.copies()))
        name = f"{seeker.name}'s deck" if proposal.start.key is None else proposal.start.name
        return decks.free_name(self.workspace, name, "built")

    def saved(self, deck: Deck) -> None:
        self.notify(f"Saved {deck.name}.")
        for screen in self.app.screen_stack:
            if isinstance(screen, Editor):
                screen.call_later(screen.open_deck, deck)
        self.screen.call_later(self.app.run_action, "screen.back")


class BuildScreen(Page):
    HELP = """Building a deck

    The computer drafts several decks, plays each many times against the field, and keeps swapping
    cards in the best. A favourite gets a full set of copies where there is room, and the levels
    that it grows from.

    Tick Finish to keep every card of the open deck and choose only the rest.

    With Decks above 1, the decks come from your collection, can all be sleeved at once, and are as
    evenly matched as they can be made.

    Esc stops the search and keeps the best so far. Nothing is saved until you accept.
    """
    AUTO_FOCUS = "ReportView"

    def __init__(self, deck: Deck | None) -> None:
        super().__init__("Build a deck")
        self._deck = deck

    def body(self) -> ComposeResult:
        yield BuildPane(self._deck or Deck(_UNNAMED, self.workspace.game.formats[0]))

    def reload(self) -> None:
        pane = self.query_one(BuildPane)
        if pane.deck.key is not None and (deck := decks.by_key(self.workspace, pane.deck.key)):
            pane.follow(deck)

    def action_back(self) -> None:
        leave(self, [self.query_one(BuildPane)], super().action_back)
