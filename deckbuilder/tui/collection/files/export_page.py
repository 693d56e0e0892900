"""Choosing a format and a file for the collection."""

from pathlib import Path
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Button, Input, Label, Select, Static

from deckbuilder.drawing.text import plain, safe
from deckbuilder.model.text import counted
from deckbuilder.services.collection import listing
from deckbuilder.services.collection.files import exporting
from deckbuilder.services.collection.files.exporting import FORMATS, Exported, Format
from deckbuilder.services.errors import PLAIN_ERRORS
from deckbuilder.tui.dialogs.path import AskPath
from deckbuilder.tui.page import Page
from deckbuilder.tui.remedies import worded
from deckbuilder.tui.widgets.rows import Column, RowList

_SUFFIXES = {format.suffix for format in FORMATS}
"""A name that was typed with one of these overrules the format that was chosen."""


class ExportScreen(Page):
    HELP = """Exporting the collection

    Choose a format, and then a file. A workbook, CSV or JSON file holds every copy with its
    finish, condition, location, price, note, owner and loan, and imports back. The checklist is for
    printing.

    A search, such as location:"Blue binder", writes only what it finds. Without one the wishlist
    is in the file too.
    """
    DEFAULT_CSS = """
    ExportScreen #size { padding: 1 1 0 1; }
    ExportScreen Input { max-width: 100; margin-top: 1; }
    ExportScreen RowList { height: 6; max-width: 100; }
    ExportScreen Select { width: 14; }
    """
    AUTO_FOCUS = "RowList"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+s", "save", "Save as…"),
        Binding("slash,ctrl+f", "search", "Search", tooltip="Write only what a search finds"),
    ]

    def __init__(self, query: str = "") -> None:
        super().__init__("Export the collection")
        self._search = Input(placeholder="Everything, or what a search finds")
        self._query = query
        self._formats: RowList[Format] = RowList(
            [Column(width=16), Column()], lambda each: (each.title, each.help), classes="panel"
        )
        self._paper = Select([("Letter", "letter"), ("A4", "a4")], allow_blank=False)

    def body(self) -> ComposeResult:
        yield self._search
        yield Static(id="size")
        yield self._formats
        with Horizontal(classes="row"):
            yield Button("Save as…", "primary", action="screen.save")
            yield Label("Paper", classes="paper")
            yield self._paper

    def on_mount(self) -> None:
        self._formats.border_title = "Format"
        self._formats.show(FORMATS)
        self._search.value = safe(self._query)
        self._paper.value = self.workspace.setting("paper") or "letter"

    @on(Input.Changed)
    def reload(self) -> None:
        query = self._search.value
        try:
            found = listing.listing(self.workspace, query)
        except PLAIN_ERRORS as error:
            size = plain(worded(error), "red")
        else:
            subject = "The search finds" if query.strip() else "The collection has"
            copies = counted(found.total, "copy", "copies")
            size = plain(f"{subject} {copies} of {counted(found.unique, 'printing')}.")
        self.query_one("#size", Static).update(size)

    def action_search(self) -> None:
        self._search.focus()

    def on_input_submitted(self) -> None:
        self._formats.focus()

    def on_row_list_highlighted(self, event: RowList.Highlighted) -> None:
        printed = event.item is not None and event.item.suffix == ".pdf"
        self._paper.display = self.query_one(".paper").display = printed

    @on(RowList.Selected)
    def action_save(self) -> None:
        if (format := self._formats.current) is not None:
            stem = "checklist" if format.key == "checklist" else "collection"
            name = f"{self.workspace.game.key}-{stem}{format.suffix}"
            self.ask(
                AskPath(f"Save: {format.title}", "save", name), lambda p: self._save(format, p)
            )

    def _save(self, format: Format, path: Path) -> None:
        workspace, query, paper = self.workspace, self._search.value, str(self._paper.value)
        format = exporting.find_format(None, path) if path.suffix.lower() in _SUFFIXES else format

        def saved(done: Exported) -> None:
            self.notify("\n".join((f"Wrote {done} to {path}.", *done.notes)))

        self.run_job(
            f"Writing {path.name}",
            lambda _: exporting.export(workspace, format, path, query, force=True, paper=paper),
            saved,
        )
