"""Batches of games against an opponent who places cards at random, and their report."""

import random
from collections import defaultdict
from dataclasses import dataclass
from itertools import accumulate

from deckbuilder.games.janken.bout import ENDINGS, SOURCES, Bout, told
from deckbuilder.games.janken.cards import PRINTINGS, Card, card_of, standard_cards
from deckbuilder.games.janken.contest import TURNS
from deckbuilder.games.janken.hands import chances_note
from deckbuilder.games.janken.players import POLICIES
from deckbuilder.games.janken.settings import Settings, read_settings
from deckbuilder.games.values import percent, share_interval
from deckbuilder.model.deck import Deck
from deckbuilder.model.printing import Printing
from deckbuilder.model.simulation import PlayOptions, Setup, Simulator, Totals
from deckbuilder.model.views import Chart, Report, Series

_NAMES = ("You", "Opponent")
_ENDINGS = {
    f"{result}_{how}": f"{result.title()} {words}"
    for result in ("won", "drawn", "lost")
    for how, words in ENDINGS.items()
}
_BY_TURN = ("dealt", "taken", "health", "opponent_health", "won", "lost", "playing")


@dataclass(frozen=True, slots=True)
class Plan:
    deck: str
    decks: tuple[tuple[Card, ...], tuple[Card, ...]]
    """The player's cards, and the opponent's standard ones."""
    settings: Settings
    policy: str
    notes: tuple[str, ...]


def _bout(plan: Plan, seed: int, game: int) -> Bout:
    players = (POLICIES[plan.policy], POLICIES["random"])
    return Bout(plan.decks, players, plan.settings.hand, random.Random(f"{seed}/{game}"))


class JankenSimulator(Simulator):
    policies = tuple(POLICIES)
    options: frozenset[str] = frozenset()

    def prepare(self, deck: Deck, options: PlayOptions) -> Setup:
        settings = read_settings(options.settings)
        ours = settings.pile(deck)
        theirs = tuple(map(card_of, standard_cards(settings.levels)))
        notes = (*settings.notes(deck), chances_note(ours, settings.hand))
        return Setup(Plan(deck.name, (ours, theirs), settings, options.policy, notes), notes)

    def hand(self, plan: Plan, seed: int) -> list[Printing]:
        printings = {printing.id: printing for printing in PRINTINGS}
        return [printings[card.id] for card in _bout(plan, seed, 0).hands[0]]

    def play(self, plan: Plan, seed: int, games: range) -> Totals:
        totals = {name: [0] * TURNS for name in _BY_TURN}
        counts: defaultdict[str, int] = defaultdict(int)
        for game in games:
            bout = _bout(plan, seed, game)
            ending = bout.play()
            counts[f"{ending.result}_{ending.how}"] += 1
            if ending.result != "drawn":
                totals[ending.result][len(bout.turns) - 1] += 1
            for index, turn in enumerate(bout.turns):
                totals["playing"][index] += 1
                for effect in turn.effects:
                    if effect.change < 0:
                        totals["dealt" if effect.side else "taken"][index] -= effect.change
                        counts[effect.cause] -= effect.change * effect.side
            for index in range(TURNS):
                health = bout.turns[min(index, len(bout.turns) - 1)].health
                totals["health"][index] += health[0]
                totals["opponent_health"][index] += health[1]
        totals["endings"] = [counts[ending] for ending in _ENDINGS]
        totals["sources"] = [counts[source] for source in SOURCES]
        return totals

    def report(self, plan: Plan, seed: int, games: int, totals: Totals) -> Report:
        means = {name: tuple(count / games for count in totals[name]) for name in totals}
        for name in ("won", "lost"):
            means[name] = tuple(count / games for count in accumulate(totals[name]))
        endings = dict(zip(_ENDINGS, means["endings"], strict=True))
        wins, length = means["won"][-1], sum(means["playing"])
        low, high = share_interval(sum(totals["won"]), games)
        return Report(
            title=f"Goldfish of {plan.deck}",
            headline=(
                f"You win {percent(wins)} of games against random play "
                f"(95% interval {percent(low)} to {percent(high)})."
            ),
            facts=(
                ("Games", f"{games:,}"),
                ("Seed", str(seed)),
                ("Policy", plan.policy),
                ("Turns in a game", f"{length:.1f}"),
                ("Damage dealt", f"{sum(means['dealt']):.1f}"),
                ("Damage taken", f"{sum(means['taken']):.1f}"),
            ),
            notes=plan.notes,
            charts=_charts(means),
            data={
                "games": games,
                "seed": seed,
                "policy": plan.policy,
                "settings": plan.settings.to_json(),
                "win_rate": wins,
                "win_rate_ci95": [low, high],
                "deck_out_rate": endings["lost_deck_out"] + endings["drawn_deck_out"],
                "mean_turns": length,
                "endings": endings,
                "damage_by_source": dict(zip(SOURCES, means["sources"], strict=True)),
                "turns": [
                    {"turn": index + 1, **{name: means[name][index] for name in _BY_TURN}}
                    for index in range(TURNS)
                ],
                "not_played": [],
                "notes": list(plan.notes),
                "engine": "python",
            },
        )

    def log(self, plan: Plan, seed: int, game: int) -> list[str]:
        bout = _bout(plan, seed, game)
        ending = bout.play()
        return [*told(bout, _NAMES), f"{ending.result.title()} {ENDINGS[ending.how]}"]


def _charts(means: dict[str, tuple[float, ...]]) -> tuple[Chart, ...]:
    turns = tuple(str(turn) for turn in range(1, TURNS + 1))
    health = (Series("You", means["health"]), Series("Opponent", means["opponent_health"]))
    damage = tuple(Series(n.title(), tuple(accumulate(means[n]))) for n in ("dealt", "taken"))

    def bars(title: str, labels: tuple[str, ...], name: str, unit: str) -> Chart:
        shown = {label: mean for label, mean in zip(labels, means[name], strict=True) if mean}
        series = (Series(unit, tuple(shown.values())),)
        return Chart(title, "bar", tuple(shown), series, share=unit == "games")

    charts = (
        Chart("Health", "line", turns, health, "turn"),
        Chart("Damage so far", "line", turns, damage, "turn"),
        bars("How the games ended", tuple(_ENDINGS.values()), "endings", "games"),
        bars("Damage dealt in a game, by source", SOURCES, "sources", "damage"),
    )
    return tuple(chart for chart in charts if chart.labels)
