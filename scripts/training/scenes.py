"""Games between two turns, as the critic sees them: each seat's position, and its cards."""

from dataclasses import dataclass, field

from deckbuilder.games.animo.engine.pieces import Card
from deckbuilder.games.animo.engine.seat import FRESH_TURN, HAND_SIZE, Seat
from deckbuilder.games.animo.engine.state import GOLDFISH_TURNS, Game, Phase
from deckbuilder.games.animo.player import features
from deckbuilder.games.animo.player.mind import Mind
from deckbuilder.games.animo.player.outcomes import progress
from deckbuilder.games.animo.player.sections import CAUSE
from deckbuilder.games.animo.player.tape import Tape

# The roles of a seat's cards.
_IN_HAND, _IN_GROUP, _ON_TOP, _IN_RESERVE = range(4)
DISCOUNT = 0.95
"""Of each turn of a goldfish."""
_CONSOLATION = 0.5
"""What a goldfish is worth that is lost a point short, beside one that is won on the last turn."""
_WIN = 3.0
"""Beside 1 for a whole game's progress, in sharing out a match."""

Scene = list[int]
"""For each contender: its row of the tape, or `~place` among the results if its game is over."""


@dataclass
class Scenes:
    tape: Tape = field(default_factory=Tape)
    results: list[float] = field(default_factory=list)
    """From 0 for a loss, to 1 for a win."""
    scenes: list[int] = field(default_factory=list)
    solo: list[bool] = field(default_factory=list)
    versions: list[bytes] = field(default_factory=list)
    in_deck: list[bytes] = field(default_factory=list)
    """With the three above, for each row: its scene's first row, and the copies left to draw."""

    def add(self, game: Game, mind: Mind, versions: list[bytes]) -> Scene:
        seats = game.seats[:1] if game.solo else game.seats
        if game.phase is Phase.OVER:
            return [self._result(result) for result in _results(game)]
        first, scene = len(self.scenes), []
        mind.judge.tape = self.tape
        for seat in seats:
            if seat.out:
                scene.append(self._result(0.0))
                continue
            scene.append(len(self.scenes))
            self.scenes.append(first)
            self.solo.append(game.solo)
            self.versions.append(versions[seat.number])
            self.in_deck.append(bytes([version.in_deck for version in seat.versions]))
            _describe(game, seat, mind)
        mind.judge.tape = None
        return scene

    def _result(self, result: float) -> int:
        self.results.append(result)
        return -len(self.results)


def _results(game: Game) -> list[float]:
    if game.solo:
        seat = game.seats[0]
        late = DISCOUNT ** (GOLDFISH_TURNS - seat.turns)
        return [1.0 if game.winner == 0 else _CONSOLATION * late * progress(game, seat) ** 2]
    shares = [progress(game, s) ** 3 + _WIN * (game.winner == s.number) + 1e-3 for s in game.seats]
    return [share / sum(shares) for share in shares]


def _describe(game: Game, seat: Seat, mind: Mind) -> None:
    """As the seat's next turn will find it, before it draws."""
    outlook, judge = mind.outlook, mind.judge
    tops = [animo.top for animo in seat.group]
    for power in (*seat.pool, *tops, *filter(None, [seat.seeker])):
        power.uses = 2 if power.stored else power.spec.uses
    seat.turn.become(FRESH_TURN)
    game.turn += 1
    seat.turns += 1
    outlook.survey(game, seat)
    features.describe_position(judge, mind.weights.play, mind.forecast, None)
    for ability in seat.imposed:
        judge.mention(outlook.note(ability.card), CAUSE)
    for card in seat.hand:
        _describe_unplayed(mind, _IN_HAND, card, 0)
    for animo in seat.group:
        judge.option(_IN_GROUP, outlook.note(top := animo.top))
        mind.note_trial(outlook.without(top))
        judge.flag(outlook.is_planned(top))
        judge.note(animo.points + animo.bonus - top.spec.points)
        judge.note(len(animo.under) - top.spec.level + 1)
        judge.flag(not outlook.budget.bit_of(top))
        judge.flag(animo.text_token >= 0)
        judge.flag(animo.fellowship_token >= 0)
        features.describe_card(judge, mind.forecast, top)
    for depth in range(HAND_SIZE if seat.pile.known else 0):
        if known := seat.pile.known_at(depth, seat.number):
            _describe_unplayed(mind, _ON_TOP, known, depth + min(len(seat.hand), HAND_SIZE - 1))
    for card in seat.reserve:
        _describe_unplayed(mind, _IN_RESERVE, card, 0)
    game.turn -= 1
    seat.turns -= 1


def _describe_unplayed(mind: Mind, role: int, card: Card, cards_before: int) -> None:
    outlook, judge = mind.outlook, mind.judge
    judge.option(role, outlook.note(card))
    mind.note_trial(outlook.with_card(card))
    if cards_before:
        judge.note(cards_before)
        judge.flag(cards_before >= HAND_SIZE)
    features.describe_card(judge, mind.forecast, card)
