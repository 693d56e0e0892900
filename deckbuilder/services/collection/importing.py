"""Adding the cards in a file to the collection: all of them, or none."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from pathlib import Path

from deckbuilder.model import holding
from deckbuilder.model.errors import UserError
from deckbuilder.model.holding import Holding
from deckbuilder.model.text import fold, listed
from deckbuilder.services import decks
from deckbuilder.services.collection import holdings, ledger
from deckbuilder.services.collection.ledger import LogEntry
from deckbuilder.services.collection.matching import CardFinder
from deckbuilder.services.collection.preview import Line, Place, Preview, RowGroup
from deckbuilder.services.errors import BadRows
from deckbuilder.services.game_names import require_game
from deckbuilder.services.owned import ownership, stock
from deckbuilder.services.workspace import Workspace
from importers.collection import read_collection
from importers.collection_rows import CardReference, CollectionRow, CollectionSheet
from importers.files import STANDARD_INPUT, read_file


class SeveralSheets(UserError):
    """A workbook has more than one sheet of cards, and some may not be cards that are owned."""

    def __init__(self, names: Sequence[str]) -> None:
        super().__init__(
            f"The workbook has cards on the sheets {_quoted(names, 'and')}.", "choose-sheets"
        )
        self.names = tuple(names)


@dataclass(frozen=True, slots=True)
class Imported:
    entry: LogEntry
    notes: tuple[str, ...]


def read(
    workspace: Workspace, path: Path, sheets: Sequence[str] = (), blank_count: int | None = None
) -> Preview:
    """Match a file's rows to cards, changing nothing."""
    finder = CardFinder(workspace.stocked_catalogue(), ownership.owned_counts(workspace))
    file = read_collection(read_file(path), blank_count)
    chosen = _choose_sheets(finder, file.sheets, sheets)
    name = "standard input" if str(path) == STANDARD_INPUT else path.name
    preview = Preview(name, chosen[0].layout, "", [], list(file.remarks))
    matcher = _Matcher(finder, preview.groups)
    for index, sheet in enumerate(chosen):
        require_game(workspace.game, sheet.game, "collection")
        title = f'Sheet "{sheet.name}"' if len(chosen) > 1 else ""
        matcher.match(sheet, index, f"{title}, {sheet.unit}" if title else sheet.unit.title())
        preview.remarks += (f"{title}. {remark}" if title else remark for remark in sheet.remarks)
    if not preview.groups:
        raise UserError("\n".join(("The file lists no cards to add.", *preview.remarks)))
    preview.digest = matcher.digest.hexdigest()
    return preview


def require_good_rows(preview: Preview, *, skip_bad: bool) -> None:
    """Raise UserError, with every bad row, unless there are none or they may be skipped."""
    bad, some_good = preview.bad_rows(), any(preview.accepted())
    if bad and not (skip_bad and some_good):
        raise BadRows([f"{place}: {fault}" for place, fault in bad], some_good=some_good)
    if not some_good:
        raise UserError("Every row is left out, so there is nothing to import.")


def repeat_warning(workspace: Workspace, preview: Preview) -> str:
    """Empty unless these very rows were imported before, and that was not undone."""
    if (earlier := ledger.earlier_import(workspace, preview.digest)) is None:
        return ""
    return (
        f"This file was already imported on {earlier.made_at:%Y-%m-%d at %H:%M}, as change "
        f"{earlier.number}. Importing it again would count its cards twice."
    )


def store(
    workspace: Workspace, preview: Preview, *, skip_bad: bool = False, again: bool = False
) -> Imported:
    """One change in the collection's log, which one undo takes back."""
    require_good_rows(preview, skip_bad=skip_bad)
    with workspace.database.write():
        if not again and (warning := repeat_warning(workspace, preview)):
            raise UserError(warning, "import-again")
        deck_keys, notes = _sleeves(workspace, preview)
        description = f"Imported {preview.summary} from {preview.name}"
        added = _holdings(workspace, preview, deck_keys)
        entry = holdings.add_all(workspace, added, description, digest=preview.digest)
    return Imported(entry, notes)


class _Matcher:
    def __init__(self, finder: CardFinder, groups: list[RowGroup]) -> None:
        self._finder, self._groups = finder, groups
        self.digest = hashlib.sha256()

    def match(self, sheet: CollectionSheet, index: int, unit: str) -> None:
        known: dict[CardReference, RowGroup] = {}
        own_set = self._finder.set_named(sheet.name)
        for row in sheet.rows:
            self.digest.update(repr((own_set, *row.card, row[2:])).encode())
            if (group := known.get(row.card)) is None:
                group = known[row.card] = self._group(row.card, own_set)
            place = Place(index, row.number, unit)
            try:
                line = _line(place, row)
            except UserError as error:
                self._groups.append(_faulty(place, row, str(error), group))
                continue
            if not group.lines:
                self._groups.append(group)
            group.lines.append(line)

    def _group(self, card: CardReference, own_set: str | None) -> RowGroup:
        """A sheet that is named for a set gives that set to the rows that lack one."""
        if own_set and not (card.set or card.id):
            card = card._replace(set=own_set)
        found = self._finder.identify(card)
        if found.printing is None:
            return RowGroup(str(card), "bad", None, found.doubt, found.candidates)
        if found.doubt:
            return RowGroup(str(card), "doubtful", found.printing, found.doubt, found.candidates)
        return RowGroup(str(card), "ready", found.printing)


def _faulty(place: Place, row: CollectionRow, error: str, card: RowGroup) -> RowGroup:
    fault = error[0].lower() + error[1:]
    if card.status == "bad" and any(row.card):
        fault += f" Also, {card.doubt}"
    return RowGroup(card.written, "bad", doubt=fault, faulty=True, lines=[Line(place, row.copies)])


def _line(place: Place, row: CollectionRow) -> Line:
    if row.fault:
        raise UserError(f"{row.fault}.")
    return Line(
        place,
        row.copies,
        holding.parse_finish(row.finish),
        holding.parse_condition(row.condition),
        holding.parse_location(row.location),
        _storable(row.price),
        holding.parse_note(row.note),
        row.deck,
    )


@lru_cache(maxsize=4096)
def _storable(price: Decimal | None) -> Decimal | None:
    return holding.parse_price(holding.price_text(price))


def _choose_sheets(
    finder: CardFinder, sheets: Sequence[CollectionSheet], wanted: Sequence[str]
) -> list[CollectionSheet]:
    names = [sheet.name for sheet in sheets]
    if wanted and names == [""]:
        raise UserError("This file is not a workbook, so it has no sheets to choose from.")
    for name in wanted:
        if fold(name) not in map(fold, names):
            raise UserError(f'No sheet of cards is called "{name}". Use {_quoted(names, "or")}.')
    if not wanted and len(names) > 1 and not all(map(finder.set_named, names)):
        raise SeveralSheets(names)
    return [sheet for sheet in sheets if not wanted or fold(sheet.name) in map(fold, wanted)]


def _sleeves(workspace: Workspace, preview: Preview) -> tuple[dict[str, int], tuple[str, ...]]:
    """The key of each deck that the file's copies can go back into, and a note for each deck."""
    names = {line.deck for _, group in preview.accepted() for line in group.lines} - {""}
    sleeved = stock.sleeved_decks(workspace)
    saved = {fold(name): key for key, name in decks.names(workspace).items()} if names else {}
    keys, notes = {}, []
    for name in sorted(names):
        if (key := saved.get(fold(name))) is None or key in sleeved:
            why = "there is no such deck here" if key is None else "it is already sleeved"
            notes.append(f'The copies sleeved in "{name}" were added as free copies: {why}.')
        else:
            keys[name] = key
            notes.append(f'"{name}" is now sleeved, as the file has it.')
    return keys, tuple(notes)


def _holdings(
    workspace: Workspace, preview: Preview, deck_keys: dict[str, int]
) -> Iterator[Holding]:
    current = workspace.catalogue.by_key  # A card may have been merged since the preview.
    for chosen, group in preview.accepted():
        printing = current[chosen.key]
        for _, copies, finish, condition, location, price, note, deck in group.lines:
            sleeve = deck_keys.get(deck)
            yield Holding(printing, copies, finish, condition, location, price, note, sleeve)


def _quoted(names: Sequence[str], joiner: str) -> str:
    return listed((f'"{name}"' for name in names), joiner)
