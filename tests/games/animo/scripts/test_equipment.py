"""Equipment cards."""

import pytest

from tests.games.animo.props import (
    F1,
    F2,
    FIRST_LEVEL,
    H1,
    L1,
    PILE,
    S1,
    S2,
    SPECIAL,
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
    costing,
    covers,
    friend_of,
    in_order,
    names,
    offered,
    played,
    refused,
    score_of,
    sinnie,
    used,
    virtuous,
)
from tests.games.animo.scenario import FAITH, HOPE, LOVE, SPIRIT, Scenario


def wearing(card, animo, *pool, **zones):
    return Scenario(group=[[animo, card]], pool=pool, **zones)


def affords(card, cost, *pool):
    payer = costing(cost)
    return wearing(card, payer, *pool).can_activate(payer)


@covers("CT-116")
def test_turns_hope_costs_to_any_and_other_types_to_hope(card):
    assert affords(card, "HH", WISDOM, FAITH)
    assert affords(card, "FLS", HOPE, HOPE, HOPE)
    assert affords(card, "U", WISDOM)
    assert not any(affords(card, *own) for own in [("F", FAITH), ("L", LOVE), ("S", SPIRIT)])


@covers("CT-117")
def test_returns_its_animo_to_the_hand_but_fits_no_ultra(card):
    assert refused(Scenario(hand=[card], group=[ULTRA]).play, card, on=ULTRA)
    table = played(card, on=F2, group=[[F1, F2]], pool=[FAITH])
    assert score_of(table, F2) == 8
    assert (table.hand, table.discard) == (names(F1, F2), names(card))


@covers("CT-122")
def test_shuffles_its_animo_into_the_deck(card):
    table = played(card, on=F2, group=[[F1, F2]], pool=[FAITH])
    assert score_of(table, F2) == 8
    assert (sorted(table.deck), table.discard) == (names(F1, F2), names(card))


@covers("CT-117", "CT-122")
def test_saves_an_animo_that_an_effect_discards(card):
    table = used("CT-31", [F1, card], deck=[A])
    assert table.discard == names(card)
    assert F1.name in (table.hand if card == "CT-117" else table.deck)


@covers("CT-118")
def test_gives_a_spirit_animo_three(card):
    assert score_of(played(card, on=S1, group=[S1], pool=[FAITH]), S1) == 2 + 3
    assert score_of(wearing(card, F1, FAITH), F1) == 2
    friend = friend_of("Faith", "Spirit")
    table = Scenario(group=[[friend, card], F1], pool=[FAITH, FAITH])
    assert score_of(table, friend, F1) == 6 + 3 + 2


@covers("CT-120")
def test_draws_two_on_a_love_animo_and_arranges_four_on_any(card):
    assert played(card, on=L1, group=[L1], deck=PILE).hand == names(A, B)
    table = played(card, on=F1, group=[F1], deck=PILE)
    assert table.hand == []
    table.use(card, answers=[D, B, A])
    assert table.deck == in_order(D, B, A, C, E, G, J, K)
    assert refused(table.use, card)


@covers("CT-120")
def test_draws_when_an_effect_attaches_it_too(card):
    table = activated("CT-58", L1, deck=[card, A, B], answers=[True, card])
    assert table.hand == names(A, B)


@covers("CT-121")
def test_pools_the_top_card_if_it_is_a_power(card):
    table = wearing(card, F1, deck=[SPECIAL, HOPE])
    table.use(card, answers=[SPECIAL])
    assert table.pool == names(SPECIAL)
    assert refused(table.use, card)
    for deck, answers in (([A, HOPE], []), ([HOPE, A], [None])):
        table = wearing(card, F1, deck=deck)
        table.use(card, answers=answers)
        assert (table.pool, table.deck) == ([], in_order(*deck))


@covers("CT-121")
def test_may_be_used_while_scoring(card):
    table = Scenario(group=[[F1, card], H1], pool=[FAITH], deck=[HOPE])
    table.activate(H1)
    table.use(card, answers=[HOPE])
    assert score_of(table, F1) == 4


@covers("CT-123")
def test_chains_its_animo_and_fetches_two_first_levels_a_turn(card):
    table = wearing(card, U1, FAITH, deck=ZOO)
    assert not table.can_activate(U1)
    table.use(card, answers=[F1, ULTRA])
    assert offered(table, 0) == names(*FIRST_LEVEL, ULTRA)
    assert table.group == in_order(U1, F1, ULTRA)
    assert refused(table.use, card)
    table.use(card, rule=1)
    assert (table.group, table.discard) == (in_order(F1, ULTRA), names(U1, card))


@covers("CT-123")
def test_fetches_only_while_there_is_room(card):
    table = Scenario(group=[[U1, card], H1, H1], deck=ZOO)
    table.use(card, answers=[F1])
    assert len(table.group) == 4


@covers("RLD-117", "RLD-118")
def test_lets_a_power_be_spent_instead_of_lost(card):
    cost, power, other = {"RLD-117": ("H-H-", HOPE, "U-"), "RLD-118": ("FxFx", FAITH, "Ux")}[card]
    payer = costing(cost)
    for using, left in (([card], names(power, power)), ([], [])):
        table = wearing(card, payer, power, power)
        table.activate(payer, using=using)
        assert table.pool == left
    payer = costing(other)
    table = wearing(card, payer, power)
    table.activate(payer)
    assert table.pool == []


@covers("RLD-119")
def test_takes_off_one_spirit_symbol(card):
    assert affords(card, "S")
    assert affords(card, "SU", WISDOM)
    assert not any(affords(card, cost) for cost in ("SS", "U", "F"))


@covers("RLD-120")
def test_gives_a_love_animo_two_or_four_against_a_sinnie(card):
    assert score_of(wearing(card, L1, FAITH), L1) == 2 + 2
    assert score_of(wearing(card, F1, FAITH), F1) == 2
    table = wearing(card, L1, FAITH, facing=[sinnie("Sulk", 5)])
    assert (score_of(table, L1), table.overcome) == (2 + 4 - 5, 1)
    table = wearing(card, F1, FAITH, facing=[sinnie("Sulk", 3)])
    assert (score_of(table, F1), table.overcome) == (0, 0)


@covers("RLD-121")
def test_adds_five_points_and_one_any_symbol(card):
    assert not wearing(card, F1, FAITH).can_activate(F1)
    assert score_of(wearing(card, F1, FAITH, HOPE), F1) == 2 + 5


@covers("FL-103", "FL-104")
@pytest.mark.parametrize("type", ["Faith", "Hope", "Love", "Spirit", "Universal"])
def test_changes_the_type_of_a_fellowship_bonus(card, type):
    new_type, partner = {"FL-103": ("Faith", F1), "FL-104": ("Hope", H1)}[card]
    changed = type not in (new_type, "Universal")

    def score(animo, other):
        return score_of(Scenario(group=[[animo, card], other], pool=[WISDOM] * 2), animo, other)

    friend = friend_of("Love", type)
    assert score(friend, partner) == (6 if changed else 2) + 2
    assert score(friend, L1) == (2 if changed else 6) + 2
    assert score(virtuous("Loner", type), partner) == 2 + 2


@covers("FL-106")
def test_takes_its_animo_back_or_trades_it_for_one_worth_no_more(card):
    table = Scenario(group=[[F1, F2, card]])
    table.use(card, answers=[0])
    assert (table.hand, table.group, table.discard) == (names(F1, F2), [], names(card))
    table = Scenario(group=[[F1, F2, card]], deck=ZOO)
    table.use(card, answers=[1, S2])
    assert offered(table) == names(*FIRST_LEVEL, F2, S2)
    assert (table.hand, table.group, table.discard) == (names(S2), [], names(F1, F2, card))
