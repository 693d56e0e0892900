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
from tests.games.animo.scenario import FAITH, HOPE, LOVE, Scenario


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
