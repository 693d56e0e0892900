import pytest

from deckbuilder.drawing.collection import Binder
from deckbuilder.services import cards
from deckbuilder.services.collection import ledger, progress, sleeves, wishlist
from deckbuilder.services.collection.spares import spares as find_spares
from tests.collection.helpers import (
    ANCHORSE,
    FAITH,
    OTHER_PEBBLIT,
    PEBBLIT,
    PROMO,
    SINNIE,
    card,
    make_deck,
    own,
    places,
    rows,
    with_promo,
)


@pytest.fixture
def stocked(workspace):
    own(workspace, PEBBLIT, 3, location="Blue binder")
    own(workspace, PEBBLIT, 1, location="Shoebox", finish="foil", note="a gift")
    own(workspace, ANCHORSE, 2, location="Shoebox", condition="LP")
    sleeves.sleeve(workspace, make_deck(workspace, "Percy", {PEBBLIT: 1, ANCHORSE: 2}))
    make_deck(workspace, "Plan", {FAITH: 1})


@pytest.mark.parametrize(
    ("query", "ids"),
    [
        ("owned>0", [PEBBLIT, ANCHORSE]),
        ("owned=4", [PEBBLIT]),
        ("free=3", [PEBBLIT]),
        ("owned>0 free=0", [ANCHORSE]),
        ('location:"blue BINDER"', [PEBBLIT]),
        ("location:shoebox", [PEBBLIT]),  # The Anchorses are in the deck.
        ('deck:"Percy"', [PEBBLIT, ANCHORSE]),
        ("deck=plan owned=0", [FAITH]),
        ("sleeved:percy condition:lp", [ANCHORSE]),
        ("finish:foil or note:nothing", [PEBBLIT]),
    ],
)
def test_search_knows_the_collection(workspace, stocked, query, ids):
    assert [printing.id for printing in cards.search(workspace, query)] == ids


def test_search_follows_each_change(workspace, stocked, animo):
    assert cards.search(workspace, "location:tin or deck:mercy") == []
    animo("collection", "add", SINNIE, "--location", "Tin")
    animo("deck", "rename", "Plan", "Mercy")
    assert [p.id for p in cards.search(workspace, "location:tin or deck:mercy")] == [SINNIE, FAITH]


@pytest.mark.parametrize(
    ("query", "copies"),
    [
        ("pebblit", 4),
        ("location:binder", 2),
        ("-location:binder", 4),
        ("pebblit -location:binder", 2),
        ("location!=shoebox", 5),
        ("finish:foil or anchorse", 3),
        ("sleeved:percy level=1 -condition:nm", 2),
        ("note:gift", 1),
    ],
)
def test_the_list_picks_out_copies_and_not_whole_cards(animo, stocked, query, copies):
    assert animo("collection", "list", query, "--json").json["total"] == copies


def test_locations_account_for_every_copy(animo, stocked):
    found = animo("collection", "locations", "--json").json
    assert rows(found["locations"], "name", "count", "sleeved") == [
        ("Blue binder", 2, 1),
        ("Shoebox", 1, 2),
    ]
    assert rows(found["decks"], "name", "count") == [("Percy", 3)]


def test_a_playset_is_three_or_the_cards_own_limit(animo, workspace, stocked):
    own(workspace, SINNIE, 1)
    own(workspace, FAITH, 3)
    (demo,) = animo("collection", "progress", "--json").json["sets"]
    assert rows([demo], "printings", "owned", "playsets", "copies") == [(64, 4, 3, 10)]
    shown = animo("collection", "progress", "demo").out
    assert "4/64 (6%)" in shown
    assert " 1 ●4 Lv.1 Pebblit" in shown
    assert " 5 ◐2 Lv.1 Anchorse" in shown


@pytest.mark.parametrize(("width", "height"), [(10, 5), (78, 12), (140, 40)])
def test_each_pocket_has_its_own_spot_in_the_binder(workspace, width, height):
    (demo,) = progress.set_progress(workspace)
    binder = Binder(demo.pockets, width, height)
    for place, pocket in enumerate(demo.pockets):
        column, line = binder.spot(place)
        assert binder.place(column, line) == place
        x = binder.line(line).plain.index(f"{pocket.printing.number:>2} ·")
        assert binder.column_at(x) == column


def spares(workspace):
    return {(h.printing.id, h.finish): h.copies for h in find_spares(workspace).holdings}


def test_spares_are_beyond_a_playset_and_outside_decks(workspace):
    own(workspace, SINNIE, 3)
    own(workspace, ANCHORSE, 3)
    own(workspace, PEBBLIT, 7)
    own(workspace, OTHER_PEBBLIT, 1)
    assert spares(workspace) == {(SINNIE, "normal"): 2, (PEBBLIT, "normal"): 4}
    for name in "AB":
        sleeves.sleeve(workspace, make_deck(workspace, name, {PEBBLIT: 3}))
    assert spares(workspace) == {(SINNIE, "normal"): 2, (PEBBLIT, "normal"): 1}


def test_spares_leave_enough_for_a_deck_that_needs_more_than_a_playset(workspace):
    own(workspace, FAITH, 25)
    make_deck(workspace, "Faithful", {FAITH: 20})
    assert spares(workspace) == {(FAITH, "normal"): 5}


def test_spares_keep_the_foil_and_the_only_promo(workspace):
    with_promo(workspace)
    own(workspace, PROMO, 1)
    own(workspace, PEBBLIT, 1, finish="foil")
    own(workspace, PEBBLIT, 4, condition="mint")
    assert spares(workspace) == {(PEBBLIT, "normal"): 3}


def wished(animo):
    return dict(rows(animo("collection", "wishlist", "--json").json["wishlist"], "id", "count"))


def test_the_wishlist_is_filled_from_decks_once(animo, workspace):
    own(workspace, PEBBLIT, 1)
    make_deck(workspace, "A", {PEBBLIT: 3, FAITH: 2})
    make_deck(workspace, "B", {PEBBLIT: 2})
    for _ in range(2):
        assert animo("collection", "wishlist", "fill", "A", "B").code == 0
        assert wished(animo) == {PEBBLIT: 2, FAITH: 2}
    animo("collection", "wishlist", "fill", "A", "B", "a", "--together")
    assert wished(animo) == {PEBBLIT: 4, FAITH: 2}
    animo("collection", "wishlist", "remove", "Lv.1 Pebblit", "--count", 3)
    animo("collection", "wishlist", "remove", "Faith")
    assert wished(animo) == {PEBBLIT: 1}
    assert animo("collection", "wishlist", "list", "faith", "--json").json["total"] == 0
    animo("collection", "wishlist", "clear")
    assert wished(animo) == {}


def test_getting_a_card_crosses_it_off_and_undo_puts_it_back(animo, workspace):
    with_promo(workspace)
    wishlist.add(workspace, card(workspace, PROMO), 1, exact=True)
    wishlist.add(workspace, card(workspace, PEBBLIT), 3)
    own(workspace, OTHER_PEBBLIT, 5)
    own(workspace, PEBBLIT, 1)
    assert wished(animo) == {PEBBLIT: 2, PROMO: 1}
    assert "crossed 2 off" in own(workspace, PROMO, 2).description
    assert wished(animo) == {PEBBLIT: 1}
    ledger.undo(workspace)
    assert wished(animo) == {PEBBLIT: 2, PROMO: 1}
    assert (PROMO, "Unsorted") not in places(workspace)
