"""How many copies a row of a sheet owns, wants and offers.

Every column that speaks of this is read. Where two disagree, or an unknown one might be the count,
nothing is guessed.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from importers.collection.cells import STANDINGS, YES, Standing, is_one, read_count, read_standing
from importers.collection.layouts import Layout
from importers.collection.rows import BLANK_COUNT
from importers.delimited import Row, heading_key
from importers.errors import ReadError

FIELDS = (
    *("count", "foil_count", "owned", "wanted", "spare", "exact"),
    *("status", "zone", "list_type", "proxy"),
)
COUNTED = FIELDS[:5]
_NEVER_COUNTS = (
    *("year", "page", "slot", "row", "index", "cost", "points", "power", "value", "rarity"),
    *("series", "signed", "altered", "misprint", "promo", "favorite", "favourite"),
)


class Counts(NamedTuple):
    copies: int = 0
    foils: int = 0
    wanted: int = 0
    exact: bool = False
    spare: int | None = None
    skipped: str = ""
    """Why the row adds nothing, if it does not."""


class CountReader:
    """Reads the cells of FIELDS."""

    def __init__(
        self,
        header: Sequence[str],
        columns: dict[str, int],
        layout: Layout,
        blank_count: int | None,
        blank_status: Standing | None,
    ) -> None:
        self._headings = {name: header[columns[name]] for name in FIELDS if name in columns}
        self._layout, self._blank, self._blank_status = layout, blank_count, blank_status
        self.foils_among_count = "foil_count" in columns and "total" in heading_key(
            self._headings.get("count") or self._headings.get("owned", "")
        )

    def read(self, cells: Sequence[str], section: Standing) -> Counts:
        """`section` is what the last heading among the rows said, such as `Wishlist`."""
        count, foil_count, owned, wanted, spare, exact, status, zone, list_type, proxy = cells
        if _is_yes(proxy) or proxy.casefold() == "proxy":
            return Counts(skipped="as a proxy is not a card that you own")
        if list_type.casefold() in self._layout.unowned_lists:
            return Counts(skipped=f'as a "{list_type}" may list cards that you do not own')
        said = [(STANDINGS.get(heading_key(cell)), cell) for cell in (zone, list_type)]
        said += [(self._status(status), status), (section, section)]
        standing, word = next((s for s in said if s[0] not in (None, "owned")), ("owned", ""))
        if standing == "not owned":
            return Counts(skipped=f'as "{word}" is not among the cards that you own')
        if standing == "wanted":
            wishes = read_count(wanted or count or "1", ticks=True)
            return Counts(wanted=wishes, skipped="" if wishes else "with no copies")
        foils = read_count(foil_count or "0", ticks=True)
        wishes = read_count(wanted or "0", ticks=True)
        spares = read_count(spare or "0", ticks=True) if "spare" in self._headings else None
        copies = self._copies(count, owned, spares or 0, bool(foil_count or wanted or spare))
        if self.foils_among_count and copies:
            if foils > copies:
                raise ValueError(f"it has {foils:,} foils among only {copies:,} copies")
            copies -= foils
        if standing == "spare":
            spares = copies + foils
        nothing = "" if copies or foils or wishes or spares else "with no copies"
        if nothing and count and owned:
            nothing = f'as "{self._headings["owned"]}" says that it is not owned'
        return Counts(copies, foils, wishes, _is_yes(exact), spares, nothing)

    def _status(self, cell: str) -> Standing:
        if (standing := read_standing(cell) if cell else self._blank_status) is None:
            heading = self._headings["status"]
            raise ValueError(f'"{heading}" is "{cell[:40]}": write "Owned" or "Not owned" there')
        return standing

    def _copies(self, count: str, owned: str, spares: int, others_filled: bool) -> int:
        has = self._headings
        if "count" not in has:
            if "owned" in has:  # As on any checklist, a tick is one copy and a blank none.
                return read_count(owned, ticks=True) if owned else self._blank or 0
            return spares or int(has.keys().isdisjoint(("foil_count", "wanted")))
        if "owned" in has:
            return self._agreed(count, owned)
        if count:
            return read_count(count, ticks="foil_count" in has)
        if others_filled:
            return 0
        if self._blank is None:
            raise ValueError(BLANK_COUNT)
        return self._blank

    def _agreed(self, count: str, owned: str) -> int:
        have = read_count(owned or "0", ticks=True)
        if not count or (owned and not have):
            return have
        copies = read_count(count)
        if copies == have or (copies and have and read_standing(owned)):
            return copies
        raise ValueError(
            f'"{self._headings["count"]}" is {count}, but "{self._headings["owned"]}" is '
            f"{owned or 'blank'}: make them agree, or remove one of those columns"
        )


def read_by_content(
    header: Sequence[str], columns: dict[str, int], rows: Sequence[Row]
) -> Standing | None:
    """Make `status` the column that says what is owned, if any does, whatever its heading.

    Returns what a blank there means. Raises ReadError if an unknown column may be the count.
    """
    named = columns.pop("status", None)
    blank: Standing | None = "owned"
    for column in sorted(set(range(len(header))) - set(columns.values()), key=lambda c: c != named):
        filled = {cells[column] for _, cells in rows} - {""}
        said = {read_standing(cell) for cell in filled}
        worded = any(heading_key(cell) in STANDINGS for cell in filled)
        if "status" not in columns and (any(said) if column == named else worded and all(said)):
            columns["status"] = column
            # Beside `Wanted`, a blank is owned. Beside `Owned`, it could be either.
            blank = None if "owned" in said else blank
        elif (
            columns.keys().isdisjoint(("count", "owned"))
            and heading_key(header[column]) not in _NEVER_COUNTS
            and 2 * sum(map(_is_count, filled)) >= len(filled) > 0
        ):
            which = f'"{header[column]}"' if header[column] else f"column {column + 1}"
            raise ReadError(
                f'Is {which} the count? If it is, head it "Count", or "Owned" if it holds ticks. '
                'If it is not, remove it or add a "Count" column.'
            )
    return blank


def _is_count(cell: str) -> bool:
    with suppress(ValueError):
        return read_count(cell, ticks=True) >= 0
    return False


def _is_yes(cell: str) -> bool:
    return is_one(cell) or cell.casefold() in YES
