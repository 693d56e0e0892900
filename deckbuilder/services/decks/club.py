"""Club night: judging a folder of deck lists at once."""

import re
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

from deckbuilder.model.errors import UserError
from deckbuilder.model.simulation import Watch
from deckbuilder.model.text import counted, fold, listed
from deckbuilder.services import decks
from deckbuilder.services.decks import banlists, exporting, tournament, verdicts
from deckbuilder.services.decks.importing import printable, read_deck_file
from deckbuilder.services.decks.tournament import Sheet
from deckbuilder.services.workspace import Workspace
from importers import limits
from importers.errors import ReadError
from importers.files import list_folder, read_file

_CLUTTER = re.compile(r"[.~].*|.*~|thumbs\.db|desktop\.ini", re.IGNORECASE)
"""What systems and editors leave in a folder."""


@dataclass(frozen=True, slots=True)
class Entrant:
    file: str
    sheet: Sheet | None
    """None for a file that cannot be read."""
    error: str = ""
    notes: tuple[str, ...] = ()
    """From reading it."""

    @property
    def legal(self) -> bool:
        return self.sheet is not None and self.sheet.verdict.legal

    @property
    def standing(self) -> str:
        return "Legal" if self.legal else "Not legal" if self.sheet else "Unreadable"

    @property
    def faults(self) -> list[str]:
        return [p.message for p in self.sheet.verdict.problems] if self.sheet else [self.error]

    def to_json(self) -> dict[str, Any]:
        if (sheet := self.sheet) is None:
            return {"file": self.file, "error": self.error}
        about = {"file": self.file, "name": sheet.deck.name, "player": sheet.player}
        return about | sheet.verdict.to_json() | {"notes": list(self.notes)}


@dataclass(frozen=True, slots=True)
class ClubNight:
    entrants: tuple[Entrant, ...]
    day: date
    rules: str
    notes: tuple[str, ...]

    @property
    def summary(self) -> str:
        standings = [entrant.standing.lower() for entrant in self.entrants]
        kinds = ("legal", "not legal", "unreadable")
        counts = (f"{standings.count(kind)} {kind}" for kind in kinds if kind in standings)
        return f"{counted(len(standings), 'list')}: {', '.join(counts)} ({self.rules})."


def check_folder(
    workspace: Workspace,
    folder: Path,
    watch: Watch,
    format: str | None = None,
    banlist: Path | None = None,
    day: date | None = None,
) -> ClubNight:
    """Without a format, each list is judged by its own. Nothing is saved."""
    workspace.stocked_catalogue()
    day = day or date.today()
    bans = banlists.in_force(workspace, banlist, day)
    format = format and decks.format_named(workspace, format)
    paths = [path for path in list_folder(folder) if not _CLUTTER.fullmatch(path.name)]
    others = [path for path in paths if not _may_be_list(path)]
    if not (files := sorted(set(paths) - set(others), key=lambda path: (fold(path.name), path))):
        raise UserError(f'The folder "{printable(str(folder))}" holds no deck lists.')
    entrants: list[Entrant] = []
    for path in files:
        watch.step(len(entrants), len(files))
        name = printable(path.name)
        try:
            reading = read_deck_file(workspace, path)
        except (ReadError, UserError) as error:
            entrants.append(Entrant(name, None, printable(str(error))))
            continue
        deck = decks.in_format(workspace, reading.deck, format)
        sheet = Sheet(deck, verdicts.judge(workspace.game, deck, bans), reading.player, name)
        entrants.append(Entrant(name, sheet, notes=reading.notes))
    formats = listed(sorted({e.sheet.deck.format for e in entrants if e.sheet})) or format
    rules = filter(None, (formats, f"ban list: {bans.name}" if bans else "no ban list"))
    passed = f"Passed over {listed(sorted(printable(path.name) for path in others))}."
    return ClubNight(tuple(entrants), day, "; ".join(rules), (passed,) * bool(others))


def export_sheets(
    workspace: Workspace, night: ClubNight, path: Path | str, force: bool, event: str, paper: str
) -> tuple[str, ...]:
    """One PDF, with a page for each list that could be read. Returns any notes."""
    exporting.require_extension(path, ".pdf", "The deck sheets")
    if not (pages := [entrant.sheet for entrant in night.entrants if entrant.sheet]):
        raise UserError("No list could be read, so there is no sheet to print.")
    pdf = tournament.draw(workspace.game, pages, night.day, event, paper)
    workspace.write_file(path, pdf.data, force)
    return pdf.notes


def _may_be_list(path: Path) -> bool:
    """Not a folder, a ban list, or the sheets printed last time. Anyone else's PDF is reported."""
    if path.suffix.lower() != ".pdf":
        return path.suffix.lower() != ".toml" and (path.is_file() or not path.exists())
    from exports.deck_sheet import CLUB_TITLE

    try:
        return f"/Title ({CLUB_TITLE})".encode() not in read_file(path, limits.FILE_BYTES)
    except ReadError:
        return True
