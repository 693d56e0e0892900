"""Skills: their names, their levels, and the card text that gives them."""

import re
from collections import Counter
from dataclasses import dataclass

from deckbuilder.model.text import fold

ELEMENTS = ("Air Element", "Earth Element", "Fire Element", "Water Element")
ANY_SKILL = "Any Skill"
_NAMED = """
Acrobatics, Archaeology, Blind Luck, Bureaucracy, Celebrity, Chi, Climbing, Communications,
Computer, Cooking, Driving, ESP, Flying, Genius, Hunter, Investigation, Magic, Marksman,
Martial Arts, Masaki, Mech, Medic, Military, Music, Peeping, Phase, Pilot, Police, Priest,
Pure Heart, Royalty, Savoir-Faire, Seduction, Shape Change, Speed, Splitting, Streetwise, Strength,
Student, Survival, Swordsman, Teacher, Tech, Weapons
"""
SKILLS = (*(name.strip() for name in _NAMED.split(",")), *ELEMENTS)
_SPELLINGS = {
    **{fold(skill): skill for skill in SKILLS},
    "ki": "Chi",
    "medical": "Medic",
    "streewise": "Streetwise",
}

_LEVEL = re.compile(r"(.+?)(?: x ?(\d{1,2})| (-\d))?", re.IGNORECASE)
_SKILL = rf"(?:{'|'.join(map(re.escape, _SPELLINGS))})\b(?: x\d)?"
SKILL_LIST = rf"{_SKILL}(?:(?:,? and|,? or|,| &) {_SKILL})*"
_GIVES = re.compile(
    r"\b(?:gives?|gains?|adds?|skills?:) (?:(?:1|a|one) character (?:or vehicle )?)?"
    rf"(?:(?:either|the|a|1|\w+ ability or) )*({SKILL_LIST})"
    rf"|(?:^|\. |\d \w+ and )({SKILL_LIST}) skills?\b"
)


def skill_named(text: str) -> str | None:
    return _SPELLINGS.get(fold(text))


def split_level(text: str) -> tuple[str, int]:
    """`Chi x2` is Chi at 2, and `Music -1` takes one Music away."""
    found = _LEVEL.fullmatch(" ".join(text.split()))
    return (found[1], int(found[2] or found[3] or 1)) if found else ("", 0)


def read_skills(cell: str) -> dict[str, int]:
    levels: Counter[str] = Counter()
    for part in cell.split(","):
        name, level = split_level(part.strip(" *"))
        if name:
            levels[skill_named(name) or name] += level
    return dict(levels)


def skills_listed(names: str) -> dict[str, int]:
    """The levels in text that SKILL_LIST matched."""
    return read_skills(re.sub(r" (?:and|&|or) ", ",", names))


def with_level(name: str, level: int) -> str:
    return name if level == 1 else f"{name} {'x' if level > 0 else ''}{level}"


@dataclass(frozen=True, slots=True)
class Gift:
    """The skills that a card's text gives."""

    skills: dict[str, int]
    choice: tuple[str, ...]
    """The player picks one of these."""
    complete: bool
    """The text gives nothing more than was read."""


def read_gift(text: str) -> Gift:
    """Only the first gift counts, as a later one restates it or has a condition."""
    plain = fold(text)
    lists = [found[1] or found[2] for found in _GIVES.finditer(plain)]
    if not lists:
        return Gift({}, (), complete=False)
    first, *later = map(skills_listed, lists)
    to_several = re.search(r"\b(?:all|any) of your characters", plain)
    complete = not to_several and all(more.keys() <= first.keys() for more in later)
    if " or " in lists[0]:
        return Gift({}, tuple(first), complete)
    return Gift(first, (), complete)
