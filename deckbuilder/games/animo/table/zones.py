"""Each seat's side of the table, as one viewer sees it."""

from collections.abc import Iterable, Iterator, Mapping

from deckbuilder.games.animo.cards import LETTERS, TYPES
from deckbuilder.games.animo.engine import bars, costs, queries, scoring, sinnies, topics
from deckbuilder.games.animo.engine.copying import can_see
from deckbuilder.games.animo.engine.pieces import NOBODY, Animo, Card
from deckbuilder.games.animo.engine.script import ANY, Zone
from deckbuilder.games.animo.engine.seat import POOL_SIZE, Seat
from deckbuilder.games.animo.engine.specs import DISCARD, SPEND, Cost
from deckbuilder.games.animo.engine.state import Phase
from deckbuilder.games.animo.table.position import ONLOOKER, Position
from deckbuilder.model.playtest import PERSON, Gauge, TableCard, TableSeat, TableZone
from deckbuilder.model.text import listed

_FEW = 10
"""A deck with fewer cards may not last two more draws."""


def key_of(card: Card) -> int:
    return int(card.slot * ONLOOKER + card.owner)


def cost_words(cost: Cost) -> str:
    names = list(TYPES.values())
    return listed(
        ("any power" if symbol.type == ANY else names[symbol.type])
        + {SPEND: "", DISCARD: " to discard"}.get(symbol.payment, " to shuffle in")
        for symbol in cost.symbols
    )


def _letters(cost: Cost) -> str:
    """As costs are printed in lists."""
    return "".join(
        list(LETTERS.values())[symbol.type] + {SPEND: "", DISCARD: "x"}.get(symbol.payment, "-")
        for symbol in cost.symbols
    )


def seats(position: Position, viewer: int, refusals: Mapping[Card, str]) -> tuple[TableSeat, ...]:
    """In turn order, ending with the viewer's."""
    all_seats, after = position.game.seats, viewer % ONLOOKER + 1
    sides = (_Side(position, s, viewer, refusals) for s in all_seats[after:] + all_seats[:after])
    return tuple(side.seen() for side in sides)


def _joined(parts: Iterable[str]) -> str:
    return ", ".join(filter(None, parts))


class _Side:
    def __init__(
        self, position: Position, seat: Seat, viewer: int, refusals: Mapping[Card, str]
    ) -> None:
        self._position, self._game, self._seat = position, position.game, seat
        self._viewer, self._refusals = viewer, refusals
        self._own = viewer == seat.number
        self._playing = self._game.current is seat and self._game.phase is not Phase.OVER

    def seen(self) -> TableSeat:
        """Zones that few games use are left out while they are empty."""
        game, seat, solo = self._game, self._seat, self._game.solo
        gauges = [Gauge("Score", seat.score, seat.target)]
        gauges += [Gauge("Sinnies", seat.overcome, sinnies.needed_to_win(game, seat))] * (not solo)
        spaces = len(seat.group) + max(queries.room(game, seat), 0)
        powers = [*filter(None, [seat.seeker]), *seat.pool]
        resolving = [card for card in seat.cards if card.zone is Zone.RESOLVING]
        hand, gone = self._cards(seat.hand), self._cards(seat.gone)
        rows = (
            tuple(self._piles()),
            (
                TableZone("Facing", tuple(self._sinnies())),
                TableZone("Battling", tuple(map(self._battling, seat.battling)), minor=True),
                TableZone("Power", tuple(map(self._power, powers)), POOL_SIZE + 1, minor=True),
                TableZone("Removed", gone, pile=str(len(gone)) * bool(gone), minor=True),
                TableZone("Top of deck", (), pile=", ".join(self._known_top())),
            ),
            (
                TableZone("Group", tuple(map(self._in_group, seat.group)), places=spaces),
                TableZone("Equipment", tuple(self._attached(seat.group + seat.field))),
                TableZone("Activated", tuple(map(self._activated, seat.field))),
                TableZone("Story", self._cards(resolving + seat.lasting)),
            ),
            (
                TableZone("Hand", hand, 1, "drawn on your turn" * (not seat.turns), hand=True)
                if self._own
                else TableZone("Seen in hand", hand),
                TableZone("Set aside", self._cards(seat.reserve)),
                TableZone("Looking at", self._cards(self._looking())),
            ),
        )
        shown = [tuple(z for z in row if z.cards or z.places or z.pile) for row in rows]
        name = seat.roster.name
        if self._own and not solo:
            people = sum(each.player == PERSON for each in self._position.deal.seats)
            name = f"You: {name}" if people > 1 else "You"
        if seat.out:
            return TableSeat(f"{name} (out)", tuple(gauges), (shown[0],))
        return TableSeat(name, tuple(gauges), tuple(filter(None, shown)), self._playing)

    def _piles(self) -> Iterator[TableZone]:
        seat = self._seat
        if not self._own:
            yield TableZone("Hand", (), pile=str(len(seat.hand)))
        # Players know their own list, and so what is left of it.
        left = tuple(map(self._printed, self._sorted(seat.pile.order))) if self._own else ()
        size = seat.pile.size()
        short = self._own and self._playing and size < _FEW
        yield TableZone("Deck", left, pile=f"{size}" + ", running out" * short)
        yield TableZone("Discard", self._cards(seat.discard), pile=str(len(seat.discard)))

    def _known_top(self) -> list[str]:
        top: list[str] = []
        while card := self._seat.pile.known_at(len(top), self._viewer):
            top.append(card.spec.name)
        return top

    def _looking(self) -> list[Card]:
        effect = self._position.choice and self._position.choice.effect
        looking = effect.looking if effect and effect.seat is self._seat else []
        return [card for card in looking if card.zone is Zone.DECK]

    def _cards(self, cards: Iterable[Card]) -> tuple[TableCard, ...]:
        """Those that the viewer can see, by name, which gives away nothing of an order."""
        return tuple(self._printed(c) for c in self._sorted(cards) if can_see(self._viewer, c))

    def _sorted(self, cards: Iterable[Card]) -> list[Card]:
        return sorted(
            cards, key=lambda c: (c.spec.face.kind, c.spec.face.base, c.spec.name, c.slot)
        )

    def _power(self, power: Card) -> TableCard:
        barred = power.uses > 0 and not costs.pays(self._game, self._seat, power, True)
        spent = self._playing and power.uses <= 0
        notes = ["stored" if power.stored else "spent" * spent, "barred" * barred]
        return self._card(power, "", [*notes, "2 uses" * (power.uses > 1)], spent or barred)

    def _in_group(self, animo: Animo) -> TableCard:
        game, seat, top = self._game, self._seat, animo.top
        resting = self._playing and not bars.may_activate(game, seat, animo)
        cost, beneath = costs.cost_of(game, seat, animo, []), len(animo.cards_in(Zone.BENEATH))
        notes = [
            "new" * (animo.entered == game.turn),
            "face down" if animo.flipped_by else "can't activate" * resting,
            f"now {_letters(cost) or 'free'}" * (cost.symbols != top.spec.cost.symbols),
            f"{beneath} beneath" * bool(beneath),
            "text blocked" * (animo.text_token != NOBODY),
            "fellowship blocked" * (animo.fellowship_token != NOBODY),
        ]
        # Each view is of a game replayed for it alone, so appraising disturbs nothing.
        scoring.appraise(game, seat, animo)
        points = animo.points + animo.bonus
        figures = points if points and points != top.spec.points else top.spec.face.printed_points
        return self._card(top, figures, notes, resting)

    def _activated(self, animo: Animo) -> TableCard:
        note = "fellowship" * scoring.has_fellowship(self._seat, animo)
        return self._card(animo.top, scoring.points_of(self._seat, animo), [note])

    def _battling(self, animo: Animo) -> TableCard:
        cut = queries.number(self._game, self._seat, topics.BLUNTING, 0)
        return self._card(animo.top, max(animo.points - cut, 0))

    def _attached(self, hosts: Iterable[Animo]) -> Iterator[TableCard]:
        for host in hosts:
            for card in host.cards_in(Zone.ATTACHED):
                alone = self._seat.sinnies == [host]
                yield self._card(card, "", [f"on {host.top.spec.name}" * (not alone)])

    def _sinnies(self) -> Iterator[TableCard]:
        """The top card of a stack bears the resistance of the whole."""
        game, seat = self._game, self._seat
        for sinnie in seat.sinnies[:-1]:
            yield self._card(sinnie.top, "", ["under"])
        if seat.sinnies:
            resistance = sinnies.resistance(game, seat)
            left = max(resistance - scoring.battling_points(game, seat), 0)
            notes = [
                "for the stack" * (len(seat.sinnies) > 1),
                "weakened" * seat.weakened,
                f"{left} to go" * bool(seat.battling),
            ]
            yield self._card(seat.sinnies[-1].top, resistance, notes)
        yield from self._attached(seat.sinnies)

    def _printed(self, card: Card) -> TableCard:
        held = card.held and card.zone is Zone.HAND
        return self._card(card, card.spec.face.printed_points, ["next turn" * held], held)

    def _card(
        self, card: Card, figures: object, notes: Iterable[str] = (), resting: bool = False
    ) -> TableCard:
        printing, refusal = self._position.printing(card), self._refusals.get(card, "")
        return TableCard(printing, key_of(card), str(figures), _joined(notes), resting, refusal)
