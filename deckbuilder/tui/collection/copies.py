"""The tabs that list holdings: all of them, and the spares."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.timer import Timer
from textual.widget import Widget

from deckbuilder.drawing.text import plain
from deckbuilder.model.errors import UserError
from deckbuilder.model.holding import NEAR_MINT, NORMAL, Holding, price_text
from deckbuilder.model.printing import Printing
from deckbuilder.services.collection import holdings, listing, loans, spares
from deckbuilder.services.collection.holdings import Details
from deckbuilder.services.collection.ledger import LogEntry
from deckbuilder.services.collection.listing import Listing
from deckbuilder.services.owned import stock
from deckbuilder.tui.cards.pick import PickCard
from deckbuilder.tui.cards.query import QueryBox
from deckbuilder.tui.collection.forms import Answer, ChosenForm, whole_number
from deckbuilder.tui.collection.pane import ListPane
from deckbuilder.tui.collection.rows import identity, named
from deckbuilder.tui.collection.table import HIDDEN, Sort, Table
from deckbuilder.tui.dialogs.questions import AskText, Choose
from deckbuilder.tui.widgets.rows import Cell, Column

_SUMMED_AT_ONCE, _PAUSE_SECONDS = 5_000, 0.25
"""More rows than this are added up only at a pause in the typing."""
_MENU = {
    "M": ("Move to another place", "move"),
    "E": ("Edit the finish, condition, price or note", "edit"),
    "@": ("Give to someone in the family", "give"),
    "L": ("Lend", "lend"),
    "x": ("Remove", "remove"),
    "W": ("Where is every copy?", "where"),
    "I": ("Picture of the card", "picture"),
}


class HoldingsPane(ListPane[Holding]):
    TITLE = "Cards"
    BY_OWNER = True
    EMPTY = "No cards yet. ctrl+d adds a starter box, q a stack of cards and i a sheet."
    WITH_TICKS = "M move, E edit, @ give, L lend, x remove"
    HELP = """Your cards

    Each row is the copies of one printing that are alike and in one place. Enter shows what you
    can do with it. To change many rows at once, tick them with Space, or all that are listed with
    ctrl+a. Copies that are sleeved or lent cannot be moved or removed until they are back.

    Any search works here, and these terms pick out copies:

        location:"Blue binder"   sleeved:percy   finish:foil   condition:lp
        note:gift   owner:mia   lent:sam   owned>3   free=0   deck:percy
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("slash", "search", "Search"),
        Binding("a", "add", "Add", tooltip="Add copies of any card"),
        Binding("plus,equals_sign", "one_more", "One more", show=False),
        Binding("minus", "one_fewer", "One fewer", show=False),
        Binding("M", "move", "Move to another place", show=False),
        Binding("E", "edit", "Edit the finish, condition, price or note", show=False),
        Binding("at", "give", "Owner: give to someone in the family", show=False),
        Binding("L", "lend", "Lend", show=False),
        Binding("x,delete", "remove", "Remove", show=False),
        Binding("enter", "menu", "Move, edit…", priority=True, tooltip="What to do with it"),
        Binding("down", "leave_search", "To the list", show=False, system=True),
        Binding("escape", "leave_search", "To the list", show=False, system=True),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._found = Listing((), {})
        self._summing: Timer | None = None
        self.rows = Table(_columns(owners=False), self._cells, identity)
        self._box = QueryBox(placeholder='Search (/), such as  trusty  or  location:"Blue binder"')

    def above(self) -> list[Widget]:
        return [self._box]

    @property
    def printing(self) -> Printing | None:
        return holding.printing if (holding := self.rows.current) else None

    def find(self, query: str) -> Listing:
        return listing.listing(self.workspace, query, self.whose, self.rows.order)

    def describe(self) -> str:
        return self._found.summary

    def search_for(self, query: str) -> None:
        self._box.put(query)

    def reload(self, *, keep: bool = True) -> None:
        query = self._box.value
        if self._summing:
            self._summing.stop()
        try:
            self._found = self.find(query)
        except UserError as error:
            if keep:  # The rows may be out of date, so none can stay.
                self.rows.show(())
            self._box.point_at(error)
            self.summarise(str(error), "red")
            return
        self._box.point_at(None)
        narrowed = query.strip() or self.whose.owner is not None
        self.rows.empty = "Nothing matches." if narrowed else self.EMPTY
        self.rows.set_columns(_columns(owners=bool(stock.owners(self.workspace))))
        self.rows.show(self._found.holdings, keep=keep)
        if keep or len(self._found.holdings) <= _SUMMED_AT_ONCE:
            self.sum_up(self.describe())
        else:
            self.sum_up("")
            self._summing = self.set_timer(_PAUSE_SECONDS, lambda: self.sum_up(self.describe()))

    def export(self) -> None:
        from deckbuilder.tui.collection.files.export_page import ExportScreen

        query = listing.limited_to(self._box.value, self.whose)
        self.app.push_screen(ExportScreen(query))

    def on_input_changed(self) -> None:
        self.reload(keep=False)

    def on_table_resorted(self) -> None:
        self.reload()
        self.rows.move_to(0)

    def on_input_submitted(self) -> None:
        self.take_focus()

    def on_row_list_selected(self) -> None:
        self.action_menu()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        typing = self._box.has_focus
        return {"leave_search": typing, "menu": not typing and bool(self.rows.items)}.get(
            action, True
        )

    def action_search(self) -> None:
        self._box.focus()

    def action_leave_search(self) -> None:
        self.take_focus()

    def action_menu(self) -> None:
        if chosen := self.rows.chosen:
            dialog = Choose(
                holdings.summed_up(chosen),
                list(_MENU),
                lambda key: (_MENU[key][0], plain(key, "yellow")),
                columns=(Column(), Column(width=1)),
                keyed=True,
            )
            self.ask(dialog, lambda key: getattr(self, f"action_{_MENU[key][1]}")())

    def action_add(self) -> None:
        self.workspace.stocked_catalogue()
        self.ask(PickCard("Add which card?"), self.add_copies)

    def action_one_more(self) -> None:
        if holding := self.rows.current:
            loose = holding._replace(copies=1, deck=None, lent_to="", lent_on=None)
            self.changed(holdings.add(self.workspace, loose))

    def action_one_fewer(self) -> None:
        if holding := self.rows.current:
            self.changed(holdings.remove(self.workspace, [holding._replace(copies=1)]))

    def action_remove(self) -> None:
        self._ask("Remove", (), lambda a: holdings.remove(self.workspace, a.copies))

    def action_lend(self) -> None:
        self._ask("Lend", ("borrower",), lambda a: loans.lend(self.workspace, a.copies, a.borrower))

    def action_move(self) -> None:
        self._ask("Move", ("location",), self._change)

    def action_edit(self) -> None:
        self._ask("Change", ("finish", "condition", "price", "note"), self._change, in_place=True)

    def action_give(self) -> None:
        self._ask("Give", ("owner",), self._change, in_place=True)

    def _change(self, answer: Answer) -> LogEntry:
        return holdings.change(self.workspace, answer.copies, answer.details)

    def _ask(
        self,
        verb: str,
        fields: Sequence[str],
        store: Callable[[Answer], LogEntry],
        *,
        in_place: bool = False,
    ) -> None:
        if not (chosen := self.rows.chosen):
            return
        if len(chosen) == 1 and not in_place:
            holdings.require_free(self.workspace, chosen)
        copies, notes = holdings.within_reach(
            self.workspace, chosen, Details() if in_place else None
        )
        whole = bool(self.rows.ticked) or store == self._change
        form = ChosenForm(verb, copies, fields, lambda a: self.done(store(a)), notes, whole=whole)
        self.app.push_screen(form)

    def _cells(self, h: Holding) -> Sequence[Cell]:
        grade = "".join(word[0] for word in h.condition.split("-")).upper()
        place: Cell = self._found.place(h)
        if not h.free:
            place = Text.assemble(plain(str(place), "blue"), plain(f" from {h.location}", "dim"))
        return (
            str(h.copies),
            named(self.workspace.game, h.printing),
            h.printing.id,
            plain(h.finish.split("-")[0], "dim" if h.finish == NORMAL else "yellow"),
            plain(grade, "dim" if h.condition == NEAR_MINT else ""),
            h.owner or plain("shared", "dim"),
            place,
            price_text(h.price),
            h.note,
        )


class SparesPane(HoldingsPane):
    TITLE = "Spares"
    EMPTY = "No spares. Press o to choose how many of each card you keep."
    HELP = """Spares to trade

    The free copies of each card beyond those that you keep. Until you choose a number, you keep a
    playset (three, or the card's own limit), or as many as one saved deck lists. What sleeved
    decks need is always kept, and each owner keeps their own.

    The plainest copies are the spares, and the last copy of a printing is kept if it can be.
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("o", "keep", "Options: how many of each card to keep", show=False),
    ]

    def find(self, query: str) -> Listing:
        return spares.spares(self.workspace, query, None, self.whose, self.rows.order)

    def describe(self) -> str:
        keep = spares.usual_keep(self.workspace)
        return (
            f"{self._found.summary}. You keep {'a playset' if keep is None else keep} of each (o)"
        )

    def export(self) -> None:
        from deckbuilder.services.collection.files import lists
        from deckbuilder.tui.collection.files.saving import ask_to_save

        ask_to_save(self, lists.of_spares(self._found))

    def action_keep(self) -> None:
        def store(typed: str) -> None:
            spares.set_usual_keep(self.workspace, whole_number(typed, 0) if typed else None)

        keep = spares.usual_keep(self.workspace)
        hint = "How many copies of each card do you keep? Leave it empty for a playset."
        self.app.push_screen(
            AskText("Spares", "" if keep is None else str(keep), hint=hint, check=store)
        )


def _columns(*, owners: bool) -> list[tuple[Column, Sort[Holding]]]:
    return [
        (Column("Qty", 4, right=True), "count"),
        (Column("Card"), "card"),
        (Column("Id", 7), "id"),
        (Column("Finish", 7), "finish"),
        (Column("Cond", 5), "condition"),
        (Column("Owner", 7, needs=0 if owners else HIDDEN), "owner"),
        (Column("Where"), "where"),
        (Column("Paid", 7, right=True, needs=95), "paid"),
        (Column("Note", needs=110), "note"),
    ]
