"""Experiments: what would have happened in a game, had one decision gone another way."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import combinations
from math import exp, log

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
    _decks.themed: 50,
    _decks.strong: 18,
    _decks.pile: 23,
    _decks.home_made: 6,
    _decks.narrow: 3,
}
_SEATS = {1: 76, 2: 21, 3: 2, 4: 1}
_DECKS = 20_000
"""Of each kind."""
_DOUBT = 5 * ONE
"""An option is tried less often by a factor of e, for each such gap below the one taken."""
_LEAST_ODDS = 0.04
_MOST_TRIED = 3
_TURNS_TRIED = 12
"""Of each seat. After these, only some of a game's turns are."""
_USUAL_CLOCK = 8.0
_TURNS_FOR_A_WIN = 1.6
"""With the one above: these put goldfish and matches on one scale, which is about turns."""
_HARM = NETWORKS.index("harm")


@dataclass
class Comparisons:
    """Each is two options in one position, with how much better the first turned out."""

    networks: list[int] = field(default_factory=list)
    leads: list[float] = field(default_factory=list)
    features: list[int] = field(default_factory=list)
    ends: list[int] = field(default_factory=list)
    """Of each option's features."""

    def add(self, decision: Decision, options: tuple[int, int], lead: float) -> None:
        self.networks.append(decision.network)
        self.leads.append(lead)
        for option in options:
            if option:
                self.features += decision.position
                self.features += decision.options[option]
            self.ends.append(len(self.features))


def experiment(weights: Weights, seed: str, tables: int) -> Comparisons:
    chance, found = random.Random(seed), Comparisons()
    for _ in range(tables):
        _play(table_for(_plans(chance)), weights, chance, found)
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


def _play(game: Game, weights: Weights, chance: random.Random, found: Comparisons) -> None:
    player = DefaultPlayer(game, weights)
    judge = player.mind.judge
    game.players = [player] * len(game.seats)
    game.deal(seeded(chance.getrandbits(60)), chance.randrange(len(game.seats)))
    before, trial = copying.clone(game), copying.clone(game)
    tried: list[tuple[Decision, dict[int, float]]] = []
    while game.phase is not Phase.OVER:
        copying.overwrite(before, game)
        decisions: list[Decision] = []
        judge.record = decisions
        moves.play_turn(game)
        judge.record = None
        if before.current.turns >= _TURNS_TRIED and chance.random() < 0.7:
            continue
        usual = _layout(game)
        for number, decision in enumerate(decisions):
            results: dict[int, float] = {}
            for option in _worth_trying(game, decision, chance):
                copying.overwrite(trial, before)
                judge.dictate(number, option)
                moves.play_turn(trial)
                if _layout(trial) != usual:
                    moves.play_out(trial)
                    results[option] = _merit(trial, decision.seat)
            tried.append((decision, results))
    for decision, results in tried:
        merits = {decision.taken: _merit(game, decision.seat), **results}
        for (one, merit), (other, rival) in combinations(merits.items(), 2):
            if merit != rival:
                found.add(decision, (one, other), merit - rival)


def _worth_trying(game: Game, decision: Decision, chance: random.Random) -> Iterator[int]:
    """Matches are slow and noisy, so they are mostly kept for what only they can teach."""
    if game.seats[decision.seat].roster.sparring:
        return
    share = 1.0 if game.solo or decision.network == _HARM else 0.15
    ratings, taken = decision.ratings, decision.taken
    options = [
        option
        for option in range(not decision.optional, len(ratings))
        if option != taken
        and chance.random()
        < share * max(exp((ratings[option] - ratings[taken]) / _DOUBT), _LEAST_ODDS)
    ]
    yield from chance.sample(options, min(len(options), _MOST_TRIED))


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


def _merit(game: Game, seat: int) -> float:
    """A turn matters less to a slow deck."""
    result = outcome(game, seat)
    return -_USUAL_CLOCK * log(-result) if game.solo else _TURNS_FOR_A_WIN * result
