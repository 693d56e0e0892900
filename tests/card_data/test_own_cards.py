import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckbuilder.model.errors import UserError
from deckbuilder.services import cards, decks
from deckbuilder.services.card_data import merges, own_cards, unmerging, updates
from deckbuilder.services.collection import ledger
from deckbuilder.services.errors import BadRows
from deckbuilder.services.opening import open_workspace
from importers.card_sheet import read_card_sheet
from tests.card_data.plugins import ROWS, animo_row, card_file, write_plugin
from tests.collection.files import beside, csv_text, held, imported, workbook

HEADER = "Name,Set,Number,Kind,Level,Type,Points,Cost,Consequence,Discard bonus,Weakness,Script\n"
SCRIPT = "when activated: draw 2"
OWL = f"Ponderowl,AA,9,Virtuous,1,Wisdom,6,WU,,,,{SCRIPT}\n"
GRUMBLE = "Grumblé,S3,2,Sinnie,,,14,,Affliction,draw 2,Worship,\n"
PLUGIN_OWL = animo_row("Ponderowl 1", 9, 6, "WU", PowerKind="Wisdom")


def add(workspace, *rows, **options):
    return own_cards.import_sheet(workspace, beside(workspace, HEADER + "".join(rows)), **options)


def own(workspace):
    return {printing.id: printing.name for printing in own_cards.list_own(workspace)}


@pytest.fixture
def plugged(tmp_path):
    """A workspace with a small plugin, whose cards are AA-1 to AA-3."""
    with open_workspace(tmp_path / "plugged.db") as workspace:
        update(workspace)
        yield workspace


def update(workspace, *gained):
    folder = write_plugin(workspace.database.path.with_name("plugin"), [*ROWS, *gained])
    updates.import_plugin(workspace, folder)


@pytest.mark.parametrize("name", ["mine.csv", "mine.xlsx"])
@pytest.mark.parametrize("command", ["add", "import"])
def test_the_template_imports_as_it_stands(animo, workspace, tmp_path, name, command):
    assert animo("cards", "template", "--output", tmp_path / name).code == 0
    result = animo("cards", command, tmp_path / name, "--json")
    assert (result.json["added"], result.json["printings"], result.err) == (1, 65, "")
    assert own(workspace) == {"HOME-1": "Lv.1 Ponderowl"}
    assert animo("cards", "template", "--output", tmp_path / name).code == 2


def test_a_tab_separated_file_is_told_by_its_headings(workspace):
    mine = beside(workspace, (HEADER + OWL).replace(",", "\t"), "mine.txt")
    assert own_cards.is_sheet(workspace, mine)
    assert not own_cards.is_sheet(workspace, beside(workspace, card_file(ROWS), "carddata.txt"))


def test_a_number_that_is_no_level_stays_in_the_name(workspace):
    add(workspace, OWL.replace("Ponderowl", "Agent 87"))
    assert own(workspace) == {"AA-9": "Lv.1 Agent 87"}
    assert cards.find_card(workspace, "Lv.1 Agent 87").printing.id == "AA-9"


def test_a_combining_accent_is_the_composed_letter(workspace):
    add(workspace, OWL.replace("AA", "ZOE\u0301"))
    assert add(workspace, OWL.replace("AA", "ZO\u00c9")).added == 0
    assert own(workspace) == {"ZO\u00c9-9": "Lv.1 Ponderowl"}


def test_series_3_cards_are_found_by_their_new_fields(workspace):
    add(workspace, OWL, GRUMBLE)
    for query, id in (("type:wisdom set:AA", "AA-9"), ("weakness:worship", "S3-2")):
        assert [printing.id for printing in cards.search(workspace, query)] == [id]
    details = workspace.catalogue.by_id("S3-2").details
    assert (details["consequence"], details["discard_bonus_count"]) == ("affliction", 2)


def test_check_counts_an_own_cards_copies(workspace, animo):
    add(workspace, OWL)
    animo("deck", "add", "Practice Sunrise", "Ponderowl", "--count", 4)
    problems = animo("check", "Practice Sunrise", "--json").json["problems"]
    assert [p["cards"] for p in problems if p["rule"] == "copies"] == [["Lv.1 Ponderowl"]]


def test_a_script_plays_even_with_no_text(workspace, animo):
    """The Truth Seeker's one power activates one Animo on turn 1, whatever the shuffle."""

    def first_score(script):
        add(workspace, f"Mite,HOME,1,Virtuous,1,Love,4,U,,,,{script}\n")
        report = animo("goldfish", "Mine", "--games", 5, "--seed", 1, "--jobs", 1, "--json").json
        return report["turns"][0]["score"]

    add(workspace, "Mite,HOME,1,Virtuous,1,Love,4,U\n")
    animo("deck", "new", "Mine")
    for card, count in (("Mite", 50), ("Barnaby", 1)):
        animo("deck", "add", "Mine", card, "--count", count)
    assert first_score("") == 4
    assert first_score("always: gain 5") == 9


def test_every_bad_row_is_listed_and_nothing_is_added(workspace):
    rows = (
        OWL.replace("draw 2", "drew 2"),
        GRUMBLE,
        GRUMBLE.replace("Grumblé", "Twin"),
        "Copycat,DEMO,55,Story\n",
        "Lost,S3,4,Virtuous,1,Courage,5,U\n",
        "Odd,S3,5~1,Story\n",
    )
    with pytest.raises(BadRows) as refusal:
        add(workspace, *rows)
    script, twin, clash, type, id = refusal.value.rows
    assert script.startswith("Row 2: ") and "Lv.1 Ponderowl" in script and "drew" in script
    assert twin == "Row 4: S3-2 is already the id in row 3."
    assert clash.startswith("Row 5: DEMO-55 is already the id of Faith")
    assert "Courage" in type and id.startswith("Row 7: ")
    assert own(workspace) == {}
    assert len(add(workspace, *rows, skip_bad=True).warnings) == 5
    assert own(workspace) == {"S3-2": "Grumblé"}


def test_a_dry_run_counts_and_stores_nothing(workspace):
    assert add(workspace, OWL, dry_run=True).added == 1
    assert own(workspace) == {}


def test_a_sheet_as_a_spreadsheet_saves_it(workspace):
    clean = add(workspace, OWL, GRUMBLE)
    owl = OWL.replace(",9,", ", 9.0 ,").replace(",6,", ",6E+00,").replace("AA", "ＡＡ")
    messy = f"Series 3\n\n{HEADER.upper()}{owl}{GRUMBLE}"
    rows = [line.split(",") for line in messy.splitlines()]
    for content in (csv_text(rows, ";").encode("utf-16"), workbook(Notes=[["Hi"]], Cards=rows)):
        again = own_cards.import_sheet(workspace, beside(workspace, content))
        assert (again.added, again.updated, again.printings) == (0, 0, clean.printings)


def test_a_missing_column_is_named(workspace, animo):
    result = animo("cards", "add", beside(workspace, "Name,Set,Number\nOwl,A,1"))
    assert result.code == 2 and 'no column headed "Kind"' in result.err


def test_editing_a_row_updates_the_card_in_place(workspace):
    add(workspace, OWL)
    imported(workspace, "ID\nAA-9")
    edit = add(workspace, OWL.replace(",6,", ",7,").replace("Ponderowl", "Ponderhoot"))
    assert (edit.added, edit.updated) == (0, 1)
    assert held(workspace, "name") == [("AA-9", 1, "Lv.1 Ponderhoot")]


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["Bee", "Ant"], {"Ant": "H-2", "Bee": "H-1"}),
        (["Cod", "Ant", "Bee"], {"Ant": "H-2", "Bee": "H-3"}),
        (["Cod", "Ant"], {"Ant": "H-2", "Bee": "H-2~1"}),
    ],
)
def test_holdings_follow_their_card_when_rows_are_renumbered(workspace, names, expected):
    def stories(names):
        return (f"{name},H,{number},Story\n" for number, name in enumerate(names, 1))

    add(workspace, *stories(["Ant", "Bee"]))
    imported(workspace, "ID\nH-1\nH-2")
    add(workspace, *stories(names))
    assert {name: id for id, _, name in held(workspace, "name")} == expected


def test_another_card_under_an_old_id_does_not_take_its_holdings(workspace):
    add(workspace, OWL)
    imported(workspace, "ID\nAA-9")
    assert "kept as AA-9~1" in add(workspace, "Windfall,AA,9,Story\n").warnings[0]
    assert held(workspace, "name") == [("AA-9~1", 1, "Lv.1 Ponderowl")]
    add(workspace, OWL)
    add(workspace, "Harvest,AA,9,Story\nTotal,,2\n")
    assert own(workspace) == {"AA-9~1": "Lv.1 Ponderowl", "AA-9": "Harvest"}


def test_removing_keeps_holdings_and_the_sheet_brings_the_card_back(workspace, animo):
    add(workspace, OWL)
    imported(workspace, "ID\nAA-9")
    assert animo("cards", "remove", "Faith").code == 2
    assert animo("cards", "remove", "ponderowl").code == 0
    assert (own(workspace), held(workspace)) == ({}, [("AA-9", 1)])
    add(workspace, OWL)
    assert animo("cards", "own", "--json").json[0]["script"] == SCRIPT


def test_a_game_without_own_cards_says_so(run):
    result = run("--demo", "--game", "janken", "cards", "template")
    assert result.code == 2 and "takes no cards of your own" in result.err


@given(st.lists(st.tuples(st.text("aé ,;\"\n=-'", max_size=9), st.integers(1, 99)), min_size=1))
@settings(max_examples=30)
def test_any_cells_are_read_as_written(rows):
    rows = [(f"x{text}x", str(number)) for text, number in rows]
    data = csv_text([("Card name", "No."), *rows]).encode()
    sheet = read_card_sheet(data, {"N": "Name", "K": "Number"}, ["N", "K"])
    assert [(line.cells["N"], line.cells["K"]) for line in sheet.lines] == rows


# When the plugin changes


def test_own_cards_outlast_an_update(plugged):
    add(plugged, OWL)
    before = own_cards.list_own(plugged)
    update(plugged, animo_row("Newt 1", 4))
    assert own_cards.list_own(plugged) == before
    assert merges.merge_offers(plugged) == []


def test_another_card_that_takes_the_id_is_not_offered_and_the_sheet_still_works(plugged):
    add(plugged, OWL)
    update(plugged, animo_row("Newt 1", 9))
    assert merges.merge_offers(plugged) == []
    assert add(plugged, OWL.replace(",6,", ",8,")).updated == 1
    assert plugged.catalogue.by_id("AA-9~1").details["points"] == 8


def test_a_new_version_of_an_old_name_is_not_offered(plugged):
    add(plugged, OWL.replace("Ponderowl", "Thistlet"))
    assert merges.merge_offers(plugged) == []


@pytest.mark.parametrize(
    ("gained", "into"),
    [
        (PLUGIN_OWL, "AA-9"),
        (PLUGIN_OWL | {"Number": "40"}, "AA-40"),
        (PLUGIN_OWL | {"Name": "Ponderrowl 1"}, "AA-9"),
    ],
)
def test_a_merge_keeps_holdings_decks_and_script(plugged, run, gained, into):
    def animo(*args):
        return run("--db", plugged.database.path, *args)

    add(plugged, OWL)
    imported(plugged, "ID,Count\nAA-9,3")
    animo("deck", "add", "First Steps", "AA-9", "--count", 2)
    folder = write_plugin(plugged.database.path.with_name("plugin"), [*ROWS, gained])
    assert "animo cards merge" in animo("cards", "import", folder).err
    imported(plugged, f"ID,Count\n{into},1")
    assert animo("cards", "merge", "--json").json["offers"][0]["into"]["id"] == into
    assert animo("cards", "merge", "--all").code == 0
    update(plugged, gained | {"VerseReference": "John 1:2"})

    assert (own(plugged), held(plugged)) == ({}, [(into, 4)])
    entries = decks.saved(plugged, "First Steps").entries
    assert {entry.printing.id: entry.count for entry in entries} == {"AA-1": 2, into: 2}
    assert plugged.catalogue.by_id(into).script == SCRIPT
    ledger.undo(plugged, 1)
    assert held(plugged) == [(into, 1)]


@pytest.mark.parametrize("used_since", [False, True])
def test_a_merge_is_undone_with_its_copies_wishes_decks_and_script(plugged, run, used_since):
    def animo(line):
        result = run("--db", plugged.database.path, *line.split(), "--json")
        assert result.code == 0, result.err
        return result.json

    def listed(items, *keys):
        return sorted(tuple(item[key] for key in ("id", "count", *keys)) for item in items)

    add(plugged, OWL)
    update(plugged, animo_row("Ponderowl 1", 40, 2))
    for line in (
        "collection add AA-9 --count 3 --location Tin",
        "collection add AA-3 --location Tin",
        "collection wishlist add AA-9 --count 2",
        "deck new Owls",
        "deck add Owls AA-9 --count 2",
        "deck add Owls AA-3",
        "cards merge AA-9 --into AA-3",
    ):
        animo(line)
    if used_since:
        animo("collection move-all --from Tin --to Box")
        animo("deck add Owls AA-1")
    assert animo("cards unmerge aa-9") == {"id": "AA-9", "name": "Lv.1 Ponderowl"}
    place = "Box" if used_since else "Tin"
    holdings = listed(animo("collection list")["holdings"], "location")
    assert holdings == [("AA-3", 1, place), ("AA-9", 3, place)]
    assert listed(animo("collection wishlist")["wishlist"]) == [("AA-9", 2)]
    assert listed(animo("deck show Owls")["cards"])[used_since:] == [("AA-3", 1), ("AA-9", 2)]
    assert [plugged.catalogue.by_id(id).script for id in ("AA-3", "AA-9")] == ["", SCRIPT]
    assert "has been merged" in run("--db", plugged.database.path, "cards", "unmerge").err


def test_an_unmerged_card_steps_aside_for_the_plugins_id(plugged):
    add(plugged, OWL)
    update(plugged, PLUGIN_OWL)
    [offer] = merges.merge_offers(plugged)
    merges.merge(plugged, offer)
    assert unmerging.unmerge(plugged, unmerging.find_merged(plugged, None)) == offer.own
    assert merges.merge_offers(plugged) == [offer]


def test_after_a_merge_the_sheet_edits_only_the_script(plugged):
    add(plugged, OWL)
    update(plugged, PLUGIN_OWL)
    [offer] = merges.merge_offers(plugged)
    merges.merge(plugged, offer)
    assert add(plugged, OWL.replace("draw 2", "draw 1").replace(",6,", ",9,")).added == 0
    merged = plugged.catalogue.by_id("AA-9")
    assert (merged.script, merged.details["points"]) == ("when activated: draw 1", 6)
    with pytest.raises(UserError, match="already been merged"):
        merges.merge(plugged, offer)


def test_a_mistyped_id_does_not_merge_a_card_into_another_kind(workspace, animo):
    add(workspace, OWL)
    result = animo("cards", "merge", "AA-9", "--into", "DEMO-55")
    assert result.code == 2 and "another kind" in result.err and own(workspace)


def test_an_unsure_offer_waits_to_be_named(plugged, run):
    add(plugged, OWL)
    update(plugged, animo_row("Ponderowl 1", 40, 2))
    merge = ("--db", plugged.database.path, "cards", "merge")
    assert run(*merge, "--all", "--json").json["merged"] == []
    assert run(*merge, "AA-9", "--into", "AA-9").code == 2
    assert run(*merge, "Ponderowl", "--into", "AA-3").code == 0
    assert plugged.catalogue.by_id("AA-3").script == SCRIPT


def test_a_respelled_name_is_one_difference(plugged):
    add(plugged, OWL.replace("Ponderowl", "Pondérowl"))
    update(plugged, PLUGIN_OWL)
    [offer] = merges.merge_offers(plugged)
    assert offer.differences == ["name"]
