"""The choices of a search that most players leave alone, and the cards to pin."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widget import Widget
from textual.widgets import Checkbox, Select, Static

from deckbuilder.analysis.tuning.lineups import distinct
from deckbuilder.drawing.text import plain
from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import UserError
from deckbuilder.model.printing import Printing
from deckbuilder.model.simulation import PlayOptions
from deckbuilder.model.tuning import SEEKER
from deckbuilder.services import decks
from deckbuilder.services.decks.overview import grouped
from deckbuilder.services.tuning import budgets
from deckbuilder.services.tuning.jobs import Request
from deckbuilder.tui.cards.view import card_label
from deckbuilder.tui.dialogs.base import Dialog
from deckbuilder.tui.dialogs.forms import field
from deckbuilder.tui.widgets.numbers import NumberBox
from deckbuilder.tui.widgets.rows import Cell, Column, RowList


@dataclass(frozen=True, slots=True)
class Options:
    request: Request
    format: str | None = None
    """In place of the deck's own."""
    resize: bool = False


class AskOptions(Dialog[Options]):
    """`fields` names the extra ones to show: `seeker`, `unlock` and `resize`."""

    def __init__(self, deck: Deck, options: Options, fields: Collection[str]) -> None:
        super().__init__("Options", confirm="OK", classes="form")
        self._deck, self._options, self._fields = deck, options, fields
        request = options.request
        self._games = NumberBox(request.budget, 9)
        self._seed = NumberBox(request.seed, 9, "random")
        self._second = Checkbox("Go second", request.play.second)
        self._resize = Checkbox("A cut or an addition may stand for a swap", options.resize)

    def body(self) -> ComposeResult:
        game, play = self.workspace.game, self._options.request.play
        with VerticalScroll(can_focus=False):
            yield from field("Games", self._games, "More take longer, and find smaller gains")
            yield from field("Seed", self._seed, "The same seed and games give the same answer")
            formats = {format: format for format in game.formats}
            yield from _choice("Format", "format", formats, self._options.format, "The deck's own")
            if "seeker" in self._fields and len(seekers := self._seekers()) > 1:
                names = {key: card.name for key, card in seekers.items()}
                chosen = play.seeker and play.seeker.key
                yield from _choice(game.tuner().seeker_title, "seeker", names, chosen, "The first")
            yield from field("Turn order", self._second)
            rival = play.against and play.against.key
            yield from _choice("Against", "against", decks.names(self.workspace), rival, "No deck")
            if "resize" in self._fields:
                yield from field("Deck size", self._resize)
            if "unlock" in self._fields:
                yield Static("A goldfish cannot value these, so they stay unless you let them go:")
                for group, title in game.tuner().unvalued.items():
                    unlocked = group in self._options.request.unlock
                    yield Checkbox(plain(title[0].upper() + title[1:]), unlocked, name=group)

    def answer(self) -> Options:
        if not budgets.SMALLEST <= (games := self._games.number or 0) <= budgets.LARGEST:
            raise UserError(f"Give {budgets.SMALLEST} to {budgets.LARGEST:,} games.")
        chosen = {select.id: select.selection for select in self.query(Select)}
        rival, request = chosen["against"], self._options.request
        play = PlayOptions(
            self._seekers().get(chosen.get("seeker")),
            self._second.value,
            against=None if rival is None else decks.by_key(self.workspace, rival),
        )
        unlock = frozenset(box.name for box in self.query(Checkbox) if box.name and box.value)
        request = replace(request, budget=games, seed=self._seed.number, play=play, unlock=unlock)
        return Options(request, chosen["format"], self._resize.value)

    def _seekers(self) -> dict[object, Printing]:
        if "seeker" not in self.workspace.game.simulator().options:
            return {}
        tuner = self.workspace.game.tuner()
        return {card.key: card for card in self._deck.copies() if tuner.group(card) == SEEKER}


def _choice(
    label: str, id: str, names: Mapping[Any, str], chosen: object, blank: str
) -> Iterator[Widget]:
    choices = [(plain(name), key) for key, name in names.items()]
    value = chosen if chosen in names else Select.NULL
    return field(label, Select(choices, prompt=blank, value=value, id=id))


class AskPins(Dialog[tuple[Printing, ...]]):
    HELP = """Pinning cards

    A pinned card is left alone: no copy of it goes, and no more come in.
    """
    AUTO_FOCUS = "RowList"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("space", "toggle_pin", "Pin or unpin")]

    def __init__(self, deck: Deck, pins: Collection[Printing]) -> None:
        super().__init__("Pin the cards to leave alone", confirm="OK (ctrl+s)", classes="large")
        self._deck, self._pinned = deck, {card.version for card in pins}
        columns = [Column(width=6), Column(), Column(width=9)]
        self._rows = RowList(columns, self._cells, one_click=True, classes="fill")

    def body(self) -> ComposeResult:
        yield Static("Space, Enter or a click pins a card.", classes="hint")
        yield self._rows

    def on_mount(self) -> None:
        groups = grouped(self.workspace.game, replace(self._deck, entries=self._deck.counted), None)
        self._rows.show(distinct(entry.printing for group in groups for entry in group.entries))

    def on_row_list_selected(self) -> None:
        self.action_toggle_pin()

    def action_toggle_pin(self) -> None:
        if card := self._rows.current:
            self._pinned ^= {card.version}
            self._rows.refresh()

    def answer(self) -> tuple[Printing, ...]:
        return tuple(c for c in distinct(self._deck.copies()) if c.version in self._pinned)

    def _cells(self, card: Printing) -> tuple[Cell, ...]:
        mark = plain("pinned" * (card.version in self._pinned), "bold yellow")
        return mark, card_label(self.workspace.game, card), card.id
