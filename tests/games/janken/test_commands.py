"""The generic commands, on Janken no Kami."""

from functools import partial
from math import comb

import pytest


@pytest.fixture
def janken(run, tmp_path):
    return partial(run, "--db", tmp_path / "new.db", "--game", "janken")


def test_a_new_database_has_the_standard_deck(janken):
    (deck,) = janken("deck", "list", "--json").json
    assert (deck["name"], deck["size"], deck["legal"]) == ("Standard", 48, True)


@pytest.mark.parametrize("text", ["P3", "p3", "Lv.3 Paper", "paper 3", "Paper lv3"])
def test_ways_to_name_a_card(janken, text):
    assert janken("cards", "show", text, "--json").json["id"] == "P3"


def test_odds_of_a_query_and_of_a_special_set(janken):
    divine = janken("odds", "Standard", "kind:divine", "--json").json
    assert divine["probability"] == pytest.approx(1 - comb(45, 7) / comb(48, 7))
    light = janken("odds", "Standard", "god light", "--set", "hand=10", "--json").json
    assert light["probability"] == pytest.approx(comb(10, 3) / comb(48, 3))


@pytest.mark.parametrize(
    "command",
    [
        ["hand", "Standard"],
        ["odds", "Standard", "kind:rock"],
        ["goldfish", "Standard", "--games", "5", "--jobs", "1"],
        ["goldfish", "Standard", "--log"],
        ["analyse", "hands"],
    ],
)
def test_every_result_prints_the_settings(janken, command):
    options = ("--set", "hand=5", "--set", "levels=2,3,3,3,3")
    assert "(hand=7)" in janken(*command).err
    result = janken(*command, *options, "--json")
    assert "(hand=5)" in result.err
    assert "levels=2,3,3,3,3" in result.json["notes"][0]


def test_a_battle_by_names(janken):
    sides = ("--set", "you=Lv.3 Rock + Forge, void, Divine", "--set", "opponent=s1 p2 r5")
    result = janken("analyse", "battle", *sides, "--json").json
    assert result["opponent"]["special"] == "Trinity"
    assert (result["you"]["hp"], result["opponent"]["hp"]) == (60 - 3 - 5, 60 - 6 - 6)


@pytest.mark.parametrize("format", ["text", "csv", "json"])
def test_an_edited_deck_comes_back_from_a_file(janken, tmp_path, format):
    path = tmp_path / f"deck.{format}"
    janken("deck", "copy", "Standard", "Short")
    janken("deck", "remove", "Short", "DARK")
    janken("deck", "export", "Short", "--to", format, "--output", path)
    result = janken("check", path, "--json")
    (problem,) = result.json["problems"]
    assert (result.code, problem["rule"], problem["cards"]) == (1, "composition", ["DARK"])
