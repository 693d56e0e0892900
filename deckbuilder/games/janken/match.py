"""Two decks against each other."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from deckbuilder.games.janken.bout import ENDINGS, SIDES, SOURCES, Bout, told
from deckbuilder.games.janken.cards import Card
from deckbuilder.games.janken.contest import FULL_HEALTH
from deckbuilder.games.janken.players import POLICIES
from deckbuilder.games.janken.settings import Settings, read_settings
from deckbuilder.model.deck import Deck
from deckbuilder.model.simulation import MatchOptions, MatchSimulator, Scoreboard, Setup, Totals
from deckbuilder.model.views import Report, Table


@dataclass(frozen=True, slots=True)
class Plan:
    names: tuple[str, ...]
    piles: tuple[tuple[Card, ...], ...]
    settings: Settings
    options: MatchOptions

    def deal(self, seed: int, game: int) -> tuple[Bout, tuple[int, int]]:
        """A game, and the seat that takes each of its sides."""
        first = self.options.first_seat(game)
        seats = (first, 1 - first)
        piles = [self.piles[seat] for seat in seats]
        players = [POLICIES[self.options.policies[seat]] for seat in seats]
        return Bout(piles, players, self.settings.hand, random.Random(f"{seed}/{game}")), seats


class JankenMatches(MatchSimulator):
    policies = tuple(POLICIES)
    most_seats = len(SIDES)
    endings = ENDINGS

    def prepare(self, decks: Sequence[Deck], options: MatchOptions) -> Setup:
        settings = read_settings(options.settings)
        names = tuple(deck.name for deck in decks)
        plan = Plan(names, tuple(map(settings.pile, decks)), settings, options)
        return Setup(plan, tuple(dict.fromkeys(n for deck in decks for n in settings.notes(deck))))

    def play(self, plan: Plan, seed: int, games: range) -> Totals:
        board = Scoreboard(len(SIDES), ENDINGS)
        dealt = [dict.fromkeys(SOURCES, 0) for _ in SIDES]
        for game in games:
            bout, seats = plan.deal(seed, game)
            result, how = bout.play()
            board.record(seats[0], _winner(result, seats), how, len(bout.turns))
            for turn in bout.turns:
                for effect in turn.effects:
                    if effect.cause in SOURCES:
                        dealt[seats[1 - effect.side]][effect.cause] -= effect.change
        return board.totals | {f"dealt_by_{seat}": [*dealt[seat].values()] for seat in SIDES}

    def details(self, plan: Plan, games: int, totals: Totals) -> Report:
        means = [[total / games for total in totals[f"dealt_by_{seat}"]] for seat in SIDES]
        rows = tuple(
            (source, *(f"{mean:.1f}" for mean in pair))
            for source, *pair in zip(SOURCES, *means, strict=True)
            if any(pair)
        )
        return Report(
            title="",
            tables=(Table("Damage dealt in a game", ("Source", *plan.names), rows),),
            data={
                "target": FULL_HEALTH,
                "settings": plan.settings.to_json(),
                "damage_by_source": [dict(zip(SOURCES, each, strict=True)) for each in means],
                "not_played": [],
                "engine": "python",
            },
        )

    def log(self, plan: Plan, seed: int, game: int) -> list[str]:
        bout, seats = plan.deal(seed, game)
        result, how = bout.play()
        winner = _winner(result, seats)
        outcome = "Drawn" if winner is None else f"{plan.names[winner]} wins"
        return [*told(bout, [plan.names[seat] for seat in seats]), f"{outcome} {ENDINGS[how]}"]


def _winner(result: str, seats: tuple[int, int]) -> int | None:
    return {"won": seats[0], "lost": seats[1]}.get(result)
