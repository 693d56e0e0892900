"""What a seat may do. `barring` is the one place that asks whether a card forbids a deed."""

from mypy_extensions import i64

from deckbuilder.games.animo.engine import queries, topics
from deckbuilder.games.animo.engine.pieces import Ability, Animo, Card
from deckbuilder.games.animo.engine.script import UNLIMITED, Relation, Zone
from deckbuilder.games.animo.engine.seat import Seat
from deckbuilder.games.animo.engine.specs import Kind
from deckbuilder.games.animo.engine.state import Game
from deckbuilder.games.animo.engine.topics import Topic


def barring(
    game: Game, seat: Seat, deed: Topic, card: Card, animo: Animo | None = None
) -> Ability | None:
    """The trait that forbids a deed with this card, which is done to or by `animo`."""
    if seat.topics & deed.bit:
        for ability in seat.standing:
            if ability.topic is deed and binds(game, seat, ability, card, animo):
                return ability
    return None


def binds(game: Game, seat: Seat, bar: Ability, card: Card, animo: Animo | None) -> bool:
    source = bar.card
    return (
        queries.fits(game, seat, bar.trait.cards, card, source, source.animo)
        and queries.applies_to(game, seat, bar, animo)
        and not (bar.ends and source.spec.kind is Kind.SINNIE and untouchable(game, seat, card))
    )


def barred(game: Game, seat: Seat, deed: Topic, card: Card, animo: Animo | None = None) -> bool:
    return seat.topics & deed.bit != 0 and barring(game, seat, deed, card, animo) is not None


def untouchable(game: Game, seat: Seat, card: Card) -> bool:
    """Whether no Instant, nor an opponent's Story, can move or bar a card."""
    return barred(game, seat, topics.TOUCHING, card)


def unpickable(game: Game, card: Card) -> bool:
    """Whether no Instant can pick a card in play."""
    if card.animo is not None:
        for seat in game.seats:
            if barred(game, seat, topics.PICKING, card):
                return True
    return False


def may_play(game: Game, seat: Seat, card: Card) -> bool:
    return not card.held and not barred(game, seat, topics.PLAYING, card)


def may_discard(game: Game, seat: Seat, card: Card) -> bool:
    return not card.held and not barred(game, seat, topics.DISCARDING, card)


def may_enter(game: Game, seat: Seat, card: Card, leaving: Card | None = None) -> bool:
    """Whether the small group would take a card, perhaps in the place of one of its Animo."""
    freed: i64 = 0 if leaving is None else leaving.spec.spaces
    free = queries.spaces(game, seat)
    if card.spec.spaces > max(free, 0) + freed:
        return False
    if leaving is None or queries.shielded(game, seat, leaving.animo):
        if queries.headroom(game, seat) <= 0:
            return False
    return not seat.topics & topics.ADDING.bit or not _kept_out(game, seat, card, leaving)


def _kept_out(game: Game, seat: Seat, card: Card, leaving: Card | None) -> bool:
    """A card that takes the place of its only namesake is no duplicate."""
    namesakes = [top for top in queries.tops(seat) if top.spec.name == card.spec.name]
    replaces = len(namesakes) == 1 and namesakes[0] is leaving
    for bar in seat.standing:
        if bar.topic is topics.ADDING and binds(game, seat, bar, card, None):
            if not replaces or bar.trait.cards.relation is not Relation.DUPLICATE:
                return True
    return False


def is_resting(game: Game, seat: Seat, animo: Animo) -> bool:
    if animo.rested == game.turn or animo.flipped_by is not None:
        return True
    return animo.stunned == seat.turns and not queries.shielded(game, seat, animo)


def may_grow(game: Game, seat: Seat, animo: Animo, stage: Card) -> bool:
    return not (
        is_resting(game, seat, animo)
        or barred(game, seat, topics.GROWING, animo.top, animo)
        or barred(game, seat, topics.GROWING, stage, animo)
        or barred(game, seat, topics.ADDING, stage, animo)
    )


def may_activate(game: Game, seat: Seat, animo: Animo) -> bool:
    top = animo.top
    return not (
        top.uses < top.spec.uses
        or is_resting(game, seat, animo)
        or barred(game, seat, topics.ACTIVATING, top, animo)
        or activations_left(game, seat) <= 0
    )


def activations_left(game: Game, seat: Seat) -> i64:
    return queries.number(game, seat, topics.ACTIVATION_LIMIT, UNLIMITED) - seat.turn.activations


def may_equip(game: Game, seat: Seat, equipment: Card, animo: Animo) -> bool:
    top = animo.top
    return (
        top.zone is Zone.GROUP
        and animo.flipped_by is None
        and queries.fits(game, seat, equipment.spec.attaches_to, top, equipment, None)
        and not barred(game, seat, topics.ATTACHING, equipment, animo)
        and not barred(game, seat, topics.EQUIPPING, top, animo)
    )


def power_plays_left(game: Game, seat: Seat) -> i64:
    """A further play that only the Truth Seeker allows needs the cards for any toll on it."""
    plays = queries.number(game, seat, topics.POWER_PLAYS, 1)
    if seat.topics & topics.SEEKER_TOLL.bit and toll(game, seat, seat.seeker) > seat.pile.size():
        plays = free_power_plays(game, seat)
    return plays - seat.turn.power_plays


def free_power_plays(game: Game, seat: Seat) -> i64:
    """Those that owe nothing to the Truth Seeker."""
    plays: i64 = 1
    for ability in seat.standing:
        if ability.topic is topics.POWER_PLAYS and ability.card is not seat.seeker:
            if queries.in_force(game, seat, ability):
                plays = max(plays, queries.size_of(game, seat, ability))
    return plays


def toll(game: Game, seat: Seat, card: Card | None) -> i64:
    """The cards to discard from the deck, in order to use this card's ability."""
    return queries.number(game, seat, topics.SEEKER_TOLL, 0) if card is seat.seeker else 0
