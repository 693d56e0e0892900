"""Deck files with the real cards, and other tools' real files."""

import pytest

from deckbuilder.services.card_data import updates
from deckbuilder.services.decks.exporting import render
from deckbuilder.services.opening import for_game
from importers.decks import read_deck_list
from tests.decks.helpers import counts, deck_of, pages, read
from tests.real_data import shared


@pytest.fixture(params=["animo", "ani-mayhem"])
def either(request, real_workspace):
    workspace = for_game(real_workspace, request.param)
    if not workspace.catalogue.printings:
        updates.import_plugin(workspace, shared(f"data/{request.param}"))
    return workspace


@pytest.mark.parametrize(
    ("line", "name", "count"),
    [
        ("2 Trusty 1", "Lv.1 Trusty", 2),
        ("Wall-R-Us x2", "Wall-R-Us", 2),
        ("2x Paul's Thorn", "Paul's Thorn", 2),
        ("2 x Gold", "Gold", 2),
        ("2\tGold", "Gold", 2),
        ("1 Peter’s Vision", "Peter's Vision", 1),
        ("Truth Seeker:\n1 Levi\nAnimo (24)\n//Maybeboard\n1 Gold", "Levi", 1),
        ("tollkrow mega plus x1", "Tollkrow MEGA+", 1),
    ],
)
def test_lines_that_trip_other_tools(real_workspace, line, name, count):
    deck = read(real_workspace, line).deck
    assert [(e.printing.name, e.count) for e in deck.counted] == [(name, count)]
    assert deck.unknown == ()


def test_the_whole_text_is_tried_as_a_name_first(real_workspace):
    reading = read(real_workspace, "1 Harmony 1 (L)\n1 Harmony 1 (S)\n1 Razzbear 1 (RLD 67)")
    assert (counts(reading.deck), reading.notes) == ({"CT-41": 1, "CT-63": 1, "RLD-67": 1}, ())


@pytest.mark.parametrize("line", ["3 Lv.1 Trusty", "3 Trusty 1"])
def test_one_of_three_versions_is_chosen_and_an_owned_one_first(real_workspace, real_animo, line):
    assert "CT-6 was chosen over RLD-7 and FL-5" in read(real_workspace, line).notes[0]
    real_animo("collection", "add", "FL-5")
    assert counts(read(real_workspace, line).deck) == {"FL-5": 3}


def test_a_missing_level_is_an_unknown_line(real_workspace):
    deck = read(real_workspace, "1 Lv.3 Trusty").deck
    assert (deck.entries, deck.unknown[0].suggestions) == ((), ("Lv.1 Trusty", "Lv.2 Trusty"))


def test_every_printing_comes_back_from_every_format(either):
    copies = {p.id: place % 3 + 1 for place, p in enumerate(either.catalogue.printings)}
    deck = deck_of(either, copies)
    for to in ("text", "markdown", "csv", "json", "dek"):
        data, notes = render(either, deck, to)
        reading = read(either, data)
        assert (to, counts(reading.deck), reading.notes, notes) == (to, copies, (), ())


def test_lackey_text_keeps_each_printing_or_says_that_it_may_not(either):
    for printing in either.catalogue.printings:
        data, notes = render(either, deck_of(either, {printing.id: 2}), "lackey-txt")
        (entry,) = read(either, data).deck.entries
        assert (entry.printing.name, entry.count) == (printing.name, 2)
        assert entry.printing == printing or printing.name in notes[-1]


@pytest.mark.parametrize(("habit", "count"), [("{}", 1), ("2 {}", 2), ("- {} x2", 2)])
def test_every_name_is_read_whatever_it_looks_like(either, habit, count):
    printings = either.catalogue.printings
    for spelling in ("name", "plugin_name"):
        text = "\n".join(habit.format(getattr(p, spelling)) for p in printings)
        names = sorted(p.name for p in read(either, text).deck.copies())
        assert names == sorted([p.name for p in printings] * count)


def test_every_card_fits_its_proxy(either):
    printings = either.catalogue.printings
    data, notes = render(either, deck_of(either, {p.id: 1 for p in printings}), "proxies")
    assert (len(pages(data)), notes) == ((len(printings) + 8) // 9, ())


def test_a_starter_deck_is_written_as_the_plugin_has_it(real_workspace):
    def cards(data):
        return sorted(line.strip() for line in data.splitlines() if b"<card>" in line)

    source = shared("data/animo/decks/RLD_Percy_Starter.dek").read_bytes()
    data, _ = render(real_workspace, read(real_workspace, source).deck, "dek")
    assert len(cards(source)) == 54
    assert cards(data) == cards(source)


@pytest.mark.parametrize(
    ("file", "copies", "card"),
    [
        ("dialect-archidekt.txt", 5, "(big) 16 [Maybeboard,Mana Advantage]"),
        ("dialect-deckstats.txt", 5, "[2XM#310] Ash Barrens"),
        ("dialect-moxfield.txt", 6, "(2X2) 5"),
        ("dialect-mtga.txt", 7, "Lion Sash"),
        ("dialect-mtgo.txt", 8, "Containment Priest"),
    ],
)
def test_other_tools_lists_come_apart(file, copies, card):
    listing = read_deck_list(shared(f"formats/text/{file}").read_bytes())
    cards = [line for line in listing.lines if line.counted]
    assert sum(line.count for line in cards) == copies
    assert any(line.readings[-1].card.endswith(card) for line in cards)


@pytest.mark.parametrize("file", ["lackey.txt", "apprentice.dec"])
def test_another_games_deck_gets_a_plain_message(real_animo, file):
    result = real_animo("deck", "import", shared(f"formats/text/{file}"))
    assert (result.code, "another game" in result.err) == (2, True)


@pytest.mark.parametrize(
    ("text", "copies"),
    [
        ("2 Trusty 1 (Red Letter Day)", {"RLD-7": 2}),
        ("2 Lv.2 Trusty (Fearless) S01", {"FL-S01": 2}),
        ("2 Faith (Cross Trainers) 141", {"CT-141": 2}),
        ("Name,Set,Qty\nLv.1 Trusty,Red Letter Day,2", {"RLD-7": 2}),
        ("Truth Seeker - Levi", {"RLD-126": 1}),
        ("Seeker: Levi", {"RLD-126": 1}),
        ("4 Faith Power\n3 hope powers", {"CT-135": 4, "CT-136": 3}),
        ("4 Faith Sinnie", {}),
    ],
)
def test_sets_and_kinds_written_in_words(real_workspace, text, copies):
    assert counts(read(real_workspace, text).deck) == copies


def test_an_ampersand_stands_for_and(real_workspace):
    [entry] = read(real_workspace, "2 Lost & Found").deck.entries
    assert entry.printing.name == "Lost and Found"


def test_a_card_that_may_be_a_heading_is_pointed_out(real_workspace):
    reading = read(real_workspace, "Faith\n3 Beeliever 1\nHope\nLove")
    assert counts(reading.deck) == {"CT-135": 1, "CT-1": 3, "CT-136": 1, "CT-137": 1}
    assert reading.notes == ('Line 1: "Faith" was read as a card. A heading ends in a colon.',)
