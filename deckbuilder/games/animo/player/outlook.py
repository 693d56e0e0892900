"""A seat's position as its player sees it, and what one change would do to this turn's points."""

from typing import Final, final

from mypy_extensions import i64

from deckbuilder.games.animo.engine import (
    bars,
    costs,
    queries,
    scoring,
    sinnies,
    topics,
    triggers,
)
from deckbuilder.games.animo.engine.move import NO_ABILITIES
from deckbuilder.games.animo.engine.pieces import NOBODY, Ability, Animo, Card
from deckbuilder.games.animo.engine.script import Op, Scope, Step, Zone
from deckbuilder.games.animo.engine.seat import Seat
from deckbuilder.games.animo.engine.specs import Cost, Kind
from deckbuilder.games.animo.engine.state import Game
from deckbuilder.games.animo.player.budget import Budget, Item
from deckbuilder.games.animo.player.notes import FIELD, DeckNotes, Note
from deckbuilder.games.animo.player.supply import Supply

_COUNT: Final = (1 << FIELD) - 1


@final
class Outlook:
    """Sets of names are as in `Note`."""

    def __init__(self, game: Game) -> None:
        decks = [DeckNotes(seat) for seat in game.seats]
        self.decks = decks
        self.notes = [note for deck in decks for note in deck.notes]
        self.game = game
        self.seat = game.seats[0]
        self.budget = Budget(game.seats[0].cards[0].spec)
        self.lasting = Supply()
        """The pool and the Truth Seeker, as they will be next turn."""
        self.hand_lanes: i64 = 0
        self.hand: i64 = 0
        self.hand_twice: i64 = 0
        self.group: i64 = 0
        self.group_twice: i64 = 0
        self.settled: i64 = 0
        """The names in the small group that can grow for free."""
        self.types_near: i64 = 0
        self.types_in_group: i64 = 0
        self.types_wanted: i64 = 0
        """With the two above, as bits: of the Animo in the group or hand, and their fellowships."""
        self.group_needs: i64 = 0
        self.hand_needs: i64 = 0
        self.hand_counts: i64 = 0
        self.stages_in_hand: i64 = 0
        self.stories_in_hand: i64 = 0
        self.hand_cost: i64 = 0
        self.hand_points: i64 = 0
        """With the one above: of its first levels."""
        self.growth_in_hand: i64 = 0
        """The points that it could add to the small group by growth."""
        self.group_points: i64 = 0
        self.room: i64 = 0
        self.power_plays: i64 = 0
        self.blunting: i64 = 0
        self.resistance: i64 = 0
        """What is left of it, after the Animo that are battling."""
        self.to_win: i64 = 0
        self.points: i64 = 0
        self.chosen: i64 = 0
        self.spare: i64 = 0
        self.typed: i64 = 0
        """With the three above: the best plan as things stand."""

    def note(self, card: Card) -> Note:
        return self.notes[card.version.number]

    def survey(self, game: Game, seat: Seat) -> None:
        self.game, self.seat = game, seat
        self.room = max(queries.room(game, seat), 0)
        self.power_plays = bars.power_plays_left(game, seat)
        self.resistance = self.blunting = 0
        self.to_win = seat.target - seat.score
        if seat.sinnies:
            self._survey_sinnies()
        self._survey_powers()
        self._survey_hand()
        self._survey_group()
        budget = self.budget
        self.points = budget.plan()
        self.chosen, self.spare, self.typed = budget.chosen, budget.spare, budget.typed

    def _survey_sinnies(self) -> None:
        game, seat = self.game, self.seat
        self.resistance = sinnies.resistance(game, seat) - scoring.battling_points(game, seat)
        self.blunting = queries.number(game, seat, topics.BLUNTING, 0)
        wins = seat.overcome + sinnies.credit(game, seat) >= sinnies.needed_to_win(game, seat)
        self.to_win = self.resistance + (0 if wins else self.to_win)

    def _survey_powers(self) -> None:
        seat = self.seat
        self.budget.supply.clear()
        self.lasting.clear()
        for power in seat.pool:
            self._add_power(power, True)
        if seat.seeker is not None:
            self._add_power(seat.seeker, False)

    def _add_power(self, power: Card, in_pool: bool) -> None:
        note = self.note(power)
        self.lasting.add(note, power.spec.uses, in_pool)
        self.budget.supply.add(note, self.uses_of(power), in_pool)

    def uses_of(self, power: Card) -> i64:
        """Those that the budget counts on."""
        if power.uses and (self.seat.topics & topics.POWER_BARS or power.zone is Zone.GROUP):
            return power.uses if costs.pays(self.game, self.seat, power, True) else 0
        return power.uses

    def _survey_hand(self) -> None:
        self.hand = self.hand_twice = self.hand_counts = self.hand_lanes = self.hand_needs = 0
        self.types_near = self.types_wanted = self.stages_in_hand = self.stories_in_hand = 0
        self.hand_cost = self.hand_points = self.growth_in_hand = 0
        for card in self.seat.hand:
            note, spec = self.note(card), card.spec
            self.hand_twice |= self.hand & note.name
            self.hand |= note.name
            self.hand_counts += note.counts
            if spec.is_power:
                self.hand_lanes += note.lanes
            elif spec.kind is Kind.STORY:
                self.stories_in_hand += 1
            elif spec.kind is Kind.VIRTUOUS:
                self.hand_needs |= spec.cost.typed
                if spec.level > 1:
                    self.stages_in_hand += 1
                elif note.viable:
                    self.hand_cost += spec.cost.size
                    self.hand_points += spec.points
                self._note_types(card)

    def _note_types(self, card: Card) -> None:
        self.types_near |= 1 << card.spec.type
        if card.spec.fellowship >= 0:
            self.types_wanted |= 1 << card.spec.fellowship

    def _survey_group(self) -> None:
        game, seat, budget = self.game, self.seat, self.budget
        budget.size = budget.done = 0
        budget.most = bars.activations_left(game, seat)
        self.group = self.group_twice = self.settled = self.types_in_group = 0
        self.group_needs = self.group_points = 0
        for animo in seat.field:
            if not budget.is_full():
                self._appraised(budget.append_done(animo.top, self.note(animo.top), 0), animo)
        for animo in seat.group:
            top = animo.top
            note, spec = self.note(top), top.spec
            self.group_twice |= self.group & note.name
            self.group |= note.name
            self.settled |= 0 if animo.entered == game.turn else note.name
            self.types_in_group |= 1 << spec.type
            self._note_types(top)
            self.group_needs += spec.cost.typed
            self.group_points += spec.points
            self.growth_in_hand += note.growth_gain if self.hand & note.higher else 0
            if top.uses:
                budget.supply.add(note, self.uses_of(top), False)
            if bars.may_activate(game, seat, animo) and not budget.is_full():
                self._consider(budget.append(), animo, note)

    def _consider(self, item: Item, animo: Animo, note: Note) -> None:
        game, seat, top = self.game, self.seat, animo.top
        item.become(top, note, costs.cost_of(game, seat, animo, self.free_offers(animo)), 0)
        scoring.appraise(game, seat, animo)
        self._appraised(item, animo)
        if note.scores_by_text and self.text_works(animo):
            for ability in top.abilities:
                if ability.trigger is triggers.ACTIVATED:
                    self._count_points(item, animo, ability.rule.steps)

    def _appraised(self, item: Item, animo: Animo) -> None:
        item.points = max(animo.points + animo.bonus + self.seat.turn.rally - self.blunting, 0)
        item.fellowship = max(item.spec.fellowship_points - animo.points, 0)
        if not animo.fellowship:
            item.fellowship = 0
        elif animo.partners is not None:
            item.partners = animo.partners.cards

    def text_works(self, animo: Animo) -> bool:
        """Whether its own rules would run if it were activated."""
        top = animo.top
        if animo.text_token != NOBODY or top.spec.unique in self.seat.turn.names:
            return False
        return not top.spec.is_action or not bars.barred(
            self.game, self.seat, topics.ACTIONS, top, animo
        )

    def _count_points(self, item: Item, animo: Animo, steps: list[Step]) -> None:
        game, seat = self.game, self.seat
        for step in steps:
            amount = queries.measure(game, seat, step.amount, animo.top, animo)
            if step.op is Op.SCORE:
                item.points += amount
            elif step.op is Op.BECOME:
                item.points += amount - animo.points
            elif step.op is Op.RALLY:
                item.rally += amount
                item.points += 0 if step.scope is Scope.OTHERS else amount
            elif step.op is Op.IF:
                holds = queries.hold(game, seat, step.conditions, animo.top, animo)
                self._count_points(item, animo, step.branches[0 if holds else 1])

    def free_offers(self, animo: Animo) -> list[Ability]:
        """The changes to its cost that help, and that spend no power."""
        game, seat = self.game, self.seat
        if not seat.triggers & triggers.PAYING.bit:
            return NO_ABILITIES
        taken: list[Ability] = []
        for offer in costs.offers(game, seat, animo):
            if not offer.rule.costs and self.helps(animo, taken, offer):
                taken.append(offer)
        return taken

    def helps(self, animo: Animo, taken: list[Ability], offer: Ability) -> bool:
        before = costs.cost_of(self.game, self.seat, animo, taken)
        after = costs.cost_of(self.game, self.seat, animo, [*taken, offer])
        return after is not before and after.size + after.burns <= before.size + before.burns

    # Counts over a pile.

    def powers_in(self, counts: i64) -> i64:
        return counts & _COUNT

    def first_levels_in(self, counts: i64) -> i64:
        return counts >> FIELD & _COUNT

    def dead_in(self, counts: i64) -> i64:
        return counts >> 2 * FIELD & _COUNT

    def worth_in(self, counts: i64) -> i64:
        return counts >> 3 * FIELD

    def in_deck(self, places: list[int]) -> i64:
        total: i64 = 0
        for place in places:
            total += self.seat.versions[place].in_deck
        return total

    # Trials. Each gives the turn's points after a change, and leaves its plan in the budget.

    def with_power(self, new: Card | None, old: Card | None, required: i64 = 0) -> i64:
        supply = self.budget.supply
        lanes, uses = supply.flexible_lanes, 0 if old is None else self.uses_of(old)
        if new is not None:
            supply.add(self.note(new), new.spec.uses, True)
        if old is not None:
            supply.add(self.note(old), -uses, old.zone is Zone.POOL)
        points = self.budget.plan(required)
        if new is not None:
            supply.add(self.note(new), -new.spec.uses, True)
        if old is not None:
            supply.add(self.note(old), uses, old.zone is Zone.POOL)
        supply.flexible_lanes = lanes
        return points

    def with_animo(self, card: Card, old: Card | None, toll: Card | None) -> i64:
        """With a card in the small group, perhaps in place of one, and perhaps for a power."""
        game, seat, budget, note = self.game, self.seat, self.budget, self.note(card)
        banned: i64 = 0 if old is None else budget.bit_of(old)
        barred = bars.barred(game, seat, topics.ACTIVATING, card) or note.starts_slowly
        if old is not None and old.animo is not None:
            barred = barred or bars.is_resting(game, seat, old.animo)
        points = 0 if note.per_power else max(card.spec.points - self.blunting, 0)
        budget.append().become(card, note, self._cost_on_arrival(card), points)
        banned |= 1 << budget.size - 1 if barred else 0
        uses = card.spec.uses
        lanes = budget.supply.flexible_lanes
        if uses:
            budget.items[budget.size - 1].size += uses
            budget.supply.add(note, uses, False)
        if toll is not None:
            budget.supply.add(self.note(toll), -1, toll.zone is Zone.POOL and toll.uses == 1)
        points = budget.plan(0, banned)
        if toll is not None:
            budget.supply.add(self.note(toll), 1, toll.zone is Zone.POOL and toll.uses == 1)
        if uses:
            budget.supply.add(note, -uses, False)
        budget.supply.flexible_lanes = lanes
        budget.size -= 1
        return points

    def with_card(self, card: Card) -> i64:
        """With a card from the hand played in the plainest way, if there is one."""
        spec = card.spec
        if spec.is_power and self.power_plays > 0:
            return self.with_power(card, None)
        if spec.kind is Kind.VIRTUOUS and spec.level == 1 and self.room:
            return self.with_animo(card, None, None)
        if self.settled & self.note(card).lower:
            for animo in self.seat.group:
                if animo.top.spec.grows_into(spec):
                    return self.with_animo(card, animo.top, None)
        self.budget.spare = self.spare
        return self.points

    def _cost_on_arrival(self, card: Card) -> Cost:
        game, seat, cost = self.game, self.seat, card.spec.cost
        if seat.topics & topics.COSTS:
            for ability in seat.standing:
                wide = ability.trait.scope is not Scope.HOST and ability.trigger is triggers.ALWAYS
                if (
                    wide
                    and ability.topic.bit & topics.COSTS
                    and queries.in_force(game, seat, ability)
                ):
                    cost = costs.changed(cost, ability.trait, queries.size_of(game, seat, ability))
        return self._cost_under(card, cost, None) if card.spec.stands else cost

    def _cost_under(self, card: Card, cost: Cost, host: Animo | None) -> Cost:
        """A cost after the traits that a card would bring to its own host."""
        game, seat = self.game, self.seat
        for ability in card.standing:
            trait, rule = ability.trait, ability.rule
            if trait.topic.bit & topics.COSTS and trait.scope is not Scope.OTHERS:
                if queries.hold(game, seat, rule.conditions, card, host):
                    amount = queries.measure(game, seat, trait.amount, card, host)
                    cost = costs.changed(cost, trait, amount)
        return cost

    def cost_with(self, equipment: Card, animo: Animo) -> Cost:
        cost = costs.cost_of(self.game, self.seat, animo, self.free_offers(animo))
        return self._cost_under(equipment, cost, animo)

    def gain_from(self, equipment: Card, animo: Animo) -> i64:
        game, seat = self.game, self.seat
        gain: i64 = 0
        for ability in equipment.standing:
            if ability.topic is topics.GAIN and ability.trait.scope is not Scope.OTHERS:
                if queries.hold(game, seat, ability.rule.conditions, equipment, animo):
                    gain += queries.measure(game, seat, ability.trait.amount, equipment, animo)
        return gain

    def with_change(
        self, top: Card, cost: Cost, gain: i64, required: bool = False, spent: Card | None = None
    ) -> i64:
        """With another cost and more points for an Animo, and perhaps without the Truth Seeker."""
        budget = self.budget
        for place in range(budget.done, budget.size):
            item = budget.items[place]
            if item.card is top:
                before = item.cost
                _reprice(item, cost, gain)
                points = self.with_power(None, spent, 1 << place if required else 0)
                _reprice(item, before, -gain)
                return points
        return budget.plan()

    def without(self, top: Card) -> i64:
        return self.budget.plan(0, self.budget.bit_of(top))

    def is_planned(self, top: Card) -> bool:
        return self.budget.bit_of(top) & self.chosen != 0


def _reprice(item: Item, cost: Cost, gain: i64) -> None:
    item.size += cost.least - item.cost.least
    item.typed += cost.typed - item.cost.typed
    item.cost = cost
    item.points += gain
