"""The rules for two to four seats, with cards made here."""

import pytest

from deckbuilder.games.animo.engine.move import Act
from deckbuilder.games.animo.engine.pieces import NOBODY
from deckbuilder.games.animo.engine.state import Ending, Phase
from tests.games.animo.props import (
    F1,
    F2,
    F3,
    GIANT,
    H1,
    MEGA,
    SINNIE,
    U1,
    ULTRA,
    WISDOM,
    A,
    chooser,
    confronted,
    in_order,
    names,
    played,
    ready,
    refused,
    score_of,
    sinnie,
    under,
    used,
    virtuous,
)
from tests.games.animo.scenario import (
    FAITH,
    HOPE,
    Scenario,
    made,
    rival,
)

COVER = sinnie("Cover", 7, Consequence="compounding", Weakness="Hope")
FAITHLESS = sinnie("Faithless", 9, Weakness="Faith")
DRAWER = made("Sage", "Truth Seeker", "Hope", script="in setup: draw 1")
NO_FAITH = sinnie("Gloom", 5, script="when played: bar activating faith animo for a turn")
DRAIN = sinnie("Drain", 5, script="when turn starts: lose 1 point")
WARD = virtuous("Ward", script="always: sinnies have no text")
HUSH = sinnie("Hush", 5, script="always: silence animo. when turn starts: lose 1 point")
BURDEN = made("Burden", "Hindrance", script="always: resist more by 4")


# The game


def test_only_whoever_starts_has_no_sinnie_or_ability_on_their_first_turn():
    zones = {"deck": [SINNIE], "seeker": DRAWER, "blanks": 20}
    table = Scenario(**zones, rivals=[rival(**zones), rival(**zones)], turn=0)
    for side in table.sides:
        side.begin_turn()
        assert (Act.USE in side.acts, Act.CONFRONT in side.acts) == (side is not table,) * 2
        side.end_turn()
    table.begin_turn()
    assert Act.USE in table.acts


def test_the_first_to_the_target_wins_with_no_equal_turns():
    table = Scenario(group=[GIANT], score=47, rivals=[rival(score=76, group=[GIANT])])
    table.activate(GIANT)
    assert table.game.phase is Phase.SCORING, "points are totalled when the turn ends"
    table.end_turn()
    assert (table.won, table.game.ending, table.acts) == (True, Ending.POINTS, set())


def test_a_win_is_seen_after_any_move_even_on_anothers_turn():
    prize = made("Prize", "Story", script="when played: score 5")
    assert played(prize, score=72, rivals=[rival()]).won
    alms = made("Alms", "Story", script="when played: an opponent must score 5")
    assert played(alms, rivals=[rival(score=72)]).rival.won


def test_a_rival_who_cannot_draw_is_outlasted():
    table = Scenario(rivals=[rival(blanks=4, score=70)])
    table.rival.next_turn()
    assert (table.won, table.game.ending) == (True, Ending.DECK_OUT)


def test_after_a_hundred_turns_each_it_is_a_draw():
    table = Scenario(rivals=[rival()], blanks=9, score=70, turn=100)
    table.rival.next_turn()
    assert table.game.phase is Phase.SETUP
    table.rival.end_turn()
    assert (table.game.ending, table.game.winner) == (Ending.TURN_LIMIT, NOBODY)


def test_with_more_seats_a_deck_out_eliminates():
    out = rival(blanks=0, facing=[[MEGA, A]])
    table = Scenario(
        facing=[DRAIN], hand=[SINNIE], score=9, blanks=20, rivals=[out, rival(blanks=5)]
    )
    _, second, third = table.sides
    table.next_turn()
    assert (table.facing, table.score) == (names(DRAIN), 8), "the Sinnie that they sent stays"
    assert (second.facing, third.gone, third.overcome_pile) == ([], names(MEGA, A), [])
    assert refused(table.play, SINNIE, on=second)
    third.next_turn()
    assert (table.won, second.seat.turns) == (True, 2)


def test_anyone_may_be_confronted_and_only_the_victim_suffers():
    zones = {"group": [F1], "pool": [WISDOM]}
    table = Scenario(hand=[NO_FAITH, SINNIE, MEGA], rivals=[rival(**zones) for _ in range(3)])
    _, second, third, fourth = table.sides
    table.play(NO_FAITH, on=third)
    table.play(SINNIE, on=fourth)
    assert refused(table.play, MEGA, on=fourth)
    assert refused(table.play, MEGA, on=table)
    for side in (second, third, fourth):
        side.next_turn()
        assert side.can_activate(F1) == (side is not third)


def told(table, *cards):
    """These cards, in the order in which the log says that they took effect."""
    effects = [e.cards[0].spec.name for e in table.game.log if e.what.name == "TAKE_EFFECT"]
    return effects == in_order(*cards)


def test_abilities_come_before_equipment_sinnie_and_hindrance():
    script = "when turn starts: shuffle"
    animo, gear = virtuous("Early", script=script), made("Bell", "Equipment", script=script)
    imp, net = sinnie("Imp", 5, script=script), made("Net", "Hindrance", script=script)
    table = Scenario(facing=[[imp, net]], group=[[F1, gear], animo], blanks=9, rivals=[rival()])
    table.next_turn()
    assert told(table, animo, gear, imp, net)


def test_within_a_kind_the_current_players_come_first_in_their_chosen_order():
    one, two, theirs = (
        made(name, "Hindrance", script="when turn starts: shuffle") for name in ("1", "2", "3")
    )
    table = Scenario(facing=[[SINNIE, theirs]], hand=[one, two], blanks=9, rivals=[rival()])
    table.play(one, on=SINNIE)
    table.play(two, on=SINNIE)
    table.next_turn(answers=[two])
    assert chooser(table) is table
    assert told(table, two, one, theirs)


def test_of_two_cards_that_cancel_each_other_the_older_wins():
    assert under(HUSH, group=[WARD], score=5).score == 5
    table = under(HUSH, hand=[WARD], score=5)
    table.play(WARD)
    table.next_turn()
    assert table.score == 3


def test_an_older_truth_seeker_beats_a_limit_on_the_group_or_the_draw():
    cramp = sinnie("Cramp", 5, script="always: group holds at most 3 animo; draw at most 2")
    roomy = made("Roomy", "Truth Seeker", "Hope", script="always: group holds 5")
    under(cramp, seeker=roomy, group=[U1] * 4, hand=[F1]).play(F1)
    eager = made("Eager", "Truth Seeker", "Hope", script="after drawing: draw 2")
    assert len(under(cramp, seeker=eager).hand) == 2 + 2


def test_otherwise_cannot_beats_can():
    generous = virtuous("Generous", script="always: play any number of powers")
    famine = sinnie("Famine", 5, script="always: bar playing power")
    assert refused(under(famine, group=[generous], hand=[FAITH]).play, FAITH)


# What each seat is told


def secret(script, **zones):
    """The names that the first seat's log has and its rivals' logs lack, after playing a Story."""
    table = played(
        made("Errand", "Story", script=f"when played: {script}"), **zones, rivals=[rival()] * 2
    )
    cards = names(F1, H1)
    assert all(name in table.story for name in cards if name in table.rival.story)
    return [n for n in cards if n in table.story and all(n not in s.story for s in table.sides[1:])]


@pytest.mark.parametrize(
    ("script", "answers", "hidden"),
    [
        ("draw 1", [], [F1]),
        ("look at top 2; arrange", [H1], [F1, H1]),
        ("search for 1 card", [F1], [F1]),
        ("search for 1 card to top", [F1], [F1]),
        ("draw 1; move 1 card from hand to reserve", [], [F1]),
        ("draw 1; swap 1 card in hand for card from deck", [H1], [F1, H1]),
        ("draw 1; swap 1 card in hand for hope animo from deck", [H1], [F1]),
        ("search for 1 animo", [F1], []),
        ("draw 2; discard 1 card", [F1], [H1]),
        ("discard the top 2", [], []),
    ],
)
def test_rivals_are_not_told_of_hands_the_deck_or_unrestricted_searches(script, answers, hidden):
    assert secret(script, deck=[F1, H1], answers=answers) == names(*hidden)


def test_cards_put_beneath_an_animo_are_hidden():
    hoarder = virtuous("Hoarder", script="in setup: move 1 card from hand to beneath")
    table = used(hoarder, hand=[F1], rivals=[rival()])
    assert (F1.name in table.story, F1.name in table.rival.story) == (True, False)


def test_a_hand_shown_to_the_sender_is_not_shown_to_a_third_seat():
    spy = sinnie("Spy", 5, script="when played: move 1 card from hand to deck chosen by sender")
    table = Scenario(hand=[spy], rivals=[rival(hand=[F1, H1]), rival()])
    table.play(spy, on=table.rival, answers=[F1])
    for name in names(F1, H1):
        assert [name in side.story for side in table.sides] == [True, True, False]


# Sinnies


def test_a_sinnie_is_played_in_the_setup_phase_only():
    table = Scenario(hand=[SINNIE], group=[GIANT], rivals=[rival()])
    table.activate(GIANT)
    assert refused(table.play, SINNIE)


def test_a_compounding_sinnie_covers_any_single_one_and_both_texts_work():
    cover = sinnie("Cover", 7, Consequence="compounding", script="when turn starts: lose 2 points")
    zones = {"group": [GIANT], "score": 10, "blanks": 9, "current": 1}
    table = Scenario(facing=[DRAIN], rivals=[rival(hand=[cover, COVER, SINNIE])], **zones)
    assert refused(table.rival.play, SINNIE)
    table.rival.play(cover)
    assert refused(table.rival.play, COVER)
    table.next_turn(answers=[DRAIN])
    assert (score_of(table, GIANT), table.overcome) == (10 - 1 - 2 + 30 - (5 + 7), 2)
    assert table.rival.overcome_pile == names(DRAIN, cover)


def test_two_senders_each_take_back_their_own_part_of_a_stack():
    table = Scenario(
        facing=[SINNIE], group=[GIANT], blanks=9, rivals=[rival(), rival(hand=[COVER])], current=2
    )
    table.sides[2].play(COVER, on=table)
    table.next_turn()
    score_of(table, GIANT)
    assert [side.overcome_pile for side in table.sides] == [[], names(SINNIE), names(COVER)]


def test_a_stack_is_overcome_together_or_not_at_all():
    table = ready(ULTRA, facing=[SINNIE, COVER])
    assert (score_of(table, ULTRA), table.facing) == (0, in_order(SINNIE, COVER))


def test_covering_a_weakened_sinnie_makes_it_whole():
    table = Scenario(facing=[FAITHLESS], group=[F1, H1], blanks=9, rivals=[rival(hand=[COVER])])
    table.recite(F1)
    table.rival.next_turn()
    table.rival.play(COVER)
    assert table.resistance == 9 + 7
    table.next_turn()
    table.recite(H1)
    assert table.resistance == 9 + 4


def test_resistance_is_softened_then_raised_then_halved_and_hindrances_come_last():
    proud = sinnie("Proud", 10, Weakness="Faith", script="always: resist more by 3")
    gentle = made("Gentle", "Truth Seeker", "Love", script="always: sinnies resist 2 less")
    table = Scenario(facing=[[proud, BURDEN]], group=[F1], seeker=gentle)
    assert table.resistance == 10 - 2 + 3 + 4
    table.recite(F1)
    assert table.resistance == 6 + 4


def test_a_failed_recitation_uses_up_the_verse_and_the_turns_attempt():
    other = virtuous("Fig", "Faith", VerseReference="John 1:1")
    table = Scenario(facing=[FAITHLESS], group=[F1, other], blanks=9, rivals=[rival()])
    table.recite(F1, rightly=False)
    assert (table.resistance, Act.RECITE in table.acts) == (9, False)
    table.next_turn()
    assert refused(table.recite, F1)
    table.recite(other)
    assert table.resistance == 5


def test_those_battling_overcome_a_weakened_sinnie_with_no_further_activation():
    table = ready(F2, F1, facing=[FAITHLESS], blanks=9, rivals=[rival()])
    table.activate(F2)
    table.next_turn()
    table.recite(F1)
    assert table.facing == names(FAITHLESS)
    assert (score_of(table), table.overcome, table.discard) == (8 - 5, 1, names(F2))


def test_equalling_the_resistance_overcomes():
    table = ready(F3, facing=[SINNIE], rivals=[rival()])
    assert (score_of(table, F3), table.overcome, table.rival.overcome_pile) == (0, 1, names(SINNIE))


def test_an_instant_for_the_next_turn_outlasts_its_sinnie_and_a_later_silence():
    shoo = made("Shoo", "Story", script="when played: dismiss sinnie to hand")
    table = under(NO_FAITH, hand=[shoo, WARD], group=[F1], pool=[WISDOM])
    table.play(WARD)
    table.play(shoo)
    assert (table.facing, table.can_activate(F1)) == ([], False)
    table.next_turn()
    assert table.can_activate(F1)


def test_the_victim_chooses_unless_the_text_says_the_sender():
    for ending, seat in (("", 0), (" chosen by sender", 1)):
        thief = sinnie("Thief", 5, script=f"when played: discard 1 power from pool{ending}")
        table = confronted(thief, pool=[FAITH, HOPE], answers=[HOPE])
        assert (chooser(table), table.pool) == (table.sides[seat], names(FAITH))


# Hindrances


def test_any_number_of_hindrances_go_on_any_sinnie_but_one_of_a_name_a_turn():
    zones = {"hand": [BURDEN, BURDEN, A], "group": [F1], "blanks": 9}
    table = Scenario(**zones, facing=[MEGA], rivals=[rival(facing=[SINNIE]), rival()])
    assert refused(table.play, A, on=F1)
    table.play(BURDEN, on=SINNIE)
    assert refused(table.play, BURDEN, on=MEGA)
    table.play(A, on=MEGA)
    table.next_turn()
    table.play(BURDEN, on=SINNIE)
    assert table.rival.resistance == 9 + 4 + 4


def test_a_hindrance_follows_its_sinnie_to_its_own_owners_zone():
    table = Scenario(hand=[BURDEN], rivals=[rival(facing=[SINNIE], group=[GIANT]), rival()])
    table.play(BURDEN, on=SINNIE)
    table.rival.next_turn()
    assert score_of(table.rival, GIANT) == 30 - 9 - 4
    assert [side.overcome_pile for side in table.sides] == [names(BURDEN), [], names(SINNIE)]


def test_silencing_a_sinnie_spares_its_hindrances():
    assert Scenario(facing=[[SINNIE, BURDEN]], group=[WARD]).resistance == 9 + 4
