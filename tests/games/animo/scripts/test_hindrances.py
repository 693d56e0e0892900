"""Hindrance cards."""

import pytest

from tests.games.animo.props import (
    F1,
    F2,
    GEAR,
    GIANT,
    H1,
    L1,
    MEGA,
    PILE,
    SINNIE,
    U1,
    WISDOM,
    B,
    C,
    D,
    E,
    G,
    K,
    chooser,
    covers,
    hindered,
    names,
    refused,
    score_of,
    sinnie,
    virtuous,
    without_blanks,
)
from tests.games.animo.scenario import (
    Scenario,
    rival,
)

GROWING = "FL-78"
"""A Sinnie whose ability raises its resistance from 5, by 3 for each Sinnie overcome."""
COVER = sinnie("Cover", 3, Consequence="compounding")


def fits(card, host, **zones):
    return not refused(hindered, card, host, **zones)


def on_their_turn(card, host, **zones):
    table = hindered(card, host, **zones)
    table.next_turn()
    return table


@covers("CT-124")
def test_adds_five_to_a_sinnie_that_resists_less_than_ten(card):
    assert hindered(card, SINNIE).resistance == 9 + 5
    assert not fits(card, sinnie("Ten", 10))


@covers("CT-124")
def test_it_tests_that_one_cards_present_resistance(card):
    assert fits(card, GROWING, overcome=1)
    assert not fits(card, GROWING, overcome=2)
    assert fits(card, sinnie("Eleven", 11), seeker="RLD-127")
    table = Scenario(facing=[SINNIE, COVER], hand=[card])
    table.play(card, on=SINNIE)
    assert table.resistance == 9 + 5 + 3
    table = Scenario(facing=["CT-87"], group=["CT-1"], hand=[card])
    table.recite("CT-1")
    table.play(card, on="CT-87")
    assert table.resistance == 12 // 2 + 5


@covers("CT-125")
def test_takes_two_from_each_animo_against_a_sinnie_that_is_no_mega(card):
    table = on_their_turn(card, SINNIE, group=[GIANT, [F1, F2]], pool=[WISDOM])
    assert score_of(table, GIANT, F2) == (30 - 2) + (8 - 2) - 9
    assert not fits(card, MEGA)
    assert not fits(card, "FL-96")


@covers("CT-125")
def test_it_cuts_those_already_battling_and_none_below_nothing(card):
    tiny, nine = virtuous("Tiny", points=1, cost=""), virtuous("Nine", points=9, cost="")
    zones = {"group": [tiny, [F1, F2], nine], "pool": [WISDOM], "blanks": 20}
    table = Scenario(facing=[sinnie("Twelve", 12)], rivals=[rival(hand=[card])], **zones)
    table.activate(tiny)
    table.activate(F2)
    table.rival.next_turn()
    table.rival.play(card, on="Twelve")
    table.next_turn()
    assert score_of(table, nine) == 0 + (8 - 2) + (9 - 2) - 12


@covers("CT-126", "RLD-122")
def test_needs_a_constant_or_stacking_text_and_silences_it(card):
    assert [fits(card, host) for host in (SINNIE, "CT-82", "CT-88")] == [False, False, True]
    more = {"CT-126": 7, "RLD-122": 0}[card]
    assert hindered(card, GROWING, overcome=3).resistance == 5 + more
    assert on_their_turn(card, "FL-89", score=10).score == 10
    table = Scenario(facing=[["CT-88", card]], rivals=[rival(hand=["CT-88"])], current=1)
    assert refused(table.rival.play, "CT-88")


@covers("RLD-122")
def test_one_animo_a_turn_is_activated(card):
    table = on_their_turn(card, "CT-94", group=[F1, GIANT, H1, L1], pool=[WISDOM] * 3)
    table.activate(F1)
    assert not table.can_activate(GIANT)
    table.next_turn()
    table.activate(GIANT)
    assert not table.can_activate(H1)
    table.next_turn()
    assert score_of(table, H1, L1) == (2 + 30 - 9) + 2 + 2


@covers("RLD-123")
def test_no_universal_animo_is_activated(card):
    table = on_their_turn(card, MEGA, group=[U1, F1], pool=[WISDOM])
    assert (table.can_activate(U1), table.can_activate(F1)) == (False, True)


@covers("RLD-123")
def test_universal_animo_that_are_battling_go_back_to_the_hand(card):
    grown_up = virtuous("Urchin", level=2, points=5)
    zones = {"group": [[U1, grown_up, GEAR], F1, U1], "pool": [WISDOM] * 2}
    table = Scenario(facing=[MEGA], rivals=[rival(hand=[card])], **zones)
    table.activate(grown_up)
    table.activate(F1)
    table.rival.next_turn()
    table.rival.play(card, on=MEGA)
    assert (table.hand, table.battling) == (names(U1, grown_up, GEAR), names(F1))
    assert table.group == names(U1)


@covers("RLD-124")
@pytest.mark.parametrize(("host", "printed"), [(MEGA, 15), ("FL-96", 21)])
def test_adds_eight_to_a_mega_which_then_counts_as_two(card, host, printed):
    table = on_their_turn(card, host, group=[GIANT])
    assert (score_of(table, GIANT), table.overcome) == (30 - printed - 8, 2)
    assert not fits(card, SINNIE)


@covers("FL-107")
def test_each_animo_played_costs_the_top_two_before_its_own_text(card):
    zones = {"hand": ["FL-36", F2, H1, K, K], "group": [F1], "deck": PILE}
    table = on_their_turn(card, MEGA, **zones)
    table.play(F2, on=F1)
    assert table.discard == []
    table.play("FL-36", answers=[True])
    assert (table.discard, D.name in table.hand) == (names(B, C), True)
    table.play(H1)
    assert table.discard == names(B, C, E, G)
    assert not fits(card, SINNIE)


@covers("FL-107")
def test_the_victim_may_recycle_a_card_when_its_sinnie_is_overcome(card):
    table = on_their_turn(card, MEGA, group=[GIANT], discard=[F1])
    table.activate(GIANT)
    table.end_turn(answers=[F1])
    assert (chooser(table), without_blanks(table.deck)) == (table, names(F1))
