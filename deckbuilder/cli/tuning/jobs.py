"""What the commands that search for faster decks share."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from deckbuilder.cli.context import find_card, find_deck
from deckbuilder.cli.decks.output import standing
from deckbuilder.cli.output import note, progress
from deckbuilder.cli.owned import note_swaps

if TYPE_CHECKING:
    from deckbuilder.analysis.tuning.trials import Control
    from deckbuilder.analysis.workers import Workers
    from deckbuilder.model.deck import Deck
    from deckbuilder.model.printing import Printing
    from deckbuilder.model.simulation import PlayOptions
    from deckbuilder.services.tuning.proposals import Proposal
    from deckbuilder.services.workspace import Workspace


@contextmanager
def searching(label: str, jobs: int | None) -> Iterator[tuple["Workers", "Control"]]:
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
            yield workers, Control(watch, enough.is_set)
    finally:
        signal.signal(signal.SIGINT, usual)


def play_options(
    workspace: "Workspace", seeker: str | None, second: bool, against: str | None
) -> "PlayOptions":
    from deckbuilder.model.simulation import PlayOptions

    return PlayOptions(
        seeker=None if seeker is None else find_card(workspace, seeker),
        second=second,
        against=None if against is None else find_deck(workspace, against),
    )


def versions_named(workspace: "Workspace", texts: list[str] | None) -> tuple["Printing", ...]:
    """A name means each of its versions, and an id means one."""
    from deckbuilder.services import cards

    found: list[Printing] = []
    for text in texts or ():
        match = cards.match_card(workspace, text)
        note(*cards.guess_notes(text, match))
        found += match.printings
    return tuple(found)


def store(
    workspace: "Workspace", proposal: "Proposal", name: str | None, replace_deck: bool
) -> "Deck":
    """Under a name, or with none in the deck itself. A search that was stopped changes no deck."""
    from deckbuilder.services.tuning import proposals

    if proposal.stopped and (name is None or replace_deck):
        name = proposals.free_name(workspace, (name or proposal.start.name).strip(), "stopped")
    if name is None:
        deck = proposals.accept(workspace, proposal)
    else:
        deck = proposals.save(workspace, proposal, name, replace_deck=replace_deck)
    note(f"Saved. {standing(workspace, deck)}")
    note_swaps(workspace, deck)
    return deck
