"""`animo backup`, `backups` and `restore`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from deckbuilder.cli.commands import Commands
from deckbuilder.cli.context import invocation, open_workspace
from deckbuilder.cli.options import Force, argument
from deckbuilder.cli.output import answer, note, print_json, say, wants_json
from deckbuilder.model.errors import UserError

if TYPE_CHECKING:
    from deckbuilder.services.workspace import Workspace

app = Commands()
COMMANDS = {"": [app]}


@app.command()
def backup(
    file: Annotated[Path, argument("FILE", "Where to put the copy.")], force: Force = False
) -> None:
    """Save a verified copy of everything: cards, decks, collection, history and games."""
    from deckbuilder.services.backups import back_up

    back_up(open_workspace(), file, force=force)
    answer({"backup": str(file)}, f"Saved and verified {file}.")


@app.command()
def backups() -> None:
    """List the automatic backups, the newest first."""
    from deckbuilder.services.backups import automatic, described

    found = automatic(path := invocation.get().database_path)
    if wants_json():
        print_json([{"path": str(b.path), "made_at": b.made_at.isoformat()} for b in found])
        return
    note(f"The database is {path}." + ("" if found else " It has no automatic backups yet."))
    for backup in found:
        when, _, holds = described(backup)
        say(f"{when}  {backup.path}  ({holds})")


@app.command()
def restore(file: Annotated[Path, argument("FILE", "A backup.")]) -> None:
    """Replace everything with a backup, after saving what is there now."""
    from deckbuilder.services import backups

    saved = backups.restore(invocation.get().database_path, file)
    kept = f" What it replaced is saved as {saved}." if saved else ""
    answer({"restored": str(file), "previous": saved and str(saved)}, f"Restored {file}.{kept}")


def open_or_restore() -> "Workspace":
    """For the interface, which cannot open on a damaged database to offer a backup itself."""
    from deckbuilder.services import backups
    from deckbuilder.services.errors import Damaged

    try:
        return open_workspace()
    except Damaged as error:
        if (newest := error.backup) is None:
            raise
        note(str(error), f"Its newest backup, {newest}, has {backups.contents(newest)}.")
        if not typer.confirm("Restore that backup?", err=True):
            raise UserError("Nothing was changed. `animo backups` lists the others.") from None
        backups.restore(invocation.get().database_path, newest)
    return open_workspace()
