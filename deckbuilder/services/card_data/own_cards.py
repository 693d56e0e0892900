"""The user's own cards, which come from a sheet and stand in the catalogue beside the plugin's."""

import re
from collections.abc import Sequence
from dataclasses import replace
from operator import attrgetter
from pathlib import Path

from rapidfuzz import fuzz

from database import printings
from deckbuilder.model.card_data import CardColumn
from deckbuilder.model.errors import Unsupported, UserError
from deckbuilder.model.game import Game
from deckbuilder.model.printing import Printing, displaced
from deckbuilder.model.text import fold, listed, squash
from deckbuilder.search.catalogue import Catalogue
from deckbuilder.services import cards
from deckbuilder.services.card_data.merges import merged_cards
from deckbuilder.services.card_data.reconcile import Reconciled
from deckbuilder.services.card_data.updates import CardUpdate
from deckbuilder.services.errors import BadRows
from deckbuilder.services.printing_rows import row_of
from deckbuilder.services.workspace import Workspace
from exports.delimited import write_csv
from importers.card_sheet import CardLine, read_card_sheet
from importers.delimited import heading_key
from importers.errors import ReadError
from importers.files import read_file
from importers.spreadsheets import is_workbook, read_sheets

_FIT_FOR_ID = re.compile(r"[\w -]{1,40}")
_RENAMED_SCORE = 70
_LONGEST_NAME = 200


def card_columns(game: Game) -> tuple[CardColumn, ...]:
    if not game.card_columns:
        raise Unsupported(f"{game.title} takes no cards of your own.")
    return game.card_columns


def write_template(workspace: Workspace, path: Path, *, force: bool = False) -> None:
    """A sheet with every column and one example. A workbook also explains the columns."""
    columns = card_columns(workspace.game)
    header, example = [c.title for c in columns], [c.example for c in columns]
    if path.suffix.lower() == ".xlsx":
        from exports.workbook import SheetData, write_workbook

        guide = [(c.title, "yes" if c.required else "", c.help) for c in columns]
        data = write_workbook(
            [
                SheetData("Cards", header, [example], text_only=True),
                SheetData("Guide", ("Column", "Required", "What goes in it"), guide),
            ]
        )
    elif path.suffix.lower() == ".csv" or str(path) == "-":
        data = write_csv(header, [example])
    else:
        raise UserError(f'A template\'s name ends in .csv or .xlsx, and "{path}" does not.')
    workspace.write_file(path, data, force)


def is_sheet(workspace: Workspace, path: Path) -> bool:
    """Whether a path holds the user's own cards, rather than a plugin or its card file."""
    game = workspace.game
    if path.expanduser().is_dir() or not game.card_columns:
        return False
    # Either kind may have commas or tabs, but the plugin has its own names for the columns.
    required = {heading_key(column.title) for column in game.card_columns if column.required}
    plugins = {*map(heading_key, game.plugin.columns if game.plugin else ()), "imagefile"}
    try:
        data = read_file(path)
        headers = [set(s.table.keys) for s in read_sheets(data, required) if s.table]
    except ReadError:
        data, headers = b"", []
    if any(plugins <= header for header in headers) and not is_workbook(data):
        return False
    named_as_one = path.suffix.lower() in (".csv", ".xlsx", ".xlsm", ".xls", ".ods")
    return named_as_one or any(required <= header for header in headers)


def import_sheet(
    workspace: Workspace, path: Path, *, skip_bad: bool = False, dry_run: bool = False
) -> CardUpdate:
    """Add a sheet's cards, and update in place those that an earlier import added."""
    game = workspace.game
    columns = card_columns(game)
    titles = {column.key: column.title for column in columns}
    sheet = read_card_sheet(read_file(path), titles, [c.key for c in columns if c.required])
    entered, faults, warnings = _read_cards(game, sheet.lines)
    with workspace.database.write() as connection:
        catalogue = workspace.catalogue
        changes = _changes(workspace, entered, faults)
        messages = [f"{sheet.lines[index].place}: {faults[index]}." for index in sorted(faults)]
        if messages and (not skip_bad or len(messages) == len(sheet.lines)):
            raise BadRows(messages, some_good=len(messages) < len(sheet.lines))
        if not dry_run:
            printings.save(connection, game.key, [*map(row_of, changes.updated + changes.added)])
    kept = {printing.key: printing for printing in (*catalogue.printings, *changes.updated)}
    now = [printing for printing in (*kept.values(), *changes.added) if not printing.retired]
    notes = (*sheet.remarks, *(f"Skipped {m[0].lower()}{m[1:]}" for m in messages))
    return CardUpdate(
        printings=len(now),
        names=len({printing.name for printing in now}),
        added=len(changes.added),
        updated=len(changes.updated),
        warnings=(*notes, *warnings, *changes.warnings),
    )


def list_own(workspace: Workspace) -> list[Printing]:
    return [printing for printing in workspace.catalogue.printings if printing.origin == "user"]


def find_own(workspace: Workspace, text: str) -> Printing:
    """One of the user's cards, named exactly, even where the plugin has its name or id too."""
    catalogue = workspace.catalogue
    own = [printing for printing in catalogue.stored if printing.origin == "user"]
    for spelling in map(attrgetter, ("id", "first_id", "name", "plugin_name")):
        if found := [printing for printing in own if fold(spelling(printing)) == fold(text)]:
            break
    else:
        match = catalogue.match(text)
        meant = match.printings if match and match.quality != "guess" else ()
        found = [printing for printing in own if printing in meant]
    if len(found) > 1:
        raise UserError(f'"{text}" could be {listed((p.id for p in found), "or")}. Give its id.')
    if not found:
        names = {printing.name for printing in own}
        similar = [name for name in catalogue.names.suggestions(text) if name in names]
        raise UserError(f'None of your own cards is called "{text}".{cards.hint(similar)}')
    return found[0]


def remove(workspace: Workspace, own: Printing) -> None:
    """Take a card out of the catalogue. Holdings and decks that name it keep it."""
    with workspace.database.write() as connection:
        stored = workspace.catalogue.by_key[own.key]
        if stored.origin != "user" or stored.retired:
            raise UserError(f"{own.id} {own.name} has already been removed or merged.")
        printings.save(connection, workspace.game.key, [row_of(replace(stored, retired=True))])


def _read_cards(
    game: Game, lines: Sequence[CardLine]
) -> tuple[dict[int, Printing], dict[int, str], tuple[str, ...]]:
    """The cards and the faults, each by its index among the lines, and the game's warnings."""
    read = game.read_cards([line.cells for line in lines])
    faults = dict(read.faults) | {i: line.fault for i, line in enumerate(lines) if line.fault}
    good = (index for index in range(len(lines)) if index not in read.faults)
    entered: dict[int, Printing] = {}
    first_with_id: dict[str, int] = {}
    for index, printing in zip(good, read.printings, strict=True):
        if index in faults:
            continue
        printing = replace(printing, origin="user")
        if (first := first_with_id.setdefault(fold(printing.id), index)) != index:
            faults[index] = f"{printing.id} is already the id in {lines[first].place.lower()}"
        elif fault := _fault(game, printing):
            faults[index] = fault
        else:
            entered[index] = printing
    return entered, faults, read.warnings


def _fault(game: Game, printing: Printing) -> str:
    if not _FIT_FOR_ID.fullmatch(printing.id):
        return "the set and number must be a few letters and digits, such as HOME and 12"
    if len(printing.name) > _LONGEST_NAME:
        return f"the name is over the limit of {_LONGEST_NAME} characters"
    try:
        if printing.script:
            game.check_script(printing)
    except UserError as error:
        return str(error).rstrip(".")
    return ""


def _changes(
    workspace: Workspace, entered: dict[int, Printing], faults: dict[int, str]
) -> Reconciled:
    """What storing the cards would change. Cards that cannot be stored join the faults."""
    catalogue, merged = workspace.catalogue, merged_cards(workspace)
    changes = Reconciled()
    pairs = _pair(catalogue, entered)
    for index, new in entered.items():
        old, holder = pairs.get(index), catalogue.by_id(new.id)
        if old is None and (into := merged.get((fold(new.id), new.name))):
            changes.warnings.append(
                f"{new.id} {new.name} was merged into {into.id}, so only its script is read."
            )
            if new.script != into.script:
                changes.updated.append(replace(into, script=new.script))
        elif old is not None:
            # A card that gave its id up to the plugin stays under the id that it was given.
            id = old.id if fold(old.first_id) == fold(new.id) else new.id
            changes.update(old, replace(new, id=id))
        elif holder is not None and holder.origin != "user":
            faults[index] = (
                f"{new.id} is already the id of {holder.name}: give {new.name} another number"
            )
        else:
            changes.added.append(new)
    _make_way(catalogue, changes)
    return changes


def _make_way(catalogue: Catalogue, changes: Reconciled) -> None:
    """A card whose id the sheet now gives to another card steps aside, with its holdings."""
    keys = {printing.key for printing in changes.updated}
    for new in (*changes.updated, *changes.added):
        if (old := catalogue.by_id(new.id)) and old.key not in keys:
            id = displaced(old.id, catalogue.by_id)
            changes.updated.append(replace(old, id=id))
            changes.warnings.append(f"{old.id} now means {new.name}. {old.name} is kept as {id}.")


def _pair(catalogue: Catalogue, entered: dict[int, Printing]) -> dict[int, Printing]:
    """The stored card that each row is. Another card in its place never takes its holdings."""
    stored = [printing for printing in catalogue.stored if printing.origin == "user"]
    unchanged = {(fold(old.first_id), old.name): old for old in stored}
    found = ((index, unchanged.get((fold(new.id), new.name))) for index, new in entered.items())
    pairs = {index: old for index, old in found if old}
    paired = {old.key for old in pairs.values()}
    left = {fold(old.first_id): old for old in stored if old.key not in paired}
    rows = {index: new for index, new in entered.items() if index not in pairs}
    in_place = {index: left[fold(new.id)] for index, new in rows.items() if fold(new.id) in left}
    ousted = {(old.set, old.name): old for old in in_place.values()}
    for index, new in rows.items():
        holder = catalogue.by_id(new.id)
        free = holder is None or holder.origin == "user"
        if free and (moved := ousted.pop((new.set, new.name), None)):
            pairs[index] = moved
            paired.add(moved.key)
    for index, old in in_place.items():
        if old.key not in paired and _renamed(catalogue.game, old, entered[index]):
            pairs.setdefault(index, old)
    return pairs


def _renamed(game: Game, old: Printing, new: Printing) -> bool:
    """Whether the names are close, or nothing but the name differs."""

    def facts(card: Printing) -> list[object]:
        details = (value for value in card.details.values() if str(value) not in card.name)
        return [card.text, card.script, *details]

    before, after = (squash(game.split_name(card.name).base) for card in (old, new))
    close = fuzz.ratio(before, after) >= _RENAMED_SCORE
    return close or (old.kind == new.kind and facts(old) == facts(new))
