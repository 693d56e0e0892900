"""Whole games that go the same way whatever the shuffle, worked out by hand."""

import pytest

from deckbuilder.games.animo.simulator import AnimoSimulator
from deckbuilder.model.errors import UserError
from deckbuilder.model.simulation import PlayOptions
from tests.games.animo.decks import deck_of
from tests.games.animo.scenario import BLANK, FAITH, made

SEEKER = made("Seeker", "Truth Seeker", "Faith")
TEN = made("Ten", type="Faith", points=10, cost="F")


def report(deck, games=3, **options):
    simulator = AnimoSimulator()
    plan = simulator.prepare(deck, PlayOptions(**options)).plan
    return simulator.report(plan, 1, games, simulator.play(plan, 1, range(games)))


def curve(data, key):
    return [turn[key] for turn in data["turns"]]


def test_one_activation_a_turn_wins_on_turn_eight():
    # The Truth Seeker is the only power: 10 points a turn, and 77 takes eight turns.
    data = report(deck_of(SEEKER, *[TEN] * 50)).data
    assert (data["clock"], data["clock_ci95"], data["win_rate"]) == (8, [8, 8], 1)
    assert curve(data, "score") == [10, 20, 30, 40, 50, 60, 70, 80]
    assert curve(data, "power") == [1] * 8
    assert curve(data, "won") == [0] * 7 + [1]
    assert (data["no_score_rate"], data["unspent_power"], data["losses"]) == (0, 0, [])
    assert data["cards"][0]["activated_by"] == [1] * 8


def test_the_format_and_the_truth_seeker_set_the_target():
    assert report(deck_of(SEEKER, *[TEN] * 50, format="casual")).data["clock"] == 6
    quick = made("Quick", "Truth Seeker", "Faith", script="always: win at 25 points")
    data = report(deck_of(quick, *[TEN] * 50)).data
    assert (data["target"], data["clock"]) == (25, 3)


def test_free_animo_are_limited_by_the_small_group():
    # Four activations a turn at 5 points each: 20, 40, 60, 80.
    data = report(deck_of(SEEKER, *[made("Free", type="Hope", points=5)] * 50)).data
    assert curve(data, "score") == [20, 40, 60, 80]
    assert data["unspent_power"] == 1


def test_a_five_card_deck_is_one_turn_and_a_deck_out():
    # Two powers, with the Truth Seeker's, pay for two of the four Animo. Then nothing can be drawn.
    data = report(deck_of(SEEKER, FAITH, *[TEN] * 4)).data
    assert (data["clock"], data["win_rate"], data["deck_out_rate"]) == (30, 0, 1)
    assert data["turns"][0]["cards_seen"] == 5
    assert (curve(data, "power"), curve(data, "score")) == ([2], [20])
    assert data["losses"] == [
        {
            "reason": "deck-out",
            "share": 1,
            "mean_score": 20,
            "stuck_on": {"sinnie": 0, "power": 1, "animo": 0},
        }
    ]


@pytest.mark.parametrize("policy", ["default", "lookahead"])
def test_rapid_growth_is_paid_for_when_it_wins(policy):
    # The whole deck is the first hand: one power grows, the other activates, and the Cloak adds 2.
    cards = (
        made("Seed 1", type="Faith", points=1, cost="F"),
        made("Seed 2", type="Faith", points=75, cost="F"),
        made("Cloak", "Equipment", script="always: gain 2"),
    )
    data = report(deck_of(SEEKER, FAITH, BLANK, *cards), policy=policy).data
    assert (data["clock"], curve(data, "score")) == (1, [77])


def test_powers_alone_fill_the_pool_and_never_score():
    data = report(deck_of(SEEKER, *[FAITH] * 59)).data
    assert curve(data, "power")[:7] == [2, 3, 4, 5, 6, 6, 6]
    assert (data["clock"], data["no_score_rate"]) == (30, 1)


def test_a_game_not_won_by_turn_thirty_counts_as_thirty():
    data = report(deck_of(SEEKER, *[made("Tiny", type="Faith", points=1, cost="F")] * 200)).data
    assert (data["clock"], data["deck_out_rate"], curve(data, "score")[-1]) == (30, 0, 30)
    assert [loss["reason"] for loss in data["losses"]] == ["turn-limit"]


@pytest.mark.parametrize(("resistance", "clock", "by_sinnies"), [(4, 7, 1), (15, 13, 1)])
def test_against_a_deck_of_sinnies(resistance, clock, by_sinnies):
    # Turn 1 is free. Then each Sinnie takes one turn of 10 points, or two, and the sixth wins.
    sinnies = deck_of(*[made("Imp", "Sinnie", points=resistance)] * 20)
    found = report(deck_of(SEEKER, *[TEN] * 90), against=sinnies)
    assert (found.data["clock"], found.data["sinnie_win_rate"]) == (clock, by_sinnies)
    assert curve(found.data, "score")[-1] == 10 + 6 * (-resistance % 10)


def test_the_interval_and_the_curves_cover_finished_games():
    # The one Animo wins on the turn that it is drawn, so the turn varies with the shuffle.
    simulator = AnimoSimulator()
    deck = deck_of(SEEKER, made("Ace", type="Faith", points=77, cost="F"), *[BLANK] * 40)
    clocks = simulator.clocks(simulator.prepare(deck, PlayOptions()).plan, 1, range(2))
    assert clocks[0] != clocks[1]
    data = report(deck, games=2).data
    mean, error = sum(clocks) / 2, abs(clocks[0] - clocks[1]) / 2
    assert data["clock"] == mean
    assert data["clock_ci95"][1] == pytest.approx(min(mean + 1.96 * error, 30), abs=0.001)
    assert data["turns"][min(clocks)]["score"] >= 77 / 2


def test_unscripted_text_is_listed_and_the_card_still_plays():
    wordy = made("Wordy", type="Faith", points=10, cost="F", AbilityText="ACTION: Cheer.")
    found = report(deck_of(SEEKER, *[wordy] * 50))
    assert (found.data["not_played"], found.data["clock"]) == ([wordy.id], 8)
    assert "Lv.1 Wordy" in found.notes[0]


def test_the_first_of_two_truth_seekers_is_used():
    other = made("Other", "Truth Seeker", "Hope")
    setup = AnimoSimulator().prepare(deck_of(SEEKER, other, TEN), PlayOptions())
    assert (setup.plan.seeker, setup.plan.cards) == (SEEKER, (TEN,))
    assert "The first, Seeker, is played" in setup.notes[0]


@pytest.mark.parametrize(
    ("cards", "options", "message"),
    [
        ([SEEKER], {}, "no cards to draw"),
        ([TEN] * 1001, {}, "1,000 can be played"),
        ([TEN], {"seeker": TEN}, "not a Truth Seeker"),
        ([TEN], {"policy": "best"}, "default, lookahead or easy"),
        ([TEN], {"settings": {"hand": "7"}}, 'no setting "hand"'),
    ],
)
def test_what_cannot_be_played_is_refused(cards, options, message):
    with pytest.raises(UserError, match=message):
        AnimoSimulator().prepare(deck_of(*cards), PlayOptions(**options))
