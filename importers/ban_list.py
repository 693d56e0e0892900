"""Ban lists, in TOML. A mistake stops the reading, since a skipped entry would pass a deck."""

import re
import tomllib
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any, Literal

from importers import limits
from importers.decoding import unfenced
from importers.errors import ReadError

Status = Literal["banned", "restricted", "errata"]
_STATUSES: dict[str, Status] = {"banned": "banned", "restricted": "restricted", "errata": "errata"}
_LIST_KEYS = ("name", "entry", "game", "note", "description", "author", "source", "url", "date")
_ENTRY_KEYS = ("card", "status", "limit", "note", "reason", "from", "until")
_KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_DEEP_KEY = re.compile(
    rf"(?:^|[\[{{,])(?:{_KEY_PART}\.){{{limits.BAN_LIST_KEY_PARTS}}}", re.MULTILINE
)
"""The time that tomllib takes grows with the square of the parts in a key such as `a.b.c`."""


@dataclass(frozen=True, slots=True)
class BanRow:
    number: int
    card: str
    status: Status
    limit: int
    note: str
    start: date | None
    until: date | None


@dataclass(frozen=True, slots=True)
class BanFile:
    name: str
    game: str
    rows: tuple[BanRow, ...]


def read_ban_list(text: str) -> BanFile:
    # Lists are copied from web pages and chats.
    text = unfenced(text).replace("\u00a0", " ")
    if _DEEP_KEY.search(text):
        most = limits.BAN_LIST_KEY_PARTS
        raise ReadError(f"The ban list has a key with more than the limit of {most} dotted parts.")
    try:
        document = _known_keys(tomllib.loads(text), _LIST_KEYS, "The ban list")
    except tomllib.TOMLDecodeError as error:
        hint = " Use straight quotation marks." if "“" in text or "”" in text else ""
        raise ReadError(f"The ban list is not valid TOML: {error}.{hint}") from None
    except (RecursionError, ValueError):
        raise ReadError("The ban list is nested too deeply, or has a huge number.") from None
    if not document:
        raise ReadError("The ban list has no name and no entries.")
    entries = document.get("entry", [])
    entries = [entries] if isinstance(entries, dict) else entries
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise ReadError("Each entry of a ban list starts with a line that says [[entry]].")
    limits.check_count(len(entries), limits.BAN_LIST_ENTRIES, "entries", "The ban list")
    rows, faults = [], []
    for number, entry in enumerate(entries, 1):
        try:
            rows.append(_row(number, entry))
        except ReadError as error:
            faults.append(str(error))
    if faults:
        raise ReadError("\n".join(faults))
    name, game = (_text(document, key, "The ban list") for key in ("name", "game"))
    return BanFile(name, game, tuple(rows))


def _row(number: int, entry: dict[str, Any]) -> BanRow:
    where = f"Entry {number}"
    entry = _known_keys(entry, _ENTRY_KEYS, where)
    if not (card := _text(entry, "card", where)[: limits.LINE_LENGTH]):
        raise ReadError(f'{where} has no "card".')
    where = f"{where} ({card})"
    written = _text(entry, "status", where)
    if (status := _STATUSES.get(written.casefold())) is None:
        fault = f'the status "{written}"' if written else "no status"
        raise ReadError(f'{where} has {fault}. Use "banned", "restricted" or "errata".')
    limit = str(entry.get("limit", 1)).strip().removesuffix(".0")
    if "limit" in entry and status != "restricted":
        raise ReadError(f'{where} has a limit, which only the status "restricted" takes.')
    if not (limit.isascii() and limit.isdigit() and len(limit) < 4):
        raise ReadError(f'{where} has the limit "{limit}", which is not a number from 0 to 999.')
    start, until = _day(entry, "from", where), _day(entry, "until", where)
    if start and until and until < start:
        raise ReadError(f"{where} ends on {until}, before it starts on {start}.")
    note = " ".join(filter(None, (_text(entry, key, where) for key in ("note", "reason"))))
    return BanRow(number, card, status, int(limit), note, start, until)


def _known_keys(table: dict[str, Any], known: tuple[str, ...], where: str) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for written, value in table.items():
        if (key := written.strip().casefold()) not in known:
            raise ReadError(f'{where} has the key "{written}", but takes only {", ".join(known)}.')
        if key in fields:
            raise ReadError(f'{where} has "{key}" in two spellings.')
        fields[key] = value
    return fields


def _text(table: dict[str, Any], key: str, where: str) -> str:
    if not isinstance(value := table.get(key, ""), str):
        raise ReadError(f'{where} needs quotation marks round its "{key}".')
    return " ".join(value.split())


def _day(entry: dict[str, Any], key: str, where: str) -> date | None:
    if (value := entry.get(key)) is None:
        return None
    try:
        return datetime.fromisoformat(str(value).strip()).date()
    except ValueError:
        raise ReadError(
            f'{where} has the "{key}" date {value}. Write it as year-month-day, as in 2027-03-01.'
        ) from None
