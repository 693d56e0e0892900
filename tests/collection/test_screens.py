import pytest

from deckbuilder.services import decks
from deckbuilder.services.collection import sleeves, wishlist
from deckbuilder.services.owned import stock
from deckbuilder.tui.collection.deck import DeckCopiesScreen
from deckbuilder.tui.collection.entry import QuickEntryScreen
from deckbuilder.tui.collection.screen import CollectionScreen
from tests.collection.helpers import (
    ANCHORSE,
    FAITH,
    OTHER_PEBBLIT,
    PEBBLIT,
    SINNIE,
    make_deck,
    own,
    places,
)
from tests.tui.driving import LARGE, SMALL, playing

ODD = 'Faith & "Hope" <1> [/b]'


async def test_an_empty_collection_says_how_to_start_and_no_key_breaks_it(workspace):
    async with playing(workspace, CollectionScreen()) as player:
        assert "q a stack of cards" in player.text
        await player.press(*"WxMEL@+", "space", "enter", *"4Ax-56R7", "enter", "u")
        assert player.messages == ["The collection has nothing to undo."]


async def test_adding_moving_editing_removing_and_undoing(workspace):
    async with playing(workspace, CollectionScreen()) as player:
        await player.press("a")
        await player.type(ANCHORSE)
        await player.press("enter")
        await player.type("none")
        await player.press("enter")
        assert "must be a whole number" in player.text
        await player.type("3")
        await player.press("enter", "plus", "enter", "M")
        await player.type(ODD)
        await player.press("tab", "1", "enter")
        assert places(workspace) == {(ANCHORSE, "Unsorted"): 3, (ANCHORSE, ODD): 1}
        assert ODD in player.text
        await player.press("E", "tab", "tab", "tab", "2", "enter")
        assert "4 cards, 1 unique, 6.00 paid" in player.text
        await player.press("x", "2", "enter")
        assert stock.total(stock.all_holdings(workspace)) == 2
        await player.press("u")
        assert "Undid change 5" in player.text
        assert stock.total(stock.all_holdings(workspace)) == 4


async def test_rows_are_sorted_ticked_and_changed_together(workspace, tmp_path):
    own(workspace, PEBBLIT, 2, location="Tin", finish="foil", note="Gift")
    own(workspace, ANCHORSE, 1, location="Tin")
    own(workspace, FAITH, 6, location="Box")
    sleeves.sleeve(workspace, make_deck(workspace, "One", {FAITH: 1}))

    def held(*details):
        every = stock.all_holdings(workspace)
        return [(h.printing.id, h.copies, *(getattr(h, d) for d in details)) for h in every]

    async with playing(workspace, CollectionScreen()) as player:
        assert "Owner" not in player.text
        await player.click("Qty")
        await player.press("S", "enter")
        assert "▼Qty" in player.text
        await player.press("space", "space", "@", *"Mia", "enter")
        assert held("owner") == [
            (PEBBLIT, 2, "Mia"),
            (ANCHORSE, 1, ""),
            (FAITH, 1, ""),
            (FAITH, 5, "Mia"),
        ]
        await player.press("ctrl+a")
        assert player.text.count("[✓]") == 4
        await player.press("E", "tab", "enter", "down", "enter", "ctrl+s")
        assert held("finish", "condition", "note")[:2] == [
            (PEBBLIT, 2, "foil", "lightly-played", "Gift"),
            (ANCHORSE, 1, "normal", "lightly-played", ""),
        ]
        await player.press("ctrl+a", "x")
        assert "Remove 8 cards" in player.text
        assert "leaves out 1 copy" in player.words
        await player.press("ctrl+s", "u", "f")
        await player.click("Mia's cards")
        assert "7 cards, 2 unique" in player.text
        await player.press("ctrl+a", "L", *"Jo", "enter", "6")
        assert "7 cards out" in player.text
        await player.press("ctrl+a", "R")
        assert "Put back in Box (5 cards)" in player.text
        await player.press("escape", "5", "o", "1", "enter")
        assert "5 cards, 2 unique. You keep 1 of each" in player.text
        await player.press("3", "space")
        assert stock.not_for_decks(workspace) == {"box"}


async def test_a_pull_list_is_ticked_off_and_printed(workspace, tmp_path):
    own(workspace, PEBBLIT, 2, location="Tin")
    own(workspace, FAITH, 1, location="Box")
    deck = make_deck(workspace, "Trio", {PEBBLIT: 2, FAITH: 1})
    async with playing(workspace, DeckCopiesScreen(deck)) as player:
        await player.press("e", "end", "enter")
        await player.type(str(file := tmp_path / "pull.csv"))
        await player.press("enter")
        assert [line.rpartition(",")[2] for line in file.read_text().splitlines()[1:]] == [
            "Pull from Box",
            "Pull from Tin",
        ]
        await player.press("space", "space", "k")
        assert "Sleeved Trio (3 cards)" in player.text
        assert isinstance(player.screen, DeckCopiesScreen)


async def test_search_and_places_find_copies(workspace):
    own(workspace, PEBBLIT, 2, location=ODD)
    own(workspace, FAITH, 5, location="Tin")
    async with playing(workspace, CollectionScreen()) as player:
        await player.press("slash")
        await player.type("locaton:tin")
        assert "Did you mean location" in player.text
        await player.type("location:tin")
        assert "5 cards, 1 unique" in player.text
        await player.press("escape", "3", "enter")
        assert "2 cards, 1 unique" in player.text
        await player.press("3", "M")
        await player.type("tin")
        await player.press("enter")
        assert places(workspace) == {(PEBBLIT, "Tin"): 2, (FAITH, "Tin"): 5}


async def test_a_sleeved_row_is_refused_and_where_accounts_for_it(workspace):
    own(workspace, PEBBLIT, 2, location="Tin")
    deck = make_deck(workspace, "Pair", {PEBBLIT: 2})
    sleeves.sleeve(workspace, deck)
    async with playing(workspace, CollectionScreen()) as player:
        await player.press("minus")
        assert "is sleeved in Pair" in player.messages[0]
        decks.delete(workspace, deck)
        await player.poll()
        await player.press("W")
        assert "Deck: Pair (deleted)  from Tin" in player.text
        await player.press("escape", "3", "down", "enter")
        assert "its list is deleted" in player.text
        await player.press("K", "enter")
        assert "Put back in Tin (2 cards)" in player.text
        assert places(workspace) == {(PEBBLIT, "Tin"): 2}


async def test_quick_entry(workspace):
    async with playing(workspace, QuickEntryScreen()) as player:
        await player.press(*"5/64", "enter")
        assert places(workspace) == {(ANCHORSE, "Unsorted"): 1}
        await player.press("minus")
        await player.click("Unsorted")
        await player.press("T", "i", "n", "enter", *"anc")
        assert "▸Lv.1 Anchorse" in player.text
        await player.press("enter", "plus", *"peblit", "enter")
        assert "Which Lv.1 Pebblit?" in player.text
        await player.press("down", "enter")
        assert places(workspace)[OTHER_PEBBLIT, "Tin"] == 1
        await player.press("minus", "9", "9", "enter")
        assert "DEMO has no card 99" in player.text
        await player.press("1", "enter")
        assert "Added 1 Lv.1 Pebblit" in player.text
        await player.press("minus")
        assert "Entered: 2 cards" in player.text
        await player.press("question_mark")
        assert "three copies" in player.text
        await player.press("escape")
        await player.type("finish foil")
        await player.press("enter", "1", "enter")
    assert [
        (h.printing.id, h.copies, h.finish, h.location) for h in stock.all_holdings(workspace)
    ] == [
        (PEBBLIT, 1, "foil", "Tin"),
        (ANCHORSE, 2, "normal", "Tin"),
    ]


async def test_a_whole_deck_is_added_and_undone_from_the_log(workspace):
    make_deck(workspace, "A pair", {PEBBLIT: 2, FAITH: 1})
    async with playing(workspace, CollectionScreen()) as player:
        await player.click("Add a deck")
        await player.press("enter", "T", "i", "n", "enter")
        assert places(workspace) == {(PEBBLIT, "Tin"): 2, (FAITH, "Tin"): 1}
        await player.press("7", "enter")
        assert places(workspace) == {}
        await player.press("enter")
        assert "Redid change 1" in player.text


@pytest.mark.parametrize("size", [SMALL, LARGE])
async def test_the_binder_is_walked_with_keys_and_clicks(workspace, size):
    async with playing(workspace, CollectionScreen(), size) as player:
        await player.press("2", "right", "down", "plus")
        assert places(workspace) == {(ANCHORSE, "Unsorted"): 1}
        assert "1/64 (1%)" in player.text
        assert " 5 ◐1" in player.text
        assert ("Points" in player.text) == (size == LARGE)
        await player.click("38 ·")
        await player.press("plus", "plus")
        assert "38 ●2" in player.text
        await player.press("5")
        assert SINNIE in player.text
        assert ANCHORSE not in player.text


async def test_the_wishlist_is_filled_and_crossed_off(workspace):
    make_deck(workspace, "A pair", {PEBBLIT: 2, FAITH: 1})
    async with playing(workspace, CollectionScreen()) as player:
        await player.press("4", "w")
        await player.click("A pair")
        assert "Wished for 3 cards for A pair" in player.text
        await player.press("A", "enter")
        assert places(workspace) == {(PEBBLIT, "Unsorted"): 2}
        assert [wish.printing.id for wish in wishlist.wishes(workspace)] == [FAITH]


async def test_a_deck_is_sleeved_edited_lent_and_returned(workspace):
    own(workspace, PEBBLIT, 1, location="Tin")
    own(workspace, OTHER_PEBBLIT, 1, location="Binder")
    deck = make_deck(workspace, ODD, {PEBBLIT: 2})
    async with playing(workspace, DeckCopiesScreen(deck)) as player:
        assert "Not buildable: 1 card missing" in player.text
        assert f"1 {OTHER_PEBBLIT} (another version)" in player.text
        await player.press("k")
        await player.click("Sleeve the rest")
        assert "Pull from Tin (1 card)" in player.text
        await player.press("escape")
        make_deck(workspace, ODD, {OTHER_PEBBLIT: 1}, replace=True)
        await player.poll()
        assert "Pull from Binder" in player.text
        assert "Put back in Tin" in player.text
        await player.press("k", "escape", "L", "J", "o", "enter")
        assert "Lent to Jo on" in player.text
        await player.press("K", "R")
        assert places(workspace) == {(PEBBLIT, "Tin"): 1, (OTHER_PEBBLIT, f"Deck: {ODD}"): 1}
        await player.press("u")
        assert "Lent to Jo on" in player.text


async def test_a_long_log_is_read_as_the_cursor_goes_down(workspace, monkeypatch):
    monkeypatch.setattr("deckbuilder.tui.collection.history._AT_FIRST", 2)
    for id in (FAITH, PEBBLIT, ANCHORSE):
        own(workspace, id)
    async with playing(workspace, CollectionScreen()) as player:
        await player.press("7")
        assert FAITH not in player.text
        await player.press("end")
        assert FAITH in player.text


async def test_import_and_export_open(workspace):
    own(workspace, PEBBLIT)
    async with playing(workspace, CollectionScreen()) as player:
        await player.press("e")
        assert type(player.screen).__name__ == "ExportScreen"
        await player.press("escape", "i")
        assert "Import a collection" in player.text
