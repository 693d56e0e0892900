"""The abilities of Animo that a player uses, or that playing the card sets off."""

from tests.games.animo.props import (
    ANIMO,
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
    SPECIAL,
    STANDARD,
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
    grown,
    in_order,
    names,
    offered,
    played,
    ready,
    refused,
    score_of,
    used,
    virtuous,
)
from tests.games.animo.scenario import FAITH, HOPE, LOVE, SPIRIT, Scenario, printing


@covers("CT-8")
def test_pools_a_discarded_faith_once_a_turn(card):
    table = used(card, discard=[FAITH, FAITH, HOPE, F1], blanks=9)
    assert table.pool == names(FAITH)
    assert refused(table.use, card)
    table.next_turn()
    table.use(card)
    assert table.pool == names(FAITH, FAITH)
    assert refused(Scenario(hand=[card], discard=[FAITH]).use, card)


@covers("CT-11")
def test_swaps_with_a_discarded_first_level(card):
    table = used(card, discard=ZOO, hand=[F2], answers=[F1])
    assert offered(table) == names(*FIRST_LEVEL)
    assert table.group == names(F1)
    assert printing(card).name in table.discard
    assert refused(table.play, F2, on=F1), "it entered this turn, so growth takes a power"


@covers("CT-11", "RLD-46", "FL-56")
def test_unique_abilities_of_one_name_share_a_use(card):
    table = used("CT-11", card, U1, U1, hand=[H1], discard=[F1], deck=ZOO)
    assert refused(table.use, card)


@covers("CT-31")
def test_trades_a_faith_or_hope_animo_for_a_love_one(card):
    table = used(card, F1, H1, S1, deck=ZOO, answers=[H1, L1])
    assert (offered(table, 0), offered(table, 1)) == (names(F1, H1), names(L1))
    assert (table.hand, table.discard) == (names(L1), names(H1))
    assert refused(table.use, card)
    assert refused(Scenario(group=[card, S1, L1], deck=ZOO).use, card)


@covers("CT-41")
def test_fetches_its_growth_beside_its_spirit_namesake(card):
    table = used(card, "CT-63", deck=[*ZOO, "CT-70", "CT-63"], answers=["CT-70"])
    assert offered(table) == table.hand == names("CT-70")
    assert refused(table.use, card)
    assert refused(Scenario(group=[card, card, S1], deck=["CT-70"]).use, card)


@covers("CT-43")
def test_draws_for_each_faith_hope_or_spirit_animo(card):
    table = used(card, F1, H1, S2, deck=PILE)
    assert table.hand == names(A, B, C)
    assert refused(table.use, card)
    assert used(card, F1, L1, U1, deck=PILE).hand == names(A)


@covers("RLD-57")
def test_draws_for_each_faith_hope_or_love_animo(card):
    table = used(card, F2, H1, L1, deck=PILE)
    assert table.hand == names(A, B, C)
    assert refused(table.use, card)
    assert used(card, F1, S1, U1, deck=PILE).hand == names(A)


@covers("CT-52")
def test_fetches_any_card_on_growing(card):
    table = grown(card, "CT-51", deck=ZOO, answers=[True, GEAR])
    assert (offered(table), table.hand) == (names(*ZOO), names(GEAR))
    assert grown(card, "CT-51", deck=ZOO, answers=[False]).hand == []


@covers("CT-52")
def test_growth_from_the_deck_or_past_a_stage_sets_nothing_off(card):
    table = activated("CT-61", "CT-51", deck=[card, *PILE], answers=[True, "CT-51"])
    assert (table.group, table.hand) == (names(card), [])
    table = played("CT-101", hand=[card], group=["CT-50"], deck=PILE)
    table.play(card, on="CT-50")
    assert (table.group, table.hand) == (names(card), [])


@covers("CT-53")
def test_fetches_a_faith_or_hope_animo_on_entering(card):
    table = played(card, deck=ZOO, answers=[True, F3])
    assert (offered(table), table.hand) == (names(F1, F2, F3, H1, ULTRA), names(F3))
    assert played(card, deck=ZOO, answers=[False]).hand == []


@covers("CT-53", "RLD-9", "RLD-22", "RLD-25", "FL-1", "FL-16", "FL-36", "FL-58", "FL-67")
def test_entering_from_the_deck_sets_nothing_off(card):
    table = activated("FL-21", U1, deck=[card, *ZOO], discard=ZOO, answers=[True, card])
    assert (table.group, table.hand) == (in_order(U1, card), [])


@covers("CT-57")
def test_discards_its_own_equipment_to_draw_four(card):
    table = Scenario(group=[[card, GEAR]], deck=PILE)
    table.use(card, answers=[True])
    assert (table.hand, table.discard, table.group) == (names(A, B, C, D), names(GEAR), names(card))
    assert refused(Scenario(group=[card, [F1, GEAR]], hand=[GEAR], deck=PILE).use, card)


@covers("CT-59")
def test_leaves_the_top_card_or_puts_it_underneath(card):
    table = used(card, deck=[A, B, C], answers=[A])
    assert table.deck == in_order(B, C, A)
    assert refused(table.use, card)
    assert used(card, deck=[A, B, C], answers=[None]).deck == in_order(A, B, C)


@covers("RLD-2")
def test_discards_and_arranges_the_top_five_on_growing(card):
    table = grown(card, "RLD-1", deck=PILE, answers=[True, B, D, None, E, A])
    assert (table.discard, table.deck) == (names(B, D), in_order(E, A, C, G, J, K))
    assert grown(card, "RLD-1", deck=PILE, answers=[True, A, B, C, D, E]).deck == names(G, J, K)
    assert grown(card, "RLD-1", deck=PILE, answers=[False]).deck == in_order(*PILE)


@covers("RLD-9")
def test_recovers_a_love_animo_on_entering(card):
    assert played(card, discard=ZOO, answers=[True]).hand == names(L1)
    assert played(card, discard=ZOO, answers=[False]).hand == []


@covers("RLD-12")
def test_is_worth_three_for_each_of_up_to_four_cards_beneath(card):
    table = ready(card, hand=[A, B, C, D, E], blanks=9)
    table.use(card, answers=[A, B, None])
    table.next_turn()
    table.use(card, answers=[C, D])
    assert score_of(table, card) == 12
    assert table.discard == names(card, A, B, C, D)
    assert score_of(ready(card), card) == 0


@covers("RLD-13")
def test_puts_three_discarded_cards_under_the_deck_on_growing(card):
    table = grown(card, "RLD-80", deck=[K], discard=[A, B, C, D], answers=[True, C, A, D])
    assert (table.deck, table.discard) == (in_order(K, C, A, D), names(B))
    assert grown(card, "RLD-80", discard=[A], answers=[False]).deck == []


@covers("RLD-13", "FL-3")
def test_text_that_does_not_name_the_hand_works_on_any_growth(card):
    below = {"RLD-13": "RLD-80", "FL-3": "FL-2"}[card]
    table = activated("CT-61", below, deck=[card], discard=[A], answers=[True, below, True])
    assert (table.group, table.discard) == (names(card), [])


@covers("RLD-2", "RLD-19", "RLD-26", "RLD-34", "RLD-48", "RLD-54", "FL-52")
def test_text_that_names_the_hand_does_not_work_on_growth_from_the_deck(card):
    below = virtuous(printing(card).details["base"])
    table = activated("CT-61", below, deck=[card, *ZOO], answers=[True, below])
    assert (table.group, table.hand, len(table.deck)) == (names(card), [], len(ZOO))


@covers("RLD-19")
def test_draws_two_on_growing(card):
    assert grown(card, "CT-16", deck=PILE, answers=[True]).hand == names(A, B)
    assert grown(card, "CT-16", deck=PILE, answers=[False]).hand == []


@covers("RLD-22")
def test_takes_one_of_the_top_five_on_entering(card):
    table = played(card, deck=PILE, answers=[True, C, E, A, D])
    assert (table.hand, table.deck) == (names(C), in_order(E, A, D, B, G, J, K))
    assert played(card, deck=PILE, answers=[False]).hand == []


@covers("FL-52")
def test_takes_one_of_the_top_five_on_growing(card):
    table = grown(card, "FL-51", deck=PILE, answers=[True, C, E, A, D])
    assert (table.hand, table.deck) == (names(C), in_order(E, A, D, B, G, J, K))
    assert grown(card, "FL-51", deck=PILE, answers=[False]).hand == []


@covers("RLD-25", "FL-36")
def test_may_draw_one_on_entering(card):
    assert played(card, deck=PILE, answers=[True]).hand == names(A)
    assert played(card, deck=PILE, answers=[False]).hand == []


@covers("RLD-26", "RLD-54")
def test_trades_the_hand_for_a_new_one_on_growing(card):
    below, drawn = {"RLD-26": ("FL-22", 5), "RLD-54": ("RLD-53", 6)}[card]
    table = grown(card, below, hand=[F1, H1], deck=PILE, answers=[True])
    assert (len(table.hand), len(table.deck), table.discard) == (drawn, 10 - drawn, [])
    assert len(grown(card, below, deck=PILE, answers=[True]).hand) == drawn
    assert grown(card, below, hand=[F1], deck=PILE, answers=[False]).hand == names(F1)


@covers("RLD-30")
def test_draws_one_a_turn(card):
    table = used(card, deck=PILE)
    assert table.hand == names(A)
    assert refused(table.use, card)


@covers("RLD-34")
def test_pools_a_love_power_on_growing(card):
    table = grown(card, "RLD-80", deck=ZOO, answers=[True, LOVE])
    assert offered(table) == table.pool == names(LOVE)
    assert grown(card, "RLD-80", deck=ZOO, answers=[False]).pool == []


@covers("RLD-46")
def test_discards_itself_to_fetch_three_animo(card):
    table = used(card, deck=ZOO, answers=[F3, ULTRA, U1])
    assert offered(table, 0) == names(*ANIMO)
    assert (table.hand, table.group, table.discard) == (names(F3, ULTRA, U1), [], names(card))
    assert refused(Scenario(hand=[card], deck=ZOO).use, card)


@covers("RLD-48")
def test_pools_a_standard_power_on_growing(card):
    table = grown(card, "RLD-47", deck=ZOO, answers=[True, HOPE])
    assert (offered(table), table.pool) == (names(*STANDARD), names(HOPE))
    assert grown(card, "RLD-47", deck=ZOO, answers=[False]).pool == []


@covers("RLD-65")
def test_swaps_with_a_first_level_worth_seven_or_less_from_the_deck(card):
    seven, eight = virtuous("Seven", points=7), virtuous("Eight", points=8)
    table = used(card, deck=[*ZOO, seven, eight, "RLD-63", "RLD-36"], answers=[seven])
    assert offered(table) == names(*FIRST_LEVEL, seven, "RLD-63")
    assert table.group == names(seven)
    assert printing(card).name in table.deck


@covers("RLD-89")
def test_a_sinnie_that_shuffles_itself_in_to_draw(card):
    table = Scenario(hand=[card], blanks=30)
    table.use(card)
    assert (len(table.hand), len(table.deck), table.discard) == (1, 30, [])
    table = Scenario(hand=[card])
    table.use(card)
    assert table.hand == names(card), "it is shuffled in before the draw"
    assert refused(table.use, card)


@covers("FL-1")
def test_fetches_a_faith_power_on_entering(card):
    table = played(card, deck=ZOO, answers=[True, FAITH])
    assert offered(table) == table.hand == names(FAITH)
    assert played(card, deck=ZOO, answers=[False]).hand == []


@covers("FL-3")
def test_recovers_any_card_on_growing(card):
    table = grown(card, "FL-2", discard=ZOO, answers=[True, MEGA])
    assert (offered(table), table.hand) == (names(*ZOO), names(MEGA))
    assert grown(card, "FL-2", discard=ZOO, answers=[False]).hand == []


@covers("FL-6")
def test_discards_itself_with_all_it_carries_to_draw_four(card):
    table = Scenario(group=[["FL-5", card, GEAR]], deck=PILE)
    table.use(card)
    assert (table.hand, table.group) == (names(A, B, C, D), [])
    assert table.discard == names("FL-5", card, GEAR)


@covers("FL-7")
def test_is_discarded_from_the_hand_to_recycle_three(card):
    table = Scenario(hand=[card], discard=[A, B, C])
    table.use(card, answers=[True, A, card, C])
    assert (sorted(table.deck), table.discard, table.hand) == (names(A, C, card), names(B), [])
    assert refused(Scenario(group=[card], discard=[A, B, C]).use, card)


@covers("FL-8")
def test_discards_up_to_three_and_draws_as_many(card):
    table = used(card, hand=[F1, H1, L1, S1], deck=PILE, answers=[F1, H1, L1])
    assert (table.hand, table.discard) == (names(S1, A, B, C), names(F1, H1, L1))
    assert refused(table.use, card)
    assert used(card, hand=[F1, H1], deck=PILE, answers=[F1, None]).hand == names(H1, A)


@covers("FL-15")
def test_is_discarded_from_the_hand_to_pool_two_faith(card):
    table = Scenario(hand=[card], deck=[*ZOO, FAITH, FAITH])
    table.use(card, answers=[FAITH, FAITH])
    assert offered(table) == names(FAITH)
    assert (table.pool, table.discard) == (names(FAITH, FAITH), names(card))
    assert refused(Scenario(group=[card], deck=ZOO).use, card)


@covers("FL-16")
def test_must_draw_on_entering_and_then_rests_for_the_turn(card):
    table = played(card, hand=["FL-17"], pool=[HOPE] * 3, deck=PILE)
    assert table.hand == names("FL-17", A)
    assert not table.can_activate(card)
    assert refused(table.play, "FL-17", on=card, pay=HOPE)
    table.next_turn()
    assert table.can_activate(card)
    table.play("FL-17", on=card)


@covers("FL-16")
def test_rests_however_it_entered(card):
    table = activated("FL-21", deck=[card], spare=[HOPE, HOPE], answers=[True, card])
    assert not table.can_activate(card)


@covers("FL-20", "FL-22")
def test_shuffles_a_card_in_to_draw_one(card):
    table = used(card, hand=[F1, H1], blanks=30, answers=[F1])
    assert (len(table.hand), len(table.deck), table.discard) == (2, 30, [])
    assert sorted(table.hand + table.deck).count(F1.name) == 1
    assert refused(table.use, card)
    assert refused(Scenario(group=[card], deck=PILE).use, card)


@covers("FL-24")
def test_shuffles_itself_in_from_the_hand_to_draw_three(card):
    table = Scenario(hand=[card, card], blanks=30)
    table.use(card)
    assert (len(table.hand), len(table.deck), table.discard) == (1 + 3, 28, [])
    assert refused(table.use, card)
    assert refused(Scenario(group=[card], deck=PILE).use, card)


@covers("FL-28")
def test_draws_three_with_an_empty_hand(card):
    table = Scenario(group=[card], hand=[F1], deck=PILE)
    assert refused(table.use, card)
    table.play(F1)
    table.use(card)
    assert table.hand == names(A, B, C)
    for drawn in (A, B, C):
        table.discard_card(drawn)
    assert refused(table.use, card)


@covers("FL-49")
def test_exchanges_a_pooled_power_for_a_standard_one_from_the_deck(card):
    table = used(card, pool=[SPECIAL, WISDOM], deck=[*STANDARD, "CT-139"], answers=[SPECIAL, HOPE])
    assert offered(table) == names(*STANDARD)
    assert table.pool == names(WISDOM, HOPE)
    assert SPECIAL.name in table.deck
    assert refused(table.use, card)


@covers("FL-54")
def test_arranges_the_top_five_once_a_turn(card):
    table = used(card, deck=PILE, answers=[E, A, D, B])
    assert table.deck == in_order(E, A, D, B, C, G, J, K)
    assert refused(table.use, card)


@covers("FL-56")
def test_swaps_out_of_a_full_group_to_draw_two(card):
    table = used(card, U1, U1, U1, hand=[F1, F2, ULTRA], deck=PILE, answers=[F1])
    assert offered(table) == names(F1, ULTRA)
    assert table.hand == names(card, F2, ULTRA, A, B)
    assert sorted(table.group) == names(F1, U1, U1, U1)
    assert refused(Scenario(group=[card, U1, U1], hand=[F1], deck=PILE).use, card)
    assert refused(Scenario(group=[card, U1, U1, U1], hand=[F2], deck=PILE).use, card)


@covers("FL-56")
def test_an_animo_swapped_in_from_the_hand_is_not_played(card):
    assert used(card, U1, U1, U1, hand=["FL-36"], deck=PILE).hand == names(card, A, B)


@covers("FL-58")
def test_may_draw_two_on_entering_at_the_price_of_resting(card):
    zones = {"hand": ["FL-59"], "pool": [SPIRIT] * 3, "deck": PILE}
    table = played(card, **zones, answers=[True])
    assert table.hand == names("FL-59", A, B)
    assert not table.can_activate(card)
    assert refused(table.play, "FL-59", on=card, pay=SPIRIT)
    table.next_turn()
    assert table.can_activate(card)
    table = played(card, **zones, answers=[False])
    assert table.hand == names("FL-59")
    assert table.can_activate(card)


@covers("FL-67")
def test_draws_for_each_other_animo_on_entering(card):
    assert played(card, group=[F1, [S1, S2]], deck=PILE, answers=[True]).hand == names(A, B)
    assert played(card, group=[F1], deck=PILE, answers=[False]).hand == []
