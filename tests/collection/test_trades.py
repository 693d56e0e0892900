"""Trades, and lists as files. DEMO-55 is Faith, 56 Hope, 57 Love; DEMO-1 and 4 share a name."""

import csv
import shutil

import pytest
from pypdf import PdfReader

from deckbuilder.services.collection import ledger, wishlist
from deckbuilder.services.collection.files import friends
from tests.collection.files import beside, held, imported, workbook

MINE = "ID,Count,Foil,Want\nDEMO-6,4,,\nDEMO-6,1,yes,\nDEMO-2,3,,\nDEMO-56,,,2\nDEMO-57,,,1"
"""Two spare DEMO-6, none of DEMO-2, and wishes for two Hope and a Love."""
THEIRS = "ID,Spare,Wanted,Foil\nDEMO-56,5,,yes\nDEMO-55,1,,\nDEMO-6,,1,\nDEMO-2,,1,"


def counts(offers):
    return [(offer["id"], offer["count"]) for offer in offers]


def test_a_trade_is_shown_then_recorded_as_one_change(workspace, animo):
    before = imported(workspace, MINE, "finish", "location")
    file = beside(workspace, THEIRS, "sam.csv")
    shown = animo("collection", "trade", file, "--json").json
    assert (counts(shown["get"]), counts(shown["give"])) == ([("DEMO-56", 2)], [("DEMO-6", 1)])
    assert held(workspace, "finish", "location") == before
    done = animo("collection", "trade", file, "--record", "--with", "Sam", "--location", "Tin")
    assert "Traded with Sam: gave 1 card and got 2" in done.out
    assert held(workspace, "finish", "location") == [
        ("DEMO-2", 3, "normal", "Unsorted"),
        ("DEMO-56", 2, "foil", "Tin"),
        ("DEMO-6", 1, "foil", "Unsorted"),
        ("DEMO-6", 3, "normal", "Unsorted"),
    ]
    assert [wish.printing.name for wish in wishlist.wishes(workspace)] == ["Love"]
    ledger.undo(workspace)
    assert held(workspace, "finish", "location") == before and len(wishlist.wishes(workspace)) == 2


def test_a_trade_can_be_of_other_cards_but_only_of_those_on_offer(workspace, animo):
    before = imported(workspace, MINE)
    trade = ("collection", "trade", beside(workspace, THEIRS, "sam.csv"), "--record")
    assert "They offer only 1 Faith" in animo(*trade, "--get", "2 Faith").err
    assert "You can spare no" in animo(*trade, "--get", "Faith", "--give", "DEMO-2").err
    assert held(workspace) == before
    made = animo(*trade, "--get", "Faith", "--give", "2 DEMO-6", "--json").json
    assert (counts(made["get"]), counts(made["give"])) == ([("DEMO-55", 1)], [("DEMO-6", 2)])


def test_a_bad_row_stops_a_trade(workspace, animo):
    before = imported(workspace, MINE)
    result = animo("collection", "trade", beside(workspace, THEIRS + "\nDEMO-999,1,,"), "--record")
    assert result.code == 2 and "Row 6" in result.err and held(workspace) == before


HAVE, WANT = [("Name", "Qty"), ("Faith", 2)], [("Name", "Qty"), ("Hope", 3)]


@pytest.mark.parametrize(
    "files",
    [
        {"a.csv": "Name,Have,Need\nFaith,2,\nHope,0,3"},
        {
            "a.csv": "Name,Count,Tradelist Count\nFaith,5,2\nLove,1,0",
            "wishlist.csv": "Name,Qty\nHope,3",
        },
        {"a.csv": "Name,Qty,Status\nFaith,2,For trade\nLove,1,Owned\nHope,3,Wanted"},
        {"a.xlsx": workbook(All=[("Name",), ("Love",)], Spares=HAVE, Wishlist=WANT)},
        {"a.txt": "Have:\n2 Faith\n\nWant:\nHope x3\n"},
        {"a.txt": "2 Faith", "sams-wants.txt": "3 Hope"},
    ],
    ids=range(6),
)
def test_a_friends_cards_are_read_from_any_file(workspace, files):
    friend = friends.read_friend(workspace, [beside(workspace, c, n) for n, c in files.items()])
    assert [(h.printing.name, h.copies) for h in friend.spares] == [("Faith", 2)]
    assert [(w.printing.name, w.count) for w in friend.wishes] == [("Hope", 3)]


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_a_friends_program_reads_our_saved_lists(
    workspace, animo, run, practice_template, tmp_path, ending
):
    imported(workspace, MINE)
    one, two = tmp_path / f"one.{ending}", tmp_path / f"two.{ending}"
    animo("collection", "spares", "--output", one)
    animo("collection", "wishlist", "--output", two)
    friend = ("--db", shutil.copy(practice_template, tmp_path / "friend.db"), "collection")
    run(*friend, "import", beside(workspace, "ID,Have,Want\nDEMO-6,,3\nDEMO-57,1,"))
    found = run(*friend, "trade", one, two, "--keep", 0, "--json").json
    assert (counts(found["get"]), counts(found["give"])) == ([("DEMO-6", 2)], [("DEMO-57", 1)])


def test_missing_cards_and_loans_are_printed_and_saved(workspace, animo, tmp_path):
    imported(workspace, "Name,Count,Lent to,Lent on\nFaith,2,<b>Zoë,2026-01-31")
    deck = beside(workspace, "3 Hope", "=Mine.txt")
    assert animo("collection", "missing", deck, "--output", tmp_path / "missing.csv").code == 1
    with (tmp_path / "missing.csv").open(encoding="utf-8-sig") as file:
        assert [(row["Missing"], row["ID"]) for row in csv.DictReader(file)] == [("3", "DEMO-56")]
    animo("collection", "loans", "--output", tmp_path / "loans.pdf")
    text = " ".join(PdfReader(tmp_path / "loans.pdf").pages[0].extract_text().split())
    assert "2 Faith [DEMO-55] <b>Zoë 2026-01-31" in text
    assert "already exists" in animo("collection", "loans", "--output", tmp_path / "loans.pdf").err
    assert (
        ".xlsx, .csv or .pdf"
        in animo("collection", "loans", "--output", tmp_path / "loans.txt").err
    )
