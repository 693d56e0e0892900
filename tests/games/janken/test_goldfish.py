import random
from dataclasses import replace

import pytest

from deckbuilder.games.janken.bout import Bout
from deckbuilder.games.janken.cards import card_of
from deckbuilder.games.janken.game import GAME
from deckbuilder.games.janken.players import POLICIES, RandomPlayer
from deckbuilder.model.simulation import PlayOptions
from tests.games.janken.helpers import BY_ID, STANDARD

SIMULATOR = GAME.simulator()


class Caster(RandomPlayer):
    """Casts one spell on the first turn."""

    casts = True

    def __init__(self, spell):
        self.spell = spell

    def spells(self, view):
        return [self.spell] if view.turn == 1 else []


def match(ours, theirs, player=None):
    decks = [[card_of(BY_ID[id]) for id in deck] for deck in (ours, theirs)]
    return Bout(decks, [player or RandomPlayer(), RandomPlayer()], 7, random.Random(1))


def goldfish(games, **options):
    plan = SIMULATOR.prepare(STANDARD, PlayOptions(**options)).plan
    return SIMULATOR.report(plan, 1, games, SIMULATOR.play(plan, 1, range(games))).data


@pytest.mark.parametrize(
    ("ours", "theirs", "ending", "turns", "health"),
    [
        (["DIVINE"] * 48, ["VOID"] * 48, ("won", "knockout"), 3, [60, 0]),
        (["R1"] * 48, ["R1"] * 48, ("drawn", "time"), 13, [54, 54]),
        (["R1"] * 48, ["R5"] * 48, ("lost", "time"), 13, [50, 54]),
        (["R5"] * 8, ["R1"] * 48, ("lost", "deck_out"), 3, [54, 50]),
    ],
)
def test_endings(ours, theirs, ending, turns, health):
    game = match(ours, theirs)
    assert (game.play(), len(game.turns), game.contest.health) == (ending, turns, health)


def test_pray_brings_a_divine_card_for_three_hp():
    game = match(["R1"] * 47, ["R1"] * 48, Caster("Pray"))
    divine = card_of(BY_ID["DIVINE"])
    game.piles[0].append(divine)
    game.play_turn()
    game.play_turn()
    assert divine not in game.piles[0]
    assert divine in game.hands[0] + [placed.card for placed in game.turns[1].fields[0]]
    assert game.turns[1].effects[0][:3] == (0, -3, "Pray")


def test_destroy_takes_two_enemy_cards_and_no_battle_is_fought():
    game = match(["R1"] * 48, ["P4"] * 48, Caster("Destroy"))
    game.play_turn()
    assert [len(hand) for hand in game.hands] == [7, 5]
    assert game.contest.health == [59, 56]


def test_sacrifice_shuffles_both_hands_back():
    game = match(["R1"] * 7, ["R1"] * 7, Caster("Sacrifice"))
    paper = card_of(BY_ID["P1"])
    for pile in game.piles:
        pile += [paper] * 41
    game.play_turn()
    for hand, pile in zip(game.hands, game.piles, strict=True):
        assert paper in hand
        assert len(hand) + len(pile) == 45


def test_random_play_is_even_and_deals_what_arithmetic_says():
    report = goldfish(1000, policy="random")
    last = report["turns"][-1]
    assert last["won"] == pytest.approx(last["lost"], abs=0.08)
    # A zone: an element (mean damage 54/14) beats 17 of 48 cards, Divine 42 and Unknown 3.
    zone = (42 * 54 / 14 * 17 + 3 * 6 * 42 + 3 * 1 * 3) / 48**2
    assert report["damage_by_source"]["Zone"] / report["mean_turns"] == pytest.approx(
        3 * zone, rel=0.04
    )
    assert sum(report["endings"].values()) == pytest.approx(1)


def test_the_default_policy_beats_random_play():
    report = goldfish(300)
    assert report["win_rate"] > 0.7
    assert len(report["turns"]) == 13
    assert report["settings"] == {"levels": [3, 3, 3, 3, 2], "hand": 7}


@pytest.mark.parametrize("hand", ["3", "4", "20", "48"])
def test_every_hand_size_plays_out(hand):
    assert sum(goldfish(60, settings={"hand": hand})["endings"].values()) == pytest.approx(1)


def test_a_batch_splits_exactly():
    plan = SIMULATOR.prepare(STANDARD, PlayOptions()).plan
    whole, first, second = (SIMULATOR.play(plan, 2, r) for r in (range(30), range(9), range(9, 30)))
    assert whole == {k: [a + b for a, b in zip(first[k], second[k], strict=True)] for k in whole}


def default_games(hand):
    pile = [card_of(card) for card in STANDARD.copies()]
    for seed in range(150):
        players = [POLICIES["default"], POLICIES["random" if seed % 2 else "default"]]
        game = Bout([pile, pile], players, hand, random.Random(seed))
        game.play()
        yield seed, game


@pytest.mark.parametrize("hand", [3, 5, 7])
def test_the_default_player_casts_no_spell_that_must_be_wasted(hand):
    cast = set()
    for seed, game in default_games(hand):
        for turn in game.turns:
            ours = turn.fields[0] if turn.fields else ()
            for placed in ours:
                cast |= placed.spells
                # One needs the zone won, and the other needs it lost.
                assert not (placed.spells & {"Forge", "Power"} and "Reflect" in placed.spells)
            causes = {effect.cause for effect in turn.effects if effect.side == 0}
            if "Pray" in causes and ours:
                assert turn.formations[0] == "God Light"
            if "Sacrifice's cost" in causes:
                assert seed % 2, "the default player would resist it"
    assert cast == {"Forge", "Power", "Reflect"}


def test_the_order_of_a_decks_lines_changes_no_game():
    backwards = replace(STANDARD, entries=STANDARD.entries[::-1])
    plans = [SIMULATOR.prepare(deck, PlayOptions()).plan for deck in (STANDARD, backwards)]
    assert SIMULATOR.log(plans[0], 1, 0) == SIMULATOR.log(plans[1], 1, 0)
