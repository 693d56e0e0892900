"""Asking for a verse, as an opponent would."""

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Button, Input, Static

from deckbuilder.drawing.text import plain
from deckbuilder.services.play import reciting
from deckbuilder.tui.dialogs.base import Dialog


class Recite(Dialog[bool]):
    """Answers whether the verse was said. The player always has the last word on that."""

    HELP = """Reciting

    Say the verse without looking at the card, and the Sinnie is weakened. You may try once a
    turn, and each verse once a game, whether or not you remember it.
    """
    CANCEL = "Not now"
    DEFAULT_CSS = "Recite #ask { margin-bottom: 1; }"

    def __init__(self, reference: str) -> None:
        super().__init__(f"Recite {reference}", confirm="I knew it", classes="form")
        self._reference = reference

    def body(self) -> ComposeResult:
        then = "Then press Enter to check it." if reciting.can_check() else "Your word is enough."
        with VerticalScroll(can_focus=False):
            yield Static(f"Say it aloud from memory, or type it. {then}", id="ask")
            yield Input(placeholder="The verse")
            yield Static(id="verdict")

    def buttons(self) -> ComposeResult:
        confirm, cancel = super().buttons()
        yield from (confirm, Button("I forgot it", id="forgot"), cancel)

    def answer(self) -> bool:
        return True

    @on(Input.Submitted)
    def check(self, event: Input.Submitted) -> None:
        """Enter alone never weakens, so that one pressed twice in the list skips no verse."""
        event.prevent_default()
        typed = event.value.strip()
        recited = reciting.check(self._reference, typed)
        self.query_one("#ask", Static).update(plain(f"You typed: {typed}" * bool(typed), "dim"))
        self.query_one("#ask").display, event.input.display = bool(typed), False
        self.query_one("#verdict", Static).update(_verdict(recited, bool(typed)))
        missed = typed and recited and not recited.enough
        self.query_one("#forgot" if missed else "#confirm").focus()

    @on(Button.Pressed, "#forgot")
    def forgot(self) -> None:
        self.finish(lambda: False)


def _verdict(recited: reciting.Recited | None, typed: bool) -> Text:
    if recited is None:
        return Text("The verse's words are not installed, so look at the card. Did you know it?")
    remark = "Your card may word it differently, or have only a part. The card is what counts."
    if not typed:
        heading = "Is this what you said?", "bold"
    elif recited.share == 1:
        heading, remark = ("Word for word. Well done!", "bold green"), ""
    elif recited.enough:
        heading = "Well remembered! The words that differ are underlined.", "bold green"
    else:
        heading = "A good try. The words that differ are underlined. Did you know it?", "bold"
    words = (plain(word, "underline" * (typed and not said)) for word, said in recited.words)
    source = f"{recited.translation}. {remark}", "dim"
    return Text.assemble(heading, "\n\n", Text(" ").join(words), "\n\n", source)
