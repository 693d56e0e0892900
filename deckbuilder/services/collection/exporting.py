"""Writing the collection to a file."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from pathlib import Path

from deckbuilder.model.errors import Note, UserError
from deckbuilder.model.holding import Holding, price_text
from deckbuilder.model.text import counted, listed
from deckbuilder.services.owned import ownership, stock
from deckbuilder.services.workspace import Workspace
from exports.delimited import write_csv
from exports.files import STANDARD_OUTPUT, check_target, write_file
from exports.json_document import write_json
from importers.limits import COPIES_PER_ROW


@dataclass(frozen=True, slots=True)
class Format:
    key: str
    suffix: str
    title: str
    help: str


FORMATS = (
    Format("xlsx", ".xlsx", "Excel workbook", "For any spreadsheet program. It imports back."),
    Format("csv", ".csv", "CSV", "The same table as plain text. It imports back."),
    Format("json", ".json", "JSON", "For scripts. It imports back."),
    Format("checklist", ".pdf", "Checklist", "A PDF of each set, with the copies owned."),
)
_HEADER = (
    *("Count", "ID", "Name", "Set", "Number", "Finish", "Condition", "Location"),
    *("Price paid", "Note", "Sleeved in"),
)


@dataclass(frozen=True, slots=True)
class Exported:
    format: str
    total: int
    holdings: int
    notes: tuple[str, ...]

    def __str__(self) -> str:
        copies = counted(self.total, "copy", "copies")
        if self.format == "checklist":
            return f"a checklist with {copies}"
        return f"{copies} in {counted(self.holdings, 'holding')}"


def find_format(key: str | None, path: Path) -> Format:
    """The format with this key, or with no key the one that the file's name ends in."""
    for format in FORMATS:
        if format.suffix == path.suffix.lower() if key is None else format.key == key.lower():
            return format
    keys = listed((format.key for format in FORMATS), "or")
    if key is None:
        raise UserError(f'"{path}" does not show its format.', "name-format", subject=keys)
    raise UserError(f'There is no format "{key}". Choose {keys}.')


def export(
    workspace: Workspace, format: Format, path: Path, *, force: bool = False, paper: str = "letter"
) -> Exported:
    database = workspace.database.path
    if str(path) != STANDARD_OUTPUT:
        check_target(path, force=force, database=database)
    with workspace.database.read():
        held = stock.all_holdings(workspace)
        sleeved = stock.sleeved_decks(workspace)
    decks = {key: deck.name for key, deck in sleeved.items()}
    if format.key == "checklist":
        data, notes = _checklist(workspace, paper)
    else:
        data = _data(workspace, format, list(_importable(held)), decks)
        notes = _left_out(held, lent=any(deck.lent_to for deck in sleeved.values()))
    write_file(path, data, force=force, database=database)
    return Exported(format.key, stock.total(held), len(held), notes)


def _data(
    workspace: Workspace, format: Format, held: Sequence[Holding], decks: Mapping[int, str]
) -> bytes:
    if format.key == "json":
        holdings = [{**h.to_json(), "deck": decks.get(h.deck or 0)} for h in held]
        total, unique = stock.total(held), len({h.printing.key for h in held})
        return write_json(
            {"game": workspace.game.key, "total": total, "unique": unique, "holdings": holdings}
        )
    rows = [_row(holding, decks) for holding in held]
    if format.key == "csv":
        texts = ([price_text(c) if isinstance(c, Decimal) else c for c in row] for row in rows)
        return write_csv(_HEADER, texts)
    from exports.workbook import SheetData, write_workbook

    return write_workbook([SheetData("Collection", _HEADER, rows)])


def _row(holding: Holding, decks: Mapping[int, str]) -> tuple[str | int | Decimal, ...]:
    card, copies, finish, condition, location, price, note, deck, *_ = holding
    return (
        *(copies, card.id, card.name, card.set, card.number, finish, condition, location),
        *("" if price is None else price, note, decks.get(deck or 0, "")),
    )


def _importable(held: Sequence[Holding]) -> Iterator[Holding]:
    """A holding with more copies than one row may have takes several rows."""
    for holding in held:
        for done in range(0, holding.copies, COPIES_PER_ROW):
            yield holding._replace(copies=min(COPIES_PER_ROW, holding.copies - done))


def _left_out(held: Sequence[Holding], *, lent: bool) -> tuple[str, ...]:
    notes = []
    if not held:
        notes.append("The collection is empty, so the file lists no cards.")
    if any(holding.printing.origin == "user" for holding in held):
        notes.append("Some copies are of your own cards. In another database, add those first.")
    if lent:
        notes.append(Note("The file does not say which decks are lent.", "back-up"))
    return tuple(notes)


def _checklist(workspace: Workspace, paper: str) -> tuple[bytes, tuple[str, ...]]:
    from exports.checklist import ChecklistCard, ChecklistSet, write_checklist

    game, owned = workspace.game, ownership.owned_counts(workspace)
    by_set: dict[str, list[ChecklistCard]] = {}
    for card in workspace.stocked_catalogue().stored:
        copies = owned.get(card.key, 0)
        if copies or not card.retired:
            kind = "retired" if card.retired else card.kind.replace("-", " ")
            line = ChecklistCard(card.number, card.name, kind, copies)
            by_set.setdefault(card.set, []).append(line)
    sets = [
        ChecklistSet(f"{game.set_titles[set]} ({set})" if set in game.set_titles else set, cards)
        for set, cards in by_set.items()
    ]
    pdf = write_checklist(f"{game.title} checklist, {date.today()}", sets, paper)
    return pdf.data, pdf.notes
