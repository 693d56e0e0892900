"""What the default player does to a rival: Sinnies, Hindrances, and picks among their cards."""

from typing import Final

from mypy_extensions import i64

from deckbuilder.games.animo.engine import (
    bars,
    queries,
    refusals,
    scoring,
    sinnies,
    topics,
)
from deckbuilder.games.animo.engine.move import NO_ABILITIES, Act, Move
from deckbuilder.games.animo.engine.pieces import NO_CARDS, Card, is_first_like
from deckbuilder.games.animo.engine.script import EVERY_CARD, Op, Step, Zone
from deckbuilder.games.animo.engine.seat import Seat
from deckbuilder.games.animo.engine.specs import Kind
from deckbuilder.games.animo.engine.state import Choice, Game, Purpose
from deckbuilder.games.animo.player.features import distance
from deckbuilder.games.animo.player.judge import below
from deckbuilder.games.animo.player.mind import Mind
from deckbuilder.games.animo.player.sections import CARD
from deckbuilder.games.animo.player.traits import USUAL_SIZE

# The roles of the `harm` network.
_CONFRONT: Final = 0
_COUNTER: Final = 1
_HINDER: Final = 2
_HINDER_OWN: Final = 3
_FROM_HAND: Final = 4
_FROM_POOL: Final = 5
_FROM_GROUP: Final = 6
_FROM_DECK: Final = 7
_INTO_HAND: Final = 8
_INTO_DECK: Final = 9
_OUT_OF_GAME: Final = 10
_AFFLICT: Final = 11


def best_attack(mind: Mind) -> Move | None:
    seat = mind.outlook.seat
    best: Move | None = None
    mind.begin(mind.weights.harm, True)
    for card in seat.hand:
        if card.spec.is_hostile and is_first_like(seat.hand, card):
            best = _attack(mind, card) or best
    for card in seat.lurkers:
        if card.zone is Zone.DISCARD:
            best = _attack(mind, card) or best
    return best


def _attack(mind: Mind, card: Card) -> Move | None:
    game, seat = mind.outlook.game, mind.outlook.seat
    if card.version.number == mind.shunned or refusals.of_playing(game, seat, card):
        return None
    best: Move | None = None
    for victim in game.seats:
        if card.spec.kind is Kind.SINNIE:
            if victim is not seat and not sinnies.confront_fault(game, seat, card, victim):
                if _sinnie_leads(mind, _CONFRONT, card, victim):
                    best = Move(Act.CONFRONT, card, None, NO_CARDS, NO_ABILITIES, victim.number)
        elif card.spec.name not in seat.turn.names:
            for sinnie in victim.sinnies:
                helps = victim is not seat or _frees(card, sinnie.top)
                if helps and sinnies.may_hinder(game, card, sinnie):
                    mind.option(_HINDER_OWN if victim is seat else _HINDER, card)
                    mind.judge.note(_targets(game, victim, card))
                    mind.judge.flag(sinnie.top.spec.stands)
                    mind.judge.note(len(sinnie.under))
                    if _leads(mind, victim):
                        best = Move(Act.ATTACH, card, sinnie.top)
    return best


def _frees(hindrance: Card, sinnie: Card) -> bool:
    """The only reason to hinder the Sinnie that one faces: to silence it, at no more resistance."""
    traits = [ability.topic for ability in hindrance.standing]
    return sinnie.spec.stands and topics.HOST_TEXT in traits and topics.RESISTANCE not in traits


def _sinnie_leads(mind: Mind, role: i64, card: Card, victim: Seat) -> bool:
    game, judge = mind.outlook.game, mind.judge
    resistance = card.spec.points
    for ability in card.standing:
        if ability.topic is topics.RESISTANCE:
            if queries.hold(game, victim, ability.rule.conditions, card, None):
                resistance += queries.measure(game, victim, ability.trait.amount, card, None)
    weak = [top for top in queries.tops(victim) if sinnies.weakens(game, victim, top, card)]
    guarded = victim.topics & (topics.SINNIE_TEXT.bit | topics.INSTANTS.bit) != 0
    mind.option(role, card)
    judge.note(resistance - card.spec.points >> 1)
    judge.flag(len(weak) > 0)
    judge.flag(guarded)
    judge.note(0 if guarded else _targets(game, victim, card))
    judge.note(
        4 if victim.overcome + card.spec.counts_as >= sinnies.needed_to_win(game, victim) else 0
    )
    judge.note(len([each for each in mind.outlook.seat.hand if each.spec.is_hostile]) - 1)
    return _leads(mind, victim)


def _targets(game: Game, victim: Seat, card: Card) -> i64:
    """How many of the victim's cards in plain sight its text is about."""
    total: i64 = 0
    for rule in card.spec.rules:
        if queries.hold(game, victim, rule.conditions, card, None):
            for step in rule.costs + rule.steps:
                total += _targets_of(game, victim, card, step)
    return min(total, 5)


def _targets_of(game: Game, victim: Seat, card: Card, step: Step) -> i64:
    total: i64 = 0
    for rule in step.imposed:
        total = max(total, _targets_of(game, victim, card, rule.trait))
    if step.op is Op.TRAIT and step.topic.sort == topics.BAR:
        shown = (
            queries.tops(victim) + victim.pool + ([] if victim.seeker is None else [victim.seeker])
        )
        for each in shown:
            if step.topic is topics.SPENDING_TYPE:
                total += int(each.spec.provides & step.types != 0)
            elif step.topic is topics.ACTIONS:
                total += int(each.spec.is_action)
            elif step.cards is not EVERY_CARD:
                total += int(each.spec.fits(step.cards))
    elif step.op is not Op.TRAIT and _in_sight(step.source):
        for each in queries.select(game, victim, step.source, step.cards, card, None):
            total += int(step.op is not Op.REVERT or each.spec.level > 1)
    return total


def _in_sight(zone: Zone) -> bool:
    return zone in (Zone.GROUP, Zone.POOL, Zone.DISCARD, Zone.PLAY, Zone.BATTLE)


def _leads(mind: Mind, victim: Seat) -> bool:
    """Finish an option with what anyone can see of the victim."""
    game, seat, judge = mind.outlook.game, mind.outlook.seat, mind.judge
    to_go = distance(game, victim)
    points: i64 = 0
    for animo in victim.group:
        points += animo.top.spec.points
    nearer: i64 = 0
    for other in game.seats:
        nearer += int(other is not seat and not other.out and distance(game, other) < to_go)
    judge.section(CARD)
    judge.note(below(to_go, 64) >> 3)
    judge.note(below(to_go, 28) >> 2)
    judge.note(below(sinnies.needed_to_win(game, victim) - victim.overcome, 5))
    judge.note(nearer)
    judge.note(len(victim.pool))
    judge.note(len(victim.group))
    judge.note(points >> 2)
    judge.note(min(len(victim.hand), 8))
    judge.note(below(victim.pile.size(), 20) >> 1)
    judge.note(sinnies.resistance(game, victim) >> 1)
    judge.note(scoring.battling_points(game, victim) >> 1)
    judge.flag(victim.weakened)
    judge.flag(bars.toll(game, victim, victim.seeker) > 0)
    judge.note(len([animo for animo in victim.group if animo.top.spec.level > 1]))
    judge.note(max(to_go - points, 0) >> 2)
    judge.note(min(victim.pile.size(), USUAL_SIZE) >> 2)
    return judge.leads()


def best_victim(mind: Mind, card: Card, seats: list[Seat]) -> i64:
    best: i64 = 0
    mind.begin(mind.weights.harm, False)
    for place, victim in enumerate(seats):
        if _sinnie_leads(mind, _CONFRONT, card, victim):
            best = place
    return best


def best_sinnie(mind: Mind, choice: Choice, victim: Seat) -> i64:
    """For a Counter, or an effect that sends one."""
    role = _COUNTER if choice.purpose is Purpose.COUNTER else _CONFRONT
    best: i64 = len(choice.cards)
    mind.begin(mind.weights.harm, choice.optional)
    for place, card in enumerate(choice.cards):
        if _sinnie_leads(mind, role, card, victim):
            best = place
    return best


def best_target(mind: Mind, choice: Choice) -> i64:
    """Among a rival's cards, all of which the chooser has been shown."""
    outlook, judge, effect = mind.outlook, mind.judge, choice.effect
    best: i64 = len(choice.cards)
    mind.begin(mind.weights.harm, choice.optional)
    for place, card in enumerate(choice.cards):
        if card.owner == outlook.seat.number and choice.optional:
            continue
        victim, note = outlook.game.seats[card.owner], outlook.note(card)
        names: i64 = 0
        for animo in victim.group:
            names |= outlook.note(animo.top).name
        mind.option(_role(choice, card), card)
        judge.note(0 if effect is None else len(effect.moved))
        judge.flag(names & note.lower != 0)
        judge.flag(not note.viable)
        judge.note(note.share)
        judge.note(note.growth_gain >> 1)
        judge.note(len([each for each in victim.pool if each.version is card.version]))
        judge.note(0 if card.animo is None else len(card.animo.under))
        if _leads(mind, victim):
            best = place
    return best


def _role(choice: Choice, card: Card) -> i64:
    zone, effect = card.zone, choice.effect
    if choice.purpose is Purpose.AFFLICT_TEXT or choice.purpose is Purpose.AFFLICT_FELLOWSHIP:
        return _AFFLICT
    if zone is not Zone.DISCARD or effect is None:
        if zone is Zone.HAND:
            return _FROM_HAND
        return _FROM_POOL if zone is Zone.POOL else _FROM_DECK if zone is Zone.DECK else _FROM_GROUP
    target = effect.step.target
    return (
        _INTO_HAND if target is Zone.HAND else _OUT_OF_GAME if target is Zone.EXILE else _INTO_DECK
    )
