"""The arguments and options that several commands share."""

from typing import Annotated

import typer

LARGEST_SEED = 2**63 - 1

Json = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]
Replace = Annotated[bool, typer.Option("--replace", help="Replace a deck that has the name.")]
Force = Annotated[bool, typer.Option("--force", help="Overwrite a file that exists.")]
SkipBad = Annotated[bool, typer.Option("--skip-bad", help="Leave out rows that cannot be read.")]
Paper = Annotated[str, typer.Option(metavar="SIZE", help="A PDF's paper: letter or a4.")]
Count = Annotated[int, typer.Option("--count", metavar="N", min=1, help="How many copies.")]
Owner = Annotated[
    str | None,
    typer.Option(
        "--owner", metavar="NAME", help="Only this person's cards; or shared, or everyone."
    ),
]
WithShared = Annotated[
    bool, typer.Option("--with-shared", help="With --owner, the cards that are no one's too.")
]
CardArgument = Annotated[
    str, typer.Argument(metavar="CARD", help="A printing's id, such as CT-8, or a name.")
]
DeckArgument = Annotated[
    str, typer.Argument(metavar="DECK", help="A saved deck's name, or a deck file's path.")
]
SavedDeck = Annotated[str, typer.Argument(metavar="DECK", help="A saved deck's name.")]
Format = Annotated[
    str | None,
    typer.Option("--format", metavar="NAME", help="Use this format, not the deck's own."),
]
Seed = Annotated[
    int | None,
    typer.Option(
        "--seed", metavar="S", min=0, max=LARGEST_SEED, help="The same seed gives the same result."
    ),
]
Jobs = Annotated[
    int | None,
    typer.Option("--jobs", metavar="J", min=1, help="Processes to use. All cores by default."),
]
Settings = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="NAME=VALUE", help="One of the game's own settings."),
]


def group(help: str | None = None) -> typer.Typer:
    """A group of commands. Help is plain text, since loading Rich would double its time."""
    return typer.Typer(help=help, no_args_is_help=True, rich_markup_mode=None)
