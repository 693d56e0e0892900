"""Entering a stack of cards by their collector numbers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.message import Message
from textual.widgets import Input, Label, Select

from deckbuilder.drawing.text import plain
from deckbuilder.model.errors import UserError
from deckbuilder.model.holding import CONDITIONS, FINISHES, NEAR_MINT, NORMAL, SHARED
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import counted
from deckbuilder.services.collection.entry_lines import SeveralPrintings
from deckbuilder.services.collection.quick_entry import ANOTHER, UNDO, Entered, QuickEntry
from deckbuilder.services.owned import stock
from deckbuilder.tui.cards.pick import PickCard
from deckbuilder.tui.cards.view import CardView
from deckbuilder.tui.collection.forms import choice, details_in, location_box, owner_box
from deckbuilder.tui.collection.pane import Status
from deckbuilder.tui.collection.rows import named
from deckbuilder.tui.page import Page
from deckbuilder.tui.remedies import worded
from deckbuilder.tui.widgets.rows import Cell, Column, RowList


class EntryBox(Input):
    """Takes its own keys as they come, since a binding would let fast typing overtake it."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("plus", f"send('{ANOTHER}')", "One more"),
        Binding("minus", f"send('{UNDO}')", "Remove the last line"),
        Binding("ctrl+z", f"send('{UNDO}')", "Undo the last line", show=False),
        Binding("up", "screen.step(-1)", "Up", show=False, system=True),
        Binding("down", "screen.step(1)", "Down", show=False, system=True),
        Binding("tab", "screen.complete", "Complete", show=False, system=True),
    ]

    @dataclass
    class Line(Message):
        text: str

    def on_key(self, event: events.Key) -> None:
        if event.character == "?" and not self.value:
            self.call_later(self.app.run_action, "help")
            line = ""
        elif event.key == "escape" and self.value:
            line = self.value = ""
        elif event.key == "enter":
            line, self.value = self.value, ""
        elif event.character in (ANOTHER, "=", UNDO) and not self.value:
            line = UNDO if event.character == UNDO else ANOTHER
        else:
            return
        event.stop()
        event.prevent_default()
        if line.strip():
            self.action_send(line)

    def action_send(self, line: str) -> None:
        self.post_message(self.Line(line))


class QuickEntryScreen(Page):
    HELP = """Quick entry

    Type each card's number, from its corner, and press Enter. It is shown back and stored at once.
    Shift+Tab goes up to the set, finish, condition and location, which stay for the cards to come.

        62/118   the number as printed, which gives the set too
        62       card 62 of the chosen set
        62x3     three copies. So are 3x62 and 3x 62
        62f      a foil, this once
        10-18    one of each, from 10 to 18
        7 9 12   several cards
        percy    a name. Choose from the list with the arrow keys

    In the empty box, + adds another copy of the last card and - takes the last line back.
    """
    AUTO_FOCUS = "EntryBox"
    DEFAULT_CSS = """
    QuickEntryScreen .row { margin-top: 1; }
    QuickEntryScreen .row > Label { width: 9; }
    QuickEntryScreen .row > Select, QuickEntryScreen .row > Input { width: 1fr; max-width: 40; }
    QuickEntryScreen .row > #number-label { color: $primary; text-style: bold; }
    QuickEntryScreen .row > EntryBox { max-width: 91; }
    QuickEntryScreen Status { height: 2; padding-left: 12; text-wrap: wrap; }
    QuickEntryScreen #entered { width: 1fr; max-width: 100; }
    QuickEntryScreen CardView { width: 1fr; max-width: 64; }
    """

    def __init__(self, owner: str = SHARED) -> None:
        super().__init__("Quick entry")
        self._owner = owner
        self._names: RowList[str] = RowList([Column()], lambda line: (line,), one_click=True)
        self._names.can_focus = self._names.display = False
        self._names_for = ""
        columns = (
            Column(width=3, right=True),
            Column(),
            Column(width=8),
            Column(width=22, needs=60),
        )
        self._rows = RowList(columns, self._cells, empty="Nothing yet.")

    def body(self) -> ComposeResult:
        self._sitting = QuickEntry(self.workspace)
        titles = self.workspace.game.set_titles
        sets = [
            (plain(f"{code}  {titles.get(code, '')}"), code)
            for code in self.workspace.catalogue.sets
        ]
        with Horizontal(classes="row"):
            yield Label("Set")
            yield Select(
                sets, prompt="As printed", value=self._sitting.set or Select.NULL, id="set"
            )
            yield Label("Finish")
            yield choice(FINISHES, NORMAL, "finish")
        with Horizontal(classes="row"):
            yield Label("Location")
            yield location_box(self.workspace)
            yield Label("Condition")
            yield choice(CONDITIONS, NEAR_MINT, "condition")
        if stock.owners(self.workspace):
            with Horizontal(classes="row"):
                yield Label("Owner")
                yield owner_box(self.workspace, self._owner)
        with Horizontal(classes="row"):
            yield Label("Card", id="number-label")
            yield EntryBox(placeholder="62/118, a name, 10-18, or 62x3 for three. Then Enter")
        yield Status()
        with Horizontal(classes="fill"):
            with Vertical(id="entered", classes="panel") as panel:
                panel.border_title = "Entered"
                yield self._rows
                yield self._names
            yield CardView()

    def on_mount(self) -> None:
        hint = "Type the number in a card's corner. Once a set is chosen, 62 will do for 62/118."
        self.query_one(Status).say(hint)

    def on_select_changed(self, event: Select.Changed) -> None:
        if event.select.has_focus_within:
            self.query_one(EntryBox).focus()

    def on_input_submitted(self) -> None:
        self.query_one(EntryBox).focus()

    def on_input_changed(self, event: Input.Changed) -> None:
        if isinstance(box := event.input, EntryBox) and event.value == box.value:
            self._show_names(box.value)

    def on_entry_box_line(self, event: EntryBox.Line) -> None:
        """The name under the cursor is meant, even if the typing was too quick to show it."""
        if event.text != self._names_for:
            self._show_names(event.text)
        self._enter(self._names.current or event.text, {})

    def on_row_list_selected(self, event: RowList.Selected) -> None:
        if event.rows is self._names:
            self.query_one(EntryBox).value = ""
            self._enter(event.item, {})

    def on_row_list_highlighted(self) -> None:
        entered, line = self._rows.current, self._names.current
        last = entered.holding.printing if entered else None
        self.query_one(CardView).show(self._sitting.preview(line) if line else last)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "complete" or self._names.display

    def action_step(self, rows: int) -> None:
        (self._names if self._names.display else self._rows).action_step(rows)

    def action_complete(self) -> None:
        box = self.query_one(EntryBox)
        box.value = self._names.current or box.value
        box.action_end()

    def _enter(self, line: str, picks: dict[str, Printing]) -> None:
        sitting, status = self._sitting, self.query_one(Status)
        chosen = self.query_one("#set", Select).selection
        try:
            sitting.set = None if chosen is None else str(chosen)
            said = details_in(self)
            sitting.describe(said if said.owner is not None else replace(said, owner=self._owner))
            status.say(sitting.obey(line, picks))
        except SeveralPrintings as several:
            self._ask_printing(several, line, picks)
        except UserError as error:
            status.say(f"Not added: {line}. {worded(error)}", problem=True)
            self.app.bell()  # The player is looking at the cards.
        else:
            self._show_settings()
            self._rows.show(sitting.entered[::-1], keep=False)
        self._show_names(self.query_one(EntryBox).value)

    def _ask_printing(
        self, several: SeveralPrintings, line: str, picks: dict[str, Printing]
    ) -> None:
        self.query_one(Status).say(f"{line} is not added until you pick a printing.", problem=True)
        dialog = PickCard(f"Which {several.printings[0].name}?", among=several.printings)
        self.ask(dialog, lambda printing: self._enter(line, picks | {several.text: printing}))

    def _show_names(self, typed: str) -> None:
        self._names_for, names = typed, self._sitting.completions(typed)
        if names or self._names.items:
            self._names.show(names, keep=False)
        self._names.display, self._rows.display = bool(names), not names
        entered = f"Entered: {counted(self._sitting.total, 'card')}"
        self.query_one("#entered").border_title = (
            "Enter takes the marked name" if names else entered
        )

    def _show_settings(self) -> None:
        """A typed line, such as `set RLD`, can change them too."""
        like = self._sitting.pattern
        values = {"set": self._sitting.set, "finish": like.finish, "condition": like.condition}
        for select in self.query(Select):
            select.value = values[str(select.id)] or Select.NULL
        self.query_one("#location", Input).value = self._sitting.details.location or ""
        if (owner := self._sitting.details.owner) is not None:
            self._owner = owner
            for box in self.query("#owner").results(Input):
                box.value = owner

    def _cells(self, entered: Entered) -> Sequence[Cell]:
        holding = entered.holding
        name = named(self.workspace.game, holding.printing) + plain(f" {holding.kind}", "yellow")
        return str(holding.copies), name, holding.printing.id, plain(holding.location, "dim")
