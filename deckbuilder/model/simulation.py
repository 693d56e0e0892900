"""The contract between a game's simulators and the code that runs batches of games."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import Cancelled
from deckbuilder.model.printing import Printing
from deckbuilder.model.views import Report

Totals = dict[str, list[int]]
"""Counters over games. They are integers, and add place by place, so batches merge exactly."""


@dataclass(frozen=True, slots=True)
class PlayOptions:
    """How to play a deck. A game refuses the options that mean nothing to it."""

    seeker: Printing | None = None
    second: bool = False
    policy: str = "default"
    against: Deck | None = None
    settings: Mapping[str, str] = field(default_factory=dict, hash=False)
    """The game's own settings, from `--set NAME=VALUE`."""


@dataclass(frozen=True, slots=True)
class Setup:
    """A deck made ready to play."""

    plan: Any
    """All that a worker process needs, as data that pickles."""
    notes: tuple[str, ...] = ()
    """What the player should be told, such as which of two Truth Seekers was used."""


class Simulator(Protocol):
    """Game `i` of a seed is always the same game, however a batch is split.

    A simulator holds no state, and pickles.
    """

    policies: tuple[str, ...]
    options: frozenset[str]
    """Which of `seeker`, `second` and `against` it takes."""

    def default_games(self, policy: str) -> int:
        """A batch that takes a few seconds."""
        return 10_000

    def prepare(self, deck: Deck, options: PlayOptions) -> Setup:
        """Raises UserError for a deck or option that cannot be played."""

    def play(self, plan: Any, seed: int, games: range) -> Totals: ...

    def report(self, plan: Any, seed: int, games: int, totals: Totals) -> Report: ...

    def log(self, plan: Any, seed: int, game: int) -> list[str]:
        """One game, move by move."""

    def hand(self, plan: Any, seed: int) -> list[Printing]:
        """The opening hand of the seed's first game."""


@dataclass(frozen=True, slots=True)
class MatchOptions:
    """How to play several decks against each other. Seats are the decks' places, from 0."""

    policies: tuple[str, ...]
    """One for each seat."""
    first: int | None = None
    """The seat that starts every game. None takes each seat in turn."""
    settings: Mapping[str, str] = field(default_factory=dict, hash=False)

    def first_seat(self, game: int) -> int:
        return game % len(self.policies) if self.first is None else self.first


class MatchSimulator(Protocol):
    """Game `i` of a seed is always the same game. It holds no state, and pickles."""

    policies: tuple[str, ...]
    most_seats: int
    endings: Mapping[str, str]
    """The ways to win: each one's JSON key, and the words that follow "won", as `on points`."""

    def default_games(self, policy: str) -> int:
        """A batch that takes a few seconds, with this policy in every seat."""
        return 2_000

    def prepare(self, decks: Sequence[Deck], options: MatchOptions) -> Setup:
        """The decks share a format and differ in name, and the options have been checked.

        Raises UserError for a deck that cannot be played.
        """

    def play(self, plan: Any, seed: int, games: range) -> Totals:
        """A `Scoreboard`'s totals, with any counters of the game's own."""

    def details(self, plan: Any, games: int, totals: Totals) -> Report:
        """The facts, notes, charts, tables and data that the game adds to the match report.

        The data has at least `target`, `not_played` and `engine`.
        """

    def log(self, plan: Any, seed: int, game: int) -> list[str]:
        """One game, move by move."""


class Scoreboard:
    """Who won each game of a match and how, who went first, and how long it took."""

    def __init__(self, seats: int, endings: Iterable[str], totals: Totals | None = None) -> None:
        """Empty, or as a batch's totals have it."""
        self._seats, self._endings = seats, list(endings)
        self.totals: Totals = totals or {
            "endings_by_winner": [0] * seats * len(self._endings),
            "winners_by_first": [0] * seats * (seats + 1),
            "last_round": [],
        }

    def record(self, first: int, winner: int | None, ending: str, rounds: int) -> None:
        """A draw has no winner, and its ending is not read."""
        seats, totals = self._seats, self.totals
        totals["winners_by_first"][first * (seats + 1) + (seats if winner is None else winner)] += 1
        if winner is not None:
            place = winner * len(self._endings) + self._endings.index(ending)
            totals["endings_by_winner"][place] += 1
        totals["last_round"] += [0] * (rounds + 1 - len(totals["last_round"]))
        totals["last_round"][rounds] += 1

    def wins(self, seat: int) -> dict[str, int]:
        """A seat's wins, by ending."""
        counts = self.totals["endings_by_winner"][seat * len(self._endings) :]
        return dict(zip(self._endings, counts, strict=False))

    def winners(self, first: int) -> Counter[int | None]:
        """Who won the games that a seat started. None counts the draws."""
        counts = self.totals["winners_by_first"][first * (self._seats + 1) :]
        return Counter(dict(zip([*range(self._seats), None], counts, strict=False)))

    @property
    def last_rounds(self) -> dict[int, int]:
        """How many games ended in each round."""
        return {round: games for round, games in enumerate(self.totals["last_round"]) if games}


@dataclass(frozen=True, slots=True)
class Watch:
    """How a long job reports its progress and learns that it should stop."""

    progress: Callable[[int, int], None] = lambda done, total: None
    cancelled: Callable[[], bool] = lambda: False

    def step(self, done: int, total: int) -> None:
        if self.cancelled():
            raise Cancelled
        self.progress(done, total)
