"""`animo collection`: what is owned, where it is, and what is missing."""

from typing import Annotated

import typer

from deckbuilder.cli.context import find_deck, open_workspace
from deckbuilder.cli.options import CardArgument, DeckArgument, Json
from deckbuilder.cli.output import note, print_json, say, show
from deckbuilder.cli.owned import show_listing, show_missing, table_lines
from deckbuilder.model.text import counted

app = typer.Typer()

Query = Annotated[
    str, typer.Argument(metavar="[QUERY]", help='A search, such as location:"Blue binder".')
]
_EMPTY = "The collection is empty. Try `animo collection enter` or `animo collection add-deck`."
_ANY_QUERY = {"ignore_unknown_options": True}
"""A query may start with a minus sign."""


@app.command("list", context_settings=_ANY_QUERY)
def list_(ctx: typer.Context, query: Query = "", as_json: Json = False) -> None:
    """List your holdings, or those that a search finds."""
    from deckbuilder.services.collection import listing

    found = listing.listing(open_workspace(ctx), query)
    show_listing(found, as_json, "You own nothing that matches." if query.strip() else _EMPTY)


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
    from deckbuilder.services.collection import listing
    from deckbuilder.services.owned import stock

    workspace = open_workspace(ctx)
    places, decks = listing.locations(workspace), stock.sleeved_decks(workspace).values()
    if as_json:
        print_json(
            {"locations": [p.to_json() for p in places], "decks": [d.to_json() for d in decks]}
        )
    elif places:
        rows = [(f"{place.free:,}", place.name, place.remark) for place in places]
        rows += [(f"{deck.copies:,}", f"Deck: {deck.name}", deck.remark) for deck in decks]
        say(*table_lines(("Cards", "Where", "Note"), rows))
    else:
        note(_EMPTY)


@app.command()
def missing(ctx: typer.Context, deck: DeckArgument, as_json: Json = False) -> None:
    """List what you lack to build a deck, with substitutes. Exits 1 if anything is missing.

    Another printing of the same version counts as owned. Another version does not, and neither
    does a copy in another sleeved deck.
    """
    from deckbuilder.services.collection import plans

    workspace = open_workspace(ctx)
    plan = plans.plan(workspace, find_deck(workspace, deck))
    note(*plans.unknown_notes(plan.deck))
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
    as_json: Json = False,
) -> None:
    """Show how complete each set is, by printing and by playset."""
    from deckbuilder.services.collection.progress import set_named, set_progress

    workspace = open_workspace(ctx)
    code = None if set is None else set_named(workspace, set)
    sets = [found for found in set_progress(workspace) if code in (None, found.code)]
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
def spares(ctx: typer.Context, query: Query = "", as_json: Json = False) -> None:
    """List the copies to trade: those beyond a playset and outside decks."""
    from deckbuilder.services.collection import progress

    found = progress.spares(open_workspace(ctx), query)
    show_listing(found, as_json, f"You have no spares{' that match' if query.strip() else ''}.")
