"""Counting what happens over many games. Every counter is an integer, so batches add exactly."""

from typing import Final, final

from mypy_extensions import i64

from deckbuilder.games.animo.engine import moves
from deckbuilder.games.animo.engine.pieces import Version
from deckbuilder.games.animo.engine.seat import Seat
from deckbuilder.games.animo.engine.specs import Kind
from deckbuilder.games.animo.engine.state import GOLDFISH_TURNS, Ending, Game, Phase

TURNS: Final = GOLDFISH_TURNS + 1
"""The length of a counter by turn, whose place 0 is unused."""
ENDINGS: Final = list(Ending)
CAUSES: Final = ("sinnie", "power", "animo")
"""What a lost game was stuck on: a Sinnie, Animo that it could not pay for, or no Animo at all."""
_BY_TURN: Final = ("played", "unspent", "scoreless", "wins")
CURVES: Final = ("seen", "power", "score")
_MOST_SCORE: Final = 10_000
"""A higher one, which only a home-made card can give, counts as this."""


def versions(seat: Seat) -> list[Version]:
    """Those that are shuffled, in deck order."""
    return [version for version in seat.versions if version.spec.kind is not Kind.SEEKER]


def clock(game: Game) -> int:
    return game.seats[0].turns if game.winner == 0 else GOLDFISH_TURNS


@final
class _Standings:
    """For each of CURVES: how many games had each value."""

    def __init__(self) -> None:
        self.seen: list[int] = []
        self.power: list[int] = []
        self.score: list[int] = []

    def count(self, seat: Seat, power: i64) -> None:
        _count(self.seen, seat.pile.seen)
        _count(self.power, power)
        _count(self.score, min(seat.score, _MOST_SCORE))


def _count(games: list[int], value: i64) -> None:
    while len(games) <= value:
        games.append(0)
    games[value] += 1


@final
class _TurnCounts:
    """Over the games in which one turn was played."""

    def __init__(self) -> None:
        self.played: i64 = 0
        self.unspent: i64 = 0
        self.scoreless: i64 = 0
        self.wins: i64 = 0
        self.at = _Standings()
        self.ended = _Standings()
        """Of the games whose last turn played was this."""


@final
class _CardCounts:
    def __init__(self, version: Version) -> None:
        self.version = version
        self.used: i64 = 0
        self.dumped: i64 = 0
        self.first_activations = [0] * TURNS


@final
class GoldfishTally:
    """Of the first seat at one table."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.seat = game.seats[0]
        self.turns = [_TurnCounts() for _ in range(TURNS)]
        self.versions = [_CardCounts(version) for version in versions(game.seats[0])]
        self.results = [0] * len(ENDINGS)
        self.causes = [0] * (len(ENDINGS) * len(CAUSES))
        self.lost_score = [0] * len(ENDINGS)
        self.overcome: i64 = 0
        self._power: i64 = 0

    def play(self) -> int:
        """Play the game just dealt to its end and count it. Gives its clock."""
        game = self.game
        self._power = 0
        while game.phase is not Phase.OVER:
            own = game.current is self.seat
            moves.play_turn(game)
            if own and game.ending is not Ending.DECK_OUT:
                self._count_turn()
        self._count_game()
        return clock(game)

    def _count_turn(self) -> None:
        seat = self.seat
        counts = self.turns[seat.turns]
        self._power = seat.turn.power
        counts.played += 1
        counts.at.count(seat, self._power)
        for power in seat.pool:
            counts.unspent += 1 if power.uses else 0
        if seat.seeker is not None and seat.seeker.uses:
            counts.unspent += 1
        if not seat.turn.earned:
            counts.scoreless += 1

    def _count_game(self) -> None:
        game, seat = self.game, self.seat
        last = self.turns[seat.turns - 1 if game.ending is Ending.DECK_OUT else seat.turns]
        last.ended.count(seat, self._power)
        self.overcome += seat.overcome
        result = ENDINGS.index(game.ending)
        self.results[result] += 1
        if game.winner == 0:
            last.wins += 1
        else:
            cause = 0 if seat.sinnies else 1 if seat.group else 2
            self.causes[result * len(CAUSES) + cause] += 1
            self.lost_score[result] += seat.score
        for counts in self.versions:
            version = counts.version
            if version.first_activated:
                counts.first_activations[version.first_activated] += 1
            for card in version.cards:
                if card.played:
                    counts.used += 1
                elif card.dumped:
                    counts.dumped += 1

    def totals(self) -> dict[str, list[int]]:
        """The counters by card follow `versions`, and `first_activations` has TURNS for each.

        `score_at_3` counts games by their score after turn 3, and `score_ended_3` those that ended
        there.
        """
        totals = {name: [getattr(counts, name) for counts in self.turns] for name in _BY_TURN}
        for turn, counts in enumerate(self.turns):
            for when, standings in (("at", counts.at), ("ended", counts.ended)):
                if standings.score:
                    totals |= {f"{c}_{when}_{turn}": getattr(standings, c) for c in CURVES}
        totals["results"] = self.results
        totals["causes"] = self.causes
        totals["lost_score"] = self.lost_score
        totals["overcome"] = [self.overcome]
        totals["used"] = [version.used for version in self.versions]
        totals["dumped"] = [version.dumped for version in self.versions]
        totals["first_activations"] = [
            number for version in self.versions for number in version.first_activations
        ]
        return totals


@final
class _Damage:
    def __init__(self, version: Version) -> None:
        self.version = version
        self.games: i64 = 0
        """Those in which it was sent."""
        self.wins: i64 = 0
        """Those of them that its sender won."""
        self.sent: i64 = 0
        self.stood: i64 = 0
        self.absorbed: i64 = 0


def hostile_versions(game: Game) -> list[Version]:
    return [version for seat in game.seats for version in seat.versions if version.spec.is_hostile]


@final
class DamageTally:
    """What each Sinnie and Hindrance at a table did. The counters follow `hostile_versions`."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.cards = [_Damage(version) for version in hostile_versions(game)]

    def count_game(self) -> None:
        for counts in self.cards:
            version = counts.version
            if version.sent:
                counts.games += 1
                counts.wins += 1 if version.cards[0].owner == self.game.winner else 0
                counts.sent += version.sent
                counts.stood += version.stood
                counts.absorbed += version.absorbed

    def totals(self) -> dict[str, list[int]]:
        names = ("games", "wins", "sent", "stood", "absorbed")
        return {f"sinnie_{name}": [getattr(each, name) for each in self.cards] for name in names}
