"""Reading a collection file and matching its rows to cards, which changes nothing."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from pathlib import Path

from deckbuilder.model import holding
from deckbuilder.model.errors import UserError
from deckbuilder.model.text import fold, listed
from deckbuilder.services.collection.files import known
from deckbuilder.services.collection.files.matching import CardFinder, Identified
from deckbuilder.services.collection.files.preview import Place, Preview, RowGroup
from deckbuilder.services.errors import BadRows
from deckbuilder.services.game_names import require_game
from deckbuilder.services.owned.caching import without_garbage_collection
from deckbuilder.services.workspace import Workspace
from importers.collection import read_collection
from importers.collection.rows import CardReference, CollectionRow, CollectionSheet, Traits
from importers.files import STANDARD_INPUT, read_file


class SeveralSheets(UserError):
    """A workbook has more than one sheet of cards, and some may not be cards that are owned."""

    def __init__(self, names: Sequence[str]) -> None:
        super().__init__(
            f"The workbook has cards on the sheets {_quoted(names, 'and')}.", "choose-sheets"
        )
        self.names = tuple(names)


@dataclass(frozen=True, slots=True)
class Source:
    path: Path
    sheets: Sequence[str] = ()
    blank_count: int | None = None
    owner: str = ""
    """Of the copies whose rows name none."""


def read(workspace: Workspace, source: Source) -> Preview:
    identity = known.identity(source.path, source.sheets)
    finder = CardFinder(workspace.stocked_catalogue(), known.preferences(workspace, identity))
    with without_garbage_collection():
        file = read_collection(read_file(source.path), source.blank_count)
        sheets = _choose_sheets(finder, file.sheets, source.sheets)
        preview = match_sheets(workspace, finder, source, sheets, file.remarks)
    if not preview.groups:
        raise UserError("\n".join(("The file lists no cards to add.", *preview.remarks)))
    return preview


def match_sheets(
    workspace: Workspace,
    finder: CardFinder,
    source: Source,
    sheets: Sequence[CollectionSheet],
    remarks: Sequence[str],
) -> Preview:
    name = "standard input" if str(source.path) == STANDARD_INPUT else source.path.name
    fields = {field for sheet in sheets for field in sheet.fields}
    if owner := holding.parse_owner(source.owner):
        fields.add("owner")
    identity, first = known.identity(source.path, source.sheets), sheets[0]
    preview = Preview(name, identity, first.layout, first.ours, fields, list(remarks))
    for index, sheet in enumerate(sheets):
        require_game(workspace.game, sheet.game, "collection")
        title = f'Sheet "{sheet.name}"' if len(sheets) > 1 else ""
        start = Place(index, 0, f"{title}, {sheet.unit}" if title else sheet.unit.title())
        _match(finder, sheet, start, owner, preview)
        preview.remarks += (f"{title}. {remark}" if title else remark for remark in sheet.remarks)
    return preview


def require_good_rows(preview: Preview, *, skip_bad: bool) -> None:
    """Raise UserError, with every bad row, unless there are none or they may be skipped."""
    bad, some_good = preview.bad_rows(), any(preview.accepted())
    if bad and not (skip_bad and some_good):
        error = BadRows([f"{place}: {fault}" for place, fault in bad], some_good=some_good)
        error.remedies += ("blank-count",) * preview.has_blank_counts
        raise error
    if not some_good:
        raise UserError("Every row is left out, so there is nothing to import.")


def _match(
    finder: CardFinder, sheet: CollectionSheet, start: Place, owner: str, preview: Preview
) -> None:
    own_set = finder.set_named(sheet.name)

    @cache
    def identify(card: CardReference) -> tuple[str, Identified]:
        """A sheet that is named for a set gives that set to the rows that lack one."""
        if own_set and not (card.set or card.id):
            card = card._replace(set=own_set)
        return str(card), finder.identify(card)

    groups: dict[object, RowGroup] = {}
    traits, prices = preview.traits, set[Decimal | None]()
    for row in sheet.rows:
        number, card, price, clues, copies, said, wanted, _, _, fault = row
        try:
            if fault:
                raise UserError(f"{fault}.")
            if said not in traits:
                traits[said] = _parsed(said, owner)
            if price not in prices:
                holding.parse_price(holding.price_text(price))
                prices.add(price)
        except UserError as error:
            preview.groups.append(_faulty(start, row, str(error), *identify(card)))
            continue
        if (group := groups.get(card)) is None:
            written, found = identify(card)
            key: object = card
            if clues and found.printing and len(found.candidates) > 1:
                found = finder.narrowed(found, clues)
                key = card, found.doubt
            if (group := groups.get(key)) is None:
                group = groups[key] = _group(start._replace(number=number), written, found)
                preview.groups.append(group)
        group.cells += row
        group.copies += copies
        if wanted:
            group.wishes.append(row)


def _group(place: Place, written: str, found: Identified) -> RowGroup:
    if found.printing is None:
        return RowGroup(place, written, "bad", None, found.doubt, found.candidates)
    if found.doubt:
        return RowGroup(place, written, "doubtful", found.printing, found.doubt, found.candidates)
    return RowGroup(place, written, "ready", found.printing)


def _faulty(start: Place, row: CollectionRow, error: str, card: str, found: Identified) -> RowGroup:
    fault = error[0].lower() + error[1:]
    if found.printing is None and any(row.card):
        fault += f" Also, {found.doubt}"
    meant = (*filter(None, [found.printing]), *found.candidates)
    place = start._replace(number=row.number)
    return RowGroup(place, card, "bad", None, fault, meant, True, [*row], row.copies)


def _parsed(said: Traits, owner: str) -> Traits:
    return Traits(
        holding.parse_finish(said.finish),
        holding.parse_condition(said.condition),
        holding.parse_location(said.location),
        holding.parse_note(said.note),
        said.deck,
        holding.parse_owner(said.owner or owner),
        holding.parse_label(said.lent_to, "A borrower's name"),
        said.lent_on,
    )


def _choose_sheets(
    finder: CardFinder, sheets: Sequence[CollectionSheet], wanted: Sequence[str]
) -> list[CollectionSheet]:
    names = [sheet.name for sheet in sheets]
    if wanted and names == [""]:
        raise UserError("Only a workbook has sheets to choose from, and this file is not one.")
    for name in wanted:
        if fold(name) not in map(fold, names):
            raise UserError(f'No sheet of cards is called "{name}". Use {_quoted(names, "or")}.')
    if not wanted and len(names) > 1 and not all(map(finder.set_named, names)):
        raise SeveralSheets(names)
    return [sheet for sheet in sheets if not wanted or fold(sheet.name) in map(fold, wanted)]


def _quoted(names: Sequence[str], joiner: str) -> str:
    return listed((f'"{name}"' for name in names), joiner)
