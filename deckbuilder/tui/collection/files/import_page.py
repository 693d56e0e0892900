"""A preview of a collection file, in which doubtful rows are settled before it is imported."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Button, Static

from deckbuilder.drawing.text import plain
from deckbuilder.model.errors import UserError
from deckbuilder.model.holding import card_label, parse_owner
from deckbuilder.model.printing import Printing
from deckbuilder.model.simulation import Watch
from deckbuilder.model.text import counted
from deckbuilder.services.collection.files import importing, known, reading
from deckbuilder.services.collection.files.importing import Mode, Plan
from deckbuilder.services.collection.files.preview import Preview, RowGroup, Status
from deckbuilder.services.collection.files.reading import SeveralSheets, Source
from deckbuilder.tui.cards.pick import PickCard
from deckbuilder.tui.cards.view import CardView
from deckbuilder.tui.collection.files.update import UpdateDialog
from deckbuilder.tui.dialogs.path import AskPath
from deckbuilder.tui.dialogs.questions import AskText, Choose, Confirm
from deckbuilder.tui.page import Page
from deckbuilder.tui.widgets.rows import Cell, Column, Heading, RowList

_FILES = (
    "A CSV, Excel or LibreOffice sheet of your own, one from Moxfield, ManaBox, Deckbox, "
    "Dragon Shield, Archidekt or TCGplayer, or an export of ours."
)
_SECTIONS: dict[Status, str] = {"bad": "Not understood", "doubtful": "Guessed", "ready": "Clear"}
_MARKS: dict[Status, tuple[str, str]] = {
    "bad": ("✗", "bold red"),
    "doubtful": ("?", "bold yellow"),
    "left out": ("–", "dim"),
    "settled": ("✓", "green"),
    "ready": ("✓", "green"),
}
_BLANKS = {1: "One copy", 0: "None: the sheet is a checklist"}
_ANOTHER = "Another file…"


class ImportScreen(Page):
    HELP = """Importing a collection

    Nothing is stored until you import. Rows that name a card in the same words share a line, and
    are settled together.

    ✗ is a row that was not understood: choose its card with Enter, leave it out, or mend the file
    and read it again. ? is a guess, which is imported as shown unless you change it. ✓ is clear.

    A sheet that was imported before, or exported from here, is never added twice unasked: you see
    what has changed in it, and may update the collection to match.

    One undo in the collection takes back the whole import.
    """
    DEFAULT_CSS = """
    ImportScreen #summary { width: 1fr; padding: 0 1; text-wrap: nowrap; text-overflow: ellipsis; }
    ImportScreen #review { width: 1fr; }
    ImportScreen #doubt { height: 4; padding: 0 1; }
    ImportScreen #remarks { height: auto; max-height: 5; padding: 0 1; color: $text-muted; }
    ImportScreen.-tall #remarks { max-height: 10; }
    """
    AUTO_FOCUS = "RowList"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("i,ctrl+s", "import", "Import", tooltip="Add the cards to the collection"),
        Binding("ctrl+u", "update", "Update", tooltip="Make the counts those of the edited file"),
        Binding("A", "accept", "Accept", tooltip="Accept the guess, and go to the next doubt"),
        Binding("slash", "find", "Find", tooltip="Find the card among all the cards"),
        Binding("x", "leave_out", "Leave out", tooltip="Leave these rows out, or put them back"),
        Binding("f5", "read_again", "Read again", tooltip="Read the file again after an edit"),
        Binding("at", "owner", "Owner of the cards whose rows name none", show=False),
        Binding("ctrl+o", "open", "Open another file", show=False),
    ]

    def __init__(self, path: Path | None = None) -> None:
        super().__init__("Import a collection")
        self._source = None if path is None else Source(path)
        self._preview: Preview | None = None
        self._settled: dict[str, Printing] = {}
        """Choices by the rows' own words, so that they outlast reading the file again."""
        columns = [
            Column(width=1),
            Column("Row", 9),
            Column("Copies", 6, right=True),
            Column("The file says"),
            Column("Read as"),
        ]
        self._rows: RowList[RowGroup] = RowList(
            columns, self._cells, empty="Press ctrl+o to open a file.", classes="panel fill"
        )

    def body(self) -> ComposeResult:
        with Horizontal(classes="row"):
            yield Static(id="summary")
            yield Button("Open…", action="screen.open")
            yield Button("Update…", action="screen.update")
            yield Button("Import", "primary", action="screen.import")
        with Horizontal(classes="fill"):
            with Vertical(id="review"):
                yield self._rows
                with VerticalScroll(id="doubt", classes="panel", can_focus=False):
                    yield Static(_FILES)
                with VerticalScroll(id="remarks", classes="panel") as remarks:
                    remarks.border_title, remarks.display = "Notes", False
                    yield Static()
            yield CardView(classes="aside")

    def on_mount(self) -> None:
        self.call_after_refresh(self.action_read_again)

    def action_open(self) -> None:
        choices: list[Path | str] = [*known.recent_paths(self.workspace)]
        if choices:
            question = Choose(
                "Import which file?",
                [_ANOTHER, *choices],
                _file_cells,
                columns=(Column(width=28), Column()),
            )
            self.ask(question, self._open)
        else:
            self._open(_ANOTHER)

    def _open(self, choice: Path | str) -> None:
        if isinstance(choice, Path):
            self._read(Source(choice))
        else:
            self.ask(AskPath("Import a collection", hint=_FILES), self._open)

    def action_owner(self) -> None:
        if (source := self._source) is None:
            raise UserError("Open a file first.")
        hint = "For the rows that name no owner. Blank is the shared box."
        question = AskText("Whose cards are these?", source.owner, hint=hint, check=parse_owner)
        self.ask(question, lambda owner: self._read(replace(source, owner=owner)))

    def action_read_again(self) -> None:
        if self._source is None:
            self.action_open()
        else:
            self._read(self._source)

    def _read(self, source: Source) -> None:
        workspace = self.workspace

        def work(watch: Watch) -> Preview | SeveralSheets:
            try:
                return reading.read(workspace, source)
            except SeveralSheets as several:
                return several

        self.run_job(f"Reading {source.path.name}", work, lambda found: self._take(source, found))

    def _take(self, source: Source, found: Preview | SeveralSheets) -> None:
        if isinstance(found, SeveralSheets):
            choices = [*((name,) for name in found.names), found.names]
            question = Choose(
                "Which sheet lists cards that you own?",
                choices,
                lambda names: (names[0] if len(names) == 1 else "All of them",),
            )
            self.ask(question, lambda names: self._read(replace(source, sheets=names)))
            return
        if self._source is None or source.path != self._source.path:
            self._settled.clear()
        self._source, self._preview = source, found
        self._show(found)
        if found.has_blank_counts:
            blanks = Choose("What does a blank count mean?", [*_BLANKS], lambda n: (_BLANKS[n],))
            self.ask(blanks, lambda count: self._read(replace(source, blank_count=count)))

    def _show(self, preview: Preview) -> None:
        """Lines keep their places as they are settled, so that nothing jumps."""
        items: list[RowGroup | Heading] = []
        for status, title in _SECTIONS.items():
            if groups := preview.having(status):
                items += (Heading(f"{title}: {counted(preview.row_count(status), 'row')}"), *groups)
        for group in preview.groups:
            if group.written in self._settled and not group.faulty:
                group.settle(self._settled[group.written])
        self._rows.border_title = plain(f"{preview.name} ({preview.layout})")
        self._rows.show(items, keep=False)
        repeat = importing.repeat_warning(self.workspace, preview)
        notes = (
            [plain(f"{repeat} Press i to see what has changed.", "bold yellow")] if repeat else []
        )
        notes += map(plain, preview.remarks)
        self.query_one("#remarks").display = bool(notes)
        self.query_one("#remarks Static", Static).update(plain("\n").join(notes))
        self._show_summary(preview)

    def _show_summary(self, preview: Preview) -> None:
        doubts = (
            plain(f"{_MARKS[status][0]} {count:,} {words.lower()}", _MARKS[status][1])
            for status, words in _SECTIONS.items()
            if status != "ready" and (count := preview.row_count(status))
        )
        self.query_one("#summary", Static).update(plain(preview.summary, "bold"))
        self._rows.border_subtitle = plain("  ").join(doubts)

    def _cells(self, group: RowGroup) -> tuple[Cell, ...]:
        others = len(group.numbers) - 1
        row = f"{group.place.number}{f' +{others}' if others else ''}"
        if group.status == "left out":
            outcome = plain("Left out", "dim")
        elif group.printing is None:
            outcome = plain(group.doubt, "red")
        else:
            outcome = plain(card_label(group.printing))
        return plain(*_MARKS[group.status]), row, f"{group.copies or ''}", group.written, outcome

    @on(RowList.Highlighted)
    def _explain(self) -> None:
        if (group := self._rows.current) is None or self._preview is None:
            return
        if group.status in ("bad", "doubtful"):
            detail = group.doubt[0].upper() + group.doubt[1:]
            detail += "" if group.faulty else " Enter chooses the card, and x leaves the row out."
        elif group.status == "left out":
            detail = "Left out. Press x to put it back."
        else:
            detail = self._preview.described(group)
        self.query_one("#doubt").border_title = plain(group.where)
        self.query_one("#doubt Static", Static).update(plain(detail))
        self.query_one(CardView).show(group.printing)

    def _current(self) -> RowGroup:
        if (group := self._rows.current) is None:
            raise UserError("Open a file first.")
        return group

    def _choosable(self) -> RowGroup:
        if (group := self._current()).faulty:
            raise UserError("Mend this row in the file and press F5, or press x to leave it out.")
        return group

    def action_accept(self) -> None:
        if (group := self._choosable()).printing is None:
            self.action_choose()
        else:
            self._settle(group, group.printing)

    @on(RowList.Selected)
    def action_choose(self) -> None:
        group = self._choosable()
        self._pick(group, [*dict.fromkeys(group.candidates)] or None)

    def action_find(self) -> None:
        self._pick(self._choosable(), None)

    def _pick(self, group: RowGroup, among: Sequence[Printing] | None) -> None:
        query = group.printing.name if group.printing and among is None else ""
        dialog = PickCard(
            f'Which is "{group.written}"?', query, among=among, current=group.printing
        )
        self.ask(dialog, lambda printing: self._settle(group, printing))

    def _settle(self, group: RowGroup, printing: Printing) -> None:
        self._settled[group.written] = printing
        group.settle(printing)
        self._move_on()

    def action_leave_out(self) -> None:
        group = self._current()
        self._settled.pop(group.written, None)
        group.toggle_left_out()
        self._move_on(stay=group.status != "left out")

    def _move_on(self, *, stay: bool = False) -> None:
        """To the next line that is still in doubt, if there is one."""
        items, here = self._rows.items, self._rows.cursor
        doubts = (
            place
            for place in (*range(here, len(items)), *range(here))
            if isinstance(item := items[place], RowGroup) and item.status in ("bad", "doubtful")
        )
        self._rows.move_to(here if stay else next(doubts, here))
        if self._preview:
            self._show_summary(self._preview)

    def _ready(self) -> Preview:
        if (preview := self._preview) is None:
            raise UserError("Open a file first.")
        if not any(preview.accepted()):
            raise UserError("No row is ready to import.")
        return preview

    def action_import(self) -> None:
        preview = self._ready()
        if importing.repeat_warning(self.workspace, preview):
            self.action_update()
        elif warnings := _left_out(preview):
            question = Confirm(f"Import {preview.summary}?", warnings[0], "Import")
            self.ask(question, lambda _: self._store(preview, "add"))
        else:
            self._store(preview, "add")

    def action_update(self) -> None:
        workspace, preview = self.workspace, self._ready()

        def work(watch: Watch) -> tuple[Plan, str]:
            warning = importing.repeat_warning(workspace, preview)
            return importing.plan(workspace, preview, "update"), warning

        def show(found: tuple[Plan, str]) -> None:
            plan, warning = found
            notes = [warning, *plan.notes] if warning else [plan.basis, *plan.notes]
            adding = counted(preview.copies, "copy", "copies")
            dialog = UpdateDialog(plan, [*notes, *_left_out(preview)], adding)
            self.ask(dialog, lambda mode: self._store(preview, mode))

        self.run_job("Comparing the file with the collection", work, show)

    def _store(self, preview: Preview, mode: Mode) -> None:
        # Not a job: a write cannot be cancelled, and its result must not arrive unseen.
        entry, plan = importing.store(self.workspace, preview, mode, skip_bad=True)
        done = f"{entry.description}." if entry else "The collection is as the file has it."
        self.notify("\n".join((done, *plan.notes)))
        self._preview = None
        self.call_later(self.action_back)


def _file_cells(choice: Path | str) -> tuple[Cell, Cell]:
    return (
        (choice.name, plain(str(choice.parent), "dim"))
        if isinstance(choice, Path)
        else (choice, "")
    )


def _left_out(preview: Preview) -> list[str]:
    bad = preview.row_count("bad")
    return [f"{counted(bad, 'row')} that could not be understood will be left out."] if bad else []
