import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from deckbuilder.services import decks
from deckbuilder.services.opening import open_workspace
from tests.real_data import shared
from tests.tui.driving import playing

HEADER = "Name\tSet\tNumber\tCardType\tLevel\tPowerKind\tVirtueScoreOrSinnieDefense\tActivationCost"
CARDS = f"{HEADER}\nMoppet 1\tT\t1\tVirtuous\t1\tHope\t4\tH\n"


@pytest.fixture
def empty(tmp_path):
    with open_workspace(tmp_path / "new.db") as workspace:
        yield workspace


async def test_the_practice_set_keeps_nothing_and_can_be_left(empty):
    async with playing(empty) as player:
        assert "There are no Animo cards here yet" in player.text
        await player.click("Open the practice set")
        await player.press("down", "a", "g")
        assert "Practice: nothing is kept" in player.lines[0]
        assert "Goldfish: Practice Sunrise" in player.lines[0]
        assert "Clock" in player.text
        await player.press("escape", "m")
        assert "Download" not in player.text
        await player.click("Leave the practice set")
        assert "There are no Animo cards here yet" in player.text
        assert "nothing is kept" not in player.text
    assert (empty.catalogue.stored, decks.names(empty)) == ((), {})


async def test_downloading_from_a_local_server(empty, tmp_path, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        base = f"http://127.0.0.1:{server.server_port}"
        (tmp_path / "cards.txt").write_text(CARDS, encoding="utf-8")
        listing = f"Animo\t01-01-27\nplugins/Animo/sets/carddata.txt\t{base}/cards.txt\t1\n"
        (tmp_path / "updatelist.txt").write_text(listing, encoding="utf-8")
        async with playing(empty) as player:
            await player.press("enter")
            await player.type(f"{base}/absent.txt")
            await player.press("enter")
            assert "404" in player.messages[0]
            await player.click("Download the cards")
            await player.type(f"{base}/updatelist.txt")
            await player.press("enter")
            assert "▸H Lv.1 Moppet" in player.text
            await player.press("z")
            assert "No card matches." in player.text
        server.shutdown()


async def test_bad_rows_are_left_out_only_when_the_player_agrees(empty, tmp_path):
    (tmp_path / "cards.txt").write_text(CARDS + "Odd\tT\t2\tGadget\t\t\t\t\n", encoding="utf-8")
    async with playing(empty) as player:
        await player.click("Import a folder")
        await player.click("cards.txt")
        await player.click("Use this")
        assert "1 row of the card data cannot be read" in player.text
        assert not empty.catalogue.stored
        await player.click("Import the rest")
        assert "1 printing under 1 name" in player.text
        await player.click("Close")
        assert "Lv.1 Moppet" in player.text


async def test_the_real_cards_and_a_starter_deck(empty):
    folder = shared("data/animo")
    async with playing(empty) as player:
        await player.click("Import a folder")
        await player.type(str(folder))
        await player.press("enter")
        assert "421 printings under 300 names" in player.text + player.messages[-1]
        await player.press("down", "d")
        await player.click("RLD Percy Starter", times=2)
        assert "Legal · tournament" in player.text
        assert "Cards 54/50-60" in player.text
