"""The parts of a turn that happen by themselves, and the end of a game."""

from mypy_extensions import i64

from deckbuilder.games.animo.engine import (
    asking,
    queries,
    scoring,
    sinnies,
    steps,
    topics,
    triggers,
    zones,
)
from deckbuilder.games.animo.engine.events import Happening
from deckbuilder.games.animo.engine.script import UNLIMITED, Zone
from deckbuilder.games.animo.engine.seat import FRESH_TURN, HAND_SIZE, Seat
from deckbuilder.games.animo.engine.state import Choice, Ending, Game, Phase, Purpose
from deckbuilder.games.animo.engine.triggers import Trigger


def begin_turn(game: Game) -> None:
    """The draw phase."""
    seat = game.current
    game.effects_run = 0
    if game.turn == 0:
        _before_game(game)
    game.turn += 1
    game.phase = Phase.SETUP
    seat.turns += 1
    seat.turn.become(FRESH_TURN)
    _tick(seat)
    _ready_powers(seat)
    game.note(Happening.TURN, seat, None, seat.turns)
    _announce(game, seat, triggers.TURN_START)
    due = draw_due(game, seat, len(seat.hand))
    if due > seat.pile.size() and not seat.roster.sparring:
        _deck_out(game, seat, due)
        return
    zones.note_draw(game, seat, zones.draw(seat, due))
    _announce(game, seat, triggers.AFTER_DRAW)


def draw_due(game: Game, seat: Seat, held: i64) -> i64:
    return min(max(HAND_SIZE - held, 1), queries.number(game, seat, topics.DRAW_LIMIT, UNLIMITED))


def _before_game(game: Game) -> None:
    for seat in game.seats:
        if seat.seeker is not None:
            zones.trigger(game, seat, seat.seeker, triggers.BEFORE_GAME)
    steps.resolve_pending(game)
    game.current.seeker_awake = game.first != game.current.number
    game.current.refresh()


def _tick(seat: Seat) -> None:
    """Start or end the rules imposed on a seat."""
    seat.beat += 1
    if seat.imposed:
        seat.imposed = [ability for ability in seat.imposed if ability.ends >= seat.beat]
        seat.refresh()


def _ready_powers(seat: Seat) -> None:
    for power in seat.pool:
        power.uses = 2 if power.stored else power.spec.uses
        power.stored = False
    for animo in seat.group:
        animo.top.uses = animo.top.spec.uses
    for card in seat.hand:
        card.known = 0
        card.held = False
    if seat.seeker is not None:
        seat.seeker.uses = seat.seeker.spec.uses


def begin_scoring(game: Game) -> None:
    if game.phase is Phase.SETUP:
        seat = game.current
        seat.turn.power = len(seat.pool) + (0 if seat.seeker is None else 1)
        game.phase = Phase.SCORING


def end_turn(game: Game) -> None:
    seat = game.current
    begin_scoring(game)
    scoring.reconcile(game, seat)
    if game.pending or seat.triggers & triggers.NEXT_TURN_END.bit:
        if _wins(game, seat):
            game.pending.clear()
            return
        steps.resolve_pending(game)
        _announce(game, seat, triggers.NEXT_TURN_END)
    _tick(seat)
    for card in seat.hand:
        card.held = False
    if not seat.seeker_awake:
        seat.seeker_awake = True
        seat.refresh()
    game.note(Happening.END_TURN, seat)
    settle(game)
    if game.phase is not Phase.OVER:
        _pass_turn(game)


def _pass_turn(game: Game) -> None:
    seats: i64 = len(game.seats)
    following = game.seats[(game.current.number + 1) % seats]
    while following.out:
        following = game.seats[(following.number + 1) % seats]
    if following.turns >= game.turn_limit and not following.roster.sparring:
        game.note(Happening.OUT_OF_TURNS, following, None, game.turn_limit)
        _finish(game, Ending.TURN_LIMIT, None)
    else:
        game.current = following
        game.phase = Phase.BETWEEN_TURNS


def settle(game: Game) -> None:
    """After every move: look for a winner, and bring each small group within its limit."""
    if game.phase is Phase.OVER or _wins(game, game.current):
        return
    for seat in game.seats:
        if seat is not game.current and _wins(game, seat):
            return
        while seat.topics & topics.GROUP_LIMIT.bit and queries.headroom(game, seat) < 0:
            choice = Choice(seat, Purpose.DISCARD_DOWN, None, False)
            top = asking.among_cards(game, choice, queries.limited(game, seat))
            assert top is not None and top.animo is not None
            animo = top.animo
            zones.note_move(game, seat, [top], Zone.GROUP, Zone.DISCARD)
            zones.withdraw(seat, animo)
            zones.discard_animo(game, seat, animo)


def _wins(game: Game, seat: Seat) -> bool:
    if seat.score >= seat.target and not seat.out:
        game.note(Happening.WIN_ON_POINTS, seat, None, seat.turns)
        _finish(game, Ending.POINTS, seat)
    elif seat.overcome and seat.overcome >= sinnies.needed_to_win(game, seat) and not seat.out:
        game.note(Happening.WIN_ON_SINNIES, seat, None, seat.turns)
        _finish(game, Ending.SINNIES, seat)
    return game.phase is Phase.OVER


def _deck_out(game: Game, seat: Seat, due: i64) -> None:
    game.note(Happening.DECK_OUT, seat, None, due)
    rivals = game.rivals(seat)
    if len(rivals) > 1:
        seat.out = True
        sinnies.clear_spot(game, seat, Zone.EXILE)
        _pass_turn(game)
    elif rivals:
        game.note(Happening.OUTLAST, rivals[0], None, rivals[0].turns)
        _finish(game, Ending.DECK_OUT, rivals[0])
    else:
        _finish(game, Ending.DECK_OUT, None)


def _finish(game: Game, ending: Ending, winner: Seat | None) -> None:
    begin_scoring(game)
    game.ending = ending
    game.phase = Phase.OVER
    if winner is not None:
        game.winner = winner.number


def _announce(game: Game, seat: Seat, moment: Trigger) -> None:
    if seat.triggers & moment.bit:
        zones.announce(game, seat, moment)
        steps.resolve_pending(game)
