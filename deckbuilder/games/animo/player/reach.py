"""The points that a seat could still score with its deck, hand and small group together."""

from typing import final

from mypy_extensions import i64

from deckbuilder.games.animo.engine.pieces import Card
from deckbuilder.games.animo.player.notes import DeckNotes, Note
from deckbuilder.games.animo.player.outlook import Outlook
from deckbuilder.games.animo.player.supply import Supply, excess


@final
class Reach:
    """Sets of names are as in `Note`, and counts by type are in lanes."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self.notes: DeckNotes = outlook.decks[0]
        self.deck: i64 = 0
        self.deck_counts: i64 = 0
        self.deck_lanes: i64 = 0
        self.alive: i64 = 0
        """The Animo that are left, and that have all the levels below them left too."""
        self.stranded: i64 = 0
        """The later levels in the deck that are not alive."""
        self.stranded_worth: i64 = 0
        self.powers = Supply()
        """All that are left."""
        self.worth: i64 = 0
        """Of the Animo that are alive."""
        self.points: i64 = 0
        """Of those, what the powers that are left are of the right types for."""
        self.unpaid: i64 = 0
        """And what the pool is of the wrong types for."""
        self.hope: i64 = 0
        """What fellowships and texts may add."""

    def survey(self) -> None:
        outlook = self.outlook
        self.notes = outlook.decks[outlook.seat.number]
        for demand in self.notes.demands:
            demand.points = 0
        self._survey_deck()
        self._survey_lines()
        for card in outlook.seat.hand:
            note = outlook.note(card)
            if self.alive & note.name or not card.spec.level:
                note.demand.points += note.worth
                self.hope += note.hope
        for animo in outlook.seat.group:
            note = outlook.note(animo.top)
            note.demand.points += note.spec.points
            self.hope += note.hope
        self.worth = 0
        for demand in self.notes.demands:
            self.worth += demand.points
        self.powers.become(outlook.lasting)
        self.powers.rigid += self.deck_lanes + outlook.hand_lanes
        self.points = self.worth - self._unpaid_by(self.powers)
        self.unpaid = self._unpaid_by(outlook.lasting)

    def _survey_deck(self) -> None:
        outlook = self.outlook
        names: i64 = 0
        counts: i64 = 0
        lanes: i64 = 0
        hope: i64 = 0
        for version in outlook.seat.versions:
            copies = version.in_deck
            if copies:
                note = outlook.notes[version.number]
                names |= note.name
                counts += note.counts * copies
                lanes += note.pool_lanes * min(self.notes.scale.of(copies), 12)
                note.demand.points += note.worth * copies
                hope += note.hope * copies
        self.deck, self.deck_counts, self.deck_lanes, self.hope = names, counts, lanes, hope

    def _survey_lines(self) -> None:
        outlook = self.outlook
        left = self.deck | outlook.hand
        self.alive = left & self.notes.first_levels | outlook.group
        self.stranded = self.stranded_worth = 0
        for place in self.notes.stages:
            version = outlook.seat.versions[place]
            note = outlook.notes[version.number]
            if self.alive & note.lower:
                self.alive |= left & note.name
            else:
                self.stranded += version.in_deck if note.viable else 0
                self.stranded_worth += version.in_deck * note.worth
                note.demand.points -= version.in_deck * note.worth
                self.hope -= version.in_deck * note.hope

    def slack(self) -> i64:
        """The points that could be wasted, if most hopes came true."""
        return self.points + (3 * self.hope >> 2) - self.outlook.to_win

    def is_dead(self, note: Note) -> bool:
        """Whether an Animo that is not in play could never score."""
        stranded = note.spec.level > 1 and not self.alive & note.lower
        return stranded or not note.viable or self.powers.shortfall(note.spec.cost.typed) > 0

    def growth_at_stake(self, note: Note, twice: bool) -> i64:
        """The later levels' points that are lost with an Animo, if it is the last of its name."""
        last = not twice and not self.deck & note.name
        return note.growth_gain if last and self.alive & note.higher else 0

    def rests_on(self, power: Card) -> i64:
        """The points that nothing left could pay for without it."""
        note, rigid = self.outlook.note(power), self.powers.rigid
        if note.flexible:
            return 0
        self.powers.rigid = excess(rigid, note.lanes)
        points = self.worth - self._unpaid_by(self.powers)
        self.powers.rigid = rigid
        return self.points - points

    def unlocked_by(self, power: Card, in_pool: bool) -> i64:
        """The share that it makes payable: now, or if it were added to the pool."""
        lasting, note = self.outlook.lasting, self.outlook.note(power)
        lanes, uses = lasting.flexible_lanes, -power.spec.uses if in_pool else power.spec.uses
        lasting.add(note, uses, False)
        change = self.unpaid - self._unpaid_by(lasting)
        lasting.add(note, -uses, False)
        lasting.flexible_lanes = lanes
        return self.share(-change if in_pool else change)

    def share(self, points: i64) -> i64:
        """In sixteenths of `worth`."""
        return 16 * points // max(self.worth, 1)

    def _unpaid_by(self, supply: Supply) -> i64:
        points: i64 = 0
        for demand in self.notes.demands:
            if demand.points and supply.shortfall(demand.typed):
                points += demand.points
        return points
