"""Choosing the powers for a cost, so that the rest of the turn's plan can be paid too."""

from typing import Final

from mypy_extensions import i64

from deckbuilder.games.animo.engine import costs
from deckbuilder.games.animo.engine.pieces import Card, distinct, has
from deckbuilder.games.animo.engine.script import ANY, Zone
from deckbuilder.games.animo.engine.specs import Cost
from deckbuilder.games.animo.player.notes import Note
from deckbuilder.games.animo.player.outlook import Outlook
from deckbuilder.games.animo.player.supply import excess, lane_sum

_NEVER: Final = 1000


def payment_for(outlook: Outlook, top: Card, cost: Cost, busy: list[Card]) -> list[Card] | None:
    """The budget must hold a plan that includes `top`. None if the cost cannot be met."""
    game, seat, budget = outlook.game, outlook.seat, outlook.budget
    plan = budget.chosen & ~budget.bit_of(top)
    typed: i64 = 0
    burns: i64 = 0
    pairs: i64 = 0
    for place in range(budget.done, budget.size):
        if plan >> place & 1:
            item = budget.items[place]
            typed += item.typed
            burns += item.cost.burns
            pairs += item.cost.any_spends >> 1
    powers = [power for power in costs.sources(game, seat, True) if not has(busy, power)]
    surplus = excess(budget.supply.rigid, typed)
    payment: list[Card] = []
    due = cost.least + (min(budget.spare, cost.extra - 1) if cost.extra else 0)
    while len(payment) < due:
        place = len(payment)
        type: i64 = cost.symbols[place].type if place < cost.size else ANY
        burning = place < cost.size and cost.symbols[place].burns
        pairing = type == ANY and not burning and place + 1 < due
        best: Card | None = None
        least: i64 = _NEVER
        for power in powers:
            if _can_pay(outlook, power, payment, type, burning):
                price = _price(outlook, power, surplus, burning, burns > 0)
                if power.spec.pairs:
                    price += -30 if pairing else 10 if pairs else 1
                if budget.bit_of(power) & plan:
                    price += 100
                if price < least:
                    best, least = power, price
        if best is None:
            return payment if place >= cost.least else None
        payment.append(best)
        if pairing and best.spec.pairs:
            payment.append(best)
            powers = powers if best.uses > 1 else [each for each in powers if each is not best]
        note = outlook.note(best)
        surplus = surplus if note.flexible else excess(surplus, note.lanes)
    return None if costs.payment_fault(game, seat, cost, payment, busy) else payment


def _can_pay(outlook: Outlook, power: Card, payment: list[Card], type: i64, burning: bool) -> bool:
    used: i64 = 0
    for each in payment:
        used += 1 if each is power else 0
    if used >= power.uses or (burning and (used or power.zone is not Zone.POOL)):
        return False
    return costs.pays(outlook.game, outlook.seat, power, True) >> type & 1 != 0


def _price(outlook: Outlook, power: Card, surplus: i64, burning: bool, burns_later: bool) -> i64:
    """How sorry the player is to use a power. `surplus` is what the rest of the plan can spare."""
    note = outlook.note(power)
    price: i64 = 0
    if note.flexible:
        price = 20
    elif note.lanes and not surplus & note.lanes * 0xFF:
        price = 40
    if burning:
        alike = (outlook.lasting.rigid & note.lanes * 0xFF) % 0xFF
        price += 8 if power.uses > 1 else 0
        return price + note.share - 2 * alike + (6 if _is_wanted(outlook, note, alike) else 0)
    if power.zone is Zone.POOL:
        price += 4 if burns_later else 2
    return price + (1 if note.lanes else 0)


def _is_wanted(outlook: Outlook, note: Note, alike: i64) -> bool:
    """Whether an Animo in sight would miss one of the pool's powers of a type."""
    needs = outlook.hand_needs | excess(outlook.group_needs, outlook.typed)
    return (
        not outlook.hand_lanes & note.lanes * 0xFF and lane_sum(needs & note.lanes * 0xFF) >= alike
    )


def spare_power(outlook: Outlook, stage: Card, below: Card) -> Card | None:
    """The power that is best spent on a Rapid Growth."""
    game, seat = outlook.game, outlook.seat
    others = (
        excess(outlook.typed, below.spec.cost.typed) if outlook.is_planned(below) else outlook.typed
    )
    surplus = excess(outlook.budget.supply.rigid, others + stage.spec.cost.typed)
    unwanted = excess(surplus, outlook.hand_needs)
    best: Card | None = None
    least: i64 = _NEVER
    powers = distinct(costs.sources(game, seat, False))
    for power in powers:
        price = _price(outlook, power, surplus, False, False) + (10 if power.spec.pairs else 0)
        lanes = outlook.note(power).lanes
        price += 3 if lanes and not unwanted & lanes * 0xFF else 0
        price -= 100 * outlook.with_animo(stage, below, power) if len(powers) > 1 else 0
        if price < least:
            best, least = power, price
    return best
