"""A game in progress, and the players who make its choices."""

from enum import Enum, auto
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from deckbuilder.games.animo.engine.chance import Chance, seeded
from deckbuilder.games.animo.engine.events import Event, Happening
from deckbuilder.games.animo.engine.move import Move
from deckbuilder.games.animo.engine.pieces import NO_CARDS, NOBODY, Ability, Animo, Card
from deckbuilder.games.animo.engine.script import Step
from deckbuilder.games.animo.engine.seat import Roster, Seat, seats_for

GOLDFISH_TURNS: Final = 30
MATCH_TURNS: Final = 100
"""With the one above: the turns that each seat gets before the game is called off."""


class Phase(Enum):
    BETWEEN_TURNS = auto()
    SETUP = auto()
    SCORING = auto()
    OVER = auto()


class Ending(Enum):
    NONE = auto()
    POINTS = auto()
    SINNIES = auto()
    DECK_OUT = auto()
    """The last rival could not draw, or in a goldfish the only player."""
    TURN_LIMIT = auto()


class Purpose(Enum):
    """What a choice is for. An Animo is picked by its top card."""

    # Among cards.
    MOVE = auto()
    ARRANGE = auto()
    MAKE_ROOM = auto()
    DISCARD_DOWN = auto()
    HOST = auto()
    SWAP_OUT = auto()
    SWAP_IN = auto()
    GROW = auto()
    GROW_INTO = auto()
    STORE = auto()
    STUN = auto()
    FLIP = auto()
    REVERT = auto()
    AFFLICT_TEXT = auto()
    AFFLICT_FELLOWSHIP = auto()
    COUNTER = auto()
    ORDER = auto()
    # Among branches.
    AGREE = auto()
    BRANCH = auto()
    # Among seats.
    VICTIM = auto()
    FAVOUR = auto()


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Effect:
    """One use of an ability, and what its steps have done so far."""

    def __init__(self, ability: Ability, controller: Seat, seat: Seat) -> None:
        self.ability = ability
        self.card: Card = ability.card
        self.host: Animo | None = ability.card.animo
        self.controller = controller
        self.seat = seat
        """The seat whose cards the current step works on."""
        self.step: Step = ability.trait
        self.moved: list[Card] = NO_CARDS
        """The cards that the latest move or swap has moved."""
        self.looking: list[Card] = NO_CARDS
        self.looking_at_top = True


_NO_BRANCHES: Final[list[list[Step]]] = []
_NO_SEATS: Final[list[Seat]] = []


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Choice:
    """A question in the middle of a move. It is among cards, branches or seats, and is answered
    with an index. Where it is optional, the index after the last declines."""

    def __init__(
        self, chooser: Seat, purpose: Purpose, effect: Effect | None, optional: bool
    ) -> None:
        self.chooser = chooser
        self.purpose = purpose
        self.effect = effect
        self.optional = optional
        self.cards: list[Card] = NO_CARDS
        self.branches: list[list[Step]] = _NO_BRANCHES
        self.seats: list[Seat] = _NO_SEATS
        self.subject: Card | None = None
        """The card that it is about, such as the power that needs room."""

    def answers(self) -> i64:
        return len(self.cards) + len(self.branches) + len(self.seats) + (1 if self.optional else 0)


@mypyc_attr(allow_interpreted_subclasses=True)
class Player:
    """Whoever sits in a seat. One object may sit in several."""

    def next_move(self, game: "Game") -> Move:
        """A legal move for the current seat."""
        raise NotImplementedError

    def choose(self, game: "Game", choice: Choice) -> int:
        raise NotImplementedError


@final
class Game:
    """A table, at which one game after another can be dealt."""

    def __init__(self, rosters: list[Roster]) -> None:
        seats = seats_for(rosters)
        contenders = len([roster for roster in rosters if not roster.sparring])
        self.seats = seats
        self.players: list[Player] = []
        self.solo = contenders == 1
        self.turn_limit: i64 = GOLDFISH_TURNS if contenders == 1 else MATCH_TURNS
        self.has_counters = any(spec.counters for roster in rosters for spec in roster.specs)
        self.current: Seat = seats[0]
        """Whose turn it is, or is about to be."""
        self.first: i64 = 0
        self.turn: i64 = 0
        """The turns begun, by all the seats together."""
        self.phase: Phase = Phase.BETWEEN_TURNS
        self.ending: Ending = Ending.NONE
        self.winner: i64 = NOBODY
        self.chance: Chance = seeded(0)
        self.rolls: i64 = 0
        self.arrivals: i64 = 0
        self.effects_run: i64 = 0
        """In this turn."""
        self.suspects: set[str] = set()
        """The cards whose effects still ran when a turn had gone on too long."""
        self.pending: list[Effect] = []
        """Triggered effects that wait for the current one to finish."""
        self.depth: i64 = 0
        """How many effects are being carried out."""
        self.log: list[Event] | None = None

    def deal(self, chance: Chance, first: i64) -> None:
        """Start afresh. A seat's shuffle owes nothing to the other decks, or to who goes first.

        In a goldfish that goes second, NOBODY goes first.
        """
        for seat in self.seats:
            seat.deal(chance.branch(seat.number))
        self.chance = chance
        self.first = first
        self.current = self.seats[max(first, 0)]
        self.turn = self.rolls = self.arrivals = self.depth = 0
        self.phase = Phase.BETWEEN_TURNS
        self.ending = Ending.NONE
        self.winner = NOBODY
        self.pending.clear()

    def card(self, owner: i64, slot: i64) -> Card:
        return self.seats[owner].cards[slot]

    def in_order(self, start: Seat) -> list[Seat]:
        """The seats still playing, in turn order from this one."""
        seats = self.seats[start.number :] + self.seats[: start.number]
        return [seat for seat in seats if not seat.out]

    def rivals(self, seat: Seat) -> list[Seat]:
        """Those that a seat can confront or favour, in turn order."""
        return [s for s in self.in_order(seat) if s is not seat and not s.roster.sparring]

    def roll(self, bound: i64) -> i64:
        self.rolls += 1
        return self.chance.below(self.rolls, bound)

    def note(
        self, what: Happening, seat: Seat, card: Card | None = None, number: i64 = 0
    ) -> Event | None:
        """Log an event, if a log is kept. The caller fills in what else there is to say."""
        log = self.log
        if log is None:
            return None
        event = Event(what, seat.number, [] if card is None else [card], number)
        event.within = self.depth > 0
        log.append(event)
        return event

    def note_pair(self, what: Happening, seat: Seat, card: Card, other: Card) -> Event | None:
        event = self.note(what, seat, card)
        if event is not None:
            event.others = [other]
        return event

    def note_cards(
        self, what: Happening, seat: Seat, cards: list[Card], witnesses: i64 = -1
    ) -> Event | None:
        event = self.note(what, seat)
        if event is not None:
            event.cards = cards.copy()
            event.witnesses = witnesses
        return event
