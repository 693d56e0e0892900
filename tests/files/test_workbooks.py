import re
from datetime import date

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from deckbuilder.services.collection.files.reading import SeveralSheets
from exports.workbook import SheetData, write_workbook
from importers.errors import ReadError
from importers.workbook import read_workbook
from tests.collection.files import edited, faults, imported, ods, preview, workbook, xls, xlsx

ROWS = [("Name", "Count"), ("Faith", 4), ("Hope", 1.0)]
HELD = [("DEMO-55", 4), ("DEMO-56", 1)]


def cells(data):
    return [list(sheet.rows) for sheet in read_workbook(data)]


def test_a_table_anywhere_on_any_sheet(workspace):
    shifted = [("My cards",), (), *((None, *row) for row in ROWS)]
    data = workbook(About=[("Kept since May",)], Cards=shifted)
    assert 'The sheet "About" has no column of cards' in preview(workspace, data).remarks[0]
    assert imported(workspace, data) == HELD


def test_several_sheets_need_a_choice(workspace):
    data = workbook(Owned=ROWS, Wanted=[("Name",), ("Love",), ("Nobody",)])
    with pytest.raises(SeveralSheets, match='"Owned" and "Wanted"'):
        preview(workspace, data)
    [(place, _)] = preview(workspace, data, sheets=["owned", "wanted"]).bad_rows()
    assert str(place) == 'Sheet "Wanted", row 3'
    assert imported(workspace, data, sheets=["owned"]) == HELD


def test_sheets_named_for_sets_are_all_read_and_give_the_set(real_workspace):
    rows = [("No.", "Count"), (8, 2)]
    assert imported(real_workspace, workbook(CT=rows, Fearless=rows)) == [("CT-8", 2), ("FL-8", 2)]


def test_the_same_words_on_two_sets_sheets_are_settled_apart(real_workspace):
    rows = [("Name",), ("Faith",)]
    groups = preview(real_workspace, workbook(CT=rows, FL=rows)).groups
    assert [group.written for group in groups] == ["Faith (CT)", "Faith (FL)"]


def test_a_hidden_sheet_is_not_read(workspace):
    data = workbook(lambda book: setattr(book["Old"], "sheet_state", "hidden"), New=ROWS, Old=ROWS)
    assert "hidden" in preview(workspace, data).remarks[0]
    assert imported(workspace, data) == HELD


def test_a_cell_merged_down_holds_for_each_row(workspace):
    rows = [("Name", "Location"), ("Faith", "Tin"), ("Hope",), ("Love",)]
    data = workbook(lambda book: book["S"].merge_cells("B2:B3"), S=rows)
    assert [row[2] for row in imported(workspace, data, "location")] == ["Tin", "Tin", "Unsorted"]


def test_a_formula_gives_its_saved_result_and_is_never_taken_for_blank(workspace):
    data = workbook(S=[("Name", "Count"), ("Faith", "=1+2")])
    assert '"=1+2" is not a whole number' in faults(workspace, data, blank_count=1)[2]
    saved = edited(data, lambda xml: re.sub(rb"</f><v ?/>|</f><v></v>", b"</f><v>3</v>", xml))
    assert imported(workspace, saved) == [("DEMO-55", 3)]


def test_numbers_and_dates_read_as_they_are_shown():
    data = workbook(S=[(0.1 + 0.2, 3.0, 1e-5, True, date(2027, 7, 17))])
    assert cells(data) == [[(1, ["0.3", "3", "0.00001", "True", "2027-07-17"])]]


def test_a_formula_that_failed_is_not_a_blank(workspace):
    data = workbook(S=[("Name", "Have"), ("Faith", "#REF!"), ("Hope", 2)])
    assert '"#REF!" is not a whole number' in faults(workspace, data)[2]


@pytest.mark.parametrize("save", [xlsx, xls, ods])
def test_every_kind_of_workbook_gives_the_same(workspace, save):
    rows = [
        ("My cards",),
        (),
        (),
        ("Name", "Count", "Paid", "Location"),
        ("Faith", 4, 0.1, "Zoë’s tin"),
        ("Hope", 1, 2.5, ""),
        ("Love", 2, "", ""),
    ]
    assert imported(workspace, save(rows, merged=[(4, 5, 3)]), "price", "location") == [
        ("DEMO-55", 4, "0.10", "Zoë’s tin"),
        ("DEMO-56", 1, "2.50", "Zoë’s tin"),
        ("DEMO-57", 2, None, "Unsorted"),
    ]


def test_a_wrongly_stated_size_loses_no_rows(workspace):
    data = edited(workbook(S=ROWS), lambda xml: xml.replace(b'"A1:B3"', b'"A1:A1"'))
    assert imported(workspace, data) == HELD


def test_entities_are_never_expanded():
    declared = b'<!DOCTYPE worksheet [<!ENTITY card "Faith">]>'
    with pytest.raises(ReadError, match="entities"):
        cells(edited(workbook(S=ROWS), lambda xml: declared + xml.replace(b"Faith", b"&card;")))


@pytest.mark.parametrize("save", [xlsx, xls, ods])
def test_a_workbook_that_is_cut_short_is_refused_plainly(save):
    data = save(ROWS)
    with pytest.raises(ReadError, match="damaged"):
        cells(data[: len(data) // 3])


TEXT = st.text(min_size=1).filter(lambda text: text == text.strip())


@settings(max_examples=3)
@given(st.lists(TEXT, min_size=40, max_size=40))
@example(["=1+1", "@SUM(A1)", "'=1", "#N/A", "_x0041_", "a\rb\x07", "<b>&amp;", "<r>&</r>", "007"])
def test_any_text_comes_back_from_a_workbook(row):
    data = write_workbook([SheetData("S", ["h"] * len(row), [row])])
    assert cells(data)[0][1] == (2, row)
