"""What a person's move gave away, judged by playing on from it and from the others."""

from statistics import fmean, stdev

from deckbuilder.games.animo.engine.move import Act, Move
from deckbuilder.games.animo.table import computer, options
from deckbuilder.games.animo.table.position import Position
from deckbuilder.model.playtest import Lesson

_ROUNDS = ((6, 3), (30, 1))
"""The deals played so far, and how many other moves stay in the running after them."""
_GLANCE, _THOROUGH = slice(30, 80), slice(80, 480)
"""The deals of a verdict. They are new ones, so the luck that chose a move cannot flatter it."""
_LEAST_CHANCE, _LEAST_TURNS = 0.04, 0.2
_WON = 0.5
_CLOSING = (Act.ACTIVATE, Act.END_TURN)
"""The moves that end the setup phase."""


def lesson(position: Position, played: Move, thorough: bool) -> Lesson | None:
    game = position.game
    offered = options.offered_moves(game)
    played = options.most_like(offered, played)
    # Of the ways to pay for an Animo, the first stands for them all.
    firsts = {(m.act, m.card) if m.act is Act.ACTIVATE else m: m for m in reversed(offered)}
    others = [move for move in firsts.values() if move is not played]
    prospects = computer.prospects(game)
    for deals, survivors in _ROUNDS:
        if others:
            own, *rest = map(fmean, prospects([played, *others], deals))
            ranked = sorted(zip(rest, others, strict=True), key=lambda pair: -pair[0])
            others = [move for mean, move in ranked[:survivors] if mean > own]
    if not others:
        return None
    judged = _THOROUGH if thorough else _GLANCE
    worse, better = (outcomes[judged] for outcomes in prospects([played, others[0]], judged.stop))
    leads = [b - w for b, w in zip(better, worse, strict=True)]
    if game.solo:
        loss, least = fmean(leads), _LEAST_TURNS
        cost = f"the win comes about {loss:.1f} turns later"
    else:
        low, high = (fmean(each > _WON for each in outcomes) for outcomes in (worse, better))
        loss, least = high - low, _LEAST_CHANCE
        cost = f"the chance to win fell from about {high:.0%} to {low:.0%}"
    error = stdev(leads) / len(leads) ** 0.5
    if fmean(leads) <= (2 if thorough else 1) * error or (thorough and loss < least):
        return None
    made, advised = map(str, options.options(position, [played, others[0]]))
    advised += " first" * (played.act in _CLOSING and others[0].act not in _CLOSING)
    seat = game.current
    return Lesson(position.followed, seat.number, seat.turns, made, advised, loss, cost)
