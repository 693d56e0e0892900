from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from importers.collection.cells import read_count, read_finish, read_price


@pytest.mark.parametrize(
    ("cell", "count"),
    [("3", 3), ("3.0", 3), ("3,00", 3), ("x3", 3), ("3 X", 3), ("2 copies", 2), ("1 200", 1200),
     ("no", 0), ("-", 0), ("100000", 100_000)],
)  # fmt: skip
def test_counts(cell, count):
    assert read_count(cell) == count


@pytest.mark.parametrize("cell", ["-1", "2.5", "1,200", "three", "x", "TRUE", "100001", "9" * 5000])
def test_a_count_that_is_not_plain_is_refused(cell):
    with pytest.raises(ValueError, match="the count"):
        read_count(cell)


@pytest.mark.parametrize(
    ("cell", "price"),
    [("1.50", "1.5"), ("1,50", "1.5"), ("$1.50", "1.5"), ("1,50 €", "1.5"), ("EUR 2", "2"),
     ("US$ 2.25", "2.25"), (".5", "0.5"), ("1,234.50", "1234.5"), ("1.234,50", "1234.5"),
     ("1\u00a0234,50", "1234.5"), ("1'234.50", "1234.5"), ("0,125", "0.125"), ("0", "0"),
     ("1.2E+01", "12"), ("１．５０", "1.5"), ("1.666666666666667", "1.66666667")],
)  # fmt: skip
def test_prices(cell, price):
    assert read_price(cell, point_is_decimal=False) == Decimal(price)


@pytest.mark.parametrize("cell", ["-1", "(1.50)", "free", "1.2.3", "1,23,45", "NaN", "1e99", "$"])
def test_a_price_that_is_no_amount_is_refused(cell):
    with pytest.raises(ValueError, match="not an amount"):
        read_price(cell, point_is_decimal=True)


def test_three_decimals_are_read_only_where_they_cannot_be_thousands():
    assert read_price("1.234", point_is_decimal=True) == Decimal("1.234")
    for cell, point_is_decimal in (("1.234", False), ("1,234", True), ("1,234", False)):
        with pytest.raises(ValueError, match="could be 1234 or a decimal"):
            read_price(cell, point_is_decimal=point_is_decimal)


@given(st.integers(0, 10**10), st.sampled_from([",.", ".,", " ,", "'."]), st.booleans())
def test_any_price_reads_in_any_country(cents, marks, grouped):
    whole = f"{cents // 100:,}".replace(",", marks[0] if grouped else "")
    cell = f"{whole}{marks[1]}{cents % 100:02}"
    assert read_price(cell, point_is_decimal=False) == Decimal(cents) / 100


@pytest.mark.parametrize(
    ("finish", "cells"),
    [
        ("normal", ["Normal", "non-foil", "Non Foil", "no", "FALSE", "0"]),
        ("foil", ["foil", "Y", "true", "1", "1.0", "x", "Double Rainbow Foil", "Holofoil"]),
        ("etched", ["Etched", "foil_etched"]),
        ("Reverse Holofoil", ["Reverse Holofoil"]),
        ("10", ["10"]),
    ],
)
def test_finishes(finish, cells):
    assert {read_finish(cell) for cell in cells} == {finish}
