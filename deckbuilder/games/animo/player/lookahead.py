"""The look-ahead player: it tries each choice in many possible games, and keeps the best.

A rollout deals the unseen cards afresh, makes the choice, and lets the default player finish the
game in every seat. All the choices are tried on the same deals, and the default's own stands unless
another leads by more than luck would likely give it.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from math import fsum, sqrt
from zlib import crc32

from deckbuilder.games.animo.engine import copying, moves
from deckbuilder.games.animo.engine.chance import Chance, seeded
from deckbuilder.games.animo.engine.listing import legal_moves
from deckbuilder.games.animo.engine.move import FINISH_SETUP, Act, Move
from deckbuilder.games.animo.engine.pieces import Card
from deckbuilder.games.animo.engine.refusals import refusal
from deckbuilder.games.animo.engine.state import Choice, Game, Phase, Player
from deckbuilder.games.animo.player.default import DefaultPlayer
from deckbuilder.games.animo.player.mind import NO_VERSION
from deckbuilder.games.animo.player.outcomes import outcome
from deckbuilder.games.animo.player.weights import learnt

Rounds = Sequence[tuple[int, int]]
"""For each round of a race: the new deals, and how many challengers survive it."""
THOROUGH: Rounds = ((12, 5), (24, 3), (48, 2), (96, 1))
_CONFIDENCE = 0.7
"""The standard errors by which a challenger must lead."""
_MOST_DISCARD_SETS = 32

Rollout = Callable[[Chance], float]


class Lookahead:
    """It thinks at a table of its own, so it changes nothing in the game that it is asked about."""

    def __init__(self, game: Game, rounds: Rounds = THOROUGH) -> None:
        self.rounds = rounds
        self.default = DefaultPlayer(game, learnt())
        self._trial = copying.clone(game)

    def best_move(self, game: Game) -> Move:
        plans = list(self._plans(game))
        rollouts = [self._after_move(game, move, shunned) for move, shunned in plans]
        return plans[self._race(rollouts, _deals(game, game.current.number, 0))][0]

    def hint(self, game: Game) -> Move:
        """The next move, as one that `legal_moves` lists or that differs from it only by copies."""
        move = self.best_move(game)
        if move.act not in (Act.DISCARD, Act.FINISH_SETUP):
            return move
        if move.cards:
            return Move(Act.DISCARD, cards=move.cards[:1])
        scoring = copying.clone(game)
        scoring.players = [self.default] * len(game.seats)
        scoring.has_counters = False
        moves.make(scoring, move)
        return copying.carried(self.best_move(scoring), game)

    def best_answer(
        self, before: Game, move: Move, answers: Sequence[int], game: Game, choice: Choice
    ) -> int:
        """Answer the choice that `move`, made in `before`, brings up in `game` after those answers.

        The answers are every seat's, in the order given.
        """
        usual, seat = self.default.choose(game, choice), choice.chooser.number
        order = [usual, *(answer for answer in range(choice.answers()) if answer != usual)]
        rollouts = [self._after_answer(before, move, [*answers, each], seat) for each in order]
        return order[self._race(rollouts, _deals(game, seat, 1))]

    def prospects(self, game: Game, options: Sequence[Move], deals: int) -> list[list[float]]:
        """For each move of the current seat, `outcomes.outcome` on each of the same deals."""
        source = _deals(game, game.current.number, 2)
        rollouts = [self._after_move(game, move, NO_VERSION) for move in options]
        return [[rollout(source.branch(deal)) for deal in range(deals)] for rollout in rollouts]

    def _plans(self, game: Game) -> Iterator[tuple[Move, int]]:
        """Moves to try, the default's first, each with a version to leave alone this turn."""
        usual = self.default.next_move(game)
        yield usual, NO_VERSION
        outlook = self.default.mind.outlook
        if usual.act is Act.BEGIN_TURN or (
            usual is FINISH_SETUP and outlook.points >= outlook.to_win
        ):
            return
        if usual.card is not None:
            self.default.mind.shunned = shunned = usual.card.version.number
            instead = self.default.next_move(game)
            self.default.mind.shunned = NO_VERSION
            yield instead, shunned
        for move in legal_moves(game):
            if game.phase is Phase.SCORING or _worth_trying(game, usual, move):
                yield move, NO_VERSION
        if usual.act is Act.FINISH_SETUP:
            for cards in _discard_sets(game):
                move = Move(Act.FINISH_SETUP, cards=cards)
                if set(cards) != set(usual.cards) and not refusal(game, move):
                    yield move, NO_VERSION

    def _after_move(self, game: Game, move: Move, shunned: int) -> Rollout:
        trial, seat, mind = self._trial, game.current.number, self.default.mind
        move = copying.carried(move, trial)

        def rollout(deal: Chance) -> float:
            copying.overwrite(trial, game)
            trial.players = [self.default] * len(trial.seats)
            copying.scramble(trial, seat, deal)
            moves.make(trial, move)
            if shunned != NO_VERSION and trial.phase in (Phase.SETUP, Phase.SCORING):
                mind.shunned = shunned
                moves.play_turn(trial)
                mind.shunned = NO_VERSION
            moves.play_out(trial)
            return outcome(trial, seat)

        return rollout

    def _after_answer(self, before: Game, move: Move, answers: list[int], seat: int) -> Rollout:
        trial = self._trial
        move = copying.carried(move, trial)

        def rollout(deal: Chance) -> float:
            copying.overwrite(trial, before)
            trial.players = [_Replayer(answers, deal, self.default)] * len(trial.seats)
            moves.make(trial, move)
            moves.play_out(trial)
            return outcome(trial, seat)

        return rollout

    def _race(self, rollouts: list[Rollout], deals: Chance) -> int:
        """The index of the best choice. The first is the one to beat."""
        leads: dict[int, list[float]] = {index: [] for index in range(1, len(rollouts))}
        dealt = 0
        for number, survivors in self.rounds:
            if not leads:
                return 0
            batch = [deals.branch(deal) for deal in range(dealt, dealt + number)]
            dealt += number
            usual = [rollouts[0](deal) for deal in batch]
            for index, lead in leads.items():
                lead += [rollouts[index](d) - par for par, d in zip(usual, batch, strict=True)]
            # A choice that never differs is the same plan in another order.
            alike = {tuple(lead): index for index, lead in reversed(leads.items()) if any(lead)}
            hopeful = [index for index in alike.values() if _margin(leads[index], -0.5) > 0]
            hopeful.sort(key=lambda index: (-fsum(leads[index]), index))
            leads = {index: leads[index] for index in hopeful[:survivors]}
        return next((index for index, lead in leads.items() if _margin(lead, _CONFIDENCE) > 0), 0)


def _worth_trying(game: Game, usual: Move, move: Move) -> bool:
    """Activations wait for the scoring phase, and discards are tried as sets at the end."""
    if move.act is Act.DISCARD:
        return usual.card is not None and move.cards[0].version is usual.card.version
    if move.act is Act.CONFRONT:
        return not game.solo
    return move.act not in (Act.ACTIVATE, Act.END_TURN)


def _discard_sets(game: Game) -> list[list[Card]]:
    hand = game.current.hand
    found: dict[tuple[int, ...], list[Card]] = {}
    for number in range(len(hand) + 1):
        for cards in combinations(hand, number):
            if len(found) == _MOST_DISCARD_SETS:
                return list(found.values())
            found.setdefault(tuple(sorted(card.version.number for card in cards)), list(cards))
    return list(found.values())


def _deals(game: Game, seat: int, purpose: int) -> Chance:
    """A source that depends only on what the seat can see, so a hint is always the same."""
    own = game.seats[seat]
    seen = [game.turn, purpose, *(card.slot for card in own.hand + own.discard + own.pool)]
    return seeded(crc32(repr(seen).encode()))


def _margin(leads: list[float], errors: float) -> float:
    """The mean lead, less that many standard errors."""
    mean = fsum(leads) / len(leads)
    variance = fsum((lead - mean) * (lead - mean) for lead in leads) / (len(leads) - 1)
    return mean - errors * sqrt(variance / len(leads))


class _Replayer(Player):
    """Gives set answers. Up to the last, the true game shows only what was really seen."""

    def __init__(self, answers: list[int], deal: Chance, default: DefaultPlayer) -> None:
        self.answers = answers[::-1]
        self.deal = deal
        self.default = default

    def choose(self, game: Game, choice: Choice) -> int:
        if len(self.answers) == 1:
            copying.scramble(game, choice.chooser.number, self.deal)
            game.players = [self.default] * len(game.seats)
        return self.answers.pop()


class Referee(Player):
    """Sits in every seat of a game in which some look ahead, since they need every answer given."""

    def __init__(self, game: Game, others: Sequence[Player | None]) -> None:
        """A seat whose player is None looks ahead."""
        self._others = others
        self._lookahead = Lookahead(game)
        self._before = copying.clone(game)
        self._move = Move(Act.BEGIN_TURN)
        self._answers: list[int] = []

    def next_move(self, game: Game) -> Move:
        player = self._others[game.current.number]
        self._move = self._lookahead.best_move(game) if player is None else player.next_move(game)
        self._answers = []
        copying.overwrite(self._before, game)
        return self._move

    def choose(self, game: Game, choice: Choice) -> int:
        player = self._others[choice.chooser.number]
        if player is None:
            answer = self._lookahead.best_answer(
                self._before, self._move, self._answers, game, choice
            )
        else:
            answer = player.choose(game, choice)
        self._answers.append(answer)
        return answer
