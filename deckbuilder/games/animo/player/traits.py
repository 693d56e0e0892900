"""How a version suits the deck that it is in. These features never change during a game."""

from deckbuilder.games.animo.engine.pieces import Version
from deckbuilder.games.animo.engine.script import ANY, EVERY_CARD, Filter, Op, Step
from deckbuilder.games.animo.engine.specs import Kind, Spec
from deckbuilder.games.animo.player.network import LARGEST


def traits_of(deck: list[Version]) -> list[list[int]]:
    """For each version in turn."""
    wants = [_wanted_by(version.spec, deck) for version in deck]
    animo = [version for version in deck if version.spec.kind is Kind.VIRTUOUS]
    usual = sum([_value(each.spec) * len(each.cards) for each in animo]) // max(_copies(animo), 1)
    found: list[list[int]] = []
    for version, wanted in zip(deck, wants):  # noqa: B905 (compiled only without `strict`)
        spec = version.spec
        traits = [
            len(version.cards),
            _copies(wanted) >> 1,
            max([0] + [int(each.spec.points) for each in wanted]) >> 1,
            _copies([each for place, each in enumerate(deck) if version in wants[place]]),
        ]
        if spec.kind is Kind.VIRTUOUS:
            traits += [_value(spec) - usual >> 1, _ease(spec, deck), *_company(spec, animo)]
        found.append([max(min(trait, LARGEST // 2), -LARGEST // 2) for trait in traits])
    return found


def _copies(versions: list[Version]) -> int:
    return sum([len(version.cards) for version in versions])


def _value(spec: Spec) -> int:
    """Quarter points for each power."""
    return 4 * min(spec.points, 20) // max(spec.cost.size, 1)


def _ease(spec: Spec, deck: list[Version]) -> int:
    """The deck's powers for each symbol, of the type that it is shortest of."""
    ease: int = LARGEST
    for type in range(ANY):
        wanted = len([symbol for symbol in spec.cost.symbols if symbol.type == type])
        if wanted:
            able = [each for each in deck if each.spec.provides >> type & 1]
            ease = min(ease, _copies(able) // wanted)
    return ease


def _company(spec: Spec, animo: list[Version]) -> list[int]:
    """Its growth line and its fellowships."""
    higher = [each for each in animo if spec.grows_into(each.spec)]
    highest = [each for each in animo if spec.grows_into(each.spec, 2)]
    grown = higher[0].spec if higher else spec
    return [
        _copies([each for each in animo if each.spec.grows_into(spec)]),
        _copies(higher),
        _copies(highest),
        grown.points - spec.points,
        grown.cost.size - spec.cost.size,
        grown.cost.burns - spec.cost.burns,
        max([0] + [int(each.spec.points - spec.points) for each in highest]) >> 1,
        int(grown is not spec and len(grown.rules) > 0),
        _copies([each for each in animo if each.spec.type == spec.fellowship]) >> 1,
        _copies([each for each in animo if each.spec.fellowship == spec.type]) >> 1,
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
