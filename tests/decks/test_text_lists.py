"""Typed deck lists, on the practice cards."""

import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckbuilder.model.errors import UserError
from importers.errors import ReadError
from tests.decks.helpers import counts, read

LAMP, PEBBLIT_1, PEBBLIT_2, OTHER_PEBBLIT_1 = "DEMO-51", "DEMO-1", "DEMO-2", "DEMO-4"


@pytest.mark.parametrize(
    "line",
    [
        *("3 Clay Lamp", "3x Clay Lamp", "3 x Clay Lamp", "3X CLAY  LAMP", "3×Clay Lamp"),
        *("x3 Clay Lamp", "3\tClay Lamp", "3.0 Clay Lamp", "3 - Clay Lamp", "(3) Clay Lamp"),
        *("3,Clay Lamp", "3;Clay Lamp;;", ";3;Clay Lamp", '"3","Clay Lamp"', "3. Clay Lamp"),
        *("Clay Lamp x3", "Clay Lamp 3x", "Clay Lamp (x3)", "Clay Lamp: 3", "Clay Lamp\t3"),
        *("- 3 Clay Lamp", "• Clay Lamp ×3", "* [x] 3 Clay Lamp", "1. 3 Clay Lamp"),
        *("3 Clay Lamp (DEMO) 51", "3 Clay Lamp (demo 051)", "3 Clay Lamp [DEMO-51]"),
        *("3 [DEMO#51] Clay Lamp", "3 Clay Lamp DEMO 51", "3 Clay Lamp [DEMO]", "3 Clay Lamp #51"),
        *("3 DEMO-51", "3 (DEMO) 51", "3 [DEMO#51]", "demo-51 x3", "3 DEMO-51 Clay Lamp"),
        *("3 Clay Lamp // or two", "Clay Lamp x3 # or x2", "Clay Lamp x3 (DEMO) 51/60"),
        *("\u00a03\u00a0Clay\u00a0Lamp ", "**3 Clay Lamp**", "**Clay Lamp x3**"),
        *(
            "Equipment: 3 Clay Lamp",
            "Deck: 3 Clay Lamp",
            "Clay Lamp\n2 Clay Lamp",
            "```\n3 Clay Lamp\n```",
        ),
    ],
)
def test_every_habit_gives_three_copies_and_no_fuss(workspace, line):
    reading = read(workspace, line)
    assert (counts(reading.deck), reading.deck.unknown, reading.notes) == ({LAMP: 3}, (), ())


@pytest.mark.parametrize(
    ("line", "card", "count", "note"),
    [
        ("2 Clay Lmap", LAMP, 2, '"Clay Lmap" was read as Clay Lamp'),
        ("2 pebbit lv2", PEBBLIT_2, 2, '"pebbit lv2" was read as Lv.2 Pebblit'),
        ("1 Pebblit (Lv 2)", PEBBLIT_2, 1, "was read as Lv.2 Pebblit"),
        ("Clay Lamp 2", LAMP, 2, '"Clay Lamp 2" was read as 2 copies'),
        ("Clay Lamp (2)", LAMP, 2, "was read as 2 copies"),
        ("1 Clay Lamp (DEMO) 2", LAMP, 1, "is Lv.2 Pebblit, not Clay Lamp"),
        ("1 Clay Lamp (XYZ) 12", LAMP, 1, 'no printing "XYZ 12"'),
        ("1 Old Lantern [DEMO-51]", LAMP, 1, 'no card is called "Old Lantern"'),
        ("Name: A\nName: B\n1 Clay Lamp", LAMP, 1, 'The second name, "B"'),
        ("1 Clay Lamp *F*", LAMP, 1, "Foil"),
        ("1 Clay Lamp\n0 Faith", LAMP, 1, "Line 2: Faith has a count of 0"),
        ("1 Clay Lamp\nTotal: 54", LAMP, 1, "says 54 cards, but has 1"),
        ("3 Lv.1 Pebblit", PEBBLIT_1, 3, f"{PEBBLIT_1} was chosen over {OTHER_PEBBLIT_1}"),
    ],
)
def test_a_guess_is_reported(workspace, line, card, count, note):
    reading = read(workspace, line)
    assert counts(reading.deck) == {card: count}
    assert note in reading.notes[0]


def test_an_owned_version_is_chosen_first(workspace, animo):
    assert animo("collection", "add", OTHER_PEBBLIT_1).code == 0
    reading = read(workspace, "3 Lv.1 Pebblit")
    assert counts(reading.deck) == {OTHER_PEBBLIT_1: 3}
    assert f"which you own, was chosen over {PEBBLIT_1}" in reading.notes[0]


@pytest.mark.parametrize(
    "text",
    ["Lv.3 Kitefin", "Kitefin 3", "Kitefin (Lv 3)", "Kitefin [ULTRA]", "Lv.3 Kitefin (DEMO) 14"],
)
def test_a_level_that_does_not_exist_is_never_another(workspace, text):
    deck = read(workspace, f"\n2 {text}").deck
    (line,) = deck.unknown
    assert (deck.entries, line.line, line.text, line.count) == ((), 2, text, 2)
    assert "Lv.2 Kitefin" in line.suggestions


@pytest.mark.parametrize("line", ["-1 Clay Lamp", "2.5 Clay Lamp", "Kitefin 3", "Tin Whistle (4)"])
def test_a_line_that_makes_no_sense_is_kept(workspace, line):
    deck = read(workspace, f"1 Faith\n{line}").deck
    assert (deck.size, [unknown.text for unknown in deck.unknown]) == (1, [line])


def test_a_rank_in_brackets_is_not_a_tag(workspace):
    assert counts(read(workspace, "1 Grudgeon [MEGA]").deck) == {"DEMO-45": 1}


@pytest.mark.parametrize(
    "heading",
    [
        *("Truth Seeker:", "Animo (24)", "Sinnies", "STORIES - 6", "Sinnies: 6", "== Power =="),
        *("[Main]", "//Main", "# a comment", "## Equipment (2)", "My favourites:", "-----"),
        *("Virtuous Animo", "Story cards", "2 Equipment", "Deck", "2 cards"),
    ],
)
def test_headings_and_comments_are_not_cards(workspace, heading):
    reading = read(workspace, f"{heading}\n2 Clay Lamp")
    assert (counts(reading.deck), reading.deck.unknown, reading.notes) == ({LAMP: 2}, (), ())


def test_a_card_that_could_head_a_list_is_a_card_unless_the_list_adds_up(workspace):
    deck = read(workspace, "Faith (10)\n2 Clay Lamp\nHope\nKitefin").deck
    assert counts(deck) == {"DEMO-55": 10, LAMP: 2, "DEMO-56": 1, "DEMO-13": 1}


@pytest.mark.parametrize(
    "text",
    [
        "1 Faith\n//Maybeboard\n// cheap ones\n2 Clay Lamp",
        "Considering:\n2 Clay Lamp\nDeck\n1 Faith",
        "1 Faith\n\nSIDEBOARD:\n2 Clay Lamp",
        "SB: 2 Clay Lamp\n1 Faith",
        "2x Clay Lamp (demo) 51 [Maybeboard{noDeck}{noPrice},Draw]\n1 Faith",
    ],
)
def test_the_maybeboard_counts_toward_nothing(workspace, text):
    deck = read(workspace, text).deck
    assert (deck.size, counts(deck, "maybe")) == (1, {LAMP: 2})


@pytest.mark.parametrize(
    "marks", ["#Draw #Turn 1", "#!Draw #Turn 1", "[Draw,Turn 1] ^Have,#37d67a^", '#Draw #"Turn 1"']
)
def test_tags_are_kept(workspace, marks):
    (entry,) = read(workspace, f"1x Clay Lamp (demo) 51 {marks}").deck.entries
    assert entry.tags == ("Draw", "Turn 1")


@pytest.mark.parametrize("top", ["// NAME: A & B", "Deck: A & B", "About\nName A & B", "A & B\n"])
def test_a_list_may_name_itself(workspace, top):
    deck = read(workspace, f"{top}\nFormat: Casual\n1 Faith").deck
    assert (deck.name, deck.format, deck.size, deck.unknown) == ("A & B", "casual", 1, ())


def test_numbering_is_not_a_count(workspace):
    assert read(workspace, "1. Faith\n2. Hope\n3. Love").deck.size == 3


def test_an_odd_quotation_mark_spoils_only_its_line(workspace):
    deck = read(workspace, 'Deck\n"Oops, "a\n"oops\n2 Clay Lamp').deck
    assert (counts(deck), len(deck.unknown)) == ({LAMP: 2}, 2)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n\n", "empty"),
        ("// nothing yet", "lists no cards"),
        ("Dear Sam,\nthanks for the cake.", "not a deck list"),
        ("".join(f"2 Dragon of Ward {n}\n" for n in range(12)) + "1 Love", "another game"),
        ("Game: Janken no Kami\n1 Faith", "for Janken no Kami, not Animo"),
        ("1000 Faith", "Line 1 asks for 1,000 copies"),
        ("999 Faith\n1 Faith", "limit is 999"),
        ("999 Faith\n" * 11, "10,000 cards"),
        ("1 Faith\n" * 2001, "2,000 lines"),
        ("1 " + "a" * 1000, "1,000 characters"),
        ("a" * (2 * 1024 * 1024 + 1), "2 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_no_deck_or_too_much_is_refused(workspace, text, cause):
    with pytest.raises((ReadError, UserError), match=cause):
        read(workspace, text)


PIECES = [
    *"0123x ,;:\t\n\"'()[]{}<>#*-/\\.^é",
    *("Faith", "Pebblit", "Lv.", "DEMO", "Count", "Name", "SB:", "sep=", "²", "٣", "9" * 30),
]


@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=12).map("".join), max_size=20))
def test_any_text_gives_a_deck_or_a_plain_error(workspace, texts):
    for text in texts:
        with contextlib.suppress(ReadError, UserError):
            assert all(entry.count > 0 for entry in read(workspace, text).deck.entries)


@given(
    st.dictionaries(st.integers(5, 60), st.integers(1, 30), min_size=1, max_size=15),
    st.sampled_from(["{n} {name}", "{n}x {name}", "{name} x{n}", "- {n} {name} (DEMO) {number}"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"]),
    st.sampled_from(["\n", "\r\n", " \r\n\r\n", "\r"]),
    st.sampled_from([str, str.upper, str.lower]),
)
def test_any_list_in_any_habit_and_encoding(workspace, copies, habit, encoding, end, case):
    names = {int(p.number): p.name.replace("'", "’") for p in workspace.catalogue.printings}
    text = end.join(habit.format(n=n, name=names[i], number=i) for i, n in copies.items())
    deck = read(workspace, case(text).encode(encoding)).deck
    assert counts(deck) == {f"DEMO-{i}": n for i, n in copies.items()}
