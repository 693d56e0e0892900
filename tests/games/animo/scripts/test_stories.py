"""Story cards."""

from contextlib import suppress

import pytest

from deckbuilder.games.animo.engine.move import Act, IllegalMove
from tests.games.animo.props import (
    ANIMO,
    F1,
    F2,
    F3,
    FIRST_LEVEL,
    GEAR,
    H1,
    MEGA,
    PILE,
    S1,
    S2,
    S3,
    SINNIE,
    SPECIAL,
    STANDARD,
    U1,
    ULTRA,
    VIRTUOUS,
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
    costing,
    covers,
    friend_of,
    in_order,
    names,
    offered,
    order_is_unknown,
    played,
    refused,
    score_of,
)
from tests.games.animo.scenario import FAITH, HOPE, LOVE, SPIRIT, Scenario, printing


@covers("CT-101")
def test_skips_one_growth_stage_this_turn(card):
    table = played(card, hand=[F2, S2, F3])
    assert refused(table.play, F3)
    table.play(F2)
    assert table.group == names(F2)
    assert refused(table.play, S2)
    table = played(card, hand=[F3, S2], group=[F1, H1])
    assert refused(table.play, F3, on=H1)
    table.play(F3, on=F1)
    assert table.group == in_order(F3, H1)
    assert refused(table.play, S2)
    table = played(card, hand=[F2], blanks=9)
    table.next_turn()
    assert refused(table.play, F2)


@covers("CT-102")
def test_fetches_up_to_two_spirit_powers(card):
    table = played(card, deck=[*ZOO, SPIRIT, SPIRIT, "CT-140"], answers=[SPIRIT, SPIRIT])
    assert offered(table) == names(SPIRIT)
    assert (table.hand, table.discard) == (names(SPIRIT, SPIRIT), names(card))
    assert played(card, deck=[SPIRIT, SPIRIT], answers=[SPIRIT, None]).hand == names(SPIRIT)


@covers("CT-103")
def test_trades_a_sinnie_for_any_virtuous_animo(card):
    table = played(card, hand=[SINNIE, A], deck=ZOO, answers=[F3])
    assert offered(table) == names(*VIRTUOUS)
    assert (table.hand, table.discard) == (names(F3, A), names(card, SINNIE))
    assert refused(Scenario(hand=[card, F1], deck=ZOO).play, card)


@covers("CT-104")
def test_exchanges_an_animo_and_all_it_carries_for_a_first_level(card):
    table = played(card, group=[[S1, S2, GEAR], U1], deck=[F1, F2, ULTRA, A], answers=[S2, F1])
    assert offered(table) == names(F1, ULTRA)
    assert sorted(table.group) == names(F1, U1)
    assert sorted(table.deck) == names(S1, S2, GEAR, F2, ULTRA, A)


@covers("CT-105")
def test_takes_one_of_the_bottom_five(card):
    table = played(card, deck=PILE, answers=[G, K, D, J])
    assert offered(table, 0) == names(D, E, G, J, K)
    assert (table.hand, table.deck) == (names(G), in_order(A, B, C, K, D, J, E))


@covers("CT-107")
def test_recovers_two_plain_first_levels(card):
    table = played(card, discard=ZOO, answers=[F1, U1])
    assert (offered(table, 0), table.hand) == (names(*FIRST_LEVEL), names(F1, U1))


@covers("CT-108")
def test_stores_a_standard_power_to_use_twice_next_turn(card):
    payer = costing("FF")
    table = played(
        card, group=[payer, "CT-12"], pool=[FAITH, HOPE, SPECIAL], blanks=20, answers=[FAITH]
    )
    assert offered(table) == names(FAITH, HOPE)
    assert not table.can_activate("CT-12")
    table.next_turn()
    assert table.discard == []
    assert score_of(table, payer) == 2
    assert printing(card).name in table.discard


@covers("CT-108")
def test_a_stored_power_is_single_again_on_the_turn_after(card):
    payer = costing("FF")
    table = played(card, group=[payer], pool=[FAITH], blanks=20)
    table.next_turn()
    table.next_turn()
    assert not table.can_activate(payer)


@covers("CT-109")
def test_trades_the_hand_and_the_turn_for_any_four_cards(card):
    zones = {"hand": [F1, H1], "group": [U1], "pool": [FAITH], "deck": PILE}
    table = played(card, **zones, answers=[F1, A, B, K])
    assert table.hand == names(F1, A, B, K)
    assert H1.name in table.deck
    assert table.acts == {Act.BEGIN_TURN}
    assert (table.score, table.discard) == (0, names(card))


@covers("CT-110", "CT-111", "CT-112", "CT-115")
def test_fetches_an_animo_by_its_fellowship_bonus(card):
    friends = {
        "CT-110": friend_of("Love"),
        "CT-111": friend_of("Spirit"),
        "CT-112": friend_of("Faith"),
        "CT-115": friend_of("Hope"),
    }
    table = played(card, deck=[*ZOO, *friends.values()], answers=[friends[card]])
    assert offered(table) == table.hand == names(friends[card])


@covers("CT-114")
def test_fetches_a_spirit_animo(card):
    table = played(card, deck=ZOO, answers=[S3])
    assert (offered(table), table.hand) == (names(S1, S2, S3), names(S3))


@covers("RLD-107")
def test_fetches_an_ultra_or_a_mega(card):
    table = played(card, deck=[*ZOO, "FL-96"], answers=[MEGA])
    assert (offered(table), table.hand) == (names(ULTRA, MEGA, "FL-96"), names(MEGA))


@covers("RLD-108")
def test_takes_an_animo_from_the_top_seven(card):
    table = played(card, deck=[F1, A, FAITH, SINNIE, B, C, S3, H1], answers=[S3])
    assert (offered(table), table.hand) == (names(F1, SINNIE, S3), names(S3))
    assert order_is_unknown(table)


@covers("RLD-109")
def test_discards_two_to_grow_one_animo_up_to_two_stages(card):
    table = played(card, hand=[A, B, C], group=[F1, S1], deck=ZOO, answers=[A, B, F1, F3])
    assert (table.group, table.hand) == (in_order(F3, S1), names(C))
    assert table.discard == names(card, A, B)
    assert played(card, hand=[A, B], group=[F1], deck=ZOO, answers=[F1, None]).group == names(F2)
    assert refused(Scenario(hand=[card, A], group=[F1], deck=ZOO).play, card)


@covers("RLD-110")
def test_puts_a_card_under_the_deck_to_draw_three(card):
    table = played(card, hand=[F1, H1], deck=[A, B, C, D], answers=[F1, True])
    assert (table.hand, table.deck) == (names(H1, A, B, C), in_order(D, F1))
    table = Scenario(hand=[card], deck=PILE)
    assert refused(table.play, card) or table.hand == []


@covers("RLD-111")
def test_draws_two_or_four_as_the_last_card(card):
    assert played(card, hand=[F1], deck=PILE).hand == names(F1, A, B)
    assert played(card, deck=PILE).hand == names(A, B, C, D)


@covers("RLD-112")
def test_fetches_any_card_that_must_then_wait_a_turn(card):
    table = played(card, deck=ZOO, answers=[F1])
    assert (offered(table), table.hand) == (names(*ZOO), names(F1))
    assert refused(table.play, F1)
    assert refused(table.discard_card, F1)
    table.next_turn()
    table.play(F1)


@covers("RLD-112")
def test_a_card_that_must_wait_is_not_discarded_as_a_cost(card):
    table = played(card, deck=["FL-15", FAITH], answers=["FL-15"])
    assert refused(table.use, "FL-15")
    table = played(card, deck=[FAITH, *PILE], seeker="CT-128", answers=[FAITH])
    with suppress(IllegalMove):
        table.use("CT-128", answers=[True])
    assert table.hand == names(FAITH)


@covers("RLD-113")
def test_pools_up_to_two_powers_from_the_top_seven(card):
    table = played(card, deck=[FAITH, A, SPECIAL, B, C, F1, HOPE, LOVE], answers=[HOPE, SPECIAL])
    assert offered(table, 0) == names(FAITH, SPECIAL, HOPE)
    assert table.pool == names(HOPE, SPECIAL)
    assert order_is_unknown(table)
    assert played(card, deck=[FAITH, A], answers=[None]).pool == []


@covers("RLD-114")
@pytest.mark.parametrize("cards", [1, 2, 3])
def test_gives_two_points_for_each_card_fetched(card, cards):
    picks = [GEAR, MEGA, F3][:cards]
    table = played(card, deck=ZOO, score=10, answers=[cards - 1, *picks])
    assert (table.score, table.hand) == (10 - 2 * cards, names(*picks))


@covers("RLD-114")
def test_cannot_give_more_points_than_are_scored(card):
    table = played(card, deck=ZOO, score=3, answers=[GEAR])
    assert (table.score, table.hand) == (1, names(GEAR))
    table = Scenario(hand=[card], deck=ZOO, score=1)
    assert refused(table.play, card) or (table.score, table.hand) == (1, [])


@covers("RLD-115")
def test_draws_the_bottom_three(card):
    table = played(card, deck=PILE)
    assert (table.hand, table.deck) == (names(G, J, K), in_order(A, B, C, D, E))


@covers("RLD-116")
def test_recovers_any_animo(card):
    table = played(card, discard=ZOO, answers=[F3])
    assert (offered(table), table.hand) == (names(*ANIMO), names(F3))


@covers("FL-99")
def test_swaps_up_to_three_pooled_powers_for_standard_ones(card):
    pool = [WISDOM, WISDOM, SPECIAL, WISDOM]
    answers = [SPECIAL, FAITH, WISDOM, HOPE, WISDOM, LOVE]
    table = played(card, pool=pool, deck=[*STANDARD, "CT-139"], answers=answers)
    assert offered(table, 1) == names(*STANDARD)
    assert table.pool == names(FAITH, HOPE, LOVE, WISDOM)
    assert sorted(table.deck) == names(SPIRIT, "CT-139", SPECIAL, WISDOM, WISDOM)
    assert played(card, pool=pool, deck=STANDARD, answers=[None]).pool == names(*pool)


@covers("FL-102")
def test_shuffles_sinnies_in_to_draw_two_for_each(card):
    table = played(card, hand=[SINNIE, MEGA, F1], blanks=30, answers=[SINNIE, MEGA, True])
    assert offered(table, 0) == names(SINNIE, MEGA)
    assert (len(table.hand), len(table.deck)) == (1 + 4, 30 + 2 - 4)
    table = played(card, hand=[SINNIE, MEGA], blanks=30, answers=[SINNIE, None, True])
    assert len(table.hand) == 1 + 2
