"""The computer players, where the right move is a matter of arithmetic or cannot be worse."""

import random
from math import ceil

import pytest

from deckbuilder.games.animo.engine import moves
from deckbuilder.games.animo.engine.chance import seeded
from deckbuilder.games.animo.engine.move import Act
from deckbuilder.games.animo.plan import Plan, plan_of, table_for
from deckbuilder.games.animo.player.default import DefaultPlayer
from deckbuilder.games.animo.player.judge import PARTS, VALUES
from deckbuilder.games.animo.player.network import COLUMNS, UNITS, packed
from deckbuilder.games.animo.player.terms import terms_of
from deckbuilder.games.animo.player.weights import NETWORKS, learnt, shipped_rows
from deckbuilder.games.animo.runs import Runs
from deckbuilder.games.animo.simulator import AnimoSimulator
from tests.games.animo.decks import random_deck
from tests.games.animo.scenario import FAITH, HOPE, Scenario, made, printing, rival
from tests.real_data import animo_printings

SEEKER = made("Seeker", "Truth Seeker", "Faith")
FIVE = made("Five", type="Faith", points=5, cost="F")
SINNIE = made("Sulk", "Sinnie", points=9)


def clocks(*cards, seeker=SEEKER, games=3, policy="default"):
    return list(AnimoSimulator().clocks(Plan(cards, seeker, policy=policy), 1, range(games)))


def seated(table):
    player = DefaultPlayer(table.game, learnt())
    table.game.players = [player] * len(table.game.seats)
    return player


def after_a_turn(table):
    seated(table)
    moves.play_turn(table.game)
    return table


@pytest.mark.parametrize("points", [2, 3, 4, 5, 7, 9, 13, 20, 40])
@pytest.mark.parametrize("cost", ["F", "U", ""])
def test_a_deck_of_one_card_is_played_exactly(points, cost):
    # The Truth Seeker pays for one a turn, and the small group holds four that cost nothing.
    turns = ceil(ceil(77 / points) / (1 if cost else 4))
    card = made("Only", type="Faith", points=points, cost=cost)
    assert clocks(*[card] * 49, games=1) == [min(turns, 30)]


def test_forty_nine_seacurls_win_on_turn_26():
    assert clocks(*[printing("RLD-73")] * 49, seeker=printing("Levi"), games=2) == [26, 26]


def test_a_win_is_found_through_fellowship_and_a_careful_payment():
    # 9 + 4 = 13 needs the Hope kept for Hopeful, and Big left out though it is printed highest.
    friend = made(
        "Friend",
        type="Faith",
        points=2,
        cost="U",
        FellowshipScoreKind="Hope",
        FellowshipScorePoints=9,
    )
    hopeful = made("Hopeful", type="Hope", points=4, cost="H")
    big = made("Big", type="Faith", points=9, cost="UU")
    table = Scenario(group=[big, friend, hopeful], pool=[HOPE, FAITH], score=64, blanks=20)
    assert after_a_turn(table).won


def test_it_never_discards_into_a_deck_out():
    # With two cards left, a hand of three is the smallest that the next draw phase allows.
    table = Scenario(hand=[SINNIE] * 5, deck=[FIVE, FIVE], seeker=SEEKER)
    assert len(after_a_turn(table).hand) >= 3


def test_it_weakens_a_sinnie_when_it_can():
    sinnie = made("Sulk", "Sinnie", points=10, Weakness="Five")
    table = Scenario(group=[FIVE], facing=[sinnie], rivals=[rival()], blanks=20)
    assert seated(table).next_move(table.game).act is Act.RECITE


def test_it_does_not_strengthen_the_sinnie_that_it_faces():
    net = made("Net", "Hindrance", script="always: resist more by 5")
    table = Scenario(hand=[net], facing=[SINNIE], rivals=[rival()], blanks=20)
    assert after_a_turn(table).resistance == 9


def test_it_uses_a_script_that_it_has_never_seen():
    odd = made("Odd Job", "Story", script="when played: score 9; draw 1; lose 1 point")
    table = Scenario(hand=[odd], deck=[FIVE] * 20, seeker=SEEKER)
    assert after_a_turn(table).score >= 8


def rating(units):
    fired = [max(unit, 0) for unit in units]
    return sum(fired[: UNITS // 2]) - sum(fired[UNITS // 2 :])


def test_packed_units_add_up_as_separate_numbers_do():
    chance = random.Random(1)
    for _ in range(200):
        rows = [[chance.randint(-150, 150) for _ in range(UNITS)] for _ in range(8)]
        times = [chance.randint(-12, 12) for _ in rows]
        total = packed([0] * UNITS)
        for row, each in zip(rows, times, strict=True):
            total.add(packed(row), each)
        plain = [sum(t * row[u] for t, row in zip(times, rows, strict=True)) for u in range(UNITS)]
        assert total.rating() == rating(plain)


def test_no_unit_of_the_learnt_networks_overflows_its_bits():
    decks = [plan_of(random_deck(animo_printings().values(), seed))[0] for seed in (1, 2)]
    game, rows = table_for(decks), shipped_rows()
    specs = {spec.number: spec for seat in game.seats for spec in seat.roster.specs}
    player = DefaultPlayer(game, learnt())
    game.players = [player] * 2
    player.mind.judge.record = record = []
    game.deal(seeded(1), 0)
    moves.play_out(game)
    assert len(record) > 50
    for decision in record:
        for option, found in list(zip(decision.options, decision.ratings, strict=True))[1:]:
            units = [0] * UNITS
            for column, value in (divmod(each, VALUES) for each in decision.position + option):
                card, part = divmod(column - COLUMNS, PARTS)
                named = [(str(column), value - VALUES // 2)]
                for name, times in terms_of(specs[card], part) if card >= 0 else named:
                    row = rows.get((NETWORKS[decision.network], name), [0] * UNITS)
                    units = [unit + times * weight for unit, weight in zip(units, row, strict=True)]
            assert found == rating(units)


@pytest.mark.simulates
def test_the_default_player_beats_the_easy_one():
    plan = Plan((FAITH,) * 14 + (FIVE,) * 28 + (SINNIE,) * 7, SEEKER)
    easy = Plan(plan.cards, SEEKER, policy="easy")
    runs = Runs([plan, easy], 1)
    assert sum(runs.play(number, number % 2).winner == 0 for number in range(100)) > 60


@pytest.mark.simulates
def test_the_lookahead_plays_a_match():
    # Whoever goes first scores 20 a turn, and so wins on the second turn whatever anyone does.
    twenty = made("Twenty", type="Faith", points=20, cost="F")
    plan = Plan((twenty,) * 20, SEEKER, target=40, policy="lookahead")
    game = Runs([plan, plan], 1).play(0, 1)
    assert (game.winner, game.seats[1].turns) == (1, 2)
