"""A pane whose result is a deck, which changes nothing until it is accepted."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from deckbuilder.model.deck import Deck
from deckbuilder.services.tuning import lots, proposals
from deckbuilder.services.tuning.proposals import Proposal
from deckbuilder.tui.decks.managing import ask_name
from deckbuilder.tui.tuning.pane import SearchPane


class ProposingPane(SearchPane):
    """A subclass gives `action_accept`, `suggested_name` and `saved`."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("A", "accept", "Accept"),
        Binding("ctrl+s", "save_as", "Save as…", tooltip="Save the result as a new deck"),
    ]
    proposal: Proposal | None = None

    @property
    def unaccepted(self) -> bool:
        return self.proposal is not None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.unaccepted or action not in ("accept", "save_as")

    def clear(self) -> None:
        self.proposal = None
        super().clear()

    def action_accept(self) -> None:
        raise NotImplementedError

    def suggested_name(self, proposal: Proposal) -> str:
        raise NotImplementedError

    def saved(self, deck: Deck) -> None:
        raise NotImplementedError

    def chosen(self, proposal: Proposal) -> Proposal:
        """The part of it that the player wants."""
        return proposal

    def action_save_as(self) -> None:
        if self.proposal is None:
            return
        proposal = self.chosen(self.proposal)

        def save(name: str) -> Deck:
            names = lots.numbered(name, len(proposal.decks)) if proposal.decks[1:] else [name]
            first, *_ = proposals.save(self.workspace, proposal, names)
            self.proposal = None
            return first

        ask_name(self, "Name the new deck", self.suggested_name(proposal), save, self.saved)
