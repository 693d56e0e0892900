"""What the commands that search for better decks share."""

import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from deckbuilder.cli.context import find_card, find_deck, open_workspace
from deckbuilder.cli.decks.output import standing
from deckbuilder.cli.output import note, progress, show
from deckbuilder.cli.owned import find_whose, note_swaps

if TYPE_CHECKING:
    from deckbuilder.analysis.tuning.trials import Control
    from deckbuilder.model.deck import Deck
    from deckbuilder.model.printing import Printing
    from deckbuilder.model.views import Report
    from deckbuilder.services.tuning.proposals import Proposal
    from deckbuilder.services.tuning.requests import Request
    from deckbuilder.services.workspace import Workspace

Words = Sequence[str] | None


@contextmanager
def searching(label: str, jobs: int | None) -> Iterator["Control"]:
    """One Ctrl-C ends the search with the best so far, and a second gives that up too."""
    from deckbuilder.analysis.tuning.trials import Control
    from deckbuilder.analysis.workers import Workers

    enough = threading.Event()

    def interrupted(*_: object) -> None:
        if enough.is_set():
            raise KeyboardInterrupt
        enough.set()

    usual = signal.signal(signal.SIGINT, interrupted)
    try:
        with Workers(jobs) as workers, progress(label) as watch:
            yield Control(workers, watch, enough.is_set)
    finally:
        signal.signal(signal.SIGINT, usual)


def asked(
    budget: int,
    seed: int | None,
    *,
    goal: str | None = None,
    against: Words = None,
    seeker: str | None = None,
    second: bool = False,
    banlist: Path | None = None,
    without: Words = None,
    pins: Words = None,
    unlock: Words = None,
    owned: bool = False,
    owner: str | None = None,
    shared: bool = False,
) -> "Request":
    """From the options' words."""
    from deckbuilder.services.tuning.requests import Request

    return Request(
        budget,
        seed,
        None if goal is None else goal.strip().lower(),
        tuple(find_deck(text) for text in against or ()),
        None if seeker is None else find_card(seeker),
        second,
        owned,
        find_whose(owner, shared),
        banlist,
        _versions_named(without),
        _versions_named(pins),
        frozenset(part.strip().lower() for name in unlock or () for part in name.split(",")),
    )


def show_matchups(report: "Report") -> None:
    from deckbuilder.drawing.tuning import answer_view

    show(answer_view(report))
    sys.stdout.flush()


def store(
    workspace: "Workspace", proposal: "Proposal", names: Sequence[str], replace_deck: bool
) -> list["Deck"]:
    """Under names, or with none in the deck itself. A search that was stopped changes no deck."""
    from deckbuilder.services import decks
    from deckbuilder.services.tuning import proposals

    if proposal.stopped and (not names or replace_deck):
        wanted = [name.strip() for name in names] or [proposal.start.name]
        names = [decks.free_name(workspace, name, "stopped") for name in wanted]
    if names:
        saved = proposals.save(workspace, proposal, names, replace_deck=replace_deck)
    else:
        saved = [proposals.accept(workspace, proposal)]
    for deck in saved:
        note(f"Saved. {standing(deck)}")
        note_swaps(deck)
    return saved


def _versions_named(texts: Words) -> tuple["Printing", ...]:
    """A name means each of its versions, and an id means one."""
    from deckbuilder.services import cards

    found: list[Printing] = []
    for text in texts or ():
        match = cards.match_card(open_workspace(), text)
        note(*cards.guess_notes(text, match))
        found += match.printings
    return tuple(found)
