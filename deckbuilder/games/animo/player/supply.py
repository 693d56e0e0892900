"""Powers, counted. Counts by type are held in lanes of one integer."""

from typing import Final, final

from mypy_extensions import i64

from deckbuilder.games.animo.player.notes import Note

_TOPS: Final = 0x8080_8080_8080
_FULL: Final = 0xFF


def excess(lanes: i64, others: i64) -> i64:
    """In each lane, by how much the first is more than the second."""
    difference = (lanes | _TOPS) - others
    more = difference & _TOPS
    return difference & (more - (more >> 7))


def lane_sum(lanes: i64) -> i64:
    return lanes % _FULL


@final
class Supply:
    def __init__(self) -> None:
        self.uses: i64 = 0
        self.rigid: i64 = 0
        """In lanes: the uses that pay only one type."""
        self.flexible: i64 = 0
        self.flexible_lanes: i64 = 0
        self.pairs: i64 = 0
        self.burnable: i64 = 0
        self.burnable_lanes: i64 = 0

    def clear(self) -> None:
        self.uses = self.rigid = self.flexible = self.flexible_lanes = 0
        self.pairs = self.burnable = self.burnable_lanes = 0

    def become(self, other: "Supply") -> None:
        self.uses, self.rigid, self.pairs = other.uses, other.rigid, other.pairs
        self.flexible, self.flexible_lanes = other.flexible, other.flexible_lanes
        self.burnable, self.burnable_lanes = other.burnable, other.burnable_lanes

    def add(self, note: Note, uses: i64, in_pool: bool) -> None:
        """A negative number of uses takes them away again."""
        self.uses += uses
        if note.flexible:
            self.flexible += uses
            self.flexible_lanes |= note.lanes * _FULL
        else:
            self.rigid += note.lanes * uses
        if note.spec.pairs:
            self.pairs += uses
        if in_pool and uses:
            sign: i64 = 1 if uses > 0 else -1
            self.burnable += sign
            self.burnable_lanes += note.lanes * sign

    def shortfall(self, typed: i64) -> i64:
        """How many of these typed symbols it cannot pay."""
        missing = excess(typed, self.rigid)
        if not missing:
            return 0
        coverable = lane_sum(missing & self.flexible_lanes)
        return lane_sum(missing) - min(coverable, self.flexible)
