"""Restoring in the interface, and the interface while another program holds the database."""

import sys
from contextlib import closing

import pytest

from database import files
from deckbuilder.services import decks
from deckbuilder.tui.collection.screen import CollectionScreen
from tests.collection.helpers import FAITH, own, places
from tests.storage.contents import at_schema_one
from tests.tui.driving import playing


async def test_a_backup_is_restored_and_the_restore_undone(workspace, practice_db, tmp_path):
    old = at_schema_one(practice_db, tmp_path / "old.db")
    own(workspace, FAITH, 3)
    async with playing(workspace) as player:
        await player.choose("Restore a backup…")
        await player.click("Another file")
        await player.type(str(old))
        await player.press("enter")
        assert "has 2 decks and 0 cards" in player.words
        await player.press("ctrl+s")
        assert places(workspace) == {}
        await player.choose("Restore a backup…")
        assert "Before a restore 2 decks and 3 cards" in player.words
        await player.press("enter", "ctrl+s")
        await player.choose("Your collection")
        assert "3 cards, 1 unique" in player.text


@pytest.mark.parametrize("hold", ["BEGIN IMMEDIATE", "BEGIN EXCLUSIVE"])
async def test_browsing_goes_on_and_a_change_waits_its_turn(workspace, practice_db, hold):
    own(workspace, FAITH, 3)
    async with playing(workspace, CollectionScreen()) as player:
        with closing(files.connect(practice_db)) as rival:

            async def waits_then(copies):
                assert "Another program is saving" in player.text
                rival.execute("ROLLBACK")
                await player.until(lambda: copies in player.text)
                await player.settle()
                rival.execute(hold)

            rival.execute(hold)
            await player.poll()
            await player.press("ctrl+t", "3", "1")
            assert "3 cards, 1 unique" in player.text
            await player.press("plus", "escape")  # Cancelled.
            await player.press("plus")
            await waits_then("4 cards, 1 unique")
            await player.press("delete", "2", "enter")  # A dialog's change.
            await waits_then("2 cards, 1 unique")
        assert player.messages == []
    assert places(workspace) == {(FAITH, "Unsorted"): 2}


@pytest.mark.parametrize("answer", [True, False])
def test_the_interface_offers_a_backup_of_a_damaged_database(
    animo, practice_db, monkeypatch, answer
):
    opened = []
    animo("deck", "list")
    practice_db.write_bytes(b"")
    monkeypatch.setattr("deckbuilder.tui.start.run", lambda ws: opened.extend(decks.names(ws)))
    monkeypatch.setattr("typer.confirm", lambda *args, **kwargs: answer)
    for stream in (sys.stdin, sys.stdout):
        monkeypatch.setattr(type(stream), "isatty", lambda self: True, raising=False)
    result = animo()
    assert "has 2 decks and 0 cards" in result.err
    assert (result.code, len(opened)) == ((0, 2) if answer else (2, 0))
