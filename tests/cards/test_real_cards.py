from collections import Counter
from dataclasses import replace

import pytest

from deckbuilder.games.animo import rows as card_rows
from deckbuilder.games.animo.cards import card_of
from deckbuilder.games.animo.corrections import MISPRINTS, corrected, corrected_card
from deckbuilder.games.animo.game import GAME
from deckbuilder.search.catalogue import Catalogue
from tests.real_data import animo_printings, shared


def test_import_gives_the_catalogue_and_a_second_changes_nothing(run, tmp_path):
    db = tmp_path / "new" / "cards.db"
    first = run("--db", db, "cards", "import", shared("data/animo"), "--json").json
    assert (first["printings"], first["names"], first["added"]) == (421, 300, 421)
    assert (len(first["decks"]), first["warnings"]) == (4, [])
    before = db.read_bytes()
    again = run("--db", db, "cards", "import", shared("data/animo"), "--json").json
    assert (again["added"], again["updated"], again["decks"]) == (0, 0, [])
    assert db.read_bytes() == before


def test_counts():
    printings = animo_printings().values()
    assert Counter(p.set for p in printings) == {"CT": 144, "RLD": 141, "FL": 136}
    assert sum(bool(p.text) for p in printings) == 248


@pytest.mark.parametrize(
    ("id", "facts"),
    [
        ("CT-7", {"name": "Lv.2 Trusty", "scripture": "letters", "cost": "FFUx", "points": 12}),
        ("CT-14", {"name": "Armorino ULTRA", "level": 1, "scripture": None}),
        ("CT-17", {"scripture": "letters", "fellowship": "faith", "fellowship_points": 10}),
        ("CT-141", {"name": "Faith", "kind": "power"}),
        ("RLD-12", {"name": "Lv.2 Quillow", "printed_points": "3x", "scripture": "gospels"}),
        ("RLD-55", {"name": "Lv.1 Prayeregrine", "type": "spirit"}),
        ("FL-7", {"name": "Lv.1 Hoofit"}),
        ("FL-96", {"name": "Tollkrow MEGA+", "kind": "sinnie"}),
        ("FL-FP1", {"name": "Lv.1 Armorino"}),
        ("FL-108", {"kind": "power"}),
        ("FL-FP6", {"kind": "special-power", "name": "Fasting"}),
        ("FL-118", {"kind": "virtuous", "cost": "U?"}),
        ("FL-S05", {"name": "Lv.2 Agapesaur"}),
        ("FL-90", {"name": "Conformeleon"}),
        ("FL-91", {"name": "Squatchie"}),
        ("FL-104", {"name": "King's Scepter"}),
        ("CT-11", {"unique": "SWAP", "timing": "ability"}),
        ("CT-13", {"unique": "PRESERVE FAITH", "timing": "ability"}),
        ("FL-4", {"unique": "PRESERVE FAITH", "timing": "action"}),
        ("FL-24", {"timing": "ability"}),
        ("RLD-94", {"weakness": "Lv.1 Glimmer"}),
        ("RLD-104", {"weakness": "Fetchie"}),
        ("CT-33", {"verse": "1 Chronicles 16:23"}),
        ("CT-3", {"verse": "Matthew 17:20"}),
        ("RLD-28", {"verse": "Matthew 28:20b"}),
        ("FL-38", {"scripture": "letters"}),
        ("CT-35", {"cost": "LU"}),
        ("CT-77", {"cost": "U"}),
        ("FL-105", {"name": "Flotation Device"}),
        ("CT-81", {"verse": "Romans 8:1", "consequence": "constant"}),
        ("CT-82", {"consequence": "instant"}),
        ("CT-87", {"consequence": None}),
        ("RLD-55", {"verse": "Matthew 6:9-13"}),
        ("RLD-110", {"verse": "Matthew 13:44"}),
    ],
)
def test_printing(id, facts):
    assert facts.items() <= animo_printings()[id].to_json().items()


def test_versions():
    cards = animo_printings()
    for same in ("FL-2 FL-FP1", "FL-36 FL-S06", "FL-47 FL-S07", "RLD-141 FL-118", "FL-9 FL-S02"):
        assert len({cards[id].version for id in same.split()}) == 1
    assert cards["FL-1"].version != cards["FL-2"].version
    for name in ("Prayer", "Fasting", "Faith"):
        assert len({p.version for p in cards.values() if p.name == name}) == 1


def test_every_weakness_is_an_animo_in_the_catalogue():
    cards = [card_of(printing) for printing in animo_printings().values()]
    for sinnie in (card for card in cards if card.kind == "sinnie"):
        assert any(card.weakens(sinnie) for card in cards), sinnie.name


def test_a_correction_stops_once_the_source_changes():
    rows = [
        {"Set": "CT", "Number": "3", "VerseReference": "Mark 11:23"},
        {"Set": "FL", "Number": "108", "CardType": "Story"},
        {"Set": "FL", "Number": "91", "Name": "Squatchie (FL)"},
    ]
    assert corrected(rows) == rows
    card = replace(card_of(animo_printings()["CT-81"]), verse="Romans 8:18b")
    assert corrected_card("CT-81", card) == card


def test_cards_stored_before_a_correction_get_it(monkeypatch):
    today = animo_printings()
    with monkeypatch.context() as patch:
        patch.setattr(card_rows, "corrected_card", lambda id, card: card)
        stored = animo_printings.__wrapped__()
    assert all(stored[id] != today[id] for id in MISPRINTS)
    catalogue = Catalogue(GAME, list(stored.values()))
    assert catalogue.printings == tuple(today.values())
    for spelling in ("Floatation Device (FL)", "Floatation Device"):
        assert catalogue.match(spelling).printings[0].id == "FL-105"
