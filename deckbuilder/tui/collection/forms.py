"""Asking what some copies are like."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from textual.app import ComposeResult
from textual.suggester import SuggestFromList
from textual.widget import Widget
from textual.widgets import Input, Select, Static

from deckbuilder.drawing.text import plain, safe
from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import UserError
from deckbuilder.model.holding import (
    CONDITIONS,
    EVERYONE,
    FINISHES,
    NEAR_MINT,
    NORMAL,
    SHARED,
    UNSORTED,
    Holding,
    Whose,
    card_label,
    price_text,
)
from deckbuilder.model.text import counted
from deckbuilder.services.collection import loans
from deckbuilder.services.collection.holdings import Details
from deckbuilder.services.owned import stock
from deckbuilder.services.workspace import Workspace
from deckbuilder.tui.dialogs.base import Dialog
from deckbuilder.tui.dialogs.forms import field
from deckbuilder.tui.dialogs.questions import Choose

_FREE, _SLEEVED = "free copies", "a sleeved deck"
_MIXED = "as they are"
_DETAILS = ("finish", "condition", "location", "price", "note", "owner")
_LABELS = {"count": "Copies", "price": "Paid each", "borrower": "To whom"}


def _field(control: Widget, label: str = "") -> Iterator[Widget]:
    name = str(control.id)
    return field(label or _LABELS.get(name, name.capitalize()), control)


def choice(values: Sequence[str], value: str, id: str) -> Select[str]:
    return Select([(plain(v), v) for v in values], value=value, allow_blank=False, id=id)


def location_box(workspace: Workspace, value: str = "", placeholder: str = UNSORTED) -> Input:
    known = stock.locations(workspace).values()
    return _completing(known, "" if value == UNSORTED else value, placeholder, "location")


def owner_box(workspace: Workspace, value: str = "") -> Input:
    return _completing(stock.owners(workspace).values(), value, "shared", "owner")


def borrower_box(workspace: Workspace) -> Input:
    return _completing((loan.borrower for loan in loans.loans(workspace)), "", "", "borrower")


def _completing(known: Iterable[str], value: str, placeholder: str, id: str) -> Input:
    """It suggests the names in use, which the right arrow accepts."""
    suggester = SuggestFromList(map(safe, known), case_sensitive=False)
    return Input(safe(value), placeholder=placeholder, suggester=suggester, id=id)


def details_in(parent: Widget) -> Details:
    """What the controls under a widget say. A detail with no control is left unsaid."""
    controls = [*parent.query(Input), *parent.query(Select)]
    values = {control.id: str(control.value) for control in controls}
    return Details(*map(values.get, _DETAILS))


def whole_number(typed: str, least: int = 1, most: int | None = None) -> int:
    count = int(typed) if (typed := typed.strip()).isdecimal() and len(typed) < 10 else -1
    if count < least or (most is not None and count > most):
        span = f"{least} or more" if most is None else f"from {least} to {most:,}"
        raise UserError(f"The count must be a whole number, {span}.")
    return count


def choose_whose(workspace: Workspace, title: str, current: Whose) -> Choose[Whose]:
    people = stock.owners(workspace).values()
    theirs = (Whose(name, shared) for name in people for shared in (False, True))
    choices = [EVERYONE, *theirs, Whose(SHARED)]
    return Choose(title, choices, lambda w: (str(w)[0].upper() + str(w)[1:],), current=current)


def _in_common(copies: Sequence[Holding]) -> dict[str, str | None]:
    """Each detail as its box shows it, or None where the copies differ."""
    rows = {(h.finish, h.condition, h.location, h.price, h.note, h.owner) for h in copies}
    shown = [
        (*row[:3], price_text(row[3]), " ".join(safe(row[4]).splitlines()), row[5]) for row in rows
    ]
    columns = map(set, zip(*shown, strict=True))
    return {d: c.pop() if len(c) == 1 else None for d, c in zip(_DETAILS, columns, strict=True)}


def _control(workspace: Workspace, name: str, value: str | None) -> Widget:
    if values := {"finish": FINISHES, "condition": CONDITIONS}.get(name):
        return choice(values if value else [_MIXED, *values], value or _MIXED, name)
    if name == "borrower":
        return borrower_box(workspace)
    if name in ("location", "owner"):
        return (location_box if name == "location" else owner_box)(workspace, value or "")
    return Input(value, _MIXED if value is None else "", id=name)


class CopiesForm(Dialog[Holding]):
    """New copies, as the player describes them."""

    def __init__(self, holding: Holding, check: Callable[[Holding], object]) -> None:
        super().__init__(f"Add {card_label(holding.printing)}", confirm="Add", check=check)
        self._holding = holding

    def body(self) -> ComposeResult:
        yield from _field(Input(str(self._holding.copies), id="count"))
        for name, value in _in_common([self._holding]).items():
            if name != "owner" or stock.owners(self.workspace):
                yield from _field(_control(self.workspace, name, value))

    def answer(self) -> Holding:
        count = whole_number(self.query_one("#count", Input).value)
        return details_in(self).given_to(self._holding)._replace(copies=count)


@dataclass(frozen=True, slots=True)
class Answer:
    copies: Sequence[Holding]
    details: Details
    borrower: str


class ChosenForm(Dialog[Answer]):
    """What to do to some rows. Of a single row, the player also says how many copies."""

    def __init__(
        self,
        verb: str,
        chosen: Sequence[Holding],
        fields: Sequence[str],
        check: Callable[[Answer], object],
        notes: Sequence[str] = (),
        *,
        whole: bool = True,
    ) -> None:
        """Unless `whole`, a single row's count starts at one."""
        single = card_label(chosen[0].printing)
        what = single if len(chosen) == 1 else counted(stock.total(chosen), "card")
        super().__init__(f"{verb} {what}", confirm=verb, check=check)
        self._chosen, self._fields, self._notes, self._whole = chosen, fields, notes, whole
        self._shown = _in_common(chosen)

    def body(self) -> ComposeResult:
        first, single = self._chosen[0], len(self._chosen) == 1
        about = f"These are in {len(self._chosen):,} rows."
        if single:
            kind = f" ({first.kind})" if first.kind else ""
            place = f"{'in' if first.free else 'from'} {first.location}"
            about = f"You have {counted(first.copies, 'copy', 'copies')}{kind} {place}."
        yield Static(plain(" ".join([about, *self._notes])), classes="hint")
        controls = [_control(self.workspace, name, self._shown.get(name)) for name in self._fields]
        if single and first.copies > 1:
            count = Input(str(first.copies if self._whole else 1), id="count")
            controls.insert(0 if controls[1:] else len(controls), count)
        for control in controls:
            yield from _field(control, "How many" * (control.id == "count"))

    def answer(self) -> Answer:
        """Among several boxes, one that was left alone changes nothing."""
        copies, details = self._chosen, details_in(self)
        if len(copies) == 1 and copies[0].copies > 1:
            count = whole_number(self.query_one("#count", Input).value, 1, copies[0].copies)
            copies = [copies[0]._replace(copies=count)]
        if len(self._fields) > 1:
            alone = {d: ("", _MIXED) if was is None else (was,) for d, was in self._shown.items()}
            same = (detail for detail in _DETAILS if getattr(details, detail) in alone[detail])
            details = replace(details, **dict.fromkeys(same))
        borrower = "".join(box.value for box in self.query("#borrower").results(Input))
        return Answer(copies, details, borrower)


@dataclass(frozen=True, slots=True)
class Boxes:
    times: int
    details: Details
    sleeved: bool


class AddDeckForm(Dialog[Boxes]):
    def __init__(self, deck: Deck, owner: str, check: Callable[[Boxes], object]) -> None:
        title = f"Add the cards of {deck.name}"
        super().__init__(title, confirm="Add", check=check)
        self._saved, self._owner = deck.key is not None, deck.owner or owner

    def body(self) -> ComposeResult:
        yield from _field(location_box(self.workspace))
        if stock.owners(self.workspace):
            yield from _field(owner_box(self.workspace, self._owner))
        yield from _field(Input("1", id="count"), "Boxes")
        yield from _field(choice(FINISHES, NORMAL, "finish"))
        yield from _field(choice(CONDITIONS, NEAR_MINT, "condition"))
        if self._saved:
            yield from _field(choice((_FREE, _SLEEVED), _FREE, "keep"), "Keep as")

    def answer(self) -> Boxes:
        sleeved = self._saved and self.query_one("#keep", Select).value == _SLEEVED
        return Boxes(whole_number(self.query_one("#count", Input).value), details_in(self), sleeved)


class AskName(Dialog[str]):
    """A location or a person, in a box that completes it."""

    def __init__(
        self, title: str, hint: str, confirm: str, check: Callable[[str], object], box: Input
    ) -> None:
        super().__init__(title, confirm=confirm, check=check)
        self._hint, self._box = hint, box

    def body(self) -> ComposeResult:
        yield Static(plain(self._hint), classes="hint")
        yield self._box

    def answer(self) -> str:
        return self._box.value.strip()
