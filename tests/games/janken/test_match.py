"""Matches, on decks whose games can be worked out by hand."""

from dataclasses import replace

import pytest

from deckbuilder.analysis.matches import Match, run_match
from deckbuilder.analysis.workers import Workers
from deckbuilder.games.janken.game import GAME
from deckbuilder.model.simulation import MatchOptions, Watch
from tests.games.janken.helpers import STANDARD, deck_of

SIMULATOR = GAME.match_simulator()


def match(decks, games, policies=("random", "random"), first=None, workers=None):
    decks = [replace(deck, name=name) for deck, name in zip(decks, "AB", strict=True)]
    options = MatchOptions(policies, first)
    ready = Match(SIMULATOR, tuple(decks), options, SIMULATOR.prepare(decks, options))
    return run_match(ready, 1, games, workers or Workers(1), Watch())


def test_god_light_every_turn_wins_in_three_from_either_seat():
    report = match([deck_of({"VOID": 48}), deck_of({"DIVINE": 48})], 10)
    loser, winner = report.data["players"]
    assert winner["wins"] == {"knockout": 10, "time": 0, "deck_out": 0}
    assert (loser["win_rate"], winner["win_rate_first"], winner["win_rate_not_first"]) == (0, 1, 1)
    assert winner["win_ci95"] == pytest.approx([10 / (10 + 1.96**2), 1])
    assert (report.data["rounds"], report.data["first_win_rate"]) == (3, 0.5)
    assert report.data["damage_by_source"][1]["God Light"] == 3 * 24
    assert report.headline == "B wins 100.0% (95% interval 72.2% to 100.0%)."


def test_equal_decks_draw_and_one_seat_can_start_every_game():
    report = match([deck_of({"R1": 48})] * 2, 4, first=1)
    assert (report.data["draw_rate"], report.data["rounds"], report.data["first"]) == (1, 13, 2)
    assert [player["win_rate_first"] for player in report.data["players"]] == [None, 0]
    assert "too close to call" in report.headline


def test_a_deck_against_itself_wins_half_of_the_decided_games():
    data = match([STANDARD] * 2, 400, ("default", "default")).data
    for player in data["players"]:
        assert player["win_ci95"][0] < (1 - data["draw_rate"]) / 2 < player["win_ci95"][1]


def test_policies_keep_their_seats_and_workers_change_nothing():
    alone = match([STANDARD] * 2, 60, ("random", "default")).data
    assert alone["players"][1]["win_rate"] > 0.8
    with Workers(2, isolated=True) as workers:
        shared = match([STANDARD] * 2, 60, ("random", "default"), workers=workers).data
    assert shared | {"games_per_second": 0} == alone | {"games_per_second": 0}
