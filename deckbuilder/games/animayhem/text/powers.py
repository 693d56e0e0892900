"""What a card does for the party: its printed numbers, and the common kinds of text.

A sentence is played only if the clauses below account for every word of it, so a condition that
cannot be read keeps the rest of its sentence out of play too.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from deckbuilder.games.animayhem.cards import STATS, bonus, numbers, score
from deckbuilder.games.animayhem.requirements import Way, requirement_of
from deckbuilder.games.animayhem.skills import ANY_SKILL, SKILL_LIST, SKILLS, skills_listed
from deckbuilder.games.animayhem.text.wording import HEALTH, sentences, ways_in
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import fold


class Edge(NamedTuple):
    """A bonus that holds only against Disasters of some categories."""

    categories: frozenset[str]
    attack: int
    defense: int


@dataclass(frozen=True, slots=True, eq=False)
class Power:
    """For a Character, this is what its text does. Its own stats and skills are on the card."""

    card: Printing
    bonus: Mapping[str, int] = field(default_factory=dict)
    """By stat, of which `health` is one."""
    least: Mapping[str, int] = field(default_factory=dict)
    """The stats to which a suit or a vehicle raises its carrier's."""
    skills: Mapping[str, int] = field(default_factory=dict)
    choice: frozenset[str] = frozenset()
    """It gives one of these skills, as the player picks."""
    edge: Edge | None = None
    favourite: tuple[str, int] | None = None
    """A Character whose bonuses are larger, and their size."""
    health: int | None = None
    """A Character's, where it is not their Defense."""
    reach: Literal["one", "all", "others"] = "one"

    needs: tuple[Way, ...] = ()
    """What it takes to play or carry it."""
    only: tuple[Way, ...] = ()
    """Who gains from it, where not everyone does."""
    strongest: int | None = None
    """The highest printed Attack of a Character who gains from it."""
    cost: int = 0
    """In Energy."""
    each: int | None = None
    """The most copies that count on one Character."""
    most: int | None = None
    """The most copies that count in play."""
    new_skills_only: bool = False
    uses: int | None = None

    seats: int = 0
    speed: int = 0
    """The Movement of a group that rides it."""
    boost: int = 0
    """What it adds to that group's own Movement instead."""

    unread: tuple[str, ...] = ()
    """The sentences that are not played."""

    def __str__(self) -> str:
        return self.card.name


Changes = dict[str, Any]
"""Fields of a Power."""

_STAT = r"(?:attacks?|damage|defense|movement|charm|energy|health)"
_STATS = rf"(?P<stats>{_STAT}(?:(?:,? and|,| &) {_STAT})*)"
_CHANGE = (
    r"(?:(?P<signed>[+-]\d)|adds? (?P<added>\d)|(?:minus|subtract) (?P<taken>\d)) "
    rf"(?:(?:to|from) )?(?:(?:all|your|total|an|the|1|character's) )*{_STATS}"
)
_USES = r"(?:discard after |limit )?(?P<uses>\d) uses?(?! per)"
_EACH = r"1 use per character|only 1 .+ can be played on a character|limit (\d) \w+ per character"
_MOST = r"only 1 .+ can be in play at a time|for each .+ in play up to (\d)"
_ONE_AND_A_HAVEN = r"use 1, plus 1 additional for each haven in play"
_NON_CUMULATIVE = r"non-? ?cumulative|not cumulative"
_NEW_SKILLS = r"(?:that|who) does not have (?:it|them)|without it|does not increase existing"
_ALSO_OLD_SKILLS = (
    rf"gives (?:an additional )?{SKILL_LIST}(?: skill)? to a character \w+ already has [^.]*"
)
_SEATS = (
    r"(?:can carry|able to carry|carries|carry) (?:up to )?(?P<seats>\d|one) characters?"
    r"(?: without equipment or (?P<laden>\d) characters)?"
)
# Text that is not played, and that shows the printed numbers to be no plain bonus to a Character.
_NOT_THE_CARRIERS = re.compile(
    r"opponent|disaster(?:'s| attacks)|missile weapon|(?:of an?y?|to 1) [\w -]*(?:vehicle|mecha)"
)
_FILLER = re.compile(
    r"""\b(?:
    (?:gives?|gains?|gets?|adds?|allows|may|the|an?|1|one|to|of|and|is|are|at|but|your?|either)
    |characters?|skills?:?|stat|this\ (?:combat\ )?round|for\ 1\ (?:combat\ )?round
    )(?![\w'])|[&,:]""",
    re.VERBOSE,
)


def _change(found: re.Match[str]) -> dict[str, int]:
    amount = int(found["signed"] or found["added"] or -int(found["taken"]))
    return dict.fromkeys(_stats_in(found["stats"]), amount)


def _stats_in(words: str) -> list[str]:
    named = re.findall(_STAT, words)
    return ["attack" if stat in ("attacks", "damage") else stat for stat in named]


def _edge(found: re.Match[str]) -> Changes:
    change = _change(found)
    kinds = frozenset(kind.removesuffix("s") for kind in re.findall(r"\w+", found["kinds"]))
    edge = Edge(kinds - {"and", "or", "card"}, change.get("attack", 0), change.get("defense", 0))
    return {"edge": edge}


def _who(found: re.Match[str], key: str = "only", **more: str) -> Changes | None:
    ways = ways_in(found["who"])
    return {key: ways, **more} if ways else None


def _skills(found: re.Match[str]) -> Changes:
    named = skills_listed(found[0])
    return {"choice": frozenset(named)} if " or " in found[0] else {"skills": named}


def _nothing(found: re.Match[str]) -> Changes:
    return {}


_TRAIT = rf"(?P<who>(?:the )?{SKILL_LIST}(?: skill)?|charm > \d)"
_CLAUSES: tuple[tuple[str, Callable[[re.Match[str]], Changes | None]], ...] = (
    (r"^this [\w', -]+ master\b|^(?:muldoon artifact|lingerie|hot tub \w+)$", _nothing),  # Flavour.
    # Limits, which `_limits` reads wherever they stand.
    (f"{_EACH}|{_MOST}|{_ONE_AND_A_HAVEN}|{_NON_CUMULATIVE}|^{_ALSO_OLD_SKILLS}", _nothing),
    (rf"{_NEW_SKILLS}|{_USES}(?: without the reload card| or reload)?", _nothing),
    (r"limit \w+ per (?:deck|player)|(?:reload or )?discard(?: or reload)?$|reload or", _nothing),
    (
        rf"{_SEATS}(?: (?:and their|with(?: all)?) equipment)?"
        r"(?:,? (?:excluding|including|plus) [\w -]*vehicles?| \(no vehicles\))?",
        _nothing,
    ),
    # Who may carry it, and who gains.
    (r"^requires:? .+?(?= carries|$)|^may only be played with .+ characters$", _nothing),
    (
        r"^(?:it requires|must have) (?P<who>.+?)(?: in party to use)?$",
        lambda found: _who(found, "needs"),
    ),
    (rf"(?:all|any) of your characters with {_TRAIT}", lambda found: _who(found, reach="all")),
    (r"all (?P<who>student)s", lambda found: _who(found, reach="all")),
    (rf"(?:any (?:one \(1\) )?)?character with {_TRAIT}", _who),
    (r"(?P<who>male|female) character", _who),
    (
        r"any character with base attack (?:of (\d)|< (\d))",
        lambda found: {"strongest": int(found[1] or int(found[2]) - 1)},
    ),
    (r"all other characters in (?:\w+'s? )?party", lambda found: {"reach": "others"}),
    (
        r"all (?:the )?characters(?: in (?:his|her) group| from this haven)?|entire party",
        lambda found: {"reach": "all"},
    ),
    (r"^only 1 character per turn", _nothing),
    # What it gives.
    (HEALTH, lambda found: {"health": int(found["health"])}),
    (
        rf"{_CHANGE} (?:against|vs\.) (?P<kinds>\w+(?:, \w+)*(?:,? (?:and|or) \w+)?(?: cards)?)$",
        _edge,
    ),
    (r"or (?:adds )?(?:\+?1 )?to (?:an )?existing (?:\w+ )?skill", _nothing),
    (r"(\w+)'s? bonuses are \+(\d)", lambda found: {"favourite": (found[1], int(found[2]))}),
    (r"(?:for )?(?:the |a )?cost of \d energy|\d energy cost to use", _nothing),
    (_CHANGE, lambda found: {"bonus": _change(found)}),
    (
        rf"(?:\w+ workouts increase|boosts a character's) {_STATS} (?:\+|by )(?P<amount>\d)",
        lambda found: {"bonus": dict.fromkeys(_stats_in(found["stats"]), int(found["amount"]))},
    ),
    (rf"adds? (?:\d )?to (?:the )?{_STATS}|stats increase to those listed", _nothing),
    (rf"\b{SKILL_LIST}", _skills),
    # Words that change nothing here.
    (
        r"while (?:in play|in (?:your )?possession|you have it|carrying the \w+)"
        r"|(?:when )?carrying (?:this (?:item|card)|it)|in possession of this item"
        r"|for the duration of the game|from this haven|any given turn|each turn"
        r"|(?:once )?per turn|for 1 turn|or vehicle"
        r"|^(?:will not|won'?t) attack (?:\w+|anyone with \w+)$|^does not transform at full moon$"
        r"|^you must show this item$|^[\w ]+ may not be reloaded$",
        _nothing,
    ),
)


def _read(sentence: str) -> list[Changes] | None:
    """What each clause of a sentence says, or None if any of it is not understood."""
    said = []
    for pattern, meaning in _CLAUSES:
        while found := re.search(pattern, sentence):
            if (changes := meaning(found)) is None:
                return None
            said.append(changes)
            sentence = f"{sentence[: found.start()]} {sentence[found.end() :]}".strip()
    return None if _FILLER.sub("", sentence).strip() else said


def _limits(card: Printing, reach: str) -> Iterator[tuple[str, Any]]:
    """These hold even in a sentence that is not played, so that no bonus outruns its card."""
    text = fold(card.text)
    if found := re.search(_EACH, text):
        yield "each", int(found[1] or 1)
    if found := re.search(_MOST, text):
        yield "most", int(found[1] or 1)
    if re.search(_ONE_AND_A_HAVEN, text):
        yield "most", 2
    if re.search(_NON_CUMULATIVE, text):
        yield "each" if reach == "one" else "most", 1
    if re.search(_NEW_SKILLS, text) and not re.search(rf"\. {_ALSO_OLD_SKILLS}", text):
        yield "new_skills_only", True
    found = re.search(_USES, text)
    if uses := numbers(card.details["uses"] or (found["uses"] if found else None)):
        yield "uses", uses[0]


def _printed(card: Printing, unread: str) -> Changes:
    """The numbers in a card's boxes. A signed one is a bonus, unless it has a star."""
    details, text = card.details, fold(card.text)
    changes: Changes = {"cost": score(card, "energy") or 0}
    unplayable = _NOT_THE_CARRIERS.search(unread) or details["energy"] == "*"
    own = [stat for stat in STATS if not unplayable and "*" not in (details[stat] or "")]
    gains = {stat: bonus(card, stat) for stat in own if bonus(card, stat)}
    if "energy cost" in text:
        changes["cost"] += gains.pop("energy", 0)
    least = {stat: score(card, stat) or 0 for stat in own if stat != "energy"}
    if card.kind == "equipment":
        if seats := re.search(_SEATS, text):
            changes["seats"] = int(seats["laden"] or seats["seats"].replace("one", "1"))
            changes["speed"], changes["boost"] = least.pop("movement", 0), gains.pop("movement", 0)
        changes["least"] = {stat: amount for stat, amount in least.items() if amount}
    return {**changes, "bonus": gains}


@lru_cache(maxsize=4096)
def power_of(card: Printing) -> Power:
    """Where the text and the printed numbers disagree, the numbers decide."""
    character = card.kind == "character"
    read = {sentence: _read(sentence) for sentence in sentences(card.text)}
    unread = [sentence for sentence, said in read.items() if said is None]
    requirement = requirement_of(card)
    needs = requirement.ways
    unread += requirement.unread
    power = Power(card, **({} if character else _printed(card, ". ".join(unread))))
    if not character:
        skills, choice = card.details["skills"], card.details["skill_choice"]
        power = replace(power, skills=skills, choice=frozenset(choice))
        power = replace(power, only=needs) if card.kind == "item" else replace(power, needs=needs)
    elif ANY_SKILL in card.details["skills"]:
        power = replace(power, choice=frozenset(SKILLS))
        unread = [sentence for sentence in unread if "additional skill" not in sentence]
    for sentence, said in read.items():
        for changes in said or ():
            stated = dict(changes.get("bonus", {}))
            if stated.get("energy") == -power.cost:
                del stated["energy"]
            if any(power.bonus.get(stat, amount) != amount for stat, amount in stated.items()):
                unread.append(sentence)
            skills = {**changes.get("skills", {}), **power.skills}
            power = replace(
                power, **{**changes, "bonus": stated | dict(power.bonus), "skills": skills}
            )
    return replace(power, unread=tuple(unread), **dict(_limits(card, power.reach)))
