import pytest

from deckbuilder.model.errors import UserError
from deckbuilder.model.holding import Holding
from deckbuilder.services.collection import holdings, ledger, sleeves
from deckbuilder.services.collection.loans import lend_deck, take_back
from tests.collection.helpers import ANCHORSE, FAITH, PEBBLIT, card, make_deck, own, places, rows


def test_undo_walks_back_and_redo_walks_forward(animo, workspace):
    own(workspace, PEBBLIT, 2)
    animo("collection", "move", PEBBLIT, "--to", "Tin")
    assert [animo("collection", "undo").code for _ in range(3)] == [0, 0, 2]
    assert places(workspace) == {}
    assert [animo("collection", "redo").code for _ in range(3)] == [0, 0, 2]
    assert places(workspace) == {(PEBBLIT, "Unsorted"): 1, (PEBBLIT, "Tin"): 1}


def test_an_older_change_is_undone_while_later_ones_stand(animo, workspace):
    own(workspace, PEBBLIT, 2)
    own(workspace, PEBBLIT, 3)
    animo("collection", "undo", 1)
    assert places(workspace) == {(PEBBLIT, "Unsorted"): 3}
    log = animo("collection", "history", "--json").json
    assert rows(log, "change", "copies", "undone", "target") == [
        (1, 2, True, None),
        (2, 3, False, None),
        (3, -2, False, 1),
    ]
    assert "already undone" in animo("collection", "undo", 1).err
    assert "change 1 itself" in animo("collection", "undo", 3).err
    assert "not undone" in animo("collection", "redo", 2).err


def test_a_whole_import_is_one_change(workspace):
    box = [Holding(card(workspace, id), 2) for id in (PEBBLIT, FAITH, PEBBLIT)]
    entry = holdings.add_all(workspace, box, "Imported")
    assert entry.copies == 6
    ledger.undo(workspace)
    assert places(workspace) == {}


def test_an_undo_cannot_take_a_sleeved_copy(animo, workspace):
    holdings.add_all(workspace, [Holding(card(workspace, id), 2) for id in (FAITH, PEBBLIT)], "Box")
    sleeves.sleeve(workspace, make_deck(workspace, "One", {PEBBLIT: 1}))
    before = workspace.stamp()
    refused = animo("collection", "undo", 1)
    assert (refused.code, workspace.stamp()) == (2, before)
    assert "Unsleeve One first" in refused.err


def test_an_undo_cannot_take_more_than_is_owned(animo, workspace):
    own(workspace, ANCHORSE, 2)
    animo("collection", "remove", ANCHORSE)
    assert "only 1 of them is still there" in animo("collection", "undo", 1).err
    assert places(workspace) == {(ANCHORSE, "Unsorted"): 1}


def test_undoing_a_deck_that_was_added_sleeved_and_has_since_been_used(workspace):
    deck = make_deck(workspace, "One", {PEBBLIT: 1})
    holdings.add_deck(workspace, deck, holdings.Details(), sleeved=True)
    lend_deck(workspace, sleeves.sleeves_of(workspace, deck), "Sam")
    with pytest.raises(UserError, match="lent to Sam"):
        ledger.undo(workspace, 1)
    returned = take_back(workspace, [sleeves.sleeves_of(workspace, deck)])
    with pytest.raises(UserError, match="has been returned"):
        ledger.undo(workspace, 2)
    ledger.undo(workspace, 1)
    with pytest.raises(UserError, match="no longer sleeved"):
        ledger.undo(workspace, returned.number)
    assert places(workspace) == {}


def test_undoing_an_unsleeve_cannot_double_a_deck(workspace):
    own(workspace, PEBBLIT, 4)
    deck = make_deck(workspace, "Two", {PEBBLIT: 2})
    sleeves.sleeve(workspace, deck)
    _, unsleeved = sleeves.unsleeve(workspace, sleeves.sleeves_of(workspace, deck))
    sleeves.sleeve(workspace, deck)
    with pytest.raises(UserError, match="sleeves of Two have changed since"):
        ledger.undo(workspace, unsleeved.number)
    assert places(workspace) == {(PEBBLIT, "Unsorted"): 2, (PEBBLIT, "Deck: Two"): 2}
