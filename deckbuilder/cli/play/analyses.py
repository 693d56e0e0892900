"""`animo analyse`."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from deckbuilder.cli.context import find_deck, open_workspace, read_settings
from deckbuilder.cli.options import Json
from deckbuilder.cli.output import print_json, say, show_report, show_table
from deckbuilder.model.errors import UserError

if TYPE_CHECKING:
    from deckbuilder.model.analyses import Analysis

app = typer.Typer()


@app.command()
def analyse(
    ctx: typer.Context,
    name: Annotated[
        str | None,
        typer.Argument(metavar="[NAME]", help="The analysis. Leave it out to list the game's."),
    ] = None,
    deck: Annotated[
        str | None,
        typer.Argument(metavar="[DECK]", help="A saved deck's name, or a deck file's path."),
    ] = None,
    values: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="NAME=VALUE", help="One of the analysis's parameters."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Ask one of a game's own questions, such as scavenging or combat odds."""
    from deckbuilder.services.play import analyses

    workspace = open_workspace(ctx)
    if name is None:
        if values:
            raise UserError("--set needs the name of an analysis. `analyse` alone lists them.")
        _list(analyses.available(workspace), as_json)
        return
    analysis = analyses.named(workspace, name)
    found = None if deck is None else find_deck(workspace, deck)
    show_report(analyses.answer(workspace, analysis.name, found, read_settings(values)), as_json)


def _list(analyses: "Sequence[Analysis]", as_json: bool) -> None:
    if as_json:
        print_json(
            [
                {
                    "name": analysis.name,
                    "summary": analysis.summary,
                    "needs_deck": analysis.needs_deck,
                    "parameters": [asdict(parameter) for parameter in analysis.parameters],
                }
                for analysis in analyses
            ]
        )
        return
    for analysis in analyses:
        say(f"analyse {analysis.name}{' DECK' * analysis.needs_deck}: {analysis.summary}.")
        rows = [
            (each.name, "(required)" if each.default is None else each.default, each.help)
            for each in analysis.parameters
        ]
        if rows:
            show_table(("--set", "Default", "Meaning"), rows)
        say("")
