"""The choices of a search that most players leave alone, and the cards to pin."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widgets import Select, Static

from deckbuilder.analysis.tuning.lineups import distinct
from deckbuilder.drawing.text import plain
from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import UserError
from deckbuilder.model.holding import EVERYONE, SHARED, Whose
from deckbuilder.model.printing import Printing
from deckbuilder.model.tuning import SEEKER
from deckbuilder.services import decks
from deckbuilder.services.decks.overview import grouped
from deckbuilder.services.owned import stock
from deckbuilder.services.tuning import budgets
from deckbuilder.services.tuning.requests import CLOCK, Request
from deckbuilder.tui.cards.view import card_label
from deckbuilder.tui.commands import can
from deckbuilder.tui.dialogs.base import Dialog
from deckbuilder.tui.dialogs.forms import choice, field
from deckbuilder.tui.widgets.numbers import NumberBox
from deckbuilder.tui.widgets.rows import Cell, Column, RowList
from deckbuilder.tui.widgets.tick import Tick

_UNLOCK = (
    "Tick what it may take out although it cannot judge it. For wins, that is only the last of "
    "these. For the clock, it is all of them."
)


@dataclass(frozen=True, slots=True)
class Options:
    request: Request
    format: str | None = None
    """In place of the deck's own."""
    resize: bool = False


class AskOptions(Dialog[Options]):
    """`fields` names the extra ones to show: `goal`, `seeker`, `owner`, `unlock` and `resize`."""

    def __init__(self, deck: Deck, options: Options, fields: Collection[str]) -> None:
        super().__init__("Options", confirm="OK", classes="form")
        self._deck, self._options, self._fields = deck, options, fields
        request = options.request
        self._games = NumberBox(request.budget, 9)
        self._seed = NumberBox(request.seed, 9, "random")
        self._second = Tick("Go second", request.second)
        self._resize = Tick("May grow or shrink", options.resize)

    def body(self) -> ComposeResult:
        workspace, request, fields = self.workspace, self._options.request, self._fields
        game, tunes = workspace.game, can("tuner")(self)
        with VerticalScroll(can_focus=False):
            yield from field("Games", self._games, "More take longer, and find smaller gains")
            yield from field("Seed", self._seed, "The same seed and games give the same answer")
            if "goal" in fields and tunes:
                goal = choice({CLOCK: "Speed (a low clock)"}, request.goal, "Wins", "goal")
                yield from field("Goal", goal, "The clock is for games with no opponent")
            rival = next((deck.key for deck in request.against), None)
            against = choice(decks.names(workspace), rival, "The field", "against")
            yield from field("Against", against, "The field is the decks that you expect to face")
            formats = {format: format for format in game.formats}
            yield from field(
                "Format", choice(formats, self._options.format, "The deck's own", "format")
            )
            if "seeker" in fields and tunes and len(seekers := self._seekers()) > 1:
                names = {key: card.name for key, card in seekers.items()}
                seeker = choice(
                    names, request.seeker and request.seeker.key, "The deck's", "seeker"
                )
                yield from field(game.tuner().seeker_title, seeker)
            if "owner" in fields and (owners := stock.owners(workspace).values()):
                each = (Whose(name, shared) for name in owners for shared in (False, True))
                people = {whose: str(whose) for whose in (*each, Whose(SHARED), EVERYONE)}
                yield from field(
                    "My cards are", choice(people, request.whose, "The usual", "whose")
                )
            yield from field("Turn order", self._second)
            if "resize" in fields:
                yield from field("Deck size", self._resize)
            if "unlock" in fields:
                yield Static(_UNLOCK)
                for group, title in game.tuner().groups.items():
                    unlocked = group in request.unlock
                    yield Tick(plain(title[0].upper() + title[1:]), unlocked, name=group)

    def answer(self) -> Options:
        if not budgets.SMALLEST <= (games := self._games.number or 0) <= budgets.LARGEST:
            raise UserError(f"Give {budgets.SMALLEST} to {budgets.LARGEST:,} games.")
        chosen = {select.id: select.selection for select in self.query(Select)}
        rival = chosen["against"] and decks.by_key(self.workspace, chosen["against"])
        request = Request(
            games,
            self._seed.number,
            chosen.get("goal"),
            (rival,) if rival else (),
            self._seekers()[key] if (key := chosen.get("seeker")) else None,
            self._second.value,
            whose=chosen.get("whose"),
            unlock=frozenset(box.name for box in self.query(Tick) if box.name and box.value),
        )
        return Options(request, chosen["format"], self._resize.value)

    def _seekers(self) -> dict[object, Printing]:
        """With any in the maybeboard."""
        tuner, cards = self.workspace.game.tuner(), (e.printing for e in self._deck.entries)
        return {card.key: card for card in cards if tuner.group(card) == SEEKER}


class AskPins(Dialog[tuple[Printing, ...]]):
    HELP = """Pinning cards

    A pinned card is left alone: no copy of it goes, and no more come in.
    """
    AUTO_FOCUS = "RowList"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("space", "toggle_pin", "Pin or unpin")]

    def __init__(self, deck: Deck, pins: Collection[Printing]) -> None:
        super().__init__("Pin the cards to leave alone", confirm="OK (ctrl+s)", classes="large")
        self._deck, self._pinned = deck, {card.version for card in pins}
        columns = [Column(width=3), Column(), Column(width=9)]
        self._rows = RowList(columns, self._cells, one_click=True, classes="fill")

    def body(self) -> ComposeResult:
        yield Static(
            "Tick the cards that must stay as they are, with Space or a click.", classes="hint"
        )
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
        mark = plain("[✓]", "bold green") if card.version in self._pinned else "[ ]"
        return mark, card_label(self.workspace.game, card), card.id
