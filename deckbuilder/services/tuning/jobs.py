"""From what a player asks for to the limits and the trials of a search."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from deckbuilder.analysis.tuning.limits import Limits
from deckbuilder.analysis.tuning.lineups import copies
from deckbuilder.analysis.tuning.measures import TOO_EASY, Measured
from deckbuilder.analysis.tuning.trials import Control, Trials
from deckbuilder.model.deck import MAYBE, Deck, Entry
from deckbuilder.model.errors import Note, UserError
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import counted, listed
from deckbuilder.model.tuning import SEEKER, Lineup, Move
from deckbuilder.model.views import Report, Table
from deckbuilder.services.decks import banlists
from deckbuilder.services.owned import ownership
from deckbuilder.services.play import simulations
from deckbuilder.services.tuning import budgets
from deckbuilder.services.tuning.figures import field_words
from deckbuilder.services.tuning.proposals import changed
from deckbuilder.services.tuning.requests import WINS, Opposition, Request, opposition
from deckbuilder.services.workspace import Workspace

ALL = "all"
"""Unlocks every group."""


class Job:
    """One deck, ready to be searched from."""

    def __init__(
        self, workspace: Workspace, deck: Deck, request: Request, facing: Opposition | None = None
    ) -> None:
        self.deck, self.request, self.game = deck, request, workspace.game
        tuner, self._catalogue = self.game.tuner(), workspace.stocked_catalogue()
        if not budgets.SMALLEST <= request.budget <= budgets.LARGEST:
            raise UserError(f"The budget is {budgets.SMALLEST} to {budgets.LARGEST:,} games.")
        self.opposition = facing or opposition(workspace, request, deck.format)
        self.tuner = tuner.opposed() if self.opposition.goal == WINS else tuner
        self.notes = list(self.opposition.notes)
        self.banlist = banlists.in_force(workspace, request.banlist)
        self._to_hand = ownership.available_to(workspace, deck, request.whose)
        self.available = self.by_version(self._to_hand)
        self.limits = self._limits()
        self.lineup, self.spares = self._lineup()
        """The deck's cards with one Truth Seeker, and the spare ones."""
        self._unknown = sum(line.zone != MAYBE for line in deck.unknown)
        if self._unknown:
            self.notes.append(
                f"{deck.name} has {counted(self._unknown, 'line')} naming no card, and is played "
                "without."
            )

    def by_version(self, counts: Mapping[int, int]) -> Counter[str]:
        """From copies by printing key."""
        versions: Counter[str] = Counter()
        for key, count in counts.items():
            versions[self._catalogue.by_key[key].version] += count
        return versions

    def _limits(self) -> Limits:
        request, held = self.request, self.deck.copies()
        # The deck's own printings go first, so that more copies match those it has.
        cards = [*(card for card in held if not card.retired), *self._catalogue.printings]
        limits = Limits(self.game, self.tuner, cards, self.banlist)
        if request.owned:
            stock = self.available | copies(held)
            limits = limits.within({version: stock[version] for version in self.available})
            if not self.available:
                self.notes.append("Your collection has no free cards, so none could come in.")
        for card in request.without:
            limits.cap(card.version, 0, f"You asked to leave out {card.name}")
        return limits

    def _lineup(self) -> tuple[Lineup, Lineup]:
        cards = self.deck.copies()
        seekers = [card for card in cards if self.tuner.group(card) == SEEKER]
        rest = [card for card in cards if self.tuner.group(card) != SEEKER]
        rest.sort(key=lambda card: (card.version, card.id))  # So the list's order changes nothing.
        pinned = copies(self.request.pins)
        seekers.sort(key=lambda card: (card.version not in pinned, not self.limits.allowed(card)))
        if (chosen := self.request.seeker) is not None:
            if self.tuner.group(chosen) != SEEKER:
                raise UserError(f"{chosen.name} is not a {self.tuner.seeker_title}.")
            seekers.sort(key=lambda card: card.name != chosen.name)
            if not seekers or seekers[0].name != chosen.name:
                aside = (e.printing for e in self.deck.entries if e.printing.name == chosen.name)
                seekers.insert(0, next(aside, self.printings((), [chosen])[0]))
            self.limits.keep(seekers[:1])
        return (*seekers[:1], *rest), tuple(seekers[1:])

    def require_own_cards(self) -> None:
        """There must be some to draw, and a chosen Truth Seeker must be listed in the deck."""
        deck, chosen = self.deck, self.request.seeker
        if chosen is not None and all(e.printing.name != chosen.name for e in deck.entries):
            raise UserError(f"{deck.name} has no {chosen.name}. Add it first.")
        if all(self.tuner.group(card) == SEEKER for card in self.lineup):
            raise UserError(f"{deck.name} has no cards to draw.", "build-deck")

    def note_spares(self, done: str) -> None:
        if self.spares:
            self.notes.append(
                Note(
                    f"{done} the spare {self.tuner.seeker_title}, "
                    f"{listed(c.name for c in self.spares)}, and kept {self.lineup[0].name}.",
                    "another-seeker",
                )
            )

    def protect(self) -> dict[str, list[Printing]]:
        """Keep the pinned cards, and those that the games cannot value: these, by group."""
        tuner, request, limits, lineup = self.tuner, self.request, self.limits, self.lineup
        if unknown := request.unlock - {*tuner.groups, ALL}:
            choices = listed([*tuner.groups, ALL], "or")
            raise UserError(f'There is no group "{min(unknown)}" to unlock. Choose {choices}.')
        pinned, held = copies(request.pins), copies(lineup)
        for card in request.pins:
            if not any(held[pin.version] for pin in request.pins if pin.name == card.name):
                raise UserError(f"{self.deck.name} plays no {card.name} [{card.id}] to pin.")
            limits.cap(card.version, held[card.version], f"{card.name} is pinned")
        limits.keep(card for card in lineup if card.version in pinned)
        limits.whole_lines = {stage[0] for card in lineup if (stage := limits.stage(card))}
        groups = {
            group: cards
            for group in tuner.unvalued
            if request.unlock.isdisjoint((group, ALL))
            and (cards := [card for card in lineup if tuner.group(card) == group])
        }
        limits.keep(card for cards in groups.values() for card in cards)
        if groups:
            titles = listed(tuner.unvalued[group] for group in groups)
            self.notes.append(Note(f"Kept {titles}, which {self.judge} cannot value.", "unlock"))
        return groups

    def note_weak_field(self, measured: Measured) -> None:
        if (measured.win_rate or 0) > TOO_EASY:
            self.notes.append(Note("This field is too weak to tell good decks apart.", "breed"))

    @property
    def judge(self) -> str:
        return "the simulator" if self.opposition.goal == WINS else "a goldfish"

    def trials(self, control: Control, sample: Lineup | None = None) -> Trials:
        """`sample` is any playable lineup, where the deck's own may not be."""
        deck = changed(
            self.game, replace(self.deck, entries=()), [Move(into=sample or self.lineup)]
        )
        plan = (
            self.game.simulator().prepare(deck, replace(self.opposition.options, seeker=None)).plan
        )
        seed = simulations.chosen_seed(self.request.seed)
        return Trials(self.game, plan, self.opposition.field, seed, self.request.budget, control)

    def cleared(self) -> Deck:
        """The deck with one Truth Seeker, and with its unknown lines in the maybeboard."""
        if self._unknown:
            self.notes.append("In the result, the lines that name no card are in the maybeboard.")
        deck = replace(self.deck, unknown=tuple(replace(u, zone=MAYBE) for u in self.deck.unknown))
        chosen = tuple(card for card in self.lineup[:1] if card not in deck.copies())
        deck = deck.plus(Entry(card, -1, MAYBE) for card in chosen)
        return changed(self.game, deck, [Move(self.spares, chosen)])

    def printings(self, held: Iterable[Printing], cards: Iterable[Printing]) -> Lineup:
        """For cards about to join others, the printings that the player has to hand."""
        left = self._to_hand - Counter(card.key for card in held)
        chosen = []
        for card in cards:
            others = self._catalogue.of_version(card.version)
            chosen.append(max((card, *others), key=lambda printing: left[printing.key] > 0))
            left[chosen[-1].key] -= 1
        return tuple(chosen)

    def report(
        self,
        trials: Trials,
        games: int,
        title: str,
        headline: str,
        tables: Sequence[Table],
        data: Mapping[str, Any],
    ) -> Report:
        """With what any result was found under. `games` measured each deck."""
        if trials.stopped:
            self.notes.append("Stopped early: this is the best so far, measured on fewer games.")
        banlist = f"ban list: {self.banlist.name}" if self.banlist else "no ban list"
        source = "the whole catalogue"
        if self.request.owned:
            whose = ownership.drawn_on(self.deck, self.request.whose)
            source = "your collection" if whose.owner is None else str(whose)
        field = self.opposition.field
        facts = (
            *([("Field", field_words(field))] if field else []),
            ("Rules", f"{self.deck.format}; {banlist}; cards from {source}"),
            ("Games", f"{trials.played:,} in all, seed {trials.seed}"),
            ("Measured on", f"{counted(games, 'fresh game')} a deck"),
        )
        data = {
            **data,
            "goal": self.opposition.goal,
            "format": self.deck.format,
            "banlist": self.banlist and self.banlist.name,
            "seed": trials.seed,
            "budget": self.request.budget,
            "games_played": trials.played,
            "games": games,
            "stopped": trials.stopped,
            "notes": self.notes,
        }
        return Report(title, headline, facts, tuple(self.notes), tables=tuple(tables), data=data)
