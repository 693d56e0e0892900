import io

from pypdf import PdfReader

from deckbuilder.model.deck import Deck, Entry
from deckbuilder.services.decks.importing import read_deck


def read(workspace, text):
    return read_deck(workspace, text if isinstance(text, bytes) else text.encode(), "Untitled")


def counts(deck, zone=None):
    """Copies by id in a zone, or outside the maybeboard."""
    entries = deck.counted if zone is None else [e for e in deck.entries if e.zone == zone]
    return {entry.printing.id: entry.count for entry in entries}


def deck_of(workspace, copies, name="Mine"):
    catalogue, game = workspace.catalogue, workspace.game
    printings = ((catalogue.by_id(id), count) for id, count in copies.items())
    return Deck(name, game.formats[0], tuple(Entry(p, n, game.zone_for(p)) for p, n in printings))


def pages(data):
    return PdfReader(io.BytesIO(data)).pages


def printed(data):
    """All the words of a PDF, with single spaces."""
    return " ".join(word for page in pages(data) for word in page.extract_text().split())
