"""`animo collection trade`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from deckbuilder.cli.collection.options import ListFile, Location
from deckbuilder.cli.commands import Commands
from deckbuilder.cli.context import open_workspace
from deckbuilder.cli.options import Owner, SkipBad, WithShared, argument, option
from deckbuilder.cli.output import note, print_json, say, wants_json
from deckbuilder.cli.owned import find_whose, table_lines
from deckbuilder.model.errors import UserError

if TYPE_CHECKING:
    from deckbuilder.services.collection.files.trades import Offer

app = Commands()


@app.command()
def trade(
    files: Annotated[
        list[Path] | None, argument("FILE...", "A friend's spares and wishlist, or collection.")
    ] = None,
    wants: Annotated[
        list[Path] | None, option("--wants FILE", "A plain list of the cards that they want.")
    ] = None,
    record: Annotated[
        bool, option("--record", "Make the trade, as one change that can be undone.")
    ] = False,
    get: Annotated[
        list[str] | None, option("--get CARD", 'Trade for this, such as "2 Gold". Repeat it.')
    ] = None,
    give: Annotated[
        list[str] | None, option("--give CARD", "Part with this spare. Repeat it.")
    ] = None,
    friend: Annotated[str | None, option("--with NAME", "The friend's name, for the log.")] = None,
    location: Location = None,
    keep: Annotated[
        int | None, option("N", "Copies of each card that are not spare.", min=0)
    ] = None,
    owner: Owner = None,
    shared: WithShared = False,
    skip_bad: SkipBad = False,
    *,
    saving: ListFile,
) -> None:
    """Show what you and a friend each have that the other wants, and record the trade.

    FILE is any sheet or deck list that can be imported. Nothing changes without --record. With
    --get or --give, the trade is those cards alone.
    """
    from deckbuilder.services.collection.files import friends, lists, trades

    if not (files or wants):
        raise UserError("Name the file with your friend's spares and wishlist.")
    workspace = open_workspace()
    whose = find_whose(owner, shared)
    theirs = friends.read_friend(workspace, files or (), wants or (), friend or "")
    if not skip_bad:
        theirs.require_good_rows()
    offered = trades.propose(workspace, theirs, keep=keep, whose=whose)
    if get or give:
        trades.choose(workspace, offered, get or (), give or ())
    note(*offered.notes)
    saving.save(lists.of_trade(offered))
    entry = trades.record(workspace, offered, location or "") if record else None
    got, given = ([o for o in side if o.count] for side in (offered.get, offered.give))
    if wants_json():
        sides = {"get": [o.to_json() for o in got], "give": [o.to_json() for o in given]}
        print_json(sides | {"change": entry and entry.number, "warnings": offered.notes})
    elif str(saving.output) != "-":
        _show("Get", "They have", got, "They have nothing that you want.")
        _show("Give", "You spare", given, "You can spare nothing that they want.")
        if entry:
            say(f"{entry.description}. `animo collection undo` takes that back.")
        elif got or given:
            say("Nothing was changed. --record makes this trade; --get and --give choose another.")


def _show(verb: str, have: str, offers: list["Offer"], empty: str) -> None:
    cards = ((offer, offer.holding.printing) for offer in offers)
    rows = [(f"{o.count:,}", f"{o.holding.copies:,}", p.name, p.id, o.remark) for o, p in cards]
    say(*(table_lines((verb, have, "Card", "Id", "Note"), rows, right=2) if rows else [empty]), "")
