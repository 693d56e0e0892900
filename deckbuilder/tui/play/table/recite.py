"""Asking for a verse, as an opponent would."""

from rich.text import Text
from textual import on
from textual.app import ComposeResult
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

    def __init__(self, reference: str) -> None:
        super().__init__(f"Recite {reference}", confirm="I said it", classes="form")
        self._reference = reference
        self._unchecked = reciting.can_check(reference)

    def body(self) -> ComposeResult:
        how = "type it to have it checked" if self._unchecked else "type it"
        yield Static(plain(f"Say {self._reference} aloud, or {how}."), classes="hint")
        yield Input(placeholder="The verse, then Enter")
        yield Static(id="verdict")

    def buttons(self) -> ComposeResult:
        confirm, cancel = super().buttons()
        yield from (confirm, Button("I forgot it", id="forgot"), cancel)

    def answer(self) -> bool:
        return True

    @on(Input.Submitted)
    def check(self, event: Input.Submitted) -> None:
        event.prevent_default()
        if not (self._unchecked and event.value.strip()):
            self.action_confirm()
            return
        self._unchecked = False
        recited = reciting.check(self._reference, event.value)
        self.query_one("#verdict", Static).update(_verdict(recited))
        self.query_one("#confirm", Button).label = (
            "Weaken it" if recited.enough else "I had it right"
        )
        self.query_one("#confirm" if recited.enough else "#forgot").focus()

    @on(Button.Pressed, "#forgot")
    def forgot(self) -> None:
        self.finish(lambda: False)


def _verdict(recited: reciting.Recited) -> Text:
    if recited.share == 1:
        return Text("\nWord for word. Well done!", "bold green")
    praise = ("Well remembered!", "bold green") if recited.enough else ("A good try.", "bold")
    verse = Text(" ").join(plain(word, "" if said else "underline") for word, said in recited.words)
    remark = (
        f"That is the {recited.translation}, with the words that you left out underlined. "
        "Your card may put it differently, and the card is what counts."
    )
    return Text.assemble("\n", praise, "\n", verse, "\n", (remark, "dim"))
