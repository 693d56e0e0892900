"""`animo collection import` and `export`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from deckbuilder.cli.context import open_workspace
from deckbuilder.cli.options import Force, Json, Paper, SkipBad
from deckbuilder.cli.output import note, print_json, say
from deckbuilder.model.errors import UserError
from deckbuilder.model.text import counted

app = typer.Typer()


@app.command("import")
def import_(
    ctx: typer.Context,
    file: Annotated[
        Path, typer.Argument(help="A CSV, TSV, xlsx or JSON file, or - for standard input.")
    ],
    skip_bad: SkipBad = False,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Say what would be added, and change nothing.")
    ] = False,
    again: Annotated[
        bool, typer.Option("--again", "--force", help="Add a file that was imported before.")
    ] = False,
    sheet: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="A workbook's sheet to read. Repeat it for several."),
    ] = None,
    blank_count: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=1, help="What an empty count means: 0 or 1."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Add the cards in a spreadsheet to the collection: all of them, or none.

    It reads home-made sheets, our own exports, and the layouts of Moxfield, ManaBox, Deckbox,
    Dragon Shield, Archidekt and TCGplayer. `collection undo` takes a whole import back.
    """
    from deckbuilder.services.collection import importing

    workspace = open_workspace(ctx)
    preview = importing.read(workspace, file, sheet or (), blank_count)
    notes = [*preview.remarks, *preview.doubts()]
    note(*notes)
    importing.require_good_rows(preview, skip_bad=skip_bad)
    bad = preview.bad_rows()
    note(*(f"{place}: {fault} Skipped." for place, fault in bad))
    repeat = importing.repeat_warning(workspace, preview)
    if dry_run:
        change, later = None, [repeat] if repeat else []
    else:
        if repeat and not again and sys.stdin.isatty() and sys.stderr.isatty():
            again = typer.confirm(f"{repeat} Import it again?", err=True)
            if not again:
                raise UserError("Nothing was imported.")
        imported = importing.store(workspace, preview, skip_bad=skip_bad, again=again)
        change, later = imported.entry.number, [*imported.notes]
    note(*later)
    if as_json:
        outcome = {"dry_run": dry_run, "change": change, "warnings": [*notes, *later]}
        print_json(preview.to_json() | outcome)
        return
    skipping = f", skipping {counted(len(bad), 'bad row')}" if bad else ""
    if dry_run:
        say(f"A dry run: this would add {preview.summary}{skipping}. Nothing was changed.")
        return
    say(f"Added {preview.summary}{skipping}. `animo collection undo` takes them back.")
    if bad:
        note("Undo before you import the mended file, or its other rows will count twice.")


@app.command()
def export(
    ctx: typer.Context,
    output: Annotated[
        Path,
        typer.Option("--output", "-o", metavar="FILE", help="The file, or - for standard output."),
    ],
    to: Annotated[
        str | None,
        typer.Option(
            metavar="FORMAT", help="csv, xlsx, json or checklist. By default, as the file ends."
        ),
    ] = None,
    force: Force = False,
    paper: Paper = "letter",
    as_json: Json = False,
) -> None:
    """Write the collection as a file that imports back, or as a PDF checklist of each set."""
    from deckbuilder.services.collection import exporting

    to_screen = str(output) == "-"
    if to_screen and as_json:
        raise UserError("--json and --output - would both write to standard output.")
    format = exporting.find_format(to, output)
    done = exporting.export(open_workspace(ctx), format, output, force=force, paper=paper)
    note(*done.notes)
    if as_json:
        written = {"file": str(output), "format": done.format, "total": done.total}
        print_json(written | {"warnings": list(done.notes)})
    elif not to_screen:
        say(f"Wrote {done} to {output}.")
