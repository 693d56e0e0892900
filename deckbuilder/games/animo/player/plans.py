"""Describing to the judge what the cards in sight can score, and what all that are left can."""

from mypy_extensions import i64

from deckbuilder.games.animo.engine.pieces import Card
from deckbuilder.games.animo.engine.script import Zone
from deckbuilder.games.animo.engine.state import GOLDFISH_TURNS
from deckbuilder.games.animo.player.agenda import Agenda
from deckbuilder.games.animo.player.budget import bit_for
from deckbuilder.games.animo.player.judge import Judge, below
from deckbuilder.games.animo.player.reach import Reach
from deckbuilder.games.animo.player.sections import AGENDA, CHANGE, PLANS, REACH, STAKES
from deckbuilder.games.animo.player.sketch import NO_WAY, Sketch


def describe_agenda(judge: Judge, agenda: Agenda) -> None:
    outlook, now, later = agenda.outlook, agenda.now, agenda.later
    left = outlook.to_win - now.points
    judge.section(AGENDA)
    judge.note(max(now.points - outlook.points, 0))
    judge.note(now.spare)
    judge.note(agenda.room)
    judge.note(2 if left <= 0 else 0)
    judge.note(below(left, 8))
    judge.note(later.points >> 1)
    judge.note(later.spare)
    judge.note(later.budget.room_left)
    judge.note(2 if left <= later.points else 0)
    judge.note(below(left - later.points, 8))
    judge.note(below(left - later.points, 32) >> 1)
    judge.note(max(left - later.points, 0) * 2 // max(later.spare, 1) if left < 36 else 0)
    judge.flag(later.points == 0)


def describe_part(judge: Judge, agenda: Agenda, card: Card) -> None:
    """That of a card in sight."""
    if not card.spec.is_power and (card.zone is Zone.HAND or card.zone is Zone.GROUP):
        judge.section(PLANS)
        _describe_part(judge, agenda.now, card)
        _describe_part(judge, agenda.later, card)


def _describe_part(judge: Judge, sketch: Sketch, card: Card) -> None:
    regret = sketch.regret(card)
    judge.flag(sketch.cards & bit_for(card) != 0)
    judge.flag(regret != NO_WAY)
    judge.note(min(max(regret, 0), 10))


def describe_change(judge: Judge, agenda: Agenda, points: i64) -> None:
    """That of a trial, which scores these points now and has left the next turn's plan."""
    later, to_win = agenda.later, agenda.outlook.to_win
    before, after = to_win - agenda.now.points, to_win - points
    judge.section(CHANGE)
    judge.note(before - after)
    judge.note(_wins(after) - _wins(before))
    before, after = before - later.points, after - later.budget.points
    judge.note(later.budget.points - later.points)
    judge.note(later.budget.spare - later.spare)
    judge.note(_wins(after) - _wins(before))
    judge.note(below(after, 12) - below(before, 12))


def _wins(left: i64) -> i64:
    return 3 if left <= 0 else 0


def describe_reach(judge: Judge, reach: Reach) -> None:
    outlook = reach.outlook
    seat, to_win = outlook.seat, max(outlook.to_win, 1)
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
    judge.note(min(reach.worth - reach.points, 40) >> 2)
    judge.note(dead)
    judge.note(stuck)
    judge.note(below(GOLDFISH_TURNS - seat.turns, 14) if outlook.game.solo else 0)
    judge.note(seat.turns >> 1)
    judge.note(min(reach.hope, 60) >> 2)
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
