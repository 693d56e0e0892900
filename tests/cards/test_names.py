from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckbuilder.games import load_game
from deckbuilder.search.catalogue import Catalogue
from tests.real_data import animo_printings

GAME = load_game("animo")


@cache
def real():
    return Catalogue(GAME, list(animo_printings().values()))


@pytest.mark.parametrize(
    ("text", "name", "quality"),
    [
        ("ct-8", "Lv.1 Armorino", "exact"),
        ("CT 8", "Lv.1 Armorino", "spelling"),
        ("armarino lv2", "Lv.2 Armorino", "guess"),
        ("Armorino 2", "Lv.2 Armorino", "exact"),
        ("armorino level 3", "Lv.3 Armorino", "spelling"),
        ("Lv. 2 armorino", "Lv.2 Armorino", "spelling"),
        ("armorino", "Lv.1 Armorino", "spelling"),
        ("ultra armorino", "Armorino ULTRA", "spelling"),
        ("tollkrow mega plus", "Tollkrow MEGA+", "spelling"),
        ("tolkrow mega+", "Tollkrow MEGA+", "guess"),
        ("tollkrow mega", "Tollkrow MEGA", "exact"),
        ("Peter’s Vision", "Peter's Vision", "exact"),
        ("wall r us", "Wall-R-Us", "spelling"),
        ("Squatch", "Squatchie", "spelling"),
        ("Conformeon (FL)", "Conformeleon", "exact"),
        ("Kings Scepter", "King's Scepter", "spelling"),
    ],
)
def test_match(text, name, quality):
    match = real().match(text)
    assert ({p.name for p in match.printings}, match.quality) == ({name}, quality)


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        ("Harmony 1 (L)", ["CT-41"]),
        ("harmony (s)", ["CT-63"]),
        ("Lv.1 Trusty (RLD)", ["RLD-7"]),
        ("armorino promo", ["FL-FP1"]),
    ],
)
def test_extra_words_pick_the_printing(text, ids):
    assert [printing.id for printing in real().match(text).printings] == ids


@pytest.mark.parametrize(
    ("text", "suggested"),
    [
        ("Lv.3 Trusty", "Lv.2 Trusty"),
        ("Trusty ULTRA", "Lv.1 Trusty"),
        ("Scornit MEGA", "Scornit"),
        ("Skortch MEGA+", "Skortch MEGA"),
        ("Armorino U", "Armorino ULTRA"),
        ("tollkrow mega pls", "Tollkrow MEGA+"),
        ("Tollkrow+", "Tollkrow MEGA+"),
        ("2 Armorino", "Lv.2 Armorino"),
    ],
)
def test_a_miss_suggests_and_never_crosses_a_tag(text, suggested):
    assert real().match(text) is None
    assert suggested in real().names.suggestions(text)


def test_every_printing_is_found_by_each_of_its_spellings():
    for printing in real().printings:
        for text in (printing.id, printing.name, printing.plugin_name):
            assert printing in real().match(text).printings
            assert printing.name == real().index.search(text, real().index.fields())[0].name


@given(st.data())
def test_a_typo_never_changes_the_level_or_rank(data):
    practice = Catalogue(GAME, GAME.practice_set().printings)
    printing = data.draw(st.sampled_from(practice.printings))
    parts = GAME.split_name(printing.name)
    at = data.draw(st.integers(0, len(parts.base) - 1))
    typo = parts.base[:at] + data.draw(st.sampled_from("aeinrst")) + parts.base[at + 1 :]
    if match := practice.match(f"{typo} {parts.tag}"):
        assert GAME.split_name(match.printings[0].name).tag == parts.tag


def test_a_bare_name_is_the_first_level_where_the_level_has_its_own_column(workspace):
    assert {p.name for p in workspace.catalogue.match("Pebblit").printings} == {"Lv.1 Pebblit"}


def test_the_command_line_reports_a_guess_and_suggests_on_a_miss(animo):
    found = animo("cards", "show", "peblit lv2", "--json")
    assert found.json["id"] == "DEMO-2"
    assert 'Read "peblit lv2" as Lv.2 Pebblit' in found.err
    missed = animo("cards", "show", "Lv.3 Kitefin")
    assert missed.code == 2
    assert "Lv.2 Kitefin" in missed.err
