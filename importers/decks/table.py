"""A deck as a table: our own CSV, or any sheet with a count and a card column."""

import csv
import re
from dataclasses import replace

from importers.decks.lines import (
    DeckLine,
    DeckList,
    check_length,
    check_lines,
    copies,
    several_decks,
    shown,
)
from importers.decks.text import card_readings
from importers.delimited import Table, heading_key, read_table
from importers.errors import ReadError
from importers.spreadsheets import COUNT_HEADINGS, TOTAL, is_filler, overflow_fault, read_sheets
from importers.workbook import Merged

_HEADINGS = {
    "count": COUNT_HEADINGS,
    "name": "name card cardname cards",
    "level": "level lv lvl",
    "id": "id cardid printingid",
    "set": "set setcode setname edition editioncode expansion expansioncode",
    "number": "number cardnumber collectornumber collectorsnumber no cardno # card#",
    "zone": "zone section board",
    "tags": "tags tag",
    "deck": "deck deckname",
    "game": "game",
    "format": "format",
    "player": "player",
}
_FIELD_OF = {key: field for field, keys in _HEADINGS.items() for key in keys.split()}
_PREFERRED = ("setcode", "editioncode", "expansioncode", "cardname")
_CARD = ("name", "id", "set", "number", "level")
_ABOUT = ("deck", "game", "format", "player")
_NOT_A_HEADER = re.compile(r"//|#+\s*\w|\*\*|\d+\s")


def read_workbook(data: bytes) -> DeckList:
    sheets = [s for s in read_sheets(data, _FIELD_OF) if not s.hidden and _lists_cards(s.table)]
    if len(sheets) > 1:
        raise several_decks([sheet.name for sheet in sheets])
    if not (sheets and sheets[0].table):
        raise ReadError('No sheet of the workbook has headings such as "Count" and "Name".')
    return read_csv(sheets[0].table)


def find_deck_table(text: str) -> Table | None:
    try:
        table = read_table(text, _FIELD_OF)
    except ReadError:
        # An odd quotation mark is a fault in a table, but not in a typed list.
        if '"' not in text or find_deck_table(text.replace('"', "")):
            raise
        return None
    return table if _lists_cards(table) else None


def _lists_cards(table: Table | None) -> bool:
    """Whether it has a card column, and another that shows it to be no typed list."""
    if table is None or len(table.header) < 2 or _NOT_A_HEADER.match(table.header[0]):
        return False
    fields = {_FIELD_OF[key] for key in table.keys if key in _FIELD_OF}
    has_card = bool(fields & {"name", "id"}) or {"set", "number"} <= fields
    # `Name:<tab>Mine` and `Name, Sam` name a list, where `Name,Anzahl` heads a table.
    return has_card and (len(fields) > 1 or ":" not in "".join(table.header))


def read_csv(table: Table) -> DeckList:
    columns = _columns(table)
    # The number may pick the printing even where the set beside it is unknown.
    read = {column for field, column in columns.items() if field != "number"}
    others = {heading: column for column, heading in enumerate(table.header) if column not in read}
    lines: list[DeckLine] = []
    about: dict[str, str] = {}
    remarks = [
        f"Row {number} stands above the header and was skipped." for number, _ in table.above
    ]
    for number, cells in table.rows:
        check_lines(len(lines) + len(remarks))
        row = {field: cells[column] for field, column in columns.items()}
        if is_filler(cells):
            continue
        if _is_total(row, cells):
            remarks.append(f"Row {number} is a total and was skipped.")
            continue
        if fault := overflow_fault(table, cells):
            raise ReadError(f"Row {number} {fault.removeprefix('it ')}.")
        for field in filter(row.get, _ABOUT):
            if heading_key(about.setdefault(field, row[field])) != heading_key(row[field]):
                raise several_decks([about[field], row[field]])
        if isinstance(row.get("count"), Merged):
            if any(row.get(field) and not isinstance(row[field], Merged) for field in _CARD):
                raise ReadError(f"Row {number} shares a merged count with another card's row.")
            continue
        if row.get("count") == "":
            remarks.append(f"Row {number} has no count, and was read as one copy.")
        other_cells = tuple((h, cells[column]) for h, column in others.items() if cells[column])
        lines.append(replace(_line(number, row), other_cells=other_cells))
    if not lines:
        raise ReadError("The file has a header but lists no cards.")
    if "count" not in columns:
        _refuse_unread_counts(lines)
        remarks.append('There is no "Count" column, so each row is one copy.')
    name, game, format, player = (about.get(field, "") for field in _ABOUT)
    return DeckList(
        tuple(lines),
        name,
        game,
        format,
        remarks=tuple(remarks),
        unit="Row",
        player=player,
        other_columns=tuple(h for h in others if h and heading_key(h) not in _FIELD_OF),
    )


def _refuse_unread_counts(lines: list[DeckLine]) -> None:
    cells = [cell for line in lines for cell in line.other_cells]
    wordy = {
        heading for heading, cell in cells if not re.fullmatch(r"x?\d{1,2}(?:[.,]0+)?x?", cell)
    }
    for heading, _ in cells:
        if heading not in wordy and heading_key(heading) not in _FIELD_OF:
            raise ReadError(
                f'Is the column "{heading}" the count? If so, call it "Count". '
                'If not, add a "Count" column.'
            )


def _columns(table: Table) -> dict[str, int]:
    columns: dict[str, int] = {}
    keys = table.keys
    for column, key in enumerate(keys):
        if (field := _FIELD_OF.get(key)) is None:
            continue
        if field == "count" and field in columns:
            raise ReadError(
                f'Both "{table.header[columns[field]]}" and "{table.header[column]}" could be '
                "the count. Remove or rename one of those columns."
            )
        if field not in columns or key in _PREFERRED:
            columns[field] = column
    if "number" in columns and columns.keys().isdisjoint(("count", "set")):
        raise ReadError(
            f'The column "{table.header[columns["number"]]}" could be the count or the card\'s '
            'number. Call it "Count", or add a "Count" column.'
        )
    return columns


def _is_total(row: dict[str, str], cells: list[str]) -> bool:
    names_nothing = all(
        not row.get(field) or TOTAL.fullmatch(row[field]) for field in ("name", "id", "set")
    )
    return names_nothing and any(TOTAL.fullmatch(cell) for cell in cells)


def _line(number: int, row: dict[str, str]) -> DeckLine:
    where = f"Row {number}"
    check_length("".join(row.values()), where)
    count = copies(row.get("count") or "1", where)
    name = " ".join(row.get("name", "").split())
    set, card_number = row.get("set", ""), re.sub(r"[.,]0+$", "", row.get("number", ""))
    # An id of digits alone is another program's, or just numbers the rows.
    id = "" if name and row.get("id", "").isdigit() else row.get("id")
    place = id or (f"{set} {card_number}".strip() if set else card_number and f"#{card_number}")
    if not (name or id or set):
        raise ReadError(f"{where} names no card.")
    cells = next(csv.reader([row.get("tags", "").replace("\n", " ")], skipinitialspace=True))
    tags = tuple(filter(None, map(str.strip, cells)))
    readings = tuple(replace(r, tags=r.tags + tags) for r in card_readings(name, count))
    level = row.get("level", "")
    text = shown(name if level in name or not name else f"{name} {level}", place)
    return DeckLine(
        number, text, count, readings, zone=row.get("zone", ""), place=place, level=level
    )
