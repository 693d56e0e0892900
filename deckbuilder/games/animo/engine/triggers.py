"""When a rule runs."""

from typing import Final, final

from mypy_extensions import i64

ALL: Final[list["Trigger"]] = []


@final
class Trigger:
    def __init__(self, word: str, bit: i64, standing: bool) -> None:
        self.word = word
        self.bit = bit
        self.standing = standing
        """The rule waits for as long as its card is in play."""


def _trigger(word: str, standing: bool) -> Trigger:
    ALL.append(Trigger(word, 1 << len(ALL), standing))
    return ALL[-1]


ALWAYS: Final = _trigger("always", True)
PAYING: Final = _trigger("when paying", True)
SETUP: Final = _trigger("in setup", True)
ANY_TIME: Final = _trigger("in either phase", True)
FROM_HAND: Final = _trigger("from hand", False)
PLAYED: Final = _trigger("when played", False)
GROWN: Final = _trigger("when grown", False)
GROWN_FROM_HAND: Final = _trigger("when grown from hand", False)
ATTACHED: Final = _trigger("when attached", False)
ACTIVATED: Final = _trigger("when activated", False)
CONFRONTED: Final = _trigger("when confronted", True)
AFTER_CONFRONTED: Final = _trigger("after confronted", True)
BEFORE_GAME: Final = _trigger("before the game", False)
TURN_START: Final = _trigger("when turn starts", True)
AFTER_DRAW: Final = _trigger("after drawing", True)
NEXT_TURN_END: Final = _trigger("when next turn ends", True)
OVERCOME: Final = _trigger("when overcome", True)
VICTIM_PLAYS: Final = _trigger("when victim plays", True)
VICTIM_PLACES: Final = _trigger("as victim places", True)
VICTIM_ACTIVATES: Final = _trigger("when victim activates", True)
DISCARD_BONUS: Final = _trigger("discard bonus", False)

TRAITS: Final[i64] = ALWAYS.bit | PAYING.bit
USED_IN_PLAY: Final[i64] = SETUP.bit | ANY_TIME.bit
USED: Final[i64] = USED_IN_PLAY | FROM_HAND.bit
"""A player uses each such rule at most once a turn."""
DEEDS: Final[i64] = VICTIM_PLAYS.bit | VICTIM_PLACES.bit | VICTIM_ACTIVATES.bit
"""These name the cards that set them off."""
