"""Saving a command's list as a sheet, or as a PDF to print."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from deckbuilder.cli.output import note
from deckbuilder.model.errors import UserError

if TYPE_CHECKING:
    from deckbuilder.services.collection.files.lists import CardList
    from deckbuilder.services.workspace import Workspace

ListFile = Annotated[
    Path | None,
    typer.Option("--output", metavar="FILE", help="Save the list as .pdf, .xlsx or .csv."),
]


def save_list(
    workspace: "Workspace", cards: "CardList", output: Path, force: bool, paper: str, as_json: bool
) -> bool:
    """Returns whether the command has said enough, as it has unless JSON was asked for too."""
    from deckbuilder.services.collection.files import lists

    if (to_screen := str(output) == "-") and as_json:
        raise UserError("--json and --output - would both write to standard output.")
    note(*lists.save(workspace, cards, output, force=force, paper=paper))
    if not to_screen:
        note(f"Wrote {output}: {cards.title}, {cards.summary}.")
    return not as_json
