"""A collection as a table: a home-made sheet, a site's export or our own."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from decimal import Decimal
from functools import cache
from operator import itemgetter

from importers.collection.cells import (
    STANDINGS,
    Standing,
    is_one,
    read_date,
    read_finish,
    read_price,
    share_of,
)
from importers.collection.columns import find_columns
from importers.collection.counts import COUNTED, FIELDS, CountReader, read_by_content
from importers.collection.layouts import HOME_MADE, OURS, layout_of
from importers.collection.rows import (
    CardReference,
    CollectionFile,
    CollectionRow,
    CollectionSheet,
    NoCollection,
    Traits,
)
from importers.delimited import Row, Table, heading_key
from importers.spreadsheets import TOTAL, Sheet, is_filler, overflow_fault
from importers.workbook import Merged

_Part = tuple[int, Traits, int, bool, int | None, str]
"""A CollectionRow from its copies on. A row that counts foils apart has two."""
_Details = tuple[list[_Part], list[str]]
"""With a remark on what was skipped, and on each word that could have meant something else."""
_DETAILS = (*FIELDS, *Traits._fields)
_new_row = tuple.__new__  # A third of the time that calling the class takes.
_ROWS_NAMED = 8
_NO_HEADER = (
    "The file has no header row that says which card each row is. It needs a column headed "
    '"Name", "ID" or "Number" (with "Set"), and usually one headed "Count".'
)


def read_collection_sheets(found: Sequence[Sheet], blank_count: int | None) -> CollectionFile:
    """`blank_count` is what an empty count means. Without it, such a row has a fault."""
    sheets, remarks = [], [sheet.remark for sheet in found if sheet.remark]
    for sheet in found:
        if sheet.hidden:
            remarks.append(f'The sheet "{sheet.name}" is hidden, and was not read.')
        elif sheet.table and (reader := _Reader(sheet.table, blank_count)).names_cards:
            sheets.append(reader.sheet(sheet.name))
        else:
            remarks.append(f'The sheet "{sheet.name}" has no column of cards, and was not read.')
    if not sheets:
        raise NoCollection(_NO_HEADER)
    return CollectionFile(tuple(sheets), tuple(remarks))


class _Reader:
    def __init__(self, table: Table, blank_count: int | None) -> None:
        self._table, self._blank_count = table, blank_count
        self._layout = layout_of(table.keys)
        self._columns = find_columns(table.header, self._layout)
        self.names_cards = bool(self._columns.keys() & {"id", "name", "number"})
        self._remarks: list[str] = []
        self._noted: dict[str, list[int]] = defaultdict(list)
        """The rows that each remark is about."""

    def sheet(self, name: str) -> CollectionSheet:
        implied = {"foil_count": "finish", "total_price": "price", "status": "wanted"}
        fields = {implied.get(field, field) for field in self._columns}
        ours = self._layout is OURS
        return CollectionSheet(
            name, self._layout.name, self._rows(), self._remarks, ours=ours, fields=fields
        )

    def _rows(self) -> Iterator[CollectionRow]:
        table, columns = self._table, self._columns
        rows: Iterable[Row] = table.rows
        blank_status: Standing | None = "owned"
        if self._layout is HOME_MADE and (self._unused() or "status" in columns):
            blank_status = read_by_content(table.header, columns, rows := list(rows))
        counter = CountReader(table.header, columns, self._layout, self._blank_count, blank_status)
        self._remarks += self._opening_remarks(counter)
        yield from self._read(rows, counter)
        self._remarks += (f"{_name_rows(rows)}: {remark}." for remark, rows in self._noted.items())

    def _read(self, rows: Iterable[Row], counter: CountReader) -> Iterator[CollectionRow]:
        """A long file repeats a few cards, prices and other details, so each is read once."""
        columns, width = self._columns, len(self._table.header)
        card_cells, detail_cells = self._cells(CardReference._fields), self._cells(_DETAILS)
        cards: dict[object, tuple[CardReference, bool]] = {}
        details: dict[object, _Details] = {}
        price_of = cache(self._price)
        price_at, total_at = columns.get("price", -1), columns.get("total_price")
        count_at = next((columns[name] for name in COUNTED if name in columns), -1)
        foils_at, unused = columns.get("foil_count", -1), self._unused()
        section: Standing = "owned"
        above = None
        for number, cells in rows:
            cells.append("")  # It stands for every column that the sheet lacks.
            if (named := cards.get(key := card_cells(cells))) is None:
                named = cards[key] = _card(self._values(CardReference._fields, cells))
            card, doubtful = named
            if doubtful and (heading := _section(cells)):
                section = heading
                details.clear()
                self._noted[f"the cards below this heading are {heading}"].append(number)
                continue
            if doubtful and (reason := _reason_to_skip(card, cells)):
                self._noted[reason].append(number)
                continue
            try:
                if len(cells) > width + 1 and (fault := overflow_fault(self._table, cells[:-1])):
                    raise ValueError(fault)
                if type(cells[count_at]) is Merged or type(cells[foils_at]) is Merged:
                    self._count_once(number, cells, same_card=card == above)
                above = card
                if (said := details.get(key := detail_cells(cells))) is None:
                    said = details[key] = self._details(counter, cells, section)
                parts, remarks = said
                if parts and doubtful and not any(card):
                    raise ValueError("it names no card")
                price = price_of(cells[price_at]) if parts else None
                if price is None and total_at is not None and parts:
                    price = _each(price_of(cells[total_at]), cells[total_at], parts)
            except ValueError as error:
                yield CollectionRow(number, card, fault=str(error))
                continue
            for remark in remarks:
                self._noted[remark].append(number)
            clues = tuple([cells[at] for at in unused]) if unused else ()
            for part in parts:
                yield _new_row(CollectionRow, (number, card, price, clues, *part))

    def _cells(self, fields: Sequence[str]) -> Callable[[list[str]], object]:
        return itemgetter(
            *[self._columns[name] for name in fields if name in self._columns] or [-1]
        )

    def _values(self, fields: Sequence[str], cells: list[str]) -> list[str]:
        return [cells[self._columns.get(name, -1)] for name in fields]

    def _unused(self) -> list[int]:
        return sorted(set(range(len(self._table.header))) - set(self._columns.values()))

    def _count_once(self, number: int, cells: list[str], *, same_card: bool) -> None:
        if not same_card:
            raise ValueError("its count is merged with another card's: give each card its own")
        self._noted["a count merged with the row above was counted once"].append(number)
        for at in (self._columns[name] for name in COUNTED if name in self._columns):
            if type(cells[at]) is Merged:
                cells[at] = "0"

    def _details(self, counter: CountReader, cells: list[str], section: Standing) -> _Details:
        counts = counter.read(self._values(FIELDS, cells), section)
        copies, foils, wanted, exact, spare, skipped = counts
        if skipped:
            return [], [f"skipped, {skipped}"]
        finish, condition, *labels, lent_to, lent_on = self._values(Traits._fields, cells)
        remarks = []
        if copies > 1 and is_one(finish):
            remarks.append('a foil mark of "1" was read as yes, for all the copies')
        if (key := heading_key(condition)) == "goodlightlyplayed":
            condition = "lightly played"
        elif grade := self._layout.conditions.get(key):
            remarks.append(f'the condition "{condition}" was read as {grade}')
            condition = grade
        since = read_date(lent_on) if lent_to else None
        traits = Traits._make((read_finish(finish), condition, *labels, lent_to, since))
        parts = [(copies, traits, wanted, exact, spare, "")] if copies or wanted or spare else []
        if foils:
            parts.append((foils, traits._replace(finish="foil"), 0, False, spare and 0, ""))
        return parts, remarks

    def _price(self, cell: str) -> Decimal | None:
        price = read_price(cell, point_is_decimal=self._table.delimiter in ("", ","))
        return None if self._layout.zero_is_no_price and not price else price

    def _opening_remarks(self, counter: CountReader) -> Iterator[str]:
        table, columns = self._table, self._columns
        named = {name: f'"{table.header[column]}"' for name, column in columns.items()}
        if table.above:
            yield f"{_name_rows([number for number, _ in table.above])}: skipped, above the header."
        if named.keys().isdisjoint(COUNTED):
            yield 'There is no "Count" column, so each row is one copy.'
        elif "foil_count" in named and (count := named.get("count") or named.get("owned")):
            how = "are among" if counter.foils_among_count else "were added to"
            yield f"The copies under {named['foil_count']} {how} those under {count}."
        if "total_price" in named and "price" not in named:
            yield f"{named['total_price']} was shared among each row's copies."
        if unused := [table.header[at] for at in self._unused() if table.header[at]]:
            yield f"These columns were not used: {', '.join(unused)}."


def _card(cells: Sequence[str]) -> tuple[CardReference, bool]:
    """The card, and whether the row may be something else: a total, a rule or a heading."""
    card = CardReference(*map(str, cells))
    label = card.name or card.id or card.number
    odd = not label[:1].isalnum() or TOTAL.fullmatch(label) or heading_key(label) in STANDINGS
    return card, bool(odd)


def _section(cells: Sequence[str]) -> Standing | None:
    filled = [cell for cell in cells if cell]
    return STANDINGS.get(heading_key(filled[0])) if len(filled) == 1 else None


def _reason_to_skip(card: CardReference, cells: Sequence[str]) -> str:
    label = card.name or card.id or card.number
    if (not label or TOTAL.fullmatch(label)) and any(map(TOTAL.fullmatch, cells)):
        return "skipped, as a total"
    return "skipped, as a dividing line" if is_filler(cells) else ""


def _each(total: Decimal | None, cell: str, parts: Sequence[_Part]) -> Decimal | None:
    if type(cell) is Merged:
        raise ValueError("its total price is merged with another row's: give each row its own")
    return None if total is None else share_of(total, sum(part[0] for part in parts) or 1)


def _name_rows(numbers: Sequence[int]) -> str:
    named = ", ".join(map(str, numbers[:_ROWS_NAMED]))
    more = f" and {len(numbers) - _ROWS_NAMED:,} more" if len(numbers) > _ROWS_NAMED else ""
    return f"{'Row' if len(numbers) == 1 else 'Rows'} {named}{more}"
