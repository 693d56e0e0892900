"""New card data keeps every holding and deck entry with the card that it was."""

import shutil
from dataclasses import replace

import pytest

from database import printings
from deckbuilder.services import decks
from deckbuilder.services.collection import ledger, progress, sleeves, wishlist
from tests.collection.helpers import (
    ANCHORSE,
    FAITH,
    PEBBLIT,
    card,
    make_deck,
    own,
    places,
    rows,
    update_cards,
)
from tests.real_data import shared


@pytest.fixture
def stocked(workspace):
    own(workspace, ANCHORSE, 5, location="Tin")
    wishlist.add(workspace, card(workspace, ANCHORSE), 2)
    sleeves.sleeve(workspace, make_deck(workspace, "One", {ANCHORSE: 1}))


def kept_as(workspace, id):
    """Whether the copies, the deck's entry and the wish of `stocked` are all under this id."""
    (entry,), (wish,) = decks.saved(workspace, "One").entries, wishlist.wishes(workspace)
    copies = {(id, "Tin"): 4, (id, "Deck: One"): 1}
    return places(workspace) == copies and entry.printing.id == wish.printing.id == id


def changing(id, /, **changes):
    return lambda cards: [replace(p, **changes) if p.id == id else p for p in cards]


def test_a_renumbered_printing_takes_its_holdings_along(workspace, stocked):
    update_cards(workspace, changing(ANCHORSE, id="DEMO-99", number="99"))
    assert kept_as(workspace, "DEMO-99")
    for _ in range(3):
        ledger.undo(workspace)
    assert places(workspace) == {}


def test_two_printings_that_trade_numbers_keep_their_own(workspace, stocked):
    trade = {ANCHORSE: FAITH, FAITH: ANCHORSE}
    update_cards(workspace, lambda cards: [replace(p, id=trade.get(p.id, p.id)) for p in cards])
    assert kept_as(workspace, FAITH)
    assert card(workspace, FAITH).name == "Lv.1 Anchorse"


def test_an_id_that_means_another_card_takes_over_nothing(animo, workspace, stocked):
    other = replace(
        card(workspace, FAITH), id=ANCHORSE, name="Grit", version="Grit", image="g", key=0
    )
    update_cards(workspace, lambda cards: [other if p.id == ANCHORSE else p for p in cards])
    assert kept_as(workspace, f"{ANCHORSE}~1")
    assert animo("collection", "where", ANCHORSE, "--json").json["total"] == 0
    assert animo("collection", "remove", f"{ANCHORSE}~1", "--all").code == 0


def test_a_vanished_printing_works_everywhere(animo, workspace, stocked):
    whole = [replace(p, key=0) for p in workspace.catalogue.printings]
    update_cards(workspace, lambda cards: [p for p in cards if p.id != ANCHORSE])
    assert kept_as(workspace, ANCHORSE)
    assert f"{ANCHORSE} (retired)" in animo("collection", "list").out
    for words in (
        ("where", "Lv.1 Anchorse"),
        ("list", "anchorse"),
        ("list", "level=1 finish:normal"),
    ):
        assert animo("collection", *words, "--json").json["total"] == 5
    assert animo("collection", "spares", "--json").json["total"] == 2
    assert sum(found.copies for found in progress.set_progress(workspace)) == 0
    for words in (
        ("collection", "missing", "One"),
        ("deck", "unsleeve", "One"),
        ("deck", "sleeve", "One"),
        ("collection", "move", "Lv.1 Anchorse", "--to", "Box"),
        ("collection", "undo"),
    ):
        assert animo(*words).code == 0
    update_cards(workspace, lambda _: whole)
    assert kept_as(workspace, ANCHORSE)
    assert not card(workspace, ANCHORSE).retired


def test_a_name_finds_its_retired_printings_beside_its_present_ones(animo, workspace):
    own(workspace, PEBBLIT, 2)
    update_cards(workspace, lambda cards: [p for p in cards if p.id != PEBBLIT])
    for command in ("where", "list"):
        assert animo("collection", command, "Lv.1 Pebblit", "--json").json["total"] == 2


def test_merged_printings_pool_their_copies_and_older_changes_still_undo(workspace, stocked):
    own(workspace, PEBBLIT, 2, location="Tin")
    old, new = card(workspace, ANCHORSE), card(workspace, PEBBLIT)
    with workspace.database.write() as connection:
        ledger.merge_printing(workspace, old, new)
        printings.merge(connection, "animo", old.key, new.key)
    assert places(workspace) == {(PEBBLIT, "Tin"): 6, (PEBBLIT, "Deck: One"): 1}
    assert [wish.printing.id for wish in wishlist.wishes(workspace)] == [PEBBLIT]
    for number in (3, 2, 1):
        ledger.undo(workspace, number)
    assert (places(workspace), wishlist.wishes(workspace)) == ({(PEBBLIT, "Tin"): 2}, [])


def test_a_real_update_that_drops_and_renumbers_owned_cards_is_reported(real_animo, tmp_path):
    for id in ("CT-1", "CT-2"):
        real_animo("collection", "add", id, "--count", 2)
    names = [row["name"] for row in real_animo("collection", "list", "--json").json["holdings"]]
    plugin = shutil.copytree(
        shared("data/animo"), tmp_path / "plugin", copy_function=shutil.copyfile
    )
    file = plugin / "sets" / "carddata.txt"
    header, *table = (line.split(b"\t") for line in file.read_bytes().splitlines())
    set_at, number_at = header.index(b"Set"), header.index(b"Number")
    first, second = (
        next(row for row in table if (row[set_at], row[number_at]) == (b"CT", number))
        for number in (b"1", b"2")
    )
    table.remove(first)
    second[number_at] = b"1"
    file.write_bytes(b"\n".join(b"\t".join(row) for row in (header, *table)))
    warnings = " ".join(real_animo("cards", "import", plugin, "--json").json["warnings"])
    assert all(name in warnings for name in names)
    after = real_animo("collection", "list", "--json").json["holdings"]
    assert sorted(rows(after, "id", "name", "count")) == [
        ("CT-1", names[1], 2),
        ("CT-1~1", names[0], 2),
    ]
