"""Whether a deck holds enough points to win at all."""

from collections import Counter
from collections.abc import Iterator, Sequence

from deckbuilder.games.animo.effects.library import spec_of
from deckbuilder.games.animo.engine import topics, triggers
from deckbuilder.games.animo.engine.script import UNLIMITED, Measure, Op, Rule, Scope, Step, Zone
from deckbuilder.games.animo.engine.specs import Kind, Spec
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import counted, listed

_EASING = topics.COSTS & ~topics.COST_MORE.bit


def shortfall(cards: Sequence[Printing], unpayable: set[str], target: int) -> str:
    """Why these cards cannot score the target, or nothing if they might.

    It is never said of a deck that could: every doubt is settled in the deck's favour.
    `unpayable` names the Animo whose printed cost the deck's powers cannot meet.
    """
    specs = [spec_of(card) for card in cards]
    target = max([spec.wins_at_points for spec in specs], default=0) or target
    eased = any(rule.trait.topic.bit & _EASING for spec in specs for rule in spec.rules)
    animo = [spec for spec in specs if spec.kind is Kind.VIRTUOUS]
    stranded = _stranded(animo, _count(specs, Op.SKIP_STAGE))
    unpaid = [spec for spec in animo if spec.name in unpayable and spec not in stranded]
    if eased:
        unpaid = [spec for spec in unpaid if not _could_be_eased(spec, specs, stranded)]
    live = [spec for spec in specs if spec not in stranded]
    scoring = [spec for spec in animo if spec not in stranded and spec not in unpaid]
    most = _once_each(animo, scoring, _count(specs, Op.SKIP_STAGE)) + _from_text(live, scoring)
    if most >= target:
        return ""
    reasons = [
        f"{counted(len(found), 'Animo', 'Animo')} {fault}"
        for found, fault in (
            (stranded, "with nothing to grow from"),
            (unpaid, "that it cannot pay for"),
        )
        if found
    ]
    reason = f"it has {listed(reasons)}" if reasons else "it has too few Animo"
    return f"The deck can score at most {most} of the {target} points that win: {reason}."


def _steps(rule: Rule) -> Iterator[Step]:
    rest = [*rule.costs, *rule.steps]
    while rest:
        step = rest.pop()
        rest += [inner for branch in step.branches for inner in branch]
        rest += [imposed.trait for imposed in step.imposed]
        yield step


def _count(specs: list[Spec], op: Op) -> int:
    return sum(step.op is op for spec in specs for rule in spec.rules for step in _steps(rule))


def _stranded(animo: list[Spec], skips: int) -> list[Spec]:
    levels = {(spec.line, spec.level) for spec in animo}
    if skips:
        return [s for s in animo if s.level == 3 and not {(s.line, 1), (s.line, 2)} & levels]
    return [s for s in animo if any((s.line, level) not in levels for level in range(1, s.level))]


def _could_be_eased(spec: Spec, specs: list[Spec], stranded: list[Spec]) -> bool:
    return any(
        rule.trait.topic.bit & _EASING
        and (other is spec or other.kind is not Kind.VIRTUOUS or rule.trait.scope is not Scope.HOST)
        for other in specs
        if other not in stranded
        for rule in other.rules
    )


def _best(spec: Spec) -> int:
    """The most that one activation of it can be worth by its own text."""
    points, extra = max(spec.points, spec.fellowship_points), 0
    for step in (step for rule in spec.rules for step in _steps(rule)):
        if step.topic is topics.WORTH or step.op is Op.BECOME:
            points = max(points, _largest(step))
        elif step.op is Op.SCORE or (step.topic is topics.GAIN and step.scope is Scope.HOST):
            extra += _largest(step)
    return points + extra


def _largest(step: Step) -> int:
    amount = step.amount
    return amount.each if amount.measure is Measure.ONE else min(amount.each * 12, amount.cap)


def _once_each(animo: list[Spec], scoring: list[Spec], skips: int) -> int:
    """Each first level starts one stack, which scores once, as the best card that could top it."""
    starts = Counter(spec.line or spec.name for spec in animo if spec.level == 1)
    total = 0
    for spec in sorted(scoring, key=_best, reverse=True):
        line = spec.line or spec.name
        if starts[line] or skips:
            skips -= not starts[line]
            starts[line] = max(starts[line] - 1, 0)
            total += _best(spec)
    return total


def _from_text(live: list[Spec], scoring: list[Spec]) -> int:
    """What bonuses, and second uses of an Animo, could add."""
    best = max(map(_best, scoring), default=0)
    total = 0
    for spec in live:
        for rule in spec.rules:
            if (
                rule.trigger is triggers.ACTIVATED
                and spec.kind is Kind.VIRTUOUS
                and spec not in scoring
            ):
                continue
            repeats = rule.trigger.standing and rule.trigger is not triggers.ALWAYS
            for step in _steps(rule):
                gain = _gain(spec, step, live, len(scoring), best)
                total += UNLIMITED if gain and repeats else gain
    return total


def _gain(spec: Spec, step: Step, live: list[Spec], animo: int, best: int) -> int:
    if step.op is Op.RALLY or (step.topic is topics.GAIN and step.scope is not Scope.HOST):
        return _largest(step) * animo
    if step.op is Op.RETURN_LATER or (step.topic is topics.RESCUE and spec.kind is Kind.VIRTUOUS):
        return UNLIMITED
    if step.topic is topics.RESCUE:
        return best
    if spec.kind is not Kind.VIRTUOUS and (
        step.op in (Op.SCORE, Op.BECOME) or step.topic in (topics.GAIN, topics.WORTH)
    ):
        return _largest(step)
    swaps = step.op is Op.SWAP and step.target is Zone.DISCARD
    if not swaps and not (step.op in (Op.MOVE, Op.GROW) and step.source is Zone.DISCARD):
        return 0
    cards = step.partner if swaps else step.cards
    fetched = [each for each in live if each.fits(cards) and not each.is_power]
    if any(_takes_back(each) for each in fetched):
        return UNLIMITED
    return best * step.amount.each if any(_scores(each) for each in fetched) else 0


def _scores(spec: Spec) -> bool:
    steps = [step for rule in spec.rules for step in _steps(rule)]
    return spec.kind in (Kind.VIRTUOUS, Kind.EQUIPMENT) or any(
        step.op in (Op.SCORE, Op.SKIP_STAGE, Op.RALLY) for step in steps
    )


def _takes_back(spec: Spec) -> bool:
    return any(
        step.topic is topics.RESCUE
        or (
            step.op in (Op.MOVE, Op.GROW)
            and step.source is Zone.DISCARD
            and step.target is not Zone.POOL
        )
        or (step.op is Op.SWAP and step.target is Zone.DISCARD)
        for rule in spec.rules
        for step in _steps(rule)
    )
