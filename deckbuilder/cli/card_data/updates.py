"""`animo cards`: getting the card data, and how much of it is simulated."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from deckbuilder.cli.context import open_workspace
from deckbuilder.cli.options import Json, SkipBad
from deckbuilder.cli.output import note, print_json, progress, say, show_report

if TYPE_CHECKING:
    from deckbuilder.services.card_data.updates import CardUpdate
    from deckbuilder.services.workspace import Workspace

app = typer.Typer()


@app.command()
def fetch(
    ctx: typer.Context,
    url: Annotated[
        str | None,
        typer.Option(metavar="UPDATELIST", help="The address of a plugin's updatelist.txt."),
    ] = None,
    skip_bad: SkipBad = False,
    as_json: Json = False,
) -> None:
    """Download the cards and starter decks from the community's LackeyCCG plugin."""
    from deckbuilder.services.card_data.updates import fetch_plugin

    workspace = open_workspace(ctx)
    with progress("Downloading") as watch:
        update = fetch_plugin(workspace, url, watch, skip_bad=skip_bad)
    report_update(workspace, update, as_json)
    if update.added:
        note("`cards pictures` downloads their pictures.")


@app.command("import")
def import_(
    ctx: typer.Context,
    path: Annotated[
        Path,
        typer.Argument(
            help="A LackeyCCG plugin's folder or card file, or a sheet of your own cards."
        ),
    ],
    skip_bad: SkipBad = False,
    as_json: Json = False,
) -> None:
    """Read the cards and starter decks from a LackeyCCG plugin on this computer.

    A CSV or xlsx sheet is read as your own cards, as by `cards add`.
    """
    from deckbuilder.services.card_data import own_cards
    from deckbuilder.services.card_data.updates import import_plugin

    workspace = open_workspace(ctx)
    read = own_cards.import_sheet if own_cards.is_sheet(workspace, path) else import_plugin
    report_update(workspace, read(workspace, path, skip_bad=skip_bad), as_json)


@app.command()
def pictures(
    ctx: typer.Context,
    query: Annotated[str, typer.Argument(help="Only the cards that this search finds.")] = "",
    url: Annotated[
        str | None,
        typer.Option(
            metavar="FOLDER", help="The address of the pictures' folder; {set} is a card's set."
        ),
    ] = None,
    again: Annotated[bool, typer.Option("--again", help="Replace those already here.")] = False,
    as_json: Json = False,
) -> None:
    """Download the cards' pictures from the community's LackeyCCG plugin."""
    from deckbuilder.services import cards
    from deckbuilder.services.cards.pictures import download

    workspace = open_workspace(ctx)
    workspace.stocked_catalogue()
    found = cards.search(workspace, query)
    with progress("Downloading the pictures") as watch:
        result = download(workspace, found, watch, base=url, again=again)
    note(*result.warnings)
    if as_json:
        print_json(result.to_json())
    else:
        say(str(result))


@app.command()
def coverage(ctx: typer.Context, as_json: Json = False) -> None:
    """Show which cards' text the simulator plays."""
    from deckbuilder.services import cards

    show_report(cards.coverage(open_workspace(ctx)), as_json)


def report_update(workspace: "Workspace", update: "CardUpdate", as_json: bool) -> None:
    from deckbuilder.services.card_data.merges import merge_offers

    offers = merge_offers(workspace)
    note(*update.warnings, *(offer.note for offer in offers))
    if as_json:
        print_json({**update.to_json(), "merge_offers": [offer.to_json() for offer in offers]})
    else:
        say(str(update))
