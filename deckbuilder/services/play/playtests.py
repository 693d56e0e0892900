"""Playing a deck by hand at the playtest table."""

from dataclasses import dataclass, replace

from deckbuilder.analysis.workers import Workers
from deckbuilder.model.deck import Deck
from deckbuilder.model.playtest import Playtest, TableView
from deckbuilder.model.simulation import PlayOptions
from deckbuilder.services.play import simulations
from deckbuilder.services.workspace import Workspace


@dataclass(frozen=True, slots=True)
class Position:
    """One moment of one game. Undoing is going back to an earlier position."""

    playtest: Playtest
    options: PlayOptions
    seed: int
    notes: tuple[str, ...]
    choices: tuple[int, ...]
    view: TableView


def deal(
    workspace: Workspace, deck: Deck, options: PlayOptions, seed: int | None = None
) -> Position:
    """The opening of that seed's game, or of a new seed's."""
    seed = simulations.chosen_seed(seed)
    notes = simulations.prepare(workspace, deck, options).notes
    playtest = workspace.game.playtest(deck, options, seed)
    return Position(playtest, options, seed, notes + playtest.notes, (), playtest.view(()))


def choose(position: Position, option: int) -> Position:
    """The position after one of the view's options. Raises UserError if a script loops."""
    choices = (*position.choices, option)
    return replace(position, choices=choices, view=position.playtest.view(choices))


def hint(position: Position, workers: Workers) -> int:
    """The option that the look-ahead policy would take, worked out in a worker."""
    [option] = workers.map(position.playtest.hint, [(position.choices,)])
    return option
