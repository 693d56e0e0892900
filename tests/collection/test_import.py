"""Importing collections. Practice cards: DEMO-1 and 4 are Lv.1 Pebblit, 55 Faith and 56 Hope."""

import codecs
import csv
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckbuilder.services.errors import PLAIN_ERRORS
from importers import limits
from importers.errors import ReadError
from tests.collection.files import beside, csv_text, faults, held, imported, preview
from tests.real_data import shared

FIELDS = ("finish", "condition", "location", "price", "note")
CLEAN = (
    "Count,Name,Set,Number,Foil,Condition,Location,Price paid,Note\n"
    "3,Lv.1 Pebblit,DEMO,4,yes,NM,Zoë’s box,1.50,café\n"
    "2,Faith,DEMO,55,,LP,Binder,,\n"
)
HELD = [
    ("DEMO-4", 3, "foil", "near-mint", "Zoë’s box", "1.50", "café"),
    ("DEMO-55", 2, "normal", "lightly-played", "Binder", None, ""),
]
SEMICOLONS = CLEAN.replace(",", ";").replace("1.50", "1,50")
SAVED_AS = {
    "clean": CLEAN,
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16 tabs": CLEAN.replace(",", "\t").encode("utf-16"),
    "utf-16 big": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "windows": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "semicolons": SEMICOLONS,
    "sep": "sep=;\n" + SEMICOLONS,
    "title": "My cards,,\n\n" + CLEAN,
    "blank rows": CLEAN.replace("\n", "\n,,,\n\n"),
    "spaces": CLEAN.replace(",", " , "),
    "case": CLEAN.replace("Count,Name", "COUNT,name").replace("DEMO", "demo").replace("NM", "nm"),
    "pasted": "```csv\n"
    + CLEAN.replace("Lv.1 ", "Lv.1\xa0").replace("DEMO", "ＤＥＭＯ.")
    + "```\n",
    "floats": CLEAN.replace("3,Lv", "3.0,Lv").replace(",55,", ",55.0,"),
    "reversed": csv_text(row[::-1] for row in csv.reader(io.StringIO(CLEAN))),
    "other headings": CLEAN.replace(
        CLEAN.partition("\n")[0], "Qty.,Card,Edition,#,Foil (y/n),Grade,Where,Paid (EUR),Comments"
    ),
    "total": CLEAN + "-----,-----\n5,Total\n",
    "joined": CLEAN.replace("2,Faith", CLEAN.partition("\n")[0] + "\n2,Faith"),
}


@pytest.mark.parametrize("how", SAVED_AS)
def test_a_file_gives_the_same_however_it_was_saved(workspace, how):
    assert imported(workspace, SAVED_AS[how], *FIELDS) == HELD


@pytest.mark.parametrize(
    "sheet",
    [
        "ID\nDEMO-2", "id\ndemo 002", "Card\nDEMO-2", "Set,No.\nDEMO,#02", "Number\nDEMO-2",
        "Name\nLv.2 Pebblit", "Name\npebblit 2", "Name,Level\nPebblit,2", "Set,Card\nDEMO,2",
        "Name,Number\nPebblit,2", "ID,Name\n17,Lv.2 Pebblit", "Name,Set\nPebblit II,DEMO",
    ],
)  # fmt: skip
def test_ways_to_name_a_card(workspace, sheet):
    assert imported(workspace, sheet) == [("DEMO-2", 1)]


def test_a_level_column_is_ignored_for_cards_that_have_no_level(workspace):
    sheet = "Name,Level\nFaith,1\nPebblit ULTRA,1\nGrudgeon,0"
    assert imported(workspace, sheet) == [("DEMO-38", 1), ("DEMO-55", 1), ("DEMO-9", 1)]


@pytest.mark.parametrize(
    ("sheet", "fault"),
    [
        ("ID,Name\nDEMO-55,Hope", 'DEMO-55 is Faith, but the row says "Hope"'),
        ("ID,Name\nDEMO-2,Lv.3 Pebblit", "DEMO-2 is Lv.2 Pebblit"),
        ("ID,Number\nDEMO-55,56", "the id is DEMO-55"),
        ("ID,Name\nDEMO-555,Faith", 'no card has the id "DEMO-555"'),
        ("Name,Set\nFaith,M11", 'the set "M11"'),
        ("Set,Number\nDEMO,999", 'has the number "999"'),
        ("Name\nLv.3 Anchorse", "Lv.2 Anchorse"),
        ("Name,Level\nAnchorse,3", "no card is called"),
        ("Name,Count\n,2", "names no card"),
        ("Name,Count\nFaith,", "the count is blank"),
        ("Name,Count\nFaith,1,5", "more cells than the header"),
        ("Name,Foil\nFaith,2", 'no finish "2"'),
        ("Name,Condition\nFaith,chewed", 'no condition "chewed"'),
        ("Name,Price\nFaith,99999999999", "not a price"),
        ("Name,Count\nNobody,many", "Also, no card is called"),
    ],
)
def test_a_row_that_is_wrong_or_disagrees_with_itself_is_bad(workspace, sheet, fault):
    assert fault in faults(workspace, sheet)[2]


def test_guesses_are_reported_and_an_owned_printing_comes_first(workspace):
    imported(workspace, "ID\nDEMO-4")
    several, typo = preview(workspace, "Name\nLv.1 Pebblit\nAnchrose 2\nFaith").doubts()
    assert several == "Row 2: Lv.1 Pebblit could be DEMO-1 or DEMO-4, and DEMO-4 was chosen."
    assert typo == 'Row 3: "Anchrose 2" was read as Lv.2 Anchorse.'


@pytest.mark.parametrize(
    ("sheet", "options", "expected"),
    [
        ("Name,Count\nFaith,\nHope,2", {"blank_count": 1}, [("DEMO-55", 1), ("DEMO-56", 2)]),
        ("Name,Count\nFaith,\nHope,2", {"blank_count": 0}, [("DEMO-56", 2)]),
        ("Name,Have\nFaith,\nHope,x", {}, [("DEMO-56", 1)]),
        ("Name,Count\nNot out yet,0\nHope,2", {}, [("DEMO-56", 2)]),
    ],
)
def test_checklists(workspace, sheet, options, expected):
    assert imported(workspace, sheet, **options) == expected


@pytest.mark.parametrize("header", ["Name,Normal,Foil", "Name,Qty,Foil qty"])
def test_a_column_for_each_finish(workspace, header):
    assert imported(workspace, f"{header}\nFaith,3,1\nHope,,2", "finish") == [
        ("DEMO-55", 1, "foil"),
        ("DEMO-55", 3, "normal"),
        ("DEMO-56", 2, "foil"),
    ]


def test_all_that_is_left_out_is_said(workspace):
    sheet = "Mine\nName,Count,Proxy,Language\nFaith,1,,de\nHope,0,,\nLove,1,True,\nTotal,2,,"
    assert preview(workspace, sheet).remarks == [
        "Row 1: skipped, above the header.",
        "These columns were not used: Language.",
        "Row 4: skipped, with no copies.",
        "Row 5: skipped, as a proxy is not a card that you own.",
        "Row 6: skipped, as a total.",
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("3,Faith\n2,Hope", "no header row"),
        ("Name,Count,Qty\nFaith,1,2", 'Both "Count" and "Qty"'),
        ("Name,Count\n", "lists no cards"),
        ('{"cards": []}', "not a collection"),
        ('// mine\n{"holdings": []}', "not valid JSON"),
        ('{"game": "janken", "holdings": []}', "--game"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "damaged workbook"),
        ("Name\n" + "Faith\n" * (limits.ROWS + 100), "limit of 500,000 rows"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_file_that_cannot_be_read_names_the_cause(workspace, animo, content, cause):
    result = animo("collection", "import", beside(workspace, content))
    assert result.code == 2 and cause in result.err


# The sites


SITES = {
    "moxfield.csv": ("Moxfield", "Name", "Edition", "Collector Number"),
    "moxfield-conditions.csv": ("Moxfield", "Name", "Edition", "Collector Number"),
    "manabox-with-binders.csv": ("ManaBox", "Name", "Set code", "Collector number"),
    "deckbox.csv": ("Deckbox", "Name", "Edition Code", "Card Number"),
    "dragonshield.csv": ("Dragon Shield", "Card Name", "Set Code", "Card Number"),
    "archidekt.csv": ("Archidekt", "Name", "Edition Code", "Collector Number"),
    "tcgplayer.csv": ("TCGplayer", "Simple Name", "Set Code", "Card Number"),
}


@pytest.mark.parametrize("file", SITES)
def test_a_real_export_with_our_cards_in_it(workspace, file):
    layout, name, set, number = SITES[file]
    lines = shared(f"formats/csv/{file}").read_text("utf-8-sig").splitlines()
    rows = list(csv.DictReader(line for line in lines if "sep=" not in line))
    ours = [row | {name: "Faith", set: "demo", number: "55"} for row in rows]
    found = preview(workspace, csv_text([rows[0], *(row.values() for row in ours)]))
    owned = [row for row in rows if row.get("Binder Type") != "list"]
    assert (found.layout, found.bad_rows()) == (layout, [])
    assert found.copies == sum(int(row.get("Count") or row["Quantity"]) for row in owned)
    assert not any(preview(workspace, "\n".join(lines)).accepted())


@pytest.mark.parametrize(
    ("marks", "played", "good"),
    [
        ("Tradelist Count", "moderately-played", "lightly-played"),
        ("My Price", "moderately-played", "lightly-played"),
        ("ManaBox ID", "heavily-played", "lightly-played"),
        ("Trade Quantity", "heavily-played", "lightly-played"),
        ("Rarity", "moderately-played", "lightly-played"),
    ],
)
def test_played_and_good_are_read_on_the_sites_own_scale(workspace, marks, played, good):
    sheet = f"Name,Condition,{marks}\nFaith,Played,\nHope,Good,"
    assert f"was read as {played.replace('-', ' ')}" in "".join(preview(workspace, sheet).remarks)
    assert imported(workspace, sheet, "condition") == [("DEMO-55", 1, played), ("DEMO-56", 1, good)]


def test_a_market_price_is_not_a_price_paid(workspace):
    sheet = "Count,Name,My Price,Price\n1,Faith,$0.00,$5.48\n1,Hope,$0.75,$5.48"
    assert imported(workspace, sheet, "price") == [("DEMO-55", 1, None), ("DEMO-56", 1, "0.75")]


def test_real_sets_by_title_and_by_printed_number(real_workspace):
    sheet = "Set,Number,Name\nCross Trainers,8,\n,62/118,\nfl,s1,\nRed Letter Day,,Trusty 1"
    expected = [("CT-8", 1), ("FL-62", 1), ("FL-S01", 1), ("RLD-7", 1)]
    assert imported(real_workspace, sheet) == expected
    assert "CT-8, RLD-8 or FL-8" in faults(real_workspace, "Number,Count\n8,1")[2]


def test_every_real_printing_by_its_plugin_name_and_set(real_workspace):
    printings = real_workspace.catalogue.printings
    rows = [("Name", "Set", "Number"), *((p.plugin_name, p.set, p.number) for p in printings)]
    assert imported(real_workspace, csv_text(rows)) == sorted((p.id, 1) for p in printings)


# The command


def test_four_spellings_of_near_mint_are_one_grade(workspace):
    sheet = "Name,Condition\nFaith,near_mint\nFaith,NearMint\nFaith,Near Mint\nFaith,NM"
    assert imported(workspace, sheet, "condition") == [("DEMO-55", 4, "near-mint")]


def test_one_printing_on_two_rows_is_one_holding(workspace):
    assert imported(workspace, "Card,Count\nDEMO-55,2\nFaith,3") == [("DEMO-55", 5)]


def test_total_counts_copies_and_unique_counts_printings(workspace, animo):
    file = beside(workspace, "Name,Count\nFaith,4\nHope,1")
    for result in (
        animo("collection", "import", file, "--json"),
        animo("collection", "list", "--json"),
    ):
        assert (result.json["total"], result.json["unique"]) == (5, 2)


def test_a_bad_row_stops_the_import_unless_it_is_skipped(workspace, animo):
    file = beside(workspace, "ID,Count\nDEMO-999,1\nDEMO-55,2\n\nDEMO-999,1\nDEMO-56,lots")
    result = animo("collection", "import", file)
    assert (result.code, result.out, held(workspace)) == (2, "", [])
    assert [line[:6] for line in result.err.splitlines()[1:]] == ["Row 2:", "Row 5:", "Row 6:"]
    result = animo("collection", "import", file, "--skip-bad", "--json")
    assert [skipped["row"] for skipped in result.json["skipped"]] == [2, 5, 6]
    assert held(workspace) == [("DEMO-55", 2)]


def test_a_dry_run_changes_nothing(workspace, animo):
    before = workspace.stamp()
    result = animo("collection", "import", beside(workspace, CLEAN), "--dry-run")
    assert "5 copies of 2 printings" in result.out and workspace.stamp() == before


def test_the_same_rows_are_not_added_twice_by_accident(workspace, animo):
    animo("collection", "import", beside(workspace, CLEAN))
    resaved = beside(workspace, SAVED_AS["windows"], "copy.csv")
    assert "already imported" in animo("collection", "import", resaved, "--dry-run").err
    refused = animo("collection", "import", resaved)
    assert refused.code == 2 and "--again" in refused.err
    assert animo("collection", "import", resaved, "--again").code == 0
    assert held(workspace) == [("DEMO-4", 6), ("DEMO-55", 4)]


def test_one_undo_takes_back_an_import_and_its_warning(workspace, animo):
    file = beside(workspace, CLEAN)
    animo("collection", "import", file)
    animo("collection", "undo")
    assert held(workspace) == []
    assert animo("collection", "import", file).code == 0


def test_json_faults_are_listed_by_entry(workspace):
    good = '{"id": "DEMO-1", "count": 2.0, "x": NaN}'
    text = f'[{good}, 7, {{"id": "DEMO-2"}}, {{"ID": "DEMO-3", "Count": -1}}]'
    assert list(faults(workspace, text)) == [2, 3, 4]


def test_a_refused_file_raises_before_anything_is_stored(workspace):
    with pytest.raises(ReadError, match="never closed"):
        imported(workspace, "Name,Note\n" + "Faith,\n" * 50 + 'Hope,"oops\nLove,\n')
    assert held(workspace) == []


CELLS = st.sampled_from(["Faith", "DEMO", "DEMO-2", "2", "1/2", "x", "", "NM", "1,5", "²"])
HEADINGS = st.sampled_from(["Name", "ID", "Set", "No", "Level", "Qty", "Foil", "Normal", "Paid"])


@given(
    st.lists(HEADINGS, min_size=1, max_size=5, unique=True),
    st.lists(st.lists(CELLS | st.text(max_size=8), max_size=6), max_size=6),
)
def test_any_table_is_read_or_refused_plainly(workspace, header, rows):
    try:
        found = preview(workspace, csv_text([header, *rows]).encode("utf-8", "replace"))
    except PLAIN_ERRORS as error:
        assert str(error)
    else:
        assert all((group.printing is None) == (group.status == "bad") for group in found.groups)
        assert all(row.copies > 0 for _, group in found.accepted() for row in group.rows)


JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | CELLS,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["holdings", "id", "count", "price", "game"]), inner)
    ),
)


@given(st.lists(JSON_VALUES, max_size=3))
def test_any_json_is_read_or_refused_plainly(workspace, holdings):
    text = json.dumps({"holdings": [{"id": "DEMO-1", "count": 2}, *holdings]})
    assert preview(workspace, text).copies >= 2


@pytest.mark.parametrize("tick", ["x", "✓", "TRUE"])
def test_a_tick_is_a_copy_only_on_a_checklist(workspace, tick):
    assert "not a whole number" in faults(workspace, f"Name,Count\nFaith,{tick}\n")[2]
    for sheet in (f"Name,Have\nFaith,{tick}\n", f"Name,Normal,Foil\nFaith,,{tick}\n"):
        assert preview(workspace, sheet).copies == 1


@pytest.mark.parametrize("sheet", ["Name,Level\nDraylight,3\n", "Name\nDraylight 3\n"])
def test_the_plugins_spelling_of_a_name_may_mean_any_printing(real_workspace, sheet):
    assert "CT-52 or FL-53" in preview(real_workspace, sheet).doubts()[0]
    imported(real_workspace, "ID\nFL-53\n")
    assert imported(real_workspace, sheet) == [("FL-53", 2)]


def test_another_games_collection_is_refused(workspace):
    with pytest.raises(PLAIN_ERRORS, match="for Janken no Kami, not Animo") as refusal:
        preview(workspace, '{"game": "janken", "holdings": [{"id": "R1", "count": 1}]}')
    assert (refusal.value.remedies, refusal.value.subject) == (("switch-game",), "janken")
