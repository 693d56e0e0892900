"""What the scenarios share: plain cards of the tests' own, and short ways to set a scene.

Every expected result in these scenarios is worked out from the card's text, the rulebook and the
rulings in docs/. If a scenario fails, suspect the script or the engine before the scenario.
"""

import pytest

from deckbuilder.games.animo.cards import card_of
from deckbuilder.games.animo.engine.move import IllegalMove
from tests.games.animo.scenario import (
    BLANK,
    FAITH,
    HOPE,
    LOVE,
    SPIRIT,
    Scenario,
    made,
    printing,
    rival,
)


def covers(*ids):
    """Runs a scenario once for each of these cards, and counts as its script's scenario."""
    return pytest.mark.parametrize("card", ids)


def virtuous(name, type="Universal", level=1, points=2, cost="U", **columns):
    return made(name, type=type, points=points, cost=cost, Level=level, **columns)


def costing(cost, type="Universal"):
    return virtuous("Payer", type, cost=cost)


def friend_of(partner, type="Universal"):
    """Worth 2, or 6 with its fellowship bonus."""
    bonus = {"FellowshipScoreKind": partner, "FellowshipScorePoints": 6}
    return virtuous(f"Friend of {partner}", type, **bonus)


def sinnie(name, resistance, **columns):
    return made(name, "Sinnie", points=resistance, **columns)


# Animo by type and level. Each costs one of any power. A Lv.1 is worth 2.
F1, H1, L1 = virtuous("Fern", "Faith"), virtuous("Hare", "Hope"), virtuous("Lark", "Love")
S1, U1 = virtuous("Seal", "Spirit"), virtuous("Urchin")
F2, F3 = virtuous("Fern", "Faith", 2, 8), virtuous("Fern", "Faith", 3, 9)
S2, S3 = virtuous("Seal", "Spirit", 2, 8), virtuous("Seal", "Spirit", 3, 9)
ULTRA = virtuous("Hare ULTRA", "Hope", points=12)
SINNIE, MEGA = sinnie("Grump", 9), sinnie("Grump MEGA", 15)
STORY = made("Tale", "Story")
GEAR = made("Satchel", "Equipment")
WISDOM = made("Wisdom", "Power", "Wisdom")
"""Pays only the symbols that take any power."""
GIANT = virtuous("Giant", points=30, cost="")
"""Free, and enough for any one Sinnie."""
SPECIAL = made("Vigil", "Special Power", script="always: provide 1 love")

FIRST_LEVEL = [F1, H1, L1, S1, U1]
VIRTUOUS = [*FIRST_LEVEL, ULTRA, F2, F3, S2, S3]
ANIMO = [*VIRTUOUS, SINNIE, MEGA]
"""The rulebook counts Sinnies as Animo."""
STANDARD = [FAITH, HOPE, LOVE, SPIRIT]
ZOO = [*ANIMO, *STANDARD, SPECIAL, STORY, GEAR]
"""One of everything, to see what a search will take."""
A, B, C, D, E, G, J, K = PILE = [made(letter, "Hindrance") for letter in "ABCDEGJK"]
"""Cards that do nothing, to follow through a deck."""

_POWERS = {"faith": FAITH, "hope": HOPE, "love": LOVE, "spirit": SPIRIT, "universal": WISDOM}


def in_order(*cards):
    return [printing(card).name for card in cards]


def names(*cards):
    return sorted(in_order(*cards))


def offered(table, question=-1):
    """The cards that a question offered."""
    return sorted(table.asked[question].options)


def ready(card, *others, wearing=(), spare=(), **zones):
    """The card in the small group with those others, and in the pool just what it costs."""
    pool = [_POWERS[symbol.type] for symbol in card_of(printing(card)).cost]
    return Scenario(group=[[card, *wearing], *others], pool=[*pool, *spare], **zones)


def activated(card, *others, answers=(), **zones):
    table = ready(card, *others, **zones)
    table.activate(card, answers=answers)
    return table


def played(card, *, hand=(), on=None, answers=(), **zones):
    table = Scenario(hand=[card, *hand], **zones)
    table.play(card, on=on, answers=answers)
    return table


def grown(card, below, **rest):
    return played(card, on=below, group=[below], **rest)


def used(card, *others, answers=(), **zones):
    table = Scenario(group=[card, *others], **zones)
    table.use(card, answers=answers)
    return table


def score_of(table, *cards):
    """Activates these Animo, ends the turn, and gives the score."""
    for card in cards:
        table.activate(card)
    table.end_turn()
    return table.score


def refused(move, *cards, **options):
    """Whether the rules forbid a move, as in `assert refused(table.use, card)`."""
    try:
        move(*cards, **options)
    except IllegalMove:
        return True
    return False


def order_is_unknown(table):
    """Whether the deck has been shuffled since any of it was last looked at."""
    return not table.seat.pile.known


def confronted(card, *, sender=None, answers=(), **zones):
    """The second seat, with the zones in `sender`, has just played this Sinnie on the first."""
    own = {**(sender or {})}
    own["hand"] = [card, *own.get("hand", ())]
    table = Scenario(rivals=[rival(**own)], current=1, **zones)
    table.rival.play(card, answers=answers)
    return table


def under(card, *, blanks=30, **rest):
    """The same, and the victim's next turn has begun."""
    table = confronted(card, blanks=blanks, **rest)
    table.next_turn()
    return table


def hindered(card, host, *, answers=(), blanks=30, **zones):
    """The second seat has just attached this Hindrance to the Sinnie that the first faces."""
    table = Scenario(facing=[host], rivals=[rival(hand=[card])], current=1, blanks=blanks, **zones)
    table.rival.play(card, on=host, answers=answers)
    return table


def chooser(table, question=-1):
    return table.asked[question].chooser


def without_blanks(cards):
    return [name for name in cards if name != BLANK.name]
