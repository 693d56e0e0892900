"""Ban lists: from a file for one check, or installed for every check."""

import json
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

from deckbuilder.model.banlist import BanEntry, BanList
from deckbuilder.model.errors import Note, UserError
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import listed, squash, words_of
from deckbuilder.model.views import Report, Table
from deckbuilder.search.catalogue import Catalogue
from deckbuilder.services.cards import hint
from deckbuilder.services.game_names import require_game
from deckbuilder.services.workspace import Workspace
from importers import limits
from importers.decoding import decode
from importers.files import read_file

if TYPE_CHECKING:
    from importers.ban_list import BanRow

_SETTING = "banlist"
_MOST_FAULTS = 20

_Stored = dict[str, Any]
"""A list as JSON. Its entries hold printing keys, so a ban outlives a card's renaming."""


def in_force(
    workspace: Workspace, file: Path | None = None, day: date | None = None
) -> BanList | None:
    """The entries of the file, or else of the installed list, that hold on the day (today)."""
    banlist = whole(workspace, file)
    return banlist and banlist.on(day or date.today())


def whole(workspace: Workspace, file: Path | None = None) -> BanList | None:
    """The file's list or the installed one, with its past and future entries."""
    if file is not None:
        return _ban_list(_read(workspace, file), workspace.catalogue)
    stored = workspace.setting(_SETTING)
    return _ban_list(json.loads(stored), workspace.catalogue) if stored else None


def install(workspace: Workspace, file: Path) -> BanList:
    """Keep a copy of the list, in place of any that was installed."""
    stored = _read(workspace, file)
    workspace.set_setting(_SETTING, json.dumps(stored))
    return _ban_list(stored, workspace.catalogue)


def remove(workspace: Workspace) -> BanList:
    if (banlist := whole(workspace)) is None:
        raise UserError("No ban list is installed.")
    workspace.set_setting(_SETTING, None)
    return banlist


def describe(workspace: Workspace, banlist: BanList | None, day: date | None = None) -> Report:
    if banlist is None:
        headline = Note("None is installed.", "install-banlist")
        return Report("Ban list", headline, data={"name": None, "entries": []})
    day = day or date.today()
    catalogue, holding = workspace.catalogue, set(banlist.on(day).entries)
    entries: list[dict[str, Any]] = [
        {
            "card": entry.name,
            "ids": [p.id for p in catalogue.of_name(entry.name) if entry.covers(p)],
            "status": entry.status,
            "limit": entry.allowed,
            "note": entry.note,
            "from": entry.start and entry.start.isoformat(),
            "until": entry.until and entry.until.isoformat(),
            "in_force": entry in holding,
        }
        for entry in banlist.entries
    ]
    rows = tuple(
        (
            f"{entry.name} [{', '.join(shown['ids'])}]" if entry.version else entry.name,
            f"restricted to {entry.limit}" if entry.status == "restricted" else entry.status,
            shown["from"] or "",
            shown["until"] or "",
            "yes" if shown["in_force"] else "no",
            entry.note,
        )
        for entry, shown in zip(banlist.entries, entries, strict=True)
    )
    table = Table("", ("Card", "Status", "From", "Until", "In force", "Note"), rows)
    return Report(
        banlist.name,
        f"In force on {day}: {sum(shown['in_force'] for shown in entries)} of {len(entries)}.",
        tables=(table,) if rows else (),
        data={"name": banlist.name, "entries": entries},
    )


def _read(workspace: Workspace, file: Path) -> _Stored:
    from importers.ban_list import read_ban_list

    source = read_ban_list(decode(read_file(file, limits.BAN_LIST_BYTES)))
    require_game(workspace.game, source.game, "ban list")
    catalogue = workspace.stocked_catalogue()
    entries = []
    faults: list[str] = []
    for row in source.rows:
        try:
            entries.append(_stored_entry(row, _meant(catalogue, row.card)))
        except UserError as error:
            faults.append(f'Entry {row.number} of the ban list, "{row.card}", {error}')
            if len(faults) == _MOST_FAULTS:
                break
    if faults:
        raise UserError("\n".join(faults))
    return {"name": source.name or file.stem, "entries": entries}


def _meant(catalogue: Catalogue, text: str) -> tuple[Printing, ...]:
    """A guess could ban the wrong card for a whole league, so any doubt is sent back."""
    match = catalogue.match(text)
    if match is None or match.quality == "guess":
        raise UserError(f"is no card.{hint(catalogue.names.suggestions(text))}")
    split = catalogue.game.split_name
    meant = split(match.printings[0].name)
    if meant.tag and squash(text) == squash(meant.base):
        family = [n for n in catalogue.names.suggestions(text) if split(n).base == meant.base]
        if len(family) > 1:
            raise UserError(f"could be {listed(family, 'or')}. Give each its own entry.")
    return match.printings


def _stored_entry(row: "BanRow", printings: tuple[Printing, ...]) -> _Stored:
    first = printings[0]
    return {
        "key": first.key,
        "one_version": len(printings) == 1 and set(words_of(first.id)) <= set(words_of(row.card)),
        "status": row.status,
        "limit": row.limit,
        "note": row.note,
        "from": row.start and row.start.isoformat(),
        "until": row.until and row.until.isoformat(),
    }


def _ban_list(stored: _Stored, catalogue: Catalogue) -> BanList:
    entries = (
        BanEntry(
            printing.name,
            entry["status"],
            printing.version if entry["one_version"] else None,
            entry["limit"],
            entry["note"],
            entry["from"] and date.fromisoformat(entry["from"]),
            entry["until"] and date.fromisoformat(entry["until"]),
        )
        for entry in stored["entries"]
        if (printing := catalogue.by_key.get(entry["key"]))
    )
    return BanList(stored["name"], tuple(entries))
