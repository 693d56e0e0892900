"""What a person's move gave away, judged by playing on from it and from the others."""

from statistics import fmean, stdev

from deckbuilder.games.animo.engine.move import Act, Move
from deckbuilder.games.animo.player.lookahead import Lookahead
from deckbuilder.games.animo.table import options
from deckbuilder.games.animo.table.position import Position
from deckbuilder.model.playtest import Lesson

_ROUNDS = ((6, 3), (30, 1))
"""The deals played so far, and how many other moves stay in the running after them."""
_DEALS = 130
"""The verdict rests only on the deals after those, so a lucky start cannot flatter a move."""
_LEAST_CHANCE, _LEAST_TURNS = 0.04, 0.2
_WON = 0.5
"""A match's outcome is above this for a win."""


def lesson(position: Position, played: Move) -> Lesson | None:
    game = position.game
    offered = options.offered_moves(game)
    played = options.most_like(offered, played)
    # Of the ways to pay for an Animo, the first stands for them all.
    firsts = {(m.act, m.card) if m.act is Act.ACTIVATE else m: m for m in reversed(offered)}
    others = [move for move in firsts.values() if move is not played]
    lookahead = Lookahead(game)
    for deals, survivors in _ROUNDS:
        if not others:
            return None
        own, *rest = map(fmean, lookahead.prospects(game, [played, *others], deals))
        ranked = sorted(zip(rest, others, strict=True), key=lambda pair: -pair[0])
        others = [move for mean, move in ranked[:survivors] if mean > own]
    if not others:
        return None
    tried = lookahead.prospects(game, [played, others[0]], _DEALS)
    worse, better = (outcomes[_ROUNDS[-1][0] :] for outcomes in tried)
    leads = [b - w for b, w in zip(better, worse, strict=True)]
    if fmean(leads) <= 2 * stdev(leads) / len(leads) ** 0.5:
        return None
    if game.solo:
        loss, least = fmean(leads), _LEAST_TURNS
        cost = f"the win comes about {loss:.1f} turns later"
    else:
        low, high = (fmean(each > _WON for each in outcomes) for outcomes in (worse, better))
        loss, least = high - low, _LEAST_CHANCE
        cost = f"the chance to win fell from about {high:.0%} to {low:.0%}"
    words = map(str, options.options(position, [played, others[0]]))
    found = Lesson(position.followed, game.current.turns, next(words), next(words), loss, cost)
    return found if loss >= least else None
