"""What each card is worth, and what to get next."""

import pytest

from deckbuilder.services.collection import wishlist
from tests.tuning.helpers import SUNRISE, changed, own, own_deck

SEEDED = ("--seed", 1, "--jobs", 1)


def test_a_deck_starved_of_power_wants_more_and_values_each_one(animo, tmp_path):
    starved = tmp_path / "starved.txt"
    starved.write_text("1 Barnaby\n3 Lv.1 Bastiox\n33 Lv.1 Anchorse\n5 Faith\n9 Lv.3 Dawnling\n")
    data = animo("worth", starved, "--budget", 3000, "--goal", "clock", *SEEDED, "--json").json
    cards = {card["name"]: card for card in data["cards"]}
    costs = [card["one_fewer"] for card in data["cards"]]
    assert costs == sorted(costs, reverse=True)
    assert cards["Faith"]["one_fewer_ci95"][0] > 0 > cards["Faith"]["one_more_ci95"][1]
    assert cards["Lv.1 Bastiox"]["one_more"] is None
    assert cards["Lv.3 Dawnling"]["discard_rate"] == 1
    [faith] = [power for power in data["powers"] if power["name"] == "Faith"]
    assert faith["has"] == 5 < faith["wants"]
    assert data["powers_change_ci95"][1] < 0


def test_the_report_marks_what_a_goldfish_cannot_value(animo):
    result = animo("worth", SUNRISE, "--budget", 100, "--goal", "clock", *SEEDED)
    rows = {line.split("  ")[0]: line.rstrip() for line in result.out.splitlines()}
    assert rows["Grudgeon MEGA"].endswith("*")
    assert not rows["Gleaning"].endswith("*")
    assert "at its limit" in rows["Lv.1 Emberwren"]
    assert "cannot value the Sinnies" in result.err


def test_for_wins_a_sinnie_is_valued_in_games_won(animo, planted):
    planted({"Grudgeon MEGA": 1})
    data = animo("worth", SUNRISE, "--against", SUNRISE, "--budget", 60_000, *SEEDED, "--json").json
    best = data["cards"][0]
    assert (best["name"], best["valued"]) == ("Grudgeon MEGA", True)
    assert best["win_one_fewer"] == pytest.approx(0.3 - 0.5, abs=0.06)
    assert data["field_win_rate"] == pytest.approx(0.5, abs=0.06)


def test_only_unowned_cards_are_suggested_and_wished_for_once(animo, workspace, planted):
    planted({"Lv.1 Packmule": 3, "Quiet Hour": 2, "Lv.1 Timbrelk": -2})
    changed(
        workspace,
        SUNRISE,
        {"Faith": -5, "Hope": -3, "Lv.1 Timbrelk": 2, "Lv.1 Porchpup": 3, "Lv.1 Mendowl": 3},
    )
    own_deck(workspace, SUNRISE)
    own(workspace, {"Lv.1 Packmule": 1})
    command = ("upgrades", SUNRISE, "--count", 1, "--budget", 5000, *SEEDED, "--json")
    [upgrade] = animo(*command).json["upgrades"]
    assert [(card["name"], card["count"]) for card in upgrade["get"]] == [("Quiet Hour", 1)]
    assert upgrade["win_gain_ci95"][0] > 0
    assert wishlist.wishes(workspace) == []
    for _ in range(2):
        animo(*command, "--wishlist")
    assert [(w.printing.name, w.count) for w in wishlist.wishes(workspace)] == [("Quiet Hour", 1)]
