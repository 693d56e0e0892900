"""Two to four decks against each other, behind the protocol that matches use."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from deckbuilder.games.animo.build import engine_build
from deckbuilder.games.animo.coverage import ids_with, unplayed_notes
from deckbuilder.games.animo.engine.pieces import NOBODY
from deckbuilder.games.animo.engine.state import Ending, Game
from deckbuilder.games.animo.engine.tally import DamageTally, hostile_versions
from deckbuilder.games.animo.narration import story
from deckbuilder.games.animo.plan import Plan, plan_of, table_for
from deckbuilder.games.animo.runs import POLICIES, Runs
from deckbuilder.games.values import percent
from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import UserError
from deckbuilder.model.simulation import MatchOptions, MatchSimulator, Scoreboard, Setup, Totals
from deckbuilder.model.views import Report, Table

ENDINGS = {"points": "on points", "sinnies": "by Sinnies", "deck_out": "by deck-out"}
_KEYS = {Ending.POINTS: "points", Ending.SINNIES: "sinnies", Ending.DECK_OUT: "deck_out"}


@dataclass(frozen=True, slots=True)
class MatchPlan:
    seats: tuple[Plan, ...]
    options: MatchOptions


class AnimoMatches(MatchSimulator):
    policies = POLICIES
    most_seats = 4
    endings = ENDINGS

    def default_games(self, policy: str) -> int:
        return 10 if policy == "lookahead" else 5_000

    def prepare(self, decks: Sequence[Deck], options: MatchOptions) -> Setup:
        if options.settings:
            raise UserError(f'Animo has no setting "{next(iter(options.settings))}".')
        plans, notes = zip(*map(plan_of, decks), strict=True)
        seats = (replace(p, policy=name) for p, name in zip(plans, options.policies, strict=True))
        return Setup(MatchPlan(tuple(seats), options), tuple(n for each in notes for n in each))

    def play(self, plan: MatchPlan, seed: int, games: range) -> Totals:
        runs = Runs(plan.seats, seed)
        board, damage = Scoreboard(len(plan.seats), ENDINGS), DamageTally(runs.game)
        for number in games:
            first = plan.options.first_seat(number)
            game = runs.play(number, first)
            winner = None if game.winner == NOBODY else game.winner
            board.record(first, winner, _KEYS.get(game.ending, ""), _rounds(game))
            damage.count_game()
        return board.totals | damage.totals()

    def details(self, plan: MatchPlan, games: int, totals: Totals) -> Report:
        damage = sorted(_damage(plan, games, totals), key=lambda card: -card["points_absorbed"])
        printings = [card for seat in plan.seats for card in seat.printings]
        tables = (_damage_table(seat.name, damage) for seat in plan.seats)
        return Report(
            title="",
            notes=tuple(unplayed_notes(printings)),
            tables=tuple(table for table in tables if table.rows),
            data={
                "target": plan.seats[0].target,
                "sinnies": damage,
                "not_played": ids_with(printings, "not_played", "stale"),
                "engine": engine_build(),
            },
        )

    def log(self, plan: MatchPlan, seed: int, game: int) -> list[str]:
        events = Runs(plan.seats, seed).events(game, plan.options.first_seat(game))
        return story(events, [seat.name for seat in plan.seats], viewer=None)


def _rounds(game: Game) -> int:
    return max(seat.turns for seat in game.seats)


def _damage(plan: MatchPlan, games: int, totals: Totals) -> Iterator[dict[str, Any]]:
    for place, version in enumerate(hostile_versions(table_for(plan.seats))):
        card = version.cards[0]
        seat, used = plan.seats[card.owner], totals["sinnie_games"][place]
        printing = seat.cards[card.slot]
        yield {
            "deck": seat.name,
            "id": printing.id,
            "name": printing.name,
            "sent": totals["sinnie_sent"][place] / games,
            "points_absorbed": totals["sinnie_absorbed"][place] / games,
            "turns_survived": totals["sinnie_stood"][place] / games,
            "win_rate_when_sent": totals["sinnie_wins"][place] / used if used else None,
        }


def _damage_table(deck: str, damage: list[dict[str, Any]]) -> Table:
    rows = tuple(
        (
            card["name"],
            f"{card['sent']:.2f}",
            f"{card['points_absorbed']:.1f}",
            f"{card['turns_survived']:.2f}",
            percent(card["win_rate_when_sent"]),
        )
        for card in damage
        if card["deck"] == deck and card["sent"]
    )
    columns = ("Card", "Sent", "Points soaked up", "Turns survived", "Won when sent")
    return Table(f"What the Sinnies of {deck} do in a game", columns, rows)
