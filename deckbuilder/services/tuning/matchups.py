"""How decks fare against each deck of the field."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from deckbuilder.analysis.tuning.measures import Matchup, field_rate
from deckbuilder.analysis.tuning.trials import Control, Trials
from deckbuilder.games.values import percent
from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import UserError
from deckbuilder.model.text import counted
from deckbuilder.model.tuning import Tuner
from deckbuilder.model.views import Report, Table
from deckbuilder.services.play import simulations
from deckbuilder.services.tuning import budgets
from deckbuilder.services.tuning.requests import WINS, Request, opposition
from deckbuilder.services.workspace import Workspace


def matchups(
    workspace: Workspace, decks: Sequence[Deck], request: Request, control: Control
) -> Report:
    """The budget is for each pairing. The data's `matchups` has a row for each deck."""
    if not 2 <= request.budget <= budgets.LARGEST:
        raise UserError(f"A matchup takes 2 to {budgets.LARGEST:,} games.")
    facing = opposition(workspace, replace(request, goal=WINS), decks[0].format)
    seed, field = simulations.chosen_seed(request.seed), facing.field
    setups = [simulations.prepare(workspace, deck, facing.options) for deck in decks]
    trials = Trials(workspace.game, None, field, seed, 0, control)
    pairs = [(setup.plan, rival, at) for setup in setups for at, rival in enumerate(field)]
    found = trials.measure_duels(pairs, request.budget)
    rows, tables = [], []
    for place, deck in enumerate(decks):
        own = tuple(found[place * len(field) :][: len(field)])
        worst, table = _worst(workspace.game.tuner(), deck, own)
        rows.append({**row_json(deck.name, own), "worst": worst, "seed": seed})
        tables.append(table)
    notes = [*dict.fromkeys((*(note for setup in setups for note in setup.notes), *facing.notes))]
    notes += ["Stopped early, so the intervals are wider."] * trials.stopped
    games = counted(len(found[0].wins), "game")
    return Report(
        title="Matchups",
        facts=(("Games", f"{games} against each deck, seed {seed}"),),
        notes=tuple(notes),
        tables=tuple(tables),
        data={"matchups": rows},
    )


def row_json(name: str, own: tuple[Matchup, ...]) -> dict[str, Any]:
    rate, interval = field_rate(own)
    return {
        "deck": name,
        "win_rate": rate,
        "win_ci95": interval,
        "against": [matchup.to_json() for matchup in own],
        "games": len(own[0].wins),
    }


def _worst(tuner: Tuner, deck: Deck, own: Sequence[Matchup]) -> tuple[dict[str, Any], Table]:
    worst, *others = sorted(own, key=lambda matchup: matchup.win_rate)
    losses, threats = tuner.threats(worst.figures)
    tied = [m.rival.name for m in others[:1] if m.to_json()["win_ci95"][0] <= worst.win_rate]
    data = {
        "deck": worst.rival.name,
        "losses": losses,
        "cards": [{"id": card.id, "name": card.name, "effect": does} for card, does in threats],
    }
    title = f"{deck.name} does worst against {worst.rival.name}: {percent(worst.win_rate)}"
    title += "".join(f", though {name} is about as hard" for name in tied)
    rows = tuple((card.name, card.id, does) for card, does in threats)
    return data, Table(f"{title}. {losses}", ("Their card", "Id", "What it does"), rows)
