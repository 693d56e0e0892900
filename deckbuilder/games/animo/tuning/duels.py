"""Games of one deck against one rival, as the search and its reports need them."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from deckbuilder.games.animo.engine.pieces import NOBODY, Version
from deckbuilder.games.animo.engine.state import Ending, Game
from deckbuilder.games.animo.plan import Plan, table_for
from deckbuilder.games.animo.player.outcomes import progress
from deckbuilder.games.animo.runs import Runs
from deckbuilder.model.simulation import Totals
from deckbuilder.model.tuning import Figures

_TURNS_PER_GAME = 5.0
"""What a lead of a whole game's progress is worth."""
_TURNS_PER_WIN = 1.5
"""And the win itself, however narrow. More would only add noise; with none, a deck that often
loses by a hair would pass for a good one."""
_LOSSES = {Ending.POINTS: "points", Ending.SINNIES: "sinnies", Ending.DECK_OUT: "deck_out"}
_CARD_COUNTS = ("played", "dumped", "activated", "sent", "absorbed", "stood")


def lags(plan: Plan, rival: Plan, seed: int, games: range) -> list[float]:
    def lag(game: Game) -> float:
        own, other = game.seats
        behind = progress(game, other) - progress(game, own)
        return _TURNS_PER_GAME * behind + _TURNS_PER_WIN * (game.winner != 0)

    return list(map(lag, _played(plan, rival, seed, games)))


def record(plan: Plan, rival: Plan, seed: int, games: range) -> tuple[bytes, Totals]:
    wins = bytearray()
    losses = dict.fromkeys(_LOSSES, 0)
    totals: Totals = {"score": [0, 0]}
    for game in _played(plan, rival, seed, games):
        wins.append(game.winner == 0)
        if game.winner not in (0, NOBODY):
            losses[game.ending] += 1
        for seat in game.seats:
            totals["score"][seat.number] += seat.score
            for version in seat.versions:
                _count(version, totals.setdefault(f"card {version.number}", [0] * 6))
    return bytes(wins), {**totals, "losses": list(losses.values())}


def figures(plan: Plan, rival: Plan, games: int, totals: Totals) -> Figures:
    """Every figure is for a mean game."""

    def cards(seat: int, owner: Plan) -> Iterator[dict[str, Any]]:
        for version in table.seats[seat].versions:
            counts = zip(_CARD_COUNTS, totals[f"card {version.number}"], strict=True)
            card = owner.printings[version.cards[0].slot]
            if card is not owner.seeker:
                means = {name: count / games for name, count in counts}
                yield {"card": card, "count": len(version.cards), **means}

    table = table_for([plan, rival])
    losses = zip(_LOSSES.values(), totals["losses"], strict=True)
    return {
        "score": totals["score"][0] / games,
        "rival_score": totals["score"][1] / games,
        **{f"lost_{how}": count / games for how, count in losses},
        "cards": list(cards(0, plan)),
        "rival_cards": list(cards(1, rival)),
    }


def _played(plan: Plan, rival: Plan, seed: int, games: range) -> Iterator[Game]:
    """Each starts in turn, unless the plan is to go second. Both play to the plan's format."""
    runs = Runs([plan, replace(rival, target=plan.target)], seed)
    return (runs.play(number, number % 2 if plan.first else 1) for number in games)


def _count(version: Version, counts: list[int]) -> None:
    """In the order of `_CARD_COUNTS`."""
    for card in version.cards:
        if card.played:
            counts[0] += 1
        elif card.dumped:
            counts[1] += 1
    if version.first_activated:
        counts[2] += 1
    elif version.sent:
        counts[3] += version.sent
        counts[4] += version.absorbed
        counts[5] += version.stood
