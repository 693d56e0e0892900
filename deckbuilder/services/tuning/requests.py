"""What a player asks of a search, and whom their deck is to play."""

from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

from deckbuilder.analysis.tuning.measures import Rival
from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import Note, Unsupported, UserError
from deckbuilder.model.holding import Whose
from deckbuilder.model.printing import Printing
from deckbuilder.model.simulation import PlayOptions
from deckbuilder.services.play import simulations
from deckbuilder.services.tuning import field
from deckbuilder.services.workspace import Workspace

WINS, CLOCK = "wins", "clock"


@dataclass(frozen=True, slots=True)
class Request:
    budget: int
    """The most games to play, with those that measure the result."""
    seed: int | None = None
    goal: str | None = None
    """None is wins, wherever there is a field to win against."""
    against: tuple[Deck, ...] = ()
    """In place of the saved field. For the clock: the deck whose Sinnies are faced."""
    seeker: Printing | None = None
    second: bool = False
    owned: bool = False
    whose: Whose | None = None
    banlist: Path | None = None
    """In place of the installed one."""
    without: tuple[Printing, ...] = ()
    """The versions to keep out."""
    pins: tuple[Printing, ...] = ()
    """The versions whose copies neither come nor go."""
    unlock: frozenset[str] = frozenset()
    """The groups of cards that may go, although the games cannot value them."""


@dataclass(frozen=True, slots=True)
class Opposition:
    options: PlayOptions
    field: tuple[Rival, ...] = ()
    notes: tuple[str, ...] = ()
    mutual: bool = False
    """The decks that are being built also play each other."""

    @property
    def goal(self) -> str:
        return WINS if self.field or self.mutual else CLOCK


def opposition(workspace: Workspace, request: Request, format: str) -> Opposition:
    if request.goal not in (None, WINS, CLOCK):
        raise UserError(f'There is no goal "{request.goal}". Choose {WINS} or {CLOCK}.')
    options = PlayOptions(request.seeker, request.second)
    if request.goal == CLOCK or (request.goal is None and not _has_duels(workspace)):
        if len(request.against) > 1:
            raise UserError("For the clock, a deck can face the Sinnies of only one other.")
        return Opposition(replace(options, against=next(iter(request.against), None)))
    workspace.game.tuner()
    if not (members := list(map(field.Member, request.against)) or field.members(workspace)):
        if request.goal == WINS:
            raise UserError("The field is empty, so there is no deck to play.", "fill-field")
        return Opposition(
            options, notes=(Note("With no field, the goal is the clock.", "fill-field"),)
        )
    rivals, notes, seen = [], list[str](), Counter[str]()
    total = sum(member.weight for member in members)
    for deck, weight in members:
        setup = simulations.prepare(workspace, replace(deck, format=format), PlayOptions())
        seen[deck.name] += 1
        name = deck.name + f" ({seen[deck.name]})" * (seen[deck.name] > 1)
        rivals.append(Rival(name, setup.plan, weight / total))
        notes += setup.notes
    return Opposition(options, tuple(rivals), tuple(dict.fromkeys(notes)))


def _has_duels(workspace: Workspace) -> bool:
    try:
        workspace.game.tuner()
    except Unsupported:
        return False
    return True
