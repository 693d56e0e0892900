"""Dealing a game of Animo at the table, and answering for it."""

from collections.abc import Sequence
from dataclasses import replace

from deckbuilder.games.animo import narration
from deckbuilder.games.animo.effects.library import script_of
from deckbuilder.games.animo.engine.events import Event
from deckbuilder.games.animo.engine.move import Act
from deckbuilder.games.animo.engine.pieces import NOBODY
from deckbuilder.games.animo.engine.state import GOLDFISH_TURNS, Ending, Game, Phase
from deckbuilder.games.animo.engine.tally import clock
from deckbuilder.games.animo.plan import plan_of
from deckbuilder.games.animo.runs import Runs
from deckbuilder.games.animo.table import computer, notation, options, questions, review, zones
from deckbuilder.games.animo.table.position import ONLOOKER, Position, plans_of, replay
from deckbuilder.model.deck import Deck
from deckbuilder.model.playtest import PERSON, Deal, Lesson, Move, Option, TableView
from deckbuilder.model.printing import Printing

_PROMPTS = {
    (Phase.SETUP, True): "Play and discard first, then activate.",
    (Phase.SETUP, False): "Play or discard cards, or end the turn.",
    (Phase.SCORING, True): "Activate more Animo, or end the turn.",
    (Phase.SCORING, False): "No more Animo can be activated.",
}
"""By the phase, and whether an Animo can be activated."""
_WINS = {
    Ending.POINTS: "with {score} points",
    Ending.SINNIES: "by overcoming Sinnies",
    Ending.DECK_OUT: "as the last one with cards to draw",
}


class AnimoDealer:
    most_seats = 4
    policies: tuple[str, ...] = computer.POLICIES

    def cards(
        self, deck: Deck, seeker: Printing | None
    ) -> tuple[tuple[Printing, ...], tuple[str, ...]]:
        plan, notes = plan_of(deck, seeker)
        return tuple(replace(card, script=script_of(card)) for card in plan.printings), tuple(notes)

    def playtest(self, deal: Deal) -> "AnimoPlaytest":
        return AnimoPlaytest(deal)


class AnimoPlaytest:
    """The seed deals what it does in the first game of a goldfish or a match."""

    def __init__(self, deal: Deal) -> None:
        self._deal = deal

    def followed(self, moves: Sequence[Move]) -> int:
        return replay(self._deal, moves).followed

    def view(self, moves: Sequence[Move], viewer: int | None) -> TableView:
        position = replay(self._deal, moves)
        game, eyes = position.game, ONLOOKER if viewer is None else viewer
        events, names = game.log or [], [seat.name for seat in self._deal.seats]
        if len(names) == 2 and viewer is not None:
            names[1 - viewer] = "The opponent"
        offered: tuple[Option, ...] = ()
        refusals = {}
        if position.chooser is None:
            prompt = self._result(game, viewer)
        elif position.chooser != viewer:
            # Naming the chooser could give away that they hold a Counter.
            prompt = "Wait a moment…" if game.current.number == viewer else _playing(game)
        elif position.choice is not None:
            prompt = questions.prompt(position.choice)
            offered = questions.answers(position, position.choice)
        else:
            legal = options.offered_moves(game)
            scores = any(move.act is Act.ACTIVATE for move in legal)
            prompt, offered = _PROMPTS[game.phase, scores], options.options(position, legal)
            refusals = options.why_not(game, legal)
        return TableView(
            moment=_moment(game, viewer),
            seats=zones.seats(position, eyes, refusals),
            chooser=position.chooser,
            prompt=prompt,
            options=offered,
            log=tuple(narration.story(events, names, eyes)),
            winner=None if game.winner == NOBODY else game.winner,
            latest=_latest(position, events, eyes),
        )

    def choose(self, moves: Sequence[Move], policy: str) -> Move:
        position = replay(self._deal, moves)
        game, choice, seat = position.game, position.choice, position.chooser
        assert seat is not None
        if choice is not None:
            before = replay(self._deal, moves, position.moves_made).game
            answer = computer.answer(position, choice, before, policy)
            return Move(seat, notation.name_answers(choice)[answer])
        if self._deal.seats[seat].player == PERSON:
            move = options.most_like(options.offered_moves(game), computer.hint(game))
        else:
            move = computer.move(position, policy)
        return Move(seat, notation.name_move(move))

    def lesson(self, moves: Sequence[Move], thorough: bool) -> Lesson | None:
        position = replay(self._deal, moves[:-1])
        if position.choice is not None:
            return None
        played = notation.read_move(position.game, moves[-1].name)
        return None if played.act is Act.MISRECITE else review.lesson(position, played, thorough)

    def _result(self, game: Game, viewer: int | None) -> str:
        if game.winner != NOBODY:
            seat = game.seats[game.winner]
            how = f"on turn {seat.turns}, {_WINS[game.ending].format(score=seat.score)}"
            if seat.number == viewer:
                result = f"You won {how}!"
            elif viewer is not None and game.ending is Ending.DECK_OUT:
                result = f"Your deck ran out, and {seat.roster.name} won."
            else:
                result = f"{seat.roster.name} won {how}."
        elif game.ending is Ending.DECK_OUT:
            result = f"Your deck ran out on turn {game.current.turns}."
        else:
            result = f"Nobody won in {game.turn_limit} turns."
        return f"{result} {self._par()}" if game.solo else result

    def _par(self) -> str:
        if (turn := clock(Runs(plans_of(self._deal), self._deal.seed).play(0))) < GOLDFISH_TURNS:
            return f"The computer wins this deal on turn {turn}."
        return f"The computer does not win this deal before turn {GOLDFISH_TURNS}."


def _playing(game: Game) -> str:
    return f"{game.current.roster.name} is playing…"


def _moment(game: Game, viewer: int | None) -> str:
    seat = game.current
    if game.phase is Phase.OVER:
        return f"Turn {seat.turns}, game over"
    if seat.number != viewer:
        return f"Turn {seat.turns}, {seat.roster.name}"
    return f"Turn {seat.turns}, your {'scoring' if game.phase is Phase.SCORING else 'setup'}"


def _latest(position: Position, events: Sequence[Event], viewer: int) -> Printing | None:
    """The card of the last move that was made with one."""
    shown = (
        e for e in reversed(events) if len(e.cards) == 1 and not e.within and e.seen_by(viewer)
    )
    return next((position.printing(event.cards[0]) for event in shown), None)
