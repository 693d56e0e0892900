from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import comb

import pytest

from deckbuilder.games.janken.game import GAME
from deckbuilder.model.deck import Entry
from deckbuilder.model.errors import UserError
from tests.games.janken.helpers import BY_ID, STANDARD, ask, deck_of


def chances(deck=None, **values):
    hands = ask("hands", deck, **values).data["hands"]
    return {hand["name"]: Fraction(hand["fraction"]) for hand in hands}


def test_the_48_cards():
    cards = STANDARD.copies()
    kinds = {"rock": 14, "paper": 14, "scissors": 14, "divine": 3, "unknown": 3}
    assert Counter(card.kind for card in cards) == kinds
    levels = Counter((card.kind, card.details["level"]) for card in cards)
    assert [levels["paper", level] for level in range(1, 6)] == [3, 3, 3, 3, 2]
    assert levels["divine", 5] == levels["unknown", 0] == 3
    assert {card.name for card in cards if card.kind == "unknown"} == {"VOID", "ABYSS", "DARK"}
    assert GAME.check(STANDARD).legal


@pytest.mark.parametrize(
    ("changes", "fix"),
    [
        ({"R1": -1}, "Add 1 Lv.1 Rock."),
        ({"DIVINE": 1}, "Remove 1 Divine."),
        ({"VOID": -1, "DARK": 1}, "Add 1 VOID. Remove 1 DARK."),
        ({"R1": -1, "R5": 1}, "Add 1 Lv.1 Rock. Remove 1 Lv.5 Rock."),
    ],
)
def test_any_other_composition_is_a_problem(changes, fix):
    deck = STANDARD.plus(Entry(BY_ID[id], count, "main") for id, count in changes.items())
    (problem,) = GAME.check(deck).problems
    assert problem.rule == "composition"
    assert problem.message.endswith(fix)


def test_chances_in_seven_cards():
    hands = comb(48, 7)
    no_combo = sum(
        comb(14, r) * comb(14, p) * comb(14, s) * comb(6, 7 - r - p - s)
        for r in range(3)
        for p in range(3)
        for s in range(3)
    )
    assert chances() == {
        "Combo": 1 - Fraction(no_combo, hands),
        "Trinity": 1 - Fraction(3 * comb(34, 7) - 3 * comb(20, 7), hands),
        "Eclipse": Fraction(comb(47, 6) - comb(45, 6), hands),
        "Great Eclipse": Fraction(comb(45, 4), hands),
        "God Light": Fraction(comb(45, 4), hands),
    }


def test_chances_agree_with_counting_every_hand():
    deck = deck_of({"R1": 4, "P2": 3, "S3": 1, "DIVINE": 3, "VOID": 1, "ABYSS": 1, "DARK": 1})
    hands = [Counter(hand) for hand in combinations([card.id for card in deck.copies()], 5)]
    holds = {
        "Combo": lambda h: h["R1"] >= 3 or h["P2"] >= 3,
        "Trinity": lambda h: h["R1"] and h["P2"] and h["S3"],
        "Eclipse": lambda h: h["DARK"] and (h["VOID"] or h["ABYSS"]),
        "Great Eclipse": lambda h: h["DARK"] and h["VOID"] and h["ABYSS"],
        "God Light": lambda h: h["DIVINE"] == 3,
    }
    counted = {name: len([*filter(test, hands)]) for name, test in holds.items()}
    assert chances(deck, hand=5) == {n: Fraction(c, len(hands)) for n, c in counted.items()}


def test_settings_change_the_pile_and_are_printed():
    pile = GAME.draw_pile(STANDARD, {"hand": "5", "levels": "10,1,1,1,1"})
    assert (pile.hand_size, len(pile.cards)) == (5, 48)
    assert sum(card.details["level"] == 1 for card in pile.cards) == 30
    assert "hand=5" in pile.notes[0]
    assert "levels=10,1,1,1,1" in pile.notes[0]


@pytest.mark.parametrize(
    "settings",
    [{"hand": "2"}, {"hand": "x"}, {"levels": "3,3,3,3,3"}, {"levels": "7,7"}, {"levels": ""}],
)
def test_bad_settings(settings):
    with pytest.raises(UserError, match=f"{next(iter(settings))} must be"):
        GAME.draw_pile(STANDARD, settings)
