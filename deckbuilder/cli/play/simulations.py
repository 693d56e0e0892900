"""`animo hand`, `odds`, `goldfish` and `match`."""

from collections.abc import Sequence
from typing import Annotated

import typer

from deckbuilder.cli.cards.search import list_cards
from deckbuilder.cli.context import find_card, find_deck, open_workspace, read_settings
from deckbuilder.cli.options import DeckArgument, Format, Jobs, Json, Seed, Settings
from deckbuilder.cli.output import note, print_json, progress, say, show_report
from deckbuilder.cli.remedies import worded
from deckbuilder.model.errors import UserError

app = typer.Typer()

MOST_GAMES = 1_000_000_000

Games = Annotated[
    int | None,
    typer.Option(
        metavar="N",
        min=1,
        max=MOST_GAMES,
        help="Games to play. By default, as many as take a few seconds with that game and policy.",
    ),
]
Log = Annotated[bool, typer.Option("--log", help="Show one game, move by move.")]
Seeker = Annotated[str | None, typer.Option(metavar="CARD", help="Play with this Truth Seeker.")]


@app.command()
def hand(
    ctx: typer.Context,
    deck: DeckArgument,
    seed: Seed = None,
    settings: Settings = None,
    as_json: Json = False,
) -> None:
    """Deal an opening hand."""
    from deckbuilder.model.simulation import PlayOptions
    from deckbuilder.services.play import simulations

    workspace = open_workspace(ctx)
    options = PlayOptions(settings=read_settings(settings))
    dealt = simulations.hand(workspace, find_deck(workspace, deck), options, seed)
    note(*dealt.notes)
    if as_json:
        cards = [printing.to_json() for printing in dealt.cards]
        print_json({"cards": cards, "seed": dealt.seed, "notes": dealt.notes})
    else:
        list_cards(workspace.game, dealt.cards)
        say(f"Seed {dealt.seed}")


@app.command(context_settings={"ignore_unknown_options": True})  # A query may start with a minus.
def odds(
    ctx: typer.Context,
    deck: DeckArgument,
    query: Annotated[str, typer.Argument(help="The cards that count, as in `search`.")],
    also: Annotated[
        list[str] | None,
        typer.Option("--and", metavar="QUERY", help="More cards that the hand must have too."),
    ] = None,
    at_least: Annotated[
        list[int] | None,
        typer.Option(metavar="K", min=0, help="How many (1). Repeat it for each --and, in order."),
    ] = None,
    cards: Annotated[
        int | None, typer.Option(metavar="N", min=0, help="Cards drawn (an opening hand).")
    ] = None,
    settings: Settings = None,
    as_json: Json = False,
) -> None:
    """Work out the exact chance of drawing some cards."""
    from deckbuilder.services.play import odds as service

    queries, counts = [query, *(also or ())], at_least or []
    if len(counts) > len(queries):
        raise UserError("Give --at-least at most once for each query.")
    counts += [1] * (len(queries) - len(counts))
    wants = list(map(service.Want, queries, counts))
    workspace = open_workspace(ctx)
    found = find_deck(workspace, deck)
    show_report(service.odds(workspace, found, wants, cards, read_settings(settings)), as_json)


@app.command()
def goldfish(
    ctx: typer.Context,
    deck: DeckArgument,
    games: Games = None,
    seed: Seed = None,
    format: Format = None,
    seeker: Seeker = None,
    second: Annotated[bool, typer.Option("--second", help="Go second.")] = False,
    jobs: Jobs = None,
    policy: Annotated[
        str, typer.Option(metavar="NAME", help="easy, default, or lookahead: slow and strong.")
    ] = "default",
    against: Annotated[
        str | None, typer.Option(metavar="DECK", help="Face this deck's Sinnies.")
    ] = None,
    log: Log = False,
    settings: Settings = None,
    as_json: Json = False,
) -> None:
    """Play a deck alone, many times, and say how fast it wins."""
    from deckbuilder.analysis.workers import Workers
    from deckbuilder.model.simulation import PlayOptions
    from deckbuilder.services import decks
    from deckbuilder.services.play import simulations

    workspace = open_workspace(ctx)
    found = decks.in_format(workspace, find_deck(workspace, deck), format)
    options = PlayOptions(
        seeker=None if seeker is None else find_card(workspace, seeker),
        second=second,
        policy=policy.lower(),
        against=None if against is None else find_deck(workspace, against),
        settings=read_settings(settings),
    )
    seed = simulations.chosen_seed(seed)
    if log:
        _show_log(*simulations.game_log(workspace, found, options, seed), seed, as_json)
        return
    games = games or workspace.game.simulator().default_games(options.policy)
    with Workers(jobs) as workers, progress("Playing") as watch:
        report = simulations.goldfish(workspace, found, options, games, seed, workers, watch)
    show_report(report, as_json)


@app.command()
def match(
    ctx: typer.Context,
    decks: Annotated[
        list[str], typer.Argument(metavar="DECK...", help="Two to four decks, saved or in files.")
    ],
    games: Games = None,
    seed: Seed = None,
    format: Annotated[
        str | None, typer.Option(metavar="NAME", help="Use this format, not the first deck's.")
    ] = None,
    first: Annotated[
        int | None,
        typer.Option(metavar="SEAT", min=1, help="This deck starts, not each in turn."),
    ] = None,
    policy: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="How the computer plays: once, or once a deck."),
    ] = None,
    jobs: Jobs = None,
    log: Log = False,
    settings: Settings = None,
    as_json: Json = False,
) -> None:
    """Play decks against each other, many times, and say which wins."""
    from deckbuilder.analysis.matches import run_match
    from deckbuilder.analysis.workers import Workers
    from deckbuilder.services.decks import in_format
    from deckbuilder.services.play import matches, simulations

    workspace = open_workspace(ctx)
    found = [in_format(workspace, find_deck(workspace, deck), format) for deck in decks]
    policies, seat = [name.lower() for name in policy or ()], first and first - 1
    ready = matches.prepare(workspace, found, policies, seat, read_settings(settings))
    seed = simulations.chosen_seed(seed)
    if log:
        _show_log(ready.log(seed), ready.setup.notes, seed, as_json)
        return
    with Workers(jobs) as workers, progress("Playing") as watch:
        report = run_match(ready, seed, games or ready.default_games, workers, watch)
    show_report(report, as_json)


def _show_log(lines: Sequence[str], notes: Sequence[str], seed: int, as_json: bool) -> None:
    note(*notes)
    if as_json:
        print_json({"seed": seed, "log": lines, "notes": list(map(worded, notes))})
    else:
        say(*lines, f"Seed {seed}")
