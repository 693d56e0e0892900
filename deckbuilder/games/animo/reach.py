"""The most that a deck's own cards could score. Every doubt is settled in the deck's favour."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckbuilder.games.animo.effects.library import spec_of
from deckbuilder.games.animo.engine import topics, triggers
from deckbuilder.games.animo.engine.script import (
    ANY,
    UNLIMITED,
    Measure,
    Op,
    Scope,
    Step,
    Who,
    Zone,
)
from deckbuilder.games.animo.engine.specs import Kind, Spec
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import counted, listed

_EASING = topics.COSTS & ~topics.COST_MORE.bit & ~topics.COST_KEEP.bit
_SCORING = (Op.SCORE, Op.BECOME, Op.RALLY, Op.RETURN_LATER)
_USED_CARDS = (Zone.DISCARD, Zone.ATTACHED, Zone.PLAY)


class _Text(NamedTuple):
    """A step or trait of one copy of a card."""

    spec: Spec
    step: Step
    once: bool
    """It works only until the card has been used and discarded, and does not mount up."""


class Reach:
    """Each Lv.1 starts one stack, which scores once. Text adds bonuses, and further stacks."""

    def __init__(self, cards: Sequence[Printing]) -> None:
        self.specs = specs = [spec_of(card) for card in cards]
        self.stranded = _stranded(specs)
        self.texts = [text for spec in specs for text in _texts(spec, spec in self.stranded)]
        self.animo = [s for s in specs if s.kind is Kind.VIRTUOUS and s not in self.stranded]
        self.unpaid = [spec for spec in self.animo if not self._payable(spec)]
        self.scorers = [spec for spec in self.animo if spec not in self.unpaid]

    def most_points(self) -> int:
        """UNLIMITED, where the cards set no limit."""
        bonuses = [text for text in self.texts if _bonus(text.step)]
        extras = self._extra_stacks()
        if extras >= UNLIMITED or not all(text.once for text in bonuses):
            return UNLIMITED
        shared = sum(_bonus(text.step) for text in bonuses if _shared(text.step)) * (1 + extras)
        lent = sum(
            _bonus(text.step)
            for text in bonuses
            if text.spec.kind is not Kind.VIRTUOUS and not _shared(text.step)
        )
        stacks = [points + shared for points in self._stacks()]
        best = max(map(_best, self.scorers), default=0)
        return min(sum(stacks) + lent + extras * (best + shared + lent), UNLIMITED)

    def _payable(self, spec: Spec) -> bool:
        if any(_eases(text, spec) for text in self.texts):
            return True
        uses = 2 if any(text.step.op is Op.STORE for text in self.texts) else 0
        powers = [each for each in self.specs if each.uses and each not in self.stranded]
        if sum(max(each.uses, uses) * (1 + each.pairs) for each in powers) < spec.cost.least:
            return False
        typed = Counter(symbol.type for symbol in spec.cost.symbols if symbol.type != ANY)
        return all(
            sum(max(each.uses, uses) for each in powers if each.provides >> type & 1) >= number
            for type, number in typed.items()
        )

    def _stacks(self) -> Iterator[int]:
        starts = Counter(spec.line or spec.name for spec in self.animo if spec.level == 1)
        for spec in sorted(self.scorers, key=_best, reverse=True):
            if starts[spec.line or spec.name]:
                starts[spec.line or spec.name] -= 1
                yield _best(spec)

    def _extra_stacks(self) -> int:
        """One for each skipped stage, and for each useful card that can be used a second time."""
        skips = [text for text in self.texts if text.step.op is Op.SKIP_STAGE]
        useful = {*self.animo, *(t.spec for t in self.texts if t in skips or _bonus(t.step))}
        returns = [text for text in self.texts if any(_returns(text, spec) for spec in useful)]
        sources = skips + returns
        if any(not text.once for text in sources):
            return UNLIMITED
        if any(_returns(text, source.spec) for text in self.texts for source in sources):
            return UNLIMITED
        return sum(text.step.amount.each * text.step.stages for text in sources)


def shortfall(cards: Sequence[Printing], target: int) -> str:
    """Why these cards cannot score the target, or nothing if they might."""
    reach = Reach(cards)
    seekers = [spec for spec in reach.specs if spec.kind is Kind.SEEKER]
    target = min([spec.wins_at_points or target for spec in seekers], default=target)
    if (most := reach.most_points()) >= target:
        return ""
    faults = [
        f"{counted(len(found), 'Animo', 'Animo')} {fault}"
        for found, fault in (
            (reach.stranded, "with nothing to grow from"),
            (reach.unpaid, "that it cannot pay for"),
        )
        if found
    ]
    return (
        f"The deck cannot win on points: its cards can score at most {most} of the {target} "
        f"needed. It has {listed(faults) if faults else 'too few Animo'}."
    )


def _texts(spec: Spec, stranded: bool = False) -> Iterator[_Text]:
    for rule in spec.rules:
        trigger = rule.trigger
        steps = list(_within([*rule.costs, *rule.steps]))
        only_victim = spec.kind is Kind.SINNIE and all(s.who is Who.SUBJECT for s in steps)
        if (stranded or only_victim) and trigger is not triggers.FROM_HAND:
            continue
        once = trigger in (triggers.ALWAYS, triggers.ACTIVATED) or (
            trigger is triggers.PLAYED and spec.kind is Kind.STORY
        )
        yield from (_Text(spec, step, once) for step in steps)


def _within(steps: list[Step]) -> Iterator[Step]:
    for step in steps:
        yield step
        yield from _within([inner for branch in step.branches for inner in branch])
        yield from (imposed.trait for imposed in step.imposed)


def _stranded(specs: list[Spec]) -> list[Spec]:
    levels = {(spec.line, spec.level) for spec in specs}
    if any(text.step.op is Op.SKIP_STAGE for spec in specs for text in _texts(spec)):
        return [s for s in specs if s.level == 3 and not {(s.line, 1), (s.line, 2)} & levels]
    return [s for s in specs if any((s.line, level) not in levels for level in range(1, s.level))]


def _eases(text: _Text, spec: Spec) -> bool:
    only_itself = text.spec.kind is Kind.VIRTUOUS and text.step.scope is Scope.HOST
    return bool(text.step.topic.bit & _EASING) and (text.spec is spec or not only_itself)


def _bonus(step: Step) -> int:
    """The most points that a step or trait stands for."""
    if step.op not in _SCORING and step.topic not in (topics.GAIN, topics.WORTH):
        return 0
    amount = step.amount
    times = {Measure.ONE: 1, Measure.PAID: 12}.get(amount.measure, UNLIMITED)
    return min(amount.each * times, amount.cap)


def _shared(step: Step) -> bool:
    return step.op is Op.RALLY or (step.topic is topics.GAIN and step.scope is not Scope.HOST)


def _best(spec: Spec) -> int:
    """The most that one activation can be worth by the card's own text."""
    points, extra = max(spec.points, spec.fellowship_points), 0
    for _, step, _ in _texts(spec):
        if step.topic is topics.WORTH or step.op is Op.BECOME:
            points = max(points, _bonus(step))
        elif not _shared(step):
            extra += _bonus(step)
    return points + extra


def _returns(text: _Text, card: Spec) -> bool:
    """Whether a text could give that card a second use."""
    spec, step, _ = text
    if step.topic is topics.RESCUE or step.op is Op.RETURN_LATER:
        itself = card is spec and spec.kind is Kind.EQUIPMENT and step.topic is topics.RESCUE
        return card.kind in (Kind.VIRTUOUS, Kind.EQUIPMENT) and not itself
    if step.op is Op.SWAP:
        return step.target is Zone.DISCARD and card.fits(step.partner)
    if step.op is Op.GROW:
        return step.source is Zone.DISCARD and card.level > 1
    if step.op is not Op.MOVE or step.target in (Zone.DISCARD, Zone.EXILE):
        return False
    if step.source is Zone.THIS:
        return card is spec and spec.kind is not Kind.VIRTUOUS
    movable = card.is_power or step.target is not Zone.POOL
    return step.source in _USED_CARDS and movable and card.fits(step.cards)
