"""The wishlist's tab."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from textual.binding import Binding, BindingType

from deckbuilder.drawing.text import plain
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import counted, fold
from deckbuilder.services import decks
from deckbuilder.services.collection import holdings, plans, wishlist
from deckbuilder.services.collection.listing import id_order
from deckbuilder.services.collection.wishlist import Wish
from deckbuilder.services.owned import stock
from deckbuilder.tui.cards.pick import PickCard
from deckbuilder.tui.collection.forms import Answer, ChosenForm
from deckbuilder.tui.collection.pane import ListPane
from deckbuilder.tui.collection.rows import named
from deckbuilder.tui.collection.table import Table
from deckbuilder.tui.dialogs.questions import Choose
from deckbuilder.tui.widgets.rows import Cell, Column


@dataclass(frozen=True, slots=True)
class _Source:
    label: str
    deck: int | None = None
    """None is every saved deck."""
    together: bool = False


class WishesPane(ListPane[Wish]):
    WITH_TICKS = "A got them, x remove"
    TITLE = "Wishlist"
    HELP = """The wishlist

    The cards that you want. Adding a card to the collection crosses it off, and any printing of
    the same version will do unless the row says otherwise.

    Filling it from decks wishes for what they are missing. Filling twice doubles nothing.
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("a", "add", "Add", tooltip="Wish for any card"),
        Binding("w", "fill", "Wish for decks", tooltip="Wish for what decks are missing"),
        Binding("A", "got", "Got it", tooltip="Add the card to the collection"),
        Binding("plus,equals_sign", "one_more", "One more", show=False),
        Binding("minus", "one_fewer", "One fewer", show=False),
        Binding("x,delete", "remove", "Remove from the wishlist", show=False),
        Binding("X", "clear", "Clear the wishlist", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.rows = Table[Wish](
            [
                (Column("Want", 5, right=True), lambda wish: wish.count),
                (Column("Card"), lambda wish: fold(wish.printing.name)),
                (Column("Id", 8), lambda wish: id_order(wish.printing.id)),
                (Column("Note", 18), lambda wish: wish.exact),
            ],
            self._cells,
            lambda wish: (wish.printing.key, wish.exact),
            empty="The wishlist is empty. Press w to wish for what your decks are missing.",
        )

    @property
    def printing(self) -> Printing | None:
        return wish.printing if (wish := self.rows.current) else None

    def reload(self) -> None:
        self.rows.show(wishes := wishlist.wishes(self.workspace))
        self.sum_up(counted(sum(wish.count for wish in wishes), "card"))

    def export(self) -> None:
        from deckbuilder.services.collection.files import lists
        from deckbuilder.tui.collection.files.saving import ask_to_save

        ask_to_save(self, lists.of_wishes(self.rows.listed))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "got" or bool(self.rows.items)

    def on_row_list_selected(self) -> None:
        self.action_got()

    def action_add(self) -> None:
        self.workspace.stocked_catalogue()
        self.ask(PickCard("Wish for which card?"), self._wish_for)

    def action_one_more(self) -> None:
        if wish := self.rows.current:
            self.changed(wishlist.add(self.workspace, wish.printing, exact=wish.exact))

    def action_one_fewer(self) -> None:
        if wish := self.rows.current:
            self.changed(wishlist.drop(self.workspace, [replace(wish, count=1)]))

    def action_remove(self) -> None:
        if chosen := self.rows.chosen:
            self.done(wishlist.drop(self.workspace, chosen))

    def action_clear(self) -> None:
        self.changed(wishlist.clear(self.workspace))

    def action_got(self) -> None:
        def store(answer: Answer) -> None:
            new = list(map(answer.details.given_to, answer.copies))
            description = f"Added {holdings.summed_up(new)} to {new[0].location}"
            self.done(holdings.add_all(self.workspace, new, description))

        if len(chosen := self.rows.chosen) > 1:
            copies = [self.new_copies(wish.printing, wish.count) for wish in chosen]
            fields = ("location", "owner") if stock.owners(self.workspace) else ("location",)
            self.app.push_screen(ChosenForm("Add", copies, fields, store))
        elif chosen:
            self.add_copies(chosen[0].printing, chosen[0].count)

    def action_fill(self) -> None:
        sources = [
            _Source("Every deck, one at a time"),
            _Source("Every deck, all built at once", together=True),
            *(_Source(name, key) for key, name in decks.names(self.workspace).items()),
        ]
        self.ask(Choose("Wish for what is missing from", sources, lambda s: [s.label]), self._fill)

    def _wish_for(self, printing: Printing) -> None:
        self.changed(wishlist.add(self.workspace, printing))

    def _fill(self, source: _Source) -> None:
        chosen = [
            deck for deck in decks.all_decks(self.workspace) if source.deck in (None, deck.key)
        ]
        if entry := plans.wish_for_missing(self.workspace, chosen, together=source.together):
            self.changed(entry)
        else:
            self.notify(plans.NOTHING_TO_WISH_FOR)

    def _cells(self, wish: Wish) -> Sequence[Cell]:
        name = named(self.workspace.game, wish.printing)
        return str(wish.count), name, wish.printing.id, plain(wish.remark, "dim")
