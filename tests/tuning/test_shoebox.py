"""Several decks from one box."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckbuilder.services import decks
from deckbuilder.services.decks import verdicts
from deckbuilder.services.tuning import lots
from deckbuilder.services.tuning.build import Short
from deckbuilder.services.tuning.requests import Request
from tests.tuning.helpers import MEADOW, SUNRISE, control, names, own, own_deck

COMMAND = ("build", "Family", "--owned", "--seed", 1, "--jobs", 1, "--decks")


def test_the_decks_are_even_and_can_all_be_sleeved_at_once(animo, workspace, planted):
    # One Truth Seeker is worth five good cards, so whoever has it must give those up.
    good = ("Lv.1 Emberwren", "Lv.1 Porchpup", "Lv.1 Packmule", "Lv.1 Bastiox", "Gleaning")
    planted({"Barnaby": 1.0, **dict.fromkeys(good, 0.2)})
    own(workspace, {"Barnaby": 1, "Tabitha": 2})
    cards = [card for card in workspace.catalogue.printings if card.kind != "truth-seeker"]
    own(workspace, {card.id: 9 if card.kind == "power" else 3 for card in cards})
    found = animo(*COMMAND, 3, "--budget", 120_000, "--json").json
    assert [deck["name"] for deck in found] == ["Family 1", "Family 2", "Family 3"]
    saved = [decks.saved(workspace, deck["name"]) for deck in found]
    leads = [names(d)["Barnaby"] + 0.2 * sum(names(d)[name] for name in good) for d in saved]
    assert max(leads) - min(leads) < 0.38  # Which wins 58%.
    for deck, data in zip(saved, found, strict=True):
        assert verdicts.check(workspace, deck).legal
        assert animo("deck", "sleeve", deck.name).code == 0
        assert len(data["matchups"]["against"]) == 2
    first, second = (deck["matchups"]["against"][0]["win_rate"] for deck in found[:2])
    assert first + second == pytest.approx(1)


def test_a_box_that_is_too_small_says_what_is_short(animo, workspace):
    own_deck(workspace, SUNRISE)
    own_deck(workspace, MEADOW)
    held = sum(deck.size for deck in decks.all_decks(workspace))
    result = animo(*COMMAND, 3, "--json")
    assert result.code == 1
    assert result.json["short"] == [
        {"count": 1, "what": "Truth Seeker"},
        {"count": 150 - held - 1, "what": "more cards"},
    ]
    assert "3 legal decks cannot be built" in result.err
    assert len(decks.names(workspace)) == 2


@settings(max_examples=8)
@given(counts=st.lists(st.integers(1, 3), min_size=60, max_size=60), total=st.integers(97, 101))
def test_a_tight_box_gives_two_legal_decks_exactly_when_they_exist(
    workspace, planted, monkeypatch, counts, total
):
    planted({})
    printings = workspace.catalogue.printings
    seekers = [card for card in printings if card.kind == "truth-seeker"][:2]
    others = Counter(
        dict(zip((c for c in printings if c.kind != "truth-seeker"), counts, strict=False))
    )
    box = Counter([*seekers, *list(others.elements())[:total]])
    by_key = Counter({card.key: count for card, count in box.items()})
    monkeypatch.setattr("deckbuilder.services.owned.ownership.available_to", lambda *_: +by_key)
    held = Counter(card.name for card in box.elements() if card.kind != "truth-seeker")
    limits = {card.name: workspace.game.copy_limit(card) or 99 for card in box}
    usable = {name: min(count, 2 * limits[name]) for name, count in held.items()}
    ranked = (sum(n for name, n in usable.items() if rank in name) for rank in ("ULTRA", "MEGA"))
    enough = sum(usable.values()) - sum(max(count - 6, 0) for count in ranked) >= 98

    def share():
        return lots.shoebox(workspace, ["A", "B"], None, Request(1000, 1), control()).decks

    if enough:
        found = share()
        assert all(verdicts.check(workspace, deck).legal for deck in found)
        assert Counter(card for deck in found for card in deck.copies()) <= box
    else:
        with pytest.raises(Short):
            share()
