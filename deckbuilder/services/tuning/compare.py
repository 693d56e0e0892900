"""Which of two decks is better, on the same shuffles."""

import time
from typing import Any

from deckbuilder.analysis.tuning.estimates import Estimate
from deckbuilder.analysis.tuning.lineups import aligned
from deckbuilder.analysis.tuning.measures import Measured
from deckbuilder.analysis.tuning.trials import Control, Trials
from deckbuilder.model.deck import MAYBE, Deck
from deckbuilder.model.errors import Note, UserError
from deckbuilder.model.simulation import Setup
from deckbuilder.model.views import Report, Table
from deckbuilder.services.play import simulations
from deckbuilder.services.tuning import budgets, figures
from deckbuilder.services.tuning.requests import Request, opposition
from deckbuilder.services.workspace import Workspace


def compare(workspace: Workspace, a: Deck, b: Deck, request: Request, control: Control) -> Report:
    """Each difference is b's minus a's. Each deck plays the budget alone, and against the field."""
    stopwatch, seed = workspace.game.stopwatch(), simulations.chosen_seed(request.seed)
    if not 2 <= (games := request.budget) <= budgets.LARGEST:
        raise UserError(f"A comparison takes 2 to {budgets.LARGEST:,} games.")
    facing = opposition(workspace, request, a.format)
    setups = [simulations.prepare(workspace, deck, facing.options) for deck in (a, b)]
    models, piles = (stopwatch.piles(setup.plan) for setup in setups)
    plans = [setups[0].plan, stopwatch.with_piles(setups[1].plan, [*map(aligned, piles, models)])]
    trials, workers = Trials(workspace.game, None, facing.field, seed, 0, control), control.workers
    began = time.perf_counter() - workers.startup_seconds
    first, second = trials.measure_plans(plans, games, games)
    speed = trials.played / max(time.perf_counter() - workers.startup_seconds - began, 1e-6)
    gain = second.gain_over(first)
    gap, wins = -gain.turns, gain.wins
    names = (a.name, b.name) if a.name != b.name else (f"{a.name} (a)", f"{b.name} (b)")
    measured = dict(zip(names, (first, second), strict=True))
    sides = [_side(*side, speed) for side in zip(setups, (first, second), strict=True)]
    notes = [*dict.fromkeys((*(note for side in sides for note in side["notes"]), *facing.notes))]
    if a.format != b.format:
        notes.append(Note(f"The formats differ ({a.format} and {b.format}).", "same-format"))
    if trials.stopped:
        notes.append(f"Stopped early, after {len(first.clocks):,} of {games:,} games.")
    changes = [change for change in a.changes_to(b) if change.zone != MAYBE]
    rows = tuple(
        (c.printing.name, c.printing.id, str(c.before), str(c.after), f"{c.after - c.before:+d}")
        for c in changes
    )
    facts = [
        *((name, f"{m}. " * bool(wins) + m.report.headline) for name, m in measured.items()),
        ("Difference", f"{gap} turns (the second's clock minus the first's, 95% interval)"),
        ("Games", f"{len(first.clocks):,} each on the same shuffles, seed {seed}"),
        *([] if changes else [("Cards", "the same in both")]),
    ]
    if wins:
        facts.insert(0, ("Field", figures.field_words(facing.field)))
    same = first.clocks == second.clocks
    return Report(
        title=f"Compare: {names[0]} and {names[1]}",
        headline=_by_wins(names, wins) if wins else _by_clock(names, gap, same),
        notes=tuple(notes),
        facts=tuple(facts),
        charts=stopwatch.curves(dict(zip(names, sides, strict=True))),
        tables=(
            figures.against_table(measured),
            Table("Cards that differ", ("Card", "Id", "First", "Second", "Change"), rows),
        ),
        data={
            "a": sides[0],
            "b": sides[1],
            **figures.estimate_json("difference", gap),
            "faster": _ahead(gain.turns),
            "goal": facing.goal,
            "better": _ahead(gain.judged),
            **figures.estimate_json("win_difference", wins),
            "field": {"a": figures.field_json(first), "b": figures.field_json(second)},
            "changes": [change.to_json() for change in changes],
            "games": len(first.clocks),
            "seed": seed,
            "stopped": trials.stopped,
            "notes": notes,
        },
    )


def usual_games(workspace: Workspace) -> int:
    """For each deck: fewer, where a game is slow to play."""
    return min(budgets.COMPARISON, workspace.game.simulator().default_games("default"))


def _side(setup: Setup, measured: Measured, speed: float) -> dict[str, Any]:
    notes = list(dict.fromkeys(setup.notes + measured.report.notes))
    return {**measured.report.data, "notes": notes, "games_per_second": round(speed, 1)}


def _ahead(gain: Estimate) -> str | None:
    return ("b" if gain.mean > 0 else "a") if gain.clear else None


def _by_wins(names: tuple[str, str], gain: Estimate) -> str:
    if not gain.mean and not gain.margin:
        return "No difference: both decks won the same games against the field."
    if not gain.clear:
        return (
            f"The difference in wins is too small to call: {gain.percent}. More games would tell."
        )
    lead = gain if gain.mean > 0 else -gain
    return f"{names[gain.mean > 0]} wins more against the field: {lead.percent} (95% interval)."


def _by_clock(names: tuple[str, str], gap: Estimate, identical: bool) -> str:
    if identical:
        return "No difference: every game took both decks the same number of turns."
    if not gap.clear:
        low, high = gap.interval
        return (
            f"The difference is too small to call: it is between {low:+.2f} and {high:+.2f} "
            "turns. More games would narrow that."
        )
    size = abs(gap.mean)
    places = 2 if size - gap.margin >= 0.01 else 3
    return (
        f"{names[gap.mean < 0]} is faster by {size:.{places}f} turns "
        f"(95% interval {size - gap.margin:.{places}f} to {size + gap.margin:.{places}f})."
    )
