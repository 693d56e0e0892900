"""The parts that phrases share: which cards, how many, and on what condition."""

import re
from collections.abc import Callable, Iterable
from difflib import get_close_matches

from deckbuilder.games.animo.cards import CONSEQUENCES, TYPES
from deckbuilder.games.animo.cards import Card as Face
from deckbuilder.games.animo.engine.script import (
    EVERY_CARD,
    UNLIMITED,
    Amount,
    Condition,
    Filter,
    Measure,
    Relation,
    Test,
    Zone,
)
from deckbuilder.model.text import fold, listed

Check = Callable[[Face], bool]
NUMBER = r"[0-9]{1,3}"
COUNTED_ZONES = (
    *("deck", "hand", "discard", "pool", "group", "beneath", "attached", "reserve"),
    *("play", "spot", "battle"),
)

_KINDS = {
    "animo": ("virtuous", "sinnie"),
    "virtuous": ("virtuous",),
    "sinnie": ("sinnie",),
    "story": ("story",),
    "equipment": ("equipment",),
    "hindrance": ("hindrance",),
    "power": ("power", "special-power"),
    "standard": ("power",),
    "special": ("special-power",),
    "truth seeker": ("truth-seeker",),
}
_PLURALS = {"cards": "card", "powers": "power", "sinnies": "sinnie", "stories": "story"}
_RANKS: dict[str, Check] = {
    "ultra": lambda face: face.is_ultra,
    "non-ultra": lambda face: not face.is_ultra,
    "mega": lambda face: face.is_mega,
    "non-mega": lambda face: not face.is_mega,
}
_RELATIONS = {
    " that grows from the group": Relation.NEXT_STAGE,
    " that grows into a card in hand": Relation.PREVIOUS_STAGE,
    " no stronger than host": Relation.NO_STRONGER,
}
_LEADING_RELATIONS = {
    "other ": Relation.OTHER,
    "new ": Relation.NEW,
    "duplicate ": Relation.DUPLICATE,
}
_MEASURES = {
    "card moved": Measure.MOVED,
    "power paid": Measure.PAID,
    "sinnie overcome": Measure.OVERCOME,
}
_STATES = {
    "facing a sinnie": Test.FACING,
    "spot is empty": Test.SPOT_EMPTY,
    "group is full": Test.GROUP_FULL,
    "host entered this turn": Test.HOST_IS_NEW,
    "sender faces no sinnie": Test.SENDER_FREE,
    "a coin shows heads": Test.HEADS,
}


class Mistake(Exception):
    """Something wrong in a script. `words` is the part at fault, by which the parser places it."""

    def __init__(self, words: str, problem: str, known: Iterable[str] = ()) -> None:
        close = get_close_matches(words, list(known), 1, 0.5)
        super().__init__(f'"{words}" {problem}' + (f' (try "{close[0]}")' if close else ""))
        self.words = words


def one_of(word: str, choices: Iterable[str]) -> str:
    if word not in choices:
        raise Mistake(word, f"is not {listed(choices, 'or')}")
    return word


def type_index(word: str) -> int:
    return list(TYPES).index(one_of("universal" if word == "any" else word, TYPES))


def type_set(words: str) -> int:
    """Types joined by slashes, as bits."""
    return sum({1 << type_index(word) for word in words.split("/")})


def card_filter(text: str) -> Filter:
    relation = Relation.NONE
    for ending, kind in _RELATIONS.items():
        if text.endswith(ending):
            text, relation = text.removesuffix(ending), kind
    for start, kind in _LEADING_RELATIONS.items():
        if relation is Relation.NONE and text.startswith(start):
            text, relation = text.removeprefix(start), kind
    choices = [_checks(choice) for choice in text.split(" or ")]
    if choices == [[]] and relation is Relation.NONE:
        return EVERY_CARD
    return Filter(lambda face: any(all(c(face) for c in checks) for checks in choices), relation)


def host_filter(text: str) -> Filter:
    """What a card may be attached to, where a Sinnie's present resistance can count too."""
    found = re.fullmatch(rf"(.+) resisting at most ({NUMBER})", text)
    if found is None:
        return card_filter(text)
    return Filter(card_filter(found[1]).accepts, resistance=int(found[2]))


def _checks(text: str) -> list[Check]:
    checks: list[Check] = []
    text, _, name = text.partition(" named ")
    if name:
        checks.append(lambda face: _letters(face.base) == _letters(name))
    text, _, quality = text.partition(" with ")
    if quality:
        checks.append(_quality(quality))
    words = re.findall(r"level [1-3](?:/[1-3])*(?!\S)|truth seeker(?!\S)|\S+", text)
    return checks + [_word(word) for word in words if _PLURALS.get(word, word) != "card"]


def _letters(name: str) -> str:
    return re.sub(r"\W", "", fold(name))


def _quality(text: str) -> Check:
    if found := re.fullmatch(rf"at most ({NUMBER}) points", text):
        most = int(found[1])
        return lambda face: face.kind == "virtuous" and (face.points or 0) <= most
    if text.endswith(" fellowship"):
        type = one_of(text.removesuffix(" fellowship"), TYPES)
        return lambda face: face.fellowship == type
    if text == "an ability":
        return lambda face: face.timing == "ability" or face.consequence == "constant"
    raise Mistake(text, 'is not "at most N points", "TYPE fellowship" or "an ability"')


def _word(word: str) -> Check:
    if word.startswith("level "):
        return lambda face: str(face.level) in word.removeprefix("level ").split("/")
    if kinds := _KINDS.get(_PLURALS.get(word, word)):
        return lambda face: face.kind in kinds
    if word in _RANKS:
        return _RANKS[word]
    if word in CONSEQUENCES:
        return lambda face: face.consequence == word
    if word.split("/")[0] in TYPES:
        types = {one_of(type, TYPES) for type in word.split("/")}
        return lambda face: face.type in types
    raise Mistake(word, "does not describe a card", [*_KINDS, *_RANKS, *TYPES, "card", "level 1"])


def amount(text: str) -> Amount:
    found = re.fullmatch(rf"({NUMBER})(?: for each (.+?)(?: up to ({NUMBER}))?)?", text)
    if found is None:
        raise Mistake(text, 'is not a number up to 999, or "N for each ..."')
    each, cap = int(found[1]), int(found[3] or UNLIMITED)
    if found[2] is None:
        return Amount(each)
    if found[2] in _MEASURES:
        return Amount(each, _MEASURES[found[2]], cap=cap)
    return _cards_in_zone(found[2], each, cap)


def _cards_in_zone(text: str, each: int = 1, cap: int = UNLIMITED) -> Amount:
    found = re.fullmatch(r"(.+?) (?:in (\S+)|(beneath|attached))", text)
    if found is None:
        raise Mistake(text, 'is not "CARDS in ZONE"', _MEASURES)
    zone = Zone(one_of(found[2] or found[3], COUNTED_ZONES))
    return Amount(each, Measure.CARDS, card_filter(found[1]), zone, cap)


def conditions(text: str) -> list[Condition]:
    return [_condition(part) for part in text.split(" and ")]


def _condition(text: str) -> Condition:
    if text in _STATES:
        return Condition(_STATES[text])
    if text.startswith("host is "):
        return Condition(Test.HOST_IS, cards=card_filter(text.removeprefix("host is ")))
    if text == "a card moved":
        return Condition(Test.BETWEEN, Amount(1, Measure.MOVED), low=1)
    if found := re.fullmatch("more (.+) than sender", text):
        return Condition(Test.MORE_THAN_SENDER, _cards_in_zone(found[1]))
    if text.startswith("no "):
        return Condition(Test.BETWEEN, _cards_in_zone(text.removeprefix("no ")), high=0)
    found = re.fullmatch(rf"(score is )?at (least|most) ({NUMBER})(?(1)| (.+))", text)
    if found is None:
        examples = ("at least 1 card in hand", "no card in hand", "score is at least 40")
        raise Mistake(text, "is not a condition", [*_STATES, *examples, "host is faith animo"])
    measured = Amount(1, Measure.SCORE) if found[1] else _cards_in_zone(found[4])
    if found[2] == "least":
        return Condition(Test.BETWEEN, measured, low=int(found[3]))
    return Condition(Test.BETWEEN, measured, high=int(found[3]))
