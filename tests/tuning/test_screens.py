import threading

import pytest

from deckbuilder.analysis.tuning.search import Search
from deckbuilder.services import decks
from deckbuilder.services.collection import wishlist
from deckbuilder.services.decks import verdicts
from deckbuilder.services.tuning import budgets, field
from deckbuilder.tui.tuning.build import BuildScreen
from deckbuilder.tui.tuning.field import FieldScreen
from deckbuilder.tui.tuning.screen import TuningScreen
from tests.tui.driving import LARGE, playing
from tests.tuning.helpers import MEADOW, SUNRISE, changed, names, own_deck


@pytest.fixture(autouse=True)
def quick(monkeypatch, planted):
    planted({"Lv.1 Packmule": 1, "Lv.1 Anchorse": -1, "Quiet Hour": 0.5})
    for name in ("TUNE", "BUILD", "UPGRADES"):
        monkeypatch.setattr(budgets, name, 3000)
    for name, number in (("WORTH", 200), ("COMPARISON", 100), ("MATCHUP", 100), ("SWAPS", 2)):
        monkeypatch.setattr(budgets, name, number)
    monkeypatch.setattr("deckbuilder.tui.decks.clock.BATCHES", (3,))
    monkeypatch.setattr("secrets.randbelow", lambda bound: 1)


def page(workspace):
    return TuningScreen(decks.saved(workspace, SUNRISE))


async def test_the_ticked_swaps_are_accepted_and_the_earlier_state_can_be_compared(workspace):
    before = decks.saved(workspace, SUNRISE)
    async with playing(workspace, page(workspace)) as player:
        await player.press("A", "g")
        assert "Lv.1 Packmule" in player.text
        assert "A accepts those ticked" in player.words
        assert decks.saved(workspace, SUNRISE) == before
        await player.press("down", "space")
        assert player.text.count("[✓]") == 1
        await player.press("A")
        (came_in,) = (names(decks.saved(workspace, SUNRISE)) - names(before)).elements()
        assert came_in in ("Lv.1 Packmule", "Quiet Hour")
        assert "Made the ticked swaps" in player.text
        await player.press("5", "g")
        assert "does worst against" in player.words
        await player.press("2", "g", "end", "enter")
        assert f"{SUNRISE}@1" in player.text
        assert "No difference" not in player.text
        assert "Games won" in player.text


async def test_pins_and_saving_as_a_new_deck(workspace):
    async with playing(workspace, page(workspace), LARGE) as player:
        await player.press("ctrl+o", "space", "space")
        await player.click("Lv.1 Anchorse")
        assert ["Lv.1 Anchorse" in line for line in player.lines if "[✓]" in line] == [True]
        await player.press("ctrl+s", "g", "escape")
        assert "is not saved" in player.text
        await player.press("escape", "ctrl+s", "enter")
    saved = names(decks.saved(workspace, f"{SUNRISE} (tuned)"))
    assert (saved["Lv.1 Anchorse"], saved["Lv.1 Packmule"]) == (2, 2)
    assert "Lv.1 Packmule" not in names(decks.saved(workspace, SUNRISE))


@pytest.mark.parametrize("way", ["key", "button"])
async def test_stopping_shows_the_best_so_far(workspace, monkeypatch, way):
    found, go_on = threading.Event(), threading.Event()
    hunches, shown = Search.hunches, []

    def pause_once_it_is_shown(self, swaps):
        if "Packmule" in str(shown[-1:]):
            found.set()
            go_on.wait(30)
        shown.append(hunches(self, swaps))
        return shown[-1]

    monkeypatch.setattr(Search, "hunches", pause_once_it_is_shown)
    monkeypatch.setattr(budgets, "TUNE", 20_000)
    async with playing(workspace, page(workspace)) as player:
        await player.press("g", wait=False)
        await player.until(lambda: found.is_set() and "In: Lv.1 Packmule" in player.text)
        if way == "key":
            await player.press("escape", wait=False)
        else:
            await player.pilot.click("TunePane SearchBar Button")
        go_on.set()
        await player.settle()
        assert "Stopped early" in player.text
        await player.press("A")
    assert names(decks.saved(workspace, SUNRISE))["Lv.1 Packmule"]


async def test_options_are_checked_and_used(workspace):
    async with playing(workspace, page(workspace), LARGE) as player:
        await player.press("3")
        await player.click("Options…")
        await player.type("5")
        await player.press("enter")
        assert "Give 100 to" in player.text
        await player.type("150")
        await player.press("tab")
        await player.type("77")
        await player.press("enter", "g")
        assert "One fewer" in player.text
        await player.press("end")
        await player.until(lambda: "seed 77" in player.text)
        changed(workspace, SUNRISE, {"Faith": 1})
        await player.poll()
        assert "One fewer" not in player.text


async def test_one_key_wishes_for_a_card(workspace):
    changed(workspace, SUNRISE, {"Faith": -5, "Hope": -3, "Lv.3 Hugglehog": 3})
    async with playing(workspace, page(workspace)) as player:
        await player.press("4", "g", "w")
        [wish] = wishlist.wishes(workspace)
        assert f"Get {wish.printing.name}" in player.text


async def test_a_deck_is_built_around_the_cards_chosen_and_opened(workspace):
    async with playing(workspace) as player:
        await player.app.push_screen(BuildScreen(None))
        await player.settle()
        await player.press("ctrl+o", "down", "enter", "a")
        await player.type("Lv.1 Porchpup")
        await player.press("enter", "g")
        assert len(decks.names(workspace)) == 2
        await player.click("Accept")
        deck = decks.saved(workspace, "Barnaby's deck")
        assert player.screen.deck == deck
    assert names(deck)["Lv.1 Porchpup"] == 3
    assert verdicts.check(workspace, deck).legal


async def test_finishing_a_deck_and_an_empty_collection(workspace):
    part = changed(workspace, SUNRISE, {"Faith": -6, "Hope": -5})
    async with playing(workspace, BuildScreen(part)) as player:
        await player.click("Only my cards")
        await player.press("g")
        assert "You are short of 1 Truth Seeker" in player.text
        await player.click("Only my cards")
        await player.click("Finish")
        await player.press("g", "A")
    finished = decks.saved(workspace, SUNRISE)
    assert names(finished) > names(part)
    assert verdicts.check(workspace, finished).legal


async def test_several_decks_are_built_from_the_collection(workspace):
    own_deck(workspace, SUNRISE)
    own_deck(workspace, MEADOW)
    async with playing(workspace, BuildScreen(None)) as player:
        player.screen.query("NumberBox")[1].value = "2"
        await player.press("g")
        assert "Shoebox 2" in player.text
        await player.press("A")
    assert {"Shoebox 1", "Shoebox 2"} < set(decks.names(workspace).values())


async def test_the_field_is_edited_played_and_bred(workspace):
    def members():
        return [(deck.name, weight) for deck, weight in field.members(workspace)]

    async with playing(workspace, FieldScreen()) as player:
        await player.press("x", "E")
        await player.type("lots")
        await player.press("enter")
        assert "not a number" in player.text
        await player.type("3")
        await player.press("enter", "a", "enter")
        assert members() == [(MEADOW, 3), (SUNRISE, 1)]
        assert "75%" in player.text
        await player.press("g")
        assert "Overall" in player.text
        await player.press("B")
        assert members() == [(MEADOW, 3), (SUNRISE, 1)]
        await player.press("A")
        assert members()[:2] == [("Bred 1", 1), ("Bred 2", 1)]
        await player.press("R", "enter")
        assert members() == [(SUNRISE, 1), (MEADOW, 1)]
