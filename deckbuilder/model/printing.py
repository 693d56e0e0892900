"""A printing: one card as printed in one set."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Literal

Origin = Literal["plugin", "user", "built-in", "practice"]
DISPLACED = "~"
"""A printing whose id went to another card keeps it with this mark and a number: `CT-8~1`."""


def displaced(id: str, is_taken: Callable[[str], object]) -> str:
    return next(free for n in count(1) if not is_taken(free := f"{id}{DISPLACED}{n}"))


@dataclass(frozen=True, slots=True)
class Printing:
    id: str
    """What users type and files hold, such as `CT-8`. A card-data update may change it."""
    name: str
    """What the copy limit counts."""
    set: str
    number: str
    kind: str
    version: str
    """Shared by the printings that play alike, and by no others."""
    text: str = ""
    plugin_name: str = ""
    """The plugin's own spelling, which deck files use."""
    image: str = ""
    """The plugin's image file name."""
    details: Mapping[str, Any] = field(default_factory=dict, hash=False)
    """The game's own fields, as JSON values."""
    script: str = ""
    """The effect script that a user wrote for their own card."""
    origin: Origin = "plugin"
    retired: bool = False
    """Gone from the card data, and kept for the holdings and decks that name it."""
    key: int = 0
    """The stored identity, which outlives any renumbering. Zero until it is stored."""

    @property
    def first_id(self) -> str:
        """The id that it had before any other card took that."""
        return self.id.partition(DISPLACED)[0]

    def brief_json(self, **more: object) -> dict[str, Any]:
        """For a list that says something of each card."""
        return {"id": self.id, "name": self.name, **more}

    def to_json(self) -> dict[str, Any]:
        return {
            **self.brief_json(),
            "set": self.set,
            "number": self.number,
            "kind": self.kind,
            "text": self.text,
            **self.details,
            "version": self.version,
            "origin": self.origin,
            "retired": self.retired,
        }
