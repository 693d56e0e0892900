"""The tab that lists the boxes and binders, and the decks that hold cards or could."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.widgets import Static

from deckbuilder.drawing.text import plain
from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import UserError
from deckbuilder.model.text import counted, fold
from deckbuilder.services import decks
from deckbuilder.services.collection import places
from deckbuilder.services.collection.places import Location
from deckbuilder.services.owned import ownership
from deckbuilder.services.owned.caching import without_garbage_collection
from deckbuilder.services.owned.ownership import DeckStock
from deckbuilder.tui.collection.deck import DeckCopiesScreen
from deckbuilder.tui.collection.forms import AskName, location_box
from deckbuilder.tui.collection.pane import Pane
from deckbuilder.tui.collection.table import Table
from deckbuilder.tui.widgets.rows import Cell, Column, Heading

Place = Location | Deck


class PlacesPane(Pane):
    TITLE = "Places"
    HELP = """Places

    Every copy is in one location or one sleeved deck. Enter on a location lists its cards. Enter
    on a deck shows what it is missing, and lets you sleeve, unsleeve, lend or return it.

    Mark a location as not for decks, such as a display binder, and no deck will take its cards.

    A deck that was deleted while it was sleeved stays here until you unsleeve it.
    """
    DEFAULT_CSS = "PlacesPane RowList { max-width: 110; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "open", "Open", priority=True, tooltip="Open the location or deck"),
        Binding("M", "move_all", "Move all", tooltip="Move all of a location, or rename it"),
        Binding(
            "space",
            "mark",
            "Mark: not for decks",
            priority=True,
            tooltip="Keep decks from taking a location's cards, or let them again",
        ),
    ]

    @dataclass
    class Search(Message):
        query: str

    def __init__(self) -> None:
        super().__init__()
        self._rows = Table[Place](
            [
                (Column("Cards", 7, right=True), self._copies),
                (Column("Place"), lambda place: fold(place.name)),
                (Column("Note"), lambda place: str(self._cells(place)[-1])),
            ],
            self._cells,
            _identity,
            empty="No cards or decks yet.",
            ticks=False,
        )
        self._stocks: dict[int | None, DeckStock] = {}

    def compose(self) -> ComposeResult:
        yield self._rows
        yield Static(classes="summary")

    def reload(self) -> None:
        with self.workspace.database.read(), without_garbage_collection():
            locations = places.locations(self.workspace)
            found = decks.all_decks(self.workspace) + decks.all_decks(self.workspace, deleted=True)
            saved = decks.names(self.workspace)
            stocks = ownership.deck_stocks(self.workspace, found)
        self._stocks = {deck.key: stock for deck, stock in zip(found, stocks, strict=True)}
        sleeved = [deck for deck in found if self._stocks[deck.key].sleeved]
        lists = [deck for deck in found if deck.key in saved and not self._stocks[deck.key].sleeved]
        rows: list[Place | Heading] = []
        groups: dict[str, Sequence[Place]] = {
            "Locations": locations,
            "Sleeved decks": sleeved,
            "Decks that are not sleeved": lists,
        }
        for heading, group in groups.items():
            rows += [Heading(heading), *group] if group else []
        self._rows.show(rows)
        self.summarise(
            f"{counted(len(locations), 'location')}, {counted(len(sleeved), 'sleeved deck')}"
        )

    def on_row_list_selected(self) -> None:
        self.action_open()

    def action_open(self) -> None:
        if isinstance(place := self._rows.current, Deck):
            self.app.push_screen(DeckCopiesScreen(place))
        elif place:
            # A quote cannot be searched for, so the longest part without one stands for the name.
            parts = place.name.translate(str.maketrans("“”„", '"""')).split('"')
            operator = "=" if len(parts) == 1 else ":"
            self.post_message(self.Search(f'location{operator}"{max(parts, key=len).strip()}"'))

    def action_move_all(self) -> None:
        place = self._location()

        def store(target: str) -> None:
            self.changed(places.relocate(self.workspace, place.name, target))

        hint, box = "To which location? A new name renames this one.", location_box(self.workspace)
        self.app.push_screen(AskName(f"Move all of {place.name}", hint, "Move", store, box))

    def action_mark(self) -> None:
        place = self._location()
        self.changed(places.mark(self.workspace, place.name, for_decks=not place.for_decks))

    def _location(self) -> Location:
        if not isinstance(place := self._rows.current, Location):
            raise UserError("That is for a location. Enter opens a deck.")
        return place

    def _copies(self, place: Place) -> int:
        if isinstance(place, Location):
            return place.free
        return sleeved.copies if (sleeved := self._stocks[place.key].sleeved) else 0

    def _cells(self, place: Place) -> Sequence[Cell]:
        if isinstance(place, Location):
            return (
                f"{place.free:,}",
                place.name,
                plain(place.remark, "dim" if place.for_decks else "yellow"),
            )
        stock = self._stocks[place.key]
        if stock.sleeved and stock.sleeved.deleted:
            state = plain(stock.sleeved.remark.replace("d", "D", 1), "yellow")
        else:
            state = plain(
                stock.verdict, "yellow" if stock.missing or stock.out_of_step else "green"
            )
        name = f"{place.name} ({place.owner}'s)" if place.owner else place.name
        return f"{stock.sleeved.copies:,}" if stock.sleeved else "", name, state


def _identity(place: Place) -> object:
    return place.key if isinstance(place, Deck) else place.name
