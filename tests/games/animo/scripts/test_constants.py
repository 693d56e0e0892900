"""Sinnies with a Constant consequence, but for those that only change their resistance."""

import pytest

from deckbuilder.games.animo.engine.state import Phase
from tests.games.animo.props import (
    F1,
    F2,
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
    U1,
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
    covers,
    friend_of,
    grown,
    in_order,
    names,
    offered,
    ready,
    refused,
    score_of,
    under,
    without_blanks,
)
from tests.games.animo.scenario import (
    BLANK,
    FAITH,
    HOPE,
    LOVE,
    SPIRIT,
    Scenario,
    made,
    rival,
)

DRAWER = made("Sage", "Truth Seeker", "Hope", script="in setup, cost spend this: draw 1")


def overcome(table):
    """The Giant beats the Sinnie, and the next turn begins."""
    table.activate(GIANT)
    table.next_turn()
    assert table.facing == []
    return table


@covers("CT-81")
def test_nothing_comes_back_from_the_discard_pile(card):
    zones = {"group": ["CT-8", "CT-11", GIANT], "discard": [FAITH, F1, "FL-80"]}
    table = under(card, **zones, hand=["RLD-116"])
    table.use("CT-8")
    table.play("RLD-116")
    assert refused(table.use, "CT-11") or "CT-11" not in table.discard
    assert refused(table.play, "FL-80")
    assert table.discard == names(FAITH, F1, "FL-80", "RLD-116")
    overcome(table).use("CT-8")
    assert table.pool == names(FAITH)


@covers("CT-81")
def test_the_discard_pile_may_still_be_counted(card):
    assert under(card, group=["CT-13"], discard=[FAITH] * 3).can_activate("CT-13")


@covers("CT-91")
def test_the_truth_seeker_keeps_its_power_and_loses_its_ability(card):
    table = under(card, seeker=DRAWER, group=[H1, GIANT])
    assert refused(table.use, DRAWER)
    assert table.can_activate(H1)
    overcome(table).use(DRAWER)


@covers("CT-91")
def test_passive_abilities_stop_too_but_no_victory_condition(card):
    assert confronted(card, seeker="RLD-127").resistance == 8
    assert len(under(card, seeker="CT-131").hand) == 5
    table = under(card, seeker="RLD-126", hand=[FAITH, HOPE])
    table.play(FAITH)
    assert refused(table.play, HOPE)
    for zones in ({"seeker": "CT-132", "overcome": 4}, {"seeker": "CT-134", "score": 55 - 22}):
        table = under(card, group=[GIANT], **zones)
        score_of(table, GIANT)
        assert table.won


@covers("CT-94")
def test_no_equipment_is_attached_by_any_means(card):
    table = under(
        card, group=[F1, "CT-58", GIANT], hand=[GEAR], pool=[SPIRIT] * 3, deck=[*PILE, GEAR]
    )
    assert refused(table.play, GEAR, on=F1)
    table.activate("CT-58", answers=[True])
    assert table.attached(F1) == []
    overcome(table).play(GEAR, on=F1)


@covers("CT-95")
def test_the_sender_may_fetch_any_card_when_it_is_overcome(card):
    table = under(card, group=[GIANT], sender={"deck": [F1, GEAR]})
    table.activate(GIANT)
    table.end_turn(answers=[True, GEAR])
    assert (chooser(table), table.rival.hand) == (table.rival, names(GEAR))
    assert GEAR.name not in table.story


@covers("CT-95")
def test_the_sender_fetches_nothing_if_it_was_silenced_or_sent_back(card):
    table = ready("CT-10", facing=[card], rivals=[rival()])
    assert (score_of(table, "CT-10"), table.asked) == (10 - 7, [])
    table = grown("RLD-43", "CT-45", facing=[card], rivals=[rival()])
    assert (table.rival.hand, table.asked) == (names(card), [])


@covers("RLD-82")
def test_no_second_animo_of_a_name_enters_or_is_grown(card):
    table = under(card, group=[[F1, F2], S1, S1], hand=[F1, F2, S1, S2, S2], pool=[WISDOM])
    assert table.group == in_order(F2, S1, S1)
    assert refused(table.play, S1)
    table.play(F1)
    assert refused(table.play, F2, on=F1, pay=WISDOM)
    table.play(S2, on=S1)
    assert refused(table.play, S2, on=S1)


@covers("RLD-82")
def test_nor_does_an_effect_bring_one_in(card):
    table = under(card, group=[F1], seeker="CT-129", deck=[*PILE, F1, H1])
    table.use("CT-129", answers=[H1])
    assert offered(table) == names(H1)
    zones = {"hand": ["CT-104"], "deck": [*PILE, F1, H1]}
    table = under(card, group=[F1], **zones)
    table.play("CT-104", answers=[F1])
    table = under(card, group=[F1, F1], **zones)
    table.play("CT-104", answers=[F1, H1])
    assert offered(table) == names(H1)


@covers("RLD-84")
def test_the_victim_discards_down_to_three_and_adds_no_fourth(card):
    table = confronted(
        card, group=[[F1, GEAR], H1, L1, GIANT], hand=[S1, U1], blanks=20, answers=[F1]
    )
    assert (chooser(table), table.discard) == (table, names(F1, GEAR))
    table.next_turn()
    assert refused(table.play, S1)
    overcome(table).play(S1)
    table.play(U1)


@covers("RLD-84")
def test_it_counts_animo_and_not_spaces(card):
    table = under(card, group=["FL-62", F1], hand=[H1])
    table.play(H1)
    assert len(table.group) == 3


@covers("RLD-84")
def test_three_make_the_group_full(card):
    table = under(card, group=["FL-56", U1, U1], hand=[F1])
    table.use("FL-56")
    assert sorted(table.group) == names(F1, U1, U1)


@covers("RLD-84")
def test_the_limit_comes_back_when_a_silence_ends(card):
    table = under(card, group=[F1, H1, L1], hand=["CT-106", S1])
    table.play("CT-106")
    table.play(S1)
    table.end_turn(answers=[H1])
    assert table.group == in_order(F1, L1, S1)


@covers("RLD-87")
def test_the_top_card_is_discarded_before_each_draw(card):
    table = under(card, deck=PILE)
    assert (table.discard, table.hand) == (names(A), names(B, C, D, E, G))
    table.next_turn()
    assert (table.discard, K.name in table.hand) == (names(A, J), True)
    assert under(card, blanks=5).rival.won


@covers("RLD-88")
def test_the_victim_confronts_nobody_but_may_show_and_discard_sinnies(card):
    table = under(card, hand=[SINNIE, MEGA, "RLD-89"], group=[GIANT])
    assert refused(table.play, SINNIE)
    table.use("RLD-89")
    table.discard_card(MEGA)
    overcome(table).play(SINNIE)


@covers("RLD-90")
def test_actions_do_nothing_and_abilities_still_work(card):
    table = under(card, group=["RLD-23", "RLD-30", "RLD-81", F1], pool=[HOPE] * 5, seeker=DRAWER)
    table.use("RLD-30")
    table.activate("RLD-23")
    assert (len(table.hand), table.asked) == (6, [])
    table = under(card, group=["RLD-81", F1], pool=[HOPE] * 4)
    assert score_of(table, "RLD-81", F1) == 10 + (2 + 2) - 9


@covers("RLD-93")
def test_every_animo_costs_one_more_before_reductions(card):
    table = under(card, group=[F1, GIANT, "CT-65"], pool=[WISDOM] * 3)
    assert [len(table.ways_to_pay(each)[0]) for each in (F1, GIANT, "CT-65")] == [2, 1, 0]
    assert under(card, group=[GIANT, "FL-75"]).can_activate(GIANT)


@covers("RLD-95")
def test_the_truth_seeker_pays_for_nothing(card):
    table = under(card, seeker=DRAWER, group=[U1, GIANT], hand=[F1, F2])
    assert not table.can_activate(U1)
    assert refused(table.use, DRAWER)
    table.play(F1)
    assert refused(table.play, F2, on=F1, pay=DRAWER)
    assert overcome(table).can_activate(U1)
    table = under(card, seeker="RLD-126", hand=[FAITH, HOPE])
    table.play(FAITH)
    table.play(HOPE)


@covers("RLD-101")
@pytest.mark.parametrize(("held", "after"), [(0, 2), (3, 5), (4, 5), (6, 7)])
def test_the_draw_phase_takes_two_at_most(card, held, after):
    assert len(under(card, hand=[A] * held).hand) == after


@covers("RLD-101")
def test_the_smaller_draw_postpones_a_deck_out_and_effects_draw_in_full(card):
    assert under(card, blanks=2).game.phase is Phase.SETUP
    table = under(card, hand=["RLD-115"])
    table.play("RLD-115")
    assert len(table.hand) == 2 + 3


@covers("FL-79")
def test_special_powers_pay_for_rapid_growth_and_no_activation(card):
    table = under(card, pool=[SPECIAL], group=[U1], hand=[F1, F2, FAITH])
    assert not table.can_activate(U1)
    table.play(F1)
    table.play(F2, on=F1, pay=SPECIAL)
    table.play(FAITH)
    assert table.can_activate(U1)


@covers("FL-80")
def test_is_played_from_the_discard_pile_until_it_is_overcome(card):
    table = Scenario(discard=[card, SINNIE], blanks=20, rivals=[rival(group=[GIANT])])
    assert refused(table.play, SINNIE)
    table.play(card)
    assert (table.rival.facing, table.discard) == (names(card), names(SINNIE))
    table.rival.next_turn()
    table.rival.activate(GIANT)
    table.next_turn()
    assert table.overcome_pile == names(card)
    assert refused(table.play, card)


@covers("FL-82")
def test_no_card_is_discarded_from_the_hand_even_as_a_cost(card):
    table = under(
        card,
        hand=["RLD-109", "FL-15", A],
        group=["FL-8", "CT-7", F1],
        pool=[FAITH] * 3,
        discard=[B],
    )
    assert refused(table.discard_card, A)
    assert refused(table.play, "RLD-109")
    assert refused(table.use, "FL-15")
    table.use("FL-8")
    table.activate("CT-7", answers=[True])
    assert without_blanks(table.hand) == names("RLD-109", "FL-15", A)


@covers("FL-83")
def test_each_power_from_the_hand_costs_the_top_card(card):
    table = under(card, hand=[HOPE, LOVE, F1, A, A], seeker="RLD-126", pool=[FAITH] * 4, deck=PILE)
    table.play(F1)
    table.play(HOPE)
    assert table.discard == names(B)
    table.play(LOVE, on=FAITH)
    assert table.discard == names(B, C, FAITH)
    table = under(card, group=["CT-8"], discard=[FAITH])
    table.use("CT-8")
    assert table.discard == []


@covers("FL-83")
def test_so_does_one_that_an_effect_swaps_in_from_the_hand(card):
    trade = made("Trade", "Story", script="when played: swap 1 power in pool for power from hand")
    table = under(card, hand=[trade, HOPE], pool=[FAITH])
    table.play(trade)
    assert (table.pool, table.discard) == (names(HOPE), names(trade, BLANK))


@covers("FL-86")
def test_an_animo_waits_a_turn_after_it_enters_or_grows(card):
    zones = {"group": [S1, U1], "hand": [F1, S2], "pool": [WISDOM], "deck": [*PILE, H1]}
    table = under(card, **zones, seeker="CT-129")
    table.play(F1)
    table.play(S2, on=S1)
    table.use("CT-129", answers=[H1])
    assert [each for each in (F1, S2, H1, U1) if table.can_activate(each)] == [U1]
    table.next_turn()
    assert all(map(table.can_activate, (F1, S2, H1)))


@covers("FL-87")
def test_no_fellowship_bonus_counts_even_in_the_turn_that_overcomes_it(card):
    friend = friend_of("Universal")
    table = under(card, group=[friend, GIANT], pool=[WISDOM])
    assert score_of(table, GIANT, friend) == 30 + 2 - 8


@covers("FL-88")
def test_the_truth_seekers_ability_costs_the_top_two_cards(card):
    table = under(card, seeker=DRAWER, hand=[K] * 4, deck=PILE)
    table.use(DRAWER)
    assert (table.discard, table.hand) == (names(B, C), names(A, D, *[K] * 4))
    assert refused(under(card, seeker=DRAWER, blanks=5 + 1).use, DRAWER)


@covers("FL-88")
def test_each_optional_use_is_charged_and_nothing_else(card):
    table = under(card, seeker="RLD-126", hand=[FAITH, HOPE])
    table.play(FAITH)
    assert table.discard == []
    table.play(HOPE)
    assert len(table.discard) == 2
    for answer, hand, discard in ((True, 7, 2), (False, 5, 0)):
        table = confronted(card, seeker="CT-131", blanks=20)
        table.next_turn(answers=[answer])
        assert (len(table.hand), len(table.discard)) == (hand, discard)
    table = under(card, seeker="RLD-125", group=["CT-5"], pool=[FAITH])
    table.activate("CT-5", using=["RLD-125"])
    assert table.discard == names(BLANK, BLANK)
    table = under(card, seeker="RLD-127")
    assert (table.resistance, table.discard) == (11 - 2, [])


@covers("FL-89")
def test_two_points_are_lost_as_each_turn_begins(card):
    table = confronted(card, score=3, blanks=20)
    assert table.score == 3
    table.next_turn()
    assert table.score == 1
    table.next_turn()
    assert (table.score, table.rival.score) == (0, 0)
