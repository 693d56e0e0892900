"""The default player's setup phase: the next card to play or use, and what to discard."""

from typing import Final

from mypy_extensions import i64

from deckbuilder.games.animo.engine import bars, queries, refusals, steps, triggers, turns
from deckbuilder.games.animo.engine.move import Act, Move
from deckbuilder.games.animo.engine.pieces import NO_CARDS, Ability, Animo, Card, is_first_like
from deckbuilder.games.animo.engine.script import Op, Step
from deckbuilder.games.animo.engine.seat import HAND_SIZE, POOL_SIZE
from deckbuilder.games.animo.engine.specs import Kind
from deckbuilder.games.animo.engine.state import Effect
from deckbuilder.games.animo.player import features
from deckbuilder.games.animo.player.judge import below
from deckbuilder.games.animo.player.mind import Mind
from deckbuilder.games.animo.player.outlook import Outlook
from deckbuilder.games.animo.player.payment import spare_power
from deckbuilder.games.animo.player.supply import lane_sum

# The roles of the `play` network.
_POWER: Final = 0
_SWAP_POWER: Final = 1
_PLACE: Final = 2
_GROW: Final = 3
_RAPID: Final = 4
_ATTACH: Final = 5
_STORY: Final = 6
_USE: Final = 7
_USE_FROM_HAND: Final = 8
_AGREE: Final = 9
_BRANCH: Final = 10

_HARMLESS: Final = (Op.SCORE, Op.BECOME, Op.RALLY, Op.RETURN_LATER, Op.LOOK, Op.ARRANGE, Op.SHUFFLE)

_END_OF_SETUP: Final = 0
"""The role of the `give` network that discards."""


def best_play(mind: Mind) -> Move | None:
    """The setup move that most wants making now, if any does. With no deck left, any will do."""
    game, seat = mind.outlook.game, mind.outlook.seat
    best: Move | None = None
    mind.begin(mind.weights.play, seat.pile.size() > 0)
    for card in seat.hand:
        spec = card.spec
        if card.version.number == mind.shunned:
            continue
        if spec.triggers & triggers.FROM_HAND.bit:
            for ability in card.abilities:
                if ability.trigger is triggers.FROM_HAND:
                    best = _use(mind, ability, _USE_FROM_HAND) or best
        if spec.is_hostile or not is_first_like(seat.hand, card):
            continue
        if not bars.may_play(game, seat, card):
            continue
        if spec.is_power:
            best = _power(mind, card) or best
        elif spec.kind is Kind.VIRTUOUS:
            best = _animo(mind, card) or best
        elif spec.kind is Kind.EQUIPMENT:
            best = _equipment(mind, card) or best
        elif seat.turn.story is None:
            best = _story(mind, card) or best
    if seat.triggers & triggers.USED_IN_PLAY:
        for ability in seat.standing:
            card = ability.card
            if ability.trigger.bit & triggers.USED_IN_PLAY and card.version.number != mind.shunned:
                if not queries.silenced(game, seat, card):
                    best = _use(mind, ability, _USE) or best
    return best or _last_power(mind)


def _last_power(mind: Mind) -> Move | None:
    """A power play is never wasted while the pool has room, and the deck can spare a card."""
    game, seat = mind.outlook.game, mind.outlook.seat
    if mind.outlook.power_plays > 0 and len(seat.pool) < POOL_SIZE and seat.pile.size() > HAND_SIZE:
        for card in seat.hand:
            wanted = card.spec.is_power and card.version.number != mind.shunned
            if wanted and bars.may_play(game, seat, card):
                return Move(Act.POWER, card)
    return None


def _power(mind: Mind, card: Card) -> Move | None:
    outlook, judge = mind.outlook, mind.judge
    pool = outlook.seat.pool
    if outlook.power_plays <= 0:
        return None
    if len(pool) < POOL_SIZE:
        mind.option(_POWER, card)
        mind.note_trial(outlook.with_power(card, None))
        return Move(Act.POWER, card) if mind.leads(card) else None
    best: Move | None = None
    for old in pool:
        if is_first_like(pool, old) and (old.version is not card.version or not old.uses):
            note = outlook.note(old)
            mind.option(_SWAP_POWER, card)
            mind.note_trial(outlook.with_power(card, old))
            judge.note(note.share)
            judge.note(lane_sum(outlook.lasting.rigid & note.lanes * 0xFF))
            judge.note(lane_sum(outlook.group_needs & note.lanes * 0xFF))
            judge.flag(old.spec.kind is Kind.SPECIAL_POWER)
            judge.flag(old.version is card.version)
            judge.flag(old.stored)
            judge.note(mind.forecast.reach.unlocked_by(old, True))
            judge.note(lane_sum(outlook.hand_needs & note.lanes * 0xFF))
            if mind.leads(card):
                best = Move(Act.POWER, card, old)
    return best


def _animo(mind: Mind, card: Card) -> Move | None:
    outlook, spec = mind.outlook, card.spec
    game, seat, note = outlook.game, outlook.seat, outlook.note(card)
    skips = seat.turn.stage_skips > 0
    best: Move | None = None
    if spec.level <= (2 if skips else 1) and outlook.room and bars.may_enter(game, seat, card):
        mind.option(_PLACE, card)
        mind.note_trial(outlook.with_animo(card, None, None))
        mind.judge.flag(outlook.budget.chosen >> outlook.budget.size != 0)
        mind.judge.note(_rivals_for_room(outlook))
        mind.note_playing(card)
        if mind.leads(card):
            best = Move(Act.PLACE, card)
    if outlook.group & (note.lower | note.lowest):
        for animo in seat.group:
            under = animo.top.spec
            if under.grows_into(spec) or (skips and under.grows_into(spec, 2)):
                if bars.may_grow(game, seat, animo, card):
                    best = _grow(mind, card, animo) or best
    return best


def _rivals_for_room(outlook: Outlook) -> i64:
    """By how many the first levels in the hand outnumber the spaces."""
    return max(outlook.first_levels_in(outlook.hand_counts) - outlook.room, 0)


def _grow(mind: Mind, card: Card, animo: Animo) -> Move | None:
    outlook, judge, under = mind.outlook, mind.judge, animo.top
    rapid = animo.entered == outlook.game.turn and card.spec.level == under.spec.level + 1
    toll = spare_power(outlook, card, under) if rapid else None
    if rapid and toll is None:
        return None
    mind.option(_RAPID if rapid else _GROW, card)
    mind.note_trial(outlook.with_animo(card, under, toll))
    judge.flag(outlook.budget.chosen >> outlook.budget.size != 0)
    judge.flag(outlook.is_planned(under))
    judge.note(card.spec.points - under.spec.points)
    judge.note(card.spec.cost.size - under.spec.cost.size)
    judge.flag(under.spec.stands)
    judge.flag(_has_unused_ability(mind, under))
    judge.flag(under.spec.is_action)
    judge.note(len(animo.under) - under.spec.level + 1)
    mind.prospects.of_card(card, animo, triggers.GROWN, triggers.GROWN_FROM_HAND)
    mind.prospects.describe(judge)
    if not mind.leads(card):
        return None
    return Move(Act.GROW, card, under, NO_CARDS if toll is None else [toll])


def _has_unused_ability(mind: Mind, card: Card) -> bool:
    for ability in card.standing:
        if ability.trigger.bit & triggers.USED and ability.used_on != mind.outlook.game.turn:
            return True
    return False


def _equipment(mind: Mind, card: Card) -> Move | None:
    outlook, judge = mind.outlook, mind.judge
    game, seat = outlook.game, outlook.seat
    if card.spec.name in seat.turn.names:
        return None
    best: Move | None = None
    for animo in seat.group:
        if not bars.may_equip(game, seat, card, animo):
            continue
        top, printed = animo.top, animo.top.spec.cost
        cost, gain = outlook.cost_with(card, animo), outlook.gain_from(card, animo)
        mind.option(_ATTACH, card)
        mind.note_trial(outlook.with_change(top, cost, gain))
        judge.flag(outlook.budget.chosen & outlook.budget.bit_of(top) != 0)
        judge.note(gain)
        judge.note(printed.size + printed.burns - cost.size - cost.burns)
        judge.note(top.spec.points >> 1)
        judge.note(top.spec.level - 1)
        judge.note(len(animo.under) - top.spec.level + 1)
        judge.flag(top.spec.fellowship_points > 0)
        judge.note(cost.size)
        judge.note(cost.burns)
        judge.flag(top.spec.is_action)
        mind.prospects.of_card(card, animo, triggers.ATTACHED, triggers.SETUP)
        mind.prospects.describe(judge)
        if mind.leads(top):
            best = Move(Act.ATTACH, card, top)
    return best


def _story(mind: Mind, card: Card) -> Move | None:
    mind.prospects.of_playing(card)
    if not mind.prospects.any() or refusals.of_story(mind.outlook.game, mind.outlook.seat, card):
        return None
    mind.option(_STORY, card)
    mind.prospects.describe(mind.judge)
    return Move(Act.STORY, card) if mind.leads(card) else None


def _use(mind: Mind, ability: Ability, role: i64) -> Move | None:
    game, seat, card = mind.outlook.game, mind.outlook.seat, ability.card
    if ability.used_on == game.turn or not steps.usable(game, Effect(ability, seat, seat)):
        return None
    prospects = mind.prospects
    prospects.start(card, card.animo)
    prospects.add_rule(ability.rule)
    if not prospects.any() and not prospects.lost_animo:
        return None
    mind.option(role, card)
    prospects.describe(mind.judge)
    subject = card if card.animo is None else card.animo.top
    return Move(Act.USE, card, None, NO_CARDS, [ability]) if mind.leads(subject) else None


def best_branch(mind: Mind, effect: Effect, branches: list[list[Step]], optional: bool) -> i64:
    """Which steps to carry out. The index after the last is none of them."""
    prospects, rule = mind.prospects, effect.ability.rule
    if optional and _cannot_hurt(branches[0]) and not (branches[0] is rule.steps and rule.costs):
        return 0
    best: i64 = len(branches)
    mind.begin(mind.weights.play, optional)
    for place, branch in enumerate(branches):
        prospects.start(effect.card, effect.host)
        prospects.moved = len(effect.moved)
        if branch is rule.steps:
            prospects.add(rule.costs)
        prospects.add(branch)
        if optional and not prospects.any():
            continue
        mind.option(_AGREE if optional else _BRANCH, effect.card)
        prospects.describe(mind.judge)
        if mind.judge.leads():
            best = place
    return best


def _cannot_hurt(steps: list[Step]) -> bool:
    """Whether each step only gains points, or only offers a choice that can still be declined."""
    for step in steps:
        offers = step.op is Op.GROW or (step.op is Op.MOVE and step.up_to)
        if not offers and step.op not in _HARMLESS:
            return False
    return True


def discards(mind: Mind) -> list[Card]:
    """The cards worth less than the draws that would replace them, while the deck allows."""
    outlook, judge = mind.outlook, mind.judge
    game, seat = outlook.game, outlook.seat
    dropped: list[Card] = []
    described = False
    for card in seat.hand:
        kept = len(seat.hand) - len(dropped) - 1
        if turns.draw_due(game, seat, kept) > seat.pile.size():
            break
        # Nothing is gained by digging through a deck that holds only more of the same.
        if card.version.in_deck == seat.pile.size() or not bars.may_discard(game, seat, card):
            continue
        if not described:
            features.describe_position(judge, mind.weights.give, mind.forecast, None)
            described = True
        judge.open(True)
        judge.option(_END_OF_SETUP, outlook.note(card))
        judge.note(len(dropped))
        judge.note(max(kept - 3, 0))
        judge.note(turns.draw_due(game, seat, kept) - turns.draw_due(game, seat, kept + 1))
        judge.note(below(seat.pile.size() - turns.draw_due(game, seat, kept), 6))
        judge.flag(awaits_small_hand(mind))
        judge.note(_like_it_dropped(card, dropped))
        judge.note(_like_it_kept(card, seat.hand, dropped))
        judge.note(len(seat.hand) - seat.hand.index(card) - 1)
        if card.spec.kind is Kind.STORY:
            mind.note_playing(card)
        if mind.leads(card):
            dropped.append(card)
            name = outlook.note(card).name
            outlook.hand &= ~name | outlook.hand_twice
            outlook.hand_twice &= ~name
    return dropped


def _like_it_dropped(card: Card, dropped: list[Card]) -> i64:
    total: i64 = 0
    for each in dropped:
        total += int(_is_same_sort(each, card))
    return total


def _like_it_kept(card: Card, hand: list[Card], dropped: list[Card]) -> i64:
    """Among the cards already decided on."""
    total: i64 = 0
    for each in hand:
        if each is card:
            break
        total += int(_is_same_sort(each, card))
    return total - _like_it_dropped(card, dropped)


def _is_same_sort(one: Card, other: Card) -> bool:
    return one.spec.kind is other.spec.kind and one.spec.level == other.spec.level


def awaits_small_hand(mind: Mind) -> bool:
    """Whether a card that is yet to be played or used this turn counts the hand."""
    outlook = mind.outlook
    seat = outlook.seat
    if seat.turn.story is None and outlook.stories_in_hand:
        for card in seat.hand:
            if outlook.note(card).reads_hand:
                return True
    for ability in seat.standing:
        if outlook.note(ability.card).reads_hand and ability.used_on != outlook.game.turn:
            return True
    return False


def has_bonus(cards: list[Card]) -> bool:
    """Whether discarding them may bring a card that could still be played."""
    return any(card.spec.triggers & triggers.DISCARD_BONUS.bit for card in cards)
