"""Every legal move. Batches never list moves, which would halve their speed."""

from collections.abc import Iterator
from itertools import combinations

from deckbuilder.games.animo.engine import costs, sinnies, triggers
from deckbuilder.games.animo.engine.move import BEGIN_TURN, END_TURN, Act, Move
from deckbuilder.games.animo.engine.pieces import NOBODY, Animo, Card, distinct
from deckbuilder.games.animo.engine.refusals import refusal
from deckbuilder.games.animo.engine.script import ANY, Zone
from deckbuilder.games.animo.engine.seat import POOL_SIZE
from deckbuilder.games.animo.engine.specs import SPEND, Cost, Kind, symbol
from deckbuilder.games.animo.engine.state import Game, Phase


def legal_moves(game: Game) -> list[Move]:
    """One move for each thing that can be done. FINISH_SETUP, a mere shorthand, is left out."""
    return [move for move in _conceivable(game) if not refusal(game, move)]


def _conceivable(game: Game) -> Iterator[Move]:
    seat = game.current
    hand = distinct(seat.hand)
    if game.phase is Phase.SETUP:
        for card in hand + distinct([c for c in seat.lurkers if c.zone is Zone.DISCARD]):
            yield from plays(game, card)
        yield from (Move(Act.RECITE, card) for card in sinnies.reciters(game, seat))
    from_hand = [a for card in seat.hand for a in card.abilities if a.trigger is triggers.FROM_HAND]
    unused = {(a.card.version, a.rule): a for a in from_hand if a.used_on != game.turn}
    for ability in [*unused.values(), *seat.standing]:
        if ability.trigger.bit & triggers.USED:
            yield Move(Act.USE, ability.card, abilities=[ability])
    for animo in seat.group:
        yield from _activations(game, animo)
    yield from (Move(Act.DISCARD, cards=[card]) for card in hand)
    yield BEGIN_TURN
    yield END_TURN


def plays(game: Game, card: Card) -> Iterator[Move]:
    """The ways in which a card of its kind might be played. `refusal` says which are legal."""
    seat, spec = game.current, card.spec
    if spec.is_power:
        replaced = distinct(seat.pool) if len(seat.pool) >= POOL_SIZE else [None]
        yield from (Move(Act.POWER, card, old) for old in replaced)
    elif spec.kind is Kind.STORY:
        yield Move(Act.STORY, card)
    elif spec.kind is Kind.SINNIE:
        victims = [rival.number for rival in game.rivals(seat)] or [NOBODY]
        yield from (Move(Act.CONFRONT, card, victim=victim) for victim in victims)
    elif spec.kind is Kind.VIRTUOUS:
        for animo in seat.group:
            if animo.top.spec.line == spec.line and spec.level > animo.top.spec.level:
                for power in distinct(costs.sources(game, seat, False)):
                    if animo.entered == game.turn:
                        yield Move(Act.GROW, card, animo.top, [power])
                yield Move(Act.GROW, card, animo.top)
        yield Move(Act.PLACE, card)
    else:
        faced = [sinnie for each in game.in_order(seat) for sinnie in each.sinnies]
        hosts = faced if spec.kind is Kind.HINDRANCE else seat.group
        yield from (Move(Act.ATTACH, card, host.top) for host in hosts)


def _activations(game: Game, animo: Animo) -> Iterator[Move]:
    seat = game.current
    offers = costs.offers(game, seat, animo)
    seen = set()
    for number in range(len(offers) + 1):
        for taken in map(list, combinations(offers, number)):
            cost = costs.cost_of(game, seat, animo, taken)
            # An offer that changes nothing would only waste what it costs.
            if (shape := tuple(cost.symbols)) not in seen:
                seen.add(shape)
                for payment in _payments(game, cost, costs.busy_with(animo, taken)):
                    yield Move(Act.ACTIVATE, animo.top, None, payment, taken)


def _payments(game: Game, cost: Cost, busy: list[Card]) -> list[list[Card]]:
    """The ways to pay that leave different powers behind."""
    seat = game.current
    powers = costs.sources(game, seat, True)
    wanted = cost.symbols + [symbol(ANY, SPEND)] * cost.extra
    partial: list[list[Card]] = [[]]
    complete = [] if cost.size else partial.copy()
    for place in range(len(wanted)):
        so_far = Cost(wanted[: place + 1], 0)
        longer: dict[tuple[frozenset[object], bool], list[Card]] = {}
        for payment in ([*start, power] for start in partial for power in powers):
            if not costs.payment_fault(game, seat, so_far, payment, busy):
                paired = costs.completes_pair(so_far, payment, place)
                open_pair = payment[-1].spec.pairs and not paired
                longer.setdefault((_outcome(so_far, payment), open_pair), payment)
        partial = list(longer.values())
        if place + 1 >= cost.size:
            complete += {_outcome(so_far, each): each for each in partial}.values()
    return complete


def _outcome(cost: Cost, payment: list[Card]) -> frozenset[object]:
    """Equal for payments that leave the same behind."""
    fates: dict[Card, list[int]] = {}
    for power, fate in zip(payment, costs.fates(cost, payment), strict=True):
        if fate != costs.PAIRED:
            fates.setdefault(power, []).append(fate)
    uses = [(power.animo or power.version, power.uses, *sorted(f)) for power, f in fates.items()]
    return frozenset((use, uses.count(use)) for use in uses)
