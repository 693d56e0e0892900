"""Copies of a game, taken between moves, and dealing afresh what one seat cannot see."""

from mypy_extensions import i64

from deckbuilder.games.animo.engine.chance import Chance
from deckbuilder.games.animo.engine.move import Move
from deckbuilder.games.animo.engine.pieces import Ability, Animo, Card
from deckbuilder.games.animo.engine.pile import Pile, shuffled
from deckbuilder.games.animo.engine.script import Zone
from deckbuilder.games.animo.engine.seat import Seat
from deckbuilder.games.animo.engine.state import Game


def clone(game: Game) -> Game:
    """A copy with the same players, and no log."""
    copy = Game([seat.roster for seat in game.seats])
    copy.players = game.players.copy()
    overwrite(copy, game)
    return copy


def overwrite(copy: Game, game: Game) -> None:
    """Set out a game's position at another table of the same decks. It is faster than `clone`."""
    for seat in game.seats:
        _copy_cards(copy.seats[seat.number], seat)
    for seat in game.seats:
        _copy_seat(copy, copy.seats[seat.number], seat)
    for seat in copy.seats:
        seat.refresh()
    copy.current = copy.seats[game.current.number]
    copy.first, copy.turn, copy.phase = game.first, game.turn, game.phase
    copy.ending, copy.winner = game.ending, game.winner
    copy.chance, copy.rolls = game.chance, game.rolls
    copy.arrivals, copy.effects_run, copy.depth = game.arrivals, game.effects_run, 0
    copy.pending.clear()


def carried(move: Move, game: Game) -> Move:
    """The same move, with the cards of this game."""
    abilities = [
        _twin(game, ability.card).abilities[ability.card.abilities.index(ability)]
        for ability in move.abilities
    ]
    card, other = _maybe_twin(game, move.card), _maybe_twin(game, move.other)
    return Move(move.act, card, other, _twins(game, move.cards), abilities, move.victim)


def _twin(game: Game, card: Card) -> Card:
    return game.card(card.owner, card.slot)


def _maybe_twin(game: Game, card: Card | None) -> Card | None:
    return None if card is None else _twin(game, card)


def _twins(game: Game, cards: list[Card]) -> list[Card]:
    return [_twin(game, card) for card in cards]


def _copy_cards(copy: Seat, seat: Seat) -> None:
    for card, twin in zip(seat.cards, copy.cards):  # noqa: B905 (compiled only without `strict`)
        twin.zone, twin.animo, twin.known, twin.held = card.zone, None, card.known, card.held
        twin.uses, twin.stored, twin.since = card.uses, card.stored, card.since
        twin.returns, twin.seen = card.returns, card.seen
        twin.played, twin.dumped = card.played, card.dumped
        twin.version.in_deck = card.version.in_deck
    for ability, same in zip(seat.abilities, copy.abilities):  # noqa: B905
        same.used_on, same.dormant = ability.used_on, ability.dormant


def _copy_seat(game: Game, copy: Seat, seat: Seat) -> None:
    copy.pile = Pile(_twins(game, seat.pile.order), seat.pile.chance)
    copy.pile.known, copy.pile.seen = seat.pile.known, seat.pile.seen
    copy.hand, copy.discard = _twins(game, seat.hand), _twins(game, seat.discard)
    copy.pool, copy.reserve = _twins(game, seat.pool), _twins(game, seat.reserve)
    copy.lasting, copy.gone = _twins(game, seat.lasting), _twins(game, seat.gone)
    copy.group, copy.field = _copy_row(game, seat.group), _copy_row(game, seat.field)
    copy.battling, copy.sinnies = _copy_row(game, seat.battling), _copy_row(game, seat.sinnies)
    copy.weakened, copy.score, copy.overcome = seat.weakened, seat.score, seat.overcome
    copy.recited, copy.out, copy.seeker_awake = seat.recited.copy(), seat.out, seat.seeker_awake
    copy.turns, copy.beat = seat.turns, seat.beat
    copy.turn.become(seat.turn)
    copy.turn.story = _maybe_twin(game, seat.turn.story)
    copy.imposed = [_copy_imposed(game, ability) for ability in seat.imposed]


def _copy_imposed(game: Game, ability: Ability) -> Ability:
    copy = Ability(_twin(game, ability.card), ability.rule)
    copy.starts, copy.ends = ability.starts, ability.ends
    return copy


def _copy_row(game: Game, row: list[Animo]) -> list[Animo]:
    return [_copy_animo(game, animo) for animo in row]


def _copy_animo(game: Game, animo: Animo) -> Animo:
    copy = Animo(_twin(game, animo.top), animo.seat, animo.entered)
    copy.top.animo = copy
    copy.under = _twins(game, animo.under)
    for card in copy.under:
        card.animo = copy
    copy.changed, copy.rested, copy.stunned = animo.changed, animo.rested, animo.stunned
    copy.flipped_by = _maybe_twin(game, animo.flipped_by)
    copy.text_token, copy.fellowship_token = animo.text_token, animo.fellowship_token
    copy.paid, copy.points, copy.bonus = animo.paid, animo.points, animo.bonus
    copy.fellowship, copy.partners = animo.fellowship, animo.partners
    copy.bypasses, copy.way_home = animo.bypasses, animo.way_home
    return copy


def can_see(viewer: i64, card: Card) -> bool:
    """Whether a person in that seat knows that this card lies where it does."""
    if card.known >> viewer & 1 or not is_hidden(card.zone):
        return True
    return card.owner == viewer and card.zone is not Zone.DECK


def is_hidden(zone: Zone) -> bool:
    """From everyone but its owner, at least."""
    return zone is Zone.DECK or zone is Zone.HAND or zone is Zone.RESERVE or zone is Zone.BENEATH


def scramble(game: Game, viewer: i64, chance: Chance) -> None:
    """Replace all that a seat cannot see with one of the ways that it might be.

    The outcome owes nothing to how the hidden cards really lie.
    """
    game.chance = chance
    for seat in game.seats:
        seat.pile.chance = own = chance.branch(seat.number)
        dealt = shuffled([card for card in seat.cards if not can_see(viewer, card)], own)
        rows = [seat.pile.order, seat.hand, seat.reserve]
        for animo in seat.group + seat.field + seat.battling:
            if animo.under:
                animo.under = animo.under.copy()
                rows.append(animo.under)
        _redeal(rows, dealt, viewer)
        for version in seat.versions:
            version.in_deck = 0
        for card in seat.pile.order:
            card.version.in_deck += 1


def _redeal(rows: list[list[Card]], dealt: list[Card], viewer: i64) -> None:
    """Each dealt card takes a hidden card's place, and all that goes with the place."""
    places = [
        (row, index, card.zone, card.animo, card.known, card.held)
        for row in rows
        for index, card in enumerate(row)
        if not can_see(viewer, card)
    ]
    for row, index, zone, animo, known, held in places:
        card = row[index] = dealt.pop()
        card.zone, card.animo, card.known, card.held = zone, animo, known, held
        card.returns = 0
