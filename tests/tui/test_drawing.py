from dataclasses import replace

import pytest
from rich.cells import cell_len
from rich.color_triplet import ColorTriplet
from rich.console import Console

from deckbuilder.drawing.cards import card_view
from deckbuilder.drawing.decks import changes_view
from deckbuilder.drawing.reports import ChartsView
from deckbuilder.drawing.text import apart
from deckbuilder.model.deck import Deck, Entry, UnknownLine
from deckbuilder.model.views import Chart, Series
from deckbuilder.search.catalogue import Catalogue


def segments(view, width=60):
    return list(Console(width=width).render(view))


def drawn(view, width=60):
    return "".join(segment.text for segment in segments(view, width))


def test_a_version_shows_what_differs(workspace):
    first = replace(workspace.catalogue.by_id("DEMO-1"), text="Draw one card from your deck.")
    details = {**first.details, "printed_points": "5"}
    other = replace(first, id="X-2", version="x", key=99, details=details)
    other = replace(other, text="Draw two card from your deck.")
    view = card_view(Catalogue(workspace.game, [first, other]), first)
    assert "X-2 Cost F, *Points 5" in drawn(view)
    assert [s.text for s in segments(view) if s.style and s.style.underline] == ["two"]


@pytest.mark.parametrize("width", [24, 34, 64])
def test_every_card_fits_and_keeps_all_its_words(workspace, width):
    catalogue = workspace.catalogue
    for printing in catalogue.printings:
        text = drawn(card_view(catalogue, printing), width)
        assert max(map(cell_len, text.splitlines())) <= width
        assert all(word in text for word in printing.text.split())


def test_bars_are_in_proportion_and_stand_abreast_at_80_columns():
    chart = Chart("Curve", "bar", ("1", "2"), (Series("cards", (2, 4)),))
    title, short, long = drawn(ChartsView([chart, chart]), 78).splitlines()
    assert title.split() == ["Curve", "Curve"]
    assert abs(2 * short.count("■") - long.count("■")) <= 2


def test_changes_beyond_the_cards(workspace):
    faith = workspace.catalogue.by_id("DEMO-55")
    before = Deck("A", "casual", (Entry(faith, 1, "main"),), (UnknownLine(1, "Zzz", 1),))
    after = Deck("A", "tournament", (Entry(faith, 1, "main", ("fuel",)),), notes="Hi")
    assert changes_view(workspace.game, before, after).plain.splitlines() == [
        "The cards are the same.",
        "Tags of Faith: none → fuel",
        '- unknown line "Zzz"',
        "Format: casual → tournament",
        "Notes: Hi",
    ]


@pytest.mark.parametrize(
    ("colour", "other", "least", "most"),
    [(150, 255, 105, 118), (100, 0, 117, 130), (0, 255, 0, 0)],
)
def test_a_grey_moves_just_far_enough_to_be_read(colour, other, least, most):
    """By WCAG, grey has a contrast of 4.5 with white up to 118, and with black from 117."""
    assert least <= apart(ColorTriplet(*[colour] * 3), ColorTriplet(*[other] * 3)).red <= most
