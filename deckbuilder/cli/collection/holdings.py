"""`animo collection`: removing, moving, editing and giving copies."""

from dataclasses import dataclass
from typing import Annotated

from deckbuilder.cli.collection.options import Copies
from deckbuilder.cli.commands import Commands
from deckbuilder.cli.context import open_workspace
from deckbuilder.cli.options import argument, option
from deckbuilder.cli.owned import show_entry
from deckbuilder.model.errors import UserError

app = Commands()


@dataclass(frozen=True)
class MovedCopies(Copies):
    location: Annotated[str | None, option("--from L", "The location that they are in.")] = None


@app.command()
def remove(copies: Copies) -> None:
    """Remove free copies of a card. Where several fit, the plainest go first."""
    from deckbuilder.services.collection import holdings

    with open_workspace().database.write():
        entry = holdings.remove(open_workspace(), copies.chosen())
    show_entry(entry)


@app.command()
def move(copies: MovedCopies, to: Annotated[str, option("L", "Where they go.")]) -> None:
    """Move free copies of a card to another location."""
    _change(copies, location=to)


@app.command()
def move_all(
    source: Annotated[str, option("--from L", "The location to empty.")],
    to: Annotated[str, option("L", "The location that its cards go to.")],
) -> None:
    """Move everything in a location to another, or give a location a new name."""
    from deckbuilder.services.collection import places

    show_entry(places.relocate(open_workspace(), source, to))


@app.command()
def edit(
    copies: Copies,
    set_finish: Annotated[str | None, option("F", "The new finish.")] = None,
    set_condition: Annotated[str | None, option("C", "The new grade.")] = None,
    set_price: Annotated[str | None, option("AMOUNT", 'The price of each. "" clears it.')] = None,
    set_note: Annotated[str | None, option("TEXT", 'The note. "" clears it.')] = None,
) -> None:
    """Change the finish, condition, price or note of copies, free ones before sleeved ones."""
    if {set_finish, set_condition, set_price, set_note} == {None}:
        raise UserError(
            "Say what to change: --set-finish, --set-condition, --set-price or --set-note."
        )
    _change(copies, finish=set_finish, condition=set_condition, price=set_price, note=set_note)


@app.command()
def give(copies: Copies, to: Annotated[str, option("NAME", "Their new owner, or shared.")]) -> None:
    """Give copies to one of the family or club. They stay where they are."""
    _change(copies, owner=to)


@app.command()
def mark(
    location: Annotated[str, argument("LOCATION", "A box or binder.")],
    for_decks: Annotated[
        bool, option("--for-decks/--not-for-decks", "Whether decks may take its cards.")
    ],
) -> None:
    """Keep decks from taking the cards in a location, or let them again."""
    from deckbuilder.services.collection import places

    show_entry(places.mark(open_workspace(), location, for_decks=for_decks))


def _change(copies: Copies, **details: str | None) -> None:
    from deckbuilder.services.collection import holdings

    workspace, new = open_workspace(), holdings.Details(**details)
    with workspace.database.write():
        entry = holdings.change(workspace, copies.chosen(new), new)
    show_entry(entry)
