"""`animo field`."""

from typing import TYPE_CHECKING, Annotated

import typer

from deckbuilder.cli.context import find_deck, open_workspace
from deckbuilder.cli.options import DeckArgument, Format, Jobs, Json, SavedDeck, Seed
from deckbuilder.cli.output import note, print_json, show_table
from deckbuilder.cli.tuning.jobs import asked, searching, show_matchups, store
from deckbuilder.cli.tuning.options import Banlist, Budget, Without
from deckbuilder.model.errors import Note
from deckbuilder.model.text import listed
from deckbuilder.services.tuning import budgets

if TYPE_CHECKING:
    from deckbuilder.services.workspace import Workspace

app = typer.Typer()


@app.command("list")
def list_field(ctx: typer.Context, as_json: Json = False) -> None:
    """List the decks that you expect to face."""
    _show(open_workspace(ctx), as_json)


@app.command()
def add(
    ctx: typer.Context,
    deck: DeckArgument,
    weight: Annotated[
        float, typer.Option(metavar="W", help="How often you meet it, beside the others.")
    ] = 1,
    as_json: Json = False,
) -> None:
    """Add a deck to the field, or change its weight. A file is saved as a deck first."""
    from deckbuilder.services.tuning import field

    workspace = open_workspace(ctx)
    found = find_deck(workspace, deck)
    added = field.add(workspace, found, weight)
    if found.key is None:
        note(f"Saved it as the deck {added.name}.")
    _show(workspace, as_json)


@app.command()
def remove(ctx: typer.Context, deck: SavedDeck, as_json: Json = False) -> None:
    """Take a deck out of the field. The deck itself stays."""
    from deckbuilder.services import decks
    from deckbuilder.services.tuning import field

    workspace = open_workspace(ctx)
    field.remove(workspace, decks.saved(workspace, deck))
    _show(workspace, as_json)


@app.command()
def reset(ctx: typer.Context, as_json: Json = False) -> None:
    """Make the starter decks the field again."""
    from deckbuilder.services.tuning import field

    workspace = open_workspace(ctx)
    field.reset(workspace)
    _show(workspace, as_json)


@app.command()
def breed(
    ctx: typer.Context,
    number: Annotated[
        int,
        typer.Option("--decks", metavar="N", min=2, max=budgets.MOST_DECKS, help="How many."),
    ] = budgets.BRED,
    rounds: Annotated[
        int, typer.Option(metavar="N", min=1, max=100, help="How often each deck is improved.")
    ] = budgets.ROUNDS,
    beside: Annotated[
        bool, typer.Option("--add", help="Add them to the field, and keep the decks that it has.")
    ] = False,
    budget: Budget = budgets.BUILD,
    seed: Seed = None,
    without: Without = None,
    format: Format = None,
    banlist: Banlist = None,
    jobs: Jobs = None,
    as_json: Json = False,
) -> None:
    """Build strong and different decks against each other, save them, and make them the field."""
    from deckbuilder.services.tuning import field, lots

    workspace = open_workspace(ctx)
    old = field.members(workspace)
    request = asked(workspace, budget, seed, banlist=banlist, without=without)
    with searching("Breeding", jobs) as control:
        proposal = lots.breed(workspace, number, rounds, format, request, control)
    if not as_json:
        show_matchups(proposal.report)
    note(*proposal.report.notes)
    if proposal.stopped:
        store(workspace, proposal, [deck.name for deck in proposal.decks], False)
        note("The field was not changed, since the search was stopped.")
    else:
        lots.adopt(workspace, proposal, beside=beside)
        if old and not beside:
            note(f"The field was {listed(f'{d.name} (weight {weight:g})' for d, weight in old)}.")
    _show(workspace, as_json)


def _show(workspace: "Workspace", as_json: bool) -> None:
    from deckbuilder.services.tuning import field

    members = field.members(workspace)
    if as_json:
        print_json([member.to_json() for member in members])
    elif members:
        show_table(("Deck", "Weight", "Share"), field.rows(members), "The field")
    else:
        note(Note("The field is empty.", "fill-field"))
