"""A list of cards, ready for a sheet or for paper."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

Value = str | int | Decimal


@dataclass(frozen=True, slots=True)
class CardList:
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[Value]]
    summary: str = ""
    """Printed under the title."""
    group_by: str = ""
    """On paper, this column becomes a heading over each run of rows that share it."""
    unprinted: Sequence[str] = ()
    """Columns that only a spreadsheet needs."""
    ticks: bool = False
    """On paper, each row has a box to tick."""
