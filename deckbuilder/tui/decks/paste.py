"""Turning a pasted list into a deck."""

from dataclasses import replace

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Button, Input, Label, Static, TextArea

from deckbuilder.drawing.text import plain, safe
from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import UserError
from deckbuilder.model.text import counted
from deckbuilder.services import decks
from deckbuilder.services.decks import edits, importing
from deckbuilder.services.decks.assembly import DeckReading
from deckbuilder.tui.dialogs.base import Dialog
from deckbuilder.tui.remedies import worded

_INVITATION = "Paste or type a list, with one card to a line, such as: 3 Card name"


class PasteList(Dialog[DeckReading]):
    HELP = """Pasting a list

    Most ways of writing a deck list are understood, and so is the text of a deck file. A line
    that names no card is kept in the deck and flagged, so that you can correct it there.
    """

    def __init__(self, open_deck: Deck | None, text: str = "") -> None:
        super().__init__("Paste a deck list", confirm="Save as a new deck", classes="large")
        self._open_deck = open_deck
        self._area = TextArea(safe("\n".join(text.splitlines())), classes="fill")
        self._name_box = Input(placeholder="Pasted deck")
        self._preview = Static(_INVITATION, classes="hint")

    def body(self) -> ComposeResult:
        yield self._preview
        yield self._area
        yield Horizontal(Label("Name"), self._name_box, classes="row field")

    def buttons(self) -> ComposeResult:
        if self._open_deck:
            yield Button("Add to the open deck", id="add")
        yield from super().buttons()

    def on_mount(self) -> None:
        self.on_text_area_changed()

    def on_text_area_changed(self) -> None:
        text = self._area.text
        self.show_problem("")
        self.in_background(
            lambda watch: self._read(text),
            self._describe,
            failed=lambda error: self._preview.update(
                plain(worded(error)) if "\n" in text.strip() else _INVITATION
            ),
        )

    def answer(self) -> DeckReading:
        reading = self._read(self._area.text)
        deck = replace(reading.deck, name=self._name_box.value.strip() or reading.deck.name)
        return replace(reading, deck=decks.save_new(self.workspace, deck, "Pasted"))

    @on(Button.Pressed, "#add")
    def add_to_open_deck(self) -> None:
        def add() -> DeckReading:
            assert self._open_deck
            reading = self._read(self._area.text)
            deck = edits.add_list(self.workspace, self._open_deck, reading.deck)
            return replace(reading, deck=deck)

        self.finish(add)

    def _read(self, text: str) -> DeckReading:
        if not text.strip():
            raise UserError("There is no list yet. Paste one into the box.")
        return importing.read_deck(self.workspace, text.encode(errors="replace"), "Pasted deck")

    def _describe(self, reading: DeckReading) -> None:
        deck = reading.deck
        unknown = f", and {counted(len(deck.unknown), 'line')} not recognised" * bool(deck.unknown)
        self._preview.update(plain(f"{counted(deck.size, 'card')}{unknown}."))
        self._name_box.placeholder = safe(deck.name)
