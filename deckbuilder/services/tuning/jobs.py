"""From what a player asks for to the limits and the trials of a search."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from deckbuilder.analysis.tuning.limits import Limits
from deckbuilder.analysis.tuning.lineups import copies
from deckbuilder.analysis.tuning.trials import Control, Trials
from deckbuilder.analysis.workers import Workers
from deckbuilder.model.deck import MAYBE, Deck, Entry
from deckbuilder.model.errors import Note, UserError
from deckbuilder.model.printing import Printing
from deckbuilder.model.simulation import PlayOptions
from deckbuilder.model.text import counted, listed
from deckbuilder.model.tuning import SEEKER, Lineup, Move
from deckbuilder.model.views import Facts
from deckbuilder.services.decks import banlists
from deckbuilder.services.owned import ownership
from deckbuilder.services.play import simulations
from deckbuilder.services.tuning import budgets
from deckbuilder.services.workspace import Workspace

ALL = "all"
"""Unlocks every group."""


@dataclass(frozen=True, slots=True)
class Request:
    budget: int = budgets.SEARCH
    """The most games to play, with those that measure the result."""
    seed: int | None = None
    play: PlayOptions = field(default_factory=PlayOptions)
    owned: bool = False
    banlist: Path | None = None
    """In place of the installed one."""
    without: tuple[Printing, ...] = ()
    """The versions to keep out."""
    pins: tuple[Printing, ...] = ()
    """The versions whose copies neither come nor go."""
    unlock: frozenset[str] = frozenset()
    """The groups of cards that may go, although a goldfish cannot value them."""


class Job:
    """One deck, ready to be searched from."""

    def __init__(self, workspace: Workspace, deck: Deck, request: Request) -> None:
        self.workspace, self.deck, self.request = workspace, deck, request
        self.game = workspace.game
        self.tuner = self.game.tuner()
        self.seed = simulations.chosen_seed(request.seed)
        self.notes: list[str] = []
        self._catalogue = workspace.stocked_catalogue()
        self._available = ownership.available_to(workspace, deck)
        self._banlist = banlists.in_force(workspace, request.banlist)
        # The deck's own printings go first, so that more copies match those it has.
        cards = [*(p for p in deck.copies() if not p.retired), *self._catalogue.printings]
        self.available = self.by_version(self._available.items())
        held = copies(deck.copies())
        if request.owned:
            cards = [p for p in cards if self.available[p.version]]
        self.limits = Limits(self.game, cards, self._banlist)
        for card in self.limits.cards if request.owned else ():
            most = max(self.available[card.version], held[card.version])
            self.limits.cap(card.version, most, f"You have no more {card.name}")
        for card in request.without:
            self.limits.cap(card.version, 0, f"You asked to leave out {card.name}")
        if request.owned and not self.available:
            self.notes.append("Your collection has no free cards, so none could come in.")
        self._unknown = sum(line.zone != MAYBE for line in deck.unknown)
        if self._unknown:
            self.notes.append(
                f"{deck.name} has {counted(self._unknown, 'line')} naming no card, and is played "
                "without."
            )

    def by_version(self, counts: Iterable[tuple[int, int]]) -> Counter[str]:
        """From copies by printing key."""
        versions: Counter[str] = Counter()
        for key, count in counts:
            versions[self._catalogue.by_key[key].version] += count
        return versions

    def lineup(self) -> tuple[Lineup, Lineup]:
        """The deck's cards with one Truth Seeker, and the spare ones."""
        cards = self.deck.copies()
        seekers = [card for card in cards if self.tuner.group(card) == SEEKER]
        rest = [card for card in cards if self.tuner.group(card) != SEEKER]
        pinned = copies(self.request.pins)
        seekers.sort(key=lambda card: (card.version not in pinned, not self.limits.allowed(card)))
        if (chosen := self.request.play.seeker) is not None:
            if self.tuner.group(chosen) != SEEKER:
                raise UserError(f"{chosen.name} is not a {self.tuner.seeker_title}.")
            seekers.sort(key=lambda card: card.name != chosen.name)
            if not seekers or seekers[0].name != chosen.name:
                seekers.insert(0, chosen)
        return (*seekers[:1], *rest), tuple(seekers[1:])

    def own_lineup(self) -> tuple[Lineup, Lineup]:
        """As `lineup`, where the Truth Seeker must be one of the deck's."""
        chosen = self.request.play.seeker
        lineup, spares = self.lineup()
        if chosen is not None and all(card.name != chosen.name for card in self.deck.copies()):
            raise UserError(f"{self.deck.name} has no {chosen.name}. Add it first.")
        if all(self.tuner.group(card) == SEEKER for card in lineup):
            raise UserError(f"{self.deck.name} has no cards to draw.", "build-deck")
        return lineup, spares

    def note_spares(self, lineup: Lineup, spares: Lineup, done: str) -> None:
        if spares:
            self.notes.append(
                Note(
                    f"{done} the spare {self.tuner.seeker_title}, "
                    f"{listed(c.name for c in spares)}, and kept {lineup[0].name}.",
                    "another-seeker",
                )
            )

    def protect(self, lineup: Lineup) -> dict[str, list[Printing]]:
        """Keep the pinned cards, and those that a goldfish cannot value: these, by group."""
        tuner, request, held = self.tuner, self.request, copies(lineup)
        if unknown := request.unlock - {*tuner.unvalued, ALL}:
            choices = listed([*tuner.unvalued, ALL], "or")
            raise UserError(f'There is no group "{min(unknown)}" to unlock. Choose {choices}.')
        pinned = copies(request.pins)
        for card in request.pins:
            if not any(held[pin.version] for pin in request.pins if pin.name == card.name):
                raise UserError(f"{self.deck.name} plays no {card.name} [{card.id}] to pin.")
            self.limits.cap(card.version, held[card.version], f"{card.name} is pinned")
        self.limits.keep(card for card in lineup if card.version in pinned)
        groups = {
            group: cards
            for group in tuner.unvalued
            if request.unlock.isdisjoint((group, ALL))
            and (cards := [card for card in lineup if tuner.group(card) == group])
        }
        self.limits.keep(card for cards in groups.values() for card in cards)
        if groups:
            self.notes.append(
                Note(
                    f"Kept {listed(tuner.unvalued[group] for group in groups)}, which a goldfish "
                    "cannot value.",
                    "unlock",
                )
            )
        return groups

    def note_unavailable(self, cards: Sequence[Printing]) -> None:
        if self.request.owned and (short := (copies(cards) - self.available).total()):
            self.notes.append(
                f"Your collection has no free copy of {counted(short, 'card')} that "
                f"{self.deck.name} already had. They are taken to be the deck's own."
            )

    def trials(self, lineup: Lineup, workers: Workers, control: Control) -> Trials:
        if not budgets.SMALLEST <= self.request.budget <= budgets.LARGEST:
            raise UserError(f"The budget is {budgets.SMALLEST} to {budgets.LARGEST:,} games.")
        options = replace(self.request.play, seeker=None)
        sample = replace(self.deck, entries=tuple(self.entries(lineup)))
        setup = self.game.simulator().prepare(sample, options)
        return Trials(self.game, setup.plan, self.seed, self.request.budget, workers, control)

    def entries(self, cards: Iterable[Printing], count: int = 1) -> list[Entry]:
        return [Entry(card, count, self.game.zone_for(card)) for card in cards]

    def cleared(self, spares: Lineup) -> Deck:
        """The deck without what no legal deck can have: spare Truth Seekers and unknown lines."""
        if self._unknown:
            self.notes.append("In the result, the lines that name no card are in the maybeboard.")
        unknown = tuple(replace(line, zone=MAYBE) for line in self.deck.unknown)
        return self.changed(replace(self.deck, unknown=unknown), Move(out=spares))

    def changed(self, deck: Deck, move: Move) -> Deck:
        return deck.plus([*self.entries(move.out, -1), *self.entries(move.into)])

    def printings(self, deck: Deck, cards: Iterable[Printing]) -> tuple[Printing, ...]:
        """For cards about to enter a deck, the printings that the player has to hand."""
        left = self._available - Counter(card.key for card in deck.copies())
        chosen = []
        for card in cards:
            others = self._catalogue.of_version(card.version)
            chosen.append(max((card, *others), key=lambda printing: left[printing.key] > 0))
            left[chosen[-1].key] -= 1
        return tuple(chosen)

    def facts(self, trials: Trials, games: int) -> Facts:
        """What any result was found under. `games` measured it."""
        banlist = f"ban list: {self._banlist.name}" if self._banlist else "no ban list"
        source = "your collection" if self.request.owned else "the whole catalogue"
        return (
            ("Rules", f"{self.deck.format}; {banlist}; cards from {source}"),
            ("Games", f"{trials.played:,} in all, seed {self.seed}"),
            ("Measured on", f"{counted(games, 'fresh game')} a deck"),
        )

    def data(self, trials: Trials, games: int) -> dict[str, object]:
        if trials.stopped:
            self.notes.append("Stopped early: this is the best so far, measured on fewer games.")
        return {
            "format": self.deck.format,
            "banlist": self._banlist and self._banlist.name,
            "seed": self.seed,
            "budget": self.request.budget,
            "games_played": trials.played,
            "games": games,
            "stopped": trials.stopped,
            "notes": self.notes,
        }
