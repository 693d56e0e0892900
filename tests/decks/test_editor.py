import pytest
from textual.events import Key

from deckbuilder.model.views import Report
from deckbuilder.services import decks
from deckbuilder.services.decks import edits
from deckbuilder.services.play import simulations
from tests.collection.helpers import card, own
from tests.tui.driving import LARGE, SMALL, playing

SUNRISE = "Practice Sunrise"


def held(workspace, id, name=SUNRISE):
    return {e.zone: e.count for e in decks.saved(workspace, name).entries if e.printing.id == id}


@pytest.mark.parametrize("size", [SMALL, LARGE])
async def test_each_edit_is_saved_and_judged_at_once(workspace, size):
    async with playing(workspace, size=size) as player:
        assert "Legal · tournament" in player.text
        assert "Cards 51/50-60 Seeker 1/1 ULTRA 2/3 MEGA 1/3" in player.words
        await player.type("Lv.1 Emberwren")
        await player.press("enter", "enter")
        assert held(workspace, "DEMO-7") == {"main": 4}
        assert "Not legal: 1 problem" in player.text
        assert "Cards 52/50-60" in player.text
        await player.press("right")
        assert "0-9 Count" in player.lines[-1]
        assert player.lines[-1].rstrip().endswith("? More" if size == SMALL else "p Play")
        assert "▸− 4 + F Lv.1 Emberwren !" in player.words
        assert "✗ The deck has 4 Lv.1 Emberwren" in player.words
        await player.click("x Remove")
        assert "Legal · tournament" in player.text


async def test_editing_by_mouse(workspace):
    async with playing(workspace) as player:
        await player.click("+", after="Lv.1 Bastiox")
        await player.click("Bastiox", times=2, after="▸")
        await player.click("−", after="Lv.2 Anchorse")
        assert (held(workspace, "DEMO-8"), held(workspace, "DEMO-6")) == ({"main": 2}, {})
        assert "x discard it" in player.text  # The whole legend, even at 80x24.
        await player.click("Card▾")
        await player.click("Maybeboard: in or out")
        assert held(workspace, "DEMO-6") == {"maybe": 1}
        await player.click("Deck: Practice")
        assert "Maybeboard (1)" in player.text


async def test_version_maybeboard_tags_grouping_format_and_notes(workspace):
    async with playing(workspace, size=LARGE) as player:
        await player.press("down", "v")
        assert (held(workspace, "DEMO-1"), held(workspace, "DEMO-4")) == ({}, {"main": 3})
        await player.press("right", "b", "t")
        await player.type("early, [b]rocks")
        await player.press("enter", "ctrl+g", "end", "enter", "N")
        await player.type("Keep [/i] a Faith.")
        await player.press("ctrl+s", "F", "down", "enter")
        assert held(workspace, "DEMO-4") == {"main": 2, "maybe": 1}
        for shown in ("early (2)", "[b]rocks (2)", "Untagged (48)", "Keep [/i] a Faith.", "casual"):
            assert shown in player.text


async def test_undo_redo_and_the_theme_survive_a_restart(workspace):
    async with playing(workspace) as player:
        await player.press("down", "d", "home", "enter", "left", "a", "a", "u", "ctrl+t")
    async with playing(workspace) as player:
        assert not player.app.current_theme.dark
        assert "Deck: Practice Meadow" in player.text
        await player.press("ctrl+y")
        assert held(workspace, "DEMO-1", "Practice Meadow") == {"main": 2}
        await player.press("down", "u", "u", "u")
        assert held(workspace, "DEMO-1", "Practice Meadow") == {}
        assert player.messages[-1] == "Practice Meadow has nothing to undo."


async def test_the_first_card_starts_a_deck(workspace):
    for deck in decks.all_decks(workspace):
        decks.delete(workspace, deck)
    async with playing(workspace) as player:
        await player.press("down", "g")
        assert player.messages[0].startswith("No deck is open.")
        await player.press("enter", "enter")
        assert held(workspace, "DEMO-1", "My deck") == {"main": 1}
        assert "No clock until the size is legal" in player.text


async def test_the_clock_says_what_an_edit_did(workspace, monkeypatch):
    clocks = {51: 8.0, 52: 7.5, 53: 7.6, 50: 7.0}

    def goldfish(workspace, deck, options, games, *rest):
        clock = clocks[deck.size] if games == 100 else 20
        return Report("", data={"clock": clock, "clock_ci95": [clock - 0.1, clock + 0.1]})

    monkeypatch.setattr("deckbuilder.tui.decks.clock.BATCHES", (10, 100))
    monkeypatch.setattr(simulations, "goldfish", goldfish)
    async with playing(workspace) as player:
        assert "Clock 8.00 ±0.10 turns" in player.text
        await player.press("down", "a")
        assert "Clock 7.50 ±0.10 turns ▼ 0.50 faster" in player.words
        await player.press("a")
        assert "Clock 7.60 ±0.10 turns ≈ was 7.50" in player.words
        await player.press("0")
        assert "No clock until the size is legal" in player.text
        await player.press("2")
        assert "Clock 7.00 ±0.10 turns ▼ 0.60 faster" in player.words
        await player.press("F", "down", "enter")
        assert "Clock 7.00" in player.text
        assert "was" not in player.text


async def test_a_deck_is_built_in_few_keys(workspace, monkeypatch):
    def mine():
        return {e.printing.id: e.count for e in decks.saved(workspace, "My deck").entries}

    monkeypatch.setattr("deckbuilder.tui.decks.editing._SECOND_DIGIT", 60)
    async with playing(workspace) as player:
        await player.press("down", "n", "enter")
        await player.type("3 Clay Lamp")
        await player.press("enter")
        assert (mine(), player.app.focused.value) == ({"DEMO-51": 3}, "")
        await player.type("Hope")
        await player.press("enter", "8")
        assert mine()["DEMO-56"] == 8
        await player.press("slash")
        await player.type("Faith")
        await player.press("enter", "1", "2", "slash")
        await player.type("Lv.2 Pebblit")
        await player.press("enter", "1", "2", "*", "*")
        line = {"DEMO-1": 2, "DEMO-2": 3, "DEMO-3": 2}
        assert mine() == {"DEMO-51": 3, "DEMO-56": 8, "DEMO-55": 12, **line}
        await player.press("right", "0")
        assert "DEMO-2" not in mine()


async def test_another_programs_changes_appear(workspace, animo):
    async with playing(workspace) as player:
        animo("deck", "add", SUNRISE, "Faith", "--count", "4")
        await player.poll()
        assert "Cards 55/50-60" in player.text
        await player.press("down", "s")
        animo("deck", "delete", SUNRISE)
        await player.poll()
        assert player.messages == ["Practice Sunrise has been deleted."]
        assert "Deck: Practice Meadow" in player.text


async def test_owned_copies_show_only_with_a_collection(workspace):
    async with playing(workspace, size=LARGE) as player:
        assert "Own" not in player.text
        own(workspace, "DEMO-1", 2)
        await player.poll()
        assert "49 missing" in player.text
        assert "Lv.1 Pebblit F 3 DEMO-1 !2" in player.words
        await player.click("Own▾")
        await player.click("Owned", after="│     ")
        assert [p.id for p in player.screen.search.rows.items] == ["DEMO-1"]


async def test_names_are_never_markup_or_escapes(workspace):
    name = "[/b] [red]Mine"
    deck = decks.rename(workspace, decks.saved(workspace, SUNRISE), name)
    edits.describe(workspace, deck, notes="\x1b[2Jgone")
    edits.add(workspace, deck, card(workspace, "DEMO-1"))
    async with playing(workspace, size=LARGE) as player:
        assert "\\x1b[2Jgone" in player.text
        await player.press("down")
        for key in "dh!sgoU":
            await player.press(key)
            assert name in player.text
            assert "\x1b" not in player.text
            await player.press("escape")


async def test_another_page_has_the_palette_and_passes_on_a_resize(workspace):
    async with playing(workspace) as player:
        await player.press("down", "s")
        offered = {c.title: c for c in player.app.get_system_commands(player.screen)}
        assert {"Your collection", "Verses", "Play a game", "Compare and tune"} <= set(offered)
        assert "Add a copy" not in offered
        await player.press("ctrl+p")
        await player.type("draw odds")
        await player.press("down", "enter")
        assert "Draw odds: Practice Sunrise" in player.text
        assert len(player.app.screen_stack) == 3
        await player.pilot.resize_terminal(*LARGE)
        await player.until(lambda: len(player.lines) == LARGE[1])
        await player.click("‹ Back")
        assert "At a glance" in player.text


async def test_every_page_opens_and_closes(workspace):
    pages = {"c": "Collection", "k": SUNRISE, "T": SUNRISE, "B": "Build"}
    async with playing(workspace) as player:
        await player.press("down")
        for key, heading in pages.items():
            await player.press(key)
            assert "‹ Back" in player.lines[0]
            assert heading.lower() in player.lines[0].lower()
            await player.click("‹ Back")
        await player.choose("Your own cards")
        assert "own cards" in player.lines[0]
        await player.press("escape")
        await player.choose("Card text that is simulated")
        assert player.screen.query_one("ReportView").report.data["not_played"] == []


async def test_keys_typed_ahead_of_the_screen_go_where_they_were_meant(workspace):
    async with playing(workspace) as player:
        for key in ("down", "slash", *"basq", "backspace", *"tiox", "enter", "enter"):
            player.app.post_message(
                Key(key, {"slash": "/"}.get(key, key if len(key) == 1 else None))
            )
        await player.settle()
        assert player.screen.search.box.value == "bastiox"
        assert held(workspace, "DEMO-8") == {"main": 1}


async def test_no_color_leaves_only_greys_and_loses_no_meaning(workspace, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with playing(workspace) as player:
        await player.press("down", "x", "x")
        assert "Cards 49/50-60!" in player.text
        assert "▸F Lv.1 Pebblit" in player.text
        styles = [s.style for strip in player.screen._compositor.render_strips() for s in strip]
        colours = {
            c.triplet for style in styles if style for c in (style.color, style.bgcolor) if c
        }
        assert len(colours) > 2
        assert all(len(set(colour)) == 1 for colour in colours)
