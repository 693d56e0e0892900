"""Asking what goes on a PDF, and where a file should go."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from textual.app import ComposeResult
from textual.widgets import Input, Select

from deckbuilder.drawing.text import safe
from deckbuilder.services.decks.exporting import Options, require_extension
from deckbuilder.tui.dialogs.base import Dialog
from deckbuilder.tui.dialogs.forms import field, tell
from deckbuilder.tui.dialogs.path import AskPath
from deckbuilder.tui.page import Page

_PAPER, _EVENT = "paper", "event"
"""Settings, which rarely change from one sheet to the next."""
_PAPERS = (("US Letter", "letter"), ("A4", "a4"))
_CARDS = (("Every card", False), ("Only those that I lack", True))


class AskPrinting(Dialog[Options]):
    """The paper, and whichever of the player, the event and the missing cards are asked for."""

    def __init__(
        self, title: str, *, player: str | None = None, event: bool = False, missing: bool = False
    ) -> None:
        super().__init__(title, confirm="Next", classes="form")
        self._player = None if player is None else Input(safe(player))
        self._event = Input() if event else None
        self._cards = Select(_CARDS, allow_blank=False) if missing else None
        self._paper = Select(_PAPERS, allow_blank=False)

    def body(self) -> ComposeResult:
        if self._player is not None:
            yield from field("Player", self._player, "Leave it blank to write it in by hand.")
        if self._event is not None:
            yield from field("Event", self._event)
        if self._cards is not None:
            yield from field("Cards", self._cards)
        yield from field("Paper", self._paper)

    def on_mount(self) -> None:
        self._paper.value = self.workspace.setting(_PAPER) or "letter"
        if self._event is not None:
            self._event.value = safe(self.workspace.setting(_EVENT) or "")
        if self._player is None and self._event is None:
            self.query_one("#confirm").focus()

    def answer(self) -> Options:
        player, event = ("" if b is None else b.value.strip() for b in (self._player, self._event))
        self.workspace.set_setting(_PAPER, paper := str(self._paper.value))
        if self._event is not None:
            self.workspace.set_setting(_EVENT, event)
        missing = self._cards is not None and self._cards.value is True
        return Options(paper, player=player, event=event, missing=missing)


def save_file(
    page: Page, name: str, extension: str, write: Callable[[Path], Sequence[str]]
) -> None:
    """Ask for the path. `write` gives back any notes."""

    def save(path: Path) -> None:
        page.run_job(
            f"Writing {path.name}",
            lambda watch: write(path),
            lambda notes: tell(page, f"Saved {path}", notes),
        )

    def check(path: Path) -> None:
        require_extension(path, extension, "This")

    stem = re.sub(r'[\\/:*?"<>|]+', " ", name).strip(" .") or "deck"
    page.ask(AskPath("Save as", "save", stem + extension, check=check), save)
