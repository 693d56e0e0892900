"""`animo collection`: adding a card, a deck or a stack."""

import sys
from contextlib import suppress
from string import ascii_lowercase
from typing import TYPE_CHECKING, Annotated

from deckbuilder.cli.collection.options import Condition, Finish, Location, NewOwner
from deckbuilder.cli.commands import Commands
from deckbuilder.cli.context import find_deck, open_workspace
from deckbuilder.cli.options import CardArgument, Count, DeckArgument, option
from deckbuilder.cli.output import answer, note, say, wants_json
from deckbuilder.cli.owned import show_entry
from deckbuilder.cli.remedies import worded
from deckbuilder.model.errors import UserError
from deckbuilder.model.text import counted, listed

if TYPE_CHECKING:
    from deckbuilder.model.printing import Printing
    from deckbuilder.services.collection.quick_entry import QuickEntry

app = Commands()


@app.command()
def add(
    card: CardArgument,
    count: Count = 1,
    finish: Finish = None,
    condition: Condition = None,
    location: Location = None,
    owner: NewOwner = None,
    price: Annotated[str | None, option("AMOUNT", "What you paid for each copy.")] = None,
    remark: Annotated[str | None, option("--note TEXT", "A note to keep with them.")] = None,
) -> None:
    """Add copies of a card. A name means a printing that you own, or else the first."""
    from deckbuilder.model.holding import Holding
    from deckbuilder.services import cards
    from deckbuilder.services.collection import holdings

    workspace = open_workspace()
    match, printing = cards.match_card(workspace, card), cards.find_card(workspace, card).printing
    details = holdings.Details(finish, condition, location, price, remark, owner)
    entry = holdings.add(workspace, details.given_to(Holding(printing, count)))
    note(*cards.guess_notes(card, match))
    if others := [other.id for other in match.printings if other.key != printing.key]:
        note(f"Chose {printing.id} for {printing.name}. Other printings: {listed(others)}.")
    show_entry(entry)


@app.command()
def add_deck(
    deck: DeckArgument,
    count: Annotated[int, option("N", "How many such boxes.", min=1)] = 1,
    finish: Finish = None,
    condition: Condition = None,
    location: Location = None,
    owner: NewOwner = None,
    sleeved: Annotated[
        bool, option("--sleeved", "The deck is built, so its cards are not free.")
    ] = False,
) -> None:
    """Add every card of a deck or a starter box. They are its owner's unless you name another."""
    from deckbuilder.services.collection import holdings, plans

    found = find_deck(deck)
    details = holdings.Details(finish, condition, location, owner=owner)
    entry = holdings.add_deck(open_workspace(), found, details, count, sleeved=sleeved)
    note(*plans.unknown_notes(found))
    show_entry(entry)


@app.command()
def enter(
    set: Annotated[str | None, option("--set SET", "The set that bare numbers are in.")] = None,
    finish: Finish = None,
    condition: Condition = None,
    location: Location = None,
    owner: NewOwner = None,
) -> None:
    """Enter a stack of cards by their collector numbers or names.

    62/118 gives the set too, 62x3 is three copies, 62f is a foil and 10-18 is a run. Several fit
    on a line. + adds another copy and - takes the last line back. At a terminal each line is
    shown back and stored at once. From a pipe or a file, the whole stack is one change.
    """
    from deckbuilder.services.collection.holdings import Details
    from deckbuilder.services.collection.quick_entry import QuickEntry

    sitting = QuickEntry(open_workspace(), set, Details(finish, condition, location, owner=owner))
    if sys.stdin.isatty():
        _prompt(sitting)
        stack = [entered.holding for entered in sitting.entered]
        summary = f"Entered {counted(sitting.total, 'card')}"
    else:
        stack, entry = sitting.enter_standard_input()
        summary = entry.description
        note(*sitting.guesses)
        if not wants_json():
            say(*map(str, stack))
    total = sum(holding.copies for holding in stack)
    answer({"total": total, "entered": [holding.to_json() for holding in stack]}, f"{summary}.")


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
