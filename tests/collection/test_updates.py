"""Importing a file again. DEMO-55 is Faith, 56 Hope and 57 Love."""

import shutil
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckbuilder.model.errors import UserError
from deckbuilder.model.holding import Holding
from deckbuilder.services import decks
from deckbuilder.services.collection import holdings, ledger, wishlist
from deckbuilder.services.collection.files import exporting, importing, reading
from deckbuilder.services.collection.holdings import Details
from deckbuilder.services.opening import open_workspace
from deckbuilder.services.owned import stock
from tests.collection.files import beside, held

FAITH, HOPE, LOVE = "DEMO-55", "DEMO-56", "DEMO-57"
SHEET = "Name,Count\nFaith,2\nHope,3\n"


def bring(workspace, text, mode="add", name="cards.csv", owner="", **options):
    source = reading.Source(beside(workspace, text, name), owner=owner)
    return importing.store(workspace, reading.read(workspace, source), mode, **options)[1]


def add(workspace, id, count=1, **details):
    holdings.add(workspace, Holding(workspace.catalogue.by_id(id), count, **details))


def copies(workspace, id, **details):
    return holdings.choose(workspace, [workspace.catalogue.by_id(id)], Details(**details), None)


def exported(workspace, name="own.csv", query=""):
    path = workspace.database.path.with_name(name)
    exporting.export(workspace, exporting.find_format(None, path), path, query, force=True)
    return path.read_text("utf-8-sig")


@pytest.mark.parametrize(
    ("again", "counts"),
    [
        ("Name,Count\nHope,3\nFaith,2", [(FAITH, 2), (HOPE, 3)]),
        (SHEET + "Love,1", [(FAITH, 2), (HOPE, 3), (LOVE, 1)]),
        ("ID,Qty,Where\nDEMO-55,1,Tin", [(FAITH, 1)]),
    ],
)
def test_a_repeat_changes_nothing_until_the_user_chooses(workspace, animo, again, counts):
    bring(workspace, SHEET)
    file = beside(workspace, again, "sorted.csv")
    refused = animo("collection", "import", file)
    assert refused.code == 2 and "--update" in refused.err and "--again" in refused.err
    assert animo("collection", "import", file, "--update", "--again").code == 2
    assert animo("collection", "import", file, "--update", "--dry-run").code == 0
    assert held(workspace) == [(FAITH, 2), (HOPE, 3)]
    assert animo("collection", "import", file, "--update").code == 0
    assert held(workspace) == counts


@pytest.mark.parametrize(("love", "refused"), [(5, True), (6, False)])
def test_half_of_the_copies_make_a_repeat(workspace, animo, love, refused):
    bring(workspace, SHEET)
    file = beside(workspace, f"{SHEET}Love,{love}", "other.csv")
    assert animo("collection", "import", file).code == 2 * refused


def test_a_sheet_that_grew_greatly_is_known_by_its_path(workspace):
    bring(workspace, SHEET)
    with pytest.raises(UserError, match="5 of the file's 45 copies"):
        bring(workspace, SHEET + "Love,40")


def test_a_file_joined_from_several_earlier_ones_is_a_repeat(workspace):
    for name in ("Faith", "Hope", "Love"):
        bring(workspace, f"Name,Count\n{name},2", name=f"{name}.csv")
    joined = "Name,Count\nFaith,2\nHope,2\nLove,3"
    with pytest.raises(UserError, match="earlier imports"):
        bring(workspace, joined)
    bring(workspace, joined, "update")
    assert held(workspace) == [(FAITH, 2), (HOPE, 2), (LOVE, 3)]


def test_a_mended_row_is_brought_in_by_an_update(workspace):
    bring(workspace, SHEET + "Nobody,1", skip_bad=True)
    with pytest.raises(UserError, match="already imported"):
        bring(workspace, SHEET + "Love,1")
    bring(workspace, SHEET + "Love,1", "update")
    assert held(workspace) == [(FAITH, 2), (HOPE, 3), (LOVE, 1)]


def test_a_skipped_row_loses_no_copies(workspace):
    bring(workspace, SHEET)
    bring(workspace, "Name,Count\nFaith,1\nHope,lots", "update", skip_bad=True)
    assert held(workspace) == [(FAITH, 1), (HOPE, 3)]
    bring(workspace, "Name,Count\nFaith,1\nHope,2", "update")
    assert held(workspace) == [(FAITH, 1), (HOPE, 2)]


def test_cards_from_elsewhere_stay_and_the_preview_lists_what_goes(workspace, animo):
    add(workspace, HOPE)
    bring(workspace, SHEET)
    bring(workspace, "Name,Count\nFaith,1\nLove,9", name="pack.csv")
    file = beside(workspace, "Name,Count\nFaith,1")
    lines = animo("collection", "import", file, "--update", "--dry-run").out.splitlines()
    assert lines[:2] == [
        "Hope [DEMO-56]: 4 → 1 (1 from elsewhere)",
        "Faith [DEMO-55]: 3 → 2 (1 from elsewhere)",
    ]
    assert animo("collection", "import", file, "--update", "--json").json["change"] == 4
    assert held(workspace) == [(FAITH, 2), (HOPE, 1), (LOVE, 9)]
    assert animo("collection", "import", file, "--update", "--json").json["change"] is None


def test_an_undone_update_is_forgotten(workspace):
    bring(workspace, SHEET)
    bring(workspace, "Name,Count\nFaith,7", "update")
    ledger.undo(workspace)
    assert held(workspace) == [(FAITH, 2), (HOPE, 3)]
    bring(workspace, "Name,Count\nHope,2", "update")
    assert held(workspace) == [(HOPE, 2)]


def test_a_file_added_twice_updates_to_its_own_counts(workspace):
    bring(workspace, SHEET)
    bring(workspace, SHEET, "again")
    bring(workspace, SHEET, "update")
    assert held(workspace) == [(FAITH, 2), (HOPE, 3)]


def test_each_childs_sheet_is_its_own(workspace):
    bring(workspace, SHEET, name="anna.csv", owner="Anna")
    bring(workspace, SHEET, name="ben.csv", owner="Ben")
    bring(workspace, "Name,Count\nFaith,2\nLove,1", "update", name="anna.csv")
    assert held(workspace, "owner") == [
        (FAITH, 2, "Anna"), (FAITH, 2, "Ben"), (HOPE, 3, "Ben"), (LOVE, 1, "Anna")
    ]  # fmt: skip


def test_what_was_done_here_outlasts_an_update(workspace):
    bring(workspace, "Name,Count,Paid,Where\nFaith,2,,\nHope,3,,Tin")
    holdings.change(workspace, copies(workspace, FAITH), Details(location="Binder"))
    holdings.change(workspace, copies(workspace, HOPE), Details(condition="damaged"))
    plan = bring(workspace, "Name,Count,Paid,Where\nFaith,2,1.50,\nHope,1,,Box", "update")
    assert held(workspace, "location", "condition", "price") == [
        (FAITH, 2, "Binder", "near-mint", "1.50"),
        (HOPE, 1, "Box", "damaged", None),
    ]
    assert str(plan.changes[0]) == "Hope [DEMO-56]: 3 → 1 (location Tin → Box)"


def test_a_places_letter_case_is_no_edit(workspace):
    bring(workspace, "Name,Where\nFaith,Tin")
    holdings.change(workspace, copies(workspace, FAITH), Details(location="Binder"))
    assert not bring(workspace, "Name,Where\nFaith,tin", "update").delta


def test_a_column_that_was_deleted_erases_nothing(workspace):
    bring(workspace, "Name,Count,Paid,Note\nFaith,2,1.50,gift")
    assert not bring(workspace, "Name,Count\nFaith,2", "update").delta


def test_a_copy_from_elsewhere_is_not_taken_for_one_that_has_gone(workspace):
    bring(workspace, SHEET)
    add(workspace, FAITH, finish="foil")
    holdings.remove(workspace, copies(workspace, FAITH, finish="normal"))
    holdings.remove(workspace, copies(workspace, HOPE))
    ledger.undo(workspace)
    assert not bring(workspace, "Name,Count\nHope,3", "update").delta


def test_sleeved_copies_stay_in_their_deck(workspace, animo):
    bring(workspace, "Name,Count\nFaith,4\nHope,1")
    animo("deck", "import", beside(workspace, "3 Faith", "Mine.txt"))
    animo("deck", "sleeve", "Mine")
    [change] = bring(workspace, "Name,Count\nFaith,2\nHope,1", "update").changes
    assert (change.after, change.remark) == (3, "1 kept as before: sleeved in Mine")
    assert stock.sleeved_decks(workspace)[decks.saved(workspace, "Mine").key].copies == 3
    animo("deck", "unsleeve", "Mine")
    bring(workspace, "Name,Count\nFaith,2\nHope,1", "update")
    assert held(workspace) == [(FAITH, 2), (HOPE, 1)]


def test_a_bare_name_means_what_it_meant_last_time(workspace):
    add(workspace, "DEMO-4")
    bring(workspace, "Name,Count\nLv.1 Pebblit,2")
    add(workspace, "DEMO-1")
    bring(workspace, "Name,Count\nLv.1 Pebblit,3", "update")
    assert held(workspace) == [("DEMO-1", 1), ("DEMO-4", 4)]


def test_the_wishlist_follows_the_sheet(workspace):
    bring(workspace, "Name,Have,Want\nFaith,1,2\nHope,1,1")
    wishlist.add(workspace, workspace.catalogue.by_id(LOVE), 3)
    bring(workspace, "Name,Have,Want\nFaith,2,1\nHope,1,\nLove,1,", "update")
    assert [(w.printing.id, w.count) for w in wishlist.wishes(workspace)] == [(FAITH, 1), (LOVE, 2)]


@pytest.mark.parametrize("name", ["own.csv", "own.json"])
def test_our_export_is_a_repeat_here_but_not_in_an_empty_collection(workspace, name):
    add(workspace, FAITH, 2)
    text = exported(workspace, name)
    with pytest.raises(UserError, match="exported from this collection"):
        bring(workspace, text, name=f"copy-{name}")
    holdings.remove(workspace, copies(workspace, FAITH))
    bring(workspace, text, name=name)
    assert held(workspace) == [(FAITH, 2)]


def test_an_edited_export_updates_only_what_it_listed(workspace):
    for id in (FAITH, HOPE):
        add(workspace, id, 2, location="Tin")
    add(workspace, LOVE)
    header, faith, _ = exported(workspace, query="location:Tin").splitlines()
    add(workspace, HOPE, location="Tin")
    bring(workspace, f"{header}\n9{faith[1:]}", "update", name="own.csv")
    assert held(workspace) == [(FAITH, 9), (HOPE, 1), (LOVE, 1)]


def test_an_export_that_was_not_made_here_still_doubles_nothing(
    workspace, practice_template, tmp_path
):
    with open_workspace(shutil.copy(practice_template, tmp_path / "laptop.db")) as other:
        add(other, FAITH, 3)
        text = exported(other, "laptop.csv")
    add(workspace, FAITH, 2)
    add(workspace, HOPE)
    with pytest.raises(UserError, match="2 of the file's 3 copies"):
        bring(workspace, text)
    bring(workspace, text, "update")
    assert held(workspace) == [(FAITH, 3), (HOPE, 1)]


ROWS = st.lists(
    st.tuples(st.sampled_from([FAITH, HOPE, LOVE]), st.integers(1, 4), st.sampled_from("ABC")),
    min_size=1,
    max_size=4,
)


@pytest.mark.slow
@settings(max_examples=12)
@given(versions=st.lists(ROWS, min_size=2, max_size=4))
def test_after_any_update_the_collection_is_the_file_and_what_came_from_elsewhere(
    workspace, versions
):
    add(workspace, FAITH, location="A")
    for rows in versions:
        lines = (f"{id},{count},{place}" for id, count, place in rows)
        bring(workspace, "\n".join(("ID,Count,Where", *lines)), "update")
        expected = Counter({(FAITH, "A"): 1})
        for id, count, place in rows:
            expected[id, place] += count
        assert {(id, at): count for id, count, at in held(workspace, "location")} == expected
    while held(workspace):
        ledger.undo(workspace)
