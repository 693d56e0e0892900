"""Moving cards between zones. What a move sets off is queued in `game.pending`."""

from mypy_extensions import i64

from deckbuilder.games.animo.engine import asking, queries, topics, triggers
from deckbuilder.games.animo.engine.events import Happening
from deckbuilder.games.animo.engine.pieces import (
    NO_CARDS,
    NOBODY,
    Ability,
    Animo,
    Card,
    remove,
)
from deckbuilder.games.animo.engine.script import Rule, Span, Zone
from deckbuilder.games.animo.engine.seat import Seat
from deckbuilder.games.animo.engine.state import Effect, Game
from deckbuilder.games.animo.engine.triggers import Trigger

# Setting rules off


def trigger(game: Game, seat: Seat, card: Card, moment: Trigger) -> None:
    """Queue a card's own rules for something that has happened to it, on this side."""
    if card.spec.triggers & moment.bit and not queries.silenced(game, seat, card):
        for ability in card.abilities:
            if ability.trigger is moment:
                game.pending.append(Effect(ability, game.seats[card.owner], seat))


def announce(game: Game, seat: Seat, moment: Trigger, cause: Card | None = None) -> None:
    """Queue the standing rules that wait for a moment. A Counter's wait only in the hand."""
    if not seat.triggers & moment.bit:
        return
    for ability in seat.standing:
        card = ability.card
        if ability.trigger is not moment:
            continue
        if moment is triggers.NEXT_TURN_END and card is seat.turn.story and not ability.ends:
            continue
        if cause is not None and (card.spec.counters or not cause.spec.fits(ability.rule.cause)):
            continue
        if ability.ends or not queries.silenced(game, seat, card):
            game.pending.append(Effect(ability, game.seats[card.owner], seat))


def impose(seat: Seat, card: Card, rule: Rule, span: Span) -> None:
    ability = Ability(card, rule)
    next_turn = seat.turns * 2 + 1
    if span is Span.NEXT_TURN:
        ability.starts = ability.ends = next_turn
    else:
        ability.starts = seat.beat
        ability.ends = max(seat.beat if span is Span.THIS_TURN else next_turn - 1, 1)
    seat.imposed.append(ability)
    seat.refresh()


# Single cards


def draw(seat: Seat, number: i64, top: bool = True) -> i64:
    """Draw that many cards, or what is left. Gives how many, which end the hand."""
    drawn = min(number, seat.pile.size())
    for _ in range(drawn):
        card = seat.pile.draw(top)
        card.zone = Zone.HAND
        seat.hand.append(card)
    return drawn


def note_draw(game: Game, seat: Seat, drawn: i64) -> None:
    if game.log is not None:
        game.note_cards(Happening.DRAW, seat, seat.hand[len(seat.hand) - drawn :], seat.bit)


def mill(game: Game, seat: Seat, number: i64) -> list[Card]:
    """Discard from the top of the deck."""
    cards = [seat.pile.draw(True) for _ in range(min(number, seat.pile.size()))]
    for card in cards:
        put(game, card, Zone.DISCARD)
    if cards:
        note_move(game, seat, cards, Zone.TOP, Zone.DISCARD)
    return cards


def note_move(
    game: Game, seat: Seat, cards: list[Card], source: Zone, target: Zone, witnesses: i64 = -1
) -> None:
    event = game.note_cards(Happening.MOVE, seat, cards, witnesses)
    if event is not None:
        event.source, event.target = source, target


def lift(game: Game, card: Card) -> None:
    """Take a card out of its zone. It must not be a stage of an Animo in play."""
    seat, zone, animo = game.seats[card.owner], card.zone, card.animo
    card.zone = Zone.RESOLVING
    if zone is Zone.HAND:
        remove(seat.hand, card)
        card.held = False
        card.known = 0
    elif zone is Zone.DECK:
        seat.pile.take(card)
    elif zone is Zone.DISCARD:
        remove(seat.discard, card)
    elif zone is Zone.POOL:
        remove(seat.pool, card)
        card.uses = 0
        card.stored = False
    elif animo is not None:
        animo.under = [each for each in animo.under if each is not card]
        card.animo = None
        seat = game.seats[animo.seat]
    elif zone is Zone.RESERVE:
        remove(seat.reserve, card)
        card.known = 0
    elif zone is Zone.PLAY or zone is Zone.SPOT:
        remove(seat.lasting, card)
    elif zone is not Zone.RESOLVING:
        remove(seat.gone, card)
    if card.spec.stands and zone is not Zone.HAND and zone is not Zone.DECK:
        seat.refresh()


def put(game: Game, card: Card, zone: Zone) -> None:
    """Put a lifted card in a zone of its owner's that takes it with no further choice."""
    seat = game.seats[card.owner]
    card.zone = zone
    if zone is Zone.DISCARD:
        seat.discard.append(card)
    elif zone is Zone.HAND:
        seat.hand.append(card)
    elif zone is Zone.POOL:
        seat.pool.append(card)
        arrive(game, seat, card)
    elif zone is Zone.DECK:
        seat.pile.shuffle_in(card)
    elif zone is Zone.TOP or zone is Zone.BOTTOM:
        seat.pile.put(card, 0 if zone is Zone.TOP else seat.pile.size(), seat.bit)
    elif zone is Zone.RESERVE:
        seat.reserve.append(card)
    elif zone is Zone.PLAY or zone is Zone.SPOT:
        seat.lasting.append(card)
        arrive(game, seat, card)
    else:
        seat.gone.append(card)


def send(game: Game, card: Card, zone: Zone) -> None:
    lift(game, card)
    put(game, card, zone)


def arrive(game: Game, seat: Seat, card: Card) -> None:
    """A card has just been put into play on this side."""
    game.arrivals += 1
    card.since = game.arrivals
    card.played = True
    card.uses = card.spec.uses
    if card.spec.stands:
        seat.refresh()


def discard_from_hand(game: Game, seat: Seat, card: Card, willing: bool) -> None:
    send(game, card, Zone.DISCARD)
    card.dumped = True
    if willing and card.spec.triggers & triggers.DISCARD_BONUS.bit and game.current is seat:
        game.pending.append(Effect(card.abilities[-1], seat, seat))


# Animo


def enter(game: Game, seat: Seat, card: Card) -> None:
    """Put a lifted card in the small group, as a new Animo."""
    animo = card.animo = Animo(card, seat.number, game.turn)
    card.zone = Zone.GROUP
    seat.group.append(animo)
    arrive(game, seat, card)


def put_under(animo: Animo, card: Card, zone: Zone) -> None:
    under = animo.under.copy()
    under.append(card)
    animo.under = under
    card.animo = animo
    card.zone = zone


def grow(game: Game, seat: Seat, animo: Animo, card: Card) -> None:
    """Put a lifted card on top of an Animo."""
    below = animo.top
    put_under(animo, below, Zone.STAGE)
    below.uses = 0
    animo.top = card
    animo.changed = game.turn
    animo.text_token = animo.fellowship_token = NOBODY
    card.animo = animo
    card.zone = Zone.GROUP
    arrive(game, seat, card)
    if below.spec.stands:
        seat.refresh()
    if card.spec.level == below.spec.level + 1:
        trigger(game, seat, card, triggers.GROWN)


def attach(game: Game, animo: Animo, card: Card) -> None:
    """Put a lifted Equipment or Hindrance on its host."""
    seat = game.seats[animo.seat]
    put_under(animo, card, Zone.ATTACHED)
    arrive(game, seat, card)
    trigger(game, seat, card, triggers.ATTACHED)


def withdraw(seat: Seat, animo: Animo) -> None:
    """Take an Animo out of the small group or the battle, and leave it on the field or nowhere."""
    top = animo.top
    row = seat.group if top.zone is Zone.GROUP else seat.battling
    place: i64 = 0
    while row[place] is not animo:
        place += 1
    row.pop(place)
    top.zone = Zone.FIELD
    top.uses = 0
    if top.spec.stands or animo.under:
        seat.refresh()


def retire(game: Game, animo: Animo, zone: Zone) -> None:
    """Send away an Animo that is in no row. Its stages and what is attached share its fate."""
    for card in animo.under:
        card.animo = None
        put(game, card, Zone.DISCARD if card.zone is Zone.BENEATH else zone)
    animo.under = NO_CARDS
    animo.top.animo = None
    put(game, animo.top, zone)
    seat = game.seats[animo.seat]
    if seat.topics & topics.BEYOND_THE_GROUP:
        seat.refresh()


def discard_animo(game: Game, seat: Seat, animo: Animo) -> None:
    """Discard an Animo that is in no row, unless its text or Equipment saves it."""
    top, offer = animo.top, animo.way_home
    if offer is not None:
        effect = Effect(Ability(top, Rule(triggers.ACTIVATED, [], [], [offer], True)), seat, seat)
        if asking.agree(game, effect, [offer]):
            note_move(game, seat, [top], Zone.FIELD, offer.target)
            earn(game, seat, offer.amount.each)
            retire(game, animo, offer.target)
            return
    if top.spec.stands and animo.text_token == NOBODY and _rescues(game, seat, animo, top):
        return
    for card in animo.under:
        if card.zone is Zone.ATTACHED and _rescues(game, seat, animo, card):
            return
    retire(game, animo, Zone.DISCARD)


def _rescues(game: Game, seat: Seat, animo: Animo, card: Card) -> bool:
    for ability in card.standing:
        if ability.topic is topics.RESCUE and queries.in_force(game, seat, ability):
            event = game.note_pair(Happening.RESCUE, seat, animo.top, card)
            if event is not None:
                event.target = ability.trait.target
            if card is not animo.top:
                send(game, card, Zone.DISCARD)
            retire(game, animo, ability.trait.target)
            return True
    return False


def earn(game: Game, seat: Seat, points: i64) -> None:
    """Points that go straight to the score."""
    seat.score += points
    seat.turn.earned += points
    event = game.note(Happening.EARN, seat, None, points)
    if event is not None:
        event.total = seat.score
