"""Decks to and from the states that their revisions store."""

from typing import Any

from deckbuilder.model.deck import Deck, Entry, UnknownLine
from deckbuilder.search.catalogue import Catalogue


def state_of(deck: Deck) -> dict[str, Any]:
    """Printings are named by key, which no card-data update changes."""
    return {
        "name": deck.name,
        "format": deck.format,
        "notes": deck.notes,
        "owner": deck.owner,
        "entries": [[e.printing.key, e.count, e.zone, *e.tags] for e in deck.entries],
        "unknown": [[u.line, u.text, u.count, u.zone, *u.suggestions] for u in deck.unknown],
    }


def deck_of(state: dict[str, Any], catalogue: Catalogue, key: int | None) -> Deck:
    printings = catalogue.by_key
    entries = tuple(
        Entry(printings[row[0]], row[1], row[2], tuple(row[3:])) for row in state["entries"]
    )
    unknown = tuple(
        UnknownLine(line, text, count, zone, tuple(suggestions))
        for line, text, count, zone, *suggestions in state["unknown"]
    )
    owner = state.get("owner", "")
    deck = Deck(state["name"], state["format"], entries, unknown, state["notes"], key, owner)
    # Two entries can be one printing now, if a user's own card was merged with the plugin's.
    return deck.plus(()) if catalogue.has_merges else deck
