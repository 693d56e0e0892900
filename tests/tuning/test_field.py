"""The field, matchups against it, and breeding one."""

from itertools import combinations

import pytest

from deckbuilder.games.animo.tuning.tuner import AnimoTuner
from deckbuilder.services import decks
from deckbuilder.services.decks import verdicts
from tests.tuning.helpers import MEADOW, SUNRISE, ban, changed, names

SEEDED = ("--seed", 1, "--jobs", 1)


def members(result):
    return {member["deck"]: member["weight"] for member in result.json}


def test_it_is_the_starters_until_it_is_edited_and_then_follows_its_decks(animo, tmp_path):
    animo("deck", "copy", SUNRISE, "Mine")
    assert members(animo("field", "list", "--json")) == {SUNRISE: 1, MEADOW: 1}
    animo("field", "add", "Mine", "--weight", 2.5)
    animo("field", "add", MEADOW, "--weight", 3)
    animo("field", "remove", SUNRISE)
    animo("deck", "rename", "Mine", "Ben's")
    assert members(animo("field", "list", "--json")) == {MEADOW: 3, "Ben's": 2.5}
    animo("deck", "delete", "Ben's")
    (tmp_path / "Club.txt").write_text("1 Barnaby\n30 Faith\n")
    assert members(animo("field", "add", tmp_path / "Club.txt", "--json")) == {MEADOW: 3, "Club": 1}
    assert members(animo("field", "reset", "--json")) == {SUNRISE: 1, MEADOW: 1}


@pytest.mark.parametrize(
    ("words", "message"),
    [
        *((("add", MEADOW, "--weight", w), "A weight is") for w in (0, -1, "nan", "inf")),
        (("add", "Empty"), "no cards to draw"),
        (("remove", "Empty"), "not in the field"),
    ],
)
def test_bad_edits_change_nothing(animo, words, message):
    animo("deck", "new", "Empty")
    result = animo("field", *words)
    assert (result.code, message in result.err) == (2, True)
    assert members(animo("field", "list", "--json")) == {SUNRISE: 1, MEADOW: 1}


def test_with_an_empty_field_the_goal_is_the_clock_unless_wins_were_asked_for(animo):
    for name in (SUNRISE, MEADOW):
        animo("field", "remove", name)
    compare = ("compare", SUNRISE, MEADOW, "--games", 4, *SEEDED, "--json")
    assert animo(*compare).json["goal"] == "clock"
    assert animo(*compare, "--against", MEADOW).json["goal"] == "wins"
    for command in ((*compare, "--goal", "wins"), ("matchups", SUNRISE)):
        assert "The field is empty" in animo(*command).err


def test_matchups_are_matches_weighted_and_the_worst_is_explained(animo, workspace):
    decks.copy(workspace, decks.saved(workspace, SUNRISE), "Powerless")
    changed(workspace, "Powerless", {"Faith": -6, "Hope": -4, "Wisdom": 10})
    animo("field", "remove", SUNRISE)
    animo("field", "add", "Powerless", "--weight", 3)
    command = ("matchups", SUNRISE, "--games", 60, *SEEDED)
    [row] = animo(*command, "--json").json
    meadow, powerless = row["against"]
    match = animo("match", SUNRISE, MEADOW, "--games", 60, *SEEDED, "--json").json["players"][0]
    assert meadow == {"deck": MEADOW, "win_rate": match["win_rate"], "win_ci95": match["win_ci95"]}
    assert row["win_rate"] == pytest.approx((meadow["win_rate"] + 3 * powerless["win_rate"]) / 4)
    assert row["win_ci95"][0] < row["win_rate"] < row["win_ci95"][1]
    assert row["worst"]["deck"] == MEADOW
    behind = {card["name"] for card in row["worst"]["cards"]}
    theirs = decks.saved(workspace, MEADOW)
    assert len(behind & names(theirs, "sinnie").keys()) == 2
    assert len(behind & names(theirs, "virtuous").keys()) == 2
    assert f"does worst against {MEADOW}" in animo(*command).out
    [row] = animo(*command, "--against", SUNRISE, "--json").json
    assert [cell["deck"] for cell in row["against"]] == [SUNRISE]


def test_the_search_meets_each_rival_as_often_as_its_weight_says(animo, planted, monkeypatch):
    planted({})
    met, lags = {SUNRISE: 0, MEADOW: 0}, AnimoTuner.lags

    def counting(self, plan, rival, seed, games):
        met[rival.name] += len(games)
        return lags(self, plan, rival, seed, games)

    monkeypatch.setattr(AnimoTuner, "lags", counting)
    animo("field", "add", MEADOW, "--weight", 3)
    animo("tune", SUNRISE, "--swaps", 2, "--budget", 10_000, *SEEDED)
    assert met[MEADOW] / sum(met.values()) == pytest.approx(0.75, abs=0.07)


def test_a_bred_field_is_strong_varied_and_legal(real_animo, real_workspace, planted, tmp_path):
    planted({"Lv.1 Percy": 1, "Ellie": 2})
    bans = ban(tmp_path, "Alphalux ULTRA")
    options = ("--decks", 2, "--rounds", 2, "--budget", 4000, "--banlist", bans, *SEEDED, "--json")
    field = members(real_animo("field", "breed", *options))
    assert field == {"Bred 1": 1, "Bred 2": 1}
    bred = [decks.saved(real_workspace, name) for name in field]
    assert all(verdicts.check(real_workspace, deck, bans).legal for deck in bred)
    assert names(bred[0])["Ellie"]
    for one, other in combinations(bred, 2):
        assert names(one, "truth-seeker") != names(other, "truth-seeker")
        versions = [sorted(card.version for card in deck.copies()) for deck in (one, other)]
        assert sum(min(v.count(x) for v in versions) for x in set(versions[0])) <= 0.6 * one.size
