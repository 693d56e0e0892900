"""The swaps that most improve a deck."""

from dataclasses import replace
from itertools import zip_longest
from typing import Any

from deckbuilder.analysis.tuning import tune as tuning
from deckbuilder.analysis.tuning.lineups import applied, copies, distinct
from deckbuilder.analysis.tuning.measures import Measured, Step
from deckbuilder.analysis.tuning.repairs import Repair, needed_repairs, replacements
from deckbuilder.analysis.tuning.trials import Control
from deckbuilder.analysis.tuning.wording import card_list
from deckbuilder.games.values import percent
from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import UserError
from deckbuilder.model.text import counted
from deckbuilder.model.tuning import Move
from deckbuilder.services.tuning import figures
from deckbuilder.services.tuning.jobs import Job
from deckbuilder.services.tuning.proposals import Proposal, changed, tuning_description
from deckbuilder.services.tuning.requests import Request
from deckbuilder.services.workspace import Workspace

_MOST_NAMED = 8


def tune(
    workspace: Workspace,
    deck: Deck,
    request: Request,
    swaps: int,
    control: Control,
    *,
    resize: bool = False,
) -> Proposal:
    """With `resize`, a cut or an addition may stand for a swap."""
    job = Job(workspace, deck, request)
    job.require_own_cards()
    job.note_spares("Dropped")
    kept, repairs, trials = job.protect(), _repairs(job, swaps), job.trials(control)
    found, before, after = tuning.tune(
        trials, job.limits, job.lineup, repairs, swaps, resize=resize
    )
    result, steps = job.cleared(), []
    for step in found:
        left = changed(job.game, result, [Move(step.move.out)]).copies()
        steps.append(replace(step, move=Move(step.move.out, job.printings(left, step.move.into))))
        result = changed(job.game, result, [steps[-1].move])
    missing = _still_missing(job, result)
    data = {
        "deck": deck.name,
        "before": before.clock,
        "after": after.clock,
        "win_rate_before": before.win_rate,
        "win_rate_after": after.win_rate,
        **figures.gain_json(after.gain_over(before)),
        "against": [
            {
                "deck": old.rival.name,
                "win_rate_before": old.win_rate,
                "win_rate_after": new.win_rate,
            }
            for old, new in zip(before.matchups, after.matchups, strict=True)
        ],
        "swaps": [swap for at, step in enumerate(steps) for swap in _swaps_json(step, at + 1)],
        "steps": [{**figures.step_json(step), "forced": step.forced} for step in steps],
        "dropped": [card.id for card in job.spares],
        "kept": {group: [*dict.fromkeys(c.id for c in cards)] for group, cards in kept.items()},
        "missing": missing,
        "tuned": result.to_json(),
    }
    cards = ((card_list(step.move.out), card_list(step.move.into)) for step in steps)
    job.note_weak_field(after)
    tables = (
        *figures.step_tables("Swaps, in the order made", ("Out", "In"), steps, cards),
        figures.against_table({"Before": before, **({"After": after} if steps else {})}),
    )
    headline = _headline(before, after, sum(step.move.swaps for step in steps))
    report = job.report(trials, before.games, f"Tune: {deck.name}", headline, tables, data)
    description = tuning_description(deck, result)
    return Proposal(deck, (result,), report, description, tuple(steps), job.banlist)


def _repairs(job: Job, swaps: int) -> list[Repair]:
    """A card that the player lacks is replaced however few swaps were allowed."""
    pinned = frozenset(copies(job.request.pins))
    repairs = needed_repairs(job.limits, job.lineup, pinned)
    if len(repairs) > swaps:
        raise UserError(
            f"{job.deck.name} needs {counted(len(repairs), 'change')} to be legal, but may have "
            f"{counted(swaps, 'swap')}. {repairs[-1].rule}. Allow more, or build the rest of it."
        )
    if not job.request.owned:
        return repairs
    rest = applied(job.lineup, Move(tuple(repair.out for repair in repairs if repair.out)))
    chosen = pinned | {card.version for card in job.lineup[:1] if job.request.seeker}
    lacking = replacements(job.limits, rest, job.available)
    return repairs + [each for each in lacking if each.out and each.out.version not in chosen]


def _still_missing(job: Job, deck: Deck) -> list[dict[str, Any]]:
    short = copies(deck.copies()) - job.available
    if not (job.request.owned and short):
        return []
    cards = [card for card in distinct(deck.copies()) if card.version in short]
    names = card_list(card for card in cards[:_MOST_NAMED] for _ in range(short[card.version]))
    job.notes.append(
        f"You are still short of {counted(short.total(), 'card')}, pinned or with nothing free to "
        f"take their place: {names}{' and more' * (len(cards) > _MOST_NAMED)}."
    )
    return [{"id": card.id, "name": card.name, "count": short[card.version]} for card in cards]


def _headline(before: Measured, after: Measured, swaps: int) -> str:
    gain, made = after.gain_over(before), f"With {counted(swaps, 'swap')}"
    if gain.wins is not None:
        if not swaps:
            return f"No swap is clearly better, so none is made. {before}."
        old, new = (percent(deck.win_rate or 0) for deck in (before, after))
        change = f"{made} it wins {new} against the field, from {old}"
        return f"{change} ({gain}){'' if gain.wins.clear else ': too small a change to call'}."
    turns = gain.turns
    if not swaps:
        return f"Found no swap that lowers the clock of {before.clock:.2f} turns."
    change = f"{made} the clock goes from {before.clock:.2f} to {after.clock:.2f} turns"
    if not turns.clear:
        return f"{change}: a difference too small to call (±{turns.margin:.2f})."
    size, way = abs(turns.mean), "faster" if turns.mean > 0 else "slower"
    return f"{change}: {size / before.clock:.0%} {way} ({size:.2f} ±{turns.margin:.2f})."


def _swaps_json(step: Step, number: int) -> list[dict[str, Any]]:
    """The cards of a step share its gain equally, so the swaps' gains add up to the whole."""
    turns, wins = step.gain.turns, step.gain.wins
    return [
        {
            "out": out and out.id,
            "in": into and into.id,
            "out_name": out and out.name,
            "in_name": into and into.name,
            "gain": turns.mean / step.move.swaps,
            "win_gain": wins and wins.mean / step.move.swaps,
            "reason": step.reason,
            "step": number,
        }
        for out, into in zip_longest(step.move.out, step.move.into)
    ]
