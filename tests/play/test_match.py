"""`match` and its page. Janken no Kami stands in for any game, since its games are quick."""

from functools import partial

import pytest

from deckbuilder.services.opening import open_workspace
from tests.tui.driving import playing

KEYS = {"games", "seed", "target", "rounds", "draw_rate", "not_played", "engine", "players"}


@pytest.fixture
def match(run, tmp_path):
    return partial(run, "--db", tmp_path / "new.db", "--game", "janken", "match")


def test_the_report_and_the_log(match):
    options = ("--policy", "random", "--policy", "Default", "--first", 2, "--seed", 1)
    data = match("Standard", "Standard", "--games", 20, *options, "--json").json
    assert data.keys() >= KEYS | {"games_per_second"}
    seats = [(player["deck"], player["policy"]) for player in data["players"]]
    assert seats == [("Standard (1)", "random"), ("Standard (2)", "default")]
    assert data["players"][0]["win_rate_first"] is None
    assert "95% interval" in match("Standard", "Standard", "--games", 4).out
    log = match("Standard", "Standard", "--log", *options, "--json").json["log"]
    assert log[1].startswith("  Standard (2): ")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ((), "takes 2 decks, not 1"),
        (("Standard", "Standard"), "takes 2 decks, not 3"),
        (("Standard", "--first", 3), "no deck 3"),
        (("Standard", "--policy", "best"), "default or random"),
        (("Standard", *("--policy", "random") * 3), "3 policies for 2 decks"),
        (("Standard", "--set", "feet=2"), 'no setting "feet"'),
    ],
)
def test_bad_input(match, words, message):
    result = match("Standard", *words)
    assert (result.code, result.out) == (2, "")
    assert message in result.err


async def test_a_match_from_the_deck_list(tmp_path):
    with open_workspace(tmp_path / "new.db", "janken") as workspace:
        async with playing(workspace, size=(120, 40)) as player:
            await player.press("down", "d", "j", "enter")
            assert "Standard (1) against Standard (2)" in player.text
            assert "What going first is worth" in player.text
            await player.press("l")
            assert "Turn 1" in player.text
