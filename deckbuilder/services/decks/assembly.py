"""Making a deck of a list's lines, and saying wherever a choice was made."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from deckbuilder.model.deck import MAYBE, Deck, Entry, UnknownLine
from deckbuilder.model.errors import UserError
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import counted, fold, listed
from deckbuilder.search.card_lines import Found, LineMatcher
from deckbuilder.search.catalogue import Catalogue
from deckbuilder.services.decks.headings import Headings, is_aside, is_side
from importers import limits
from importers.decks.lines import DeckLine, DeckList, Reading

_MOST_SEARCHES = 100
"""Suggestions are slow to find, and nobody reads those of a list that is all wrong."""

Match = tuple[Reading, Found]


@dataclass(frozen=True, slots=True)
class DeckReading:
    deck: Deck
    notes: tuple[str, ...]
    """Guesses, versions chosen and lines passed over. The deck itself holds its unknown lines."""
    player: str = ""


class Assembly:
    """One pass down a list whose lines have been matched."""

    def __init__(
        self,
        listing: DeckList,
        matches: Sequence[Match | None],
        catalogue: Catalogue,
        owned: Callable[[Printing], int],
    ) -> None:
        self._listing = listing
        self._lines = list(zip(listing.lines, matches, strict=True))
        self._catalogue = catalogue
        self._owned = owned
        self._matcher = LineMatcher(catalogue)
        self._headings = Headings(catalogue)
        self._name = listing.name
        self._heading = ""
        self._entries: list[Entry] = []
        self._unknown: list[UnknownLine] = []
        self._unused = list(listing.other_columns)
        self._notes = list(listing.remarks)

    def reading(self, name: str) -> DeckReading:
        for place in range(len(self._lines)):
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
        if self._unused:
            self._notes.append(f"These columns were not used: {', '.join(self._unused)}.")
        read = deck.size + sum(line.count for line in deck.unknown if line.zone != MAYBE)
        if (stated := self._listing.total) not in (None, read):
            self._notes.append(f"The list says {counted(stated or 0, 'card')}, but has {read:,}.")
        return DeckReading(deck, tuple(dict.fromkeys(self._notes)), self._listing.player)

    def _take(self, place: int) -> None:
        line, match = self._lines[place]
        is_guess = match is not None and match[1].guessed
        if line.heading in self._headings and (match is None or is_guess):
            self._head(line)
        elif line.heading and not line.readings:
            if not line.comment:
                self._head(line)
                if self._catalogue.match(line.heading):
                    self._note(line, f'"{line.text}" was read as a heading, not as a card.')
        elif self._adds_up(place):
            self._head(line)
            if (line.heading or line.text) not in self._headings:
                self._note(line, f'"{line.text}" was read as a heading.')
        elif match:
            self._add(line, *match)
            before_counts = any(other.counted for other, _ in self._lines[place + 1 : place + 2])
            bare = not (line.counted or line.if_counted)
            if bare and before_counts and line.text in self._headings:
                self._note(line, f'"{line.text}" was read as a card. A heading ends in a colon.')
        elif line.setting and not self._plainest(line).label:
            self._note(line, f'"{line.text[:40]}" names no card, and was passed over.')
        elif line.number == self._listing.title_line:
            self._name = line.text
            self._note(line, f'"{line.text}" was read as the title.')
        elif line.count:
            self._keep_unknown(line)

    def _adds_up(self, place: int) -> bool:
        """Whether the number in `Faith (6)` or `4 Main` counts the cards of that sort under it."""
        line, match = self._lines[place]
        tallied = line.heading and (line.counted or line.heading != line.text)
        if not tallied and (match or not line.counted or line.text not in self._headings):
            return False
        total, tally = 0, line.if_counted.count if line.if_counted else line.count
        for other, under in self._lines[place + 1 :]:
            # Beside a line without a count, `Faith (1)` is a card like its neighbours.
            if (other.heading and match) or (under is None and self._may_head(other)):
                break
            if match and not (under and self._headings.covers(line.heading, under[1].printings[0])):
                return False
            total += other.count
        return total == tally > 0

    def _may_head(self, line: DeckLine) -> bool:
        return bool(line.heading) or line.text in self._headings

    def _head(self, line: DeckLine) -> None:
        heading = line.heading or line.text
        if is_aside(first := heading.partition(" ")[0]) and not is_aside(heading):
            heading = first  # As in `Maybe later:`.
        if self._takes_over(heading):
            self._heading = heading
        elif all(entry.zone == MAYBE for entry in self._entries):
            self._note(line, f'"{line.text}" is in the maybeboard. Put "Deck:" above it if not.')

    def _takes_over(self, heading: str) -> bool:
        in_maybeboard = is_aside(self._heading) and not is_aside(heading)
        return not in_maybeboard or self._headings.leaves_maybeboard(heading)

    def _label(self, line: DeckLine, reading: Reading) -> str:
        """What says where the line's card goes: `maybe`, or a heading for the game to judge."""
        label = line.zone or reading.label or self._heading
        if not self._takes_over(label):
            label = self._heading
        if is_side(label):
            title = self._catalogue.game.title
            side = re.sub(r"[\d()]", "", label).strip()
            self._notes.append(f'{title} has no "{side}", so those cards are in the maybeboard.')
        return MAYBE if is_aside(label) else label

    def _plainest(self, line: DeckLine) -> Reading:
        readings = (r for r in reversed(line.readings) if not r.label or r.label in self._headings)
        return next(readings, Reading(line.text, line.count))

    def _keep_unknown(self, line: DeckLine) -> None:
        reading, suggestions = self._plainest(line), tuple[str, ...]()
        if len(self._unknown) < _MOST_SEARCHES:
            suggestions = self._matcher.suggestions(reading.card, [line.place])
        zone = self._headings.zone(self._label(line, reading))
        self._unknown.append(UnknownLine(line.number, line.text, line.count, zone, suggestions))

    def _add(self, line: DeckLine, reading: Reading, found: Found) -> None:
        fit = self._settled(line, found)
        printing = fit[0] if len(fit) == 1 else max(fit, key=self._owned)
        if not reading.count:
            self._note(line, f"{printing.name} has a count of 0, and was left out.")
            return
        tags = [" ".join(tag.split()) for tag in (*found.tags, *reading.tags)]
        # Archidekt writes the zone among the tags in square brackets.
        if boards := [tag for tag in found.tags if fold(tag) in ("maybeboard", "sideboard")]:
            line, tags = replace(line, zone=boards[0]), [tag for tag in tags if tag not in boards]
        label = self._label(line, reading)
        zone = MAYBE if label == MAYBE else self._catalogue.game.zone_for(printing, label)
        self._entries.append(
            Entry(printing, reading.count, zone, tuple(dict.fromkeys(filter(None, tags))))
        )
        if reading is line.if_counted or (line.if_counted and line.heading != line.text):
            copies = counted(reading.count, "copy", "copies")
            self._note(line, f'"{line.text}" was read as {copies} of {printing.name}.')
        elif found.guessed:
            self._note(line, f'"{found.name}" was read as {printing.name}.')
        if found.doubt:
            self._note(line, f"{found.doubt}.")
        if reading.foil:
            self._notes.append("Foil marks were passed over: a deck does not record finishes.")
        others = {p.version: p.id for p in reversed(fit) if p.version != printing.version}
        if others:
            why = ", which you own," if self._owned(printing) else ""
            self._note(
                line,
                f"{printing.name} has versions that play differently. {printing.id}{why} was "
                f"chosen over {listed(p.id for p in fit if p.id in others.values())}.",
            )

    def _settled(self, line: DeckLine, found: Found) -> Sequence[Printing]:
        """No printing is guessed while anything else about the line could settle it."""
        fit = found.printings
        if line.plugin_spelling:
            fit = [p for p in fit if fold(p.plugin_name) == fold(found.name)] or fit
        for column, cell in line.other_cells:
            there = {printing.id for printing in self._matcher.at(cell)} if len(fit) > 1 else set()
            if 0 < len(narrowed := [p for p in fit if p.id in there]) < len(fit):
                fit = narrowed
                self._notes.append(f'The column "{column}" was used to tell printings apart.')
                self._unused = [other for other in self._unused if other != column]
        return fit

    def _format(self) -> str:
        formats, written = self._catalogue.game.formats, self._listing.format
        if fold(written) in formats:
            return fold(written)
        if written:
            self._notes.append(f'There is no format "{written}", so the deck is {formats[0]}.')
        return formats[0]

    def _note(self, line: DeckLine, message: str) -> None:
        self._notes.append(f"{self._listing.unit} {line.number}: {message}")
