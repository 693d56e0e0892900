import io
import sys

import pytest

from deckbuilder.model.errors import UserError
from deckbuilder.services.collection import ledger
from deckbuilder.services.collection.holdings import Details
from deckbuilder.services.collection.quick_entry import QuickEntry
from deckbuilder.services.owned import stock
from tests.collection.helpers import ANCHORSE, FAITH, PEBBLIT, PROMO, own, places, with_promo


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
        ("5 / 60", ANCHORSE, 1, "normal"),
        ("5x3", ANCHORSE, 3, "normal"),
        ("5f", ANCHORSE, 1, "foil"),
        ("5/60 foil x2", ANCHORSE, 2, "foil"),
        ("5*2f", ANCHORSE, 2, "foil"),
        ("p01", PROMO, 1, "normal"),
        ("demo-55 x4", FAITH, 4, "normal"),
        ("faith", FAITH, 1, "normal"),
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
        ("Anchorze", "Did you mean"),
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
