"""Entering a stack of cards by their collector numbers."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from deckbuilder.model.errors import UserError
from deckbuilder.model.holding import FOIL, Holding
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import counted, fold, listed
from deckbuilder.services.collection import holdings, ledger
from deckbuilder.services.collection.entry_lines import LineReader, SeveralPrintings
from deckbuilder.services.collection.holdings import Details
from deckbuilder.services.collection.ledger import LogEntry
from deckbuilder.services.collection.progress import set_named
from deckbuilder.services.owned import stock
from deckbuilder.services.workspace import Workspace
from importers.decoding import decode
from importers.files import STANDARD_INPUT, read_file
from importers.limits import DECK_BYTES

ANOTHER, UNDO = "+", "-"
GUIDE = (
    "Type a number, such as 62 or 62/118, or a name, and Enter. 62x3 is three copies, 62f a foil,",
    "10-18 a run. Several fit on a line. + adds another copy, and - takes the last line back.",
    "set, finish, condition or location, followed by a value, changes it for the cards to come.",
)

_SETTING = re.compile(r"(set|finish|condition|location|owner)\s*[\s:=]\s*(.+)", re.IGNORECASE)
_FAULTS_SHOWN = 20
_ANY_COPY = Holding(Printing("", "", "", "", "", ""), 1)


@dataclass(frozen=True, slots=True)
class Entered:
    """Copies from one line of a sitting, and that line's number in the collection's log."""

    holding: Holding
    number: int


class QuickEntry:
    """One sitting. Each card is stored as it is entered, so stopping loses nothing."""

    def __init__(
        self, workspace: Workspace, set: str | None = None, details: Details | None = None
    ):
        self._workspace = workspace
        sets = list(workspace.stocked_catalogue().sets)
        self.set = set_named(workspace, set) if set else sets[0] if len(sets) == 1 else None
        self.details = Details()
        self.entered: list[Entered] = []
        self.guesses: list[str] = []
        """The slips that were forgiven in the last line or stack."""
        self.describe(details or Details())

    @property
    def total(self) -> int:
        return stock.total(entry.holding for entry in self.entered)

    @property
    def pattern(self) -> Holding:
        """What the next copy is taken to be like, on a stand-in for its printing."""
        return self.details.given_to(_ANY_COPY)

    @property
    def settings(self) -> str:
        like = self.pattern
        set = f"Set {self.set}" if self.set else "No set chosen"
        owner = f", for {like.owner}" if like.owner else ""
        return f"{set}, {like.finish}, {like.condition}, in {like.location}{owner}"

    def describe(self, details: Details) -> None:
        """Say what the cards to come are like. Raises UserError at once for a bad detail."""
        details.given_to(_ANY_COPY)
        self.details = details

    def completions(self, line: str) -> list[str]:
        if _SETTING.fullmatch(line.strip()) or _cleaned(line) == UNDO:
            return []
        return LineReader(self._workspace.catalogue, self.set, {}).completions(line)

    def preview(self, line: str) -> Printing | None:
        """The card that a line means, or the first that it may."""
        try:
            return LineReader(self._workspace.catalogue, self.set, {}).read(line)[0].printing
        except UserError as error:
            return error.printings[0] if isinstance(error, SeveralPrintings) else None

    def obey(self, line: str, picks: Mapping[str, Printing] | None = None) -> str:
        """Act on a typed line, and return what to show back. `picks` answer SeveralPrintings."""
        self.guesses = []
        if (line := _cleaned(line)) == ANOTHER:
            return self.another()
        if line == UNDO:
            return self.undo()
        if self._changes_setting(line):
            return f"{self.settings}."
        return " ".join([self._add(self._read(line, picks or {})), *self.guesses])

    def another(self) -> str:
        if not self.entered:
            raise UserError("Enter a card first.")
        return self._add([self.entered[-1].holding._replace(copies=1)])

    def undo(self) -> str:
        """Take back this sitting's last line, whatever else was changed since."""
        if not self.entered:
            raise UserError("Nothing has been entered yet.")
        ledger.undo(self._workspace, last := self.entered[-1].number)
        taken = [entry.holding for entry in self.entered if entry.number == last]
        del self.entered[-len(taken) :]
        return self._shown("Took back", taken)

    def enter_standard_input(self) -> tuple[list[Holding], LogEntry]:
        return self.enter_all(decode(read_file(STANDARD_INPUT, DECK_BYTES)).splitlines())

    def enter_all(self, lines: Iterable[str]) -> tuple[list[Holding], LogEntry]:
        """Read a whole stack as one change. One bad line, and nothing is added."""
        read: list[list[Holding]] = []
        faults = []
        for number, line in enumerate(map(_cleaned, lines), 1):
            try:
                if line in (ANOTHER, UNDO) and not read:
                    raise UserError(f'There is no card before "{line}".')
                if line == ANOTHER:
                    read.append([read[-1][-1]._replace(copies=1)])
                elif line == UNDO:
                    read.pop()
                elif line and not self._changes_setting(line):
                    read.append(self._read(line, {}))
            except UserError as error:
                faults.append(f"Line {number}: {error}")
            if len(faults) == _FAULTS_SHOWN:
                break
        if faults:
            raise UserError("\n".join(["Nothing was added.", *faults]))
        stack = [holding for line in read for holding in line]
        description = f"Entered {counted(stock.total(stack), 'card')}"
        return stack, holdings.add_all(self._workspace, stack, description)

    def _add(self, line: Sequence[Holding]) -> str:
        description = f"Added {holdings.summed_up(line)} to {line[0].location}"
        entry = holdings.add_all(self._workspace, line, description)
        self.entered += (Entered(holding, entry.number) for holding in line)
        return self._shown("Added", line)

    def _shown(self, verb: str, line: Sequence[Holding]) -> str:
        if len(line) > 1:
            ids = listed(holding.printing.id for holding in line)
            return f"{verb} {counted(stock.total(line), 'card')}: {ids}."
        owned = stock.total(stock.holdings_of(self._workspace, [line[0].printing]))
        return f"{verb} {line[0]}. You own {owned:,}."

    def _changes_setting(self, line: str) -> bool:
        found = _SETTING.fullmatch(line)
        if found is None or self._workspace.catalogue.names.exact(line):
            return False
        if (name := found[1].lower()) == "set":
            self.set = set_named(self._workspace, found[2])
        else:
            self.describe(replace(self.details, **{name: found[2]}))
        return True

    def _read(self, line: str, picks: Mapping[str, Printing]) -> list[Holding]:
        found = LineReader(self._workspace.catalogue, self.set, picks).read(line)
        self.guesses += (f'Read "{t.guess}" as {t.printing.name}.' for t in found if t.guess)
        like = self.pattern
        copies = ((t, like._replace(printing=t.printing, copies=t.count)) for t in found)
        return [holding._replace(finish=FOIL) if t.foil else holding for t, holding in copies]


def _cleaned(line: str) -> str:
    return UNDO if fold(line) == "undo" else line.strip()
