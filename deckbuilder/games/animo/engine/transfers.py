"""The steps that move cards from one zone to another: move, and arrange."""

from typing import Final

from mypy_extensions import i64

from deckbuilder.games.animo.engine import asking, bars, queries, sinnies, topics, triggers, zones
from deckbuilder.games.animo.engine.events import Happening
from deckbuilder.games.animo.engine.pieces import NO_CARDS, Card, has, remove
from deckbuilder.games.animo.engine.script import (
    EVERY_CARD,
    UNLIMITED,
    Filter,
    Measure,
    Picker,
    Step,
    Zone,
)
from deckbuilder.games.animo.engine.seat import POOL_SIZE, Seat
from deckbuilder.games.animo.engine.specs import Kind
from deckbuilder.games.animo.engine.state import Effect, Game, Purpose

_HIDDEN: Final = (
    Zone.DECK,
    Zone.TOP,
    Zone.BOTTOM,
    Zone.LOOK,
    Zone.HAND,
    Zone.RESERVE,
    Zone.BENEATH,
)
_PLAYED_TO: Final = (Zone.POOL, Zone.GROUP, Zone.OPPONENT, Zone.SENDER)


def candidates(game: Game, effect: Effect, zone: Zone, cards: Filter) -> list[Card]:
    """The cards of a zone that pass a filter, and that the effect can reach."""
    seat, source, host = effect.seat, effect.card, effect.host
    if zone is Zone.THIS:
        return [source] if _can_move_itself(source, seat) else []
    if zone is Zone.HOST:
        if host is None or host.seat != seat.number or host.top.animo is not host:
            return []
        return [host.top] if host.top.zone is Zone.GROUP else []
    if zone is Zone.LOOK:
        found = [c for c in _in_sight(effect) if queries.fits(game, seat, cards, c, source, host)]
    else:
        found = queries.select(game, seat, zone, cards, source, host)
    if zone is Zone.HAND and source.zone is Zone.HAND and source.spec.kind is Kind.STORY:
        # A Story is still in the hand when its cost is checked.
        return [card for card in found if card is not source]
    if effect.controller is not seat:
        if source.spec.kind is Kind.SINNIE:
            return [card for card in found if _within_reach(game, effect, card)]
        if source.spec.kind is Kind.STORY:
            return [card for card in found if not bars.untouchable(game, seat, card)]
    elif zone is Zone.DISCARD and seat.topics & topics.RETRIEVING.bit:
        return [card for card in found if not bars.barred(game, seat, topics.RETRIEVING, card)]
    return found


def _can_move_itself(card: Card, seat: Seat) -> bool:
    zone = card.zone
    if card.owner != seat.number:
        return card.spec.kind is Kind.HINDRANCE and zone is Zone.ATTACHED
    if card.spec.kind is Kind.SINNIE:
        return zone is not Zone.SPOT and zone is not Zone.OVERCOME
    return not (
        zone is Zone.SEEKER or zone is Zone.STAGE or zone is Zone.FIELD or zone is Zone.BATTLE
    )


def _in_sight(effect: Effect) -> list[Card]:
    owner = effect.seat.number
    return [c for c in effect.looking if c.zone is Zone.DECK and c.known and c.owner == owner]


def _within_reach(game: Game, effect: Effect, card: Card) -> bool:
    """Whether a Sinnie's text gets past what guards a card."""
    seat = effect.seat
    if card.spec.kind is Kind.VIRTUOUS and queries.shielded(game, seat, card.animo):
        return False
    ability = effect.ability
    if (
        ability.trigger is not triggers.PLAYED
        and not ability.ends
        and not effect.card.spec.counters
    ):
        return True
    blanket = effect.step.amount.each == UNLIMITED and not effect.step.up_to
    return not bars.untouchable(game, seat, card) and (blanket or not bars.unpickable(game, card))


def movable(game: Game, effect: Effect, step: Step) -> list[Card]:
    """The cards that a move could take, and that its target would accept."""
    cards = candidates(game, effect, step.source, step.cards)
    target = step.target
    if target is Zone.HAND or target is Zone.DECK:
        return cards
    return [card for card in cards if _accepts(game, effect, target, card)]


def _accepts(game: Game, effect: Effect, target: Zone, card: Card) -> bool:
    seat, kind, zone = effect.seat, card.spec.kind, card.zone
    if target is Zone.DISCARD:
        return zone is not Zone.HAND or bars.may_discard(game, seat, card)
    if card.owner != seat.number or (zone is Zone.HAND and not bars.may_play(game, seat, card)):
        if target in _PLAYED_TO:
            return False
    if target is Zone.POOL:
        return card.spec.is_power and zone is not Zone.POOL
    if target is Zone.GROUP:
        if card.animo is not None and zone is not Zone.BENEATH:
            return False
        if kind is Kind.EQUIPMENT:
            return len(hosts_for(game, seat, card)) > 0
        return kind is Kind.VIRTUOUS and card.spec.level == 1 and bars.may_enter(game, seat, card)
    if target is Zone.BENEATH:
        host = effect.host
        in_play = host is not None and host.top.animo is host and host.seat == card.owner
        return in_play and zone is not Zone.GROUP and zone is not Zone.BATTLE
    if target is Zone.OPPONENT or target is Zone.SENDER:
        if kind is not Kind.SINNIE:
            return False
        if game.solo and not seat.roster.sparring:
            return not sinnies.confront_fault(game, seat, card, None)
        return len(_victims(game, effect, target, card)) > 0
    return kind is Kind.STORY or (target is not Zone.PLAY and target is not Zone.SPOT)


def _victims(game: Game, effect: Effect, target: Zone, card: Card) -> list[Seat]:
    seats = sinnies.victims(game, effect.seat, card)
    return seats if target is Zone.OPPONENT else [s for s in seats if s is effect.controller]


def hosts_for(game: Game, seat: Seat, equipment: Card) -> list[Card]:
    return [animo.top for animo in seat.group if bars.may_equip(game, seat, equipment, animo)]


def quota(game: Game, effect: Effect, step: Step) -> i64:
    """How many cards a move takes. For cards put beneath an Animo, the number is a total."""
    seat, host = effect.seat, effect.host
    if step.amount.measure is Measure.HALF:
        cards = queries.select(game, seat, step.source, step.cards, effect.card, host)
        return (len([c for c in cards if not queries.shielded(game, seat, c.animo)]) + 1) >> 1
    number = queries.measure(game, seat, step.amount, effect.card, host, len(effect.moved))
    if step.target is Zone.BENEATH and host is not None:
        return number - len(host.cards_in(Zone.BENEATH))
    return number


def move(game: Game, effect: Effect, step: Step) -> None:
    seat = effect.seat
    left = quota(game, effect, step)
    if step.source is Zone.TOP:
        effect.moved = zones.mill(game, seat, left)
        return
    moved: list[Card] = []
    effect.moved = moved
    if step.source is Zone.DECK:
        seat.pile.shuffle()
    ordered = step.target is Zone.TOP or step.target is Zone.BOTTOM
    at_first = NO_CARDS
    while left > 0:
        options = movable(game, effect, step)
        if moved:
            # What guarded a card from an opponent's step goes on doing so, even once it is moved.
            own = effect.controller is seat
            options = [c for c in options if not has(moved, c) and (own or has(at_first, c))]
        else:
            at_first = options
        if options and not step.up_to and not ordered and len(options) <= left:
            card: Card | None = options[-1]
        else:
            card = asking.pick(game, effect, Purpose.MOVE, options, step.up_to)
        if card is None or not _place(game, effect, step, card):
            break
        moved.append(card)
        left -= 1
    if game.log is not None and step.target is not Zone.OPPONENT and step.target is not Zone.SENDER:
        if moved or step.source is Zone.DECK:
            witnesses = _witnesses(effect, step)
            zones.note_move(game, seat, moved, step.source, step.target, witnesses)


def _witnesses(effect: Effect, step: Step) -> i64:
    """A card that had to be of some kind is shown, to prove it."""
    if step.cards is not EVERY_CARD or step.source not in _HIDDEN or step.target not in _HIDDEN:
        return -1
    return effect.seat.bit | (effect.controller.bit if step.picker is Picker.SENDER else 0)


def _place(game: Game, effect: Effect, step: Step, card: Card) -> bool:
    """Move one card, unless the player would rather not make room for it."""
    seat, target, animo = effect.seat, step.target, card.animo
    if animo is not None and animo.top is card:
        zones.withdraw(seat, animo)
        if target is Zone.DISCARD:
            zones.discard_animo(game, seat, animo)
        else:
            zones.retire(game, animo, target)
    elif target is Zone.DISCARD and card.zone is Zone.HAND:
        zones.discard_from_hand(game, seat, card, effect.controller is seat)
    elif target is Zone.GROUP:
        _bring_into_group(game, effect, card)
    elif target is Zone.OPPONENT or target is Zone.SENDER:
        victims = _victims(game, effect, target, card)
        victim = asking.rival(game, effect, Purpose.VICTIM, victims, card)
        zones.lift(game, card)
        sinnies.confront(game, seat, card, victim)
    elif target is Zone.TOP:
        zones.lift(game, card)
        above = len([each for each in effect.moved if each.zone is Zone.DECK])
        game.seats[card.owner].pile.put(card, above, seat.bit)
    elif target is Zone.BENEATH and effect.host is not None:
        zones.lift(game, card)
        zones.put_under(effect.host, card, Zone.BENEATH)
    elif target is Zone.POOL:
        return _add_to_pool(game, effect, card)
    else:
        zones.send(game, card, target)
    return True


def _add_to_pool(game: Game, effect: Effect, power: Card) -> bool:
    seat = effect.seat
    from_hand = power.zone is Zone.HAND
    if len(seat.pool) >= POOL_SIZE:
        old = asking.pick(game, effect, Purpose.MAKE_ROOM, seat.pool, True, power)
        if old is None:
            return False
        zones.send(game, old, Zone.DISCARD)
        zones.note_move(game, seat, [old], Zone.POOL, Zone.DISCARD)
    zones.send(game, power, Zone.POOL)
    if from_hand:
        zones.announce(game, seat, triggers.VICTIM_PLAYS, power)
    return True


def _bring_into_group(game: Game, effect: Effect, card: Card) -> None:
    seat = effect.seat
    if card.spec.kind is not Kind.EQUIPMENT:
        zones.lift(game, card)
        zones.enter(game, seat, card)
        return
    top = asking.pick(game, effect, Purpose.HOST, hosts_for(game, seat, card), False, card)
    if top is not None and top.animo is not None:
        zones.lift(game, card)
        game.note_pair(Happening.ATTACH, seat, card, top)
        zones.attach(game, top.animo, card)


def arrange(game: Game, effect: Effect) -> None:
    """Reorder the cards looked at, at their end of the deck. The first picked is the highest."""
    seat = effect.seat
    rest = _in_sight(effect)
    depth: i64 = 0 if effect.looking_at_top else seat.pile.size() - len(rest)
    order: list[Card] = []
    while rest:
        card = asking.pick(game, effect, Purpose.ARRANGE, rest, False)
        assert card is not None
        remove(rest, card)
        order.append(card)
    for card in order:
        seat.pile.take(card)
    for card in order:
        seat.pile.put(card, depth, seat.bit)
        depth += 1
    if order:
        game.note_cards(Happening.ARRANGE, seat, order, seat.bit)
