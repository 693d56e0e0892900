"""The actions of Virtuous Animo, which happen on activation and are always optional."""

from collections import Counter

import pytest

from tests.games.animo.props import (
    F1,
    F2,
    F3,
    FIRST_LEVEL,
    GEAR,
    H1,
    L1,
    MEGA,
    PILE,
    S1,
    S2,
    S3,
    SPECIAL,
    STANDARD,
    STORY,
    U1,
    ULTRA,
    WISDOM,
    ZOO,
    A,
    B,
    C,
    D,
    E,
    G,
    J,
    K,
    activated,
    covers,
    in_order,
    names,
    offered,
    order_is_unknown,
    score_of,
    sinnie,
)
from tests.games.animo.scenario import FAITH, HOPE, LOVE, SPIRIT, Scenario

_ACTIONS = (
    *("CT-1", "CT-3", "CT-4", "CT-7", "CT-21", "CT-27", "CT-29", "CT-44", "CT-49", "CT-55"),
    *("CT-58", "CT-61", "CT-66", "RLD-3", "RLD-6", "RLD-16", "RLD-17", "RLD-21", "RLD-23"),
    *("RLD-32", "RLD-37", "RLD-49", "RLD-52", "RLD-75", "FL-4", "FL-9", "FL-17", "FL-21"),
    *("FL-40", "FL-50", "FL-53", "FL-57", "FL-60"),
)


@pytest.mark.parametrize("action", _ACTIONS)
def test_an_action_may_be_declined(action):
    table = activated(action, F1, hand=[A], deck=ZOO, discard=ZOO, answers=[False])
    assert (table.hand, table.group, table.score) == (names(A), names(F1), 0)
    assert set(table.deck) == set(names(*ZOO))
    assert not Counter(names(*ZOO)) - Counter(table.discard)


@covers("CT-1")
def test_recovers_a_faith_animo(card):
    table = activated(card, discard=ZOO, answers=[True, F3])
    assert offered(table) == names(F1, F2, F3)
    assert table.hand == names(F3)


@covers("CT-3")
def test_recycles_up_to_five_faith_powers_and_animo(card):
    picks = [F1, F2, FAITH, FAITH, FAITH]
    table = activated(card, discard=[*ZOO, FAITH, FAITH], answers=[True, *picks])
    assert offered(table, 1) == names(F1, F2, F3, FAITH)
    assert sorted(table.deck) == names(*picks)
    assert activated(card, discard=ZOO, answers=[True, F1, None]).deck == names(F1)


@covers("CT-4")
def test_recycles_three_cards_even_the_power_just_discarded(card):
    table = activated(card, discard=[A, B, C], answers=[True, A, FAITH, C])
    assert (sorted(table.deck), table.discard) == (names(A, C, FAITH), names(B))


@covers("CT-7")
def test_exchanges_a_card_in_hand_for_a_discarded_one(card):
    table = activated(card, hand=[A, B], discard=[C], answers=[True, A, C])
    assert table.hand == names(B, C)
    assert "A" in table.discard


@covers("CT-21")
def test_arranges_the_top_five(card):
    table = activated(card, deck=PILE, answers=[True, E, A, D, B])
    assert table.deck == in_order(E, A, D, B, C, G, J, K)


@covers("CT-27")
def test_fetches_two_hope_powers_into_the_pool(card):
    table = activated(card, deck=[*ZOO, HOPE, HOPE], answers=[True, HOPE, HOPE])
    assert offered(table) == names(HOPE)
    assert (table.pool, table.spent) == (["Hope"] * 4, ["Hope"] * 2)


@covers("CT-29")
def test_fetches_two_first_levels_into_the_group_while_there_is_room(card):
    table = activated(card, deck=ZOO, answers=[True, F1, H1])
    assert offered(table, 1) == names(*FIRST_LEVEL)
    assert table.group == in_order(F1, H1)
    assert len(activated(card, U1, U1, U1, deck=ZOO, answers=[True, F1]).group) == 4


@covers("CT-44", "RLD-21")
def test_fetches_a_standard_power_into_the_pool(card):
    table = activated(card, deck=ZOO, answers=[True, SPIRIT])
    assert offered(table) == names(*STANDARD)
    assert "Holy Spirit" in table.pool
    assert "Holy Spirit" not in table.spent


@covers("CT-49")
def test_pools_the_powers_among_the_top_three(card):
    table = activated(card, deck=[FAITH, A, SPECIAL, HOPE], answers=[True, FAITH, SPECIAL])
    assert table.pool == names(SPIRIT, WISDOM, WISDOM, FAITH, SPECIAL)
    assert sorted(table.deck) == names(A, HOPE)
    assert order_is_unknown(table)
    assert len(activated(card, deck=[FAITH, A, B], answers=[True, None]).deck) == 3


@covers("CT-55")
def test_fetches_any_power_into_the_pool(card):
    table = activated(card, deck=ZOO, answers=[True, SPECIAL])
    assert offered(table) == names(*STANDARD, SPECIAL)
    assert table.pool == names(SPIRIT, WISDOM, SPECIAL)


@covers("CT-58")
def test_fetches_equipment_onto_an_animo(card):
    table = activated(card, F1, H1, deck=ZOO, answers=[True, GEAR, H1])
    assert offered(table, 1) == names(GEAR)
    assert table.attached(H1) == names(GEAR)


@covers("CT-61")
def test_grows_one_animo_one_stage_from_the_deck(card):
    table = activated(card, F1, S2, U1, deck=ZOO, answers=[True, F1])
    assert offered(table) == names(F1, S2)
    assert table.group == in_order(F2, S2, U1)


@covers("CT-66")
def test_fetches_a_first_level_of_faith_hope_or_love(card):
    table = activated(card, deck=ZOO, answers=[True, L1])
    assert offered(table) == names(F1, H1, L1, ULTRA)
    assert table.hand == names(L1)


@covers("RLD-3")
def test_pools_up_to_three_discarded_standard_powers(card):
    table = activated(card, discard=ZOO, answers=[True, HOPE, LOVE, SPIRIT, FAITH])
    assert offered(table, 1) == names(*STANDARD)
    assert table.pool == names(FAITH, FAITH, HOPE, LOVE, SPIRIT)
    assert len(activated(card, discard=ZOO, answers=[True, HOPE, None]).pool) == 4


@covers("RLD-6")
def test_recovers_a_story(card):
    assert activated(card, discard=ZOO, answers=[True]).hand == names(STORY)


@covers("RLD-16", "RLD-32")
def test_fetches_two_animo_worth_eight_or_less(card):
    table = activated(card, deck=[*ZOO, sinnie("Sulk", 6)], answers=[True, F2, U1])
    assert offered(table, 1) == names(*FIRST_LEVEL, F2, S2)
    assert table.hand == names(F2, U1)


@covers("RLD-17")
def test_fetches_a_story_and_a_hope_power(card):
    table = activated(card, deck=ZOO, answers=[True, STORY, HOPE])
    assert (offered(table, 1), offered(table, 2)) == (names(STORY), names(HOPE))
    assert table.hand == names(STORY, HOPE)


@covers("RLD-23")
def test_fetches_any_two_cards(card):
    table = activated(card, deck=ZOO, answers=[True, MEGA, GEAR])
    assert offered(table, 1) == names(*ZOO)
    assert table.hand == names(MEGA, GEAR)


@covers("RLD-28")
def test_returns_to_the_deck_for_a_point_only_when_activated(card):
    table = activated(card, answers=[True])
    table.end_turn(answers=[True])
    assert (table.score, table.deck, table.discard) == (3 + 1, names(card), [])
    table = activated(card, answers=[True])
    table.end_turn(answers=[False])
    assert (table.score, table.discard) == (3, names(card))
    table = Scenario(hand=[card])
    table.discard_card(card)
    assert (table.score, table.discard) == (0, names(card))


@covers("RLD-37")
def test_pools_one_special_or_two_standard_powers(card):
    table = activated(card, deck=[*ZOO, SPECIAL], answers=[True, 0, SPECIAL])
    assert (offered(table), table.pool) == (names(SPECIAL), names(LOVE, SPECIAL))
    table = activated(card, deck=ZOO, answers=[True, 1, FAITH, HOPE])
    assert (offered(table, 2), table.pool) == (names(*STANDARD), names(LOVE, FAITH, HOPE))


@covers("RLD-49")
def test_fetches_two_growth_animo(card):
    table = activated(card, deck=ZOO, answers=[True, F2, S3])
    assert offered(table, 1) == names(F2, F3, S2, S3)
    assert table.hand == names(F2, S3)


@covers("RLD-52")
def test_grows_each_animo_one_stage_from_the_discard_pile(card):
    table = activated(card, F1, S2, U1, discard=ZOO, answers=[True, F1, S2])
    assert table.group == in_order(F2, S3, U1)
    table = activated(card, F1, S2, discard=ZOO, answers=[True, S2, None])
    assert table.group == in_order(F1, S3)


@covers("RLD-75")
def test_recycles_a_story(card):
    assert activated(card, discard=ZOO, answers=[True, STORY]).deck == names(STORY)


@covers("FL-4")
@pytest.mark.parametrize(("discarded", "points"), [(1, 2), (3, 6), (5, 10), (6, 10)])
def test_scores_at_once_for_discarded_faith(card, discarded, points):
    table = activated(card, discard=[FAITH] * discarded + [HOPE, F1], answers=[True])
    assert table.score == points
    assert score_of(table) == points + 10


@covers("FL-9")
@pytest.mark.parametrize(("left", "points"), [(20, 5), (11, 5), (10, 10), (0, 10)])
def test_scores_at_once_for_a_thin_deck(card, left, points):
    table = activated(card, blanks=left, answers=[True])
    assert table.score == points
    assert score_of(table) == points + 8


@covers("FL-9")
def test_scores_nothing_extra_for_a_thick_deck_or_a_second_copy(card):
    assert score_of(activated(card, blanks=21, answers=[True])) == 8
    table = activated(card, card, spare=[FAITH, FAITH], blanks=5, answers=[True])
    assert score_of(table, card) == 10 + 8 + 8


@covers("FL-17")
def test_stacks_any_four_cards_on_the_deck(card):
    table = activated(card, deck=PILE, answers=[True, K, A, G, C])
    assert table.deck[:4] == in_order(K, A, G, C)
    assert len(table.deck) == len(PILE)


@covers("FL-21")
def test_fetches_any_first_level_into_the_group(card):
    table = activated(card, deck=ZOO, answers=[True, ULTRA])
    assert offered(table) == names(*FIRST_LEVEL, ULTRA)
    assert table.group == names(ULTRA)


@covers("FL-23")
@pytest.mark.parametrize(("held", "points"), [(1, 2), (3, 6), (8, 16), (9, 16)])
def test_is_worth_two_for_each_card_in_hand(card, held, points):
    assert score_of(activated(card, hand=[A] * held, answers=[True])) == points


@covers("FL-23")
def test_counts_the_hand_when_activated_and_only_once_a_turn(card):
    table = activated(card, "RLD-23", hand=[A], deck=[B, C], spare=[HOPE] * 3, answers=[True])
    table.activate("RLD-23", answers=[True, B, C])
    assert score_of(table) == 2 + 10
    table = activated(card, card, hand=[A] * 4, spare=[HOPE, HOPE], answers=[True])
    assert score_of(table, card) == 8


@covers("FL-40")
def test_pools_a_faith_hope_or_spirit_power(card):
    table = activated(card, deck=[*ZOO, WISDOM], answers=[True, HOPE])
    assert offered(table) == names(FAITH, HOPE, SPIRIT)
    assert table.pool == names(LOVE, HOPE)


@covers("FL-50")
def test_fetches_the_next_stage_of_an_animo_in_the_group(card):
    table = activated(card, F1, S2, deck=ZOO, answers=[True, S3])
    assert offered(table) == names(F2, S3)
    assert (table.hand, table.group) == (names(S3), in_order(F1, S2))


@covers("FL-53")
def test_grows_one_animo_up_to_two_stages_from_the_deck(card):
    assert activated(card, F1, S1, deck=ZOO, answers=[True, F1, F3]).group == in_order(F3, S1)
    assert activated(card, F1, S1, deck=ZOO, answers=[True, F1, None]).group == in_order(F2, S1)


@covers("FL-57")
def test_fetches_a_plain_first_level_of_faith_hope_or_love_into_the_group(card):
    table = activated(card, deck=ZOO, answers=[True, H1])
    assert offered(table) == names(F1, H1, L1)
    assert table.group == names(H1)


@covers("FL-60")
def test_pools_up_to_three_standard_powers(card):
    table = activated(card, deck=ZOO, answers=[True, FAITH, HOPE, LOVE])
    assert offered(table, 1) == names(*STANDARD)
    assert table.pool == names(*STANDARD)
    assert len(activated(card, deck=ZOO, answers=[True, FAITH, None]).pool) == 2
