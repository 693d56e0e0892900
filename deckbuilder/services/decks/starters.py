"""The decks that come with card data."""

import json
from collections import Counter
from dataclasses import replace

from deckbuilder.model.deck import MAYBE, Deck, Entry
from deckbuilder.model.game import Game
from deckbuilder.model.text import listed
from deckbuilder.services import decks
from deckbuilder.services.decks import history
from deckbuilder.services.owned import stock
from deckbuilder.services.workspace import Workspace

OFFERED = "starter-decks"
"""The setting that lists the names of those that have been saved."""
_ARRIVED = "Came with the cards"


def starters(workspace: Workspace) -> list[Deck]:
    """Those that are still saved under their names, as they are now."""
    names = json.loads(workspace.setting(OFFERED) or "[]")
    return [deck for name in names if (deck := decks.named(workspace, name))]


def save_starter(workspace: Workspace, deck: Deck) -> Deck:
    return decks.save_new(workspace, _as_played(workspace.game, deck), _ARRIVED)


def mend_starter(workspace: Workspace, name: str) -> list[str]:
    """Set aside the spares of a starter that was saved with them, and say so.

    One that has been edited or sleeved is the player's own, and stays as it is.
    """
    deck = decks.named(workspace, name)
    if deck is None or not (spares := workspace.game.spare_cards(deck)):
        return []
    changes = [revision.description for revision in history.history(workspace, deck)]
    if changes != [_ARRIVED] or stock.holdings_in(workspace, deck.key):
        return []
    moved = f"Moved the spare, {listed(e.printing.name for e in spares)}, to the maybeboard"
    decks.edit(workspace, deck.key, lambda now: _as_played(workspace.game, now), moved)
    return [f"{moved} of {deck.name}. That can be undone."]


def set_aside(workspace: Workspace, deck: Deck) -> list[Entry]:
    """The cards of a starter's box that are on its maybeboard."""
    if deck.key is None or (first := history.history(workspace, deck)[0]).description != _ARRIVED:
        return []
    boxed = Counter(entry.printing.key for entry in first.deck.entries for _ in range(entry.count))
    boxed.subtract(printing.key for printing in deck.copies())
    aside = (entry for entry in deck.entries if entry.zone == MAYBE)
    return [replace(e, count=n) for e in aside if (n := min(e.count, boxed[e.printing.key])) > 0]


def _as_played(game: Game, deck: Deck) -> Deck:
    """A box may hold cards to choose between, which go to the maybeboard."""
    spares = game.spare_cards(deck)
    taken = (replace(entry, count=-entry.count) for entry in spares)
    return deck.plus([*taken, *(replace(entry, zone=MAYBE) for entry in spares)])
