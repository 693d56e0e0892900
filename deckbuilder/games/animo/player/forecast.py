"""What a seat can expect after this turn: from the Animo that will stay, and from its deck."""

from typing import final

from mypy_extensions import i64

from deckbuilder.games.animo.engine.pieces import Card
from deckbuilder.games.animo.player.budget import Supply
from deckbuilder.games.animo.player.notes import Note
from deckbuilder.games.animo.player.outlook import Outlook


@final
class Forecast:
    """Sets of names are as in `Note`, and counts by type are in lanes."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self.staying: i64 = 0
        """The names that the best plan leaves in the small group."""
        self.stayers: i64 = 0
        self.staying_points: i64 = 0
        self.staying_cost: i64 = 0
        self.staying_needs: i64 = 0
        self.staying_growth: i64 = 0
        """The points that the hand could add to them."""
        self.burns: i64 = 0
        """The powers that the plan takes out of the pool."""
        self.deck: i64 = 0
        self.deck_counts: i64 = 0
        self.deck_lanes: i64 = 0
        self.stranded: i64 = 0
        """The later levels in the deck that have nothing left to grow from."""
        self.stranded_worth: i64 = 0
        self.unpaid: i64 = 0

    def survey(self) -> None:
        self._survey_group()
        self._survey_deck()
        self.unpaid = self._unpaid_by(self.outlook.lasting)

    def _survey_group(self) -> None:
        outlook = self.outlook
        self.staying = self.stayers = self.staying_points = self.staying_cost = 0
        self.staying_needs = self.staying_growth = self.burns = 0
        for animo in outlook.seat.group:
            top = animo.top
            note, cost = outlook.note(top), top.spec.cost
            if outlook.is_planned(top):
                self.burns += cost.burns
                continue
            self.staying |= note.name
            self.stayers += 1
            self.staying_points += top.spec.points
            self.staying_cost += cost.size
            self.staying_needs += cost.typed
            self.staying_growth += note.growth_gain if outlook.hand & note.higher else 0

    def _survey_deck(self) -> None:
        outlook = self.outlook
        names: i64 = 0
        counts: i64 = 0
        lanes: i64 = 0
        for version in outlook.seat.versions:
            copies = version.in_deck
            if copies:
                note = outlook.notes[version.number]
                names |= note.name
                counts += note.counts * copies
                lanes += note.lanes * min(copies, 12)
        self.deck, self.deck_counts, self.deck_lanes = names, counts, lanes
        self.stranded = self.stranded_worth = 0
        names |= outlook.hand | outlook.group
        for place in outlook.decks[outlook.seat.number].stages:
            version = outlook.seat.versions[place]
            note = outlook.notes[version.number]
            if not names & note.lower:
                self.stranded += version.in_deck
                self.stranded_worth += version.in_deck * note.worth

    def is_stranded(self, note: Note) -> bool:
        outlook = self.outlook
        return note.spec.level > 1 and not (self.deck | outlook.hand | outlook.group) & note.lower

    def unlocked_by(self, power: Card, in_pool: bool) -> i64:
        """How much of the deck it makes payable: now, or if it were added to the pool."""
        lasting, note = self.outlook.lasting, self.outlook.note(power)
        lanes, uses = lasting.flexible_lanes, -power.spec.uses if in_pool else power.spec.uses
        lasting.add(note, uses, False)
        change = self.unpaid - self._unpaid_by(lasting)
        lasting.add(note, -uses, False)
        lasting.flexible_lanes = lanes
        return -change if in_pool else change

    def _unpaid_by(self, supply: Supply) -> i64:
        """The sixteenths of the deck's points that these powers are of the wrong types for."""
        notes = self.outlook.decks[self.outlook.seat.number]
        points: i64 = 0
        for demand in notes.demands:
            if supply.shortfall(demand.typed):
                points += demand.points
        return 16 * points // notes.points
