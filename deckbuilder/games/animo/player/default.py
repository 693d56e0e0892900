"""The default player: learnt judgement, fast enough for a million games.

It keeps nothing between moves, so it can take over any seat of any game at any point, at any table
of the same decks.
"""

from typing import final

from mypy_extensions import i64

from deckbuilder.games.animo.engine import bars, refusals, sinnies
from deckbuilder.games.animo.engine.move import BEGIN_TURN, END_TURN, FINISH_SETUP, Act, Move
from deckbuilder.games.animo.engine.script import Zone
from deckbuilder.games.animo.engine.seat import POOL_SIZE, Seat
from deckbuilder.games.animo.engine.specs import Kind
from deckbuilder.games.animo.engine.state import Choice, Game, Phase, Player, Purpose
from deckbuilder.games.animo.player import activations, attacks, picks, plays
from deckbuilder.games.animo.player.features import distance
from deckbuilder.games.animo.player.mind import Mind
from deckbuilder.games.animo.player.network import Weights


@final
class DefaultPlayer(Player):
    """It has working space, so threads must not share one."""

    def __init__(self, game: Game, weights: Weights) -> None:
        self.mind = Mind(game, weights)
        self.peaceful = False
        """It sends no Sinnie of its own accord."""

    def next_move(self, game: Game) -> Move:
        seat, mind = game.current, self.mind
        if game.phase is Phase.BETWEEN_TURNS:
            return BEGIN_TURN
        if seat.roster.sparring:
            return _spar(game, seat) if game.phase is Phase.SETUP else END_TURN
        if game.phase is Phase.SCORING:
            if not seat.group:
                return END_TURN
            mind.outlook.survey(game, seat)
            return activations.best_activation(mind) or END_TURN
        if seat.sinnies:
            reciters = sinnies.reciters(game, seat)
            if reciters:
                return Move(Act.RECITE, reciters[0])
        mind.outlook.survey(game, seat)
        if mind.outlook.points >= mind.outlook.to_win:
            return FINISH_SETUP
        move = plays.best_play(mind)
        if move is None and not game.solo and not self.peaceful:
            move = attacks.best_attack(mind)
        if move is not None:
            return move
        cards = plays.discards(mind)
        if not cards:
            return FINISH_SETUP
        more = plays.awaits_small_hand(mind) or plays.has_bonus(cards)
        return Move(Act.DISCARD if more else Act.FINISH_SETUP, None, None, cards)

    def choose(self, game: Game, choice: Choice) -> int:
        purpose, effect, seat, mind = choice.purpose, choice.effect, choice.chooser, self.mind
        if purpose is Purpose.ORDER:
            return 0
        if purpose is Purpose.FAVOUR:
            return _place_of(game, choice.seats, False)
        mind.outlook.survey(game, seat)
        if purpose is Purpose.COUNTER:
            return attacks.best_sinnie(mind, choice, game.current)
        if choice.seats and choice.subject is not None:
            return attacks.best_victim(mind, choice.subject, choice.seats)
        if choice.branches and effect is not None:
            return plays.best_branch(mind, effect, choice.branches, choice.optional)
        target = Zone.HAND if effect is None or purpose is not Purpose.MOVE else effect.step.target
        if (target is Zone.OPPONENT or target is Zone.SENDER) and not game.solo:
            rivals = game.rivals(seat)
            return attacks.best_sinnie(mind, choice, rivals[_place_of(game, rivals, True)])
        afflicts = purpose is Purpose.AFFLICT_TEXT or purpose is Purpose.AFFLICT_FELLOWSHIP
        if afflicts or [card for card in choice.cards if card.owner != seat.number]:
            return attacks.best_target(mind, choice)
        return picks.best_pick(mind, choice)


def _place_of(game: Game, seats: list[Seat], leader: bool) -> i64:
    """That of the seat nearest to winning, or else the furthest from it."""
    distances = [int(distance(game, seat)) for seat in seats]
    return distances.index(min(distances) if leader else max(distances))


def _spar(game: Game, seat: Seat) -> Move:
    """A goldfish's opponent plays a power, its oldest Sinnie and Hindrances. It never scores."""
    victim = game.seats[0]
    for card in seat.hand:
        kind = card.spec.kind
        if card.spec.is_power and len(seat.pool) < POOL_SIZE and not seat.turn.power_plays:
            return Move(Act.POWER, card)
        if kind is Kind.SINNIE and not seat.turn.confrontations:
            if not sinnies.confront_fault(game, seat, card, victim):
                return Move(Act.CONFRONT, card, victim=victim.number)
        elif kind is Kind.HINDRANCE:
            for sinnie in victim.sinnies:
                if not refusals.refusal(game, Move(Act.ATTACH, card, sinnie.top)):
                    return Move(Act.ATTACH, card, sinnie.top)
    rest = [c for c in seat.hand if not c.spec.is_hostile and bars.may_discard(game, seat, c)]
    return Move(Act.DISCARD, None, None, rest) if rest else END_TURN
