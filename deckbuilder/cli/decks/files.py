"""`animo deck`: decks into and out of files."""

import shutil
import sys
import textwrap
from datetime import datetime
from pathlib import Path
from typing import Annotated

from deckbuilder.cli.commands import Commands
from deckbuilder.cli.context import find_deck, open_workspace
from deckbuilder.cli.decks.output import show_change
from deckbuilder.cli.options import (
    DeckArgument,
    Force,
    Format,
    Paper,
    Replace,
    argument,
    day_option,
    option,
)
from deckbuilder.cli.output import is_standard_output, note, print_json, say, wants_json
from deckbuilder.model.errors import UserError

app = Commands()

_WIDEST_TEXT = 88


@app.command()
def import_(
    file: Annotated[str, argument("FILE", "A deck file, or - for standard input.")],
    name: Annotated[
        str | None, option("--name NAME", "By default the list's own, or the file's.")
    ] = None,
    format: Format = None,
    replace: Replace = False,
) -> None:
    """Save a deck from a typed list, a LackeyCCG .dek or .txt, a spreadsheet, JSON or Markdown.

    The format is told from the content. A line that names no card is kept and flagged.
    """
    from deckbuilder.services.cards import hint
    from deckbuilder.services.decks import importing

    if file == "-" and sys.stdin.isatty():
        note("Paste the list, then press Ctrl-D (on Windows, Ctrl-Z and Enter).")
    reading = importing.import_deck(open_workspace(), file, name, format, replace_deck=replace)
    note(*reading.notes)
    for line in reading.deck.unknown:
        note(f'Line {line.line}: "{line.text}" is kept as an unknown card.{hint(line.suggestions)}')
    show_change(reading.deck, "Imported.")


@app.command()
def export(
    deck: DeckArgument,
    to: Annotated[
        str | None,
        option(
            "FORMAT",
            "text, dek, lackey-txt, csv, xlsx, json, markdown, tts (Tabletop Simulator), "
            "sheet (a PDF for tournaments) or proxies (a PDF of playtest cards). "
            "By default, what the file's name ends in.",
        ),
    ] = None,
    output: Annotated[str | None, option("FILE", "By default, standard output.")] = None,
    force: Force = False,
    format: Format = None,
    paper: Paper = "letter",
    banlist: Annotated[
        Path | None, option("FILE", "The sheet's ban list, if not the installed one.")
    ] = None,
    on: Annotated[datetime | None, day_option("The sheet's date, as 2027-03-01.")] = None,
    player: Annotated[str, option("NAME", "The sheet's player, if not the deck's owner.")] = "",
    event: Annotated[str, option("NAME", "The sheet's event.")] = "",
    missing: Annotated[
        bool, option("--missing", "Make proxies only of the copies that you lack.")
    ] = False,
) -> None:
    """Write a deck to a file, and say what the format cannot hold."""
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
    output = "-" if output is None else output
    to_screen = is_standard_output(output)
    found = find_deck(deck, format)
    options = exporting.Options(paper, banlist, on and on.date(), player, event, missing)
    notes = exporting.export(open_workspace(), found, to, output, force, options)
    note(*notes)
    if wants_json():
        print_json({"name": found.name, "to": to.lower(), "output": output, "notes": notes})
    elif not to_screen:
        say(f"Wrote {found.name} to {output}.")


@app.command()
def verses(
    deck: DeckArgument,
    output: Annotated[str | None, option("FILE", "Write the sheet as a PDF.")] = None,
    force: Force = False,
    paper: Paper = "letter",
    no_text: Annotated[
        bool, option("--no-text", "Give only the references, to recite from.")
    ] = False,
) -> None:
    """List a deck's verses, each with the Sinnies that reciting it weakens.

    With the `verses` extra, the text of the World English Bible is included.
    """
    from deckbuilder.services.decks import verses

    workspace = open_workspace()
    sheet = verses.study_sheet(workspace, find_deck(deck), text=not no_text)
    to_screen = is_standard_output(output)
    if output is not None:
        note(*verses.export(workspace, sheet, output, force, paper))
    if wants_json():
        print_json(sheet.to_json())
    elif output is None:
        width = min(shutil.get_terminal_size().columns, _WIDEST_TEXT)
        wrap = textwrap.TextWrapper(max(width, 20), "  ", "  ").wrap
        say(sheet.title, *textwrap.wrap(" ".join(sheet.remarks), max(width, 20)))
        for verse in sheet.verses:
            parts = (verse.text, *(f"{label}: {names}" for label, names in verse.facts))
            say("", verse.reference, *(line for part in parts for line in wrap(part)))
    elif not to_screen:
        say(f"Wrote the study sheet to {output}.")
