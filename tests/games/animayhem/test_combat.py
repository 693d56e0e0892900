import random

import pytest

from deckbuilder.games.animayhem.play.builds import Outfitter
from deckbuilder.games.animayhem.play.combat import CombatDeck, Fight, Threat, condition, damage
from deckbuilder.games.animayhem.play.party import muster
from deckbuilder.games.animayhem.play.tally import Tally
from deckbuilder.games.animayhem.text.combat_cards import Move, read_move
from deckbuilder.games.animayhem.text.disasters import disaster_of
from deckbuilder.model.errors import UserError
from tests.games.animayhem.helpers import ask, card, deck_of, hero, real


def play(party, attack, defense, holder=None, **cells):
    """The ending, the rounds, and each Character's health."""
    members, chance = muster(party, Outfitter(Tally((), ()))), random.Random(1).random
    if holder is not None:
        members[holder].items.append(members[holder].power)
    foe = card("Minor Disaster", attack=attack, defense=defense, **cells)
    fight = Fight(members, Threat(disaster_of(foe)))
    ending = fight.play(CombatDeck(()).draws(chance), chance)
    return ending, fight.rounds, [member.health for member in members]


def test_the_rule_texts_example_leaves_one_health():
    assert 3 - damage(5, Move(), 3, Move()) == 1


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
    assert damage(5, move, 3, answer) == dealt


def test_the_disaster_strikes_first():
    assert play([hero(99, 3)], 6, 1) == ("lost", 0, [0])


def test_defense_recharges_and_health_does_not():
    # Each blow of 5 takes 1 of 4 health. The party needs two exchanges, so suffers three blows.
    assert play([hero(6, 4)], 5, 4) == ("won", 2, [1])


def test_attacks_do_not_add_up_but_their_damage_does():
    assert play([hero(3, 9)] * 4, 1, 4)[0] == "stalemate"
    assert play([hero(5, 9)] * 4, 1, 4)[:2] == ("won", 1)


def test_the_holder_of_an_item_is_attacked():
    assert play([hero(9, 4)] * 4, 5, 1, holder=2)[2] == [4, 4, 2, 4]


@pytest.mark.parametrize(
    ("text", "lost"),
    [
        ("", 2),
        ("Health 17.", 3),
        ("Attacks affect all Characters at Location.", 4),
        ("Does not get to attack on the combat round it is defeated.", 1),
    ],
)
def test_a_disasters_text(text, lost):
    # Each of its blows takes 1 health, and the party deals 16 in a round.
    assert 10 - sum(play([hero(9, 5)] * 2, 6, 1, instructions=text)[2]) == lost


def test_a_bonus_against_a_category():
    hunter = hero(2, 9, instructions="+2 Attack against Animals.")
    assert play([hunter], 1, 2, categories="Animal")[:2] == ("won", 1)
    assert play([hunter], 1, 2, categories="Robot")[0] == "stalemate"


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
    lone, foe = card("Character", attack=4, defense=4), card("Minor Disaster", attack=4, defense=4)
    deck = deck_of(lone, foe, card("Combat", attack="+4"), card("Combat"))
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
        (
            {"attack": "*", "instructions": "If wet, add 9 to Attack. Otherwise add 7."},
            Move(7),
            False,
        ),
        ({"attack": "x2"}, Move(attack_times=2), True),
    ],
)
def test_reading_combat_cards(cells, move, whole):
    assert read_move(card("Combat", **cells)) == (move, whole)


def test_text_not_played_is_listed():
    foe = card("Minor Disaster", attack=1, defense=1, instructions="Health 7. It juggles.")
    odd = card("Combat", instructions="Dance.")
    report = ask(
        "combat",
        deck_of(hero(instructions="Health 9."), foe, odd, card("Combat", attack="+1")),
        fights="5",
    )
    assert report.tables[-1].rows == ((foe.name, "it juggles"), (odd.name, "dance"))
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
    deck = deck_of(*[hero()] * 4, *real("Recoom", "Vegeta", "Bugrom Horde", "Acid Head"))
    data = ask("combat", deck, fights="1").data
    stats = {d["name"]: (d["attack"], d["defense"], d["health"]) for d in data["disasters"]}
    assert stats == {"Recoom": (5, 6, 14), "Vegeta": (8, 9, 9), "Bugrom Horde": (6, 7, 7)}
    assert data["left_out"] == [real("Acid Head")[0].id]


def test_the_starting_party_lines_up_toughest_first_whatever_the_decks_order():
    weak, tough, foe = hero(1, 1), hero(1, 5), card("Minor Disaster", attack=2, defense=1)
    for party in ((weak, tough), (tough, weak)):
        (result,) = ask("combat", deck_of(*party, foe), fights="1").data["disasters"]
        assert [each["id"] for each in result["party"]] == [tough.id, weak.id]
