"""Which of two decks is faster, on the same shuffles."""

import time
from typing import Any

from deckbuilder.analysis.tuning.estimates import Estimate, difference
from deckbuilder.analysis.tuning.lineups import aligned
from deckbuilder.analysis.tuning.trials import Control, Measured, Trials
from deckbuilder.analysis.workers import Workers
from deckbuilder.model.deck import MAYBE, Deck
from deckbuilder.model.errors import Note, UserError
from deckbuilder.model.simulation import PlayOptions, Setup
from deckbuilder.model.views import Report, Table
from deckbuilder.services.play import simulations
from deckbuilder.services.tuning import budgets
from deckbuilder.services.workspace import Workspace


def compare(
    workspace: Workspace,
    a: Deck,
    b: Deck,
    options: PlayOptions,
    games: int | None,
    seed: int | None,
    workers: Workers,
    control: Control,
) -> Report:
    """The difference is b's clock minus a's. The report of a is its goldfish for that seed."""
    stopwatch, seed = workspace.game.stopwatch(), simulations.chosen_seed(seed)
    games = usual_games(workspace) if games is None else games
    if not 2 <= games <= budgets.LARGEST:
        raise UserError(f"A comparison takes 2 to {budgets.LARGEST:,} games.")
    setups = [simulations.prepare(workspace, deck, options) for deck in (a, b)]
    models, piles = (stopwatch.piles(setup.plan) for setup in setups)
    plans = [setups[0].plan, stopwatch.with_piles(setups[1].plan, [*map(aligned, piles, models)])]
    trials = Trials(workspace.game, plans[0], seed, 2 * games, workers, control)
    began = time.perf_counter() - workers.startup_seconds
    first, second = trials.measure_plans(plans, games)
    speed = trials.played / max(time.perf_counter() - workers.startup_seconds - began, 1e-6)
    gap = difference(second.clocks, first.clocks)
    names = (a.name, b.name) if a.name != b.name else (f"{a.name} (a)", f"{b.name} (b)")
    sides = [_side(*side, speed) for side in zip(setups, (first, second), strict=True)]
    notes = list(dict.fromkeys(note for side in sides for note in side["notes"]))
    if a.format != b.format:
        notes.append(Note(f"The formats differ ({a.format} and {b.format}).", "same-format"))
    if trials.stopped:
        notes.append(f"Stopped early, after {len(first.clocks):,} of {games:,} games.")
    changes = [change for change in a.changes_to(b) if change.zone != MAYBE]
    rows = tuple(
        (c.printing.name, c.printing.id, str(c.before), str(c.after), f"{c.after - c.before:+d}")
        for c in changes
    )
    return Report(
        title=f"Compare: {names[0]} and {names[1]}",
        headline=_verdict(names, gap, first.clocks == second.clocks),
        notes=tuple(notes),
        facts=(
            *((name, m.report.headline) for name, m in zip(names, (first, second), strict=True)),
            ("Difference", f"{gap} turns (the second's clock minus the first's, 95% interval)"),
            ("Games", f"{len(first.clocks):,} each on the same shuffles, seed {seed}"),
            *([] if changes else [("Cards", "the same in both")]),
        ),
        charts=stopwatch.curves(dict(zip(names, sides, strict=True))),
        tables=(Table("Cards that differ", ("Card", "Id", "First", "Second", "Change"), rows),),
        data={
            "a": sides[0],
            "b": sides[1],
            "difference": gap.mean,
            "difference_ci95": gap.interval,
            "faster": ("b" if gap.mean < 0 else "a") if gap.clear else None,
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


def _verdict(names: tuple[str, str], gap: Estimate, identical: bool) -> str:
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
