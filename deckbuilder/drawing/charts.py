"""Charts that fit whatever width they are given."""

import math
from itertools import chain

from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, RenderResult
from rich.measure import Measurement
from rich.table import Table
from rich.text import Text

from deckbuilder.drawing.text import plain, safe
from deckbuilder.model.views import Chart

_COLOURS = ((58, 135, 214), (214, 120, 30), (61, 154, 80), (214, 85, 156), (147, 112, 219))
# Series differ in shape too, for a terminal with no colour.
_BARS, _ASCII_MARKS = "■□●○◆", "#o+x*"
_MARKS = "●o+x*"
_LINE_ROWS = 8
_LEAST_WIDTH = 24


class ChartView:
    def __init__(self, chart: Chart) -> None:
        self._chart = chart

    def __rich_measure__(self, console: Console, options: ConsoleOptions) -> Measurement:
        return Measurement(_LEAST_WIDTH, options.max_width)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        chart = self._chart
        yield plain(chart.title, "bold") + plain(f" by {chart.axis}" * self._names_axis(), "dim")
        if not chart.labels or not chart.series:
            yield Text("Nothing to show.", "dim")
            return
        line = chart.style == "line"
        marks = _ASCII_MARKS if options.ascii_only else _MARKS if line else _BARS
        if len(chart.series) > 1:
            keys = [
                Text.assemble((marks[n % len(marks)], _style(n)), " ", plain(series.name))
                for n, series in enumerate(chart.series)
            ]
            legend = Text("  ").join(keys)
            yield legend if legend.cell_len <= options.max_width else Text("\n").join(keys)
        shade = ":" if options.ascii_only else "░"
        if chart.spread:
            yield plain(f"{shade} {chart.spread}", "dim")
        width = max(options.max_width, _LEAST_WIDTH)
        yield self._lines(width, marks, shade, options) if line else self._bars(width, marks, shade)

    def _names_axis(self) -> bool:
        return bool(self._chart.axis) and self._chart.axis.lower() not in self._chart.title.lower()

    def _extremes(self) -> list[float]:
        """Every value, and every end of a spread."""
        series = self._chart.series
        return [figure for each in series for figure in chain(each.values, *each.spread)]

    def _number(self, value: float) -> str:
        return f"{value:.1%}" if self._chart.share else f"{round(value, 2):g}"

    def _bars(self, width: int, marks: str, shade: str) -> Table:
        chart = self._chart
        values = [value for series in chart.series for value in series.values]
        label_width = min(max(map(cell_len, chart.labels)), width // 2)
        room = width - label_width - max(len(self._number(value)) for value in values) - 2
        scale = room / (max(map(abs, self._extremes())) or 1)
        table = Table.grid(padding=(0, 1, 0, 0))
        table.add_column(justify="right", no_wrap=True, width=label_width)
        table.add_column(no_wrap=True)
        for place, label in enumerate(chart.labels):
            for n, series in enumerate(chart.series):
                value = series.values[place]
                low, high = series.spread[place] if series.spread else (value, value)
                bar = marks[n % len(marks)] * round(abs(low) * scale)
                bar = bar.ljust(round(abs(high) * scale), shade)
                number = f"{' ' if bar else ''}{self._number(value)}"
                if not bar and len(chart.series) > 1:  # With no mark, only its name can tell it.
                    number += f" {safe(series.name)}"
                table.add_row(plain("" if n else label), Text.assemble((bar, _style(n)), number))
        return table

    def _lines(self, width: int, marks: str, shade: str, options: ConsoleOptions) -> Text:
        import plotext

        chart = self._chart
        xs = [float(label) for label in chart.labels]
        values = self._extremes()
        ys = _ticks(min(0, *values), 1 if chart.share else max(values), 5)
        plotext.clear_figure()
        plotext.theme("clear")
        plotext.limit_size(False, False)
        # A whole number of rows between ticks, or they would stand unevenly.
        rows = (len(ys) - 1) * round(_LINE_ROWS / (len(ys) - 1)) + 1
        plotext.plot_size(width, rows + (1 if options.ascii_only else 3))
        plotext.frame(not options.ascii_only)
        for n, series in enumerate(chart.series):
            # A band is as many lines between its edges as leave no row unshaded.
            for step in range(2 * rows + 1 if series.spread else 0):
                between = [low + (high - low) * step / (2 * rows) for low, high in series.spread]
                plotext.plot(xs[: len(between)], between, marker=shade, color=_colour(n))
        for n, series in enumerate(chart.series):
            fine = len(chart.series) == 1 and not (options.ascii_only or series.spread)
            marker = "braille" if fine else marks[n % len(marks)]
            plotext.plot(xs[: len(series.values)], series.values, marker=marker, color=_colour(n))
        plotext.ylim(ys[0], ys[-1])
        plotext.yticks(ys, [f"{y:.0%}" if chart.share else f"{y:g}" for y in ys])
        every = math.ceil(len(xs) / max(width // 6, 1))
        plotext.xticks(xs[::every], list(chart.labels[::every]))
        drawn = Text.from_ansi(plotext.build().rstrip("\n"), no_wrap=True, overflow="crop")
        drawn.rstrip()
        drawn.highlight_regex("[─│┌┐└┘┤┬]+", "dim")
        return drawn


def _colour(series: int) -> tuple[int, int, int]:
    return _COLOURS[series % len(_COLOURS)]


def _style(series: int) -> str:
    return "rgb({},{},{})".format(*_colour(series))


def _ticks(low: float, high: float, most: int) -> list[float]:
    """Round numbers that span a range in at most so many steps."""
    rough = ((high - low) or 1) / most
    unit = 10 ** math.floor(math.log10(rough))
    step = next(unit * size for size in (1, 2, 5, 10) if unit * size >= rough * 0.999)
    first = math.floor(low / step)
    return [round(n * step, 6) for n in range(first, max(math.ceil(high / step), first + 1) + 1)]
