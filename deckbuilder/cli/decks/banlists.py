"""`animo banlist`."""

from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from deckbuilder.cli.context import open_workspace
from deckbuilder.cli.options import Json
from deckbuilder.cli.output import note, print_json, say, show_report

app = typer.Typer()


@app.command()
def install(
    ctx: typer.Context,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A ban list, in TOML.")],
    as_json: Json = False,
) -> None:
    """Use a ban list for every check, in place of any that is installed."""
    from deckbuilder.services.decks import banlists

    workspace = open_workspace(ctx)
    before = banlists.whole(workspace)
    banlist = banlists.install(workspace, file)
    note(f"Installed {banlist.name}" + (f" in place of {before.name}." if before else "."))
    show_report(banlists.describe(workspace, banlist), as_json)


@app.command()
def show(
    ctx: typer.Context,
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="By default, the installed list.")
    ] = None,
    on: Annotated[
        datetime | None,
        typer.Option(
            metavar="DATE", formats=["%Y-%m-%d"], help="As on this day, given as 2027-03-01."
        ),
    ] = None,
    as_json: Json = False,
) -> None:
    """Show a ban list's entries, and which are in force."""
    from deckbuilder.services.decks import banlists

    workspace = open_workspace(ctx)
    banlist = banlists.whole(workspace, file)
    show_report(banlists.describe(workspace, banlist, on and on.date()), as_json)


@app.command()
def remove(ctx: typer.Context, as_json: Json = False) -> None:
    """Stop using the installed ban list."""
    from deckbuilder.services.decks import banlists

    banlist = banlists.remove(open_workspace(ctx))
    if as_json:
        print_json({"removed": banlist.name})
    else:
        say(f"Removed {banlist.name}. Decks are now checked with no ban list.")
