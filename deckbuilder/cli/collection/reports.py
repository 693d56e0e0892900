"""`animo collection`: what is owned, where it is, and what is missing."""

from contextlib import nullcontext
from typing import Annotated

import typer

from deckbuilder.cli.collection.options import text
from deckbuilder.cli.collection.saving import ListFile, save_list
from deckbuilder.cli.context import find_deck, open_workspace
from deckbuilder.cli.options import (
    CardArgument,
    DeckArgument,
    Force,
    Json,
    Owner,
    Paper,
    WithShared,
)
from deckbuilder.cli.output import note, print_json, say, show
from deckbuilder.cli.owned import find_whose, show_listing, show_missing, table_lines
from deckbuilder.model.text import counted

app = typer.Typer()

Query = Annotated[
    str, typer.Argument(metavar="[QUERY]", help='A search, such as location:"Blue binder".')
]
Sort = Annotated[
    str | None, text("--sort", "COLUMN", "Such as card or where. -count puts the highest first.")
]
_EMPTY = "The collection is empty. Try `animo collection enter` or `animo collection add-deck`."
_ANY_QUERY = {"ignore_unknown_options": True}
"""A query may start with a minus sign."""


@app.command("list", context_settings=_ANY_QUERY)
def list_(
    ctx: typer.Context,
    query: Query = "",
    owner: Owner = None,
    shared: WithShared = False,
    sort: Sort = None,
    as_json: Json = False,
) -> None:
    """List your holdings, or those that a search finds."""
    from deckbuilder.services.collection import listing

    workspace = open_workspace(ctx)
    found = listing.listing(workspace, query, find_whose(workspace, owner, shared), sort or "")
    empty = "You own nothing that matches." if query.strip() or owner else _EMPTY
    show_listing(found, as_json, empty)


@app.command()
def where(ctx: typer.Context, card: CardArgument, as_json: Json = False) -> None:
    """Account for every copy of a card: free, sleeved or lent. A name means all its printings."""
    from deckbuilder.model.holding import label_of
    from deckbuilder.services.collection import listing

    workspace = open_workspace(ctx)
    printings, notes = listing.printings_meant(workspace, card)
    note(*notes)
    found = listing.where(workspace, printings)
    show_listing(found, as_json, f"You own no {label_of(printings)}.")


@app.command()
def locations(ctx: typer.Context, as_json: Json = False) -> None:
    """List the boxes, binders and sleeved decks, with how many cards each holds."""
    from deckbuilder.services.collection import places
    from deckbuilder.services.owned import stock

    workspace = open_workspace(ctx)
    found, decks = places.locations(workspace), stock.sleeved_decks(workspace).values()
    if as_json:
        print_json(
            {"locations": [p.to_json() for p in found], "decks": [d.to_json() for d in decks]}
        )
    elif found:
        rows = [(f"{place.free:,}", place.name, place.remark) for place in found]
        rows += [(f"{deck.copies:,}", f"Deck: {deck.name}", deck.remark) for deck in decks]
        say(*table_lines(("Cards", "Where", "Note"), rows))
    else:
        note(_EMPTY)


@app.command()
def missing(
    ctx: typer.Context,
    deck: DeckArgument,
    owner: Owner = None,
    shared: WithShared = False,
    output: ListFile = None,
    force: Force = False,
    paper: Paper = "letter",
    as_json: Json = False,
) -> None:
    """List what you lack to build a deck, with substitutes. Exits 1 if anything is missing.

    Another printing of the same version counts as owned. Another version does not, and neither
    does a copy that is in another sleeved deck, lent, or in a place that is not for decks. A
    person's deck draws on their cards and the shared ones, unless --owner says otherwise.
    """
    from deckbuilder.services.collection import plans
    from deckbuilder.services.collection.files import lists

    workspace = open_workspace(ctx)
    plan = plans.plan(
        workspace, find_deck(workspace, deck), whose=find_whose(workspace, owner, shared)
    )
    note(*plan.notes)
    if output and save_list(workspace, lists.of_missing(plan), output, force, paper, as_json):
        raise typer.Exit(bool(plan.missing))
    if as_json:
        print_json({"total": plan.total_missing, "missing": [m.to_json() for m in plan.missing]})
    elif plan.missing:
        show_missing(plan.missing)
        say("", f"{plan.deck.name} is missing {counted(plan.total_missing, 'card')}.")
    else:
        say(f"You have every card for {plan.deck.name}.")
    raise typer.Exit(bool(plan.missing))


@app.command()
def progress(
    ctx: typer.Context,
    set: Annotated[
        str | None, typer.Argument(metavar="[SET]", help="Show this set as binder pages.")
    ] = None,
    owner: Owner = None,
    shared: WithShared = False,
    as_json: Json = False,
) -> None:
    """Show how complete each set is, by printing and by playset."""
    from deckbuilder.services.collection.progress import set_named, set_progress

    workspace = open_workspace(ctx)
    code = None if set is None else set_named(workspace, set)
    every = set_progress(workspace, find_whose(workspace, owner, shared))
    sets = [found for found in every if code in (None, found.code)]
    if as_json:
        print_json({"sets": [found.to_json() for found in sets]})
        return
    rows = [
        (s.code, s.share(s.owned), s.share(s.playsets), f"{s.copies:,}", f"{s.to_playsets:,}")
        for s in sets
    ]
    columns = "Set", "Printings", "Playsets", "Copies", "To fill playsets"
    say(*table_lines(columns, rows, right=len(columns)))
    if code:
        from deckbuilder.drawing.collection import BinderView

        say("")
        show(BinderView(sets[0].pockets))


@app.command(context_settings=_ANY_QUERY)
def spares(
    ctx: typer.Context,
    query: Query = "",
    keep: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, help="Copies to keep of each card. By default a playset."),
    ] = None,
    remember: Annotated[
        bool,
        typer.Option("--remember", help="Keep that many from now on; a playset, with no --keep."),
    ] = False,
    owner: Owner = None,
    shared: WithShared = False,
    sort: Sort = None,
    output: ListFile = None,
    force: Force = False,
    paper: Paper = "letter",
    as_json: Json = False,
) -> None:
    """List the copies to trade: those beyond what each owner keeps and sleeved decks need."""
    from deckbuilder.services.collection import spares
    from deckbuilder.services.collection.files import lists

    workspace = open_workspace(ctx)
    whose = find_whose(workspace, owner, shared)
    with workspace.database.write() if remember else nullcontext():
        if remember:
            spares.set_usual_keep(workspace, keep)
        found = spares.spares(workspace, query, keep, whose, sort or "")
    if output and save_list(workspace, lists.of_spares(found), output, force, paper, as_json):
        return
    show_listing(found, as_json, f"You have no spares{' that match' if query.strip() else ''}.")
