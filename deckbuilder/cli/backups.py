"""`animo backup`, `backups` and `restore`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from deckbuilder.cli.context import choices, open_workspace
from deckbuilder.cli.options import Force, Json
from deckbuilder.cli.output import note, print_json, say
from deckbuilder.model.errors import UserError

if TYPE_CHECKING:
    from deckbuilder.services.workspace import Workspace

app = typer.Typer()
COMMANDS = {"": [app]}


@app.command()
def backup(
    ctx: typer.Context,
    file: Annotated[Path, typer.Argument(help="Where to put the copy.")],
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Save a verified copy of everything: cards, decks, collection, history and games."""
    from deckbuilder.services.backups import back_up

    back_up(open_workspace(ctx), file, force=force)
    if as_json:
        print_json({"backup": str(file)})
    else:
        say(f"Saved and verified {file}.")


@app.command()
def backups(ctx: typer.Context, as_json: Json = False) -> None:
    """List the automatic backups, the newest first."""
    from deckbuilder.services.backups import automatic, described

    found = automatic(path := choices(ctx).path)
    if as_json:
        print_json([{"path": str(b.path), "made_at": b.made_at.isoformat()} for b in found])
        return
    note(f"The database is {path}." + ("" if found else " It has no automatic backups yet."))
    for backup in found:
        when, _, holds = described(backup)
        say(f"{when}  {backup.path}  ({holds})")


@app.command()
def restore(
    ctx: typer.Context,
    file: Annotated[Path, typer.Argument(help="A backup.")],
    as_json: Json = False,
) -> None:
    """Replace everything with a backup, after saving what is there now."""
    from deckbuilder.services import backups

    saved = backups.restore(choices(ctx).path, file)
    if as_json:
        print_json({"restored": str(file), "previous": str(saved) if saved else None})
    else:
        say(f"Restored {file}." + (f" What it replaced is saved as {saved}." if saved else ""))


def open_or_restore(ctx: typer.Context) -> "Workspace":
    """For the interface, which cannot open on a damaged database to offer a backup itself."""
    from deckbuilder.services import backups
    from deckbuilder.services.errors import Damaged

    try:
        return open_workspace(ctx)
    except Damaged as error:
        if (newest := error.backup) is None:
            raise
        note(str(error), f"Its newest backup, {newest}, has {backups.contents(newest)}.")
        if not typer.confirm("Restore that backup?", err=True):
            raise UserError("Nothing was changed. `animo backups` lists the others.") from None
        backups.restore(choices(ctx).path, newest)
    return open_workspace(ctx)
