"""The effect interpreter: when a rule may be used, in what order, and what each step does."""

from typing import Final

from mypy_extensions import i64

from deckbuilder.games.animo.engine import (
    asking,
    bars,
    changes,
    costs,
    queries,
    sinnies,
    transfers,
    triggers,
    zones,
)
from deckbuilder.games.animo.engine.events import Happening
from deckbuilder.games.animo.engine.pieces import Animo, Card, has
from deckbuilder.games.animo.engine.script import Op, Scope, Step, Test, Who, Zone
from deckbuilder.games.animo.engine.seat import Seat
from deckbuilder.games.animo.engine.specs import Kind
from deckbuilder.games.animo.engine.state import Choice, Effect, Game, Purpose
from deckbuilder.model.errors import UserError

EFFECTS_PER_TURN: Final = 200
"""Far more than any real turn needs."""


# Rules


def usable(game: Game, effect: Effect) -> bool:
    """Whether a rule's limits and conditions allow it now, and its cost can be paid."""
    seat, ability, card = effect.seat, effect.ability, effect.card
    if ability.trigger is triggers.DISCARD_BONUS:
        return not seat.turn.claimed_bonus
    if ability.used_on == game.turn and ability.trigger.bit & triggers.USED:
        return False
    if card.spec.unique and card.spec.unique in effect.controller.turn.names:
        return False
    if not queries.hold(game, seat, ability.rule.conditions, card, effect.host):
        return False
    for step in ability.rule.costs:
        if not possible(game, effect, step):
            return False
    return _toll(game, effect) <= seat.pile.size()


def _toll(game: Game, effect: Effect) -> i64:
    ability = effect.ability
    chosen = ability.rule.optional or ability.trigger.bit & triggers.USED != 0
    return bars.toll(game, effect.seat, effect.card) if chosen else 0


def possible(game: Game, effect: Effect, step: Step) -> bool:
    """Whether a step can be carried out in full."""
    op, seat = step.op, effect.seat
    effect.step = step
    if op is Op.MOVE:
        if step.source is Zone.TOP:
            return seat.pile.size() >= transfers.quota(game, effect, step)
        if step.up_to and step.target is not Zone.OPPONENT:
            return True
        return len(transfers.movable(game, effect, step)) >= transfers.quota(game, effect, step)
    if op is Op.SPEND:
        return costs.pays(game, seat, effect.card, False) != 0
    if op is Op.SWAP:
        return len(changes.swappable(game, effect, step)) > 0
    if op is Op.GIVE:
        return seat.score >= amount(game, effect, step)
    return op is not Op.DISMISS or sinnies.can_dismiss(seat, step)


def amount(game: Game, effect: Effect, step: Step) -> i64:
    moved = len(effect.moved)
    return queries.measure(game, effect.seat, step.amount, effect.card, effect.host, moved)


def resolve(game: Game, effect: Effect) -> None:
    """Pay a usable rule's cost and carry out its steps."""
    seat, ability, card = effect.seat, effect.ability, effect.card
    game.effects_run += 1
    if game.effects_run > EFFECTS_PER_TURN:
        raise UserError(
            f"The script of {_looping(game)} loops: it was stopped after "
            f"{EFFECTS_PER_TURN} effects in one turn."
        )
    if game.effects_run > EFFECTS_PER_TURN // 2:
        game.suspects.add(card.spec.name)
    ability.used_on = game.turn
    if ability.trigger is triggers.DISCARD_BONUS:
        seat.turn.claimed_bonus = True
    else:
        use_name(effect.controller, card.spec.unique)
    game.depth += 1
    toll = _toll(game, effect)
    if toll:
        zones.mill(game, seat, toll)
    for step in ability.rule.costs:
        effect.step = step
        if step.op is Op.SWAP:
            changes.swap(game, effect, step, True)
        else:
            _perform(game, effect, step)
    _run(game, effect, ability.rule.steps)
    game.depth -= 1


def _looping(game: Game) -> str:
    return " or ".join(sorted(game.suspects))


def use_name(seat: Seat, name: str) -> None:
    if name:
        seat.turn.names = [*seat.turn.names, name]


def resolve_pending(game: Game) -> None:
    """Resolve all that has been set off."""
    while game.pending:
        effect = game.pending.pop(_next_pending(game) if len(game.pending) > 1 else 0)
        if effect.seat.out or not usable(game, effect):
            continue
        ability = effect.ability
        # The rulebook makes every action of a Virtuous Animo optional.
        optional = ability.rule.optional or effect.card.spec.is_action
        if optional and not asking.agree(game, effect, ability.rule.steps):
            continue
        bonus = ability.trigger is triggers.DISCARD_BONUS
        game.note(Happening.BONUS if bonus else Happening.TAKE_EFFECT, effect.seat, effect.card)
        resolve(game, effect)


def _next_pending(game: Game) -> i64:
    """Of the effects whose turn it is, the one that their controller puts first."""
    least = min([_precedence(game, effect) for effect in game.pending])
    due = [effect for effect in game.pending if _precedence(game, effect) == least]
    cards: list[Card] = []
    for effect in due:
        if not has(cards, effect.card) and usable(game, effect):
            cards.append(effect.card)
    first = asking.among_cards(game, Choice(due[0].controller, Purpose.ORDER, None, False), cards)
    chosen = [effect for effect in due if first is None or effect.card is first]
    return game.pending.index(chosen[0])


def _precedence(game: Game, effect: Effect) -> i64:
    """Abilities, Equipment, Sinnies, Hindrances; and within each, the current player's first."""
    kind, trigger = effect.card.spec.kind, effect.ability.trigger
    rank: i64 = 1
    if trigger is triggers.VICTIM_PLACES:
        rank = 0
    elif trigger is triggers.AFTER_CONFRONTED:
        rank = 5
    elif kind is Kind.EQUIPMENT:
        rank = 2
    elif effect.card.spec.is_hostile:
        rank = 3 if kind is Kind.SINNIE else 4
    seats: i64 = len(game.seats)
    return rank * seats + (effect.controller.number + seats - game.current.number) % seats


# Steps


def _run(game: Game, effect: Effect, steps: list[Step]) -> None:
    size: i64 = len(steps)
    for index in range(size):
        step = effect.step = steps[index]
        if step.who is not Who.SUBJECT:
            _run_for_others(game, effect, step)
        elif step.may and not asking.agree(game, effect, steps[index:]):
            return
        else:
            _perform(game, effect, step)


def _run_for_others(game: Game, effect: Effect, step: Step) -> None:
    subject = effect.seat
    if step.who is Who.EVERYONE:
        seats = [seat for seat in game.in_order(subject) if seat is subject or not game.solo]
    elif step.who is Who.SENDER:
        seats = [] if effect.controller.out else [effect.controller]
    else:
        chosen = asking.rival(game, effect, Purpose.FAVOUR, game.rivals(subject))
        seats = [] if chosen is None else [chosen]
    for seat in seats:
        effect.seat = seat
        if not step.may or (possible(game, effect, step) and asking.agree(game, effect, [step])):
            _perform(game, effect, step)
    effect.seat = subject


def _perform(game: Game, effect: Effect, step: Step) -> None:
    op, seat = step.op, effect.seat
    if op is Op.MOVE:
        transfers.move(game, effect, step)
    elif op is Op.DRAW:
        drawn = zones.draw(seat, amount(game, effect, step), step.source is Zone.TOP)
        zones.note_draw(game, seat, drawn)
    elif op is Op.LOOK:
        effect.looking_at_top = top = step.source is Zone.TOP
        effect.looking = seat.pile.look(amount(game, effect, step), top, seat.bit)
        game.note_cards(Happening.LOOK, seat, effect.looking, seat.bit)
    elif op is Op.ARRANGE:
        transfers.arrange(game, effect)
    elif op is Op.SHUFFLE:
        seat.pile.shuffle()
    elif op is Op.SWAP:
        changes.swap(game, effect, step, False)
    elif op is Op.GROW:
        changes.grow(game, effect, step)
    elif op is Op.EITHER:
        branches = open_branches(game, effect, step)
        if branches:
            _run(game, effect, asking.branch(game, effect, branches))
    elif op is Op.IF:
        _run(game, effect, step.branches[0 if _decide(game, effect, step) else 1])
    elif op is Op.STORE:
        changes.store(game, effect, step)
    elif op is Op.STUN or op is Op.FLIP or op is Op.REVERT:
        changes.mark(game, effect, step)
    elif op is Op.AFFLICT:
        changes.afflict(game, effect, step)
    elif op is Op.DISMISS:
        sinnies.dismiss(game, seat, step)
    else:
        _change_seat(game, effect, step)
        if effect.host is not None:
            _change_host(game, effect, step, effect.host)


def open_branches(game: Game, effect: Effect, step: Step) -> list[list[Step]]:
    branches = [branch for branch in step.branches if possible(game, effect, branch[0])]
    effect.step = step
    return branches


def _decide(game: Game, effect: Effect, step: Step) -> bool:
    seat, moved = effect.seat, len(effect.moved)
    if not queries.hold(game, seat, step.conditions, effect.card, effect.host, moved):
        return False
    for condition in step.conditions:
        if condition.test is Test.HEADS:
            heads = game.roll(2) == 0
            game.note(Happening.HEADS if heads else Happening.TAILS, effect.controller)
            if not heads:
                return False
    return True


def _change_seat(game: Game, effect: Effect, step: Step) -> None:
    seat, op = effect.seat, step.op
    if op is Op.SPEND:
        effect.card.uses = 0
    elif op is Op.SCORE:
        zones.earn(game, seat, amount(game, effect, step))
    elif op is Op.GIVE or op is Op.LOSE:
        _give_up_points(game, effect, step)
    elif op is Op.HOLD:
        for card in effect.moved:
            card.held = card.zone is Zone.HAND
        game.note_cards(Happening.SHOW, seat, effect.moved)
    elif op is Op.SKIP_STAGE:
        seat.turn.stage_skips += 1
    elif op is Op.RALLY:
        seat.turn.rally += amount(game, effect, step)
    elif op is Op.END_TURN:
        seat.turn.cut_short = seat is game.current
    elif op is Op.IMPOSE:
        for rule in step.imposed:
            zones.impose(seat, effect.card, rule, step.span)
        event = game.note(Happening.IMPOSE, seat, effect.card)
        if event is not None:
            event.step = step


def _give_up_points(game: Game, effect: Effect, step: Step) -> None:
    seat = effect.seat
    points = min(amount(game, effect, step), seat.score)
    gives = step.op is Op.GIVE
    friend = asking.rival(game, effect, Purpose.FAVOUR, game.rivals(seat)) if gives else None
    seat.score -= points
    if friend is not None:
        friend.score += points
    event = game.note(Happening.GIVE if gives else Happening.LOSE, seat, None, points)
    if event is not None and friend is not None:
        event.rival = friend.number


def _change_host(game: Game, effect: Effect, step: Step, host: Animo) -> None:
    op = step.op
    if op is Op.REST:
        host.rested = game.turn
    elif op is Op.BECOME:
        host.points = amount(game, effect, step)
        game.note(Happening.BECOME, effect.seat, host.top, host.points)
    elif op is Op.RALLY and step.scope is Scope.OTHERS:
        host.bonus -= amount(game, effect, step)
    elif op is Op.BYPASS:
        host.bypasses = True
    elif op is Op.RETURN_LATER:
        host.way_home = step
