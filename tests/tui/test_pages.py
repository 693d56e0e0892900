import threading
from datetime import date
from math import comb

import pytest
from textual.widgets import Input

from deckbuilder.services import decks
from deckbuilder.services.decks import edits
from deckbuilder.services.opening import open_workspace
from deckbuilder.services.play import simulations
from deckbuilder.tui.decks.history import HistoryPage
from deckbuilder.tui.decks.statistics import StatisticsPage
from deckbuilder.tui.play.goldfish import GoldfishPage
from deckbuilder.tui.play.odds import OddsPage
from tests.collection.helpers import card
from tests.tui.driving import LARGE, playing

SUNRISE = "Practice Sunrise"


async def test_history_shows_compares_and_restores(workspace):
    deck = decks.saved(workspace, SUNRISE)
    edits.add(workspace, deck, card(workspace, "DEMO-8"), 2)
    deck = edits.add(workspace, deck, card(workspace, "DEMO-55"))
    async with playing(workspace, HistoryPage(deck), LARGE) as player:
        assert "What changed" in player.text
        assert "+1 Faith DEMO-55 6 → 7" in player.words
        await player.press("space", "end")
        await player.until(lambda: "Since the deck of" in player.text)
        assert "-2 Lv.1 Bastiox DEMO-8 2 → 0" in player.words
        await player.click("Restore this state")
        assert decks.saved(workspace, SUNRISE).size == 51
        assert "Restored revision 1 51 now" in player.words


async def test_decks_are_renamed_copied_compared_deleted_and_restored(workspace):
    async with playing(workspace) as player:
        await player.press("down", "d", "f2")
        await player.type("practice meadow")
        await player.press("enter")
        assert 'A deck called "Practice Meadow" already exists.' in player.text
        assert "--replace" not in player.text
        await player.type("Dawn")
        await player.press("enter", "D", "enter")
        assert "To turn Dawn into Practice Meadow" in player.text
        assert "-6 Faith" in player.text
        await player.press("escape", "x", "enter")
        assert list(decks.names(workspace).values()) == ["Practice Meadow"]
        await player.click("Deleted decks")
        await player.press("enter", "C", "enter")
        assert "Deck: Dawn 2" in player.text
        assert decks.saved(workspace, "Dawn 2").entries == decks.saved(workspace, "Dawn").entries


async def test_statistics(workspace):
    async with playing(workspace, StatisticsPage(decks.saved(workspace, SUNRISE)), LARGE) as player:
        for title in ("Cost curve", "Points by cost", "Power wanted", "Growth lines", "Scripture"):
            assert title in player.text
        assert "Virtuous 26" in " ".join(player.text.replace("■", "").split())


async def test_odds_of_a_combination(workspace):
    """Without the Truth Seeker there are 50 cards, with 6 Faith and 3 Lv.1 Emberwren."""

    def none_of(copies, drawn=5):
        return comb(50 - copies, drawn) / comb(50, drawn)

    async with playing(workspace, OddsPage(decks.saved(workspace, SUNRISE))) as player:
        await player.type("Faith")
        alone = f"{1 - none_of(6):.2%}"
        assert alone in player.text
        await player.click("And another…")
        await player.type("kind:")
        assert "needs a value" in player.text
        assert alone in player.text
        await player.press("ctrl+o")
        player.screen.query_one("RowList").move_to_first(lambda o: o.label == "Lv.1 Emberwren")
        await player.press("enter")
        assert f"{1 - none_of(6) - none_of(3) + none_of(9):.2%}" in player.text
        player.screen.query_one("#drawn").value = "7"
        await player.settle()
        assert f"{1 - none_of(6, 7) - none_of(3, 7) + none_of(9, 7):.2%}" in player.text


@pytest.mark.simulates
async def test_goldfish_agrees_with_the_command_line(workspace, animo):
    said = animo("goldfish", SUNRISE, "--games", 20, "--seed", 7, "--second", "--json").json
    async with playing(workspace, GoldfishPage(decks.saved(workspace, SUNRISE)), LARGE) as player:
        player.screen.query_one("#seed").value = "7"
        await player.press("o", "tab", "enter", "down", "enter", "ctrl+s")
        assert f"Clock {said['clock']:.2f} turns" in player.text
        assert "Goes second" in player.words
        assert "Winning turn" in player.text
        await player.press("l")
        assert "The first game of seed 7" in player.text


@pytest.mark.simulates
async def test_goldfish_shows_progress_and_can_be_cancelled(workspace, monkeypatch):
    pressed, stopped = threading.Event(), threading.Event()

    def endless(*arguments):
        watch = arguments[-1]
        watch.step(1, 4)
        pressed.wait(30)
        if watch.cancelled():
            stopped.set()
        watch.step(2, 4)

    async with playing(workspace, GoldfishPage(decks.saved(workspace, SUNRISE))) as player:
        before = player.screen.query_one("ReportView").report
        monkeypatch.setattr(simulations, "goldfish", endless)
        await player.press("g", wait=False)
        await player.until(lambda: "25%" in player.text and "Cancel" in player.text)
        await player.click("Cancel")
        pressed.set()
        assert stopped.wait(30)
        assert "Cancel" not in player.text
        assert player.screen.query_one("ReportView").report is before


async def test_a_ban_holds_from_its_day_and_a_hostile_list_is_refused(
    workspace, tmp_path, monkeypatch
):
    class Today(date):
        today = staticmethod(lambda: date(2027, 2, 28))

    for module in ("services.decks.banlists", "tui.base_app"):
        monkeypatch.setattr(f"deckbuilder.{module}.date", Today)
    seeker = next(p.name for p in decks.saved(workspace, SUNRISE).copies() if "seeker" in p.kind)
    entry = '[[entry]]\ncard = "{}"\nstatus = "banned"\nfrom = 2027-03-01\n'.format
    (tmp_path / "club.toml").write_text(f'name = "Club"\n{entry("Gleaning")}{entry(seeker)}')
    (tmp_path / "dots.toml").write_text("a." * 100_000 + "a = 1")
    async with playing(workspace) as player:
        await player.choose("Ban list")
        await player.press("i")
        await player.click("dots.toml")
        assert "dotted" in player.text
        await player.press("shift+tab")
        await player.type(str(tmp_path / "club.toml"))
        await player.press("enter")
        assert "Gleaning" in player.text
        await player.press("escape")
        assert "Legal · tournament" in player.text
        Today.today = lambda: date(2027, 3, 1)
        await player.poll()
        await player.click("Not legal: 2 problems")
        assert "Gleaning is banned by Club" in player.text
        assert f"{seeker} is banned by Club" in player.text


async def test_another_game_has_its_own_zones_hand_and_analyses():
    with open_workspace(None) as workspace:
        async with playing(workspace) as player:
            await player.type("type:hope")
            await player.press("down", "G", "down", "enter")
            assert "Ani-Mayhem cards" in player.text
            assert not player.messages
            assert "Party 4/4" in player.text
            assert "Clock " in player.text
            await player.press("down", "right", "z")
            assert "Party 3/4!" in player.text
            assert "Extra Characters 1/4" in player.text
            await player.press("p")
            assert len(player.screen.query_one("RowList").items) == 7
            await player.press("escape", "m", "left")
            assert "Build a deck for me" not in player.text
            await player.click("Analyse: scavenging")
            assert "Practice: nothing is kept" in player.lines[0]
            assert player.screen.query_one("ReportView").report.tables


async def test_an_analysis_asks_for_what_it_needs():
    with open_workspace(None, "janken") as workspace:
        async with playing(workspace) as player:
            await player.press("down", "m", "left", "end", "enter")
            await player.type("R1 R1 P1")
            await player.press("enter")
            assert 'needs "opponent"' in player.text
            await player.press("E")
            assert player.screen.query(Input).first().value == "R1 R1 P1"
            await player.press("tab")
            await player.type("S1 P2 P1")
            await player.press("enter")
            assert "Lv.1 Scissors" in player.text
