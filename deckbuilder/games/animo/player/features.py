"""Describing a position, and a card's place in it, to the judge. Only what the seat can see."""

from typing import Final

from mypy_extensions import i64

from deckbuilder.games.animo.engine import copying, sinnies, turns
from deckbuilder.games.animo.engine.pieces import Card
from deckbuilder.games.animo.engine.script import Zone
from deckbuilder.games.animo.engine.seat import POOL_SIZE, Seat
from deckbuilder.games.animo.engine.specs import Kind
from deckbuilder.games.animo.engine.state import Game, Phase
from deckbuilder.games.animo.player import stakes
from deckbuilder.games.animo.player.forecast import Forecast
from deckbuilder.games.animo.player.judge import Judge, below
from deckbuilder.games.animo.player.network import Network
from deckbuilder.games.animo.player.notes import Note
from deckbuilder.games.animo.player.outlook import Outlook
from deckbuilder.games.animo.player.sections import (
    CARD,
    CAUSE,
    IN_FORCE,
    IN_GROUP,
    IN_HAND,
    NEXT_TURN,
    PILES,
    RIVALS,
    TURN,
)
from deckbuilder.games.animo.player.supply import excess, lane_sum
from deckbuilder.games.animo.player.traits import USUAL_SIZE

_MOST_MENTIONED: Final = 8
"""Of a hand. Many more could overflow a unit."""
_MOST_UNSENT: Final = 7
"""Few decks in training hold more. Told of more, the player stalls where it should race."""


def describe_position(
    judge: Judge, network: Network, forecast: Forecast, cause: Card | None
) -> None:
    outlook = forecast.outlook
    seat = outlook.seat
    forecast.survey()
    judge.survey(network, seat.number)
    _describe_turn(judge, outlook)
    _describe_piles(judge, forecast)
    _describe_next_turn(judge, forecast)
    stakes.describe_reach(judge, forecast.reach)
    if len(outlook.game.seats) > 1:
        _describe_rivals(judge, outlook)
    last: Card | None = None
    for ability in seat.standing:
        if ability.card is not last:
            last = ability.card
            judge.mention(outlook.note(last), IN_FORCE)
    for place in range(min(len(seat.hand), _MOST_MENTIONED)):
        judge.mention(outlook.note(seat.hand[place]), IN_HAND)
    for animo in seat.group:
        judge.mention(outlook.note(animo.top), IN_GROUP)
    if cause is not None:
        judge.mention(outlook.note(cause), CAUSE)
    judge.surveyed()


def _describe_turn(judge: Judge, outlook: Outlook) -> None:
    game, seat = outlook.game, outlook.seat
    after = outlook.to_win - outlook.points
    judge.section(TURN)
    judge.note(below(seat.turns, 4))
    judge.note(max(after, 0) >> 2)
    judge.note(below(after, 36) >> 1)
    judge.note(below(after, 16))
    judge.note(outlook.points >> 1)
    judge.note(outlook.spare)
    judge.note(outlook.lasting.uses)
    judge.note(outlook.lasting.flexible)
    judge.flag(len(seat.pool) >= POOL_SIZE)
    judge.flag(outlook.power_plays > 0)
    judge.flag(seat.turn.story is not None)
    judge.flag(game.phase is not Phase.SETUP)
    judge.flag(game.current is not seat)
    judge.note(outlook.room)
    judge.flag(outlook.room == 0)
    judge.note(outlook.group_points >> 1)
    judge.note(outlook.lasting.shortfall(outlook.group_needs))
    judge.note(len(seat.reserve))


def _describe_piles(judge: Judge, forecast: Forecast) -> None:
    outlook, reach = forecast.outlook, forecast.reach
    game, seat, hand, deck = outlook.game, outlook.seat, outlook.hand_counts, reach.deck_counts
    size, held = seat.pile.size(), len(seat.hand)
    judge.section(PILES)
    judge.note(min(held, 10))
    judge.note(outlook.powers_in(hand))
    judge.flag(outlook.powers_in(hand) == 0)
    judge.note(outlook.first_levels_in(hand))
    judge.note(outlook.dead_in(hand))
    judge.note(min(size, USUAL_SIZE) >> 2)
    judge.note(below(size, 20))
    judge.flag(size < turns.draw_due(game, seat, held - 1))
    many, worth = max(size, 1), outlook.worth_in(deck) - reach.stranded_worth
    judge.note(outlook.powers_in(deck) * 24 // many)
    judge.note(outlook.first_levels_in(deck) * 16 // many)
    judge.note((outlook.dead_in(deck) + reach.stranded) * 16 // many)
    judge.note(worth * 4 // many)
    slack = worth + outlook.worth_in(hand) + outlook.group_points - outlook.to_win
    judge.note(below(slack + 12, 72) >> 2)
    judge.note(below(slack, 20))
    judge.note(below(outlook.powers_in(deck), 4))
    judge.note(reach.share(reach.unpaid))
    notes = outlook.decks[seat.number]
    judge.note(notes.mean_cost - 8)
    judge.note(notes.mean_burn)
    judge.note(notes.mean_points - 6)
    judge.note(notes.growth_share)
    judge.note(min(notes.powers, 24) - 12)
    if seat.pile.known:
        known = seat.pile.known_at(0, seat.number)
        judge.flag(known is not None)
        judge.flag(known is not None and known.spec.is_power)
        judge.note(0 if known is None else outlook.note(known).worth)
        judge.flag(known is not None and outlook.group & outlook.note(known).lower != 0)


def _describe_next_turn(judge: Judge, forecast: Forecast) -> None:
    """Whether there will be more power than Animo to spend it on, or less."""
    outlook = forecast.outlook
    seat = outlook.seat
    pool = len(seat.pool) - forecast.burns
    coming = pool < POOL_SIZE and outlook.powers_in(outlook.hand_counts) > 0
    idle = outlook.lasting.uses - forecast.burns + (1 if coming else 0) - forecast.staying_cost
    judge.section(NEXT_TURN)
    judge.note(forecast.stayers)
    judge.note(forecast.staying_points >> 1)
    judge.note(forecast.staying_cost)
    judge.note(forecast.staying_growth)
    judge.note(forecast.burns)
    judge.note(outlook.lasting.shortfall(forecast.staying_needs))
    judge.note(idle)
    judge.note(outlook.hand_cost)
    judge.note(outlook.hand_points >> 1)
    judge.note(outlook.growth_in_hand)
    left = outlook.to_win - outlook.points - forecast.staying_points
    judge.note(below(left - outlook.hand_points - outlook.growth_in_hand, 16))
    if outlook.decks[seat.number].uses_discards:
        counts: i64 = 0
        for card in seat.discard:
            counts += outlook.note(card).counts
        judge.note(1 + min(outlook.powers_in(counts), 4))
        judge.note(min(outlook.first_levels_in(counts), 4))


def _describe_rivals(judge: Judge, outlook: Outlook) -> None:
    game, seat = outlook.game, outlook.seat
    judge.section(RIVALS)
    judge.flag(len(seat.sinnies) > 0)
    judge.note(outlook.resistance)
    judge.note(max(outlook.resistance - outlook.points, 0))
    judge.flag(len(seat.sinnies) > 0 and outlook.points < outlook.resistance)
    judge.flag(seat.weakened)
    judge.note(len(seat.battling))
    judge.note(below(sinnies.needed_to_win(game, seat) - seat.overcome, 4))
    rival = _leader(game, seat)
    judge.note(_unsent_resistance(outlook, rival))
    if game.solo:
        return
    points: i64 = 0
    for animo in rival.group:
        points += animo.top.spec.points
    judge.flag(True)
    judge.flag(not rival.sinnies)
    judge.note(distance(game, rival) >> 2)
    judge.note(below(distance(game, rival), 24) >> 1)
    judge.note(points >> 1)
    judge.note(len(rival.pool))
    judge.note(len(rival.hand))
    judge.note(below(rival.pile.size(), 24) >> 1)
    judge.note(sinnies.resistance(game, rival) >> 1)
    judge.note(below(sinnies.needed_to_win(game, rival) - rival.overcome, 4))
    judge.note(_unsent_resistance(outlook, seat))
    judge.note(len(game.seats) - 2)


def _leader(game: Game, seat: Seat) -> Seat:
    """The rival who is nearest to winning."""
    leader = seat
    for rival in game.seats:
        if rival is not seat and not rival.out:
            if leader is seat or distance(game, rival) < distance(game, leader):
                leader = rival
    return leader


def _unsent_resistance(outlook: Outlook, seat: Seat) -> i64:
    """In eights, that of its Sinnies which are not yet in plain sight, as anyone can work out."""
    total: i64 = 0
    notes = outlook.decks[seat.number]
    for slot in notes.sinnies:
        card = seat.cards[slot]
        if copying.is_hidden(card.zone):
            total += card.spec.points
    return min(notes.scale.of(total) >> 3, _MOST_UNSENT)


def distance(game: Game, seat: Seat) -> i64:
    """The points that a seat has yet to earn."""
    return seat.target - seat.score + sinnies.resistance(game, seat)


def describe_card(judge: Judge, forecast: Forecast, card: Card) -> None:
    """One of the seat's own, wherever it lies."""
    outlook = forecast.outlook
    note, zone = outlook.note(card), card.zone
    hand = outlook.hand_twice if zone is Zone.HAND else outlook.hand
    group = outlook.group_twice if zone is Zone.GROUP else outlook.group
    judge.section(CARD)
    judge.flag(hand & note.name != 0)
    judge.note(min(forecast.reach.notes.scale.of(card.version.in_deck), 6))
    if card.spec.is_power:
        _describe_power(judge, outlook, note)
        judge.note(forecast.reach.unlocked_by(card, zone is Zone.POOL))
    elif card.spec.kind is Kind.VIRTUOUS:
        judge.section(CARD + 10)
        judge.flag(group & note.name != 0)
        _describe_cost(judge, forecast, note)
        _describe_peers(judge, outlook, card)
        _describe_line(judge, forecast, note)
    stakes.describe_stakes(judge, forecast.reach, card, (hand | group) & note.name != 0)


def _describe_power(judge: Judge, outlook: Outlook, note: Note) -> None:
    lanes, rigid = note.lanes * 0xFF, outlook.lasting.rigid
    judge.note(note.share)
    judge.note(lane_sum(rigid & lanes))
    judge.note(lane_sum(excess(outlook.group_needs, rigid) & lanes))
    judge.note(lane_sum(excess(outlook.hand_needs, rigid) & lanes))
    judge.flag(not rigid & lanes)
    judge.note(lane_sum(outlook.group_needs & lanes))


def _describe_cost(judge: Judge, forecast: Forecast, note: Note) -> None:
    outlook = forecast.outlook
    spec, lasting = note.spec, outlook.lasting
    cost = spec.cost
    short = lasting.shortfall(cost.typed)
    wanting = excess(cost.typed, outlook.hand_lanes)
    to_draw = lasting.shortfall(wanting) if short else 0
    judge.flag(forecast.reach.is_dead(note))
    judge.note(short)
    judge.note(to_draw)
    judge.note(_odds_of_drawing(forecast, excess(wanting, lasting.rigid)) if to_draw else 0)
    judge.note(max(cost.size - lasting.uses, 0))
    judge.note(lasting.shortfall(forecast.staying_needs + cost.typed))
    supply = outlook.budget.supply
    judge.flag(cost.size <= outlook.spare and not supply.shortfall(outlook.typed + cost.typed))
    judge.flag(outlook.types_wanted >> spec.type & 1 != 0)
    gain = max(spec.fellowship_points - spec.points, 0) if spec.fellowship >= 0 else 0
    judge.note(gain if gain and outlook.types_near >> spec.fellowship & 1 else 0)
    judge.note(gain if gain and outlook.types_in_group >> spec.fellowship & 1 else 0)


def _odds_of_drawing(forecast: Forecast, missing: i64) -> i64:
    """In fortieths, that the next card is a power of the rarest of these types."""
    rarest: i64 = 0xFF
    lanes = forecast.reach.deck_lanes
    while missing:
        if missing & 0xFF:
            rarest = min(rarest, lanes & 0xFF)
        missing >>= 8
        lanes >>= 8
    size = forecast.reach.notes.scale.of(forecast.outlook.seat.pile.size())
    return min(40 * rarest // max(size, 1), 12)


def _describe_peers(judge: Judge, outlook: Outlook, card: Card) -> None:
    """How it compares with the others of its level in the hand."""
    spec = card.spec
    stronger: i64 = 0
    thriftier: i64 = 0
    for each in outlook.seat.hand:
        peer = each.spec
        if peer.level == spec.level:
            stronger += int(peer.points > spec.points)
            thriftier += int(peer.points * spec.cost.size > spec.points * peer.cost.size)
    judge.note(stronger)
    judge.note(thriftier)


def _describe_line(judge: Judge, forecast: Forecast, note: Note) -> None:
    if not note.lower | note.higher:
        return
    outlook = forecast.outlook
    size = max(outlook.seat.pile.size(), 1)
    judge.flag(outlook.group & note.lower != 0)
    judge.flag(forecast.staying & note.lower != 0)
    judge.flag(outlook.settled & note.lower != 0)
    judge.flag(outlook.hand & note.lower != 0)
    judge.flag(outlook.group & note.lowest != 0)
    judge.flag(outlook.hand & note.lowest != 0)
    near = (outlook.group | outlook.hand) & note.lower != 0
    judge.flag(note.lower != 0 and not near)
    judge.note(0 if near else min(outlook.in_deck(note.grows_from) * 40 // size, 8))
    ready = outlook.hand & note.higher != 0
    judge.flag(ready)
    judge.note(note.growth_gain if ready else 0)
    odds = min(outlook.in_deck(note.grows_into) * 40 // size, 8)
    judge.note(odds)
    judge.note(0 if ready else odds * note.growth_gain >> 2)
    judge.flag(outlook.hand & note.highest != 0)
    judge.flag(forecast.reach.deck & note.highest != 0)
    judge.flag(outlook.group & note.higher != 0)
