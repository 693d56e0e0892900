"""The tabs that list holdings: all of them, and the spares."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from deckbuilder.model.errors import UserError
from deckbuilder.model.holding import Holding, price_text
from deckbuilder.model.printing import Printing
from deckbuilder.services.collection import holdings, listing, spares
from deckbuilder.services.collection.holdings import Details
from deckbuilder.services.collection.ledger import LogEntry
from deckbuilder.services.collection.listing import Listing
from deckbuilder.tui.cards.pick import PickCard
from deckbuilder.tui.cards.query import QueryBox
from deckbuilder.tui.cards.view import CardView
from deckbuilder.tui.collection.pane import CardPane
from deckbuilder.tui.collection.rows import HOLDING_COLUMNS, holding_cells
from deckbuilder.tui.remedies import worded
from deckbuilder.tui.widgets.rows import Cell, RowList


class HoldingsPane(CardPane):
    TITLE = "Cards"
    EMPTY = "No cards yet. Press n to enter a stack, d to add a deck, or a for one card."
    HELP = """Your cards

    Each row is a holding: copies of one printing that are alike and in one place. Rows that
    become equal merge. A row in a deck is sleeved, and cannot be removed until it is unsleeved.

    Any search works here, and these terms pick out copies:

        location:"Blue binder"   sleeved:percy   finish:foil   condition:lp   note:gift
        owned>3   free=0   deck:percy
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("slash", "search", "Search"),
        Binding("a", "add", "Add", tooltip="Add copies of any card"),
        Binding("plus,equals_sign", "one_more", "One more", show=False),
        Binding("minus", "one_fewer", "One fewer", show=False),
        Binding("r,delete", "remove", "Remove", tooltip="Remove some of these copies"),
        Binding("m", "move", "Move", tooltip="Move some of these copies to another location"),
        Binding("e", "edit", "Edit", tooltip="Change their finish, condition, price or note"),
        Binding("down", "leave_search", "To the list", show=False, system=True),
        Binding("escape", "leave_search", "To the list", show=False, system=True),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._found = Listing((), {})
        self._rows = RowList(HOLDING_COLUMNS, self._cells, key=_identity, classes="fill")
        self._box = QueryBox(placeholder='Search (/), such as  trusty  or  location:"Blue binder"')

    def compose(self) -> ComposeResult:
        with Horizontal():
            with Vertical(classes="main"):
                yield self._box
                yield self._rows
                yield Static(classes="summary")
            yield CardView()

    @property
    def printing(self) -> Printing | None:
        return holding.printing if (holding := self._rows.current) else None

    def find(self, query: str) -> Listing:
        return listing.listing(self.workspace, query)

    def search_for(self, query: str) -> None:
        self._box.put(query)

    def reload(self, *, keep: bool = True) -> None:
        query = self._box.value
        try:
            self._found = self.find(query)
        except UserError as error:
            if keep:  # The rows may be out of date, so none can stay.
                self._rows.show(())
            self._box.point_at(error)
            self.summarise(worded(error), "red")
            return
        self._box.point_at(None)
        self._rows.empty = "Nothing matches." if query.strip() else self.EMPTY
        self._rows.show(self._found.holdings, keep=keep)
        self.summarise(self._found.summary if self._found.holdings else "")

    def on_input_changed(self) -> None:
        self.reload(keep=False)

    def on_input_submitted(self) -> None:
        self.take_focus()

    def on_row_list_highlighted(self) -> None:
        self.query_one(CardView).show(self.printing)

    def on_row_list_selected(self) -> None:
        self.action_where()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self._box.has_focus if action == "leave_search" else True

    def action_search(self) -> None:
        self._box.focus()

    def action_leave_search(self) -> None:
        self.take_focus()

    def action_add(self) -> None:
        self.workspace.stocked_catalogue()
        self.ask(PickCard("Add which card?"), lambda card: self.add_copies(Holding(card, 1)))

    def action_one_more(self) -> None:
        if holding := self._rows.current:
            self.changed(holdings.add(self.workspace, holding._replace(copies=1, deck=None)))

    def action_one_fewer(self) -> None:
        if holding := self._rows.current:
            self.changed(holdings.remove(self.workspace, [holding._replace(copies=1)]))

    def action_remove(self) -> None:
        if holding := self._rows.current:
            holdings.require_free(self.workspace, [holding])
            self.ask_details(
                "Remove",
                holding._replace(copies=1),
                lambda taken: holdings.remove(self.workspace, [taken]),
                ("count",),
                holding.copies,
            )

    def action_move(self) -> None:
        if holding := self._rows.current:
            holdings.require_free(self.workspace, [holding])
            self._change("Move", holding, ("location", "count"))

    def action_edit(self) -> None:
        if holding := self._rows.current:
            self._change("Change", holding, ("count", "finish", "condition", "price", "note"))

    def _change(self, verb: str, holding: Holding, fields: tuple[str, ...]) -> None:
        def store(new: Holding) -> LogEntry:
            details = Details(location=new.location)
            if "location" not in fields:
                details = Details(new.finish, new.condition, None, price_text(new.price), new.note)
            return holdings.change(self.workspace, [holding._replace(copies=new.copies)], details)

        self.ask_details(verb, holding, store, fields, holding.copies)

    def _cells(self, holding: Holding) -> Sequence[Cell]:
        return holding_cells(self.workspace.game, holding, self._found.place(holding))


class SparesPane(HoldingsPane):
    TITLE = "Spares"
    EMPTY = "No spares: nothing is beyond a playset and outside your decks."
    HELP = """Spares to trade

    The free copies of each version beyond a playset, which is three or the card's own limit.
    Enough is also kept for the saved deck that lists the most. The plainest copies are the
    spares, and the last copy of a printing is kept if it can be.
    """

    def find(self, query: str) -> Listing:
        return spares.spares(self.workspace, query)


def _identity(holding: Holding) -> object:
    return holding.printing.key, holding[2:]
