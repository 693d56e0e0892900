"""What some steps would bring as things stand, counted without carrying them out."""

from typing import final

from mypy_extensions import i64

from deckbuilder.games.animo.engine import changes, queries, topics, triggers
from deckbuilder.games.animo.engine.pieces import Animo, Card
from deckbuilder.games.animo.engine.script import Measure, Op, Rule, Step, Who, Zone
from deckbuilder.games.animo.engine.seat import POOL_SIZE
from deckbuilder.games.animo.engine.specs import Kind
from deckbuilder.games.animo.engine.triggers import Trigger
from deckbuilder.games.animo.player.judge import Judge
from deckbuilder.games.animo.player.outlook import Outlook
from deckbuilder.games.animo.player.sections import PROSPECTS


@final
class Prospects:
    def __init__(self, outlook: Outlook, card: Card) -> None:
        self.outlook = outlook
        self.card = card
        self.host: Animo | None = None
        self.looking: i64 = 0
        self.moved: i64 = 0
        self.drawn: i64 = 0
        self.fetched: i64 = 0
        self.stages: i64 = 0
        """The cards within reach that would grow an Animo of the small group."""
        self.powers: i64 = 0
        self.placed: i64 = 0
        self.grown: i64 = 0
        self.recycled: i64 = 0
        self.swapped: i64 = 0
        self.other: i64 = 0
        self.lost: i64 = 0
        self.lost_animo: i64 = 0
        self.lost_points: i64 = 0
        """From this turn's plan."""
        self.milled: i64 = 0

    def start(self, card: Card, host: Animo | None) -> None:
        self.card, self.host = card, host
        self.looking = self.moved = self.drawn = self.fetched = self.stages = self.powers = 0
        self.placed = self.grown = self.recycled = self.swapped = self.other = 0
        self.lost = self.lost_animo = self.lost_points = self.milled = 0

    def of_card(self, card: Card, host: Animo | None, moment: Trigger, or_else: Trigger) -> None:
        """Those of a card's rules for either of two moments."""
        self.start(card, host)
        if card.spec.triggers & (moment.bit | or_else.bit):
            for rule in card.spec.rules:
                if rule.trigger is moment or rule.trigger is or_else:
                    self.add_rule(rule)

    def of_playing(self, card: Card) -> None:
        self.of_card(card, None, triggers.PLAYED, triggers.PLAYED)

    def add_rule(self, rule: Rule) -> None:
        outlook = self.outlook
        if queries.hold(outlook.game, outlook.seat, rule.conditions, self.card, self.host):
            self.add(rule.costs)
            self.add(rule.steps)

    def any(self) -> bool:
        gains = self.drawn + self.fetched + self.powers + self.placed + self.grown
        return gains + self.looking + self.recycled + self.swapped + self.other > 0

    def describe(self, judge: Judge) -> None:
        judge.section(PROSPECTS)
        if not self.any():
            judge.flag(self.card.spec.triggers != 0)
            return
        judge.flag(False)
        judge.note(self.drawn)
        judge.note(self.fetched)
        judge.note(min(self.stages, 2))
        judge.note(self.powers)
        judge.note(self.placed)
        judge.note(self.grown)
        judge.note(self.recycled)
        judge.note(self.swapped)
        judge.note(self.looking)
        judge.note(self.other)
        judge.note(self.lost)
        judge.note(self.lost_animo)
        judge.note(self.lost_points >> 1)
        judge.note(self.milled)

    def add(self, steps: list[Step]) -> None:
        for step in steps:
            if step.who is Who.SUBJECT or step.who is Who.EVERYONE:
                self._add(step)

    def _add(self, step: Step) -> None:
        outlook, op = self.outlook, step.op
        game, seat = outlook.game, outlook.seat
        amount = queries.measure(game, seat, step.amount, self.card, self.host, self.moved)
        if op is Op.MOVE:
            self._move(step, amount)
        elif op is Op.DRAW:
            self.drawn += min(amount, seat.pile.size())
        elif op is Op.LOOK:
            self.looking = min(amount, seat.pile.size())
        elif op is Op.GROW:
            self.grown += min(amount, self._stages_in(step.source, None))
        elif op is Op.SKIP_STAGE:
            self.grown += min(outlook.stages_in_hand, 1)
        elif op is Op.SWAP:
            self._swap(step, amount)
        elif op is Op.IF:
            holds = queries.hold(game, seat, step.conditions, self.card, self.host, self.moved)
            self.add(step.branches[0 if holds else 1])
        elif op is Op.EITHER:
            self.other += 1
        elif op is Op.SPEND:
            self.lost_points += outlook.points - outlook.with_power(None, self.card)
        elif op is Op.END_TURN:
            self.lost_points += outlook.points
        elif op is Op.REST:
            host = self.host
            self.lost_points += 0 if host is None else outlook.points - outlook.without(host.top)
        elif op is Op.GIVE or op is Op.LOSE:
            self.lost_points += amount
        elif op is Op.STORE:
            self.other += 1
            self.lost_points += 0 if outlook.spare else outlook.points >> 1
        elif op is Op.IMPOSE:
            own = step.imposed[0].trait.topic is topics.SINNIE_TEXT
            self.other += int(
                seat.topics != 0 and len(seat.sinnies) > 0 if own else len(game.seats) > 1
            )
        elif op is Op.DISMISS or op is Op.BYPASS:
            self.other += len(seat.sinnies)
        elif op is Op.AFFLICT:
            self.other += int(not game.solo and changes.tokens_out(game, seat) < 3)
        elif op is not Op.SHUFFLE and op is not Op.ARRANGE and op is not Op.HOLD:
            self.other += 1

    def _move(self, step: Step, amount: i64) -> None:
        outlook, source, target = self.outlook, step.source, step.target
        seat, host = outlook.seat, self.host
        if source is Zone.THIS or source is Zone.HOST:
            source = self.card.zone if source is Zone.THIS else Zone.GROUP
            cards: i64 = 1
            if source is Zone.GROUP and host is not None:
                self.lost_points += outlook.points - outlook.without(host.top)
        else:
            cards = self._available(step, amount)
        if target is Zone.BENEATH and host is not None:
            cards = max(min(cards, amount - len(host.cards_in(Zone.BENEATH))), 0)
        self.moved = cards
        if source is Zone.HAND:
            self.lost += cards
        elif source is Zone.GROUP:
            self.lost_animo += cards
        if target is Zone.HAND:
            self.fetched += cards
            if cards and (source is Zone.DECK or source is Zone.DISCARD or source is Zone.RESERVE):
                self.stages += self._stages_in(source, step)
        elif target is Zone.POOL:
            fits = min(cards, POOL_SIZE - len(seat.pool))
            self.powers += fits
            self.swapped += cards - fits
        elif target is Zone.GROUP:
            self.placed += min(cards, outlook.room + (1 if self.card.spec.is_action else 0))
        elif source is Zone.DISCARD:
            self.recycled += cards
        elif source is Zone.TOP:
            self.milled += cards
        elif target is Zone.OPPONENT or target is Zone.SPOT:
            self.other += cards if len(outlook.game.seats) > 1 else 0
        elif target is not Zone.DISCARD and target is not Zone.DECK and target is not Zone.BOTTOM:
            self.other += cards

    def _available(self, step: Step, amount: i64) -> i64:
        game, seat, source = self.outlook.game, self.outlook.seat, step.source
        if source is Zone.TOP:
            return min(amount, seat.pile.size())
        if source is not Zone.LOOK:
            found = queries.count(game, seat, source, step.cards, self.card, self.host)
            if source is Zone.HAND and self.card.spec.kind is Kind.STORY:
                found -= int(self.card.zone is Zone.HAND and self.card.spec.fits(step.cards))
            return (found + 1) >> 1 if step.amount.measure is Measure.HALF else min(amount, found)
        found = queries.count(game, seat, Zone.DECK, step.cards, self.card, self.host)
        size = max(seat.pile.size(), 1)
        return min(amount, (found * self.looking + size - 1) // size)

    def _swap(self, step: Step, amount: i64) -> None:
        outlook, host = self.outlook, self.host
        found = queries.count(
            outlook.game, outlook.seat, step.target, step.partner, self.card, host
        )
        if step.source is not Zone.THIS and step.source is not Zone.HOST:
            found = min(found, self._available(step, amount))
        elif host is not None:
            self.lost_points += outlook.points - outlook.without(host.top)
        self.swapped += min(amount, found)

    def _stages_in(self, zone: Zone, step: Step | None) -> i64:
        """How many Animo of the small group have their next stage there, and not in the hand."""
        outlook = self.outlook
        seat = outlook.seat
        total: i64 = 0
        for animo in seat.group:
            note = outlook.note(animo.top)
            if animo is self.host and self.card.spec.is_action:
                continue
            if step is not None and outlook.hand & note.higher:
                continue
            for place in note.grows_into:
                version = seat.versions[place]
                if step is None or version.spec.fits(step.cards):
                    if [card for card in version.cards if card.zone is zone]:
                        total += 1
                        break
        return total
