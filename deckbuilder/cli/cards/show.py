"""`animo cards show`."""

import typer

from deckbuilder.cli.context import find_card, open_workspace
from deckbuilder.cli.options import CardArgument, Json
from deckbuilder.cli.output import print_json, show

app = typer.Typer()

_CARD_WIDTH = 72


@app.command("show")
def show_card(ctx: typer.Context, card: CardArgument, as_json: Json = False) -> None:
    """Show a card, with its growth line and its other versions."""
    workspace = open_workspace(ctx)
    printing = find_card(workspace, card)
    if as_json:
        print_json(printing.to_json())
        return
    from rich.constrain import Constrain

    from deckbuilder.drawing.cards import card_view

    show(Constrain(card_view(workspace.catalogue, printing), _CARD_WIDTH))
