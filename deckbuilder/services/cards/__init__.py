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
from deckbuilder.search.names import NameMatch
from deckbuilder.services.owned import ownership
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


def search(
    workspace: Workspace, query: str, sort: str = "", *, retired: bool = False
) -> list[Printing]:
    """Best first, or by a field (`-points` for the highest first). Raises QueryError."""
    found = workspace.catalogue.index.search(query, ownership.search_fields(workspace), sort)
    return found if retired else [printing for printing in found if not printing.retired]


def split_count(workspace: Workspace, query: str) -> tuple[int | None, str]:
    """The 3 and the Percy of `3 Percy`, unless the number begins a card's name or verse."""
    found = re.fullmatch(r"\s*([1-9][0-9]?) ?[xX×]?\s+(\S.*)", query)
    if found is None or workspace.catalogue.index.is_a_card(query):
        return None, query
    return int(found[1]), found[2]


def select(workspace: Workspace, query: str) -> list[Printing]:
    """The printings, retired ones too, that a query picks out for counting."""
    return workspace.catalogue.index.select(query, ownership.search_fields(workspace))


def search_fields(workspace: Workspace) -> list[SearchField]:
    fields = workspace.catalogue.index.fields(ownership.search_fields(workspace))
    return [index.field for index in fields.values()]


def completions(workspace: Workspace, query: str) -> list[str]:
    """Whole queries that each finish the last field or value of this one."""
    fields = workspace.catalogue.index.fields(ownership.search_fields(workspace))
    return completion.completions(query, fields)


def coverage(workspace: Workspace) -> Report:
    return workspace.game.coverage(workspace.stocked_catalogue().printings)
