"""How well the default player plays, alone and in matches, on decks that it was not trained on.

ANIMO_BENCH_GAMES sets the look-ahead's games for each line. It takes seconds over each.
"""

import os
import statistics
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil, sqrt

from benchmarks import Figure, Skipped, _decks
from benchmarks._animo import real_cards, starters
from deckbuilder.analysis.workers import Workers
from deckbuilder.games.animo.build import engine_build
from deckbuilder.games.animo.engine.state import GOLDFISH_TURNS
from deckbuilder.games.animo.plan import Plan
from deckbuilder.games.animo.player.default import DefaultPlayer
from deckbuilder.games.animo.player.weights import learnt
from deckbuilder.games.animo.runs import Runs
from deckbuilder.games.animo.simulator import AnimoSimulator
from deckbuilder.games.values import share_interval

SEED = 1
MANY = 10_000
PILES = 10
_STARTERS = {"Draylight": (7.03, 6.83), "Stagnetic": (7.32, 7.11)}
_STARTERS |= {"Percy": (6.60, 6.41), "Treashell": (7.30, 7.09)}
"""The default's target, and the clock of the first release's look-ahead over 200 games."""


def run() -> Iterator[Figure]:
    if engine_build() != "compiled":
        raise Skipped("the look-ahead is too slow without the compiled engine")
    games = int(os.environ.get("ANIMO_BENCH_GAMES", "40"))
    yield _one_card_decks()
    with Workers() as workers:
        for plan in starters():
            yield from _starter(plan, games, workers)
        yield from _piles(max(games // 4, 2), workers)
        mirrors = [(plan, number) for plan in starters() for number in range(games)]
        wins = sum(workers.map(_beats_lookahead, mirrors))
        share = wins / len(mirrors)
        yield Figure(
            "mirror, against the look-ahead", _share(wins, len(mirrors)), "45%", share >= 0.45
        )


def _one_card_decks() -> Figure:
    """Levi pays for one such Animo a turn, so the turn of the win is a division."""
    cards = real_cards()[1]
    levi = next(card for card in cards if card.name == "Levi")
    plain = [
        card
        for card in cards
        if card.kind == "virtuous" and card.details["level"] == 1 and not card.text
        if card.details["cost"] in ("H", "U") and not card.details["fellowship_points"]
    ]
    plans = [Plan((card,) * size, levi) for card in plain for size in (35, 49, 59, 80)]
    exact = sum(
        AnimoSimulator().clocks(plan, SEED, range(1))[0]
        == min(ceil(plan.target / plan.cards[0].details["points"]), GOLDFISH_TURNS)
        for plan in plans
    )
    measured = f"{exact} of {len(plans)}"
    return Figure("one-card decks played exactly", measured, "all", exact == len(plans) > 0)


def _starter(plan: Plan, games: int, workers: Workers) -> Iterator[Figure]:
    target, old = _STARTERS[plan.name.split()[1]]
    clock = statistics.fmean(AnimoSimulator().clocks(plan, SEED, range(MANY)))
    yield Figure(f"{plan.name}, clock", f"{clock:.2f}", f"{target:.2f}", clock <= target)
    leads = [a - b for a, b in zip(*_paired(plan, games, workers), strict=True)]
    best, margin = clock - statistics.fmean(leads), 1.96 * statistics.stdev(leads) / sqrt(games)
    yield Figure("  the look-ahead's", f"{best:.2f} ± {margin:.2f}", f"{old}", best - margin <= old)
    wins = _beats_pacifist(plan)
    yield Figure("  mirror, against no Sinnies", _share(wins, MANY), "over 50%", wins > MANY / 2)


def _piles(games: int, workers: Workers) -> Iterator[Figure]:
    gaps, extra_losses = [], 0
    for number in range(PILES):
        usual, best = _paired(_decks.pile(_decks.UNSEEN + number), games, workers)
        gaps.append(sum(usual) / sum(best) - 1)
        extra_losses += sum(a == GOLDFISH_TURNS > b for a, b in zip(usual, best, strict=True))
    mean, what = statistics.fmean(gaps), f"{PILES} piles of {games} games, behind the look-ahead"
    yield Figure(what, f"{mean:.1%}", "10%", mean <= 0.1)
    yield Figure("  the worst", f"{max(gaps):.1%}", "25%", max(gaps) <= 0.25)
    yield Figure("  games that only the look-ahead won", str(extra_losses), "0", not extra_losses)


def _paired(plan: Plan, games: int, workers: Workers) -> tuple[Sequence[int], Sequence[int]]:
    """The clocks of the default and of the look-ahead, on the same shuffles."""
    careful = replace(plan, policy="lookahead")
    tasks = ((careful, SEED, range(game, game + 1)) for game in range(games))
    clocks = AnimoSimulator().clocks
    return clocks(plan, SEED, range(games)), b"".join(workers.map(clocks, tasks))


def _beats_lookahead(plan: Plan, number: int) -> bool:
    """Each deal is played twice, with the players changing seats."""
    seat, seats = number % 2, [replace(plan, policy="lookahead")] * 2
    seats[seat] = plan
    return Runs(seats, SEED).play(number // 2).winner == seat


def _beats_pacifist(plan: Plan) -> int:
    runs = Runs([plan, plan], SEED)
    runs.game.players[1] = pacifist = DefaultPlayer(runs.game, learnt())
    pacifist.peaceful = True
    return sum(runs.play(number, number % 2).winner == 0 for number in range(MANY))


def _share(wins: int, games: int) -> str:
    low, high = share_interval(wins, games)
    return f"{wins / games:.1%} of {games:,} games ({low:.0%} to {high:.0%})"
