import pytest
from textual.events import Paste

from deckbuilder.services import cards
from tests.tui.driving import LARGE, playing


def listed(player):
    return [printing.name for printing in player.screen.search.rows.items]


async def test_results_and_the_card_follow_each_key(workspace):
    async with playing(workspace) as player:
        assert "60 cards" in player.text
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
        await player.click("MEGA", after="│     ")
        assert listed(player) == ["Grudgeon MEGA", "Braggoat MEGA+"]
        await player.click("Sort▾")
        await player.click("Name", after="│   ")
        assert listed(player) == ["Braggoat MEGA+", "Grudgeon MEGA"]
        await player.type("grudgeon")
        assert listed(player) == ["Grudgeon MEGA"]
        await player.press("down", "escape")
        assert len(listed(player)) == 60


async def test_help_lists_the_focused_panels_fields_and_keys(workspace):
    async with playing(workspace, size=LARGE) as player:
        await player.press("f1")
        assert all(field.name in player.text for field in cards.search_fields(workspace))
        await player.press("escape", "down", "right", "?")
        assert "Every change is saved at once" in player.text
        assert "v Next version" in player.words
        assert "next zone" not in player.text  # Animo has one zone.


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
        await player.press("down", "i")
        assert player.messages == ["There is no picture of Lv.1 Pebblit."]
        monkeypatch.setattr(cards, "image_url", lambda _, p: f"http://127.0.0.1/{p.id}.jpg")
        await player.press("i")
        if browser == "firefox":
            assert opened == ["http://127.0.0.1/DEMO-1.jpg"]
        else:
            assert not opened
            assert player.messages[-1].endswith("The picture is at http://127.0.0.1/DEMO-1.jpg")
