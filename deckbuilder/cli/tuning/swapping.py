"""`animo tune` and `upgrades`."""

from dataclasses import dataclass
from typing import Annotated

from deckbuilder.cli.commands import Commands
from deckbuilder.cli.context import find_deck, open_workspace
from deckbuilder.cli.options import (
    DeckArgument,
    Format,
    Jobs,
    Owner,
    Replace,
    Seed,
    WithShared,
    option,
)
from deckbuilder.cli.output import note, show_report, wants_json
from deckbuilder.cli.tuning.jobs import asked, searching, store
from deckbuilder.cli.tuning.options import (
    Against,
    Banlist,
    Budget,
    Goal,
    Owned,
    Pins,
    Second,
    Seeker,
    Unlock,
    Without,
)
from deckbuilder.model.errors import UserError
from deckbuilder.services.tuning import budgets

app = Commands()


@dataclass(frozen=True)
class Wishes:
    """What a swap is judged by, and which cards may come and go."""

    goal: Goal = None
    against: Against = None
    second: Second = False
    owner: Owner = None
    shared: WithShared = False
    pins: Pins = None
    without: Without = None
    unlock: Unlock = None
    banlist: Banlist = None
    seeker: Seeker = None


@app.command()
def tune(
    deck: DeckArgument,
    wishes: Wishes,
    swaps: Annotated[int, option("N", "The most cards to change.", min=0, max=60)] = budgets.SWAPS,
    budget: Budget = budgets.TUNE,
    owned: Owned = False,
    seed: Seed = None,
    save: Annotated[str | None, option("NAME", "Save the tuned deck under this name.")] = None,
    replace_deck: Replace = False,
    accept: Annotated[bool, option("--accept", "Make the swaps in the deck itself.")] = False,
    take: Annotated[
        str | None, option("ROWS", "Save or accept only these rows of swaps, as 1,3,4.")
    ] = None,
    resize: Annotated[
        bool, option("--resize", "Let a cut or an addition stand for a swap.")
    ] = False,
    format: Format = None,
    jobs: Jobs = None,
) -> None:
    """Find the swaps that win a deck the most games. Ctrl-C keeps the best so far."""
    from deckbuilder.services.tuning import proposals
    from deckbuilder.services.tuning import tune as service

    workspace = open_workspace()
    found, names = find_deck(deck, format), [] if save is None else [save]
    if accept and names:
        raise UserError("Give --accept or --save, not both.")
    if accept and found.key is None:
        raise UserError("--accept changes a saved deck. For a file or a past state, use --save.")
    if take is not None and (seed is None or not (accept or names)):
        raise UserError("--take needs the --seed of the run that you saw, and --accept or --save.")
    rows = None if take is None else _rows(take)
    proposals.check_names(workspace, names, replace_deck=replace_deck)
    request = asked(budget, seed, owned=owned or wishes.owner is not None, **vars(wishes))
    with searching("Tuning", jobs) as control:
        proposal = service.tune(workspace, found, request, swaps, control, resize=resize)
    chosen = (
        proposal if rows is None or proposal.stopped else proposals.only(workspace, proposal, rows)
    )
    show_report(proposal.report)
    differs = bool(found.changes_to(chosen.deck)) or found.unknown != chosen.deck.unknown
    if names or (accept and differs):
        store(workspace, chosen, names, replace_deck)
    elif differs and not wants_json():
        again = f"--seed {proposal.report.data['seed']} and --accept or --save NAME"
        keep = f" To keep this, add {again}; and --take 1,3 for only some rows."
        note("Nothing was changed." + keep * (not proposal.stopped))


@app.command()
def upgrades(
    deck: DeckArgument,
    wishes: Wishes,
    count: Annotated[
        int, option("N", "The most to list.", min=1, max=100)
    ] = budgets.UPGRADES_LISTED,
    wishlist: Annotated[bool, option("--wishlist", "Put the cards on the wishlist.")] = False,
    budget: Budget = budgets.UPGRADES,
    seed: Seed = None,
    format: Format = None,
    jobs: Jobs = None,
) -> None:
    """Say what to get next: the cards you lack that would most improve a deck."""
    from deckbuilder.services.tuning import upgrades as service

    workspace = open_workspace()
    found = find_deck(deck, format)
    request = asked(budget, seed, **vars(wishes))
    with searching("Trying cards", jobs) as control:
        report, steps = service.upgrades(workspace, found, request, count, control)
    show_report(report)
    if wishlist and report.data["stopped"]:
        note("The wishlist was not changed, since the search was stopped.")
    elif wishlist:
        note(service.wish_for(workspace, found, steps))


def _rows(text: str) -> set[int]:
    """Counted from 0."""
    try:
        if rows := {int(part) - 1 for part in text.replace(",", " ").split()}:
            return rows
    except ValueError:
        pass
    raise UserError(f'--take takes the numbers of rows, as 1,3,4, not "{text}".')
