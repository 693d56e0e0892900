"""What fresh games showed of a deck, and of the difference between two."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from deckbuilder.analysis.tuning.estimates import Estimate, difference, weighted
from deckbuilder.games.values import percent, share_interval
from deckbuilder.model.tuning import Figures, Lineup, Move, Tuner
from deckbuilder.model.views import Report

TOO_EASY = 0.9
"""A field that a deck beats more often than this no longer tells good decks apart."""


@dataclass(frozen=True, slots=True)
class Rival:
    name: str
    plan: Any
    share: float
    """Of the field, whose shares add up to one."""


@dataclass(frozen=True, slots=True)
class Matchup:
    rival: Rival
    wins: bytes
    """A one for each game won. A draw is not."""
    figures: Figures

    @property
    def win_rate(self) -> float:
        return sum(self.wins) / len(self.wins)

    def to_json(self) -> dict[str, Any]:
        return {
            "deck": self.rival.name,
            "win_rate": self.win_rate,
            "win_ci95": list(share_interval(sum(self.wins), len(self.wins))),
        }


@dataclass(frozen=True, slots=True)
class Gain:
    """Of one deck over another. It is judged by wins where there is a field."""

    turns: Estimate
    """Off the clock."""
    wins: Estimate | None
    against: Mapping[str, Estimate]
    """In the win rate against each rival."""

    @property
    def judged(self) -> Estimate:
        return self.wins or self.turns

    def __str__(self) -> str:
        return self.wins.percent if self.wins else str(self.turns)


@dataclass(frozen=True, slots=True)
class Measured:
    clocks: bytes
    report: Report
    """With the clocks: of the goldfish, which is played whatever the goal."""
    matchups: tuple[Matchup, ...] = ()

    @property
    def clock(self) -> float:
        return sum(self.clocks) / len(self.clocks)

    @property
    def games(self) -> int:
        """Those that it is judged by."""
        return sum(len(matchup.wins) for matchup in self.matchups) or len(self.clocks)

    @property
    def win_rate(self) -> float | None:
        return field_rate(self.matchups)[0] if self.matchups else None

    @property
    def win_ci95(self) -> list[float] | None:
        return field_rate(self.matchups)[1] if self.matchups else None

    def figures(self, tuner: Tuner) -> Figures:
        duels = [(matchup.rival.share, matchup.figures) for matchup in self.matchups]
        return tuner.pooled(duels) if duels else self.report.data

    def gain_over(self, other: "Measured") -> Gain:
        pairs = list(zip(self.matchups, other.matchups, strict=True))
        against = {own.rival.name: difference(own.wins, theirs.wins) for own, theirs in pairs}
        shares = [(own.rival.share, against[own.rival.name]) for own in self.matchups]
        wins = weighted(shares) if shares else None
        return Gain(difference(other.clocks, self.clocks), wins, against)

    def __str__(self) -> str:
        if not self.matchups:
            return f"Clock {self.clock:.2f} turns"
        rate, (low, high) = field_rate(self.matchups)
        return f"Wins {percent(rate)} against the field ({percent(low)} to {percent(high)})"


@dataclass(frozen=True, slots=True)
class Step:
    """A move, measured on games that had no part in choosing it."""

    move: Move
    gain: Gain
    reason: str
    forced: bool = False
    """By the rules or by the collection, whatever it gains."""
    missing: Lineup = ()
    """Of an upgrade: the cards coming in that the player has yet to get."""


def explained(tuner: Tuner, move: Move, before: Measured, after: Measured, rule: str = "") -> Step:
    reason = tuner.reason(move, before.figures(tuner), after.figures(tuner))
    return Step(move, after.gain_over(before), f"{rule}. {reason}" if rule else reason, bool(rule))


def field_rate(matchups: tuple[Matchup, ...]) -> tuple[float, list[float]]:
    """The weighted win rate, and Wilson's interval for as many even games as are as good."""
    rate = min(sum(each.rival.share * each.win_rate for each in matchups), 1.0)
    games = 1 / sum(each.rival.share**2 / len(each.wins) for each in matchups)
    return rate, list(share_interval(rate * games, games))
