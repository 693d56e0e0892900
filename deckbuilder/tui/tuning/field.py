"""Choosing the field, seeing how its decks fare against each other, and breeding a stronger one."""

from dataclasses import replace
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Button

from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import UserError
from deckbuilder.services import decks
from deckbuilder.services.tuning import budgets, field, lots, matchups
from deckbuilder.services.tuning.field import Member
from deckbuilder.services.tuning.proposals import Proposal
from deckbuilder.tui.base_app import DatabaseChanged
from deckbuilder.tui.dialogs.questions import AskText, Choose, Confirm
from deckbuilder.tui.page import Page
from deckbuilder.tui.tuning.pane import SearchPane, leave
from deckbuilder.tui.widgets.rows import Column, RowList


class FieldPane(SearchPane):
    GO = "Play them"
    INTRODUCTION = """Tuning, building and comparing all judge a deck by its wins against these.
    Playing them shows how they fare against each other."""
    FIELDS = frozenset()
    DEFAULT_CSS = "FieldPane > RowList { height: auto; max-height: 35%; max-width: 80; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("a", "add", "Add"),
        Binding("x,delete", "remove", "Remove"),
        Binding("E", "weight", "Edit weight"),
        Binding("B", "breed", "Build", tooltip="Build a field of strong decks", show=False),
        Binding("A", "accept", "Accept"),
        Binding("R", "reset", "Restore starters"),
    ]

    def __init__(self, format: str) -> None:
        super().__init__(Deck("", format), budgets.MATCHUP)
        columns = (Column("Deck"), Column("Weight", 8, right=True), Column("Share", 6, right=True))
        self._rows = RowList(
            columns, self._cells, empty="The field is empty. Press a to add a deck."
        )
        self._members: list[Member] = []
        self._bred: Proposal | None = None

    def controls(self) -> ComposeResult:
        yield from (
            Button("Add a deck…", name="add"),
            Button("Build stronger ones", name="breed"),
        )

    def more_controls(self) -> ComposeResult:
        yield self._rows

    @property
    def unaccepted(self) -> bool:
        return self._bred is not None

    def reload(self) -> None:
        members, self._members = self._members, field.members(self.workspace)
        self._rows.show(self._members)
        if members != self._members and not self.unaccepted and not self.bar.running:
            self.clear()

    def clear(self) -> None:
        self._bred = None
        super().clear()

    def take_focus(self) -> None:
        self._rows.focus()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.unaccepted or action != "accept"

    def action_add(self) -> None:
        held = {member.deck.key for member in self._members}
        others = [deck for deck in decks.all_decks(self.workspace) if deck.key not in held]
        dialog = Choose("Add to the field", others, lambda deck: (deck.name,))
        self.ask(dialog, partial(field.add, self.workspace))

    def action_remove(self) -> None:
        if member := self._rows.current:
            field.remove(self.workspace, member.deck)
            self.screen.post_message(DatabaseChanged())

    def on_row_list_selected(self) -> None:
        self.action_weight()

    def action_weight(self) -> None:
        if (member := self._rows.current) is None:
            return

        def store(text: str) -> None:
            try:
                weight = float(text.replace(",", "."))
            except ValueError:
                raise UserError(f'"{text}" is not a number.') from None
            field.add(self.workspace, member.deck, weight)

        hint = "A deck of weight 2 is met twice as often as one of weight 1."
        self.ask(AskText(member.deck.name, f"{member.weight:g}", hint=hint, check=store), bool)

    def action_reset(self) -> None:
        question = Confirm("Restore", "Make the starter decks the field again?", "Restore")
        self.ask(question, lambda _: field.reset(self.workspace))

    def action_go(self) -> None:
        workspace, format = self.workspace, self.options.format
        if not (played := [decks.in_format(workspace, deck, format) for deck, _ in self._members]):
            raise UserError("Add a deck first.")
        work = partial(matchups.matchups, workspace, played, self.options.request)
        self.search("Playing", work, self.show_report)

    def action_breed(self) -> None:
        request, format = replace(self.options.request, budget=budgets.BUILD), self.options.format
        work = partial(lots.breed, self.workspace, budgets.BRED, budgets.ROUNDS, format, request)
        self.search("Building", work, self._show_bred)

    def _show_bred(self, proposal: Proposal) -> None:
        self._bred = proposal
        headline = f"{proposal.report.headline} Press A to save them and make them the field."
        self.show_report(replace(proposal.report, headline=headline))

    def action_accept(self) -> None:
        if self._bred is not None:
            lots.adopt(self.workspace, self._bred)
            self.clear()
            self.screen.post_message(DatabaseChanged())

    def _cells(self, member: Member) -> tuple[str, ...]:
        return field.rows(self._members)[self._members.index(member)]


class FieldScreen(Page):
    HELP = """The field

    These are the decks that you expect to face. A deck's weight says how often you meet it, beside
    the others. Taking a deck out of the field does not delete it.

    Beating starter decks soon stops telling good decks apart. B has the computer build several
    different decks against each other for a few rounds. Nothing is saved until you accept them.
    """
    AUTO_FOCUS = "RowList"

    def __init__(self) -> None:
        super().__init__("The field")

    def body(self) -> ComposeResult:
        yield FieldPane(self.workspace.game.formats[0])

    def reload(self) -> None:
        self.query_one(FieldPane).reload()

    def action_back(self) -> None:
        leave(self, [self.query_one(FieldPane)], super().action_back)
