"""`animo banlist`."""

from datetime import datetime
from pathlib import Path
from typing import Annotated

from deckbuilder.cli.commands import Commands
from deckbuilder.cli.context import open_workspace
from deckbuilder.cli.options import argument, day_option
from deckbuilder.cli.output import answer, note, show_report

app = Commands()


@app.command()
def install(file: Annotated[Path, argument("FILE", "A ban list, in TOML.")]) -> None:
    """Use a ban list for every check, in place of any that is installed."""
    from deckbuilder.services.decks import banlists

    workspace = open_workspace()
    before = banlists.whole(workspace)
    banlist = banlists.install(workspace, file)
    note(f"Installed {banlist.name}" + (f" in place of {before.name}." if before else "."))
    show_report(banlists.describe(workspace, banlist))


@app.command()
def show(
    file: Annotated[Path | None, argument("[FILE]", "By default, the installed list.")] = None,
    on: Annotated[datetime | None, day_option("As on this day, given as 2027-03-01.")] = None,
) -> None:
    """Show a ban list's entries, and which are in force."""
    from deckbuilder.services.decks import banlists

    workspace = open_workspace()
    banlist = banlists.whole(workspace, file)
    show_report(banlists.describe(workspace, banlist, on and on.date()))


@app.command()
def remove() -> None:
    """Stop using the installed ban list."""
    from deckbuilder.services.decks import banlists

    banlist = banlists.remove(open_workspace())
    answer(
        {"removed": banlist.name},
        f"Removed {banlist.name}. Decks are now checked with no ban list.",
    )
