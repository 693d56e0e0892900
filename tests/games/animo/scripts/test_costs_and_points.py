"""Animo and Special Powers that change costs, points and limits, or that provide power."""

import pytest

from deckbuilder.games.animo.engine.move import Act
from tests.games.animo.props import (
    F1,
    F2,
    H1,
    L1,
    S1,
    S2,
    U1,
    ULTRA,
    WISDOM,
    activated,
    costing,
    covers,
    names,
    played,
    ready,
    refused,
    score_of,
)
from tests.games.animo.scenario import FAITH, HOPE, LOVE, SPIRIT, Scenario


def affords(cost, *pool, beside=(), **zones):
    payer = costing(cost)
    return Scenario(group=[payer, *beside], pool=pool, **zones).can_activate(payer)


@covers("CT-13")
def test_is_free_with_three_discarded_faith_once_a_turn(card):
    assert not Scenario(group=[card], discard=[FAITH, FAITH, HOPE, F1]).can_activate(card)
    table = Scenario(group=[card, card], discard=[FAITH] * 3)
    table.activate(card)
    assert not table.can_activate(card)
    assert score_of(table) == 10


@covers("CT-13")
def test_shares_its_one_use_with_the_action_of_that_name(card):
    table = activated("FL-4", card, discard=[FAITH] * 3, answers=[True])
    assert not table.can_activate(card)


@covers("CT-35")
def test_has_fellowship_with_any_other_animo(card):
    assert score_of(ready(card), card) == 4
    assert score_of(ready(card, U1, spare=[WISDOM]), card, U1) == 8 + 2


@covers("RLD-60")
@pytest.mark.parametrize(
    ("partner", "score"),
    [(F1, 10 + 2), (H1, 10 + 2), (L1, 10 + 2), (ULTRA, 10 + 12), (S1, 7 + 2), (F2, 7 + 8)],
)
def test_has_fellowship_with_a_first_level_of_faith_hope_or_love(card, partner, score):
    assert score_of(ready(card, partner, spare=[WISDOM]), card, partner) == score


@covers("RLD-8")
def test_costs_one_less_for_each_discarded_namesake(card):
    """By the rulebook, a name with no level means the Lv.1."""

    def ways(*discard):
        return Scenario(group=[card], pool=[FAITH] * 3, discard=discard).ways_to_pay(card)

    assert min(map(len, ways(F1))) == 3
    assert min(map(len, ways("RLD-7"))) == 2
    assert min(map(len, ways("CT-6", "FL-5", "CT-7"))) == 1
    assert min(map(len, ways("CT-6", "FL-5", "RLD-7", "RLD-7"))) == 0


@covers("RLD-27", "RLD-40", "RLD-56")
def test_provides_power_in_place_of_being_activated(card):
    pays, not_these = {
        "RLD-27": (["H", "U"], ["F", "HH", "H-", "Ux"]),
        "RLD-40": (["L", "LL", "LU"], ["H", "LLL", "Lx"]),
        "RLD-56": (["F", "H", "L", "U"], ["S", "FH", "Fx", "H-"]),
    }[card]
    assert all(affords(cost, beside=[card]) for cost in pays)
    assert not any(affords(cost, beside=[card]) for cost in not_these)
    table = ready(card, U1)
    table.activate(U1, pay=[card])
    assert not table.can_activate(card)
    assert not Scenario(group=[card]).can_activate(card), "it does not pay for itself"
    table = played(F1, hand=[F2], group=[card])
    assert Act.GROW not in table.acts, "Rapid Growth is in the setup phase"


@covers("RLD-40")
def test_two_provided_powers_may_pay_for_two_animo(card):
    assert score_of(Scenario(group=[card, F1, H1]), F1, H1) == 4


@covers("RLD-64")
def test_makes_the_typed_costs_of_other_animo_any(card):
    assert affords("FHLS", *[WISDOM] * 4, beside=[card])
    assert not affords("FH", WISDOM, beside=[card])
    payer = costing("F")
    table = Scenario(group=[card, payer], pool=[WISDOM] * 3)
    table.activate(card)
    assert not table.can_activate(payer)


@covers("RLD-66")
@pytest.mark.parametrize(
    ("others", "powers"), [([F1, H1, U1], 3), ([L1], 2), ([L1, S2], 1), ([L1, S1, S1], 0)]
)
def test_costs_one_less_for_each_love_or_spirit_animo(card, others, powers):
    assert [len(way) for way in ready(card, *others).ways_to_pay(card)] == [powers]


@covers("RLD-78")
def test_lifts_the_limit_on_power_plays_but_not_on_the_pool(card):
    table = Scenario(group=[card], hand=[FAITH] * 5 + [HOPE])
    for _ in range(5):
        table.play(FAITH)
    assert refused(table.play, HOPE)
    table.play(HOPE, on=FAITH)
    assert table.pool == names(*[FAITH] * 4, HOPE)


@covers("RLD-81")
def test_gives_two_to_every_other_animo_activated_with_it(card):
    table = ready(card, F1, H1, spare=[WISDOM, WISDOM])
    assert score_of(table, F1, card, H1) == (2 + 2) + 10 + (2 + 2)
    assert score_of(ready(card, F1), F1) == 2


@covers("RLD-141")
def test_is_worth_three_for_each_of_up_to_six_powers(card):
    table = Scenario(group=[card, "RLD-27"], pool=[FAITH] * 5, seeker="CT-132")
    assert max(map(len, table.ways_to_pay(card))) == 6
    table.activate(card, pay=[FAITH] * 5 + ["CT-132"])
    assert score_of(table) == 18
    table = Scenario(group=[card], pool=[FAITH, HOPE, LOVE])
    table.activate(card, pay=[FAITH, LOVE])
    assert score_of(table) == 6


@covers("FL-29")
def test_lets_hope_be_spent_instead_of_shuffled_in(card):
    payer = costing("H-H-")
    table = Scenario(group=[card, payer], pool=[HOPE, HOPE])
    table.activate(payer, using=[card])
    assert (table.pool, table.deck) == (names(HOPE, HOPE), [])
    table = Scenario(group=[card, payer], pool=[HOPE, HOPE])
    table.activate(payer, using=[])
    assert (table.pool, table.deck) == ([], names(HOPE, HOPE))
    payer = costing("U-")
    table = Scenario(group=[card, payer], pool=[HOPE])
    table.activate(payer)
    assert table.deck == names(HOPE)


@covers("FL-62")
def test_takes_two_spaces_and_waits_a_turn(card):
    table = played(card, hand=[F1, H1], group=[U1], pool=[SPIRIT], blanks=9)
    table.play(F1)
    assert refused(table.play, H1)
    assert not table.can_activate(card)
    table.next_turn()
    assert score_of(table, card) == 10
    assert refused(Scenario(hand=[card], group=[F1, H1, L1]).play, card)


@covers("FL-75", "FL-76")
def test_takes_one_any_symbol_off_other_animo(card):
    assert affords("U", beside=[card])
    assert affords("FUU", FAITH, WISDOM, beside=[card])
    assert not affords("UU", beside=[card])
    assert not affords("F", beside=[card])
    assert score_of(Scenario(group=[card, F1, H1]), F1, H1) == 4


@covers("CT-139")
def test_a_special_power_that_is_faith_hope_or_love(card):
    assert all(affords(cost, card) for cost in ("F", "H", "L", "U", "Fx", "H-"))
    assert not any(affords(cost, card) for cost in ("S", "FH", "UU"))
    table = Scenario(group=["CT-5"], pool=[card])
    table.activate("CT-5")
    assert table.discard == names(card)


@covers("CT-140")
def test_a_special_power_that_is_one_spirit_or_two_any_on_one_animo(card):
    assert all(affords(cost, card) for cost in ("S", "U", "UU"))
    assert not any(affords(cost, card) for cost in ("F", "SU", "UUU", "SS"))
    assert affords("SUU", card, SPIRIT)
    table = Scenario(group=[F1, H1], pool=[card])
    table.activate(F1)
    assert not table.can_activate(H1)
