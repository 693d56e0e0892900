"""`animo deck`: decks that physically exist, and so hold copies."""

from typing import TYPE_CHECKING, Annotated

import typer

from deckbuilder.cli.collection.saving import ListFile, save_list
from deckbuilder.cli.context import open_workspace
from deckbuilder.cli.options import Force, Json, Owner, Paper, SavedDeck, WithShared
from deckbuilder.cli.output import note, print_json, say
from deckbuilder.cli.owned import find_whose, show_by_location, show_entry, show_missing, show_plan
from deckbuilder.model.text import counted

if TYPE_CHECKING:
    from deckbuilder.services.collection.plans import Plan

app = typer.Typer()

Deleted = Annotated[
    bool, typer.Option("--deleted", help="Mean the deleted deck, where a saved one has its name.")
]


@app.command()
def sleeve(
    ctx: typer.Context,
    deck: SavedDeck,
    prefer: Annotated[
        str | None, typer.Option("--from", metavar="L", help="Pull from this location first.")
    ] = None,
    owner: Owner = None,
    shared: WithShared = False,
    partial: Annotated[
        bool, typer.Option("--partial", help="Sleeve what you have, though cards are missing.")
    ] = False,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Print the lists, and change nothing.")
    ] = False,
    output: ListFile = None,
    force: Force = False,
    paper: Paper = "letter",
    as_json: Json = False,
) -> None:
    """Put free copies in a deck, and print the pull list by location.

    After editing a sleeved deck, run it again to swap the cards that changed. Exits 1 if cards
    are missing, unless --partial is given. A person's deck takes their cards and the shared
    ones, unless --owner says otherwise.
    """
    from deckbuilder.services import decks
    from deckbuilder.services.collection import plans, sleeves
    from deckbuilder.services.collection.files import lists

    workspace = open_workspace(ctx)
    found, whose = decks.saved(workspace, deck), find_whose(workspace, owner, shared)
    # One change, so that a list that cannot be saved leaves the cards where they are.
    with workspace.database.read() if dry_run else workspace.database.write():
        plan, entry = plans.plan(workspace, found, prefer, whose), None
        if not dry_run:
            plan, entry = sleeves.sleeve(
                workspace, found, partial=partial, prefer=prefer, whose=whose
            )
        if output and (plan.moves_cards or plan.missing):
            save_list(workspace, lists.of_pull_list(plan), output, force, paper, as_json)
    note(*plan.notes)
    if as_json:
        print_json({**plan.to_json(), "change": entry and entry.number})
    elif str(output) == "-":
        note(f"{entry.description}." if entry else "Nothing was changed.")
    elif entry:
        show_plan(plan)
        say("", f"{entry.description}.")
    elif dry_run and (plan.moves_cards or plan.missing):
        show_plan(plan)
        note("Nothing was changed.")
    elif plan.missing:
        show_missing(plan.missing)
        say("", _still_missing(plan))
    else:
        say(f"The sleeves of {found.name} hold what its list says.")
    raise typer.Exit(bool(plan.missing) and not (partial and (plan.pull or plan.sleeved)))


@app.command()
def unsleeve(
    ctx: typer.Context,
    deck: SavedDeck,
    to: Annotated[
        str | None,
        typer.Option(metavar="L", help="Put them all here, not where each came from."),
    ] = None,
    deleted: Deleted = False,
    as_json: Json = False,
) -> None:
    """Free a deck's copies, and say where each goes back. It works on a deleted deck too."""
    from deckbuilder.services.collection import sleeves

    workspace = open_workspace(ctx)
    found = sleeves.find_sleeved(workspace, deck, deleted=deleted)
    freed, entry = sleeves.unsleeve(workspace, found, to)
    if as_json:
        put_back = [holding.to_json() for holding in freed]
        print_json({"deck": found.name, "put_back": put_back, "change": entry.number})
    else:
        show_by_location("Put back in", freed)
        say("", f"{entry.description}.")


@app.command()
def lend(
    ctx: typer.Context,
    deck: SavedDeck,
    to: Annotated[str, typer.Option(metavar="NAME", help="Who borrows it.")],
    as_json: Json = False,
) -> None:
    """Record that someone has borrowed a sleeved deck."""
    from deckbuilder.services.collection import loans, sleeves

    workspace = open_workspace(ctx)
    show_entry(loans.lend_deck(workspace, sleeves.find_sleeved(workspace, deck), to), as_json)


@app.command("return")
def return_(
    ctx: typer.Context, deck: SavedDeck, deleted: Deleted = False, as_json: Json = False
) -> None:
    """Record that a lent deck has come back."""
    from deckbuilder.services.collection import loans, sleeves

    workspace = open_workspace(ctx)
    found = sleeves.find_sleeved(workspace, deck, deleted=deleted)
    show_entry(loans.take_back(workspace, [found]), as_json)


def _still_missing(plan: "Plan") -> str:
    lack = f"{plan.deck.name} is missing {counted(plan.total_missing, 'card')}"
    if plan.sleeved:
        return f"{lack}. There is nothing to pull or put back."
    advice = " --partial sleeves the cards that you have." if plan.pull else ""
    return f"{lack}, so it was not sleeved.{advice}"
