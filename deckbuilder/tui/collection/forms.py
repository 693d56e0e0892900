"""Asking what some copies are like."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.suggester import SuggestFromList
from textual.widget import Widget
from textual.widgets import Input, Label, Select, Static

from deckbuilder.drawing.text import plain, safe
from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import UserError
from deckbuilder.model.holding import (
    CONDITIONS,
    FINISHES,
    NEAR_MINT,
    NORMAL,
    UNSORTED,
    Holding,
    card_label,
    price_text,
)
from deckbuilder.model.text import counted
from deckbuilder.services.collection.holdings import Details
from deckbuilder.services.owned import stock
from deckbuilder.services.workspace import Workspace
from deckbuilder.tui.dialogs.base import Dialog

_FREE, _SLEEVED = "free copies", "a sleeved deck"


class Field(Horizontal):
    DEFAULT_CSS = """
    Field { height: 1; margin-bottom: 1; }
    Field:last-of-type { margin-bottom: 0; }
    Field > Label { width: 11; color: $text-muted; }
    Field > Input, Field > Select { width: 1fr; }
    """

    def __init__(self, label: str, control: Widget) -> None:
        super().__init__(Label(label), control)


def choice(values: Sequence[str], value: str, id: str) -> Select[str]:
    return Select([(plain(v), v) for v in values], value=value, allow_blank=False, id=id)


def location_box(workspace: Workspace, value: str = "", placeholder: str = UNSORTED) -> Input:
    """It completes the locations in use, which the right arrow accepts."""
    known = SuggestFromList(map(safe, stock.locations(workspace).values()), case_sensitive=False)
    shown = "" if value == UNSORTED else safe(value)
    return Input(shown, placeholder=placeholder, suggester=known, id="location")


def details_in(parent: Widget) -> Details:
    """What the controls under a widget say. A detail with no control is left unsaid."""
    controls = [*parent.query(Input), *parent.query(Select)]
    values = {control.id: str(control.value) for control in controls}
    return Details(*map(values.get, ("finish", "condition", "location", "price", "note")))


def count_in(parent: Widget, most: int | None = None) -> int:
    typed = parent.query_one("#count", Input).value.strip()
    count = int(typed) if typed.isdecimal() and len(typed) < 10 else 0
    if count < 1 or (most is not None and count > most):
        span = "1 or more" if most is None else f"from 1 to {most:,}"
        raise UserError(f"The count must be a whole number, {span}.")
    return count


class CopiesForm(Dialog[Holding]):
    """Answers with the holding as the player has described it."""

    FIELDS: tuple[str, ...] = ("count", "finish", "condition", "location", "price", "note")

    def __init__(
        self,
        verb: str,
        holding: Holding,
        check: Callable[[Holding], object],
        fields: Sequence[str] = FIELDS,
        most: int | None = None,
    ) -> None:
        super().__init__(f"{verb} {card_label(holding.printing)}", confirm=verb, check=check)
        self._holding, self._fields, self._most = holding, fields, most

    def body(self) -> ComposeResult:
        h = self._holding
        if self._most is not None:
            traits = f" ({h.traits})" if h.traits else ""
            place = f"in a deck, from {h.location}" if h.deck else f"in {h.location}"
            there = f"You have {counted(self._most, 'copy', 'copies')}{traits} {place}."
            yield Static(plain(there), classes="hint")
        self._note = " ".join(safe(h.note).splitlines())
        controls: dict[str, tuple[str, Callable[[], Widget]]] = {
            "count": ("Copies", lambda: Input(str(h.copies), id="count")),
            "finish": ("Finish", lambda: choice(FINISHES, h.finish, "finish")),
            "condition": ("Condition", lambda: choice(CONDITIONS, h.condition, "condition")),
            "location": ("Location", lambda: location_box(self.workspace, h.location)),
            "price": ("Paid each", lambda: Input(price_text(h.price), id="price")),
            "note": ("Note", lambda: Input(self._note, id="note")),
        }
        for label, control in map(controls.__getitem__, self._fields):
            yield Field(label, control())

    def answer(self) -> Holding:
        details = details_in(self)
        new = details.given_to(self._holding)._replace(copies=count_in(self, self._most))
        # The box shows an imported note on one line, which is no reason to store it so.
        return new._replace(note=self._holding.note) if details.note == self._note else new


@dataclass(frozen=True, slots=True)
class Boxes:
    times: int
    details: Details
    sleeved: bool


class AddDeckForm(Dialog[Boxes]):
    def __init__(self, deck: Deck, check: Callable[[Boxes], object]) -> None:
        title = f"Add the {counted(deck.size, 'card')} of {deck.name}"
        super().__init__(title, confirm="Add", check=check)
        self._saved = deck.key is not None

    def body(self) -> ComposeResult:
        yield Field("Location", location_box(self.workspace))
        yield Field("Boxes", Input("1", id="count"))
        yield Field("Finish", choice(FINISHES, NORMAL, "finish"))
        yield Field("Condition", choice(CONDITIONS, NEAR_MINT, "condition"))
        if self._saved:
            yield Field("Keep as", choice((_FREE, _SLEEVED), _FREE, "keep"))

    def answer(self) -> Boxes:
        sleeved = self._saved and self.query_one("#keep", Select).value == _SLEEVED
        return Boxes(count_in(self), details_in(self), sleeved)


class AskLocation(Dialog[str]):
    def __init__(
        self, title: str, hint: str, confirm: str, check: Callable[[str], object], blank: str
    ) -> None:
        """`blank` says what an empty box means."""
        super().__init__(title, confirm=confirm, check=check)
        self._hint, self._blank = hint, blank

    def body(self) -> ComposeResult:
        yield Static(plain(self._hint), classes="hint")
        yield location_box(self.workspace, placeholder=self._blank)

    def answer(self) -> str:
        return self.query_one(Input).value.strip()
