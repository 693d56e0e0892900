"""A family's collection: whose each card is, what is lent, and what can be spared."""

from dataclasses import replace
from datetime import date

import pytest

from deckbuilder.model.holding import Whose
from deckbuilder.services import decks
from deckbuilder.services.collection import ledger, plans, sleeves, wishlist
from deckbuilder.services.owned import ownership, stock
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


@pytest.fixture
def ask(animo):
    return lambda *args: animo("collection", *args, "--json").json


@pytest.fixture
def family(workspace):
    """Pebblit: two of Mia's, one of Sam's, four of Samantha's and eight shared."""
    for owner, count in {"Mia": 2, "Sam": 1, "Samantha": 4, "": 8}.items():
        own(workspace, PEBBLIT, count, owner=owner, location="Tin")


def deck_for(workspace, owner, counts, name="Hers"):
    deck = make_deck(workspace, name, counts)
    return decks.edit(workspace, deck.key, lambda d: replace(d, owner=owner), "Given")


def by_owner(found):
    return {holding["owner"]: holding["count"] for holding in found}


def test_no_one_who_names_no_owner_sees_one(animo, workspace):
    own(workspace, PEBBLIT, 5)
    make_deck(workspace, "Pair", {PEBBLIT: 2})
    for command in ("collection list", "collection spares", "deck sleeve Pair"):
        result = animo(*command.split())
        assert not {"owner", "shared"} & set((result.out + result.err).lower().split())


def test_lists_and_searches_are_limited_to_a_person(family, animo, ask):
    animo("collection", "add", ANCHORSE, "--owner", "mia")
    assert rows(ask("list", "--owner", "MIA")["holdings"], "id", "owner") == [
        (PEBBLIT, "Mia"),
        (ANCHORSE, "Mia"),
    ]
    totals = {
        "--owner Mia --with-shared": 3 + 8,
        "--owner shared": 8,
        "--owner everyone": 16,
        "owner:sam": 1,
        "owner:sama": 4,
        "owner:shared": 8,
        "-owner:mia": 13,
    }
    assert {args: ask("list", *args.split())["total"] for args in totals} == totals
    assert ask("progress", "--owner", "Sam")["sets"][0]["copies"] == 1
    assert PEBBLIT in animo("search", "owner:sam").out
    assert ANCHORSE not in animo("search", "owner:sam").out
    assert [h["count"] for h in ask("list", "--sort", "-count")["holdings"]] == [8, 4, 2, 1, 1]


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("list --owner Mya", "Choose Mia, Sam, Samantha, shared or everyone"),
        ("list --with-shared", "--owner"),
        ("list --sort size", "There is no column"),
        (f"add {PEBBLIT} --owner everyone", "cannot own"),
        (f"remove {PEBBLIT} --count 9", "Whose"),
        (f"give {PEBBLIT} --to Mia --owner Sam --count 2", "only 1 copy"),
        (f"lend {PEBBLIT} --to Jo --count 16", "only 15 free"),
        (f"lend {PEBBLIT} --to=", "Say who"),
        (f"return {PEBBLIT}", "No loose copy"),
        ("remove location:nowhere --matching", "No copy matches"),
        ("mark Tim --not-for-decks", 'Did you mean "Tin"'),
        ("mark Tin --for-decks", "already"),
        ("spares --keep 2 --remember --sort size", "There is no column"),
    ],
)
def test_bad_input_names_its_cause_and_changes_nothing(family, animo, workspace, args, cause):
    before = workspace.stamp()
    result = animo("collection", *args.split())
    assert (result.code, workspace.stamp()) == (2, before)
    assert cause in result.err


def test_giving_takes_shared_copies_first_and_a_search_is_one_change(family, ask, workspace):
    assert ask("give", PEBBLIT, "--to", "sam", "--count", 3)["description"].endswith("to Sam")
    assert by_owner(ask("list")["holdings"]) == {None: 5, "Mia": 2, "Sam": 4, "Samantha": 4}
    ask("give", "owner:sama or owner:mia", "--matching", "--to", "shared")
    assert by_owner(ask("list")["holdings"]) == {None: 11, "Sam": 4}
    ledger.undo(workspace)
    assert by_owner(ask("list")["holdings"])["Mia"] == 2


def test_a_persons_deck_takes_their_cards_then_shared_ones_and_no_others(family, animo, workspace):
    deck = deck_for(workspace, "Mia", {PEBBLIT: 11})
    missing = animo("collection", "missing", "Hers", "--json").json
    assert missing["total"] == 11 - 2 - 8 == ownership.deck_stock(workspace, deck).missing
    assert rows(missing["missing"][0]["substitutes"], "count", "where") == [
        (4, "of Samantha's"),
        (1, "of Sam's"),
    ]
    assert animo("collection", "missing", "Hers", "--owner", "Mia", "--json").json["total"] == 9
    assert animo("collection", "missing", "Hers", "--owner", "everyone").code == 0
    assert ownership.available_to(workspace, None, Whose("Sam", shared=True)).total() == 9
    deck_for(workspace, "Mia", {PEBBLIT: 3}, "Small")
    assert by_owner(animo("deck", "sleeve", "Small", "--json").json["pull"]) == {"Mia": 2, None: 1}
    make_deck(workspace, "Club", {PEBBLIT: 7})
    assert by_owner(animo("deck", "sleeve", "Club", "--json").json["pull"]) == {None: 7}


def test_decks_built_together_share_the_shared_box_but_not_each_others(family, workspace):
    both = [deck_for(workspace, owner, {PEBBLIT: 7}, owner) for owner in ("Mia", "Sam")]
    assert plans.wish_for_missing(workspace, both) is None
    plans.wish_for_missing(workspace, both, together=True)
    assert [wish.count for wish in wishlist.wishes(workspace)] == [(7 - 2) + (7 - 1) - 8]


def test_lent_cards_are_owned_but_out_of_reach(animo, ask, workspace):
    own(workspace, PEBBLIT, 4, location="Tin")
    own(workspace, FAITH, 2, location="Tin")
    make_deck(workspace, "Pair", {PEBBLIT: 2})
    sleeves.sleeve(workspace, make_deck(workspace, "Loaner", {FAITH: 2}))
    animo("deck", "lend", "Loaner", "--to", "Jo")
    ask("lend", PEBBLIT, "--to", "jo", "--count", 2)
    ask("lend", PEBBLIT, "--to", "Al")
    today = date.today().isoformat()
    assert rows(ask("loans")["loans"], "lent_to", "lent_on", "count", "id") == [
        ("Al", today, 1, PEBBLIT),
        ("Jo", today, 2, None),
        ("Jo", today, 2, PEBBLIT),
    ]
    assert (ask("list")["total"], ask("list")["free"], ask("list", "lent:jo")["total"]) == (6, 1, 4)
    assert rows(ask("locations")["locations"], "count", "sleeved", "lent") == [(1, 2, 3)]
    assert "lent to Jo" in animo("collection", "missing", "Pair").out
    assert "lent to Jo" in animo("collection", "remove", PEBBLIT, "--count", 2).err
    assert "borrowed some" in animo("collection", "undo", 1).err
    assert "--from" in animo("collection", "return", PEBBLIT).err
    assert "Put back in Tin" in animo("collection", "return", PEBBLIT, "--from", "JO").out
    ask("return", PEBBLIT, "--all")
    assert places(workspace, PEBBLIT) == {(PEBBLIT, "Tin"): 4}


def test_a_place_that_is_not_for_decks_gives_no_card_even_when_renamed(animo, ask, workspace):
    own(workspace, PEBBLIT, 3, location="Show binder")
    own(workspace, PEBBLIT, 1, location="Tin", finish="foil")
    deck = make_deck(workspace, "Pair", {PEBBLIT: 2})
    ask("mark", "show BINDER", "--not-for-decks")
    ask("move-all", "--from", "Show binder", "--to", "Treasures")
    plan = animo("deck", "sleeve", "Pair", "--dry-run", "--json").json
    assert rows(plan["pull"], "location", "count") == [("Tin", 1)]
    assert plan["missing"][0]["substitutes"][0]["where"] == "in Treasures (not for decks)"
    assert ownership.available_to(workspace, deck).total() == 1
    assert "not for decks" in animo("deck", "sleeve", "Pair", "--from", "Treasures").err
    ask("undo")
    assert stock.not_for_decks(workspace) == {"show binder"}
    ask("undo")
    assert ownership.deck_stock(workspace, deck).buildable
    ask("mark", "Show binder", "--not-for-decks")
    assert "has changed since" in animo("collection", "redo").err


def test_each_owner_keeps_their_own_spares(family, ask):
    assert by_owner(ask("spares")["holdings"]) == {None: 5, "Samantha": 1}
    assert by_owner(ask("spares", "--keep", 1, "--owner", "Mia")["holdings"]) == {"Mia": 1}
    assert ask("spares", "--owner", "Mia", "--with-shared")["total"] == 2 + 8 - 3
    assert ask("spares", "--keep", 0)["total"] == 15
    ask("spares", "--keep", 6, "--remember")
    assert ask("spares")["total"] == 2
    assert ask("spares", "--remember")["total"] == 6


def test_spares_always_keep_what_sleeved_decks_need(ask, workspace):
    own(workspace, FAITH, 20)
    for name in "AB":
        sleeves.sleeve(workspace, make_deck(workspace, name, {FAITH: 4}))
        make_deck(workspace, name, {FAITH: 7}, replace=True)
    ask("lend", FAITH, "--to", "Jo")
    assert ask("spares", "--keep", 0)["total"] == ask("spares")["total"] == 20 - 7 - 7 - 1


def test_the_sleeves_give_a_deck_its_printings_and_its_swaps(workspace):
    with_promo(workspace)
    for id in (PEBBLIT, PROMO, FAITH):
        own(workspace, id)
    deck = make_deck(workspace, "Pair", {PEBBLIT: 2, FAITH: 1})
    assert (ownership.as_sleeved(workspace, deck), ownership.swaps(workspace, deck)) == (deck, [])
    sleeves.sleeve(workspace, deck)
    held = ownership.as_sleeved(workspace, deck).copies()
    assert held == [card(workspace, id) for id in (PEBBLIT, PROMO, FAITH)]
    assert ownership.swaps(workspace, deck) == []
    deck = make_deck(workspace, "Pair", {PROMO: 2, OTHER_PEBBLIT: 1}, replace=True)
    assert [(c.printing.id, c.after - c.before) for c in ownership.swaps(workspace, deck)] == [
        (FAITH, -1),
        (OTHER_PEBBLIT, 1),
    ]


def test_a_pull_list_that_cannot_be_saved_sleeves_nothing(animo, workspace, tmp_path):
    own(workspace, PEBBLIT, 2, location="Tin")
    make_deck(workspace, "Pair", {PEBBLIT: 2})
    (file := tmp_path / "pull.pdf").write_text("mine")
    assert animo("deck", "sleeve", "Pair", "--output", file).code == 2
    assert places(workspace) == {(PEBBLIT, "Tin"): 2}
    assert animo("deck", "sleeve", "Pair", "--output", file, "--force").code == 0
    assert (places(workspace), file.read_bytes()[:4]) == ({(PEBBLIT, "Deck: Pair"): 2}, b"%PDF")


def test_a_starter_box_brings_the_seeker_that_its_deck_sets_aside(real_animo):
    real_animo("collection", "add-deck", "CT Draylight Starter", "--sleeved")
    found = real_animo("collection", "list", "--json").json
    assert (found["total"], found["free"]) == (54 + 1, 1)
