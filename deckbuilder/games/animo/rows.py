"""Turning rows of card data, the plugin's or a user's, into printings."""

import hashlib
import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from deckbuilder.games.animo import cards, names
from deckbuilder.games.animo.cards import Card
from deckbuilder.games.animo.corrections import MISPRINTS, corrected, corrected_card, row_id
from deckbuilder.games.animo.scripture import SCRIPTURE_TYPES, split_reference
from deckbuilder.model.card_data import CardColumn, CardRow, CardSet
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import fold, listed

POINTS = "VirtueScoreOrSinnieDefense"
CARD_COLUMNS = (
    CardColumn("Name", "Name", "With ULTRA, MEGA or MEGA+ if it has one", "Ponderowl", True),
    CardColumn("Set", "Set", "A short code", "HOME", True),
    CardColumn("Number", "Number", "Its number in the set", "1", True),
    CardColumn("CardType", "Kind", listed(cards.KINDS.values(), "or"), "Virtuous", True),
    CardColumn("Level", "Level", "1, 2 or 3, for a Virtuous Animo", "1"),
    CardColumn("PowerKind", "Type", listed(cards.TYPES.values(), "or"), "Wisdom"),
    CardColumn(POINTS, "Points", "Virtue points, or a Sinnie's resistance", "6"),
    CardColumn(
        "ActivationCost",
        "Cost",
        "F, H, L, S, W (Wisdom), P (Worship) or U (any); x after one discards it, - shuffles it",
        "WU",
    ),
    CardColumn("FellowshipScoreKind", "Fellowship", "The type that unlocks the bonus", "Hope"),
    CardColumn("FellowshipScorePoints", "Fellowship points", "The points with the bonus", "8"),
    CardColumn("AbilityText", "Text", "Starting with ACTION:, ABILITY: or NAME (1x):"),
    CardColumn("Timing", "Timing", "action or ability, for text with a (1x) name"),
    CardColumn("Weakness", "Weakness", "An Animo's name, a type or a scripture type"),
    CardColumn("Consequence", "Consequence", listed(cards.CONSEQUENCES, "or")),
    CardColumn("DiscardBonus", "Discard bonus", "draw and a number, affliction or search"),
    CardColumn("VerseReference", "Verse", "The reference", "Proverbs 2:6"),
    CardColumn("Attribute", "Attribute", "The phrase beside the cost"),
    CardColumn("Artist", "Artist", "The artist's name"),
    CardColumn("Errata", "Errata", "Any correction to the printed card"),
    CardColumn("Effect", "Script", "What the text does, in the effect language"),
)

_ALIASES = {
    "holy spirit": "spirit",
    "any": "universal",
    "animo": "virtuous",
    "virtuous animo": "virtuous",
    "standard power": "power",
    "stacking": "compounding",
    "poetry/wisdom": "poetry",
    "prophecy": "prophets",
    "prophets/prophecy": "prophets",
    "gospel": "gospels",
    "letter": "letters",
    **{letter.lower(): type for type, letter in cards.LETTERS.items()},
}
_HEADING = re.compile(r"(?:(ACTION|ABILITY)|([^:()]{1,40}?)\s*\(1x\))\s*:", re.IGNORECASE)
_TYPE_LETTER = re.compile(r"\b[FHLSU]\b")
_TYPE_WORDS = {letter: cards.TYPES[type] for type, letter in cards.LETTERS.items()}


def read_cards(rows: Sequence[CardRow]) -> CardSet:
    printings, faults, warnings = [], {}, []
    for index, (source, row) in enumerate(zip(rows, corrected(rows), strict=True)):
        try:
            card = corrected_card(row_id(row), _card(row))
        except ValueError as error:
            faults[index] = str(error)
            continue
        if card.verse and split_reference(card.verse) is None:
            warnings.append(f'{row_id(row)} {card.name}: "{card.verse}" names no Bible book.')
        printings.append(
            Printing(
                id=row_id(row),
                name=card.name,
                set=row["Set"].upper(),
                number=row["Number"].upper(),
                kind=card.kind,
                version=_version(card),
                text=card.text,
                plugin_name=_file_name(source["Name"], card),
                image=row.get("ImageFile", ""),
                details=card.details(),
                script=row.get("Effect", ""),
            )
        )
    return CardSet(tuple(printings), faults, tuple(warnings))


def corrected_printing(printing: Printing) -> Printing:
    """A stored printing as reading its row would give it today."""
    details = printing.details
    untyped = printing.kind == "sinnie" and details["timing"] and not details["consequence"]
    if not untyped and printing.id not in MISPRINTS:
        return printing
    card = corrected_card(printing.id, cards.card_of(printing))
    return replace(
        printing, name=card.name, version=_version(card), text=card.text, details=card.details()
    )


def text_fingerprint(text: str) -> str:
    """The same for texts that differ only in case, spacing, stops or a type's abbreviation."""
    spelled_out = _TYPE_LETTER.sub(lambda letter: _TYPE_WORDS[letter[0]], text)
    return _digest(re.sub(r"[\s.,;:'\"]", "", fold(spelled_out)))


def _file_name(written: str, card: Card) -> str:
    """The row's own spelling, unless it leaves out a level and so would mean the Lv.1."""
    level = card.level or 1
    return written if level == 1 or names.take_apart(written)[1] == level else card.name


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:8]


def _version(card: Card) -> str:
    stats = (
        (card.kind, card.type, card.printed_points, sorted(map(str, card.cost))),
        (card.fellowship, card.fellowship_points, card.timing),
        (card.weakness, card.weakness_type, card.consequence),
        (card.discard_bonus, card.discard_bonus_count, text_fingerprint(card.text)),
    )
    return f"{card.name}/{_digest(repr(stats))}"


def _card(row: CardRow) -> Card:
    for column in CARD_COLUMNS:
        if column.required and not row.get(column.key):
            raise ValueError(f"the {column.title.lower()} is blank")
    if not re.fullmatch(r"[\w-]*[0-9][\w-]*", row["Number"]):
        raise ValueError(f'the number "{row["Number"]}" is not one such as 12 or S01')
    kind = _choice(row, "CardType", "kind", cards.KINDS) or ""
    base, level, rank = _name(row, kind)
    type = _choice(row, "PowerKind", "type", cards.TYPES)
    if type is None and kind in ("virtuous", "power", "truth-seeker"):
        raise ValueError(f"a {cards.KINDS[kind]} card needs a type")
    printed_points = row.get(POINTS, "")
    points = re.fullmatch(r"(\d{1,3})(?:[xX+]|/\d{1,3})?", printed_points)
    if points is None and (printed_points or kind in ("virtuous", "sinnie")):
        raise ValueError(f'the points "{printed_points}" are not a number up to 999')
    fellowship = _choice(
        row, "FellowshipScoreKind", "fellowship", (*cards.TYPES, cards.ANY_FELLOWSHIP)
    )
    fellowship_points = _number(row.get("FellowshipScorePoints", ""), "fellowship points")
    if (fellowship is None) != (fellowship_points is None):
        raise ValueError("a fellowship bonus needs both a type and points")
    text = re.sub(r"[ \t]+", " ", row.get("AbilityText", ""))
    heading = _HEADING.match(text)
    timing = _choice(row, "Timing", "timing", ("action", "ability")) or "ability"
    weakness, weakness_type = _weakness(row.get("Weakness", ""))
    bonus, bonus_count = _discard_bonus(row.get("DiscardBonus", ""))
    return Card(
        name=names.full_name(base, level, rank),
        kind=kind,
        base=base,
        rank=rank,
        type=type,
        level=level,
        points=int(points[1]) if points else None,
        printed_points=printed_points,
        cost=cards.parse_cost(row.get("ActivationCost", "")),
        fellowship=fellowship,
        fellowship_points=fellowship_points,
        text=text,
        timing=(heading[1] or timing).lower() if heading else None,
        unique=heading[2].upper() if heading and heading[2] else None,
        weakness=weakness,
        weakness_type=weakness_type,
        consequence=_choice(row, "Consequence", "consequence", cards.CONSEQUENCES),
        discard_bonus=bonus,
        discard_bonus_count=bonus_count,
        verse=row.get("VerseReference", ""),
        attribute=row.get("Attribute", ""),
        artist=row.get("Artist", ""),
        errata=row.get("Errata", ""),
    )


def _name(row: CardRow, kind: str) -> tuple[str, int | None, str]:
    if kind not in ("virtuous", "sinnie"):
        return names.without_printing_marks(row["Name"]) or row["Name"], None, ""
    base, named_level, rank = names.take_apart(row["Name"])
    if not base:
        raise ValueError(f'"{row["Name"]}" is only a level or a rank, not a name')
    if kind == "sinnie":
        return base if named_level is None else f"{base} {named_level}", None, rank
    level = _number(row.get("Level", ""), "level")
    if level is None:
        level = named_level or 1
    elif named_level and named_level > 3:  # So it is a part of the name, as in `Agent 87`.
        base = f"{base} {named_level}"
    if level not in (1, 2, 3) or (rank and level != 1):
        raise ValueError(f"the level is {level}, but levels run from 1 to 3 and an ULTRA is a 1")
    return base, level, rank


def _keyword(text: str) -> str:
    word = fold(text)
    return _ALIASES.get(word, word.replace(" ", "-"))


def _choice(row: CardRow, column: str, title: str, choices: Collection[str]) -> str | None:
    if not (text := row.get(column, "")):
        return None
    if (word := _keyword(text)) not in choices:
        raise ValueError(f'the {title} "{text}" is not {listed(choices, "or")}')
    return word


def _number(text: str, title: str) -> int | None:
    if text and not re.fullmatch(r"[0-9]{1,3}", text):
        raise ValueError(f'"{text}" in {title} is not a number up to 999')
    return int(text) if text else None


def _weakness(text: str) -> tuple[str | None, str | None]:
    if not text:
        return None, None
    if (word := _keyword(text)) in (*cards.TYPES, *SCRIPTURE_TYPES):
        return word, None
    marked = re.search(r"\((.+)\)", text)
    type = _keyword(marked[1]) if marked else None
    return names.full_name(*names.take_apart(text)), type if type in cards.TYPES else None


def _discard_bonus(text: str) -> tuple[str | None, int]:
    if not text:
        return None, 0
    found = re.fullmatch(rf"({'|'.join(cards.DISCARD_BONUSES)}) ?([1-9])?", fold(text))
    if found is None:
        raise ValueError(f'the discard bonus "{text}" is not "draw 2", "affliction" or "search"')
    return found[1], int(found[2] or 1)
