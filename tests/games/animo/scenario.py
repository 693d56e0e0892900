"""Set up a position, make moves in it, and look at what happened.

    table = Scenario(hand=["RLD-115"], deck=["Faith", "Hope", "Love", "Prayer"])
    table.play("RLD-115")
    assert table.hand == ["Hope", "Love", "Prayer"]

A card is a Printing, or the id or name of a real one. Zones read as sorted names, except `deck`
(top first) and `group` (in order). Every move takes `answers` to the questions that it will ask, of
any seat: a card, a Side, None to stop picking, True or False, or the index of a branch. A question
with only one answer is not asked. A missing, wrong or unused answer fails the test.
"""

from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import count
from typing import NamedTuple

from deckbuilder.games.animo.engine import costs, moves, sinnies, triggers, zones
from deckbuilder.games.animo.engine.chance import seeded
from deckbuilder.games.animo.engine.listing import legal_moves
from deckbuilder.games.animo.engine.move import BEGIN_TURN, END_TURN, Act, IllegalMove, Move
from deckbuilder.games.animo.engine.pieces import NOBODY
from deckbuilder.games.animo.engine.refusals import refusal
from deckbuilder.games.animo.engine.script import Zone
from deckbuilder.games.animo.engine.specs import DISCARD, SHUFFLE, Kind
from deckbuilder.games.animo.engine.state import Phase, Player
from deckbuilder.games.animo.narration import story
from deckbuilder.games.animo.plan import Plan, table_for
from deckbuilder.games.animo.rows import POINTS, read_cards
from deckbuilder.model.printing import Printing
from tests.real_data import animo_printings

_numbers = count(1)
_NAMES = ("Ann", "Ben", "Cy", "Di")


def made(name, kind="Virtuous", type="", points="", cost="", script="", **columns):
    """A card of the test's own. Further columns go by their names in the card file."""
    row = {"Name": name, "Set": "TEST", "Number": str(next(_numbers)), "CardType": kind}
    row |= {"PowerKind": type, POINTS: str(points), "ActivationCost": cost, "Effect": script}
    cards = read_cards([row | {column: str(value) for column, value in columns.items()}])
    assert not cards.faults, cards.faults
    return replace(cards.printings[0], origin="user")


FAITH, HOPE, LOVE = (made(name, "Power", name) for name in ("Faith", "Hope", "Love"))
SPIRIT = made("Holy Spirit", "Power", "Holy Spirit")
BLANK = made("Blank", "Hindrance")
"""A card that does nothing."""


def printing(card):
    if isinstance(card, Printing):
        return card
    real = animo_printings()
    return real.get(card) or next(each for each in real.values() if each.name == card)


def _names(cards):
    return [card.spec.name for card in cards]


def _stacks(items):
    return [item if isinstance(item, list) else [item] for item in items]


@dataclass
class Layout:
    """What lies on one side of the table.

    Each item of `group` is a card, or a list of an Animo's stages and then its Equipment; they
    entered on an earlier turn. Each of `facing` is a Sinnie, or a list of one and its Hindrances;
    the next seat sent them, after all else was in play, and their Instants are over. `deck` is top
    first, and has `blanks` more cards beneath.
    """

    hand: list = field(default_factory=list)
    deck: list = field(default_factory=list)
    discard: list = field(default_factory=list)
    pool: list = field(default_factory=list)
    group: list = field(default_factory=list)
    facing: list = field(default_factory=list)
    seeker: object = None
    blanks: int = 0
    score: int = 0
    overcome: int = 0

    def cards(self):
        in_play = [card for stack in _stacks(self.group) for card in stack]
        return [*self.deck, *[BLANK] * self.blanks, *self.hand, *self.discard, *self.pool, *in_play]

    def hostile(self):
        return [card for stack in _stacks(self.facing) for card in stack]


def rival(**layout):
    """A further seat, by default with enough blanks to draw."""
    return Layout(**{"blanks": 30, **layout})


class Asked(NamedTuple):
    chooser: "Side"
    options: list[str]


class _Answers(Player):
    def __init__(self, table):
        self.table = table
        self.left = []
        self.asked = []

    def choose(self, game, choice):
        options = _names(choice.cards) + [seat.roster.name for seat in choice.seats]
        options += [branch[0].text for branch in choice.branches]
        self.asked.append(Asked(self.table.sides[choice.chooser.number], options))
        question = f"{choice.purpose.name} among {options}"
        assert self.left, f"no answer for {question}"
        answer = self.left.pop(0)
        if choice.branches:
            assert isinstance(answer, int), f"{answer!r} does not answer {question}"
            return int(not answer) if isinstance(answer, bool) else answer
        if isinstance(answer, Side):
            return choice.seats.index(answer.seat)
        if answer is None and choice.optional:
            return len(options)
        found = [i for i, card in enumerate(choice.cards) if self.table.matches(card, answer)]
        assert found, f"{answer!r} does not answer {question}"
        return found[0]


class Side:
    """One seat's moves and cards. Each move raises IllegalMove if the rules forbid it."""

    def __init__(self, table, seat):
        self.table, self.game, self.seat = table, table.game, seat

    def play(self, card, *, on=None, pay=None, answers=()):
        """`on` is an Animo to grow or equip, a Sinnie to hinder, a power to swap, or a victim."""
        game, seat = self.game, self.seat
        card = self.card(card, seat.hand + seat.discard)
        kind = card.spec.kind
        if kind is Kind.SINNIE:
            victims = [on.seat] if on else game.rivals(seat)
            victim = victims[0].number if victims else NOBODY
            return self.make(Move(Act.CONFRONT, card, victim=victim), answers)
        faced = [sinnie.top for each in game.seats for sinnie in each.sinnies]
        other = on and self.card(on, self.tops + seat.pool + faced)
        acts = {Kind.STORY: Act.STORY, Kind.VIRTUOUS: Act.GROW if on else Act.PLACE}
        act = Act.POWER if card.spec.is_power else acts.get(kind, Act.ATTACH)
        payment = [self.card(pay, [c for c in self._powers if c.uses])] if pay else []
        return self.make(Move(act, card, other, payment), answers)

    def use(self, card, *, rule=0, answers=()):
        """Use the ability of a card in play or in hand: its `rule`th, if it has several."""
        options = []
        for each in self.cards(card, [c for c in self.seat.cards if c.zone is not Zone.DECK]):
            usable = [a for a in each.abilities if a.trigger.bit & triggers.USED]
            options.append(Move(Act.USE, each, abilities=[usable[rule]]))
        self.make(next((m for m in options if not refusal(self.game, m)), options[0]), answers)

    def activate(self, card, *, pay=None, using=None, answers=()):
        """`pay` names the powers in the order of `ways_to_pay`; `using` the cost's changers."""
        for move in self._activations(card):
            if (pay is None or self._pays(move, pay)) and self._uses(move, using):
                return self.make(move, answers)
        raise IllegalMove(f"{card} cannot be activated so; the ways are {self.ways_to_pay(card)}")

    def discard_card(self, card, *, answers=()):
        self.make(Move(Act.DISCARD, cards=[self.card(card, self.seat.hand)]), answers)

    def recite(self, card, *, rightly=True):
        self.make(Move(Act.RECITE if rightly else Act.MISRECITE, self.card(card, self.tops)))

    def end_turn(self, *, answers=()):
        self.make(END_TURN, answers)

    def begin_turn(self, *, answers=()):
        """Any turns that come first, in which only a sparring opponent acts, then the draw."""
        game = self.game
        with self.table.answering(answers):
            while game.current is not self.seat:
                moves.make(game, BEGIN_TURN)
                if game.current.roster.sparring:
                    self._spar()
                if game.phase is Phase.SETUP:
                    moves.make(game, END_TURN)
            moves.make(game, BEGIN_TURN)

    def next_turn(self, *, answers=()):
        """End the turn, whosever it is, and go on to this seat's next."""
        with self.table.answering(()):
            moves.make(self.game, END_TURN)
        self.begin_turn(answers=answers)

    def make(self, move, answers=()):
        assert self.game.current is self.seat, "it is another seat's turn"
        with self.table.answering(answers):
            moves.make(self.game, move)

    def _spar(self):
        tries = [Move(Act.CONFRONT, card, victim=0) for card in self.game.current.hand]
        for move in [move for move in tries if not refusal(self.game, move)][:1]:
            moves.make(self.game, move)

    def _activations(self, card):
        tops = self.cards(card, self.tops)
        return [m for m in legal_moves(self.game) if m.act is Act.ACTIVATE and m.card in tops]

    def _pays(self, move, pay):
        wanted, found = [printing(each).name for each in pay], _names(move.cards)
        cost = costs.cost_of(self.game, self.seat, move.card.animo, move.abilities)
        # The order matters only where it says which power is discarded or shuffled.
        if {DISCARD, SHUFFLE} & set(costs.fates(cost, move.cards)):
            return found == wanted
        return sorted(found) == sorted(wanted)

    def _uses(self, move, using):
        used = sorted(ability.card.spec.name for ability in move.abilities)
        return using is None or used == sorted(printing(each).name for each in using)

    # Looking.

    def cards(self, wanted, among):
        found = [card for card in among if self.table.matches(card, wanted)]
        if not found:
            raise IllegalMove(f"{wanted} is not there")
        return found

    def card(self, wanted, among):
        return self.cards(wanted, among)[0]

    def animo(self, card):
        return self.card(card, self.tops).animo

    def attached(self, card):
        return sorted(_names(self.animo(card).cards_in(Zone.ATTACHED)))

    def ways_to_pay(self, card):
        """Each legal payment as power names: typed symbols first, and x or - before plain."""
        return [_names(move.cards) for move in self._activations(card)]

    def can_activate(self, card):
        return bool(self._activations(card))

    def _gone(self, zone):
        return sorted(_names(card for card in self.seat.gone if card.zone is zone))

    @property
    def acts(self):
        """The kinds of move that are legal now."""
        return {move.act for move in legal_moves(self.game)}

    @property
    def story(self):
        """The log, as this seat is told it."""
        return "\n".join(story(self.game.log, _NAMES, self.seat.number))

    tops = property(lambda self: [animo.top for animo in self.seat.group])
    _powers = property(lambda self: [*self.seat.pool, *filter(None, [self.seat.seeker])])
    hand = property(lambda self: sorted(_names(self.seat.hand)))
    discard = property(lambda self: sorted(_names(self.seat.discard)))
    pool = property(lambda self: sorted(_names(self.seat.pool)))
    reserve = property(lambda self: sorted(_names(self.seat.reserve)))
    lasting = property(lambda self: sorted(_names(self.seat.lasting)))
    gone = property(lambda self: self._gone(Zone.EXILE))
    overcome_pile = property(lambda self: self._gone(Zone.OVERCOME))
    spent = property(lambda self: sorted(_names(c for c in self._powers if not c.uses)))
    deck = property(lambda self: _names(self.seat.pile.order[::-1]))
    group = property(lambda self: _names(self.tops))
    battling = property(lambda self: _names(animo.top for animo in self.seat.battling))
    facing = property(lambda self: _names(sinnie.top for sinnie in self.seat.sinnies))
    resistance = property(lambda self: sinnies.resistance(self.game, self.seat))
    score = property(lambda self: self.seat.score)
    overcome = property(lambda self: self.seat.overcome)
    won = property(lambda self: self.game.winner == self.seat.number)


class Scenario(Side):
    """The setup phase of a turn, with nothing yet used, and the first seat's side of it.

    Further keywords are that seat's Layout. `rivals` are those of one to three more seats, which
    the test moves through `sides`, and `current` is whose turn it is. With no rivals it is a
    goldfish, whose opponent holds the Sinnies in `opponent` and plays one a turn. With turn=0 the
    game has not begun, and `begin_turn` starts it.
    """

    def __init__(self, *, rivals=(), opponent=(), current=0, turn=2, first=True, target=77, **own):
        layouts = [Layout(**own), *rivals]
        sparring = not rivals and bool(opponent or layouts[0].facing)
        layouts += [Layout(hand=opponent)] if sparring else []
        plans = [
            Plan(
                tuple(map(printing, layout.cards() + layouts[number - 1].hostile())),
                layout.seeker and printing(layout.seeker),
                target,
                name=_NAMES[number],
            )
            for number, layout in enumerate(layouts)
        ]
        self._printings = [plan.printings for plan in plans]
        self.game = game = table_for(
            [replace(plans[0], against=plans[1].cards)] if sparring else plans
        )
        super().__init__(self, game.seats[0])
        self.sides = [self, *(Side(self, seat) for seat in game.seats[1:])]
        self._answers = _Answers(self)
        game.players = [self._answers] * len(layouts)
        game.deal(seeded(0), 0 if first else 1 if len(layouts) > 1 else NOBODY)
        for seat, layout in zip(game.seats, layouts, strict=True):
            _lay_out(game, seat, layout)
        for seat, layout in zip(game.seats, layouts, strict=True):
            _send_sinnies(game, seat, layout)
        game.pending.clear()
        game.log = []
        if turn:
            _set_clock(game, turn, game.seats[current])

    def matches(self, card, wanted):
        own = self._printings[card.owner][card.slot]
        return own == wanted if isinstance(wanted, Printing) else wanted in (own.id, own.name)

    @contextmanager
    def answering(self, answers):
        self._answers.left = list(answers)
        yield
        assert not self._answers.left, f"unused answers {self._answers.left}; asked {self.asked}"

    rival = property(lambda self: self.sides[1])
    asked = property(lambda self: self._answers.asked, doc="Each question so far.")


def _lay_out(game, seat, layout):
    seat.pile.order = seat.shuffled[::-1]
    cards = iter(seat.shuffled[len(layout.deck) + layout.blanks :])
    for zone in (Zone.HAND, Zone.DISCARD, Zone.POOL):
        for _ in getattr(layout, zone.value):
            zones.send(game, next(cards), zone)
    for stack in _stacks(layout.group):
        bottom, *rest = [_lifted(game, next(cards)) for _ in stack]
        zones.enter(game, seat, bottom)
        for card in rest:
            if card.spec.kind is Kind.EQUIPMENT:
                zones.attach(game, bottom.animo, card)
            else:
                zones.grow(game, seat, bottom.animo, card)
    seat.score, seat.overcome = layout.score, layout.overcome


def _send_sinnies(game, victim, layout):
    sender = game.seats[(victim.number + 1) % len(game.seats)]
    cards = iter(sender.shuffled[len(sender.shuffled) - len(layout.hostile()) :])
    for stack in _stacks(layout.facing):
        sinnie, *hindrances = [_lifted(game, next(cards)) for _ in stack]
        sinnies.confront(game, sender, sinnie, victim)
        for card in hindrances:
            zones.attach(game, sinnie.animo, card)
    sender.turn.confrontations = 0
    victim.imposed = []
    victim.refresh()


def _lifted(game, card):
    zones.lift(game, card)
    return card


def _set_clock(game, turn, current):
    """Make it that turn of the current seat."""
    order = game.in_order(game.seats[max(game.first, 0)])
    for place, seat in enumerate(order):
        seat.turns = turn if place <= order.index(current) else turn - 1
        seat.beat = 2 * seat.turns - (seat is current)
    game.turn = sum(seat.turns for seat in order)
    game.current, game.phase = current, Phase.SETUP
    current.seeker_awake = (game.turn, game.first) != (1, current.number)
    current.refresh()
