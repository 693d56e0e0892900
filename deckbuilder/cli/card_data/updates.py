"""`animo cards`: getting the card data, and how much of it is simulated."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from deckbuilder.cli.commands import Commands
from deckbuilder.cli.context import open_workspace
from deckbuilder.cli.options import SkipBad, argument, option
from deckbuilder.cli.output import answer, note, progress, show_report

if TYPE_CHECKING:
    from deckbuilder.services.card_data.updates import CardUpdate

app = Commands()


@app.command()
def fetch(
    url: Annotated[
        str | None, option("UPDATELIST", "The address of a plugin's updatelist.txt.")
    ] = None,
    skip_bad: SkipBad = False,
) -> None:
    """Download the cards and starter decks from the community's LackeyCCG plugin."""
    from deckbuilder.services.card_data.updates import fetch_plugin

    with progress("Downloading") as watch:
        update = fetch_plugin(open_workspace(), url, watch, skip_bad=skip_bad)
    report_update(update)
    if update.added:
        note("`cards pictures` downloads their pictures.")


@app.command()
def import_(
    path: Annotated[
        Path,
        argument("PATH", "A LackeyCCG plugin's folder or card file, or a sheet of your own cards."),
    ],
    skip_bad: SkipBad = False,
) -> None:
    """Read the cards and starter decks from a LackeyCCG plugin on this computer.

    A CSV or xlsx sheet is read as your own cards, as by `cards add`.
    """
    from deckbuilder.services.card_data import own_cards
    from deckbuilder.services.card_data.updates import import_plugin

    workspace = open_workspace()
    read = own_cards.import_sheet if own_cards.is_sheet(workspace, path) else import_plugin
    report_update(read(workspace, path, skip_bad=skip_bad))


@app.command()
def pictures(
    query: Annotated[str, argument("QUERY", "Only the cards that this search finds.")] = "",
    url: Annotated[
        str | None, option("FOLDER", "The address of the pictures' folder; {set} is a card's set.")
    ] = None,
    again: Annotated[bool, option("--again", "Replace those already here.")] = False,
) -> None:
    """Download the cards' pictures from the community's LackeyCCG plugin."""
    from deckbuilder.services import cards
    from deckbuilder.services.cards.pictures import download

    workspace = open_workspace()
    workspace.stocked_catalogue()
    found = cards.search(workspace, query)
    with progress("Downloading the pictures") as watch:
        result = download(workspace, found, watch, base=url, again=again)
    note(*result.warnings)
    answer(asdict(result), str(result))


@app.command()
def coverage() -> None:
    """Show which cards' text the simulator plays."""
    from deckbuilder.services import cards

    show_report(cards.coverage(open_workspace()))


def report_update(update: "CardUpdate") -> None:
    from deckbuilder.services.card_data.merges import merge_offers

    offers = merge_offers(open_workspace())
    note(*update.warnings, *(offer.note for offer in offers))
    answer({**asdict(update), "merge_offers": [offer.to_json() for offer in offers]}, str(update))
