"""Writing the collection, or the part that a query finds, to a file."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from pathlib import Path

from database import collection_files
from database.errors import StorageError
from deckbuilder.model.errors import UserError
from deckbuilder.model.holding import Holding, price_text
from deckbuilder.model.text import counted, listed
from deckbuilder.services.collection import ledger, listing, wishlist
from deckbuilder.services.collection.files import known
from deckbuilder.services.collection.files.lists import CARD_COLUMNS, card_cells
from deckbuilder.services.collection.listing import Listing
from deckbuilder.services.collection.wishlist import Wish
from deckbuilder.services.owned import stock
from deckbuilder.services.workspace import Workspace
from exports.files import STANDARD_OUTPUT, check_target
from exports.json_document import write_json
from exports.list_records import CardList, Value
from exports.lists import write_list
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
    *("Count", *CARD_COLUMNS, "Finish", "Condition", "Location", "Price paid", "Note"),
    "Sleeved in",
)
_WHEN_USED = ("Owner", "Lent to", "Lent on", "Wanted", "Only this printing")
"""Someone who names no owner, lends nothing and wishes for nothing never sees these."""


@dataclass(frozen=True, slots=True)
class Exported:
    format: str
    total: int
    holdings: int
    wanted: int
    notes: tuple[str, ...]

    def __str__(self) -> str:
        copies = counted(self.total, "copy", "copies")
        if self.format == "checklist":
            return f"a checklist with {copies}"
        wishes = f", and a wishlist of {self.wanted:,}," if self.wanted else ""
        return f"{copies} in {counted(self.holdings, 'holding')}{wishes}"


def find_format(key: str | None, path: Path) -> Format:
    """The format that the key and the file's name ask for. Either may be silent."""
    keys = listed((format.key for format in FORMATS), "or")
    named = next((each for each in FORMATS if each.suffix == path.suffix.lower()), None)
    if key is None:
        if named is None:
            raise UserError(f'"{path}" does not show its format.', "name-format", subject=keys)
        return named
    if (format := next((each for each in FORMATS if each.key == key.lower()), None)) is None:
        raise UserError(f'There is no format "{key}". Choose {keys}.')
    if named not in (None, format):
        raise UserError(f'"{path}" is no name for {format.key}. End it with {format.suffix}.')
    return format


def export(
    workspace: Workspace,
    format: Format,
    path: Path,
    query: str = "",
    *,
    force: bool = False,
    paper: str = "letter",
) -> Exported:
    """The wishlist goes with the whole collection, and not with a part of it."""
    if str(path) != STANDARD_OUTPUT:
        check_target(path, force=force, database=workspace.database.path)
    with workspace.database.read():
        found = listing.listing(workspace, query)
        wishes = [] if query.strip() else wishlist.wishes(workspace)
        last_change = max((entry.number for entry in ledger.history(workspace, 1)), default=0)
    if format.key == "checklist":
        data, notes = _checklist(workspace, found, query, paper)
    else:
        data, notes = _data(workspace, format, found, wishes), _left_out(found, wishes, query)
    workspace.write_file(path, data, force)
    if format.key != "checklist":
        _remember(workspace, path, last_change, found.holdings, wishes)
    wanted = sum(wish.count for wish in wishes)
    return Exported(format.key, found.total, len(found.holdings), wanted, notes)


def _remember(
    workspace: Workspace, path: Path, change: int, held: Sequence[Holding], wishes: Sequence[Wish]
) -> None:
    """So that an update from the file knows which rows were deleted from it."""
    copies = known.Copies({(slot := stock.slot_of(h), slot): h.copies for h in held})
    rows = known.packed(copies, [(wish.printing.key, wish.exact) for wish in wishes])
    # Cards can be got out of a database that cannot be written to.
    with suppress(StorageError), workspace.database.write() as connection:
        game = workspace.game.key
        collection_files.add(connection, game, known.identity(path), change, rows, exported=True)


def _data(workspace: Workspace, format: Format, found: Listing, wishes: Sequence[Wish]) -> bytes:
    held = list(_as_written(found))
    if format.key == "json":
        holdings = [
            h.to_json()
            | {"deck": deck or None, "lent_to": h.lent_to or None, "lent_on": _day(h) or None}
            for h, deck in held
        ]
        about = {"game": workspace.game.key, "total": found.total, "unique": found.unique}
        wanted = [wish.to_json() for wish in wishes]
        return write_json(about | {"holdings": holdings, "wishlist": wanted})
    rows = [_row(holding, deck) for holding, deck in held]
    for wish in wishes:
        exact = "yes" if wish.exact else ""
        rows.append((0, *card_cells(wish.printing), *[""] * 9, wish.count, exact))
    cards = CardList("Collection", (*_HEADER, *_WHEN_USED), rows).without_blank(_WHEN_USED)
    return write_list(cards, format.suffix)[0]


def _as_written(found: Listing) -> Iterator[tuple[Holding, str]]:
    """With its deck's name and loan, and in several rows if it has more copies than one may."""
    for holding in found.holdings:
        if deck := found.decks.get(holding.deck or 0):
            holding = holding._replace(lent_to=deck.lent_to or "", lent_on=deck.lent_on)
        for done in range(0, holding.copies, COPIES_PER_ROW):
            part = holding._replace(copies=min(COPIES_PER_ROW, holding.copies - done))
            yield part, deck.name if deck else ""


def _row(h: Holding, deck: str) -> tuple[Value, ...]:
    price = "" if h.price is None else Decimal(price_text(h.price))
    details = h.finish, h.condition, h.location, price, h.note, deck, h.owner, h.lent_to, _day(h)
    return h.copies, *card_cells(h.printing), *details, "", ""


def _day(holding: Holding) -> str:
    return holding.lent_on.isoformat() if holding.lent_on else ""


def _left_out(found: Listing, wishes: Sequence[Wish], query: str) -> tuple[str, ...]:
    notes = []
    if not (found.holdings or wishes):
        why = "You own nothing that matches" if query.strip() else "The collection is empty"
        notes.append(f"{why}, so the file lists no cards.")
    if any(holding.printing.origin == "user" for holding in found.holdings):
        notes.append("Some copies are of your own cards. In another database, add those first.")
    return tuple(notes)


def _checklist(
    workspace: Workspace, found: Listing, query: str, paper: str
) -> tuple[bytes, tuple[str, ...]]:
    from exports.checklist import ChecklistCard, ChecklistSet, write_checklist

    game, cards = workspace.game, workspace.stocked_catalogue().stored
    owned = stock.by_printing(found.holdings)
    chosen = {p.key for p in (listing.selected(workspace, query) if query.strip() else cards)}
    by_set: dict[str, list[ChecklistCard]] = {}
    for card in cards:
        if owned[card.key] or (card.key in chosen and not card.retired):
            kind = "retired" if card.retired else card.kind.replace("-", " ")
            line = ChecklistCard(card.number, card.name, kind, owned[card.key])
            by_set.setdefault(card.set, []).append(line)
    sets = [
        ChecklistSet(f"{game.set_titles[set]} ({set})" if set in game.set_titles else set, lines)
        for set, lines in by_set.items()
    ]
    title = ", ".join(filter(None, (f"{game.title} checklist", query.strip(), str(date.today()))))
    return write_checklist(title, sets, paper)
