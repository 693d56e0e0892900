import re

import pytest
from textual.events import Paste

from deckbuilder.services import cards
from deckbuilder.services.cards import pictures
from deckbuilder.services.opening import open_workspace
from tests.card_data.plugins import ROWS, animo_row, write_plugin
from tests.tui.driving import LARGE, SMALL, playing


def listed(player):
    return [printing.name for printing in player.screen.search.rows.items]


async def test_results_and_the_card_follow_each_key(workspace):
    async with playing(workspace) as player:
        assert "64 cards" in player.text
        await player.press(*"kitefn 2")
        assert listed(player)[0] == "Lv.2 Kitefin"
        assert "H Virtuous · Hope" in player.text
        assert "Points 10" in player.words
        assert "▸ Lv.2 Kitefin" in player.text  # Its place in the growth line.


async def test_a_half_typed_query_keeps_the_results_and_points_at_the_fault(workspace):
    async with playing(workspace) as player:
        await player.type("is:mega")
        await player.type("is:mega (kind")
        await player.type("is:mega (cost<")
        assert listed(player) == ["Grudgeon MEGA", "Braggoat MEGA+"]
        assert "A bracket is not closed" in player.text
        line = player.screen.search.box.render_line(0)
        assert "".join(s.text for s in line if s.style and s.style.underline) == "(cost<"


async def test_tab_completes_a_field_and_a_click_a_value(workspace):
    async with playing(workspace) as player:
        await player.press("k", "i", "n", "tab")
        assert player.screen.search.box.value == "kind:"
        await player.click("equipment", after="Tab:")
        assert listed(player) == ["Shepherd's Crook", "Clay Lamp"]
        await player.press("tab")
        assert player.app.focused is player.screen.search.rows


async def test_filters_and_sorting_by_mouse_alone(workspace):
    async with playing(workspace, size=LARGE) as player:
        await player.click("Level▾")
        await player.click("is:mega")
        assert listed(player) == ["Grudgeon MEGA", "Braggoat MEGA+"]
        assert player.screen.search.box.value == "is:mega "
        await player.click("Sort▾")
        await player.click("Name", after="│   ")
        assert listed(player) == ["Braggoat MEGA+", "Grudgeon MEGA"]
        await player.press(*"gru")
        assert listed(player) == ["Grudgeon MEGA"]
        await player.type("type:hope")
        assert "Hope▾  Level▾" in player.text
        await player.press("down", "escape")
        assert len(listed(player)) == 64


@pytest.mark.parametrize("size", [SMALL, (120, 36)])
async def test_a_version_is_one_row_with_its_set_its_cost_and_all_its_copies(tmp_path, run, size):
    reprint = animo_row("Thistlet 1", 7, Set="BB")
    rows = [*ROWS, reprint, animo_row("Thistlet 1", 8, cost="HU", Set="BB")]
    db = ("--db", tmp_path / "a.db")
    run(*db, "cards", "import", write_plugin(tmp_path / "p", rows))
    run(*db, "collection", "add", "AA-1")
    run(*db, "collection", "add", "BB-7", "--count", 2)
    table = run(*db, "search", "Lv.1 Thistlet").out.splitlines()
    assert [(row[:4], row.endswith("BB-7")) for row in table[1:]] == [
        ("AA-1", True),
        ("BB-8", False),
    ]
    with open_workspace(tmp_path / "a.db") as workspace:
        async with playing(workspace, size=size) as player:
            await player.type("Lv.1 Thistlet")
            assert re.search(r"Lv.1 Thistlet F (4 )?AA\S* 3 − 2 \+", player.words)
            assert re.search(r"Lv.1 Thistlet HU (4 )?BB\S* · \+", player.words)
            assert "F Faith H Hope U any" in player.text


@pytest.mark.parametrize(
    ("typed", "split"),
    [
        ("3 kitefin", (3, "kitefin")),
        ("12x faith", (12, "faith")),
        ("kitefin 2", (None, "kitefin 2")),
    ],
)
def test_a_count_before_a_name(workspace, typed, split):
    assert cards.Finder(workspace).split_count(typed) == split


def test_the_number_of_a_bible_book_is_no_count(workspace):
    verse = next(
        v for p in workspace.catalogue.printings if (v := p.details["verse"])[:1].isdigit()
    )
    assert cards.Finder(workspace).split_count(verse) == (None, verse)


async def test_help_lists_the_focused_panels_fields_and_keys(workspace):
    async with playing(workspace, size=LARGE) as player:
        await player.press("f1")
        assert all(field.name in player.text for field in cards.Finder(workspace).fields)
        await player.press("escape", "down", "right", "?")
        assert "Every change is saved at once" in player.text
        assert "v Version" in player.words
        assert "z Zone" not in player.words  # Animo has one zone.


async def test_a_list_pasted_into_the_search_box_is_offered_as_a_deck(workspace):
    async with playing(workspace) as player:
        player.app.post_message(Paste("3 Faith\r2 Hope\r"))
        await player.settle()
        assert "Paste a deck list" in player.text
        assert "5 cards." in player.text


@pytest.mark.parametrize("browser", ["firefox", "lynx"])
async def test_one_key_opens_the_picture(workspace, monkeypatch, browser):
    opened = []

    class Browser:
        name = browser

        def open(self, url):
            opened.append(url)
            return True

    monkeypatch.setattr("webbrowser.get", Browser)
    async with playing(workspace) as player:
        await player.press("down", "I")
        assert player.messages == ["There is no picture of Lv.1 Pebblit."]
        monkeypatch.setattr(pictures, "address", lambda _, p: f"http://127.0.0.1/{p.id}.jpg")
        await player.press("I")
        if browser == "firefox":
            assert opened == ["http://127.0.0.1/DEMO-1.jpg"]
        else:
            assert not opened
            assert player.messages[-1].endswith("The picture is at http://127.0.0.1/DEMO-1.jpg")
