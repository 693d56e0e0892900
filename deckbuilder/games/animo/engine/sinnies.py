"""Sinnies and Hindrances in play: confronting, stacking, resistance, weakness and leaving."""

from mypy_extensions import i64

from deckbuilder.games.animo.engine import bars, queries, topics, triggers, zones
from deckbuilder.games.animo.engine.events import Happening
from deckbuilder.games.animo.engine.pieces import NO_CARDS, Ability, Animo, Card
from deckbuilder.games.animo.engine.script import Span, Step, Zone
from deckbuilder.games.animo.engine.seat import SINNIES_TO_WIN, Seat
from deckbuilder.games.animo.engine.state import Effect, Game
from deckbuilder.games.animo.engine.topics import Topic
from deckbuilder.games.animo.engine.triggers import Trigger

# Confronting


def confront_fault(game: Game, seat: Seat, card: Card, victim: Seat | None) -> str:
    """Why a seat cannot play a Sinnie on a victim, or on a goldfish's absent opponent."""
    if game.turn == 1 and seat.number == game.first:
        return "whoever goes first cannot confront on their first turn"
    if bars.barred(game, seat, topics.SENDING, card):
        return "a card bars it"
    if victim is None:
        if not game.solo or seat.roster.sparring:
            return "it needs an opponent"
        return "only one Sinnie can be played in a turn" if seat.turn.confrontations else ""
    if victim is seat or victim.out or victim.roster.sparring:
        return "that player cannot be confronted"
    if victim.sinnies and not _stacks_on(game, victim, card):
        return "they already face a Sinnie"
    return "a card bars it" if bars.barred(game, victim, topics.FACING, card) else ""


def _stacks_on(game: Game, victim: Seat, card: Card) -> bool:
    spec = card.spec
    if spec.compounds and len(victim.sinnies) == 1:
        return True
    if len(victim.sinnies) >= spec.stacks:
        return False
    for below in victim.sinnies:
        if below.top.spec.name != spec.name or queries.silenced(game, victim, below.top):
            return False
    return True


def victims(game: Game, seat: Seat, card: Card) -> list[Seat]:
    return [rival for rival in game.rivals(seat) if not confront_fault(game, seat, card, rival)]


def confront(
    game: Game, seat: Seat, card: Card, victim: Seat | None, moment: Trigger = triggers.PLAYED
) -> None:
    """Play a lifted Sinnie. Its rules for `moment` run too, as a Counter's do."""
    seat.turn.confrontations += 1
    if victim is None:
        card.played = True
        game.note(Happening.CONFRONT_NOBODY, seat, card)
        zones.put(game, card, Zone.EXILE)
        return
    for ability in card.standing:
        conditions = ability.rule.conditions
        if ability.topic is topics.RESISTANCE:
            ability.dormant = not queries.hold(game, victim, conditions, card, None)
        elif ability.trigger is triggers.NEXT_TURN_END:
            ability.dormant = True  # An imposed copy does its work, and outlasts the Sinnie.
    sinnie = card.animo = Animo(card, victim.number, game.turn)
    card.zone = Zone.SPOT
    card.version.sent += 1
    victim.sinnies.append(sinnie)
    victim.weakened = False
    zones.arrive(game, victim, card)
    event = game.note(Happening.CONFRONT, seat, card)
    if event is not None:
        event.rival, event.number = victim.number, resistance(game, victim)
        event.others = [below.top for below in victim.sinnies[:-1]]
    zones.announce(game, victim, triggers.CONFRONTED)
    _strike(game, seat, card, victim, moment)
    zones.announce(game, victim, triggers.AFTER_CONFRONTED)


def _strike(game: Game, seat: Seat, card: Card, victim: Seat, moment: Trigger) -> None:
    """Set off its Instant consequence."""
    instant = triggers.PLAYED.bit | triggers.NEXT_TURN_END.bit | moment.bit
    if not card.spec.triggers & instant:
        return
    guard: Ability | None = queries.sinnies_silenced(game, victim)
    if guard is None:
        guard = bars.barring(game, victim, topics.INSTANTS, card)
    if guard is not None:
        game.note_pair(Happening.NO_EFFECT, victim, card, guard.card)
        return
    for ability in card.abilities:
        if ability.trigger is triggers.NEXT_TURN_END:
            zones.impose(victim, card, ability.rule, Span.NEXT_TURN)
            event = game.note(Happening.DELAY, victim, card)
            if event is not None:
                event.step = ability.trait
        elif ability.trigger.bit & instant:
            game.pending.append(Effect(ability, seat, victim))


def may_hinder(game: Game, hindrance: Card, sinnie: Animo) -> bool:
    victim, hosts = game.seats[sinnie.seat], hindrance.spec.attaches_to
    return sinnie.top.spec.fits(hosts) and resistance_of(game, victim, sinnie) <= hosts.resistance


# Resistance


def resistance(game: Game, seat: Seat) -> i64:
    """What it takes to overcome the Active Sinnie, or the whole stack."""
    total: i64 = 0
    for sinnie in seat.sinnies:
        total += resistance_of(game, seat, sinnie)
    return total


def resistance_of(game: Game, seat: Seat, sinnie: Animo) -> i64:
    top = sinnie.top
    points = max(top.spec.points - queries.number(game, seat, topics.SOFTENING, 0), 0)
    points = _changed_by(game, seat, top, topics.RESISTANCE, points)
    if seat.weakened and sinnie is seat.sinnies[-1]:
        points -= points >> 1
    for hindrance in sinnie.under:
        points = _changed_by(game, seat, hindrance, topics.RESISTANCE, points)
    return points


def _changed_by(game: Game, seat: Seat, card: Card, topic: Topic, base: i64) -> i64:
    for ability in card.standing:
        if ability.topic is topic and not ability.dormant and queries.in_force(game, seat, ability):
            base = queries.combined(topic, base, queries.size_of(game, seat, ability))
    return base


def credit(game: Game, seat: Seat) -> i64:
    """How many Sinnies the stack counts as when it is overcome."""
    total: i64 = 0
    swarming = False
    for sinnie in seat.sinnies:
        spec = sinnie.top.spec
        worth = _changed_by(game, seat, sinnie.top, topics.CREDIT, spec.counts_as)
        for hindrance in sinnie.under:
            worth = _changed_by(game, seat, hindrance, topics.CREDIT, worth)
        total += worth - 1 if spec.swarms and swarming else worth
        swarming = spec.swarms
    return total


def needed_to_win(game: Game, seat: Seat) -> i64:
    printed = 0 if seat.seeker is None else seat.seeker.spec.wins_at_sinnies
    return (printed or SINNIES_TO_WIN) - queries.number(game, seat, topics.FEWER_SINNIES, 0)


def reciters(game: Game, seat: Seat) -> list[Card]:
    """The Animo in the small group whose verse would weaken the Active Sinnie now."""
    if not seat.sinnies or seat.weakened or seat.turn.recited:
        return NO_CARDS
    return [
        top
        for top in queries.tops(seat)
        if weakens(game, seat, top, seat.sinnies[-1].top) and top.verse not in seat.recited
    ]


def weakens(game: Game, seat: Seat, card: Card, sinnie: Card) -> bool:
    if seat.topics & topics.WEAKNESS.bit:
        for ability in seat.standing:
            if ability.topic is topics.WEAKNESS and card.spec.fits(ability.trait.cards):
                if queries.in_force(game, seat, ability):
                    return True
    return card.spec.fits(sinnie.spec.weak_to)


# Leaving


def can_dismiss(seat: Seat, step: Step) -> bool:
    return len(seat.sinnies) > 0 and seat.sinnies[-1].top.spec.fits(step.cards)


def dismiss(game: Game, seat: Seat, step: Step) -> None:
    """Give the Active Sinnie back to its owner, which is not overcoming it."""
    if can_dismiss(seat, step):
        event = game.note_cards(Happening.DISMISS, seat, [each.top for each in seat.sinnies])
        if event is not None:
            event.target = step.target
        clear_spot(game, seat, step.target)


def clear_spot(game: Game, seat: Seat, zone: Zone) -> None:
    """Each Sinnie and Hindrance goes to its own owner's zone, and those battling are discarded."""
    stack, battling = seat.sinnies, seat.battling
    seat.sinnies, seat.battling = [], []
    seat.weakened = False
    for animo in seat.group:
        animo.flipped_by = None
    for sinnie in stack:
        zones.retire(game, sinnie, zone)
    seat.refresh()
    for animo in battling:
        zones.discard_animo(game, seat, animo)
