"""`animo collection`: adding a card, a deck or a stack."""

import sys
from contextlib import suppress
from string import ascii_lowercase
from typing import TYPE_CHECKING, Annotated

import typer

from deckbuilder.cli.collection.options import (
    Condition,
    Finish,
    Location,
    NewOwner,
    Note,
    Price,
    text,
)
from deckbuilder.cli.context import find_deck, open_workspace
from deckbuilder.cli.options import CardArgument, Count, DeckArgument, Json
from deckbuilder.cli.output import note, print_json, say
from deckbuilder.cli.owned import show_entry
from deckbuilder.cli.remedies import worded
from deckbuilder.model.errors import UserError
from deckbuilder.model.text import counted, listed

if TYPE_CHECKING:
    from deckbuilder.model.printing import Printing
    from deckbuilder.services.collection.quick_entry import QuickEntry

app = typer.Typer()


@app.command()
def add(
    ctx: typer.Context,
    card: CardArgument,
    count: Count = 1,
    finish: Finish = None,
    condition: Condition = None,
    location: Location = None,
    owner: NewOwner = None,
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
    details = holdings.Details(finish, condition, location, price, remark, owner)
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
    owner: NewOwner = None,
    sleeved: Annotated[
        bool, typer.Option("--sleeved", help="The deck is built, so its cards are not free.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Add every card of a deck or a starter box. They are its owner's unless you name another."""
    from deckbuilder.services.collection import holdings, plans

    workspace = open_workspace(ctx)
    found, details = (
        find_deck(workspace, deck),
        holdings.Details(finish, condition, location, owner=owner),
    )
    entry = holdings.add_deck(workspace, found, details, count, sleeved=sleeved)
    note(*plans.unknown_notes(found))
    show_entry(entry, as_json)


@app.command()
def enter(
    ctx: typer.Context,
    set: Annotated[str | None, text("--set", "SET", "The set that bare numbers are in.")] = None,
    finish: Finish = None,
    condition: Condition = None,
    location: Location = None,
    owner: NewOwner = None,
    as_json: Json = False,
) -> None:
    """Enter a stack of cards by their collector numbers or names.

    62/118 gives the set too, 62x3 is three copies, 62f is a foil and 10-18 is a run. Several fit
    on a line. + adds another copy and - takes the last line back. At a terminal each line is
    shown back and stored at once. From a pipe or a file, the whole stack is one change.
    """
    from deckbuilder.services.collection.holdings import Details
    from deckbuilder.services.collection.quick_entry import QuickEntry

    sitting = QuickEntry(
        open_workspace(ctx), set, Details(finish, condition, location, owner=owner)
    )
    if sys.stdin.isatty():
        _prompt(sitting)
        stack = [entered.holding for entered in sitting.entered]
        summary = f"Entered {counted(sitting.total, 'card')}"
    else:
        stack, entry = sitting.enter_standard_input()
        summary = entry.description
        note(*sitting.guesses)
        if not as_json:
            say(*map(str, stack))
    if as_json:
        total = sum(holding.copies for holding in stack)
        print_json({"total": total, "entered": [holding.to_json() for holding in stack]})
    else:
        say(f"{summary}.")


def _prompt(sitting: "QuickEntry") -> None:
    from deckbuilder.services.collection.quick_entry import GUIDE

    note(*GUIDE, "Tab completes a name, and q ends the sitting.", "", f"{sitting.settings}.")
    _complete_names(sitting)
    with suppress(EOFError, KeyboardInterrupt):
        while (line := _ask(f"{sitting.set or ''}> ")).lower() not in ("q", "quit", "exit", "done"):
            try:
                if line:
                    note(f"  {_obey(sitting, line)}")
            except UserError as error:
                note(f"  Not added. {worded(error)}")
                print("\a", end="", file=sys.stderr)  # The player is looking at the cards.
    note("")


def _obey(sitting: "QuickEntry", line: str) -> str:
    from deckbuilder.services.collection.entry_lines import SeveralPrintings

    picks: dict[str, Printing] = {}
    while True:
        try:
            return sitting.obey(line, picks)
        except SeveralPrintings as several:
            choices = dict(zip(ascii_lowercase, several.printings, strict=False))
            note(*(f"  {key}  {p.id:<9} {p.plugin_name or p.name}" for key, p in choices.items()))
            typed = _ask("  Which printing? ").lower()
            by_id = {printing.id.lower(): printing for printing in several.printings}
            if (chosen := (choices | by_id).get(typed)) is None:
                raise
            picks[several.text] = chosen


def _ask(prompt: str) -> str:
    """`input` writes its prompt to standard output, which may be going to a file."""
    if sys.stdout.isatty():
        return input(prompt).strip()
    print(prompt, end="", file=sys.stderr, flush=True)
    return input().strip()


def _complete_names(sitting: "QuickEntry") -> None:
    with suppress(ImportError):  # Windows has none.
        import readline

        readline.set_completer_delims("")
        readline.set_completer(lambda line, at: [*sitting.completions(line), None][at])
        libedit = "libedit" in (readline.__doc__ or "")
        readline.parse_and_bind("bind ^I rl_complete" if libedit else "tab: menu-complete")
