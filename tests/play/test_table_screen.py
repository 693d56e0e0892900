"""Whole games through the screen."""

import random
from dataclasses import replace

import pytest

from deckbuilder.model.playtest import PERSON
from deckbuilder.services import saved_games
from deckbuilder.services.play import table
from deckbuilder.tui.play.table.recite import Recite
from deckbuilder.tui.play.table.screen import PACE_SETTING, PACES, TablePage
from importers import bible
from tests.play.tables import (
    GRUDGEON,
    HUGGLEHOG,
    LAMB,
    TABITHA,
    choose,
    deck_of,
    on_the_engine,
    secret_names,
    short_decks,
)
from tests.tui.driving import LARGE, SMALL, playing

EAGERNESS = {"End": 1, "Discard": 1, "‹": 1, "Why": 0, "Add": 30, "Play": 12, "Activate": 20}


@pytest.fixture(autouse=True)
def no_waiting(workspace, monkeypatch):
    monkeypatch.setitem(PACES, "Quick", 0)
    workspace.set_setting(PACE_SETTING, "At once")


def rows(player):
    return [row.text.plain for row in player.screen.query_one("Moves RowList").items]


async def pick(player, start):
    await player.press(str(1 + next(n for n, r in enumerate(rows(player)) if r.startswith(start))))


@pytest.mark.simulates
@pytest.mark.parametrize(
    ("opponents", "size"),
    [
        ((), LARGE),
        ((PERSON,), (120, 36)),
        (("easy", "default"), SMALL),
        (("default", "easy", "default"), SMALL),
    ],
)
async def test_random_input_plays_a_whole_game(workspace, opponents, size):
    chance = random.Random(len(opponents))
    sitting = table.deal(workspace, short_decks(workspace, len(opponents) + 1), opponents, seed=5)
    async with playing(workspace, TablePage(sitting), size) as player:
        while not sitting.over:
            secrets = secret_names(on_the_engine(sitting.game.deal, sitting.moves), sitting.viewer)
            text = player.text
            assert not [name for name in secrets if name in text]
            if isinstance(player.screen, Recite):
                await player.click(chance.choice(["I knew it", "I forgot it"]))
            elif sitting.policy:
                await player.settle()
            elif chance.random() < 0.04:
                await player.press("u", "r")
            else:
                listed = rows(player)[:9]
                eager = [EAGERNESS.get(row.split()[0].rstrip("…"), 4) for row in listed]
                [number] = chance.choices(range(1, len(listed) + 1), eager)
                row = f"{number} {listed[number - 1][:12]}"
                clicks = chance.random() < 0.2 and row in text
                await (player.click(row) if clicks else player.press(str(number)))
        game = on_the_engine(sitting.game.deal, sitting.moves)
        assert sitting.view.winner == (None if game.winner < 0 else game.winner)
        assert "game over" in player.text
        assert f"Score {game.seats[sitting.viewer].score}/60" in player.words
    assert saved_games.load(workspace, sitting.game.name).moves == sitting.moves


async def test_from_the_deck_list_to_a_game_that_is_left_and_resumed(workspace):
    async with playing(workspace) as player:
        await player.press("down", "d", "p", "enter")
        await player.until(lambda: player.screen.sitting.view.options)
        sitting = player.screen.sitting
        assert [seat.player for seat in sitting.seats] == [PERSON, "default"]
        await player.press("full_stop")
        await player.until(lambda: sitting.view.options)
        await player.press("escape", "p")
        assert "Unfinished: Practice" in player.text
        await player.press("enter")
        assert player.screen.sitting.view == sitting.view
        assert sitting.view.log[-2].strip()[:20] in player.words
        await player.press("n", "escape")
        assert player.screen.sitting.moves == sitting.moves


async def test_the_verse_is_asked_for(workspace, monkeypatch):
    ours, theirs = deck_of(workspace, {HUGGLEHOG: 20}), deck_of(workspace, {GRUDGEON: 20}, "Rival")
    sitting = table.deal(workspace, [ours, theirs], [PERSON], first=0)
    for start in ("Play", "End", "Confront", "End"):
        sitting.take_keyboard()
        choose(sitting, start)
    async with playing(workspace, TablePage(sitting)) as player:
        assert "Pass the keyboard to the player of Mine" in player.words
        await player.press("enter")
        await pick(player, "Weaken Grudgeon by reciting Romans 12:10")
        await player.press("enter")
        assert ("Is this what you said?" if bible.installed() else "not installed") in player.text
        await player.press("escape")
        await pick(player, "Weaken")
        await player.type("In love of the brothers be tenderly affectionate to one another")
        await player.press("enter")
        assert ("Well remembered!" in player.text) == bible.installed()
        await player.press("enter")
        assert "Grudgeon ★4 (weakened)" in player.text

        monkeypatch.setattr(bible, "installed", lambda: False)
        await player.press("u")
        await pick(player, "Weaken")
        await player.press("a", "enter")
        await player.click("I forgot it")
        await pick(player, "Why not")
        assert "Grudgeon. It cannot be weakened: you may try one verse a turn." in player.words


@pytest.mark.simulates
async def test_a_hint_a_lesson_and_a_replay(workspace):
    ours = deck_of(workspace, {TABITHA: 1, LAMB: 40}, worth=30)
    sitting = table.deal(workspace, [ours, replace(ours, name="Rival")], ["default"], first=0)
    for start in ("Play", "Activate", "End", "Play"):
        choose(sitting, start)
    async with playing(workspace, TablePage(sitting)) as player:
        await player.press("H")
        assert "← hint" in player.text
        await player.press("full_stop")
        await player.until(lambda: sitting.over)
        await player.settle()
        await pick(player, "See where")
        assert "Turn 2: the chance to win fell from about 100% to 0%" in player.words
        await player.press("escape")
        await pick(player, "Watch it again")
        await player.press("right_square_bracket", "right_square_bracket")
        assert player.screen.sitting.moves == sitting.moves[:2]
        await pick(player, "Next turn")
        assert player.screen.sitting.moves == sitting.moves[:3]
        await pick(player, "Watch")
        await player.until(lambda: "Rival won on turn 2" in player.words)
