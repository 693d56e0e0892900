"""Measurements in words, as rows of tables, and as JSON. A clock's keys hold whatever the goal."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from deckbuilder.analysis.tuning.estimates import Estimate
from deckbuilder.analysis.tuning.measures import Gain, Measured, Rival, Step
from deckbuilder.games.values import percent
from deckbuilder.model.text import listed
from deckbuilder.model.views import Table


def gain_title(for_wins: bool) -> str:
    return "Wins gained" if for_wins else "Turns saved"


def why(step: Step) -> str:
    """The reason, whom the gain is against, and whether it is to be believed."""
    gain, parts = step.gain, [step.reason]
    if len(gain.against) > 1:
        least, *_, most = sorted(gain.against, key=lambda name: gain.against[name].mean)
        parts.append(
            f"It does best against {most} ({gain.against[most].percent}), "
            f"and worst against {least} ({gain.against[least].percent})."
        )
    if not gain.judged.clear:
        parts.append("The gain is too small to call.")
    return " ".join(parts)


def step_tables(
    title: str, columns: tuple[str, str], steps: Sequence[Step], cards: Iterable[tuple[str, str]]
) -> tuple[Table, Table]:
    """The numbered steps, each as two cells of cards and its gain; and then the reasons."""
    gain = gain_title(any(step.gain.wins for step in steps))
    rows = tuple(
        (str(at), *pair, str(s.gain))
        for at, (s, pair) in enumerate(zip(steps, cards, strict=True), 1)
    )
    reasons = tuple((str(at), why(step)) for at, step in enumerate(steps, 1))
    return Table(title, ("", *columns, gain), rows), Table("", ("", "Why"), reasons)


def estimate_json(key: str, estimate: Estimate | None) -> dict[str, Any]:
    return {key: estimate and estimate.mean, f"{key}_ci95": estimate and estimate.interval}


def gain_json(gain: Gain) -> dict[str, Any]:
    return {**estimate_json("gain", gain.turns), **estimate_json("win_gain", gain.wins)}


def step_json(step: Step) -> dict[str, Any]:
    return {
        "out": [card.id for card in step.move.out],
        "in": [card.id for card in step.move.into],
        **gain_json(step.gain),
        "against": [
            {"deck": name, **estimate_json("win_gain", gain)}
            for name, gain in step.gain.against.items()
        ],
        "reason": step.reason,
    }


def field_json(measured: Measured) -> dict[str, Any]:
    return {
        "field_win_rate": measured.win_rate,
        "field_win_ci95": measured.win_ci95,
        "against": [matchup.to_json() for matchup in measured.matchups],
    }


def field_words(field: Sequence[Rival]) -> str:
    even = len({rival.share for rival in field}) == 1
    return listed(rival.name + f" ({rival.share:.0%})" * (not even) for rival in field)


def against_table(decks: Mapping[str, Measured]) -> Table:
    """One deck's win rates, or two decks' with the second's gain. For the clock it has no rows."""
    first, *others = decks.values()
    gains = [other.gain_over(first).against for other in others]
    rows = tuple(
        (
            matchup.rival.name,
            *(percent(deck.matchups[place].win_rate) for deck in decks.values()),
            *(gain[matchup.rival.name].percent for gain in gains),
        )
        for place, matchup in enumerate(first.matchups)
    )
    return Table("Games won", ("Against", *decks, *["Change"] * len(gains)), rows)
