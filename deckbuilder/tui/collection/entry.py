"""Entering a stack of cards by their collector numbers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.message import Message
from textual.widgets import Input, Label, Select

from deckbuilder.drawing.text import plain
from deckbuilder.model.errors import UserError
from deckbuilder.model.holding import CONDITIONS, FINISHES, NEAR_MINT, NORMAL
from deckbuilder.model.text import counted
from deckbuilder.services.collection.quick_entry import ANOTHER, UNDO, Entered, QuickEntry
from deckbuilder.tui.cards.view import CardView
from deckbuilder.tui.collection.forms import choice, details_in, location_box
from deckbuilder.tui.collection.pane import Status
from deckbuilder.tui.collection.rows import named
from deckbuilder.tui.page import Page
from deckbuilder.tui.remedies import worded
from deckbuilder.tui.widgets.rows import Cell, Column, RowList


class EntryBox(Input):
    """Takes its own keys as they come, since a binding would let fast typing overtake it."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("plus", f"send('{ANOTHER}')", "Another copy"),
        Binding("minus,ctrl+z", f"send('{UNDO}')", "Take back", tooltip="Take back the last entry"),
    ]

    @dataclass
    class Line(Message):
        text: str

    def on_key(self, event: events.Key) -> None:
        if event.character == "?" and not self.value:
            self.call_later(self.app.run_action, "help")
            line = ""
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
    HELP = """Entering a stack of cards

    Choose the set, finish, condition and location once. Then type each card's collector number
    and press Enter. The card is shown back and stored at once.

        62       card 62 of the chosen set
        62/118   the number as printed, which gives the set too
        62x3     three copies
        62f      a foil, this once
        CT-8     an id, or a card's exact name

    In the empty box, + adds another copy of the last card and - takes the last entry back.
    """
    AUTO_FOCUS = "#set"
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

    def __init__(self) -> None:
        super().__init__("Enter a stack of cards")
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
        with Horizontal(classes="row"):
            yield Label("Number", id="number-label")
            yield EntryBox(placeholder="62 or 62/118, then Enter.  62x3 is three, 62f a foil")
        yield Status()
        with Horizontal(classes="fill"):
            with Vertical(id="entered", classes="panel") as panel:
                panel.border_title = "Entered"
                yield self._rows
            yield CardView()

    def on_mount(self) -> None:
        self.query_one(Status).say("Choose the set and location, then type the first number.")

    def on_select_changed(self, event: Select.Changed) -> None:
        if event.select.has_focus_within:
            self.query_one("#location" if not self._sitting.entered else EntryBox).focus()

    def on_input_submitted(self) -> None:
        self.query_one(EntryBox).focus()

    def on_entry_box_line(self, event: EntryBox.Line) -> None:
        sitting, status = self._sitting, self.query_one(Status)
        chosen = self.query_one("#set", Select).selection
        try:
            sitting.set = None if chosen is None else str(chosen)
            sitting.describe(details_in(self))
            status.say(sitting.obey(event.text))
        except UserError as error:
            status.say(worded(error), problem=True)
            self.app.bell()  # The player is looking at the cards.
            return
        self._show_settings()
        self._rows.show(sitting.entered[::-1], keep=False)
        self.query_one("#entered").border_title = f"Entered: {counted(sitting.total, 'card')}"

    def on_row_list_highlighted(self) -> None:
        entered = self._rows.current
        self.query_one(CardView).show(entered.holding.printing if entered else None)

    def _show_settings(self) -> None:
        """A typed line, such as `set RLD`, can change them too."""
        like = self._sitting.pattern
        values = {"set": self._sitting.set, "finish": like.finish, "condition": like.condition}
        for select in self.query(Select):
            select.value = values[str(select.id)] or Select.NULL
        self.query_one("#location", Input).value = self._sitting.details.location or ""

    def _cells(self, entered: Entered) -> Sequence[Cell]:
        holding = entered.holding
        name = named(self.workspace.game, holding.printing) + plain(f" {holding.traits}", "yellow")
        return str(holding.copies), name, holding.printing.id, plain(holding.location, "dim")
