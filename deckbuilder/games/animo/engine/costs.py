"""What an Animo costs to activate now, what can pay, and whether a payment meets the cost."""

from typing import Final

from mypy_extensions import i64

from deckbuilder.games.animo.engine import bars, queries, topics, triggers
from deckbuilder.games.animo.engine.move import NO_ABILITIES
from deckbuilder.games.animo.engine.pieces import NOBODY, Ability, Animo, Card, has
from deckbuilder.games.animo.engine.script import ANY, Step, Zone
from deckbuilder.games.animo.engine.seat import Seat
from deckbuilder.games.animo.engine.specs import SPEND, Cost, Symbol, symbol
from deckbuilder.games.animo.engine.state import Game

PAIRED: Final = 3
"""Beside the kinds of payment: the second "any" symbol that one use of a power pays."""


def pays(game: Game, seat: Seat, power: Card, activating: bool) -> i64:
    """The symbols that a card could pay now, as bits by type. Zero if it can pay none.

    An Animo that provides power does so only for an activation.
    """
    if power.uses <= 0 or power.owner != seat.number:
        return 0
    types = power.spec.provides
    if power.zone is not Zone.POOL and power.zone is not Zone.SEEKER:
        animo = power.animo
        if not activating or animo is None or power.zone is not Zone.GROUP:
            return 0
        muted = animo.text_token != NOBODY or animo.flipped_by is not None
        return 0 if muted or queries.silenced(game, seat, power) else types | 1 << ANY
    if seat.topics & topics.POWER_BARS:
        if bars.barred(game, seat, topics.SPENDING, power):
            return 0
        if activating and bars.barred(game, seat, topics.ACTIVATING_WITH, power):
            return 0
        for bar in seat.standing:
            if bar.topic is topics.SPENDING_TYPE and bars.binds(game, seat, bar, power, None):
                types &= ~bar.trait.types
        if power.spec.provides and not types:
            return 0
    return types | 1 << ANY


def sources(game: Game, seat: Seat, activating: bool) -> list[Card]:
    """The cards that could pay something now."""
    cards = seat.pool.copy()
    if seat.seeker is not None:
        cards.append(seat.seeker)
    for animo in seat.group:
        cards.append(animo.top)
    return [card for card in cards if pays(game, seat, card, activating)]


def offers(game: Game, seat: Seat, animo: Animo) -> list[Ability]:
    """The `when paying` rules that the player may choose to apply to this activation."""
    if not seat.triggers & triggers.PAYING.bit:
        return NO_ABILITIES
    found: list[Ability] = []
    for ability in seat.standing:
        card = ability.card
        if (
            ability.trigger is triggers.PAYING
            and queries.applies_to(game, seat, ability, animo)
            and card.spec.unique not in seat.turn.names
            and (not ability.rule.costs or pays(game, seat, card, False))
            and bars.toll(game, seat, card) <= seat.pile.size()
        ):
            found.append(ability)
    return found


def cost_of(game: Game, seat: Seat, animo: Animo, taken: list[Ability]) -> Cost:
    """The cost after every trait in force, and the offers taken."""
    cost = animo.top.spec.cost
    due = seat.topics & topics.COSTS
    while due:
        earliest = due & -due
        due ^= earliest
        for ability in seat.standing:
            if ability.topic.bit == earliest and _counts(game, seat, ability, animo, taken):
                cost = changed(cost, ability.trait, queries.size_of(game, seat, ability))
    return cost


def _counts(game: Game, seat: Seat, ability: Ability, animo: Animo, taken: list[Ability]) -> bool:
    if ability.trigger is triggers.PAYING:
        return ability in taken
    return queries.applies_to(game, seat, ability, animo)


def changed(cost: Cost, trait: Step, amount: i64) -> Cost:
    """A cost after one trait. Each is worked out once, as planning asks again and again."""
    kind = trait.topic.bit // topics.COST_MORE.bit
    key = ((amount * 128 + trait.types) * 32 + trait.type * 4 + trait.payment) * 128 + kind
    result = cost.changes.get(key)
    if result is None:
        symbols = _symbols_after(cost.symbols, trait, amount)
        result = cost.changes[key] = cost if symbols == cost.symbols else Cost(symbols, cost.extra)
    return result


def _symbols_after(symbols: list[Symbol], trait: Step, amount: i64) -> list[Symbol]:
    topic = trait.topic
    if topic is topics.COST_MORE:
        return symbols + [symbol(trait.type, SPEND)] * amount
    if topic is topics.COST_LESS:
        # The player would strike out the symbols that are hardest to pay.
        return symbols[amount:]
    result: list[Symbol] = []
    for each in symbols:
        named = bool(trait.types & (1 << each.type))
        if topic is topics.COST_KEEP:
            kept = named and each.payment == trait.payment
            result.append(symbol(each.type, SPEND) if kept else each)
        elif each.burns:
            result.append(each)
        elif topic is topics.COST_AS_ANY:
            result.append(symbol(ANY, SPEND) if named else each)
        elif topic is topics.COST_ROTATE:
            if each.type == trait.type:
                result.append(symbol(ANY, SPEND))
            else:
                result.append(symbol(trait.type, SPEND) if named else each)
        elif each.type == trait.type and amount > 0:
            amount -= 1
        else:
            result.append(each)
    return result


def completes_pair(cost: Cost, payment: list[Card], index: i64) -> bool:
    """Whether this place in a payment is the second "any" symbol paid by one use of a power."""
    power = payment[index]
    return (
        power.spec.pairs
        and index > cost.size - cost.any_spends
        and payment[index - 1] is power
        and not completes_pair(cost, payment, index - 1)
    )


def payment_fault(game: Game, seat: Seat, cost: Cost, payment: list[Card], busy: list[Card]) -> str:
    """Why these powers, with the `busy` cards out of use, do not pay a cost. Empty if they do."""
    size: i64 = len(payment)
    if not cost.least <= size <= cost.size + cost.extra:
        return "each symbol of the cost takes one power"
    for index in range(size):
        power = payment[index]
        if power.spec.pairs and completes_pair(cost, payment, index):
            continue
        uses = power.uses
        burned = False
        for earlier in range(index):
            if payment[earlier] is power and not completes_pair(cost, payment, earlier):
                uses -= 1
                burned = burned or (earlier < cost.size and cost.symbols[earlier].burns)
        types = pays(game, seat, power, True)
        if uses <= 0 or not types or has(busy, power):
            return "that power is spent, barred or not in play"
        if index < cost.size:
            wanted = cost.symbols[index]
            if not types >> wanted.type & 1:
                return "that power is of the wrong type"
            if wanted.burns and (burned or power.zone is not Zone.POOL):
                return "only a card in the pool can be discarded or shuffled"
    return ""


def busy_with(animo: Animo, taken: list[Ability]) -> list[Card]:
    """The cards that cannot pay for an activation: the Animo, and those spent on its offers."""
    busy = [animo.top]
    for ability in taken:
        if ability.rule.costs:
            busy.append(ability.card)
    return busy


def fates(cost: Cost, payment: list[Card]) -> list[int]:
    """How each place of a payment pays."""
    return [
        PAIRED
        if completes_pair(cost, payment, index)
        else (int(cost.symbols[index].payment) if index < cost.size else SPEND)
        for index in range(len(payment))
    ]
