"""The practice set's scripts. These need no real data."""

from functools import cache

from deckbuilder.games.animo.practice import practice_set
from tests.games.animo.props import (
    F1,
    F2,
    FIRST_LEVEL,
    GEAR,
    PILE,
    S2,
    STANDARD,
    U1,
    ULTRA,
    WISDOM,
    ZOO,
    A,
    B,
    C,
    activated,
    costing,
    covers,
    grown,
    names,
    offered,
    played,
    ready,
    refused,
    score_of,
    used,
)
from tests.games.animo.scenario import FAITH, HOPE, LOVE, Scenario, rival


@cache
def demo(id):
    return next(printing for printing in practice_set().printings if printing.id == id)


@covers("DEMO-2")
def test_recovers_a_faith_power_on_growing(card):
    assert grown(demo(card), demo("DEMO-1"), discard=ZOO, answers=[True]).hand == names(FAITH)


@covers("DEMO-10")
def test_draws_on_entering(card):
    assert played(demo(card), deck=PILE, answers=[True]).hand == names(A)


@covers("DEMO-12")
def test_draws_two_when_activated(card):
    assert activated(demo(card), deck=PILE, answers=[True]).hand == names(A, B)


@covers("DEMO-15")
def test_pools_a_standard_power_when_activated(card):
    table = activated(demo(card), deck=ZOO, answers=[True, LOVE])
    assert (offered(table), table.pool) == (names(*STANDARD), names(HOPE, WISDOM, LOVE))


@covers("DEMO-21")
def test_recovers_a_first_level_when_activated(card):
    table = activated(demo(card), discard=ZOO, answers=[True, F1])
    assert (offered(table), table.hand) == (names(*FIRST_LEVEL, ULTRA), names(F1))


@covers("DEMO-26")
def test_fetches_a_second_level_on_entering(card):
    table = played(demo(card), deck=ZOO, answers=[True, S2])
    assert (offered(table), table.hand) == (names(F2, S2), names(S2))


@covers("DEMO-31")
def test_draws_once_a_turn(card):
    table = used(demo(card), deck=PILE)
    assert table.hand == names(A)
    assert refused(table.use, demo(card))


@covers("DEMO-39")
def test_a_discard_bonus_is_claimed_once_a_turn(card):
    table = Scenario(hand=[demo(card)] * 2, deck=PILE)
    table.discard_card(demo(card), answers=[True])
    table.discard_card(demo(card))
    assert table.hand == names(A)


@covers("DEMO-47")
def test_draws_three(card):
    assert played(demo(card), deck=PILE).hand == names(A, B, C)


@covers("DEMO-48")
def test_fetches_up_to_two_plain_first_levels(card):
    table = played(demo(card), deck=ZOO, answers=[F1, U1])
    assert (offered(table, 0), table.hand) == (names(*FIRST_LEVEL), names(F1, U1))
    assert played(demo(card), deck=ZOO, answers=[F1, None]).hand == names(F1)


@covers("DEMO-49")
def test_recovers_any_card(card):
    table = played(demo(card), discard=ZOO, answers=[GEAR])
    assert (offered(table), table.hand) == (names(*ZOO), names(GEAR))


@covers("DEMO-50")
def test_adds_two_points(card):
    assert score_of(ready(F1, wearing=[demo(card)]), F1) == 2 + 2


@covers("DEMO-51")
def test_takes_off_one_any_symbol(card):
    payer = costing("FUU")
    table = Scenario(group=[[payer, demo(card)]], pool=[FAITH, WISDOM, WISDOM])
    assert table.ways_to_pay(payer) == [["Faith", "Wisdom"]]


@covers("DEMO-53")
def test_plays_two_powers_a_turn(card):
    table = played(FAITH, seeker=demo(card), hand=[HOPE, LOVE])
    table.play(HOPE)
    assert refused(table.play, LOVE)


@covers("DEMO-54")
def test_spends_its_power_to_draw_two(card):
    table = Scenario(seeker=demo(card), group=[U1], deck=PILE)
    table.use(demo(card))
    assert table.hand == names(A, B)
    assert not table.can_activate(U1)
    assert refused(table.use, demo(card))


@covers("DEMO-60")
def test_provides_one_of_four_types(card):
    def affords(cost):
        payer = costing(cost)
        return Scenario(group=[payer], pool=[demo(card)]).can_activate(payer)

    assert all(map(affords, "FHLSU"))
    assert not any(map(affords, ["W", "UU"]))


def confronted(id, **layout):
    table = Scenario(hand=[demo(id)], rivals=[rival(**layout)])
    table.play(demo(id), on=table.rival)
    return table


@covers("DEMO-41")
def test_the_victim_loses_their_top_card(card):
    assert confronted(card, deck=PILE).rival.discard == names(A)


@covers("DEMO-44")
def test_the_victim_gains_no_fellowship_bonus(card):
    wren, dawnling = demo("DEMO-7"), demo("DEMO-10")
    table = Scenario(group=[wren, dawnling], pool=[FAITH, HOPE], facing=[demo(card)])
    table.activate(wren)
    table.activate(dawnling)
    table.end_turn()
    assert sum(animo.points for animo in table.seat.battling) == 4 + 3


@covers("DEMO-45")
def test_the_victim_draws_three_at_most(card):
    table = Scenario(blanks=9, facing=[demo(card)])
    table.next_turn()
    assert len(table.hand) == 3


@covers("DEMO-46")
def test_the_victim_rests_an_animo(card):
    table = confronted(card, group=[U1], pool=[HOPE], blanks=9)
    table.end_turn()
    table.rival.begin_turn()
    assert not table.rival.can_activate(U1)


@covers("DEMO-52")
def test_adds_three_resistance(card):
    assert Scenario(facing=[[demo("DEMO-38"), demo(card)]]).resistance == 8 + 3


@covers("DEMO-61")
def test_counters_a_story_with_a_discard(card):
    story = demo("DEMO-47")
    table = Scenario(hand=[story], deck=[A, A, A], rivals=[rival(hand=[demo(card)])])
    table.play(story, answers=[demo(card)])
    assert (table.facing, table.hand) == (["Tattlejay"], names(A, A))


@covers("DEMO-62")
def test_afflicts_one_animo(card):
    olivetta = demo("DEMO-31")
    table = Scenario(hand=[demo(card)], rivals=[rival(group=[olivetta])])
    table.play(demo(card), on=table.rival, answers=[olivetta])
    assert table.rival.animo(olivetta).text_token == 0


@covers("DEMO-63")
def test_each_battling_animo_is_worth_one_less(card):
    mule = demo("DEMO-37")
    table = Scenario(group=[mule], pool=[HOPE] * 3, facing=[[demo("DEMO-38"), demo(card)]])
    table.activate(mule)
    table.end_turn()
    assert (table.overcome, table.battling) == (0, ["Lv.1 Packmule"])  # 8 - 1 against 8


@covers("DEMO-64")
def test_adds_five_resistance_to_a_small_sinnie(card):
    table = Scenario(hand=[demo(card)], facing=[demo("DEMO-38")])
    table.play(demo(card), on=demo("DEMO-38"))
    assert table.resistance == 8 + 5
    table = Scenario(hand=[demo(card)], facing=[demo("DEMO-40")])
    assert refused(table.play, demo(card), on=demo("DEMO-40"))
