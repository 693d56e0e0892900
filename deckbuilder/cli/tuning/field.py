"""`animo field`."""

from typing import TYPE_CHECKING, Annotated

from deckbuilder.cli.commands import Commands
from deckbuilder.cli.context import find_deck, open_workspace, saved_deck
from deckbuilder.cli.options import DeckArgument, Format, Jobs, SavedDeck, Seed, option
from deckbuilder.cli.output import note, print_json, show_table, wants_json
from deckbuilder.cli.tuning.jobs import asked, searching, show_matchups, store
from deckbuilder.cli.tuning.options import Banlist, Budget, Without
from deckbuilder.model.errors import Note
from deckbuilder.model.text import listed
from deckbuilder.services.tuning import budgets

if TYPE_CHECKING:
    from deckbuilder.services.workspace import Workspace

app = Commands()


@app.command("list")
def list_field() -> None:
    """List the decks that you expect to face."""
    _show(open_workspace())


@app.command()
def add(
    deck: DeckArgument,
    weight: Annotated[float, option("W", "How often you meet it, beside the others.")] = 1,
) -> None:
    """Add a deck to the field, or change its weight. A file is saved as a deck first."""
    from deckbuilder.services.tuning import field

    workspace = open_workspace()
    found = find_deck(deck)
    added = field.add(workspace, found, weight)
    if found.key is None:
        note(f"Saved it as the deck {added.name}.")
    _show(workspace)


@app.command()
def remove(deck: SavedDeck) -> None:
    """Take a deck out of the field. The deck itself stays."""
    from deckbuilder.services.tuning import field

    workspace = open_workspace()
    field.remove(workspace, saved_deck(deck))
    _show(workspace)


@app.command()
def reset() -> None:
    """Make the starter decks the field again."""
    from deckbuilder.services.tuning import field

    workspace = open_workspace()
    field.reset(workspace)
    _show(workspace)


@app.command()
def breed(
    number: Annotated[
        int, option("--decks N", "How many.", min=2, max=budgets.MOST_DECKS)
    ] = budgets.BRED,
    rounds: Annotated[
        int, option("N", "How often each deck is improved.", min=1, max=100)
    ] = budgets.ROUNDS,
    beside: Annotated[
        bool, option("--add", "Add them to the field, and keep the decks that it has.")
    ] = False,
    budget: Budget = budgets.BUILD,
    seed: Seed = None,
    without: Without = None,
    format: Format = None,
    banlist: Banlist = None,
    jobs: Jobs = None,
) -> None:
    """Build strong and different decks against each other, save them, and make them the field."""
    from deckbuilder.services.tuning import field, lots

    workspace = open_workspace()
    old = field.members(workspace)
    request = asked(budget, seed, banlist=banlist, without=without)
    with searching("Breeding", jobs) as control:
        proposal = lots.breed(workspace, number, rounds, format, request, control)
    if not wants_json():
        show_matchups(proposal.report)
    note(*proposal.report.notes)
    if proposal.stopped:
        store(workspace, proposal, [deck.name for deck in proposal.decks], False)
        note("The field was not changed, since the search was stopped.")
    else:
        lots.adopt(workspace, proposal, beside=beside)
        if old and not beside:
            note(f"The field was {listed(f'{d.name} (weight {weight:g})' for d, weight in old)}.")
    _show(workspace)


def _show(workspace: "Workspace") -> None:
    from deckbuilder.services.tuning import field

    members = field.members(workspace)
    if wants_json():
        print_json([member.to_json() for member in members])
    elif members:
        show_table(("Deck", "Weight", "Share"), field.rows(members), "The field")
    else:
        note(Note("The field is empty.", "fill-field"))
