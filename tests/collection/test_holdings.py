from decimal import Decimal

import pytest

from deckbuilder.model.errors import UserError
from deckbuilder.model.holding import parse_condition, parse_finish, parse_price, price_text
from deckbuilder.services.collection import holdings
from deckbuilder.services.collection.holdings import Details
from deckbuilder.services.collection.places import relocate
from deckbuilder.services.opening import for_game
from deckbuilder.services.owned import ownership, stock
from tests.collection.helpers import (
    ANCHORSE,
    FAITH,
    OTHER_PEBBLIT,
    PEBBLIT,
    card,
    make_deck,
    own,
    places,
    rows,
)


@pytest.mark.parametrize("text", ["near_mint", "NearMint", "Near Mint", "NM", " nm ", ""])
def test_one_grade_has_many_spellings(text):
    assert parse_condition(text) == "near-mint"


@pytest.mark.parametrize(
    ("text", "stored"),
    [
        ("1.5", "1.50"),
        ("$1.500", "1.50"),
        ("1,5 €", "1.50"),
        ("1,200.25", "1200.25"),
        ("0,125", "0.125"),
        (".1", "0.10"),
        ("100", "100.00"),
        ("0", "0.00"),
        ("", ""),
    ],
)
def test_prices(text, stored):
    assert price_text(parse_price(text)) == stored


@pytest.mark.parametrize("text", ["-1", "NaN", "Infinity", "1e9", "1.2.3", "$", "٣", "9" * 30])
def test_what_is_no_price(text):
    with pytest.raises(UserError, match="not a price"):
        parse_price(text)


def test_an_unknown_finish_lists_the_finishes():
    with pytest.raises(UserError, match="normal, foil"):
        parse_finish("sparkly")


def test_the_list_has_the_promised_shape(animo):
    animo("collection", "add", "Faith", "--count", 4, "--location", "Shoebox")
    animo("collection", "add", "Hope", "--finish", "Foil", "--condition", "LP")
    listed = animo("collection", "list", "--json").json
    assert (listed["total"], listed["unique"]) == (5, 2)
    assert rows(listed["holdings"], "id", "name", "count", "finish", "condition", "location") == [
        (FAITH, "Faith", 4, "normal", "near-mint", "Shoebox"),
        ("DEMO-56", "Hope", 1, "foil", "lightly-played", "Unsorted"),
    ]


def test_an_empty_list_is_still_json(animo):
    listed = animo("collection", "list", "--json")
    assert (listed.code, listed.json["total"], listed.json["holdings"]) == (0, 0, [])


def test_equal_holdings_merge_however_they_were_typed(workspace):
    own(workspace, PEBBLIT, 2, location="Blue binder", price="0.5")
    own(workspace, PEBBLIT, 3, location=" blue  BINDER", price="$0.50", condition="NM")
    (holding,) = stock.all_holdings(workspace)
    assert (holding.copies, holding.location, holding.price) == (5, "Blue binder", Decimal("0.5"))


def test_other_prices_and_notes_are_kept_apart_and_add_up_exactly(animo):
    animo("collection", "add", PEBBLIT, "--count", 3, "--price", "0.10")
    animo("collection", "add", PEBBLIT, "--price", "0.20", "--note", "from Gran")
    listed = animo("collection", "list", "--json").json
    assert rows(listed["holdings"], "count", "price", "note") == [
        (3, "0.10", ""),
        (1, "0.20", "from Gran"),
    ]
    assert listed["paid"] == "0.50"


def test_a_move_merges_and_keeps_the_price(animo, workspace):
    own(workspace, PEBBLIT, 3, location="Shoebox", price="1")
    own(workspace, PEBBLIT, 1, location="Binder", price="1")
    moved = animo(
        "collection", "move", PEBBLIT, "--from", "shoebox", "--to", "binder", "--count", 2
    )
    assert moved.code == 0
    assert [(h.copies, h.location, h.price) for h in stock.all_holdings(workspace)] == [
        (3, "Binder", 1),
        (1, "Shoebox", 1),
    ]


def test_a_move_from_anywhere_leaves_the_copies_that_are_there_already(animo, workspace):
    own(workspace, PEBBLIT, 2)
    own(workspace, PEBBLIT, 2, location="Shoebox")
    animo("collection", "move", PEBBLIT, "--to", "Unsorted")
    assert places(workspace) == {(PEBBLIT, "Unsorted"): 3, (PEBBLIT, "Shoebox"): 1}


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("remove", PEBBLIT, "--count", 3), "only 2 free copies"),
        (("remove", PEBBLIT, "--finish", "foil"), "You own 2 in Shoebox"),
        (("remove", PEBBLIT, "--location", "Binder"), "no free copy"),
        (("remove", ANCHORSE), "You own no Lv.1 Anchorse"),
        (("remove", ANCHORSE, "--finish", "sparkly"), "no finish"),
        (("remove", PEBBLIT, "--count", 2, "--all"), "not both"),
        (("remove", PEBBLIT, "--count", 10**30), "only 2 free copies"),
        (("move", PEBBLIT, "--from", "Shoebox", "--to", "Binder", "--count", 3), "only 2"),
        (("move", PEBBLIT, "--from", "Shoebox", "--to", "shoebox"), "there already"),
        (("move-all", "--from", "Shoebx", "--to", "Binder"), 'Did you mean "Shoebox"'),
        (("add", PEBBLIT, "--count", 0), "--count"),
        (("add", PEBBLIT, "--count", 10**30), "at once"),
        (("add", PEBBLIT, "--price", "-1"), "not a price"),
        (("add", PEBBLIT, "--location", "a\x1b[2Jb"), "control characters"),
        (("add", PEBBLIT, "--note", "a\udcffb"), "not text"),
        (("add", "Nonesuch"), "No card is called"),
        (("add-deck", "Practice Meadow", "--count", 10**30), "at once"),
        (("edit", PEBBLIT), "Say what to change"),
        (("edit", PEBBLIT, "--set-finish", "normal"), "like that already"),
        (("undo", 10**30), "There is no change"),
        (("list", "finish:sparkly"), "no finish"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(animo, workspace, words, cause):
    own(workspace, PEBBLIT, 2, location="Shoebox")
    before = workspace.stamp()
    refused = animo("collection", *words)
    assert (refused.code, refused.out) == (2, "")
    assert cause in refused.err
    assert workspace.stamp() == before


def test_removing_takes_the_plainest_copies_first(animo, workspace):
    own(workspace, PEBBLIT, 1, finish="foil")
    own(workspace, PEBBLIT, 1, location="Binder")
    own(workspace, PEBBLIT, 1)
    animo("collection", "remove", PEBBLIT, "--count", 2)
    assert [(h.copies, h.finish) for h in stock.all_holdings(workspace)] == [(1, "foil")]


def test_a_name_removes_whichever_printing_is_owned(animo, workspace):
    own(workspace, OTHER_PEBBLIT, 2)
    assert animo("collection", "remove", "Lv.1 Pebblit", "--all").code == 0
    assert places(workspace) == {}


def test_adding_by_name_says_which_printing_was_chosen(animo):
    assert f"Other printings: {OTHER_PEBBLIT}" in animo("collection", "add", "Lv.1 Pebblit").err


def test_editing_splits_a_holding(animo, workspace):
    own(workspace, PEBBLIT, 3, note="mine")
    animo("collection", "edit", PEBBLIT, "--set-condition", "HP", "--set-note", "")
    assert {(h.copies, h.condition, h.note) for h in stock.all_holdings(workspace)} == {
        (2, "near-mint", "mine"),
        (1, "heavily-played", ""),
    }


def test_moving_all_of_a_location_can_respell_it_or_merge_it(workspace):
    own(workspace, PEBBLIT, 2, location="shoebox")
    own(workspace, PEBBLIT, 1, location="Binder")
    relocate(workspace, "SHOEBOX", "Shoebox")
    assert places(workspace) == {(PEBBLIT, "Shoebox"): 2, (PEBBLIT, "Binder"): 1}
    relocate(workspace, "Shoebox", "binder")
    assert places(workspace) == {(PEBBLIT, "Binder"): 3}


def test_a_whole_deck_is_added_without_its_maybeboard(animo, workspace):
    make_deck(workspace, "Pair", {PEBBLIT: 2, FAITH: 5})
    animo("deck", "add", "Pair", ANCHORSE, "--zone", "maybe")
    animo("collection", "add-deck", "Pair", "--count", 3, "--sleeved", "--location", "Box")
    assert places(workspace) == {
        (PEBBLIT, "Box"): 4,
        (PEBBLIT, "Deck: Pair"): 2,
        (FAITH, "Box"): 10,
        (FAITH, "Deck: Pair"): 5,
    }
    assert "already sleeved" in animo("collection", "add-deck", "Pair", "--sleeved").err


def test_a_row_that_another_program_has_emptied_is_not_taken_twice(workspace):
    own(workspace, PEBBLIT, 1)
    seen = holdings.choose(workspace, [card(workspace, PEBBLIT)], Details(), 1)
    holdings.remove(workspace, seen)
    with pytest.raises(UserError, match="none of them is still there"):
        holdings.change(workspace, seen, Details(location="Binder"))
    assert places(workspace) == {}


def test_text_is_shown_as_typed(animo):
    place = 'Faith & "Hope" <1> [/b]'
    animo("collection", "add", PEBBLIT, "--location", place, "--note", "a\x1b[31m\nb")
    shown = animo("collection", "list").out
    assert place in shown
    assert "a\\x1b[31m b" in shown


@pytest.mark.parametrize("game", ["janken", "ani-mayhem"])
def test_each_game_keeps_its_own_collection(workspace, game):
    from deckbuilder.services import decks
    from deckbuilder.services.card_data import updates
    from deckbuilder.services.collection import ledger, progress, sleeves

    other = for_game(workspace, game)
    updates.install(other, other.game.practice_set())
    deck = decks.all_decks(other)[0]
    own(workspace, PEBBLIT, 2)
    holdings.add_deck(other, deck, Details())
    sleeves.sleeve(other, deck)
    assert ownership.deck_stock(other, deck).verdict == "Sleeved"
    assert sum(found.copies for found in progress.set_progress(other)) == deck.size
    ledger.undo(workspace)
    assert (places(workspace), stock.total(stock.all_holdings(other))) == ({}, deck.size)
