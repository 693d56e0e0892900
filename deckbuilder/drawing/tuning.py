"""Reports that may hold a table of decks against their rivals."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from deckbuilder.drawing.reports import report_view, table_view
from deckbuilder.drawing.text import plain
from deckbuilder.model.views import Report

Row = Mapping[str, Any]
"""A deck's win rate and its interval, overall and `against` each rival."""

_MOST_ACROSS = 4


def answer_view(report: Report) -> Group:
    """Without the notes. Any `matchups` in its data come straight after the headline."""
    if not (rows := report.data.get("matchups")):
        return report_view(report, notes=False)
    parts: list[RenderableType] = [report_view(Report(report.title, report.headline))]
    for grid in _grids(rows):
        parts += (grid, "")
    parts.append(plain("The row's deck's share of wins, with its 95% interval.", "dim"))
    for table in report.tables:
        parts += ("", plain(table.title, "bold"))
        parts += [table_view(replace(table, title=""))] * bool(table.rows)
    return Group(*parts, "", report_view(Report("", facts=report.facts)))


def _grids(rows: Sequence[Row]) -> Iterator[Table]:
    """A wide field is split over several."""
    found = dict.fromkeys(cell["deck"] for row in rows for cell in row["against"])
    own = dict.fromkeys(row["deck"] for row in rows)
    rivals = list(own if own.keys() == found.keys() else found)
    for start in range(0, len(rivals), _MOST_ACROSS):
        shown = rivals[start : start + _MOST_ACROSS]
        grid = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
        grid.add_column("Deck", overflow="fold")
        for name in ["Overall"] * (not start) + shown:
            grid.add_column(
                plain(name), justify="right", overflow="fold", min_width=9, max_width=14
            )
        for row in rows:
            cells = {cell["deck"]: _cell(cell) for cell in row["against"]}
            overall = [_cell(row)] * (not start)
            grid.add_row(plain(row["deck"]), *overall, *(cells.get(name, "") for name in shown))
        yield grid


def _cell(figures: Row) -> Text:
    """Green where the deck is clearly ahead, and red where it is clearly behind."""
    low, high = figures["win_ci95"]
    colour = "green" if low > 0.5 else "red" if high < 0.5 else "yellow"
    interval = f" {100 * low:.0f}–{100 * high:.0f}"
    return Text.assemble((f"{figures['win_rate']:.0%}", f"bold {colour}"), (interval, "dim"))
