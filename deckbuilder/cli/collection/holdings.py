"""`animo collection`: removing, moving, editing and giving copies."""

from typing import TYPE_CHECKING, Annotated

import typer

from deckbuilder.cli.collection.options import (
    Every,
    Matching,
    OfCondition,
    OfFinish,
    OfLocation,
    OfNote,
    OfOwner,
    OfPrice,
    text,
)
from deckbuilder.cli.context import open_workspace
from deckbuilder.cli.options import CardArgument, Count, Json
from deckbuilder.cli.output import note
from deckbuilder.cli.owned import show_entry
from deckbuilder.model.errors import UserError

if TYPE_CHECKING:
    from deckbuilder.model.holding import Holding
    from deckbuilder.services.collection.holdings import Details
    from deckbuilder.services.workspace import Workspace

app = typer.Typer()


@app.command()
def remove(
    ctx: typer.Context,
    card: CardArgument,
    count: Count = 1,
    finish: OfFinish = None,
    condition: OfCondition = None,
    location: OfLocation = None,
    price: OfPrice = None,
    remark: OfNote = None,
    owner: OfOwner = None,
    every: Every = False,
    matching: Matching = False,
    as_json: Json = False,
) -> None:
    """Remove free copies of a card. Where several fit, the plainest go first."""
    from deckbuilder.services.collection import holdings

    workspace = open_workspace(ctx)
    details = holdings.Details(finish, condition, location, price, remark, owner)
    with workspace.database.write():
        entry = holdings.remove(workspace, choose(workspace, card, details, count, every, matching))
    show_entry(entry, as_json)


@app.command()
def move(
    ctx: typer.Context,
    card: CardArgument,
    to: Annotated[str, text("--to", "L", "The location that they go to.")],
    source: Annotated[str | None, text("--from", "L", "The location that they are in.")] = None,
    count: Count = 1,
    finish: OfFinish = None,
    condition: OfCondition = None,
    owner: OfOwner = None,
    every: Every = False,
    matching: Matching = False,
    as_json: Json = False,
) -> None:
    """Move free copies of a card to another location."""
    from deckbuilder.services.collection import holdings

    workspace = open_workspace(ctx)
    details, new = (
        holdings.Details(finish, condition, source, owner=owner),
        holdings.Details(location=to),
    )
    with workspace.database.write():
        chosen = choose(workspace, card, details, count, every, matching, new)
        entry = holdings.change(workspace, chosen, new)
    show_entry(entry, as_json)


@app.command("move-all")
def move_all(
    ctx: typer.Context,
    source: Annotated[str, text("--from", "L", "The location to empty.")],
    to: Annotated[str, text("--to", "L", "The location that its cards go to.")],
    as_json: Json = False,
) -> None:
    """Move everything in a location to another, or give a location a new name."""
    from deckbuilder.services.collection import places

    show_entry(places.relocate(open_workspace(ctx), source, to), as_json)


@app.command()
def edit(
    ctx: typer.Context,
    card: CardArgument,
    set_finish: Annotated[str | None, text("--set-finish", "F", "The new finish.")] = None,
    set_condition: Annotated[str | None, text("--set-condition", "C", "The new grade.")] = None,
    set_price: Annotated[
        str | None, text("--set-price", "AMOUNT", 'The price paid for each. "" clears it.')
    ] = None,
    set_note: Annotated[str | None, text("--set-note", "TEXT", 'The note. "" clears it.')] = None,
    count: Count = 1,
    finish: OfFinish = None,
    condition: OfCondition = None,
    location: OfLocation = None,
    price: OfPrice = None,
    remark: OfNote = None,
    owner: OfOwner = None,
    every: Annotated[bool, typer.Option("--all", help="All the copies that fit.")] = False,
    matching: Matching = False,
    as_json: Json = False,
) -> None:
    """Change the finish, condition, price or note of copies, free ones before sleeved ones."""
    from deckbuilder.services.collection import holdings

    new = holdings.Details(set_finish, set_condition, None, set_price, set_note)
    if new == holdings.Details():
        raise UserError(
            "Say what to change: --set-finish, --set-condition, --set-price or --set-note."
        )
    workspace = open_workspace(ctx)
    details = holdings.Details(finish, condition, location, price, remark, owner)
    with workspace.database.write():
        chosen = choose(workspace, card, details, count, every, matching, new)
        entry = holdings.change(workspace, chosen, new)
    show_entry(entry, as_json)


@app.command()
def give(
    ctx: typer.Context,
    card: CardArgument,
    to: Annotated[str, text("--to", "NAME", "Their new owner, or shared.")],
    count: Count = 1,
    finish: OfFinish = None,
    condition: OfCondition = None,
    location: OfLocation = None,
    owner: OfOwner = None,
    every: Annotated[bool, typer.Option("--all", help="All the copies that fit.")] = False,
    matching: Matching = False,
    as_json: Json = False,
) -> None:
    """Give copies to one of the family or club. They stay where they are."""
    from deckbuilder.services.collection import holdings

    workspace = open_workspace(ctx)
    details = holdings.Details(finish, condition, location, owner=owner)
    new = holdings.Details(owner=to)
    with workspace.database.write():
        chosen = choose(workspace, card, details, count, every, matching, new)
        entry = holdings.change(workspace, chosen, new)
    show_entry(entry, as_json)


@app.command()
def mark(
    ctx: typer.Context,
    location: Annotated[str, typer.Argument(help="A box or binder.")],
    for_decks: Annotated[
        bool,
        typer.Option(
            "--for-decks/--not-for-decks",
            help="Whether decks may take its cards.",
            show_default=False,
        ),
    ],
    as_json: Json = False,
) -> None:
    """Keep decks from taking the cards in a location, or let them again."""
    from deckbuilder.services.collection import places

    show_entry(places.mark(open_workspace(ctx), location, for_decks=for_decks), as_json)


def choose(
    workspace: "Workspace",
    card: str,
    details: "Details",
    count: int,
    every: bool,
    matching: bool,
    becoming: "Details | None" = None,
) -> list["Holding"]:
    """The copies that a command's CARD and options mean."""
    from deckbuilder.services.collection import holdings, listing

    if (every or matching) and count != 1:
        raise UserError(f"Give --count or {'--all' if every else '--matching'}, not both.")
    if matching:
        found = [h for h in listing.listing(workspace, card).holdings if details.fit(h)]
        chosen, remarks = holdings.within_reach(workspace, found, becoming)
        note(*remarks)
        return chosen
    printings, notes = listing.printings_meant(workspace, card)
    note(*notes)
    return holdings.choose(workspace, printings, details, None if every else count, becoming)
