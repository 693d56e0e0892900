"""The steps that change a card where it lies: swap, grow, store, and those that pick an Animo."""

from mypy_extensions import i64

from deckbuilder.games.animo.engine import asking, bars, queries, transfers, triggers, zones
from deckbuilder.games.animo.engine.events import Happening
from deckbuilder.games.animo.engine.pieces import NOBODY, Animo, Card, has
from deckbuilder.games.animo.engine.script import EVERY_CARD, Op, Step, Zone
from deckbuilder.games.animo.engine.seat import TOKENS, Seat
from deckbuilder.games.animo.engine.specs import Kind
from deckbuilder.games.animo.engine.state import Choice, Effect, Game, Purpose

# Swapping


def partners(game: Game, effect: Effect, step: Step, out: Card) -> list[Card]:
    """The cards that a swap could bring in for this one."""
    cards = transfers.candidates(game, effect, step.target, step.partner)
    if out.zone is Zone.GROUP:
        return [
            card
            for card in cards
            if card.spec.kind is Kind.VIRTUOUS
            and card.spec.level == 1
            and not card.held
            and bars.may_enter(game, effect.seat, card, out)
        ]
    if out.zone is Zone.POOL:
        return [card for card in cards if card.spec.is_power and not card.held]
    return [card for card in cards if card is not out]


def swappable(game: Game, effect: Effect, step: Step) -> list[Card]:
    found: list[Card] = []
    for card in transfers.candidates(game, effect, step.source, step.cards):
        zone = card.zone
        if zone is Zone.HAND:
            free = step.target is not Zone.DISCARD or bars.may_discard(game, effect.seat, card)
        else:
            free = zone is Zone.GROUP or zone is Zone.POOL
        if free and partners(game, effect, step, card):
            found.append(card)
    return found


def swap(game: Game, effect: Effect, step: Step, required: bool) -> None:
    """Each card that leaves goes to the zone that its replacement comes from."""
    times = transfers.quota(game, effect, step)
    searches = step.target is Zone.DECK
    if searches:
        effect.seat.pile.shuffle()
    moved: list[Card] = []
    left: list[Card] = []
    effect.moved = moved
    for _ in range(times):
        options = [card for card in swappable(game, effect, step) if not has(moved, card)]
        out = asking.pick(game, effect, Purpose.SWAP_OUT, options, step.up_to)
        if out is None:
            return
        options = [card for card in partners(game, effect, step, out) if not has(left, card)]
        new = asking.pick(game, effect, Purpose.SWAP_IN, options, searches and not required, out)
        if new is None:
            return
        _exchange(game, effect.seat, out, new, step)
        moved.append(new)
        left.append(out)


def _exchange(game: Game, seat: Seat, out: Card, new: Card, step: Step) -> None:
    animo, home, zone = out.animo, out.zone, step.target
    event = game.note_pair(Happening.SWAP, seat, out, new)
    if event is not None:
        event.source = zone
        if home is Zone.HAND and zone is not Zone.DISCARD:
            event.witnesses = seat.bit
            if zone is Zone.DECK and step.partner is not EVERY_CARD:
                game.note(Happening.SHOW, seat, new)
    zones.lift(game, new)
    if animo is not None:
        zones.withdraw(seat, animo)
        zones.retire(game, animo, zone)
        zones.enter(game, seat, new)
    else:
        zones.send(game, out, zone)
        zones.put(game, new, home)
        if home is Zone.POOL and zone is Zone.HAND:
            zones.announce(game, seat, triggers.VICTIM_PLAYS, new)


# Growing


def stages_for(game: Game, effect: Effect, animo: Animo, zone: Zone) -> list[Card]:
    """The cards of a zone that an effect could grow an Animo into."""
    seat, spec = effect.seat, animo.top.spec
    return [
        card
        for card in transfers.candidates(game, effect, zone, spec.next_stage)
        if bars.may_grow(game, seat, animo, card)
        and (zone is not Zone.HAND or bars.may_play(game, seat, card))
    ]


def growable(game: Game, effect: Effect, zone: Zone) -> list[Card]:
    return [animo.top for animo in effect.seat.group if stages_for(game, effect, animo, zone)]


def grow(game: Game, effect: Effect, step: Step) -> None:
    seat = effect.seat
    if step.source is Zone.DECK:
        seat.pile.shuffle()
    done: list[Card] = []
    for _ in range(step.amount.each):
        options = [top for top in growable(game, effect, step.source) if not has(done, top)]
        top = asking.pick(game, effect, Purpose.GROW, options, True)
        animo = None if top is None else top.animo
        if animo is None:
            return
        for stage in range(step.stages):
            below = animo.top
            options = stages_for(game, effect, animo, step.source)
            card = asking.pick(game, effect, Purpose.GROW_INTO, options, stage > 0, below)
            if card is None:
                break
            zones.lift(game, card)
            game.note_pair(Happening.GROW, seat, below, card)
            zones.grow(game, seat, animo, card)
        done.append(animo.top)


# Powers


def storable(game: Game, effect: Effect, step: Step) -> list[Card]:
    powers = transfers.candidates(game, effect, Zone.POOL, step.cards)
    return [power for power in powers if power.uses >= power.spec.uses]


def store(game: Game, effect: Effect, step: Step) -> None:
    power = asking.pick(game, effect, Purpose.STORE, storable(game, effect, step), False)
    if power is not None:
        power.uses = 0
        power.stored = True
        game.note(Happening.STORE, effect.seat, power)


# Picking an Animo


def mark(game: Game, effect: Effect, step: Step) -> None:
    """Stun, flip or revert some Animo of the small group."""
    seat, op = effect.seat, step.op
    purpose = Purpose.STUN if op is Op.STUN else Purpose.FLIP if op is Op.FLIP else Purpose.REVERT
    options = transfers.candidates(game, effect, Zone.GROUP, step.cards)
    if op is Op.REVERT:
        options = [top for top in options if top.spec.level > 1]
    for _ in range(transfers.quota(game, effect, step)):
        top = asking.pick(game, effect, purpose, options, step.up_to)
        animo = None if top is None else top.animo
        if top is None or animo is None:
            return
        options = [each for each in options if each is not top]
        if op is Op.STUN:
            animo.stunned = seat.turns + 1
            game.note(Happening.STUN, seat, top)
        elif op is Op.REVERT:
            _revert(game, seat, animo)
        elif effect.card.zone is Zone.SPOT:
            animo.flipped_by = effect.card
            seat.refresh()
            game.note_pair(Happening.FLIP, seat, top, effect.card)


def _revert(game: Game, seat: Seat, animo: Animo) -> None:
    top, stages = animo.top, animo.cards_in(Zone.STAGE)
    if not stages or stages[0].spec.level > 1:
        zones.note_move(game, seat, [top], Zone.GROUP, Zone.DECK)
        zones.withdraw(seat, animo)
        zones.retire(game, animo, Zone.DECK)
        return
    first = stages[0]
    game.note_pair(Happening.REVERT, seat, top, first)
    for card in animo.cards_in(Zone.BENEATH):
        zones.send(game, card, Zone.DISCARD)
    animo.under = animo.cards_in(Zone.ATTACHED)
    animo.top = first
    animo.text_token = animo.fellowship_token = NOBODY
    first.zone = Zone.GROUP
    first.uses = first.spec.uses
    for card in [*stages[1:], top]:
        card.animo = None
        card.uses = 0
        zones.put(game, card, Zone.DECK)
    seat.refresh()


def tokens_out(game: Game, owner: Seat) -> i64:
    total: i64 = 0
    for seat in game.in_order(owner):
        for animo in seat.group:
            total += 1 if animo.text_token == owner.number else 0
            total += 1 if animo.fellowship_token == owner.number else 0
    return total


def afflict(game: Game, effect: Effect, step: Step) -> None:
    """A Sinnie in play afflicts its victim's Animo. Other text afflicts anyone's."""
    sender = effect.controller
    for _ in range(min(transfers.quota(game, effect, step), TOKENS - tokens_out(game, sender))):
        if not _place_token(game, effect, True) and not _place_token(game, effect, False):
            return


def _place_token(game: Game, effect: Effect, on_text: bool) -> bool:
    sender = effect.controller
    if effect.seat is sender:
        tops = [top for seat in game.in_order(sender) for top in queries.tops(seat)]
    else:
        tops = transfers.candidates(game, effect, Zone.GROUP, EVERY_CARD)
    purpose = Purpose.AFFLICT_TEXT if on_text else Purpose.AFFLICT_FELLOWSHIP
    options = [top for top in tops if _takes_token(top, on_text)]
    top = asking.among_cards(game, Choice(sender, purpose, effect, True), options)
    animo = None if top is None else top.animo
    if animo is None:
        return False
    if on_text:
        animo.text_token = sender.number
        game.seats[animo.seat].refresh()
    else:
        animo.fellowship_token = sender.number
    game.note(Happening.AFFLICT_TEXT if on_text else Happening.AFFLICT_FELLOWSHIP, sender, top)
    return True


def _takes_token(top: Card, on_text: bool) -> bool:
    animo = top.animo
    if animo is None:
        return False
    if on_text:
        return len(top.abilities) > 0 and animo.text_token == NOBODY
    return top.spec.fellowship_points > 0 and animo.fellowship_token == NOBODY
