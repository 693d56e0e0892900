"""`animo play`."""

import sys
from typing import Annotated

from deckbuilder.cli.commands import Commands
from deckbuilder.cli.context import find_card, find_deck, open_workspace
from deckbuilder.cli.options import Format, Seed, argument, option
from deckbuilder.cli.play.simulations import Seeker
from deckbuilder.model.errors import UserError

app = Commands()


@app.command(json=False)
def play(
    deck: Annotated[
        str | None, argument("[DECK]", "Your deck. Without one, your saved games open.")
    ] = None,
    against: Annotated[
        list[str] | None, option("DECK", "An opponent's deck. Give up to three.")
    ] = None,
    policy: Annotated[
        list[str] | None,
        option(
            "NAME",
            "Who plays the opponents: easy, default, lookahead or person. Once, or once each.",
        ),
    ] = None,
    solo: Annotated[bool, option("--solo", "Play with no opponent.")] = False,
    first: Annotated[int | None, option("SEAT", "Who starts: you are 1.", min=1)] = None,
    seed: Seed = None,
    format: Format = None,
    seeker: Seeker = None,
) -> None:
    """Play a game at the table: against the computer, another person or nobody."""
    from deckbuilder.services.play import table

    workspace, rivals = open_workspace(), against or []
    workspace.game.dealer()  # Refuses, in a game that has no table.
    own = None if deck is None else find_deck(deck, format)
    if solo and rivals:
        raise UserError("Give --solo or --against, not both.")
    asks = not (solo or rivals)
    if own is None and not asks:
        raise UserError("Name your own deck first.")
    if asks and (policy or first or format or seeker or seed is not None or (own and not own.key)):
        raise UserError("Say whom to play with --against DECK, or play alone with --solo.")
    players = [name.lower() for name in policy or ["default"]]
    if len(players) not in (1, len(rivals)):
        raise UserError("Give --policy once for all the opponents, or once for each.")
    sitting = None
    if own and not asks:
        sitting = table.deal(
            workspace,
            [own, *(find_deck(rival) for rival in rivals)],
            players * (len(rivals) // len(players)),
            seed=seed,
            first=first and first - 1,
            seeker=None if seeker is None else find_card(seeker, own.copies()),
        )
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise UserError("The table needs a terminal.")
    from deckbuilder.tui.play.table.games import open_table
    from deckbuilder.tui.start import run

    run(workspace, lambda page: open_table(page, sitting or own))
