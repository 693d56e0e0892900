"""What happened in a game, as data. `narration` words it for whoever is watching."""

from enum import Enum, auto
from typing import final

from mypy_extensions import i64

from deckbuilder.games.animo.engine.pieces import NOBODY, Card
from deckbuilder.games.animo.engine.script import Step, Zone


class Happening(Enum):
    TURN = auto()
    DRAW = auto()
    END_TURN = auto()
    DECK_OUT = auto()
    WIN_ON_POINTS = auto()
    WIN_ON_SINNIES = auto()
    OUTLAST = auto()
    OUT_OF_TURNS = auto()
    # Moves.
    POWER = auto()
    SWAP_POWER = auto()
    PLAY = auto()
    GROW = auto()
    RAPID_GROWTH = auto()
    ATTACH = auto()
    USE = auto()
    DISCARD = auto()
    ACTIVATE = auto()
    CONFRONT = auto()
    CONFRONT_NOBODY = auto()
    HINDER = auto()
    RECITE = auto()
    MISRECITE = auto()
    # Effects.
    TAKE_EFFECT = auto()
    BONUS = auto()
    NO_EFFECT = auto()
    CHANGE_COST = auto()
    IMPOSE = auto()
    DELAY = auto()
    HEADS = auto()
    TAILS = auto()
    LOOK = auto()
    SHOW = auto()
    MOVE = auto()
    ARRANGE = auto()
    SWAP = auto()
    STORE = auto()
    STUN = auto()
    FLIP = auto()
    REVERT = auto()
    AFFLICT_TEXT = auto()
    AFFLICT_FELLOWSHIP = auto()
    EARN = auto()
    LOSE = auto()
    GIVE = auto()
    BECOME = auto()
    RESCUE = auto()
    DISMISS = auto()
    # Totalling.
    FELLOWSHIP = auto()
    BATTLE = auto()
    OVERCOME = auto()
    SCORE = auto()


@final
class Event:
    """Of its cards, only what never changes may be read: the owner, the slot and the spec."""

    def __init__(self, what: Happening, seat: i64, cards: list[Card], number: i64) -> None:
        self.what = what
        self.seat = seat
        self.cards = cards
        self.number = number
        self.total: i64 = 0
        """What the number is set against, or brings a tally to."""
        self.others: list[Card] = []
        self.rival: i64 = NOBODY
        self.source: Zone | None = None
        self.target: Zone | None = None
        self.step: Step | None = None
        self.fates: list[int] = []
        """For an activation: how each of `others` paid, or PAIRED for the second of a pair."""
        self.witnesses: i64 = -1
        """As bits: the seats that saw which the cards were. The rest saw only how many."""
        self.within = False
        """It is part of an effect, and no move of its own."""

    def seen_by(self, seat: i64) -> bool:
        return self.witnesses >> seat & 1 != 0
