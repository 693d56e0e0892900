"""`match`, `goldfish` and `cards coverage`, as Animo plays them."""

from dataclasses import replace

import pytest

from deckbuilder.analysis.batches import add_totals, run_batch
from deckbuilder.analysis.workers import Workers
from deckbuilder.games.animo.engine import moves
from deckbuilder.games.animo.engine.state import Phase
from deckbuilder.games.animo.plan import plan_of
from deckbuilder.games.animo.practice import practice_set
from deckbuilder.games.animo.runs import Runs
from deckbuilder.games.animo.simulator import AnimoSimulator
from deckbuilder.model.simulation import PlayOptions, Watch
from deckbuilder.services.decks import saved
from tests.games.animo.decks import deck_of, random_deck
from tests.real_data import shared

pytestmark = pytest.mark.simulates
PERCY, TREASHELL = "RLD Percy Starter", "RLD Treashell Starter"


def figures(result):
    assert result.code == 0, result.err
    return {**result.json, "games_per_second": 0}


def test_a_deck_against_itself_wins_half(real_animo):
    data = real_animo(
        "match", PERCY, PERCY, "--games", 300, "--seed", 1, "--jobs", 1, "--json"
    ).json
    # A fair coin strays more than 3.3 standard errors, 9.5 points here, once in a thousand times.
    assert [abs(player["win_rate"] - 0.5) < 0.095 for player in data["players"]] == [True, True]


def test_any_number_of_workers_gives_the_same_match(real_animo):
    words = (
        "match",
        PERCY,
        TREASHELL,
        "CT Draylight Starter",
        "--games",
        12,
        "--seed",
        3,
        "--json",
    )
    assert figures(real_animo(*words, "--jobs", 1)) == figures(real_animo(*words, "--jobs", 2))


def test_a_goldfish_is_the_same_however_it_is_split():
    simulator, cards = AnimoSimulator(), practice_set().printings
    setup = simulator.prepare(random_deck(cards, 1), PlayOptions(against=random_deck(cards, 2)))
    parts = {}
    for games in (range(4, 6), range(1, 4), range(1)):
        add_totals(parts, simulator.play(setup.plan, 1, games))
    assert parts == simulator.play(setup.plan, 1, range(6))
    reports = []
    for workers in (Workers(1), Workers(2, isolated=True)):
        with workers:
            data = run_batch(simulator, setup, 1, 6, workers, Watch()).data
        reports.append({**data, "games_per_second": 0})
    assert reports[0] == reports[1]
    assert data["clock"] == pytest.approx(
        sum(simulator.clocks(setup.plan, 1, range(6))) / 6, abs=0.001
    )


def test_the_order_of_a_deck_file_changes_no_report(real_animo, tmp_path):
    lines = shared("cases/piles/pile-101.txt").read_text().splitlines()
    reports = []
    for order in (lines, lines[::-1]):
        (file := tmp_path / "pile.txt").write_text("\n".join(order))
        assert real_animo("deck", "import", file, "--replace").code == 0
        options = ("--games", 4, "--seed", 1, "--jobs", 1, "--json")
        goldfish = figures(real_animo("goldfish", "pile", *options))
        reports.append((goldfish, figures(real_animo("match", "pile", PERCY, *options))))
    assert reports[0] == reports[1]


def test_a_deck_of_a_thousand_cards_plays():
    cards = [card for card in practice_set().printings if card.kind != "truth-seeker"]
    plan = plan_of(deck_of(*(cards * 20)[:1000]))[0]
    for plans in ([plan], [plan, replace(plan, name="Other")]):
        game = Runs(plans, 1).play(0)
        assert (len(game.seats[0].cards), game.phase) == (1000, Phase.OVER)
        assert max(seat.score for seat in game.seats) > 0


def test_sixteen_copies_of_a_deck_are_played_about_as_well_as_one():
    # They hold the same shares of each card. Only the draws are less even, which costs a little.
    cards = [card for card in practice_set().printings if card.kind != "truth-seeker"]
    plans = [plan_of(deck_of(*cards * copies))[0] for copies in (1, 16)]
    one, sixteen = (sum(AnimoSimulator().clocks(plan, 1, range(200))) for plan in plans)
    assert sixteen < 1.3 * one


def test_a_goldfish_against_a_deck_plays_the_consequences(real_workspace):
    own, other = (saved(real_workspace, name) for name in (PERCY, TREASHELL))
    runs = Runs([AnimoSimulator().prepare(own, PlayOptions(against=other)).plan], 2)
    sizes = {True: set(), False: set()}
    for number in range(12):
        game = runs.deal(number)
        seat = game.seats[0]
        while game.phase is not Phase.OVER:
            moves.make(game, game.players[0].next_move(game))
            unhindered = [each.top.spec.name for each in seat.sinnies if not each.under]
            sizes["Grumproast" in unhindered].add(len(seat.group))
    assert (max(sizes[True]), max(sizes[False])) == (3, 4)


def test_an_illegal_deck_or_an_unknown_card_is_named(real_animo, tmp_path):
    (file := tmp_path / "odd.txt").write_text("1 Levi\n9 Lv.1 Percy\n40 Faith\n2 Lv.3 Nonesuch")
    real_animo("deck", "import", file)
    for command in (("match", "odd", PERCY), ("goldfish", "odd")):
        result = real_animo(*command, "--games", 1, "--jobs", 1)
        assert "Lv.3 Nonesuch" in result.err
        assert "Lv.1 Percy" in result.err
        assert "not legal" in result.err
    result = real_animo("match", PERCY, "Nobody's")
    assert (result.code, "Nobody's" in result.err) == (2, True)


def test_coverage_shows_every_text_played(real_animo):
    assert "Of 248 printings with text: 248 played" in real_animo("cards", "coverage").out
