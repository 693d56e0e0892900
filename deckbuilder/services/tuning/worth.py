"""What each card of a deck is worth."""

from typing import Any

from deckbuilder.analysis.tuning import worth as valuing
from deckbuilder.analysis.tuning.measures import Gain
from deckbuilder.analysis.tuning.trials import Control
from deckbuilder.analysis.tuning.worth import Worth
from deckbuilder.model.deck import Deck
from deckbuilder.model.text import listed
from deckbuilder.model.views import Report, Table
from deckbuilder.services.tuning.figures import estimate_json, field_json
from deckbuilder.services.tuning.jobs import Job
from deckbuilder.services.tuning.requests import Request
from deckbuilder.services.workspace import Workspace

_COLUMNS = ("Card", "Id", "Copies", "One fewer", "One more", "Unused", "")


def worth(workspace: Workspace, deck: Deck, request: Request, control: Control) -> Report:
    job = Job(workspace, deck, request)
    job.require_own_cards()
    job.note_spares("Left out")
    trials, tuner = job.trials(control), job.tuner
    found = valuing.worth(trials, job.limits, job.lineup)
    wasted = tuner.wasted(found.deck.figures(tuner))
    cards = sorted(found.cards, key=lambda each: each.fewer.judged.mean)
    unvalued = {each.card: tuner.unvalued.get(tuner.group(each.card)) for each in cards}
    figure, sign = ("win rate", "") if trials.field else ("clock", ": minus is faster")
    job.notes.append(
        f"Each figure is the change in the {figure}, with its 95% interval{sign}. The deck "
        "is played one card smaller or larger, even where that size is not legal."
    )
    if titles := dict.fromkeys(filter(None, unvalued.values())):
        job.notes.append(
            f"{job.judge.capitalize()} cannot value {listed(titles)} (marked *): "
            "they are worth more."
        )
    rows = tuple(
        (
            each.card.name,
            each.card.id,
            str(each.count),
            _change(each.fewer),
            _change(each.more) if each.more else "at its limit",
            f"{wasted[each.card.version]:.0%}",
            "*" if unvalued[each.card] else "",
        )
        for each in cards
    )
    data = {
        "deck": deck.name,
        "clock": found.deck.clock,
        **field_json(found.deck),
        "cards": [
            {
                "id": each.card.id,
                "name": each.card.name,
                "count": each.count,
                **_change_json("one_fewer", each.fewer),
                **_change_json("one_more", each.more),
                "discard_rate": wasted[each.card.version],
                "valued": not unvalued[each.card],
            }
            for each in cards
        ],
        "powers": [
            {"id": power.id, "name": power.name, "has": has, "wants": wants}
            for power, has, wants in found.powers
        ],
        **_change_json("powers_change", found.gain),
    }
    mix = tuple((power.name, str(has), str(wants)) for power, has, wants in found.powers)
    tables = (
        Table("Powers", ("Power", "Has", "Wants"), mix),
        Table(f"Change in the {figure}, the most valuable card first", _COLUMNS, rows),
    )
    headline = f"{found.deck}. {_mix_verdict(found, figure)}"
    return job.report(trials, found.deck.games, f"Card worth: {deck.name}", headline, tables, data)


def _change(gain: Gain) -> str:
    return gain.wins.percent if gain.wins else str(-gain.turns)


def _change_json(key: str, gain: Gain | None) -> dict[str, Any]:
    turns, wins = (-gain.turns, gain.wins) if gain else (None, None)
    return {**estimate_json(key, turns), **estimate_json(f"win_{key}", wins)}


def _mix_verdict(found: Worth, figure: str) -> str:
    if all(has == wants for _, has, wants in found.powers):
        return "Found no better mix of powers."
    mix = listed(f"{wants} {power.name}" for power, _, wants in found.powers if wants) or "no power"
    if found.gain.judged.clear and found.gain.judged.mean > 0:
        return f"It wants {mix}, which would change the {figure} by {_change(found.gain)}."
    return f"It may want {mix}, but fresh games show no clear gain ({_change(found.gain)})."
