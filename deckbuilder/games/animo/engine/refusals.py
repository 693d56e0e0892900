"""Why the rules forbid a move. Each function gives the reason, or nothing if they allow it."""

from deckbuilder.games.animo.engine import bars, costs, queries, sinnies, steps, topics, triggers
from deckbuilder.games.animo.engine.move import Act, Move
from deckbuilder.games.animo.engine.pieces import NOBODY, Ability, Animo, Card, has
from deckbuilder.games.animo.engine.script import Zone
from deckbuilder.games.animo.engine.seat import POOL_SIZE, Seat
from deckbuilder.games.animo.engine.specs import Kind
from deckbuilder.games.animo.engine.state import Effect, Game, Phase
from deckbuilder.games.animo.engine.topics import Topic


def refusal(game: Game, move: Move) -> str:
    act, seat, card = move.act, game.current, move.card
    if game.phase is Phase.OVER:
        return "the game is over"
    if (game.phase is Phase.BETWEEN_TURNS) != (act is Act.BEGIN_TURN):
        return "it is not the time for that"
    if act is Act.BEGIN_TURN or act is Act.END_TURN:
        return ""
    if card is not None and card is not game.card(seat.number, min(card.slot, len(seat.cards) - 1)):
        return "that card is not yours"
    if act is Act.ACTIVATE and card is not None:
        return _activation(game, seat, move, card)
    if act is Act.USE and len(move.abilities) == 1 and move.abilities[0].card is card:
        return of_use(game, seat, move.abilities[0])
    if game.phase is not Phase.SETUP:
        return "the setup phase is over"
    if act is Act.DISCARD or act is Act.FINISH_SETUP:
        return _discard(game, seat, move.cards)
    if card is None:
        return "it needs a card"
    if act is Act.RECITE or act is Act.MISRECITE:
        recitable = has(sinnies.reciters(game, seat), card)
        return "" if recitable else "that verse cannot weaken a Sinnie now"
    return of_playing(game, seat, card) or _play(game, seat, move, card)


def of_playing(game: Game, seat: Seat, card: Card) -> str:
    """Whatever the way in which it is played."""
    if card.zone is Zone.DISCARD and card.spec.plays_from_discard:
        if bars.barred(game, seat, topics.RETRIEVING, card):
            return _by(game, seat, topics.RETRIEVING, card, None)
    elif card.zone is not Zone.HAND:
        return "that card is not in the hand"
    if bars.may_play(game, seat, card):
        return ""
    return _by(game, seat, topics.PLAYING, card, None) or "that card must wait for the next turn"


def _by(game: Game, seat: Seat, deed: Topic, card: Card, animo: Animo | None) -> str:
    bar = bars.barring(game, seat, deed, card, animo)
    return "" if bar is None else f"{bar.card.spec.name} does not allow it"


def _discard(game: Game, seat: Seat, cards: list[Card]) -> str:
    for place, card in enumerate(cards):
        if not has(seat.hand, card) or (place and has(cards[:place], card)):
            return "only cards in the hand can be discarded"
        if not bars.may_discard(game, seat, card):
            reason = _by(game, seat, topics.DISCARDING, card, None)
            return reason or "that card must wait for the next turn"
    return ""


def _play(game: Game, seat: Seat, move: Move, card: Card) -> str:
    act, other, kind = move.act, move.other, card.spec.kind
    host = (
        None
        if other is None or other.animo is None or other.animo.top is not other
        else other.animo
    )
    if act is Act.POWER and card.spec.is_power:
        if bars.power_plays_left(game, seat) <= 0:
            return "no more power can be played this turn"
        swaps = other is not None and has(seat.pool, other)
        full = len(seat.pool) >= POOL_SIZE
        return "" if swaps == full and (swaps or other is None) else "only a full pool swaps"
    if act is Act.PLACE and kind is Kind.VIRTUOUS:
        return _placing(game, seat, card)
    if act is Act.GROW and host is not None:
        return _growth(game, seat, move, card, host)
    if act is Act.ATTACH and host is not None:
        return _attaching(game, seat, card, host)
    if act is Act.STORY and kind is Kind.STORY:
        return of_story(game, seat, card)
    if act is Act.CONFRONT and kind is Kind.SINNIE and NOBODY <= move.victim < len(game.seats):
        victim = None if move.victim == NOBODY else game.seats[move.victim]
        named = _by(game, seat, topics.SENDING, card, None)
        if victim is not None:
            named = named or _by(game, victim, topics.FACING, card, None)
        return named or sinnies.confront_fault(game, seat, card, victim)
    return "that card cannot be played in that way"


def _placing(game: Game, seat: Seat, card: Card) -> str:
    if card.spec.level > (2 if seat.turn.stage_skips else 1):
        return "an Animo enters the small group as a Lv.1"
    if bars.may_enter(game, seat, card):
        return ""
    return _by(game, seat, topics.ADDING, card, None) or "the small group is full"


def _attaching(game: Game, seat: Seat, card: Card, host: Animo) -> str:
    kind, top = card.spec.kind, host.top
    if card.spec.name in seat.turn.names:
        return "only one card of that name can be attached in a turn"
    if kind is Kind.HINDRANCE and top.zone is Zone.SPOT:
        return "" if sinnies.may_hinder(game, card, host) else "it does not fit that Sinnie"
    if kind is not Kind.EQUIPMENT or host.seat != seat.number:
        return "it cannot be attached there"
    if bars.may_equip(game, seat, card, host):
        return ""
    return (
        _by(game, seat, topics.ATTACHING, card, host)
        or _by(game, seat, topics.EQUIPPING, top, host)
        or "it cannot be attached there"
    )


def of_story(game: Game, seat: Seat, story: Card) -> str:
    if seat.turn.story is not None:
        return "only one Story can be played in a turn"
    for ability in story.abilities:
        if ability.trigger is triggers.PLAYED and not steps.usable(
            game, Effect(ability, seat, seat)
        ):
            return "its condition or cost is not met"
    return ""


def _growth(game: Game, seat: Seat, move: Move, card: Card, animo: Animo) -> str:
    top = animo.top
    skips = seat.turn.stage_skips > 0 and top.spec.grows_into(card.spec, 2)
    if top.zone is not Zone.GROUP or animo.seat != seat.number:
        return "only an Animo in your small group can grow"
    if not skips and not top.spec.grows_into(card.spec):
        return "an Animo grows one level at a time, into its own name"
    if not bars.may_grow(game, seat, animo, card):
        return (
            _by(game, seat, topics.GROWING, top, animo)
            or _by(game, seat, topics.ADDING, card, animo)
            or "that Animo cannot grow now"
        )
    if skips or animo.entered != game.turn:
        return "this growth is free" if move.cards else ""
    if len(move.cards) != 1 or not costs.pays(game, seat, move.cards[0], False):
        return "Rapid Growth takes one unspent power"
    return ""


def of_use(game: Game, seat: Seat, ability: Ability) -> str:
    trigger, card = ability.trigger, ability.card
    if not trigger.bit & triggers.USED:
        return "that rule is not one that a player uses"
    if game.phase is not Phase.SETUP and trigger is not triggers.ANY_TIME:
        return "the setup phase is over"
    present = card.zone is Zone.HAND if trigger is triggers.FROM_HAND else ability in seat.standing
    if not present or (card.zone is not Zone.HAND and queries.silenced(game, seat, card)):
        return "that card's text cannot be used now"
    if not steps.usable(game, Effect(ability, seat, seat)):
        return "it is used up for this turn, or its condition or cost is not met"
    return ""


def _activation(game: Game, seat: Seat, move: Move, top: Card) -> str:
    animo = top.animo
    if animo is None or top.zone is not Zone.GROUP:
        return "only an Animo in your small group can be activated"
    if not bars.may_activate(game, seat, animo):
        return _by(game, seat, topics.ACTIVATING, top, animo) or "it cannot be activated now"
    for ability in move.abilities:
        if ability not in costs.offers(game, seat, animo):
            return "that way of paying is not on offer"
    cost = costs.cost_of(game, seat, animo, move.abilities)
    return costs.payment_fault(game, seat, cost, move.cards, costs.busy_with(animo, move.abilities))
