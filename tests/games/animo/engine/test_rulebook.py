"""The rulebook's worked examples, with cards made here, and then its other rules."""

import pytest

from deckbuilder.games.animo.engine import scoring
from deckbuilder.games.animo.engine.move import Act, IllegalMove
from deckbuilder.games.animo.engine.pieces import NOBODY
from deckbuilder.games.animo.engine.state import Ending
from tests.games.animo.scenario import BLANK, FAITH, HOPE, LOVE, SPIRIT, Scenario, made

LINK = made("Link", "Truth Seeker", "Hope")
FASTING = made(
    "Fasting", "Special Power", script="always: provide 1 spirit; pay two any symbols at once"
)
PRAYER = made("Prayer", "Special Power", script="always: provide 1 faith/hope/love")
AQUILLION = made("Aquillion 1", type="Spirit", points=4, cost="SU")
AQUILLION_2 = made("Aquillion 2", type="Spirit", points=7, cost="SUU")
AQUILLION_3 = made("Aquillion 3", type="Spirit", points=11, cost="S")
ULTRA = made(
    "Aquillion ULTRA",
    type="Spirit",
    points=12,
    cost="SU",
    script="in setup: draw 1",
    FellowshipScoreKind="Hope",
    FellowshipScorePoints=15,
)
CONQUERSAUR = made("Conquersaur", type="Hope", points=6, cost="HHU")
GLORIFY = made(
    "Glorify",
    type="Hope",
    points=3,
    cost="H",
    script="when activated: search for 1 hope power",
    AbilityText="ACTION: Fetch a Hope.",
)
MOUSETRO = made("Mousetro 1", type="Faith", points=2, cost="F", VerseReference="James 1:5")
MOUSETRO_2 = made("Mousetro 2", type="Faith", points=5, cost="F", VerseReference="Romans 8:28")
CLOAK = made("Cloak", "Equipment", script="always: gain 2")
FIGURE_POOL = [HOPE, SPIRIT, SPIRIT, FASTING]


def sinnie(name, resistance, **columns):
    return made(name, "Sinnie", points=resistance, **columns)


def activate_thirteen(table):
    table.activate(CONQUERSAUR, pay=[LINK, HOPE, SPIRIT])
    table.activate(AQUILLION_2, pay=[SPIRIT, FASTING, FASTING])
    table.end_turn()


def figure_one(**more):
    group = [CONQUERSAUR, [AQUILLION, AQUILLION_2], ULTRA, GLORIFY]
    return Scenario(group=group, pool=FIGURE_POOL, seeker=LINK, **more)


def test_growing_keeps_equipment_and_removes_affliction():
    table = Scenario(hand=[AQUILLION_2], group=[[AQUILLION, CLOAK]], pool=[SPIRIT, FASTING])
    table.animo(AQUILLION).fellowship_token = 0
    table.play(AQUILLION_2, on=AQUILLION)
    assert (table.group, table.spent) == (["Lv.2 Aquillion"], [])
    assert table.animo(AQUILLION_2).fellowship_token == NOBODY
    table.activate(AQUILLION_2)
    table.end_turn()
    assert table.score == 7 + 2
    assert table.discard == ["Cloak", "Lv.1 Aquillion", "Lv.2 Aquillion"]


def test_stacked_sinnies_add_up_and_count_as_two():
    scornit, fibbitz, third = (
        sinnie(name, points, Consequence="compounding")
        for name, points in (("Scornit", 10), ("Fibbitz", 7), ("Third", 1))
    )
    giant = made("Giant", type="Faith", points=17, cost="F")
    table = Scenario(
        facing=[scornit], opponent=[fibbitz, third], group=[giant], pool=[FAITH], blanks=9
    )
    table.next_turn()
    table.next_turn()
    assert (table.facing, table.resistance) == (["Scornit", "Fibbitz"], 17)
    table.activate(giant)
    table.end_turn()
    assert (table.overcome, table.score, table.facing) == (2, 0, [])


@pytest.mark.parametrize(("printed", "weakened"), [(10, 5), (11, 6)])
def test_reciting_halves_resistance_rounding_up(printed, weakened):
    table = Scenario(
        facing=[sinnie("Skortch", printed, Weakness="Letters")], group=[[MOUSETRO, MOUSETRO_2]]
    )
    table.recite(MOUSETRO_2)
    assert table.resistance == weakened


def test_only_the_top_of_a_stack_is_weakened():
    under, top = sinnie("Under", 10, Weakness="Faith"), sinnie("Top", 7, Weakness="Hope")
    table = Scenario(facing=[under, top], group=[MOUSETRO, GLORIFY])
    with pytest.raises(IllegalMove):
        table.recite(MOUSETRO)
    table.recite(GLORIFY)
    assert table.resistance == 10 + 4


def test_a_sinnie_is_weakened_once_and_a_verse_is_used_once():
    first, second = (sinnie(name, 2, Weakness="Faith") for name in ("First", "Second"))
    other = made("Other", type="Faith", points=9, cost="F", VerseReference="John 3:16")
    group = [MOUSETRO, MOUSETRO, other]
    table = Scenario(facing=[first], opponent=[second], group=group, pool=[FAITH], blanks=9)
    table.recite(MOUSETRO)
    table.next_turn()
    with pytest.raises(IllegalMove):
        table.recite(other)
    table.activate(MOUSETRO)
    table.next_turn()
    assert table.facing == ["Second"]
    with pytest.raises(IllegalMove):
        table.recite(MOUSETRO)
    table.recite(other)


def test_a_spirit_and_any_cost_takes_a_spirit_and_any_other():
    assert Scenario(group=[AQUILLION], pool=[SPIRIT, LOVE]).can_activate(AQUILLION)
    assert not Scenario(group=[AQUILLION], pool=[HOPE, LOVE]).can_activate(AQUILLION)
    assert not Scenario(group=[AQUILLION], pool=[SPIRIT]).can_activate(AQUILLION)


def test_figures_one_and_two_score_thirteen():
    table = figure_one()
    activate_thirteen(table)
    assert table.score == 13
    assert table.discard == ["Lv.1 Aquillion", "Lv.1 Conquersaur", "Lv.2 Aquillion"]


@pytest.mark.parametrize(("answers", "hand"), [([True, HOPE], ["Hope"]), ([False], [])])
def test_an_action_is_optional_and_happens_on_activation(answers, hand):
    table = Scenario(group=[GLORIFY], pool=[HOPE], deck=[LOVE, HOPE])
    table.activate(GLORIFY, answers=answers)
    assert table.hand == hand


@pytest.mark.parametrize("order", [(ULTRA, GLORIFY), (GLORIFY, ULTRA)])
def test_fellowship_replaces_the_points_in_either_order(order):
    table = Scenario(group=order, pool=[HOPE, SPIRIT, LOVE])
    for animo in order:
        pay = [HOPE] if animo is GLORIFY else [SPIRIT, LOVE]
        table.activate(animo, pay=pay, answers=[False] if animo is GLORIFY else [])
    table.end_turn()
    assert table.score == 15 + 3


def test_thirteen_overcomes_eight_and_scores_five():
    table = figure_one(facing=[sinnie("Wingeye", 8)])
    activate_thirteen(table)
    assert (table.score, table.overcome, table.facing) == (5, 1, [])


def test_figure_three_battles_across_turns():
    table = figure_one(facing=[sinnie("Thrasher MEGA", 15)], blanks=5)
    activate_thirteen(table)
    assert (table.score, table.discard, scoring.battling_points(table.game, table.seat)) == (
        0,
        [],
        13,
    )
    table.begin_turn()
    for animo in (ULTRA, GLORIFY):
        table.animo(animo).text_token = 1
    table.seat.refresh()
    with pytest.raises(IllegalMove):
        table.use(ULTRA)
    table.activate(ULTRA, pay=[SPIRIT, SPIRIT])
    table.activate(GLORIFY)
    table.end_turn()
    assert (table.score, table.overcome, table.battling, table.asked) == (16, 1, [], [])
    assert len(table.discard) == 5


@pytest.mark.parametrize(("held", "after"), [(0, 5), (3, 5), (4, 5), (5, 6), (7, 8)])
def test_the_draw_fills_to_five_or_takes_one(held, after):
    table = Scenario(hand=[FAITH] * held, blanks=9)
    table.next_turn()
    assert len(table.hand) == after


@pytest.mark.parametrize(("deck", "result"), [(3, Ending.NONE), (2, Ending.DECK_OUT)])
def test_a_draw_that_cannot_be_completed_loses(deck, result):
    table = Scenario(hand=[FAITH] * 2, blanks=deck)
    table.next_turn()
    assert table.game.ending is result


def test_one_power_a_turn_and_a_full_pool_swaps():
    table = Scenario(hand=[HOPE, LOVE], pool=[FAITH] * 5)
    with pytest.raises(IllegalMove):
        table.play(HOPE)
    table.play(HOPE, on=FAITH)
    assert (table.pool, table.discard) == (["Faith"] * 4 + ["Hope"], ["Faith"])
    with pytest.raises(IllegalMove):
        table.play(LOVE, on=FAITH)


def test_the_small_group_takes_four_level_ones():
    table = Scenario(hand=[AQUILLION_2, ULTRA, GLORIFY], group=[MOUSETRO] * 3)
    with pytest.raises(IllegalMove):
        table.play(AQUILLION_2)
    table.play(ULTRA)
    with pytest.raises(IllegalMove):
        table.play(GLORIFY)


def test_an_ultra_does_not_grow_and_no_level_is_skipped():
    table = Scenario(hand=[AQUILLION_2, AQUILLION_3], group=[ULTRA, AQUILLION])
    for card, on in ((AQUILLION_2, ULTRA), (AQUILLION_3, AQUILLION)):
        with pytest.raises(IllegalMove):
            table.play(card, on=on)


def test_each_step_of_rapid_growth_spends_a_power():
    table = Scenario(hand=[AQUILLION, AQUILLION_2, AQUILLION_3], pool=[SPIRIT], seeker=LINK)
    table.play(AQUILLION)
    with pytest.raises(IllegalMove):
        table.play(AQUILLION_2, on=AQUILLION)
    table.play(AQUILLION_2, on=AQUILLION, pay=LINK)
    table.play(AQUILLION_3, on=AQUILLION_2, pay=SPIRIT)
    assert not table.can_activate(AQUILLION_3)


@pytest.mark.parametrize(
    ("cost", "pool", "seeker", "payable"),
    [
        ("Hx", [], LINK, False),
        ("H-", [PRAYER], None, True),
        ("HHx", [HOPE], None, False),
        ("HHx", [HOPE], LINK, True),
        ("HUx", [HOPE], made("Mae", "Truth Seeker", "Faith"), False),
        ("H", [], made("Bree", "Truth Seeker", "Universal"), False),
        ("U", [], made("Bree", "Truth Seeker", "Universal"), True),
        ("S", [PRAYER], None, False),
        ("FL", [PRAYER], None, False),
        ("UU", [FASTING], None, True),
        ("SU", [FASTING], None, False),
        ("UUU", [FASTING], None, False),
        ("UUx", [FASTING], None, False),
        (
            "WP",
            [made("Wisdom", "Power", "Wisdom"), made("Worship", "Power", "Worship")],
            None,
            True,
        ),
    ],
)
def test_which_powers_pay_which_costs(cost, pool, seeker, payable):
    animo = made("Payer", type="Hope", points=1, cost=cost)
    assert Scenario(group=[animo], pool=pool, seeker=seeker).can_activate(animo) == payable


def test_fasting_pays_two_only_on_one_animo():
    cheap = made("Cheap", type="Universal", points=1, cost="U")
    table = Scenario(group=[cheap, cheap], pool=[FASTING])
    table.activate(cheap)
    assert not table.can_activate(cheap)


def test_discard_and_shuffle_costs_take_powers_from_the_pool():
    animo = made("Burner", type="Faith", points=9, cost="FxU-")
    table = Scenario(group=[animo], pool=[FAITH, HOPE, LOVE])
    table.activate(animo, pay=[FAITH, LOVE])
    assert (table.pool, table.discard, table.deck) == (["Hope"], ["Faith"], ["Love"])


def test_activating_ends_the_setup_phase():
    table = Scenario(hand=[HOPE, BLANK], group=[MOUSETRO], pool=[FAITH])
    table.activate(MOUSETRO)
    assert table.acts == {Act.END_TURN}


def test_one_story_and_one_equipment_of_a_name_a_turn():
    story = made("Tale", "Story", script="when played: shuffle")
    table = Scenario(hand=[story, story, CLOAK, CLOAK], group=[MOUSETRO])
    table.play(story)
    table.play(CLOAK, on=MOUSETRO)
    assert table.acts == {Act.DISCARD, Act.END_TURN}


def test_a_unique_name_is_used_once_a_turn_across_cards():
    one, two = (
        made(name, type="Hope", points=1, script="in setup: draw 1", AbilityText="REAP (1x): Draw.")
        for name in ("One", "Two")
    )
    table = Scenario(group=[one, two], blanks=9)
    table.use(one)
    with pytest.raises(IllegalMove):
        table.use(two)
    table.next_turn()
    table.use(two)


@pytest.mark.parametrize("first", [True, False])
def test_the_first_player_has_no_seeker_ability_or_sinnie_on_turn_one(first):
    seeker = made("Sage", "Truth Seeker", "Hope", script="in setup, cost spend this: draw 1")
    table = Scenario(deck=[sinnie("Imp", 5)], blanks=9, seeker=seeker, turn=0, first=first)
    table.begin_turn()
    assert (Act.USE in table.acts) != first
    assert (Act.CONFRONT in table.acts) != first


@pytest.mark.parametrize("first", [True, False])
def test_an_opponent_who_goes_first_cannot_confront_at_once(first):
    table = Scenario(opponent=[sinnie("Imp", 5)], blanks=9, turn=0, first=first)
    table.begin_turn()
    assert table.facing == []
    table.next_turn()
    assert table.facing == ["Imp"]


def test_one_discard_bonus_a_turn():
    drawer, finder = (
        sinnie("Drawer", 5, DiscardBonus="draw 2"),
        sinnie("F", 5, DiscardBonus="search"),
    )
    table = Scenario(hand=[drawer, finder, finder], deck=[FAITH] * 6 + [sinnie("Prize", 5)])
    table.discard_card(drawer, answers=[True])
    table.discard_card(finder)
    assert table.hand == ["F", "Faith", "Faith"]
    table.next_turn()
    table.discard_card(finder, answers=[True, "Prize"])
    assert "Prize" in table.hand


def test_an_afflicted_fellowship_bonus_is_lost():
    imp = sinnie("Imp", 5, DiscardBonus="affliction")
    friend = made("Friend", type="Hope", points=1, cost="H")
    table = Scenario(hand=[imp], group=[ULTRA, friend], pool=[SPIRIT, SPIRIT, HOPE])
    table.discard_card(imp, answers=[True, None, ULTRA])
    table.activate(friend)
    table.activate(ULTRA)
    table.end_turn()
    assert table.score == 12 + 1


@pytest.mark.parametrize(
    ("name", "before", "won"), [("Imp", 5, True), ("Imp", 4, False), ("Imp MEGA+", 4, True)]
)
def test_six_sinnies_win_and_a_mega_plus_is_two(name, before, won):
    table = Scenario(facing=[sinnie(name, 2)], group=[MOUSETRO], pool=[FAITH], overcome=before)
    table.activate(MOUSETRO)
    table.end_turn()
    assert table.won == won


@pytest.mark.parametrize(("score", "won"), [(74, False), (75, True)])
def test_meeting_the_target_wins(score, won):
    table = Scenario(group=[MOUSETRO], pool=[FAITH], score=score)
    table.activate(MOUSETRO)
    table.end_turn()
    assert table.won == won
