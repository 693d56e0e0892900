"""The most that a deck can score, worked out by hand. The property tests hold games to it too."""

import pytest

from deckbuilder.games.animo.reach import Reach, shortfall
from tests.games.animo.props import F1, F2, F3, S2, virtuous
from tests.games.animo.scenario import FAITH, HOPE, made
from tests.real_data import shared

NO_LIMIT = 999
BASE = [F1, F1, F2, F3, S2, FAITH]
"""Two stacks, topped at best by 9 and 8. The Lv.2 Seal has nothing to grow from."""


def story(steps):
    return made("Tale", "Story", script=f"when played: {steps}")


def gear(script):
    return made("Gear", "Equipment", script=script)


def helper(script):
    return virtuous("Helper", points=1, script=script)


@pytest.mark.parametrize(
    ("more", "most"),
    [
        ([], 17),
        ([virtuous("Dear", cost="H")], 17),
        ([virtuous("Dear", cost="H"), HOPE], 17 + 2),
        ([virtuous("Dear", cost="FF")], 17),
        ([virtuous("Dear", cost="FF"), story("store 1 power")], 17 + 2),
        ([virtuous("Dear", cost="H"), helper("always: provide 1 hope")], 17 + 2 + 1),
        ([virtuous("Dear", cost="H"), gear("always: cost 1 hope less")], 17 + 2),
        ([virtuous("Dear", cost="H"), virtuous("Dear", cost="F", points=5)], 17 + 5),
        ([gear("always: gain 5")], 17 + 5),
        ([helper("always: other animo gain 1")], 17 + 1 + 3),
        ([story("allow a skipped stage")], 17 + 9),
        ([story("move 2 animo from discard to hand")], 17 + 2 * 9),
        ([story("move 2 power from discard to hand")], 17),
        ([made("Imp", "Sinnie", points=5, script="when played: score 5")], 17),
        ([gear("always: save host to hand")], 17 + 9),
        ([helper("when activated: move 1 animo from discard to hand")], NO_LIMIT),
        ([helper("in setup: score 1")], NO_LIMIT),
        ([story("score 1; move this to deck")], NO_LIMIT),
        (
            [virtuous("Lost", level=2, script="from hand: move 1 card from discard to hand")],
            NO_LIMIT,
        ),
    ],
)
def test_the_bound(more, most):
    assert Reach([*BASE, *more]).most_points() == most


def test_it_is_said_only_below_the_truth_seekers_target():
    assert shortfall(BASE, 17) == ""
    assert "at most 17 of the 18 needed. It has 1 Animo with nothing" in shortfall(BASE, 18)
    quick = made("Quick", "Truth Seeker", "Faith", script="always: win at 17 points")
    assert shortfall([*BASE, quick], 77) == ""


@pytest.mark.slow
def test_check_and_the_goldfish_say_that_a_pile_cannot_win(real_animo):
    # Its fourteen Lv.1 that can be paid for are worth 57, and none of them can grow.
    real_animo("deck", "import", shared("cases/piles/pile-106.txt"))
    for command in (["check"], ["goldfish", "--games", 1]):
        result = real_animo(command[0], "pile-106", *command[1:])
        words = " ".join((result.out + result.err).split())
        assert "cannot win on points: its cards can score at most 57 of the 77" in words
