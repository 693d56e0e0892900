"""`animo deck`: making and editing decks."""

from typing import TYPE_CHECKING, Annotated

import typer

from deckbuilder.cli.context import find_card, find_deck, open_workspace
from deckbuilder.cli.decks.output import show_change, show_deck
from deckbuilder.cli.options import (
    CardArgument,
    Count,
    DeckArgument,
    Jobs,
    Json,
    Replace,
    SavedDeck,
)
from deckbuilder.cli.output import note, print_json, progress, say, show_report, show_table
from deckbuilder.model.errors import UserError

if TYPE_CHECKING:
    from deckbuilder.model.deck import Deck

app = typer.Typer()

NewName = Annotated[str, typer.Argument(metavar="NAME", help="The new name.")]
Zone = Annotated[
    str | None,
    typer.Option(metavar="ZONE", help="A zone, such as maybe. By default the card's usual one."),
]
DeckOwner = Annotated[
    str | None, typer.Option("--owner", metavar="NAME", help='Whose deck it is. "" is nobody.')
]
OwnFormat = Annotated[
    str | None, typer.Option("--format", metavar="NAME", help="The deck's format, such as casual.")
]


@app.command("list")
def list_(
    ctx: typer.Context,
    deleted: Annotated[bool, typer.Option("--deleted", help="List the deleted decks.")] = False,
    as_json: Json = False,
) -> None:
    """List the saved decks: whose they are, and which are legal, sleeved or short of cards."""
    from deckbuilder.services.decks import overview

    found = overview.listing(open_workspace(ctx), deleted=deleted)
    if as_json:
        print_json([row.to_json() for row in found])
    elif found:
        columns = {
            "Deck": [row.deck.name for row in found],
            "Owner": [row.deck.owner for row in found],
            "Cards": [str(row.deck.size) for row in found],
            "Format": [row.deck.format for row in found],
            "Legal": ["yes" if row.legal else "no" for row in found],
            "Record": [str(row.record or "") for row in found],
            "Sleeved": [row.sleeves for row in found if row.stock],
            "Missing": [str(row.stock.missing) for row in found if row.stock],
        }
        columns = {title: cells for title, cells in columns.items() if any(cells)}
        show_table(list(columns), zip(*columns.values(), strict=True))
    else:
        note("No deck is deleted." if deleted else "No decks yet. Try `animo deck new NAME`.")


@app.command()
def show(
    ctx: typer.Context,
    deck: DeckArgument,
    group_by: Annotated[
        str | None, typer.Option(metavar="WHAT", help="kind, type, growth-line or tags.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Show a deck's cards."""
    workspace = open_workspace(ctx)
    found = find_deck(workspace, deck)
    if as_json:
        print_json(found.to_json())
    else:
        show_deck(workspace, found, group_by)


@app.command()
def new(
    ctx: typer.Context,
    name: NewName,
    format: OwnFormat = None,
    owner: DeckOwner = None,
    replace: Replace = False,
    as_json: Json = False,
) -> None:
    """Start an empty deck."""
    from deckbuilder.services import decks

    workspace = open_workspace(ctx)
    deck = decks.new(workspace, name, format, owner=owner or "", replace=replace)
    show_change(workspace, deck, "Created.", as_json)


@app.command()
def add(
    ctx: typer.Context,
    deck: SavedDeck,
    card: CardArgument,
    count: Count = 1,
    zone: Zone = None,
    line: Annotated[
        bool, typer.Option("--line", help="Add each level of the card's growth line.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Add copies of a card. A name means the printing that the deck has, or one that you own."""
    from deckbuilder.services import decks
    from deckbuilder.services.decks import edits

    workspace = open_workspace(ctx)
    before = decks.saved(workspace, deck)
    printing = find_card(workspace, card, [entry.printing for entry in before.entries])
    if line and zone:
        raise UserError("--line adds to the deck itself, so it takes no --zone.")
    if line:
        after = edits.add_growth_line(workspace, before, printing, count)
    else:
        after = edits.add(workspace, before, printing, count, zone)
    show_change(workspace, after, _changes(before, after), as_json)


@app.command()
def remove(
    ctx: typer.Context,
    deck: SavedDeck,
    card: CardArgument,
    count: Count = 1,
    zone: Zone = None,
    as_json: Json = False,
) -> None:
    """Remove copies of a card, or an unknown line by its text."""
    from deckbuilder.services import decks
    from deckbuilder.services.decks import edits

    workspace = open_workspace(ctx)
    before = decks.saved(workspace, deck)
    after, notes = edits.remove_named(workspace, before, card, count, zone)
    note(*notes)
    show_change(workspace, after, _changes(before, after) or "Removed the line.", as_json)


@app.command()
def tag(
    ctx: typer.Context,
    deck: SavedDeck,
    card: CardArgument,
    tags: Annotated[list[str] | None, typer.Argument(help="Its tags. None clears them.")] = None,
    as_json: Json = False,
) -> None:
    """Give a card in a deck tags of your own, to group by."""
    from deckbuilder.services import decks
    from deckbuilder.services.decks import edits

    workspace = open_workspace(ctx)
    after, notes = edits.tag_named(workspace, decks.saved(workspace, deck), card, tags or [])
    note(*notes)
    show_change(workspace, after, "Tagged." if tags else "Cleared the tags.", as_json)


@app.command("set")
def set_(
    ctx: typer.Context,
    deck: SavedDeck,
    format: OwnFormat = None,
    notes: Annotated[str | None, typer.Option(metavar="TEXT", help="The deck's notes.")] = None,
    owner: DeckOwner = None,
    as_json: Json = False,
) -> None:
    """Change a deck's format, notes or owner."""
    from deckbuilder.services import decks
    from deckbuilder.services.decks import edits

    if format is None and notes is None and owner is None:
        raise UserError("Say what to change: --format, --notes or --owner.")
    workspace = open_workspace(ctx)
    before = decks.saved(workspace, deck)
    after = edits.describe(workspace, before, format=format, notes=notes, owner=owner)
    show_change(workspace, after, "Saved.", as_json)


@app.command()
def rename(
    ctx: typer.Context,
    deck: SavedDeck,
    name: NewName,
    replace: Replace = False,
    as_json: Json = False,
) -> None:
    """Rename a deck."""
    from deckbuilder.services import decks

    workspace = open_workspace(ctx)
    renamed = decks.rename(workspace, decks.saved(workspace, deck), name, replace=replace)
    show_change(workspace, renamed, "Renamed.", as_json)


@app.command()
def copy(
    ctx: typer.Context,
    deck: DeckArgument,
    name: NewName,
    replace: Replace = False,
    as_json: Json = False,
) -> None:
    """Save a copy of a deck under another name."""
    from deckbuilder.services import decks

    workspace = open_workspace(ctx)
    copied = decks.copy(workspace, find_deck(workspace, deck), name, replace=replace)
    show_change(workspace, copied, "Copied.", as_json)


@app.command()
def delete(ctx: typer.Context, deck: SavedDeck, as_json: Json = False) -> None:
    """Delete a deck. `deck undelete` brings it back."""
    from deckbuilder.services import decks
    from deckbuilder.services.collection.sleeves import deletion_note

    workspace = open_workspace(ctx)
    found = decks.saved(workspace, deck)
    decks.delete(workspace, found)
    note(*deletion_note(workspace, found))
    if as_json:
        print_json({"deleted": found.name})
    else:
        say(f"Deleted {found.name}. `animo deck undelete` brings it back.")


@app.command()
def undelete(
    ctx: typer.Context,
    deck: Annotated[str, typer.Argument(help="A deleted deck's name.")],
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="Bring it back under this name.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Bring back a deleted deck, with its history."""
    from deckbuilder.services import decks

    workspace = open_workspace(ctx)
    restored = decks.undelete(workspace, decks.find_deleted(workspace, deck), name)
    show_change(workspace, restored, "Restored.", as_json)


@app.command()
def stats(ctx: typer.Context, deck: DeckArgument, as_json: Json = False) -> None:
    """Chart what a deck holds: its costs, powers, growth lines and more."""
    from deckbuilder.services.decks.overview import statistics

    workspace = open_workspace(ctx)
    show_report(statistics(workspace.game, find_deck(workspace, deck)), as_json)


@app.command()
def powers(
    ctx: typer.Context,
    deck: DeckArgument,
    apply: Annotated[bool, typer.Option("--apply", help="Make the change to the deck.")] = False,
    jobs: Jobs = None,
    as_json: Json = False,
) -> None:
    """Play the deck with other mixes of its powers, and say if one wins sooner."""
    from deckbuilder.analysis.workers import Workers
    from deckbuilder.services import decks
    from deckbuilder.services.decks import powers

    workspace = open_workspace(ctx)
    found = decks.saved(workspace, deck) if apply else find_deck(workspace, deck)
    with Workers(jobs) as workers, progress("Trying other mixes") as watch:
        advice = powers.advise(workspace, found, workers, watch)
    after = powers.accept(workspace, found, advice) if advice and apply else None
    if as_json:
        print_json(
            {"name": found.name, "advice": advice and advice.to_json(), "applied": bool(after)}
        )
        return
    say(advice.finding.message if advice else powers.NO_BETTER_MIX)
    if after:
        show_change(workspace, after, _changes(found, after), as_json)


def _changes(before: "Deck", after: "Deck") -> str:
    changes = ", ".join(map(str, before.changes_to(after)))
    return f"{changes}." if changes else ""
