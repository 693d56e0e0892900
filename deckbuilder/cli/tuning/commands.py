"""`animo compare`, `worth`, `tune`, `build` and `upgrades`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from deckbuilder.cli.context import find_card, find_deck, open_workspace
from deckbuilder.cli.options import DeckArgument, Format, Jobs, Json, Replace, Seed
from deckbuilder.cli.output import note, print_json, show_report
from deckbuilder.cli.tuning.jobs import play_options, searching, store, versions_named
from deckbuilder.model.errors import UserError
from deckbuilder.services.tuning import budgets

app = typer.Typer()

Budget = Annotated[
    int,
    typer.Option(
        metavar="GAMES", min=budgets.SMALLEST, max=budgets.LARGEST, help="The most games to play."
    ),
]
Owned = Annotated[
    bool, typer.Option("--owned", help="Use only your free copies, and the deck's own cards.")
]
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
        help="Let these go too: seeker, sinnies, hindrances, opponent (the cards that need one), "
        "unscripted, or all.",
    ),
]
Second = Annotated[bool, typer.Option("--second", help="Go second.")]
Against = Annotated[str | None, typer.Option(metavar="DECK", help="Face this deck's Sinnies.")]
_STATE = "A deck, or NAME@3 for a saved deck as revision 3 left it."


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
    seed: Seed = None,
    format: Format = None,
    seeker: Annotated[
        str | None, typer.Option(metavar="CARD", help="Play both with this Truth Seeker.")
    ] = None,
    second: Second = False,
    against: Against = None,
    jobs: Jobs = None,
    as_json: Json = False,
) -> None:
    """Play two decks on the same shuffles, and say which is faster."""
    from deckbuilder.services import decks
    from deckbuilder.services.tuning import compare as service

    workspace = open_workspace(ctx)
    a, b = (decks.in_format(workspace, find_deck(workspace, d), format) for d in (first, other))
    options = play_options(workspace, seeker, second, against)
    with searching("Comparing", jobs) as (workers, control):
        report = service.compare(workspace, a, b, options, games, seed, workers, control)
    show_report(report, as_json)


@app.command()
def worth(
    ctx: typer.Context,
    deck: DeckArgument,
    budget: Budget = budgets.SURVEY,
    seed: Seed = None,
    format: Format = None,
    banlist: Banlist = None,
    seeker: Seeker = None,
    second: Second = False,
    against: Against = None,
    jobs: Jobs = None,
    as_json: Json = False,
) -> None:
    """Say what one copy fewer or more of each card does, and which powers the deck wants."""
    from deckbuilder.services import decks
    from deckbuilder.services.tuning import worth as service
    from deckbuilder.services.tuning.jobs import Request

    workspace = open_workspace(ctx)
    found = decks.in_format(workspace, find_deck(workspace, deck), format)
    options = play_options(workspace, seeker, second, against)
    request = Request(budget, seed, options, banlist=banlist)
    with searching("Valuing", jobs) as (workers, control):
        report = service.worth(workspace, found, request, workers, control)
    show_report(report, as_json)


@app.command()
def tune(
    ctx: typer.Context,
    deck: DeckArgument,
    swaps: Annotated[
        int, typer.Option(metavar="N", min=0, max=60, help="The most cards to change.")
    ] = budgets.SWAPS,
    budget: Budget = budgets.SEARCH,
    owned: Owned = False,
    seed: Seed = None,
    save: Annotated[
        str | None, typer.Option(metavar="NAME", help="Save the tuned deck under this name.")
    ] = None,
    replace_deck: Replace = False,
    accept: Annotated[
        bool, typer.Option("--accept", help="Make the swaps in the deck itself.")
    ] = False,
    pins: Pins = None,
    without: Without = None,
    unlock: Unlock = None,
    resize: Annotated[
        bool, typer.Option("--resize", help="Let a cut or an addition stand for a swap.")
    ] = False,
    format: Format = None,
    banlist: Banlist = None,
    seeker: Seeker = None,
    second: Second = False,
    against: Against = None,
    jobs: Jobs = None,
    as_json: Json = False,
) -> None:
    """Find the swaps that most lower a deck's clock. Ctrl-C keeps the best so far."""
    from deckbuilder.services import decks
    from deckbuilder.services.tuning import proposals
    from deckbuilder.services.tuning import tune as service
    from deckbuilder.services.tuning.jobs import Request

    workspace = open_workspace(ctx)
    found = decks.in_format(workspace, find_deck(workspace, deck), format)
    if accept and save is not None:
        raise UserError("Give --accept or --save, not both.")
    if accept and found.key is None:
        raise UserError("--accept changes a saved deck. For a file or a past state, use --save.")
    if save is not None:
        proposals.check_name(workspace, save, replace_deck=replace_deck)
    options = play_options(workspace, seeker, second, against)
    pinned, barred = versions_named(workspace, pins), versions_named(workspace, without)
    request = Request(budget, seed, options, owned, banlist, barred, pinned, _groups(unlock))
    with searching("Tuning", jobs) as (workers, control):
        proposal = service.tune(workspace, found, request, swaps, workers, control, resize=resize)
    show_report(proposal.report, as_json)
    differs = proposal.deck != found
    if save is not None or (accept and differs):
        store(workspace, proposal, save, replace_deck)
    elif differs and not as_json:
        again = f"--seed {proposal.report.data['seed']} and --accept or --save NAME"
        note("Nothing was changed." + f" To keep this, add {again}." * (not proposal.stopped))


@app.command()
def build(
    ctx: typer.Context,
    name: Annotated[str, typer.Argument(help="The name to save the new deck under.")],
    seeker: Annotated[
        str | None, typer.Option(metavar="CARD", help="Its Truth Seeker. By default the fastest.")
    ] = None,
    favourites: Annotated[
        list[str] | None, typer.Option("--with", metavar="CARD", help="A card that it must have.")
    ] = None,
    start: Annotated[
        str | None, typer.Option("--from", metavar="DECK", help="Build the rest of this deck.")
    ] = None,
    owned: Owned = False,
    sinnies: Annotated[
        int | None, typer.Option(metavar="N", min=0, max=59, help="How many Sinnies (8).")
    ] = None,
    budget: Budget = budgets.SEARCH,
    seed: Seed = None,
    replace_deck: Replace = False,
    without: Without = None,
    format: Format = None,
    banlist: Banlist = None,
    second: Second = False,
    against: Against = None,
    jobs: Jobs = None,
    as_json: Json = False,
) -> None:
    """Build and save the fastest legal deck that can be found. Exits 1 if cards are short."""
    from deckbuilder.model.deck import Deck
    from deckbuilder.services import decks
    from deckbuilder.services.tuning import build as service
    from deckbuilder.services.tuning import proposals
    from deckbuilder.services.tuning.jobs import Request

    workspace = open_workspace(ctx)
    workspace.game.tuner()  # A game without one should say so before anything else.
    proposals.check_name(workspace, name, replace_deck=replace_deck)
    part = Deck(name, workspace.game.formats[0]) if start is None else find_deck(workspace, start)
    part = decks.in_format(workspace, replace(part, name=name.strip()), format)
    cards = [find_card(workspace, text, part.copies()) for text in favourites or ()]
    options = play_options(workspace, seeker, second, against)
    request = Request(budget, seed, options, owned, banlist, versions_named(workspace, without))
    try:
        with searching("Building", jobs) as (workers, control):
            proposal = service.build(workspace, part, request, cards, sinnies, workers, control)
    except service.Short as short:
        if as_json:
            print_json({"short": [{"count": n, "what": what} for n, what in short.shortages]})
        note(str(short))
        raise typer.Exit(1) from None
    saved = store(workspace, proposal, name, replace_deck)
    show_report(replace(proposal.report, data={**proposal.report.data, **saved.to_json()}), as_json)


@app.command()
def upgrades(
    ctx: typer.Context,
    deck: DeckArgument,
    count: Annotated[
        int, typer.Option(metavar="N", min=1, max=100, help="The most to list.")
    ] = budgets.UPGRADES,
    wishlist: Annotated[
        bool, typer.Option("--wishlist", help="Put the cards on the wishlist.")
    ] = False,
    budget: Budget = budgets.SURVEY,
    seed: Seed = None,
    pins: Pins = None,
    without: Without = None,
    unlock: Unlock = None,
    format: Format = None,
    banlist: Banlist = None,
    seeker: Seeker = None,
    second: Second = False,
    against: Against = None,
    jobs: Jobs = None,
    as_json: Json = False,
) -> None:
    """Say what to get next: the cards you lack that would most speed up a deck."""
    from deckbuilder.services import decks
    from deckbuilder.services.tuning import upgrades as service
    from deckbuilder.services.tuning.jobs import Request

    workspace = open_workspace(ctx)
    found = decks.in_format(workspace, find_deck(workspace, deck), format)
    options = play_options(workspace, seeker, second, against)
    pinned, barred = versions_named(workspace, pins), versions_named(workspace, without)
    request = Request(budget, seed, options, False, banlist, barred, pinned, _groups(unlock))
    with searching("Trying cards", jobs) as (workers, control):
        shopping = service.upgrades(workspace, found, request, count, workers, control)
    show_report(shopping.report, as_json)
    if wishlist and shopping.report.data["stopped"]:
        note("The wishlist was not changed, since the search was stopped.")
    elif wishlist:
        note(service.wish_for(workspace, found, shopping.upgrades))


def _groups(names: list[str] | None) -> frozenset[str]:
    return frozenset(part.strip().lower() for name in names or () for part in name.split(","))
