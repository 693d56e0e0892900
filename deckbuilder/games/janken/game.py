"""Janken no Kami behind the Game protocol."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import partial

from deckbuilder.games.janken import legality
from deckbuilder.games.janken.analyses import ANALYSES
from deckbuilder.games.janken.cards import BEATS, KINDS, LEVELS, PRINTINGS, card_of
from deckbuilder.games.janken.hands import SPECIAL_HANDS, chance, chances_note
from deckbuilder.games.janken.match import JankenMatches
from deckbuilder.games.janken.settings import SETTINGS, read_settings
from deckbuilder.games.janken.simulator import JankenSimulator
from deckbuilder.model.analyses import Analysis
from deckbuilder.model.card_data import CardSet
from deckbuilder.model.deck import Deck
from deckbuilder.model.fields import NameParts, QuickFilter, SearchField
from deckbuilder.model.game import DrawPile, Game, Grouping, Zone
from deckbuilder.model.printing import Printing
from deckbuilder.model.simulation import MatchSimulator, Simulator
from deckbuilder.model.views import Badge, CardFace, Chart, Series

_BADGES = {
    "rock": Badge("R", "#a8602c", "Rock"),
    "paper": Badge("P", "#2f6fd0", "Paper"),
    "scissors": Badge("S", "#c8402f", "Scissors"),
    "divine": Badge("D", "#9a7014", "Divine"),
    "unknown": Badge("?", "#8a56c9", "Unknown"),
}
_LEVEL = re.compile(r"(?:\b(?:lv|level)\.? ?|\b)(\d+)\b", re.IGNORECASE)


def _level(printing: Printing) -> int:
    return card_of(printing).level


class Janken(Game):
    key = "janken"
    title = "Janken no Kami"
    formats = ("standard",)
    zones = (Zone("main", "Deck"),)
    settings = SETTINGS
    list_columns = ("Kind", "Level", "Damage")
    check = staticmethod(legality.check)

    def built_in(self) -> CardSet:
        return CardSet(PRINTINGS, decks={"Standard": dict(legality.STANDARD)})

    def split_name(self, text: str) -> NameParts:
        found = _LEVEL.search(text)
        if found is None or not (base := " ".join(_LEVEL.sub("", text, count=1).split())):
            return NameParts(text)
        return NameParts(base, f"Lv.{found[1]}")

    def search_fields(self) -> tuple[SearchField, ...]:
        return (
            SearchField("level", "From 0 to 5: level>=4", numbers=lambda card: [_level(card)]),
            SearchField(
                "damage",
                "What it deals when it wins a zone",
                numbers=lambda card: [card.details["damage"]],
            ),
            SearchField(
                "is",
                "element, for Rock, Paper and Scissors",
                words=lambda card: ["element"] if card.kind in BEATS else [],
                closed=True,
                values=("element",),
            ),
        )

    def quick_filters(self) -> tuple[QuickFilter, ...]:
        return (
            *(QuickFilter("Kind", kind.title(), f"kind:{kind}") for kind in KINDS),
            *(QuickFilter("Level", f"Lv.{level}", f"level:{level}") for level in LEVELS),
        )

    def face(self, printing: Printing) -> CardFace:
        kind, *stats = self.list_cells(printing)
        return CardFace(
            title=printing.name,
            badge=_BADGES[printing.kind],
            subtitle=kind,
            stats=tuple(zip(self.list_columns[1:], stats, strict=True)),
            text=printing.text,
        )

    def list_cells(self, printing: Printing) -> tuple[str, ...]:
        return printing.kind.title(), str(_level(printing)), str(printing.details["damage"])

    def zone_for(self, printing: Printing, label: str = "") -> str:
        return "main"

    def copy_limit(self, printing: Printing) -> int | None:
        return legality.STANDARD[printing.id]

    def groupings(self) -> Mapping[str, Grouping]:
        return {
            "kind": lambda card: (KINDS.index(card.kind), card.kind.title()),
            "level": lambda card: (_level(card), f"Lv.{_level(card)}"),
        }

    def statistics(self, deck: Deck) -> tuple[Chart, ...]:
        if not (pile := [card_of(card) for card in deck.copies()]):
            return ()
        charts = []
        titles = ("Kinds", f"Levels (assumed {SETTINGS[0].default} in each element)")
        for title, grouping in zip(titles, self.groupings().values(), strict=True):
            groups = sorted(Counter(map(grouping, deck.copies())).items())
            counts = Series("cards", tuple(count for _, count in groups))
            charts.append(Chart(title, "bar", tuple(name for (_, name), _ in groups), (counts,)))
        hand = read_settings({}).hand
        chances = Series("hands", tuple(float(chance(name, pile, hand)) for name in SPECIAL_HANDS))
        title = f"Special sets in a hand (assumed {hand} cards)"
        return (*charts, Chart(title, "bar", tuple(SPECIAL_HANDS), (chances,), share=True))

    def draw_pile(self, deck: Deck, settings: Mapping[str, str]) -> DrawPile:
        chosen = read_settings(settings)
        cards = chosen.cards(deck)
        pile = [card_of(card) for card in cards]
        named = {name: partial(chance, name, pile) for name in SPECIAL_HANDS}
        notes = (*chosen.notes(deck), chances_note(pile, chosen.hand))
        return DrawPile(tuple(cards), chosen.hand, notes, named)

    def simulator(self) -> Simulator:
        return JankenSimulator()

    def match_simulator(self) -> MatchSimulator:
        return JankenMatches()

    def analyses(self) -> tuple[Analysis, ...]:
        return ANALYSES


GAME = Janken()
