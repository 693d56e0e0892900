"""What a Disaster does: its printed numbers, and the common kinds of text."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Literal

from deckbuilder.games.animayhem.cards import bonus, is_combat_disaster, score
from deckbuilder.games.animayhem.requirements import Way
from deckbuilder.games.animayhem.text.wording import HEALTH, sentences, ways_in
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import fold, words_of

Effect = Literal["bonk", "kill", "hold", "halt", "slow", "weaken", "home", "push", "discard"]


@dataclass(frozen=True, slots=True)
class Hazard:
    """One thing that a non-combat Disaster does. A held Character cannot act; a halted one can."""

    effect: Effect
    amount: int = 0
    turns: int = 0
    who: tuple[Way, ...] = ()
    spared: tuple[Way, ...] = ()
    when: tuple[Way, ...] = ()
    """It happens only if the Characters have this between them."""
    unless: tuple[Way, ...] = ()
    single: bool = False
    """It takes one Character, or one card, at random."""
    everywhere: bool = False
    things: frozenset[str] = frozenset()
    """What is discarded: any card with one of these labels."""


@dataclass(frozen=True, slots=True, eq=False)
class Disaster:
    card: Printing
    labels: frozenset[str]
    """Its categories and the words of its name, since Set Zero has few categories."""
    movement: int
    fights: bool = False
    """False too for a combat Disaster with no Defense to fight against."""
    attack: int | None = None
    """None if it never strikes."""
    defense: int = 0
    health: int | None = None
    """Where it is not its Defense."""
    grows: tuple[str, ...] = ()
    """The stats to which each Character at its Location adds one."""
    targets: int | None = 1
    """None for everyone."""
    opens: bool = True
    strikes_dying: bool = True
    hazards: tuple[Hazard, ...] = ()
    unread: tuple[str, ...] = ()

    def __str__(self) -> str:
        return self.card.name


_FIGHTING: tuple[tuple[str, dict[str, Any]], ...] = (
    (r"attacks affect all characters at location", {"targets": None}),
    (r"will attack two characters .*simultaneously.*", {"targets": 2}),
    (r"this disaster has no attack for the first combat round", {"opens": False}),
    (r"does not get to attack on the combat round it is defeated", {"strikes_dying": False}),
    (r"attack all characters they encounter", {}),
)
_GROWS = re.compile(r"(attack and )?defense equals? number of characters at location plus [\w ]+")

_UNLESS = r"unless (?:a character with |1 )?(?P<unless>.+?) (?:is )?(?:present|at your? location),"
_WHERE = r"(?: at (?:this )?location| in play)?"
_SUBJECT = (
    r"(?:they|group|(?P<single>1 |(?=character with))?(?:any |all )?"
    rf"(?:(?P<kind>student)s?(?: characters)?|characters?){_WHERE}"
    r"(?: with (?P<who>.+?)| without (?P<spared>.+?))?)"
)
_IS = r"(?: is| are)?(?: \w+ and| rendered)?"
_TURNS = r"(?:(?: for)? (?P<turns>\d) turns?)?"
_DESTROY = r"(?:destroys?|discard|remove)"
_THINGS = r"(?P<things>(?:non-)?\w+(?: or \w+)?)"
_HAZARDS: tuple[tuple[Effect, str], ...] = (
    ("bonk", rf"{_UNLESS} bonk (?P<single>1|one) random (?:(?P<who>.+) )?character"),
    ("kill", rf"{_UNLESS} kill (?P<single>1|one) random (?:(?P<who>.+) )?character"),
    ("kill", rf"{_UNLESS} (?P<single>1) random character is killed"),
    ("kill", rf"{_SUBJECT} is killed"),
    ("hold", rf"{_SUBJECT}{_IS} unable to (?:do anything|attack or move|perform any \w+){_TURNS}"),
    ("hold", rf"{_SUBJECT}{_IS} delayed{_TURNS}"),
    ("halt", rf"(?:if (?P<when>.+) present, )?{_SUBJECT}{_IS} (?:unable to|cannot) move{_TURNS}"),
    ("slow", rf"lowers (?:motion|movement) of {_SUBJECT},? to (?P<amount>\d){_TURNS}"),
    ("weaken", r"reduce attack and defense of all characters in play by (?P<amount>\d)"),
    ("home", rf"{_SUBJECT} must be placed in their haven"),
    ("push", rf"(?:move )?{_SUBJECT}(?: teleported)? (?P<amount>\d) locations? to the right"),
    ("discard", rf"{_DESTROY} (?P<single>nearest|1) {_THINGS} vehicle(?: from the game)?"),
    ("discard", r"eats (?P<single>1) piece of nearest character's (?P<things>equipment)"),
    ("discard", r"discard all (?P<things>disguise)s"),
    (
        "discard",
        rf"{_DESTROY} all {_THINGS} (?:items, )?equipment and enhancement(?:s| cards)"
        r" (?:in play|from the field and discard)",
    ),
)
_DURATION = re.compile(r"duration(?::| =) (\d) (?:of your )?turns")
_OFF_FIELD = re.compile(r"play off (?:the )?field")
_TIMED = ("hold", "halt", "slow", "weaken")


@lru_cache(maxsize=1024)
def disaster_of(card: Printing) -> Disaster:
    labels = frozenset(words_of(" ".join([card.name, *card.details["categories"]])))
    movement = score(card, "movement") or bonus(card, "movement")
    disaster = Disaster(card, labels, movement)
    return _fighter(disaster) if is_combat_disaster(card) else _with_hazards(disaster)


def _fighter(disaster: Disaster) -> Disaster:
    card = disaster.card
    stats: dict[str, Any] = {stat: score(card, stat) for stat in ("attack", "defense")}
    changes: dict[str, Any] = {}
    unread = []
    for sentence in sentences(card.text):
        said = [each for pattern, each in _FIGHTING if re.fullmatch(pattern, sentence)]
        if said:
            changes |= said[0]
        elif found := re.fullmatch(HEALTH, sentence):
            changes["health"] = int(found["health"])
        elif found := _GROWS.fullmatch(sentence):
            changes["grows"] = ("attack", "defense") if found[1] else ("defense",)
            stats |= {stat: bonus(card, stat) for stat in changes["grows"]}
        else:
            unread.append(sentence)
    if stats["defense"] is None or (stats["attack"] is None and card.details["attack"]):
        return replace(disaster, unread=tuple(sentences(card.text)) or ("no fixed stats",))
    return replace(disaster, fights=True, unread=tuple(unread), **stats, **changes)


def _with_hazards(disaster: Disaster) -> Disaster:
    text = fold(disaster.card.text)
    duration = _DURATION.search(text)
    hazards, unread = [], []
    for sentence in sentences(text):
        if hazard := _hazard(sentence, int(duration[1]) if duration else 0):
            everywhere = "in play" in sentence or hazard.effect == "discard"
            hazards.append(replace(hazard, everywhere=everywhere or bool(_OFF_FIELD.match(text))))
        elif not (_DURATION.fullmatch(sentence) or _OFF_FIELD.fullmatch(sentence)):
            unread.append(sentence)
    return replace(disaster, hazards=tuple(hazards), unread=tuple(unread))


def _hazard(sentence: str, duration: int) -> Hazard | None:
    for effect, pattern in _HAZARDS:
        if (found := re.fullmatch(pattern, sentence)) is None:
            continue
        said = found.groupdict()
        said["who"] = said.get("who") or said.get("kind")
        ways: dict[str, Any] = {
            key: ways_in(said[key]) for key in ("who", "spared", "when", "unless") if said.get(key)
        }
        turns = int(said.get("turns") or duration)
        if all(ways.values()) and (turns or effect not in _TIMED):
            things = (said.get("things") or "").split(" or ")
            suffix = " vehicle" if " vehicle" in sentence else ""
            return Hazard(
                effect,
                int(said.get("amount") or 0),
                turns,
                single=said.get("single") is not None,
                things=frozenset(thing + suffix for thing in things if thing),
                **ways,
            )
    return None
