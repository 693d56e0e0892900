"""Reading a game: zones, amounts, conditions, and the rules in force. Nothing here changes it.

`source` is the card whose text asks, and `seat` the one whose cards it asks about.
"""

from mypy_extensions import i64

from deckbuilder.games.animo.engine import topics
from deckbuilder.games.animo.engine.pieces import NO_CARDS, Ability, Animo, Card
from deckbuilder.games.animo.engine.script import (
    EVERY_CARD,
    UNLIMITED,
    Amount,
    Condition,
    Filter,
    Measure,
    Relation,
    Scope,
    Test,
    Zone,
)
from deckbuilder.games.animo.engine.seat import GROUP_SIZE, Seat
from deckbuilder.games.animo.engine.specs import Kind
from deckbuilder.games.animo.engine.state import Game
from deckbuilder.games.animo.engine.topics import Topic

# Cards


def tops(seat: Seat) -> list[Card]:
    """The Animo of the small group that can be picked or counted."""
    return [animo.top for animo in seat.group if animo.flipped_by is None]


def cards_in(seat: Seat, zone: Zone, host: Animo | None) -> list[Card]:
    """Not to be changed. For the deck, use `select`, which gives nothing of its order away."""
    if zone is Zone.HAND:
        return seat.hand
    if zone is Zone.DISCARD:
        return seat.discard
    if zone is Zone.GROUP:
        return tops(seat)
    if zone is Zone.POOL:
        return seat.pool
    if zone is Zone.RESERVE:
        return seat.reserve
    if zone is Zone.BATTLE:
        return [animo.top for animo in seat.battling]
    if zone is Zone.PLAY or zone is Zone.SPOT:
        hosts = seat.sinnies if zone is Zone.SPOT else seat.group + seat.field + seat.battling
        return [c for a in hosts if a.flipped_by is None for c in a.cards_in(Zone.ATTACHED)]
    return NO_CARDS if host is None else host.cards_in(zone)


def select(
    game: Game, seat: Seat, zone: Zone, cards: Filter, source: Card, host: Animo | None
) -> list[Card]:
    """The cards of a zone that pass a filter, as a new list."""
    if zone is not Zone.DECK:
        return [c for c in cards_in(seat, zone, host) if fits(game, seat, cards, c, source, host)]
    found: list[Card] = []
    for version in seat.versions_that_fit(cards):
        if version.in_deck:
            for card in version.cards:
                if card.zone is Zone.DECK and _related(game, seat, cards, card, source, host):
                    found.append(card)
    return found


def count(
    game: Game, seat: Seat, zone: Zone, cards: Filter, source: Card, host: Animo | None
) -> i64:
    if zone is Zone.DECK and cards.relation is not Relation.NONE:
        return len(select(game, seat, zone, cards, source, host))
    total: i64 = 0
    if zone is Zone.DECK:
        for version in seat.versions_that_fit(cards):
            total += version.in_deck
    else:
        for card in cards_in(seat, zone, host):
            if fits(game, seat, cards, card, source, host):
                total += 1
    return total


def fits(
    game: Game, seat: Seat, cards: Filter, card: Card, source: Card, host: Animo | None
) -> bool:
    if cards is EVERY_CARD:
        return True
    return card.spec.fits(cards) and _related(game, seat, cards, card, source, host)


def _related(
    game: Game, seat: Seat, cards: Filter, card: Card, source: Card, host: Animo | None
) -> bool:
    relation, spec = cards.relation, card.spec
    if relation is Relation.NONE:
        return True
    if relation is Relation.OTHER:
        return card is not source
    if relation is Relation.NEW:
        return card.animo is not None and card.animo.changed == game.turn
    if relation is Relation.NO_STRONGER:
        return (
            host is not None and spec.kind is Kind.VIRTUOUS and spec.points <= host.top.spec.points
        )
    if relation is Relation.PREVIOUS_STAGE:
        return any(spec.grows_into(each.spec) for each in seat.hand)
    for top in tops(seat):
        if relation is Relation.NEXT_STAGE:
            if top.spec.grows_into(spec):
                return True
        elif top is not card and top.spec.name == spec.name:
            return True
    return False


# Amounts and conditions


def measure(
    game: Game, seat: Seat, amount: Amount, source: Card, host: Animo | None, moved: i64 = 0
) -> i64:
    kind = amount.measure
    if kind is Measure.ONE:
        return amount.each
    times: i64
    if kind is Measure.CARDS:
        times = count(game, seat, amount.zone, amount.cards, source, host)
    elif kind is Measure.MOVED:
        times = moved
    elif kind is Measure.PAID:
        times = 0 if host is None else host.paid
    elif kind is Measure.OVERCOME:
        times = seat.overcome
    else:
        times = seat.score
    return min(amount.each * times, amount.cap)


def hold(
    game: Game,
    seat: Seat,
    conditions: list[Condition],
    source: Card,
    host: Animo | None,
    moved: i64 = 0,
) -> bool:
    """A coin counts as heads here: the step that tosses it is in `steps`."""
    return all(_holds(game, seat, condition, source, host, moved) for condition in conditions)


def _holds(
    game: Game, seat: Seat, condition: Condition, source: Card, host: Animo | None, moved: i64
) -> bool:
    test, amount = condition.test, condition.amount
    if test is Test.BETWEEN:
        return condition.low <= measure(game, seat, amount, source, host, moved) <= condition.high
    if test is Test.FACING:
        return len(seat.sinnies) > 0
    if test is Test.HOST_IS:
        return host is not None and fits(game, seat, condition.cards, host.top, source, host)
    if test is Test.HOST_IS_NEW:
        return host is not None and host.entered == game.turn
    if test is Test.GROUP_FULL:
        return room(game, seat) <= 0
    if test is Test.SPOT_EMPTY:
        return not seat.sinnies and not [c for c in seat.lasting if c.zone is Zone.SPOT]
    sender = game.seats[source.owner]
    if test is Test.MORE_THAN_SENDER:
        return measure(game, seat, amount, source, host) > measure(
            game, sender, amount, source, host
        )
    return test is Test.HEADS or not sender.sinnies


# The rules in force


def in_force(game: Game, seat: Seat, ability: Ability) -> bool:
    """Whether a standing trait holds now."""
    if seat.topics & topics.SILENCERS and not ability.ends and silenced(game, seat, ability.card):
        return False
    return _met(game, seat, ability)


def _met(game: Game, seat: Seat, ability: Ability) -> bool:
    conditions, card = ability.rule.conditions, ability.card
    if not conditions or (ability.topic is topics.RESISTANCE and card.spec.kind is Kind.SINNIE):
        return True
    return hold(game, seat, conditions, card, card.animo)


def silenced(game: Game, seat: Seat, card: Card) -> bool:
    """Whether other text stops this card's, on this side of the table."""
    if not seat.topics & topics.SILENCERS or card.spec.kind is Kind.HINDRANCE:
        return False
    if card.spec.kind is Kind.SINNIE:
        return _gagged(game, seat, card) or sinnies_silenced(game, seat) is not None
    for ability in seat.standing:
        if _silences(game, seat, ability, card) and (
            ability.ends or not silenced(game, seat, ability.card)
        ):
            return True
    return False


def sinnies_silenced(game: Game, seat: Seat) -> Ability | None:
    """The trait that silences every Sinnie here, unless an older one has silenced its card."""
    if seat.topics & topics.SINNIE_TEXT.bit:
        for ability in seat.standing:
            if ability.topic is topics.SINNIE_TEXT and _met(game, seat, ability):
                card = ability.card
                older = [
                    other
                    for other in seat.standing
                    if other.card.since < card.since and _silences(game, seat, other, card)
                ]
                if ability.ends or not older:
                    return ability
    return None


def _silences(game: Game, seat: Seat, ability: Ability, card: Card) -> bool:
    source = ability.card
    return (
        ability.topic is topics.TEXT
        and fits(game, seat, ability.trait.cards, card, source, source.animo)
        and _met(game, seat, ability)
        and not _gagged(game, seat, source)
        and not (source.spec.kind is Kind.SINNIE and shielded(game, seat, card.animo))
    )


def _gagged(game: Game, seat: Seat, sinnie: Card) -> bool:
    """Whether a Hindrance silences it."""
    for ability in seat.standing:
        host = ability.card.animo
        if ability.topic is topics.HOST_TEXT and host is not None and host.top is sinnie:
            return _met(game, seat, ability)
    return False


def shielded(game: Game, seat: Seat, animo: Animo | None) -> bool:
    """Whether an Animo is exempt from all Sinnie text."""
    if animo is not None and seat.topics & topics.REACHING.bit:
        for ability in seat.standing:
            if ability.topic is topics.REACHING and ability.card.animo is animo:
                if _met(game, seat, ability):
                    return True
    return False


def applies_to(game: Game, seat: Seat, ability: Ability, animo: Animo | None) -> bool:
    """Whether a standing trait holds now, and reaches this Animo."""
    scope, source = ability.trait.scope, ability.card
    if scope is not Scope.EVERY and (source.animo is animo) != (scope is Scope.HOST):
        return False
    if source.spec.kind is Kind.SINNIE and shielded(game, seat, animo):
        return False
    return in_force(game, seat, ability)


def number(game: Game, seat: Seat, topic: Topic, base: i64) -> i64:
    """A number of the rules, after every trait that changes it for this seat."""
    if seat.topics & topic.bit:
        for ability in seat.standing:
            if ability.topic is topic and in_force(game, seat, ability):
                base = combined(topic, base, size_of(game, seat, ability))
    return base


def size_of(game: Game, seat: Seat, trait: Ability) -> i64:
    return measure(game, seat, trait.trait.amount, trait.card, trait.card.animo)


def combined(topic: Topic, base: i64, change: i64) -> i64:
    if topic.sort == topics.SUM:
        return base + change
    return max(base, change) if topic.sort == topics.MOST else min(base, change)


# The small group


def spaces(game: Game, seat: Seat) -> i64:
    free = number(game, seat, topics.GROUP_SPACES, GROUP_SIZE)
    for animo in seat.group:
        free -= animo.top.spec.spaces
    return free


def headroom(game: Game, seat: Seat) -> i64:
    """How many more Animo a limit on their number allows. An older, larger group beats it."""
    most: i64 = UNLIMITED
    if not seat.topics & topics.GROUP_LIMIT.bit:
        return most
    for limit in seat.standing:
        if limit.topic is topics.GROUP_LIMIT and in_force(game, seat, limit):
            older = [
                other
                for other in seat.standing
                if other.topic is topics.GROUP_SPACES
                and other.card.since < limit.card.since
                and in_force(game, seat, other)
            ]
            if not older:
                most = min(most, size_of(game, seat, limit))
    return most - len(limited(game, seat))


def limited(game: Game, seat: Seat) -> list[Card]:
    """The Animo that a limit on their number counts."""
    return [top for top in tops(seat) if not shielded(game, seat, top.animo)]


def room(game: Game, seat: Seat) -> i64:
    """How many more Animo of the usual size the small group takes."""
    return min(spaces(game, seat), headroom(game, seat))
