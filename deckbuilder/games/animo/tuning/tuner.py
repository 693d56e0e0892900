"""Animo behind the Tuner protocol."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from deckbuilder.games.animo import legality
from deckbuilder.games.animo.cards import LARGEST, SMALLEST
from deckbuilder.games.animo.effects.library import status
from deckbuilder.games.animo.plan import Plan
from deckbuilder.games.animo.simulator import AnimoSimulator
from deckbuilder.games.animo.tuning import duels, foundations, promises, reasons
from deckbuilder.model.printing import Printing
from deckbuilder.model.simulation import Totals
from deckbuilder.model.text import counted
from deckbuilder.model.tuning import SEEKER, SINNIES, Duels, Figures, Lineup, Move, Promise, Quota
from deckbuilder.model.views import Chart

_KIND_GROUPS = {"truth-seeker": SEEKER, "sinnie": SINNIES, "hindrance": "hindrances"}
_STATUS_GROUPS = {"needs_opponent": "opponent", "not_played": "unscripted", "stale": "unscripted"}


class AnimoTuner:
    sizes = range(SMALLEST, LARGEST + 1)
    usual_clock = 8.0
    groups: Mapping[str, str] = {
        SEEKER: "the Truth Seeker",
        SINNIES: "the Sinnies",
        "hindrances": "the Hindrances",
        "opponent": "the cards that need an opponent",
        "unscripted": "the cards whose text has no script",
    }
    unvalued = groups
    seeker_title = "Truth Seeker"
    sinnie_title = "Sinnie"
    usual_sinnies = 8

    def opposed(self) -> "AnimoTuner":
        return OpposedTuner()

    def lineup(self, plan: Plan) -> Lineup:
        return plan.cards if plan.seeker is None else (plan.seeker, *plan.cards)

    def with_lineup(self, plan: Plan, lineup: Lineup) -> Plan:
        seeker = next((card for card in lineup if card.kind == "truth-seeker"), None)
        cards = tuple(card for card in lineup if card.kind != "truth-seeker")
        return replace(plan, cards=cards, seeker=seeker)

    def piles(self, plan: Plan) -> tuple[Lineup, ...]:
        return (plan.cards,)

    def with_piles(self, plan: Plan, piles: Sequence[Lineup]) -> Plan:
        return replace(plan, cards=piles[0])

    def clocks(self, plan: Plan, seed: int, games: range) -> bytes:
        return AnimoSimulator().clocks(plan, seed, games)

    def record(self, plan: Plan, seed: int, games: range) -> tuple[bytes, Totals]:
        return AnimoSimulator().record(plan, seed, games)

    def lags(self, plan: Plan, rival: Plan, seed: int, games: range) -> list[float]:
        return duels.lags(plan, rival, seed, games)

    def record_duels(
        self, plan: Plan, rival: Plan, seed: int, games: range
    ) -> tuple[bytes, Totals]:
        return duels.record(plan, rival, seed, games)

    def duel_figures(self, plan: Plan, rival: Plan, games: int, totals: Totals) -> Figures:
        return duels.figures(plan, rival, games, totals)

    def quotas(self, card: Printing) -> tuple[Quota, ...]:
        if card.kind == "truth-seeker":
            return (Quota(SEEKER, 1, "A deck has one Truth Seeker"),)
        quotas = []
        if (limit := legality.copy_limit(card)) is not None:
            rule = f"A deck may have {counted(limit, 'copy', 'copies')} of {card.name}"
            quotas.append(Quota(f"name {card.name}", limit, rule))
        if rank := card.details["rank"].rstrip("+"):
            quotas.append(Quota(rank, legality.RANKED, f"A deck may have {legality.RANKED} {rank}"))
        return tuple(quotas)

    def group(self, card: Printing) -> str:
        return _KIND_GROUPS.get(card.kind) or _text_group(card)

    def can_help(self, card: Printing) -> bool:
        """An Animo scores and a power pays, whatever becomes of its text."""
        return card.kind in promises.ALWAYS_OF_USE or self.group(card) not in self.unvalued

    def promises(self, lineup: Lineup, cards: Sequence[Printing]) -> dict[str, Promise]:
        return promises.promises(lineup, cards, opposed=False)

    def powers(self, cards: Sequence[Printing]) -> list[Printing]:
        return [card for card in cards if card.kind == "power"]

    def foundations(self, start: Lineup, cards: Sequence[Printing]) -> list[Lineup]:
        return foundations.foundations(start, cards)

    def reason(self, move: Move, before: Figures, after: Figures) -> str:
        return reasons.reason(move, before, after)

    def pooled(self, duels: Duels) -> Figures:
        return reasons.pooled(duels)

    def threats(self, duel: Figures) -> tuple[str, list[tuple[Printing, str]]]:
        return reasons.losses(duel), reasons.threats(duel)

    def wasted(self, figures: Figures) -> dict[str, float]:
        return {card["version"]: card["discard_rate"] for card in figures["cards"]}

    def curves(self, decks: Mapping[str, Figures]) -> tuple[Chart, ...]:
        return reasons.curves(decks)


class OpposedTuner(AnimoTuner):
    unvalued: Mapping[str, str] = {"unscripted": AnimoTuner.groups["unscripted"]}

    def promises(self, lineup: Lineup, cards: Sequence[Printing]) -> dict[str, Promise]:
        return promises.promises(lineup, cards, opposed=True)


@lru_cache(maxsize=4096)
def _text_group(card: Printing) -> str:
    return _STATUS_GROUPS.get(status(card), "")
