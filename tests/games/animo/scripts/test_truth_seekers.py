"""Truth Seekers."""

import pytest

from tests.games.animo.props import (
    F1,
    F2,
    F3,
    FIRST_LEVEL,
    H1,
    L1,
    PILE,
    S1,
    S2,
    SPECIAL,
    STANDARD,
    U1,
    ULTRA,
    ZOO,
    A,
    B,
    C,
    D,
    E,
    costing,
    covers,
    names,
    offered,
    played,
    ready,
    refused,
    score_of,
)
from tests.games.animo.scenario import FAITH, HOPE, LOVE, Scenario, printing


def seeking(card, *, answers=(), **zones):
    table = Scenario(seeker=card, **zones)
    table.use(card, answers=answers)
    return table


def has_spent_its_power(table, card):
    return printing(card).name in table.spent and refused(table.use, card)


@pytest.mark.parametrize("seeker", ["CT-127", "CT-128", "CT-129", "CT-133", "RLD-128"])
def test_whoever_goes_first_has_no_ability_on_the_first_turn(seeker):
    zones = {"hand": [FAITH, F2], "group": [S2], "deck": ZOO, "discard": [FAITH]}
    assert refused(Scenario(seeker=seeker, turn=1, **zones).use, seeker)


@covers("CT-127")
def test_recovers_a_faith_power(card):
    table = seeking(card, discard=[*ZOO, FAITH, "CT-139"])
    assert table.hand == names(FAITH)
    assert has_spent_its_power(table, card)


@covers("CT-128")
def test_draws_two_for_each_faith_power_discarded(card):
    table = seeking(card, hand=[FAITH, FAITH, HOPE, F1], deck=PILE, answers=[FAITH, FAITH, True])
    assert offered(table, 0) == names(FAITH)
    assert (table.hand, table.discard) == (names(HOPE, F1, A, B, C, D), names(FAITH, FAITH))
    assert has_spent_its_power(table, card)
    table = seeking(card, hand=[FAITH, FAITH], deck=PILE, answers=[FAITH, None, True])
    assert table.hand == names(FAITH, A, B)


@covers("CT-129")
def test_fetches_a_plain_first_level_into_the_group(card):
    table = seeking(card, deck=ZOO, answers=[L1])
    assert (offered(table), table.group) == (names(*FIRST_LEVEL), names(L1))
    assert has_spent_its_power(table, card)


@covers("CT-130")
def test_fetches_a_standard_power_after_drawing_none(card):
    table = Scenario(seeker=card, deck=[*PILE, *ZOO])
    table.next_turn(answers=[True, LOVE])
    assert (offered(table), table.hand) == (names(*STANDARD), names(A, B, C, D, E, LOVE))
    assert table.spent == names(card)
    table = Scenario(seeker=card, deck=[*PILE, *ZOO])
    table.next_turn(answers=[False])
    assert table.spent == []
    table = Scenario(seeker=card, deck=[SPECIAL, *PILE, *ZOO])
    table.next_turn()
    assert len(table.hand) == 5


@covers("CT-130")
def test_fetches_on_the_first_turn_only_when_going_second(card):
    table = Scenario(seeker=card, deck=[*PILE, HOPE], turn=0)
    table.begin_turn()
    assert len(table.hand) == 5
    table = Scenario(seeker=card, deck=[*PILE, HOPE], turn=0, first=False)
    table.begin_turn(answers=[True, HOPE])
    assert len(table.hand) == 6


@covers("CT-133")
def test_fetches_the_stage_below_an_animo_in_hand(card):
    table = seeking(card, hand=[F3, S2, H1], deck=ZOO, answers=[S1])
    assert (offered(table), table.hand) == (names(F2, S1), names(F3, S2, H1, S1))
    assert has_spent_its_power(table, card)


@covers("CT-134")
@pytest.mark.parametrize("target", [60, 77])
def test_wins_at_fifty_five_in_every_format(card, target):
    for before, won in ((52, False), (53, True)):
        table = ready(U1, seeker=card, score=before, target=target)
        score_of(table, U1)
        assert table.won == won


@covers("RLD-125")
def test_spends_its_power_to_keep_the_faith_of_one_animo(card):
    payer = costing("FxFx")
    table = Scenario(seeker=card, group=[payer, "CT-5", U1], pool=[FAITH] * 3)
    table.activate(payer, using=[card])
    assert table.pool == ["Faith"] * 3
    assert printing(card).name in table.spent
    assert refused(table.activate, "CT-5", using=[card])
    assert not Scenario(seeker=card, group=["CT-5"]).can_activate("CT-5")
    table = Scenario(seeker=card, group=["CT-5"], pool=[FAITH], turn=1)
    assert refused(table.activate, "CT-5", using=[card])


@covers("RLD-126")
def test_plays_two_powers_a_turn(card):
    table = played(FAITH, seeker=card, hand=[HOPE, LOVE])
    table.play(HOPE)
    assert refused(table.play, LOVE)
    assert table.spent == []
    assert refused(played(FAITH, seeker=card, hand=[HOPE], turn=1).play, HOPE)


@covers("RLD-128")
def test_draws_for_each_grown_animo(card):
    table = seeking(card, group=[[F1, F2, F3], [S1, S2], H1, ULTRA], deck=PILE)
    assert table.hand == names(A, B)
    assert has_spent_its_power(table, card)


@covers("RLD-129")
def test_sets_three_cards_aside_and_takes_one_a_turn(card):
    table = Scenario(seeker=card, deck=[F1, H1, L1], blanks=20, turn=0)
    table.begin_turn(answers=[F1, H1, L1])
    assert (table.reserve, len(table.hand), len(table.deck)) == (names(F1, H1, L1), 5, 15)
    assert refused(table.use, card)
    table.next_turn()
    table.use(card, answers=[H1])
    assert H1.name in table.hand
    assert table.reserve == names(F1, L1)
    assert has_spent_its_power(table, card)


@covers("RLD-129", "RLD-130")
def test_a_universal_power_pays_only_any(card):
    table = Scenario(seeker=card, group=[U1, "CT-12"])
    assert table.can_activate(U1)
    assert not table.can_activate("CT-12")


@covers("RLD-130")
def test_has_room_for_five_below_thirty_points(card):
    table = played(F1, seeker=card, hand=[H1], group=[U1] * 4, score=29)
    assert refused(table.play, H1)
    assert refused(Scenario(seeker=card, hand=[F1], group=[U1] * 4, score=30).play, F1)
