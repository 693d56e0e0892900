from fractions import Fraction
from itertools import combinations
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckbuilder.analysis.odds import chances


@pytest.mark.parametrize(("copies", "published", "places"), [(4, 0.3995, 4), (17, 0.917, 3)])
def test_published_values_with_the_truth_seeker_left_out(
    animo, tmp_path, copies, published, places
):
    (tmp_path / "d.txt").write_text(f"1 Tabitha\n{copies} Hope\n{60 - copies} Faith\n")
    result = animo("odds", tmp_path / "d.txt", "type:hope", "--cards", 7, "--json").json
    assert round(result["probability"], places) == published


def test_a_combination_in_the_opening_hand(animo, tmp_path):
    (tmp_path / "d.txt").write_text("6 Hope\n3 DEMO-1\n41 Faith\n")
    result = animo("odds", tmp_path / "d.txt", "Hope", "--and", "level:1", "--json").json
    without_one_or_other = comb(44, 5) + comb(47, 5) - comb(41, 5)
    assert Fraction(result["fraction"]) == 1 - Fraction(without_one_or_other, comb(50, 5))


@given(
    st.lists(st.tuples(st.booleans(), st.booleans()), min_size=1, max_size=8),
    st.tuples(st.integers(0, 3), st.integers(0, 3)),
)
def test_against_counting_every_hand(fits, wanted):
    for drawn, chance in enumerate(chances(fits, wanted, len(fits))):
        hands = list(combinations(fits, drawn))
        good = [h for h in hands if all(sum(c[i] for c in h) >= wanted[i] for i in (0, 1))]
        assert chance == Fraction(len(good), len(hands))


def test_more_cards_than_the_deck_has(animo):
    result = animo("odds", "Practice Sunrise", "Faith", "--cards", 51)
    assert result.code == 2
    assert "50 cards" in result.err
