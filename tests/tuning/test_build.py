from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckbuilder.model.deck import Deck, Entry
from deckbuilder.services import decks
from deckbuilder.services.decks import verdicts
from deckbuilder.services.tuning.build import Short
from tests.tuning.helpers import MEADOW, SUNRISE, ban, built, card, control, names, own, own_deck

EMPTY = Deck("New", "tournament")
QUICK = ("--budget", 100, "--seed", 1, "--jobs", 1)


def test_a_deck_for_the_clock_is_legal_saved_and_has_eight_sinnies(animo, workspace):
    data = animo("build", "Mine", "--seeker", "Barnaby", "--goal", "clock", *QUICK, "--json").json
    deck = decks.saved(workspace, "Mine")
    assert data["cards"] == deck.to_json()["cards"]
    verdict = verdicts.check(workspace, deck)
    assert (verdict.problems, verdict.advice) == ((), ())
    assert names(deck, "truth-seeker") == {"Barnaby": 1}
    assert names(deck, "sinnie").total() == 8


def test_it_beats_the_practice_deck_on_real_games(animo):
    animo("build", "Mine", "--budget", 600, "--seed", 1, "--jobs", 1)
    data = animo(
        "compare", SUNRISE, "Mine", "--games", 150, "--seed", 2, "--jobs", 1, "--json"
    ).json
    assert data["better"] == "b"


def test_the_search_improves_on_its_drafts(workspace, planted):
    planted({"Clay Lamp": 1, "Lv.1 Packmule": 1, "Quiet Hour": -1})
    held = names(built(workspace, EMPTY, budget=12_000).deck)
    assert (held["Clay Lamp"], held["Lv.1 Packmule"], held["Quiet Hour"]) == (3, 3, 0)


def test_for_wins_the_games_choose_the_sinnies(workspace, planted):
    planted({"Fibgnat": 2, "Grudgeon MEGA": -2})
    for number in (None, 2):
        held = names(built(workspace, EMPTY, sinnies=number, budget=8000).deck, "sinnie")
        assert (held["Fibgnat"] > 0, held["Grudgeon MEGA"]) == (True, 0)
    assert held.total() == 2


def test_a_field_that_is_too_easy_is_joined_by_a_racer_but_alone_is_reported(workspace, planted):
    planted({"Lv.1 Anchorse": -3, "Lv.1 Packmule": 1})
    news, sunrise = [], decks.saved(workspace, SUNRISE)
    request = {"budget": 6000, "against": (sunrise,), "without": (card(workspace, "DEMO-5"),)}
    proposal = built(workspace, EMPTY, following=control(tell=news.append), **request)
    assert any("too easy" in line for line in news)
    assert [rival["deck"] for rival in proposal.report.data["against"]] == [SUNRISE]
    assert verdicts.check(workspace, proposal.deck).legal


def test_a_favourite_brings_its_line_and_its_power(workspace, planted):
    planted({"Lv.3 Zephyrret": -1})
    deck = built(workspace, EMPTY, ["Lv.3 Zephyrret"], sinnies=2, budget=2000).deck
    assert [names(deck)[f"Lv.{level} Zephyrret"] for level in (1, 2, 3)] == [3, 3, 3]
    assert names(deck, "sinnie").total() == 2
    assert names(deck)["Holy Spirit"]


def test_a_partial_deck_keeps_all_of_its_cards(animo, workspace, tmp_path):
    part = tmp_path / "part.txt"
    part.write_text("1 Tabitha\n1 Barnaby\n2 Lv.1 Porchpup\n1 Tangled Net\n1 Fibgnat\n2 Xyzzy\n")
    result = animo("build", "Mine", "--from", part, *QUICK)
    assert "Dropped the spare Truth Seeker, Barnaby" in result.err
    deck = decks.saved(workspace, "Mine")
    assert [(line.text, line.zone) for line in deck.unknown] == [("Xyzzy", "maybe")]
    assert names(deck) >= Counter(
        {"Tabitha": 1, "Lv.1 Porchpup": 2, "Tangled Net": 1, "Fibgnat": 1}
    )
    assert verdicts.check(workspace, deck).legal


def test_it_builds_from_the_collection_and_around_the_ban_list(workspace, planted, tmp_path):
    planted({"Lv.1 Packmule": 2, "Lv.1 Porchpup": 2})
    own_deck(workspace, SUNRISE)
    own_deck(workspace, MEADOW)
    bans = ban(tmp_path, "Lv.1 Porchpup", "Tabitha")
    deck = built(workspace, EMPTY, owned=True, banlist=bans, budget=3000).deck
    box = names(decks.saved(workspace, SUNRISE)) + names(decks.saved(workspace, MEADOW))
    assert names(deck) <= box
    assert verdicts.check(workspace, deck, bans).legal


def test_it_says_what_is_short_and_saves_nothing(animo, workspace):
    own(workspace, {"Faith": 30, "Lv.1 Bastiox": 5, "Pebblit ULTRA": 2, "Dawnling ULTRA": 2})
    result = animo("build", "Mine", "--owned", *QUICK)
    assert result.code == 1
    assert "1 Truth Seeker and 13 more cards" in result.err  # 30 + 3 + 3 can go in, of 49.
    wanted = animo("build", "Mine", "--owned", "--with", "Gleaning", *QUICK, "--json")
    assert (wanted.code, wanted.json) == (1, {"short": [{"count": 1, "what": "Gleaning"}]})
    assert "Mine" not in decks.names(workspace).values()


@settings(max_examples=8)
@given(counts=st.lists(st.integers(0, 2), min_size=60, max_size=60))
def test_any_shoebox_gives_a_legal_deck_exactly_when_one_exists(
    workspace, planted, monkeypatch, counts
):
    planted({})
    box = Counter(dict(zip(workspace.catalogue.printings, counts, strict=False)))
    by_key = Counter({card.key: count for card, count in box.items()})
    monkeypatch.setattr("deckbuilder.services.owned.ownership.available_to", lambda *_: +by_key)
    held = Counter(card.name for card in box.elements() if card.kind != "truth-seeker")
    sinnies = {card.name for card in box if card.kind == "sinnie"}
    usable = {name: min(n, 1 if name in sinnies else 3) for name, n in held.items()}
    ultras = sum(n for name, n in usable.items() if "ULTRA" in name)
    enough = sum(usable.values()) - max(ultras - 3, 0) >= 49
    if enough and any(card.kind == "truth-seeker" for card in box.elements()):
        deck = built(workspace, EMPTY, owned=True, budget=500).deck
        assert verdicts.check(workspace, deck).legal
        assert Counter(deck.copies()) <= box
    else:
        with pytest.raises(Short):
            built(workspace, EMPTY, owned=True)


def test_a_nearly_full_deck_stays_within_sixty_cards(workspace):
    start = EMPTY.plus([Entry(card(workspace, "Faith"), 56, "main")])
    proposal = built(workspace, start, sinnies=8)
    assert verdicts.check(workspace, proposal.deck).legal
    assert "Only 3 Sinnies of the 8" in proposal.report.notes[0]


def test_stopping_at_once_still_gives_a_legal_deck(workspace):
    stop, seeker = control(enough=lambda: True), card(workspace, "Tabitha")
    proposal = built(workspace, EMPTY, following=stop, budget=1000, seeker=seeker)
    assert proposal.stopped
    assert verdicts.check(workspace, proposal.deck).legal


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ((SUNRISE,), "already exists"),
        (("X", "--seeker", "Tabitha", "--with", "Barnaby"), "one Truth Seeker"),
        (("X", "--with", "Grudgeon", "--with", "Grudgeon"), "1 copy of Grudgeon"),
        (("X", "--with", "Gleaning", "--without", "Gleaning"), "leave out Gleaning"),
        (("X", "--seeker", "Faith"), "not a Truth Seeker"),
        (("X", "--decks", 2), "needs --owned"),
        (("X", "--decks", 2, "--owned", "--with", "Gleaning"), "cannot take"),
    ],
)
def test_bad_requests_save_nothing(animo, workspace, options, message):
    before = decks.all_decks(workspace)
    result = animo("build", *options, *QUICK)
    assert result.code == 2
    assert message in result.err
    assert decks.all_decks(workspace) == before
