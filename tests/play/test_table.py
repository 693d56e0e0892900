"""Games at the table, without the screen."""

import random
from dataclasses import replace

import pytest

from deckbuilder.games.animo.runs import Runs
from deckbuilder.games.animo.table.position import plans_of
from deckbuilder.model.playtest import PERSON
from deckbuilder.model.simulation import Watch
from deckbuilder.services import decks
from deckbuilder.services.play import reciting, table
from importers import bible
from tests.play.tables import (
    GRUDGEON,
    HUGGLEHOG,
    LAMB,
    TABITHA,
    WORKERS,
    choose,
    deck_of,
    let_computer_play,
    on_the_engine,
    practice_decks,
    secret_names,
    short_decks,
)


def cards_of(sitting, title, seat=-1):
    zones = (zone for row in sitting.view.seats[seat].rows for zone in row)
    return next((zone.cards for zone in zones if zone.title == title), ())


@pytest.mark.simulates
def test_following_the_default_player_gives_the_first_game_of_the_match(workspace):
    sitting = table.deal(workspace, short_decks(workspace, 2), ["default"], seed=3, first=0)
    deal = replace(sitting.game.deal, seats=(sitting.seats[1],) * 2)
    playtest, moves = workspace.game.dealer().playtest(deal), []
    while (view := playtest.view(moves, None)).chooser is not None:
        moves.append(playtest.choose(moves, "default"))
    game = Runs(plans_of(deal), 3).play(0)
    assert view.winner == game.winner
    assert [seat.gauges[0].value for seat in view.seats] == [s.score for s in game.seats[::-1]]


@pytest.mark.simulates
def test_people_at_one_keyboard_see_only_their_own_on_the_real_cards(real_workspace):
    chance, chosen = random.Random(0), decks.all_decks(real_workspace)
    sitting = table.deal(real_workspace, chosen, [PERSON] * 3, seed=0)
    while not sitting.over and len(sitting.moves) < 70:
        if sitting.changing_hands:
            assert not sitting.view.options
            assert not any(zone.hand for s in sitting.view.seats for r in s.rows for zone in r)
            sitting.take_keyboard()
        view = sitting.view
        assert len({str(option) for option in view.options}) == len(view.options)
        shown = [c.printing.name for s in view.seats for r in s.rows for z in r for c in z.cards]
        words = " ".join([*shown, *view.log, view.prompt, *map(str, view.options)])
        game = on_the_engine(sitting.game.deal, sitting.moves)
        assert not [name for name in secret_names(game, sitting.viewer) if name in words]
        sitting.make(chance.choice(view.options).move)


def test_a_card_says_why_it_cannot_be_played(workspace):
    counts = {TABITHA: 1, "DEMO-36": 1, "DEMO-50": 1, GRUDGEON: 1, "DEMO-5": 1, "DEMO-52": 1}
    sitting = table.deal(workspace, [deck_of(workspace, counts)], seed=1)
    assert {card.printing.name: card.refusal for card in cards_of(sitting, "Hand")} == {
        "Lv.1 Anchorse": "",
        "Lv.2 Wanderlamb": (
            "It cannot be played: it grows from a Lv.1 Wanderlamb in your small group."
        ),
        "Shepherd's Crook": "It cannot be played: you have no Animo to attach it to.",
        "Tangled Net": "It cannot be played: no Sinnie is in play to attach it to.",
        "Grudgeon": "It cannot be played: whoever goes first cannot confront on their first turn.",
    }
    choose(sitting, "Play Lv.1 Anchorse")
    (anchorse,) = cards_of(sitting, "Group")
    assert anchorse.refusal.endswith("it costs Faith and Faith, and you can spend Tabitha.")


@pytest.mark.parametrize(("said", "resistance"), [(True, "4"), (False, "8")])
def test_a_verse_is_tried_once_whether_or_not_it_is_remembered(workspace, said, resistance):
    ours, theirs = deck_of(workspace, {HUGGLEHOG: 20}), deck_of(workspace, {GRUDGEON: 20}, "Rival")
    sitting = table.deal(workspace, [ours, theirs], [PERSON], first=0)
    for start in ("Play", "End", "Confront", "End"):
        sitting.take_keyboard()
        choose(sitting, start)
    sitting.take_keyboard()
    (option,) = (option for option in sitting.view.options if option.recital)
    assert option.recital.reference == "Romans 12:10"
    sitting.make(option.move if said else option.recital.failed)
    assert cards_of(sitting, "Facing")[0].figures == resistance
    assert not any(option.recital for option in sitting.view.options)


@pytest.mark.skipif(not bible.installed(), reason="needs the verses extra")
@pytest.mark.parametrize(
    ("typed", "share"),
    [
        ("the LORD is my sheperd i shall lack nothing", 1),
        ("The Lord is my shepherd; I shall not want.", 6 / 8),
        ("nothing lack shall I shepherd my is Lord", 1 / 8),
        ("???", 0),
    ],
)
def test_a_typed_verse_is_checked_kindly(typed, share):
    """Psalm 23:1 has eight words there: Yahweh is my shepherd: I shall lack nothing."""
    assert reciting.check("Psalm 23:1", typed).share == share


@pytest.mark.skipif(not bible.installed(), reason="needs the verses extra")
@pytest.mark.parametrize(
    ("typed", "enough"),
    [
        ("In this world you will have trouble. But take heart! I have overcome the world.", True),
        ("I have overcome the world", False),
        ("For God so loved the world that he gave his one and only Son, that you may live", False),
    ],
)
def test_the_half_of_a_verse_that_a_card_has_is_enough(typed, enough):
    assert reciting.check("John 16:33", typed).enough == enough


def test_ending_the_turn_warns_of_a_deck_that_is_too_short(workspace):
    """Two of the seven cards are left. A hand of three draws two, and a hand of two draws three."""
    sitting = table.deal(workspace, [deck_of(workspace, {GRUDGEON: 7})])
    for ending in ["End the turn"] * 3 + ["End the turn and run out of cards"]:
        assert str(sitting.view.options[-1]) == ending
        choose(sitting, "Discard")


def test_undo_takes_back_the_computers_answer_too(workspace):
    sitting = table.deal(workspace, practice_decks(workspace, 2), ["easy"], seed=1, first=0)
    before = sitting.view
    assert not sitting.can_undo
    choose(sitting, "End the turn")
    after = sitting.view
    assert any(move.seat == 1 for move in sitting.moves)
    sitting.undo()
    assert sitting.view == before
    sitting.redo()
    assert (sitting.view, sitting.can_redo) == (after, False)


@pytest.mark.simulates
def test_hints_win_a_race_and_the_review_finds_a_turn_thrown_away(workspace):
    """Each scores 30 a turn toward 60, so whoever starts wins unless they skip a turn."""
    ours = deck_of(workspace, {TABITHA: 1, LAMB: 40}, worth=30)
    sitting = table.deal(workspace, [ours, ours], ["default"], first=0)
    while not sitting.over:
        hint = sitting.think(WORKERS)
        assert hint in [option.move for option in sitting.view.options]
        sitting.make(hint)
        let_computer_play(sitting)
    assert sitting.view.prompt == "You won on turn 2, with 60 points!"

    sitting = sitting.branch(0)
    for start in ("Play", "Activate", "End", "Play", "End"):
        choose(sitting, start)
    assert sitting.view.winner == 1
    (lesson,) = sitting.lessons(WORKERS, Watch())
    assert (lesson.turn, lesson.played, lesson.loss) == (2, "End the turn", 1)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (("--solo",), "Name your own deck"),
        (("Practice Meadow", "--seed", 1), "--against"),
        (("Practice Meadow", "--against", "Practice Meadow", "--policy", "best"), "or person"),
        (("Practice Meadow", *("--against", "Practice Meadow") * 4), "4 seats"),
        (("Practice Meadow", "--solo", "--first", 3), "no seat 3"),
        (("Practice Meadow", "--solo"), "needs a terminal"),
    ],
)
def test_bad_commands(animo, words, message):
    result = animo("play", *words)
    assert result.code == 2
    assert message in result.err
