"""Neutral values that a game supplies and the front ends draw. Every string is plain text."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

Facts = tuple[tuple[str, str], ...]
"""Labels with their values."""


@dataclass(frozen=True, slots=True)
class Badge:
    """A short mark that reads without its colour, such as a type letter or a cost symbol."""

    text: str
    colour: str
    """As `#rrggbb`: a background for white text, and readable as text on light and dark."""
    meaning: str = ""


@dataclass(frozen=True, slots=True)
class CardFace:
    title: str
    badge: Badge
    subtitle: str = ""
    cost: tuple[Badge, ...] = ()
    stats: Facts = ()
    text: str = ""
    footnotes: Facts = ()
    """The verse, errata, artist and the like."""


@dataclass(frozen=True, slots=True)
class Series:
    name: str
    values: tuple[float, ...]
    spread: tuple[tuple[float, float], ...] = ()
    """A low and a high figure for each value, or none at all."""


@dataclass(frozen=True, slots=True)
class Chart:
    title: str
    style: Literal["line", "bar"]
    labels: tuple[str, ...]
    """One per value of each series. A line chart's labels are numbers."""
    series: tuple[Series, ...]
    axis: str = ""
    """What the labels are, such as `turn`."""
    share: bool = False
    """The values are shares from 0 to 1, to be shown as percentages."""
    spread: str = ""
    """What the series' spread is, such as `95% interval`."""


@dataclass(frozen=True, slots=True)
class Table:
    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True, slots=True)
class Report:
    """One answer: `data` is its JSON, and the rest is the same answer for a person."""

    title: str
    headline: str = ""
    facts: Facts = ()
    notes: tuple[str, ...] = ()
    charts: tuple[Chart, ...] = ()
    tables: tuple[Table, ...] = ()
    data: Mapping[str, Any] = field(default_factory=dict, hash=False)
