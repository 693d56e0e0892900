import pytest

from deckbuilder.services import decks
from deckbuilder.services.tuning import compare as service
from deckbuilder.services.tuning.requests import Request
from tests.tuning.helpers import MEADOW, SUNRISE, changed, control


def compare(animo, a, b, *more, games=40):
    return animo("compare", a, b, "--games", games, "--seed", 3, "--jobs", 1, *more)


def test_a_deck_against_itself_gives_exactly_zero_in_any_order(animo, tmp_path):
    cards = animo("deck", "show", SUNRISE, "--json").json["cards"]
    backwards = tmp_path / "backwards.txt"
    backwards.write_text("\n".join(f"{c['count']} {c['id']}" for c in reversed(cards)))
    for other in (SUNRISE, backwards):
        data = compare(animo, SUNRISE, other, "--json").json
        assert (data["difference"], data["difference_ci95"], data["faster"]) == (0, [0, 0], None)
    assert "No difference" in compare(animo, SUNRISE, SUNRISE).out


def test_the_first_report_is_the_decks_goldfish(animo):
    data = compare(animo, SUNRISE, MEADOW, "--json").json
    alone = animo("goldfish", SUNRISE, "--games", 40, "--seed", 3, "--jobs", 1, "--json").json
    assert data["a"].keys() == data["b"].keys() == alone.keys()
    assert data["a"]["turns"] == alone["turns"]
    assert data["difference"] == pytest.approx(data["b"]["clock"] - data["a"]["clock"])


def test_a_deck_that_lost_its_power_is_slower_than_its_earlier_state(animo, workspace):
    changed(workspace, SUNRISE, {"Faith": -6, "Hope": -4, "Wisdom": 10})
    data = compare(animo, f"{SUNRISE}@1", SUNRISE, "--json").json
    assert data["difference_ci95"][0] > 0
    assert data["faster"] == "a"
    assert {c["name"]: c["after"] - c["before"] for c in data["changes"]} == {
        "Faith": -6,
        "Hope": -4,
        "Wisdom": 10,
    }
    assert data["better"] == "a"
    rates = [data["field"][side]["field_win_rate"] for side in "ab"]
    assert data["win_difference"] == pytest.approx(rates[1] - rates[0])
    assert f"{SUNRISE}@1 wins more" in compare(animo, f"{SUNRISE}@1", SUNRISE).out
    shown = compare(animo, f"{SUNRISE}@1", SUNRISE, "--goal", "clock").out
    assert f"{SUNRISE}@1 is faster by" in shown
    assert all(part in shown for part in ("Games won", "Score", "Wisdom", "+10"))


def test_a_small_difference_is_not_called(animo, workspace):
    changed(workspace, SUNRISE, {"Lv.1 Kitefin": -1, "Lv.1 Lanternewt": 1})  # A point apart.
    data = compare(animo, f"{SUNRISE}@1", SUNRISE, "--json", games=100).json
    low, high = data["win_difference_ci95"]
    assert low < 0 < high
    assert data["better"] is None
    assert "too small to call" in compare(animo, f"{SUNRISE}@1", SUNRISE, games=100).out


def test_shared_shuffles_narrow_the_interval(animo, workspace):
    changed(workspace, SUNRISE, {"Lv.1 Anchorse": -1, "Lv.1 Bastiox": 1})
    data = compare(animo, f"{SUNRISE}@1", SUNRISE, "--goal", "clock", "--json", games=100).json
    a, b, paired = (
        high - low
        for low, high in (data["a"]["clock_ci95"], data["b"]["clock_ci95"], data["difference_ci95"])
    )
    assert paired < (a**2 + b**2) ** 0.5 * 0.8


def test_measuring_stops_after_a_few_games_of_each_deck(workspace, monkeypatch):
    monkeypatch.setattr("deckbuilder.analysis.tuning.trials._PARTING_SECONDS", 0)
    a, b = (decks.saved(workspace, name) for name in (SUNRISE, MEADOW))
    data = service.compare(workspace, a, b, Request(10_000, 1), control(enough=lambda: True)).data
    assert data["stopped"]
    assert data["a"]["games"] == data["b"]["games"] < 50


@pytest.mark.parametrize("command", ["compare Standard Standard", "tune Standard", "build New"])
def test_a_game_without_a_tuner_says_so(run, command):
    result = run("--demo", "--game", "janken", *command.split())
    assert result.code == 2
    assert "cannot be compared, tuned or built" in result.err
