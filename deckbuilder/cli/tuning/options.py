"""The options that the searching commands share."""

from pathlib import Path
from typing import Annotated

import typer

from deckbuilder.services.tuning import budgets

Budget = Annotated[
    int,
    typer.Option(
        metavar="GAMES", min=budgets.SMALLEST, max=budgets.LARGEST, help="The most games to play."
    ),
]
Goal = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="wins against the field (the default), or a low clock."),
]
Against = Annotated[
    list[str] | None,
    typer.Option(
        metavar="DECK",
        help="Play these decks, not the saved field. With --goal clock, face this deck's Sinnies.",
    ),
]
Owned = Annotated[bool, typer.Option("--owned", help="Use only your free copies.")]
Banlist = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Use this ban list, not the installed one.")
]
Seeker = Annotated[
    str | None, typer.Option(metavar="CARD", help="Of the deck's Truth Seekers, the one to keep.")
]
Pins = Annotated[
    list[str] | None, typer.Option("--pin", metavar="CARD", help="Leave this card alone.")
]
Without = Annotated[list[str] | None, typer.Option(metavar="CARD", help="Keep this card out.")]
Unlock = Annotated[
    list[str] | None,
    typer.Option(
        metavar="GROUP",
        help="Let these go too: unscripted; and for the clock seeker, sinnies, hindrances or "
        "opponent (the cards that need one); or all.",
    ),
]
Second = Annotated[bool, typer.Option("--second", help="Go second in every game.")]
