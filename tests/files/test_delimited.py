"""CSV in and out."""

import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from exports.delimited import write_csv
from importers import limits
from importers.decoding import decode
from importers.delimited import read_table, whole_number
from importers.errors import ReadError

HEADINGS = {"count", "name"}


def rows(text):
    return list(read_table(text, HEADINGS).rows)


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ('Count,Name\n3,"Salt, Light"\n', 2),
        ("count;NAME\n3;Salt, Light", 2),
        ("Count\tName\t\t\n3\tSalt, Light\t\t\n", 2),
        ('"sep=;"\nCount;Name\n3;Salt, Light\n', 2),
        ("My cards, by name;\n\n Count ; Name \n;\n 3 ; Salt, Light \n\n", 5),
        ('Count, Name\n3, "Salt, Light" \nCount,Name\n', 2),
    ],
)
def test_tables_as_people_save_them(text, number):
    assert rows(text) == [(number, ["3", "Salt, Light"])]


def test_a_cell_of_two_lines_is_one_row():
    assert rows('Count,Name\n1,"a\nb"\n2\n') == [(2, ["1", "a\nb"]), (3, ["2", ""])]


@pytest.mark.parametrize("rest", ["", "2,Myrrh\n", '2,"Myrrh"\n3,Salt\n'])
def test_a_stray_quote_does_not_swallow_rows(rest):
    with pytest.raises(ReadError, match="Row 2 has a quotation mark"):
        rows(f'Count,Name\n1,"Gold\n{rest}')


def test_text_with_no_header_is_no_table():
    assert read_table("3 Gold\n", HEADINGS) is None


def test_too_many_rows_or_columns_are_refused():
    with pytest.raises(ReadError, match="500,000 rows"):
        rows("Count,Name\n" + "1,a\n" * (limits.ROWS + 100))
    with pytest.raises(ReadError, match="1,000 columns"):
        rows("Count,Name" + ",x" * limits.COLUMNS)


@pytest.mark.parametrize(("cell", "value"), [("3", 3), ("3.0", 3), ("3,00", 3), ("1 200", 1200)])
def test_whole_numbers(cell, value):
    assert whole_number(cell) == value


@pytest.mark.parametrize("cell", ["2.5", "-1", "three", "", "1.000", "1,200"])
def test_other_numbers_are_not_guessed(cell):
    with pytest.raises(ValueError, match=f'"{cell}"'):
        whole_number(cell)


@given(st.lists(st.text("=+-@'\",; \né1a", min_size=1).map(str.strip).filter(bool), max_size=5))
def test_no_cell_is_a_formula_and_each_comes_back(cells):
    text = decode(write_csv(["Name", "Count"], [[cell, 1] for cell in cells]))
    assert not any(row[0].startswith(tuple("=+-@")) for row in csv.reader(io.StringIO(text)))
    assert [row[0] for _, row in rows(text)] == cells
