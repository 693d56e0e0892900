"""Cards that guard against an opponent's Sinnies, or that give an opponent something."""

from tests.games.animo.props import (
    F1,
    F2,
    F3,
    H1,
    L1,
    MEGA,
    SINNIE,
    SPECIAL,
    STORY,
    WISDOM,
    A,
    B,
    activated,
    chooser,
    confronted,
    covers,
    names,
    offered,
    played,
    ready,
    refused,
    score_of,
    under,
    virtuous,
)
from tests.games.animo.scenario import FAITH, HOPE, LOVE, SPIRIT, Scenario, made, rival

L2 = virtuous("Lark", "Love", 2, 8)
NO_FAITH, HALVER, TRAP = "CT-85", "RLD-91", "RLD-92"
"""Instants: one stops Faith Animo next turn, and two shuffle Animo in, by halves and later."""


@covers("CT-10")
def test_stops_instants_played_meanwhile_and_no_earlier_one(card):
    assert under(NO_FAITH, group=[card, F1], pool=[WISDOM]).can_activate(F1)
    table = under(TRAP, group=[card, F1])
    table.end_turn()
    assert len(table.group) == 2
    table = under(NO_FAITH, group=["Lv.2 Armorino", F1], hand=[card], pool=[WISDOM])
    table.play(card, on="Lv.2 Armorino")
    assert not table.can_activate(F1)


@covers("CT-10")
def test_stops_constants_while_it_battles(card):
    table = ready(card, facing=[["FL-89", "CT-125"]], score=10, blanks=20)
    table.activate(card)
    table.next_turn()
    assert (table.battling, table.score) == (names(card), 10)


@covers("CT-10")
def test_a_silenced_stack_stays_and_cannot_grow_and_a_flipper_resists_seven(card):
    table = Scenario(
        facing=["RLD-98"],
        rivals=[rival(hand=["RLD-98"] * 2)],
        current=1,
        group=["Lv.2 Armorino"],
        hand=[card],
        blanks=9,
    )
    table.rival.play("RLD-98")
    table.next_turn()
    table.play(card, on="Lv.2 Armorino")
    table.rival.next_turn()
    assert table.resistance == 16
    assert refused(table.rival.play, "RLD-98")
    assert confronted("RLD-97", group=[card], score=50).resistance == 7


@covers("CT-33")
def test_stops_only_instants_played_while_it_is_there(card):
    assert len(confronted(HALVER, group=[card, F1]).group) == 2
    assert under(NO_FAITH, group=[card, F1], pool=[WISDOM]).can_activate(F1)
    assert under("FL-89", group=[card], score=5).score == 3
    table = under(NO_FAITH, group=[F1], hand=[card], pool=[WISDOM])
    table.play(card)
    assert not table.can_activate(F1)


@covers("RLD-11")
def test_no_instant_picks_a_love_animo(card):
    table = confronted("FL-94", group=[card, L1, H1], answers=[H1])
    assert offered(table) == names(card, H1)
    assert confronted("RLD-99", group=[["Lv.1 Flo", card], [L1, L2]]).group[1] == L2.name
    assert under("CT-96", group=[card, L1], pool=[WISDOM]).can_activate(L1)


@covers("RLD-11")
def test_it_guards_them_from_the_instant_that_takes_it_away(card):
    assert confronted(HALVER, group=[card, L1, L1, L1]).group == names(L1, L1, L1)


@covers("RLD-11")
def test_blanket_instants_still_reach_them(card):
    assert not under("CT-86", group=[card, L1], pool=[WISDOM]).can_activate(L1)
    table = under(TRAP, group=[L1, card])
    table.end_turn()
    assert table.group == []


@covers("CT-119")
def test_its_faith_host_is_exempt_from_all_sinnie_text(card):
    other = virtuous("Fig", "Faith")
    zones = {"group": [[F1, card], other], "pool": [WISDOM]}
    for attacker in (NO_FAITH, "FL-93", "RLD-93", "CT-96", "FL-94"):
        table = under(attacker, **zones)
        assert (table.can_activate(F1), table.can_activate(other)) == (True, False), attacker
    assert confronted(HALVER, **zones).group == names(F1)
    table = under(TRAP, **zones)
    table.end_turn()
    assert table.group == names(F1)
    assert not under("CT-82", group=[[H1, card]], pool=[WISDOM]).can_activate(H1)


@covers("CT-119")
def test_a_hindrance_still_reaches_its_host(card):
    table = Scenario(facing=[[SINNIE, "CT-125"]], group=[[F1, F2, F3, card]], pool=[WISDOM])
    assert (score_of(table, F3), table.overcome) == (0, 0)


@covers("CT-119")
def test_no_instant_removes_or_bars_power_cards_whoever_carries_it(card):
    zones = {"group": [[H1, card]], "pool": [SPECIAL, LOVE]}
    assert all(len(confronted(each, **zones).pool) == 2 for each in ("RLD-83", "FL-92"))
    assert confronted("CT-83", hand=[FAITH], **zones).hand == names(FAITH)
    table = under("FL-81", **zones, seeker="CT-132")
    assert sorted(table.ways_to_pay(H1)) == [["Love"], ["Vigil"]]
    under("FL-77", hand=[LOVE], **zones).play(LOVE)
    assert under("FL-79", **zones).ways_to_pay(H1) == [["Love"]], "that is a Constant"


@covers("CT-119")
def test_nor_does_an_opponents_story(card):
    raid = made("Raid", "Story", script="when played: an opponent must discard 1 power from pool")
    for worn, left in (([card], names(FAITH)), ([], [])):
        assert played(raid, rivals=[rival(group=[[H1, *worn]], pool=[FAITH])]).rival.pool == left


@covers("CT-106")
def test_sends_a_hindrance_to_its_owners_discard_pile(card):
    table = played(card, facing=[[SINNIE, "CT-124", A]], rivals=[rival()], answers=[0, "CT-124"])
    assert (table.resistance, table.rival.discard) == (9, names("CT-124"))
    assert table.discard == names(card)


@covers("CT-106")
def test_ignoring_the_ability_spares_hindrances_and_instants(card):
    table = played(card, facing=[["FL-78", "CT-124"]], overcome=1, answers=[1])
    assert table.resistance == 5 + 5
    table = under(NO_FAITH, hand=[card], group=[F1], pool=[WISDOM])
    table.play(card)
    assert not table.can_activate(F1)


@covers("CT-113")
def test_it_resolves_before_the_sinnies_text(card):
    table = played(card, deck=[F1], rivals=[rival(hand=["RLD-100"])])
    table.rival.next_turn()
    table.rival.play("RLD-100", answers=[F1])
    assert (table.hand, table.discard) == ([], names(card, F1))


@covers("CT-113")
def test_it_answers_a_sinnie_that_comes_in_the_turn_that_it_was_played(card):
    table = played(card, hand=["CT-90"], deck=[F1], rivals=[rival(discard=[SINNIE])])
    table.play("CT-90", answers=[F1])
    assert (table.facing, table.hand, table.lasting) == (names(SINNIE), names(F1), [])


@covers("FL-46")
def test_it_searches_after_the_sinnies_action(card):
    table = confronted("RLD-100", group=[card], hand=[A], deck=[F1], answers=[True, F1])
    assert (table.hand, table.discard) == (names(F1), names(A))


@covers("FL-35", "FL-100")
def test_bars_every_opponent_and_stacking_but_no_hindrance(card):
    rivals = [rival(hand=["CT-88", A]), rival(hand=["CT-88"])]
    zones = {"facing": [["CT-88", "CT-124"]], "rivals": rivals, "blanks": 20}
    table = played(card, **zones) if card == "FL-100" else activated(card, **zones, answers=[True])
    for side in table.sides[1:]:
        side.next_turn()
        assert refused(side.play, "CT-88", on=table)
    table.rival.next_turn()
    table.rival.play("CT-88", on=table)
    table = played(card, **zones) if card == "FL-100" else activated(card, **zones, answers=[True])
    table.rival.next_turn()
    table.rival.play(A, on="CT-88")


@covers("CT-44")
def test_one_opponent_may_fetch_a_power_too(card):
    rivals = [rival(deck=[HOPE]), rival(deck=[HOPE, FAITH, SPECIAL])]
    table = ready(card, deck=[SPIRIT], rivals=rivals)
    _, second, third = table.sides
    table.activate(card, answers=[True, SPIRIT, third, True, FAITH])
    assert (chooser(table, 2), chooser(table), offered(table)) == (table, third, names(HOPE, FAITH))
    assert (second.pool, third.pool) == ([], names(FAITH))
    table = activated(card, deck=[SPIRIT], rivals=rivals, answers=[True, None])
    assert [side.pool for side in table.sides[1:]] == [[], []]


@covers("RLD-75")
def test_every_player_may_recycle_a_story_in_turn_order(card):
    rivals = [rival(discard=[STORY, F1], blanks=0) for _ in range(3)]
    table = activated(
        card, discard=[STORY], rivals=rivals, answers=[True, None, STORY, None, STORY]
    )
    assert [asked.chooser for asked in table.asked[1:]] == table.sides
    assert [side.deck for side in table.sides] == [[], names(STORY), [], names(STORY)]


@covers("RLD-114")
def test_the_gift_goes_to_one_opponent_past_any_sinnie(card):
    table = Scenario(hand=[card], deck=[A, B], score=9, rivals=[rival(), rival(facing=[SINNIE])])
    table.play(card, answers=[1, table.sides[2], A, B])
    assert ([side.score for side in table.sides], table.hand) == ([5, 0, 4], names(A, B))
    assert table.sides[2].resistance == 9


@covers("RLD-114")
def test_the_gift_can_win_the_recipient_the_game(card):
    assert played(card, deck=[A], score=2, rivals=[rival(score=75)], answers=[A]).rival.won


@covers("RLD-43")
def test_a_sinnie_sent_back_takes_its_hindrances_and_is_not_overcome(card):
    table = Scenario(facing=[[SINNIE, A]], hand=[card, B], group=["CT-45"], rivals=[rival()])
    table.play(B, on=SINNIE)
    table.play(card, on="CT-45")
    assert (table.hand, table.rival.hand, table.overcome) == (names(B), names(SINNIE, A), 0)


@covers("FL-101")
def test_a_mega_from_the_deck_confronts_a_chosen_opponent_with_its_instant(card):
    rivals = [rival(), rival(group=[F1], pool=[WISDOM]), rival(facing=[SINNIE])]
    table = Scenario(hand=[card], deck=["FL-93", SINNIE], rivals=rivals)
    victim = table.sides[2]
    table.play(card, answers=["FL-93", victim])
    assert (len(offered(table)), victim.facing) == (2, names("FL-93"))
    victim.next_turn()
    assert not victim.can_activate(F1)


@covers("FL-101")
def test_its_confronting_obeys_every_bar(card):
    scenes = [
        {"rivals": [rival(group=["CT-34"])]},
        {"rivals": [rival(facing=[SINNIE])]},
        {"rivals": [rival()], "facing": ["RLD-88"]},
        {"rivals": [rival()], "turn": 1},
    ]
    for scene in scenes:
        assert played(card, deck=[MEGA], **scene).deck == names(MEGA)


@covers("FL-101")
def test_a_mega_sent_back_is_shuffled_in_with_its_hindrances(card):
    table = played(card, facing=[["FL-96", "RLD-124"]], rivals=[rival(blanks=0)])
    assert (sorted(table.rival.deck), table.overcome) == (names("FL-96", "RLD-124"), 0)
