"""Text that matters against an opponent's Sinnies, and the Sinnies that change resistance."""

import pytest

from tests.games.animo.props import (
    ANIMO,
    F1,
    F3,
    GEAR,
    H1,
    L1,
    MEGA,
    PILE,
    SINNIE,
    U1,
    ULTRA,
    ZOO,
    A,
    B,
    C,
    activated,
    covers,
    grown,
    names,
    offered,
    played,
    ready,
    refused,
    score_of,
    virtuous,
)
from tests.games.animo.scenario import FAITH, LOVE, Scenario

GROWING = "FL-78"
"""A Sinnie whose ability raises its resistance from 5, by 3 for each Sinnie overcome."""


def after_their_turn(table):
    table.next_turn()
    return table.facing


@covers("CT-10")
def test_silences_the_abilities_of_sinnies(card):
    assert Scenario(facing=[GROWING], overcome=2).resistance == 11
    assert Scenario(group=[card], facing=[GROWING], overcome=2).resistance == 5
    assert score_of(ready(card, facing=[GROWING], overcome=2), card) == 10 - 5


@covers("CT-32")
def test_gives_every_sinnie_a_weakness_to_its_name(card):
    table = Scenario(group=[card, "FL-33"], facing=[SINNIE])
    table.recite("FL-33")
    assert table.resistance == 5
    assert refused(Scenario(group=["FL-33"], facing=[SINNIE]).recite, "FL-33")
    assert refused(Scenario(group=[card, "CT-45"], facing=[SINNIE]).recite, "CT-45")
    Scenario(group=[card, "CT-1"], facing=["CT-87"]).recite("CT-1")


@covers("CT-34")
def test_keeps_mega_sinnies_away(card):
    assert after_their_turn(Scenario(group=[card], opponent=[MEGA, "FL-96"], blanks=9)) == []
    assert after_their_turn(Scenario(group=[card], opponent=[MEGA, SINNIE], blanks=9)) == names(
        SINNIE
    )
    assert after_their_turn(Scenario(hand=[card], opponent=[MEGA], blanks=9)) == names(MEGA)


@covers("CT-65")
def test_is_free_while_facing_a_sinnie(card):
    assert not Scenario(group=[card]).can_activate(card)
    assert Scenario(group=[card], facing=[SINNIE]).can_activate(card)


@covers("CT-88", "RLD-98")
def test_stacks_up_to_three_copies(card):
    each, counts_as = {"CT-88": (6, 1), "RLD-98": (8, 3)}[card]
    giant = virtuous("Giant", points=30)
    table = ready(giant, opponent=[card, SINNIE, card, card], blanks=20)
    for copies in (1, 2, 3, 3):
        assert after_their_turn(table) == names(*[card] * copies)
        assert table.resistance == each * copies
    assert (score_of(table, giant), table.overcome) == (30 - 3 * each, counts_as)
    assert after_their_turn(Scenario(facing=[SINNIE], opponent=[card], blanks=9)) == names(SINNIE)


@covers("RLD-97")
def test_has_ten_more_resistance_against_forty_points(card):
    for score, resistance in ((39, 7), (40, 17)):
        table = Scenario(opponent=[card], score=score, blanks=9)
        table.next_turn()
        assert table.resistance == resistance


@covers("RLD-97")
def test_keeps_the_side_that_it_was_played_with(card):
    table = ready("FL-9", opponent=[card], score=39, blanks=9)
    table.next_turn()
    table.activate("FL-9", answers=[True])
    assert (table.score, table.resistance) == (49, 7)


@covers("FL-78", "FL-90")
@pytest.mark.parametrize("overcome", [0, 1, 4])
def test_has_more_resistance_for_each_sinnie_overcome(card, overcome):
    base, each = {"FL-78": (5, 3), "FL-90": (6, 2)}[card]
    assert Scenario(facing=[card], overcome=overcome).resistance == base + each * overcome


@covers("CT-106")
def test_ignores_the_ability_of_the_sinnie_for_a_turn(card):
    table = played(card, facing=[GROWING], overcome=2, blanks=9)
    assert table.resistance == 5
    table.next_turn()
    assert table.resistance == 11


@covers("CT-113")
def test_waits_in_the_sinnie_spot_to_fetch_three_animo(card):
    table = played(card, opponent=[SINNIE], deck=[*ZOO, *PILE])
    assert (table.lasting, table.discard) == (names(card), [])
    table.next_turn(answers=[F3, ULTRA, U1])
    assert offered(table, 0) == names(*ANIMO)
    assert (table.facing, table.lasting, table.discard) == (names(SINNIE), [], names(card))
    assert set(names(F3, ULTRA, U1)) <= set(table.hand)
    assert refused(Scenario(hand=[card], facing=[SINNIE]).play, card)


@covers("CT-131")
def test_draws_two_more_when_a_turn_begins_facing_a_sinnie(card):
    for opponent, answers, held in (([SINNIE], [True], 7), ([SINNIE], [False], 5), ([], [], 5)):
        table = Scenario(seeker=card, opponent=opponent, blanks=20)
        table.next_turn(answers=answers)
        assert (len(table.hand), table.spent) == (held, [])


@covers("CT-132")
def test_wins_at_five_sinnies(card):
    for before, won in ((3, False), (4, True)):
        table = ready(ULTRA, seeker=card, facing=[SINNIE], overcome=before)
        score_of(table, ULTRA)
        assert table.won == won


@covers("RLD-43")
def test_sends_the_sinnie_back_on_growing(card):
    table = grown(card, "CT-45", facing=[SINNIE], blanks=9)
    assert (table.facing, table.overcome) == ([], 0)
    assert after_their_turn(table) == names(SINNIE), "it went back to the hand"


@covers("RLD-127")
def test_lowers_each_base_resistance_by_two(card):
    assert Scenario(seeker=card, facing=[SINNIE]).resistance == 7
    assert Scenario(seeker=card, facing=["RLD-98", "RLD-98"]).resistance == 12
    table = Scenario(seeker=card, facing=["CT-87"], group=["CT-1"])
    table.recite("CT-1")
    assert table.resistance == (12 - 2) // 2


@covers("FL-35")
def test_keeps_sinnies_away_for_one_turn(card):
    table = activated(card, opponent=[SINNIE], blanks=20, answers=[True])
    assert after_their_turn(table) == []
    assert after_their_turn(table) == names(SINNIE)


@covers("FL-38")
def test_gives_three_against_a_sinnie_while_in_the_group(card):
    table = ready(card, F1, H1, spare=[FAITH], facing=[SINNIE])
    assert (score_of(table, F1, H1), table.overcome) == (2 * (2 + 3) - 9, 1)
    assert score_of(ready(card, F1), F1) == 2
    table = ready(card, F1, spare=[FAITH], facing=[SINNIE])
    table.activate(card, pay=[LOVE])
    assert score_of(table, F1) == 10 + 2 - 9


@covers("FL-39")
def test_draws_three_on_entering_while_facing_a_sinnie(card):
    assert played(card, facing=[SINNIE], deck=PILE, answers=[True]).hand == names(A, B, C)
    assert played(card, facing=[SINNIE], deck=PILE, answers=[False]).hand == []
    assert played(card, deck=PILE).hand == []


@covers("FL-43")
def test_may_score_past_a_sinnie_once_a_turn(card):
    table = activated(card, card, spare=[LOVE, LOVE], facing=[MEGA], answers=[True])
    assert (score_of(table, card), table.facing) == (10, names(MEGA))
    assert table.battling == table.discard == names(card)
    table = activated(card, facing=[SINNIE], answers=[False])
    assert (score_of(table), table.overcome) == (10 - 9, 1)


@covers("FL-45")
def test_needs_one_sinnie_fewer_while_in_the_group(card):
    for seeker, before, won in ((None, 3, False), (None, 4, True), ("CT-132", 3, True)):
        table = ready(ULTRA, card, seeker=seeker, facing=[SINNIE], overcome=before)
        score_of(table, ULTRA)
        assert table.won == won
    table = ready(card, facing=[SINNIE], overcome=4)
    score_of(table, card)
    assert (table.overcome, table.won) == (5, False)


@covers("FL-46")
def test_fetches_any_card_when_after_their_turn(card):
    table = Scenario(group=[card], opponent=[SINNIE], hand=[A] * 5, deck=ZOO)
    table.next_turn(answers=[True, GEAR])
    assert offered(table) == names(*ZOO)
    assert GEAR.name in table.hand
    table.next_turn()
    assert len(table.hand) == 5 + 1 + 2


@covers("FL-100")
def test_keeps_sinnies_away_for_a_turn_and_then_every_copy_leaves(card):
    zones = {"hand": [card], "deck": [card], "discard": [card], "blanks": 20}
    table = played(card, opponent=[SINNIE], **zones)
    assert after_their_turn(table) == []
    assert table.gone == names(*[card] * 4)
    assert (table.hand, table.discard, table.lasting) == (["Blank"] * 5, [], [])
    assert after_their_turn(table) == names(SINNIE)
    assert played(card, facing=[SINNIE]).facing == names(SINNIE)


@covers("FL-101")
def test_plays_a_mega_from_the_deck_or_sends_one_back(card):
    table = played(card, deck=ZOO, answers=[MEGA])
    assert offered(table) == table.gone == names(MEGA)
    table = played(card, deck=ZOO, facing=[MEGA], answers=[1])
    assert (table.facing, table.overcome, table.rival.hand) == ([], 0, [])
    assert table.rival.deck == names(MEGA)
    table = played(card, deck=ZOO, facing=[SINNIE], answers=[None])
    assert table.facing == names(SINNIE)


@covers("FL-105")
def test_lets_a_love_animo_score_past_a_sinnie(card):
    assert refused(Scenario(hand=[card], group=[F1]).play, card, on=F1)
    for bypass, score, battling in ((True, 2, []), (False, 0, names(L1))):
        table = played(card, on=L1, group=[L1], pool=[FAITH], facing=[SINNIE])
        table.activate(L1, answers=[bypass])
        assert (score_of(table), table.battling, table.facing) == (score, battling, names(SINNIE))
