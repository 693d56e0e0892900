import io
import sys

import pytest

from deckbuilder.model.errors import UserError
from deckbuilder.services.collection import ledger
from deckbuilder.services.collection.entry_lines import LineReader
from deckbuilder.services.collection.holdings import Details
from deckbuilder.services.collection.quick_entry import QuickEntry
from deckbuilder.services.owned import stock
from tests.collection.helpers import (
    ANCHORSE,
    FAITH,
    OTHER_PEBBLIT,
    PEBBLIT,
    PROMO,
    own,
    places,
    rows,
    with_promo,
)


def feed(monkeypatch, text, *, terminal=False):
    stream = io.TextIOWrapper(io.BytesIO(text.encode()))
    stream.isatty = lambda: terminal
    monkeypatch.setattr(sys, "stdin", stream)


@pytest.mark.parametrize(
    ("line", "id", "copies", "finish"),
    [
        ("5", ANCHORSE, 1, "normal"),
        ("005", ANCHORSE, 1, "normal"),
        ("#5", ANCHORSE, 1, "normal"),
        ("5 / 64", ANCHORSE, 1, "normal"),
        ("5x3", ANCHORSE, 3, "normal"),
        ("5f", ANCHORSE, 1, "foil"),
        ("5/64 foil x2", ANCHORSE, 2, "foil"),
        ("5*2f", ANCHORSE, 2, "foil"),
        ("p01", PROMO, 1, "normal"),
        ("demo-55 x4", FAITH, 4, "normal"),
        ("faith", FAITH, 1, "normal"),
        *((line, "DEMO-22", 3, "normal") for line in ("3x22", "22x3", "3 x 22", "3X22", "3×22")),
        *((line, "DEMO-22", 3, "normal") for line in ("3x22/64", "3x 22", "3x#22", "3 DEMO-22")),
        ("3x22f", "DEMO-22", 3, "foil"),
        ("3 x22", "DEMO-3", 22, "normal"),
        ("2x 3", "DEMO-3", 2, "normal"),
        ("2 x3", "DEMO-2", 3, "normal"),
        ("5 f", ANCHORSE, 1, "foil"),
        ("demo 5", ANCHORSE, 1, "normal"),
        ("20 faith", FAITH, 20, "normal"),
        ("2x Anchorse foil", ANCHORSE, 2, "foil"),
        ("Anchorze x2", ANCHORSE, 2, "normal"),
        *(
            (line, ANCHORSE, 1, "normal")
            for line in ("5.0", '"5"', "５", "No. 5", "demo5", "DEMO-005")
        ),
        *((line, ANCHORSE, 1, "foil") for line in ("5 (foil)", "5 *F*", "Anchorse [foil]")),
        *((line, ANCHORSE, 3, "normal") for line in ("DEMO-5\t3", "3\t5/64", "Anchorse\t3\t")),
    ],
)
def test_what_a_line_means(workspace, line, id, copies, finish):
    with_promo(workspace)
    QuickEntry(workspace).obey(line)
    (holding,) = stock.all_holdings(workspace)
    assert (holding.printing.id, holding.copies, holding.finish) == (id, copies, finish)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("99", "DEMO has no card 99"),
        ("99x2", "DEMO has no card 99"),
        ("5/77", "No set has 77 cards"),
        ("5x0", "at least 1"),
        ("Lv.1 Pebblit", "several printings"),
        ("Ancxxrze", "Did you mean"),
        ("2x3", "could be a count or a card"),
        ("3x2", "could be a count or a card"),
        ("3\t22", "could be a count or a card"),
        ("12x20", "could be a count or a card"),
        ("22 DEMO-5", "could be a count or a card"),
        ("2x 5 x3", "two counts"),
        ("9-7", "runs backwards"),
        ("58-999999", "DEMO has no card 65"),
        ("5 6 99", "DEMO has no card 99"),
        (", ,", "Type a card"),
        ("5 " * 5000, "up to 2,000 characters"),
        ("+", "Enter a card first"),
        ("-", "Nothing has been entered"),
        ("set Nope", "There is no set"),
        ("finish sparkly", "There is no finish"),
    ],
)
def test_a_bad_line_adds_nothing(workspace, line, cause):
    with pytest.raises(UserError, match=cause):
        QuickEntry(workspace).obey(line)
    assert places(workspace) == {}


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("10-13", "10 11 12 13"),
        ("10 - 11/64 x2", "10 10 11 11"),
        ("2x10-11", "10 10 11 11"),
        ("3 22", "3 22"),
        ("7, 9;11  7", "7 9 11 7"),
        ("5f 6 x2 2x 7 8-9f", "5f 6 6 7 7 8f 9f"),
        ("DEMO-7 8, 2 Faith", "7 8 55 55"),
    ],
)
def test_several_cards_on_a_line_are_one_change(workspace, line, expected):
    sitting = QuickEntry(workspace)
    sitting.obey(line)
    held = [entered.holding for entered in sitting.entered]
    copies = [h.printing.number + "f" * (h.finish == "foil") for h in held for _ in range(h.copies)]
    assert copies == expected.split()
    assert stock.total(stock.all_holdings(workspace)) == len(copies)
    sitting.obey("-")
    assert (places(workspace), sitting.entered) == ({}, [])


def test_names_complete_forgive_a_slip_and_offer_their_printings(workspace, animo, monkeypatch):
    sitting = QuickEntry(workspace)
    assert sitting.completions("2 anch")[0] == "2 Lv.1 Anchorse"
    assert sitting.completions("anchorze f")[0] == "Lv.1 Anchorse f"
    assert [sitting.completions(line) for line in ("5f", "5 6", "set de", "DEMO-5")] == [[]] * 4
    assert 'Read "Anchorze" as Lv.1 Anchorse' in sitting.obey("Anchorze")
    feed(monkeypatch, "owner Mia\n2 peblit\nb\n", terminal=True)
    result = animo("collection", "enter", "--json")
    assert rows(result.json["entered"], "id", "count", "owner") == [(OTHER_PEBBLIT, 2, "Mia")]


def test_every_real_name_and_id_is_read_whole(real_workspace):
    catalogue = real_workspace.catalogue
    for p in catalogue.printings:
        reader = LineReader(catalogue, p.set, {p.name: p})
        for line in (p.id, p.name, f"2x {p.name}", f"{p.name} x2", f"2 {p.id}"):
            (typed,) = reader.read(line)
            expected = p.name, 1 if line in (p.id, p.name) else 2, False
            assert (typed.printing.name, typed.count, typed.foil) == expected, line


def test_the_printed_size_gives_the_set(real_workspace):
    sitting = QuickEntry(real_workspace)
    with pytest.raises(UserError, match="Which set"):
        sitting.obey("62")
    for line in ("62/118", "62/141", "62/144", "S1/118", "set rld", "63", "63/118", "64"):
        sitting.obey(line)
    ids = [entered.holding.printing.id for entered in sitting.entered]
    assert ids == ["FL-62", "RLD-62", "CT-62", "FL-S01", "RLD-63", "FL-63", "RLD-64"]


def test_every_real_printing_can_be_entered_by_its_number(real_workspace):
    printings = real_workspace.catalogue.printings
    sizes = real_workspace.game.set_sizes
    stack, _ = QuickEntry(real_workspace).enter_all(f"{p.number}/{sizes[p.set]}" for p in printings)
    assert [(h.printing, h.finish) for h in stack] == [(p, "normal") for p in printings]


def test_taking_back_undoes_the_sittings_own_entry(workspace):
    sitting = QuickEntry(workspace, details=Details(location="Tin"))
    sitting.obey("1")
    assert sitting.obey("+") == f"Added 1 Lv.1 Pebblit [{PEBBLIT}]. You own 2."
    own(workspace, FAITH)
    sitting.obey("-")
    assert places(workspace) == {(PEBBLIT, "Tin"): 1, (FAITH, "Unsorted"): 1}


def test_a_prompt_shows_each_card_back_and_survives_a_mistake(animo, workspace, monkeypatch):
    feed(monkeypatch, "1\n+\n999\n\nlocation Tin\n5\n55\n-\nq\n2\n", terminal=True)
    result = animo("collection", "enter", "--json")
    assert "Added 1 Lv.1 Anchorse" in result.err
    assert "has no card 999" in result.err
    assert result.json["total"] == 3
    assert places(workspace) == {(PEBBLIT, "Unsorted"): 2, (ANCHORSE, "Tin"): 1}


def test_a_piped_stack_is_one_change(animo, workspace, monkeypatch):
    feed(monkeypatch, "\ufeff1\r\n+\r\n5\r\nundo\r\n\r\n55x4\r\n")
    assert animo("collection", "enter", "--location", "Tin").code == 0
    assert places(workspace) == {(PEBBLIT, "Tin"): 2, (FAITH, "Tin"): 4}
    assert [entry.description for entry in ledger.history(workspace)] == ["Entered 6 cards"]


def test_one_bad_piped_line_stops_them_all(animo, workspace, monkeypatch):
    feed(monkeypatch, "1\n999\n5\n")
    result = animo("collection", "enter")
    assert (result.code, places(workspace)) == (2, {})
    assert "Line 2: DEMO has no card 999" in result.err
