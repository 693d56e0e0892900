import pytest

from deckbuilder.games import load_game
from deckbuilder.model.deck import Deck, Entry
from tests.real_data import animo_printings, shared

GAME = load_game("animo")
PRACTICE = {p.name: p for p in GAME.practice_set().printings} | {
    p.id: p for p in GAME.practice_set().printings
}


def deck(counts, size=50, cards=PRACTICE):
    """The cards, filled up to a size with Faith."""
    filler = Entry(PRACTICE["Faith"], size - sum(counts.values()), "main")
    entries = [Entry(cards.get(key) or PRACTICE[key], n, "main") for key, n in counts.items()]
    return Deck("Test", "tournament").plus([*entries, filler])


def rules(findings):
    return [(finding.rule, set(finding.cards)) for finding in findings]


def gaps(verdict):
    return rules(finding for finding in verdict.advice if finding.rule.endswith("-gap"))


def test_a_deck_that_is_nearly_all_powers_is_told_that_it_cannot_win():
    verdict = GAME.check(deck({"Tabitha": 1, "Lv.1 Pebblit": 1}))
    assert (verdict.legal, rules(verdict.advice)) == (True, [("cannot-win", set())])


@pytest.mark.parametrize(("size", "fix"), [(49, "add 1"), (50, ""), (60, ""), (62, "remove 2")])
def test_size_counts_the_truth_seeker(size, fix):
    verdict = GAME.check(deck({"Tabitha": 1}, size))
    assert [p.message.split(": ")[-1] for p in verdict.problems] == [f"{fix}."] * bool(fix)


def test_every_problem_is_reported_at_once():
    counts = {"Tabitha": 1, "Barnaby": 1, "DEMO-1": 2, "DEMO-4": 2, "Quiet Hour": 4}
    counts |= {"Pebblit ULTRA": 2, "Dawnling ULTRA": 2, "Grudgeon MEGA": 3, "Braggoat MEGA+": 1}
    assert rules(GAME.check(deck(counts, 40)).problems) == [
        ("size", set()),
        ("truth-seeker", {"Tabitha", "Barnaby"}),
        ("copies", {"Lv.1 Pebblit"}),
        ("copies", {"Quiet Hour"}),
        ("sinnie", {"Grudgeon MEGA"}),
        ("ultra", {"Pebblit ULTRA", "Dawnling ULTRA"}),
        ("mega", {"Grudgeon MEGA", "Braggoat MEGA+"}),
    ]


def test_levels_and_ranks_are_different_names():
    names = ("Lv.1 Pebblit", "Lv.2 Pebblit", "Lv.3 Pebblit", "Pebblit ULTRA")
    counts = dict.fromkeys(names, 3) | {"Tabitha": 1, "Grudgeon": 1, "Grudgeon MEGA": 1}
    assert GAME.check(deck(counts)).legal


def test_the_maybeboard_counts_toward_nothing():
    extra = deck({"Tabitha": 1}, 60).plus([Entry(PRACTICE["Barnaby"], 9, "maybe")])
    assert (GAME.check(extra).legal, extra.size) == (True, 60)


@pytest.mark.parametrize(
    ("counts", "broken"),
    [
        ({"CT-88": 3, "RLD-98": 3}, []),
        ({"CT-88": 4}, ["sinnie"]),
        ({"RLD-106": 2}, ["sinnie"]),
        ({"CT-87": 1, "FL-79": 1}, ["sinnie"]),
        ({"CT-139": 2, "FL-FP5": 2}, ["copies"]),
    ],
)
def test_real_cards_with_limits(counts, broken):
    verdict = GAME.check(deck(counts | {"RLD-126": 1}, cards=animo_printings()))
    assert [problem.rule for problem in verdict.problems] == broken


@pytest.mark.parametrize(
    ("counts", "advice"),
    [
        ({"Lv.1 Pebblit": 1, "Lv.3 Pebblit": 1}, [("growth-gap", {"Lv.3 Pebblit"})]),
        ({"Pebblit ULTRA": 1, "Lv.2 Pebblit": 1}, [("growth-gap", {"Lv.2 Pebblit"})]),
        ({"Lv.1 Dawnling": 1}, []),  # Tabitha provides the Hope.
        ({"Dawnling ULTRA": 1}, [("power-gap", {"Dawnling ULTRA"})]),
        ({"Dawnling ULTRA": 1, "Quiet Hour": 1}, []),
        ({"Lv.1 Porchpup": 1, "Love": 1}, [("power-gap", {"Lv.1 Porchpup"})]),
    ],
)
def test_gaps_are_advice(counts, advice):
    verdict = GAME.check(deck(counts | {"Tabitha": 1}))
    assert (verdict.legal, gaps(verdict)) == (True, advice)


def test_a_truth_seeker_cannot_be_shuffled_as_a_cost():
    verdict = GAME.check(deck({"RLD-126": 1, "CT-28": 1}, cards=animo_printings()))
    assert gaps(verdict) == [("power-gap", {"Lv.1 Shwimmer"})]


def test_the_starters(real_animo):
    for file in shared("data/animo/decks").glob("*.dek"):
        result = real_animo("check", file, "--json")
        problems = [problem["rule"] for problem in result.json["problems"]]
        if "Percy" in file.name:
            assert (result.code, problems, result.json["size"]) == (0, [], 54)
        else:
            assert (result.code, problems) == (1, ["truth-seeker"])


def test_statistics():
    counts = {"Tabitha": 1, "DEMO-1": 3, "DEMO-4": 1, "Lv.2 Pebblit": 2, "Quiet Hour": 1}
    charts = {
        chart.title: dict(
            zip(chart.labels, zip(*(s.values for s in chart.series), strict=True), strict=True)
        )
        for chart in GAME.statistics(deck(counts, 10))
    }
    assert charts["Cost curve"] == {"1": (4,), "2": (2,), "3": (0,)}
    assert charts["Points by cost"]["1"] == ((3 * 3 + 5) / 4,)
    assert charts["Power wanted and supplied"]["Faith"] == (6, 3)
    assert charts["Growth lines"] == {"Pebblit": (4, 2, 0)}
    assert charts["Scripture types"]["Gospels"] == (2,)
