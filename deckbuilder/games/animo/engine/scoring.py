"""The scoring phase: activating Animo, their points, and the battle with a Sinnie."""

from mypy_extensions import i64

from deckbuilder.games.animo.engine import bars, costs, queries, sinnies, topics, triggers, zones
from deckbuilder.games.animo.engine.events import Happening
from deckbuilder.games.animo.engine.pieces import NOBODY, Animo, Card
from deckbuilder.games.animo.engine.script import Zone
from deckbuilder.games.animo.engine.seat import Seat
from deckbuilder.games.animo.engine.specs import DISCARD, Cost
from deckbuilder.games.animo.engine.state import Game


def appraise(game: Game, seat: Seat, animo: Animo) -> None:
    """Set the points, bonus and fellowship that an Animo would be activated with."""
    top = animo.top
    animo.points = top.spec.points
    animo.bonus = 0
    animo.partners = None
    animo.fellowship = top.spec.fellowship_points > 0 and animo.fellowship_token == NOBODY
    if not seat.topics & topics.POINTS:
        return
    # Later Equipment overrides earlier, and any overrides the Animo's own text.
    for ability in seat.standing:
        topic, trait = ability.topic, ability.trait
        if topic.bit & topics.POINTS and queries.applies_to(game, seat, ability, animo):
            amount = queries.measure(game, seat, trait.amount, ability.card, animo)
            if topic is topics.WORTH:
                animo.points = amount
            elif topic is topics.GAIN:
                animo.bonus += amount
            elif topic is topics.PARTNERS:
                animo.partners = trait
    if bars.barred(game, seat, topics.FELLOWSHIPS, top, animo):
        animo.fellowship = False


def unlocks(partner: Card, animo: Animo) -> bool:
    """Whether activating this card too would give an appraised Animo its fellowship bonus."""
    if not animo.fellowship or partner is animo.top:
        return False
    trait = animo.partners
    if trait is None:
        return partner.spec.type == animo.top.spec.fellowship
    return partner.spec.fits(trait.cards)


def has_fellowship(seat: Seat, animo: Animo) -> bool:
    if animo.fellowship:
        for other in seat.field:
            if unlocks(other.top, animo):
                return True
    return False


def points_of(seat: Seat, animo: Animo) -> i64:
    """What an appraised Animo is worth beside those activated so far this turn."""
    points = animo.top.spec.fellowship_points if has_fellowship(seat, animo) else animo.points
    return points + animo.bonus + seat.turn.rally


def activate(game: Game, seat: Seat, animo: Animo, cost: Cost, payment: list[Card]) -> None:
    top = animo.top
    animo.paid = len(payment) - cost.size
    _pay(game, cost, payment)
    appraise(game, seat, animo)
    blocked = top.spec.is_action and bars.barred(game, seat, topics.ACTIONS, top, animo)
    if animo.text_token == NOBODY and not blocked:
        zones.trigger(game, seat, top, triggers.ACTIVATED)
    for card in animo.under:
        if card.zone is Zone.ATTACHED:
            zones.trigger(game, seat, card, triggers.ACTIVATED)
    seat.field.append(animo)
    zones.withdraw(seat, animo)
    seat.turn.activations += 1
    if not top.version.first_activated:
        top.version.first_activated = seat.turns
    zones.announce(game, seat, triggers.VICTIM_ACTIVATES, top)


def _pay(game: Game, cost: Cost, payment: list[Card]) -> None:
    size: i64 = len(payment)
    for index in range(size):
        if not costs.completes_pair(cost, payment, index):
            payment[index].uses -= 1
    if cost.burns:
        for index in range(cost.size):
            wanted = cost.symbols[index]
            if wanted.burns:
                zone = Zone.DISCARD if wanted.payment == DISCARD else Zone.DECK
                zones.send(game, payment[index], zone)


def battling_points(game: Game, seat: Seat) -> i64:
    cut = queries.number(game, seat, topics.BLUNTING, 0)
    total: i64 = 0
    for animo in seat.battling:
        total += max(animo.points - cut, 0)
    return total


def reconcile(game: Game, seat: Seat) -> None:
    """Total the activated Animo, set them against any Sinnie, score the rest, and discard."""
    scored: i64 = 0
    for animo in seat.field:
        if game.log is not None and has_fellowship(seat, animo):
            game.note(Happening.FELLOWSHIP, seat, animo.top, animo.top.spec.fellowship_points)
        animo.points = points_of(seat, animo)
        seat.turn.earned += animo.points
        if animo.bypasses or not seat.sinnies:
            scored += animo.points
    if seat.sinnies:
        scored += _battle(game, seat)
    seat.score += scored
    event = game.note(Happening.SCORE, seat, None, scored) if scored else None
    if event is not None:
        event.total = seat.score
    while seat.field:
        zones.discard_animo(game, seat, seat.field.pop())


def _battle(game: Game, seat: Seat) -> i64:
    """The points left over once the Sinnie is overcome, if it is."""
    for animo in seat.field:
        if not animo.bypasses:
            animo.top.zone = Zone.BATTLE
            animo.text_token = animo.fellowship_token = NOBODY
            seat.battling.append(animo)
    seat.field = [animo for animo in seat.field if animo.bypasses]
    points, resistance = battling_points(game, seat), sinnies.resistance(game, seat)
    overcome = points >= resistance
    if game.log is not None and (overcome or seat.battling):
        what = Happening.OVERCOME if overcome else Happening.BATTLE
        event = game.note_cards(what, seat, [sinnie.top for sinnie in seat.sinnies])
        if event is not None:
            event.number, event.total = points, resistance
    for sinnie in seat.sinnies:
        if overcome:
            sinnie.top.version.absorbed += sinnies.resistance_of(game, seat, sinnie)
        else:
            sinnie.top.version.stood += 1
    if not overcome:
        if seat.battling:
            seat.refresh()
        return 0
    seat.overcome += sinnies.credit(game, seat)
    zones.announce(game, seat, triggers.OVERCOME)
    sinnies.clear_spot(game, seat, Zone.OVERCOME)
    return points - resistance
