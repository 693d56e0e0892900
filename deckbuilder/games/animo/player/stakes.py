"""Describing to the judge what a seat can still score, and what it would lose with a card."""

from mypy_extensions import i64

from deckbuilder.games.animo.engine.pieces import Card
from deckbuilder.games.animo.engine.script import Zone
from deckbuilder.games.animo.engine.state import GOLDFISH_TURNS
from deckbuilder.games.animo.player.judge import Judge, below
from deckbuilder.games.animo.player.reach import Reach
from deckbuilder.games.animo.player.sections import REACH, STAKES


def describe_reach(judge: Judge, reach: Reach) -> None:
    outlook = reach.outlook
    seat, to_win, scale = outlook.seat, max(outlook.to_win, 1), reach.notes.scale
    dead: i64 = 0
    for card in seat.hand:
        dead += int(card.spec.level > 0 and reach.is_dead(outlook.note(card)))
    stuck: i64 = 0
    for animo in seat.group:
        stuck += int(outlook.lasting.shortfall(animo.top.spec.cost.typed) > 0)
    judge.section(REACH)
    judge.note(below(reach.points - to_win + 24, 64) >> 2)
    judge.note(below(reach.points - to_win + 4, 12))
    judge.note(below(8 * reach.points // to_win, 20))
    judge.note(below(16 * seat.pile.size() // to_win, 10))
    judge.note(min(scale.of(reach.worth - reach.points), 40) >> 2)
    judge.note(dead)
    judge.note(stuck)
    judge.note(below(GOLDFISH_TURNS - seat.turns, 14) if outlook.game.solo else 0)
    judge.note(seat.turns >> 1)
    judge.note(min(scale.of(reach.hope), 60) >> 2)
    judge.note(below(reach.slack() + 12, 48) >> 1)
    judge.note(below(8 * (reach.points + reach.hope) // to_win, 20))
    judge.flag(reach.notes.recyclers & (outlook.group | outlook.hand) != 0)
    judge.flag(reach.notes.recyclers & reach.deck != 0)


def describe_stakes(judge: Judge, reach: Reach, card: Card, twice: bool) -> None:
    """What would go out of reach with a card."""
    note, spec = reach.outlook.note(card), card.spec
    judge.section(STAKES)
    if spec.is_power:
        others, own = reach.rests_on(card), 0
    elif not spec.level or card.zone is Zone.GROUP or not reach.is_dead(note):
        others, own = reach.growth_at_stake(note, twice), note.worth
    else:
        return
    judge.note(min(others, 16) >> 1)
    judge.note(pinch(reach, others))
    judge.note(pinch(reach, own))
    judge.note(pinch(reach, note.hope))
    judge.note(note.hope >> 1)


def pinch(reach: Reach, points: i64) -> i64:
    """As many of some points as the seat would feel the loss of. A rich deck feels none."""
    slack = reach.slack() + 12
    return min(below(slack - points, 44) - below(slack, 44), 12)
