"""Choosing a format and a file for the collection."""

from pathlib import Path
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Button, Label, Select, Static

from deckbuilder.model.text import counted
from deckbuilder.services.collection import exporting
from deckbuilder.services.collection.exporting import FORMATS, Exported, Format
from deckbuilder.services.owned import ownership
from deckbuilder.tui.dialogs.path import AskPath
from deckbuilder.tui.page import Page
from deckbuilder.tui.widgets.rows import Column, RowList


class ExportScreen(Page):
    HELP = """Exporting the collection

    Choose a format, and then a file. A workbook, CSV or JSON file holds every copy with its
    finish, condition, location, price and note, and imports back. The checklist is for printing.
    """
    DEFAULT_CSS = """
    ExportScreen #size { padding: 1 1 0 1; }
    ExportScreen RowList { height: 6; max-width: 100; }
    ExportScreen Select { width: 14; }
    """
    AUTO_FOCUS = "RowList"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("s,ctrl+s", "save", "Save as…")]

    def __init__(self) -> None:
        super().__init__("Export the collection")
        self._formats: RowList[Format] = RowList(
            [Column(width=16), Column()], lambda each: (each.title, each.help), classes="panel"
        )
        self._paper = Select([("Letter", "letter"), ("A4", "a4")], allow_blank=False)

    def body(self) -> ComposeResult:
        yield Static(id="size")
        yield self._formats
        with Horizontal(classes="row"):
            yield Button("Save as…", "primary", action="screen.save")
            yield Label("Paper", classes="paper")
            yield self._paper

    def on_mount(self) -> None:
        self._formats.border_title = "Format"
        self._formats.show(FORMATS)

    def reload(self) -> None:
        owned = ownership.owned_counts(self.workspace)
        copies = counted(sum(owned.values()), "copy", "copies")
        size = f"The collection has {copies} of {counted(len(owned), 'printing')}."
        self.query_one("#size", Static).update(size)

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
        workspace, paper = self.workspace, str(self._paper.value)

        def saved(done: Exported) -> None:
            self.notify("\n".join((f"Wrote {done} to {path}.", *done.notes)))

        self.run_job(
            f"Writing {path.name}",
            lambda _: exporting.export(workspace, format, path, force=True, paper=paper),
            saved,
        )
