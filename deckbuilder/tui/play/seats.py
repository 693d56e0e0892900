"""Choosing a deck and a player for each seat."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Label, Select

from deckbuilder.drawing.text import plain
from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import UserError
from deckbuilder.services import decks
from deckbuilder.tui.widgets.base import AppWidget

_STRENGTHS = {"default": "normal", "lookahead": "strong"}

Taken = Sequence[tuple[int | None, str]]
"""Each seat's deck key and player."""


class Seats(Vertical, AppWidget):
    def __init__(self, titles: Sequence[str], players: Mapping[str, str], taken: Taken) -> None:
        """`players` gives the words for each. A first seat's player that is not one is fixed."""
        super().__init__()
        self._titles, self._players, self._taken = titles, players, taken
        self._rows: list[tuple[Select[Any], Select[str]]] = []

    def compose(self) -> ComposeResult:
        names = decks.names(self.workspace)
        choices = [(plain(name), key) for key, name in names.items()]
        players = [(words, player) for player, words in self._players.items()]
        for at, title in enumerate(self._titles):
            key, player = self._taken[at] if at < len(self._taken) else (None, "default")
            value = key if key in names else Select.NULL
            deck = Select(choices, prompt="Nobody", allow_blank=at > 0, value=value)
            known = player if player in self._players else Select.NULL
            who = Select(players, allow_blank=False, value=known, classes="player")
            who.display = player in self._players
            self._rows.append((deck, who))
            yield Horizontal(Label(title), deck, who, classes="row field")

    def on_select_changed(self) -> None:
        for deck, who in self._rows:
            who.visible = deck.selection is not None

    def chosen(self) -> tuple[list[Deck], list[str]]:
        """The decks and players of the seats that are taken."""
        taken = [(deck.selection, who) for deck, who in self._rows if deck.selection is not None]
        found = [deck for key, _ in taken if (deck := decks.by_key(self.workspace, key))]
        if len(found) < len(taken):
            raise UserError("One of those decks has been deleted.")
        return found, [str(who.selection) for _, who in taken]


def computer_players(policies: Iterable[str]) -> dict[str, str]:
    return {policy: f"Computer: {_STRENGTHS.get(policy, policy)}" for policy in policies}


def rival_of(key: int | None, names: Mapping[int, str]) -> int | None:
    """A deck to suggest as an opponent."""
    return next((other for other in names if other != key), key)
