"""Random legal decks."""

import random
from collections import Counter

from deckbuilder.games.animo.legality import check, copy_limit
from deckbuilder.model.deck import Deck, Entry


def random_deck(printings, seed):
    """Any card may be in it. Growth lines and powers are favoured, so that things happen."""
    chance = random.Random(seed)
    printings = list(printings)
    seekers = [p for p in printings if p.kind == "truth-seeker"]
    others = [p for p in printings if p.kind != "truth-seeker"]
    powers = [p for p in printings if p.kind == "power"]
    cards = [chance.choice(seekers), *chance.choices(powers, k=chance.randint(8, 16))]
    size = chance.randint(50, 60)
    while len(cards) < size:
        card = chance.choice(others)
        line = [p for p in others if p.details["base"] == card.details["base"]]
        for each in [card, *chance.choices(line, k=chance.randint(0, 4))][: size - len(cards)]:
            rank = each.details["rank"][:4]
            ranked = sum(p.details["rank"][:4] == rank for p in cards) if rank else 0
            if Counter(p.name for p in cards)[each.name] < (copy_limit(each) or 60) and ranked < 3:
                cards.append(each)
    deck = deck_of(*cards)
    assert not check(deck).problems
    return deck


def deck_of(*cards, format="tournament"):
    return Deck("Test", format).plus(Entry(card, 1, "main") for card in cards)
