"""`animo deck`: making and editing decks."""

from typing import TYPE_CHECKING, Annotated

from deckbuilder.cli.commands import Commands
from deckbuilder.cli.context import find_card, find_deck, open_workspace, saved_deck
from deckbuilder.cli.decks.output import show_change, show_deck
from deckbuilder.cli.options import (
    CardArgument,
    Count,
    DeckArgument,
    Jobs,
    Replace,
    SavedDeck,
    argument,
    option,
)
from deckbuilder.cli.output import (
    answer,
    note,
    print_json,
    progress,
    show_report,
    show_table,
    wants_json,
)
from deckbuilder.model.errors import UserError

if TYPE_CHECKING:
    from deckbuilder.model.deck import Deck

app = Commands()

NewName = Annotated[str, argument("NAME", "The new name.")]
Zone = Annotated[
    str | None, option("ZONE", "A zone, such as maybe. By default the card's usual one.")
]
DeckOwner = Annotated[str | None, option("--owner NAME", 'Whose deck it is. "" is nobody.')]
OwnFormat = Annotated[str | None, option("--format NAME", "The deck's format, such as casual.")]


@app.command()
def list_(deleted: Annotated[bool, option("--deleted", "List the deleted decks.")] = False) -> None:
    """List the saved decks: whose they are, and which are legal, sleeved or short of cards."""
    from deckbuilder.services.decks import overview

    found = overview.listing(open_workspace(), deleted=deleted)
    if wants_json():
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
    deck: DeckArgument,
    group_by: Annotated[str | None, option("WHAT", "kind, type, growth-line or tags.")] = None,
) -> None:
    """Show a deck's cards."""
    found = find_deck(deck)
    if wants_json():
        print_json(found.to_json())
    else:
        show_deck(found, group_by)


@app.command()
def new(
    name: NewName, format: OwnFormat = None, owner: DeckOwner = None, replace: Replace = False
) -> None:
    """Start an empty deck."""
    from deckbuilder.services import decks

    deck = decks.new(open_workspace(), name, format, owner=owner or "", replace=replace)
    show_change(deck, "Created.")


@app.command()
def add(
    deck: SavedDeck,
    card: CardArgument,
    count: Count = 1,
    zone: Zone = None,
    line: Annotated[bool, option("--line", "Add each level of the card's growth line.")] = False,
) -> None:
    """Add copies of a card. A name means the printing that the deck has, or one that you own."""
    from deckbuilder.services.decks import edits

    workspace = open_workspace()
    before = saved_deck(deck)
    printing = find_card(card, [entry.printing for entry in before.entries])
    if line and zone:
        raise UserError("--line adds to the deck itself, so it takes no --zone.")
    if line:
        after = edits.add_growth_line(workspace, before, printing, count)
    else:
        after = edits.add(workspace, before, printing, count, zone)
    show_change(after, _changes(before, after))


@app.command()
def remove(deck: SavedDeck, card: CardArgument, count: Count = 1, zone: Zone = None) -> None:
    """Remove copies of a card, or an unknown line by its text."""
    from deckbuilder.services.decks import edits

    before = saved_deck(deck)
    after, notes = edits.remove_named(open_workspace(), before, card, count, zone)
    note(*notes)
    show_change(after, _changes(before, after) or "Removed the line.")


@app.command()
def tag(
    deck: SavedDeck,
    card: CardArgument,
    tags: Annotated[list[str] | None, argument("TAGS", "Its tags. None clears them.")] = None,
) -> None:
    """Give a card in a deck tags of your own, to group by."""
    from deckbuilder.services.decks import edits

    after, notes = edits.tag_named(open_workspace(), saved_deck(deck), card, tags or [])
    note(*notes)
    show_change(after, "Tagged." if tags else "Cleared the tags.")


@app.command()
def set_(
    deck: SavedDeck,
    format: OwnFormat = None,
    notes: Annotated[str | None, option("TEXT", "The deck's notes.")] = None,
    owner: DeckOwner = None,
) -> None:
    """Change a deck's format, notes or owner."""
    from deckbuilder.services.decks import edits

    if format is None and notes is None and owner is None:
        raise UserError("Say what to change: --format, --notes or --owner.")
    before = saved_deck(deck)
    after = edits.describe(open_workspace(), before, format=format, notes=notes, owner=owner)
    show_change(after, "Saved.")


@app.command()
def rename(deck: SavedDeck, name: NewName, replace: Replace = False) -> None:
    """Rename a deck."""
    from deckbuilder.services import decks

    renamed = decks.rename(open_workspace(), saved_deck(deck), name, replace=replace)
    show_change(renamed, "Renamed.")


@app.command()
def copy(deck: DeckArgument, name: NewName, replace: Replace = False) -> None:
    """Save a copy of a deck under another name."""
    from deckbuilder.services import decks

    copied = decks.copy(open_workspace(), find_deck(deck), name, replace=replace)
    show_change(copied, "Copied.")


@app.command()
def delete(deck: SavedDeck) -> None:
    """Delete a deck. `deck undelete` brings it back."""
    from deckbuilder.services import decks
    from deckbuilder.services.collection.sleeves import deletion_note

    workspace = open_workspace()
    found = saved_deck(deck)
    decks.delete(workspace, found)
    note(*deletion_note(workspace, found))
    answer({"deleted": found.name}, f"Deleted {found.name}. `animo deck undelete` brings it back.")


@app.command()
def undelete(
    deck: Annotated[str, argument("DECK", "A deleted deck's name.")],
    name: Annotated[str | None, option("--name NAME", "Bring it back under this name.")] = None,
) -> None:
    """Bring back a deleted deck, with its history."""
    from deckbuilder.services import decks

    workspace = open_workspace()
    restored = decks.undelete(workspace, decks.find_deleted(workspace, deck), name)
    show_change(restored, "Restored.")


@app.command()
def stats(deck: DeckArgument) -> None:
    """Chart what a deck holds: its costs, powers, growth lines and more."""
    from deckbuilder.services.decks.overview import statistics

    show_report(statistics(open_workspace().game, find_deck(deck)))


@app.command()
def powers(
    deck: DeckArgument,
    apply: Annotated[bool, option("--apply", "Make the change to the deck.")] = False,
    jobs: Jobs = None,
) -> None:
    """Play the deck with other mixes of its powers, and say if one wins sooner."""
    from deckbuilder.analysis.workers import Workers
    from deckbuilder.services.decks import powers

    workspace = open_workspace()
    found = saved_deck(deck) if apply else find_deck(deck)
    with Workers(jobs) as workers, progress("Trying other mixes") as watch:
        advice = powers.advise(workspace, found, workers, watch)
    after = powers.accept(workspace, found, advice) if advice and apply else None
    data = {"name": found.name, "advice": advice and advice.to_json(), "applied": bool(after)}
    answer(data, advice.finding.message if advice else powers.NO_BETTER_MIX)
    if after and not wants_json():
        show_change(after, _changes(found, after))


def _changes(before: "Deck", after: "Deck") -> str:
    changes = ", ".join(map(str, before.changes_to(after)))
    return f"{changes}." if changes else ""
