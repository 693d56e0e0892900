"""`animo collection import` and `export`."""

import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperCommand

from deckbuilder.cli.commands import Commands
from deckbuilder.cli.context import open_workspace
from deckbuilder.cli.options import DryRun, Force, Paper, SkipBad, argument, option
from deckbuilder.cli.output import is_standard_output, note, print_json, say, wants_json
from deckbuilder.model.errors import UserError
from deckbuilder.model.text import counted

if TYPE_CHECKING:
    from deckbuilder.services.collection.files.importing import Mode, Plan

app = Commands()


@app.command()
def import_(
    file: Annotated[
        Path, argument("FILE", "A CSV, TSV, xlsx, xls, ods or JSON file, or - for standard input.")
    ],
    update: Annotated[
        bool, option("--update", "Make the counts those of a file that was imported before.")
    ] = False,
    again: Annotated[
        bool, option("--again --force", "Add its copies, though they were imported before.")
    ] = False,
    skip_bad: SkipBad = False,
    dry_run: DryRun = False,
    owner: Annotated[str, option("NAME", "Whose copies they are, where a row does not say.")] = "",
    sheet: Annotated[
        list[str] | None, option("NAME", "A workbook's sheet to read. Repeat it for several.")
    ] = None,
    blank_count: Annotated[
        int | None, option("N", "What an empty count means: 0 or 1.", min=0, max=1)
    ] = None,
) -> None:
    """Add the cards in a spreadsheet to the collection, or keep up with one as it is edited.

    It reads home-made sheets, our own exports, and the layouts of Moxfield, ManaBox, Deckbox,
    Dragon Shield, Archidekt and TCGplayer. A file that repeats an earlier one changes nothing
    until you choose --update or --again. `collection undo` takes a whole import back.
    """
    from deckbuilder.services.collection.files import importing, reading

    if update and again:
        raise UserError("Choose --update to follow the file, or --again to add it, but not both.")
    workspace = open_workspace()
    preview = reading.read(workspace, reading.Source(file, sheet or (), blank_count, owner))
    notes = [*preview.remarks, *preview.doubts()]
    note(*notes)
    reading.require_good_rows(preview, skip_bad=skip_bad)
    bad = preview.bad_rows()
    note(*(f"{place}: {fault} Skipped." for place, fault in bad))
    mode: Mode = "update" if update else "again" if again else "add"
    entry = None
    if dry_run:
        plan = importing.plan(workspace, preview, mode)
        if mode == "add" and (repeat := importing.repeat_note(workspace, preview)):
            plan.notes.append(repeat)
    else:
        asking = mode == "add" and sys.stdin.isatty() and sys.stderr.isatty()
        if asking and (warning := importing.repeat_warning(workspace, preview)):
            mode = _ask(warning, importing.plan(workspace, preview, "update"))
        entry, plan = importing.store(workspace, preview, mode, skip_bad=skip_bad)
    later = [*filter(None, [plan.basis]), *plan.notes]
    note(*later)
    if wants_json():
        outcome = {"dry_run": dry_run, "change": entry and entry.number}
        changes = [change.to_json() for change in plan.changes]
        warnings = [*notes, *later]
        print_json(preview.to_json() | outcome | {"changes": changes, "warnings": warnings})
        return
    say(*map(str, plan.changes))
    what = plan.summary + (f", skipping {counted(len(bad), 'bad row')}" if bad else "")
    if not plan.delta:
        say("The collection is as the file has it, so nothing was changed.")
    elif dry_run:
        how = f"an update would mean {what}" if update else f"this would add {what}"
        say(f"A dry run: {how}. Nothing was changed.")
    elif mode == "update":
        say(f"Updated: {what}. `animo collection undo` takes that back.")
    else:
        say(f"Added {what}. `animo collection undo` takes them back.")
    if bad and entry:
        note("Once those rows are mended, import the file with --update.")


def _ask(warning: str, update: "Plan") -> "Mode":
    note(warning, f"An update would mean {update.summary}.", *(f"  {c}" for c in update.changes))
    question = "Update to the file's counts (u), add its copies again (a), or cancel (c)?"
    answer = typer.prompt(question, "c", prompt_suffix=" ", err=True).strip().casefold()
    if answer not in ("u", "update", "a", "again", "add"):
        raise UserError("Nothing was imported.")
    return "update" if answer[0] == "u" else "again"


class _WithQuery(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """A query may start with a minus sign, and `-owner:Mia` is no use of `-o`."""
        queries = [arg for arg in args if re.match(r"-[a-z]{2,}[:<>=!]", arg) and "--" not in args]
        options = [arg for arg in args if arg not in queries]
        return super().parse_args(ctx, [*options, "--", *queries] if queries else args)


@app.command(cls=_WithQuery)
def export(
    output: Annotated[Path, option("--output -o FILE", "The file, or - for standard output.")],
    query: Annotated[str, argument("[QUERY]", "Write only the holdings that a search finds.")] = "",
    to: Annotated[
        str | None, option("FORMAT", "csv, xlsx, json or checklist. By default, as the file ends.")
    ] = None,
    force: Force = False,
    paper: Paper = "letter",
) -> None:
    """Write the collection as a file that imports back, or as a PDF checklist of each set."""
    from deckbuilder.services.collection.files import exporting

    to_screen = is_standard_output(output)
    format = exporting.find_format(to, output)
    done = exporting.export(open_workspace(), format, output, query, force=force, paper=paper)
    note(*done.notes)
    if wants_json():
        written = {"file": str(output), "format": done.format, "total": done.total}
        print_json(written | {"warnings": list(done.notes)})
    elif not to_screen:
        say(f"Wrote {done} to {output}.")
