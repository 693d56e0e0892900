"""Choosing a file or a folder, by typing or by browsing."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import ClassVar, Literal

import platformdirs
from rich.highlighter import Highlighter
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Input, Static

from deckbuilder.drawing.text import plain, safe
from deckbuilder.model.errors import UserError
from deckbuilder.tui.dialogs.base import Dialog
from deckbuilder.tui.widgets.choices import Choices
from deckbuilder.tui.widgets.rows import Column, RowList

_UP = os.pardir + os.sep
_CONFIRM = {"open": "Open", "save": "Save", "folder": "Use this"}


class _Printable(Highlighter):
    """A file's name may hold anything. The box must keep that, and must not show it."""

    def highlight(self, text: Text) -> None:
        text.plain = "".join(char if safe(char) == char else "?" for char in text.plain)


class AskPath(Dialog[Path]):
    """`open` wants a file, and `folder` a folder or a file. `save` asks before it gives a file
    that exists, so the caller may then overwrite it."""

    HELP = """Choosing a file

    Type or paste a path, or browse: Down goes to the list, and Enter or a click opens a folder
    or picks a file.
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("down", "browse", "Browse", show=False)]
    _last_folder: ClassVar[Path | None] = None

    def __init__(
        self,
        title: str,
        mode: Literal["open", "save", "folder"] = "open",
        name: str = "",
        *,
        hint: str = "",
        check: Callable[[Path], object] | None = None,
    ) -> None:
        super().__init__(title, confirm=_CONFIRM[mode], check=check, classes="large")
        self._mode, self._hint = mode, hint
        self._folder = AskPath._last_folder or Path.cwd()
        self._warned: Path | None = None
        self._tried = ""
        start = os.path.join(self._folder, name)  # noqa: PTH118 (keeps a last separator)
        self._input = Input(start, highlighter=_Printable(), select_on_focus=False)
        self._rows: RowList[str] = RowList([Column()], _cells, one_click=True)

    def body(self) -> ComposeResult:
        if self._hint:
            yield Static(plain(self._hint), classes="hint")
        yield self._input
        yield Choices()
        yield self._rows

    def on_mount(self) -> None:
        self._input.action_end()
        places = {
            "Home": Path.home(),
            "Desktop": platformdirs.user_desktop_path(),
            "Documents": platformdirs.user_documents_path(),
            "Downloads": platformdirs.user_downloads_path(),
        }
        links = [
            (Text(n, "blue"), partial(self._go_to, p)) for n, p in places.items() if p.is_dir()
        ]
        self.query_one(Choices).show([(Text("Go to:", "dim"), None), *links])

    def on_input_changed(self) -> None:
        folder, start = os.path.split(self._typed())
        self._folder = Path(folder)
        names = _listing(self._folder)
        if self._mode != "save":
            names = [name for name in names if name.casefold().startswith(start.casefold())]
        hidden = start.startswith(".")
        self._rows.show([_UP, *(n for n in names if hidden or not n.startswith("."))], keep=False)
        if self._input.value != self._tried:  # A click fills the box, and tries the file at once.
            self.show_problem("")

    def on_row_list_selected(self, event: RowList.Selected) -> None:
        path = os.path.abspath(self._folder / event.item)  # noqa: PTH100 (links are not followed)
        if event.item.endswith(os.sep):
            self._go_to(Path(path))
            return
        self._input.value = path
        self._input.action_end()
        if self._mode == "open":
            self.action_confirm()

    def _go_to(self, folder: Path) -> None:
        kept = os.path.split(self._typed())[1] if self._mode == "save" else ""
        self._input.value = os.path.join(folder, kept)  # noqa: PTH118
        self._input.action_end()

    def action_browse(self) -> None:
        self._rows.focus()

    def answer(self) -> Path:
        self._tried = self._input.value
        if not (typed := self._typed()):
            raise UserError("Type a path, or choose from the list.")
        path = Path(typed).absolute()
        exists, is_folder = os.path.exists(path), os.path.isdir(path)  # noqa: PTH110, PTH112
        if is_folder and self._mode != "folder":
            raise UserError("That is a folder. Name a file in it.")
        if not exists and self._mode != "save":
            raise UserError(f"There is nothing at {path}.")
        if exists and self._mode == "save" and path != self._warned:
            self._warned = path
            raise UserError(f"{path.name} exists. Save again to replace it.")
        AskPath._last_folder = path.parent
        return path

    def _typed(self) -> str:
        """A file dropped on a terminal arrives in quotes."""
        return os.path.expanduser(self._input.value.strip().strip("\"'"))  # noqa: PTH111


def _cells(name: str) -> tuple[Text]:
    return (plain("↑ Up one folder" if name == _UP else name, "blue" * name.endswith(os.sep)),)


def _listing(folder: Path) -> list[str]:
    """Folders first, each ending in a separator."""
    try:
        with os.scandir(folder) as entries:
            names = [entry.name + os.sep * entry.is_dir() for entry in entries]
    except (OSError, ValueError):
        return []
    return sorted(names, key=lambda name: (not name.endswith(os.sep), name.casefold()))
