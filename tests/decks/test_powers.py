"""Advice on the mix of powers."""

from collections import Counter
from types import SimpleNamespace

import pytest

from deckbuilder.analysis.power_mix import better_mix
from deckbuilder.analysis.workers import Workers
from deckbuilder.model.game import PowerDemand
from deckbuilder.model.simulation import Watch
from deckbuilder.services import decks
from deckbuilder.services.decks import edits, powers
from tests.collection.helpers import card
from tests.tui.driving import LARGE, playing

SUNRISE, HOPE, LOVE = "Practice Sunrise", "DEMO-56", "DEMO-57"
CARDS = {name: SimpleNamespace(name=name) for name in ("Faith", "Hope", "Love")}


def best_for(turns, faith=3, hope=8):
    """With a made-up game, in which `turns(hope, game)` is each game's clock."""
    tuner = SimpleNamespace(
        lineup=lambda plan: plan,
        with_lineup=lambda plan, lineup: lineup,
        clocks=lambda plan, seed, games: bytes(turns(plan.count(CARDS["Hope"]), g) for g in games),
    )
    demand = {
        "Faith": PowerDemand(0, faith, faith),
        "Hope": PowerDemand(41, hope, hope),
        "Love": PowerDemand(0, 0, 0),
    }
    plan = (CARDS["Faith"],) * faith + (CARDS["Hope"],) * hope
    return better_mix(tuner, plan, demand, CARDS, 400, Workers(1), Watch())


def test_the_games_choose_the_mix_and_not_the_printed_costs():
    mix = best_for(lambda hope, game: 7 + 2 * abs(hope - 10) + game % 3)
    assert (mix.shift, mix.gain.mean) == ((("Faith", "Hope"),) * 2, 4)


def test_a_gain_that_fresh_games_do_not_bear_out_is_not_advised():
    assert best_for(lambda hope, game: 8) is None
    assert best_for(lambda hope, game: 8 if game < 100 else 20 - hope) is None


@pytest.fixture
def lopsided(workspace):
    """The practice deck needs Faith and Hope. Its five Hope become Love, which it never needs."""
    deck = decks.saved(workspace, SUNRISE)
    edits.remove_named(workspace, deck, HOPE, 5)
    return edits.add(workspace, deck, card(workspace, LOVE), 5)


def love_and_hope(workspace):
    held = Counter(p.id for p in decks.saved(workspace, SUNRISE).copies())
    return held[LOVE], held[HOPE]


@pytest.mark.simulates
def test_check_advises_and_the_change_can_be_applied(workspace, animo, lopsided, monkeypatch):
    monkeypatch.setattr(powers, "GAMES", 100)
    monkeypatch.setattr(powers, "engine_build", lambda: "compiled")
    checked = animo("check", SUNRISE, "--json")
    (advice,) = (each for each in checked.json["advice"] if each["rule"] == "power-mix")
    assert (checked.code, "to pay 0 Love" in advice["message"]) == (0, True)
    result = animo("deck", "powers", SUNRISE, "--apply", "--jobs", "1", "--json").json
    assert result["advice"]["gain_ci95"][0] > 0
    love, hope = love_and_hope(workspace)
    assert (love < 5, hope > 0, decks.saved(workspace, SUNRISE).size) == (True, True, 51)


def test_without_the_compiled_engine_check_plays_no_games(animo, lopsided, monkeypatch):
    monkeypatch.setattr(powers, "engine_build", lambda: "python")
    monkeypatch.delattr(powers, "advise")
    found = animo("check", SUNRISE, "--json").json["advice"]
    (advice,) = (each for each in found if each["rule"] == "power-load")
    assert advice["cards"] == ["Love", "Hope"]
    assert "to pay 0 Love" in advice["message"]
    assert "deck powers" in animo("check", SUNRISE).out


def test_no_games_are_played_for_a_deck_of_the_wrong_size(animo, lopsided):
    animo("deck", "remove", SUNRISE, "Faith", "--count", "6")
    assert "mix of powers" not in animo("check", SUNRISE).out
    assert "Bring it to 50-60" in animo("deck", "powers", SUNRISE).err


def test_no_starter_makes_check_wait_for_games(real_workspace):
    assert not any(
        powers.looks_lopsided(real_workspace, d) for d in decks.all_decks(real_workspace)
    )


@pytest.mark.simulates
async def test_the_editor_offers_the_swap_and_one_key_makes_it(workspace, lopsided, monkeypatch):
    monkeypatch.setattr(powers, "GAMES", 100)
    async with playing(workspace, size=LARGE) as player:
        assert "→ Swap" in player.words
        monkeypatch.setattr(powers, "GAMES", 0)
        await player.press("down", "A")
        assert love_and_hope(workspace)[0] < 5
        assert "→ Swap" not in player.words
        await player.press("u")
        assert love_and_hope(workspace) == (5, 0)
