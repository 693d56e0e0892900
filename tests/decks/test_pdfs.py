"""The PDFs, read back."""

from dataclasses import replace
from datetime import date

import pytest

from deckbuilder.model.errors import UserError
from deckbuilder.services import decks
from deckbuilder.services.decks.exporting import Options, render
from exports.checklist import ChecklistCard, ChecklistSet, write_checklist
from exports.deck_records import DeckCard, DeckRecord, Section
from exports.deck_sheet import SheetHeading, write_deck_sheets
from exports.errors import WriteError
from exports.proxies import Proxy, write_proxies
from tests.decks.helpers import deck_of, pages, printed

MM = 72 / 25.4
PAPERS = {"letter": (215.9, 279.4), "a4": (210, 297)}


@pytest.mark.parametrize("paper", PAPERS)
def test_the_sheet_is_one_page_with_what_a_judge_needs(workspace, paper):
    deck = replace(decks.all_decks(workspace)[0], name='Zoë & "Łukasz" <b>1</b>')
    options = Options(paper, day=date(2027, 3, 1), player="Nguyễn Dvořák", event="Spring")
    data, notes = render(workspace, deck, "sheet", options)
    (page,) = pages(data)
    assert [side / MM for side in page.mediabox[2:]] == pytest.approx(PAPERS[paper])
    text = printed(data)
    for words in (deck.name, "Nguyễn Dvořák", "Spring", "Tournament", "None used", "2027-03-01"):
        assert words in text
    assert ("LEGAL" in text, "NOT LEGAL" in text, notes) == (True, False, ())
    for entry in deck.entries:
        assert f"{entry.count} {entry.printing.name} {entry.printing.id}" in text


def test_the_sheet_gives_the_ban_list_and_the_problems(workspace, tmp_path):
    file = tmp_path / "bans.toml"
    file.write_text('name = "Club"\n[[entry]]\ncard = "Faith"\nstatus = "banned"')
    data, notes = render(
        workspace, deck_of(workspace, {"DEMO-55": 2}), "sheet", Options(banlist=file)
    )
    assert "NOT LEGAL" in printed(data)
    assert "Faith is banned by Club" in printed(data)
    assert notes == ("Mine is not legal, and the sheet says so.",)


@pytest.mark.parametrize(("lines", "sheets"), [(0, 1), (60, 1), (200, 1), (421, 1), (800, 2)])
def test_a_long_list_tightens_and_loses_no_line(lines, sheets):
    cards = tuple(DeckCard(1, f"Card {n}.", f"S-{n}") for n in range(lines))
    deck = DeckRecord("Long", "Game", "open", (Section("Cards", cards),) if cards else ())
    pdf = write_deck_sheets([(deck, SheetHeading(lines, (), None, "2027-03-01"))], "letter")
    text = printed(pdf.data)
    assert len(pages(pdf.data)) == sheets
    assert bool(pdf.notes) == (sheets > 1)
    assert all(card.name in text for card in cards)


@pytest.mark.parametrize("paper", PAPERS)
def test_ten_proxies_are_two_pages_of_real_sized_cards(workspace, paper):
    deck = deck_of(workspace, {"DEMO-55": 7, "DEMO-14": 3})
    data, _ = render(workspace, deck, "proxies", Options(paper))
    outlines = [
        [[float(n) / MM for n in at] for at, op in page.get_contents().operations if op == b"re"]
        for page in pages(data)
    ]
    assert [len(page) for page in outlines] == [9, 1]
    for x, y, width, height in outlines[0]:
        assert (width, height) == pytest.approx((63, 88), abs=0.01)
        assert 7 < x < PAPERS[paper][0] - 63 - 7
        assert 7 < y < PAPERS[paper][1] - 88 - 7
    assert printed(data).count("Lv.2 Kitefin") == 3
    assert "H-: shuffle Hope back" in printed(data)


def test_proxies_of_only_the_missing_copies(workspace, animo):
    deck, options = deck_of(workspace, {"DEMO-55": 3, "DEMO-51": 1}), Options(missing=True)
    animo("collection", "add", "DEMO-55")
    animo("collection", "add", "DEMO-51")
    text = printed(render(workspace, deck, "proxies", options)[0])
    assert (text.count("DEMO-55"), text.count("DEMO-51")) == (2, 0)
    animo("collection", "add", "DEMO-55", "--count", 2)
    with pytest.raises(UserError, match="needs no proxies"):
        render(workspace, deck, "proxies", options)


def test_a_long_subtitle_is_wrapped_not_cut():
    subtitle = "Major Disaster · Holding · Illusion · Weather · Dimensional · Food"
    assert subtitle in printed(write_proxies("x", [Proxy("A", "A-1", "D", subtitle)], "a4").data)


def test_what_cannot_be_printed_is_reported():
    pdf = write_proxies("x", [Proxy("Essay", "A-1", text="word " * 900), Proxy("王", "A-2")], "a4")
    assert pdf.notes == (
        "The text of Essay is too long, and is cut.",
        'The font has no 王, so the PDF shows "?" instead.',
    )


def test_an_unknown_paper_is_refused():
    with pytest.raises(WriteError, match="letter or a4"):
        write_proxies("x", [Proxy("A", "A-1")], "a5")


def test_the_checklist_has_a_page_for_each_set_with_its_counts():
    first = [ChecklistCard(str(n), f"Émile {n}", "story", 2 * (n % 2)) for n in range(1, 145)]
    sets = [ChecklistSet("One", first), ChecklistSet("Two", [ChecklistCard("S1", "Őz", "", 1)])]
    data = write_checklist("My cards", sets).data
    assert len(pages(data)) == 2
    for words in ("72 of 144 owned, 144 copies", "2 143 Émile 143", "1 of 1 owned, 1 copy", "Őz"):
        assert words in printed(data)
