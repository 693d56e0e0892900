"""The real Animo decks that the engine and its policy are measured on."""

import random
import tempfile
from collections import Counter
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from benchmarks import shared
from deckbuilder.games.animo.cards import card_of
from deckbuilder.games.animo.effects.library import status
from deckbuilder.games.animo.legality import copy_limit
from deckbuilder.games.animo.plan import Plan
from deckbuilder.games.animo.simulator import AnimoSimulator
from deckbuilder.model.deck import Deck
from deckbuilder.model.printing import Printing
from deckbuilder.model.simulation import PlayOptions
from deckbuilder.services import decks
from deckbuilder.services.card_data import updates
from deckbuilder.services.opening import open_workspace

FITTED_DECKS = 2000
"""The default policy is fitted on the themed decks whose seeds are below this."""
_TYPES = ("faith", "hope", "love", "spirit")


@cache
def real_cards() -> tuple[list[Deck], list[Printing]]:
    """The starter decks, and one printing of every version."""
    with tempfile.TemporaryDirectory() as folder, open_workspace(Path(folder) / "a.db") as space:
        updates.import_plugin(space, shared("data/animo"))
        versions = {printing.version: printing for printing in space.catalogue.printings}
        return decks.all_decks(space), list(versions.values())


def starters() -> list[Plan]:
    return [AnimoSimulator().prepare(deck, PlayOptions()).plan for deck in real_cards()[0]]


def themed_deck(seed: int) -> Plan:
    """A random deck of one or two types, with whole growth lines, as a player might build."""
    chance = random.Random(seed)
    types = chance.sample(_TYPES, chance.choice((1, 2, 2)))
    versions = real_cards()[1]

    def of_kind(*kinds: str) -> list[Printing]:
        return [p for p in versions if p.kind in kinds and status(p) != "needs_opponent"]

    powers = [p for p in of_kind("power") if p.details["type"] in types]
    cards = [powers[place % len(powers)] for place in range(chance.randint(8, 13))]
    cards += chance.choices(of_kind("special-power"), k=chance.randint(0, 2))
    cards += chance.sample([p for p in versions if p.kind == "sinnie"], chance.choice((0, 3, 7)))
    for printing in chance.sample(of_kind("story", "equipment"), chance.randint(3, 6)):
        cards += [printing] * chance.randint(1, 2)
    payable = [
        printing
        for printing in versions
        if printing.kind == "virtuous"
        and all(symbol.type in (*types, "universal") for symbol in card_of(printing).cost)
    ]
    size = chance.randint(49, 56)
    while len(cards) < size:
        _add_growth_line(cards, payable, chance)
    seekers = [p for p in of_kind("truth-seeker") if p.details["type"] in (*types, "universal")]
    return Plan(tuple(cards[:size]), chance.choice(seekers), name=f"Themed deck {seed}")


def _add_growth_line(
    cards: list[Printing], payable: Sequence[Printing], chance: random.Random
) -> None:
    card = chance.choice([p for p in payable if p.details["level"] == 1])
    if card.details["rank"] and sum(p.details["rank"] == "ULTRA" for p in cards) > 1:
        return
    while True:
        left = (copy_limit(card) or 3) - Counter(p.name for p in cards)[card.name]
        cards += [card] * min(left, 2 if card.details["rank"] else chance.randint(2, 3))
        line = (card.details["base"], card.details["level"] + 1)
        stages = [p for p in payable if (p.details["base"], p.details["level"]) == line]
        if card.details["rank"] or not stages:
            return
        card = chance.choice(stages)
