"""Entering a stack of cards by their collector numbers."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from deckbuilder.model.errors import UserError
from deckbuilder.model.holding import FOIL, Holding
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import counted, fold, listed, squash
from deckbuilder.search.catalogue import Catalogue
from deckbuilder.services import cards
from deckbuilder.services.collection import holdings, ledger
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
    "Type a number, such as 62 or 62/118, and Enter. 62x3 is three copies, and 62f a foil.",
    "+ adds another copy of the last card, and - takes the last entry back.",
    "set, finish, condition or location, followed by a value, changes it for the cards to come.",
)

_SETTING = re.compile(r"(set|finish|condition|location)\s*[\s:=]\s*(.+)", re.IGNORECASE)
_MARKED = re.compile(r"(.+?)\s*(f|foil)?\s*(?:[x*×]\s*([0-9]{1,6}))?\s*(f|foil)?", re.IGNORECASE)
_PRINTED = re.compile(r"#?([a-z]{0,4}[0-9]{1,6}[a-z]?)(?:\s*/\s*([0-9]{1,6}))?", re.IGNORECASE)
_FAULTS_SHOWN = 20
_ANY_COPY = Holding(Printing("", "", "", "", "", ""), 1)


@dataclass(frozen=True, slots=True)
class Entered:
    """One entry of a sitting, and its number in the collection's log."""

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
        return f"{set}, {like.finish}, {like.condition}, in {like.location}"

    def describe(self, details: Details) -> None:
        """Say what the cards to come are like. Raises UserError at once for a bad detail."""
        details.given_to(_ANY_COPY)
        self.details = details

    def obey(self, line: str) -> str:
        """Act on a typed line, and return what to show back."""
        if (line := _cleaned(line)) == ANOTHER:
            return self.another()
        if line == UNDO:
            return self.undo()
        if self._changes_setting(line):
            return f"{self.settings}."
        return self._add(self._read(line))

    def another(self) -> str:
        if not self.entered:
            raise UserError("Enter a card first.")
        return self._add(self.entered[-1].holding._replace(copies=1))

    def undo(self) -> str:
        """Take back this sitting's last entry, whatever else was changed since."""
        if not self.entered:
            raise UserError("Nothing has been entered yet.")
        ledger.undo(self._workspace, self.entered[-1].number)
        return self._shown("Took back", self.entered.pop().holding)

    def enter_standard_input(self) -> tuple[list[Holding], LogEntry]:
        return self.enter_all(decode(read_file(STANDARD_INPUT, DECK_BYTES)).splitlines())

    def enter_all(self, lines: Iterable[str]) -> tuple[list[Holding], LogEntry]:
        """Read a whole stack as one change. One bad line, and nothing is added."""
        stack: list[Holding] = []
        faults = []
        for number, line in enumerate(map(_cleaned, lines), 1):
            try:
                if line in (ANOTHER, UNDO) and not stack:
                    raise UserError(f'There is no card before "{line}".')
                if line == ANOTHER:
                    stack.append(stack[-1]._replace(copies=1))
                elif line == UNDO:
                    stack.pop()
                elif line and not self._changes_setting(line):
                    stack.append(self._read(line))
            except UserError as error:
                faults.append(f"Line {number}: {error}")
            if len(faults) == _FAULTS_SHOWN:
                break
        if faults:
            raise UserError("\n".join(["Nothing was added.", *faults]))
        description = f"Entered {counted(stock.total(stack), 'card')}"
        return stack, holdings.add_all(self._workspace, stack, description)

    def _add(self, holding: Holding) -> str:
        entry = holdings.add(self._workspace, holding)
        self.entered.append(Entered(holding, entry.number))
        return self._shown("Added", holding)

    def _shown(self, verb: str, holding: Holding) -> str:
        owned = stock.total(stock.holdings_of(self._workspace, [holding.printing]))
        return f"{verb} {holding}. You own {owned:,}."

    def _changes_setting(self, line: str) -> bool:
        found = _SETTING.fullmatch(line)
        if found is None or self._workspace.catalogue.names.exact(line):
            return False
        if (name := found[1].lower()) == "set":
            self.set = set_named(self._workspace, found[2])
        else:
            self.describe(replace(self.details, **{name: found[2]}))
        return True

    def _read(self, line: str) -> Holding:
        """The whole line is tried as a card before any of it is read as a count or a finish."""
        catalogue = self._workspace.catalogue
        if printing := self._card(catalogue, line):
            return self.details.given_to(Holding(printing, 1))
        marked = _MARKED.fullmatch(line)
        card = marked[1] if marked else line
        if not marked or (printing := self._card(catalogue, card)) is None:
            raise self._unknown(catalogue, card if _PRINTED.fullmatch(card) else line)
        if (count := int(marked[3] or 1)) < 1:
            raise UserError("The count must be at least 1.")
        holding = self.details.given_to(Holding(printing, count))
        return holding._replace(finish=FOIL) if marked[2] or marked[4] else holding

    def _card(self, catalogue: Catalogue, text: str) -> Printing | None:
        if printed := _PRINTED.fullmatch(text):
            set = self._set_of_size(catalogue, int(printed[2])) if printed[2] else self.set
            wanted = _number(printed[1])
            for printing in catalogue.sets.get(set or "", ()):
                if _number(printing.number) == wanted:
                    return printing
        match = catalogue.match(text)
        if match is None or match.quality != "exact":
            return None
        found = [printing for printing in match.printings if printing.set == self.set]
        if len(found := found or list(match.printings)) > 1:
            ids = listed([printing.id for printing in found], "or")
            raise UserError(f"{found[0].name} has several printings. Type {ids}.")
        return found[0]

    def _set_of_size(self, catalogue: Catalogue, size: int) -> str:
        """Where the game knows no size for a set, it is the set's highest number."""
        sizes = {
            code: self._workspace.game.set_sizes.get(code)
            or max((int(p.number) for p in printings if p.number.isdecimal()), default=0)
            for code, printings in catalogue.sets.items()
        }
        found = [code for code, known in sizes.items() if known == size]
        if self.set in found or len(found) == 1:
            return self.set if self.set in found else found[0]
        if found:
            raise UserError(f"{listed(found)} have {size} cards each. Choose the set first.")
        known = listed((f"{code} has {known}" for code, known in sizes.items() if known))
        raise UserError(f"No set has {size} cards{f': {known}' if known else ''}.")

    def _unknown(self, catalogue: Catalogue, text: str) -> UserError:
        if (printed := _PRINTED.fullmatch(text)) is None:
            close = cards.hint(catalogue.names.suggestions(text))
            return UserError(f'"{text}" is no card\'s number, id or name.{close}')
        set = self._set_of_size(catalogue, int(printed[2])) if printed[2] else self.set
        if set is None:
            return UserError(
                f"Which set is {text} from? Choose the set, or type the number as it is printed, "
                "with the slash."
            )
        return UserError(f"{set} has no card {printed[1]}.")


def _cleaned(line: str) -> str:
    return UNDO if fold(line) == "undo" else line.strip()


def _number(text: str) -> str:
    """The form in which `062` is `62`, and `s1` is `S01`."""
    return re.sub(r"(?<![0-9])0+(?=[0-9])", "", squash(text))
