"""Animo's goldfish, behind the protocol that batches use."""

from dataclasses import replace

from deckbuilder.games.animo.engine import moves
from deckbuilder.games.animo.engine.move import BEGIN_TURN
from deckbuilder.games.animo.engine.seat import HAND_SIZE
from deckbuilder.games.animo.engine.tally import GoldfishTally, clock
from deckbuilder.games.animo.narration import story
from deckbuilder.games.animo.plan import Plan, plan_of, shuffled_cards
from deckbuilder.games.animo.report import goldfish_report
from deckbuilder.games.animo.runs import POLICIES, Runs
from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import UserError
from deckbuilder.model.printing import Printing
from deckbuilder.model.simulation import PlayOptions, Setup, Totals
from deckbuilder.model.text import listed
from deckbuilder.model.views import Report


class AnimoSimulator:
    policies: tuple[str, ...] = POLICIES
    options = frozenset({"seeker", "second", "against"})

    def default_games(self, policy: str) -> int:
        return 20 if policy == "lookahead" else 10_000

    def prepare(self, deck: Deck, options: PlayOptions) -> Setup:
        if options.policy not in self.policies:
            choices = listed(self.policies, "or")
            raise UserError(f'There is no policy "{options.policy}". Choose {choices}.')
        if options.settings:
            raise UserError(f'Animo has no setting "{next(iter(options.settings))}".')
        plan, notes = plan_of(deck, options.seeker)
        plan = replace(plan, first=not options.second, policy=options.policy)
        if (against := options.against) is not None:
            plan = replace(plan, against=shuffled_cards(against), against_name=against.name)
            if all(card.kind != "sinnie" for card in against.copies()):
                notes.append(f"{against.name} has no Sinnies, so nothing confronts you.")
        return Setup(plan, tuple(notes))

    def play(self, plan: Plan, seed: int, games: range) -> Totals:
        return self.record(plan, seed, games)[1]

    def record(self, plan: Plan, seed: int, games: range) -> tuple[bytes, Totals]:
        """What `clocks` and `play` give, from one pass."""
        runs = Runs([plan], seed)
        tally = GoldfishTally(runs.game)
        clocks = bytearray()
        for number in games:
            runs.deal(number)
            clocks.append(tally.play())
        return bytes(clocks), tally.totals()

    def clocks(self, plan: Plan, seed: int, games: range) -> bytes:
        """Each game's winning turn, or 30 for one that was not won."""
        runs = Runs([plan], seed)
        return bytes(clock(runs.play(number)) for number in games)

    def report(self, plan: Plan, seed: int, games: int, totals: Totals) -> Report:
        return goldfish_report(plan, seed, games, totals)

    def log(self, plan: Plan, seed: int, game: int) -> list[str]:
        return story(Runs([plan], seed).events(game), [plan.name, "The opponent"], viewer=0)

    def hand(self, plan: Plan, seed: int) -> list[Printing]:
        if len(plan.cards) < HAND_SIZE:
            raise UserError(f"{plan.name} has too few cards to draw a hand of {HAND_SIZE}.")
        game = Runs([plan], seed).deal(0)
        while game.current.number:
            moves.play_turn(game)
        moves.make(game, BEGIN_TURN)
        return [plan.cards[slot] for slot in sorted(card.slot for card in game.seats[0].hand)]
