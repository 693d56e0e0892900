"""`animo collection wishlist`."""

from typing import Annotated

import typer

from deckbuilder.cli.collection.saving import ListFile, save_list
from deckbuilder.cli.context import find_card, find_deck, open_workspace
from deckbuilder.cli.options import CardArgument, Count, Force, Json, Paper
from deckbuilder.cli.output import note, print_json, say
from deckbuilder.cli.owned import show_entry, table_lines
from deckbuilder.model.errors import UserError
from deckbuilder.model.text import counted

app = typer.Typer(name="wishlist", rich_markup_mode=None)


@app.callback(invoke_without_command=True)
def wishlist(
    ctx: typer.Context,
    output: ListFile = None,
    force: Force = False,
    paper: Paper = "letter",
    as_json: Json = False,
) -> None:
    """List or change the cards that you want. Adding one to the collection crosses it off."""
    if ctx.invoked_subcommand is None:
        list_(ctx, "", output, force, paper, as_json)
    elif as_json or output:
        raise UserError(
            f"Put {'--json' if as_json else '--output'} after {ctx.invoked_subcommand}."
        )


@app.command("list", context_settings={"ignore_unknown_options": True})
def list_(
    ctx: typer.Context,
    query: Annotated[str, typer.Argument(metavar="[QUERY]", help="A search.")] = "",
    output: ListFile = None,
    force: Force = False,
    paper: Paper = "letter",
    as_json: Json = False,
) -> None:
    """List the wishlist, or the part of it that a search finds."""
    from deckbuilder.services.collection import wishlist
    from deckbuilder.services.collection.files import lists

    wishes = wishlist.matching(workspace := open_workspace(ctx), query)
    if output and save_list(workspace, lists.of_wishes(wishes), output, force, paper, as_json):
        return
    total = sum(wish.count for wish in wishes)
    if as_json:
        print_json({"total": total, "wishlist": [wish.to_json() for wish in wishes]})
    elif wishes:
        rows = [(str(w.count), w.printing.name, w.printing.id, w.remark) for w in wishes]
        say(*table_lines(("Want", "Card", "Id", "Note"), rows), "", f"{counted(total, 'card')}.")
    elif query.strip():
        note("Nothing on the wishlist matches.")
    else:
        note("The wishlist is empty. Try `animo collection wishlist fill DECK`.")


@app.command()
def add(
    ctx: typer.Context,
    card: CardArgument,
    count: Count = 1,
    exact: Annotated[
        bool, typer.Option("--exact", help="No other printing of the version will do.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Wish for copies of a card."""
    from deckbuilder.services.collection import wishlist

    workspace = open_workspace(ctx)
    show_entry(wishlist.add(workspace, find_card(workspace, card), count, exact=exact), as_json)


@app.command()
def remove(
    ctx: typer.Context,
    card: CardArgument,
    count: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="How many copies. By default all.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Take a card off the wishlist."""
    from deckbuilder.services.collection import listing, wishlist

    workspace = open_workspace(ctx)
    printings, notes = listing.printings_meant(workspace, card)
    note(*notes)
    show_entry(wishlist.remove(workspace, printings, count), as_json)


@app.command()
def fill(
    ctx: typer.Context,
    decks: Annotated[
        list[str] | None,
        typer.Argument(metavar="[DECK]...", help="Saved decks or files. By default all saved."),
    ] = None,
    together: Annotated[
        bool, typer.Option("--together", help="Enough to build the decks at the same time.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Wish for what decks are missing. Filling twice doubles nothing."""
    from deckbuilder.services.collection import plans
    from deckbuilder.services.decks import all_decks

    workspace = open_workspace(ctx)
    found = [find_deck(workspace, deck) for deck in decks] if decks else all_decks(workspace)
    if entry := plans.wish_for_missing(workspace, found, together=together):
        show_entry(entry, as_json)
    elif as_json:
        print_json({"change": None})
    else:
        say(plans.NOTHING_TO_WISH_FOR)


@app.command()
def clear(ctx: typer.Context, as_json: Json = False) -> None:
    """Empty the wishlist. `collection undo` brings it back."""
    from deckbuilder.services.collection import wishlist

    show_entry(wishlist.clear(open_workspace(ctx)), as_json)
