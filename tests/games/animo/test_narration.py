"""What the log tells, and to whom."""

from deckbuilder.games.animo.narration import story
from deckbuilder.games.animo.practice import practice_set
from tests.games.animo.scenario import HOPE, Scenario, rival

CARDS = {printing.name: printing for printing in reversed(practice_set().printings)}


def test_the_log_gives_points_lasting_text_and_effects_that_came_to_nothing():
    envyper, stunner = CARDS["Envyper"], CARDS["Braggoat MEGA+"]
    lamb, crook = CARDS["Lv.1 Wanderlamb"], CARDS["Shepherd's Crook"]
    table = Scenario(
        hand=[envyper, stunner], group=[[lamb, crook]], pool=[HOPE], rivals=[rival(), rival()]
    )
    table.play(envyper, on=table.sides[1])
    table.play(stunner, on=table.sides[2])
    table.activate(lamb)
    assert story(table.game.log, ["Ann", "Bo", "Cy"], 1) == [
        "  Ann confronts you with Envyper. It takes 11 points to overcome. "
        "It says: The player facing it gains no fellowship bonus.",
        "  Ann confronts Cy with Braggoat MEGA+. It takes 20 points to overcome.",
        "    Braggoat MEGA+ has no effect this time.",
        "  Ann activates Lv.1 Wanderlamb with Hope, for 5 points.",
    ]
