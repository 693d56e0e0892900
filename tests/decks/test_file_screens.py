import json

import pyperclip
import pytest

from deckbuilder.services import decks
from deckbuilder.services.decks import exporting
from tests.decks.helpers import printed
from tests.tui.driving import playing

SUNRISE = "Practice Sunrise"


def counts(deck):
    return {entry.printing.name: entry.count for entry in deck.entries}


async def test_a_pasted_list_keeps_its_unknown_lines_until_they_are_corrected(workspace):
    async with playing(workspace) as player:
        await player.press("down", "P")
        await player.type("3 Faith\n2 Zzyzx\n1 Qwerty")
        assert "3 cards, and 2 lines not recognised." in player.text
        await player.click("Save as a new deck")
        assert "? Zzyzx" in player.text
        await player.press("enter")
        await player.type("Gleaning")
        await player.press("enter", "x")
        deck = decks.saved(workspace, "Pasted deck")
        assert (counts(deck), deck.unknown) == ({"Faith": 3, "Gleaning": 2}, ())
        await player.press("P")
        await player.type("1 Faith")
        await player.click("Save as a new deck")
        assert "already exists" in player.text
        await player.click("Add to the open deck")
        assert counts(decks.saved(workspace, "Pasted deck"))["Faith"] == 4


async def test_a_deck_goes_out_to_a_file_and_comes_back(workspace, tmp_path):
    (tmp_path / "Practice Sunrise.txt").write_text("precious", encoding="utf-8")
    (tmp_path / "junk.txt").write_bytes(b"\x00\x01\x02")
    async with playing(workspace) as player:
        await player.press("down", "e")
        await player.click("Plain text")
        await player.press("enter")
        assert "Save again to replace it" in player.text
        assert (tmp_path / "Practice Sunrise.txt").read_text(encoding="utf-8") == "precious"
        await player.press("enter", "i")
        await player.click("junk.txt")
        assert len(decks.names(workspace)) == 2
        assert "binary" in player.messages[-1]
        await player.press("i")
        await player.click("Practice Sunrise.txt")
        await player.press("enter")
        copy = decks.saved(workspace, "Practice Sunrise 2")
        assert counts(copy) == counts(decks.saved(workspace, SUNRISE))


async def test_every_format_is_offered_and_pdfs_ask_for_their_paper(workspace, tmp_path):
    async with playing(workspace) as player:
        await player.press("down", "e")
        assert all(format.title in player.text for format in exporting.FORMATS.values())
        await player.click("JSON")
        await player.press("enter", "e")
        assert json.loads((tmp_path / "Practice Sunrise.json").read_bytes())["size"] == 51
        await player.click("deck sheet")
        await player.type("Zoë")
        await player.click("US Letter")
        await player.click("A4")
        await player.press("ctrl+s", "enter")
        assert "PLAYER Zoë" in printed((tmp_path / "Practice Sunrise.pdf").read_bytes())
        assert b"595.2756 841.8898" in (tmp_path / "Practice Sunrise.pdf").read_bytes()
        await player.choose("Verses")
        assert "Psalm 62:2" in str(player.screen.query_one("#verses").content)
        await player.press("e", "enter", "enter")
        assert (tmp_path / "Practice Sunrise verses.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize("has_tool", [True, False])
async def test_copy_as_text(workspace, monkeypatch, has_tool):
    copied = []

    def copy(text):
        if not has_tool:
            raise pyperclip.PyperclipException
        copied.append(text)

    monkeypatch.setattr(pyperclip, "copy", copy)
    async with playing(workspace) as player:
        await player.press("down", "y")
        assert "6 Faith" in player.app.clipboard
        assert copied == [player.app.clipboard] * has_tool
        assert ("export it as plain text" in player.messages[0]) != has_tool


async def test_a_backup_can_be_opened(workspace, tmp_path, run):
    async with playing(workspace) as player:
        await player.choose("Back up everything…")
        await player.type(str(tmp_path / "spare.db"))
        await player.press("enter")
    assert len(run("--db", tmp_path / "spare.db", "deck", "list", "--json").json) == 2
