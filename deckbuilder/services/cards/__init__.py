"""Finding, searching and describing cards."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from deckbuilder.model.errors import UserError
from deckbuilder.model.fields import SearchField
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import listed
from deckbuilder.model.views import Report
from deckbuilder.search import completion
from deckbuilder.search.index import Liking
from deckbuilder.search.names import NameMatch
from deckbuilder.services.owned import ownership
from deckbuilder.services.owned.fields import search_fields
from deckbuilder.services.workspace import Workspace


@dataclass(frozen=True, slots=True)
class Found:
    printing: Printing
    notes: tuple[str, ...] = ()
    """Any guess that was made, and the versions that were passed over."""


def match_card(workspace: Workspace, text: str) -> NameMatch:
    """Every printing that an id or name can mean. Raises UserError, with suggestions."""
    catalogue = workspace.stocked_catalogue()
    if (match := catalogue.match(text)) is None:
        raise UserError(f'No card is called "{text}".{hint(catalogue.names.suggestions(text))}')
    return match


def find_card(workspace: Workspace, text: str, prefer: Sequence[Printing] = ()) -> Found:
    """The one printing meant: a preferred one if it can be, else an owned one, else the first."""
    match = match_card(workspace, text)
    chosen = match.printings[0]
    if len(match.printings) > 1:
        preferred = {printing.id for printing in prefer}
        owned = ownership.owned_counts(workspace)
        chosen = max(match.printings, key=lambda p: (p.id in preferred, owned.get(p.key, 0)))
    notes = guess_notes(text, match)
    if text.strip().casefold() != chosen.id.casefold():
        versions = workspace.catalogue.versions(chosen.name)
        if others := [other.id for other in versions if other.version != chosen.version]:
            notes += (f"Chose {chosen.id} for {chosen.name}. Other versions: {listed(others)}.",)
    return Found(chosen, notes)


def guess_notes(text: str, match: NameMatch) -> tuple[str, ...]:
    return () if match.quality == "exact" else (f'Read "{text}" as {match.printings[0].name}.',)


def hint(suggestions: Sequence[str]) -> str:
    return f" Did you mean {listed(suggestions, 'or')}?" if suggestions else ""


class Finder:
    """Searches the cards and the collection as they are when it is made."""

    def __init__(self, workspace: Workspace, *, by_version: bool = False) -> None:
        """With `by_version`, `owned` and `free` count all the printings that play alike."""
        self._catalogue = workspace.catalogue
        self._index = self._catalogue.index
        self._fields = self._index.fields(search_fields(workspace, by_version=by_version))

    @property
    def fields(self) -> list[SearchField]:
        return [index.field for index in self._fields.values()]

    def search(
        self, query: str, sort: str = "", *, retired: bool = False, liking: Liking | None = None
    ) -> list[Printing]:
        """As `SearchIndex.search`. Raises QueryError."""
        return self._index.search(query, self._fields, sort, retired=retired, liking=liking)

    def select(self, query: str) -> list[Printing]:
        """For counting: a card's exact name means no look-alike, and retired ones count."""
        match = self._catalogue.match(query)
        if match and match.quality == "exact":
            return list(match.printings)
        return self.search(query, retired=True)

    def completions(self, query: str) -> list[str]:
        """Whole queries that each finish the last field or value of this one."""
        return completion.completions(query, self._fields)

    def split_count(self, query: str) -> tuple[int | None, str]:
        """The 3 and the Percy of `3 Percy`, unless the number begins a card's name or verse."""
        found = re.fullmatch(r"\s*([1-9][0-9]?) ?[xX×]?\s+(\S.*)", query)
        if found is None or self._index.is_a_card(query):
            return None, query
        return int(found[1]), found[2]


def search(
    workspace: Workspace, query: str, sort: str = "", *, retired: bool = False
) -> list[Printing]:
    return Finder(workspace).search(query, sort, retired=retired)


def select(workspace: Workspace, query: str) -> list[Printing]:
    return Finder(workspace).select(query)


def coverage(workspace: Workspace) -> Report:
    return workspace.game.coverage(workspace.stocked_catalogue().printings)
