"""What any collection file is read into: rows whose cards are still only text."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from importers.errors import ReadError

BLANK_COUNT = "the count is blank"


class NoCollection(ReadError):
    """The file is no table of holdings, though it may be a deck or a typed list."""


class CardReference(NamedTuple):
    """How a row names its card. Any part may be blank."""

    id: str = ""
    name: str = ""
    set: str = ""
    number: str = ""
    level: str = ""

    def __str__(self) -> str:
        place = self.id or f"{self.set} {self.number}".strip()
        name = f"{self.name} {self.level}".strip()
        return f"{name} ({place})" if name and place else name or place


class Traits(NamedTuple):
    """What a row says of its copies, but for their count and price. Many rows share one."""

    finish: str = ""
    condition: str = ""
    """In plain words, with a site's own already translated."""
    location: str = ""
    note: str = ""
    deck: str = ""
    """The name of the deck that the copies are sleeved in."""
    owner: str = ""
    lent_to: str = ""
    """Who has the copies, or the deck that they are sleeved in."""
    lent_on: date | None = None


class CollectionRow(NamedTuple):
    number: int
    card: CardReference
    price: Decimal | None = None
    """Of each copy."""
    clues: tuple[str, ...] = ()
    """The cells under unknown headings, which may say which printing is meant."""
    copies: int = 0
    """That are owned."""
    traits: Traits = Traits()
    wanted: int = 0
    exact: bool = False
    """No other printing of the card is wanted."""
    spare: int | None = None
    """The copies on offer, where the file says."""
    fault: str = ""
    """Why the row cannot be used, as a clause."""


@dataclass(slots=True)
class CollectionSheet:
    name: str
    """Empty unless it is in a workbook."""
    layout: str
    rows: Iterable[CollectionRow]
    """Read once, lazily."""
    remarks: list[str] = field(default_factory=list)
    """All that was skipped or assumed. Complete once the rows are read."""
    unit: str = "row"
    game: str = ""
    """The game that the file says it is for."""
    ours: bool = False
    """It has the form that this program writes."""
    fields: Collection[str] = (*Traits._fields, "price", "wanted")
    """What it has a column for. A blank there says something, where a missing column does not."""


@dataclass(frozen=True, slots=True)
class CollectionFile:
    sheets: tuple[CollectionSheet, ...]
    remarks: tuple[str, ...] = ()
