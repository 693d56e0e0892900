"""The `animo` command."""

import atexit
import gc
import io
import sys
from pathlib import Path
from typing import Annotated

import typer

from deckbuilder import __version__
from deckbuilder.cli import backups, card_data, cards, collection, decks, play, tuning
from deckbuilder.cli.context import Invocation, invocation
from deckbuilder.cli.options import option
from deckbuilder.cli.output import note
from deckbuilder.cli.remedies import worded
from deckbuilder.model.errors import UserError

BAD_INPUT = 2
OBJECTS_PER_COLLECTION = 20_000
"""At Python's own 700, loading libraries and long lists is much slowed by collecting garbage."""


_GROUPS = {
    "cards": "Get the cards, look at one, or add your own.",
    "deck": "Make, edit, import, export and sleeve decks.",
    "collection": "Keep track of the cards that you own.",
    "field": "Choose the decks that you expect to face.",
    "banlist": "Install the ban list that decks are checked against.",
}


def _include(parent: typer.Typer, name: str) -> typer.Typer:
    """Add every feature's commands of a group. The top level's name is empty."""
    for feature in (card_data, cards, decks, collection, play, tuning, backups):
        for commands in feature.COMMANDS.get(name, ()):
            parent.add_typer(commands.typer)
    return parent


# Help is plain text, since loading Rich would double its time.
app = typer.Typer(rich_markup_mode=None, pretty_exceptions_enable=False)
for name, help in _GROUPS.items():
    group = typer.Typer(help=help, no_args_is_help=True, rich_markup_mode=None)
    app.add_typer(_include(group, name), name=name)
_include(app, "")


def _print_version(wanted: bool) -> None:
    if wanted:
        from deckbuilder.games import engine_build

        print(f"animo-deckbuilder {__version__} ({engine_build()} engine)")
        raise typer.Exit


_DB = "The database. By default it is in your data folder."
_VERSION = "Show the release and the engine's build."


@app.callback(invoke_without_command=True)
def start(
    ctx: typer.Context,
    db: Annotated[Path | None, option("PATH", _DB, envvar="ANIMO_DB", readable=False)] = None,
    game: Annotated[str, option("NAME", "animo, ani-mayhem or janken.")] = "animo",
    demo: Annotated[
        bool, option("--demo", "Use the unofficial practice set, and keep nothing.")
    ] = False,
    version: Annotated[
        bool, option("--version", _VERSION, callback=_print_version, is_eager=True)
    ] = False,
) -> None:
    """An unofficial deck builder, collection manager and simulator for Animo.

    With no command, the full-screen interface opens.
    """
    invocation.set(Invocation(ctx, db, game, demo))
    if ctx.invoked_subcommand is None:
        if not (sys.stdin.isatty() and sys.stdout.isatty()):
            raise UserError("The interface needs a terminal. `animo --help` lists the commands.")
        workspace = backups.open_or_restore()
        from deckbuilder.tui.start import run

        run(workspace)


def main(args: list[str] | None = None) -> None:
    gc.set_threshold(OBJECTS_PER_COLLECTION)
    atexit.register(gc.freeze)  # Collecting the libraries' objects would only delay the exit.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A name that the locale lacks is no reason to fail.
            stream.reconfigure(errors="backslashreplace")
    try:
        app(args, prog_name="animo")
    except Exception as error:
        from deckbuilder.services.errors import PLAIN_ERRORS

        if not isinstance(error, PLAIN_ERRORS):
            raise
        note(f"Error: {worded(error)}")
        sys.exit(BAD_INPUT)
