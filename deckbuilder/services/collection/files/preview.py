"""A collection file, read and matched to the catalogue, before anything is stored."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, Literal, NamedTuple

from deckbuilder.model.holding import price_text
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import counted
from importers.collection.rows import BLANK_COUNT, CollectionRow, Traits

Status = Literal["bad", "doubtful", "left out", "settled", "ready"]
_ROWS_DESCRIBED = 20
_FIELDS = CollectionRow._fields


class Place(NamedTuple):
    sheet: int
    number: int
    unit: str
    """What stands before the number: `Row`, `Entry` or `Sheet "CT", row`."""

    def __str__(self) -> str:
        return f"{self.unit} {self.number}"


@dataclass(eq=False, slots=True)
class RowGroup:
    """The rows of a sheet that name a card in the same words, and so are settled together."""

    place: Place
    """Of the first."""
    written: str
    status: Status
    printing: Printing | None = None
    doubt: str = ""
    candidates: Sequence[Printing] = ()
    faulty: bool = False
    """Something other than the card is wrong, which only an edit of the file can mend."""
    cells: list[Any] = field(default_factory=list)
    """Each CollectionRow's fields, end to end: 100,000 scattered tuples are slow to go through."""
    copies: int = 0
    wishes: list[CollectionRow] = field(default_factory=list)
    """The rows that want the card."""

    def column(self, name: str) -> list[Any]:
        """One field of every row."""
        return self.cells[_FIELDS.index(name) :: len(_FIELDS)]

    @property
    def rows(self) -> Iterator[CollectionRow]:
        return map(CollectionRow, *map(self.column, _FIELDS))

    @property
    def numbers(self) -> set[int]:
        return set(self.column("number"))

    @property
    def where(self) -> str:
        """`Row 4`, or `Row 4 and 2 more`."""
        others = len(self.numbers) - 1
        return f"{self.place}{f' and {others:,} more' if others else ''}"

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
    source: str
    """Its whole path, with any sheets that were chosen. Empty for standard input."""
    layout: str
    ours: bool
    """It has the form of this program's exports."""
    fields: set[str]
    """What it has a column for, such as `location`."""
    remarks: list[str]
    groups: list[RowGroup] = field(default_factory=list)
    traits: dict[Traits, Traits] = field(default_factory=dict)
    """What the rows say, and the same in the collection's own words."""

    def having(self, *statuses: Status) -> list[RowGroup]:
        return [group for group in self.groups if group.status in statuses]

    def accepted(self) -> Iterator[tuple[Printing, RowGroup]]:
        for group in self.having("doubtful", "settled", "ready"):
            if group.printing is not None:
                yield group.printing, group

    def row_count(self, *statuses: Status) -> int:
        return sum(len(group.numbers) for group in self.having(*statuses))

    def counts(self) -> Counter[int]:
        """The copies, by printing."""
        found = Counter[int]()
        for printing, group in self.accepted():
            found[printing.key] += group.copies
        return +found

    def wishes(self) -> Counter[tuple[int, bool]]:
        found = Counter[tuple[int, bool]]()
        for printing, group in self.accepted():
            for row in group.wishes:
                found[printing.key, row.exact] += row.wanted
        return found

    @property
    def copies(self) -> int:
        return self.counts().total()

    @property
    def summary(self) -> str:
        counts, wished = self.counts(), self.wishes().total()
        owned = f"{counted(counts.total(), 'copy', 'copies')} of {counted(len(counts), 'printing')}"
        wanted = f"{counted(wished, 'card')} on the wishlist"
        return f"{owned}, and {wanted}" if counts and wished else wanted if wished else owned

    @property
    def has_blank_counts(self) -> bool:
        return any(group.doubt.startswith(BLANK_COUNT) for group in self.groups)

    @property
    def lists_only_spares(self) -> bool:
        rows = (row for group in self.groups for row in group.rows)
        uncounted = "spare" in self.fields and self.fields.isdisjoint(("count", "owned"))
        return uncounted and all(row.spare or not row.copies for row in rows)

    def bad_rows(self) -> list[tuple[Place, str]]:
        """Each with what is wrong, in the file's order."""
        bad = self.having("bad")
        return sorted((g.place._replace(number=n), g.doubt) for g in bad for n in g.numbers)

    def doubts(self) -> list[str]:
        """One line for each guess that was made."""
        return [f"{group.where}: {group.doubt}" for group in self.having("doubtful")]

    def described(self, group: RowGroup) -> str:
        """What the first of a group's rows say of their copies."""
        parts = []
        for row in islice(group.rows, _ROWS_DESCRIBED):
            said = self.traits[row.traits]
            details = [f"{row.copies:,} {said.finish}", said.condition, f"in {said.location}"]
            details += [f"paid {price_text(row.price)}"] * (row.price is not None)
            details += [f"owned by {said.owner}"] * bool(said.owner)
            details += [f"lent to {said.lent_to}"] * bool(said.lent_to)
            parts += [", ".join(details)] * bool(row.copies)
            parts += [f"{row.wanted:,} wanted"] * bool(row.wanted)
        return "; ".join(dict.fromkeys(parts))

    def to_json(self) -> dict[str, Any]:
        counts = self.counts()
        return {
            "layout": self.layout,
            "rows": self.row_count("doubtful", "settled", "ready"),
            "total": counts.total(),
            "unique": len(counts),
            "wanted": self.wishes().total(),
            "skipped": [
                {"row": place.number, "place": str(place), "message": fault}
                for place, fault in self.bad_rows()
            ],
        }
