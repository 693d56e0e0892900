"""A deck's verses, to learn or to print."""

from pathlib import Path
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Button, Static

from deckbuilder.drawing.text import plain
from deckbuilder.model.deck import Deck
from deckbuilder.services.decks import verses
from deckbuilder.services.decks.exporting import Options
from deckbuilder.tui.decks.pages import DeckPage
from deckbuilder.tui.decks.printing import AskPrinting, save_file


class VersesPage(DeckPage):
    HELP = """Verses

    The verses on the deck's cards, with the cards that they are on and any that they weaken.
    """
    AUTO_FOCUS = "VerticalScroll"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("e", "export", "Print")]

    def __init__(self, deck: Deck) -> None:
        super().__init__("Verses", deck)
        self._sheet: verses.StudySheet | None = None

    def body(self) -> ComposeResult:
        with Horizontal(classes="row toolbar"):
            yield Button("Print to a PDF…", action="screen.export")
        yield VerticalScroll(Static("Looking them up…", id="verses"), classes="reading")

    def show(self) -> None:
        self.in_background(lambda watch: verses.study_sheet(self.workspace, self.deck), self._draw)

    def action_export(self) -> None:
        if (sheet := self._sheet) is None:
            return

        def save(options: Options) -> None:
            def write(path: Path) -> tuple[str, ...]:
                return verses.export(self.workspace, sheet, path, True, options.paper)

            save_file(self, f"{self.deck.name} verses", ".pdf", write)

        self.ask(AskPrinting("Study sheet"), save)

    def _draw(self, sheet: verses.StudySheet) -> None:
        self._sheet = sheet
        lines = [*(plain(remark, "dim") for remark in sheet.remarks)]
        for verse in sheet.verses:
            lines += [Text(), plain(verse.reference, "bold blue")]
            lines += [plain(verse.text)] * bool(verse.text)
            lines += (plain(f"{label} {names}", "dim") for label, names in verse.facts)
        self.query_one("#verses", Static).update(Text("\n").join(lines))
