import pytest

from deckbuilder.services import decks
from deckbuilder.services.collection import plans, sleeves
from deckbuilder.services.owned import ownership
from tests.collection.helpers import (
    ANCHORSE,
    FAITH,
    OTHER_PEBBLIT,
    PEBBLIT,
    PROMO,
    card,
    make_deck,
    own,
    places,
    rows,
    with_promo,
)

SLEEVED = {(PEBBLIT, "Deck: Pair"): 2, (PEBBLIT, "Shoebox"): 1, (FAITH, "Deck: Pair"): 2}


@pytest.fixture
def pair(workspace):
    """A sleeved deck of 2 Pebblit from the shoebox and 2 Faith from the binder."""
    own(workspace, PEBBLIT, 3, location="Shoebox")
    own(workspace, FAITH, 2, location="Binder")
    deck = make_deck(workspace, "Pair", {PEBBLIT: 2, FAITH: 2})
    sleeves.sleeve(workspace, deck)
    return deck


def test_sleeving_prints_a_pull_list_by_location_and_unsleeving_reverses_it(animo, workspace):
    own(workspace, PEBBLIT, 3, location="Shoebox")
    own(workspace, FAITH, 2, location="Binder")
    make_deck(workspace, "Pair", {PEBBLIT: 2, FAITH: 2})
    before = places(workspace)
    assert [line.split() for line in animo("deck", "sleeve", "Pair").out.splitlines()[:4]] == [
        ["Pull", "from", "Binder", "(2", "cards)"],
        ["2", FAITH, "Faith"],
        ["Pull", "from", "Shoebox", "(2", "cards)"],
        ["2", PEBBLIT, "Lv.1", "Pebblit"],
    ]
    assert places(workspace) == SLEEVED
    put_back = animo("deck", "unsleeve", "Pair", "--json").json["put_back"]
    assert rows(put_back, "id", "count", "location") == [
        (FAITH, 2, "Binder"),
        (PEBBLIT, 2, "Shoebox"),
    ]
    assert places(workspace) == before


def test_sleeving_twice_takes_nothing_more(animo, workspace, pair):
    assert animo("deck", "sleeve", "Pair").code == 0
    assert places(workspace) == SLEEVED


def test_a_copy_is_never_in_two_decks(animo, workspace, pair):
    make_deck(workspace, "Rival", {PEBBLIT: 2})
    refused = animo("deck", "sleeve", "Rival")
    assert (refused.code, places(workspace)) == (1, SLEEVED)
    assert f"2 {PEBBLIT} in Pair" in refused.out
    assert animo("deck", "sleeve", "Rival", "--partial").code == 0
    assert places(workspace, PEBBLIT) == {(PEBBLIT, "Deck: Pair"): 2, (PEBBLIT, "Deck: Rival"): 1}


def test_a_dry_run_changes_nothing(animo, workspace):
    own(workspace, PEBBLIT, 1)
    make_deck(workspace, "One", {PEBBLIT: 1})
    assert "Pull from Unsorted" in animo("deck", "sleeve", "One", "--dry-run").out
    assert places(workspace) == {(PEBBLIT, "Unsorted"): 1}


def test_plain_copies_are_pulled_before_foils_and_the_listed_printing_first(workspace):
    with_promo(workspace)
    own(workspace, PROMO, 5, location="A")
    own(workspace, PEBBLIT, 1, location="B", finish="foil")
    own(workspace, PEBBLIT, 1, location="C")

    def pulled(count, prefer=None):
        deck = make_deck(workspace, "Deck", {PEBBLIT: count}, replace=True)
        return {h.location: h.copies for h in plans.plan(workspace, deck, prefer).pull}

    assert pulled(1) == {"C": 1}
    assert pulled(3) == {"A": 2, "C": 1}
    assert pulled(7) == {"A": 5, "B": 1, "C": 1}
    assert pulled(3, prefer="a") == {"A": 3}


def test_an_edit_lists_what_to_swap_and_moves_nothing_until_it_is_sleeved(animo, workspace, pair):
    own(workspace, ANCHORSE, 1, location="Tin")
    animo("deck", "remove", "Pair", FAITH)
    edited = animo("deck", "add", "Pair", ANCHORSE, "--json")
    assert edited.json["size"] == 4
    assert "Pull from Tin (1 card)" in edited.err
    assert "Put back in Binder (1 card)" in edited.err
    assert places(workspace) == {**SLEEVED, (ANCHORSE, "Tin"): 1}
    swapped = animo("deck", "sleeve", "Pair", "--json").json
    assert rows(swapped["pull"] + swapped["put_back"], "id", "count") == [(ANCHORSE, 1), (FAITH, 1)]
    assert places(workspace, "free>0 -sleeved:pair") == {
        (PEBBLIT, "Shoebox"): 1,
        (FAITH, "Binder"): 1,
    }


def test_a_card_can_be_put_back_while_its_replacement_is_missing(animo, workspace, pair):
    make_deck(workspace, "Pair", {PEBBLIT: 2, ANCHORSE: 1}, replace=True)
    assert animo("deck", "sleeve", "Pair").code == 1
    assert places(workspace, FAITH) == {(FAITH, "Binder"): 2}


def test_listing_another_printing_of_the_version_asks_for_no_swap(workspace, pair):
    with_promo(workspace)
    deck = make_deck(workspace, "Pair", {PROMO: 2, FAITH: 2}, replace=True)
    assert sleeves.pending_swaps(workspace, deck) is None


@pytest.mark.parametrize(
    ("commands", "deck", "deleted"),
    [
        ([("delete", "Pair")], "Pair", True),
        ([("delete", "Pair"), ("undelete", "Pair", "--name", "Back")], "Back", False),
        ([("delete", "Pair"), ("new", "Pair")], "Pair", True),
        ([("new", "Pair", "--replace")], "Pair", False),
        ([("new", "Pair", "--replace"), ("undo", "Pair")], "Pair", False),
        ([("remove", "Pair", PEBBLIT), ("restore", "Pair", 1)], "Pair", False),
        ([("rename", "Pair", "Two")], "Two", False),
        ([("copy", "Practice Meadow", "Pair", "--replace")], "Pair", False),
        ([("rename", "Practice Meadow", "Pair", "--replace")], "Pair", True),
    ],
)
def test_every_copy_is_accounted_for_and_can_be_freed(
    animo, workspace, pair, commands, deck, deleted
):
    for command in commands:
        assert animo("deck", *command).code == 0
    found = animo("collection", "where", PEBBLIT, "--json").json
    assert rows(found["holdings"], "count", "deck") == [(1, None), (2, deck)]
    assert found["holdings"][1]["deck_deleted"] is deleted
    assert animo("deck", "unsleeve", deck).code == 0
    assert places(workspace) == {(PEBBLIT, "Shoebox"): 3, (FAITH, "Binder"): 2}


def test_a_deleted_deck_is_told_from_a_sleeved_one_with_its_name(animo, workspace, pair):
    assert "hold 4 cards" in animo("deck", "delete", "Pair").err
    sleeves.sleeve(workspace, make_deck(workspace, "Pair", {PEBBLIT: 1}))
    animo("deck", "unsleeve", "Pair", "--deleted", "--to", "Tin")
    assert places(workspace) == {(PEBBLIT, "Deck: Pair"): 1, (PEBBLIT, "Tin"): 2, (FAITH, "Tin"): 2}


def test_a_sleeved_copy_cannot_be_removed_or_moved(animo, workspace, pair):
    for words in (("remove", FAITH), ("move", FAITH, "--from", "Binder", "--to", "Tin")):
        refused = animo("collection", *words)
        assert refused.code == 2
        assert "2 sleeved in Pair" in refused.err
    assert places(workspace) == SLEEVED


def test_a_renamed_location_takes_back_its_sleeved_copies(animo, workspace, pair):
    animo("collection", "move-all", "--from", "Binder", "--to", "Album")
    assert "Put back in Album" in animo("deck", "unsleeve", "Pair").out


def test_a_lent_deck_is_out_of_reach_until_it_is_returned(animo, workspace, pair):
    assert animo("deck", "lend", "Pair", "--to", "Sam").code == 0
    assert "Deck: Pair (lent to Sam)" in animo("collection", "where", "Faith").out
    animo("deck", "remove", "Pair", FAITH)
    for words in (("unsleeve", "Pair"), ("sleeve", "Pair"), ("lend", "Pair", "--to", "Jo")):
        refused = animo("deck", *words)
        assert (refused.code, "lent to Sam" in refused.err) == (2, True)
    animo("deck", "delete", "Pair")
    assert animo("deck", "return", "Pair").out == "Sam returned Pair.\n"
    assert "not lent" in animo("deck", "return", "Pair").err


def test_only_a_sleeved_deck_is_lent(animo, pair):
    assert "not sleeved" in animo("deck", "lend", "Practice Meadow", "--to", "Sam").err
    assert "Say who" in animo("deck", "lend", "Pair", "--to", " ").err
    assert 'Did you mean "Pair"' in animo("deck", "unsleeve", "Pairr").err


def test_missing_counts_versions_and_offers_substitutes(animo, workspace, pair):
    with_promo(workspace)
    own(workspace, PROMO, 1)
    own(workspace, OTHER_PEBBLIT, 4)
    make_deck(workspace, "Rival", {PEBBLIT: 3, OTHER_PEBBLIT: 1})
    result = animo("collection", "missing", "Rival", "--json")
    assert (result.code, result.json["total"]) == (1, 1)
    (missing,) = result.json["missing"]
    assert rows([missing], "id", "name", "count") == [(PEBBLIT, "Lv.1 Pebblit", 1)]
    assert rows(missing["substitutes"], "id", "count", "deck") == [
        (OTHER_PEBBLIT, 3, None),  # The deck lists the fourth itself.
        (PEBBLIT, 2, "Pair"),
    ]


def test_a_sleeved_deck_misses_nothing(animo, pair):
    result = animo("collection", "missing", "Pair", "--json")
    assert (result.code, result.json) == (0, {"total": 0, "missing": []})


def test_a_deck_file_can_be_asked_about(animo, pair, tmp_path):
    (file := tmp_path / "list.txt").write_text(f"3 {PEBBLIT}\n1 Faith\n1 Nonesuch\n")
    result = animo("collection", "missing", file, "--json")
    assert rows(result.json["missing"], "id", "count") == [(PEBBLIT, 2), (FAITH, 1)]
    assert "1 unknown line" in result.err


def test_a_player_with_no_collection_gets_no_verdict(workspace):
    assert ownership.deck_stock(workspace, decks.all_decks(workspace)[0]) is None


def test_the_editor_is_told_what_is_owned_free_and_short(workspace, pair):
    rival, pebblit = make_deck(workspace, "Rival", {PEBBLIT: 3}), card(workspace, PEBBLIT)
    stock = ownership.deck_stock(workspace, rival)
    assert (stock.owned(pebblit), stock.free(pebblit), stock.short(pebblit)) == (3, 1, 2)
    assert stock.verdict == "Not buildable: 2 cards missing"
    assert ownership.deck_stock(workspace, pair).verdict == "Sleeved"
    edited = make_deck(workspace, "Pair", {PEBBLIT: 3}, replace=True)
    assert ownership.deck_stock(workspace, edited).verdict == "Sleeved, with cards to swap"
    assert ownership.available_to(workspace, edited)[pebblit.key] == 3
    assert ownership.available_to(workspace, rival) == {pebblit.key: 1}
