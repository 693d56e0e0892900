"""A collection file, read and matched to the catalogue, before anything is stored."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, Literal, NamedTuple

from deckbuilder.model.holding import price_text
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import counted
from importers.collection_rows import BLANK_COUNT

Status = Literal["bad", "doubtful", "left out", "settled", "ready"]


class Place(NamedTuple):
    sheet: int
    number: int
    unit: str
    """What stands before the number: `Row`, `Entry` or `Sheet "CT", row`."""

    def __str__(self) -> str:
        return f"{self.unit} {self.number}"


class Line(NamedTuple):
    """What one row says of its copies."""

    place: Place
    copies: int
    finish: str = ""
    condition: str = ""
    location: str = ""
    price: Decimal | None = None
    note: str = ""
    deck: str = ""

    def __str__(self) -> str:
        paid = "" if self.price is None else f", paid {price_text(self.price)}"
        return f"{self.copies:,} {self.finish}, {self.condition}, in {self.location}{paid}"


@dataclass(eq=False, slots=True)
class RowGroup:
    """The rows that name a card in the same words, and so are settled together."""

    written: str
    status: Status
    printing: Printing | None = None
    doubt: str = ""
    candidates: Sequence[Printing] = ()
    faulty: bool = False
    """Something other than the card is wrong, which only an edit of the file can mend."""
    lines: list[Line] = field(default_factory=list)

    @property
    def copies(self) -> int:
        return sum(line.copies for line in self.lines)

    def settle(self, printing: Printing) -> None:
        self.printing, self.status = printing, "settled"

    def toggle_left_out(self) -> None:
        if self.status != "left out":
            self.status = "left out"
        else:
            self.status = "bad" if self.printing is None else "doubtful" if self.doubt else "ready"


@dataclass(slots=True)
class Preview:
    name: str
    """Of the file."""
    layout: str
    digest: str
    """The same for the same rows, however they were saved."""
    groups: list[RowGroup]
    remarks: list[str]

    def having(self, *statuses: Status) -> list[RowGroup]:
        return [group for group in self.groups if group.status in statuses]

    def accepted(self) -> Iterator[tuple[Printing, RowGroup]]:
        for group in self.having("doubtful", "settled", "ready"):
            if group.printing is not None:
                yield group.printing, group

    def row_count(self, *statuses: Status) -> int:
        return sum(len({line.place for line in group.lines}) for group in self.having(*statuses))

    @property
    def copies(self) -> int:
        return sum(group.copies for _, group in self.accepted())

    @property
    def unique(self) -> int:
        return len({printing.key for printing, _ in self.accepted()})

    @property
    def summary(self) -> str:
        return f"{counted(self.copies, 'copy', 'copies')} of {counted(self.unique, 'printing')}"

    @property
    def has_blank_counts(self) -> bool:
        return any(group.doubt.startswith(BLANK_COUNT) for group in self.groups)

    def bad_rows(self) -> list[tuple[Place, str]]:
        """Each with what is wrong, in the file's order."""
        return sorted({(line.place, g.doubt) for g in self.having("bad") for line in g.lines})

    def doubts(self) -> list[str]:
        """One line for each guess that was made."""
        return [f"{rows_of(group)}: {group.doubt}" for group in self.having("doubtful")]

    def to_json(self) -> dict[str, Any]:
        return {
            "layout": self.layout,
            "rows": self.row_count("doubtful", "settled", "ready"),
            "total": self.copies,
            "unique": self.unique,
            "skipped": [
                {"row": place.number, "place": str(place), "message": fault}
                for place, fault in self.bad_rows()
            ],
        }


def rows_of(group: RowGroup) -> str:
    """`Row 4`, or `Row 4 and 2 more`."""
    others = len({line.place for line in group.lines}) - 1
    return f"{group.lines[0].place}{f' and {others:,} more' if others else ''}"
