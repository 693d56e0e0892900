from deckbuilder.services.card_data import own_cards
from deckbuilder.services.collection import ledger
from deckbuilder.tui.card_data.own_cards import OwnCardsScreen
from deckbuilder.tui.collection.files.export_page import ExportScreen
from deckbuilder.tui.collection.files.import_page import ImportScreen
from deckbuilder.tui.collection.files.trade_page import TradeScreen
from tests.card_data.test_own_cards import HEADER, OWL, PLUGIN_OWL, update
from tests.collection.files import beside, held, imported, ods, workbook
from tests.collection.test_trades import MINE, THEIRS
from tests.tui.driving import playing

SHEET = "Name,Count\nFaith,4\nLv.3 Anchorse,1\nHope,lots\nLv.1 Pebblit,2\n[/b] Nobody,1\n"


async def give_path(player, path):
    await player.type(str(path))
    await player.press("enter")


async def test_doubtful_rows_are_settled_before_the_import(workspace):
    async with playing(workspace, ImportScreen()) as player:
        await give_path(player, beside(workspace, SHEET))
        assert "3 not understood" in player.text and "[/b] Nobody" in player.text
        await player.press("enter")
        await player.type("Anchorse level:2")
        await player.press("enter", "enter")
        assert "Mend this row" in player.messages[-1]
        await player.press("x", "x", "enter", "down", "enter")
        assert "7 copies of 3 printings" in player.text and held(workspace) == []
        await player.click("Import", after="Open…")
    assert held(workspace) == [("DEMO-4", 2), ("DEMO-55", 4), ("DEMO-6", 1)]


async def test_bad_rows_and_a_repeat_are_confirmed_first(workspace):
    async with playing(workspace, ImportScreen(beside(workspace, SHEET))) as player:
        await player.press("i")
        assert "3 rows" in player.text and held(workspace) == []
        await player.press("ctrl+s")
    once = held(workspace)
    assert once == [("DEMO-1", 2), ("DEMO-55", 4)]
    async with playing(workspace, ImportScreen(beside(workspace, SHEET))) as player:
        await player.press("i")
        assert "already imported" in player.text
        await player.press("escape")
    assert held(workspace) == once


async def test_choices_outlast_reading_the_mended_file(workspace):
    path = beside(workspace, "Name,Count\nLv.1 Pebblit,2\n")
    async with playing(workspace, ImportScreen(path)) as player:
        await player.press("enter", "down", "enter")
        beside(workspace, "Name,Count\nHope,1\nLv.1 Pebblit,3\n")
        await player.press("f5", "i")
    assert held(workspace) == [("DEMO-4", 3), ("DEMO-56", 1)]


async def test_the_sheet_and_blank_counts_are_asked_about(workspace):
    data = workbook(Wanted=[["Name"], ["Love"]], Mine=[["Name", "Qty"], ["Faith"], ["Hope", 2]])
    async with playing(workspace, ImportScreen(beside(workspace, data))) as player:
        await player.press("down", "enter")
        assert "blank count" in player.text
        await player.press("enter")
        await player.press("i")
    assert held(workspace) == [("DEMO-55", 1), ("DEMO-56", 2)]


async def test_an_unreadable_file_gives_a_message_and_the_screen_stays(workspace):
    async with playing(workspace, ImportScreen(beside(workspace, "1,2\n3,4"))) as player:
        assert "no header row" in player.text + "".join(player.messages)
        await player.press("i")
        assert player.messages[-1] == "Open a file first."


async def test_exporting(workspace, tmp_path):
    imported(workspace, "Name,Count\nFaith,4")
    async with playing(workspace, ExportScreen()) as player:
        assert "4 copies of 1 printing" in player.text
        await player.press("down", "enter")
        await give_path(player, tmp_path / "out.csv")
        await player.press("end", "enter")
        await give_path(player, tmp_path / "out.pdf")
    assert "4,DEMO-55,Faith" in (tmp_path / "out.csv").read_text("utf-8")
    assert (tmp_path / "out.pdf").read_bytes().startswith(b"%PDF")


async def test_own_cards_from_template_to_merge(workspace, tmp_path):
    path = tmp_path / "mine.csv"
    async with playing(workspace, OwnCardsScreen()) as player:
        await player.press("n")
        await give_path(player, path)
        path.write_text(HEADER + OWL.replace("draw", "drew"))
        await player.press("f5")
        assert "Row 2" in player.text and not own_cards.list_own(workspace)
        path.write_text(HEADER + OWL)
        await player.press("f5")
        assert "Lv.1 Ponderowl" in player.text and "draw 2" in player.text
        update(workspace, PLUGIN_OWL | {"Number": "40"})
        await player.poll()
        assert "AA-40" in player.text
        await player.press("M", "ctrl+s")
        assert "Merged AA-9" in player.text and "None yet" in player.text
        for set, outcome in (("ZOE\u0301", "1 added"), ("ZO\u00c9", "0 added")):
            path.write_text(HEADER + OWL.replace("AA", set), encoding="utf-8")
            await player.press("f5")
            assert outcome in player.text and player.text.count("ZO\u00c9-9 ") == 2
    assert workspace.catalogue.by_id("AA-40").script


async def test_keeping_up_with_a_sheet(workspace):
    imported(workspace, "Name,Count\nFaith,2\nHope,3")
    beside(workspace, "Name,Count\nFaith,1")
    async with playing(workspace, ImportScreen()) as player:
        await player.press("down", "enter")
        assert "already imported" in player.words
        await player.press("i")
        assert "-3 Hope [DEMO-56] 3 → 0" in player.words and "4 copies removed" in player.words
        assert held(workspace) == [("DEMO-55", 2), ("DEMO-56", 3)]
        await player.press("enter")
    assert held(workspace) == [("DEMO-55", 1)]
    async with playing(workspace, ImportScreen(beside(workspace, "Name,Count\nFaith,1"))) as player:
        await player.press("i")
        await player.click("Add 1 copy again")
    assert held(workspace) == [("DEMO-55", 2)]


async def test_a_trade_is_adjusted_printed_and_recorded(workspace, tmp_path):
    imported(workspace, MINE)
    async with playing(workspace, TradeScreen()) as player:
        await give_path(player, beside(workspace, THEIRS, "sam.csv"))
        assert "You get 2 cards and give 1" in player.text
        await player.press("-", "down", "space", "tab", "+", "+", "e", "end", "enter")
        await give_path(player, tmp_path / "trade.csv")
        await player.press("ctrl+s")
        await player.type("Sam")
        await player.press("enter")
    assert ledger.history(workspace)[0].description == "Traded with Sam: gave 2 cards and got 2"
    assert "1,DEMO-55,Faith,DEMO,55,,You get" in (tmp_path / "trade.csv").read_text("utf-8")


async def test_the_preview_shows_how_each_doubtful_file_was_read(workspace):
    merged = [("ID", "Count", "Note"), ("DEMO-55", 3, "a"), ("", "", "b")]
    shown = {
        "Name,Count,Price\nFaith,1,50¢": "paid 0.50",
        "Name,Qty,Price (total)\nFaith,4,10.00": "paid 2.50",
        "Name,Have,Qty (need)\nFaith,1,3": "1 copy of 1 printing",
        "Name,Qty,Owned\nFaith,3,no\nHope,1,yes": '"Owned" says that it is not owned',
        "Name,Status\nFaith,Owned\nHope,Not Owned": "1 copy of 1 printing",
        "Name,Location,Note\nFaith,Zoë’s box,café".encode("mac-roman"): "in Zoë’s box",
        ods(merged, [(1, 2, 0), (1, 2, 1)]): "3 copies of 1 printing",
        "Name,Stück\nFaith,3": 'Is "Stück" the count?',
        "Name\n" + "," * 10_000_001: "limit of 10,000,000 cells",
    }
    async with playing(workspace, ImportScreen(beside(workspace, "Name\nLove"))) as player:
        for content, expected in shown.items():
            beside(workspace, content)
            await player.press("f5")
            assert expected in player.words + "".join(player.messages)
