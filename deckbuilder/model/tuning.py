"""What a game supplies so that its decks can be compared, tuned and built."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from deckbuilder.model.printing import Printing
from deckbuilder.model.simulation import Totals
from deckbuilder.model.views import Chart

Lineup = tuple[Printing, ...]
"""A deck's cards by slot, with those that are not shuffled first. A seed puts a slot in the same
place whichever card it holds, so two lineups that differ in one slot play nearly the same games."""

Figures = Mapping[str, Any]
"""The JSON of a goldfish report, or what `Tuner.duel_figures` gives."""

Duels = Sequence[tuple[float, Figures]]
"""A deck's figures against each rival, after that rival's share of the field."""

SEEKER, SINNIES = "seeker", "sinnies"
"""The two of `Tuner.groups` that the commands have options for."""


class Quota(NamedTuple):
    """A limit on the copies of all the cards that share its key."""

    key: str
    most: int
    rule: str
    """The limit in words."""


class Promise(NamedTuple):
    """A guess at the turns that one copy of a card saves, before any game is played."""

    value: float
    doubt: float
    """The standard deviation of the guess."""


@dataclass(frozen=True, slots=True)
class Move:
    """Cards that leave and enter a deck together. Each takes the slot of its counterpart."""

    out: tuple[Printing, ...] = ()
    into: tuple[Printing, ...] = ()

    @property
    def swaps(self) -> int:
        return max(len(self.out), len(self.into))


class Stopwatch(Protocol):
    """All that comparing two decks takes: the clock of each numbered game.

    It holds no state, and pickles. A plan is one that the game's simulator prepared.
    """

    def record(self, plan: Any, seed: int, games: range) -> tuple[bytes, Totals]:
        """Each game's contribution to the clock, and the simulator's counters for those games."""

    def piles(self, plan: Any) -> tuple[Lineup, ...]:
        """The cards of each pile that is shuffled. Raises UserError for a deck with no clock."""

    def with_piles(self, plan: Any, piles: Sequence[Lineup]) -> Any:
        """The same plan, with each pile's cards in other slots."""

    def curves(self, decks: Mapping[str, Figures]) -> tuple[Chart, ...]:
        """The curves of several decks, by name, drawn over each other."""


class Tuner(Stopwatch, Protocol):
    """What searching for a better deck takes besides.

    It judges cards for a goldfish, and the one that `opposed` gives judges them for a duel: a game
    against one rival.
    """

    sizes: range
    """The legal sizes of a deck."""
    usual_clock: float
    """That of the decks for which promises are made."""
    groups: Mapping[str, str]
    """The groups of cards that a goldfish cannot value: a title for each name."""
    unvalued: Mapping[str, str]
    """Those of them that this tuner's games cannot value."""
    seeker_title: str
    sinnie_title: str
    usual_sinnies: int

    def opposed(self) -> "Tuner": ...

    # Playing

    def lineup(self, plan: Any) -> Lineup:
        """The cards that a plan plays, which leaves out a spare Truth Seeker."""

    def with_lineup(self, plan: Any, lineup: Lineup) -> Any:
        """The same plan for other cards. It must be cheap, since a search makes thousands."""

    def clocks(self, plan: Any, seed: int, games: range) -> bytes:
        """Each game's contribution to the clock."""

    def lags(self, plan: Any, rival: Any, seed: int, games: range) -> Sequence[float]:
        """By about how many turns the plan trailed in each duel. It says more than a win does."""

    def record_duels(self, plan: Any, rival: Any, seed: int, games: range) -> tuple[bytes, Totals]:
        """A one for each duel that the plan won, and counters for `duel_figures`."""

    def duel_figures(self, plan: Any, rival: Any, games: int, totals: Totals) -> Figures: ...

    # Choosing cards

    def quotas(self, card: Printing) -> tuple[Quota, ...]:
        """The limits that the rules put on a card."""

    def group(self, card: Printing) -> str:
        """Which of `groups` a card belongs to, or nothing."""

    def can_help(self, card: Printing) -> bool:
        """Whether it does anything in this tuner's games."""

    def promises(self, lineup: Lineup, cards: Sequence[Printing]) -> dict[str, Promise]:
        """By version, for each of the cards as a member of this lineup."""

    def powers(self, cards: Sequence[Printing]) -> list[Printing]:
        """Those of the cards that only pay for others, and that a deck may hold any number of."""

    def foundations(self, start: Lineup, cards: Sequence[Printing]) -> list[Lineup]:
        """Different sets of these cards to add to a start, before the rest is chosen to suit.

        There is always one, and the likeliest come first. They need not be within any limit.
        """

    # Explaining

    def reason(self, move: Move, before: Figures, after: Figures) -> str:
        """Why a move helped, from the figures of the deck without it and with it."""

    def pooled(self, duels: Duels) -> Figures:
        """The figures against a whole field, which `reason` and `wasted` take as a goldfish's."""

    def wasted(self, figures: Figures) -> dict[str, float]:
        """By version, the share of the copies that left the hand which were discarded unused."""

    def threats(self, duel: Figures) -> tuple[str, list[tuple[Printing, str]]]:
        """How the duels were lost, and the rival's cards that did most, each with what it did."""
