"""`animo collection`: what is owned, where it is, and what is missing."""

from contextlib import nullcontext
from typing import Annotated

import typer

from deckbuilder.cli.collection.options import ListFile, find_printings
from deckbuilder.cli.commands import ANY_QUERY, Commands
from deckbuilder.cli.context import find_deck, open_workspace
from deckbuilder.cli.options import CardArgument, DeckArgument, Owner, WithShared, argument, option
from deckbuilder.cli.output import note, print_json, say, show, wants_json
from deckbuilder.cli.owned import find_whose, show_listing, show_missing, table_lines
from deckbuilder.model.text import counted

app = Commands()

Query = Annotated[str, argument("[QUERY]", 'A search, such as location:"Blue binder".')]
Sort = Annotated[
    str | None, option("--sort COLUMN", "Such as card or where. -count puts the highest first.")
]
_EMPTY = "The collection is empty. Try `animo collection enter` or `animo collection add-deck`."


@app.command(context_settings=ANY_QUERY)
def list_(
    query: Query = "", owner: Owner = None, shared: WithShared = False, sort: Sort = None
) -> None:
    """List your holdings, or those that a search finds."""
    from deckbuilder.services.collection import listing

    found = listing.listing(open_workspace(), query, find_whose(owner, shared), sort or "")
    empty = "You own nothing that matches." if query.strip() or owner else _EMPTY
    show_listing(found, empty)


@app.command()
def where(card: CardArgument) -> None:
    """Account for every copy of a card: free, sleeved or lent. A name means all its printings."""
    from deckbuilder.model.holding import label_of
    from deckbuilder.services.collection import listing

    printings = find_printings(card)
    found = listing.where(open_workspace(), printings)
    show_listing(found, f"You own no {label_of(printings)}.")


@app.command()
def locations() -> None:
    """List the boxes, binders and sleeved decks, with how many cards each holds."""
    from deckbuilder.services.collection import places
    from deckbuilder.services.owned import stock

    workspace = open_workspace()
    found, decks = places.locations(workspace), stock.sleeved_decks(workspace).values()
    if wants_json():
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
    deck: DeckArgument, owner: Owner = None, shared: WithShared = False, *, saving: ListFile
) -> None:
    """List what you lack to build a deck, with substitutes. Exits 1 if anything is missing.

    Another printing of the same version counts as owned. Another version does not, and neither
    does a copy that is in another sleeved deck, lent, or in a place that is not for decks. A
    person's deck draws on their cards and the shared ones, unless --owner says otherwise.
    """
    from deckbuilder.services.collection import plans
    from deckbuilder.services.collection.files import lists

    plan = plans.plan(open_workspace(), find_deck(deck), whose=find_whose(owner, shared))
    note(*plan.notes)
    if saving.save(lists.of_missing(plan)):
        raise typer.Exit(bool(plan.missing))
    if wants_json():
        print_json({"total": plan.total_missing, "missing": [m.to_json() for m in plan.missing]})
    elif plan.missing:
        show_missing(plan.missing)
        say("", f"{plan.deck.name} is missing {counted(plan.total_missing, 'card')}.")
    else:
        say(f"You have every card for {plan.deck.name}.")
    raise typer.Exit(bool(plan.missing))


@app.command()
def progress(
    set: Annotated[str | None, argument("[SET]", "Show this set as binder pages.")] = None,
    owner: Owner = None,
    shared: WithShared = False,
) -> None:
    """Show how complete each set is, by printing and by playset."""
    from deckbuilder.services.collection.progress import set_named, set_progress

    workspace = open_workspace()
    code = None if set is None else set_named(workspace, set)
    every = set_progress(workspace, find_whose(owner, shared))
    sets = [found for found in every if code in (None, found.code)]
    if wants_json():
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


@app.command(context_settings=ANY_QUERY)
def spares(
    query: Query = "",
    keep: Annotated[
        int | None, option("N", "Copies to keep of each card. By default a playset.", min=0)
    ] = None,
    remember: Annotated[
        bool, option("--remember", "Keep that many from now on; a playset, with no --keep.")
    ] = False,
    owner: Owner = None,
    shared: WithShared = False,
    sort: Sort = None,
    *,
    saving: ListFile,
) -> None:
    """List the copies to trade: those beyond what each owner keeps and sleeved decks need."""
    from deckbuilder.services.collection import spares
    from deckbuilder.services.collection.files import lists

    workspace = open_workspace()
    whose = find_whose(owner, shared)
    with workspace.database.write() if remember else nullcontext():
        if remember:
            spares.set_usual_keep(workspace, keep)
        found = spares.spares(workspace, query, keep, whose, sort or "")
    if saving.save(lists.of_spares(found)):
        return
    show_listing(found, f"You have no spares{' that match' if query.strip() else ''}.")
