"""A parsed effect script. The `effects` package builds these, and nothing changes them after."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Final, final

from mypy_extensions import i64

from deckbuilder.games.animo.cards import Card as Face
from deckbuilder.games.animo.engine import topics
from deckbuilder.games.animo.engine.topics import Topic
from deckbuilder.games.animo.engine.triggers import Trigger

ANY: Final = 6
"""The index of Universal among the types, which in a cost means any power."""
UNLIMITED: Final = 999


class Zone(Enum):
    DECK = "deck"
    HAND = "hand"
    DISCARD = "discard"
    POOL = "pool"
    GROUP = "group"
    BENEATH = "beneath"
    ATTACHED = "attached"
    RESERVE = "reserve"
    PLAY = "play"
    """Where a Story stays. As a source, the Equipment in play."""
    SPOT = "spot"
    """The Active Sinnie spot. As a source, the Hindrances there."""
    BATTLE = "battle"
    EXILE = "exile"
    # A card can be in these, and no script names them.
    SEEKER = "seeker"
    STAGE = "stage"
    FIELD = "field"
    RESOLVING = "resolving"
    OVERCOME = "overcome"
    # A script names these, and no card is in them.
    TOP = "top"
    BOTTOM = "bottom"
    LOOK = "look"
    OPPONENT = "opponent"
    SENDER = "sender"
    THIS = "this"
    HOST = "host"


class Op(Enum):
    MOVE = auto()
    DRAW = auto()
    LOOK = auto()
    ARRANGE = auto()
    SHUFFLE = auto()
    SWAP = auto()
    GROW = auto()
    SKIP_STAGE = auto()
    STORE = auto()
    HOLD = auto()
    SPEND = auto()
    SCORE = auto()
    LOSE = auto()
    GIVE = auto()
    RALLY = auto()
    END_TURN = auto()
    DISMISS = auto()
    # These change the host.
    REST = auto()
    BECOME = auto()
    RETURN_LATER = auto()
    BYPASS = auto()
    # These change an Animo that is picked.
    STUN = auto()
    FLIP = auto()
    REVERT = auto()
    AFFLICT = auto()
    # These hold other steps.
    EITHER = auto()
    IF = auto()
    IMPOSE = auto()
    """It puts a trait in force for a time."""
    TRAIT = auto()
    """It does not happen, but holds. Its topic says what it is about."""


class Who(Enum):
    """Whose cards a step works on."""

    SUBJECT = auto()
    """The victim, for a Sinnie or Hindrance in play. For any other card, its player."""
    SENDER = auto()
    OPPONENT = auto()
    EVERYONE = auto()


class Picker(Enum):
    OWNER = auto()
    SENDER = auto()
    CHANCE = auto()


class Span(Enum):
    """How long an imposed trait lasts, in the turns of the seat that it binds."""

    THIS_TURN = auto()
    UNTIL_NEXT_TURN = auto()
    NEXT_TURN = auto()


class Scope(Enum):
    """Which Animo a trait applies to."""

    HOST = auto()
    OTHERS = auto()
    EVERY = auto()


class Relation(Enum):
    """The part of a filter that depends on the game."""

    NONE = auto()
    OTHER = auto()
    NEXT_STAGE = auto()
    PREVIOUS_STAGE = auto()
    NO_STRONGER = auto()
    NEW = auto()
    DUPLICATE = auto()


class Measure(Enum):
    ONE = auto()
    CARDS = auto()
    HALF = auto()
    """Of the cards that a move could take, rounding up."""
    MOVED = auto()
    PAID = auto()
    OVERCOME = auto()
    SCORE = auto()


class Test(Enum):
    BETWEEN = auto()
    MORE_THAN_SENDER = auto()
    FACING = auto()
    SENDER_FREE = auto()
    SPOT_EMPTY = auto()
    GROUP_FULL = auto()
    HOST_IS = auto()
    HOST_IS_NEW = auto()
    HEADS = auto()


@final
class Filter:
    def __init__(
        self,
        accepts: Callable[[Face], bool],
        relation: Relation = Relation.NONE,
        resistance: int = UNLIMITED,
    ) -> None:
        self.accepts = accepts
        self.relation = relation
        self.resistance: i64 = resistance
        """The most that a Hindrance's host may resist."""
        self.verdicts: list[bool | None] = []
        """What `accepts` said, by `Spec.number`."""


EVERY_CARD: Final = Filter(lambda face: True)


@final
class Amount:
    """`each` for every one of what is measured, and no more than `cap`."""

    def __init__(
        self,
        each: int,
        measure: Measure = Measure.ONE,
        cards: Filter = EVERY_CARD,
        zone: Zone = Zone.HAND,
        cap: int = UNLIMITED,
    ) -> None:
        self.each: i64 = each
        self.measure = measure
        self.cards = cards
        self.zone = zone
        self.cap: i64 = cap


ONE: Final = Amount(1)


@final
class Condition:
    def __init__(
        self,
        test: Test,
        amount: Amount = ONE,
        low: int = 0,
        high: int = UNLIMITED,
        cards: Filter = EVERY_CARD,
    ) -> None:
        self.test = test
        self.amount = amount
        self.low: i64 = low
        self.high: i64 = high
        self.cards = cards


@final
class Step:
    """A step or a trait. Each kind reads only the fields that its phrase fills."""

    def __init__(self, op: Op, text: str) -> None:
        self.op = op
        self.text = text
        self.topic: Topic = topics.NONE
        self.who: Who = Who.SUBJECT
        self.picker: Picker = Picker.OWNER
        self.may = False
        """The subject may stop the rule here. Anyone else may skip their part of this step."""
        self.amount: Amount = ONE
        self.up_to = False
        self.cards: Filter = EVERY_CARD
        self.source: Zone = Zone.DECK
        self.target: Zone = Zone.HAND
        self.partner: Filter = EVERY_CARD
        """What a swap brings in."""
        self.stages: i64 = 1
        self.scope: Scope = Scope.EVERY
        self.types: i64 = 0
        """A set of types, as bits."""
        self.type: i64 = ANY
        self.payment: i64 = 0
        self.conditions: list[Condition] = []
        self.branches: list[list[Step]] = []
        self.imposed: list[Rule] = []
        self.span: Span = Span.THIS_TURN


@final
class Rule:
    """An `always` or `when paying` rule has exactly one step, which is its trait."""

    def __init__(
        self,
        trigger: Trigger,
        conditions: list[Condition],
        costs: list[Step],
        steps: list[Step],
        optional: bool,
        cause: Filter = EVERY_CARD,
    ) -> None:
        self.trigger = trigger
        self.conditions = conditions
        self.costs = costs
        self.steps = steps
        self.optional = optional
        self.cause = cause
        """The victim's cards that set it off."""
        self.trait: Step = steps[0]
