"""A game replayed from its deal, up to the first decision that has not been made."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from deckbuilder.games.animo.cards import TARGETS
from deckbuilder.games.animo.engine import moves as engine
from deckbuilder.games.animo.engine.chance import seeded
from deckbuilder.games.animo.engine.move import BEGIN_TURN, IllegalMove, Move
from deckbuilder.games.animo.engine.pieces import Card
from deckbuilder.games.animo.engine.refusals import refusal
from deckbuilder.games.animo.engine.state import Choice, Game, Phase, Player
from deckbuilder.games.animo.plan import Plan, table_for
from deckbuilder.games.animo.table import notation
from deckbuilder.model import playtest
from deckbuilder.model.printing import Printing

ONLOOKER = 7
"""A viewer who has no seat, and so sees no hidden card."""


@dataclass(slots=True)
class Position:
    deal: playtest.Deal
    game: Game
    followed: int = 0
    """How many decisions led here. Fewer than were given, if the next was not legal."""
    choice: Choice | None = None
    """The question at which the game has stopped, in the middle of `move`."""
    move: Move = BEGIN_TURN
    answers: list[int] = field(default_factory=list)
    """To the questions that the move has asked so far."""
    moves_made: int = 0
    """Of the engine's own, before that one."""

    @property
    def chooser(self) -> int | None:
        if self.choice is not None:
            return int(self.choice.chooser.number)
        return None if self.game.phase is Phase.OVER else int(self.game.current.number)

    def printing(self, card: Card) -> Printing:
        return self.deal.cards[card.owner][card.slot]


def plans_of(deal: playtest.Deal) -> list[Plan]:
    target, first = TARGETS.get(deal.format, TARGETS["tournament"]), deal.first == 0
    plans = []
    for seat, dealt in zip(deal.seats, deal.cards, strict=True):
        cards = tuple(map(_as_dealt, dealt))
        seeker = cards[-1] if cards[-1].kind == "truth-seeker" else None
        plans.append(Plan(cards[:-1] if seeker else cards, seeker, target, first, name=seat.name))
    return plans


def _as_dealt(card: Printing) -> Printing:
    """Apart from the card data's own: it shares no version with them, and finds no newer script."""
    return replace(card, version=f"dealt {card.version}", text=card.text if card.script else "")


def replay(
    deal: playtest.Deal, moves: Sequence[playtest.Move], most_moves: int | None = None
) -> Position:
    """`most_moves` stops it after that many of the engine's moves."""
    game = table_for(plans_of(deal))
    game.deal(seeded(deal.seed).branch(0), deal.first if deal.first < len(game.seats) else -1)
    game.log = []
    position = Position(deal, game)
    recorded = _Recorded(position, moves)
    game.players = [recorded] * len(game.seats)
    try:
        while game.phase is not Phase.OVER and position.moves_made != most_moves:
            position.move, position.answers = recorded.next_move(game), []
            engine.make(game, position.move)
            position.moves_made += 1
    except _Undecided:
        pass
    return position


class _Undecided(Exception):
    pass


class _Recorded(Player):
    """Sits in every seat, and does as the saved game says."""

    def __init__(self, position: Position, moves: Sequence[playtest.Move]) -> None:
        self._position, self._moves = position, moves

    def next_move(self, game: Game) -> Move:
        if game.phase is Phase.BETWEEN_TURNS:
            return BEGIN_TURN
        try:
            move = notation.read_move(game, self._next(game.current.number))
        except IllegalMove:
            raise _Undecided from None
        if refusal(game, move):
            raise _Undecided
        self._position.followed += 1
        return move

    def choose(self, game: Game, choice: Choice) -> int:
        position, names = self._position, notation.name_answers(choice)
        if (name := self._next(choice.chooser.number)) not in names:
            position.choice = choice
            raise _Undecided
        position.followed += 1
        position.answers.append(names.index(name))
        return position.answers[-1]

    def _next(self, seat: int) -> str:
        """Nothing, unless the next decision is that seat's."""
        at = self._position.followed
        return (
            self._moves[at].name if at < len(self._moves) and self._moves[at].seat == seat else ""
        )
