"""What the default player works out about this turn, the next, and the rest of the game."""

import pytest

from deckbuilder.games.animo.player.default import DefaultPlayer
from deckbuilder.games.animo.player.sketch import NO_WAY
from deckbuilder.games.animo.player.weights import learnt
from tests.games.animo.scenario import FAITH, HOPE, Scenario, made

SEED, SHOOT, TREE = (
    made(f"Lv.{level} Oak", type="Faith", points=points, cost="F", Level=level)
    for level, points in ((1, 2), (2, 7), (3, 12))
)
FIVE = made("Five", type="Faith", points=5, cost="F")
HOPEFUL = made("Hopeful", type="Hope", points=4, cost="H")
BURNER = made("Burner", type="Faith", points=9, cost="F-")
FRIEND = made(
    "Friend", type="Faith", points=1, cost="F", FellowshipScoreKind="Hope", FellowshipScorePoints=8
)
LEAP = made("Leap", "Story", script="when played: allow a skipped stage")


def forecast(table, closing=False):
    mind = DefaultPlayer(table.game, learnt()).mind
    mind.outlook.survey(table.game, table.seat)
    mind.forecast.survey(closing)
    return mind.forecast


def card(table, printing):
    return table.card(printing, table.seat.cards)


@pytest.mark.parametrize(
    ("layout", "now", "later"),
    [
        ({"hand": [FIVE, FIVE], "pool": [FAITH]}, 5, 5),
        # One power is played in a turn.
        ({"hand": [FIVE, FIVE, FIVE, FAITH, FAITH]}, 5, 10),
        ({"hand": [FIVE, HOPE]}, 0, 0),
        # Growth is free for an Animo that has settled, and takes a power for one that has not.
        ({"group": [SEED], "hand": [SHOOT, TREE], "pool": [FAITH]}, 12, 0),
        ({"hand": [SEED, SHOOT, TREE], "pool": [FAITH, HOPE]}, 7, 0),
        ({"hand": [SEED, SHOOT, HOPE], "deck": [FAITH]}, 0, 0),
        # One later level serves only one of two Animo.
        ({"group": [SEED, SEED], "hand": [SHOOT], "pool": [FAITH, FAITH]}, 9, 0),
        # The small group holds four, and has room again next turn.
        ({"group": [HOPEFUL] * 3, "hand": [FIVE, FIVE], "pool": [FAITH, FAITH]}, 5, 5),
        ({"group": [HOPEFUL] * 4, "hand": [FIVE], "pool": [FAITH]}, 0, 0),
        # A discarded power is not there next turn.
        ({"group": [BURNER, FIVE], "pool": [FAITH]}, 9, 0),
        ({"hand": [FRIEND, HOPEFUL, FIVE], "pool": [FAITH, HOPE]}, 12, 5),
        ({"hand": [LEAP, SHOOT, SHOOT], "pool": [FAITH, FAITH]}, 7, 0),
    ],
)
def test_the_agenda_is_the_most_that_the_cards_in_sight_can_score(layout, now, later):
    agenda = forecast(Scenario(**layout)).agenda
    assert (agenda.now.points, agenda.later.points) == (now, later)


def test_once_setup_closes_the_hand_can_score_only_next_turn():
    table = Scenario(hand=[SEED, SHOOT], pool=[FAITH, FAITH])
    agenda = forecast(table, closing=True).agenda
    assert (agenda.now.points, agenda.later.points) == (0, 7)
    agenda.discard(card(table, SHOOT))
    assert agenda.later.points == 2


def test_a_card_left_out_of_the_plan_has_the_price_of_using_it():
    table = Scenario(hand=[FIVE, SEED, HOPEFUL], pool=[FAITH])
    now = forecast(table).agenda.now
    assert [now.regret(card(table, each)) for each in (FIVE, SEED, HOPEFUL)] == [0, 3, NO_WAY]


@pytest.mark.parametrize(("found", "points"), [(SHOOT, 7), (TREE, 2), (HOPE, 6), (FIVE, 5)])
def test_a_card_of_the_deck_is_tried_with_those_in_sight(found, points):
    table = Scenario(group=[SEED], hand=[HOPEFUL], pool=[FAITH], deck=[found])
    agenda = forecast(table).agenda
    assert agenda.try_exchange(card(table, found), None)
    assert (agenda.now.budget.points, agenda.now.points) == (points, 2)


@pytest.mark.parametrize(
    ("layout", "points"),
    [
        ({"deck": [SEED, SHOOT, TREE, FAITH]}, 12),
        ({"deck": [SHOOT, TREE, FAITH], "discard": [SEED]}, 0),
        ({"deck": [TREE], "hand": [SHOOT, FAITH], "discard": [SEED]}, 0),
        ({"deck": [TREE, FAITH], "group": [[SEED, SHOOT]]}, 12),
        ({"deck": [FIVE, HOPEFUL, FAITH], "discard": [HOPE]}, 5),
    ],
)
def test_reach_counts_only_what_can_still_be_grown_and_paid_for(layout, points):
    assert forecast(Scenario(**layout)).reach.points == points


def test_the_last_power_of_a_type_has_all_its_animo_resting_on_it():
    table = Scenario(hand=[HOPE, FAITH], deck=[HOPEFUL, HOPEFUL, FIVE, FAITH])
    reach = forecast(table).reach
    assert [reach.rests_on(card(table, power)) for power in (HOPE, FAITH)] == [8, 0]
