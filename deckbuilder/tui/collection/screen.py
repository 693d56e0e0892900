"""The collection: its cards, sets, places, wishlist, spares, loans and log."""

from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal

from deckbuilder.model.deck import Deck
from deckbuilder.model.holding import EVERYONE, SHARED, Whose
from deckbuilder.services import decks
from deckbuilder.services.collection import holdings, ledger, plans
from deckbuilder.services.decks import finding
from deckbuilder.services.owned import stock
from deckbuilder.tui.collection.copies import HoldingsPane, SparesPane
from deckbuilder.tui.collection.entry import QuickEntryScreen
from deckbuilder.tui.collection.forms import AddDeckForm, Boxes, choose_whose
from deckbuilder.tui.collection.history import LogPane
from deckbuilder.tui.collection.loans import LoansPane
from deckbuilder.tui.collection.pane import Changed, Pane, Status
from deckbuilder.tui.collection.places import PlacesPane
from deckbuilder.tui.collection.sets import SetsPane
from deckbuilder.tui.collection.wishes import WishesPane
from deckbuilder.tui.dialogs.path import AskPath
from deckbuilder.tui.dialogs.questions import Choose
from deckbuilder.tui.page import Page
from deckbuilder.tui.widgets.keys import Tabs, key_label
from deckbuilder.tui.widgets.link import Link

PANES = (HoldingsPane, SetsPane, PlacesPane, WishesPane, SparesPane, LoansPane, LogPane)
_WAYS_IN = (
    ("q", "Quick entry", "enter_cards"),
    ("ctrl+d", "Add a deck", "add_deck"),
    ("i", "Import", "import"),
    ("e", "Export or print", "export"),
    ("$", "Trade", "trade"),
)
_FROM_FILE = (0, "A deck file…")


class CollectionScreen(Page):
    HELP = """The collection

    The cards that you own, and where each copy is. The keys 1 to 7 change the tab.

    To get started, enter a stack of cards by their numbers, add a whole deck or starter box, or
    import a spreadsheet. Every change is in the log and can be undone. Export saves or prints the
    list that is in view.
    """
    AUTO_FOCUS = None
    DEFAULT_CSS = """
    CollectionScreen #bars { height: 1; background: $surface; }
    CollectionScreen #ways-in { width: auto; height: 1; }
    CollectionScreen.-narrow #bars, CollectionScreen.-medium #bars { height: 2; }
    CollectionScreen.-narrow #ways-in, CollectionScreen.-medium #ways-in { dock: top; }
    CollectionScreen #whose { display: none; color: $primary; }
    CollectionScreen.-tall #bars, CollectionScreen.-tall SetsPane RowList { margin-bottom: 1; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        *(
            Binding(str(at + 1), f"tab({at})", pane.TITLE, show=False)
            for at, pane in enumerate(PANES)
        ),
        *(Binding(key, action, label, show=False) for key, label, action in _WAYS_IN),
        Binding("u,ctrl+z", "undo", "Undo", tooltip="Undo the last change"),
        Binding("r,ctrl+y", "redo", "Redo the change that was undone last", show=False),
        Binding("f", "whose", "Filter by whose cards they are", show=False),
    ]

    def __init__(self) -> None:
        super().__init__("Collection")
        self._panes: dict[int, Pane] = {0: PANES[0]()}
        """Each is made when it is first shown."""
        self._tab = 0
        self._whose = EVERYONE

    def menus(self) -> ComposeResult:
        yield from super().menus()
        yield Link("", "screen.whose", id="whose")

    def body(self) -> ComposeResult:
        with Horizontal(id="bars"):
            yield Tabs(pane.TITLE for pane in PANES)
            with Horizontal(id="ways-in"):
                for key, label, action in _WAYS_IN:
                    yield Link(key_label(key, label), f"screen.{action}")
        yield self._panes[0]
        yield Status()

    def on_mount(self) -> None:
        self._panes[0].take_focus()
        self.sync()  # Before the first paint, which would otherwise be of an empty list.

    def reload(self) -> None:
        pane, owners = self._panes[self._tab], stock.owners(self.workspace).values()
        if not owners or (self._whose.owner and self._whose.owner not in owners):
            self._whose = EVERYONE
        link = self.query_one("#whose", Link)
        link.display = bool(owners) and pane.BY_OWNER
        label = key_label("f", f"Showing {self._whose} ▾")
        link.update(label, layout=label != link.content)
        pane.whose = self._whose
        pane.reload()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "whose" or any(link.display for link in self.query("#whose"))

    def on_changed(self, event: Changed) -> None:
        self.query_one(Status).say(f"{event.entry.description}.")
        self.sync()

    async def on_places_pane_search(self, event: PlacesPane.Search) -> None:
        await self.action_tab(0)
        self.query_one(HoldingsPane).search_for(event.query)

    async def action_tab(self, tab: int) -> None:
        if (pane := self._panes.get(tab)) is None:
            pane = self._panes[tab] = PANES[tab]()
            pane.display = False
            await self.query_one("#page").mount(pane, before=self.query_one(Status))
        self._tab = tab
        for at, other in self._panes.items():
            other.display = at == tab
        self.query_one(Tabs).mark(tab)
        self.query_one(Status).say("")
        self.reload()
        pane.take_focus()

    def action_whose(self) -> None:
        def chosen(whose: Whose) -> None:
            self._whose = whose
            self.reload()

        self.ask(choose_whose(self.workspace, "Show whose cards?", self._whose), chosen)

    def action_enter_cards(self) -> None:
        self.workspace.stocked_catalogue()
        self.query_one(Status).say("")
        self.app.push_screen(QuickEntryScreen(self._whose.owner or SHARED))

    def action_add_deck(self) -> None:
        choices = [*decks.names(self.workspace).items(), _FROM_FILE]
        title = "Add the cards of which deck?"
        self.ask(Choose(title, choices, lambda choice: [choice[1]]), self._deck_chosen)

    def action_import(self) -> None:
        from deckbuilder.tui.collection.files.import_page import ImportScreen

        self.query_one(Status).say("")
        self.app.push_screen(ImportScreen())

    def action_export(self) -> None:
        self._panes[self._tab].export()

    def action_trade(self) -> None:
        from deckbuilder.tui.collection.files.trade_page import TradeScreen

        self.query_one(Status).say("")
        self.app.push_screen(TradeScreen())

    def action_undo(self) -> None:
        self.post_message(Changed(ledger.undo(self.workspace)))

    def action_redo(self) -> None:
        self.post_message(Changed(ledger.redo(self.workspace)))

    def _deck_chosen(self, choice: tuple[int, str]) -> None:
        if choice == _FROM_FILE:
            self.ask(AskPath("Add the cards of a deck file"), self._file_chosen)
        else:
            self._ask_boxes(decks.saved(self.workspace, choice[1]))

    def _file_chosen(self, path: Path) -> None:
        deck, notes = finding.find(self.workspace, str(path))
        self._ask_boxes(deck, notes)

    def _ask_boxes(self, deck: Deck, notes: tuple[str, ...] = ()) -> None:
        def store(boxes: Boxes) -> None:
            entry = holdings.add_deck(
                self.workspace, deck, boxes.details, boxes.times, sleeved=boxes.sleeved
            )
            self.post_message(Changed(entry))

        if notes := notes + plans.unknown_notes(deck):
            self.notify("\n".join(notes))
        self.app.push_screen(AddDeckForm(deck, self._whose.owner or SHARED, store))
