"""Animo's simulator, behind the protocol that batches use."""

from deckbuilder.games.animo.plan import TARGETS, Plan
from deckbuilder.games.animo.runs import Runs
from deckbuilder.games.animo.uncompiled import able_to_hold
from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import Note, UserError
from deckbuilder.model.printing import Printing
from deckbuilder.model.simulation import PlayOptions, Setup, Totals
from deckbuilder.model.text import listed
from deckbuilder.model.views import Report

LARGEST_DECK = 1000


class AnimoSimulator:
    policies: tuple[str, ...] = ("default", "lookahead")
    options = frozenset({"seeker", "second", "against"})

    def default_games(self, policy: str) -> int:
        return 50 if policy == "lookahead" else 10_000

    def prepare(self, deck: Deck, options: PlayOptions) -> Setup:
        if options.policy not in self.policies:
            choices = listed(self.policies, "or")
            raise UserError(f'There is no policy "{options.policy}". Choose {choices}.')
        if options.settings:
            raise UserError(f'Animo has no setting "{next(iter(options.settings))}".')
        seeker, notes = _seeker(deck, options.seeker)
        against = options.against
        plan = Plan(
            cards=_shuffled_cards(deck),
            seeker=seeker,
            target=TARGETS.get(deck.format, TARGETS["tournament"]),
            first=not options.second,
            policy=options.policy,
            against=None if against is None else _shuffled_cards(against),
            name=deck.name,
            against_name="" if against is None else against.name,
        )
        if against is not None and all(card.kind != "sinnie" for card in against.copies()):
            notes.append(f"{against.name} has no Sinnies, so nothing confronts you.")
        # A script's mistake is reported here, and not from a worker.
        _runs(plan)
        return Setup(plan, tuple(notes))

    def play(self, plan: Plan, seed: int, games: range) -> Totals:
        return self.record(plan, seed, games)[1]

    def record(self, plan: Plan, seed: int, games: range) -> tuple[bytes, Totals]:
        """What `clocks` and `play` give, from one pass."""
        return _runs(plan).record(seed, games)

    def clocks(self, plan: Plan, seed: int, games: range) -> bytes:
        """Each game's winning turn, or 30 for one that was not won."""
        return _runs(plan).clocks(seed, games)

    def report(self, plan: Plan, seed: int, games: int, totals: Totals) -> Report:
        return _runs(plan).report(seed, games, totals)

    def log(self, plan: Plan, seed: int, game: int) -> list[str]:
        return _runs(plan).log(seed, game)

    def hand(self, plan: Plan, seed: int) -> list[Printing]:
        return _runs(plan).hand(seed)


def _runs(plan: Plan) -> Runs:
    return able_to_hold(plan.most_cards, Runs)(plan)


def _shuffled_cards(deck: Deck) -> tuple[Printing, ...]:
    if deck.size > LARGEST_DECK:
        raise UserError(f"{deck.name} has {deck.size:,} cards; {LARGEST_DECK:,} can be played.")
    cards = tuple(card for card in deck.copies() if card.kind != "truth-seeker")
    if not cards:
        raise UserError(f"{deck.name} has no cards to draw.")
    return cards


def _seeker(deck: Deck, chosen: Printing | None) -> tuple[Printing | None, list[str]]:
    seekers = [entry.printing for entry in deck.counted if entry.printing.kind == "truth-seeker"]
    if chosen is not None:
        if chosen.kind != "truth-seeker":
            raise UserError(f"{chosen.name} is not a Truth Seeker.")
        if all(seeker.name != chosen.name for seeker in seekers):
            return chosen, [f"{chosen.name} is not in {deck.name}, but is played as asked."]
        return chosen, []
    if not seekers:
        return None, [f"{deck.name} has no Truth Seeker, and is played without one."]
    if len(seekers) > 1:
        others = listed([seeker.name for seeker in seekers[1:]], "or")
        return seekers[0], [
            Note(
                f"{deck.name} has {len(seekers)} Truth Seekers. The first, {seekers[0].name}, is "
                "played.",
                "choose-seeker",
                subject=others,
            )
        ]
    return seekers[0], []
