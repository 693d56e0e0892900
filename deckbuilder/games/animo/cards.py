"""An Animo card by the rulebook, and how a printing's details hold it."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from deckbuilder.games.animo.scripture import scripture_type
from deckbuilder.model.printing import Printing

TARGETS = {"tournament": 77, "casual": 60}
"""The points that win, in each format."""
SMALLEST, LARGEST = 50, 60
"""The legal sizes of a deck."""
KINDS = {
    "truth-seeker": "Truth Seeker",
    "virtuous": "Virtuous",
    "sinnie": "Sinnie",
    "story": "Story",
    "equipment": "Equipment",
    "hindrance": "Hindrance",
    "power": "Power",
    "special-power": "Special Power",
}
TYPES = {
    "faith": "Faith",
    "hope": "Hope",
    "love": "Love",
    "spirit": "Holy Spirit",
    "wisdom": "Wisdom",
    "worship": "Worship",
    "universal": "Universal",
}
LETTERS = dict(zip(TYPES, "FHLSWPU", strict=True))
"""Each type's letter in a cost. The plugin has no W or P (for praise), which are ours."""
CONSEQUENCES = ("instant", "affliction", "constant", "compounding", "counter")
DISCARD_BONUSES = ("draw", "affliction", "search")
ANY_FELLOWSHIP = "?"
"""The fellowship type of a card whose text says what unlocks it."""

Payment = Literal["spend", "discard", "shuffle", "variable"]
_PAYMENTS: dict[str, Payment] = {"": "spend", "x": "discard", "-": "shuffle", "?": "variable"}
_TYPE_OF_LETTER = {letter: type for type, letter in LETTERS.items()}
_SYMBOL = re.compile(r"([FHLSWPU])([x?-]?)", re.IGNORECASE)


class CostSymbol(NamedTuple):
    type: str
    """`universal` means any power."""
    payment: Payment

    def __str__(self) -> str:
        mark = next(mark for mark, payment in _PAYMENTS.items() if payment == self.payment)
        return LETTERS[self.type] + mark


@lru_cache(maxsize=1024)
def parse_cost(text: str) -> tuple[CostSymbol, ...]:
    """Read a cost such as `FFUx`. Raises ValueError for anything else."""
    if _SYMBOL.sub("", text).strip():
        raise ValueError(
            f'the cost "{text}" is not made of F, H, L, S, W, P and U, each with an optional x or -'
        )
    return tuple(
        CostSymbol(_TYPE_OF_LETTER[letter.upper()], _PAYMENTS[mark.lower()])
        for letter, mark in _SYMBOL.findall(text)
    )


@dataclass(frozen=True, slots=True)
class Card:
    name: str
    kind: str
    base: str
    """The name without its level or rank. Animo grow from the level below with the same base."""
    rank: str = ""
    """`ULTRA`, `MEGA`, `MEGA+` or nothing."""
    type: str | None = None
    level: int | None = None
    """An ULTRA is a Lv.1."""
    points: int | None = None
    """Virtue points or resistance: the first number, where the text makes it vary."""
    printed_points: str = ""
    cost: tuple[CostSymbol, ...] = ()
    fellowship: str | None = None
    fellowship_points: int | None = None
    text: str = ""
    timing: str | None = None
    """`action` or `ability`, for the text of an Animo."""
    unique: str | None = None
    """The name of a (1x) action or ability."""
    weakness: str | None = None
    """An Animo's name, a base name with no level (which means its Lv.1), a type or a
    scripture type. The last two are lower case."""
    weakness_type: str | None = None
    """The type that the named Animo must have, where its name has versions of several types."""
    consequence: str | None = None
    discard_bonus: str | None = None
    discard_bonus_count: int = 0
    verse: str = ""
    attribute: str = ""
    artist: str = ""
    errata: str = ""

    @property
    def scripture(self) -> str | None:
        if self.kind == "virtuous" and ((self.level or 0) > 1 or self.type == "wisdom"):
            return scripture_type(self.verse)
        return None

    @property
    def is_ultra(self) -> bool:
        return self.rank == "ULTRA"

    @property
    def is_mega(self) -> bool:
        return self.rank.startswith("MEGA")

    def weakens(self, sinnie: "Card") -> bool:
        """Whether reciting this Animo's verse weakens that Sinnie."""
        if self.kind != "virtuous" or sinnie.weakness is None:
            return False
        named = self.name in (sinnie.weakness, f"Lv.1 {sinnie.weakness}")
        if named and sinnie.weakness_type in (None, self.type):
            return True
        return sinnie.weakness in (self.type, self.scripture)

    def details(self) -> dict[str, Any]:
        cost = "".join(map(str, self.cost))
        stored = {name: getattr(self, name) for name in _DETAILS}
        return {**stored, "cost": cost, "scripture": self.scripture}


_DETAILS = tuple(name for name in Card.__slots__ if name not in ("name", "kind", "text"))


def card_of(printing: Printing) -> Card:
    """The typed view of a printing. Code that runs over a whole catalogue reads `details`."""
    stored = {name: printing.details[name] for name in _DETAILS if name in printing.details}
    stored["cost"] = parse_cost(stored["cost"])
    return Card(name=printing.name, kind=printing.kind, text=printing.text, **stored)
