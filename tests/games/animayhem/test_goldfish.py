import pickle
import random
from math import comb

import pytest

from deckbuilder.games.animayhem.game import GAME
from deckbuilder.games.animayhem.prospects import prospects
from deckbuilder.model.errors import UserError
from deckbuilder.model.simulation import PlayOptions
from tests.games.animayhem.helpers import card, deck_of, practice_deck, real, real_cards

SIMULATOR = GAME.simulator()


def plan_of(deck, **settings):
    return SIMULATOR.prepare(deck, PlayOptions(settings=settings)).plan


def goldfish(deck, games=20, **settings):
    plan = plan_of(deck, **settings)
    return SIMULATOR.report(plan, 1, games, SIMULATOR.play(plan, 1, range(games))).data


def column(report, name):
    return [turn[name] for turn in report["turns"]]


def test_a_hand_is_seven_of_the_draw_deck():
    deck = practice_deck()
    hand = SIMULATOR.hand(plan_of(deck), 3)
    assert len(hand) == 7
    assert all(hand.count(each) <= deck.count(each, "deck") for each in hand)


def test_one_character_and_one_enhancement_a_turn():
    hero, boost = card("Character", attack=2, defense=1), card("Enhancement", attack="+1")
    report = goldfish(deck_of(hero, *[boost] * 3, draw=[hero] * 2), turns="4")
    assert column(report, "characters") == [2, 3, 3, 3]
    assert column(report, "enhancements") == pytest.approx([1, 2, 3, 3])
    assert column(report, "attack") == pytest.approx([5, 8, 9, 9])


def test_the_hand_refills_to_seven():
    report = goldfish(deck_of(card("Character"), *[card("Enhancement")] * 20), turns="3")
    assert column(report, "cards_seen") == [7, 8, 9]


def test_the_chance_of_one_needed_card_is_that_of_having_drawn_it():
    wings = card("Enhancement", instructions="Gives Flying.")
    cliff = card("Location", requirements="Flying")
    deck = deck_of(card("Character"), cliff, wings, wings, *[card("Enhancement")] * 18)
    (location,) = goldfish(deck, 2000, turns="5")["locations"]
    exact = [1 - comb(18, seen) / comb(20, seen) for seen in range(7, 12)]
    assert location["by_turn"] == pytest.approx(exact, abs=0.035)


def test_two_levels_take_two_turns():
    wings = card("Enhancement", instructions="Gives Flying.")
    places = [card("Location", needs, requirements=needs) for needs in ("Flying x2", "Chi", "Hum")]
    report = goldfish(deck_of(card("Character"), *places, wings, wings), turns="3")
    chances = {each["name"]: each["by_turn"] for each in report["locations"]}
    assert chances == {"Flying x2": [0, 1, 1], "Chi": [0, 0, 0]}
    assert report["unparsed"] == [places[2].id]


def test_a_flash_effect_is_kept_until_it_can_help():
    gust = card("Flash Effect", instructions="Gives Flying.")
    wings = card("Enhancement", instructions="Gives Flying.")
    deck = deck_of(
        card("Character"), card("Location", requirements="Flying x3"), gust, wings, wings
    )
    assert goldfish(deck, turns="2")["locations"][0]["by_turn"] == [0, 1]


def test_with_no_party_a_drawn_character_scavenges():
    haven = card("Haven", instructions="Gives Chi.")
    deck = deck_of(haven, card("Location", requirements="Chi"), draw=[card("Character")])
    assert goldfish(deck, turns="1")["locations"][0]["by_turn"] == [1]


def test_a_batch_splits_exactly():
    plan = plan_of(practice_deck())
    whole = SIMULATOR.play(plan, 5, range(40))
    first, second = (
        SIMULATOR.play(pickle.loads(pickle.dumps(plan)), 5, part)
        for part in (range(15), range(15, 40))
    )
    assert whole == {k: [a + b for a, b in zip(first[k], second[k], strict=True)] for k in whole}


def test_the_log_starts_with_the_hand():
    plan = plan_of(practice_deck())
    draw = SIMULATOR.log(plan, 2, 0)[2]
    assert all(each.name in draw for each in SIMULATOR.hand(plan, 2))


@pytest.mark.parametrize("turns", ["0", "31", "many"])
def test_bad_turns(turns):
    with pytest.raises(UserError, match="turns must be"):
        plan_of(practice_deck(), turns=turns)


@pytest.mark.parametrize("seed", range(8))
def test_a_long_game_opens_just_the_locations_that_the_deck_can_scavenge(seed):
    def some(count, *kinds):
        return random.Random(seed).sample([c for c in real_cards() if c.kind in kinds], count)

    characters = some(8, "character")
    power = some(16, "enhancement", "equipment", "flash-effect", "global-effect")
    fixed = (*characters[:4], *some(1, "haven"), *some(97, "location"))
    deck = deck_of(*fixed, *power, draw=characters[4:])
    report = goldfish(deck, 3, turns="30")
    opened = {each["id"] for each in report["locations"] if each["by_turn"][-1]}
    statuses = ("starting-party", "draw-deck")
    assert opened == {each.location.id for each in prospects(deck) if each.status in statuses}


def test_personal_training_is_not_cumulative():
    party = real("Akane Tendo", "Ukyo Kuonji", "Princess Sasami", "Shayla-Shayla")
    report = goldfish(deck_of(*party, *real("Personal Training") * 8), turns="8")
    assert column(report, "attack") == pytest.approx([12, 13, 14, 15, 15, 15, 15, 15])
