"""Putting a choice to the player who makes it. One with a single answer is not asked."""

from mypy_extensions import i64

from deckbuilder.games.animo.engine.events import Happening
from deckbuilder.games.animo.engine.move import IllegalMove
from deckbuilder.games.animo.engine.pieces import Card, distinct
from deckbuilder.games.animo.engine.script import Picker, Step, Zone
from deckbuilder.games.animo.engine.seat import Seat
from deckbuilder.games.animo.engine.state import Choice, Effect, Game, Purpose


def ask(game: Game, choice: Choice) -> i64:
    answers = choice.answers()
    if answers == 1:
        return 0
    answer: i64 = game.players[choice.chooser.number].choose(game, choice)
    if not 0 <= answer < answers:
        raise IllegalMove("That is not one of the choices.")
    return answer


def among_cards(game: Game, choice: Choice, options: list[Card]) -> Card | None:
    if not options:
        return None
    cards = choice.cards = distinct(options)
    answer = ask(game, choice)
    return cards[answer] if answer < len(cards) else None


def pick(
    game: Game,
    effect: Effect,
    purpose: Purpose,
    options: list[Card],
    optional: bool,
    subject: Card | None = None,
) -> Card | None:
    """One of the options, picked by whoever the current step says."""
    picker = effect.step.picker
    if picker is Picker.CHANCE:
        return options[game.roll(len(options))] if options else None
    chooser = effect.seat
    if picker is Picker.SENDER:
        chooser = effect.controller
        _reveal(game, effect, options)
    choice = Choice(chooser, purpose, effect, optional)
    choice.subject = subject
    return among_cards(game, choice, options)


def _reveal(game: Game, effect: Effect, options: list[Card]) -> None:
    """The sender sees the hidden cards that they pick from, which for a hand is all of it."""
    seat, sender, source = effect.seat, effect.controller, effect.step.source
    cards = seat.hand if source is Zone.HAND else options
    unseen = False
    for card in cards:
        zone = card.zone
        if zone is Zone.HAND or zone is Zone.RESERVE or source is Zone.LOOK:
            unseen = unseen or not card.known & sender.bit
            card.known |= sender.bit
    if unseen:
        game.note_cards(Happening.SHOW, seat, cards, seat.bit | sender.bit)


def agree(game: Game, effect: Effect, steps: list[Step]) -> bool:
    choice = Choice(effect.seat, Purpose.AGREE, effect, True)
    choice.branches = [steps]
    return ask(game, choice) == 0


def branch(game: Game, effect: Effect, branches: list[list[Step]]) -> list[Step]:
    choice = Choice(effect.seat, Purpose.BRANCH, effect, False)
    choice.branches = branches
    return branches[ask(game, choice)]


def rival(
    game: Game, effect: Effect, purpose: Purpose, seats: list[Seat], subject: Card | None = None
) -> Seat | None:
    if not seats:
        return None
    choice = Choice(effect.seat, purpose, effect, False)
    choice.seats = seats
    choice.subject = subject
    return seats[ask(game, choice)]
