"""The text that is played, its limits, and the list of what is not."""

import re

import pytest

from deckbuilder.games.animayhem.game import GAME
from deckbuilder.games.animayhem.text.coverage import unplayed
from deckbuilder.games.animayhem.text.powers import power_of
from tests.games.animayhem.helpers import card, deck_of, goldfish, hero, real, real_cards, ring


def final(*cards, draw=()):
    return goldfish(deck_of(*cards, draw=draw), 3, turns="12")["turns"][-1]


@pytest.mark.parametrize(
    ("name", "attack", "defense"),
    [
        ("Personal Training", 4, 4),  # One on each Character.
        ("Clean Livin'", 4, 4),
        ("Combat Training", 3 * 4, 3 * 4),  # Three count, for everyone.
        ("Palace Guard", 2 * 4, 2 * 2 * 4),  # One, and one for the Haven.
        ("Police Reinforcements", 8, 8),  # Each helps one Character.
        ("K-12 Battlesuit", 4 * 3, 4 * 3),  # It raises 2 to 5, and a second adds nothing.
        ("Heavy Gravity Training", 0, 0),  # It needs turns in the Haven, which are not played.
        ("Wrist Lasers", 0, 0),  # Nobody is a Robot.
        ("Juraian Battlesuit", 4, 4),  # Each has the Energy for one.
        ("Pruning Shears", 0, 0),  # Its -2 is the opponent's.
        ("A Goddess' Kiss", 8, 0),  # It has no limit.
    ],
)
def test_what_eight_real_copies_add_to_four_characters(name, attack, defense):
    last = final(*[hero(2, 2, skills="Royalty, Police", energy=3)] * 4, *real(name) * 8)
    assert (last["attack"] - 8, last["defense"] - 8) == (attack, defense)


def test_the_manuals_party_stops_at_attack_15():
    party = real("Akane Tendo", "Ukyo Kuonji", "Princess Sasami", "Shayla-Shayla")
    assert final(*party, *real("Personal Training") * 8)["attack"] == 4 + 3 + 1 + 3 + 4


def test_a_skill_that_does_not_increase_is_given_once():
    assert final(hero(skills="Hunter"), *real("Survival Training") * 3)["skills"] == 3
    assert final(hero(skills="Chi"), *real("Good Deed") * 3)["skills"] == 4


def test_an_items_limit_holds_although_it_is_found_and_not_played():
    charm = card("Item", attack="+1", instructions="Limit 2 charms per Character.")
    places = [each for each in ring(4) if each.kind == "location"]
    assert final(hero(3, 3), *places, *[charm] * 4)["attack"] == 3 + 2


def test_every_real_card_that_speaks_of_a_limit_on_stacking_has_one():
    speaks = re.compile(
        r"cumulative|per Character|^Only 1 .* (on a Character|in play)|in play up to|not increase"
        r"|Only 1 \w+ [\w ]+ (on a Character|at a time)|additional for each",
    )
    cards = [c for c in real_cards() if speaks.search(c.text) and c.kind != "combat"]
    powers = [power_of(each) for each in cards if not each.kind.endswith("disaster")]
    assert len(powers) >= 9
    assert [str(p) for p in powers if not (p.each or p.most or p.new_skills_only)] == []


@pytest.mark.parametrize(
    ("kind", "text", "attack", "played"),
    [
        ("Enhancement", "+2 to Attack.", 2, True),
        ("Enhancement", "+2 to Attack while it snows.", 0, False),
        ("Enhancement", "+2 to Attack. It glows.", 2, False),
        ("Enhancement", "Requires Magic. +2 to Attack.", 0, True),
        ("Enhancement", "+2 Attack against Dragons.", 0, True),
        ("Global Effect", "All Characters gain +2 Attack.", 4, True),
        ("Global Effect", "All of your Characters with the Music skill gain +2 Attack.", 2, True),
        ("Character", "All other Characters in party get +2 Attack.", 1 + 4, True),
    ],
)
def test_a_sentence_is_played_whole_or_listed(kind, text, attack, played):
    stats = {"attack": 1, "defense": 1} if kind == "Character" else {}
    tried = card(kind, instructions=text, **stats)
    report = goldfish(deck_of(hero(1, 1), hero(1, 1, skills="Music"), draw=[tried]), 1)
    assert report["turns"][0]["attack"] == 2 + attack
    assert report["not_played"] == ([] if played else [tried.id])


def test_a_hardsuit_is_better_on_its_owner():
    assert final(*real("Nene Romanova", "Nene's Hardsuit"))["attack"] == 1 + 2
    assert final(*real("Sylvie", "Nene's Hardsuit"))["attack"] == 2 + 1


def test_coverage_accounts_for_every_real_card_with_text():
    data = GAME.coverage(real_cards()).data
    assert {c.id for c in real_cards() if c.text} <= {*data["played"], *data["not_played"]}
    names = ("Kagato", "Leap of Faith", "Rocket Launcher", "Campground", "Turbo Boost", "Dr. Tofu")
    assert all(unplayed(each) for each in real(*names))


def test_a_characters_gift_to_the_party_ends_while_they_are_bonked():
    leader = hero(1, 1, skills="Music", instructions="All other Characters in party get +2 Attack.")
    text = "Unless Magic is present, Bonk 1 random Music Character."
    deck = deck_of(hero(1, 1), leader, *ring(1), card("Minor Disaster", instructions=text))
    assert goldfish(deck, 1)["turns"][0]["attack"] == 1
