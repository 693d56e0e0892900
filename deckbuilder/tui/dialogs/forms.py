"""Asking for several values, or for a long text; and saying more than a message can hold."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.widget import Widget
from textual.widgets import Input, Label, Select, Static, TextArea

from deckbuilder.drawing.text import plain, safe
from deckbuilder.model.analyses import Parameter
from deckbuilder.tui.dialogs.base import Dialog
from deckbuilder.tui.remedies import worded


def field(label: str, control: Widget, help: str = "") -> Iterator[Widget]:
    yield Horizontal(Label(plain(label)), control, classes="row field")
    yield Static(plain(help), classes="field-help")


def choice(names: Mapping[Any, str], chosen: object, blank: str, id: str) -> Select[Any]:
    """One of some named values, or none."""
    value = chosen if chosen in names else Select.NULL
    return Select(
        [(plain(name), key) for key, name in names.items()], prompt=blank, value=value, id=id
    )


def parameter_fields(
    parameters: Sequence[Parameter], values: Mapping[str, str]
) -> Iterator[Widget]:
    for parameter in parameters:
        default = "needed" if parameter.default is None else parameter.default
        box = Input(safe(values.get(parameter.name, "")), default, name=parameter.name)
        yield from field(parameter.name.replace("-", " ").capitalize(), box, parameter.help)


def typed_values(form: Widget) -> dict[str, str]:
    """What the boxes of `parameter_fields` hold, without the blank ones."""
    return {box.name: text for box in form.query(Input) if box.name and (text := box.value.strip())}


class Form(Dialog[dict[str, str]]):
    def __init__(
        self, title: str, parameters: Sequence[Parameter], values: Mapping[str, str]
    ) -> None:
        super().__init__(title, confirm="OK", classes="form")
        self._parameters, self._values = parameters, values

    def body(self) -> ComposeResult:
        yield VerticalScroll(*parameter_fields(self._parameters, self._values), can_focus=False)

    def answer(self) -> dict[str, str]:
        return typed_values(self)


class AskLongText(Dialog[str]):
    def __init__(self, title: str, text: str, check: Callable[[str], object]) -> None:
        super().__init__(title, confirm="Save (ctrl+s)", check=check, classes="large")
        self._text = text

    def body(self) -> ComposeResult:
        yield TextArea(safe(self._text), classes="fill")

    def answer(self) -> str:
        typed = self.query_one(TextArea).text
        return self._text if typed == safe(self._text) else typed


class Notice(Dialog[None]):
    CANCEL = "Close"
    AUTO_FOCUS = "#cancel"

    def __init__(self, title: str, lines: Sequence[str]) -> None:
        super().__init__(title, classes="form")
        self._lines = lines

    def body(self) -> ComposeResult:
        yield VerticalScroll(Static(plain("\n".join(self._lines))))


def tell(page: Widget, done: str, notes: Sequence[str]) -> None:
    """Notes stay on the screen until they are read."""
    if notes:
        page.app.push_screen(Notice("Done", (done, "", *(f"· {worded(note)}" for note in notes))))
    else:
        page.notify(done)
