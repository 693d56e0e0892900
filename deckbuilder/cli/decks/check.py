"""`animo check`."""

from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from deckbuilder.cli.context import find_deck, open_workspace
from deckbuilder.cli.options import DeckArgument, Format, Json
from deckbuilder.cli.output import print_json, show

app = typer.Typer()


@app.command()
def check(
    ctx: typer.Context,
    deck: DeckArgument,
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
    as_json: Json = False,
) -> None:
    """Say whether a deck is legal, and how to fix it. Exits 1 if it is not."""
    from deckbuilder.services import decks
    from deckbuilder.services.decks import verdicts
    from deckbuilder.services.owned import ownership

    workspace = open_workspace(ctx)
    found = decks.in_format(workspace, find_deck(workspace, deck), format)
    verdict = verdicts.check(workspace, found, banlist, on.date() if on else None)
    stock = ownership.deck_stock(workspace, found)
    if as_json:
        print_json(verdict.to_json() | {"buildable": stock.buildable if stock else None})
    else:
        from deckbuilder.drawing.reports import findings_view, gauges_line, verdict_line
        from deckbuilder.drawing.text import plain

        used = f"ban list: {verdict.banlist}" if verdict.banlist else "no ban list"
        show(
            plain(f"{found.name}: ")
            + verdict_line(verdict)
            + plain(f" ({verdict.format}; {used})"),
            gauges_line(verdict),
        )
        if stock:
            show(plain(f"Collection: {stock.verdict}"))
        if verdict.problems or verdict.advice:
            show("", findings_view(verdict.problems, verdict.advice))
    raise typer.Exit(0 if verdict.legal else 1)
