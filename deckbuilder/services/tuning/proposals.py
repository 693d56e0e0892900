"""The decks that a search found, and storing them once the player accepts."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from deckbuilder.analysis.tuning.lineups import copies
from deckbuilder.analysis.tuning.measures import Step
from deckbuilder.model.banlist import BanList
from deckbuilder.model.deck import MAYBE, Deck, Entry
from deckbuilder.model.errors import Cancelled, UserError
from deckbuilder.model.game import Game
from deckbuilder.model.printing import Printing
from deckbuilder.model.tuning import Move
from deckbuilder.model.views import Report
from deckbuilder.services import decks
from deckbuilder.services.decks import verdicts
from deckbuilder.services.workspace import Workspace


@dataclass(frozen=True, slots=True)
class Proposal:
    start: Deck
    decks: tuple[Deck, ...]
    report: Report
    description: str
    """For a deck's history."""
    steps: tuple[Step, ...] = ()
    banlist: BanList | None = None
    """The one that the search kept to."""

    @property
    def deck(self) -> Deck:
        return self.decks[0]

    @property
    def stopped(self) -> bool:
        return bool(self.report.data["stopped"])


def changed(game: Game, deck: Deck, moves: Iterable[Move]) -> Deck:
    return deck.plus(
        Entry(card, count, game.zone_for(card))
        for move in moves
        for cards, count in ((move.out, -1), (move.into, 1))
        for card in cards
    )


def tuning_description(start: Deck, result: Deck) -> str:
    return f"Tuned: {', '.join(map(str, start.changes_to(result))) or 'no change'}"


def only(workspace: Workspace, proposal: Proposal, places: Collection[int]) -> Proposal:
    """With just these of its steps, counted from 0. Raises UserError if they need the others."""
    game, steps = workspace.game, proposal.steps
    if beyond := [place + 1 for place in places if not 0 <= place < len(steps)]:
        raise UserError(f"There is no swap {beyond[0]}: the search found {len(steps)}.")
    undone = [Move(s.move.into, s.move.out) for at, s in enumerate(steps) if at not in places]
    deck = changed(game, proposal.deck, undone)
    faults = [problem.message for problem in verdicts.judge(game, deck, proposal.banlist).problems]
    if deck.size != proposal.deck.size + sum(len(move.into) - len(move.out) for move in undone):
        faults.append("One takes out a card that another brings in.")
    known = copies([*_orphans(game, proposal.start), *_orphans(game, proposal.deck)])
    faults += (
        f"{card.name} would have nothing to grow from."
        for card in _orphans(game, deck)
        if card.version not in known
    )
    if faults:
        raise UserError(f"Those swaps need some of the others. {faults[0]}")
    return replace(proposal, decks=(deck,), description=tuning_description(proposal.start, deck))


def advised(workspace: Workspace, proposal: Proposal) -> set[int]:
    """The places of its steps, less each that measured as no gain and can be left out."""
    places = set(range(len(proposal.steps)))
    for place, step in reversed(list(enumerate(proposal.steps))):
        if not step.forced and step.gain.judged.mean <= 0:
            with suppress(UserError):
                only(workspace, proposal, places - {place})
                places.remove(place)
    return places


def check_names(workspace: Workspace, names: Sequence[str], *, replace_deck: bool) -> None:
    """Raise now what saving under these names would raise, before any time is spent."""
    with suppress(Cancelled), workspace.database.write():
        for name in names:
            decks.new(workspace, name, replace=replace_deck)
        raise Cancelled  # Which rolls the rehearsal back.


def accept(workspace: Workspace, proposal: Proposal) -> Deck:
    """Change the deck that the search began with, as one revision that can be undone."""
    start = proposal.start

    def change(now: Deck) -> Deck:
        changes = [change for change in now.changes_to(start) if change.zone != MAYBE]
        if changes or now.unknown != start.unknown:
            raise UserError(
                f"{now.name} has changed since the search began. Save the result as a new deck."
            )
        swaps = start.changes_to(proposal.deck)
        swapped = now.plus(Entry(c.printing, c.after - c.before, c.zone) for c in swaps)
        return replace(swapped, unknown=proposal.deck.unknown)

    return decks.edit(workspace, start.key, change, proposal.description)


def save(
    workspace: Workspace, proposal: Proposal, names: Sequence[str], *, replace_deck: bool = False
) -> list[Deck]:
    """Each deck under its name: all of them, or none."""
    with workspace.database.write():
        return [
            decks.save_new(
                workspace, replace(deck, name=name), proposal.description, replace=replace_deck
            )
            for deck, name in zip(proposal.decks, names, strict=True)
        ]


def _orphans(game: Game, deck: Deck) -> list[Printing]:
    stages = {card: stage for card in deck.copies() if (stage := game.growth_line(card))}
    return [
        card
        for card, (line, level) in stages.items()
        if level > 1 and (line, level - 1) not in stages.values()
    ]
