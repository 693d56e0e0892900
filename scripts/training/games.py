"""Experiments: what would have happened in a game, had one decision gone another way."""

import random
from dataclasses import dataclass, field, replace
from functools import cache
from math import exp

from benchmarks import _decks
from deckbuilder.games.animo.engine import copying, moves
from deckbuilder.games.animo.engine.chance import seeded
from deckbuilder.games.animo.engine.state import Game, Phase
from deckbuilder.games.animo.plan import Plan, table_for
from deckbuilder.games.animo.player.default import DefaultPlayer
from deckbuilder.games.animo.player.judge import Decision
from deckbuilder.games.animo.player.network import ONE, Weights
from deckbuilder.games.animo.player.outcomes import outcome
from deckbuilder.games.animo.player.weights import NETWORKS

_KINDS = {
    _decks.themed: 17,
    _decks.strong: 10,
    _decks.altered: 46,
    _decks.pile: 21,
    _decks.home_made: 5,
    _decks.narrow: 2,
}
_SEATS = {1: 80, 2: 18, 3: 1, 4: 1}
_DECKS = 4_000
"""Of each kind."""
_DOUBT = 5 * ONE
"""An option is tried less often by a factor of e, for each such gap below the one taken."""
_SHARE, _LEAST_ODDS = 0.8, 0.08
_MOST_TRIED = 3
_TURNS_TRIED, _FADING = 7, 0.8
"""After so many of a seat's turns, each is that much less likely to be learnt from."""
_LOSERS_KEPT = 0.25
_HARM = NETWORKS.index("harm")
_DISCOUNT = 0.92
"""Each turn counts for this much of the one before, so that slow games do not drown the rest."""
_TURNS_FOR_A_WIN = 1.2


@dataclass
class Comparisons:
    """Pairs of options of a decision, each with about how many turns the first proved better.

    A row is a position or an option. Row 0 is empty, and stands for declining.
    """

    pairs: list[int] = field(default_factory=list)
    leads: list[float] = field(default_factory=list)
    features: list[int] = field(default_factory=list)
    ends: list[int] = field(default_factory=lambda: [0, 0])
    networks: list[int] = field(default_factory=lambda: [0])
    positions: list[int] = field(default_factory=lambda: [0])
    """With the three above: the rows."""

    def add(self, decision: Decision, leads: dict[int, float]) -> None:
        """By how much the option taken led each of some others."""
        position = self._row(decision, decision.position, 0)
        taken, *others = (
            self._row(decision, decision.options[option], position) if option else 0
            for option in (decision.taken, *leads)
        )
        self.pairs += [row for other in others for row in (taken, other)]
        self.leads += leads.values()

    def _row(self, decision: Decision, features: list[int], position: int) -> int:
        self.features += features
        self.ends.append(len(self.features))
        self.networks.append(decision.network)
        self.positions.append(position)
        return len(self.positions) - 1


def experiment(weights: Weights, seed: str, tables: int) -> Comparisons:
    chance, found = random.Random(seed), Comparisons()
    for _ in range(tables):
        _Table(table_for(_plans(chance)), weights, chance).study(found)
    return found


@cache
def _deck(kind: int, seed: int) -> Plan:
    return list(_KINDS)[kind](seed)


def _plans(chance: random.Random) -> list[Plan]:
    (seats,) = chance.choices(list(_SEATS), list(_SEATS.values()))
    (kind,) = chance.choices(range(len(_KINDS)), list(_KINDS.values()))
    target = 60 if chance.random() < 0.08 else 77
    plans = [replace(_deck(kind, chance.randrange(_DECKS)), target=target) for _ in range(seats)]
    if seats == 1 and chance.random() < 0.02:
        return [replace(plans[0], against=_deck(0, chance.randrange(_DECKS)).cards)]
    return plans


class _Table:
    def __init__(self, game: Game, weights: Weights, chance: random.Random) -> None:
        self.player = DefaultPlayer(game, weights)
        game.players = [self.player] * len(game.seats)
        self.game, self.chance, self.judge = game, chance, self.player.mind.judge
        self.before, self.trial = copying.clone(game), copying.clone(game)

    def study(self, found: Comparisons) -> None:
        """Decks that lose take long and teach little, so most are left after a first game."""
        game, chance = self.game, self.chance
        game.deal(seeded(chance.getrandbits(60)), 0)
        moves.play_out(game)
        if game.solo and game.winner != 0 and chance.random() > _LOSERS_KEPT:
            return
        game.deal(seeded(chance.getrandbits(60)), chance.randrange(len(game.seats)))
        tried: list[tuple[Decision, int, dict[int, float]]] = []
        while game.phase is not Phase.OVER:
            seat = game.current
            if seat.roster.sparring or chance.random() > _FADING ** (seat.turns - _TURNS_TRIED):
                moves.play_turn(game)
            else:
                tried += [(decision, seat.turns, ends) for decision, ends in self._experiment()]
        for decision, turn, ends in tried:
            par = self._merit(outcome(game, decision.seat), turn)
            leads = {option: par - self._merit(end, turn) for option, end in ends.items()}
            if leads := {option: lead for option, lead in leads.items() if lead}:
                found.add(decision, leads)

    def _merit(self, result: float, turn: int) -> float:
        if not self.game.solo:
            return _TURNS_FOR_A_WIN * result
        return float(_DISCOUNT ** (-result - turn) / (1 - _DISCOUNT))

    def _experiment(self) -> list[tuple[Decision, dict[int, float]]]:
        """Play the next turn. Gives the outcomes of changing one of its decisions at a time."""
        copying.overwrite(self.before, self.game)
        decisions, plays = self._recorded_turn()
        layout = _layout(self.game)
        tried = []
        for number, decision in enumerate(decisions):
            ends: dict[int, float] = {}
            for option in self._worth_trying(decision):
                self._replay(number, option, plays.get(number))
                if _layout(self.trial) != layout:
                    moves.play_out(self.trial)
                    ends[option] = outcome(self.trial, decision.seat)
            tried.append((decision, ends))
        return tried

    def _recorded_turn(self) -> tuple[list[Decision], dict[int, tuple[int, int]]]:
        """With, for each decision that played a card: the moves before it, and the version."""
        game, made = self.game, 0
        decisions: list[Decision] = []
        plays: dict[int, tuple[int, int]] = {}
        self.judge.record = decisions
        while not made or game.phase in (Phase.SETUP, Phase.SCORING):
            earlier, move = len(decisions), self.player.next_move(game)
            if move.card is not None and len(decisions) > earlier:
                plays[len(decisions) - 1] = (made, move.card.version.number)
            moves.make(game, move)
            made += 1
        self.judge.record = None
        return decisions, plays

    def _replay(self, decision: int, option: int, play: tuple[int, int] | None) -> None:
        """To decline a play is to leave that card alone, and not to give up the other plays too."""
        trial, mind = self.trial, self.player.mind
        copying.overwrite(trial, self.before)
        if option or play is None:
            self.judge.dictate(decision, option)
        else:
            for _ in range(play[0]):
                moves.make(trial, self.player.next_move(trial))
            mind.shunned = play[1]
        moves.play_turn(trial)
        mind.shunned = -1

    def _worth_trying(self, decision: Decision) -> list[int]:
        """Matches are slow and noisy, so they are mostly kept for what only they can teach."""
        share = _SHARE if self.game.solo or decision.network == _HARM else _SHARE / 10
        ratings, taken, chance = decision.ratings, decision.taken, self.chance
        options = [
            option
            for option in range(not decision.optional, len(ratings))
            if option != taken
            and chance.random()
            < share * max(exp((ratings[option] - ratings[taken]) / _DOUBT), _LEAST_ODDS)
        ]
        return options if len(options) <= _MOST_TRIED else chance.sample(options, _MOST_TRIED)


def _layout(game: Game) -> list[object]:
    """The same after two turns that differ only in their order."""
    return [
        (
            seat.score,
            [card.slot for card in seat.pile.order],
            [card.zone for card in seat.cards],
            [(animo.top.slot, len(animo.under)) for animo in seat.group + seat.sinnies],
        )
        for seat in game.seats
    ]
