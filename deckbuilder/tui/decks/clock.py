"""The open deck's clock and the advice on its powers, kept up to date in the background."""

import math
from collections.abc import Callable, Hashable
from typing import NamedTuple

from rich.text import Text

from deckbuilder.model.deck import Deck
from deckbuilder.model.simulation import PlayOptions, Watch
from deckbuilder.model.verdict import Verdict
from deckbuilder.model.views import Report
from deckbuilder.services.decks import powers
from deckbuilder.services.decks.powers import PowerAdvice
from deckbuilder.services.errors import PLAIN_ERRORS
from deckbuilder.services.play import simulations
from deckbuilder.tui.widgets.base import AppWidget

BATCHES = (250, 4000)
"""Games for a rough answer at once, and then for a steady one."""
SEED = 1
"""Always the same, so that the same cards always show the same clock."""


class _Reading(NamedTuple):
    turns: float
    margin: float


class Clock:
    """Only a deck of legal size is played: a smaller one draws its best cards too often."""

    def __init__(
        self, owner: AppWidget, show: Callable[[Text], None], advised: Callable[[], None]
    ) -> None:
        self.advice: PowerAdvice | None = None
        self._owner, self._show, self._advised = owner, show, advised
        self._race: Hashable = None
        self._cards: Hashable = None
        self._before: _Reading | None = None
        self._latest: _Reading | None = None
        self._game_has_one = True

    def follow(self, deck: Deck | None, verdict: Verdict | None) -> None:
        race = deck and (deck.key, deck.format)
        cards = deck and (race, tuple((e.printing, e.count, e.zone) for e in deck.counted))
        if cards == self._cards or not self._game_has_one:
            return
        if race != self._race:
            self._latest = None
        self._race, self._cards, self._before, self.advice = race, cards, self._latest, None
        self._owner.workers.cancel_group(self._owner, "clock")
        if deck is None or verdict is None:
            self._show(Text())
        elif not verdict.legal_size:
            self._show(Text("No clock until the size is legal", "dim"))
        else:
            was = f"{self._before.turns:.2f} " if self._before else ""
            self._show(Text(f"Clock {was}…", "dim"))
            self._owner.call_after_refresh(self._play, deck, cards, BATCHES)

    def _play(self, deck: Deck, cards: Hashable, batches: tuple[int, ...]) -> None:
        if cards != self._cards:
            return
        workspace, pool = self._owner.workspace, self._owner.pool
        games, *later = batches

        def play(watch: Watch) -> Report:
            most = min(games, workspace.game.simulator().default_games("default"))
            return simulations.goldfish(workspace, deck, PlayOptions(), most, SEED, pool, watch)

        def played(report: Report) -> None:
            if (turns := report.data.get("clock")) is None:
                self._game_has_one = "clock" in report.data  # If so, only this deck has none.
                self._show(Text())
                return
            if report.data.get("win_rate") == 0:
                self._latest, later[:] = None, []
                self._show(Text("No clock yet: it never wins", "dim"))
            else:
                low, high = report.data["clock_ci95"]
                self._latest = _Reading(turns, (high - low) / 2)
                self._show(_line(self._latest, self._before, final=not later))
            if later:
                self._play(deck, cards, tuple(later))
            elif workspace.game.power_demand(deck):
                self._owner.in_background(
                    lambda watch: powers.advise(workspace, deck, pool, watch),
                    self._take_advice,
                    group="clock",
                )

        self._owner.in_background(play, played, group="clock", failed=self._failed)

    def _take_advice(self, advice: PowerAdvice | None) -> None:
        self.advice = advice
        if advice:
            self._advised()

    def _failed(self, error: Exception) -> None:
        """A deck that cannot be played is no cause for alarm."""
        self._latest = None
        self._show(Text("No clock yet", "dim"))
        if not isinstance(error, PLAIN_ERRORS):
            self._owner.app.report(error)


def _line(now: _Reading, before: _Reading | None, *, final: bool) -> Text:
    margin = f" ±{now.margin:.2f} {'turns' if final else '…'}"
    line = Text.assemble("Clock ", (f"{now.turns:.2f}", "bold"), (margin, "dim"))
    if before is None:
        return line
    change = now.turns - before.turns
    if abs(change) <= math.hypot(now.margin, before.margin):  # Chance alone could do as much.
        return line.append(f"  ≈ was {before.turns:.2f}", "dim")
    if change < 0:
        return line.append(f"  ▼ {-change:.2f} faster", "green")
    return line.append(f"  ▲ {change:.2f} slower", "red")
