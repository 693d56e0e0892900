"""The playtest table's page, played by keyboard and by mouse."""

import threading
from dataclasses import replace

import pytest

from deckbuilder.model.deck import Deck, Entry
from deckbuilder.model.simulation import PlayOptions
from deckbuilder.services import decks
from deckbuilder.services.decks import edits
from deckbuilder.services.play import playtests, simulations
from deckbuilder.tui.play.table.screen import PlaytestScreen
from tests.tui.driving import LARGE, SMALL, playing

BOTH_SIZES = pytest.mark.parametrize("size", [SMALL, LARGE])


@pytest.fixture(autouse=True)
def seeds_count_up(monkeypatch):
    fresh = iter(range(101, 200))
    monkeypatch.setattr(simulations, "chosen_seed", lambda s: next(fresh) if s is None else s)


def saved(workspace, counts, name="Mine"):
    entries = (Entry(workspace.catalogue.by_id(id), n, "main") for id, n in counts.items())
    return decks.save_new(workspace, Deck(name, "casual").plus(entries), "Made")


@pytest.fixture
def lambs(workspace):
    """Barnaby and Wanderlambs, which are worth 3 for one of any power."""
    return saved(workspace, {"DEMO-54": 1, "DEMO-35": 30})


@pytest.fixture
def sunrise(workspace):
    return decks.saved(workspace, "Practice Sunrise")


def rows(player):
    return [row.text.plain for row in player.screen.query_one("Moves RowList").items]


async def by_keys(player, start):
    await player.press(
        str(1 + next(n for n, row in enumerate(rows(player)) if row.startswith(start)))
    )


async def by_mouse(player, start):
    number = 1 + next(n for n, row in enumerate(rows(player)) if row.startswith(start))
    await player.click(f"{number} {start}")


@pytest.mark.parametrize(("size", "choose"), [(SMALL, by_keys), (LARGE, by_mouse)])
async def test_a_game_is_played_to_the_win(workspace, monkeypatch, size, choose):
    """A Wanderlamb made worth 30 scores once a turn with Barnaby's power: 60 in two turns."""
    deck = saved(workspace, {"DEMO-54": 1, "DEMO-35": 30})
    lamb = deck.entries[1].printing
    strong = replace(lamb, version="strong", details={**lamb.details, "points": 30})
    deck = replace(deck, entries=(deck.entries[0], Entry(strong, 30, "main")))
    monkeypatch.setattr(decks, "by_key", lambda workspace, key: deck)
    async with playing(workspace, PlaytestScreen(deck), size) as player:
        for turn, ending in ((1, "and score 30"), (2, "and win")):
            assert f"Turn {turn}, setup  Score {30 * (turn - 1)}/60" in player.text
            await choose(player, "Play Lv.1 Wanderlamb")
            await choose(player, "Activate Lv.1 Wanderlamb with Barnaby")
            await choose(player, f"End the turn {ending}")
        assert "You won on turn 2, with 60 points!" in player.text
        await choose(player, "Take back the last move")
        assert rows(player) == ["End the turn and win"]
        await player.press("e")
        await choose(player, "Play this deal again")
        assert "Turn 1, setup  Score 0/60" in player.text
        assert "Seed 101" in player.text


async def test_the_first_move_each_time_plays_a_game_to_its_end(workspace):
    deck = saved(workspace, {f"DEMO-{number}": 1 for number in (1, 2, 10, 15, 47, 50, 53, 55, 56)})
    async with playing(workspace, PlaytestScreen(deck)) as player:
        while "game over" not in player.text:
            await player.press("enter")
        assert "Your deck ran out" in player.text
        await player.press("e", "h", "enter")
        assert "Seed 102" in player.text


@BOTH_SIZES
async def test_every_zone_and_every_card_in_hand_is_in_view(workspace, sunrise, size):
    hand = simulations.hand(workspace, sunrise, PlayOptions(), 101).cards
    async with playing(workspace, PlaytestScreen(sunrise), size) as player:
        board = player.screen.query_one("Board").region
        text = "\n".join(player.lines[board.y : board.bottom])
        for words in ("Small group", "Tabitha", "Power pool", "Discard pile 0 cards"):
            assert words in text
        assert f"{sunrise.size - 1 - 5} cards" in text
        assert all(card.name in text for card in hand)


async def test_deals_seeds_undo_and_redo(workspace, sunrise):
    async with playing(workspace, PlaytestScreen(sunrise)) as player:
        first = player.text
        await player.press("u")
        assert player.messages == ["There is nothing to undo."]
        await player.press("e")
        second_turn = player.text
        await player.press("n")
        assert "Seed 102" in player.text
        await player.press("u")
        assert player.text == second_turn
        await player.press("u")
        assert player.text == first
        await player.press("r")
        assert player.text == second_turn
        await player.click("Seed 101")
        await player.type("-1")
        await player.press("enter")
        assert "A seed is a whole number" in player.text
        await player.type("101")
        await player.press("enter")
        assert player.text == first


async def test_an_effect_is_resolved_through_a_prompt(workspace):
    deck = saved(workspace, {"DEMO-10": 20})
    async with playing(workspace, PlaytestScreen(deck)) as player:
        await player.press("enter", "e")
        assert player.messages == ["Answer the question first."]
        assert [row.split(":")[0] for row in rows(player)] == ["Yes", "No"]
        await player.press("1")
        assert "14 cards" in player.text
        await player.press("u", "2")
        assert "15 cards" in player.text


async def test_discards_stay_open_until_they_are_closed(workspace):
    deck = saved(workspace, {f"DEMO-{number}": 1 for number in range(55, 60)})
    async with playing(workspace, PlaytestScreen(deck)) as player:
        await by_keys(player, "Discard… 5 choices")
        await by_keys(player, "Love")
        await by_keys(player, "Hope")
        assert sorted(rows(player)) == ["Faith", "Holy Spirit", "Wisdom", "‹ All moves"]
        await player.press("escape")
        assert "End the turn" in rows(player)
        await player.click("2 cards", after="Discard pile")
        assert "1 H Hope" in player.text
        assert "1 L Love" in player.text


@BOTH_SIZES
async def test_a_card_on_the_table_gives_its_moves(workspace, lambs, size):
    own_moves = ["Play Lv.1 Wanderlamb", "Discard Lv.1 Wanderlamb", "‹ All moves"]
    async with playing(workspace, PlaytestScreen(lambs), size) as player:
        await player.click("Barnaby")
        assert player.messages == ["Barnaby has no move just now."]
        assert "Truth Seeker" in player.text
        await player.click("Lv.1 Wanderlamb")
        assert rows(player) == own_moves
        await player.press("escape")
        player.screen.query_one("Board").focus()
        await player.press("up", "enter")
        assert rows(player) != own_moves
        await player.press("down", "right", "enter")
        assert rows(player) == own_moves
        await player.press("enter")
        assert "(new)" in player.text or " new" in player.text


async def test_pointing_at_a_move_shows_its_card(workspace):
    deck = saved(workspace, {f"DEMO-{number}": 1 for number in (47, 55, 56, 57, 58)})
    async with playing(workspace, PlaytestScreen(deck)) as player:
        assert "Exodus 16" not in player.text
        y = next(y for y, line in enumerate(player.lines) if "Play Morning Manna" in line)
        await player.pilot.hover(offset=(8, y))
        await player.settle()
        assert "Exodus 16" in player.text


async def test_a_hint_points_at_a_move_and_makes_none(workspace):
    deck = saved(workspace, {"DEMO-54": 1, "DEMO-35": 5})
    async with playing(workspace, PlaytestScreen(deck)) as player:
        await player.press("end", "h")
        chosen = player.screen.query_one("Moves RowList").current.text.plain
        assert f"Hint: {chosen}" in player.text
        assert player.screen.position.choices == ()


async def test_a_slow_hint_blocks_nothing_and_is_dropped_by_a_move(workspace, lambs, monkeypatch):
    release = threading.Event()
    monkeypatch.setattr(playtests, "hint", lambda position, workers: release.wait(20) and 1)
    async with playing(workspace, PlaytestScreen(lambs)) as player:
        await player.press("h", wait=False)
        while not player.screen.query_one("JobBar").running:
            await player.pilot.pause(0)
        await player.press("e")
        release.set()
        await player.settle()
        assert "Turn 2" in player.text
        assert "Hint:" not in player.text


async def test_going_second_against_another_deck(workspace, lambs):
    rival = saved(workspace, {"DEMO-38": 9}, "Grudges")
    async with playing(workspace, PlaytestScreen(lambs)) as player:
        await player.press("o")
        assert "Policy" not in player.text
        await player.click("Go first")
        await player.click("Go second")
        player.screen.query_one("#against").value = rival.key
        await player.press("ctrl+s")
        assert "Seed 101" in player.text
        assert any(row.startswith("Use Barnaby") for row in rows(player))
        await player.press("e")
        assert "Sinnie      X Grudgeon 8" in player.text
        assert "Sinnies 0/6" in player.text
        await player.press("l")
        assert "no other consequences" in player.text


async def test_leaving_a_game_in_progress_asks_first(workspace, lambs):
    async with playing(workspace, page := PlaytestScreen(lambs)) as player:
        await player.press("e", "escape")
        assert "Its seed is 101" in player.text
        await player.press("escape")
        assert player.screen is page
        await player.press("escape", "enter")
        assert page not in player.app.screen_stack


async def test_an_edit_elsewhere_waits_for_the_next_deal(workspace, lambs):
    async with playing(workspace, PlaytestScreen(lambs)) as player:
        edits.remove(workspace, lambs, lambs.entries[1], 10)
        await player.poll()
        assert "25 cards" in player.text
        await player.press("n")
        assert "15 cards" in player.text


async def test_an_empty_deck_is_a_message(workspace):
    deck = saved(workspace, {}, "[red]None[/]")
    async with playing(workspace, page := PlaytestScreen(deck)) as player:
        assert player.messages == ["[red]None[/] has no cards to draw."]
        assert page not in player.app.screen_stack
