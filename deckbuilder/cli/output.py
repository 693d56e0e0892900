"""Results go to standard output. Notes, warnings and progress go to standard error."""

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import replace
from typing import TYPE_CHECKING

from deckbuilder.cli.remedies import worded
from deckbuilder.model.errors import Note, UserError

if TYPE_CHECKING:
    from rich.console import Console, RenderableType

    from deckbuilder.model.simulation import Watch
    from deckbuilder.model.views import Report

_PIPED_WIDTH = 110
_json: ContextVar[bool] = ContextVar("json", default=False)
choose_json, wants_json = _json.set, _json.get


def answer(data: object, *lines: str) -> None:
    """A command's result: as JSON if that was asked for, and otherwise in words."""
    if wants_json():
        print_json(data)
    else:
        say(*lines)


def is_standard_output(output: object) -> bool:
    """Whether --output names it, which leaves no room there for JSON."""
    if str(output) == "-" and wants_json():
        raise UserError("--json reports on a file, so it needs --output FILE.")
    return str(output) == "-"


def print_json(data: object) -> None:
    """ASCII only, so that it reads the same in any locale."""
    print(json.dumps(data, indent=2))


def say(*lines: str) -> None:
    """Print plain text."""
    for line in lines:
        print(_safe(line))


def note(*lines: str) -> None:
    for line in lines:
        print(_safe(line), file=sys.stderr)


def show(*views: "RenderableType") -> None:
    """Print Rich renderables. Make any text in them with `drawing.text.plain`."""
    console = _console()
    for view in views:
        console.print(view)


def show_table(columns: Sequence[str], rows: Iterable[Sequence[str]], title: str = "") -> None:
    from deckbuilder.drawing.reports import table_view
    from deckbuilder.model.views import Table

    show(table_view(Table(title, tuple(columns), tuple(map(tuple, rows)))))


def show_report(report: "Report") -> None:
    if wants_json():
        print_json(_with_worded_notes(dict(report.data)))
    else:
        from deckbuilder.drawing.reports import report_view

        show(report_view(replace(report, headline=worded(report.headline)), notes=False))
    sys.stdout.flush()
    note(*report.notes)


@contextmanager
def progress(label: str) -> Iterator["Watch"]:
    """A progress bar, where standard error is a terminal."""
    from deckbuilder.model.simulation import Watch

    if not sys.stderr.isatty():
        yield Watch()
        return
    from rich.progress import Progress

    with Progress(console=_console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(label, total=None)
        yield Watch(lambda done, total: bar.update(task, completed=done, total=total))


def _with_worded_notes(data: object) -> object:
    if isinstance(data, dict):
        return {key: _with_worded_notes(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return list(map(_with_worded_notes, data))
    return worded(data) if isinstance(data, Note) else data


def _console(stderr: bool = False) -> "Console":
    from rich.console import Console

    console = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    if not console.is_terminal:
        console.width = _PIPED_WIDTH
    return console


def _safe(line: str) -> str:
    line = worded(line)
    if line.isprintable():
        return line
    from deckbuilder.drawing.text import safe

    return safe(line)
