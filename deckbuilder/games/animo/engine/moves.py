"""Making a move, and playing on."""

from deckbuilder.games.animo.engine import (
    asking,
    bars,
    costs,
    scoring,
    sinnies,
    steps,
    triggers,
    turns,
    zones,
)
from deckbuilder.games.animo.engine.events import Happening
from deckbuilder.games.animo.engine.move import Act, IllegalMove, Move
from deckbuilder.games.animo.engine.pieces import NOBODY, Animo, Card
from deckbuilder.games.animo.engine.refusals import refusal
from deckbuilder.games.animo.engine.script import Zone
from deckbuilder.games.animo.engine.seat import Seat
from deckbuilder.games.animo.engine.specs import Kind
from deckbuilder.games.animo.engine.state import Choice, Effect, Game, Phase, Purpose
from deckbuilder.games.animo.engine.triggers import Trigger


def play_turn(game: Game) -> None:
    """Have the current seat's player begin a turn, or carry on with the one begun, and end it."""
    player = game.players[game.current.number]
    make(game, player.next_move(game))
    while game.phase is Phase.SETUP or game.phase is Phase.SCORING:
        make(game, player.next_move(game))


def play_out(game: Game) -> None:
    while game.phase is not Phase.OVER:
        play_turn(game)


def make(game: Game, move: Move) -> None:
    """Make a move, and resolve all that it sets off. Raises IllegalMove, with nothing changed."""
    reason = refusal(game, move)
    if reason:
        raise IllegalMove(f"That move is not legal: {reason}.")
    act, seat, card = move.act, game.current, move.card
    if act is Act.END_TURN:
        turns.end_turn(game)
        return
    if act is Act.BEGIN_TURN:
        turns.begin_turn(game)
    elif card is None:
        _discard(game, seat, move)
    elif act is Act.ACTIVATE:
        _activate(game, seat, move, _animo(card))
    elif act is Act.USE:
        card.played = True
        game.note(Happening.USE, seat, card)
        steps.resolve(game, Effect(move.abilities[0], seat, seat))
    elif act is Act.RECITE or act is Act.MISRECITE:
        _recite(game, seat, card, act is Act.RECITE)
    else:
        _play(game, seat, move, card)
    if game.pending:
        steps.resolve_pending(game)
    turns.settle(game)
    if game.has_counters:
        _offer_counters(game, seat, move)
    if seat.turn.cut_short and (game.phase is Phase.SETUP or game.phase is Phase.SCORING):
        turns.end_turn(game)


def _animo(top: Card) -> Animo:
    animo = top.animo
    assert animo is not None
    return animo


def _discard(game: Game, seat: Seat, move: Move) -> None:
    if move.cards:
        game.note_cards(Happening.DISCARD, seat, move.cards)
        for card in move.cards:
            zones.discard_from_hand(game, seat, card, True)
        steps.resolve_pending(game)
    if move.act is Act.FINISH_SETUP:
        turns.begin_scoring(game)


def _play(game: Game, seat: Seat, move: Move, card: Card) -> None:
    act, other = move.act, move.other
    zones.lift(game, card)
    if act is Act.POWER:
        _play_power(game, seat, card, other)
    elif act is Act.PLACE:
        if card.spec.level > 1:
            seat.turn.stage_skips -= 1
        game.note(Happening.PLAY, seat, card)
        zones.enter(game, seat, card)
        zones.trigger(game, seat, card, triggers.PLAYED)
        zones.announce(game, seat, triggers.VICTIM_PLACES, card)
    elif act is Act.STORY:
        _play_story(game, seat, card)
    elif other is None:
        victim = None if move.victim == NOBODY else game.seats[move.victim]
        sinnies.confront(game, seat, card, victim)
    elif act is Act.GROW:
        _grow(game, seat, move, card, _animo(other))
    else:
        _attach(game, seat, card, _animo(other))
    zones.announce(game, seat, triggers.VICTIM_PLAYS, card)


def _play_power(game: Game, seat: Seat, power: Card, replaced: Card | None) -> None:
    if seat.turn.power_plays and seat.turn.power_plays >= bars.free_power_plays(game, seat):
        zones.mill(game, seat, bars.toll(game, seat, seat.seeker))
    if replaced is None:
        game.note(Happening.POWER, seat, power)
    else:
        game.note_pair(Happening.SWAP_POWER, seat, power, replaced)
        zones.send(game, replaced, Zone.DISCARD)
    seat.turn.power_plays += 1
    zones.put(game, power, Zone.POOL)
    zones.trigger(game, seat, power, triggers.PLAYED)


def _grow(game: Game, seat: Seat, move: Move, card: Card, animo: Animo) -> None:
    below = animo.top
    game.note_pair(Happening.GROW, seat, below, card)
    for power in move.cards:
        power.uses -= 1
        game.note(Happening.RAPID_GROWTH, seat, power)
    zones.grow(game, seat, animo, card)
    if card.spec.level == below.spec.level + 1:
        zones.trigger(game, seat, card, triggers.GROWN_FROM_HAND)
    else:
        seat.turn.stage_skips -= 1


def _attach(game: Game, seat: Seat, card: Card, host: Animo) -> None:
    steps.use_name(seat, card.spec.name)
    hinders = card.spec.kind is Kind.HINDRANCE
    event = game.note_pair(Happening.HINDER if hinders else Happening.ATTACH, seat, card, host.top)
    zones.attach(game, host, card)
    if hinders:
        card.version.sent += 1
        if event is not None:
            event.rival = host.seat
            event.number = sinnies.resistance(game, game.seats[host.seat])


def _play_story(game: Game, seat: Seat, story: Card) -> None:
    seat.turn.story = story
    story.played = True
    game.note(Happening.PLAY, seat, story)
    for ability in story.abilities:
        if ability.trigger is triggers.PLAYED:
            effect, rule = Effect(ability, seat, seat), ability.rule
            if rule.costs or not rule.optional or asking.agree(game, effect, rule.steps):
                steps.resolve(game, effect)
    if story.zone is Zone.RESOLVING:
        zones.put(game, story, Zone.DISCARD)


def _recite(game: Game, seat: Seat, top: Card, rightly: bool) -> None:
    seat.weakened = rightly
    seat.turn.recited = True
    seat.recited.append(top.verse)
    what = Happening.RECITE if rightly else Happening.MISRECITE
    game.note(what, seat, top, sinnies.resistance(game, seat))


def _activate(game: Game, seat: Seat, move: Move, animo: Animo) -> None:
    cost = costs.cost_of(game, seat, animo, move.abilities)
    turns.begin_scoring(game)
    event = game.note(Happening.ACTIVATE, seat, animo.top)
    if event is not None:
        event.others, event.fates = move.cards.copy(), costs.fates(cost, move.cards)
    for offer in move.abilities:
        card = offer.card
        game.note(Happening.CHANGE_COST, seat, card)
        steps.use_name(seat, card.spec.unique)
        zones.mill(game, seat, bars.toll(game, seat, card))
        if offer.rule.costs:
            card.uses = 0
    scoring.activate(game, seat, animo, cost, move.cards)
    if event is not None:
        event.number = animo.points + animo.bonus


def _offer_counters(game: Game, victim: Seat, move: Move) -> None:
    """Each rival may answer a move with a Counter, in turn order."""
    for seat in game.in_order(victim):
        if seat is victim or game.current is not victim or game.phase is Phase.OVER:
            continue
        options = [
            card
            for card in seat.hand
            if card.spec.counters
            and _counter_moment(game, card, move) is not None
            and bars.may_play(game, seat, card)
            and not sinnies.confront_fault(game, seat, card, victim)
        ]
        choice = Choice(seat, Purpose.COUNTER, None, True)
        choice.subject = move.card
        counter = asking.among_cards(game, choice, options)
        moment = None if counter is None else _counter_moment(game, counter, move)
        if counter is not None and moment is not None:
            zones.lift(game, counter)
            sinnies.confront(game, seat, counter, victim, moment)
            zones.announce(game, seat, triggers.VICTIM_PLAYS, counter)
            steps.resolve_pending(game)
            turns.settle(game)


def _counter_moment(game: Game, counter: Card, move: Move) -> Trigger | None:
    """The event that a Counter names, if the move was one. With none named, any setup move does."""
    if not counter.spec.triggers & triggers.DEEDS:
        return triggers.PLAYED if game.phase is Phase.SETUP else None
    act, card = move.act, move.card
    if card is None or act is Act.USE or act is Act.RECITE or act is Act.MISRECITE:
        return None
    deeds = triggers.VICTIM_ACTIVATES.bit if act is Act.ACTIVATE else triggers.VICTIM_PLAYS.bit
    if act is Act.PLACE:
        deeds |= triggers.VICTIM_PLACES.bit
    for ability in counter.abilities:
        if ability.trigger.bit & deeds and card.spec.fits(ability.rule.cause):
            return ability.trigger
    return None
