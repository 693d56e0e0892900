"""A card as terms that any card might have: its printed numbers, and what its script does.

No term names a card. Each step gives terms from the general to the particular, so a script that
nobody has seen is still judged by the parts that it shares with others.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from deckbuilder.games.animo.cards import Card as Face
from deckbuilder.games.animo.engine.script import (
    EVERY_CARD,
    Filter,
    Measure,
    Op,
    Relation,
    Rule,
    Step,
    Who,
)
from deckbuilder.games.animo.engine.specs import DISCARD, TYPE_NAMES, Kind, Spec

_PARTS = ("", "under", "for", "hand", "group")
_MOST = 4
"""A step's number counts for no more than this."""
_SAMPLES = {
    sort: [Face("", kind, "", rank, type, level, 1) for type in TYPE_NAMES]
    for sort, kind, level, rank in (
        ("power", "power", None, ""),
        ("first level", "virtuous", 1, ""),
        ("later level", "virtuous", 2, ""),
        ("sinnie", "sinnie", None, "MEGA"),
        ("story", "story", None, ""),
    )
}


@cache
def terms_of(spec: Spec, part: int) -> list[tuple[str, int]]:
    """With how much of each. The parts are numbered in `sections`."""
    name = _PARTS[part]
    steps = [(rule, step) for rule in spec.rules for step in _flat(rule.costs + rule.steps)]
    if name in ("under", "for"):
        found = {f"{rule.trigger.word}: {_action(step)}" for rule, step in steps}
        return [(f"{name} {term}", 1) for term in sorted(found)]
    if name:
        actions = [] if spec.is_hostile else [_action(step) for _, step in steps]
        return [(f"{name} {term}", 1) for term in sorted({*_outline(spec), *actions})]
    terms: Counter[str] = Counter({spec.kind.value: 1})
    if spec.kind is Kind.VIRTUOUS:
        terms.update(_numbers(spec))
    elif spec.kind is Kind.SINNIE:
        terms.update({"resistance": min(spec.points, 24) // 2, "counts as": spec.counts_as - 1})
        terms.update({"compounds": spec.compounds, "counters": spec.counters})
    for rule in spec.rules:
        for term, amount in _rule_terms(rule):
            terms[term] = max(terms[term], amount)
    return [(term, int(amount)) for term, amount in terms.items() if amount]


def _outline(spec: Spec) -> Iterator[str]:
    if spec.kind is not Kind.VIRTUOUS:
        yield spec.kind.value
        return
    yield f"level {spec.level}"
    yield f"cost {min(spec.cost.size, 3)}, points {min(spec.points // 3, 4) * 3}"
    yield f"burns {min(spec.cost.burns, 2)}"


def _numbers(spec: Spec) -> dict[str, int]:
    cost, points = spec.cost, min(spec.points, 18)
    return {
        f"level {spec.level}": 1,
        f"cost {min(cost.size, 4)}": 1,
        "points": points,
        "points for each power": min(points // max(cost.size, 1), 10),
        "typed symbols": min(cost.size - cost.any_burns - cost.any_spends, _MOST),
        "burns": min(cost.burns, _MOST),
        "discards": min(sum(symbol.payment == DISCARD for symbol in cost.symbols), _MOST),
        "fellowship gain": min(max(spec.fellowship_points - spec.points, 0), 8),
    }


def _rule_terms(rule: Rule) -> Iterator[tuple[str, int]]:
    when = rule.trigger.word
    yield when, 1
    for condition in rule.conditions:
        test, amount = condition.test.name.lower(), condition.amount
        yield f"if {test}" + (f" {amount.zone.value}" * (amount.measure is Measure.CARDS)), 1
    for cost in rule.costs:
        yield f"cost {_action(cost)}", min(cost.amount.each, _MOST)
    for step in _flat(rule.steps):
        action, size = _action(step), min(step.amount.each, _MOST)
        yield step.op.name.lower(), 1
        yield action, size
        yield f"{when}: {action}", 1
        if step.cards is not EVERY_CARD:
            yield f"{action} {_sorts(step.cards)}", 1
        if step.amount.measure is not Measure.ONE:
            yield f"{action} for each {step.amount.measure.name.lower()}", 1
        if step.who is not Who.SUBJECT:
            yield step.who.name.lower(), 1


def _flat(steps: list[Step]) -> Iterator[Step]:
    for step in steps:
        yield step
        yield from _flat([inner for branch in step.branches for inner in branch])
        yield from (rule.trait for rule in step.imposed)


def _action(step: Step) -> str:
    if step.op is Op.TRAIT:
        return step.topic.word
    name = step.op.name.lower()
    moves = step.op in (Op.MOVE, Op.SWAP)
    return f"{name} {step.source.value} to {step.target.value}" if moves else name


def _sorts(cards: Filter) -> str:
    """The broad sorts of card that a filter lets through."""
    sorts = [sort for sort, faces in _SAMPLES.items() if any(map(cards.accepts, faces))]
    related = [] if cards.relation is Relation.NONE else [cards.relation.name.lower()]
    return "/".join(sorts + related) or "particular"
