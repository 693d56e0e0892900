"""Ani-Mayhem behind the Game protocol."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from deckbuilder.games.animayhem import cards, faces, fields, legality, rows
from deckbuilder.games.animayhem.combat_odds import PARAMETERS, combat_report
from deckbuilder.games.animayhem.example import example_decks
from deckbuilder.games.animayhem.play.simulator import SETTINGS, AniMayhemSimulator
from deckbuilder.games.animayhem.practice import practice_set
from deckbuilder.games.animayhem.prospects import scavenging_report
from deckbuilder.games.animayhem.statistics import GROUPINGS, charts
from deckbuilder.games.animayhem.text.coverage import coverage
from deckbuilder.model.analyses import Analysis, Question
from deckbuilder.model.card_data import CardRow, CardSet, Plugin
from deckbuilder.model.deck import Deck, Entry
from deckbuilder.model.errors import UserError
from deckbuilder.model.fields import NameParts, QuickFilter, SearchField
from deckbuilder.model.game import DrawPile, Game, Grouping
from deckbuilder.model.printing import Printing
from deckbuilder.model.simulation import Simulator
from deckbuilder.model.text import squash
from deckbuilder.model.tuning import Stopwatch

_SOURCE = "https://raw.githubusercontent.com/wishmstr/Ani-Mayhem/main"


def _deck(question: Question) -> Deck:
    if question.deck is None:
        raise UserError("Choose a deck first.")
    return question.deck


class AniMayhem(Game):
    key = "ani-mayhem"
    title = "Ani-Mayhem"
    formats = legality.FORMATS
    zones = cards.ZONES
    plugin = Plugin(
        name="Ani-Mayhem_Classic",
        update_url=f"{_SOURCE}/updatelist.txt",
        image_url=f"{_SOURCE}/sets/setimages/{{set}}/",
        back_url=f"{_SOURCE}/sets/setimages/general/purple.jpg",
        columns=rows.COLUMNS,
    )
    set_titles = rows.SET_TITLES
    settings = SETTINGS
    list_columns = faces.LIST_COLUMNS

    practice_set = staticmethod(practice_set)
    face = staticmethod(faces.face)
    list_cells = staticmethod(faces.list_cells)
    zone_for = staticmethod(cards.zone_for)
    check = staticmethod(legality.check)
    statistics = staticmethod(charts)
    coverage = staticmethod(coverage)

    def read_cards(self, card_rows: Sequence[CardRow], /) -> CardSet:
        found = rows.read_cards(card_rows)
        return replace(found, decks=example_decks(found.printings))

    def split_name(self, text: str) -> NameParts:
        """Players call a card by what comes before its ` / ` or parenthesis: `Punch`, `Yamcha`."""
        base, *rest = re.split(r"[/(]", text, maxsplit=1)
        return NameParts(base.strip(), squash("".join(rest)), plain=True)

    def search_fields(self) -> tuple[SearchField, ...]:
        return fields.SEARCH_FIELDS

    def quick_filters(self) -> tuple[QuickFilter, ...]:
        return fields.QUICK_FILTERS

    def plugin_zone(self, entry: Entry) -> str:
        key = cards.zone_for(entry.printing, entry.zone)
        return next(zone.title for zone in self.zones if zone.key == key)

    def copy_limit(self, printing: Printing) -> int | None:
        limit: int | None = printing.details["limit"]
        return limit

    def is_legal(self, deck: Deck) -> bool:
        return legality.check(deck, advise=False).legal

    def groupings(self) -> Mapping[str, Grouping]:
        return GROUPINGS

    def draw_pile(self, deck: Deck, settings: Mapping[str, str]) -> DrawPile:
        return DrawPile(tuple(cards.by_zone(deck)["deck"]), cards.HAND_SIZE)

    def simulator(self) -> Simulator:
        return AniMayhemSimulator()

    def stopwatch(self) -> Stopwatch:
        return AniMayhemSimulator()

    def analyses(self) -> tuple[Analysis, ...]:
        return (
            Analysis(
                "scavenging",
                "Which Locations the party can scavenge now, later or never",
                lambda question: scavenging_report(_deck(question)),
            ),
            Analysis(
                "combat",
                "The party's odds against a combat Disaster",
                lambda question: combat_report(_deck(question), question),
                parameters=PARAMETERS,
            ),
        )


GAME = AniMayhem()
