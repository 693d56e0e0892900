"""`animo check`: one deck, or a club's folder of lists."""

from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from deckbuilder.cli.commands import Commands
from deckbuilder.cli.context import find_deck, open_workspace
from deckbuilder.cli.options import Force, Format, Paper, argument, day_option, option
from deckbuilder.cli.output import note, print_json, progress, say, show, show_table, wants_json
from deckbuilder.cli.remedies import worded
from deckbuilder.model.errors import UserError

if TYPE_CHECKING:
    from deckbuilder.model.deck import Deck
    from deckbuilder.model.verdict import Finding, Verdict
    from deckbuilder.services.decks.club import ClubNight

app = Commands()


@app.command()
def check(
    deck: Annotated[str, argument("DECK", "A saved deck, a deck file, or a folder of deck files.")],
    format: Format = None,
    banlist: Annotated[
        Path | None, option("FILE", "Use this ban list, not the installed one.")
    ] = None,
    on: Annotated[datetime | None, day_option("Judge as on this day, given as 2027-03-01.")] = None,
    output: Annotated[
        Path | None, option("FILE", "Write a folder's deck sheets as one PDF.")
    ] = None,
    event: Annotated[str, option("NAME", "The sheets' event.")] = "",
    paper: Paper = "letter",
    force: Force = False,
) -> None:
    """Say whether a deck, or each list in a folder, is legal and how to fix it. Exits 1 if not."""
    from deckbuilder.services.decks import finding, verdicts

    workspace, day = open_workspace(), on and on.date()
    if event and not output:
        raise UserError("--event goes on the deck sheets. Name their PDF with --output.")
    if finding.is_folder(workspace, deck):
        from deckbuilder.services.decks import club

        if str(output) == "-":
            raise UserError("The verdicts go to standard output, so --output needs a file.")
        with progress("Checking") as watch:
            night = club.check_folder(workspace, Path(deck), watch, format, banlist, day)
        notes = club.export_sheets(workspace, night, output, force, event, paper) if output else ()
        _show_night(night)
        note(*notes, *[f"Wrote the deck sheets to {output}."] * bool(output))
        raise typer.Exit(0 if all(entrant.legal for entrant in night.entrants) else 1)
    if output:
        raise UserError("--output is for a folder. For one deck's sheet, use `animo deck export`.")
    found = find_deck(deck, format)
    verdict = verdicts.check(workspace, found, banlist, day)
    _show_verdict(found, verdict)
    raise typer.Exit(0 if verdict.legal else 1)


def _show_verdict(deck: "Deck", verdict: "Verdict") -> None:
    from deckbuilder.services.owned import ownership

    stock = ownership.deck_stock(open_workspace(), deck)
    if wants_json():
        advised = replace(verdict, advice=verdict.advice + _power_advice(deck, verdict))
        print_json(advised.to_json() | {"buildable": stock.buildable if stock else None})
        return
    from deckbuilder.drawing.reports import findings_view, gauges_line, verdict_line
    from deckbuilder.drawing.text import plain

    used = f"ban list: {verdict.banlist}" if verdict.banlist else "no ban list"
    rules = plain(f" ({verdict.format}; {used})")
    show(plain(f"{deck.name}: ") + verdict_line(verdict) + rules, gauges_line(verdict))
    if stock:
        show(plain(f"Collection: {stock.verdict}"))
    advice = verdict.advice + _power_advice(deck, verdict)
    if verdict.problems or advice:
        show("", findings_view(verdict.problems, advice))


def _power_advice(deck: "Deck", verdict: "Verdict") -> tuple["Finding", ...]:
    from deckbuilder.services.decks import powers

    if not (verdict.legal and powers.looks_lopsided(open_workspace(), deck)):
        return ()
    try:
        with progress("Trying other mixes of powers") as watch:
            found = powers.advise_quickly(open_workspace(), deck, watch)
    except UserError as error:
        note(f"The mix of powers was not tried: {error}")
        return ()
    return (replace(found, message=worded(found.message)),) if found else ()


def _show_night(night: "ClubNight") -> None:
    note(*night.notes, *(f"{e.file}: {each}" for e in night.entrants for each in e.notes))
    if wants_json():
        print_json([entrant.to_json() for entrant in night.entrants])
        return
    rows = (
        (e.file, str(e.sheet.verdict.size) if e.sheet else "", e.standing, "\n".join(e.faults))
        for e in night.entrants
    )
    show_table(("File", "Cards", "Verdict", "Problems"), rows)
    say(night.summary)
