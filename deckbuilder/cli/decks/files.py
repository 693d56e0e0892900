"""`animo deck`: decks into and out of files."""

import shutil
import sys
import textwrap
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from deckbuilder.cli.context import find_deck, open_workspace
from deckbuilder.cli.decks.output import show_change
from deckbuilder.cli.options import DeckArgument, Force, Format, Json, Paper, Replace
from deckbuilder.cli.output import note, print_json, say
from deckbuilder.model.errors import UserError

app = typer.Typer()

_STANDARD_OUTPUT = "-"
_WIDEST_TEXT = 88


@app.command("import")
def import_(
    ctx: typer.Context,
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="A deck file, or - for standard input.")
    ],
    name: Annotated[
        str | None,
        typer.Option("--name", metavar="NAME", help="By default the list's own, or the file's."),
    ] = None,
    format: Format = None,
    replace: Replace = False,
    as_json: Json = False,
) -> None:
    """Save a deck from a typed list, a LackeyCCG .dek or .txt, a spreadsheet, JSON or Markdown.

    The format is told from the content. A line that names no card is kept and flagged.
    """
    from deckbuilder.services.cards import hint
    from deckbuilder.services.decks import importing

    workspace = open_workspace(ctx)
    if file == "-" and sys.stdin.isatty():
        note("Paste the list, then press Ctrl-D (on Windows, Ctrl-Z and Enter).")
    reading = importing.import_deck(workspace, file, name, format, replace_deck=replace)
    note(*reading.notes)
    for line in reading.deck.unknown:
        note(f'Line {line.line}: "{line.text}" is kept as an unknown card.{hint(line.suggestions)}')
    show_change(workspace, reading.deck, "Imported.", as_json)


@app.command()
def export(
    ctx: typer.Context,
    deck: DeckArgument,
    to: Annotated[
        str | None,
        typer.Option(
            metavar="FORMAT",
            help="text, dek, lackey-txt, csv, xlsx, json, markdown, tts (Tabletop Simulator), "
            "sheet (a PDF for tournaments) or proxies (a PDF of playtest cards). "
            "By default, what the file's name ends in.",
        ),
    ] = None,
    output: Annotated[
        str | None, typer.Option(metavar="FILE", help="By default, standard output.")
    ] = None,
    force: Force = False,
    format: Format = None,
    paper: Paper = "letter",
    banlist: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The sheet's ban list, if not the installed one."),
    ] = None,
    on: Annotated[
        datetime | None,
        typer.Option(metavar="DATE", formats=["%Y-%m-%d"], help="The sheet's date, as 2027-03-01."),
    ] = None,
    player: Annotated[
        str, typer.Option(metavar="NAME", help="The sheet's player, if not the deck's owner.")
    ] = "",
    event: Annotated[str, typer.Option(metavar="NAME", help="The sheet's event.")] = "",
    missing: Annotated[
        bool, typer.Option("--missing", help="Make proxies only of the copies that you lack.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Write a deck to a file, and say what the format cannot hold."""
    from deckbuilder.services import decks
    from deckbuilder.services.decks import exporting

    if to is None:
        to = "proxies" if missing and output else exporting.format_for(output or "")
        if to == "sheet" and not (banlist or on or player or event):
            note("A PDF is the tournament sheet. For cards to cut out, add `--to proxies`.")
    chosen = exporting.format_named(to)
    if output is None and not chosen.is_text:
        raise UserError(f"{chosen.title} needs a file. Name one with --output.")
    if chosen is not exporting.FORMATS["sheet"] and (banlist or on or player or event):
        raise UserError("--banlist, --on, --player and --event are for `--to sheet` only.")
    if missing and chosen is not exporting.FORMATS["proxies"]:
        raise UserError("--missing is for `--to proxies` only.")
    output = _STANDARD_OUTPUT if output is None else output
    workspace = open_workspace(ctx)
    found = decks.in_format(workspace, find_deck(workspace, deck), format)
    _check_one_document(output, as_json)
    options = exporting.Options(paper, banlist, on and on.date(), player, event, missing)
    notes = exporting.export(workspace, found, to, output, force, options)
    note(*notes)
    if as_json:
        print_json({"name": found.name, "to": to.lower(), "output": output, "notes": notes})
    elif output != _STANDARD_OUTPUT:
        say(f"Wrote {found.name} to {output}.")


@app.command()
def verses(
    ctx: typer.Context,
    deck: DeckArgument,
    output: Annotated[
        str | None, typer.Option(metavar="FILE", help="Write the sheet as a PDF.")
    ] = None,
    force: Force = False,
    paper: Paper = "letter",
    no_text: Annotated[
        bool, typer.Option("--no-text", help="Give only the references, to recite from.")
    ] = False,
    as_json: Json = False,
) -> None:
    """List a deck's verses, each with the Sinnies that reciting it weakens.

    With the `verses` extra, the text of the World English Bible is included.
    """
    from deckbuilder.services.decks import verses

    workspace = open_workspace(ctx)
    sheet = verses.study_sheet(workspace, find_deck(workspace, deck), text=not no_text)
    if output is not None:
        _check_one_document(output, as_json)
        note(*verses.export(workspace, sheet, output, force, paper))
    if as_json:
        print_json(sheet.to_json())
    elif output is None:
        width = min(shutil.get_terminal_size().columns, _WIDEST_TEXT)
        wrap = textwrap.TextWrapper(max(width, 20), "  ", "  ").wrap
        say(sheet.title, *textwrap.wrap(" ".join(sheet.remarks), max(width, 20)))
        for verse in sheet.verses:
            parts = (verse.text, *(f"{label}: {names}" for label, names in verse.facts))
            say("", verse.reference, *(line for part in parts for line in wrap(part)))
    elif output != _STANDARD_OUTPUT:
        say(f"Wrote the study sheet to {output}.")


def _check_one_document(output: str, as_json: bool) -> None:
    if as_json and output == _STANDARD_OUTPUT:
        raise UserError("--json reports on a file, so it needs --output FILE.")
