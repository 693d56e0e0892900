"""Reading a script: `TRIGGER[, if CONDITION][, cost STEP]: STEP; STEP`, one rule a line."""

import re

from deckbuilder.games.animo.cards import KINDS
from deckbuilder.games.animo.effects import nouns
from deckbuilder.games.animo.effects.nouns import Mistake
from deckbuilder.games.animo.effects.phrases import COST_TRAITS, DEEDS, STEPS, TRAITS, read_phrase
from deckbuilder.games.animo.engine import topics, triggers
from deckbuilder.games.animo.engine.script import (
    EVERY_CARD,
    Condition,
    Filter,
    Op,
    Picker,
    Rule,
    Scope,
    Span,
    Step,
    Test,
    Who,
    Zone,
)
from deckbuilder.games.animo.engine.seat import GROUP_SIZE
from deckbuilder.games.animo.engine.triggers import Trigger
from deckbuilder.model.text import fold

LONGEST = 2000
_TRIGGERS = {t.word: t for t in triggers.ALL if t is not triggers.DISCARD_BONUS}
_FRIENDLY = ("virtuous", "equipment", "truth-seeker", "special-power", "story")
_HOSTILE = ("sinnie", "hindrance")
_IN_PLAY = (*_FRIENDLY, *_HOSTILE)
_KINDS_WITH_TRIGGER = {
    **dict.fromkeys((triggers.ALWAYS, triggers.TURN_START, triggers.AFTER_DRAW), _IN_PLAY),
    **{t: _HOSTILE for t in triggers.ALL if t.bit & triggers.DEEDS or t is triggers.OVERCOME},
    triggers.NEXT_TURN_END: (*_FRIENDLY, "sinnie"),
    triggers.FROM_HAND: tuple(kind for kind in KINDS if kind != "truth-seeker"),
    triggers.PLAYED: ("virtuous", "story", "special-power", "sinnie"),
    triggers.GROWN: ("virtuous",),
    triggers.GROWN_FROM_HAND: ("virtuous",),
    triggers.ATTACHED: ("equipment", "hindrance"),
    triggers.ACTIVATED: ("virtuous", "equipment"),
    triggers.BEFORE_GAME: ("truth-seeker",),
}
_KINDS_WITH_TOPIC = {
    topics.PROVIDES: ("virtuous", "special-power", "truth-seeker"),
    topics.PAIRS: ("special-power",),
    topics.HOSTS: ("equipment", "hindrance"),
    topics.HOST_TEXT: ("hindrance",),
    topics.REACHING: ("virtuous", "equipment"),
    **dict.fromkeys((topics.EXTRA_POWERS, topics.SPACES), ("virtuous",)),
    **dict.fromkeys((topics.WIN_POINTS, topics.WIN_SINNIES), ("truth-seeker",)),
    **dict.fromkeys((topics.STACKS, topics.SWARMS, topics.FROM_DISCARD), ("sinnie",)),
    **dict.fromkeys((topics.RESISTANCE, topics.CREDIT, topics.TEXT), _HOSTILE),
    **dict.fromkeys((topics.WORTH, topics.PARTNERS, topics.RESCUE, topics.SINNIE_TEXT), _FRIENDLY),
}
_KINDS_WITH_OP = {Op.SPEND: ("truth-seeker", "special-power"), Op.FLIP: ("sinnie",)}
_NUMBER_LIMITS = {
    topics.PROVIDES: 2,
    topics.EXTRA_POWERS: 12,
    topics.COST_MORE: 9,
    topics.GROUP_SPACES: 8,
    topics.SPACES: 4,
    topics.DRAW_LIMIT: 9,
}
_SHAPE_THE_GROUP = (
    *(topics.GROUP_SPACES, topics.GROUP_LIMIT, topics.REACHING),
    *(topics.TEXT, topics.HOST_TEXT, topics.SINNIE_TEXT),
)
_NEVER_IMPOSED = (topics.RESISTANCE, topics.CREDIT, topics.HOST_TEXT, topics.RESCUE)
_COSTS = (Op.MOVE, Op.SWAP, Op.SPEND, Op.GIVE)
_WHO = {"sender": Who.SENDER, "an opponent": Who.OPPONENT, "everyone": Who.EVERYONE}
_PICKERS = {" chosen by sender": Picker.SENDER, " at random": Picker.CHANCE}
_SHORTHAND = {"ignore the sinnie's text": "sinnies have no text this turn"}


class ScriptError(ValueError):
    """The message gives the place and the fault. The caller names the card."""


def parse(script: str, kind: str) -> list[Rule]:
    """The rules of a script for a card of this kind. A full stop ends a rule, as a line does."""
    if len(script) > LONGEST:
        raise ScriptError(f"it is longer than {LONGEST:,} characters")
    rules = []
    for number, line in enumerate(script.splitlines(), 1):
        for found in re.finditer(r"[^.\s][^.]*", line):
            try:
                rules += _rules(fold(found[0]), kind)
            except Mistake as mistake:
                column = found.start() + _place_of(mistake.words, found[0]) + 1
                raise ScriptError(f"line {number}, column {column}: {mistake}") from None
    return rules


def _place_of(words: str, text: str) -> int:
    pattern = r"\s+".join(map(re.escape, words.split()))
    found = re.search(rf"(?<!\w){pattern}(?!\w)", text, re.IGNORECASE)
    return found.start() if found else 0


def discard_bonus(bonus: str, number: int) -> Rule:
    text = {"draw": f"draw {number}", "search": "search for 1 sinnie"}.get(bonus)
    step = read_phrase(text or "afflict an animo", STEPS, "a step")
    return Rule(triggers.DISCARD_BONUS, [], [], [step], True)


def _rules(text: str, kind: str) -> list[Rule]:
    head, colon, body = text.partition(":")
    parts = [part.strip() for part in body.split(";") if part.strip()]
    if not colon or not parts:
        raise Mistake(text, 'needs a trigger, a colon and steps, as in "when activated: draw 1"')
    name, *clauses = [part.strip() for part in head.split(",")]
    trigger, cause = _trigger(name, kind)
    conditions, costs = _clauses(clauses, kind)
    if trigger.bit & triggers.TRAITS:
        traits = [trait for part in parts for trait in _traits(part, trigger, kind)]
        if trigger is triggers.PAYING and len(traits) > 1:
            raise Mistake(parts[1], 'is one too many: "when paying" takes one change')
        for trait in traits:
            _check_trait(trait, trigger, conditions, costs)
        return [Rule(trigger, _for(trait, conditions), costs, [trait], False) for trait in traits]
    steps = _steps(parts, kind)
    declinable = steps[0].may and steps[0].who is Who.SUBJECT
    if declinable and not costs:
        steps[0].may = False
    return [Rule(trigger, conditions, costs, steps, declinable or bool(costs), cause)]


def _trigger(text: str, kind: str) -> tuple[Trigger, Filter]:
    word, cause = text, EVERY_CARD
    for trigger in triggers.ALL:
        if trigger.bit & triggers.DEEDS and text.startswith(f"{trigger.word} "):
            word, cause = trigger.word, nouns.card_filter(text.removeprefix(f"{trigger.word} "))
    if word not in _TRIGGERS:
        raise Mistake(word, "is not a trigger", _TRIGGERS)
    _check_kind(word, kind, _KINDS_WITH_TRIGGER.get(_TRIGGERS[word], _FRIENDLY))
    return _TRIGGERS[word], cause


def _clauses(clauses: list[str], kind: str) -> tuple[list[Condition], list[Step]]:
    conditions, costs = [], []
    for clause in clauses:
        if clause.startswith("if "):
            conditions += nouns.conditions(clause.removeprefix("if "))
        elif clause.startswith("cost "):
            costs += [_cost(part, kind) for part in clause.removeprefix("cost ").split(" and ")]
        else:
            raise Mistake(clause, 'does not start with "if" or "cost"')
    if any(condition.test is Test.HEADS for condition in conditions):
        raise Mistake("a coin shows heads", 'belongs in a step: "if a coin shows heads then ..."')
    return conditions, costs


def _check_kind(words: str, kind: str, kinds: tuple[str, ...]) -> None:
    if kind not in kinds:
        raise Mistake(words, f"has no meaning on this kind of card ({KINDS[kind]})")


def _cost(text: str, kind: str) -> Step:
    step = _plain_step(text, kind)
    if step.op not in _COSTS:
        raise Mistake(text, "cannot be a cost, which moves, discards, swaps, spends or gives")
    return step


def _traits(text: str, trigger: Trigger, kind: str) -> list[Step]:
    """One trait, or one for each deed of a bar such as `bar playing/growing love animo`."""
    texts = [text]
    if (found := re.fullmatch(r"bar (\S+) (.+)", text)) and found[1].split("/")[0] in DEEDS:
        texts = [f"bar {nouns.one_of(deed, DEEDS)} {found[2]}" for deed in found[1].split("/")]
    if trigger is triggers.PAYING:
        traits = [read_phrase(text, COST_TRAITS, "a change to a cost")]
    else:
        traits = [read_phrase(each, TRAITS, 'a trait, which "always" needs') for each in texts]
    for trait in traits:
        _check_kind(text, kind, _KINDS_WITH_TOPIC.get(trait.topic, _IN_PLAY))
        if kind in _HOSTILE:
            trait.scope = Scope.EVERY
        if (most := _NUMBER_LIMITS.get(trait.topic)) and not 1 <= trait.amount.each <= most:
            raise Mistake(text, f"needs a number from 1 to {most}")
    return traits


def _check_trait(
    trait: Step, trigger: Trigger, conditions: list[Condition], costs: list[Step]
) -> None:
    for cost in costs:
        if trigger is triggers.ALWAYS or cost.op is not Op.SPEND:
            raise Mistake(cost.text, f'cannot be a cost of "{trigger.word}"')
    if trait.topic.sort == topics.PRINTED and conditions:
        raise Mistake(trait.text, "cannot have a condition")


def _for(trait: Step, conditions: list[Condition]) -> list[Condition]:
    """Whether the group is full depends on some traits, so for those it means the usual four."""
    if trait.topic not in _SHAPE_THE_GROUP:
        return conditions
    [four] = nouns.conditions(f"at least {GROUP_SIZE} animo in group")
    return [four if condition.test is Test.GROUP_FULL else condition for condition in conditions]


def _steps(parts: list[str], kind: str) -> list[Step]:
    """Everything from an `either` on is its branches, each after the first opened by `or`."""
    start = next((i for i, part in enumerate(parts) if part.startswith("either ")), len(parts))
    steps = [_step(part, kind) for part in parts[:start]]
    if rest := parts[start:]:
        branches = [[_step(rest[0].removeprefix("either "), kind)]]
        for part in rest[1:]:
            if part.startswith("or "):
                branches.append([])
            branches[-1].append(_step(part.removeprefix("or "), kind))
        if len(branches) < 2:
            raise Mistake(rest[0], 'needs another choice after "; or"')
        steps.append(Step(Op.EITHER, "; ".join(rest)))
        steps[-1].branches = branches
    return steps


def _step(text: str, kind: str) -> Step:
    opening = re.match(rf"(?:({'|'.join(_WHO)}) (?:(may)|must) |(may) )?", text)
    assert opening is not None
    bare = text[opening.end() :]
    if found := re.fullmatch(r"if (.+?) then (.+?)(?: else (.+))?", bare):
        step = Step(Op.IF, bare)
        step.conditions = nouns.conditions(found[1])
        step.branches = [[_step(part, kind)] if part else [] for part in found.group(2, 3)]
    else:
        step = _plain_step(bare, kind)
    step.who = _WHO.get(opening[1], Who.SUBJECT)
    step.may = bool(opening[2] or opening[3])
    if step.who is Who.SENDER:
        _check_kind("sender", kind, _HOSTILE)
    return step


def _plain_step(text: str, kind: str) -> Step:
    if found := re.fullmatch("(.+) (for a turn|this turn)", _SHORTHAND.get(text, text)):
        return _imposing(text, found[1], found[2] == "this turn", kind)
    ending = next((ending for ending in _PICKERS if text.endswith(ending)), "")
    step = read_phrase(text.removesuffix(ending), STEPS, "a step")
    step.picker = _PICKERS.get(ending, Picker.OWNER)
    _check_kind(text, kind, _KINDS_WITH_OP.get(step.op, tuple(KINDS)))
    if step.picker is Picker.SENDER or step.target is Zone.SENDER:
        _check_kind("sender", kind, _HOSTILE)
    return step


def _imposing(text: str, trait_text: str, this_turn: bool, kind: str) -> Step:
    step = Step(Op.IMPOSE, text)
    # A card that is used from the hand imposes what a Story could.
    in_play = kind if kind in _IN_PLAY and text not in _SHORTHAND else "story"
    for trait in _traits(trait_text, triggers.ALWAYS, in_play):
        if trait.topic.sort == topics.PRINTED or trait.topic in _NEVER_IMPOSED:
            raise Mistake(trait_text, 'cannot last for only a time: use "always"')
        step.imposed.append(Rule(triggers.ALWAYS, [], [], [trait], False))
    if not this_turn:
        # A bar on Sinnies is for the opponents' turns, whichever card sets it.
        on_victim = kind in _HOSTILE and step.imposed[0].trait.topic is not topics.FACING
        step.span = Span.NEXT_TURN if on_victim else Span.UNTIL_NEXT_TURN
    return step
