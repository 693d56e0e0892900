"""Help for the panel that has the focus."""

from collections.abc import Iterator
from inspect import cleandoc
from typing import Any

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text
from textual import actions
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.screen import Screen
from textual.widgets import Static

from deckbuilder.drawing.text import plain
from deckbuilder.tui.dialogs.base import Dialog
from deckbuilder.tui.widgets.base import AppWidget

_EVERYWHERE = (
    ("tab", "Next panel"),
    ("? f1", "Help"),
    ("ctrl+p", "Find any command"),
    ("ctrl+t", "Light or dark"),
    ("ctrl+q", "Quit"),
)


class Help(Dialog[None]):
    """A widget's HELP is a title and paragraphs. A paragraph that is indented keeps its lines."""

    CANCEL = "Close"

    def __init__(self, screen: Screen[Any]) -> None:
        super().__init__("Help", classes="large")
        nodes = (screen.focused or screen).ancestors_with_self
        widgets = [node for node in nodes if isinstance(node, AppWidget)]
        topics = [_topic(widget.HELP) for widget in widgets if widget.HELP]
        self._view = Group(*topics[:1], _keys(widgets), Text(), *topics[1:])

    def body(self) -> ComposeResult:
        yield VerticalScroll(Static(self._view), classes="fill")


def _topic(help: str) -> Group:
    def paragraphs() -> Iterator[RenderableType]:
        for paragraph in rest:
            yield plain(paragraph if paragraph.startswith(" ") else " ".join(paragraph.split()))
            yield Text()

    title, *rest = cleandoc(help).split("\n\n")
    return Group(plain(" ".join(title.split()), "bold blue"), *paragraphs())


def _keys(widgets: list[AppWidget]) -> Group:
    keys: dict[str, list[str]] = {}
    taken = {key for names, _ in _EVERYWHERE for key in names.split()} | {"question_mark"}
    for widget in widgets:
        for key, binding in widget._bindings:
            scrolls = binding.action.startswith(("scroll", "page", "app.focus", "screen.copy"))
            offered = widget.check_action(*actions.parse(binding.action)[1:])
            if binding.description and offered and not (binding.system or scrolls or key in taken):
                taken.add(key)
                shown = widget.app.get_key_display(binding)
                keys.setdefault(binding.tooltip or binding.description, []).append(shown)
    table = Table.grid(padding=(0, 2, 0, 0))
    table.add_column(style="bold", justify="right")
    for what, names in keys.items():
        table.add_row(plain(" ".join(dict.fromkeys(names))), plain(what))
    for name, what in _EVERYWHERE:
        table.add_row(name, what)
    return Group(Text("Keys", "bold blue"), table)
