import random

import pytest

from deckbuilder.games.animayhem.combat import Fighter, condition, damage, fight, fighter_of
from deckbuilder.games.animayhem.combat_cards import Move, read_move
from deckbuilder.model.errors import UserError
from tests.games.animayhem.helpers import ask, card, deck_of, real, real_cards


def fighter(attack, defense):
    return Fighter(attack, defense, defense)


def play(party, disaster, moves=(), **options):
    return fight(party, disaster, moves, random.Random(1), **options)


def test_the_rule_texts_example_leaves_one_health():
    target = fighter(1, 3)
    assert target.health - damage(fighter(5, 5), Move(), target, Move()) == 1


@pytest.mark.parametrize(
    ("health", "state"), [(1, "standing"), (0, "bonked"), (-3, "bonked"), (-4, "killed")]
)
def test_bonking_and_death(health, state):
    assert condition(health) == state


@pytest.mark.parametrize(
    ("move", "answer", "dealt"),
    [
        (Move(attack=2), Move(), 4),
        (Move(), Move(defense=1), 1),
        (Move(), Move(defense=9), 0),
        (Move(), Move(defense=-9), 5),
        (Move(attack_times=2), Move(), 7),
        (Move(), Move(foe_attack=-1), 1),
    ],
)
def test_combat_cards_change_a_blow(move, answer, dealt):
    assert damage(fighter(5, 1), move, fighter(1, 3), answer) == dealt


def test_the_disaster_strikes_first():
    assert play([fighter(99, 3)], fighter(6, 1)) == ("lost", 0, [0])


def test_defense_recharges_and_health_does_not():
    # Each blow of 5 takes 1 of 4 health. The party needs two exchanges, so suffers three blows.
    assert play([fighter(6, 4)], fighter(5, 4)) == ("won", 2, [1])


def test_attacks_do_not_add_up_but_their_damage_does():
    assert play([fighter(3, 9)] * 4, fighter(1, 4)).ending == "stalemate"
    assert play([fighter(5, 9)] * 4, fighter(1, 4))[:2] == ("won", 1)


def test_the_holder_of_an_item_is_attacked():
    assert play([fighter(9, 4)] * 4, fighter(5, 1), holder=2).health == [4, 4, 2, 4]


def test_the_die_wraps_round_the_party():
    # Only the first blow can matter to the last in line: the exchange then hits one of the others.
    party = [card("Character", attack=9, defense=1) for _ in range(4)]
    deck = deck_of(*party, card("Major Disaster", attack=9, defense=1))
    (result,) = ask("combat", deck, fights="6000").data["disasters"]
    first_blow = [2 / 6, 2 / 6, 1 / 6, 1 / 6]
    exact = [chance + (1 - chance) / 3 for chance in first_blow]
    assert [member["killed"] for member in result["party"]] == pytest.approx(exact, abs=0.02)
    assert result["won"] == result["any_killed"] == 1


def test_odds_with_combat_cards():
    # Of two cards the Disaster gets one and the Character the other. With the +4 the Disaster
    # bonks at once. Without it, the same even chance decides who falls in the exchange.
    hero, foe = card("Character", attack=4, defense=4), card("Minor Disaster", attack=4, defense=4)
    deck = deck_of(hero, foe, card("Combat", attack="+4"), card("Combat"))
    (result,) = ask("combat", deck, fights="4000").data["disasters"]
    assert result["won"] == pytest.approx(1 / 4, abs=0.025)
    assert result["any_bonked"] == result["lost"] == pytest.approx(3 / 4, abs=0.025)
    assert result["any_killed"] == 0


@pytest.mark.parametrize(
    ("cells", "move", "whole"),
    [
        ({"attack": "+2", "defense": "-1"}, Move(2, -1), True),
        ({"instructions": "Add 7 to your Attack and 6 to your Defense."}, Move(7, 6), True),
        ({"instructions": "Subtract 7 from your opponent's Attack."}, Move(foe_attack=-7), True),
        ({"instructions": "Add 7 to your Attack. Then sing."}, Move(7), False),
        ({"instructions": "Add 7 to your Attack, per hat."}, Move(), False),
        ({"attack": "+7", "instructions": "Add 7 to your Defense."}, Move(7), False),
        ({"attack": "*", "instructions": "It varies."}, Move(), False),
        ({"attack": "x2"}, Move(attack_times=2), True),
    ],
)
def test_reading_combat_cards(cells, move, whole):
    assert read_move(card("Combat", **cells)) == (move, whole)


def test_text_not_played_is_listed():
    hero = card("Character", attack=1, defense=1, instructions="Health 9.")
    foe = card("Minor Disaster", attack=1, defense=1, instructions="Health 7. It juggles.")
    odd = card("Combat", instructions="Dance.")
    report = ask("combat", deck_of(hero, foe, odd, card("Combat", attack="+1")), fights="5")
    assert report.tables[-1].rows == ((foe.name, "It juggles."), (odd.name, "Dance."))
    assert report.data["disasters"][0]["health"] == 7


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({}, "no combat Disaster"),
        ({"disaster": "Rain"}, "non-combat"),
        ({"disaster": "Hero"}, "not a Disaster"),
        ({"disaster": "Swarm"}, "no fixed Attack"),
        ({"disaster": "Ogre", "party": "Rain"}, "no Character"),
        ({"disaster": "Ogre", "holder": "Rain"}, "not in the party"),
        ({"disaster": "Ogre", "fights": "0"}, "fights must be"),
    ],
)
def test_bad_questions(values, message):
    deck = deck_of(card("Character", "Hero", attack=1, defense=1), card("Minor Disaster", "Rain"))
    swarm = card("Minor Disaster", "Swarm", attack="+2", defense="+3")
    ogre = card("Minor Disaster", "Ogre", attack=1, defense=1)
    with pytest.raises(UserError, match=message):
        ask("combat", deck, [swarm, ogre], **values)


def test_real_fighters():
    assert all(fighter_of(each) for each in real_cards() if each.kind == "character")
    fighters = [fighter_of(each) for each in real("Recoom", "Vegeta", "Bugrom Horde")]
    assert fighters == [Fighter(5, 6, 14), Fighter(8, 9, 9), None]
