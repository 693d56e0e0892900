"""`animo matchups`, `compare` and `worth`."""

from typing import Annotated

import typer

from deckbuilder.cli.context import open_workspace
from deckbuilder.cli.options import DeckArgument, Format, Jobs, Json, Seed
from deckbuilder.cli.output import note, print_json, show_report
from deckbuilder.cli.tuning.jobs import asked, one_deck, searching, show_matchups
from deckbuilder.cli.tuning.options import Against, Banlist, Budget, Goal, Second, Seeker
from deckbuilder.services.tuning import budgets

app = typer.Typer()

_STATE = "A deck, or NAME@3 for a saved deck as revision 3 left it."


@app.command()
def matchups(
    ctx: typer.Context,
    decks: Annotated[list[str], typer.Argument(metavar="DECK...", help="Saved, or in files.")],
    against: Annotated[
        list[str] | None, typer.Option(metavar="DECK", help="Play these, not the saved field.")
    ] = None,
    games: Annotated[
        int, typer.Option(metavar="N", min=2, max=budgets.LARGEST, help="Games for each pairing.")
    ] = budgets.MATCHUP,
    seed: Seed = None,
    format: Format = None,
    jobs: Jobs = None,
    as_json: Json = False,
) -> None:
    """Play decks against the field, and name each one's worst matchup."""
    from deckbuilder.services.tuning import matchups as service

    workspace = open_workspace(ctx)
    found = [one_deck(workspace, deck, format) for deck in decks]
    request = asked(workspace, games, seed, against=against)
    with searching("Playing", jobs) as control:
        report = service.matchups(workspace, found, request, control)
    if as_json:
        print_json(report.data["matchups"])
    else:
        show_matchups(report)
    note(*report.notes)


@app.command()
def compare(
    ctx: typer.Context,
    first: Annotated[str, typer.Argument(metavar="DECK", help=_STATE)],
    other: Annotated[str, typer.Argument(metavar="DECK", help="The deck to set against it.")],
    games: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            min=2,
            max=budgets.LARGEST,
            help="Games for each deck: as many as a goldfish plays.",
        ),
    ] = None,
    goal: Goal = None,
    against: Against = None,
    seed: Seed = None,
    format: Format = None,
    seeker: Annotated[
        str | None, typer.Option(metavar="CARD", help="Play both with this Truth Seeker.")
    ] = None,
    second: Second = False,
    jobs: Jobs = None,
    as_json: Json = False,
) -> None:
    """Play two decks on the same shuffles, and say which wins more, and which is faster."""
    from deckbuilder.services.tuning import compare as service

    workspace = open_workspace(ctx)
    a, b = (one_deck(workspace, deck, format) for deck in (first, other))
    games = games or service.usual_games(workspace)
    request = asked(workspace, games, seed, goal, against, seeker, second)
    with searching("Comparing", jobs) as control:
        report = service.compare(workspace, a, b, request, control)
    show_report(report, as_json)


@app.command()
def worth(
    ctx: typer.Context,
    deck: DeckArgument,
    goal: Goal = None,
    against: Against = None,
    budget: Budget = budgets.WORTH,
    seed: Seed = None,
    format: Format = None,
    banlist: Banlist = None,
    seeker: Seeker = None,
    second: Second = False,
    jobs: Jobs = None,
    as_json: Json = False,
) -> None:
    """Say what one copy fewer or more of each card does, and which powers the deck wants."""
    from deckbuilder.services.tuning import worth as service

    workspace = open_workspace(ctx)
    found = one_deck(workspace, deck, format)
    request = asked(workspace, budget, seed, goal, against, seeker, second, banlist)
    with searching("Valuing", jobs) as control:
        report = service.worth(workspace, found, request, control)
    show_report(report, as_json)
