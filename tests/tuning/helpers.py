from collections import Counter
from dataclasses import replace

from deckbuilder.analysis.tuning.trials import Control
from deckbuilder.analysis.workers import Workers
from deckbuilder.model.deck import Entry
from deckbuilder.model.holding import Holding
from deckbuilder.services import decks
from deckbuilder.services.cards import find_card
from deckbuilder.services.collection import holdings
from deckbuilder.services.tuning import build, tune
from deckbuilder.services.tuning.requests import Request

SUNRISE, MEADOW = "Practice Sunrise", "Practice Meadow"


def card(workspace, text):
    return find_card(workspace, text).printing


def changed(workspace, name, changes):
    """Add copies to a saved deck, or take them away: `{"Faith": -1}`."""
    entries = [Entry(card(workspace, text), count, "main") for text, count in changes.items()]
    return decks.edit(workspace, decks.saved(workspace, name).key, lambda deck: deck.plus(entries))


def own(workspace, counts):
    holdings.add_all(
        workspace, [Holding(card(workspace, t), n) for t, n in counts.items()], "Added"
    )


def own_deck(workspace, name):
    own(workspace, {e.printing.id: e.count for e in decks.saved(workspace, name).counted})


def names(deck, kind=None):
    return Counter(card.name for card in deck.copies() if kind in (None, card.kind))


def ban(tmp_path, *cards, status="banned"):
    path = tmp_path / "bans.toml"
    entries = (f'[[entry]]\ncard = "{card}"\nstatus = "{status}"\n' for card in cards)
    path.write_text('name = "League"\n' + "".join(entries), encoding="utf-8")
    return path


def control(**parts):
    return Control(Workers(1), **parts)


def tuned(workspace, name=SUNRISE, swaps=3, following=None, resize=False, **request):
    request = replace(Request(300, 1), **request)
    deck = decks.saved(workspace, name)
    return tune.tune(workspace, deck, request, swaps, following or control(), resize=resize)


def built(workspace, start, favourites=(), sinnies=None, following=None, **request):
    request = replace(Request(100, 1), **request)
    cards = [card(workspace, text) for text in favourites]
    return build.build(workspace, start, request, cards, sinnies, following or control())
