"""Many games between the same decks, and the report on them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from deckbuilder.analysis.batches import finished, play_games
from deckbuilder.analysis.workers import Workers
from deckbuilder.games.values import percent, share_interval
from deckbuilder.model.deck import Deck
from deckbuilder.model.simulation import MatchOptions, MatchSimulator, Scoreboard, Setup, Watch
from deckbuilder.model.text import counted, listed
from deckbuilder.model.views import Chart, Report, Series, Table

Data = Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Match:
    """Decks made ready to play each other."""

    simulator: MatchSimulator
    decks: tuple[Deck, ...]
    options: MatchOptions
    setup: Setup

    @property
    def names(self) -> list[str]:
        return [deck.name for deck in self.decks]

    @property
    def title(self) -> str:
        return f"Match: {self.names[0]} against {listed(self.names[1:])}"

    @property
    def default_games(self) -> int:
        return min(map(self.simulator.default_games, self.options.policies))

    def log(self, seed: int) -> list[str]:
        """The seed's first game, move by move."""
        return self.simulator.log(self.setup.plan, seed, 0)


def run_match(match: Match, seed: int, games: int, workers: Workers, watch: Watch) -> Report:
    """The report on games 0 to `games` - 1. Only its speed depends on the workers."""
    simulator, plan = match.simulator, match.setup.plan
    totals, speed = play_games(simulator.play, plan, seed, games, workers, watch)
    board = Scoreboard(len(match.names), simulator.endings, totals)
    own = simulator.details(plan, games, totals)
    data = {"games": games, "seed": seed, **_figures(match, board, games), **own.data}
    players = data["players"]
    report = Report(
        title=match.title,
        headline=_headline(players, games),
        facts=(*_facts(match, data), *own.facts),
        notes=own.notes,
        charts=(_win_rates(players), _length(board.last_rounds, games), *own.charts),
        tables=(_endings(players, simulator.endings), *_going_first(players), *own.tables),
        data=data,
    )
    return finished(report, match.setup, speed)


def _figures(match: Match, board: Scoreboard, games: int) -> Data:
    seats = range(len(match.names))
    started = [board.winners(seat) for seat in seats]
    winners: Counter[int | None] = sum(started, Counter())
    first_wins = sum(started[seat][seat] for seat in seats)
    players = [
        {
            "deck": match.names[seat],
            "policy": match.options.policies[seat],
            "win_rate": winners[seat] / games,
            "win_ci95": list(share_interval(winners[seat], games)),
            "wins": board.wins(seat),
            "win_rate_first": _share(started[seat], seat),
            "win_rate_not_first": _share(winners - started[seat], seat),
        }
        for seat in seats
    ]
    return {
        "rounds": sum(round * count for round, count in board.last_rounds.items()) / games,
        "draw_rate": winners[None] / games,
        "first": None if match.options.first is None else match.options.first + 1,
        "first_win_rate": first_wins / games,
        "first_win_ci95": list(share_interval(first_wins, games)),
        "players": players,
    }


def _share(winners: Counter[int | None], seat: int) -> float | None:
    return winners[seat] / winners.total() if winners.total() else None


def _with_interval(share: float, interval: Sequence[float]) -> str:
    return f"{percent(share)} (95% interval {' to '.join(map(percent, interval))})"


def _headline(players: Sequence[Data], games: int) -> str:
    best, second, *_ = sorted(players, key=lambda player: -player["win_rate"])
    wins, rival_wins = (sum(player["wins"].values()) for player in (best, second))
    figure = f"{best['deck']} wins {_with_interval(best['win_rate'], best['win_ci95'])}."
    # Among the games that one of the two won, is the leader's share clearly over a half?
    if wins and share_interval(wins, wins + rival_wins)[0] > 0.5:
        return figure
    return f"{figure} In {counted(games, 'game')}, that is too close to call."


def _facts(match: Match, data: Data) -> Iterator[tuple[str, str]]:
    policies, first = match.options.policies, match.options.first
    yield "Games", f"{data['games']:,}, seed {data['seed']}"
    yield "Policy", policies[0] if len(set(policies)) == 1 else ", ".join(policies)
    yield "Rounds", f"{data['rounds']:.1f} a game"
    if data["draw_rate"]:
        yield "Draws", percent(data["draw_rate"])
    if first is None:
        fair = (1 - data["draw_rate"]) / len(policies)
        won = _with_interval(data["first_win_rate"], data["first_win_ci95"])
        yield "Going first", f"wins {won}, where {percent(fair)} would be even"
    else:
        yield "Goes first", match.names[first]


def _win_rates(players: Sequence[Data]) -> Chart:
    rates = tuple(player["win_rate"] for player in players)
    series = Series("games", rates, tuple(tuple(player["win_ci95"]) for player in players))
    names = tuple(player["deck"] for player in players)
    return Chart("Games won", "bar", names, (series,), share=True, spread="95% interval")


def _length(last_rounds: Mapping[int, int], games: int) -> Chart:
    """It stops where all but one game in 200 are over."""
    rounds = range(1, max(*last_rounds, 2) + 1)
    over = [count / games for count in accumulate(last_rounds.get(round, 0) for round in rounds)]
    shown = max(2, sum(share < 0.995 for share in over) + 1)
    series = (Series("games", tuple(over[:shown])),)
    return Chart("Games over", "line", tuple(map(str, rounds[:shown])), series, "round", share=True)


def _endings(players: Sequence[Data], endings: Mapping[str, str]) -> Table:
    columns = ("Deck", "Won", *(words[0].upper() + words[1:] for words in endings.values()))
    rows = tuple(
        (player["deck"], *(f"{n:,}" for n in (sum(wins.values()), *wins.values())))
        for player in players
        for wins in [player["wins"]]
    )
    return Table("How the games were won", columns, rows)


def _going_first(players: Sequence[Data]) -> Iterator[Table]:
    rates = [(p["deck"], p["win_rate_first"], p["win_rate_not_first"]) for p in players]
    if not any(None in row for row in rates):
        rows = tuple(
            (deck, percent(first), percent(later), f"{first - later:+.1%}")
            for deck, first, later in rates
        )
        yield Table("What going first is worth", ("Deck", "Wins first", "Otherwise", "Gain"), rows)
