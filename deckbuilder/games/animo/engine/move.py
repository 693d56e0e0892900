"""A move, as data."""

from enum import Enum, auto
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from deckbuilder.games.animo.engine.pieces import NO_CARDS, NOBODY, Ability, Card


class Act(Enum):
    BEGIN_TURN = auto()
    """The only move between turns."""
    POWER = auto()
    """`card` joins the pool, in place of `other` if the pool is full."""
    PLACE = auto()
    GROW = auto()
    """`card` goes on the Animo whose top card is `other`. `cards` pays for Rapid Growth."""
    ATTACH = auto()
    """`card` is an Equipment or Hindrance, and `other` its host."""
    STORY = auto()
    USE = auto()
    """The one of `abilities`."""
    CONFRONT = auto()
    """`victim` is NOBODY in a goldfish."""
    RECITE = auto()
    MISRECITE = auto()
    """A failed attempt, which only a person makes. It uses up the verse and the turn's attempt."""
    DISCARD = auto()
    FINISH_SETUP = auto()
    """Discard `cards`, and go on to the scoring phase."""
    ACTIVATE = auto()
    """`cards` follows the cost's symbols, and `abilities` are the `when paying` rules applied."""
    END_TURN = auto()


NO_ABILITIES: Final[list[Ability]] = []


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Move:
    """It holds the cards of one game. `copying.carried` gives the same move in a copy."""

    def __init__(
        self,
        act: Act,
        card: Card | None = None,
        other: Card | None = None,
        cards: list[Card] = NO_CARDS,
        abilities: list[Ability] = NO_ABILITIES,
        victim: i64 = NOBODY,
    ) -> None:
        self.act = act
        self.card = card
        self.other = other
        self.cards = cards
        self.abilities = abilities
        self.victim = victim


BEGIN_TURN: Final = Move(Act.BEGIN_TURN)
FINISH_SETUP: Final = Move(Act.FINISH_SETUP)
END_TURN: Final = Move(Act.END_TURN)


class IllegalMove(Exception):
    """A move, or an answer inside an effect, that the rules do not allow."""
