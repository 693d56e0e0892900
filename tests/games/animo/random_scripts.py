"""Random scripts that parse, and decks of cards that have them."""

import re

from deckbuilder.games.animo.effects.parser import ScriptError, parse
from deckbuilder.games.animo.effects.phrases import DEEDS, STEPS, TRAITS
from deckbuilder.games.animo.engine import triggers
from tests.games.animo.scenario import FAITH, HOPE, made

_CARDS = "card|card|animo|power|equipment|sinnie|other card|new animo|duplicate animo"
_ZONES = "deck|hand|discard|pool|group|beneath|reserve|play|spot"
_CONDITIONS = (
    "at least 2 card in hand|no power in pool|score is at least 5|host is hope animo|group is full"
    "|host entered this turn|facing a sinnie|spot is empty|sender faces no sinnie|a card moved"
    "|more power in pool than sender|a coin shows heads|no card beneath"
)
BLANKS = {
    "N": "1|2",
    "AMOUNT": "0|2|1 for each card moved|1 for each card in hand|2 for each card beneath up to 3",
    "COUNT": "1|2|up to 2|any number of|all|half of the",
    "STAGES": "1|2",
    "CARDS": f"{_CARDS}|story|animo that grows from the group",
    "HOSTS": "animo|sinnie resisting at most 9",
    "OTHERS": "card|animo|power",
    "DEED": "|".join(DEEDS),
    "TYPE": "hope|any",
    "TYPES": "hope|faith/hope",
    "MARK": "discard|shuffle",
    "IT": "this|host",
    "END": "top|bottom",
    "SOURCE": f"{_ZONES}|attached|look|battle",
    "TARGET": f"{_ZONES}|top|bottom|exile|opponent|sender",
    "PLACE": "group|pool|hand",
    "PILE": "deck|discard|hand",
    "SUPPLY": "deck|discard|hand",
    "HOME": "hand|deck",
    "CONDITION": _CONDITIONS,
    "WHO": "|||||||may |sender may |sender must |an opponent must |everyone may |everyone must ",
    "PICKER": "|||| chosen by sender| at random",
    "SCOPE": "||other animo |all animo ",
    "SPAN": "for a turn|this turn",
}


def filled(template, chance):
    return re.sub(r"\b[A-Z]+\b", lambda blank: chance.choice(BLANKS[blank[0]].split("|")), template)


def _trait(chance):
    phrase = chance.choice(TRAITS)
    return filled("SCOPE", chance) * phrase.scoped + filled(phrase.template, chance)


def _step(chance):
    roll, who = chance.random(), filled("WHO", chance)
    if roll < 0.1:
        return f"{who}{_trait(chance)} {filled('SPAN', chance)}"
    if roll < 0.2:
        return f"{who}if {filled('CONDITION', chance)} then {_step(chance)} else {_step(chance)}"
    phrase = chance.choice(STEPS[:17] * 2 + STEPS)
    return who + filled(phrase.template, chance) + filled("PICKER", chance)


def random_rule(chance, kind):
    while True:
        trigger = chance.choice([*triggers.ALL, triggers.ALWAYS, triggers.PLAYED])
        part = _trait if trigger.bit & triggers.TRAITS else _step
        head = trigger.word + filled(" CARDS", chance) * bool(trigger.bit & triggers.DEEDS)
        head += filled(", if CONDITION", chance) * (chance.random() < 0.2)
        head += f", cost {filled(chance.choice(STEPS).template, chance)}" * (chance.random() < 0.2)
        parts = [part(chance) for _ in range(chance.randint(1, 3))]
        body = f"either {'; or '.join(parts)}" if chance.random() < 0.1 else "; ".join(parts)
        try:
            parse(f"{head}: {body}", kind)
        except ScriptError:
            continue
        return f"{head}: {body}"


def scripted_cards(chance, rules=2):
    """The cards to shuffle, and a Truth Seeker. Each has at most that many rules."""

    def card(name, kind, **columns):
        script = ". ".join(random_rule(chance, kind) for _ in range(chance.randint(0, rules)))
        return made(name, kind, script=script, **columns)

    friendly = {"type": "Hope", "FellowshipScoreKind": "Hope", "FellowshipScorePoints": 9}
    cards = [
        card(f"{base} {level}", "virtuous", points=4 * level, cost=cost, **friendly)
        for base, cost in (("Ant", "HU"), ("Bee", "H-"), ("Cat", ""))
        for level in (1, 2)
    ]
    cards += [card(k.title(), k) for k in ("story", "equipment", "special-power", "hindrance")]
    cards += [
        card(
            type.title(), "sinnie", points=6, Consequence=type, Weakness="Hope", DiscardBonus=bonus
        )
        for type, bonus in (
            ("instant", "draw 1"),
            ("compounding", "affliction"),
            ("counter", "search"),
        )
    ]
    return (*cards * 2, *[HOPE, FAITH] * 3), card("Seeker", "truth-seeker", type="Hope")
