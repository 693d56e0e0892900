"""A deck as a value. Each edit gives a new one."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from deckbuilder.model.printing import Printing

MAYBE = "maybe"
"""The zone, in every game, that counts toward nothing."""


@dataclass(frozen=True, slots=True)
class Entry:
    printing: Printing
    count: int
    zone: str
    tags: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class UnknownLine:
    """A line of an imported list that named no card."""

    line: int
    text: str
    count: int
    zone: str = ""
    suggestions: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Change:
    """How the copies of one printing in one zone differ between two decks."""

    printing: Printing
    zone: str
    before: int
    after: int

    def __str__(self) -> str:
        where = " (maybeboard)" if self.zone == MAYBE else ""
        return f"{self.after - self.before:+d} {self.printing.name} [{self.printing.id}]{where}"

    def to_json(self) -> dict[str, Any]:
        return self.printing.brief_json(zone=self.zone, before=self.before, after=self.after)


@dataclass(frozen=True, slots=True)
class Deck:
    name: str
    format: str
    entries: tuple[Entry, ...] = ()
    """In the order they were added, one per printing and zone."""
    unknown: tuple[UnknownLine, ...] = ()
    notes: str = ""
    key: int | None = None
    """The stored identity, or None for a deck that is not saved."""
    owner: str = ""
    """Whose deck it is, if it is any one person's."""

    @property
    def counted(self) -> tuple[Entry, ...]:
        """The entries outside the maybeboard."""
        return tuple(entry for entry in self.entries if entry.zone != MAYBE)

    @property
    def size(self) -> int:
        return sum(entry.count for entry in self.counted)

    def copies(self, zone: str | None = None) -> list[Printing]:
        """One item per copy in a zone, or in every zone but the maybeboard."""
        entries = self.counted if zone is None else [e for e in self.entries if e.zone == zone]
        return [entry.printing for entry in entries for _ in range(entry.count)]

    def count(self, printing: Printing, zone: str) -> int:
        return sum(e.count for e in self.entries if (e.printing.id, e.zone) == (printing.id, zone))

    def plus(self, entries: Iterable[Entry]) -> "Deck":
        """Merge in entries. A negative count removes copies, and an emptied entry goes."""
        merged: dict[tuple[str, str], Entry] = {}
        for entry in (*self.entries, *entries):
            slot = (entry.printing.id, entry.zone)
            if (old := merged.get(slot)) is not None:
                tags = tuple(dict.fromkeys(old.tags + entry.tags))
                entry = replace(old, count=old.count + entry.count, tags=tags)
            merged[slot] = entry
        return replace(self, entries=tuple(e for e in merged.values() if e.count > 0))

    def changes_to(self, other: "Deck") -> list[Change]:
        """What turns this deck into the other: removals first, each part by name."""
        printings = {e.printing.id: e.printing for e in (*self.entries, *other.entries)}
        before = Counter({(e.printing.id, e.zone): e.count for e in self.entries})
        after = Counter({(e.printing.id, e.zone): e.count for e in other.entries})
        changes = [
            Change(printings[id], zone, before[id, zone], after[id, zone])
            for id, zone in before | after
            if before[id, zone] != after[id, zone]
        ]
        return sorted(changes, key=lambda c: (c.after > c.before, c.printing.name, c.printing.id))

    def to_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "format": self.format,
            "size": self.size,
            "cards": [
                e.printing.brief_json(count=e.count, zone=e.zone, tags=list(e.tags))
                for e in self.entries
            ],
            "unknown": [
                {"line": u.line, "text": u.text, "count": u.count, "suggestions": [*u.suggestions]}
                for u in self.unknown
            ],
            "notes": self.notes,
        } | ({"owner": self.owner} if self.owner else {})
