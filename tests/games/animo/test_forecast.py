"""What the default player works out about the points that it can still score."""

import pytest

from deckbuilder.games.animo.player.default import DefaultPlayer
from deckbuilder.games.animo.player.weights import learnt
from tests.games.animo.scenario import FAITH, HOPE, Scenario, made

SEED, SHOOT, TREE = (
    made(f"Lv.{level} Oak", type="Faith", points=points, cost="F", Level=level)
    for level, points in ((1, 2), (2, 7), (3, 12))
)
FIVE = made("Five", type="Faith", points=5, cost="F")
HOPEFUL = made("Hopeful", type="Hope", points=4, cost="H")


def forecast(table):
    mind = DefaultPlayer(table.game, learnt()).mind
    mind.outlook.survey(table.game, table.seat)
    mind.forecast.survey()
    return mind.forecast


def card(table, printing):
    return table.card(printing, table.seat.cards)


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
