"""`animo build`."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

import typer

from deckbuilder.cli.commands import Commands
from deckbuilder.cli.context import find_card, find_deck, open_workspace
from deckbuilder.cli.options import Format, Jobs, Owner, Replace, Seed, WithShared, argument, option
from deckbuilder.cli.output import note, print_json, show_report, wants_json
from deckbuilder.cli.tuning.jobs import asked, searching, show_matchups, store
from deckbuilder.cli.tuning.options import Against, Banlist, Budget, Goal, Owned, Second, Without
from deckbuilder.model.errors import UserError
from deckbuilder.services.tuning import budgets

if TYPE_CHECKING:
    from deckbuilder.analysis.tuning.trials import Control
    from deckbuilder.services.tuning.proposals import Proposal
    from deckbuilder.services.workspace import Workspace

app = Commands()


@app.command()
def build(
    name: Annotated[str, argument("NAME", "The name to save the new deck under.")],
    seeker: Annotated[str | None, option("CARD", "Its Truth Seeker. By default the best.")] = None,
    favourites: Annotated[
        list[str] | None, option("--with CARD", "A card that it must have.")
    ] = None,
    start: Annotated[str | None, option("--from DECK", "Build the rest of this deck.")] = None,
    goal: Goal = None,
    against: Against = None,
    owned: Owned = False,
    owner: Owner = None,
    shared: WithShared = False,
    number: Annotated[
        int | None,
        option(
            "--decks N",
            "With --owned: this many evenly matched decks, that can all be sleeved at once.",
            min=2,
            max=budgets.MOST_DECKS,
        ),
    ] = None,
    sinnies: Annotated[
        int | None, option("N", "How many Sinnies (for the clock, 8).", min=0, max=59)
    ] = None,
    budget: Budget = budgets.BUILD,
    seed: Seed = None,
    replace_deck: Replace = False,
    without: Without = None,
    format: Format = None,
    banlist: Banlist = None,
    second: Second = False,
    jobs: Jobs = None,
) -> None:
    """Build and save the best legal deck that can be found. Exits 1 if cards are short."""
    from deckbuilder.services.tuning import build as service
    from deckbuilder.services.tuning import lots, proposals

    workspace = open_workspace()
    workspace.game.tuner()  # A game without one should say so before anything else.
    names = lots.numbered(name, number) if number and name.strip() else [name]
    proposals.check_names(workspace, names, replace_deck=replace_deck)
    owned |= owner is not None
    request = asked(
        budget,
        seed,
        goal=goal,
        against=against,
        seeker=seeker,
        second=second,
        banlist=banlist,
        without=without,
        owned=owned,
        owner=owner,
        shared=shared,
    )
    if number:
        if not owned:
            raise UserError("--decks shares out your collection, so it needs --owned.")
        if any(
            (seeker, favourites, start, against, second, sinnies is not None)
        ) or request.goal not in (None, "wins"):
            raise UserError(
                "--decks chooses every card, by games between the decks. It cannot take --seeker, "
                "--with, --from, --sinnies, --against, --second or another goal."
            )
        with _building(jobs) as control:
            proposal = lots.shoebox(workspace, names, format, request, control)
        _show_lot(workspace, proposal, names, replace_deck)
        return
    part = service.blank(workspace, name.strip(), format, request)
    if start is not None:
        part = replace(find_deck(start, format), name=part.name)
    cards = [find_card(text, part.copies()) for text in favourites or ()]
    with _building(jobs) as control:
        proposal = service.build(workspace, part, request, cards, sinnies, control)
    [saved] = store(workspace, proposal, names, replace_deck)
    show_report(replace(proposal.report, data={**proposal.report.data, **saved.to_json()}))


@contextmanager
def _building(jobs: int | None) -> Iterator["Control"]:
    from deckbuilder.services.tuning.build import Short

    try:
        with searching("Building", jobs) as control:
            yield control
    except Short as short:
        if wants_json():
            print_json({"short": [{"count": n, "what": what} for n, what in short.shortages]})
        note(str(short))
        raise typer.Exit(1) from None


def _show_lot(
    workspace: "Workspace", proposal: "Proposal", names: list[str], replacing: bool
) -> None:
    saved, report = store(workspace, proposal, names, replacing), proposal.report
    if wants_json():
        common = {key: report.data[key] for key in ("seed", "stopped")}
        rows = zip(report.data["matchups"], saved, strict=True)
        print_json([{**deck.to_json(), "matchups": row, **common} for row, deck in rows])
    else:
        show_matchups(report)
    note(*report.notes)
