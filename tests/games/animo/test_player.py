"""The computer players, where the right move is a matter of arithmetic or cannot be worse."""

import random
from array import array
from math import ceil

import pytest

from deckbuilder.games.animo.engine import moves
from deckbuilder.games.animo.engine.chance import seeded
from deckbuilder.games.animo.engine.move import Act
from deckbuilder.games.animo.plan import Plan, plan_of, table_for
from deckbuilder.games.animo.player.default import DefaultPlayer
from deckbuilder.games.animo.player.network import NETWORKS, STEP, UNITS, blank, packed
from deckbuilder.games.animo.player.sections import OPTION, OPTION_WIDTH, POSITION_WIDTH
from deckbuilder.games.animo.player.tape import Tape
from deckbuilder.games.animo.player.terms import terms_of
from deckbuilder.games.animo.player.weights import RELAY, learnt, shipped_rows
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


def weighted_sum(rows):
    return [sum(times * row[unit] for row, times in rows) for unit in range(UNITS)]


def rating(first, relays):
    """A network's arithmetic, one number at a time."""
    strengths = [max(unit, 0) >> STEP for unit in first]
    second = weighted_sum(list(zip(relays, [*strengths, 1], strict=True)))
    fired = [max(unit, 0) for unit in second]
    return sum(fired[: UNITS // 2]) - sum(fired[UNITS // 2 :])


def test_packed_units_add_up_as_separate_numbers_do():
    chance = random.Random(1)

    def rows(number, largest):
        return [[chance.randint(-largest, largest) for _ in range(UNITS)] for _ in range(number)]

    for _ in range(200):
        inputs = [(row, chance.randint(-12, 12)) for row in rows(8, 150)]
        relays = rows(UNITS + 1, 8)
        first, second = blank(), packed(relays[-1])
        for row, times in inputs:
            first.add(packed(row), times)
        second.add_layer(first, list(map(packed, relays)))
        assert second.rating() == rating(weighted_sum(inputs), relays)


def test_the_tape_accounts_for_every_rating_so_no_unit_overflows_its_bits():
    decks = [plan_of(random_deck(animo_printings().values(), seed))[0] for seed in (1, 2)]
    game, rows = table_for(decks), shipped_rows()
    specs = {spec.number: spec for seat in game.seats for spec in seat.roster.specs}
    player = DefaultPlayer(game, learnt())
    game.players = [player] * 2
    player.mind.judge.tape = tape = Tape()
    game.deal(seeded(1), 0)
    moves.play_out(game)
    mentions = list(zip(*[iter(tape.mentions)] * 3, strict=True))

    def inputs(option):
        position, card = tape.subjects[2 * option :][:2]
        columns = tape.positions[position * POSITION_WIDTH :][:POSITION_WIDTH]
        columns += tape.options[option * OPTION_WIDTH :][:OPTION_WIDTH]
        yield from ((str(at), value) for at, value in enumerate(array("b", columns)) if value)
        for row, each, part in [*mentions, (position, card, OPTION)]:
            yield from terms_of(specs[each], part) if row == position else ()

    assert len(tape.decisions) > 50
    for decision in tape.decisions:
        network, zeros = NETWORKS[decision.network], [0] * UNITS
        relays = [rows.get((network, f"{RELAY}{unit}"), zeros) for unit in range(UNITS + 1)]
        for option, found in enumerate(decision.ratings[1:], decision.first_row):
            first = [(rows.get((network, name), zeros), times) for name, times in inputs(option)]
            assert found == rating(weighted_sum(first), relays)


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


@pytest.mark.simulates
@pytest.mark.parametrize("copies", [1, 8])
def test_it_does_not_stall_against_a_deck_full_of_sinnies(copies):
    # Two Fives overcome one of them, so a win needs a dozen Fives. A stall takes over 40 turns.
    plan = Plan(((FAITH,) * 14 + (FIVE,) * 28 + (SINNIE,) * 22) * copies, SEEKER)
    runs = Runs([plan, plan], 1)
    assert max(runs.play(number).seats[0].turns for number in range(10)) < 25
