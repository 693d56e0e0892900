"""The default player's scoring phase: the next Animo to activate."""

from typing import Final

from mypy_extensions import i64

from deckbuilder.games.animo.engine import bars, costs, topics, triggers
from deckbuilder.games.animo.engine.move import Act, Move
from deckbuilder.games.animo.engine.pieces import Ability, Animo
from deckbuilder.games.animo.engine.specs import Cost
from deckbuilder.games.animo.player import stakes
from deckbuilder.games.animo.player.budget import UNPAYABLE
from deckbuilder.games.animo.player.mind import Mind
from deckbuilder.games.animo.player.payment import payment_for
from deckbuilder.games.animo.player.sections import FORGONE

# The roles of the `activate` network.
_PLAIN: Final = 0
_WITH_OFFER: Final = 1


def best_activation(mind: Mind) -> Move | None:
    """Where the turn can win the game, only the order is left to judgement."""
    outlook = mind.outlook
    game, seat = outlook.game, outlook.seat
    winning = outlook.points >= outlook.to_win
    best: Animo | None = None
    taken: list[Ability] = []
    mind.begin(mind.weights.activate, not winning and seat.pile.size() > 0)
    for animo in seat.group:
        if not outlook.budget.bit_of(animo.top) or animo.top.version.number == mind.shunned:
            continue
        free = outlook.free_offers(animo)
        if _leads(mind, animo, free, winning):
            best, taken = animo, free
        for offer in costs.offers(game, seat, animo):
            if offer.rule.costs and outlook.helps(animo, free, offer):
                if _leads(mind, animo, [*free, offer], winning):
                    best, taken = animo, [*free, offer]
    if best is None:
        return None
    cost = costs.cost_of(game, seat, best, taken)
    _plan_around(mind, best, cost, taken)
    payment = payment_for(outlook, best.top, cost, costs.busy_with(best, taken))
    return None if payment is None else Move(Act.ACTIVATE, best.top, None, payment, taken)


def _plan_around(mind: Mind, animo: Animo, cost: Cost, offers: list[Ability]) -> i64:
    outlook = mind.outlook
    spent = offers[-1].card if offers and offers[-1].rule.costs else None
    return outlook.with_change(animo.top, cost, 0, True, spent)


def _leads(mind: Mind, animo: Animo, offers: list[Ability], winning: bool) -> bool:
    outlook, judge, top = mind.outlook, mind.judge, animo.top
    game, seat = outlook.game, outlook.seat
    cost = costs.cost_of(game, seat, animo, offers)
    points = _plan_around(mind, animo, cost, offers)
    if points == UNPAYABLE or (winning and points < outlook.to_win):
        return False
    if seat.topics & topics.POWER_BARS and not _payable(mind, animo, cost, offers):
        return False
    mind.option(_WITH_OFFER if offers and offers[-1].rule.costs else _PLAIN, top)
    mind.note_trial(points)
    item = outlook.budget.item_of(top)
    alone = item is not None and not item.unlockers & outlook.budget.chosen
    forgone = outlook.note(top).fellowship if alone else 0
    judge.flag(points == outlook.points)
    judge.note(points - outlook.without(top))
    judge.note(cost.burns)
    judge.note(top.spec.cost.size - cost.size)
    judge.note(animo.points + animo.bonus - top.spec.points)
    judge.flag(animo.entered == game.turn)
    judge.note(len(animo.under) - top.spec.level + 1)
    judge.note(len(seat.field))
    judge.note(min(game.turn - animo.changed, 4 * len(game.seats)) // len(game.seats))
    judge.flag(bars.activations_left(game, seat) == 1)
    judge.section(FORGONE)
    judge.note(forgone)
    judge.note(stakes.pinch(mind.forecast.reach, forgone))
    mind.prospects.start(top, animo)
    if outlook.text_works(animo):
        mind.prospects.of_card(top, animo, triggers.ACTIVATED, triggers.ACTIVATED)
    mind.prospects.describe(judge)
    return mind.leads(top)


def _payable(mind: Mind, animo: Animo, cost: Cost, offers: list[Ability]) -> bool:
    """Under a bar on powers the budget can be wrong."""
    return payment_for(mind.outlook, animo.top, cost, costs.busy_with(animo, offers)) is not None
