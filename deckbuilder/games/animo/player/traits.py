"""How a version suits the deck that it is in. These features never change during a game."""

from typing import Final, final

from mypy_extensions import i64

from deckbuilder.games.animo.engine.pieces import Version
from deckbuilder.games.animo.engine.script import ANY, EVERY_CARD, Filter, Op, Step
from deckbuilder.games.animo.engine.specs import Kind, Spec
from deckbuilder.games.animo.player.network import LARGEST

USUAL_SIZE: Final = 64


@final
class Scale:
    """The networks know decks of the usual size, so a larger one is described as if it were."""

    def __init__(self, size: i64) -> None:
        self.factor: i64 = (USUAL_SIZE << 10) // max(size, USUAL_SIZE)

    def of(self, count: i64) -> i64:
        """Rounded up, so that some never becomes none."""
        return count * self.factor + 1023 >> 10

    def copies(self, versions: list[Version]) -> int:
        return self.of(_copies(versions))


def traits_of(deck: list[Version], scale: Scale) -> list[list[int]]:
    """For each version in turn."""
    wants = [_wanted_by(version.spec, deck) for version in deck]
    animo = [version for version in deck if version.spec.kind is Kind.VIRTUOUS]
    usual = sum([_value(each.spec) * len(each.cards) for each in animo]) // max(_copies(animo), 1)
    found: list[list[int]] = []
    for version, wanted in zip(deck, wants):  # noqa: B905 (compiled only without `strict`)
        spec = version.spec
        traits = [
            scale.copies([version]),
            scale.copies(wanted) >> 1,
            max([0] + [int(each.spec.points) for each in wanted]) >> 1,
            scale.copies([each for place, each in enumerate(deck) if version in wants[place]]),
        ]
        if spec.kind is Kind.VIRTUOUS:
            traits += [_value(spec) - usual >> 1, _ease(spec, deck, scale)]
            traits += _company(spec, animo, scale)
        found.append([max(min(trait, LARGEST // 2), -LARGEST // 2) for trait in traits])
    return found


def _copies(versions: list[Version]) -> int:
    return sum([len(version.cards) for version in versions])


def _value(spec: Spec) -> int:
    """Quarter points for each power."""
    return 4 * min(spec.points, 20) // max(spec.cost.size, 1)


def _ease(spec: Spec, deck: list[Version], scale: Scale) -> int:
    """The deck's powers for each symbol, of the type that it is shortest of."""
    ease: int = LARGEST
    for type in range(ANY):
        wanted = len([symbol for symbol in spec.cost.symbols if symbol.type == type])
        if wanted:
            able = [each for each in deck if each.spec.provides >> type & 1]
            ease = min(ease, scale.copies(able) // wanted)
    return ease


def _company(spec: Spec, animo: list[Version], scale: Scale) -> list[int]:
    """Its growth line and its fellowships."""
    higher = [each for each in animo if spec.grows_into(each.spec)]
    highest = [each for each in animo if spec.grows_into(each.spec, 2)]
    grown = higher[0].spec if higher else spec
    return [
        scale.copies([each for each in animo if each.spec.grows_into(spec)]),
        scale.copies(higher),
        scale.copies(highest),
        grown.points - spec.points,
        grown.cost.size - spec.cost.size,
        grown.cost.burns - spec.cost.burns,
        max([0] + [int(each.spec.points - spec.points) for each in highest]) >> 1,
        int(grown is not spec and len(grown.rules) > 0),
        scale.copies([each for each in animo if each.spec.type == spec.fellowship]) >> 1,
        scale.copies([each for each in animo if each.spec.fellowship == spec.type]) >> 1,
    ]


def _wanted_by(spec: Spec, deck: list[Version]) -> list[Version]:
    """The versions that its text singles out."""
    filters = [spec.attaches_to]
    for rule in spec.rules:
        filters += _filters_in(rule.steps)
    filters = [cards for cards in filters if cards is not EVERY_CARD]
    return [each for each in deck if _fits_any(each.spec, filters)] if filters else []


def _filters_in(steps: list[Step]) -> list[Filter]:
    found: list[Filter] = []
    for step in steps:
        found.append(step.partner if step.op is Op.SWAP else step.cards)
        for branch in step.branches:
            found += _filters_in(branch)
    return found


def _fits_any(spec: Spec, filters: list[Filter]) -> bool:
    return any(spec.fits(cards) for cards in filters)
