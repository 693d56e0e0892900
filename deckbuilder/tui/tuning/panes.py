"""The questions that can be asked of a deck."""

from dataclasses import replace
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Button, Label

from deckbuilder.analysis.tuning.lineups import copies
from deckbuilder.analysis.tuning.measures import Step
from deckbuilder.drawing.text import plain
from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import UserError
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import fold
from deckbuilder.model.views import Report
from deckbuilder.services import decks
from deckbuilder.services.decks import history
from deckbuilder.services.tuning import budgets, compare, matchups, proposals, tune, upgrades, worth
from deckbuilder.services.tuning.proposals import Proposal
from deckbuilder.services.tuning.requests import Request
from deckbuilder.tui.base_app import DatabaseChanged
from deckbuilder.tui.dialogs.questions import Choose
from deckbuilder.tui.tuning.options import AskPins
from deckbuilder.tui.tuning.pane import SearchPane
from deckbuilder.tui.tuning.proposing import ProposingPane
from deckbuilder.tui.tuning.steps import StepsView
from deckbuilder.tui.widgets.numbers import NumberBox
from deckbuilder.tui.widgets.rows import Column, Heading
from deckbuilder.tui.widgets.tick import Tick


class SwappingPane(SearchPane):
    """One that swaps cards, and so takes pins and lists its moves."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+o", "pins", "Pick cards to pin", show=False)
    ]

    def __init__(self, deck: Deck, games: int) -> None:
        super().__init__(deck, games)
        self.steps = StepsView()
        self._pins: tuple[Printing, ...] = ()
        self._pin_button = Button("Pin cards…", name="pins")

    def compose(self) -> ComposeResult:
        yield from super().compose()
        yield self.steps

    @property
    def request(self) -> Request:
        held = copies(self.deck.copies())
        return replace(self.options.request, pins=tuple(p for p in self._pins if p.version in held))

    def action_pins(self) -> None:
        def chosen(pins: tuple[Printing, ...]) -> None:
            self._pins = pins
            self._pin_button.label = plain(f"{len(pins)} pinned…" if pins else "Pin cards…")
            self.take_focus()

        self.ask(AskPins(self.deck, self._pins), chosen)


class TunePane(SwappingPane, ProposingPane):
    TITLE, GO = "Tune", "Tune"
    INTRODUCTION = """Finds the card swaps that win this deck the most games against the field: the
    decks that you expect to face. It says why each one helps. Your deck does not change until you
    accept the ones that you want."""
    FIELDS = frozenset({"goal", "seeker", "owner", "unlock", "resize"})
    BINDINGS: ClassVar[list[BindingType]] = [Binding("space", "tick", "Tick")]

    def __init__(self, deck: Deck) -> None:
        super().__init__(deck, budgets.TUNE)
        self._swaps = NumberBox(budgets.SWAPS, 2)
        self._owned = Tick("Only my cards")

    def controls(self) -> ComposeResult:
        yield from (Label("Swaps"), self._swaps, self._owned, self._pin_button)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.unaccepted if action == "tick" else super().check_action(action, parameters)

    def action_tick(self) -> None:
        self.steps.toggle()

    def action_go(self) -> None:
        if (swaps := self._swaps.number) is None:
            raise UserError("Give the number of swaps.")
        request = replace(self.request, owned=self._owned.value)
        work = partial(tune.tune, self.workspace, self.played, request, swaps)
        self.search("Tuning", partial(work, resize=self.options.resize), self._show)

    def _show(self, proposal: Proposal) -> None:
        self.proposal = proposal if proposal.start.changes_to(proposal.deck) else None
        keys = " Space ticks a swap, and A accepts those ticked." * self.unaccepted
        report = replace(proposal.report, headline=proposal.report.headline + keys)
        self.steps.show(report, proposal.steps, proposals.advised(self.workspace, proposal))
        self.reveal(self.steps)

    def chosen(self, proposal: Proposal) -> Proposal:
        return proposals.only(self.workspace, proposal, self.steps.ticked or ())

    def action_accept(self) -> None:
        if self.proposal is not None:
            self.deck = proposals.accept(self.workspace, self.chosen(self.proposal))
            self.proposal = None
            self.refresh_bindings()
            self.screen.post_message(DatabaseChanged())
            self.steps.set_headline(
                f"Made the ticked swaps in {self.deck.name}. Undo takes them back."
            )

    def suggested_name(self, proposal: Proposal) -> str:
        return decks.free_name(self.workspace, self.deck.name, "tuned")

    def saved(self, deck: Deck) -> None:
        self.refresh_bindings()
        self.steps.set_headline(f"Saved the deck with the ticked swaps as {deck.name}.")


class ComparePane(SearchPane):
    TITLE, GO = "Compare", "Compare with…"
    INTRODUCTION = """Plays this deck and another on the same shuffles, and says which is better.
    The other may be this deck as it was before a change."""

    def __init__(self, deck: Deck) -> None:
        super().__init__(deck, compare.usual_games(self.workspace))

    def action_go(self) -> None:
        workspace, deck = self.workspace, self.deck
        others = [other for other in decks.all_decks(workspace) if other.key != deck.key]
        items: list[tuple[Deck, str] | Heading] = [Heading("Your other decks")] * bool(others)
        items += ((other, "") for other in sorted(others, key=lambda other: fold(other.name)))
        earlier = [
            (replace(r.deck, name=f"{deck.name}@{r.number}"), f"{r.made_at:%d %b} {r.description}")
            for r in reversed(history.history(workspace, deck))
            if not r.current and r.deck.size
        ]
        items += [Heading("This deck as it was"), *earlier] if earlier else []
        if not items:
            raise UserError("There is no other deck, and this one has no earlier state.")
        columns = (Column(), Column())
        dialog = Choose(
            "Compare with", items, lambda i: (i[0].name, i[1]), columns=columns, classes="large"
        )
        self.ask(dialog, lambda item: self._compare(item[0]))

    def _compare(self, other: Deck) -> None:
        other = decks.in_format(self.workspace, other, self.options.format)
        work = partial(compare.compare, self.workspace, other, self.played, self.options.request)
        self.search("Comparing", work, self.show_report)


class WorthPane(SearchPane):
    TITLE, GO = "Card worth", "Measure"
    INTRODUCTION = """Plays this deck with one copy fewer and one copy more of each card, and finds
    how many powers of which type it wants."""

    def __init__(self, deck: Deck) -> None:
        super().__init__(deck, budgets.WORTH)

    def action_go(self) -> None:
        work = partial(worth.worth, self.workspace, self.played, self.options.request)
        self.search("Valuing", work, self.show_report)


class UpgradesPane(SwappingPane):
    TITLE, GO = "Get next", "Look"
    INTRODUCTION = """Finds the cards that you do not own which would improve this deck most,
    ready to go on your wishlist."""
    FIELDS = frozenset({"goal", "seeker", "owner", "unlock"})
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("w", "wish(False)", "Wish for this"),
        Binding("a", "wish(True)", "Add all to the wishlist"),
    ]

    def __init__(self, deck: Deck) -> None:
        super().__init__(deck, budgets.UPGRADES)
        self._found: list[Step] = []

    def controls(self) -> ComposeResult:
        yield self._pin_button

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "wish" or bool(self._found)

    def clear(self) -> None:
        self._found = []
        super().clear()

    def action_go(self) -> None:
        number = budgets.UPGRADES_LISTED
        work = partial(upgrades.upgrades, self.workspace, self.played, self.request, number)
        self.search("Trying cards", work, self._show)

    def _show(self, result: tuple[Report, list[Step]]) -> None:
        report, self._found = result
        self.steps.show(report, self._found)
        self.reveal(self.steps)

    def action_wish(self, every: bool) -> None:
        chosen = [step for step in self._found if every or step is self.steps.rows.current]
        self.notify(upgrades.wish_for(self.workspace, self.deck, chosen))


class MatchupsPane(SearchPane):
    TITLE, GO = "Matchups", "Play"
    INTRODUCTION = """Plays this deck against each deck of the field, and names its worst matchup
    and the cards behind it. Press J to choose the field."""
    FIELDS = frozenset({"seeker"})

    def __init__(self, deck: Deck) -> None:
        super().__init__(deck, budgets.MATCHUP)

    def action_go(self) -> None:
        work = partial(matchups.matchups, self.workspace, [self.played], self.options.request)
        self.search("Playing", work, self.show_report)
