"""Decks out, and back in."""

import csv
import io
import json
from dataclasses import replace

import pytest
from defusedxml import ElementTree
from hypothesis import given
from hypothesis import strategies as st

from deckbuilder.model.deck import Deck, Entry, UnknownLine
from deckbuilder.model.errors import UserError
from deckbuilder.services import decks
from deckbuilder.services.decks.exporting import render
from deckbuilder.services.opening import open_workspace
from tests.decks.helpers import counts, deck_of, read

AWKWARD = 'Faith & "Hope" <1> [/b]'
WORDS = st.text("=+-@#*_[]()<>&\"'\\,;:/| éx1", min_size=1, max_size=12)
PHRASES = st.one_of(
    WORDS.map(lambda text: " ".join(text.split())).filter(bool),
    st.sampled_from([AWKWARD, "Maybeboard", "sideboard", "DEMO", "MEGA", "foil", "x2"]),
)


def content(deck):
    return (
        (deck.name, deck.format, deck.notes),
        {(e.printing.id, e.zone): (e.count, e.tags) for e in deck.entries},
        sorted((line.text, line.count, line.zone) for line in deck.unknown),
    )


@pytest.mark.parametrize("to", ["text", "markdown", "json", "csv"])
@given(
    name=PHRASES,
    notes=st.lists(PHRASES, max_size=2).map("\n".join),
    cards=st.dictionaries(
        st.tuples(st.integers(1, 60), st.sampled_from(["main", "maybe"])),
        st.tuples(st.integers(1, 999), st.lists(PHRASES, max_size=2, unique=True)),
        max_size=5,
    ),
)
def test_a_whole_deck_comes_back(workspace, to, name, notes, cards):
    catalogue = workspace.catalogue
    entries = tuple(
        Entry(catalogue.by_id(f"DEMO-{number}"), count, zone, tuple(tags))
        for (number, zone), (count, tags) in cards.items()
    )
    unknown = (UnknownLine(1, "Lv.3 Kitefin", 2, "main"), UnknownLine(2, "=Huh?", 1, "maybe"))
    deck = Deck(name, "casual", entries, unknown, "" if to == "csv" else notes)
    data, said = render(workspace, deck, to)
    assert content(read(workspace, data).deck) == content(deck)
    assert said == ()


@pytest.mark.parametrize("game", ["animo", "ani-mayhem", "janken"])
def test_each_game_reads_back_its_own_decks(game):
    with open_workspace(None, game) as workspace:
        formats = ["text", "markdown", "json", "csv", *["dek"] * (game != "janken")]
        for deck in decks.all_decks(workspace):
            for to in formats:
                reading = read(workspace, render(workspace, deck, to)[0])
                assert (content(reading.deck), reading.notes) == (content(deck), ())


def test_a_character_in_the_draw_deck_stays_there():
    with open_workspace(None, "ani-mayhem") as workspace:
        first, second, *_ = (p for p in workspace.catalogue.printings if p.kind == "character")
        entries = (Entry(first, 1, "characters"), Entry(second, 1, "deck"))
        deck = Deck("Untitled", "classic", entries)
        for to in ("text", "markdown", "json", "csv", "dek", "lackey-txt"):
            assert content(read(workspace, render(workspace, deck, to)[0]).deck) == content(deck)


def test_an_awkward_name_parses_in_other_programs(workspace):
    deck = deck_of(workspace, {"DEMO-55": 2}, AWKWARD)
    text = {to: render(workspace, deck, to)[0].decode("utf-8-sig") for to in ("dek", "json", "csv")}
    assert ElementTree.fromstring(text["dek"]).findtext("meta/title") == AWKWARD
    assert json.loads(text["json"])["name"] == AWKWARD
    assert next(csv.DictReader(io.StringIO(text["csv"])))["Deck"] == AWKWARD
    heading = render(workspace, deck, "markdown")[0].decode().splitlines()[0]
    assert heading == r'# Faith \& "Hope" \<1\> \[/b\]'


def test_lackey_text_has_tabs_and_no_first_header(workspace):
    data, _ = render(workspace, deck_of(workspace, {"DEMO-53": 1, "DEMO-55": 9}), "lackey-txt")
    assert data == b"9\tFaith\nTruth Seeker:\n1\tTabitha\n"


def test_a_format_says_what_it_cannot_hold(workspace):
    deck = deck_of(workspace, {"DEMO-4": 2})
    extra = Entry(workspace.catalogue.by_id("DEMO-55"), 3, "maybe", ("spare",))
    deck = replace(deck.plus([extra]), notes="Go first", format="casual")
    assert render(workspace, deck, "csv")[1] == ("This format cannot hold the notes.",)
    data, notes = render(workspace, deck, "dek")
    assert notes == (
        "This format cannot hold the maybeboard (3 cards), the tags or the notes.",
        "LackeyCCG's plugin does not have Lv.1 Pebblit.",
    )
    assert counts(read(workspace, data).deck) == {"DEMO-4": 2}
    lost, _, shared = render(workspace, deck, "lackey-txt")[1]
    assert "the deck's name, the casual format" in lost
    assert "another printing may be loaded for Lv.1 Pebblit" in shared


@pytest.mark.parametrize("to", ["text", "markdown", "json", "dek"])
def test_an_empty_deck_comes_back(workspace, to):
    deck = Deck("New", "tournament")
    assert read(workspace, render(workspace, deck, to)[0]).deck == deck


def test_formats_that_need_a_plugin_or_images_say_so(workspace):
    with pytest.raises(UserError, match="address of each card's image"):
        render(workspace, deck_of(workspace, {"DEMO-1": 1}), "tts")
    with open_workspace(None, "janken") as janken, pytest.raises(UserError, match="no LackeyCCG"):
        render(janken, decks.all_decks(janken)[0], "dek")


def test_tabletop_piles_use_the_plugins_images(workspace):
    deck = deck_of(workspace, {"DEMO-55": 2, "DEMO-56": 1, "DEMO-53": 1, "DEMO-1": 1}, AWKWARD)
    pictured = [
        replace(e, printing=replace(e.printing, origin="plugin", image=f"{e.printing.name} 1.jpg"))
        for e in deck.entries[:3]
    ]
    data, notes = render(workspace, replace(deck, entries=(*pictured, deck.entries[3])), "tts")
    pile, seeker = json.loads(data)["ObjectStates"]
    plugin = workspace.game.plugin
    assert (pile["Nickname"], pile["DeckIDs"]) == (AWKWARD, [100, 100, 200])
    assert [card["CardID"] for card in pile["ContainedObjects"]] == pile["DeckIDs"]
    assert pile["CustomDeck"]["2"]["FaceURL"] == f"{plugin.image_url}Hope%201.jpg"
    assert pile["CustomDeck"]["2"]["BackURL"] == plugin.back_url
    assert (seeker["Name"], seeker["Nickname"]) == ("Card", "Tabitha")
    assert notes == ("Left out for want of an image: Lv.1 Pebblit.",)
