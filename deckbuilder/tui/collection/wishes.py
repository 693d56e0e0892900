"""The wishlist's tab."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from deckbuilder.drawing.text import plain
from deckbuilder.model.holding import Holding
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import counted
from deckbuilder.services import decks
from deckbuilder.services.collection import plans, wishlist
from deckbuilder.services.collection.wishlist import Wish
from deckbuilder.tui.cards.pick import PickCard
from deckbuilder.tui.cards.view import CardView
from deckbuilder.tui.collection.pane import CardPane
from deckbuilder.tui.collection.rows import named
from deckbuilder.tui.dialogs.questions import Choose
from deckbuilder.tui.widgets.rows import Cell, Column, RowList


@dataclass(frozen=True, slots=True)
class _Source:
    label: str
    deck: int | None = None
    """None is every saved deck."""
    together: bool = False


class WishesPane(CardPane):
    TITLE = "Wishlist"
    HELP = """The wishlist

    The cards that you want. Adding a card to the collection crosses it off, and any printing of
    the same version will do unless the row says otherwise.

    Filling it from decks wishes for what they are missing. Filling twice doubles nothing.
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("a", "add", "Add", tooltip="Wish for any card"),
        Binding("f", "fill", "Fill from decks", tooltip="Wish for what decks are missing"),
        Binding("g", "got", "Got it", tooltip="Add the card to the collection"),
        Binding("plus,equals_sign", "one_more", "One more", show=False),
        Binding("minus", "remove(1)", "One fewer", show=False),
        Binding("r,delete", "remove", "Remove", tooltip="Take the card off the wishlist"),
        Binding("c", "clear", "Clear the wishlist", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._rows = RowList(
            (Column("Want", 4, right=True), Column("Card", 36), Column("Id", 8), Column()),
            self._cells,
            key=lambda wish: (wish.printing.key, wish.exact),
            empty="The wishlist is empty. Press f to fill it from your decks.",
            classes="fill",
        )

    def compose(self) -> ComposeResult:
        with Horizontal():
            with Vertical(classes="main"):
                yield self._rows
                yield Static(classes="summary")
            yield CardView()

    @property
    def printing(self) -> Printing | None:
        return wish.printing if (wish := self._rows.current) else None

    def reload(self) -> None:
        self._rows.show(wishes := wishlist.wishes(self.workspace))
        self.summarise(counted(sum(wish.count for wish in wishes), "card") if wishes else "")

    def on_row_list_highlighted(self) -> None:
        self.query_one(CardView).show(self.printing)

    def on_row_list_selected(self) -> None:
        self.action_got()

    def action_add(self) -> None:
        self.workspace.stocked_catalogue()
        self.ask(PickCard("Wish for which card?"), self._wish_for)

    def action_one_more(self) -> None:
        if wish := self._rows.current:
            self.changed(wishlist.add(self.workspace, wish.printing, exact=wish.exact))

    def action_remove(self, count: int | None = None) -> None:
        if wish := self._rows.current:
            self.changed(wishlist.remove(self.workspace, [wish.printing], count, exact=wish.exact))

    def action_clear(self) -> None:
        self.changed(wishlist.clear(self.workspace))

    def action_got(self) -> None:
        if wish := self._rows.current:
            self.add_copies(Holding(wish.printing, wish.count))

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
