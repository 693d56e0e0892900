"""`animo backup`, `backups` and `restore`."""

from pathlib import Path
from typing import Annotated

import typer

from deckbuilder.cli.context import choices, open_workspace
from deckbuilder.cli.options import Force, Json
from deckbuilder.cli.output import note, print_json, say

app = typer.Typer()
COMMANDS = {"": [app]}


@app.command()
def backup(
    ctx: typer.Context,
    file: Annotated[Path, typer.Argument(help="Where to put the copy.")],
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Save a verified copy of everything: cards, decks, collection and history."""
    from deckbuilder.services.backups import back_up

    back_up(open_workspace(ctx), file, force=force)
    if as_json:
        print_json({"backup": str(file)})
    else:
        say(f"Saved and verified {file}.")


@app.command()
def backups(ctx: typer.Context, as_json: Json = False) -> None:
    """List the automatic backups, the newest first."""
    from deckbuilder.services.backups import automatic

    path = choices(ctx).path
    found = {backup.path: backup.made_at for backup in automatic(path)}
    if as_json:
        print_json([{"path": str(f), "made_at": at.isoformat()} for f, at in found.items()])
    else:
        note(f"The database is {path}." + ("" if found else " It has no automatic backups yet."))
        say(*(f"{at:%Y-%m-%d %H:%M}  {file}" for file, at in found.items()))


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
