"""A LackeyCCG plugin: its card files, its decks and its update list."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from importers import limits
from importers.decoding import decode
from importers.delimited import Row, Table, heading_key, read_table
from importers.errors import ReadError
from importers.files import read_file

CARD_FILE = "carddata.txt"
DECK_SUFFIXES = (".dek", ".txt")
_TITLE_LINES = 20
_ALWAYS = {"name", "set"}
_POINT_ZERO = re.compile(r"([0-9]+)\.0+")
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')


@dataclass(frozen=True, slots=True)
class CardLine:
    place: str
    """The file and line, for messages."""
    cells: dict[str, str]


@dataclass(frozen=True, slots=True)
class PluginFiles:
    cards: Mapping[str, bytes]
    """By file name, as are the decks."""
    decks: Mapping[str, bytes] = field(default_factory=dict)
    whole: bool = True
    """False for a lone card file, which may hold only some of the sets."""
    image_url: str = ""
    """The address of the pictures' folder, where `{set}` stands for a card's set."""
    image_folder: Path | None = None
    """The `setimages` folder of a plugin on this computer."""


def read_plugin(path: Path) -> PluginFiles:
    """A plugin's folder, its `sets` folder, or one card file."""
    if not path.is_dir():
        images = _inside(path.parent, "setimages")
        return PluginFiles({path.name: read_file(path)}, whole=False, image_folder=images)
    sets = _inside(path, "sets") or path
    names = [CARD_FILE]
    if setlist := _inside(path, "setlist.txt"):
        names = card_file_names(read_file(setlist))
    found = {name: _inside(sets, name) for name in names}
    if missing := [name for name, file in found.items() if file is None]:
        raise ReadError(f'"{path}" is not a whole LackeyCCG plugin: it has no sets/{missing[0]}.')
    decks = sorted(folder.glob("*")) if (folder := _inside(path, "decks")) else []
    return PluginFiles(
        {name: read_file(file) for name, file in found.items() if file},
        {d.name: read_file(d) for d in decks if d.suffix.lower() in DECK_SUFFIXES and d.is_file()},
        image_folder=_inside(sets, "setimages"),
    )


def card_file_names(setlist: bytes) -> list[str]:
    """The card files that a setlist.txt names, after their count."""
    count, *lines = [line.strip() for line in decode(setlist).split("\n")]
    names = lines[: int(count)] if re.fullmatch(r"[0-9]{1,4}", count) else []
    return [name for name in names if name] or [CARD_FILE]


def read_card_file(
    name: str, data: bytes, wanted: frozenset[str], optional: Iterable[str], game: str
) -> list[CardLine]:
    """The rows of a card file, as LackeyCCG writes it or as a spreadsheet saved it again."""
    usual = {heading_key(column): column for column in (*wanted, *optional, "ImageFile")}
    try:
        text = decode(data)
        table = _tab_separated(text, {heading_key(column) for column in wanted})
        if not (table := table or read_table(text, usual)) or not set(table.keys) >= _ALWAYS:
            raise ReadError("It is not a LackeyCCG card file: no header has Name and Set.")
        columns = [usual.get(heading_key(heading), heading) for heading in table.header]
        if missing := sorted(wanted - set(columns)):
            raise ReadError(
                f"It is not {game}'s card file: it lacks the columns {', '.join(missing)}. "
                "If it is another game's, choose that game first."
            )
        rows = []
        for number, cells in table.rows:
            if any(cells[len(columns) :]):
                raise _ragged(number, cells, columns)
            named = dict(zip(columns, map(_without_point_zero, cells), strict=False))
            rows.append(CardLine(f"{name}, line {number}", named))
    except ReadError as error:
        raise ReadError(f"{name}: {error}") from error
    if not rows:
        raise ReadError(f"{name} has a header but no cards.")
    return rows


def _tab_separated(text: str, wanted: set[str]) -> Table | None:
    """LackeyCCG's own form, where a `"` is an ordinary character and no cell has two lines."""
    limits.check_count(text.count("\n"), limits.ROWS, "rows", "It")
    lines = text.split("\n")

    def rows(start: int, header: list[str], keys: list[str]) -> Iterator[Row]:
        needed = max(at for at, key in enumerate(keys) if key in wanted) + 1
        for number, line in enumerate(lines[start:], start + 1):
            cells = [_unquoted(cell.strip()) for cell in line.split("\t", limits.COLUMNS)]
            if not any(cells) or [*map(str.lower, cells)] == [*map(str.lower, header)]:
                continue
            # Editors trim trailing tabs, so a short line is a fault only where the file stops dead.
            if len(cells) < 3 or (len(cells) < needed and number == len(lines)):
                raise _ragged(number, cells, header)
            yield number, cells + [""] * (len(header) - len(cells))

    for number, line in enumerate(lines[:_TITLE_LINES], 1):
        header = [cell.strip() for cell in line.split("\t", limits.COLUMNS)]
        if '"' not in line and set(keys := [*map(heading_key, header)]) >= _ALWAYS:
            return Table(tuple(header), (), rows(number, header, keys))
    return None


def _unquoted(cell: str) -> str:
    """A spreadsheet that saves with tabs still quotes each cell that has a comma or a quote."""
    quoted = cell.startswith('"') and _QUOTED.fullmatch(cell)
    return quoted[1].replace('""', '"') if quoted and re.search('[",]', quoted[1]) else cell


def _without_point_zero(cell: str) -> str:
    """A spreadsheet makes `3.0` of a whole number."""
    return found[1] if cell.endswith("0") and (found := _POINT_ZERO.fullmatch(cell)) else cell


def _ragged(number: int, cells: list[str], header: list[str]) -> ReadError:
    return ReadError(
        f"There are {len(cells)} columns on line {number}, where the header has {len(header)}. "
        "The file may be cut short, or have a stray separator or line break."
    )


@dataclass(frozen=True, slots=True)
class UpdateList:
    files: Mapping[str, str]
    """Addresses by path inside the plugin, such as `sets/carddata.txt`."""
    image_url: str


def read_update_list(data: bytes) -> UpdateList:
    listing, _, after = decode(data).partition("CardGeneralURLs:")
    files = {}
    for line in listing.split("CardImageURLs:")[0].split("\n"):
        path, _, rest = line.strip().partition("\t")
        if found := re.fullmatch(r"plugins/[^/]+/(.+)", path.strip().replace("\\", "/")):
            files[found[1]] = rest.split("\t")[0].strip()
    if not files:
        raise ReadError("That is not a LackeyCCG updatelist.txt: it lists no plugin files.")
    return UpdateList(files, next(iter(after.split()), ""))


def _inside(folder: Path, name: str) -> Path | None:
    """Plugins are made on systems that ignore letter case."""
    return next((path for path in folder.glob("*") if path.name.lower() == name.lower()), None)
