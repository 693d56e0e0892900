"""`animo matchups`, `compare` and `worth`."""

from typing import Annotated

from deckbuilder.cli.commands import Commands
from deckbuilder.cli.context import find_deck, open_workspace
from deckbuilder.cli.options import DeckArgument, Format, Jobs, Seed, argument, option
from deckbuilder.cli.output import note, print_json, show_report, wants_json
from deckbuilder.cli.tuning.jobs import asked, searching, show_matchups
from deckbuilder.cli.tuning.options import Against, Banlist, Budget, Goal, Second, Seeker
from deckbuilder.services.tuning import budgets

app = Commands()

_STATE = "A deck, or NAME@3 for a saved deck as revision 3 left it."


@app.command()
def matchups(
    decks: Annotated[list[str], argument("DECK...", "Saved, or in files.")],
    against: Annotated[list[str] | None, option("DECK", "Play these, not the saved field.")] = None,
    games: Annotated[
        int, option("N", "Games for each pairing.", min=2, max=budgets.LARGEST)
    ] = budgets.MATCHUP,
    seed: Seed = None,
    format: Format = None,
    jobs: Jobs = None,
) -> None:
    """Play decks against the field, and name each one's worst matchup."""
    from deckbuilder.services.tuning import matchups as service

    found = [find_deck(deck, format) for deck in decks]
    request = asked(games, seed, against=against)
    with searching("Playing", jobs) as control:
        report = service.matchups(open_workspace(), found, request, control)
    if wants_json():
        print_json(report.data["matchups"])
    else:
        show_matchups(report)
    note(*report.notes)


@app.command()
def compare(
    first: Annotated[str, argument("DECK", _STATE)],
    other: Annotated[str, argument("DECK", "The deck to set against it.")],
    games: Annotated[
        int | None,
        option(
            "N", "Games for each deck: as many as a goldfish plays.", min=2, max=budgets.LARGEST
        ),
    ] = None,
    goal: Goal = None,
    against: Against = None,
    seed: Seed = None,
    format: Format = None,
    seeker: Annotated[str | None, option("CARD", "Play both with this Truth Seeker.")] = None,
    second: Second = False,
    jobs: Jobs = None,
) -> None:
    """Play two decks on the same shuffles, and say which wins more, and which is faster."""
    from deckbuilder.services.tuning import compare as service

    workspace = open_workspace()
    a, b = (find_deck(deck, format) for deck in (first, other))
    games = games or service.usual_games(workspace)
    request = asked(games, seed, goal=goal, against=against, seeker=seeker, second=second)
    with searching("Comparing", jobs) as control:
        report = service.compare(workspace, a, b, request, control)
    show_report(report)


@app.command()
def worth(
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
) -> None:
    """Say what one copy fewer or more of each card does, and which powers the deck wants."""
    from deckbuilder.services.tuning import worth as service

    found = find_deck(deck, format)
    request = asked(
        budget, seed, goal=goal, against=against, seeker=seeker, second=second, banlist=banlist
    )
    with searching("Valuing", jobs) as control:
        report = service.worth(open_workspace(), found, request, control)
    show_report(report)
