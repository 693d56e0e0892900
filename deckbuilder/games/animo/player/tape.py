"""A record of all that a judge was told, and what it decided, for training."""

from typing import Final, final

from mypy_extensions import i64

from deckbuilder.games.animo.player.sections import OPTION_WIDTH, POSITION_WIDTH

_NEW_POSITION: Final = bytes(POSITION_WIDTH)
_NEW_OPTION: Final = bytes(OPTION_WIDTH)


@final
class Decision:
    """Option 0 is declining, whether or not that was allowed."""

    def __init__(self, network: int, seat: int, optional: bool, first_row: int) -> None:
        self.network = network
        self.seat = seat
        self.optional = optional
        self.first_row = first_row
        """The tape's row for option 1. The others follow it."""
        self.ratings: list[int] = [0]
        self.taken = 0


@final
class Tape:
    """Positions and options are rows of signed bytes, one for each column."""

    def __init__(self) -> None:
        self.positions = bytearray()
        self.mentions: list[int] = []
        """In threes: a position's row, a `Spec.number`, and that card's part."""
        self.options = bytearray()
        self.subjects: list[int] = []
        """In twos, for each option: its position's row, and the `Spec.number` of its card."""
        self.decisions: list[Decision] = []
        self.position: i64 = -1
        self.option: i64 = -1
        """With the one above: the latest rows."""

    def add_position(self) -> None:
        self.position += 1
        self.positions.extend(_NEW_POSITION)

    def add_mention(self, card: i64, part: i64) -> None:
        self.mentions += [self.position, card, part]

    def add_option(self, card: i64) -> None:
        self.option += 1
        self.options.extend(_NEW_OPTION)
        self.subjects += [self.position, card]

    def write(self, column: i64, value: i64) -> None:
        if column < POSITION_WIDTH:
            self.positions[self.position * POSITION_WIDTH + column] = value & 0xFF
        else:
            self.options[self.option * OPTION_WIDTH + column - POSITION_WIDTH] = value & 0xFF
