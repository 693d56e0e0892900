"""Affliction, Counters and discard bonuses, which no card of the first three sets has."""

from tests.games.animo.props import (
    F1,
    GIANT,
    H1,
    MEGA,
    SINNIE,
    WISDOM,
    A,
    chooser,
    confronted,
    friend_of,
    names,
    offered,
    played,
    refused,
    score_of,
    sinnie,
    under,
    used,
    virtuous,
)
from tests.games.animo.scenario import FAITH, Scenario, made, rival

PLAGUE = sinnie("Plague", 5, Consequence="affliction", script="when played: afflict 2 animo")
SWARM = sinnie("Swarm", 5, Consequence="affliction", script="when played: afflict 4 animo")
READER = virtuous("Reader", script="in setup: draw 1")
SCHOLAR = virtuous("Reader", level=2, script="in setup: draw 2")
HERALD = virtuous("Herald", script="when activated: draw 1", AbilityText="ACTION: Draw.")
FRIEND = friend_of("Universal")
BONUS = sinnie("Bonus", 5, DiscardBonus="draw 2")


def counter(script=""):
    return sinnie("Ambush", 6, Consequence="counter", script=script)


# Affliction


def test_the_sender_places_each_token_on_one_of_the_victims_bonus_elements():
    zones = {"group": [READER, HERALD, FRIEND, F1], "pool": [WISDOM] * 3}
    table = under(PLAGUE, **zones, sender={"group": [SCHOLAR]}, answers=[HERALD, None, FRIEND])
    assert (chooser(table), offered(table, 0)) == (table.rival, names(READER, HERALD))
    assert offered(table) == names(FRIEND)
    table.use(READER)
    assert (score_of(table, HERALD, FRIEND, F1), len(table.hand)) == (2 + 2 + 2 - 5, 6)


def test_a_token_blocks_one_element_and_leaves_the_other():
    both = virtuous(
        "Both", script="in setup: draw 1", FellowshipScoreKind="Universal", FellowshipScorePoints=6
    )
    table = under(PLAGUE, group=[both, GIANT], pool=[WISDOM], answers=[both, None])
    assert refused(table.use, both)
    assert score_of(table, both, GIANT) == 6 + 30 - 5


def test_a_token_outlasts_its_sinnie_and_comes_off_with_growth():
    table = under(PLAGUE, group=[READER, GIANT], hand=[SCHOLAR], answers=[READER])
    table.activate(GIANT)
    table.next_turn()
    assert refused(table.use, READER)
    table.play(SCHOLAR, on=READER)
    table.use(SCHOLAR)


def test_a_player_has_three_tokens_and_gets_each_back_when_its_animo_leaves():
    afflicted = [virtuous(name, points=9, script="always: gain 1") for name in "WXYZ"]
    zones = {"group": afflicted, "pool": [WISDOM], "hand": [READER]}
    table = under(SWARM, **zones, sender={"hand": [SWARM]}, answers=afflicted[:3])
    assert score_of(table, afflicted[0]) == 9 - 5, "the token still blocks during the activation"
    table.begin_turn()
    table.play(READER)
    table.rival.next_turn()
    table.rival.play(SWARM, answers=[READER])
    assert offered(table) == names(READER, afflicted[3])


def test_an_animo_that_leaves_and_comes_back_has_no_token():
    recall = made("Recall", "Story", script="when played: move 1 animo from group to hand")
    table = under(PLAGUE, group=[READER], hand=[recall], answers=[READER])
    table.play(recall)
    table.play(READER)
    table.use(READER)


# Counters


def test_a_counter_that_names_no_event_is_offered_between_setup_moves():
    ambush = counter("when played: discard the top 1")
    table = Scenario(hand=[F1, H1], group=[GIANT], deck=[A], rivals=[rival(hand=[ambush])])
    table.play(F1, answers=[None])
    table.play(H1, answers=[ambush])
    assert (chooser(table), table.facing, table.discard) == (table.rival, names(ambush), names(A))
    assert score_of(table, GIANT) == 30 - 6
    table = Scenario(group=[GIANT], rivals=[rival(hand=[ambush])])
    assert (score_of(table, GIANT), table.asked) == (30, [])


def test_a_counter_that_names_an_event_waits_for_it():
    ambush = counter("when victim activates faith animo: lose 3 points")
    zones = {"hand": [F1], "group": [GIANT], "pool": [WISDOM], "score": 10}
    table = Scenario(**zones, rivals=[rival(hand=[ambush])])
    table.play(F1)
    table.activate(GIANT)
    table.activate(F1, answers=[ambush])
    assert score_of(table) == 10 - 3 + 30 + 2 - 6


def test_a_counter_played_on_its_own_turn_misses_its_event():
    table = under(counter("when victim plays power: lose 3 points"), hand=[FAITH], score=10)
    table.play(FAITH)
    assert table.score == 10


def test_a_counter_goes_only_to_the_current_player_and_obeys_every_bar():
    ambush = counter()
    wall = virtuous("Wall", script="always: bar sinnies")
    gag = sinnie("Gag", 5, script="always: bar sending sinnies")
    for own, theirs in (
        ({"facing": [SINNIE]}, {}),
        ({"group": [wall]}, {}),
        ({}, {"facing": [gag]}),
    ):
        table = played(FAITH, **own, rivals=[rival(hand=[ambush], **theirs), rival()])
        assert table.asked == []


def test_rivals_are_offered_their_counters_in_turn_order():
    ambush = counter()
    table = played(FAITH, rivals=[rival(hand=[ambush]) for _ in range(3)], answers=[None, ambush])
    assert [asked.chooser for asked in table.asked] == table.sides[1:3]
    assert [side.hand for side in table.sides[1:]] == [names(ambush), [], names(ambush)]


def test_a_counter_can_stop_the_rest_of_the_turn():
    ambush = counter("when played: bar playing animo this turn")
    table = played(FAITH, hand=[F1], blanks=9, rivals=[rival(hand=[ambush])], answers=[ambush])
    assert refused(table.play, F1)
    table.next_turn()
    table.play(F1)


def test_a_counter_is_a_card_played():
    ambush, tax = counter(), sinnie("Tax", 5, script="when victim plays card: lose 1 point")
    table = played(FAITH, rivals=[rival(hand=[ambush], facing=[tax], score=5)], answers=[ambush])
    assert table.rival.score == 4


# Discard bonuses


def test_a_discard_that_pays_a_cost_earns_the_bonus():
    trader = virtuous("Trader", script="in setup, cost discard 1 card: shuffle")
    assert len(used(trader, hand=[BONUS], blanks=9, answers=[True]).hand) == 2


def test_a_forced_discard_earns_none_even_on_your_own_turn():
    thief = sinnie("Thief", 5, script="when played: discard 1 card")
    assert confronted(thief, hand=[BONUS], blanks=9).hand == []
    nag = sinnie("Nag", 5, script="when victim plays power: discard 1 card")
    assert played(FAITH, hand=[BONUS], facing=[nag], blanks=9).hand == []


def test_a_discard_from_the_deck_or_on_anothers_turn_earns_none():
    digger = virtuous("Digger", script="in setup: discard the top 1")
    assert used(digger, deck=[BONUS], blanks=9).hand == []
    jumpy = virtuous("Jumpy", script="when confronted: discard 1 card")
    assert confronted(SINNIE, group=[jumpy], hand=[BONUS], blanks=9).hand == []


def test_a_bonus_that_is_declined_can_be_claimed_from_a_later_discard():
    table = Scenario(hand=[BONUS, BONUS], blanks=9)
    table.discard_card(BONUS, answers=[False])
    table.discard_card(BONUS, answers=[True])
    assert len(table.hand) == 2


def test_the_affliction_bonus_reaches_any_animo_in_play():
    imp = sinnie("Imp", 5, DiscardBonus="affliction")
    table = Scenario(hand=[imp], group=[HERALD], rivals=[rival(), rival(group=[READER])])
    table.discard_card(imp, answers=[True, READER])
    assert offered(table) == names(HERALD, READER)
    table.sides[2].next_turn()
    assert refused(table.sides[2].use, READER)


def test_the_search_bonus_shows_its_sinnie():
    finder = sinnie("Finder", 5, DiscardBonus="search")
    table = Scenario(hand=[finder], deck=[F1, MEGA], rivals=[rival()])
    table.discard_card(finder, answers=[True, MEGA])
    assert (offered(table), MEGA.name in table.rival.story) == (names(MEGA), True)
