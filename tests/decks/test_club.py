"""Club night, the sheet of a sleeved deck, and who has which deck."""

import pytest

from deckbuilder.services import decks
from deckbuilder.services.decks import edits, exporting
from tests.collection.helpers import FAITH, PEBBLIT, PROMO, card, make_deck, own, with_promo
from tests.decks.helpers import pages, printed
from tests.tui.driving import playing

SUNRISE = "Practice Sunrise"


@pytest.fixture
def folder(workspace, tmp_path):
    (folder := tmp_path / "club").mkdir()
    legal = exporting.render(workspace, decks.saved(workspace, SUNRISE), "text")[0]
    (folder / "Zoë.txt").write_bytes("Player: Zoë\n".encode() + legal)
    (folder / "abe.txt").write_text("4 Clay Lamp\n1 Zzyzx")
    (folder / "broken.dek").write_text("<deck><superzone>")
    (folder / ".DS_Store").write_bytes(b"\0")
    (folder / "old").mkdir()
    (folder / "bans.toml").write_text('[[entry]]\ncard = "Faith"\nstatus = "banned"')
    return folder


def test_one_bad_file_does_not_stop_the_rest(animo, folder):
    result = animo("check", folder, "--json")
    abe, broken, zoe = result.json
    assert (result.code, abe["file"], abe["legal"], abe["size"]) == (1, "abe.txt", False, 4)
    assert {"size", "copies", "unknown-card"} <= {problem["rule"] for problem in abe["problems"]}
    assert (set(broken), "not well-formed" in broken["error"]) == ({"file", "error"}, True)
    assert (zoe["legal"], zoe["size"], zoe["problems"], zoe["advice"]) == (True, 51, [], [])
    assert "Passed over bans.toml and old." in result.err
    assert "3 lists: 1 legal, 1 not legal, 1 unreadable" in animo("check", folder).out
    assert len(animo("deck", "list", "--json").json) == 2


def test_the_format_and_ban_list_apply_to_every_list(animo, folder):
    rules = ("--format", "casual", "--banlist", folder / "bans.toml")
    zoe = animo("check", folder, *rules, "--json").json[-1]
    assert (zoe["format"], [problem["rule"] for problem in zoe["problems"]]) == (
        "casual",
        ["banned"],
    )
    assert animo("check", folder, "--format", "blitz").code == 2
    assert animo("check", folder / "old").code == 2


def test_one_pdf_has_each_sheet_and_is_not_taken_for_a_list(animo, folder):
    file = folder / "sheets.pdf"
    animo("check", folder, "--output", file, "--event", "Spring league")
    abe, zoe = (" ".join(page.extract_text().split()) for page in pages(file.read_bytes()))
    assert all(words in abe for words in ("abe.txt", "NOT LEGAL", "Spring league"))
    assert ("PLAYER Zoë" in zoe, "NOT LEGAL" in zoe) == (True, False)
    assert animo("check", folder, "--output", file).code == 2
    (folder / "abe.txt").unlink()
    (folder / "broken.dek").unlink()
    assert animo("check", folder).code == 0


async def test_club_night_on_screen(workspace, folder, tmp_path):
    async with playing(workspace) as player:
        await player.press("down", "Y")
        await player.type(str(folder))
        await player.press("enter")
        assert "abe.txt 4 Not legal" in player.words
        assert "Zoë.txt 51 Legal" in player.words
        await player.press("e")
        await player.type("Final")
        await player.press("enter", "enter")
        assert len(pages((tmp_path / "Final sheets.pdf").read_bytes())) == 2
        await player.click("Ban list…")
        await player.type(str(folder / "bans.toml"))
        await player.press("enter")
        assert "Zoë.txt 51 Not legal" in player.words


@pytest.fixture
def sleeved(workspace, animo):
    """Its list names PEBBLIT, and its sleeves hold the promo."""
    with_promo(workspace)
    own(workspace, PROMO, 2)
    own(workspace, FAITH, 1)
    deck = make_deck(workspace, "Mine", {PEBBLIT: 2})
    assert animo("deck", "sleeve", "Mine").code == 0
    return deck


def test_the_sheet_lists_what_is_in_the_sleeves_or_nothing(workspace, animo, sleeved, tmp_path):
    file = tmp_path / "sheet.pdf"
    edits.add(workspace, sleeved, card(workspace, FAITH))
    refused = animo("deck", "export", "Mine", "--output", file)
    assert (refused.code, file.exists()) == (2, False)
    assert f"Put in 1 Faith [{FAITH}]" in refused.err
    animo("deck", "sleeve", "Mine")
    animo("deck", "set", "Mine", "--owner", "Sam")
    assert animo("deck", "export", "Mine", "--output", file).code == 0
    assert f"2 Lv.1 Pebblit {PROMO}" in printed(file.read_bytes())
    assert "PLAYER Sam" in printed(file.read_bytes())


async def test_the_swaps_come_before_the_sheet_on_screen(workspace, sleeved):
    edits.add(workspace, sleeved, card(workspace, FAITH))
    async with playing(workspace) as player:
        await player.press("down", "d", "home")
        assert "Mine 3 no needs swaps 0" in player.words
        await player.press("e")
        await player.click("deck sheet")
        assert "Put in 1 Faith" in player.text
        await player.click("Update the sleeves")
        assert type(player.screen).__module__.startswith("deckbuilder.tui.collection")


def test_the_list_of_decks_says_whose_each_is_and_what_it_lacks(animo, sleeved, tmp_path):
    animo("deck", "new", "Hers", "--owner", "Ada")
    animo("deck", "add", "Hers", FAITH, "--count", "3")
    animo("deck", "set", "Mine", "--owner", "ADA")
    hers, mine = animo("deck", "list", "--json").json[:2]
    assert (hers["owner"], hers["sleeved"], hers["missing"]) == ("Ada", False, 2)
    assert (mine["owner"], mine["sleeved"], mine["missing"]) == ("Ada", True, 0)
    (file := tmp_path / "Hers.txt").write_text("1 Faith")
    animo("deck", "import", file, "--replace")
    assert "Hers Ada 1 tournament no no 0" in " ".join(animo("deck", "list").out.split())


def test_someone_with_no_owners_or_collection_sees_neither(animo):
    assert animo("deck", "list").out.split()[:4] == ["Deck", "Cards", "Format", "Legal"]
