"""What a batch of goldfish games comes to."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from math import sqrt
from typing import Any

from deckbuilder.games.animayhem.play.builds import FIGURES
from deckbuilder.games.animayhem.play.goldfish import ENDINGS, TURN_LIMIT
from deckbuilder.games.animayhem.play.table import Plan
from deckbuilder.games.animayhem.text.coverage import unplayed
from deckbuilder.games.values import percent, share_interval
from deckbuilder.model.simulation import Totals
from deckbuilder.model.text import counted
from deckbuilder.model.views import Chart, Facts, Report, Series, Table

Figures = Mapping[str, Any]

MEANS = ("cards_seen", *FIGURES)
ENDING_TITLES = {
    "cleared": "Every Item was captured",
    "wiped_out": "Every Character was killed",
    "stolen": "A Disaster got away with an Item",
    "locked": "A Location could not be scavenged",
    "out_of_turns": f"Turn {TURN_LIMIT} came first",
}
_EVENTS = ("met", "bonked", "killed", "fled", "stole")
_GOALS = {"most": "Most Items", "all": "Every Item"}
_TURN_LABELS = tuple(str(turn) for turn in range(1, TURN_LIMIT + 1))


def report(plan: Plan, seed: int, games: int, totals: Totals) -> Report:
    data = _figures(plan, seed, games, totals)
    facts: Facts = (("Games", f"{games:,}"), ("Seed", str(seed)))
    charts = [_growth(data["turns"])]
    tables = [_location_table(data)]
    if plan.items:
        headline = _headline(data)
        facts = (*_capture_facts(data), *facts)
        goals = {title: data[goal] for goal, title in _GOALS.items()}
        charts[:0] = [_captured("Chance to hold the Items", goals), _endings(data)]
        tables.append(_disaster_table(data["disasters"]))
    else:
        headline = _headline_without_items(data)
    if plan.locations:
        series = tuple(Series(each["name"], tuple(each["by_turn"])) for each in data["locations"])
        title = "Chance that each Location can be scavenged"
        charts.append(Chart(title, "line", _TURN_LABELS[: plan.turns], series, "turn", share=True))
    texts = tuple((card.name, "; ".join(unplayed(card))) for card in plan.not_played)
    return Report(
        title=f"Goldfish of {plan.deck}",
        headline=headline,
        facts=facts,
        notes=tuple(data["notes"]),
        charts=tuple(charts),
        tables=(*tables, Table("Text not played", ("Card", "Text"), texts)),
        data=data,
    )


def curves(decks: Mapping[str, Figures]) -> tuple[Chart, ...]:
    """Several decks' chances, drawn over each other."""
    return tuple(
        _captured(f"{title} held", {name: data[goal] for name, data in decks.items()})
        for goal, title in _GOALS.items()
    )


# The JSON


def _figures(plan: Plan, seed: int, games: int, totals: Totals) -> dict[str, Any]:
    def mean(counter: str, at: int = 0) -> float:
        return totals[counter][at] / games if counter in totals else 0.0

    turns = range(plan.turns)
    locations: list[dict[str, Any]] = [
        {
            **card.brief_json(),
            "by_turn": [mean(f"opened {card.id}", turn) for turn in turns],
            "locked": mean(f"locked {card.id}"),
        }
        for card in plan.locations
    ]
    disasters: list[dict[str, Any]] = [
        {**card.brief_json(), **{e: mean(f"{e} {card.id}") for e in _EVENTS}}
        for card in set(plan.piles.disasters)
    ]
    disasters.sort(key=lambda each: (-each["bonked"], -each["killed"], each["name"], each["id"]))
    goals = {"most": plan.items // 2 + 1, "all": plan.items}
    captures = {g: _capture(n, totals[g]) if plan.items else None for g, n in goals.items()}
    notes = list(plan.notes)
    if not plan.items:
        notes.append("With no Item under a Location, the party stays home and plays its cards.")
    elif not mean("endings"):
        notes.append(f"{plan.deck} never captured every Item, so its clock is {TURN_LIMIT}.")
    return {
        "deck": plan.deck,
        "games": games,
        "seed": seed,
        "items": plan.items,
        "items_held": mean("held"),
        **captures,
        **{key: (captures["all"] or {}).get(key) for key in ("clock", "clock_ci95")},
        "win_rate": mean("endings"),
        "endings": {name: mean("endings", at) for at, name in enumerate(ENDINGS) if plan.items},
        "stopped_by": {
            "location": _worst(locations, "locked"),
            "disaster": _worst(disasters, "bonked") or _worst(disasters, "killed"),
        },
        "turns": [
            {
                "turn": turn + 1,
                **{name: mean(name, turn) for name in MEANS},
                "locations": float(sum(each["by_turn"][turn] for each in locations)),
                "all_locations": mean("opened all", turn) if locations else 0.0,
            }
            for turn in turns
        ],
        "locations": locations,
        "disasters": disasters,
        "unparsed": [card.id for card in plan.unparsed],
        "not_played": [card.id for card in plan.not_played],
        "notes": notes,
        "engine": "python",
    }


def _worst(cards: Sequence[Figures], key: str) -> str | None:
    worst = max(cards, key=lambda each: each[key], default=None)
    return worst["id"] if worst and worst[key] else None


def _capture(items: int, counts: Sequence[int]) -> dict[str, Any]:
    """`counts` are games, by the turn on which they got there, or at 0 if they never did."""
    games, never = sum(counts), counts[0]
    reached = [0, *counts[1:]]
    clock, clock_ci95 = _mean_turn([*reached[:-1], reached[-1] + never])
    turn, turn_ci95 = _mean_turn(reached) if never < games else (None, None)
    return {
        "items": items,
        "rate": (games - never) / games,
        "rate_ci95": list(share_interval(games - never, games)),
        "turn": turn,
        "turn_ci95": turn_ci95,
        "clock": clock,
        "clock_ci95": clock_ci95,
        "by_turn": [count / games for count in accumulate(counts[1:])],
    }


def _mean_turn(counts: Sequence[int]) -> tuple[float, list[float]]:
    games = sum(counts)
    total = sum(turn * count for turn, count in enumerate(counts))
    squares = sum(turn * turn * count for turn, count in enumerate(counts))
    # One game says nothing of the spread.
    spread = sqrt((games * squares - total * total) / (games - 1)) if games > 1 else TURN_LIMIT
    mean, margin = total / games, 1.96 * spread / games
    return mean, [max(mean - margin, 1.0), min(mean + margin, float(TURN_LIMIT))]


# The same for a person


def _headline(data: Figures) -> str:
    def clause(capture: Figures) -> str:
        if not capture["rate"]:
            return "in no game"
        return f"in {percent(capture['rate'])} of games, on turn {capture['turn']:.1f} on average"

    items, most = data["items"], data["most"]
    if most["items"] == items:
        return f"The party captures {counted(items, 'Item')} {clause(most)}."
    return (
        f"The party captures {most['items']} of the {items} Items {clause(most)}, "
        f"and all of them {clause(data['all'])}."
    )


def _headline_without_items(data: Figures) -> str:
    first, last = data["turns"][0], data["turns"][-1]
    if not data["locations"]:
        return f"By turn {last['turn']} the party has {last['characters']:.1f} Characters."
    return (
        f"Of {counted(len(data['locations']), 'Location')}, the party can scavenge "
        f"{first['locations']:.1f} on turn 1 and {last['locations']:.1f} by turn {last['turn']}."
    )


def _capture_facts(data: Figures) -> Facts:
    facts = []
    for goal, title in _GOALS.items():
        capture = data[goal]
        rate, low, high = map(percent, (capture["rate"], *capture["rate_ci95"]))
        text = f"{rate} of games ({low} to {high})"
        if capture["rate"]:
            first, last = capture["turn_ci95"]
            text += f", on turn {capture['turn']:.1f} ({first:.1f} to {last:.1f})"
        facts.append((title, text))
    clock = "{:.2f} ({:.2f} to {:.2f})".format(data["clock"], *data["clock_ci95"])
    facts.append(("Clock", f"{clock}, where a game without every Item counts as {TURN_LIMIT}"))
    facts.append(("Intervals", "95%"))
    for each in data["locations"]:
        if each["id"] == data["stopped_by"]["location"]:
            why = f"which nobody could scavenge at the end of {percent(each['locked'])} of games"
            facts.append(("Worst Location", f"{each['name']}, {why}"))
    for each in data["disasters"]:
        if each["id"] == data["stopped_by"]["disaster"]:
            why = f"which bonks {each['bonked']:.2f} and kills {each['killed']:.2f} in a game"
            facts.append(("Worst Disaster", f"{each['name']}, {why}"))
    return tuple(facts)


def _captured(title: str, captures: Mapping[str, Figures]) -> Chart:
    series = tuple(Series(name, tuple(each["by_turn"])) for name, each in captures.items())
    return Chart(title, "line", _TURN_LABELS, series, "turn", share=True)


def _endings(data: Figures) -> Chart:
    shares = data["endings"]
    games = data["games"]
    spread = tuple(share_interval(round(share * games), games) for share in shares.values())
    labels = tuple(ending.replace("_", " ").capitalize() for ending in shares)
    series = Series("games", tuple(shares.values()), spread)
    return Chart("How games end", "bar", labels, (series,), share=True, spread="95% interval")


def _growth(turns: Sequence[Figures]) -> Chart:
    names = ("characters", "attack", "defense", "skills")
    series = tuple(Series(name.title(), tuple(turn[name] for turn in turns)) for name in names)
    return Chart("The party's totals", "line", _TURN_LABELS[: len(turns)], series, "turn")


def _location_table(data: Figures) -> Table:
    last = len(data["turns"])
    shown = sorted({min(turn, last) for turn in (1, 2, 3, 5, last)})
    rows = tuple(
        (
            each["name"],
            *(percent(each["by_turn"][turn - 1]) for turn in shown),
            *([percent(each["locked"])] if data["items"] else []),
        )
        for each in data["locations"]
    )
    locked = ["Locked at the end"] if data["items"] else []
    columns = ("Location", *(f"Turn {turn}" for turn in shown), *locked)
    return Table("Chance that each Location can be scavenged", columns, rows)


def _disaster_table(disasters: Sequence[Figures]) -> Table:
    rows = tuple(
        (each["name"], *(f"{each[event]:.2f}" for event in _EVENTS))
        for each in disasters
        if any(each[event] for event in _EVENTS[1:])
    )
    columns = ("Disaster", "Met", "Bonks", "Kills", "Run from", "Items won")
    return Table("What the Disasters do in a game", columns, rows)
