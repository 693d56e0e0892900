"""Deck lists as people type and paste them, which includes LackeyCCG's `.txt` and Markdown.

A line may have several readings, because what looks like a count or a tag may be part of a name:
`2 Dragon Balls` is one card.
"""

import json
import re
from dataclasses import replace

from importers import limits
from importers.decks.lines import (
    DeckLine,
    DeckList,
    Reading,
    check_copies,
    check_length,
    check_lines,
    several_decks,
)
from importers.errors import ReadError

# What a whole line can be, other than a card.
_COMMENT = re.compile(r"//+|#+|;(?= [^;]*$)")
_FIELD = re.compile(
    r"(?:\*\*)?(deck name|deck(?: #?\d+)?|name|title|game|format|notes?|player|author|creator)"
    r"\s?:(?:\*\*)?(.*)",
    re.IGNORECASE,
)
_FIELD_KEYS = {"title": "deck", "note": "notes"}
_TOTAL = re.compile(
    r"[*\s]*(?:(?:total(?: cards)?|deck size)[\s:*=(-]*(\d{1,6})(?: cards)?"
    r"|\(?(\d{1,6}) cards(?: total| in all)?)[).*\s]*",
    re.IGNORECASE,
)
_RULE = re.compile(r"[-=_*~–—\s]+|sep=.")
_DECORATED = re.compile(
    r"[-=*_~]{2,}\s*([^-=*_~\s](?:.*[^-=*_~\s])?)\s*[-=*_~]{2,}:?|\[([^\[\]\d]+)\]"
)
_TALLY = re.compile(r"(?:[(\[]\d+(?: cards?)?[)\]]|[-–:]\s*\d+(?: cards?)?)$", re.IGNORECASE)
_LABELLED = re.compile(r"([A-Za-z][A-Za-z_ -]{1,30})(:|=|\s[-–—]\s)\s*(.+)")
_MARKDOWN = re.compile(r"\s*# [^\n]*\n.*^(?:## |\*\*Game:\*\*)", re.DOTALL | re.MULTILINE)
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])")

# What can stand round a card.
_BULLET = re.compile(r"(?:(?:[-*+>–—]|\[[ xX✓]?\])\s+|[•◦▪‣·●○■□☐☑✓\uf0b7]\s*|[-*](?=[^\W\d]))+")
_NUMBERING = re.compile(r"(\d{1,4})[.)]\s+")
_COUNT = r"([0-9]{1,12})(?:[.,]0{1,2})?"
_LEADING_COUNT = re.compile(
    rf"""(?: "?{_COUNT}"? (?: \s*[x×*]\s+ | [x×] | \s+(?:copies|copy)(?:\s+of)?\s+
                          | \s*[,;:|](?![0-9]+\s)\s* | \s+[-–—]\s+ | [.)]\s+ | \s+ )
           | [x×]\s?{_COUNT}\s+
           | [(\[]x?{_COUNT}x?[)\]]\s*
         )(?=\S)""",
    re.IGNORECASE | re.VERBOSE,
)
_LATER_COUNT = re.compile(
    rf"""(?: [\s,]x\s?{_COUNT} | ×\s?{_COUNT} | \s{_COUNT}[x×]
           | [(\[](?:x\s?{_COUNT}|{_COUNT}x)[)\]] | (?:[\t,;:]|\s[-–—])\s*{_COUNT}
         )(?=$|\s+[\#(\[*])""",
    re.IGNORECASE | re.VERBOSE,
)
_LAST_NUMBER = re.compile(r"(.*\S)(?:\s+([0-9]{1,2})|\s*[(\[]([0-9]{1,3})[)\]])")
_SENSELESS_COUNT = re.compile(r"(?:[-−][0-9]+|[0-9]+[.,/][0-9]+)[x×]?\s")
_REMARK = re.compile(r'(\s#"(?:[^"\\]|\\.)*")|\s(?://|#\s).*$|\s*\^[^^]*\^$')
_TAG = re.compile(r'\s#(?:("(?:[^"\\]|\\.)*")|!?([^\s\d#"](?:(?!\s#)[^#"\[\]])*))')
_FOIL = re.compile(r"\*[fe]\*|[(\[*](?:foil|holo|etched)[)\]*]|\s(?:foil|holo)$", re.IGNORECASE)
_FLAGS = re.compile(r"\{no\w+\}")
_QUOTED = re.compile(r'^(?:"([^"]+)"|“([^“”]+)”|\*\*(.+)\*\*)(?=$|\s*[(\[])')


def read_text(text: str) -> DeckList:
    fields: dict[str, list[str]] = {}
    lines: list[DeckLine] = []
    total, named_at = None, 0
    markdown = bool(_MARKDOWN.match(text))
    rows = _filled_rows(text)
    numbered = _is_numbered([row for _, row in rows])
    for place, (number, row) in enumerate(rows):
        marker = _COMMENT.match(row)
        body = row[marker.end() :].strip() if marker else row
        if field := _field(body, rows, place, markdown=markdown):
            key, value = field[0], _unescaped(field[1]) if markdown else field[1]
            if key in ("name", "deck"):
                earlier = fields.get("deck") or fields.get("name")
                if earlier and any(_is_card(line) for line in lines[named_at:]):
                    raise several_decks([earlier[0], value])
                named_at = len(lines)
            fields.setdefault(key, []).append(value)
        elif stated := _TOTAL.fullmatch(body):
            total = int(stated[1] or stated[2])
        elif _RULE.fullmatch(body or "-"):
            continue
        elif marker:
            heading = _heading(body[: limits.LINE_LENGTH].strip("#/*=- "))
            lines.append(DeckLine(number, body, 0, counted=False, heading=heading, comment=True))
        elif line := _line(number, row, numbered=numbered, markdown=markdown):
            lines.append(line)
    # An empty deck that we wrote ourselves still names its game.
    if "game" not in fields and not any(line.readings or line.counted for line in lines):
        raise ReadError("The file lists no cards.")
    # A form has `Name:` for the player and `Deck:` for the deck.
    if "deck" in fields and "name" in fields:
        fields.setdefault("player", fields["name"])
    name, *others = fields.get("deck") or fields.get("name") or [""]
    game, format, player = (fields.get(key, [""])[0] for key in ("game", "format", "player"))
    return DeckList(
        tuple(lines),
        name,
        game,
        format,
        "\n".join(fields.get("notes", [])),
        total,
        None if name else _title_line(lines),
        tuple(f'The second name, "{other}", was passed over.' for other in others),
        player=player,
    )


def card_readings(text: str, count: int) -> tuple[Reading, ...]:
    """The text as it stands, and then without its tags, foil mark and quotation marks."""
    tags: list[str] = []
    card = text
    for found in reversed([*_TAG.finditer(text)]):
        if found.end() != len(card):
            break
        try:
            tags.insert(0, json.loads(found[1]) if found[1] else found[2])
        except ValueError:
            break
        card = card[: found.start()]
    card, foils = _FOIL.subn("", _FLAGS.sub("", card))
    card = _QUOTED.sub(lambda found: found[found.lastindex or 0], card).strip()
    plain = Reading(card, count, tuple(tags), foil=foils > 0)
    return (Reading(text, count), plain) if card not in ("", text) else (Reading(text, count),)


def _filled_rows(text: str) -> list[tuple[int, str]]:
    rows = []
    for number, row in enumerate(text.split("\n"), 1):
        if row and (row := row.replace("\u200b", "").replace("\u00a0", " ").strip()):
            rows.append((number, row))
            check_lines(len(rows))
    return rows


def _field(
    body: str, rows: list[tuple[int, str]], place: int, *, markdown: bool
) -> tuple[str, str] | None:
    """What the line says of the whole deck, if anything."""
    following = rows[place + 1][1] if place + 1 < len(rows) else ""
    if markdown and rows[place][1][:2] == "# " and (not place or following[:9] == "**Game:**"):
        return "deck", body
    if place and rows[place - 1][1].casefold() == "about" and body.startswith("Name "):
        return "deck", body.removeprefix("Name ").strip()
    if not (found := _FIELD.fullmatch(body)):
        return None
    word, value = found[1].casefold(), found[2].strip()
    # `Deck:` may head the cards, or stand before the first of them.
    if word == "deck" and re.fullmatch(r"\(?\d*(?: cards)?\)?|\d+x? .+", value):
        return None
    if word.startswith("deck"):
        return "deck", value or found[1]
    return _FIELD_KEYS.get(word, word), value


def _is_card(line: DeckLine) -> bool:
    return bool(line.readings) and not line.setting and line.text.casefold() != "about"


def _is_numbered(rows: list[str]) -> bool:
    """Whether `1.`, `2.`, `3.` number the lines, starting again under headings, or count copies."""
    numbers = [int(found[1]) for row in rows if (found := _NUMBERING.match(row))]
    return all(n in (1, before + 1) for before, n in zip([0, *numbers], numbers, strict=False))


def _line(number: int, row: str, *, numbered: bool, markdown: bool) -> DeckLine | None:
    if len(row) > limits.LINE_LENGTH and (long := _LABELLED.match(row)):
        return DeckLine(number, long[1], 1, counted=False, setting=True)
    check_length(row, f"Line {number}")
    # A sheet saved as text leaves the delimiters of its empty cells.
    row = re.sub(r"\s\s+", lambda gap: "\t" if "\t" in gap[0] else " ", row.strip(",; \t"))
    if decorated := _DECORATED.fullmatch(row):
        row = decorated[1] or decorated[2]
        if _TALLY.search(row) or not _card_line(number, row).counted:
            row += ":"
    if bullet := _BULLET.match(row):
        row = row[bullet.end() :]
    if numbered and (numbering := _NUMBERING.match(row)):
        row = row[numbering.end() :]
    if not row:
        return None
    row = _unescaped(row) if markdown else row
    if row[:3].upper() == "SB:" and row[3:]:
        return replace(_card_line(number, row[3:].strip()), zone="Sideboard")
    line = _card_line(number, row)
    if row.endswith(":") and not line.counted:
        return DeckLine(number, row, 0, counted=False, heading=_heading(row))
    # `3 Gold` is a card, but `Sinnies: 6` and `Sinnies (6)` may be headings.
    if _TALLY.search(row) or not line.counted:
        line = replace(line, heading=_heading(row))
    if (labelled := _LABELLED.fullmatch(row)) and not labelled[3].isdigit():
        after = _card_line(number, labelled[3])
        readings = (replace(reading, label=labelled[1].strip()) for reading in after.readings)
        setting = labelled[2] in ":=" and not (line.counted or after.counted)
        line = replace(line, readings=(*line.readings, *readings), setting=setting)
    return line


def _card_line(number: int, row: str) -> DeckLine:
    bare = _REMARK.sub(lambda found: found[1] or "", row).rstrip()
    if _SENSELESS_COUNT.match(bare) and not _LEADING_COUNT.match(bare):
        return DeckLine(number, row, 1)
    splits = [split for text in dict.fromkeys((row, bare)) for split in _with_counts(text)]
    readings = tuple(r for text, count in splits for r in card_readings(text, count))
    text, count = splits[-1]
    counted, if_counted = text != bare, None
    check_copies(count, f"Line {number}")
    if not counted and (last := _LAST_NUMBER.fullmatch(readings[-1].card)):
        if_counted = replace(readings[-1], card=last[1], count=int(last[2] or last[3]))
    return DeckLine(
        number,
        " ".join(text.split()),
        count,
        readings,
        counted,
        if_counted,
        plugin_spelling=bool(re.match(r"[0-9]+\t", row)),
    )


def _with_counts(text: str) -> list[tuple[str, int]]:
    """The text as one copy, less a count after the card, and less one before it."""
    splits = [(text, 1)]
    for found in filter(None, (_LATER_COUNT.search(text), _LEADING_COUNT.match(text))):
        card = text[: found.start()].rstrip(" \t,;") + text[found.end() :]
        # No name has a count in brackets, which would pass for the card's number.
        if found[0][0] in "([":
            splits.clear()
        if card:
            splits.append((card, int(next(filter(None, found.groups())))))
    return splits or [(text, 1)]


def _heading(text: str) -> str:
    return _TALLY.sub("", text.rstrip(": ")).rstrip(": ")


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(r"\1", text)


def _title_line(lines: list[DeckLine]) -> int | None:
    """The first line, if it has no count, a gap follows it, and the cards below have counts."""
    written = [line for line in lines if not line.comment]
    if len(written) < 2 or written[0].counted or written[1].number == written[0].number + 1:
        return None
    has_counts = sum(line.counted for line in written) * 2 >= len(written)
    return written[0].number if has_counts else None
