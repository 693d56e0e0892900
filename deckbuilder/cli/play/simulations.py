"""`animo hand`, `odds`, `goldfish` and `match`."""

from collections.abc import Sequence
from typing import Annotated

from deckbuilder.cli.cards import list_cards
from deckbuilder.cli.commands import ANY_QUERY, Commands
from deckbuilder.cli.context import find_card, find_deck, open_workspace, read_settings
from deckbuilder.cli.options import DeckArgument, Format, Jobs, Seed, Settings, argument, option
from deckbuilder.cli.output import answer, note, print_json, progress, say, show_report, wants_json
from deckbuilder.cli.remedies import worded
from deckbuilder.model.errors import UserError

app = Commands()

MOST_GAMES = 1_000_000_000

Games = Annotated[
    int | None,
    option(
        "N",
        "Games to play. By default, as many as take a few seconds with that game and policy.",
        min=1,
        max=MOST_GAMES,
    ),
]
Log = Annotated[bool, option("--log", "Show one game, move by move.")]
Seeker = Annotated[str | None, option("CARD", "Play with this Truth Seeker.")]


@app.command()
def hand(deck: DeckArgument, seed: Seed = None, settings: Settings = None) -> None:
    """Deal an opening hand."""
    from deckbuilder.model.simulation import PlayOptions
    from deckbuilder.services.play import simulations

    workspace = open_workspace()
    options = PlayOptions(settings=read_settings(settings))
    dealt = simulations.hand(workspace, find_deck(deck), options, seed)
    note(*dealt.notes)
    if wants_json():
        cards = [printing.to_json() for printing in dealt.cards]
        print_json({"cards": cards, "seed": dealt.seed, "notes": dealt.notes})
    else:
        list_cards(workspace.game, dealt.cards)
        say(f"Seed {dealt.seed}")


@app.command(context_settings=ANY_QUERY)
def odds(
    deck: DeckArgument,
    query: Annotated[str, argument("QUERY", "The cards that count, as in `search`.")],
    also: Annotated[
        list[str] | None, option("--and QUERY", "More cards that the hand must have too.")
    ] = None,
    at_least: Annotated[
        list[int] | None, option("K", "How many (1). Repeat it for each --and, in order.", min=0)
    ] = None,
    cards: Annotated[int | None, option("N", "Cards drawn (an opening hand).", min=0)] = None,
    settings: Settings = None,
) -> None:
    """Work out the exact chance of drawing some cards."""
    from deckbuilder.services.play import odds as service

    queries, counts = [query, *(also or ())], at_least or []
    if len(counts) > len(queries):
        raise UserError("Give --at-least at most once for each query.")
    counts += [1] * (len(queries) - len(counts))
    wants = list(map(service.Want, queries, counts))
    found = find_deck(deck)
    show_report(service.odds(open_workspace(), found, wants, cards, read_settings(settings)))


@app.command()
def goldfish(
    deck: DeckArgument,
    games: Games = None,
    seed: Seed = None,
    format: Format = None,
    seeker: Seeker = None,
    second: Annotated[bool, option("--second", "Go second.")] = False,
    jobs: Jobs = None,
    policy: Annotated[
        str, option("NAME", "easy, default, or lookahead: slow and strong.")
    ] = "default",
    against: Annotated[str | None, option("DECK", "Face this deck's Sinnies.")] = None,
    log: Log = False,
    settings: Settings = None,
) -> None:
    """Play a deck alone, many times, and say how fast it wins."""
    from deckbuilder.analysis.workers import Workers
    from deckbuilder.model.simulation import PlayOptions
    from deckbuilder.services.play import simulations

    workspace = open_workspace()
    found = find_deck(deck, format)
    options = PlayOptions(
        seeker=None if seeker is None else find_card(seeker),
        second=second,
        policy=policy.lower(),
        against=None if against is None else find_deck(against),
        settings=read_settings(settings),
    )
    seed = simulations.chosen_seed(seed)
    if log:
        _show_log(*simulations.game_log(workspace, found, options, seed), seed)
        return
    games = games or workspace.game.simulator().default_games(options.policy)
    with Workers(jobs) as workers, progress("Playing") as watch:
        report = simulations.goldfish(workspace, found, options, games, seed, workers, watch)
    show_report(report)


@app.command()
def match(
    decks: Annotated[list[str], argument("DECK...", "Two to four decks, saved or in files.")],
    games: Games = None,
    seed: Seed = None,
    format: Annotated[str | None, option("NAME", "Use this format, not the first deck's.")] = None,
    first: Annotated[
        int | None, option("SEAT", "This deck starts, not each in turn.", min=1)
    ] = None,
    policy: Annotated[
        list[str] | None, option("NAME", "How the computer plays: once, or once a deck.")
    ] = None,
    jobs: Jobs = None,
    log: Log = False,
    settings: Settings = None,
) -> None:
    """Play decks against each other, many times, and say which wins."""
    from deckbuilder.analysis.matches import run_match
    from deckbuilder.analysis.workers import Workers
    from deckbuilder.services.play import matches, simulations

    found = [find_deck(deck, format) for deck in decks]
    policies, seat = [name.lower() for name in policy or ()], first and first - 1
    ready = matches.prepare(open_workspace(), found, policies, seat, read_settings(settings))
    seed = simulations.chosen_seed(seed)
    if log:
        _show_log(ready.log(seed), ready.setup.notes, seed)
        return
    with Workers(jobs) as workers, progress("Playing") as watch:
        report = run_match(ready, seed, games or ready.default_games, workers, watch)
    show_report(report)


def _show_log(lines: Sequence[str], notes: Sequence[str], seed: int) -> None:
    note(*notes)
    answer({"seed": seed, "log": lines, "notes": list(map(worded, notes))}, *lines, f"Seed {seed}")
