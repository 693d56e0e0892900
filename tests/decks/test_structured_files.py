"""Decks in .dek, CSV and JSON."""

import contextlib
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckbuilder.model.errors import UserError
from importers.errors import ReadError
from tests.decks.helpers import counts, read

LAMP = '<card><name id="lamp.jpg">Clay Lamp</name><set>demo</set></card>'


def dek(cards, game="Animo"):
    meta = f"<meta><game>{game}</game></meta>"
    return f'<deck version="0.8">{meta}\n<superzone name="Deck">\n{cards}\n</superzone></deck>'


@pytest.mark.parametrize(
    "data",
    [
        dek(LAMP * 2),
        ('<?xml version="1.0" encoding="UTF-16"?>\r\n' + dek(LAMP * 2)).encode("utf-16"),
        "Count,Name\n2,Clay Lamp",
        "sep=;\r\nCARD NAME;Qty.\r\n\r\n clay lamp ;2,0\r\n",
        "Id\tQuantity\nDEMO-51\t2.0",
        "Set,Number,Copies\ndemo,51.0,2",
        "ID,Name,Count\n1,Clay Lamp,2",
        "Count,Name,Set,Set Code,Card Number\n2,Clay Lamp,Practice set,DEMO,51",
        "| Count | Name |\n|---|---|\n| 2 | Clay Lamp |",
        '{"cards": [{"id": "DEMO-51", "count": 2}]}',
        '// mine\n[{"Name": "Clay Lamp", "Quantity": "2"}]',
        '```json\n{"size": NaN, "cards": [{"id": "demo-51", "count": 2.0}]}\n```',
    ],
)
def test_the_format_is_told_from_the_content(workspace, data):
    reading = read(workspace, data)
    assert (counts(reading.deck), reading.deck.unknown, reading.notes) == ({"DEMO-51": 2}, (), ())


def test_an_unknown_card_in_a_dek_is_one_line_with_its_copies(workspace):
    other = "<card><name>Salt & Light</name></card>\n"
    (line,) = read(workspace, dek(f"{LAMP}\n{other * 3}")).deck.unknown
    assert (line.line, line.text, line.count) == (4, "Salt & Light", 3)


def test_rows_that_are_not_cards_are_named(workspace):
    reading = read(workspace, "My deck\nName,Count\nFaith,3\nHope,\nTotal,4")
    assert counts(reading.deck) == {"DEMO-55": 3, "DEMO-56": 1}
    assert [note[:5] for note in reading.notes] == ["Row 1", "Row 4", "Row 5"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (dek(LAMP)[:-20], "not well-formed XML.*line 3"),
        (dek(LAMP, "Redemption"), 'for "Redemption", not Animo'),
        (dek(LAMP, "Ani-Mayhem_Classic"), "for Ani-Mayhem, not Animo"),
        (dek("<card><set>CT</set></card>"), "line 3 has no <name>"),
        (dek(LAMP * 10_001), "10,000 cards"),
        ('<Deck><Cards Quantity="4" Name="Island"/></Deck>', "Magic Online"),
        ("<html><body>404</body></html>", "<html>"),
        ("<deck/>", "no <superzone>"),
        ('<!DOCTYPE deck [<!ENTITY a "Faith">]>' + dek("<card><name>&a;</name></card>"), "entit"),
        ("Count,Name\nmany,Faith", 'Row 2: the count "many"'),
        ("Count,Name\n1,Faith\n-2,Hope", 'Row 3: the count "-2"'),
        ("Count,Name\n1,Salt, Light", "Row 2 has more cells"),
        ('Count,Name\n1,"Faith\n2,Hope', "Row 2 has a quotation mark"),
        ("Count,Name\n2,", "Row 2 names no card"),
        ("Count,Name", "lists no cards"),
        ("Count,Qty,Name\n1,2,Faith", 'Both "Count" and "Qty"'),
        ("Name,Number\nFaith,3", '"Number" could be the count'),
        ("Deck,Name\nA,Faith\nB,Hope", "one deck"),
        ('{"cards": [', "not valid JSON"),
        ('{"holdings": []}', 'no list of "cards"'),
        ('{"ObjectStates": []}', "Tabletop Simulator"),
        ('{"cards": [3]}', "Entry 1 is not an object"),
        ('{"cards": [{"id": "DEMO-1", "count": 1.5}]}', 'Entry 1: the count "1.5"'),
        ('{"cards": [{"id": "DEMO-1", "count": 1, "count": 2}]}', '"count" twice'),
        ("[" * 100_000, "nested too deeply"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_file_names_its_fault(workspace, text, cause):
    with pytest.raises((ReadError, UserError), match=cause):
        read(workspace, text)


VALUES = st.recursive(
    st.sampled_from([None, True, -1, 2, 2.5, "", "Faith", "DEMO-1", "maybe", "\ud800"]),
    lambda inner: st.lists(inner, max_size=2),
    max_leaves=3,
)
CARDS = st.lists(
    st.dictionaries(st.sampled_from(["id", "name", "count", "zone", "tags", "text"]), VALUES),
    max_size=2,
)


@given(st.fixed_dictionaries({"cards": CARDS}, optional={"unknown": CARDS, "name": VALUES}))
def test_any_json_gives_a_deck_that_can_be_stored_or_a_plain_error(workspace, document):
    with contextlib.suppress(ReadError, UserError):
        deck = read(workspace, json.dumps(document)).deck
        assert json.dumps(deck.to_json(), ensure_ascii=False).encode()


@given(
    st.integers(0, len(dek(LAMP))), st.integers(0, 12), st.sampled_from([*'<>&"/', "", "<card>"])
)
def test_any_damage_to_a_dek_invents_no_card(workspace, start, length, junk):
    text = dek(LAMP)
    with contextlib.suppress(ReadError, UserError):
        deck = read(workspace, text[:start] + junk + text[start + length :]).deck
        assert counts(deck) in ({}, {"DEMO-51": 1})


def test_a_level_column_is_followed_and_other_columns_are_reported(workspace):
    sheet = (
        "Card,Lv,How many,Colour\nPebblit,2,3,red\nLv.1 Pebblit,1,2,\nFaith,1,4,\nAnchorse,3,1,\n"
    )
    reading = read(workspace, sheet)
    named = {entry.printing.name: entry.count for entry in reading.deck.entries}
    assert named == {"Lv.2 Pebblit": 3, "Lv.1 Pebblit": 2, "Faith": 4}
    assert [line.text for line in reading.deck.unknown] == ["Anchorse 3"]
    assert "These columns were not used: Colour." in reading.notes
