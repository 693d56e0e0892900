"""Decks in and out: pasted, imported, copied and exported."""

from dataclasses import replace
from pathlib import Path

from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import UserError
from deckbuilder.model.simulation import Watch
from deckbuilder.model.text import counted
from deckbuilder.services import decks
from deckbuilder.services.decks import exporting, importing, tournament
from deckbuilder.services.decks.assembly import DeckReading
from deckbuilder.services.owned import ownership
from deckbuilder.tui.decks.editor import Editor
from deckbuilder.tui.decks.managing import ask_name
from deckbuilder.tui.decks.pages import OpensDecks
from deckbuilder.tui.decks.paste import PasteList
from deckbuilder.tui.decks.printing import AskPrinting, save_file
from deckbuilder.tui.decks.summary import SLEEVE
from deckbuilder.tui.dialogs.forms import tell
from deckbuilder.tui.dialogs.path import AskPath
from deckbuilder.tui.dialogs.questions import Choose, Confirm
from deckbuilder.tui.remedies import worded
from deckbuilder.tui.widgets.rows import Heading


def paste(page: OpensDecks, text: str = "") -> None:
    page.workspace.stocked_catalogue()
    open_deck = page.deck if isinstance(page, Editor) else None
    page.ask(PasteList(open_deck, text), lambda reading: _opened(page, reading))


def import_file(page: OpensDecks) -> None:
    workspace = page.workspace
    workspace.stocked_catalogue()

    def name_it(reading: DeckReading) -> None:
        def save(name: str) -> Deck:
            return decks.save_new(workspace, replace(reading.deck, name=name), "Imported")

        name = decks.free_name(page.workspace, reading.deck.name.replace("_", " "))
        ask_name(
            page, "Name the deck", name, save, lambda d: _opened(page, replace(reading, deck=d))
        )

    def read(path: Path) -> None:
        def work(watch: Watch) -> DeckReading:
            return importing.read_deck_file(workspace, path)

        page.run_job("Reading the deck", work, name_it)

    hint = "A LackeyCCG .dek, a text list, a spreadsheet or a JSON file."
    page.ask(AskPath("Import a deck file", hint=hint), read)


def copy_as_text(page: OpensDecks) -> None:
    deck = page.require_deck()
    text = exporting.render(page.workspace, deck, "text")[0].decode()

    def copy(watch: Watch) -> str:
        import pyperclip

        try:
            pyperclip.copy(text)
        except (pyperclip.PyperclipException, OSError):
            return " If your terminal does not allow that, export it as plain text."
        return ""

    # Some terminals take the text themselves, even over SSH. The others need the system's tool.
    page.app.copy_to_clipboard(text)
    page.in_background(
        copy,
        lambda doubt: page.notify(f"Copied {deck.name} to the clipboard.{doubt}"),
        group="copy",
    )


def export(page: OpensDecks) -> None:
    deck, formats = page.require_deck(), exporting.FORMATS

    def chosen(to: str) -> None:
        def save(options: exporting.Options) -> None:
            def write(path: Path) -> tuple[str, ...]:
                return exporting.export(page.workspace, deck, to, path, True, options)

            save_file(page, deck.name, formats[to].extension, write)

        if to == "sheet":
            if _sleeves_match(page, deck):
                page.ask(AskPrinting("Deck sheet", player=deck.owner, event=True), save)
        elif to == "proxies":
            collects = ownership.deck_stock(page.workspace, deck) is not None
            page.ask(AskPrinting("Proxies", missing=collects), save)
        else:
            save(exporting.Options())

    printed = [to for to in formats if formats[to].extension == ".pdf"]
    items: list[str | Heading] = [Heading("To print"), *printed, Heading("To keep or to send")]
    items += (to for to in formats if to not in printed)
    page.ask(Choose(f"Export {deck.name} as", items, lambda to: (formats[to].title,)), chosen)


def _sleeves_match(page: OpensDecks, deck: Deck) -> bool:
    """If not, show the swaps, and offer the page that records them."""

    def sleeve(_: bool) -> None:
        page.open_deck(deck)
        page.app.call_later(page.app.run_action, f"screen.command({SLEEVE!r})")

    try:
        tournament.in_sleeves(page.workspace, deck)
    except UserError as error:
        page.ask(Confirm("Deck sheet", worded(error), "Update the sleeves…"), sleeve)
        return False
    return True


def _opened(page: OpensDecks, reading: DeckReading) -> None:
    deck = reading.deck
    page.open_deck(deck)
    unknown = f" {counted(len(deck.unknown), 'line')} named no card." * bool(deck.unknown)
    tell(page, f"{deck.name} has {counted(deck.size, 'card')}.{unknown}", reading.notes)
