"""The arguments and options that several features share."""

from typing import Annotated, Any

import typer

LARGEST_SEED = 2**63 - 1


def option(usage: str, help: str, **settings: Any) -> Any:
    """`usage` is as in `--output -o FILE`. With no flag in it, the parameter's name is the flag."""
    flags = [word for word in usage.split() if word.startswith("-")]
    value = next((word for word in usage.split() if word not in flags), None)
    return typer.Option(*flags, metavar=value, help=help, **settings)


def argument(usage: str, help: str) -> Any:
    return typer.Argument(metavar=usage, help=help)


def day_option(help: str) -> Any:
    return option("DATE", help, formats=["%Y-%m-%d"])


Json = Annotated[bool, option("--json", "Print one JSON document.")]
Replace = Annotated[bool, option("--replace", "Replace a deck that has the name.")]
Force = Annotated[bool, option("--force", "Overwrite a file that exists.")]
SkipBad = Annotated[bool, option("--skip-bad", "Leave out rows that cannot be read.")]
DryRun = Annotated[bool, option("--dry-run", "Say what would change, and change nothing.")]
Paper = Annotated[str, option("SIZE", "A PDF's paper: letter or a4.")]
Count = Annotated[int, option("--count N", "How many copies.", min=1)]
Owner = Annotated[
    str | None, option("--owner NAME", "Only this person's cards; or shared, or everyone.")
]
WithShared = Annotated[
    bool, option("--with-shared", "With --owner, the cards that are no one's too.")
]
CardArgument = Annotated[str, argument("CARD", "A printing's id, such as CT-8, or a name.")]
DeckArgument = Annotated[str, argument("DECK", "A saved deck's name, or a deck file's path.")]
SavedDeck = Annotated[str, argument("DECK", "A saved deck's name.")]
Format = Annotated[str | None, option("--format NAME", "Use this format, not the deck's own.")]
Seed = Annotated[
    int | None, option("--seed S", "The same seed gives the same result.", min=0, max=LARGEST_SEED)
]
Jobs = Annotated[int | None, option("--jobs J", "Processes to use. All cores by default.", min=1)]
Settings = Annotated[
    list[str] | None, option("--set NAME=VALUE", "One of the game's own settings.")
]
