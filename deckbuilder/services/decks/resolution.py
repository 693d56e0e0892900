"""Turning the lines of a deck list into a deck, and saying wherever a choice was made."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from deckbuilder.model.deck import MAYBE, Deck, Entry, UnknownLine
from deckbuilder.model.errors import UserError
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import counted, fold, listed
from deckbuilder.search.catalogue import Catalogue
from deckbuilder.services.decks.headings import Headings, adds_up, is_aside, is_side
from deckbuilder.services.decks.lines import Found, LineFinder
from importers import limits
from importers.deck_list import DeckLine, DeckList, Reading

_MOST_SEARCHES = 100
"""Suggestions are slow to find, and nobody reads those of a list that is all wrong."""


@dataclass(frozen=True, slots=True)
class DeckReading:
    deck: Deck
    notes: tuple[str, ...]
    """Guesses, versions chosen and lines passed over. The deck itself holds its unknown lines."""


class Resolution:
    """One pass over one list."""

    def __init__(
        self, listing: DeckList, catalogue: Catalogue, owned: Callable[[Printing], int]
    ) -> None:
        self._listing = listing
        self._catalogue = catalogue
        self._owned = owned
        self._finder = LineFinder(catalogue)
        self._headings = Headings(catalogue)
        self._name = listing.name
        self._label = ""
        self._entries: list[Entry] = []
        self._unknown: list[UnknownLine] = []
        self._notes = list(listing.remarks)

    def reading(self, name: str) -> DeckReading:
        for place in range(len(self._listing.lines)):
            self._take(place)
        deck = Deck(
            self._name or name, self._format(), (), tuple(self._unknown), self._listing.notes
        ).plus(self._entries)
        for entry in deck.entries:
            if entry.count > limits.COPIES_PER_LINE:
                raise UserError(
                    f"The list has {entry.count:,} copies of {entry.printing.name}, "
                    f"and the limit is {limits.COPIES_PER_LINE}."
                )
        self._check_total(deck)
        return DeckReading(deck, tuple(dict.fromkeys(self._notes)))

    def _take(self, place: int) -> None:
        lines = self._listing.lines
        line = lines[place]
        readings = [r for r in line.readings if not r.label or r.label in self._headings]
        if not readings:
            return self._take_heading(line) if line.heading else self._keep_unknown(line, None)
        found = self._finder.exactly(readings, plugin_spelling=line.plugin_spelling)
        known_heading = line.heading in self._headings
        counts_follow = place + 1 < len(lines) and lines[place + 1].counted
        if known_heading and (found is None or adds_up(lines, place)):
            self._label = line.heading
        elif found := found or self._finder.loosely(readings[-1]):
            self._add(line, found)
            if known_heading and not line.counted and counts_follow:
                self._note(line, f'"{line.text}" was read as a card. A heading ends in a colon.')
        elif line.heading and adds_up(lines, place):
            self._label = line.heading
            self._note(line, f'"{line.text}" was read as a heading.')
        elif line.number == self._listing.title_line:
            self._name = line.text
            self._note(line, f'"{line.text}" was read as the title.')
        else:
            self._keep_unknown(line, readings[-1])
        return None

    def _take_heading(self, line: DeckLine) -> None:
        if line.heading in self._headings:
            self._label = line.heading
        elif not line.comment:
            self._label = line.heading
            if self._catalogue.match(line.heading):
                self._note(line, f'"{line.text}" was read as a heading, not as a card.')

    def _keep_unknown(self, line: DeckLine, reading: Reading | None) -> None:
        if line.count:
            suggestions: tuple[str, ...] = ()
            if len(self._unknown) < _MOST_SEARCHES:
                suggestions = self._finder.suggestions(reading or Reading(line.text))
            zone = self._headings.zone(self._label_of(line, reading))
            self._unknown.append(UnknownLine(line.number, line.text, line.count, zone, suggestions))

    def _add(self, line: DeckLine, found: Found) -> None:
        reading = found.reading
        printing = self._choose(found.printings)
        if not reading.count:
            self._note(line, f"{printing.name} has a count of 0, and was left out.")
            return
        label = self._label_of(line, reading)
        zone = MAYBE if is_aside(label) else self._catalogue.game.zone_for(printing, label)
        tags = dict.fromkeys(filter(None, (" ".join(tag.split()) for tag in reading.tags)))
        self._entries.append(Entry(printing, reading.count, zone, tuple(tags)))
        if reading.doubtful:
            copies = counted(reading.count, "copy", "copies")
            self._note(line, f'"{line.text}" was read as {copies} of {printing.name}.')
        elif found.guessed:
            self._note(line, f'"{reading.name}" was read as {printing.name}.')
        if found.doubt:
            self._note(line, f"{found.doubt}.")
        if reading.foil:
            self._notes.append("Foil marks were passed over: a deck does not record finishes.")
        self._note_versions(line, printing, found.printings)

    def _label_of(self, line: DeckLine, reading: Reading | None) -> str:
        label = line.label or (reading and reading.label) or self._label
        if is_side(label):
            title = self._catalogue.game.title
            self._notes.append(f'{title} has no "{label}", so those cards are in the maybeboard.')
        return label

    def _choose(self, printings: Sequence[Printing]) -> Printing:
        return printings[0] if len(printings) == 1 else max(printings, key=self._owned)

    def _note_versions(self, line: DeckLine, chosen: Printing, fit: Sequence[Printing]) -> None:
        others: dict[str, str] = {}
        for printing in fit:
            if printing.version != chosen.version:
                others.setdefault(printing.version, printing.id)
        if others:
            why = ", which you own," if self._owned(chosen) else ""
            self._note(
                line,
                f"{chosen.name} has versions that play differently. {chosen.id}{why} was chosen "
                f"over {listed(others.values())}.",
            )

    def _format(self) -> str:
        formats, written = self._catalogue.game.formats, self._listing.format
        if fold(written) in formats:
            return fold(written)
        if written:
            self._notes.append(f'There is no format "{written}", so the deck is {formats[0]}.')
        return formats[0]

    def _check_total(self, deck: Deck) -> None:
        stated = self._listing.total
        read = deck.size + sum(line.count for line in deck.unknown if line.zone != MAYBE)
        if stated is not None and stated != read:
            self._notes.append(f"The list says {counted(stated, 'card')}, but has {read:,}.")

    def _note(self, line: DeckLine, message: str) -> None:
        self._notes.append(f"{self._listing.unit} {line.number}: {message}")
