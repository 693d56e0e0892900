"""`animo cards show`."""

from deckbuilder.cli.commands import Commands
from deckbuilder.cli.context import find_card, open_workspace
from deckbuilder.cli.options import CardArgument
from deckbuilder.cli.output import print_json, show, wants_json

app = Commands()

_CARD_WIDTH = 72


@app.command("show")
def show_card(card: CardArgument) -> None:
    """Show a card, with its growth line and its other versions."""
    printing = find_card(card)
    if wants_json():
        print_json(printing.to_json())
        return
    from rich.constrain import Constrain

    from deckbuilder.drawing.cards import card_view

    show(Constrain(card_view(open_workspace().catalogue, printing), _CARD_WIDTH))
