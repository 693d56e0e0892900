"""`animo check`: one deck, or a club's folder of lists."""

from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from deckbuilder.cli.context import find_deck, open_workspace
from deckbuilder.cli.options import Force, Format, Json, Paper
from deckbuilder.cli.output import note, print_json, progress, say, show, show_table
from deckbuilder.model.errors import UserError

if TYPE_CHECKING:
    from deckbuilder.model.deck import Deck
    from deckbuilder.model.verdict import Finding, Verdict
    from deckbuilder.services.decks.club import ClubNight
    from deckbuilder.services.workspace import Workspace

app = typer.Typer()


@app.command()
def check(
    ctx: typer.Context,
    deck: Annotated[
        str,
        typer.Argument(
            metavar="DECK", help="A saved deck, a deck file, or a folder of deck files."
        ),
    ],
    format: Format = None,
    banlist: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Use this ban list, not the installed one.")
    ] = None,
    on: Annotated[
        datetime | None,
        typer.Option(
            metavar="DATE", formats=["%Y-%m-%d"], help="Judge as on this day, given as 2027-03-01."
        ),
    ] = None,
    output: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a folder's deck sheets as one PDF.")
    ] = None,
    event: Annotated[str, typer.Option(metavar="NAME", help="The sheets' event.")] = "",
    paper: Paper = "letter",
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Say whether a deck, or each list in a folder, is legal and how to fix it. Exits 1 if not."""
    from deckbuilder.services import decks
    from deckbuilder.services.decks import finding, verdicts

    workspace, day = open_workspace(ctx), on and on.date()
    if event and not output:
        raise UserError("--event goes on the deck sheets. Name their PDF with --output.")
    if finding.is_folder(workspace, deck):
        from deckbuilder.services.decks import club

        if str(output) == "-":
            raise UserError("The verdicts go to standard output, so --output needs a file.")
        with progress("Checking") as watch:
            night = club.check_folder(workspace, Path(deck), watch, format, banlist, day)
        notes = club.export_sheets(workspace, night, output, force, event, paper) if output else ()
        _show_night(night, as_json)
        note(*notes, *[f"Wrote the deck sheets to {output}."] * bool(output))
        raise typer.Exit(0 if all(entrant.legal for entrant in night.entrants) else 1)
    if output:
        raise UserError("--output is for a folder. For one deck's sheet, use `animo deck export`.")
    found = decks.in_format(workspace, find_deck(workspace, deck), format)
    verdict = verdicts.check(workspace, found, banlist, day)
    _show_verdict(workspace, found, verdict, as_json)
    raise typer.Exit(0 if verdict.legal else 1)


def _power_advice(workspace: "Workspace", deck: "Deck", verdict: "Verdict") -> list["Finding"]:
    """Games take a moment, so they are played only for a legal deck whose costs suggest a gain."""
    from deckbuilder.services.decks import powers

    if not (verdict.legal and powers.looks_lopsided(workspace, deck)):
        return []
    from deckbuilder.analysis.workers import Workers

    try:
        with Workers() as workers, progress("Trying other mixes of powers") as watch:
            advice = powers.advise(workspace, deck, workers, watch)
    except UserError as error:
        note(f"The mix of powers was not tried: {error}")
        return []
    return [advice.finding] if advice else []


def _show_verdict(workspace: "Workspace", deck: "Deck", verdict: "Verdict", as_json: bool) -> None:
    from deckbuilder.services.owned import ownership

    stock = ownership.deck_stock(workspace, deck)
    if as_json:
        advice = (*verdict.advice, *_power_advice(workspace, deck, verdict))
        print_json(
            replace(verdict, advice=advice).to_json()
            | {"buildable": stock.buildable if stock else None}
        )
        return
    from deckbuilder.drawing.reports import findings_view, gauges_line, verdict_line
    from deckbuilder.drawing.text import plain

    used = f"ban list: {verdict.banlist}" if verdict.banlist else "no ban list"
    rules = plain(f" ({verdict.format}; {used})")
    show(plain(f"{deck.name}: ") + verdict_line(verdict) + rules, gauges_line(verdict))
    if stock:
        show(plain(f"Collection: {stock.verdict}"))
    if verdict.problems or verdict.advice:
        show("", findings_view(verdict.problems, verdict.advice))
    if more := _power_advice(workspace, deck, verdict):
        show(*[""] * (not verdict.problems and not verdict.advice), findings_view((), more))


def _show_night(night: "ClubNight", as_json: bool) -> None:
    note(*night.notes, *(f"{e.file}: {each}" for e in night.entrants for each in e.notes))
    if as_json:
        print_json([entrant.to_json() for entrant in night.entrants])
        return
    rows = (
        (e.file, str(e.sheet.verdict.size) if e.sheet else "", e.standing, "\n".join(e.faults))
        for e in night.entrants
    )
    show_table(("File", "Cards", "Verdict", "Problems"), rows)
    say(night.summary)
