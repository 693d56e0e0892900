"""A game at the table: a deal, and the moves that every seat has made since."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from deckbuilder.model.deck import Deck
from deckbuilder.model.printing import Printing

PERSON = "person"
"""Plays a seat that no policy does."""


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    """Its deck's, made different from the other seats'."""
    player: str
    """`PERSON`, or a policy."""
    deck_key: int | None = None


@dataclass(frozen=True, slots=True)
class Deal:
    """All that decides a game but its moves. Nothing in it refers to the card data."""

    seats: tuple[Seat, ...]
    cards: tuple[tuple[Printing, ...], ...]
    """Each seat's, with their scripts."""
    format: str
    seed: int
    first: int
    """The seat that starts. At a table for one, 1 is the absent opponent."""


class Move(NamedTuple):
    """One decision: a move, or the answer to a card's question."""

    seat: int
    name: str
    """Says what is done with which cards, whatever else was on offer. Saved games hold it."""


@dataclass(frozen=True, slots=True)
class TableCard:
    printing: Printing
    key: int
    """Tells this copy from every other card on the table."""
    figures: str = ""
    """Its numbers as they stand now, such as its points."""
    note: str = ""
    resting: bool = False
    """It is of no more use this turn."""
    refusal: str = ""
    """Why the viewer cannot play, use or weaken it now."""


@dataclass(frozen=True, slots=True)
class TableZone:
    title: str
    cards: tuple[TableCard, ...]
    places: int = 0
    """How many cards it has room for, where that is limited."""
    pile: str = ""
    """For cards that are not spread out: what can be seen of them at a glance."""
    minor: bool = False
    """Its cards can be told by their badges, or its pile left out, where room is short."""
    hand: bool = False
    """It is the viewer's hand."""


@dataclass(frozen=True, slots=True)
class Gauge:
    title: str
    value: int
    goal: int


@dataclass(frozen=True, slots=True)
class TableSeat:
    title: str
    gauges: tuple[Gauge, ...]
    rows: tuple[tuple[TableZone, ...], ...]
    """The first row stands beside the title."""
    playing: bool = False
    """It is this seat's turn."""


@dataclass(frozen=True, slots=True)
class Recital:
    """A verse that must be said before a move is made."""

    reference: str
    failed: Move
    """What happens instead if it is not."""


@dataclass(frozen=True, slots=True)
class Option:
    """It reads as its label and then its detail. Options with one label are ways to do a thing."""

    move: Move
    label: str
    detail: str = ""
    printing: Printing | None = None
    """The card to read before choosing."""
    about: frozenset[int] = frozenset()
    """The keys of the cards on the table that it is a move of."""
    ends_turn: bool = False
    recital: Recital | None = None
    advice: str = ""
    """For someone who is choosing among the ways."""

    def __str__(self) -> str:
        return f"{self.label} {self.detail}".strip()


@dataclass(frozen=True, slots=True)
class TableView:
    """What one seat, or an onlooker, can see."""

    moment: str
    """Such as the turn and its phase."""
    seats: tuple[TableSeat, ...]
    """From the far side of the table to the viewer's."""
    chooser: int | None
    """The seat that must decide next. None once the game is over."""
    prompt: str
    options: tuple[Option, ...]
    """The legal answers to the prompt. Only the chooser sees any."""
    log: tuple[str, ...]
    winner: int | None = None
    latest: Printing | None = None
    """The card that the latest news is about, if the viewer has seen it."""


@dataclass(frozen=True, slots=True)
class Lesson:
    """A move that had a better one beside it."""

    moves_before: int
    seat: int
    turn: int
    played: str
    better: str
    loss: float
    """Larger for a move that mattered more."""
    cost: str
    """The loss, in words."""


class Playtest(Protocol):
    """One deal. It pickles, and each call is given all the moves so far."""

    def followed(self, moves: Sequence[Move]) -> int:
        """How many of a saved game's moves, from its first, are legal under today's rules."""

    def view(self, moves: Sequence[Move], viewer: int | None) -> TableView:
        """Raises UserError if a card's script loops."""

    def choose(self, moves: Sequence[Move], policy: str) -> Move:
        """What a policy would do next, from what the chooser can see."""

    def lesson(self, moves: Sequence[Move], thorough: bool) -> Lesson | None:
        """What the last move gave away, if that was much. Unless `thorough`, it is a suspicion."""


class Dealer(Protocol):
    most_seats: int
    policies: tuple[str, ...]
    """From the weakest to the strongest, which gives the hints."""

    def cards(
        self, deck: Deck, seeker: Printing | None
    ) -> tuple[tuple[Printing, ...], tuple[str, ...]]:
        """A deck's part of a deal, and what to tell the player. Raises UserError."""

    def playtest(self, deal: Deal) -> Playtest: ...
