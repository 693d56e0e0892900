"""Which cards' text the simulator plays."""

from collections.abc import Iterator, Sequence

from deckbuilder.games.animo.cards import KINDS
from deckbuilder.games.animo.effects.library import spec_of, status
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import counted, listed
from deckbuilder.model.views import Report, Table

_REASONS = {"stale": "its text has changed since its script", "not_played": "it has no script"}


def check_script(printing: Printing) -> None:
    """Raises UserError, naming the card and the place, for a script with a mistake."""
    spec_of(printing)


def ids_with(printings: Sequence[Printing], *statuses: str) -> list[str]:
    return list(dict.fromkeys(card.id for card in printings if status(card) in statuses))


def names_with(printings: Sequence[Printing], wanted: str) -> str:
    return listed(dict.fromkeys(card.name for card in printings if status(card) == wanted))


def unplayed_notes(printings: Sequence[Printing]) -> Iterator[str]:
    if names := names_with(printings, "not_played"):
        yield f"The text of {names} has no script, and was not played."
    if names := names_with(printings, "stale"):
        yield f"The text of {names} has changed: its script was not used."


def coverage(printings: Sequence[Printing]) -> Report:
    """Those that need an opponent are among the played, and the stale among the not played."""
    data = {
        "played": ids_with(printings, "played", "needs_opponent"),
        "needs_opponent": ids_with(printings, "needs_opponent"),
        "not_played": ids_with(printings, *_REASONS),
        "stale": ids_with(printings, "stale"),
    }
    played = len(data["played"])
    missing = tuple((p.id, p.name, _REASONS[status(p)]) for p in printings if status(p) in _REASONS)
    tables = (_by_kind(printings), Table("Not played", ("Id", "Name", "Because"), missing))
    with_text = counted(played + len(missing), "printing")
    return Report(
        title="Card text in the simulator",
        headline=f"Of {with_text} with text: {played} played, {len(missing)} not played",
        tables=tuple(table for table in tables if table.rows),
        data=data,
    )


def _by_kind(printings: Sequence[Printing]) -> Table:
    rows = []
    for kind, title in KINDS.items():
        found: list[str] = [status(printing) for printing in printings if printing.kind == kind]
        rivals = found.count("needs_opponent")
        counts = (found.count("played") + rivals, rivals, sum(map(found.count, _REASONS)))
        if any(counts):
            rows.append((title, *map(str, counts)))
    columns = ("Kind", "Played", "Of which, only with an opponent", "Not played")
    return Table("By kind", columns, tuple(rows))
