"""A question that only one game can answer."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Button, Static

from deckbuilder.drawing.text import plain
from deckbuilder.model.analyses import Analysis
from deckbuilder.model.deck import Deck
from deckbuilder.services import decks
from deckbuilder.services.errors import PLAIN_ERRORS
from deckbuilder.services.play import analyses
from deckbuilder.tui.decks.editor import Editor
from deckbuilder.tui.dialogs.forms import Form
from deckbuilder.tui.page import Page
from deckbuilder.tui.remedies import worded
from deckbuilder.tui.widgets.report import ReportView


def open_analysis(editor: Editor, analysis: Analysis) -> None:
    deck = editor.require_deck() if analysis.needs_deck else None
    editor.app.push_screen(AnalysisPage(analysis, deck))


class AnalysisPage(Page):
    HELP = """Analysis

    A question that belongs to this game. If it takes any details, change them to ask again.
    """
    AUTO_FOCUS = "ReportView"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("E", "edit", "Change the question")]

    def __init__(self, analysis: Analysis, deck: Deck | None) -> None:
        super().__init__(analysis.name.capitalize() + (f": {deck.name}" if deck else ""))
        self._analysis, self._deck = analysis, deck
        self._values: dict[str, str] | None = None
        self._view = ReportView()

    def body(self) -> ComposeResult:
        with Horizontal(classes="row toolbar"):
            if self._analysis.parameters:
                yield Button("Change the question…", action="screen.edit")
            yield Static(plain(self._analysis.summary), classes="hint")
        yield self._view

    def reload(self) -> None:
        if self._deck:
            self._deck = decks.by_key(self.workspace, self._deck.key or 0)
        if self._values is None and any(p.default is None for p in self._analysis.parameters):
            self._values = {}
            self._view.say("Press E to ask the question.")
            self.action_edit()
        else:
            self._answer(self._values or {})

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "edit" or bool(self._analysis.parameters)

    def action_edit(self) -> None:
        analysis = self._analysis
        self.ask(Form(analysis.summary, analysis.parameters, self._values or {}), self._answer)

    def _answer(self, values: dict[str, str]) -> None:
        self._values = values
        self._view.say("Working it out…")
        self.in_background(
            lambda watch: analyses.answer(self.workspace, self._analysis.name, self._deck, values),
            self._view.show,
            failed=self._refused,
        )

    def _refused(self, error: Exception) -> None:
        self._view.say(worded(error))
        if not isinstance(error, PLAIN_ERRORS):
            self.app.report(error)
