"""A goldfish report for a person: the same figures as its JSON, as facts, charts and tables."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from deckbuilder.games.animo.coverage import names_with, unplayed_notes
from deckbuilder.games.animo.plan import Plan
from deckbuilder.games.animo.report_data import figures
from deckbuilder.model.errors import Note
from deckbuilder.model.simulation import Totals
from deckbuilder.model.text import counted
from deckbuilder.model.views import Chart, Facts, Report, Series, Table

Data = Mapping[str, Any]

_RARE = 0.005
"""Turns that fewer games reach are left out of the charts and tables."""
_ACTIVATION_COLUMNS = 6
_REASONS = {"deck-out": "Ran out of cards", "turn-limit": "Not won by turn 30"}
_CAUSES = {"sinnie": "facing a Sinnie", "power": "Animo it could not pay for", "animo": "no Animo"}


def goldfish_report(plan: Plan, seed: int, games: int, totals: Totals) -> Report:
    data = figures(plan, seed, games, totals)
    turns = [turn for turn in data["turns"] if turn["playing"] >= _RARE] or data["turns"]
    low, high = data["clock_ci95"]
    tables = (_by_turn(turns), _activations(data, turns), _unused(data), _losses(data))
    return Report(
        title=f"Goldfish: {plan.name}",
        headline=(
            f"Clock {data['clock']:.2f} turns (95% interval {low:.2f} to {high:.2f}); "
            f"wins {_percent(data['win_rate'], 1)} of games"
        ),
        facts=_facts(plan, data),
        notes=tuple(_notes(plan, data)),
        charts=(_histogram(data, len(turns)), *_curves(turns)),
        tables=tuple(table for table in tables if table.rows),
        data=data,
    )


def _percent(share: float, places: int = 0) -> str:
    """Never 0% for what happened, or 100% for what sometimes did not."""
    least = 10.0**-places
    if 0 < share * 100 < least:
        return f"<{least:.{places}f}%"
    if 100 - least < share * 100 < 100:
        return f">{100 - least:.{places}f}%"
    return f"{share:.{places}%}"


def _facts(plan: Plan, data: Data) -> Facts:
    facts = [
        ("Games", f"{data['games']:,}, seed {data['seed']}"),
        ("Policy", plan.policy),
        ("Target", counted(data["target"], "point")),
        ("Goes", "first" if plan.first else "second"),
        ("Truth Seeker", "none" if plan.seeker is None else plan.seeker.name),
        ("Decks out", _percent(data["deck_out_rate"], 1)),
        ("Turns with no score", _percent(data["no_score_rate"])),
        ("Unspent power", f"{data['unspent_power']:.1f} a turn"),
    ]
    if plan.against is not None:
        facts += [
            ("Against", plan.against_name),
            ("Sinnies overcome", f"{data['sinnies_overcome']:.1f} a game"),
            ("Wins by Sinnies", _percent(data["sinnie_win_rate"], 1)),
        ]
    return tuple(facts)


def _notes(plan: Plan, data: Data) -> Iterator[str]:
    if data["cannot_win"]:
        yield data["cannot_win"]
    yield from unplayed_notes((*plan.printings, *(plan.against or ())))
    own = [card for card in plan.printings if card.kind not in ("sinnie", "hindrance")]
    if plan.against is None and (idle := names_with(own, "needs_opponent")):
        yield Note(f"The text of {idle} needs an opponent.", "choose-opponent")


def _curves(turns: list[Data]) -> Iterator[Chart]:
    labels = tuple(str(turn["turn"]) for turn in turns)
    won = Series("games", tuple(turn["won"] for turn in turns))
    yield Chart("Games won", "line", labels, (won,), axis="turn", share=True)
    for title, key in (("Cards seen", "cards_seen"), ("Power", "power"), ("Score", "score")):
        spread = tuple(tuple(turn[f"{key}_range80"]) for turn in turns)
        series = Series(title, tuple(turn[key] for turn in turns), spread)
        yield Chart(title, "line", labels, (series,), "turn", spread="the middle 80% of games")


def _histogram(data: Data, shown: int) -> Chart:
    turns = data["turns"]
    first = next((turn["turn"] for turn in turns if turn["wins"]), shown + 1)
    bars = {str(turn["turn"]): turn["wins"] for turn in turns[first - 1 : shown]}
    if later := sum(turn["wins"] for turn in turns[shown:]):
        bars[f"{shown + 1}+"] = later
    if data["win_rate"] < 1:
        bars["lost"] = 1 - data["win_rate"]
    series = Series("games", tuple(bars.values()))
    return Chart("Winning turn", "bar", tuple(bars), (series,), axis="turn", share=True)


def _by_turn(turns: list[Data]) -> Table:
    columns = ("Turn", "Cards seen", "Power", "Unspent", "Score", "No score", "Won")
    rows = tuple(
        (
            str(turn["turn"]),
            *(f"{turn[key]:.1f}" for key in ("cards_seen", "power", "unspent_power", "score")),
            _percent(turn["no_score"]),
            _percent(turn["won"]),
        )
        for turn in turns
    )
    return Table("Turn by turn", columns, rows)


def _titles(data: Data) -> dict[str, str]:
    versions = Counter(card["name"] for card in data["cards"])
    return {
        card["id"]: card["name"] + (f" ({card['id']})" if versions[card["name"]] > 1 else "")
        for card in data["cards"]
    }


def _activations(data: Data, turns: list[Data]) -> Table:
    stride = -(-len(turns) // _ACTIVATION_COLUMNS)
    shown = range(stride, len(turns), stride)
    animo = [card for card in data["cards"] if "activated_by" in card]
    titles = _titles(data)
    rows = tuple(
        (titles[card["id"]], *(_percent(card["activated_by"][turn - 1]) for turn in (*shown, 0)))
        for card in sorted(animo, key=lambda card: -card["activated_by"][-1])
    )
    columns = ("Animo", *(f"Turn {turn}" for turn in shown), "Ever")
    return Table("Chance to have activated each Animo", columns, rows)


def _unused(data: Data) -> Table:
    """Sinnies and Hindrances, which a goldfish has little use for, come last."""
    titles = _titles(data)
    cards = sorted(
        (card for card in data["cards"] if card["discarded_unused"]),
        key=lambda card: (card["kind"] in ("sinnie", "hindrance"), -card["discard_rate"]),
    )
    rows = tuple(
        (
            titles[card["id"]],
            str(card["count"]),
            f"{card['played']:.2f}",
            f"{card['discarded_unused']:.2f}",
            _percent(card["discard_rate"]),
        )
        for card in cards
    )
    columns = ("Card", "Copies", "Played", "Discarded", "Share discarded")
    return Table("Discarded unused, in copies a game", columns, rows)


def _losses(data: Data) -> Table:
    rows = tuple(
        (
            _REASONS[loss["reason"]],
            _percent(loss["share"], 1),
            f"{loss['mean_score']:.0f}",
            ", ".join(
                f"{_CAUSES[cause]} {_percent(share)}"
                for cause, share in sorted(loss["stuck_on"].items(), key=lambda item: -item[1])
                if share
            ),
        )
        for loss in data["losses"]
    )
    return Table("Why games were lost", ("Ending", "Games", "Score", "Left with"), rows)
