import pytest

from deckbuilder.games.animayhem.game import GAME
from tests.games.animayhem.helpers import card, deck_of, practice_deck, real_cards

CLASSIC = {"party": 4, "haven": 1, "locations": 7, "power": 20, "items": 12, "combats": 0}
FIFTH = {"party": 4, "haven": 1, "locations": 5, "power": 20, "items": 8, "combats": 21}
KINDS = {
    "party": "Character",
    "haven": "Haven",
    "locations": "Location",
    "power": "Enhancement",
    "items": "Item",
    "combats": "Combat",
}


def many(kind, count, **cells):
    return [card(kind, **cells) for _ in range(count)]


def problems(format, counts, split, draw=(), extra=()):
    """`split` counts combat majors, non-combat majors, combat minors and non-combat minors."""
    cards = [each for part, count in counts.items() for each in many(KINDS[part], count)]
    cards += many("Major Disaster", split[0], attack=5) + many("Major Disaster", split[1])
    cards += many("Minor Disaster", split[2], defense=3) + many("Minor Disaster", split[3])
    deck = deck_of(*cards, *extra, draw=draw, format=format)
    verdict = GAME.check(deck)
    assert GAME.is_legal(deck) == verdict.legal
    return [finding.rule for finding in verdict.problems]


@pytest.mark.parametrize(
    ("changes", "split", "expected"),
    [
        ({}, (5, 5, 5, 5), []),
        ({"party": 3}, (5, 5, 5, 5), ["characters"]),
        ({"party": 5}, (5, 5, 5, 5), ["characters"]),
        ({"haven": 0}, (5, 5, 5, 5), ["haven"]),
        ({"haven": 2}, (5, 5, 5, 5), ["haven"]),
        ({"locations": 9}, (5, 5, 5, 5), ["locations"]),
        ({"power": 19}, (5, 5, 5, 4), ["draw"]),
        ({"power": 22}, (6, 5, 6, 5), []),
        ({}, (6, 5, 5, 5), ["disasters"]),
        ({}, (6, 5, 5, 4), ["disaster-split"]),
        ({"items": 11}, (5, 5, 5, 5), ["items"]),
        ({"items": 13}, (5, 5, 5, 5), ["items"]),
        ({"combats": 3}, (5, 5, 5, 5), []),
    ],
)
def test_classic(changes, split, expected):
    assert problems("classic", CLASSIC | changes, split) == expected


@pytest.mark.parametrize(
    ("kind", "count", "expected"),
    [("Character", 4, []), ("Character", 5, ["extra-characters"]), ("Haven", 1, ["haven"])],
)
def test_classic_draw_deck(kind, count, expected):
    counts = CLASSIC | {"power": 20 - count}
    assert problems("classic", counts, (5, 5, 5, 5), draw=many(kind, count)) == expected


# Five Locations and 20 Power cards want 2 * 5 + 20 // 3 = 16 Disasters: 8 combat and 6 major.
@pytest.mark.parametrize(
    ("changes", "split", "expected"),
    [
        ({}, (3, 3, 5, 5), []),
        ({}, (16, 0, 0, 0), []),
        ({}, (3, 3, 4, 6), ["disaster-split"]),
        ({}, (3, 2, 5, 6), ["disaster-split"]),
        ({"power": 21}, (3, 3, 5, 5), ["disasters"]),
        ({"power": 0}, (10, 0, 0, 0), []),
        ({"locations": 4, "items": 6}, (14, 0, 0, 0), ["locations"]),
        ({"items": 7}, (3, 3, 5, 5), ["items"]),
        ({"combats": 20}, (3, 3, 5, 5), ["combat"]),
        ({"party": 5}, (3, 3, 5, 5), ["characters"]),
        ({"haven": 0}, (3, 3, 5, 5), ["haven"]),
    ],
)
def test_fifth_edition(changes, split, expected):
    assert problems("fifth-edition", FIFTH | changes, split) == expected


def test_extra_characters_and_havens_are_power_cards_in_fifth_edition():
    draw = many("Character", 6) + many("Haven", 2)
    assert problems("fifth-edition", FIFTH | {"power": 12}, (3, 3, 5, 5), draw=draw) == []


def over_limit(format, *cards):
    verdict = GAME.check(deck_of(*cards, format=format))
    return [finding.cards for finding in verdict.problems if finding.rule == "copies"]


@pytest.mark.parametrize(
    ("format", "kind", "text", "most"),
    [
        ("classic", "Item", "Limit 2 per deck.", 2),
        ("fifth-edition", "Item", "Limit 2 per deck.", 2),
        ("fifth-edition", "Enhancement", "Limit 6 per deck.", 6),
        ("fifth-edition", "Combat", "", 3),
        ("fifth-edition", "Character", "", 1),
        ("fifth-edition", "Haven", "", 1),
        ("fifth-edition", "Location", "", 1),
    ],
)
def test_copy_limits(format, kind, text, most):
    made = card(kind, "Thing", instructions=text)
    assert over_limit(format, *[made] * most) == []
    assert over_limit(format, *[made] * (most + 1)) == [("Thing",)]


def test_classic_has_no_limit_of_its_own():
    assert over_limit("classic", *[card("Character")] * 9) == []


def test_names_that_differ_in_a_parenthesis_share_a_limit():
    sea, land = (card("Major Disaster", f"Crab ({where})") for where in ("sea", "land"))
    assert over_limit("fifth-edition", sea, sea, land) == []
    assert over_limit("fifth-edition", sea, sea, land, land) == [("Crab (sea)", "Crab (land)")]
    cat, plain = card("Character", "Mo (cat)"), card("Character", "Mo")
    assert over_limit("fifth-edition", cat, plain) == []
    assert over_limit("fifth-edition", cat, cat, plain) == [("Mo (cat)", "Mo")]


def test_one_of_each_real_goku_is_allowed():
    assert over_limit("fifth-edition", *(c for c in real_cards() if c.name == "Goku")) == []


def test_a_location_out_of_reach_is_advice():
    deck = deck_of(card("Character", skills="Pilot"), card("Location", "Lab", requirements="Tech"))
    (advice,) = GAME.check(deck).advice
    assert (advice.rule, advice.cards) == ("cannot-scavenge", ("Lab",))


def test_the_practice_deck_is_legal():
    verdict = GAME.check(practice_deck())
    assert (verdict.problems, verdict.advice) == ((), ())
