"""The figures of a goldfish report, worked out from a batch's counters. This is its JSON."""

from bisect import bisect_left, bisect_right
from itertools import accumulate, zip_longest
from math import sqrt
from statistics import fmean
from typing import Any

from deckbuilder.games.animo.advice import out_of_reach
from deckbuilder.games.animo.build import engine_build
from deckbuilder.games.animo.coverage import ids_with
from deckbuilder.games.animo.engine.state import GOLDFISH_TURNS, Ending
from deckbuilder.games.animo.engine.tally import CAUSES, CURVES, ENDINGS, TURNS, versions
from deckbuilder.games.animo.plan import Plan, table_for
from deckbuilder.model.simulation import Totals

_CURVE_KEYS = ("cards_seen", "power", "score")
_Z95 = 1.959964
_LOSSES = {Ending.DECK_OUT: "deck-out", Ending.TURN_LIMIT: "turn-limit"}


def figures(plan: Plan, seed: int, games: int, totals: Totals) -> dict[str, Any]:
    results = dict(zip(ENDINGS, totals["results"], strict=True))
    turns_played = max(sum(totals["played"]), 1)
    turns = _turns(games, totals)
    printings = (*plan.printings, *(plan.against or ()))
    return {
        "deck": plan.name,
        "games": games,
        "seed": seed,
        "target": plan.winning_score,
        "policy": plan.policy,
        "first": plan.first,
        "seeker": None if plan.seeker is None else plan.seeker.id,
        "against": None if plan.against is None else plan.against_name,
        **_clock(games, totals["wins"]),
        "win_rate": sum(totals["wins"]) / games,
        "sinnie_win_rate": results[Ending.SINNIES] / games,
        "deck_out_rate": results[Ending.DECK_OUT] / games,
        "sinnies_overcome": totals["overcome"][0] / games,
        "no_score_rate": sum(totals["scoreless"]) / turns_played,
        "unspent_power": sum(totals["unspent"]) / turns_played,
        "turns": turns,
        "losses": _losses(games, totals),
        "cards": _cards(plan, games, totals, len(turns)),
        "not_played": ids_with(printings, "not_played", "stale"),
        "stale": ids_with(printings, "stale"),
        "needs_opponent": ids_with(plan.printings, "needs_opponent"),
        "cannot_win": None if plan.against else out_of_reach(plan.printings, plan.target) or None,
        "engine": engine_build(),
    }


def _clock(games: int, wins: list[int]) -> dict[str, Any]:
    counts = [*wins[:GOLDFISH_TURNS], games - sum(wins[:GOLDFISH_TURNS])]
    total = sum(turn * number for turn, number in enumerate(counts))
    squares = sum(turn * turn * number for turn, number in enumerate(counts))
    mean = total / games
    if games == 1:
        # One game says nothing of the spread.
        return {"clock": mean, "clock_ci95": [1.0, float(GOLDFISH_TURNS)]}
    margin = _Z95 * sqrt((games * squares - total * total) / (games - 1)) / games
    interval = [max(mean - margin, 1.0), min(mean + margin, float(GOLDFISH_TURNS))]
    return {"clock": mean, "clock_ci95": interval}


def _turns(games: int, totals: Totals) -> list[dict[str, Any]]:
    """A game that is over keeps its last values in the curves."""
    played = totals["played"]
    last = max((turn for turn in range(TURNS) if played[turn]), default=1)
    won = [*accumulate(totals["wins"])]
    curves = {
        key: _curve(totals, name, last) for name, key in zip(CURVES, _CURVE_KEYS, strict=True)
    }
    return [
        {
            "turn": turn,
            **{key: fmean(*curve[turn - 1]) for key, curve in curves.items()},
            **{f"{key}_range80": _middle(*curve[turn - 1]) for key, curve in curves.items()},
            "won": won[turn] / games,
            "wins": totals["wins"][turn] / games,
            "playing": played[turn] / games,
            "no_score": totals["scoreless"][turn] / max(played[turn], 1),
            "unspent_power": totals["unspent"][turn] / max(played[turn], 1),
        }
        for turn in range(1, last + 1)
    ]


def _curve(totals: Totals, name: str, turns: int) -> list[tuple[range, list[int]]]:
    """For each turn: the values, and how many games had each."""
    curve, over = [], list[int]()
    for turn in range(1, turns + 1):
        over = _added(over, totals.get(f"{name}_ended_{turn - 1}", []))
        games = _added(over, totals.get(f"{name}_at_{turn}", []))
        curve.append((range(len(games)), games))
    return curve


def _added(first: list[int], second: list[int]) -> list[int]:
    return list(map(sum, zip_longest(first, second, fillvalue=0)))


def _middle(values: range, games: list[int]) -> list[int]:
    """The values that at most a tenth of the games fall below, and at most a tenth above."""
    tenths, total = [10 * count for count in accumulate(games)], sum(games)
    return [values[bisect_right(tenths, total)], values[bisect_left(tenths, 9 * total)]]


def _losses(games: int, totals: Totals) -> list[dict[str, Any]]:
    losses = []
    for result, reason in _LOSSES.items():
        index = ENDINGS.index(result)
        if lost := totals["results"][index]:
            causes = totals["causes"][index * len(CAUSES) :]
            losses.append(
                {
                    "reason": reason,
                    "share": lost / games,
                    "mean_score": totals["lost_score"][index] / lost,
                    "stuck_on": {cause: causes[place] / lost for place, cause in enumerate(CAUSES)},
                }
            )
    return losses


def _cards(plan: Plan, games: int, totals: Totals, turns: int) -> list[dict[str, Any]]:
    """One entry for each version, in deck order."""
    cards = []
    for place, version in enumerate(versions(table_for([plan]).seats[0])):
        printing = plan.cards[version.cards[0].slot]
        used, dumped = totals["used"][place], totals["dumped"][place]
        entry = {
            "id": printing.id,
            "name": printing.name,
            "version": printing.version,
            "kind": printing.kind,
            "count": len(version.cards),
            "played": used / games,
            "discarded_unused": dumped / games,
            "discard_rate": dumped / max(used + dumped, 1),
        }
        if printing.kind == "virtuous":
            firsts = totals["first_activations"][place * TURNS + 1 :][:turns]
            entry["activated_by"] = [number / games for number in accumulate(firsts)]
        cards.append(entry)
    return cards
