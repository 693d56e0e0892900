"""Tables, reports and verdicts."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence

from rich import box
from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.table import Table as RichTable
from rich.text import Text

from deckbuilder.drawing.charts import ChartView
from deckbuilder.drawing.text import plain
from deckbuilder.model.text import counted
from deckbuilder.model.verdict import Finding, Gauge, Verdict
from deckbuilder.model.views import Chart, Facts, Report, Table

_NUMERIC = re.compile(r"[<>]?[-+−]?[\d,.]*%?")
_CHART_WIDTH = 38
_WIDEST_CHART = 120
_MOST_ACROSS = 4


def table_view(table: Table) -> RichTable:
    view = RichTable(
        title=plain(table.title, "bold") if table.title else None,
        title_justify="left",
        box=box.SIMPLE_HEAD,
        show_edge=False,
        pad_edge=False,
        collapse_padding=True,
        min_width=len(table.title),
    )
    for place, column in enumerate(table.columns):
        numeric = all(_NUMERIC.fullmatch(row[place]) for row in table.rows)
        view.add_column(plain(column), justify="right" if numeric else "left", overflow="fold")
    for row in table.rows:
        view.add_row(*map(plain, row))
    return view


def facts_view(facts: Facts) -> RichTable:
    view = RichTable.grid(padding=(0, 2, 0, 0))
    view.add_column(style="dim")
    view.add_column(overflow="fold")
    for label, value in facts:
        view.add_row(plain(label), plain(value))
    return view


class ChartsView:
    """Charts side by side, as many as fit."""

    def __init__(self, charts: Sequence[Chart]) -> None:
        self._charts = charts

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        fit = max(1, min(options.max_width // _CHART_WIDTH, _MOST_ACROSS))
        rows = math.ceil(len(self._charts) / fit)
        across = math.ceil(len(self._charts) / rows) if rows else 1
        if options.max_width > _WIDEST_CHART:
            across = max(across, 2)
        for start in range(0, len(self._charts), across):
            if start:
                yield Text()
            grid = RichTable.grid(padding=(0, 3, 0, 0), expand=True)
            for _ in range(across):
                grid.add_column(ratio=1)
            grid.add_row(*map(ChartView, self._charts[start : start + across]))
            yield grid


def report_view(report: Report, *, notes: bool = True, charts_first: bool = False) -> Group:
    """The command line leaves out the notes, which it sends to standard error."""
    heading = [plain(line, "bold") for line in (report.title, report.headline) if line]
    parts: list[RenderableType] = [Group(*heading)] if heading else []
    if notes and report.notes:
        parts.append(_bullets(("·", "", note) for note in report.notes))
    figures: list[RenderableType] = [facts_view(report.facts)] if report.facts else []
    if report.charts:
        figures.insert(0 if charts_first else 1, ChartsView(report.charts))
    parts += figures
    parts += (table_view(table) for table in report.tables if table.rows)
    return Group(*_spaced(parts))


def verdict_line(verdict: Verdict) -> Text:
    if verdict.legal:
        return Text("Legal", "bold green")
    return Text(f"Not legal: {counted(len(verdict.problems), 'problem')}", "bold red")


def gauges_line(verdict: Verdict) -> Text:
    return Text("  ").join(map(gauge_view, verdict.gauges))


def gauge_view(gauge: Gauge) -> Text:
    return plain(f"{gauge.label} {gauge.value}{'' if gauge.ok else '!'}", "" if gauge.ok else "red")


def findings_view(
    problems: Sequence[Finding], advice: Sequence[Finding], *, narrow: bool = False
) -> RichTable:
    return _bullets(
        [
            *(("✗" if narrow else "Problem", "red", finding.message) for finding in problems),
            *(("→" if narrow else "Advice", "yellow", finding.message) for finding in advice),
        ]
    )


def _bullets(items: Iterable[tuple[str, str, str]]) -> RichTable:
    view = RichTable.grid(padding=(0, 1, 0, 0))
    view.add_column(no_wrap=True)
    view.add_column(overflow="fold")
    for mark, style, text in items:
        view.add_row(Text(mark, style), plain(text))
    return view


def _spaced(parts: list[RenderableType]) -> Iterator[RenderableType]:
    for place, part in enumerate(parts):
        if place:
            yield Text()
        yield part
