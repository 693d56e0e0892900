"""Describing a position, and a card's place in it, to the judge. Only what the seat can see."""

from mypy_extensions import i64

from deckbuilder.games.animo.engine import sinnies, turns
from deckbuilder.games.animo.engine.pieces import Card
from deckbuilder.games.animo.engine.script import Zone
from deckbuilder.games.animo.engine.seat import POOL_SIZE, Seat
from deckbuilder.games.animo.engine.specs import Kind
from deckbuilder.games.animo.engine.state import Game, Phase
from deckbuilder.games.animo.player.budget import excess, lane_sum
from deckbuilder.games.animo.player.judge import CARD, CAUSE, IN_FORCE, POSITION, Judge
from deckbuilder.games.animo.player.network import Network
from deckbuilder.games.animo.player.notes import Note
from deckbuilder.games.animo.player.outlook import Outlook


def below(value: i64, ceiling: i64) -> i64:
    """How far a number has fallen below a ceiling."""
    return max(ceiling - max(value, 0), 0)


def describe_position(judge: Judge, network: Network, outlook: Outlook, cause: Card | None) -> None:
    judge.survey(network, outlook.seat.number)
    _describe_turn(judge, outlook)
    _describe_cards(judge, outlook)
    _describe_rivals(judge, outlook)
    _describe_next_turn(judge, outlook)
    last: Card | None = None
    for ability in outlook.seat.standing:
        if ability.card is not last:
            last = ability.card
            judge.mention(last.spec, IN_FORCE)
    if cause is not None:
        judge.mention(cause.spec, CAUSE)
    judge.surveyed()


def _describe_turn(judge: Judge, outlook: Outlook) -> None:
    game, seat = outlook.game, outlook.seat
    after = outlook.to_win - outlook.points
    judge.note(below(seat.turns, 4))
    judge.note(min(max(after, 0), 80) >> 3)
    judge.note(below(after, 36) >> 2)
    judge.note(below(after, 16) >> 1)
    judge.note(outlook.points >> 2)
    judge.note(outlook.spare)
    judge.note(outlook.lasting.uses)
    judge.flag(len(seat.pool) >= POOL_SIZE)
    judge.flag(outlook.power_plays > 0)
    judge.flag(seat.turn.story is not None)
    judge.flag(game.phase is not Phase.SETUP or game.current is not seat)
    judge.note(outlook.room)
    judge.flag(outlook.room == 0)
    judge.note(outlook.group_points >> 2)
    judge.note(max(outlook.group_points - outlook.points, 0) >> 2)
    judge.note(max(outlook.group_cost - outlook.budget.supply.uses + outlook.spare, 0))
    judge.note(outlook.lasting.shortfall(outlook.group_needs))


def _describe_cards(judge: Judge, outlook: Outlook) -> None:
    game, seat, hand, deck = outlook.game, outlook.seat, outlook.hand_counts, outlook.deck_counts
    size, held = seat.pile.size(), len(seat.hand)
    judge.note(min(held, 10))
    judge.note(outlook.powers_in(hand))
    judge.flag(outlook.powers_in(hand) == 0)
    judge.note(outlook.first_levels_in(hand))
    judge.note(outlook.stages_in_hand)
    judge.note(outlook.stories_in_hand)
    judge.note(outlook.dead_in(hand))
    judge.note(min(size, 56) >> 3)
    judge.note(below(size, 16) >> 1)
    judge.flag(size < turns.draw_due(game, seat, held - 1))
    many = max(size, 1)
    judge.note(outlook.powers_in(deck) * 12 // many)
    judge.note(outlook.first_levels_in(deck) * 12 // many)
    judge.note(outlook.dead_in(deck) * 12 // many)
    judge.note(outlook.worth_in(deck) * 2 // many)
    slack = outlook.worth_in(deck + hand) + outlook.group_points - outlook.to_win
    judge.note(below(slack, 48) // 6)
    judge.note(below(outlook.powers_in(deck), 4))
    notes = outlook.decks[seat.number]
    judge.note(notes.mean_cost - 8)
    judge.note(notes.mean_burn)
    judge.note(notes.mean_points - 6)
    judge.note(notes.growth_share)
    known = seat.pile.known_at(0, seat.number)
    judge.flag(known is not None)
    judge.flag(known is not None and known.spec.is_power)


def _describe_next_turn(judge: Judge, outlook: Outlook) -> None:
    """Whether there will be more power than Animo to spend it on, or less."""
    seat = outlook.seat
    coming = len(seat.pool) < POOL_SIZE and outlook.powers_in(outlook.hand_counts) > 0
    waiting = max(outlook.group_cost - outlook.budget.supply.uses + outlook.spare, 0)
    idle = outlook.lasting.uses + (1 if coming else 0) - waiting
    judge.section(POSITION + 48)
    judge.note(max(idle - outlook.hand_cost, 0))
    judge.note(max(outlook.hand_cost - idle, 0))
    judge.note(outlook.hand_points >> 2)
    judge.note(outlook.growth_in_hand >> 1)
    left = outlook.to_win - max(outlook.group_points, outlook.points)
    judge.note(below(left - outlook.hand_points - outlook.growth_in_hand, 12) >> 1)
    judge.note(below(outlook.to_win - outlook.points, 6))
    if outlook.decks[seat.number].uses_discards:
        counts: i64 = 0
        for card in seat.discard:
            counts += outlook.note(card).counts
        judge.note(1 + min(outlook.powers_in(counts), 4))
        judge.note(min(outlook.first_levels_in(counts), 3))


def _describe_rivals(judge: Judge, outlook: Outlook) -> None:
    game, seat = outlook.game, outlook.seat
    if len(game.seats) == 1:
        return
    judge.flag(len(seat.sinnies) > 0)
    judge.note(outlook.resistance >> 1)
    judge.flag(len(seat.sinnies) > 0 and outlook.points < outlook.resistance)
    judge.note(below(sinnies.needed_to_win(game, seat) - seat.overcome, 4))
    if game.solo:
        return
    nearest: i64 = seat.target
    free = False
    for rival in game.seats:
        if rival is not seat and not rival.out:
            nearest = min(nearest, distance(game, rival))
            free = free or not rival.sinnies
    judge.flag(True)
    judge.flag(free)
    judge.note(below(nearest, 56) >> 3)
    judge.note(below(nearest, 24) >> 2)
    judge.note(len(game.seats) - 2)


def distance(game: Game, seat: Seat) -> i64:
    """The points that a seat has yet to earn."""
    return seat.target - seat.score + sinnies.resistance(game, seat)


def describe_card(judge: Judge, outlook: Outlook, card: Card) -> None:
    """One of the seat's own, wherever it lies."""
    note, zone = outlook.note(card), card.zone
    hand = outlook.hand_twice if zone is Zone.HAND else outlook.hand
    group = outlook.group_twice if zone is Zone.GROUP else outlook.group
    judge.section(CARD)
    judge.flag(hand & note.name != 0)
    judge.note(min(card.version.in_deck, 4))
    if card.spec.is_power:
        _describe_power(judge, outlook, note)
    elif card.spec.kind is Kind.VIRTUOUS:
        judge.section(CARD + 8)
        judge.flag(group & note.name != 0)
        _describe_cost(judge, outlook, note)
        _describe_line(judge, outlook, note)


def _describe_power(judge: Judge, outlook: Outlook, note: Note) -> None:
    lanes, rigid = note.lanes * 0xFF, outlook.lasting.rigid
    judge.note(note.share)
    judge.note(lane_sum(rigid & lanes))
    judge.note(lane_sum(excess(outlook.group_needs, rigid) & lanes))
    judge.note(lane_sum(excess(outlook.hand_needs, rigid) & lanes))
    judge.flag(not rigid & lanes)
    judge.note(lane_sum(outlook.group_needs & lanes))


def _describe_cost(judge: Judge, outlook: Outlook, note: Note) -> None:
    spec, lasting = note.spec, outlook.lasting
    cost = spec.cost
    short = lasting.shortfall(cost.typed)
    judge.flag(not note.viable)
    judge.note(short)
    judge.note(lasting.shortfall(excess(cost.typed, outlook.hand_lanes)) if short else 0)
    judge.note(max(cost.size - lasting.uses, 0))
    supply = outlook.budget.supply
    judge.flag(cost.size <= outlook.spare and not supply.shortfall(outlook.typed + cost.typed))
    judge.flag(outlook.types_wanted >> spec.type & 1 != 0)
    gain = max(spec.fellowship_points - spec.points, 0) if spec.fellowship >= 0 else 0
    judge.note(gain if gain and outlook.types_near >> spec.fellowship & 1 else 0)
    judge.note(gain if gain and outlook.types_in_group >> spec.fellowship & 1 else 0)


def _describe_line(judge: Judge, outlook: Outlook, note: Note) -> None:
    if not note.lower | note.higher:
        return
    size = max(outlook.seat.pile.size(), 1)
    judge.flag(outlook.group & note.lower != 0)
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
    judge.flag(outlook.group & note.higher != 0)
