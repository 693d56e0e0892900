"""The options that the searching commands share."""

from pathlib import Path
from typing import Annotated

from deckbuilder.cli.options import option
from deckbuilder.services.tuning import budgets

Budget = Annotated[
    int, option("GAMES", "The most games to play.", min=budgets.SMALLEST, max=budgets.LARGEST)
]
Goal = Annotated[
    str | None, option("NAME", "wins against the field (the default), or a low clock.")
]
Against = Annotated[
    list[str] | None,
    option(
        "DECK",
        "Play these decks, not the saved field. With --goal clock, face this deck's Sinnies.",
    ),
]
Owned = Annotated[bool, option("--owned", "Use only your free copies.")]
Banlist = Annotated[Path | None, option("FILE", "Use this ban list, not the installed one.")]
Seeker = Annotated[str | None, option("CARD", "Of the deck's Truth Seekers, the one to keep.")]
Pins = Annotated[list[str] | None, option("--pin CARD", "Leave this card alone.")]
Without = Annotated[list[str] | None, option("CARD", "Keep this card out.")]
Unlock = Annotated[
    list[str] | None,
    option(
        "GROUP",
        "Let these go too: unscripted; and for the clock seeker, sinnies, hindrances or "
        "opponent (the cards that need one); or all.",
    ),
]
Second = Annotated[bool, option("--second", "Go second in every game.")]
