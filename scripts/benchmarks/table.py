"""How long a person waits at the table, over a game between starters for two seats and for four."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeVar

from benchmarks import Figure
from benchmarks._animo import real_cards
from deckbuilder.games.animo.table.dealer import AnimoDealer
from deckbuilder.model.playtest import Deal, Move, Seat

T = TypeVar("T")
SECONDS = 1


def run() -> Iterator[Figure]:
    dealer = AnimoDealer()
    for seats in (2, 4):
        decks = real_cards()[0][:seats]
        players = tuple(Seat(deck.name, "lookahead") for deck in decks)
        cards = tuple(dealer.cards(deck, None)[0] for deck in decks)
        playtest = dealer.playtest(Deal(players, cards, "tournament", seed=1, first=0))
        moves: list[Move] = []
        thinking: list[float] = []
        viewing: list[float] = []
        while _timed(viewing, partial(playtest.view, moves, 0)).chooser is not None:
            moves.append(_timed(thinking, partial(playtest.choose, moves, "lookahead")))
        slowest, what = max(thinking), f"{seats} seats"
        measured = f"{slowest:.2f} s (mean {sum(thinking) / len(moves):.2f} s)"
        yield Figure(f"{what}, the strong player's slowest", measured, "1 s", slowest <= SECONDS)
        yield Figure(f"{what}, the slowest view", f"{1000 * max(viewing):.0f} ms")
        judging: list[float] = []
        for at in (at for at, move in enumerate(moves) if move.seat == 0):
            _timed(judging, partial(playtest.lesson, moves[: at + 1]))
        yield Figure(f"{what}, one seat's review on one core", f"{sum(judging):.1f} s")


def _timed(times: list[float], action: Callable[[], T]) -> T:
    start = time.process_time()
    result = action()
    times.append(time.process_time() - start)
    return result
