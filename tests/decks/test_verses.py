"""The study sheet."""

import pytest

from deckbuilder.games.animo.rows import POINTS, read_cards
from deckbuilder.games.animo.verses import verses
from deckbuilder.model.deck import Deck, Entry
from deckbuilder.services.decks.verses import study_sheet
from importers import bible
from tests.decks.helpers import deck_of, printed

needs_extra = pytest.mark.skipif(not bible.installed(), reason="the verses extra is not installed")


def test_each_verse_has_the_sinnies_that_it_weakens():
    def animo(name, type, verse):
        return {"Name": name, "CardType": "Virtuous", "PowerKind": type, "VerseReference": verse}

    def sinnie(name, weakness):
        return {"Name": name, "CardType": "Sinnie", "Weakness": weakness}

    rows = [
        animo("Ant 1", "Faith", "John 10:11 (KJV)"),
        animo("Bee 1", "Faith", "John 10:11"),
        animo("Ant 2", "Hope", "John 3:16"),
        animo("Cod 1", "Love", "Acts 1:8"),
        animo("Doe 1", "Hope", "Ruth 1:16"),
        sinnie("Grump", "Ant 1"),
        sinnie("Grump", "Eel 1"),
        sinnie("Sulk", "Hope"),
        sinnie("Mope", "Gospels"),
    ]
    shared = {"Set": "T", POINTS: "5"}
    cards = read_cards([{**r, **shared, "Number": str(n)} for n, r in enumerate(rows)]).printings
    entries = (*(Entry(card, 2, "main") for card in cards[:4]), Entry(cards[4], 1, "maybe"))
    assert verses(Deck("Mine", "casual", entries), cards).rows == (
        ("John 3:16", "Lv.2 Ant", "Mope\nSulk"),
        ("John 10:11", "Lv.1 Ant\nLv.1 Bee", "Grump [T-5]"),
        ("Acts 1:8", "Lv.1 Cod", ""),
    )


@needs_extra
def test_the_text_comes_with_a_warning(workspace):
    sheet = study_sheet(workspace, deck_of(workspace, {"DEMO-15": 1}))
    assert sheet.verses[0].text.startswith("Your word is a lamp to my feet")
    assert "The card's wording may differ" in sheet.remarks[0]


@needs_extra
def test_half_verses_ranges_and_verses_that_are_not_there():
    assert bible.verses("John 11:35a") == ["Jesus wept."]
    assert len(bible.verses("Matthew 6:28b-29")) == 2
    assert bible.verses("John 3:99") == bible.verses("Acts 8:37") == bible.verses("Hi 1") == []


@needs_extra
def test_the_librarys_blemishes_are_not_shown():
    assert bible.verses("John 4:35")[0].startswith("Don’t you say, ‘There are yet four months")
    assert bible.verses("2 Corinthians 3:17")[0].startswith("Now the Lord is the Spirit and")


def test_without_the_extra_it_says_how_to_get_the_text(workspace, monkeypatch):
    monkeypatch.setattr(bible, "installed", lambda: False)
    sheet = study_sheet(workspace, deck_of(workspace, {"DEMO-15": 1}))
    assert [(verse.reference, verse.text) for verse in sheet.verses] == [("Psalm 119:105", "")]
    assert "`verses` extra" in sheet.remarks[0]


def test_the_command_prints_json_and_a_pdf_of_the_same_verses(animo, tmp_path):
    file = tmp_path / "verses.pdf"
    sheet = animo("deck", "verses", "Practice Sunrise", "--output", file, "--json").json
    shown, text = animo("deck", "verses", "Practice Sunrise").out, printed(file.read_bytes())
    assert any(verse["weakens"] for verse in sheet["verses"])
    assert all(verse["verse"] in shown and verse["verse"] in text for verse in sheet["verses"])


def test_a_game_without_verses_says_so(run):
    result = run("--demo", "--game", "janken", "deck", "verses", "Standard")
    assert (result.code, "have no verses" in result.err) == (2, True)
