"""`animo collection trade`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from deckbuilder.cli.collection.options import Location, text
from deckbuilder.cli.collection.saving import ListFile, save_list
from deckbuilder.cli.context import open_workspace
from deckbuilder.cli.options import Force, Json, Owner, Paper, SkipBad, WithShared
from deckbuilder.cli.output import note, print_json, say
from deckbuilder.cli.owned import find_whose, table_lines
from deckbuilder.model.errors import UserError

if TYPE_CHECKING:
    from deckbuilder.services.collection.files.trades import Offer

app = typer.Typer()


@app.command()
def trade(
    ctx: typer.Context,
    files: Annotated[
        list[Path] | None,
        typer.Argument(metavar="FILE...", help="A friend's spares and wishlist, or collection."),
    ] = None,
    wants: Annotated[
        list[Path] | None, text("--wants", "FILE", "A plain list of the cards that they want.")
    ] = None,
    record: Annotated[
        bool, typer.Option("--record", help="Make the trade, as one change that can be undone.")
    ] = False,
    get: Annotated[
        list[str] | None, text("--get", "CARD", 'Trade for this, such as "2 Gold". Repeat it.')
    ] = None,
    give: Annotated[
        list[str] | None, text("--give", "CARD", "Part with this spare. Repeat it.")
    ] = None,
    friend: Annotated[str | None, text("--with", "NAME", "The friend's name, for the log.")] = None,
    location: Location = None,
    keep: Annotated[
        int | None, typer.Option(metavar="N", min=0, help="Copies of each card that are not spare.")
    ] = None,
    owner: Owner = None,
    shared: WithShared = False,
    skip_bad: SkipBad = False,
    output: ListFile = None,
    force: Force = False,
    paper: Paper = "letter",
    as_json: Json = False,
) -> None:
    """Show what you and a friend each have that the other wants, and record the trade.

    FILE is any sheet or deck list that can be imported. Nothing changes without --record. With
    --get or --give, the trade is those cards alone.
    """
    from deckbuilder.services.collection.files import friends, lists, trades

    if not (files or wants):
        raise UserError("Name the file with your friend's spares and wishlist.")
    workspace = open_workspace(ctx)
    whose = find_whose(workspace, owner, shared)
    theirs = friends.read_friend(workspace, files or (), wants or (), friend or "")
    if not skip_bad:
        theirs.require_good_rows()
    offered = trades.propose(workspace, theirs, keep=keep, whose=whose)
    if get or give:
        trades.choose(workspace, offered, get or (), give or ())
    note(*offered.notes)
    if output:
        save_list(workspace, lists.of_trade(offered), output, force, paper, as_json)
    entry = trades.record(workspace, offered, location or "") if record else None
    got, given = ([o for o in side if o.count] for side in (offered.get, offered.give))
    if as_json:
        sides = {"get": [o.to_json() for o in got], "give": [o.to_json() for o in given]}
        print_json(sides | {"change": entry and entry.number, "warnings": offered.notes})
    elif str(output) != "-":
        _show("Get", "They have", got, "They have nothing that you want.")
        _show("Give", "You spare", given, "You can spare nothing that they want.")
        if entry:
            say(f"{entry.description}. `animo collection undo` takes that back.")
        elif got or given:
            say("Nothing was changed. --record makes this trade; --get and --give choose another.")


def _show(verb: str, have: str, offers: list["Offer"], empty: str) -> None:
    rows = [
        (
            f"{o.count:,}",
            f"{o.holding.copies:,}",
            o.holding.printing.name,
            o.holding.printing.id,
            o.remark,
        )
        for o in offers
    ]
    say(*(table_lines((verb, have, "Card", "Id", "Note"), rows, right=2) if rows else [empty]), "")
