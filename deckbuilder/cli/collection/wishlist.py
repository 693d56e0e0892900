"""`animo collection wishlist`."""

from typing import Annotated

import typer

from deckbuilder.cli.collection.options import ListFile, find_printings
from deckbuilder.cli.commands import ANY_QUERY, Commands, expanded
from deckbuilder.cli.context import find_card, find_deck, open_workspace
from deckbuilder.cli.options import CardArgument, Count, argument, option
from deckbuilder.cli.output import note, print_json, say, wants_json
from deckbuilder.cli.owned import show_entry, table_lines
from deckbuilder.model.errors import UserError
from deckbuilder.model.text import counted

app = Commands("wishlist")


@app.typer.callback(invoke_without_command=True)
@expanded
def wishlist(ctx: typer.Context, saving: ListFile) -> None:
    """List or change the cards that you want. Adding one to the collection crosses it off."""
    if ctx.invoked_subcommand is None:
        list_(saving=saving)
    elif wants_json() or saving.output:
        raise UserError(
            f"Put {'--json' if wants_json() else '--output'} after {ctx.invoked_subcommand}."
        )


@app.command(context_settings=ANY_QUERY)
def list_(
    query: Annotated[str, argument("[QUERY]", "A search.")] = "", *, saving: ListFile
) -> None:
    """List the wishlist, or the part of it that a search finds."""
    from deckbuilder.services.collection import wishlist
    from deckbuilder.services.collection.files import lists

    wishes = wishlist.matching(open_workspace(), query)
    if saving.save(lists.of_wishes(wishes)):
        return
    total = sum(wish.count for wish in wishes)
    if wants_json():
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
    card: CardArgument,
    count: Count = 1,
    exact: Annotated[bool, option("--exact", "No other printing of the version will do.")] = False,
) -> None:
    """Wish for copies of a card."""
    from deckbuilder.services.collection import wishlist

    show_entry(wishlist.add(open_workspace(), find_card(card), count, exact=exact))


@app.command()
def remove(
    card: CardArgument,
    count: Annotated[int | None, option("N", "How many copies. By default all.", min=1)] = None,
) -> None:
    """Take a card off the wishlist."""
    from deckbuilder.services.collection import wishlist

    printings = find_printings(card)
    show_entry(wishlist.remove(open_workspace(), printings, count))


@app.command()
def fill(
    decks: Annotated[
        list[str] | None, argument("[DECK]...", "Saved decks or files. By default all saved.")
    ] = None,
    together: Annotated[
        bool, option("--together", "Enough to build the decks at the same time.")
    ] = False,
) -> None:
    """Wish for what decks are missing. Filling twice doubles nothing."""
    from deckbuilder.services.collection import plans
    from deckbuilder.services.decks import all_decks

    workspace = open_workspace()
    found = [find_deck(deck) for deck in decks] if decks else all_decks(workspace)
    if entry := plans.wish_for_missing(workspace, found, together=together):
        show_entry(entry)
    elif wants_json():
        print_json({"change": None})
    else:
        say(plans.NOTHING_TO_WISH_FOR)


@app.command()
def clear() -> None:
    """Empty the wishlist. `collection undo` brings it back."""
    from deckbuilder.services.collection import wishlist

    show_entry(wishlist.clear(open_workspace()))
