"""A list of cards, ready for a sheet or for paper."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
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

    def without_blank(self, optional: Sequence[str]) -> "CardList":
        """Without those of these columns that hold nothing."""
        kept = [
            at
            for at, h in enumerate(self.header)
            if h not in optional or any(r[at] for r in self.rows)
        ]
        rows = [[row[at] for at in kept] for row in self.rows]
        return replace(self, header=[self.header[at] for at in kept], rows=rows)
