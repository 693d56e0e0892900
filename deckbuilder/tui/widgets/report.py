"""Any report: its headline, facts, charts and tables."""

from dataclasses import replace

from deckbuilder.drawing.reports import report_view
from deckbuilder.drawing.text import plain
from deckbuilder.model.views import Report
from deckbuilder.tui.remedies import worded
from deckbuilder.tui.widgets.drawing import Drawing


class ReportView(Drawing):
    DEFAULT_CSS = "ReportView { height: 1fr; padding: 0 0 0 1; }"
    report: Report | None = None
    charts_first = False

    def show(self, report: Report) -> None:
        self.report = report
        report = replace(
            report, headline=worded(report.headline), notes=tuple(map(worded, report.notes))
        )
        self.draw(report_view(report, charts_first=self.charts_first))

    def say(self, message: str) -> None:
        """Show a sentence in place of a report."""
        self.report = None
        self.draw(plain(message))
