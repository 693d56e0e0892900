"""`animo collection`: adding, removing and moving copies, and the log of it all."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from deckbuilder.cli.context import find_deck, open_workspace
from deckbuilder.cli.options import CardArgument, Count, DeckArgument, Json
from deckbuilder.cli.output import note, print_json, say
from deckbuilder.cli.owned import show_entry, table_lines
from deckbuilder.cli.remedies import worded
from deckbuilder.model.errors import UserError
from deckbuilder.model.text import counted, listed

if TYPE_CHECKING:
    from deckbuilder.model.holding import Holding
    from deckbuilder.services.collection.holdings import Details
    from deckbuilder.services.collection.quick_entry import QuickEntry
    from deckbuilder.services.workspace import Workspace

app = typer.Typer()


def _text(name: str, metavar: str, help: str) -> object:
    return typer.Option(name, metavar=metavar, help=help, show_default=False)


Finish = Annotated[
    str | None, _text("--finish", "F", "normal (the default), foil, reverse-foil or etched.")
]
Condition = Annotated[
    str | None, _text("--condition", "C", "M, NM (the default), LP, MP, HP or D, or in words.")
]
Location = Annotated[
    str | None, _text("--location", "L", "Where the copies are kept. By default Unsorted.")
]
Price = Annotated[str | None, _text("--price", "AMOUNT", "What you paid for each copy.")]
Note = Annotated[str | None, _text("--note", "TEXT", "A note to keep with the copies.")]
OfFinish = Annotated[str | None, _text("--finish", "F", "Only copies with this finish.")]
OfCondition = Annotated[str | None, _text("--condition", "C", "Only copies in this condition.")]
OfLocation = Annotated[str | None, _text("--location", "L", "Only copies in this location.")]
OfPrice = Annotated[str | None, _text("--price", "AMOUNT", "Only copies with this price.")]
OfNote = Annotated[str | None, _text("--note", "TEXT", "Only copies with this note.")]
Every = Annotated[bool, typer.Option("--all", help="All the free copies that fit.")]
ChangeNumber = Annotated[
    int | None, typer.Argument(metavar="[NUMBER]", help="A number from `collection history`.")
]


@app.command()
def add(
    ctx: typer.Context,
    card: CardArgument,
    count: Count = 1,
    finish: Finish = None,
    condition: Condition = None,
    location: Location = None,
    price: Price = None,
    remark: Note = None,
    as_json: Json = False,
) -> None:
    """Add copies of a card. A name means a printing that you own, or else the first."""
    from deckbuilder.model.holding import Holding
    from deckbuilder.services import cards
    from deckbuilder.services.collection import holdings

    workspace = open_workspace(ctx)
    match, printing = cards.match_card(workspace, card), cards.find_card(workspace, card).printing
    details = holdings.Details(finish, condition, location, price, remark)
    entry = holdings.add(workspace, details.given_to(Holding(printing, count)))
    note(*cards.guess_notes(card, match))
    if others := [other.id for other in match.printings if other.key != printing.key]:
        note(f"Chose {printing.id} for {printing.name}. Other printings: {listed(others)}.")
    show_entry(entry, as_json)


@app.command("add-deck")
def add_deck(
    ctx: typer.Context,
    deck: DeckArgument,
    count: Annotated[int, typer.Option(metavar="N", min=1, help="How many such boxes.")] = 1,
    finish: Finish = None,
    condition: Condition = None,
    location: Location = None,
    sleeved: Annotated[
        bool, typer.Option("--sleeved", help="The deck is built, so its cards are not free.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Add every card of a deck or a starter box."""
    from deckbuilder.services.collection import holdings, plans

    workspace = open_workspace(ctx)
    found, details = find_deck(workspace, deck), holdings.Details(finish, condition, location)
    entry = holdings.add_deck(workspace, found, details, count, sleeved=sleeved)
    note(*plans.unknown_notes(found))
    show_entry(entry, as_json)


@app.command()
def enter(
    ctx: typer.Context,
    set: Annotated[str | None, _text("--set", "SET", "The set that bare numbers are in.")] = None,
    finish: Finish = None,
    condition: Condition = None,
    location: Location = None,
    as_json: Json = False,
) -> None:
    """Enter a stack of cards by their collector numbers, one to a line.

    62/118 gives the set too, 62x3 is three copies and 62f is a foil. + adds another copy and -
    takes the last entry back. At a terminal each card is shown back and stored at once. From a
    pipe or a file, the whole stack is one change.
    """
    from deckbuilder.services.collection.holdings import Details
    from deckbuilder.services.collection.quick_entry import QuickEntry

    sitting = QuickEntry(open_workspace(ctx), set, Details(finish, condition, location))
    if sys.stdin.isatty():
        _prompt(sitting)
        stack = [entered.holding for entered in sitting.entered]
        summary = f"Entered {counted(sitting.total, 'card')}"
    else:
        stack, entry = sitting.enter_standard_input()
        summary = entry.description
        if not as_json:
            say(*map(str, stack))
    if as_json:
        total = sum(holding.copies for holding in stack)
        print_json({"total": total, "entered": [holding.to_json() for holding in stack]})
    else:
        say(f"{summary}.")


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
    every: Every = False,
    as_json: Json = False,
) -> None:
    """Remove free copies of a card. Where several fit, the plainest go first."""
    from deckbuilder.services.collection import holdings

    workspace = open_workspace(ctx)
    details = holdings.Details(finish, condition, location, price, remark)
    with workspace.database.write():
        entry = holdings.remove(workspace, _chosen(workspace, card, details, count, every))
    show_entry(entry, as_json)


@app.command()
def move(
    ctx: typer.Context,
    card: CardArgument,
    to: Annotated[str, _text("--to", "L", "The location that they go to.")],
    source: Annotated[str | None, _text("--from", "L", "The location that they are in.")] = None,
    count: Count = 1,
    finish: OfFinish = None,
    condition: OfCondition = None,
    every: Every = False,
    as_json: Json = False,
) -> None:
    """Move free copies of a card to another location."""
    from deckbuilder.services.collection import holdings

    workspace = open_workspace(ctx)
    details, new = holdings.Details(finish, condition, source), holdings.Details(location=to)
    with workspace.database.write():
        chosen = _chosen(workspace, card, details, count, every, new)
        entry = holdings.change(workspace, chosen, new)
    show_entry(entry, as_json)


@app.command("move-all")
def move_all(
    ctx: typer.Context,
    source: Annotated[str, _text("--from", "L", "The location to empty.")],
    to: Annotated[str, _text("--to", "L", "The location that its cards go to.")],
    as_json: Json = False,
) -> None:
    """Move everything in a location to another, or give a location a new name."""
    from deckbuilder.services.collection import holdings

    show_entry(holdings.relocate(open_workspace(ctx), source, to), as_json)


@app.command()
def edit(
    ctx: typer.Context,
    card: CardArgument,
    set_finish: Annotated[str | None, _text("--set-finish", "F", "The new finish.")] = None,
    set_condition: Annotated[str | None, _text("--set-condition", "C", "The new grade.")] = None,
    set_price: Annotated[
        str | None, _text("--set-price", "AMOUNT", 'The price paid for each. "" clears it.')
    ] = None,
    set_note: Annotated[str | None, _text("--set-note", "TEXT", 'The note. "" clears it.')] = None,
    count: Count = 1,
    finish: OfFinish = None,
    condition: OfCondition = None,
    location: OfLocation = None,
    price: OfPrice = None,
    remark: OfNote = None,
    every: Annotated[bool, typer.Option("--all", help="All the copies that fit.")] = False,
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
    details = holdings.Details(finish, condition, location, price, remark)
    with workspace.database.write():
        chosen = _chosen(workspace, card, details, count, every, new)
        entry = holdings.change(workspace, chosen, new)
    show_entry(entry, as_json)


@app.command()
def history(
    ctx: typer.Context,
    limit: Annotated[
        int, typer.Option(metavar="N", min=0, max=10**9, help="The latest N; 0 for all.")
    ] = 50,
    as_json: Json = False,
) -> None:
    """List the changes to the collection, the newest last."""
    from deckbuilder.services.collection import ledger

    entries = ledger.history(open_workspace(ctx), limit or None)[::-1]
    if as_json:
        print_json([entry.to_json() for entry in entries])
    elif entries:
        rows = [(str(e.number), e.gain, e.when, e.label) for e in entries]
        say(*table_lines(("#", "Cards", "When", "Change"), rows, right=2))
        if entries[0].number > 1:
            note("--limit 0 lists the earlier changes too.")
    else:
        note("The collection has not been changed yet.")


@app.command()
def undo(ctx: typer.Context, number: ChangeNumber = None, as_json: Json = False) -> None:
    """Take back the last change, or any one by its number. A whole import is one change."""
    from deckbuilder.services.collection import ledger

    show_entry(ledger.undo(open_workspace(ctx), number), as_json)


@app.command()
def redo(ctx: typer.Context, number: ChangeNumber = None, as_json: Json = False) -> None:
    """Make an undone change again: the last that was undone, or one by its number."""
    from deckbuilder.services.collection import ledger

    show_entry(ledger.redo(open_workspace(ctx), number), as_json)


def _chosen(
    workspace: "Workspace",
    card: str,
    details: "Details",
    count: int,
    every: bool,
    becoming: "Details | None" = None,
) -> list["Holding"]:
    from deckbuilder.services.collection import holdings, listing

    if every and count != 1:
        raise UserError("Give --count or --all, not both.")
    printings, notes = listing.printings_meant(workspace, card)
    note(*notes)
    return holdings.choose(workspace, printings, details, None if every else count, becoming)


def _prompt(sitting: "QuickEntry") -> None:
    from deckbuilder.services.collection.quick_entry import GUIDE

    note(*GUIDE, "q ends the sitting.", "", f"{sitting.settings}.")
    while True:
        print(f"{sitting.set or ''}> ", end="", file=sys.stderr, flush=True)
        try:
            line = input().strip()
        except (EOFError, KeyboardInterrupt):
            note("")
            return
        if line.lower() in ("q", "quit", "exit", "done"):
            return
        try:
            if line:
                note(f"  {sitting.obey(line)}")
        except UserError as error:
            note(f"  Not added. {worded(error)}")
            print("\a", end="", file=sys.stderr)  # The player is looking at the cards.
