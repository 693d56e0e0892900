"""The four questions that can be asked of a deck."""

from dataclasses import replace
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Button, Checkbox, Label

from deckbuilder.analysis.tuning.lineups import copies
from deckbuilder.drawing.text import plain
from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import UserError
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import fold
from deckbuilder.services import decks
from deckbuilder.services.decks import history
from deckbuilder.services.tuning import budgets, compare, proposals, tune, upgrades, worth
from deckbuilder.services.tuning.jobs import Request
from deckbuilder.services.tuning.proposals import Proposal
from deckbuilder.services.tuning.upgrades import Shopping
from deckbuilder.tui.base_app import DatabaseChanged
from deckbuilder.tui.dialogs.questions import Choose
from deckbuilder.tui.tuning.options import AskPins
from deckbuilder.tui.tuning.pane import SearchPane
from deckbuilder.tui.tuning.proposing import ProposingPane
from deckbuilder.tui.tuning.steps import StepsView
from deckbuilder.tui.widgets.numbers import NumberBox
from deckbuilder.tui.widgets.rows import Column, Heading


class SwappingPane(SearchPane):
    """One that swaps cards, and so takes pins and lists its moves."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("p", "pins", "Pin cards")]

    def __init__(self, deck: Deck, games: int) -> None:
        super().__init__(deck, games)
        self.steps = StepsView()
        self._pins: tuple[Printing, ...] = ()
        self._pin_button = Button("Pin cards…", action="pins")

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
    INTRODUCTION = """Finds the swaps that make this deck win soonest, and says why each one helps.
    Your deck does not change until you accept them."""
    FIELDS = frozenset({"seeker", "unlock", "resize"})

    def __init__(self, deck: Deck) -> None:
        super().__init__(deck, budgets.SEARCH)
        self._swaps = NumberBox(budgets.SWAPS, 2)
        self._owned = Checkbox("Only my cards")

    def controls(self) -> ComposeResult:
        yield from (Label("Swaps"), self._swaps, self._owned, self._pin_button)

    def action_go(self) -> None:
        if (swaps := self._swaps.number) is None:
            raise UserError("Give the number of swaps.")
        workspace, deck, pool, resize = self.workspace, self.played, self.pool, self.options.resize
        request = replace(self.request, owned=self._owned.value)
        self.search(
            "Tuning",
            lambda control: tune.tune(
                workspace, deck, request, swaps, pool, control, resize=resize
            ),
            self._show,
        )

    def _show(self, proposal: Proposal) -> None:
        self.proposal = proposal if proposal.start.changes_to(proposal.deck) else None
        headline = proposal.report.headline + " Press a to accept." * self.unaccepted
        self.steps.show(replace(proposal.report, headline=headline), proposal.steps)
        self.reveal(self.steps)

    def action_accept(self) -> None:
        if self.proposal is not None:
            self.deck = proposals.accept(self.workspace, self.proposal)
            self.proposal = None
            self.refresh_bindings()
            self.screen.post_message(DatabaseChanged())
            self.steps.set_headline(f"Made these swaps in {self.deck.name}. Undo takes them back.")

    def suggested_name(self, proposal: Proposal) -> str:
        return proposals.free_name(self.workspace, self.deck.name, "tuned")

    def saved(self, deck: Deck) -> None:
        self.refresh_bindings()
        self.steps.set_headline(f"Saved the deck with these swaps as {deck.name}.")


class ComparePane(SearchPane):
    TITLE, GO = "Compare", "Compare with…"
    INTRODUCTION = """Plays this deck and another on the same shuffles, and says which is faster.
    The other may be this deck as it was before a change."""
    FIELDS = frozenset({"seeker"})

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
        workspace, deck, pool, request = (
            self.workspace,
            self.played,
            self.pool,
            self.options.request,
        )
        other = decks.in_format(workspace, other, self.options.format)
        self.search(
            "Comparing",
            lambda control: compare.compare(
                workspace, other, deck, request.play, request.budget, request.seed, pool, control
            ),
            self.show_report,
        )


class WorthPane(SearchPane):
    TITLE, GO = "Card worth", "Measure"
    INTRODUCTION = """Plays this deck with one copy fewer and one copy more of each card, and finds
    how many powers of which type it wants."""
    FIELDS = frozenset({"seeker"})

    def __init__(self, deck: Deck) -> None:
        super().__init__(deck, budgets.SURVEY)

    def action_go(self) -> None:
        workspace, deck, pool, request = (
            self.workspace,
            self.played,
            self.pool,
            self.options.request,
        )
        self.search(
            "Valuing",
            lambda control: worth.worth(workspace, deck, request, pool, control),
            self.show_report,
        )


class UpgradesPane(SwappingPane):
    TITLE, GO = "Get next", "Look"
    INTRODUCTION = """Finds the cards that you do not own which would speed up this deck most,
    ready to go on your wishlist."""
    FIELDS = frozenset({"seeker", "unlock"})
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("a", "wish(True)", "Wish for all"),
        Binding("w", "wish(False)", "Wish for this"),
    ]

    def __init__(self, deck: Deck) -> None:
        super().__init__(deck, budgets.SURVEY)
        self._shopping: Shopping | None = None

    def controls(self) -> ComposeResult:
        yield self._pin_button

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "wish" or bool(self._shopping and self._shopping.upgrades)

    def clear(self) -> None:
        self._shopping = None
        super().clear()

    def action_go(self) -> None:
        workspace, deck, pool, request = self.workspace, self.played, self.pool, self.request
        self.search(
            "Trying cards",
            lambda c: upgrades.upgrades(workspace, deck, request, budgets.UPGRADES, pool, c),
            self._show,
        )

    def _show(self, shopping: Shopping) -> None:
        self._shopping = shopping
        self.steps.show(shopping.report, [upgrade.step for upgrade in shopping.upgrades])
        self.reveal(self.steps)

    def action_wish(self, every: bool) -> None:
        if self._shopping is not None:
            current = self.steps.rows.current
            chosen = [each for each in self._shopping.upgrades if every or each.step is current]
            self.notify(upgrades.wish_for(self.workspace, self.deck, chosen))
