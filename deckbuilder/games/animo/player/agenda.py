"""What the cards in sight would score this turn and the next, if nothing more were drawn.

This turn's best plan is taken first, and the next turn has what it leaves.
"""

from typing import final

from mypy_extensions import i64

from deckbuilder.games.animo.engine.pieces import Card
from deckbuilder.games.animo.engine.script import Zone
from deckbuilder.games.animo.engine.seat import POOL_SIZE
from deckbuilder.games.animo.engine.state import Phase
from deckbuilder.games.animo.player.budget import Budget, bit_for
from deckbuilder.games.animo.player.outlook import Outlook
from deckbuilder.games.animo.player.sketch import Sketch
from deckbuilder.games.animo.player.supply import Supply


@final
class Agenda:
    """Each trial leaves its plans in the budgets of `now` and `later`."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self.now = Sketch(outlook, False)
        self.later = Sketch(outlook, True)
        self.room: i64 = 0
        """The spaces that this turn's plan has no use for."""
        self.gone: i64 = 0
        self.powers: i64 = 0
        self.lanes: i64 = 0
        """With the one above: the powers in the hand."""

    def survey(self, closing: bool) -> None:
        """A seat that is closing its setup will play no more cards this turn."""
        outlook, now = self.outlook, self.now
        game = outlook.game
        acting = game.current is outlook.seat or game.phase is Phase.BETWEEN_TURNS
        playing = acting and not closing and game.phase is not Phase.SCORING
        now.draw(playing, True)
        now.budget.most = outlook.budget.most if acting else 0
        self.later.draw(True, not playing or not outlook.room)
        self.gone = 0
        self.powers, self.lanes = outlook.powers_in(outlook.hand_counts), outlook.hand_lanes
        self._settle()

    def discard(self, card: Card) -> None:
        """Do without a card of the hand from now on."""
        self.gone |= bit_for(card)
        if card.spec.is_power:
            self.powers -= 1
            self.lanes -= self.outlook.note(card).lanes
        if card.spec.is_power or self.later.cards & bit_for(card):
            self._settle()

    def _settle(self) -> None:
        self._plan(None, None, self.gone, 0)
        self.now.settle()
        self.later.settle()
        self.room = self.now.budget.room_left

    def try_exchange(self, new: Card | None, old: Card | None, into_pool: bool = False) -> bool:
        """Try gaining a card, losing one, or both. False if that could change nothing.

        A new power takes a power play, unless it goes straight into the pool.
        """
        gone, freed = self.gone, 0
        lost = old if old is not None and old.spec.is_power else None
        if old is not None and lost is None:
            gone |= bit_for(old)
            freed = old.spec.spaces if old.zone is Zone.GROUP else 0
        if new is not None and new.spec.is_power:
            self._plan(new, lost, gone, freed, into_pool)
            return True
        if new is not None and new.spec.level:
            self.now.admit(new)
            self.later.admit(new)
        elif lost is None and not freed and not gone & (self.now.cards | self.later.cards):
            return False
        self._plan(None, lost, gone, freed)
        self.now.forget()
        self.later.forget()
        return True

    def try_following(self, plan: Budget) -> None:
        """Try the next turn after another plan for this one."""
        self._stock(self.later, None, None, False, plan)
        self._plan_later(plan, self.gone, plan.activations + self.outlook.room)

    def _plan(
        self, new: Card | None, old: Card | None, gone: i64, freed: i64, into_pool: bool = False
    ) -> None:
        """The cards are powers."""
        plan = self.now.budget
        self._stock(self.now, new, old, into_pool, None)
        plan.room, plan.gone = self.outlook.room + freed, gone
        plan.plan()
        self._stock(self.later, new, old, into_pool, plan)
        self._plan_later(plan, gone, plan.activations + plan.room_left)

    def _plan_later(self, earlier: Budget, gone: i64, room: i64) -> None:
        plan = self.later.budget
        plan.room, plan.gone = room, gone | earlier.cards
        plan.plan()

    def _stock(
        self,
        sketch: Sketch,
        new: Card | None,
        old: Card | None,
        into_pool: bool,
        earlier: Budget | None,
    ) -> None:
        """The powers of a turn: those at hand, and as many of the hand as it can have played."""
        outlook, supply = self.outlook, sketch.budget.supply
        powers, lanes, pool = self.powers, self.lanes, len(outlook.seat.pool)
        plays = max(outlook.power_plays, 0) if self.now.playing else 0
        if earlier is None:
            supply.become(outlook.budget.supply)
        else:
            self._renew(supply, earlier)
            plays += 1
        if old is not None and old.zone is Zone.POOL:
            uses = outlook.uses_of(old) if earlier is None else old.spec.uses
            supply.add(outlook.note(old), -uses, True)
            pool -= 1
        elif old is not None and old.zone is Zone.HAND:
            powers, lanes = powers - 1, lanes - outlook.note(old).lanes
        if new is not None and (plays or into_pool):
            supply.add(outlook.note(new), new.spec.uses, True)
            pool += 1
            plays -= 0 if into_pool else 1
            if new.zone is Zone.HAND:
                powers, lanes = powers - 1, lanes - outlook.note(new).lanes
        if earlier is not None:
            supply.burn(earlier.burns, earlier.typed_burns)
            pool -= earlier.burns
        supply.expect(min(powers, plays), lanes, POOL_SIZE - pool)

    def _renew(self, supply: Supply, earlier: Budget) -> None:
        outlook = self.outlook
        supply.become(outlook.lasting)
        for animo in outlook.seat.group:
            top = animo.top
            if top.spec.uses and not earlier.cards & bit_for(top):
                supply.add(outlook.note(top), top.spec.uses, False)
