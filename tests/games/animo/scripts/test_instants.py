"""Sinnies with an Instant consequence."""

import pytest

from deckbuilder.games.animo.engine.chance import seeded
from deckbuilder.games.animo.engine.move import Act
from tests.games.animo.props import (
    F1,
    F2,
    F3,
    GEAR,
    GIANT,
    H1,
    L1,
    MEGA,
    PILE,
    S1,
    S2,
    SINNIE,
    SPECIAL,
    STORY,
    U1,
    ULTRA,
    WISDOM,
    A,
    B,
    C,
    D,
    E,
    G,
    J,
    K,
    chooser,
    confronted,
    costing,
    covers,
    in_order,
    names,
    offered,
    refused,
    score_of,
    under,
    virtuous,
    without_blanks,
)
from tests.games.animo.scenario import (
    FAITH,
    HOPE,
    LOVE,
    SPIRIT,
    Scenario,
    made,
    rival,
)

L2 = virtuous("Lark", "Love", 2, 8)
PRAYER, LOVE_SEEKER, HOPE_SEEKER = "CT-139", "CT-132", made("Seer", "Truth Seeker", "Hope")


def heads_or_tails(card, **zones):
    """The victim's turn after each of several tosses, by what the log says that the coin showed."""
    tables = {True: [], False: []}
    for seed in range(40):
        table = Scenario(rivals=[rival(hand=[card])], current=1, blanks=9, **zones)
        table.game.chance = seeded(seed)
        table.rival.play(card)
        table.next_turn()
        tables["heads" in table.story].append(table)
    return tables[True], tables[False]


@covers("CT-82", "CT-85", "CT-86")
def test_stops_one_type_from_being_activated_for_a_turn(card):
    barred = {"CT-82": H1, "CT-85": F1, "CT-86": L1}[card]
    table = under(card, group=[F1, H1, L1, S1], pool=[WISDOM])
    assert [each for each in (F1, H1, L1, S1) if not table.can_activate(each)] == [barred]
    table.next_turn()
    assert table.can_activate(barred)


@covers("FL-93")
def test_stops_first_levels_from_being_activated_for_a_turn(card):
    table = under(card, group=[F1, ULTRA, S1], hand=[S2], pool=[WISDOM])
    assert not any(map(table.can_activate, (F1, ULTRA, S1)))
    table.play(S2, on=S1)
    assert table.can_activate(S2)
    table.next_turn()
    assert table.can_activate(F1)


@covers("CT-83")
def test_the_sender_sees_the_hand_and_picks_a_card_to_shuffle_in(card):
    table = confronted(card, hand=[F1, FAITH, STORY], deck=[A], answers=[FAITH])
    assert (chooser(table), offered(table)) == (table.rival, names(F1, FAITH, STORY))
    assert (table.hand, sorted(table.deck)) == (names(F1, STORY), names(A, FAITH))
    assert STORY.name in table.rival.story
    assert confronted(card).deck == []


@covers("CT-84")
def test_keeps_first_levels_in_the_hand_for_a_turn(card):
    table = under(card, hand=[F1, ULTRA, S2], group=[S1], deck=[A, B, H1], blanks=9)
    assert refused(table.play, F1)
    assert refused(table.play, ULTRA)
    table.play(S2, on=S1)
    table.next_turn()
    table.play(F1)


@covers("CT-84")
def test_first_levels_still_come_from_the_deck_and_the_discard_pile(card):
    zones = {"seeker": "CT-129", "group": ["CT-11"], "discard": [F1], "deck": [*PILE, H1]}
    table = under(card, **zones)
    table.use("CT-129", answers=[H1])
    table.use("CT-11")
    assert sorted(table.group) == names(F1, H1)


@covers("CT-89")
def test_the_sender_returns_up_to_two_discarded_cards_to_the_hand(card):
    table = confronted(card, discard=[A, B, C], answers=[A, C])
    assert (chooser(table), table.hand, table.discard) == (table.rival, names(A, C), names(B))
    assert confronted(card, discard=[A, B], answers=[None]).hand == []


@covers("CT-90")
def test_the_victim_must_send_back_a_discarded_sinnie(card):
    table = confronted(card, discard=[SINNIE, MEGA, F1], answers=[MEGA])
    assert (chooser(table), offered(table)) == (table, names(SINNIE, MEGA))
    assert (table.rival.facing, table.discard) == (names(MEGA), names(SINNIE, F1))
    assert confronted(card, discard=[SINNIE]).rival.facing == names(SINNIE)
    assert confronted(card, discard=[F1], hand=[SINNIE]).rival.facing == []
    table = confronted(card, discard=["CT-88"], sender={"facing": ["CT-88"]})
    assert table.discard == table.rival.facing == names("CT-88")


@covers("CT-90")
def test_the_sinnie_sent_back_must_be_legal_and_its_constant_applies_at_once(card):
    table = confronted(card, discard=[MEGA, "RLD-88"], sender={"group": ["CT-34"]})
    assert table.rival.facing == names("RLD-88")
    table = confronted(card, discard=["CT-94"], sender={"group": [F1], "hand": [GEAR]})
    assert refused(table.rival.play, GEAR, on=F1)


@covers("CT-90")
def test_an_instant_sent_back_waits_for_the_next_whole_turn(card):
    table = confronted(card, discard=["CT-85"], blanks=9, sender={"group": [F1], "pool": [HOPE]})
    assert table.rival.can_activate(F1)
    table.rival.next_turn()
    assert not table.rival.can_activate(F1)


@covers("CT-93")
def test_the_victim_discards_one_equipment_in_play(card):
    table = confronted(card, group=[[F1, GEAR], [S1, "CT-118"]], hand=[GEAR], answers=[GEAR])
    assert (chooser(table), offered(table)) == (table, names(GEAR, "CT-118"))
    assert (table.discard, table.hand, table.attached(F1)) == (names(GEAR), names(GEAR), [])
    assert confronted(card, group=[F1], hand=[GEAR]).discard == []


@covers("CT-96")
def test_the_victim_picks_an_animo_that_sits_out_a_turn(card):
    table = under(card, group=[F1, H1], hand=[F2], pool=[WISDOM], answers=[F1])
    assert chooser(table) is table
    assert (table.can_activate(F1), table.can_activate(H1)) == (False, True)
    assert refused(table.play, F2, on=F1)
    table.next_turn()
    table.play(F2, on=F1)


@covers("CT-96")
def test_the_animo_that_sits_out_keeps_its_text(card):
    table = under(card, group=["RLD-30"])
    table.use("RLD-30")
    assert len(table.hand) == 6


@covers("CT-97")
def test_the_victim_may_recycle_one_card_at_the_price_of_two(card):
    table = confronted(card, discard=[F1, H1], blanks=9, answers=[True, F1])
    assert (chooser(table, 0), chooser(table, 1)) == (table, table)
    assert (len(table.deck), len(table.discard)) == (9 + 1 - 2, 1 + 2)
    assert len(confronted(card, discard=[F1], blanks=9, answers=[False]).deck) == 9
    assert len(confronted(card, blanks=9).deck) == 9


@covers("RLD-83")
def test_the_sender_picks_a_special_power_to_shuffle_in(card):
    table = confronted(card, pool=[FAITH, SPECIAL, PRAYER], answers=[PRAYER])
    assert (chooser(table), offered(table)) == (table.rival, names(SPECIAL, PRAYER))
    assert (table.pool, table.deck) == (names(FAITH, SPECIAL), names(PRAYER))
    assert confronted(card, pool=[FAITH]).pool == names(FAITH)


@covers("RLD-85")
def test_the_sender_puts_up_to_three_discarded_cards_under_the_deck(card):
    table = confronted(card, discard=[A, B, C, D], deck=[K], answers=[D, A, B])
    assert (chooser(table), table.deck) == (table.rival, in_order(K, D, A, B))
    assert confronted(card, discard=[A], answers=[None]).deck == []


@covers("RLD-86")
def test_stops_stories_and_equipment_but_not_hindrances_for_a_turn(card):
    table = under(card, hand=[STORY, GEAR, A], group=[F1])
    assert refused(table.play, STORY)
    assert refused(table.play, GEAR, on=F1)
    table.play(A, on=card)
    table.next_turn()
    table.play(STORY)
    table.play(GEAR, on=F1)


@covers("RLD-91")
@pytest.mark.parametrize(
    ("group", "picks", "left"),
    [([], [], 0), ([F1], [], 0), ([F1, H1], [H1], 1), ([F1, H1, L1], [F1, L1], 1)],
)
def test_the_victim_shuffles_in_half_of_the_group_rounding_up(card, group, picks, left):
    table = confronted(card, group=group, answers=picks)
    assert (len(table.group), len(table.deck)) == (left, len(group) - left)
    assert all(asked.chooser is table for asked in table.asked)


@covers("RLD-91")
def test_an_animo_shuffled_in_takes_all_that_it_carries(card):
    table = confronted(card, group=[[F1, F2, GEAR], H1, L1, S1], answers=[F2, H1])
    assert (table.group, sorted(table.deck)) == (in_order(L1, S1), names(F1, F2, GEAR, H1))


@covers("RLD-92")
def test_shuffles_in_what_is_left_in_the_group_after_the_next_turn(card):
    table = under(card, group=[[F1, GEAR], GIANT], hand=[H1, L1])
    table.play(H1)
    assert (score_of(table, GIANT), table.facing) == (30 - 8, [])
    assert (table.group, sorted(without_blanks(table.deck))) == ([], names(F1, GEAR, H1))
    table.begin_turn()
    table.play(L1)
    table.end_turn()
    assert table.group == names(L1)


@covers("RLD-92")
def test_it_happens_once_though_the_sinnie_stays(card):
    table = under(card, group=[F1], hand=[H1])
    table.next_turn()
    table.play(H1)
    table.next_turn()
    assert (table.facing, table.group) == (names(card), names(H1))


@covers("RLD-92")
def test_a_win_by_scoring_comes_before_the_shuffle(card):
    table = under(card, group=[GIANT, "FL-45"], overcome=4)
    score_of(table, GIANT)
    assert table.won


@covers("RLD-96")
def test_both_players_discard_their_top_card(card):
    table = confronted(card, deck=[A, B], sender={"deck": [C, D]})
    assert (table.discard, table.rival.discard) == (names(A), names(C))


@covers("RLD-99")
def test_the_sender_picks_a_grown_animo_to_go_back_to_its_first_level(card):
    table = confronted(card, group=[[F1, F2, F3, GEAR], [S1, S2], H1], answers=[F3])
    assert (chooser(table), offered(table)) == (table.rival, names(F3, S2))
    assert (table.group, sorted(table.deck)) == (in_order(F1, S2, H1), names(F2, F3))
    assert table.attached(F1) == names(GEAR)


@covers("RLD-99")
def test_with_no_first_level_beneath_everything_is_shuffled_in(card):
    table = confronted(card, group=[[F2, F3, GEAR]])
    assert (table.group, sorted(table.deck)) == ([], names(F2, F3, GEAR))


@covers("RLD-100")
def test_discards_a_card_of_the_hand_at_random(card):
    lost = set()
    for seed in range(20):
        table = Scenario(hand=[A, B, C], rivals=[rival(hand=[card])], current=1)
        table.game.chance = seeded(seed)
        table.rival.play(card)
        assert (len(table.discard), len(table.hand)) == (1, 2)
        lost |= set(table.discard)
    assert lost == set(names(A, B, C))


@covers("RLD-102")
def test_the_sender_puts_a_discarded_card_out_of_the_game(card):
    table = confronted(card, discard=[A, B], answers=[B])
    assert (chooser(table), table.gone, table.discard) == (table.rival, names(B), names(A))


@covers("FL-77")
def test_keeps_love_animo_and_love_powers_in_the_hand_for_a_turn(card):
    table = under(card, hand=[L1, L2, LOVE, PRAYER, F1], group=[L1], pool=[WISDOM])
    assert refused(table.play, L1)
    assert refused(table.play, L2, on=L1)
    assert refused(table.play, LOVE)
    assert table.can_activate(L1)
    table.play(F1)
    table.play(PRAYER)
    table.discard_card(L2)
    table.next_turn()
    table.play(L1)
    table.play(LOVE)


@covers("FL-81", "FL-85")
def test_one_type_of_power_pays_nothing_for_a_turn(card):
    power, seeker, cost = {"FL-81": (LOVE, LOVE_SEEKER, "L"), "FL-85": (HOPE, HOPE_SEEKER, "H")}[
        card
    ]
    typed, burner, faithful = costing(cost), costing("Ux"), costing("F")
    table = under(card, group=[typed, burner, U1], pool=[power], seeker=seeker, hand=[F1, F2])
    assert not any(map(table.can_activate, (typed, burner, U1)))
    table.play(F1)
    assert refused(table.play, F2, on=F1, pay=power)
    assert refused(table.play, F2, on=F1, pay=seeker)
    table.next_turn()
    assert table.can_activate(typed)
    table = under(card, group=[typed, faithful, U1], pool=[PRAYER])
    assert [table.can_activate(each) for each in (typed, faithful, U1)] == [False, True, True]


@covers("FL-85")
def test_a_barred_truth_seeker_cannot_spend_its_power_on_its_ability(card):
    seeker = made("Sage", "Truth Seeker", "Hope", script="in setup, cost spend this: draw 1")
    assert refused(under(card, seeker=seeker).use, seeker)


@covers("FL-84")
def test_on_heads_no_card_can_be_played_for_a_turn(card):
    heads, tails = heads_or_tails(card, hand=[F1, FAITH])
    assert min(len(heads), len(tails)) >= 10
    assert all(table.acts == {Act.DISCARD, Act.END_TURN} for table in heads)
    assert all({Act.PLACE, Act.POWER} <= table.acts for table in tails)
    heads[0].next_turn()
    heads[0].play(F1)


@covers("FL-98")
def test_no_card_can_be_played_for_a_turn(card):
    hand = [F1, S2, FAITH, STORY, GEAR, SINNIE, A, "FL-24"]
    table = under(card, hand=hand, group=[S1], pool=[WISDOM], discard=["FL-80"])
    assert table.acts == {Act.USE, Act.DISCARD, Act.ACTIVATE, Act.END_TURN}
    table.next_turn()
    table.play("FL-80")


@covers("FL-91")
def test_the_sender_picks_one_of_the_top_five_and_the_victim_orders_the_rest(card):
    table = confronted(card, deck=PILE, answers=[C, E, A, D])
    assert (chooser(table, 0), offered(table, 0)) == (table.rival, names(A, B, C, D, E))
    assert chooser(table) is table
    assert (table.discard, table.deck) == (names(C), in_order(E, A, D, B, G, J, K))


@covers("FL-92")
def test_the_sender_discards_a_power_from_a_larger_pool(card):
    table = confronted(card, pool=[FAITH, HOPE], sender={"pool": [LOVE]}, answers=[HOPE])
    assert (chooser(table), table.pool, table.discard) == (table.rival, names(FAITH), names(HOPE))
    table = confronted(card, pool=[FAITH], seeker=HOPE_SEEKER, sender={"pool": [LOVE]})
    assert table.pool == names(FAITH)
    assert confronted(card, pool=[FAITH], sender={"seeker": HOPE_SEEKER}).pool == []


@covers("FL-94")
def test_the_sender_turns_an_animo_face_down_for_as_long_as_the_sinnie_stays(card):
    zones = {"group": [F1, GIANT, U1, U1], "hand": [F2, GEAR, H1], "pool": [WISDOM]}
    table = under(card, **zones, answers=[F1])
    assert chooser(table) is table.rival
    table.next_turn()
    assert not table.can_activate(F1)
    assert refused(table.play, F2, on=F1)
    assert refused(table.play, GEAR, on=F1)
    assert refused(table.play, H1), "it keeps its space"
    table.activate(GIANT)
    table.next_turn()
    table.play(F2, on=F1)


@covers("FL-94")
def test_a_face_down_animo_has_no_text_and_is_not_picked_counted_or_recited(card):
    assert refused(under(card, group=["RLD-30"]).use, "RLD-30")
    assert refused(under(card, group=["CT-31", F1], answers=[F1]).use, "CT-31")
    assert refused(under(card, group=["Armorino ULTRA"]).recite, "Armorino ULTRA")
    Scenario(facing=[card], group=["Armorino ULTRA"]).recite("Armorino ULTRA")
    table = under(card, group=["CT-43", F1, H1], answers=[F1])
    table.use("CT-43")
    assert len(table.hand) == 5 + 1


@covers("FL-97")
def test_love_animo_can_do_nothing_for_a_turn(card):
    zones = {"hand": [L1, L2, GEAR, LOVE], "group": [L1, F1, "CT-61"], "deck": [A, L2]}
    table = under(card, **zones, pool=[SPIRIT] * 3)
    assert refused(table.play, L1)
    assert refused(table.play, L2, on=L1)
    assert refused(table.play, GEAR, on=L1)
    assert not table.can_activate(L1)
    table.play(GEAR, on=F1)
    table.play(LOVE)
    table.activate("CT-61", answers=[True])
    assert table.group == in_order(L1, F1), "nor does an effect grow it"
    table.next_turn()
    table.play(L2, on=L1)
    assert table.can_activate(L2)
