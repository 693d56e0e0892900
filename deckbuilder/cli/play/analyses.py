"""`animo analyse`."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

from deckbuilder.cli.commands import Commands
from deckbuilder.cli.context import find_deck, open_workspace, read_settings
from deckbuilder.cli.options import argument, option
from deckbuilder.cli.output import print_json, say, show_report, show_table, wants_json
from deckbuilder.model.errors import UserError

if TYPE_CHECKING:
    from deckbuilder.model.analyses import Analysis

app = Commands()


@app.command()
def analyse(
    name: Annotated[
        str | None, argument("[NAME]", "The analysis. Leave it out to list the game's.")
    ] = None,
    deck: Annotated[
        str | None, argument("[DECK]", "A saved deck's name, or a deck file's path.")
    ] = None,
    values: Annotated[
        list[str] | None, option("--set NAME=VALUE", "One of the analysis's parameters.")
    ] = None,
) -> None:
    """Ask one of a game's own questions, such as scavenging or combat odds."""
    from deckbuilder.services.play import analyses

    workspace = open_workspace()
    if name is None:
        if values:
            raise UserError("--set needs the name of an analysis. `analyse` alone lists them.")
        _list(analyses.available(workspace))
        return
    analysis = analyses.named(workspace, name)
    found = None if deck is None else find_deck(deck)
    show_report(analyses.answer(workspace, analysis.name, found, read_settings(values)))


def _list(analyses: "Sequence[Analysis]") -> None:
    if wants_json():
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
