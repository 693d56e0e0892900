"""Animo behind the Game protocol. The simulator and all that rests on it load on first use."""

from collections.abc import Mapping, Sequence

from deckbuilder.games.animo import faces, fields, legality, names, rows, statistics
from deckbuilder.model.card_data import CardRow, CardSet, Plugin
from deckbuilder.model.deck import Deck, Entry
from deckbuilder.model.fields import NameParts, QuickFilter, SearchField
from deckbuilder.model.game import DrawPile, Game, Grouping, PowerDemand, Zone
from deckbuilder.model.playtest import Dealer
from deckbuilder.model.printing import Printing
from deckbuilder.model.simulation import MatchSimulator, Simulator
from deckbuilder.model.tuning import Stopwatch, Tuner
from deckbuilder.model.verdict import Verdict
from deckbuilder.model.views import CardFace, Chart, Report, Table

_SOURCE = "https://raw.githubusercontent.com/thejambi/AnimoLackeyCCG/main"
_OPENING_HAND = 5


class Animo(Game):
    key = "animo"
    title = "Animo"
    formats = ("tournament", "casual")
    zones = (Zone("main", "Deck"),)
    plugin = Plugin(
        name="Animo",
        update_url=f"{_SOURCE}/updatelist.txt",
        image_url=f"{_SOURCE}/sets/setimages/general/",
        columns=frozenset({"Name", "Set", "Number", "CardType", "ActivationCost", rows.POINTS}),
        back_url=f"{_SOURCE}/cardback.jpg",
        cmyk_images=("RLD-50", "RLD-51", "RLD-52", "RLD-135"),
    )
    card_columns = rows.CARD_COLUMNS
    set_sizes: Mapping[str, int] = {"CT": 144, "RLD": 141, "FL": 118}
    set_titles: Mapping[str, str] = {
        "CT": "Cross Trainers",
        "RLD": "Red Letter Day",
        "FL": "Fearless",
    }
    list_columns = faces.LIST_COLUMNS
    cost_legend = faces.COST_LEGEND

    def read_cards(self, card_rows: Sequence[CardRow], /) -> CardSet:
        return rows.read_cards(card_rows)

    def corrected(self, printing: Printing) -> Printing:
        return rows.corrected_printing(printing)

    def practice_set(self) -> CardSet:
        from deckbuilder.games.animo.practice import practice_set

        return practice_set()

    def split_name(self, text: str) -> NameParts:
        return names.split_name(text)

    def search_fields(self) -> tuple[SearchField, ...]:
        return fields.SEARCH_FIELDS

    def quick_filters(self) -> tuple[QuickFilter, ...]:
        return fields.QUICK_FILTERS

    def face(self, printing: Printing) -> CardFace:
        return faces.face(printing)

    def list_cells(self, printing: Printing) -> tuple[str, ...]:
        return faces.list_cells(printing)

    def growth_line(self, printing: Printing) -> tuple[str, int] | None:
        details = printing.details
        if printing.kind != "virtuous" or details["rank"]:
            return None
        return details["base"], details["level"]

    def zone_for(self, printing: Printing, label: str = "") -> str:
        return "main"

    def plugin_zone(self, entry: Entry) -> str:
        return "Truth Seeker" if entry.printing.kind == "truth-seeker" else "Deck"

    def copy_limit(self, printing: Printing) -> int | None:
        return legality.copy_limit(printing)

    def check(self, deck: Deck) -> Verdict:
        return legality.check(deck)

    def is_legal(self, deck: Deck) -> bool:
        return not legality.problems(deck)

    def groupings(self) -> Mapping[str, Grouping]:
        return statistics.GROUPINGS

    def statistics(self, deck: Deck) -> tuple[Chart, ...]:
        return statistics.charts(deck)

    def power_demand(self, deck: Deck) -> Mapping[str, PowerDemand]:
        return statistics.power_demand(deck)

    def spare_cards(self, deck: Deck) -> tuple[Entry, ...]:
        return tuple(entry for entry in deck.counted if entry.printing.kind == "truth-seeker")[1:]

    def draw_pile(self, deck: Deck, settings: Mapping[str, str]) -> DrawPile:
        cards = tuple(p for p in deck.copies() if p.kind != "truth-seeker")
        return DrawPile(cards, _OPENING_HAND)

    def simulator(self) -> Simulator:
        from deckbuilder.games.animo.simulator import AnimoSimulator

        return AnimoSimulator()

    def match_simulator(self) -> MatchSimulator:
        from deckbuilder.games.animo.match import AnimoMatches

        return AnimoMatches()

    def check_script(self, printing: Printing) -> None:
        from deckbuilder.games.animo.coverage import check_script

        check_script(printing)

    def coverage(self, printings: Sequence[Printing]) -> Report:
        from deckbuilder.games.animo.coverage import coverage

        return coverage(printings)

    def verses(self, deck: Deck, catalogue: Sequence[Printing]) -> Table:
        from deckbuilder.games.animo.verses import verses

        return verses(deck, catalogue)

    def stopwatch(self) -> Stopwatch:
        return self.tuner()

    def dealer(self) -> Dealer:
        from deckbuilder.games.animo.table.dealer import AnimoDealer

        return AnimoDealer()

    def tuner(self) -> Tuner:
        from deckbuilder.games.animo.tuning.tuner import AnimoTuner

        return AnimoTuner()


GAME = Animo()
