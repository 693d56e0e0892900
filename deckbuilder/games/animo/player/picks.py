"""The default player's choices among its own cards, in the middle of an effect."""

from typing import Final

from mypy_extensions import i64

from deckbuilder.games.animo.engine.pieces import Card
from deckbuilder.games.animo.engine.script import Zone
from deckbuilder.games.animo.engine.specs import Kind
from deckbuilder.games.animo.engine.state import Choice, Phase, Purpose
from deckbuilder.games.animo.player.mind import Mind

# The roles of the `take` network.
_TO_HAND: Final = 0
_TO_POOL: Final = 1
_TO_GROUP: Final = 2
_TO_TOP: Final = 3
_RECYCLE: Final = 4
_RESERVE: Final = 5
_GROW: Final = 6
_GROW_INTO: Final = 7
_HOST: Final = 8
_STORE: Final = 9
_SWAP_IN: Final = 10
_ARRANGE_BOTTOM: Final = 11

# Those of the `give` network, counted on from the last of `take`.
_GIVING: Final = 16
_DISCARD: Final = 17
_PUT_BACK: Final = 18
_BENEATH: Final = 19
_FROM_LOOK: Final = 20
_FROM_POOL: Final = 21
_FROM_GROUP: Final = 22
_STUN: Final = 23
_SWAP_OUT: Final = 24
_OTHER: Final = 25


def best_pick(mind: Mind, choice: Choice) -> i64:
    role, effect = _role(choice), choice.effect
    best: i64 = len(choice.cards)
    network = mind.weights.give if role > _GIVING else mind.weights.take
    mind.begin(network, choice.optional, None if effect is None else effect.card)
    for place, card in enumerate(choice.cards):
        if choice.optional and _changes_nothing(choice, card):
            continue
        mind.option(role % _GIVING, card)
        mind.judge.note(0 if effect is None else len(effect.moved))
        mind.judge.flag(choice.optional)
        mind.judge.flag(card.zone is Zone.DISCARD)
        mind.judge.flag(effect is not None and effect.controller is not effect.seat)
        _try(mind, choice, role, card)
        if card.spec.kind is Kind.STORY:
            mind.note_playing(card)
        if mind.leads(card):
            best = place
    return best


def _changes_nothing(choice: Choice, card: Card) -> bool:
    """A swap for the same card is of use only where that renews a spent power."""
    old = choice.subject
    if choice.purpose is not Purpose.SWAP_IN or old is None or old.version is not card.version:
        return False
    return old.uses >= old.spec.uses


def _role(choice: Choice) -> i64:
    purpose, effect, zone = choice.purpose, choice.effect, choice.cards[0].zone
    if purpose is Purpose.MOVE and effect is not None:
        return _role_of_move(effect.step.source, effect.step.target, zone)
    if purpose is Purpose.ARRANGE:
        return _TO_TOP if effect is not None and effect.looking_at_top else _ARRANGE_BOTTOM
    if purpose is Purpose.SWAP_IN:
        return _SWAP_IN
    if purpose is Purpose.GROW:
        return _GROW
    if purpose is Purpose.GROW_INTO:
        return _GROW_INTO
    if purpose is Purpose.HOST:
        return _HOST
    if purpose is Purpose.STORE:
        return _STORE
    if purpose is Purpose.SWAP_OUT:
        return _SWAP_OUT
    if purpose is Purpose.MAKE_ROOM:
        return _FROM_POOL
    return _FROM_GROUP if purpose is Purpose.DISCARD_DOWN else _STUN


def _role_of_move(source: Zone, target: Zone, zone: Zone) -> i64:
    if target is Zone.POOL:
        return _TO_POOL
    if target is Zone.GROUP:
        return _TO_GROUP
    if zone is Zone.GROUP:
        return _FROM_GROUP
    if zone is Zone.POOL:
        return _FROM_POOL
    if target is Zone.HAND:
        return _TO_HAND
    if target is Zone.RESERVE:
        return _RESERVE
    if zone is Zone.HAND and target is Zone.DISCARD:
        return _DISCARD
    if zone is Zone.HAND:
        return _BENEATH if target is Zone.BENEATH else _PUT_BACK
    if target is Zone.TOP:
        return _TO_TOP
    if zone is Zone.DISCARD and (target is Zone.DECK or target is Zone.BOTTOM):
        return _RECYCLE
    return _FROM_LOOK if source is Zone.LOOK else _OTHER


def _try(mind: Mind, choice: Choice, role: i64, card: Card) -> None:
    """Describe what the pick would do to this turn's points."""
    outlook, spec, subject = mind.outlook, card.spec, choice.subject
    game, seat = outlook.game, outlook.seat
    if game.current is not seat:
        return
    playable = role == _TO_HAND and game.phase is Phase.SETUP
    if role > _GIVING:
        if card.zone is Zone.POOL:
            mind.note_trial(outlook.with_power(subject, card))
        elif card.zone is Zone.GROUP:
            mind.note_trial(outlook.without(card))
        elif card.zone is Zone.HAND and game.phase is Phase.SETUP:
            mind.note_trial(outlook.with_card(card))
    elif role == _STORE:
        mind.note_trial(outlook.with_power(None, card))
    elif role in (_GROW, _HOST):
        mind.judge.flag(outlook.is_planned(card))
    elif role == _GROW_INTO or (role == _SWAP_IN and subject is not None):
        if subject is not None and subject.zone is Zone.POOL:
            mind.note_trial(outlook.with_power(card, subject))
        elif subject is not None and subject.zone is Zone.GROUP:
            mind.note_trial(outlook.with_animo(card, subject, None))
        mind.judge.note(0 if subject is None else spec.points - subject.spec.points)
    elif role == _TO_POOL:
        mind.note_trial(outlook.with_power(card, None))
    elif playable or role == _TO_GROUP:
        mind.note_trial(outlook.with_card(card))
