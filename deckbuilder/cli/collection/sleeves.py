"""`animo deck`: decks that physically exist, and so hold copies."""

from typing import TYPE_CHECKING, Annotated

import typer

from deckbuilder.cli.collection.options import ListFile
from deckbuilder.cli.commands import Commands
from deckbuilder.cli.context import open_workspace, saved_deck
from deckbuilder.cli.options import DryRun, Owner, SavedDeck, WithShared, option
from deckbuilder.cli.output import note, print_json, say, wants_json
from deckbuilder.cli.owned import find_whose, show_by_location, show_entry, show_missing, show_plan
from deckbuilder.model.text import counted

if TYPE_CHECKING:
    from deckbuilder.services.collection.plans import Plan

app = Commands()

Deleted = Annotated[
    bool, option("--deleted", "Mean the deleted deck, where a saved one has its name.")
]


@app.command()
def sleeve(
    deck: SavedDeck,
    prefer: Annotated[str | None, option("--from L", "Pull from this location first.")] = None,
    owner: Owner = None,
    shared: WithShared = False,
    partial: Annotated[
        bool, option("--partial", "Sleeve what you have, though cards are missing.")
    ] = False,
    dry_run: DryRun = False,
    *,
    saving: ListFile,
) -> None:
    """Put free copies in a deck, and print the pull list by location.

    After editing a sleeved deck, run it again to swap the cards that changed. Exits 1 if cards
    are missing, unless --partial is given. A person's deck takes their cards and the shared
    ones, unless --owner says otherwise.
    """
    from deckbuilder.services.collection import plans, sleeves
    from deckbuilder.services.collection.files import lists

    workspace = open_workspace()
    found, whose = saved_deck(deck), find_whose(owner, shared)
    # One change, so that a list that cannot be saved leaves the cards where they are.
    with workspace.database.read() if dry_run else workspace.database.write():
        plan, entry = plans.plan(workspace, found, prefer, whose), None
        if not dry_run:
            plan, entry = sleeves.sleeve(
                workspace, found, partial=partial, prefer=prefer, whose=whose
            )
        if plan.moves_cards or plan.missing:
            saving.save(lists.of_pull_list(plan))
    note(*plan.notes)
    if wants_json():
        print_json({**plan.to_json(), "change": entry and entry.number})
    elif str(saving.output) == "-":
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
    deck: SavedDeck,
    to: Annotated[str | None, option("L", "Put them all here, not where each came from.")] = None,
    deleted: Deleted = False,
) -> None:
    """Free a deck's copies, and say where each goes back. It works on a deleted deck too."""
    from deckbuilder.services.collection import sleeves

    workspace = open_workspace()
    found = sleeves.find_sleeved(workspace, deck, deleted=deleted)
    freed, entry = sleeves.unsleeve(workspace, found, to)
    if wants_json():
        put_back = [holding.to_json() for holding in freed]
        print_json({"deck": found.name, "put_back": put_back, "change": entry.number})
    else:
        show_by_location("Put back in", freed)
        say("", f"{entry.description}.")


@app.command()
def lend(deck: SavedDeck, to: Annotated[str, option("NAME", "Who borrows it.")]) -> None:
    """Record that someone has borrowed a sleeved deck."""
    from deckbuilder.services.collection import loans, sleeves

    workspace = open_workspace()
    show_entry(loans.lend_deck(workspace, sleeves.find_sleeved(workspace, deck), to))


@app.command()
def return_(deck: SavedDeck, deleted: Deleted = False) -> None:
    """Record that a lent deck has come back."""
    from deckbuilder.services.collection import loans, sleeves

    workspace = open_workspace()
    found = sleeves.find_sleeved(workspace, deck, deleted=deleted)
    show_entry(loans.take_back(workspace, [found]))


def _still_missing(plan: "Plan") -> str:
    lack = f"{plan.deck.name} is missing {counted(plan.total_missing, 'card')}"
    if plan.sleeved:
        return f"{lack}. There is nothing to pull or put back."
    advice = " --partial sleeves the cards that you have." if plan.pull else ""
    return f"{lack}, so it was not sleeved.{advice}"
