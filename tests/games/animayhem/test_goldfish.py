"""Whole games, on maps small enough that the result is arithmetic."""

import pickle
import random
from dataclasses import replace
from math import comb

import pytest

from deckbuilder.analysis.batches import add_totals
from deckbuilder.games.animayhem.play.goldfish import Goldfish
from deckbuilder.games.animayhem.play.table import Table, kit_of
from deckbuilder.games.animayhem.prospects import prospects
from deckbuilder.model.errors import UserError
from tests.games.animayhem.helpers import (
    SIMULATOR,
    card,
    column,
    deck_of,
    goldfish,
    hero,
    log_of,
    plan_of,
    practice_deck,
    real_cards,
    ring,
)


def foe(attack, defense, movement=0, kind="Minor", name="Foe", **cells):
    stats = {"attack": attack, "defense": defense, "movement": movement}
    return card(f"{kind} Disaster", name, **stats, **cells)


def turns_to(report):
    return report["most"]["turn"], report["all"]["turn"]


def set_up(deck, *under):
    """A game in which these Disasters, and no others, lie under the Location next to the Haven."""
    table = Table(kit_of(plan_of(deck.plus(deck_of(*under).counted))), 1, 0, [])
    found = [each for site in table.sites for each in site.disasters]
    for site in table.sites:
        site.disasters.clear()
    table.sites[0].disasters += sorted(found, key=lambda each: -under.index(each.card))
    game = Goldfish(table)
    game.play()
    return game


def turn_of(game, words):
    at = next(at for at, line in enumerate(game.table.log) if words in line)
    return sum(line.startswith("Turn") for line in game.table.log[:at])


# Cards


def test_the_log_starts_with_the_hand():
    deck = practice_deck()
    hand = SIMULATOR.hand(plan_of(deck), 3)
    assert len(hand) == 7
    assert all(hand.count(each) <= deck.count(each, "deck") for each in hand)
    draw = next(line for line in SIMULATOR.log(plan_of(deck), 3, 0) if "Draw" in line)
    assert all(each.name in draw for each in hand)


def test_one_character_and_one_enhancement_a_turn():
    extra, boost = hero(2, 1), card("Enhancement", attack="+1")
    report = goldfish(deck_of(extra, *[boost] * 3, draw=[extra] * 2), turns="4")
    assert column(report, "characters") == [2, 3, 3, 3]
    assert column(report, "enhancements") == [1, 2, 3, 3]
    assert column(report, "attack") == [5, 8, 9, 9]
    assert (report["all"], report["clock"]) == (None, None)


def test_the_hand_refills_to_seven():
    report = goldfish(deck_of(hero(), *[card("Enhancement")] * 20), turns="3")
    assert column(report, "cards_seen") == [7, 8, 9]


def test_the_chance_of_one_needed_card_is_that_of_having_drawn_it():
    wings = card("Enhancement", instructions="Gives Flying.")
    cliff = card("Location", requirements="Flying")
    deck = deck_of(hero(), cliff, wings, wings, *[card("Enhancement")] * 18)
    (location,) = goldfish(deck, 1000, turns="3")["locations"]
    exact = [1 - comb(18, seen) / comb(20, seen) for seen in range(7, 10)]
    assert location["by_turn"] == pytest.approx(exact, abs=0.045)


def test_a_party_that_is_stuck_digs_for_the_skill():
    # It sees seven cards a turn, so the one card in 21 comes on turn 1, 2 or 3 alike.
    wings = card("Enhancement", instructions="Gives Flying.")
    deck = deck_of(hero(), *ring(1, "Flying"), wings, *[card("Enhancement")] * 20)
    by_turn = goldfish(deck, 600)["all"]["by_turn"]
    assert by_turn[:3] == pytest.approx([1 / 3, 2 / 3, 1], abs=0.06)


def test_two_levels_take_two_turns():
    wings = card("Enhancement", instructions="Gives Flying.")
    places = [card("Location", needs, requirements=needs) for needs in ("Flying x2", "Chi", "Hum")]
    report = goldfish(deck_of(hero(), *places, wings, wings), turns="3")
    chances = {each["name"]: each["by_turn"] for each in report["locations"]}
    assert chances == {"Flying x2": [0, 1, 1], "Chi": [0, 0, 0]}
    assert report["unparsed"] == [places[2].id]


@pytest.mark.parametrize(
    ("giver", "held"),
    [
        (card("Flash Effect", instructions="Gives Flying."), 1),
        (card("Global Effect", instructions="Gives Flying. 2 uses."), 2),
        (card("Haven", instructions="1 Character may add the Flying or Chi skill."), 3),
    ],
)
def test_a_skill_that_is_lent_lasts_as_the_card_says(giver, held):
    assert goldfish(deck_of(hero(), *ring(3, "Flying"), giver))["items_held"] == held


def test_a_character_with_a_skill_at_minus_one_stays_out():
    deck = deck_of(hero(skills="Music"), hero(skills="Music -1"), *ring(1, "Music"))
    assert goldfish(deck)["clock"] == 1


# The map


def test_one_location_a_turn_and_one_item_under_each():
    report = goldfish(deck_of(hero(), *ring(7), *[card("Item")] * 5))
    assert (report["items"], report["most"]["items"], *turns_to(report)) == (7, 4, 4, 7)
    assert report["all"]["turn_ci95"] == report["clock_ci95"] == [7, 7]


@pytest.mark.parametrize(
    ("movements", "more", "clock"),
    [
        ((3, 3), [], 2),
        ((3, 2), [], 1 + (1 + 1 + 2) / 3),
        ((3, 1), [], 1 + (1 + 2 + 3) / 3),
        ((1, 1), [card("Equipment", movement=3, instructions="Carries 2 Characters.")], 2),
        ((1, 1), [card("Equipment", movement=3, instructions="Carries 1 Character.")], 3),
    ],
)
def test_a_group_moves_as_its_slowest_member_or_its_vehicle(movements, more, clock):
    # Two of seven Locations can be scavenged. The second is 1, 2 or 3 steps from the first.
    party = [hero(movement=each) for each in movements]
    plan = plan_of(deck_of(*party, *ring(2), *ring(5, "Magic"), *more))
    logs = [SIMULATOR.log(plan, 1, game) for game in range(150)]
    last = [max(at for at, line in enumerate(log) if "takes" in line) for log in logs]
    turns = [
        sum(x.startswith("Turn") for x in log[:at]) for log, at in zip(logs, last, strict=True)
    ]
    assert sum(turns) / len(turns) == pytest.approx(clock, abs=0.15)


def test_the_location_that_nobody_can_scavenge_is_named():
    vault = ring(1, "Magic")
    report = goldfish(deck_of(hero(), *ring(2), *vault))
    assert (report["most"]["turn"], report["all"]["rate"], report["clock"]) == (2, 0, 30)
    assert report["stopped_by"] == {"location": vault[0].id, "disaster": None}
    assert report["endings"]["locked"] == 1


def test_an_item_opens_another_location():
    lamp = card("Item", instructions="Gives Magic.")
    places = [card("Location", requirements=needs) for needs in ("Tech", "Magic")]
    assert turns_to(goldfish(deck_of(hero(), *places, lamp, lamp))) == (2, 2)


# Disasters


def test_two_disasters_lie_under_each_location():
    report = goldfish(deck_of(hero(9, 9), *ring(3), *[foe(1, 1)] * 10))
    assert (report["disasters"][0]["met"], report["clock"]) == (6, 3)


def test_a_bonked_character_misses_a_turn_and_returns_to_the_haven():
    trap = card("Minor Disaster", instructions="Unless Magic is present, Bonk 1 random Character.")
    report = goldfish(deck_of(hero(), *ring(1), trap), turns="3")
    assert (column(report, "characters"), report["clock"]) == ([0, 0, 1], 3)
    assert (report["stopped_by"]["disaster"], report["disasters"][0]["bonked"]) == (trap.id, 1)


def test_a_killed_party_is_wiped_out():
    report = goldfish(deck_of(hero(1, 2), *ring(1), foe(8, 9)))
    assert (report["endings"]["wiped_out"], report["disasters"][0]["killed"]) == (1, 1)


def test_wounds_last_until_a_bonk():
    # Each fight is two blows of 1, of 5 health. The fifth blow opens the third fight, and after
    # the bonk the guard, which cannot move, costs two more.
    deck = deck_of(hero(9, 5), *ring(2), *[foe(6, 1)] * 3)
    log = log_of(deck)
    assert [line[-1] for line in log if "Foe deals" in line] == list("4321043")
    assert goldfish(deck)["items_held"] == 2


def test_a_bonk_drops_the_items_where_it_happens():
    trap = card("Minor Disaster", instructions="Unless Magic is present, Bonk 1 random Character.")
    # With a trap under each: bonk on turn 1, an Item on 3, a bonk on 4, and both Items on 6.
    deck = deck_of(hero(movement=2), *ring(2), trap, trap)
    assert goldfish(deck)["clock"] == 6
    assert sum("Left under" in line for line in log_of(deck)) == 1


def test_running_costs_one_more_attack_and_a_minor_disaster_brings_the_item_back():
    game = set_up(deck_of(hero(1, 5), *ring(7)), foe(6, 9, 4))
    assert sum("Foe deals 1" in line for line in game.table.log) == 2
    # Two moves of 4 take it round a ring of 7, and the party then goes back for the Item.
    assert [turn_of(game, words) for words in ("Run to", "picks up", "dies")] == [1, 1, 2]
    assert game.held == 7


def test_a_major_disaster_keeps_each_item_that_it_carries_round():
    game = set_up(deck_of(hero(1, 5), *ring(1), *ring(2, "Magic")), foe(0, 9, 2, "Major"))
    assert turn_of(game, "and keeps") == 2
    assert game.ending() == "stolen"


def test_a_disaster_that_is_caught_gives_up_its_item():
    # The hero can hurt it only with the club, which is drawn on turn 2.
    club = card("Equipment", "Club", attack="+20")
    table = Table(kit_of(plan_of(deck_of(hero(1, 5, 3), *ring(7), club, foe(0, 9, 1)))), 1, 0, [])
    table.pile, (held_back,) = [], table.pile
    draw = table.draw
    table.draw = lambda: (table.turn == 2 and table.pile.append(held_back), draw())
    game = Goldfish(table)
    game.play()
    assert (turn_of(game, "Run to"), turn_of(game, "From Foe"), game.held) == (1, 2, 7)


@pytest.mark.parametrize(
    ("text", "clock"),
    [
        ("All Characters are unable to do anything for 2 turns.", 2 + 3),
        ("Group cannot move for 2 turns.", 2 + 2),
        ("If Tech is present, group cannot move for 1 turn.", 2 + 1),
        ("If Magic is present, group cannot move for 1 turn.", 2),
        ("Characters without Tech are unable to move for 4 turns.", 2),
        ("Unless Tech is present, Kill 1 random Character.", 2),
        ("It rains frogs.", 2),
    ],
)
def test_non_combat_disasters(text, clock):
    assert set_up(deck_of(hero(), *ring(2)), card("Minor Disaster", instructions=text)).all == clock


def test_a_non_combat_disaster_with_movement_roams_and_takes_no_item():
    wind = card("Minor Disaster", movement=3, instructions="Group cannot move for 1 turn.")
    log = set_up(deck_of(hero(), *ring(3)), wind).table.log
    # A move of 3 on a ring of 3 lands on the party again, turn after turn.
    assert sum("cannot move" in line for line in log) == 1 + 30
    assert not any("picks up" in line for line in log)


def test_disasters_weaken_for_a_time_and_destroy_cards():
    gloom = "Duration: 2 turns. Reduce Attack and Defense of all Characters in play by 1."
    moths = "Discard all Clothing Equipment and Enhancement cards in play."
    coat = card("Equipment", attack="+2", categories="Clothing")
    disasters = [card("Minor Disaster", instructions=text) for text in (gloom, moths)]
    game = set_up(deck_of(hero(5, 5), *ring(4), coat), *disasters)
    assert [attack for _, _, _, _, attack, _, _ in game.figures] == [4, 4, 5, 5]


@pytest.mark.parametrize(
    ("help", "wins"),
    [
        (card("Equipment", attack="+3", uses=2), 2),
        (card("Flash Effect", attack="+3"), 1),
        (card("Flash Effect", attack="+3", energy=2), 0),
    ],
)
def test_weapons_and_flash_effects_run_out(help, wins):
    # Only with the bonus can the hero, who has no Energy, hurt a Foe at all.
    log = log_of(deck_of(hero(3, 5), *ring(2), *[foe(0, 3)] * 4, help))
    assert sum("is defeated" in line for line in log) == wins


# Batches


def test_a_batch_splits_exactly():
    plan, totals = plan_of(practice_deck()), {}
    for part in (range(15, 40), range(15)):
        kit_of.cache_clear()
        add_totals(totals, SIMULATOR.play(pickle.loads(pickle.dumps(plan)), 5, part))
    assert totals == SIMULATOR.play(plan, 5, range(40))


def test_the_order_of_a_decks_lines_changes_no_game():
    deck = practice_deck()
    assert goldfish(replace(deck, entries=deck.entries[::-1])) == goldfish(deck)


@pytest.mark.parametrize("turns", ["0", "31", "many"])
def test_bad_turns(turns):
    with pytest.raises(UserError, match="turns must be"):
        plan_of(practice_deck(), turns=turns)


def sampler(seed):
    chance = random.Random(seed)
    return lambda count, *kinds: chance.sample([c for c in real_cards() if c.kind in kinds], count)


@pytest.mark.parametrize("seed", range(8))
def test_a_game_opens_the_starting_partys_locations_and_none_that_the_deck_cannot(seed):
    some = sampler(seed)
    characters = some(8, "character")
    power = some(16, "enhancement", "equipment", "flash-effect", "global-effect")
    fixed = (*characters[:4], *some(1, "haven"), *some(97, "location"))
    deck = deck_of(*fixed, *power, draw=characters[4:])
    opened = {
        each["id"] for each in goldfish(deck, 3, turns="30")["locations"] if each["by_turn"][-1]
    }

    def with_status(*statuses):
        return {p.location.id for p in prospects(deck, examples=False) if p.status in statuses}

    assert with_status("starting-party") <= opened <= with_status("starting-party", "draw-deck")


@pytest.mark.parametrize("seed", range(12))
def test_no_item_is_made_or_lost_on_real_cards(seed):
    some = sampler(seed)
    power = some(30, "enhancement", "equipment", "flash-effect", "global-effect")
    places = (
        *some(9, "location"),
        *some(12, "item"),
        *some(18, "major-disaster", "minor-disaster"),
    )
    deck = deck_of(
        *some(4, "character"), *power, *places, *some(9, "combat"), draw=some(4, "character")
    )
    plan = plan_of(deck)
    for number in range(8):
        game = Goldfish(table := Table(kit_of(plan), seed, number))
        game.play()
        carried = sum(threat.item is not None for threat in table.threats)
        buried = sum(len(site.items) for site in table.sites)
        assert game.held + carried + buried + table.stolen == plan.items
