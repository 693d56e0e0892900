"""Every figure on the rule sheet."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckbuilder.games.janken.battle import ZONE_SPELLS, Placed, barred_spell, resolve
from deckbuilder.games.janken.cards import PRINTINGS, card_of
from deckbuilder.games.janken.contest import Contest
from deckbuilder.model.errors import UserError
from tests.games.janken.helpers import BY_ID, ask

GOD_LIGHT, GREAT_ECLIPSE = "DIVINE DIVINE DIVINE", "DARK VOID ABYSS"
NO_BONUS = {"your_spent": "combo trinity", "opponent_spent": "combo trinity"}


def turn(you="R1 R1 P1", opponent="R1 R1 P1", **values):
    return ask("battle", you=you, opponent=opponent, **values).data


def losses(you, opponent, **values):
    """The HP that you and the opponent lose."""
    data = turn(you, opponent, **values)
    return tuple(data[side]["hp_before"] - data[side]["hp"] for side in ("you", "opponent"))


def one_zone(you, opponent):
    return losses(f"{you} R1 R1", f"{opponent} R1 R1", **NO_BONUS)


@pytest.mark.parametrize("level", [1, 2, 3, 4, 5])
@pytest.mark.parametrize(("winner", "loser"), ["RS", "SP", "PR"])
def test_the_winner_deals_its_level_plus_one(winner, loser, level):
    assert one_zone(f"{winner}{level}", f"{loser}5") == (0, level + 1)
    assert one_zone(f"{loser}5", f"{winner}{level}") == (level + 1, 0)


@pytest.mark.parametrize(
    ("you", "opponent", "lost"),
    [
        ("S5", "S1", (0, 0)),
        *(("DIVINE", f"{element}5", (0, 6)) for element in "RPS"),
        ("DIVINE", "DIVINE", (0, 0)),
        *((unknown, "DIVINE", (0, 1)) for unknown in ("VOID", "ABYSS", "DARK")),
        *(("VOID", f"{element}2", (3, 0)) for element in "RPS"),
        ("VOID", "DARK", (0, 0)),
        # Forge
        ("R3+forge", "S1", (0, 6)),
        ("R3+forge", "P1", (2, 0)),
        ("R3+forge", "R1", (0, 0)),
        ("R1+forge+power", "R5", (0, 5)),
        # Power
        ("R5+power", "R1", (0, 3)),
        ("R5+power", "P1", (2, 0)),
        ("R5+power", "S1", (0, 6)),
        ("R5+power", "R1+power", (0, 0)),
        *(("VOID+power", other, (0, 6)) for other in ("R5", "P5", "S5", "DIVINE", "DARK")),
        ("VOID+power", "DARK+power", (0, 0)),
        # Reflect
        ("R1+reflect", "P4", (1, 5)),
        ("R1+reflect", "P4+forge", (1, 7)),
        ("R1+reflect", "S4", (1, 2)),
        ("R1+reflect", "R4", (1, 0)),
        ("R1+reflect", "DIVINE", (1, 6)),
        ("VOID+reflect", "R1", (1, 6)),
        ("R1+reflect", "P4+reflect", (1, 6)),
    ],
)
def test_one_zone(you, opponent, lost):
    assert one_zone(you, opponent) == lost
    assert one_zone(opponent, you) == lost[::-1]


@pytest.mark.parametrize(("level", "bonus"), [(1, 3), (2, 3), (3, 3), (4, 4), (5, 5)])
@pytest.mark.parametrize("cards", ["R1 R1 R{}", "R1 P1 S{}"])
def test_combo_and_trinity_deal_three_to_five(cards, level, bonus):
    field = cards.format(level)
    assert losses(field, field, opponent_spent="combo trinity") == (0, bonus)


@pytest.mark.parametrize(
    ("you", "opponent", "lost"),
    [
        ("R1 R1 R1", "S1 S1 VOID", (0, 2 + 2 + 2 + 3 + 5)),
        ("R1 P1 S4", "S1 R1 VOID", (0, 2 + 2 + 5 + 4 + 5)),
        ("R1 R1 R1", "S1 S1 R1", (0, 2 + 2 + 3)),
        ("R1 R1 P1", "S1 S1 R1", (0, 2 + 2 + 2)),
        ("R1 R1 DIVINE", "R1 R1 DIVINE", (0, 0)),
        ("R1 P1 VOID", "R1 P1 VOID", (0, 0)),
        # Eclipse
        ("DARK VOID R1", "P5 DIVINE R1", (0, 12)),
        ("DARK ABYSS R1", "P5 P5 DIVINE", (6, 12)),
        ("VOID ABYSS R1", "P1 P1 R1", (4, 0)),
        ("DARK VOID R1", "P1+reflect P1 R1", (6, 7)),
        ("DARK VOID R1", "VOID+power P1 R1", (0, 6)),
        ("DARK VOID R1", "DARK VOID R1", (0, 0)),
        # Great Eclipse
        (GREAT_ECLIPSE, "R5 R5 DIVINE", (0, 21)),
        (GREAT_ECLIPSE, "R5+reflect VOID+power R5", (0, 22)),
        (GREAT_ECLIPSE, "DARK VOID R1", (0, 21)),
        (GREAT_ECLIPSE, GREAT_ECLIPSE, (0, 0)),
        # God Light
        (GOD_LIGHT, "R5 R5 DIVINE", (0, 24)),
        (GOD_LIGHT, "R5+reflect VOID+power R5", (0, 25)),
        (GOD_LIGHT, "DARK VOID R1", (0, 24)),
        (GOD_LIGHT, GREAT_ECLIPSE, (0, 24)),
        (GOD_LIGHT, GOD_LIGHT, (0, 0)),
    ],
)
def test_three_zones(you, opponent, lost):
    assert losses(you, opponent) == lost
    assert losses(opponent, you) == lost[::-1]


@pytest.mark.parametrize("placed", ["DIVINE+forge", "DIVINE+power", "DIVINE+reflect", "DARK+forge"])
def test_spells_that_cannot_go_on_a_card(placed):
    with pytest.raises(UserError, match="cannot go on"):
        one_zone(placed, "R1")


@pytest.mark.parametrize(
    ("cards", "lost"),
    [
        ("R5 P3", (1, 4)),
        ("R4 P3", (1, 3)),
        ("VOID R4", (1 + 5, 2)),
        ("VOID DARK", (1 + 10, 0)),
        ("DIVINE R1", (1, 3 - 5)),
    ],
)
def test_destroy_replaces_the_battle(cards, lost):
    assert losses(GOD_LIGHT, "R1 R1 P1", your_destroy=cards, opponent_hp=40) == lost


@pytest.mark.parametrize(
    ("spell", "before", "next_turn"),
    [("heal", 30, 42), ("heal", 55, 60), ("pray", 30, 27), ("pray", 3, 0), ("heal pray", 2, 11)],
)
def test_heal_and_pray_arrive_next_turn(spell, before, next_turn):
    you = turn(your_spells=spell, your_hp=before)["you"]
    assert (you["hp"], you["hp_next_turn"]) == (before, next_turn)


def test_heal_comes_too_late_for_a_knockout():
    you = turn(opponent=GOD_LIGHT, your_spells="heal", your_hp=24)["you"]
    assert you["hp_next_turn"] == 0


@pytest.mark.parametrize(
    ("dropped", "lost"),
    [("", (5, 10)), ("R1 R2 P5", (5, 0)), ("DIVINE R2 P5", (5, -5)), ("DARK R2 P5", (5, 5))],
)
def test_sacrifice(dropped, lost):
    values = {"your_spells": "sacrifice", "opponent_resist": dropped, "opponent_hp": 40}
    assert losses("R1 R1 P1", "R1 R1 P1", **values) == lost


def test_sacrifice_needs_more_than_five_hp():
    assert turn(your_spells="sacrifice", your_hp=6)["you"]["hp"] == 1
    with pytest.raises(UserError, match="more than 5 HP"):
        turn(your_spells="sacrifice", your_hp=5)


def field(*ids, spell=None):
    spells = [frozenset([spell] if spell else []), frozenset(), frozenset()]
    return tuple(Placed(card_of(BY_ID[id]), cast) for id, cast in zip(ids, spells, strict=True))


IDLE = field("R1", "R1", "P1")


@pytest.mark.parametrize(
    ("cast", "uses"),
    [
        (lambda contest: contest.battle(field("R1", "R1", "P1", spell="Forge"), IDLE), 4),
        (lambda contest: contest.battle(field("R1", "R1", "P1", spell="Power"), IDLE), 2),
        (lambda contest: contest.battle(field("R1", "R1", "P1", spell="Reflect"), IDLE), 2),
        (lambda contest: contest.destroy(0, [IDLE[0].card] * 2), 1),
        (lambda contest: contest.promise(0, "Heal"), 1),
        (lambda contest: contest.promise(0, "Pray"), 1),
        (lambda contest: contest.sacrifice(0), 1),
    ],
)
def test_uses_in_a_game(cast, uses):
    contest = Contest()
    assert contest.health == [60, 60]
    for _ in range(uses):
        cast(contest)
    with pytest.raises(UserError, match="can be used only"):
        cast(contest)


def test_combo_and_trinity_work_twice_each():
    contest = Contest()
    fields = [field("R1", "R1", "R1")] * 3 + [field("R1", "P1", "S1")] * 3
    made = [contest.battle(each, IDLE).formations[0] for each in fields]
    assert made == ["Combo", "Combo", "", "Trinity", "Trinity", ""]


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"you": "R1 R1"}, "three cards"),
        ({"you": "R1+fire R1 R1"}, '"fire" is not'),
        ({"you": "R1+forge+forge R1 R1"}, "twice"),
        ({"your_hp": 61}, "your-hp must be"),
        ({"your_destroy": "R1"}, "2 cards"),
        ({"your_resist": "R1 R1 R1"}, "no Sacrifice"),
        ({"your_spells": "sacrifice", "opponent_resist": "R1"}, "3 cards"),
    ],
)
def test_bad_orders(values, message):
    with pytest.raises(UserError, match=message):
        turn(**values)


PLACED = st.builds(
    Placed, st.sampled_from([*map(card_of, PRINTINGS)]), st.frozensets(st.sampled_from(ZONE_SPELLS))
).filter(lambda placed: not barred_spell(placed))
FIELDS = st.tuples(PLACED, PLACED, PLACED)


@given(FIELDS, FIELDS)
def test_neither_side_is_favoured(ours, theirs):
    forward = resolve((ours, theirs), (set(), set())).effects
    backward = resolve((theirs, ours), (set(), set())).effects
    assert sorted(e[:3] for e in forward) == sorted((1 - e.side, *e[1:3]) for e in backward)
