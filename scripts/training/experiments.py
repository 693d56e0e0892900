"""Experiments: how a turn would have ended, had one decision gone another way."""

import random
from array import array
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import exp

from deckbuilder.games.animo.engine import copying, moves
from deckbuilder.games.animo.engine.chance import seeded
from deckbuilder.games.animo.engine.state import Game, Phase
from deckbuilder.games.animo.plan import Plan, table_for
from deckbuilder.games.animo.player.default import DefaultPlayer
from deckbuilder.games.animo.player.mind import NO_VERSION
from deckbuilder.games.animo.player.network import NETWORKS, ONE, Weights
from deckbuilder.games.animo.player.sections import POSITION_WIDTH
from deckbuilder.games.animo.player.tape import Decision, Tape
from training.scenes import Scene, Scenes
from training.tables import random_plans

_DOUBT = 9 * ONE
"""An option is tried less often by a factor of e, for each such gap below the one taken."""
_SHARE, _SHARE_IN_MATCHES, _LEAST_ODDS, _REORDERED = 1.0, 0.5, 0.07, 0.3
_HARM = NETWORKS.index("harm")
_MOST_TRIED = 3
_FOLLOWED = 0.6
"""The share of changed turns after which each seat plays one more."""
_TURNS_TRIED, _FADING = 10, 0.88
"""After so many of a seat's turns, each is that much less likely to be experimented with."""
DECLINED = -1


@dataclass
class Findings:
    """The integers that stand for seats in scenes are as in `Scene`."""

    tape: Tape = field(default_factory=Tape)
    scenes: Scenes = field(default_factory=Scenes)
    courses: list[list[int]] = field(default_factory=list)
    """A seat in each scene of a game, from the deal to the result."""
    trials: list[tuple[int, ...]] = field(default_factory=list)
    """A network; the tape's rows for the option taken and another; the chooser before the turn;
    the chooser after it, each way; and a round later, each way, or as before if not followed."""


def experiment(weights: Weights, seed: str, tables: int, sizes: Sequence[int]) -> Findings:
    chance, found = random.Random(seed), Findings()
    for _ in range(tables):
        _Table(random_plans(chance, sizes), weights, chance, found).study()
    return found


class _Table:
    def __init__(
        self, plans: list[Plan], weights: Weights, chance: random.Random, found: Findings
    ) -> None:
        self.game = game = table_for(plans)
        self.player = DefaultPlayer(game, weights)
        game.players = [self.player] * len(game.seats)
        self.plans, self.chance, self.found, self.mind = plans, chance, found, self.player.mind
        self.before, self.trial = copying.clone(game), copying.clone(game)
        self.versions = [
            array("h", [version.spec.number for version in seat.versions]).tobytes()
            for seat in game.seats
        ]

    def study(self) -> None:
        game, chance, seats = self.game, self.chance, len(self.plans)
        first = chance.randrange(seats) if self.plans[0].first or seats > 1 else -1
        game.deal(seeded(chance.getrandbits(60)), first)
        course = [self._scene(game)]
        tried: list[tuple[int, Decision, int, Scene, Scene | None]] = []
        while game.phase is not Phase.OVER:
            turn = len(course)
            if chance.random() > _FADING ** (game.current.turns - _TURNS_TRIED):
                self._play_turn(game)
                course.append(self._scene(game))
                continue
            copying.overwrite(self.before, game)
            decisions, plays = self._recorded_turn()
            course.append(self._scene(game))
            for number, decision in enumerate(decisions):
                for option in self._worth_trying(decision, decisions[number + 1 :]):
                    self._replay(number, option, plays.get(number))
                    tried.append((turn, decision, option, *self._sequel(course[-1])))
        self.found.courses += [[scene[seat] for scene in course] for seat in range(seats)]
        for turn, decision, option, other, other_later in tried:
            scenes = [course[turn - 1], course[turn], other, course[turn], other]
            if other_later is not None:
                scenes[3:] = course[min(turn + seats, len(course) - 1)], other_later
            rows = [_row(decision, each) for each in (decision.taken, option)]
            chooser = [scene[decision.seat] for scene in scenes]
            self.found.trials.append((decision.network, *rows, *chooser))

    def _scene(self, game: Game) -> Scene:
        return self.found.scenes.add(game, self.mind, self.versions)

    def _play_turn(self, game: Game) -> None:
        """A sparring partner's turn counts as part of the goldfish's."""
        moves.play_turn(game)
        while game.current.roster.sparring and game.phase is not Phase.OVER:
            moves.play_turn(game)

    def _recorded_turn(self) -> tuple[list[Decision], dict[int, tuple[int, int]]]:
        """With, for each decision that played a card: the moves before it, and the version."""
        game, made, tape = self.game, 0, self.found.tape
        decisions: list[Decision] = []
        plays: dict[int, tuple[int, int]] = {}
        self.mind.judge.tape, tape.decisions = tape, decisions
        while not made or game.phase in (Phase.SETUP, Phase.SCORING):
            earlier, move = len(decisions), self.player.next_move(game)
            if move.card is not None and len(decisions) > earlier and decisions[-1].taken:
                plays[len(decisions) - 1] = (made, move.card.version.number)
            moves.make(game, move)
            made += 1
        self.mind.judge.tape = None
        if game.current.roster.sparring and game.phase is not Phase.OVER:
            moves.play_turn(game)
        return decisions, plays

    def _worth_trying(self, decision: Decision, later: list[Decision]) -> list[int]:
        """Close calls, mostly. An option that was taken later anyway seldom changes anything."""
        if decision.seat >= len(self.plans):
            return []
        ratings, taken, options = decision.ratings, decision.taken, []
        share = _SHARE if self.game.solo else _SHARE_IN_MATCHES
        least = _LEAST_ODDS
        if decision.network == _HARM:
            share, least = 1.0, 0.5
        soon = {self._card(d, d.taken) for d in later if d.taken and d.network == decision.network}
        for option in range(not decision.optional, len(ratings)):
            odds = share * max(exp((ratings[option] - ratings[taken]) / _DOUBT), least)
            if option and self._card(decision, option) in soon:
                odds *= _REORDERED
            if option != taken and self.chance.random() < odds:
                options.append(option)
        return options if len(options) <= _MOST_TRIED else self.chance.sample(options, _MOST_TRIED)

    def _card(self, decision: Decision, option: int) -> int:
        return self.found.tape.subjects[2 * _row(decision, option) + 1]

    def _replay(self, decision: int, option: int, play: tuple[int, int] | None) -> None:
        """To decline a play is to leave that card alone, and not to give up the other plays too."""
        trial, mind = self.trial, self.mind
        copying.overwrite(trial, self.before)
        if option or play is None:
            mind.judge.dictate(decision, option)
        else:
            for _ in range(play[0]):
                moves.make(trial, self.player.next_move(trial))
            mind.shunned = play[1]
        self._play_turn(trial)
        mind.shunned = NO_VERSION

    def _sequel(self, usual: Scene) -> tuple[Scene, Scene | None]:
        """The scene after the changed turn, and perhaps the one a round later."""
        trial = self.trial
        scene = self._scene(trial)
        if self.chance.random() > _FOLLOWED or all(map(self._look_alike, scene, usual)):
            return scene, None
        for _ in self.plans:
            if trial.phase is not Phase.OVER:
                self._play_turn(trial)
        return scene, self._scene(trial)

    def _look_alike(self, one: int, other: int) -> bool:
        """As they do after two turns that differ only in their order."""
        if one < 0 or other < 0:
            return one < 0 and other < 0
        scenes = self.found.scenes
        first, second = (
            scenes.tape.positions[row * POSITION_WIDTH : (row + 1) * POSITION_WIDTH]
            for row in (one, other)
        )
        return first == second and scenes.in_deck[one] == scenes.in_deck[other]


def _row(decision: Decision, option: int) -> int:
    return decision.first_row + option - 1 if option else DECLINED
