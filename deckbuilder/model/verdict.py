"""Whether a deck is legal, and why not."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class Finding:
    rule: str
    message: str
    """What is wrong, and the fix."""
    cards: tuple[str, ...] = ()

    def to_json(self) -> dict[str, Any]:
        return {"rule": self.rule, "message": self.message, "cards": list(self.cards)}


@dataclass(frozen=True, slots=True)
class Gauge:
    """A count that an editor keeps in view, such as `ULTRA` `2/3`."""

    label: str
    value: str
    ok: bool


@dataclass(frozen=True, slots=True)
class Verdict:
    format: str
    size: int
    problems: tuple[Finding, ...] = ()
    advice: tuple[Finding, ...] = ()
    gauges: tuple[Gauge, ...] = ()
    banlist: str | None = None
    """The name of the ban list that was used."""

    @property
    def legal(self) -> bool:
        return not self.problems

    @property
    def legal_size(self) -> bool:
        """A game with several piles has a gauge for each, and none for the whole deck."""
        whole = [gauge for gauge in self.gauges if gauge.label == "Cards"]
        return all(gauge.ok for gauge in whole or self.gauges)

    def to_json(self) -> dict[str, Any]:
        return {
            "legal": self.legal,
            "size": self.size,
            "format": self.format,
            "banlist": self.banlist,
            "problems": [finding.to_json() for finding in self.problems],
            "advice": [finding.to_json() for finding in self.advice],
        }
