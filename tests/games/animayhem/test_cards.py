from collections import Counter

import pytest

from deckbuilder.games.animayhem import labels
from deckbuilder.games.animayhem.cards import bonus, numbers, score
from deckbuilder.games.animayhem.game import GAME
from deckbuilder.model.deck import Entry
from tests.games.animayhem.helpers import card, real, real_cards, row


@pytest.mark.parametrize(
    ("printed", "forms", "own", "added"),
    [
        ("4", (4,), 4, 0),
        ("8/11", (8, 11), 8, 0),
        ("5/-1", (5, -1), 5, 0),
        ("+1", (1,), None, 1),
        ("-2*", (-2,), None, -2),
        ("5*", (5,), 5, 0),
        ("*", (), None, 0),
        ("x2", (), None, 0),
        ("2x", (), None, 0),
        ("", (), None, 0),
    ],
)
def test_printed_stats(printed, forms, own, added):
    made = card("Equipment", attack=printed)
    assert numbers(made.details["attack"]) == forms
    assert (score(made, "attack"), bonus(made, "attack")) == (own, added)


def test_skills_have_levels_and_one_spelling():
    made = card("Character", skills="Ki x4, Music -1, Medical,  Pilot")
    assert made.details["skills"] == {"Chi": 4, "Music": -1, "Medic": 1, "Pilot": 1}


@pytest.mark.parametrize(
    ("text", "skills", "choice"),
    [
        ("It gives the Pilot skill.", {"Pilot": 1}, []),
        ("Gain Magic, Music, and Tech skills.", {"Magic": 1, "Music": 1, "Tech": 1}, []),
        ("Gives Hunter x2 Skill.", {"Hunter": 2}, []),
        ("You may add the Magic or Tech skill.", {}, ["Magic", "Tech"]),
        ("Requires Magic and Tech Skills. Draw a card.", {}, []),
        ("Anyone with the Pilot skill draws a card.", {}, []),
        ("Gives Technique.", {}, []),
    ],
)
def test_text_that_gives_skills(text, skills, choice):
    details = card("Enhancement", instructions=text).details
    assert (details["skills"], details["skill_choice"]) == (skills, choice)


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("Limit 5 per deck.", 5),
        ("Limit three per deck.", 3),
        ("Limit 2 per player.", 2),
        ("Keep up to 4 in Draw deck.", 4),
        ("Limit 1 per turn.", None),
        ("Limit 2 uses.", None),
    ],
)
def test_own_limits(text, limit):
    assert GAME.copy_limit(card("Flash Effect", instructions=text)) == limit


def test_bad_rows_are_faults_and_the_rest_are_read():
    good = row("Item")
    cards = GAME.read_cards([row("Sorcery"), good, {**good, "Name": "Twin"}, {**good, "Name": ""}])
    assert [each.name for each in cards.printings] == [good["Name"]]
    assert "Sorcery" in cards.faults[0]
    assert good["Name"] in cards.faults[2]
    assert "Name is blank" in cards.faults[3]


@pytest.mark.parametrize(
    ("kind", "label", "zone"),
    [
        ("Character", "", "Characters"),
        ("Character", "Deck", "Deck"),
        ("Character", "Items", "Characters"),
        ("Haven", "", "Haven"),
        ("Haven", "deck", "Deck"),
        ("Enhancement", "Characters", "Deck"),
        ("Equipment", "", "Deck"),
        ("Flash Effect", "", "Deck"),
        ("Global Effect", "", "Deck"),
        ("Item", "", "Items"),
        ("Location", "", "Locations"),
        ("Major Disaster", "Deck", "Disasters"),
        ("Minor Disaster", "", "Disasters"),
        ("Combat", "", "Combats"),
    ],
)
def test_zones(kind, label, zone):
    made = card(kind)
    assert GAME.plugin_zone(Entry(made, 1, GAME.zone_for(made, label))) == zone


def test_real_cards_are_all_read():
    cards = real_cards()
    assert len({each.id for each in cards}) == 787
    assert Counter(each.kind for each in cards)["location"] == 97
    assert len({each.version for each in cards if each.name == "Goku"}) == 2
    for each in cards:
        assert GAME.face(each).title == each.name
        assert len(GAME.list_cells(each)) == len(GAME.list_columns)


def test_eighteen_real_cards_state_a_limit():
    assert sum(GAME.copy_limit(each) is not None for each in real_cards()) == 18
    named = real("Water Kettle", "Over the Edge", "Shortcut", "Shen Lon", "Spirit")
    assert [GAME.copy_limit(each) for each in named] == [6, 1, 2, 1, 6]


def test_every_label_names_a_real_card():
    assert {*labels.GENDERS, *labels.VEHICLES} <= {each.name for each in real_cards()}
