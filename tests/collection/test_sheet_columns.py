"""Headings and cells that could be misread. DEMO-55 is Faith, 56 Hope and 57 Love."""

import pytest

from deckbuilder.services.collection import wishlist
from importers.errors import ReadError
from tests.collection.files import beside, faults, held, imported, ods, preview, xls, xlsx

FAITH = "DEMO-55"


@pytest.mark.parametrize(
    ("heading", "cell", "each"),
    [
        ("Price", "50¢", "0.50"), ("Price", "5 cents", "0.05"), ("Paid", "120p", "1.20"),
        ("Price (total)", "10.00", "2.50"), ("Total paid", "$1", "0.25"),
        ("Total cost (USD)", "10", "2.50"), ("Price (each)", "10", "10.00"),
        ("Price per card", "2", "2.00"), ("Price (market)", "9", None), ("Price (¢)", "50", None),
    ],
)  # fmt: skip
def test_a_price_is_that_of_each_copy(workspace, heading, cell, each):
    assert imported(workspace, f"Name,Qty,{heading}\nFaith,4,{cell}", "price") == [(FAITH, 4, each)]


@pytest.mark.parametrize(
    ("sheet", "copies"),
    [
        ("Name,Have,Qty (need)\nFaith,1,3", 1),
        ("Name,Qty (want),Qty (have)\nFaith,3,1", 1),
        ("Name,# Owned,Count (for trade)\nFaith,5,2", 5),
        ("Name,Qty (sold),Copies\nFaith,3,1", 1),
        ("Name,Anzahl\nFaith,3", 3),
        ("Name,Total\nFaith,3", 3),
        ("Name,Total qty,Foils\nFaith,3,1", 3),
        ("Name,Qty,Owned\nFaith,3,yes\nHope,3,no\nLove,3,0", 3),
        ("Name,Qty,Have\nFaith,3,3", 3),
        ("Name,Status\nFaith,Owned\nHope,Not Owned", 1),
        ("Name,Qty,Status\nFaith,2,\nHope,1,Sold", 2),
        ("Name,Qty,Status\nFaith,2,shiny and new", 2),
        ("Name,Where it stands\nFaith,Have\nHope,Don’t have", 1),
        ("Name,Count,Board\nFaith,2,Main\nHope,1,Maybeboard", 2),
        ("Name,Count\nFaith,2\nMaybeboard\nHope,1", 2),
        ("Name,Year,Signed\nFaith,2019,no", 1),
    ],
)
def test_only_what_is_owned_is_counted(workspace, sheet, copies):
    found = imported(workspace, sheet)
    assert {id for id, _ in found} == {FAITH} and sum(count for _, count in found) == copies


@pytest.mark.parametrize(
    ("sheet", "fault"),
    [
        ("Name,Qty,Have\nFaith,3,1", '"Qty" is 3, but "Have" is 1'),
        ("Name,Qty,Owned\nFaith,3,", '"Owned" is blank'),
        ("Name,Status\nFaith,\nHope,Owned", '"Status" is ""'),
        ("Name,Status\nFaith,at Gran’s\nHope,Owned", '"Status" is "at Gran’s"'),
        ("Name,Price\nFaith,0.50¢", "not an amount"),
        ("Name,Total,Foil qty\nFaith,1,2", "2 foils among only 1"),
        ("Name,Lent to,Lent on\nFaith,Sam,3/4/2026", "could be two days"),
    ],
)
def test_a_cell_that_could_mean_two_things_is_a_bad_row(workspace, sheet, fault):
    assert fault in faults(workspace, sheet)[2]


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("Name,Stück\nFaith,3\nHope,", 'Is "Stück" the count?'),
        ("Name,Qty (sold)\nFaith,3", 'Is "Qty (sold)" the count?'),
        ("Name,Habe ich\nFaith,x\nHope,", 'Is "Habe ich" the count?'),
        (",Name\n3,Faith", "Is column 1 the count?"),
        ("Name,Price,Total\nFaith,2,6", "the count or a sum of money"),
    ],
)
def test_a_heading_that_could_mean_two_things_stops_the_file(workspace, sheet, cause):
    with pytest.raises(ReadError) as refusal:
        preview(workspace, sheet)
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    "sheet",
    ["Name,Have,Need\nFaith,1,\nHope,,2", "Name,Qty,Status\nFaith,1,Owned\nHope,2,Wishlist",
     "Name,Qty\nFaith,1\nWanted:\nHope,2"],
)  # fmt: skip
def test_what_is_wanted_goes_on_the_wishlist(workspace, sheet):
    assert imported(workspace, sheet) == [(FAITH, 1)]
    assert [(w.printing.name, w.count) for w in wishlist.wishes(workspace)] == [("Hope", 2)]


def test_a_list_of_spares_is_not_taken_for_a_collection(workspace, animo):
    result = animo("collection", "import", beside(workspace, "Name,Spares\nFaith,2"))
    assert result.code == 2 and "collection trade" in result.err


@pytest.mark.parametrize(
    ("sheet", "id", "doubts"),
    [
        ("Name,Expansion Code,CardNumber,Quantity\nLv.1 Guppeace,RLD,53,2", "RLD-53", 0),
        ("Name,Edition,Collector's number\nFaith,Red Letter Day,137", "RLD-137", 0),
        ("Name,Qty,Serie,Nummer\nFaith,1,Red Letter Day,137", "RLD-137", 1),
        ("Name,Qty,Ref\nFaith,1,FL-114", "FL-114", 1),
        ("Name,Qty,Set code,Set name\nFaith,1,,Fearless", "FL-108", 1),
    ],
)
def test_every_column_may_settle_the_printing(real_workspace, sheet, id, doubts):
    found = preview(real_workspace, sheet)
    assert ([p.id for p, _ in found.accepted()], len(found.doubts())) == ([id], doubts)


def test_dragon_shields_sorted_export(workspace):
    sheet = (
        '"sep=,"\nList Type,List Name,Collection,Format,Board,Quantity,Card Name,Set Code,'
        "Card Number,Condition,Printing,Price Bought,Parent List Type,Parent List Name,"
        "Current Price (marketsellprice)\n"
        "Folder,Tin,animo,,,2,Faith,DEMO,55,Played,Normal,0.00,,,0.36\n"
        ",,animo,,,1,Love,DEMO,57,LightPlayed,Foil,0.10,,,0.36\n"
        "Deck,Sunrise,animo,standard,Main Deck,3,Hope,DEMO,56,NearMint,Normal,0.00,,,0.10\n"
    )
    assert imported(workspace, sheet, "location", "condition", "price") == [
        (FAITH, 2, "Tin", "heavily-played", None),
        ("DEMO-57", 1, "Unsorted", "moderately-played", "0.10"),
    ]


@pytest.mark.parametrize("save", [xlsx, xls, ods])
def test_a_merged_count_is_counted_once(workspace, save):
    rows = [
        ("ID", "Count", "Note"),
        (FAITH, 3, "a"),
        ("", "", "b"),
        ("DEMO-56", 2, ""),
        ("DEMO-57", "", ""),
    ]
    found = preview(workspace, save(rows, merged=[(1, 2, 0), (1, 2, 1), (3, 4, 1)]))
    assert [(p.id, group.copies) for p, group in found.accepted()] == [(FAITH, 3), ("DEMO-56", 2)]
    [(place, fault)] = found.bad_rows()
    assert place.number == 5 and "merged with another card's" in fault


def test_a_decks_maybeboard_is_not_owned(workspace, animo, tmp_path):
    animo("deck", "import", beside(workspace, "2 Faith\nMaybeboard:\n3 Hope", "Mine.txt"))
    animo("deck", "export", "Mine", "--to", "csv", "--output", tmp_path / "mine.csv")
    assert animo("collection", "import", tmp_path / "mine.csv").code == 0
    assert held(workspace) == [(FAITH, 2)]


def test_mac_roman_is_read_and_named(workspace):
    sheet = "ID,Count,Location,Note\nDEMO-8,1,Zoë’s box,café".encode("mac-roman")
    assert "Mac Roman" in preview(workspace, sheet).remarks[0]
    assert imported(workspace, sheet, "location", "note") == [("DEMO-8", 1, "Zoë’s box", "café")]
